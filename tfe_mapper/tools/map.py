"""``map``: a model applied to every clear pixel of a scene."""

from dataclasses import dataclass

from ..bands.scalings import SCALINGS
from ..parameters import Choice, Flag, parameter
from ..translation import mark
from .map_options import MapOptions, MapResult
from .model_options import ModelOptions
from .tool import Job, Tool


@dataclass(frozen=True, kw_only=True)
class Map(MapOptions, ModelOptions, Tool[MapResult]):
    """Map the grade of a scene with a trained model.

    The map has the grade and its 90 % bounds. Cloud, shadow, vegetation, water and ground that is
    unlike every sample get no grade; the status raster says which is which. The scene must be of
    the model's sensor, and have its bands.
    """

    name = "map"
    label = mark("Map a scene with a model")
    group = "models"

    model_scaling: str | None = parameter(
        Choice(tuple(SCALINGS)),
        "Scaling of the training table",
        "Needed only for a model that was trained on values of unknown scale.",
        default=None,
        advanced=True,
    )
    allow_laboratory: bool = parameter(
        Flag(),
        "Allow a laboratory model",
        "Map with a model of resampled laboratory spectra, whose error does not hold for a scene.",
        default=False,
        advanced=True,
    )

    def execute(self, job: Job) -> MapResult:
        from ..maps.scene_grading import fit_to_scene

        model, scene = self.load_model(), self.open_scene(job)
        region = self.region(job, scene)
        grading = fit_to_scene(
            model,
            scene,
            region,
            sensor=self.sensor,
            scaling=self.model_scaling,
            allow_laboratory=self.allow_laboratory,
        )
        return self.write_map(job, grading, region)
