"""Errors of one map go together: a model's bias is shared by all, and neighbours share more."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

_MOST_PLACES = 1500


@dataclass(frozen=True)
class AssumedCorrelation:
    """The correlation of two errors: ``shared``, plus ``near``, which fades over ``range_m``."""

    shared: float
    near: float = 0.0
    range_m: float = 1.0

    def of_sizes(self) -> "AssumedCorrelation":
        """That of the errors' sizes, which is about the square of their own."""
        near = self.near**2 + 2 * self.shared * self.near
        return AssumedCorrelation(self.shared**2, near, self.range_m / 2)

    def error_of_sum(self, errors: np.ndarray, xy_m: np.ndarray) -> float:
        """The standard error of a sum, from those of its terms. A place may be NaN."""
        placed = np.isfinite(xy_m).all(axis=1) & (errors != 0)
        own = np.where(placed, 1 - self.shared - self.near, 1 - self.shared)
        variance = self.shared * errors.sum() ** 2 + own @ errors**2
        if self.near and placed.any():
            sums, places = _pooled(errors[placed], xy_m[placed], self.range_m / 10)
            variance += self.near * sums @ np.exp(cdist(places, places) / -self.range_m) @ sums
        return float(np.sqrt(variance))


OF_PIXELS = AssumedCorrelation(shared=0.0, near=0.5, range_m=60)
OF_BLOCKS = AssumedCorrelation(shared=0.15, near=0.6, range_m=100)


def _pooled(errors: np.ndarray, xy_m: np.ndarray, side_m: float) -> tuple[np.ndarray, np.ndarray]:
    """Very many errors are summed in squares, which slightly overstates how alike they are."""
    if len(errors) <= _MOST_PLACES:
        return errors, xy_m
    squares, own = np.unique((xy_m / side_m).round() @ [1, 1j], return_inverse=True)
    places = side_m * np.column_stack([squares.real, squares.imag])
    return _pooled(np.bincount(own, errors), places, 1.5 * side_m)
