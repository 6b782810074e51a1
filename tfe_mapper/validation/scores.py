"""Scores of predictions for rows that the model never saw, with their verdict and bounds."""

import math
from dataclasses import dataclass

import numpy as np

USABLE = "usable"
NO_BETTER_THAN_CONTOURING = "no-better-than-contouring"
UNUSABLE = "unusable"
VERDICTS = (USABLE, NO_BETTER_THAN_CONTOURING, UNUSABLE)
_SHARE_OF_MEAN_RMSE = 0.95
# Spatial folds handicap the mean too, so a model that explains nothing can still beat it by 5 %.
_LEAST_R2 = 0.05
COVERAGE = 0.9
FEWEST_RESIDUALS = 9  # with fewer, no finite bound reaches the coverage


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
    rmse = float(np.sqrt(np.mean(residuals**2)))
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


def verdict(rmse: float, r2: float | None, mean_rmse: float, kriging_rmse: float | None) -> str:
    """Judge a model against the mean grade and against kriging, on the same folds."""
    if rmse > _SHARE_OF_MEAN_RMSE * mean_rmse or r2 is None or r2 < _LEAST_R2:
        return UNUSABLE
    if kriging_rmse is not None and rmse >= kriging_rmse:
        return NO_BETTER_THAN_CONTOURING
    return USABLE


def half_width(residuals: np.ndarray) -> float:
    """The distance from a prediction to its bounds: an order statistic of the residuals.

    This is MAPIE's "CV" variant of conformal prediction.
    """
    rank = math.ceil(round(COVERAGE * (len(residuals) + 1), 9))
    return float(np.sort(np.abs(residuals))[min(rank, len(residuals)) - 1])


def measured_coverage(residuals: np.ndarray, folds: np.ndarray) -> float | None:
    """The share of each fold that lies within bounds set by the other folds alone."""
    labels = np.unique(folds)
    if len(labels) < 2:
        return None
    held = [np.abs(residuals[folds == f]) <= half_width(residuals[folds != f]) for f in labels]
    return float(np.concatenate(held).mean())
