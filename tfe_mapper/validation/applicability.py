"""The area of applicability (Meyer and Pebesma 2021): spectra that resemble the samples'.

The dissimilarity index is the distance to the nearest sample, over the mean distance between
samples. Bands are so correlated that brightness would count many times over and colour hardly at
all, so in place of importance weights the strongest principal components are damped. Satellite
bands enter as logarithms, or dark ore and shade would lie too close to be told apart.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce

import numpy as np

from ..computing.distances import pairwise_distances, spanning_rows
from ..computing.matrix_products import product

_MOST_ANCHORS = 500  # each costs time at every pixel
_ANCHORS_AT_ONCE = 100
_MOST_DAMPED = 8
_LEAST_SQUARE = 1e-10
# No component keeps more than this share of the total variance.
_LARGEST_VARIANCE_SHARE = 0.02
_SOFTENING = 0.1  # of the median, added before a logarithm so that noise near 0 stays small


@dataclass(frozen=True, eq=False)
class Space:
    """Standardised inputs with their strongest components damped, in units of the index.

    The first inputs, as many as there is a ``softening`` for, become ``log(input + softening)``.
    """

    softening: np.ndarray | None
    centre: np.ndarray
    scale: np.ndarray
    components: np.ndarray
    damping: np.ndarray

    def __post_init__(self) -> None:
        damped, columns = self.components.shape
        softened = () if self.softening is None else self.softening
        fits = self.centre.shape == self.scale.shape == (columns,)
        fits &= self.damping.shape == (damped,)
        fits &= np.ndim(softened) == 1 and len(softened) <= columns
        if not fits or damped > _MOST_DAMPED:
            raise ValueError("the applicability's arrays do not fit together")

    def transform(self, inputs: np.ndarray) -> np.ndarray:
        """Rows of inputs as points, between which distance is the dissimilarity index."""
        return self.damped((_softened(inputs.T, self.softening).T - self.centre) * self.scale)

    def damped(self, standard: np.ndarray) -> np.ndarray:
        """Rows of standardised inputs, with their strongest components shortened."""
        return standard - (standard @ self.components.T * self.damping) @ self.components


@dataclass(frozen=True, eq=False)
class Applicability:
    """All that lies within ``threshold`` of one of the ``anchors``, the samples in ``space``."""

    space: Space
    anchors: np.ndarray
    threshold: float

    def __post_init__(self) -> None:
        count, columns = self.anchors.shape
        if columns != len(self.space.centre) or not 0 < count <= _MOST_ANCHORS:
            raise ValueError("the applicability's samples do not fit its space")

    def dissimilarity(self, inputs: np.ndarray) -> np.ndarray:
        """Each row's dissimilarity index."""
        return pairwise_distances(self.space.transform(inputs), self.anchors).min(axis=1)

    def holds(self, inputs: np.ndarray) -> np.ndarray:
        """Which rows resemble the samples."""
        return self.dissimilarity(inputs) <= self.threshold

    def unlikeness(self, dissimilarity: np.ndarray) -> np.ndarray:
        """The square of an index over the threshold, so that the area ends at 1."""
        return dissimilarity**2 / max(self.threshold**2, _LEAST_SQUARE)

    def kernel(self, width: int) -> Callable[[np.ndarray], np.ndarray]:
        """The fast path to the unlikeness of the columns of a float32 (inputs, width) chunk."""
        space, unit = self.space, float(self.unlikeness(np.ones(())))
        count, centre = len(space.centre), space.centre.astype(np.float32)[:, None]
        # With p a point and a an anchor, |p - a|^2 = |p|^2 + (-2a, |a|^2) . (p, 1). Damping is
        # symmetric, so it is applied to the anchors, and taken off |p|^2 along each component.
        pulls = -2 * space.damped(self.anchors) * space.scale
        anchors = (unit * np.c_[pulls, (self.anchors**2).sum(axis=1)]).astype(np.float32)
        slabs = np.array_split(anchors, -(-len(anchors) // _ANCHORS_AT_ONCE))
        components = (space.components * space.scale).astype(np.float32)
        shares = (unit * np.r_[space.scale**2, (1 - space.damping) ** 2 - 1]).astype(np.float32)
        extended = np.ones((count + 1, width), np.float32)
        terms = np.empty((len(shares), width), np.float32)
        centred, products = extended[:-1], np.empty((len(slabs[0]), width), np.float32)

        def unlikeness(chunk: np.ndarray) -> np.ndarray:
            np.subtract(_softened(chunk, space.softening, centred), centre, out=centred)
            np.square(centred, out=terms[:count])
            np.square(product(components, centred, terms[count:]), out=terms[count:])
            nearest = (product(s, extended, products[: len(s)]).min(axis=0) for s in slabs)
            return reduce(np.minimum, nearest) + product(shares, terms)

        return unlikeness


def fit_space(inputs: np.ndarray, bands: int = 0) -> Space:
    """Learn the space from samples whose first columns are bands. A constant counts for nothing."""
    positive = bands and (np.percentile(inputs[:, :bands], 5, axis=0) > 0).all()
    softening = _SOFTENING * np.median(inputs[:, :bands], axis=0) if positive else None
    inputs = _softened(inputs.T, softening).T
    spread = inputs.std(axis=0, ddof=1)
    varies = spread > 1e-9 * np.abs(inputs).max(axis=0)
    centre, scale = inputs.mean(axis=0), np.divide(1, spread, where=varies, out=0 * spread)
    some = np.random.default_rng(0).permutation(len(inputs))[:_MOST_ANCHORS]
    singular, components = np.linalg.svd((inputs[some] - centre) * scale, full_matrices=False)[1:]
    largest = np.sqrt(_LARGEST_VARIANCE_SHARE * (singular**2).sum())
    count = min(np.count_nonzero(singular > largest), _MOST_DAMPED)
    components, damping = components[:count], 1 - largest / singular[:count]
    points = Space(None, centre, scale, components, damping).transform(inputs[some])
    mean_distance = pairwise_distances(points, points).sum() / (len(some) * (len(some) - 1))
    return Space(softening, centre, scale / (mean_distance or 1), components, damping)


def fit_applicability(
    inputs: np.ndarray, folds: np.ndarray, bands: int = 0
) -> tuple[Applicability, np.ndarray]:
    """Set the threshold by how unlike its training rows each held-out row was; give that too.

    It is Q3 + 1.5 IQR of those indices, or their maximum if that is lower, as in CAST 1.1.
    """
    space = fit_space(inputs, bands)
    points = space.transform(inputs)
    anchors = spanning_rows(points, _MOST_ANCHORS)
    distances = pairwise_distances(points, points[anchors])
    distances[folds[:, None] == folds[anchors]] = np.inf
    held_out = distances.min(axis=1)
    lower, upper = np.percentile(held_out, [25, 75])
    threshold = min(upper + 1.5 * (upper - lower), held_out.max())
    fitted = Applicability(space, points[anchors], float(threshold))
    return fitted, fitted.unlikeness(held_out)


def _softened(
    inputs: np.ndarray, softening: np.ndarray | None, out: np.ndarray | None = None
) -> np.ndarray:
    """A row an input."""
    if softening is None:
        return inputs
    out = np.empty_like(inputs) if out is None else out
    count, floor = len(softening), softening.astype(out.dtype)[:, None]
    positive = np.maximum(inputs[:count], np.zeros_like(out[0]), out=out[:count])
    np.log(np.add(positive, floor, out=positive), out=positive)
    out[count:] = inputs[count:]
    return out
