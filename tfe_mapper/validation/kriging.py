"""Ordinary kriging of the assays alone: the contouring that a model has to beat, or to join."""

from dataclasses import dataclass

import numpy as np

from ..progress import checkpoint
from .distances import pairwise_distances

_NEIGHBOURHOOD = 400
_ROWS_A_CELL = 130
_MOST_CELLS = 256
_RANGES = 9
_NUGGET_SHARES = np.array([0.002, 0.01, 0.03, 0.06, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.65, 0.8, 0.95])
# 1 would take a learner and kriging for independent witnesses, and 0 would average them.
_INDEPENDENCE = 0.5
_PRIOR_ROWS = 100


@dataclass(frozen=True, eq=False)
class Kriging:
    """Kriging with an exponential covariance, in its dual form.

    Up to 400 samples form one system. More are split into overlapping cells, each with its 400
    nearest samples, so that the cost stays in step with their number.

    Attributes
    ----------
    centres_m, means
        Each cell's centre and mean grade.
    neighbours_m, weights
        For each cell, its samples' positions and dual weights.
    """

    range_m: float
    nugget_share: float
    centres_m: np.ndarray
    means: np.ndarray
    neighbours_m: np.ndarray
    weights: np.ndarray

    def __post_init__(self) -> None:
        cells, samples = self.weights.shape
        shapes = (self.centres_m.shape, self.means.shape, self.neighbours_m.shape)
        if shapes != ((cells, 2), (cells,), (cells, samples, 2)) or self.range_m <= 0:
            raise ValueError("the kriging's arrays do not fit together")
        if not (0 < cells <= _MOST_CELLS and 0 < samples <= _NEIGHBOURHOOD):
            raise ValueError("the kriging has an impossible size")

    def predict(self, xy_m: np.ndarray) -> np.ndarray:
        """The kriged grade at each position."""
        cells = pairwise_distances(xy_m, self.centres_m).argmin(axis=1)
        grades = np.empty(len(xy_m))
        for cell in np.unique(cells):
            distances = pairwise_distances(xy_m[cells == cell], self.neighbours_m[cell])
            covariances = np.exp(distances / -self.range_m)
            grades[cells == cell] = self.means[cell] + covariances @ self.weights[cell]
        return grades


def fit_kriging(xy_m: np.ndarray, grades: np.ndarray) -> Kriging:
    """Fit the variogram by restricted maximum likelihood, and solve for the weights."""
    centres = np.array(_cell_centres(xy_m, _NEIGHBOURHOOD))
    members = np.argsort(pairwise_distances(centres, xy_m), axis=1)[:, :_NEIGHBOURHOOD]
    sample = np.random.default_rng(0).permutation(len(grades))[:_NEIGHBOURHOOD]
    range_m, nugget_share = _fit_variogram(xy_m[sample], grades[sample])
    solved = [_solve(xy_m[rows], grades[rows], range_m, nugget_share) for rows in members]
    means, weights = map(np.array, zip(*solved, strict=True))
    return Kriging(range_m, nugget_share, centres, means, xy_m[members], weights)


def joint_weights(departures: np.ndarray, measured: np.ndarray) -> np.ndarray:
    """Weigh a learner's and kriging's out-of-fold departures from the mean grade.

    Inverse squared errors give a steady first guess, which least squares adjusts as far as the
    rows support. Both predictors shrink towards the mean, so where they agree the weights may
    add up to a little more than 1.
    """
    variance = np.mean(measured**2)
    if not variance:
        return np.full(2, 0.5)
    errors = np.mean((departures - measured[:, None]) ** 2, axis=0) / variance
    precisions = 1 / np.clip(errors, 1e-12, 1)
    prior = precisions / (precisions.sum() - _INDEPENDENCE)
    pull = _PRIOR_ROWS * variance / precisions.max()
    system = departures.T @ departures + pull * np.eye(2)
    return np.maximum(np.linalg.solve(system, departures.T @ measured + pull * prior), 0)


def _cell_centres(xy_m: np.ndarray, most_rows: int) -> list[np.ndarray]:
    """Halve the samples across their longer side until each part is small enough."""
    if len(xy_m) <= most_rows:
        return [xy_m.mean(axis=0)]
    halves = np.array_split(xy_m[np.argsort(xy_m[:, np.ptp(xy_m, axis=0).argmax()])], 2)
    return [centre for half in halves for centre in _cell_centres(half, _ROWS_A_CELL)]


def _fit_variogram(xy_m: np.ndarray, grades: np.ndarray) -> tuple[float, float]:
    distances = pairwise_distances(xy_m, xy_m)
    extent = distances.max() or 1.0
    apart = np.where(distances > 1e-6 * extent, distances, extent)
    ranges = np.geomspace(np.median(apart.min(axis=1)) / 2, extent, _RANGES)
    deviances = [_deviances(np.exp(-distances / each), grades) for each in ranges]
    # The likelihood is flat along a ridge, so its centre of mass is steadier than its peak.
    likelihood = np.exp((np.min(deviances) - deviances) / 2)
    likelihood /= likelihood.sum()
    range_m = np.exp(likelihood.sum(axis=1) @ np.log(ranges))
    return float(range_m), float(likelihood.sum(axis=0) @ _NUGGET_SHARES)


def _deviances(correlation: np.ndarray, grades: np.ndarray) -> np.ndarray:
    """Minus twice the restricted log-likelihood of each nugget; one factorisation serves all."""
    checkpoint()
    eigenvalues, vectors = np.linalg.eigh(correlation)
    variances = np.outer(1 - _NUGGET_SHARES, eigenvalues) + _NUGGET_SHARES[:, None]
    ones, values = vectors.sum(axis=0), (grades - grades.mean()) @ vectors
    information = (ones**2 / variances).sum(axis=1)
    squares = (values**2 / variances).sum(axis=1)
    squares -= (ones * values / variances).sum(axis=1) ** 2 / information
    misfit = (len(grades) - 1) * np.log(np.maximum(squares, np.finfo(float).tiny))
    return misfit + np.log(variances).sum(axis=1) + np.log(information)


def _solve(
    xy_m: np.ndarray, grades: np.ndarray, range_m: float, nugget_share: float
) -> tuple[float, np.ndarray]:
    checkpoint()
    covariance = np.exp(-pairwise_distances(xy_m, xy_m) / range_m)
    np.fill_diagonal(covariance, 1 / (1 - nugget_share))
    for_ones, for_grades = np.linalg.solve(covariance, np.c_[np.ones(len(grades)), grades]).T
    mean = for_grades.sum() / for_ones.sum()
    return mean, for_grades - mean * for_ones
