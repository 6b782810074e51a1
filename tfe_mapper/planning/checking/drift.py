"""Whether a map errs at new assays by more than it claims, beyond what chance explains."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import fdtrc, stdtr

from ..alike_errors import OF_PIXELS, AssumedCorrelation

HOLDS, RETRAIN, TOO_FEW, ERROR_UNKNOWN = "holds", "retrain", "too-few", "error-unknown"
TOO_HIGH, TOO_LOW, SCATTERED = "too high", "too low", "scattered"

FEWEST_TO_CLEAR = 10  # independent assays; fewer would often miss a doubled error
_FEWEST_TO_BLAME = 5
# The stated error is itself an estimate. It is never taken as surer than this many samples make
# it, so that thousands of assays raise no alarm over a trifle.
_MOST_TRUSTED = 100
_TOLERATED = 4 / 3  # times the claimed error; sound models miss their claim by up to a fifth
_WORST = 4.0  # standard errors; one wild assay must not decide
_SQUARES_VARIANCE = 2.5  # of a squared standard error: a normal's is 2, and real tails are longer


@dataclass(frozen=True, eq=False)
class Misses:
    """The map minus the assays, once for each pixel, with the standard error that it claims there.

    ``claimed`` is NaN for a map that states none.
    """

    errors: np.ndarray
    claimed: np.ndarray
    xy_m: np.ndarray

    def _independent_count(self, correlation: AssumedCorrelation) -> float:
        """How many independent errors would tell as much of their mean."""
        count = len(self.errors)
        return (count / correlation.error_of_sum(np.ones(count), self.xy_m)) ** 2 if count else 0.0

    def is_enough(self) -> bool:
        """Whether finding no fault would mean something."""
        return round(self._independent_count(OF_PIXELS.of_sizes())) >= FEWEST_TO_CLEAR

    def fault(self, trained_on: int | None, false_alarms: float) -> str | None:
        """What is wrong, if anything. Each of two tests errs as often as ``false_alarms``."""
        count = len(self.errors)
        if count < _FEWEST_TO_BLAME:
            return None
        is_claimed = bool(np.isfinite(self.claimed).all())
        scale = self.claimed if is_claimed else np.abs(self.errors).mean()
        scores = np.clip(self.errors / np.maximum(scale, 1e-12), -_WORST, _WORST)
        doubt = 1 / min(trained_on or _MOST_TRUSTED, _MOST_TRUSTED)
        spread = max(scores.std(ddof=1), 1 if is_claimed else 1e-6)
        leaning = scores.mean() / spread / math.sqrt(1 / self._independent_count(OF_PIXELS) + doubt)
        if 2 * stdtr(count - 1, -abs(leaning)) < false_alarms:
            return TOO_HIGH if leaning > 0 else TOO_LOW
        if not is_claimed or np.linalg.norm(self.errors) <= _TOLERATED * np.linalg.norm(scale):
            return None
        freedom = 2 / _SQUARES_VARIANCE * self._independent_count(OF_PIXELS.of_sizes())
        chance = fdtrc(freedom, 2 / _SQUARES_VARIANCE / doubt, np.mean(scores**2))
        return SCATTERED if chance < false_alarms else None
