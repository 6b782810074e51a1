"""``map``: a model applied to every clear pixel of a scene."""

from dataclasses import dataclass
from pathlib import Path

from ..bands.scalings import SCALINGS
from ..parameters import Choice, Flag, advanced
from ..translation import mark
from ..workflow.job import Job
from ..workflow.parameters.dates import match_brightness_parameter
from ..workflow.parameters.maps import MapParameters, MapResult
from ..workflow.parameters.models import model_parameter
from .tool import Tool


@dataclass(frozen=True, kw_only=True)
class Map(MapParameters, Tool[MapResult]):
    """Map the grade of a scene with a trained model.

    The map has the grade and its 90 % bounds. Cloud, shadow, vegetation, water and ground that is
    unlike the samples or beyond the validated area get no grade; the status raster says which is
    which. The scene must have bands of the same wavelengths and widths as the model's, and its
    covariates. The model's window is applied.

    A scene of another date is graded from its spectra alone. It is matched to the brightness of the
    model's own, and the bounds widen by what remains. Of several scenes, the latest is mapped
    unless told otherwise, and its holes are filled from the nearest other dates.
    """

    name = "map"
    label = mark("Map a scene with a model")
    group = "models"

    model: Path = model_parameter()
    model_scaling: str | None = advanced(
        Choice(tuple(SCALINGS)),
        "Scaling of the training table",
        "Needed only for a model that was trained on values of unknown scale.",
    )
    allow_laboratory: bool = advanced(
        Flag(),
        "Allow a laboratory model",
        "Map with a model of resampled laboratory spectra, whose error does not hold for a scene.",
        default=False,
    )
    match_brightness: bool = match_brightness_parameter()

    def execute(self, job: Job) -> MapResult:
        from ..maps.scene_grading import fit_to_scene
        from ..models.model_file import load_model
        from ..workflow.mapping import map_scene
        from ..workflow.opening import masks_of, scene_of
        from ..workflow.regions import area_of, region_of

        model = load_model(self.model)
        scene = scene_of(job, self, model.sample_points)
        region = region_of(scene, area_of(job, self, scene), self.extent)
        grading = fit_to_scene(
            model,
            scene,
            region,
            sensor=self.sensor,
            scaling=self.model_scaling,
            allow_laboratory=self.allow_laboratory,
            allow_unusable=self.allow_unusable,
            masks=masks_of(self),
            match_brightness=self.match_brightness,
        )
        return map_scene(job, self, grading, region)
