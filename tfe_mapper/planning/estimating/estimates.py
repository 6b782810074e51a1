"""What is known of each block's grade, whatever the cut-off."""

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ...translation import mark
from ...validation.bounds import RMSES_TO_BOUND

NEAR_THE_CUTOFF = mark("near the cut-off")
LITTLE_MAPPED = mark("little mapped")
FAR_FROM_ASSAYS = mark("far from assays")
UNKNOWN_ERROR = mark("error unknown")

_normal_share = np.vectorize(NormalDist().cdf, otypes=[float])  # SciPy is slow to load


@dataclass(frozen=True, eq=False)
class BlockEstimates:
    """One value for each block; NaN where there is none.

    Attributes
    ----------
    mean, lower, upper
        The whole block's grade and its 90 % bounds. Each side is half of a normal curve.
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

    def chance_at_least(self, grade: float) -> np.ndarray:
        """The probability of reaching a grade: 0.95 at ``lower``, 0.5 at ``mean``."""
        excess = self.mean - grade
        reach = np.where(excess >= 0, self.mean - self.lower, self.upper - self.mean)
        with np.errstate(divide="ignore", invalid="ignore"):
            reaches = np.where((reach == 0) & (excess == 0), np.inf, excess / reach)
            return _normal_share(RMSES_TO_BOUND * reaches)

    def is_clear_of(self, grade: float) -> np.ndarray:
        """Whether both bounds lie on one side of a grade, which itself counts as above."""
        return (self.lower >= grade) | (self.upper < grade)
