"""Ordinary kriging of the assays alone: the contouring that a model has to beat, or to join."""

from dataclasses import dataclass

import numpy as np

from ..computing.distances import pairwise_distances
from ..computing.matrix_products import product
from ..progress import checkpoint

_NEIGHBOURHOOD = 400
_ROWS_A_CELL = 130
_MOST_CELLS = 256
_RANGES = 9
_VALUES_AT_ONCE = 65_536  # these stay in the cache
_LEAST_NOISE = 1e-6  # or two assays at one place would have no solution
_NUGGET_SHARES = np.array([0.002, 0.01, 0.03, 0.06, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.65, 0.8, 0.95])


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
        if len(self.means) == 1:
            return self.in_cell(0, xy_m)
        cells, grades = self.cells(xy_m), np.empty(len(xy_m))
        for cell in np.unique(cells):
            grades[cells == cell] = self.in_cell(cell, xy_m[cells == cell])
        return grades

    def cells(self, xy_m: np.ndarray) -> np.ndarray:
        """The cell of each position: the one with the nearest centre."""
        middle = self.centres_m.mean(axis=0)
        centres = self.centres_m - middle
        # Of |p - c|^2, the term |p|^2 is the same for every centre.
        matrix = np.vstack([-2 * centres.T, (centres**2).sum(axis=1)])
        terms = np.column_stack([xy_m - middle, np.ones(len(xy_m))])
        parts = np.array_split(terms, 1 + len(terms) * len(centres) // _VALUES_AT_ONCE)
        return np.concatenate([product(part, matrix).argmin(axis=1) for part in parts])

    def in_cell(self, cell: int, xy_m: np.ndarray, dtype: type = np.float64) -> np.ndarray:
        """The grade at each position, by one cell's samples."""
        places, neighbours = (
            ((each - self.centres_m[cell]).T / self.range_m).astype(dtype, order="C")
            for each in (xy_m, self.neighbours_m[cell])
        )
        weights: np.ndarray = self.weights[cell].astype(dtype)
        grades: np.ndarray = np.full(len(xy_m), self.means[cell], dtype)
        step = max(_VALUES_AT_ONCE // max(len(xy_m), 1), 1)
        for start in range(0, len(weights), step):
            offsets = places[:, None] - neighbours[:, start : start + step, None]
            grades += product(weights[start : start + step], covariances(offsets))
        return grades


def covariances(offsets: np.ndarray) -> np.ndarray:
    """Of pairs of places, given their offsets east and north in ranges, which are overwritten."""
    east, north = np.square(offsets, out=offsets)
    distances = np.sqrt(np.add(east, north, out=east), out=east)
    return np.exp(np.negative(distances, out=east), out=east)


def fit_kriging(xy_m: np.ndarray, grades: np.ndarray) -> Kriging:
    """Fit the variogram by restricted maximum likelihood, and solve for the weights."""
    sample = np.random.default_rng(0).permutation(len(grades))[:_NEIGHBOURHOOD]
    range_m, nugget_share = _fit_variogram(xy_m[sample], grades[sample])
    noise = np.full(len(grades), nugget_share / (1 - nugget_share))
    return solve_kriging(xy_m, grades, range_m, noise)


def solve_kriging(
    xy_m: np.ndarray, grades: np.ndarray, range_m: float, noise: np.ndarray
) -> Kriging:
    """Solve for the weights. ``noise`` is each assay's variance over that of the ground."""
    centres = np.array(_cell_centres(xy_m, _NEIGHBOURHOOD))
    members = np.argsort(pairwise_distances(centres, xy_m), axis=1)[:, :_NEIGHBOURHOOD]
    solved = [_solve(xy_m[rows], grades[rows], range_m, noise[rows]) for rows in members]
    means, weights = map(np.array, zip(*solved, strict=True))
    return Kriging(range_m, noise.min() / (1 + noise.min()), centres, means, xy_m[members], weights)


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
    xy_m: np.ndarray, grades: np.ndarray, range_m: float, noise: np.ndarray
) -> tuple[float, np.ndarray]:
    checkpoint()
    covariance = np.exp(-pairwise_distances(xy_m, xy_m) / range_m)
    np.fill_diagonal(covariance, 1 + np.maximum(noise, _LEAST_NOISE))
    for_ones, for_grades = np.linalg.solve(covariance, np.c_[np.ones(len(grades)), grades]).T
    mean = for_grades.sum() / for_ones.sum()
    return mean, for_grades - mean * for_ones
