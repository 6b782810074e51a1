"""``assays-to-map``: ``extract``, ``train`` and ``map`` in one step."""

from dataclasses import asdict, dataclass
from pathlib import Path

from ..parameters import Output, OutputTable, parameter
from ..progress import stage
from ..translation import mark, tr
from .map_options import MapOptions, MapResult
from .model_options import allow_unusable_parameter
from .scene_options import PointOptions
from .tool import Job, Tool
from .training_options import TrainingOptions, TrainingResult, group_parameter, target_parameter


@dataclass(frozen=True)
class AssaysToMapResult(MapResult, TrainingResult):
    """The model's verdict and scores, and the map."""

    model: Path
    samples: Path | None


@dataclass(frozen=True, kw_only=True)
class AssaysToMap(TrainingOptions, MapOptions, PointOptions, Tool[AssaysToMapResult]):
    """Make a grade map from assayed points and a satellite scene.

    It reads the scene under each point, trains and validates a model, and maps every clear pixel
    that resembles the samples, with 90 % bounds. Read the report's verdict before you use the map.

    Bring a Sentinel-2 Level-2A or Landsat 8/9 Level-2 scene from near the assays' date. Give the
    pit's outline as the area, so that only the mine is mapped and validation imitates that map.
    """

    name = "assays-to-map"
    label = mark("Assays to map")
    group = "start"

    target: str = target_parameter("points")
    group_by: str | None = group_parameter("points")
    allow_unusable: bool = allow_unusable_parameter()
    model: Path = parameter(
        Output(extensions=("tfem",), beside="_model.tfem"),
        "Model",
        "For mapping other dates.",
        default=None,
    )
    samples: Path | None = parameter(
        OutputTable(),
        "Points with reflectance",
        "Every point, with its status and reflectance.",
        default=None,
    )

    def execute(self, job: Job) -> AssaysToMapResult:
        from ..features.from_table import read_bands
        from ..maps.scene_grading import fit_to_scene
        from ..models.grading import refuse_unusable
        from ..models.samples import select_samples

        scene = self.open_scene(job)
        region = self.region(job, scene)
        with stage(0, 0.1, tr("Reading {name}", name=scene.name)):
            table = self.extracted(job, scene)
        readings = read_bands(table, table.require(self.target), self.bands, scene.sensor, None)
        samples = select_samples(
            table, readings, self.target, group=self.group_by, keep_suspects=self.keep_suspects
        )
        with stage(0.1, 0.45):
            training = self.train(samples, None if self.area is None else job.read_table(self.area))
        if not self.allow_unusable:
            refuse_unusable(training.model)
        with stage(0.45, 0.55):
            trained = self.write_evidence(job, training, self.model, [])
        with stage(0.55, 1):
            mapped = self.write_map(job, fit_to_scene(training.model, scene, region), region)
        if self.samples:
            job.write_table(table, self.samples)
        both = asdict(trained) | asdict(mapped)
        return AssaysToMapResult(**both, model=self.model, samples=self.samples)
