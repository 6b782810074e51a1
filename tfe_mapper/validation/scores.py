"""Scores of predictions for rows that the model never saw, and their verdict."""

import math
from dataclasses import dataclass

import numpy as np

from ..computing.averages import rms

USABLE = "usable"
NO_BETTER_THAN_CONTOURING = "no-better-than-contouring"
WEAK = "weak"
UNUSABLE = "unusable"
VERDICTS = (USABLE, NO_BETTER_THAN_CONTOURING, WEAK, UNUSABLE)
# The least R2, and the most RMSE as a share of the mean grade's. Spatial folds handicap the mean
# too, so a model that explains nothing can still beat it.
_OF_ANY_USE, _OF_REAL_USE = (0.05, 0.95), (0.25, 0.87)
# A model with nodes on places comes this near to kriging even where the spectra tell nothing.
_SHARE_OF_KRIGING_RMSE = 0.97
_STANDARD_ERRORS = 2.0  # 19 times in 20


@dataclass(frozen=True)
class Scores:
    """The usual measures of error. One that is undefined, for lack of spread, is None.

    Attributes
    ----------
    r2
        1 - SSres / SStot, which is negative for a model worse than the mean.
    rpiq
        The interquartile range of the assays over the RMSE.
    r
        Pearson's correlation.
    bias
        The mean of predicted minus measured.
    """

    rmse: float
    r2: float | None
    mae: float
    rpiq: float | None
    r: float | None
    bias: float


def score(measured: np.ndarray, predicted: np.ndarray) -> Scores:
    """Score pooled predictions."""
    residuals = predicted - measured
    rmse = rms(residuals)
    lower, upper = np.percentile(measured, [25, 75])
    varies = np.ptp(measured) > 0
    return Scores(
        rmse=rmse,
        r2=float(1 - rmse**2 / np.var(measured)) if varies else None,
        mae=float(np.mean(np.abs(residuals))),
        rpiq=float((upper - lower) / rmse) if rmse else None,
        r=float(np.corrcoef(measured, predicted)[0, 1]) if varies and np.ptp(predicted) else None,
        bias=float(np.mean(residuals)),
    )


@dataclass(frozen=True, eq=False)
class HeldOut:
    """Pooled predictions for rows that were not learned from. Rows of one group err alike."""

    measured: np.ndarray
    predicted: np.ndarray
    groups: np.ndarray

    @property
    def scores(self) -> Scores:
        """All the measures of error."""
        return score(self.measured, self.predicted)

    @property
    def squares(self) -> np.ndarray:
        """The squared errors."""
        return (self.predicted - self.measured) ** 2

    def rmse_range(self) -> tuple[float, float]:
        """Where the RMSE on all such ground lies: a gamma interval (Fay and Feuer 1997).

        Its upper end allows for one more group like the worst, as a few often make up the sum.
        """
        mean, error = _mean_and_error(self.squares, self.groups)
        more = np.bincount(self.groups, self.squares).max() / len(self.squares)
        low = _gamma_quantile(mean, error, -_STANDARD_ERRORS)
        high = _gamma_quantile(mean + more, math.hypot(error, more), _STANDARD_ERRORS)
        return math.sqrt(low), math.sqrt(high)


def verdict(model: HeldOut, mean: HeldOut, kriging: HeldOut | None) -> str:
    """Judge a model against the mean grade and against kriging, on the same rows."""
    scores = model.scores

    def reaches(least_r2: float, share: float) -> bool:
        return (scores.r2 or 0) >= least_r2 and scores.rmse <= share * mean.scores.rmse

    if not reaches(*_OF_ANY_USE):
        return UNUSABLE
    gain, error = _mean_and_error(mean.squares - model.squares, model.groups)
    if not reaches(*_OF_REAL_USE) or gain <= _STANDARD_ERRORS * error:
        return WEAK
    if kriging and scores.rmse > _SHARE_OF_KRIGING_RMSE * kriging.scores.rmse:
        return NO_BETTER_THAN_CONTOURING
    return USABLE


def _mean_and_error(values: np.ndarray, groups: np.ndarray) -> tuple[float, float]:
    """The mean, and its standard error where only whole groups are independent."""
    sums = np.bincount(groups, values - values.mean())
    return float(values.mean()), float(np.linalg.norm(sums)) / len(values)


def _gamma_quantile(mean: float, deviation: float, normal_quantile: float) -> float:
    """By Wilson and Hilferty's cube."""
    spread = deviation / (3 * mean) if mean else 0.0
    return mean * max(1 - spread**2 + normal_quantile * spread, 0) ** 3
