"""A model fitted to a scene: the same sensor, bands, scale and, with location, place and date."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..bands.scalings import REFLECTANCE, SCALINGS, Scaling
from ..errors import InputError
from ..features.features import Features
from ..features.from_scene import scene_features
from ..features.from_table import to_reflectance
from ..features.matching import match
from ..geo.coordinates import Points
from ..geo.grid import Region
from ..models.grading import Grader
from ..models.model import Model, Site
from ..scenes.scene import Scene
from ..translation import listing, tr
from ..validation.scores import COVERAGE
from .map_info import MapInfo
from .revisit import refuse_shifted_values
from .writing import CHUNK, ChunkGrader


@dataclass(frozen=True, eq=False)
class SceneGrading:
    """A model and a scene that it may map.

    ``bands`` are the scene's, in the model's order. ``scaling`` is that of the values which the
    model takes.
    """

    model: Model
    scene: Scene
    bands: list[str]
    scaling: Scaling

    def info(self) -> MapInfo:
        """What the map will say about itself."""
        target, assessment = self.model.target, self.model.assessment
        return MapInfo(
            label=target.label,
            unit=target.unit,
            grade_range=(target.lowest, target.highest),
            rmse=assessment.scores.rmse,
            r2=assessment.scores.r2 or 0.0,
            verdict=assessment.verdict,
            sample_count=assessment.sample_count,
            coverage=COVERAGE,
            scene=self.scene.name,
            scene_date=self.scene.date,
            simulated=self.model.simulated or self.scene.simulated,
        )

    def grader(self, *, bounds: bool, keep_extrapolated: bool) -> ChunkGrader:
        """One thread's grader."""
        grader = Grader(self.model, CHUNK, bounds=bounds, keep_extrapolated=keep_extrapolated)
        site_crs = self.model.site.crs if self.model.site else None

        def grade(
            chunk: np.ndarray, xy: Callable[[], np.ndarray]
        ) -> tuple[np.ndarray, np.ndarray | None]:
            if self.scaling != SCALINGS[REFLECTANCE]:
                chunk = ((chunk - self.scaling.offset) / self.scaling.gain).astype(np.float32)
            return grader(chunk, lambda: Points(xy().T, self.scene.grid.crs).to(str(site_crs)).xy)

        return grade


def fit_to_scene(
    model: Model,
    scene: Scene,
    region: Region,
    *,
    sensor: str | None = None,
    scaling: str | None = None,
    allow_laboratory: bool = False,
) -> SceneGrading:
    """Refuse a scene that the model cannot map; ``sensor`` and ``scaling`` fill in its unknowns."""
    inputs = model.inputs
    if inputs.recipe:
        raise InputError(
            "The model takes laboratory spectra, not a satellite's bands, so it cannot map a "
            "scene. Train one on the output of 'extract'."
        )
    if inputs.from_laboratory and not allow_laboratory:
        raise InputError(
            "The model was trained on laboratory spectra. Powders are brighter and drier than "
            "a pit seen from orbit, so its error does not hold for a map. Train on the output "
            "of 'extract', or allow a laboratory model (--allow-laboratory)."
        )
    bands = match(inputs.on_sensor(sensor), scene_features(scene), scene.name)
    site, own_scaling = model.site, _scaling(inputs, scaling)
    if model.location and site:
        _refuse_elsewhere(site, scene, region)
    if site and site.crs and site.bands is not None:
        refuse_shifted_values(site, own_scaling.to_reflectance(site.bands), scene, bands, region)
    return SceneGrading(model, scene, bands, own_scaling)


def _refuse_elsewhere(site: Site, scene: Scene, region: Region) -> None:
    if site.crs is None:
        raise InputError("The model uses location, but its CRS is unknown. Train it with --crs.")
    corners = np.array(np.meshgrid(*np.reshape(region.grid.bounds, (2, 2)).T)).reshape(2, -1)
    outline = Points(corners.T, scene.grid.crs).to(site.crs)
    dates = [scene.date] if scene.date else []
    site.refuse_other(outline.xy[outline.placed], [scene.name], dates, scene.name)


def _scaling(inputs: Features, given: str | None) -> Scaling:
    if inputs.scaling:
        return SCALINGS[REFLECTANCE]
    if given is None:
        raise InputError(
            "The model was trained on values near {typical:.4g}, on an unknown scale, and the "
            "scene is reflectance. Say how the training table was scaled (--model-scaling), or "
            "train again with --scaling. The choices are {choices}.",
            typical=np.median(inputs.typical),
            choices=listing(SCALINGS),
        )
    to_reflectance(np.array(inputs.typical), given, tr("the model"))
    return SCALINGS[given]
