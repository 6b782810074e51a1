"""A map's errors as a field, which assays reveal and a block's mean partly averages away."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ...computing.averages import rms
from ...maps.grade_map import GradeMap, warn_of_unknown_error
from ...maps.map_info import MapInfo
from ...progress import info, warn
from ...validation.correlation import PIXEL_RANGE_M, Correlation, Variation, fit_variation
from .counted import Counted
from .local_kriging import FieldValues, distances_within, krige, krige_mean

# How assays nearby are weighed where nothing is measured.
_UNMEASURED = Correlation(0.6, 100.0, PIXEL_RANGE_M)

_NOISE = 0.2  # the assay's own share in the variance of its difference from the map
_FEWEST_TO_MEASURE = 20
# A map fits the assays that it was made from better than it claims, and a stale one fits worse.
_TOO_GOOD, _TOO_BAD = 0.75, 1.5
_TOO_GOOD_FOR_NEIGHBOURS = 0.35
_RANGES_REACHED = 3
_SCENE_PIXELS = 0.75
_MOST_WIDENING = 0.4
_SURPRISING, _FEWEST_TO_SURPRISE = 2.5, 3


class Correction(NamedTuple):
    """In standard errors of a pixel: what to add to the map, and the error that then remains.

    ``remains`` is the share that the assays leave of an error that does not average away.
    """

    shift: np.ndarray
    error: np.ndarray
    remains: np.ndarray


@dataclass(frozen=True, eq=False)
class MapErrors:
    """The errors, each over its pixel's standard error.

    Attributes
    ----------
    shared
        The variance of what all the map's errors have in common: the samples' mean error.
    scale
        The factor on the errors that the map states.
    stand_in
        A pixel's standard error where the map states none; else NaN.
    are_measured
        Whether the correlation was measured. Otherwise no error is trusted to average away.
    readings
        The errors at assays. Those not marked are nil, since the map has taken them in.
    """

    correlation: Correlation
    shared: float
    scale: float
    stand_in: float
    are_measured: bool
    readings: FieldValues

    @property
    def reach_m(self) -> float:
        """Beyond this, an assay tells nothing of an error."""
        return _RANGES_REACHED * self.correlation.range_m

    def of_blocks(self, near: FieldValues, points_m: np.ndarray, shares: np.ndarray) -> Correction:
        """For the means of some points."""
        found = krige_mean(near, points_m, shares, self._covariance)
        mean, variance = found.mean, found.variance * np.maximum(found.misfit, 1)
        are_within = _are_within(near, points_m)
        offsets = _own_offsets(near, are_within, found.prior)
        if (odd := offsets > 0).any():

            def with_offset(*places: np.ndarray) -> np.ndarray:
                own = places[1][..., None] & places[3][:, None]
                return self._covariance(*places) + offsets[odd, None, None] * own

            within = replace(near, marked=are_within).take(odd)
            again = krige_mean(within, points_m[odd], shares[odd], with_offset)
            mean[odd], variance[odd] = again.mean, again.variance * np.maximum(again.misfit, 1)
        return Correction(mean, self._widening * np.sqrt(variance), np.sqrt(variance / found.prior))

    def of_pixels(self, near: FieldValues, points_m: np.ndarray) -> Correction:
        """For each of some points."""
        towards = self._covariance(near.xy_m, near.marked, points_m, near.marked)
        prior = np.full(points_m.shape[:2], 1 - _NOISE + self.shared)
        found = krige(near, towards, prior, self._covariance)
        remains = np.sqrt(found.variance * np.maximum(found.misfit, 1) / prior)
        return Correction(found.mean, remains, remains)

    @property
    def _widening(self) -> float:
        """As by Student's t: errors that are much alike show their own size only roughly."""
        return 1 + min(self.shared, _MOST_WIDENING)

    def _covariance(
        self, these_m: np.ndarray, _: np.ndarray, those_m: np.ndarray, __: np.ndarray
    ) -> np.ndarray:
        alike = self.correlation.at(distances_within(these_m, those_m))
        return np.float32(1 - _NOISE) * alike + np.float32(self.shared)


def _stated_correlation(about: MapInfo | None, pixel_m: float) -> Correlation | None:
    """How a map's errors go together, if it says so."""
    if about is None or about.error_reach is None or about.hides_extrapolation:
        return None
    return Correlation(*about.error_reach, _near_range_m(pixel_m))


def map_errors(
    grade_map: GradeMap, counted: Counted, grades: Variation | None, pixel_m: float
) -> MapErrors:
    """As the map states them, unless enough assays that are new to it show otherwise."""
    about, residuals = grade_map.info, counted.grades - counted.mapped
    on_map = np.isfinite(residuals) & counted.holds_ground
    brought = on_map & counted.are_brought
    taken_in = on_map & ~brought & bool(about and about.with_location)
    stand_in = math.nan
    if not grade_map.has_bounds:
        stand_in = _measured_error(grade_map.name, residuals[brought], grades)
    errors = residuals / np.maximum(np.fmax(counted.map_errors, stand_in), 1e-12)
    brought &= np.isfinite(errors)

    # Where the map may have been fitted to them, what their errors lack counts as noise.
    maybe_fitted = brought & (counted.are_learned | (not counted.knows_learned))
    lacking = max(1 - rms(errors[maybe_fitted]) ** 2, 0) if maybe_fitted.any() else 0
    stated = _stated_correlation(about, pixel_m)
    found = MapErrors(
        correlation=stated or _UNMEASURED,
        shared=1 / about.sample_count + about.samples_alike if about and stated else 0.0,
        scale=1.0,
        stand_in=stand_in,
        are_measured=stated is not None,
        readings=FieldValues(
            counted.xy_m, np.where(brought, errors, 0), _NOISE + lacking * maybe_fitted, brought
        ).take(brought | (taken_in & np.isfinite(errors))),
    )
    new = brought & ~counted.are_learned
    if new.sum() < _FEWEST_TO_MEASURE or rms(errors[new]) < (_TOO_BAD if stated else _TOO_GOOD):
        return found
    measured = fit_variation(counted.xy_m[new], errors[new], _near_range_m(pixel_m), _NOISE)
    if measured is None:
        return found
    if rms(errors[new]) >= _TOO_BAD:
        warn(
            "The assays differ from {name} by {times:.1f} times the error that it states, so the "
            "bounds are widened.",
            name=grade_map.name,
            times=rms(errors[new]),
        )
    scale = max(measured.deviation, 1.0)
    return replace(
        found,
        correlation=measured.correlation,
        shared=(measured.mean / scale) ** 2 + max(found.shared, 1 / new.sum()),
        scale=scale,
        are_measured=True,
        readings=replace(found.readings, values=found.readings.values / scale),
    )


def _near_range_m(pixel_m: float) -> float:
    return max(PIXEL_RANGE_M, _SCENE_PIXELS * pixel_m)


def _are_within(near: FieldValues, points_m: np.ndarray) -> np.ndarray:
    """Which new assays lie among a block's points."""
    are_new = near.marked & np.isfinite(near.noise)
    if not are_new.any():
        return are_new
    radii_m = np.linalg.norm(points_m, axis=2).max(axis=1, keepdims=True)
    pitches_m = 2 * radii_m / math.sqrt(points_m.shape[1])
    return are_new & (distances_within(near.xy_m, points_m).min(axis=2) <= pitches_m)


def _own_offsets(near: FieldValues, are_within: np.ndarray, prior: np.ndarray) -> np.ndarray:
    """The variance of an error of the block's own, where its assays agree that the map is far out.

    Weighed as usual against such a map, they would leave the block where neither puts it.
    """
    counts = np.where(are_within, (_NOISE / near.noise).clip(1), 0)
    count = np.maximum(counts.sum(axis=1), 1)
    mean = (counts * near.values).sum(axis=1) / count
    scatter = (counts * (near.values - mean[:, None]) ** 2).sum(axis=1) / count
    expected = prior + np.maximum(scatter, 1) / count
    return np.where(
        (count >= _FEWEST_TO_SURPRISE) & (mean**2 > _SURPRISING**2 * expected), mean**2, 0
    )


def _measured_error(name: str, residuals: np.ndarray, grades: Variation | None) -> float:
    """The RMSE of a map that states none; NaN with too few assays on it."""
    if grades is None or len(residuals) < _FEWEST_TO_MEASURE:
        warn_of_unknown_error(name)
        return math.nan
    alike = float(grades.correlation.at(np.array([grades.spacing_m]))[0])
    from_neighbours, rmse = grades.deviation * math.sqrt(1 - alike), rms(residuals)
    if rmse < _TOO_GOOD_FOR_NEIGHBOURS * from_neighbours:
        warn(
            "{name} fits the assays so well that it may have been made from them, so its error is "
            "taken for {error:.3g}, that of contouring them. Give its RMSE (--rmse).",
            name=name,
            error=from_neighbours,
        )
        return from_neighbours
    info("{name} differs from the assays by an RMSE of {rmse:.3g}.", name=name, rmse=rmse)
    return rmse
