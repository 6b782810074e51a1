"""Kriging of many blocks at once, each from the few readings nearest to it."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import NamedTuple

import numpy as np

from ...computing.distances import cell_means
from ...geo.neighbours import Neighbours

_NEAREST = 16
_CELLS_A_SIDE = 4  # of a block; pooled in these, that many readings span it however dense they are
_LEAST_NOISE = 1e-4
_TRUSTED_READINGS = 6  # the field's own variance counts as much as this many readings nearby


@dataclass(frozen=True, eq=False)
class FieldValues:
    """Values of a field, with the variance of each one's own noise, and a mark of their kind.

    There is one row of them, or one for each block, where infinite noise stands for no reading.
    """

    xy_m: np.ndarray
    values: np.ndarray
    noise: np.ndarray
    marked: np.ndarray

    def take(self, which: np.ndarray | tuple[np.ndarray, ...]) -> "FieldValues":
        """Some of them."""
        return FieldValues(*(getattr(self, each.name)[which] for each in fields(self)))

    def beside(self, others: "FieldValues") -> "FieldValues":
        """Each block's readings of both."""
        pairs = ([getattr(each, part.name) for each in (self, others)] for part in fields(self))
        return FieldValues(*(np.concatenate(pair, axis=1) for pair in pairs))

    def pooled(self, side_m: float) -> "FieldValues":
        """The mean of each kind in each cell."""
        rows = np.c_[self.xy_m, self.values, self.noise, self.marked]
        means, counts = cell_means(np.c_[self.xy_m, self.marked * 1.5 * side_m], rows, side_m)
        return FieldValues(means[:, :2], means[:, 2], means[:, 3] / counts, means[:, 4] > 0.5)


class Surroundings:
    """Finds the readings round blocks of about one size."""

    def __init__(self, readings: FieldValues, side_m: float, block_count: int) -> None:
        self._readings = readings.pooled(side_m / _CELLS_A_SIDE)
        self._neighbours = Neighbours(self._readings.xy_m, block_count)

    def of(self, centres_m: np.ndarray, reach_m: np.ndarray) -> FieldValues:
        """Each block's nearest, placed from its centre."""
        distances, rows = self._neighbours.nearest(centres_m, _NEAREST)
        are_near = distances <= reach_m[:, None]
        needed = are_near.any(axis=0)
        found = self._readings.take(rows[:, needed])
        noise = np.where(are_near[:, needed], found.noise, np.inf)
        return FieldValues(found.xy_m - centres_m[:, None], found.values, noise, found.marked)


class Kriged(NamedTuple):
    """For each block and target: the estimate, its variance before and after, and the weights.

    ``misfit`` is the factor on the variance that the readings nearby would ask for.
    """

    mean: np.ndarray
    prior: np.ndarray
    variance: np.ndarray
    misfit: np.ndarray
    weights: np.ndarray


def distances_within(these_m: np.ndarray, those_m: np.ndarray) -> np.ndarray:
    """For each block, from each of these places to each of those, as float32."""
    these, those = (each.astype(np.float32, "C").view(np.complex64) for each in (these_m, those_m))
    return np.abs(these - those.swapaxes(1, 2))


Covariance = Callable[[np.ndarray, np.ndarray, np.ndarray, np.ndarray], np.ndarray]


def krige_mean(
    near: FieldValues, points_m: np.ndarray, shares: np.ndarray, covariance: Covariance
) -> Kriged:
    """The mean of each block's points, which count as marked, weighted by their ``shares``."""
    marked, shares = np.ones(shares.shape, bool), shares.astype(np.float32)[..., None]
    prior = (covariance(points_m, marked, points_m, marked) @ shares * shares).sum(axis=1)
    towards = covariance(near.xy_m, near.marked, points_m, marked) @ shares
    return Kriged(*(each[..., 0] for each in krige(near, towards, prior, covariance)))


def krige(
    near: FieldValues, towards: np.ndarray, prior: np.ndarray, covariance: Covariance
) -> Kriged:
    """Simple kriging of targets, from their variances and covariances with the readings."""
    given, own = np.isfinite(near.noise), np.arange(near.noise.shape[1])
    system = covariance(near.xy_m, near.marked, near.xy_m, near.marked).astype(float)
    system *= given[:, None] & given[..., None]
    system[:, own, own] += np.where(given, np.maximum(near.noise, _LEAST_NOISE), 1)
    towards, values = towards * given[..., None], np.where(given, near.values, 0)[..., None]
    solved = np.linalg.solve(system, np.concatenate([values, towards], axis=2))
    weights, surprises = solved[..., 1:], solved[..., :1] * values
    # Each reading's surprise is 1 on average, and counts as far as it resembles the target.
    likeness = towards**2 / (prior[:, None] * system[:, own, own, None])
    misfit = (_TRUSTED_READINGS + (likeness * surprises).sum(axis=1).clip(0)) / (
        _TRUSTED_READINGS + likeness.sum(axis=1)
    )
    variance = (prior - (weights * towards).sum(axis=1)).clip(0)
    return Kriged((weights * values).sum(axis=1), prior, variance, misfit, weights)
