"""``train``: from a table of assayed samples to a validated model."""

from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..parameters import Output, parameter
from ..progress import stage
from ..translation import mark
from ..workflow.job import Job
from ..workflow.parameters.models import (
    AreaParameters,
    AssayTableParameters,
    TrainingParameters,
    TrainingResult,
    targets_parameter,
)
from .tool import Tool

if TYPE_CHECKING:
    from ..models.training import Training


@dataclass(frozen=True)
class TrainResult(TrainingResult):
    """The model's file, verdict and held-out scores.

    With several targets these are the first one's, and ``by_target`` has each one's result.
    """

    output: Path
    by_target: dict[str, "TrainResult"] = field(default_factory=dict)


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
    first_screen = ("table", "target", "area", "output")

    target: tuple[str, ...] = targets_parameter("table")
    output: Path = parameter(Output(extensions=("tfem",)), "Model", "For 'map' and 'predict'.")

    def execute(self, job: Job) -> TrainResult:
        from ..workflow.targets import file_endings, for_each, target_columns, train_on_same_folds
        from ..workflow.training import area_to_imitate, samples_in, tables_of

        with stage(0, 0.1):
            tables = tables_of(job, self)
            targets = target_columns(self.target, *tables)
            runs = self.branches(job, file_endings(targets))
            samples = for_each(targets, lambda target: samples_in(*tables, self, target))
        with stage(0.1, 0.8):
            area = area_to_imitate(job, self, samples[targets[0]])
            trainings = train_on_same_folds(self, samples, area)
        with stage(0.8, 1):
            results = for_each(
                targets, lambda each: _saved(*runs[each], trainings[each], trainings)
            )
        return replace(results[targets[0]], by_target=results if len(targets) > 1 else {})


def _saved(
    given: Train, job: Job, training: "Training", trainings: "dict[str, Training]"
) -> TrainResult:
    from ..models.model_file import save_model
    from ..reports.targets_section import targets_sections
    from ..workflow.training import announce, write_evidence

    announce(training)
    save_model(training.model, job.outputs.stage(given.output))
    evidence = write_evidence(job, given, training, targets_sections(trainings))
    return TrainResult(**asdict(evidence), output=given.output)
