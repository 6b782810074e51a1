"""``train``: from a table of assayed samples to a validated model."""

from dataclasses import asdict, dataclass
from pathlib import Path

from ..parameters import Output, parameter
from ..progress import stage
from ..translation import mark
from ..workflow.job import Job
from ..workflow.parameters.models import (
    AreaParameters,
    AssayTableParameters,
    TrainingParameters,
    TrainingResult,
    target_parameter,
)
from .tool import Tool


@dataclass(frozen=True)
class TrainResult(TrainingResult):
    """The model's file, verdict and held-out scores."""

    output: Path


@dataclass(frozen=True, kw_only=True)
class Train(AreaParameters, TrainingParameters, AssayTableParameters, Tool[TrainResult]):
    """Learn a grade from reflectance, and say how far the model can be trusted.

    The table has an assay column, and satellite bands or laboratory spectra. Every score is of
    samples that the model had not seen. On the same folds it is set against guessing the mean and
    against contouring the assays, which gives the verdict: usable, no-better-than-contouring,
    weak or unusable.

    Where the samples have positions, the model learns from those too, and grades only the area that
    it was validated for.
    """

    name = "train"
    label = mark("Train a model")
    group = "models"

    target: str = target_parameter("table")
    output: Path = parameter(Output(extensions=("tfem",)), "Model", "For 'map' and 'predict'.")

    def execute(self, job: Job) -> TrainResult:
        from ..models.model_file import save_model
        from ..workflow.training import (
            announce,
            area_to_imitate,
            samples_of,
            train_model,
            write_evidence,
        )

        with stage(0, 0.1):
            samples = samples_of(job, self, self.target)
        with stage(0.1, 0.8):
            training = train_model(self, samples, area_to_imitate(job, self, samples))
        announce(training)
        save_model(training.model, job.outputs.stage(self.output))
        with stage(0.8, 1):
            return TrainResult(**asdict(write_evidence(job, self, training)), output=self.output)
