"""Scores of predictions for rows that the model never saw, and their verdict."""

from dataclasses import dataclass

import numpy as np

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
_CHANCE = 0.025
_RESAMPLES, _MOST_RESAMPLED = 2000, 500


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
        """Where the RMSE on all such ground lies, 19 times in 20, by a bootstrap-t of its log."""
        means, errors = _resampled_means(self.squares, self.groups)
        if not (means.all() and errors[0]):
            return tuple(np.sqrt(np.quantile(means, [_CHANCE, 1 - _CHANCE])).tolist())
        doubts = np.maximum(errors / means, 1e-12)
        high, low = np.quantile(np.log(means / means[0]) / doubts, [_CHANCE, 1 - _CHANCE])
        return tuple(np.sqrt(means[0] * np.exp(-doubts[0] * np.clip([low, high], -9, 9))).tolist())


def verdict(model: HeldOut, mean: HeldOut, kriging: HeldOut | None) -> str:
    """Judge a model against the mean grade and against kriging, on the same rows."""
    scores = model.scores

    def reaches(least_r2: float, share: float) -> bool:
        return (scores.r2 or 0) >= least_r2 and scores.rmse <= share * mean.scores.rmse

    if not reaches(*_OF_ANY_USE):
        return UNUSABLE
    gains = _resampled_means(mean.squares - model.squares, model.groups)[0]
    if not reaches(*_OF_REAL_USE) or np.quantile(gains, _CHANCE) <= 0:
        return WEAK
    if kriging and scores.rmse > _SHARE_OF_KRIGING_RMSE * kriging.scores.rmse:
        return NO_BETTER_THAN_CONTOURING
    return USABLE


def _resampled_means(values: np.ndarray, groups: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mean and its standard error, as given and then for draws of whole groups."""
    bundles = np.unique(groups, return_inverse=True)[1] % _MOST_RESAMPLED
    sums, counts = np.bincount(bundles, values), np.bincount(bundles)
    draws = np.random.default_rng(0).integers(len(sums), size=(_RESAMPLES, len(sums)))
    draws[0] = np.arange(len(sums))
    sums, counts = sums[draws], counts[draws]
    means = sums.sum(axis=1) / counts.sum(axis=1)
    return means, np.linalg.norm(sums - means[:, None] * counts, axis=1) / counts.sum(axis=1)
