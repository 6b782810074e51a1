"""What is known of each block's grade, whatever the cut-off."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..translation import mark
from ..validation.bounds import COVERAGE, RMSES_TO_BOUND

NEAR_THE_CUTOFF = mark("near the cut-off")
LITTLE_MAPPED = mark("little mapped")
FAR_FROM_ASSAYS = mark("far from assays")
UNKNOWN_ERROR = mark("error unknown")

# The error is itself estimated, and unlike ground brings surprises. So it is taken for logistic,
# whose tails are longer than the normal's.
_LOG_ODDS_AT_BOUND = math.log((1 + COVERAGE) / (1 - COVERAGE))


@dataclass(frozen=True, eq=False)
class BlockEstimates:
    """One value for each block; NaN where there is none.

    Attributes
    ----------
    mean, lower, upper
        The whole block's grade and its 90 % bounds. Each side is half of a logistic curve.
    unmapped
        The share of the block that has no grade on the map, from 0 to 1.
    weakness
        Why the bounds are wider than those of well-known ground; else ``NEAR_THE_CUTOFF``.
    above_m2
        For each cut-off that was asked for, the mapped area at or above it.
    """

    mean: np.ndarray
    lower: np.ndarray
    upper: np.ndarray
    area_m2: np.ndarray
    unmapped: np.ndarray
    weakness: np.ndarray
    above_m2: dict[float, np.ndarray]

    @property
    def error(self) -> np.ndarray:
        """The standard error of the mean."""
        return (self.upper - self.lower) / (2 * RMSES_TO_BOUND)

    def chance_at_least(self, grade: float) -> np.ndarray:
        """The probability of reaching a grade: 0.95 at ``lower``, 0.5 at ``mean``."""
        excess = self.mean - grade
        reach = np.where(excess >= 0, self.mean - self.lower, self.upper - self.mean)
        with np.errstate(divide="ignore", invalid="ignore"):
            reaches = np.where((reach == 0) & (excess == 0), np.inf, excess / reach)
        return (1 + np.tanh(_LOG_ODDS_AT_BOUND * reaches / 2)) / 2

    def is_clear_of(self, grade: float) -> np.ndarray:
        """Whether both bounds lie on one side of a grade, which itself counts as above."""
        return (self.lower >= grade) | (self.upper < grade)

    def doubt(self, cutoffs: Sequence[float]) -> np.ndarray:
        """Why the bounds hold one of the cut-offs; empty where they hold none."""
        is_firm = np.all([self.is_clear_of(cutoff) for cutoff in cutoffs], axis=0)
        return np.where(is_firm, "", self.weakness)
