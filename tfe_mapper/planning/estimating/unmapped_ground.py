"""The grade of ground that no map shows, from the assays and the mapped pixels round it."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ...validation.correlation import PIXEL_RANGE_M, Correlation, Variation, fit_variation
from .counted import Counted
from .local_kriging import FieldValues, distances_within, krige_mean

_NOISY_SHARE = 0.5
_WITNESSES = 8
_LEAST_REACH_M, _RANGES_REACHED = 500.0, 3
_LEAST_FAR_M = 75.0
_VARIOGRAM_DOUBT = 2.0
_SHARED = 0.1  # the doubt in the mean grade, as a share of the variance
# Samples cannot show what was never sampled, so these are set from simulated mines. Blank ground
# differs from mapped ground by the larger of two shares, since samples of ore alone vary little.
_UNLIKE_OF_DEVIATION, _UNLIKE_OF_MEAN = 0.58, 0.22
_UNSEEN_OF_MEAN = 0.5  # the standard error of ground far from all that is known
_DEVIATIONS_A_RANGE = 5
_UNFITTED = Correlation(0.8, 100.0, PIXEL_RANGE_M)


class Filling(NamedTuple):
    """For each block's unmapped part: its grade and standard error, or NaN beyond all reach.

    ``from_map`` is the weight of mapped pixels in it, and ``gap_m`` the way to the nearest reading.
    """

    mean: np.ndarray
    error: np.ndarray
    from_map: np.ndarray
    gap_m: np.ndarray


@dataclass(frozen=True, eq=False)
class UnmappedGround:
    """How grades vary, and the assays in standard deviations, marked where the map is blank.

    ``unlike`` is the variance, in those terms, by which blank ground differs from mapped ground.
    """

    grades: Variation
    unlike: float
    readings: FieldValues

    @classmethod
    def of(cls, counted: Counted, grades: Variation, has_map: bool) -> "UnmappedGround":
        """From the assays that still hold."""
        values = (counted.grades - grades.mean) / grades.deviation
        noise = np.full(len(values), grades.noise)
        readings = FieldValues(counted.xy_m, values, noise, np.isnan(counted.mapped))
        unlike = max(_UNLIKE_OF_DEVIATION, _UNLIKE_OF_MEAN * abs(grades.mean) / grades.deviation)
        return cls(grades, has_map * unlike**2, readings.take(counted.holds_ground))

    @property
    def reach_m(self) -> float:
        """Beyond this from all that is known, a block gets no grade."""
        return max(_LEAST_REACH_M, _RANGES_REACHED * self.grades.correlation.range_m)

    def witnesses(
        self, points_m: np.ndarray, grades: np.ndarray, errors: np.ndarray, middles_m: np.ndarray
    ) -> FieldValues:
        """Of each block's sampled pixels, those with a grade that lie nearest its unmapped part."""
        known = np.isfinite(grades + errors)
        distances = np.where(known, distances_within(points_m, middles_m[:, None])[..., 0], np.inf)
        nearest = np.arange(len(grades))[:, None], distances.argsort(axis=1)[:, :_WITNESSES]
        noise = np.where(known, (errors / self.grades.deviation) ** 2, np.inf)
        values = (grades - self.grades.mean) / self.grades.deviation
        return FieldValues(points_m, values, noise, np.zeros_like(known)).take(nearest)

    def fill(
        self,
        assays: FieldValues,
        pixels: FieldValues | None,
        points_m: np.ndarray,
        shares: np.ndarray,
    ) -> Filling:
        """The mean of each block's unmapped points."""
        grades, near = self.grades, assays.beside(pixels) if pixels else assays
        found = krige_mean(near, points_m, shares, self._covariance)
        gaps_m = distances_within(points_m, near.xy_m)
        gaps_m = gaps_m.min(axis=2, initial=1e9, where=np.isfinite(near.noise)[:, None])
        far_m = max(grades.correlation.range_m, _LEAST_FAR_M)
        unseen = (shares * (-np.expm1(-gaps_m / far_m)) ** 4).sum(axis=1)
        error = grades.deviation * np.sqrt(found.variance * np.maximum(found.misfit, 1))
        if pixels is None:  # all rests on a variogram, which few assays give only roughly
            error *= 1 + _VARIOGRAM_DOUBT / math.sqrt(len(self.readings.values))
        mean = grades.mean + grades.deviation * found.mean
        return Filling(
            np.where(np.isfinite(near.noise).any(axis=1), mean, np.nan),
            np.hypot(error, _UNSEEN_OF_MEAN * grades.mean * unseen),
            found.weights[:, assays.values.shape[1] :].sum(axis=1).clip(0, 1),
            gaps_m.min(axis=1),
        )

    def _covariance(
        self, these_m: np.ndarray, blank: np.ndarray, those_m: np.ndarray, also_blank: np.ndarray
    ) -> np.ndarray:
        alike = self.grades.correlation.at(distances_within(these_m, those_m))
        if self.unlike:
            alike *= 1 + np.float32(self.unlike) * (blank[..., None] & also_blank[:, None])
        return alike + np.float32(_SHARED)


def grade_variation(counted: Counted, map_range: tuple[float, float] | None) -> Variation | None:
    """How grades vary: by the assays, and no less than a map's range shows. None without any."""
    if not len(counted.grades):
        return None
    found = fit_variation(counted.xy_m, counted.grades, None, _NOISY_SHARE)
    if map_range is None:
        return found
    least = max((map_range[1] - map_range[0]) / _DEVIATIONS_A_RANGE, 1e-9)
    if found and found.deviation >= least / 2:
        return replace(found, deviation=max(found.deviation, least))
    deviation = max(least, float(np.abs(counted.grades - np.mean(map_range)).mean()))
    return Variation(float(np.mean(map_range)), deviation, _UNFITTED, 0.02, _UNFITTED.range_m)
