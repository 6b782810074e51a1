"""The default network: its weights are anchored to the samples, and only gains are searched.

The second layer has three groups of nodes: radial ones on the samples' spectra, ones on single
bands, and radial ones on the samples' places, where those are known. A position holds a few
settings, then a gain for each first-layer node, all in standard deviations of their priors, so that
the origin is a sound network already and a sparrow leaves it only for a reason.
"""

import math
from dataclasses import dataclass

import numpy as np
from scipy.linalg import block_diag

from ..computing.distances import pairwise_distances, spanning_rows
from .first_layer import first_layer
from .layers import AnchoredLayer
from .network import HiddenLayers, ReadOut
from .place_nodes import PlaceTerm
from .read_out import bent_read_out, ridge_solution, sequential_errors

# The mean and standard deviation of the logarithm of each setting. A node's gain has (0, 1).
PRIORS = np.array(
    [
        (-2.0, 2.0),  # the radial nodes' gain on the normalised squared distance
        (-7.0, 3.5),  # their bias, on the same scale: a small one is rough, a large one smooth
        (-1.7, 2.2),  # the ridge, as noise over signal
        (-0.7, 1.5),  # the weight of the band nodes against the rest
        (0.6, 1.3),  # the weight of the places against the spectra
        (-0.5, 1.0),  # their range, over the root-mean-square distance between samples
        (-1.2, 2.0),  # the weights of the first layer's other three views against its first
        (-2.0, 2.5),
        (-2.2, 2.5),
    ]
)
LONG_TAILS = 1.5  # on the cube of the places' setting
REACH = 4.0  # the bounds of a position
SEARCH_ROWS = 160  # a fitness costs the cube of this
TRUST = 0.5  # what a row counts for against the priors, as real errors are not normal
# Radial nodes per root of rows times first-layer nodes. More only slow a map down.
NODE_DENSITY = 2.0
PLACE_NODES = 200  # in the read-out's solution; the fitted network has one on every assay
KNOTS, BANDS_WITH_KNOTS = 7, 16
LEAST_BIAS = 1e-4  # rounds the cusp of the root, which would magnify float32 rounding
MOST_BIAS = 4.0  # beyond it, every node would be saturated
LEAST_RIDGE = 1e-10
# The mean squared difference of two scans' standardised bands; two samples differ by about 2.
SAME_SAMPLE = 0.02


@dataclass(frozen=True, eq=False)
class Settings:
    """What some positions stand for, a row each. Weights are against the radial nodes' 1."""

    gains: np.ndarray
    bias: np.ndarray
    ridge: np.ndarray
    band_weight: np.ndarray
    place_weight: np.ndarray
    range_m: np.ndarray


class AnchoredWeights:
    """Networks for a standardised ``target``; ``hidden_sizes`` caps first and radial nodes."""

    def __init__(
        self,
        X: np.ndarray,
        target: np.ndarray,
        hidden_sizes: tuple[int, ...],
        rng: np.random.Generator,
        xy_m: np.ndarray | None = None,
    ) -> None:
        bands = X.shape[1]
        rows, target = merge_replicates(X if xy_m is None else np.hstack([X, xy_m]), target)
        order = _search_order(rows[:, bands:], rng)
        (self.X, self.xy_m), self.target = np.hsplit(rows[order], [bands]), target[order]
        self.is_placed = xy_m is not None
        self.extent_m = math.sqrt(2 * self.xy_m.var(axis=0).sum()) or 1.0
        self.first, self.views = first_layer(self.X, hidden_sizes[0], rng)
        outputs = self.first.transform(self.X)
        enough = math.ceil(NODE_DENSITY * math.sqrt(outputs.size))
        self.nodes = min(hidden_sizes[1], enough)
        self.candidates = outputs[: 2 * self.nodes].copy()
        self.variances, self.searched = outputs.var(axis=0), outputs[:SEARCH_ROWS].copy()
        self.knots, self.to_ramps = _ramps(outputs, self.views[0])
        ramps = np.abs(self.searched[:, None, : self.knots.shape[1]] - self.knots)
        ramps = ramps.reshape(len(ramps), -1) @ self.to_ramps
        self.band_similarity = ramps @ ramps.T
        self.apart_m = pairwise_distances(*[self.xy_m[:SEARCH_ROWS]] * 2)
        upper = np.full(len(PRIORS) + outputs.shape[1], REACH)
        self.bounds = -upper, upper
        self.evidence = TRUST * len(self.searched)
        self.values_per_network = len(self.searched) ** 2

    def draw(self, count: int, rng: np.random.Generator) -> np.ndarray:
        """Draw starting positions. All keep the nodes' gains at 1, and the first is the origin."""
        positions = np.zeros((count, len(self.bounds[0])))
        positions[1:, : len(PRIORS)] = rng.normal(size=(count - 1, len(PRIORS)))
        return positions

    def fitness(self, positions: np.ndarray) -> np.ndarray:
        """Each network's error on rows that it has not seen, raised by its prior's doubt."""
        given, rows = self._settings(positions), len(self.searched)
        similarity = _similarity(self.searched, given)
        similarity += given.band_weight[:, None, None] * self.band_similarity
        if self.is_placed:
            nearness = np.exp(self.apart_m * (-1 / given.range_m[:, None, None]))
            similarity += np.multiply(nearness, given.place_weight[:, None, None], out=nearness)
        errors = sequential_errors(similarity, given.ridge, self.target[:rows])
        return errors * np.exp((positions**2).sum(axis=1) / (2 * self.evidence))

    def build(self, position: np.ndarray) -> tuple[HiddenLayers, ReadOut]:
        """The layers and read-out of a position."""
        return self.solve(position)[:2]

    def solve(self, position: np.ndarray) -> tuple[HiddenLayers, ReadOut, PlaceTerm]:
        """Solve all groups of nodes together. The read-out leaves out those on places."""
        given = self._settings(position[None])
        (similarity,), (range_m,) = _similarity(self.candidates, given), given.range_m
        # The candidates that most resemble an earlier one get no node.
        kept = np.argsort(np.tril(similarity, -1).max(axis=1), kind="stable")[: self.nodes]
        bias = np.repeat(given.bias, len(kept))
        second = AnchoredLayer(self.candidates[kept], bias, given.gains[0], self.knots)
        hidden = HiddenLayers(self.first.inputs, (*self.first.layers, second))

        to_terms = block_diag(np.eye(len(kept)), np.sqrt(given.band_weight) * self.to_ramps)
        terms, target = hidden.transform(self.X) @ to_terms, self.target
        places = spanning_rows(self.xy_m, PLACE_NODES) if self.is_placed else np.arange(0)
        nearness = given.place_weight * np.exp(
            pairwise_distances(self.xy_m[places], self.xy_m).T / -range_m
        )
        penalty = block_diag(
            similarity[np.ix_(kept, kept)], np.eye(self.to_ramps.shape[1]), nearness[places]
        )
        solved = ridge_solution(np.hstack([terms, nearness]), penalty, target, given.ridge[0])
        weights = solved.weights[: terms.shape[1]]
        spectral = terms @ weights + solved.offset
        variance = solved.noise * given.place_weight[0] / solved.ridge
        left = PlaceTerm(self.xy_m, spectral, target - spectral, range_m, variance, solved.noise)
        return hidden, bent_read_out(to_terms @ weights, solved, target), left

    def _settings(self, positions: np.ndarray) -> Settings:
        settings, nodes = np.split(positions, [len(PRIORS)], axis=1)
        values = np.exp(PRIORS[:, 0] + PRIORS[:, 1] * settings)
        gain, bias, ridge, bands, places, reach = values[:, :6].T
        # Either the places or the spectra may tell nothing, so their balance has long tails.
        places = places * np.exp(LONG_TAILS * settings[:, 4].clip(-2, 2) ** 3)
        gains = (self.views[0] + values[:, 6:] @ self.views[1:]) * np.exp(nodes)
        # The layer's batch normalisation: the mean squared distance between rows becomes 1.
        gains /= 2 * (gains @ self.variances)[:, None] + 1e-12
        bias = np.minimum(gain * (bias + LEAST_BIAS), MOST_BIAS)
        # Each group is weighed by how much it tells apart two samples at the usual distance.
        spectra = 1 / (1 + np.sqrt(bias)) - 1 / (1 + np.sqrt(gain + bias))
        places = spectra * places * self.is_placed
        return Settings(
            gains=gain[:, None] * gains,
            bias=bias,
            ridge=ridge * (spectra + places) * (1 + bands / 2) + LEAST_RIDGE,
            band_weight=bands * (spectra + places),
            place_weight=places / -np.expm1(-1 / reach),
            range_m=reach * self.extent_m,
        )


def _similarity(rows: np.ndarray, given: Settings) -> np.ndarray:
    """For each network, the output for each row of a radial node centred on each row."""
    squares = (rows * (-2 * given.gains[:, None])) @ rows.T
    lengths = given.gains @ (rows**2).T + given.bias[:, None] / 2
    squares += lengths[:, None]
    squares += lengths[..., None]
    np.sqrt(squares, out=squares)
    squares += 1
    return np.divide(1, squares, out=squares)


def _ramps(outputs: np.ndarray, shares: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The band nodes' knots, and the matrix that turns those nodes into ramps between knots.

    Equal weights on the ramps make the grade a random walk along each band, as trees do.
    """
    bands = outputs[:, : min(outputs.shape[1] // 2, BANDS_WITH_KNOTS)]
    knots = np.quantile(bands, np.linspace(0, 1, KNOTS), axis=0)
    spans = np.diff(knots, axis=0) * bands.std(axis=0)
    slopes = np.sqrt(shares[: bands.shape[1]] / np.where(spans > 1e-9, spans, np.inf))
    differences = np.kron(np.diff(np.eye(KNOTS)), np.eye(bands.shape[1]))
    return knots, differences * slopes.ravel() / 2


def _search_order(xy_m: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Any first rows are a fair sample. Of many places, each comes with its nearest neighbour,
    for only close pairs tell the assays' noise from the ground's own variation."""
    order = rng.permutation(len(xy_m))
    if len(xy_m) <= SEARCH_ROWS or not xy_m.size:
        return order
    some = order[: SEARCH_ROWS // 2]
    nearest = np.argpartition(pairwise_distances(xy_m[some], xy_m), 1, axis=1)[:, :2]
    return np.array(list(dict.fromkeys([*np.sort(nearest).ravel(), *order])))


def merge_replicates(X: np.ndarray, target: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Average the assays of one pixel, then the scans of one assay.

    Left apart, they would pass for proof that the assays have no noise. The result does not
    depend on the order of the rows.
    """
    rows = np.ascontiguousarray(X).view(f"V{X.shape[1] * X.itemsize}").ravel()
    _, first, pixel = np.unique(rows, return_index=True, return_inverse=True)
    X, target = X[first], np.bincount(pixel, target) / np.bincount(pixel)

    standard = X / np.where(np.ptp(X, axis=0) > 0, X.std(axis=0), np.inf)
    order = np.lexsort([standard.sum(axis=1), target])
    X, target = X[order], target[order]
    apart = (np.diff(standard[order], axis=0) ** 2).mean(axis=1) > SAME_SAMPLE
    starts = np.flatnonzero(np.append(True, apart | (np.diff(target) > 1e-9)))
    return np.add.reduceat(X, starts) / np.diff(starts, append=len(X))[:, None], target[starts]
