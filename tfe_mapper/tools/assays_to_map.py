"""``assays-to-map``: ``extract``, ``train`` and ``map`` in one step."""

from dataclasses import asdict, dataclass
from pathlib import Path

from ..parameters import Output, OutputTable, parameter
from ..progress import stage
from ..translation import mark
from ..workflow.job import Job
from ..workflow.parameters.maps import MapParameters, MapResult
from ..workflow.parameters.models import (
    TrainingParameters,
    TrainingResult,
    group_parameter,
    target_parameter,
)
from ..workflow.parameters.scenes import PointParameters
from ..workflow.parameters.spectra import recipe_parameter
from .tool import Tool


@dataclass(frozen=True)
class AssaysToMapResult(MapResult, TrainingResult):
    """The model's verdict and scores, and the map."""

    model: Path
    samples: Path | None


@dataclass(frozen=True, kw_only=True)
class AssaysToMap(TrainingParameters, MapParameters, PointParameters, Tool[AssaysToMapResult]):
    """Make a grade map from assayed points and a scene.

    It reads the scene under each point, trains and validates a model, and maps every clear pixel
    that resembles the samples, with 90 % bounds. Read the report's verdict before you use the map.

    Bring surface reflectance from near the assays' date: Sentinel-2, Landsat, a drone mosaic or a
    hyperspectral cube. Give the pit's outline as the area, so that only the mine is mapped and
    validation imitates that map.
    """

    name = "assays-to-map"
    label = mark("Assays to map")
    group = "start"

    target: str = target_parameter("points")
    group_by: str | None = group_parameter("points")
    recipe: str | None = recipe_parameter(None)  # optional, so that saved Processing models hold
    model: Path = parameter(
        Output(extensions=("tfem",), beside="_model.tfem"), "Model", "For mapping other dates."
    )
    samples: Path | None = parameter(
        OutputTable(),
        "Points with reflectance",
        "Every point, with its status and reflectance.",
        default=None,
    )

    def execute(self, job: Job) -> AssaysToMapResult:
        from ..features.from_table import bands_to_learn
        from ..maps.scene_grading import fit_to_scene
        from ..models.samples import select_samples
        from ..workflow.extracting import extract_points, masks_of, region_of, scene_of
        from ..workflow.mapping import map_scene
        from ..workflow.training import train_model

        scene, area = scene_of(job, self), job.read_if_given(self.area)
        region = region_of(scene, area, self.extent)
        with stage(0, 0.1):
            table = extract_points(job, self, scene)
        readings = bands_to_learn(table, self.target, self.bands, recipe=self.recipe or "default")
        samples = select_samples(readings, self.target, None, self.group_by, self.keep_suspects)
        with stage(0.1, 0.55):
            model, trained = train_model(job, self, samples, area, self.model)
        with stage(0.55, 1):
            grading = fit_to_scene(model, scene, region, masks=masks_of(self))
            mapped = map_scene(job, self, grading, region)
        if self.samples:
            job.write_table(table, self.samples)
        both = asdict(trained) | asdict(mapped)
        return AssaysToMapResult(**both, model=self.model, samples=self.samples)
