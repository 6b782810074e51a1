"""A model fitted to a scene: the same sensor, bands, scale and, with location, place and date."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial

import numpy as np
from rasterio.windows import Window

from .. import limits
from ..bands.scalings import SCALINGS, UNSCALED, Scaling
from ..errors import InputError
from ..features.features import Features
from ..features.from_scene import scene_features
from ..features.from_table import to_reflectance
from ..features.matching import Match, match
from ..geo.coordinates import Points, quick_transform
from ..geo.grid import Region
from ..geo.outlines import Outline
from ..models.dates import DateMatch, are_other_dates, shows_assayed_ground
from ..models.grading import Grader, map_step, spectra_alone, widen_to_all_assays
from ..models.model import Model
from ..models.offsets import Light
from ..progress import info, uncounted, warn
from ..scenes.masks import Masks
from ..scenes.scene import Scene
from ..scenes.support import FRINGE_REACH, dim_statuses, through_window
from ..spectra.kernel import recipe_kernel
from ..translation import listing, tr
from ..validation.bounds import COVERAGE
from ..validation.correlation import PIXEL_RANGE_M, Correlation
from .block_grading import ChunkGrader, chunk_size
from .filled_ground import MINED_RMSES, FilledGround, survey_fills
from .kriged_surface import KrigedSurface
from .map_assays import MapAssays
from .map_info import MapInfo
from .revisit import is_sampled_ground_mined, revisit
from .vetting import Vetting

_MOST_WAVELENGTHS = 5000  # a linear step becomes a matrix of as many, squared
# Of their range. Ground without a grade is often unlike the samples, as waste is unlike ore.
_BEYOND_THE_ASSAYS = 0.25


@dataclass(frozen=True, eq=False)
class SceneGrading:
    """A model and a scene that it may map.

    The scene is seen through the model's window. ``scaling`` is that of the bands which the model
    takes. ``date_match`` is how the scene compares with the model's own. The model has its
    location only where that serves this scene. ``fills`` tells how far a composite's other dates
    differ from its own.
    """

    model: Model
    scene: Scene
    matched: Match
    scaling: Scaling
    date_match: DateMatch = field(default_factory=DateMatch)
    fills: FilledGround | None = None

    @cached_property
    def area(self) -> Outline | None:
        """The validated ground in the scene's CRS; None where the model cannot place any."""
        site, area = self.model.site, self.model.validated_area
        if not (area and site and site.crs) or self.model.inputs.from_laboratory:
            return None
        return area.moved(site.crs, self.scene.grid.crs)

    def info(self, masks: Masks) -> MapInfo:
        """What the map will say about itself."""
        target, assessment = self.model.target, self.model.assessment
        site, date_match = self.model.site, self.date_match
        (lowest, highest), reach = target.coarse_range, assessment.error_reach
        margin = _BEYOND_THE_ASSAYS * (highest - lowest)
        least, most = target.clip(np.array([lowest - margin, highest + margin]))
        alike = Correlation(*reach, PIXEL_RANGE_M).among(site.xy_m) if reach and site else 0.0
        return MapInfo(
            label=target.label,
            unit=target.unit,
            column=target.column,
            error_reach=reach,
            samples_alike=round(alike, 4),
            related_errors=self.model.related_errors,
            grade_range=(lowest, highest),
            unmapped_range=(least, most),
            rmse=math.hypot(assessment.scores.rmse, date_match.added_error),
            r2=assessment.scores.r2 or 0.0,
            verdict=assessment.verdict,
            sample_count=assessment.sample_count,
            coverage=COVERAGE,
            scene=self.scene.name,
            scene_date=self.scene.date,
            calibration_dates=tuple(sorted(site.dates)) if site else (),
            brightness=date_match.state,
            added_error=date_match.added_error,
            simulated=self.model.simulated or self.scene.simulated,
            with_location=self.model.location is not None,
            has_area=self.area is not None,
            filled_from=tuple(self.scene.dates[1:]),
            may_be_mined=self.fills.doubted_share if self.fills else 0.0,
            not_masked=masks.lacking(self.scene),
        )

    def assays(self) -> MapAssays | None:
        """What the planning tools need of the model's assays."""
        model, site, scene = self.model, self.model.site, self.scene
        if not (site and site.crs) or site.assays is None or model.inputs.from_laboratory:
            return None
        points_m, step = Points(site.assays[:, :2], site.crs), model.target.coarse_step
        are_current = shows_assayed_ground(model, self.date_match, scene.name, scene.date)
        return MapAssays.of(points_m, site.assays[:, 2], step, are_current)

    def kernel(self) -> Callable[[np.ndarray], np.ndarray]:
        """From the scene's float32 values to what the calibration gets, a column a pixel."""
        recipe, covariates = self.model.inputs.recipe, len(self.model.inputs.covariates)
        is_band = _are_bands(self.scene, self.matched)
        process = recipe_kernel(recipe) if recipe else None
        brightness = self.date_match.brightness

        def prepare(chunk: np.ndarray) -> np.ndarray:
            if self.scaling != UNSCALED:
                chunk[is_band] = (chunk[is_band] - self.scaling.offset) / self.scaling.gain
            chunk = self.matched.apply(chunk)
            if brightness:
                chunk *= brightness.gains.astype(chunk.dtype)[:, None]
                chunk += brightness.offsets.astype(chunk.dtype)[:, None]
            if process is None:
                return chunk
            bands, others = np.vsplit(chunk, [len(chunk) - covariates])
            return np.vstack([process(bands), others]) if covariates else process(bands)

        return prepare

    def spectral_grades(self, values: np.ndarray) -> np.ndarray:
        """The grades of some pixels' values from their spectra alone; NaN if unlike the samples."""
        if not values.size:
            return np.empty(0)
        model, matrix = self.model, self.kernel()(np.array(values, np.float32, order="C")).T
        is_like = model.applicability.holds(matrix)
        return np.where(is_like, model.target.clip(model.calibration.predict(matrix)), np.nan)

    def vetting(self, *, bounds: bool, keep_extrapolated: bool) -> Vetting:
        """The rules by which pixels are extrapolated."""
        keep = partial(widen_to_all_assays, self.model.target) if keep_extrapolated else None
        margin = FRINGE_REACH if bounds or not keep_extrapolated else 0
        agreed_within = MINED_RMSES * self.model.spectral_rmse if self.fills and not keep else None
        return Vetting(self.area, keep, margin, dim_statuses(self.scene), agreed_within)

    def grader(self, *, bounds: bool, keep_extrapolated: bool) -> ChunkGrader:
        """One thread's grader."""
        model, grid, prepare = self.model, self.scene.grid, self.kernel()
        width, added = chunk_size(self.matched.names), self.date_match.added_error
        grader = Grader(
            model,
            width,
            bounds=bounds,
            judges=not keep_extrapolated,
            added_error=added,
            step=map_step(model),
        )
        if not (model.location and model.sample_points):
            return lambda chunks, *_: grader(map(prepare, chunks), None)
        to_site = quick_transform(model.sample_points, grid.crs)
        kriged = lru_cache(1)(KrigedSurface(model.location.kriging, grid, to_site).over)
        return lambda chunks, window, at: grader(map(prepare, chunks), kriged(window)[at])


def fit_to_scene(
    model: Model,
    scene: Scene,
    region: Region,
    *,
    sensor: str | None = None,
    scaling: str | None = None,
    allow_laboratory: bool = False,
    allow_unusable: bool = False,
    masks: Masks | None = None,
    match_brightness: bool = True,
) -> SceneGrading:
    """Match a scene to the model's own, or refuse it.

    ``sensor`` and ``scaling`` fill in the model's unknowns.
    """
    inputs = model.inputs
    if inputs.from_laboratory and not allow_laboratory:
        raise InputError(
            "The model was trained on laboratory spectra. Powders are brighter and drier than "
            "a pit seen from orbit, so its error does not hold for a map. Train on the output "
            "of 'extract', with all its columns, or allow a laboratory model (--allow-laboratory)."
        )
    grading = read_as_trained(model, scene, sensor, scaling)
    light = Light(model, _inputs_that_are_bands(scene, grading.matched), grading.scaling)
    found, masks = DateMatch(), masks or Masks()
    if light.is_band.any() and not inputs.from_laboratory:
        found = revisit(light, grading.scene, grading.matched, region, masks, match_brightness)
    grading = _across_dates(replace(grading, date_match=found), light, region, masks)
    found = grading.date_match
    is_placed = model.sample_points and not inputs.from_laboratory
    if model.location and not (
        is_placed and shows_assayed_ground(model, found, scene.name, scene.date)
    ):
        model = spectra_alone(model, scene.name, allow_unusable)
        notice = tr(
            "The assays' positions do not serve {name}, so it is graded from its spectra alone, "
            "with their own validated error (RMSE {rmse:.3g}).",
            name=scene.name,
            rmse=model.assessment.scores.rmse,
        )
        is_expected = are_other_dates(model, [scene.date]) or found.is_as_assayed is False
        (info if is_expected else warn)(notice)
    return replace(grading, model=model)


def _across_dates(
    grading: SceneGrading, light: Light, region: Region, masks: Masks
) -> SceneGrading:
    """What was mined between the dates of a composite, and between those of the model's samples."""
    model, scene, names = grading.model, grading.scene, grading.matched.names
    dates = set(model.site.dates if model.site else ())
    is_sampled = dates & set(scene.dates) or (grading.date_match.is_own and not scene.date)
    has_others = len(dates | set(filter(None, [scene.date]))) > 1
    with uncounted():
        if len(scene.dates) > 1:
            window = _surveyed(grading.area, region)
            fills = survey_fills(model, scene, names, masks, window, grading.spectral_grades)
            grading = replace(grading, fills=fills)
        if is_sampled and has_others and model.spectra_alone:
            is_mined = is_sampled_ground_mined(
                light, scene, grading.matched, masks, grading.spectral_grades, grading.fills
            )
            return replace(
                grading, date_match=replace(grading.date_match, is_as_assayed=not is_mined)
            )
    return grading


def _surveyed(area: Outline | None, region: Region) -> Window:
    """All the validated ground, since mining beyond a small region may reach into it."""
    if area and len(area.vertices):
        with suppress(InputError):  # it lies outside the scene
            bounds = (*area.vertices.min(axis=0), *area.vertices.max(axis=0))
            return Region.within(region.scene_grid, bounds).window
    return region.window


def read_as_trained(
    model: Model, scene: Scene, sensor: str | None = None, scaling: str | None = None
) -> SceneGrading:
    """Find the model's inputs in the scene, whatever its verdict, site and date."""
    inputs, found = model.inputs.on_sensor(sensor), scene_features(scene)
    limits.refuse_above(_MOST_WAVELENGTHS, len(inputs.spectrum_nm), tr("bands"), tr("The model"))
    if inputs.recipe and inputs.recipe.fusion != "visnir":
        raise InputError("The model takes thermal spectra, which no scene has.")
    matched = match(inputs, found, scene.name)
    if unused := [each.name for each in scene.covariates if each.name not in matched.names]:
        warn("Not used by the model: {names}.", names=listing(unused))
    seen = through_window(scene, metres=inputs.window_m)
    return SceneGrading(model, seen, matched, _scaling(inputs, seen, matched, scaling))


def _are_bands(scene: Scene, matched: Match) -> list[bool]:
    return [not scene.layers[name].is_covariate for name in matched.names]


def _inputs_that_are_bands(scene: Scene, matched: Match) -> np.ndarray:
    return matched.apply(np.array(_are_bands(scene, matched), float)[:, None])[:, 0] > 0


def _scaling(inputs: Features, scene: Scene, matched: Match, given: str | None) -> Scaling:
    if inputs.scaling or not any(_are_bands(scene, matched)):
        return UNSCALED
    typical = np.array(inputs.typical)[_are_bands(scene, matched)]
    if given is None:
        raise InputError(
            "The model was trained on values near {typical:.4g}, on an unknown scale, and the "
            "scene is reflectance. Say how the training table was scaled (--model-scaling), or "
            "train again with --scaling. The choices are {choices}.",
            typical=np.median(typical),
            choices=listing(SCALINGS),
        )
    to_reflectance(typical, given, tr("the model"))
    return SCALINGS[given]
