"""A fitted ensemble of regression trees as plain data, and its evaluation."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..progress import checkpoint
from .leaf_masks import LeafMasks, Leaves, masks_pay_off
from .network import Kernel, row_batches
from .packed_walk import FEATURE_BITS, PackedWalk

MOST_TREES = 2000
MOST_NODES = 4_000_000  # a packed word has 22 bits for a node
MOST_LEVELS = 200
_USUAL_SHARE = 0.7  # of the leaves, which lie at or above the usual depth


@dataclass(frozen=True, eq=False)
class Trees:
    """Trees whose predictions are averaged.

    The nodes of all trees lie in one list, breadth first, so the roots come first and the
    children of the k-th split are nodes ``n_trees + 2 * k`` and the next. No links are stored,
    so none can form a loop.

    Attributes
    ----------
    features
        For each node, the feature that it tests; -1 for a leaf.
    values
        For a leaf, its prediction. For a split, the threshold: a feature that is at most this,
        as float32, goes to the first child.
    """

    n_features: int
    n_trees: int
    features: np.ndarray
    values: np.ndarray

    def __post_init__(self) -> None:
        features, values = self.features, self.values
        if (features.dtype, values.dtype, values.shape) != (np.int32, np.float64, (features.size,)):
            raise ValueError("the trees' arrays do not fit each other")
        if not 0 < self.n_trees <= MOST_TREES or not self.n_trees <= features.size <= MOST_NODES:
            raise ValueError(f"an ensemble has 1 to {MOST_TREES} trees and {MOST_NODES} nodes")
        if features.ndim != 1 or features.min() < -1 or max(features.max(), 0) >= self.n_features:
            raise ValueError("a tree tests a feature that does not exist")
        if not (np.abs(values) <= np.finfo(np.float32).max).all():
            raise ValueError("a tree holds a value that is not finite")
        if sum(level.stop - level.start for level in self._levels()) != features.size:
            raise ValueError("the nodes do not form trees")

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Predict rows of features, in float64."""
        return np.concatenate([self._walk(part.astype(np.float32)) for part in row_batches(X)])

    def kernel(self, width: int) -> Kernel:
        """Make the fast path, from float32 (features, width) to float32 (width,), for a thread."""
        if self.n_features > 2**FEATURE_BITS:
            return lambda bands: self.predict(bands.T).astype(np.float32)
        return self._compiled.kernel(width)

    def _levels(self) -> Iterator[slice]:
        """The nodes at each depth."""
        level = slice(0, self.n_trees)
        for _ in range(MOST_LEVELS + 1):
            yield level
            splits = int((self.features[level] >= 0).sum())
            if not splits:
                return
            level = slice(level.stop, level.stop + 2 * splits)
        raise ValueError(f"a tree is deeper than {MOST_LEVELS}")

    @cached_property
    def _links(self) -> tuple[np.ndarray, np.ndarray]:
        """Each node's first child and float32 threshold. A leaf leads to itself."""
        is_split = self.features >= 0
        children = self.n_trees + 2 * (is_split.cumsum() - 1)
        # Rounded down, a threshold parts all float32 values just as it did in float64.
        nearest = self.values.astype(np.float32)
        below = np.where(nearest > self.values, np.nextafter(nearest, -np.float32("inf")), nearest)
        return (
            np.where(is_split, children, np.arange(len(is_split))),
            np.where(is_split, below, np.float32("inf")),
        )

    def _walk(self, X: np.ndarray) -> np.ndarray:
        """Send every row down every tree, a level a step."""
        children, thresholds = self._links
        nodes = np.tile(np.arange(self.n_trees), len(X))
        going = np.arange(len(nodes))
        while len(going := going[self.features[nodes[going]] >= 0]):
            checkpoint()
            at = nodes[going]
            nodes[going] = children[at] + (
                X[going // self.n_trees, self.features[at]] > thresholds[at]
            )
        return self.values[nodes].reshape(-1, self.n_trees).mean(axis=1)

    @cached_property
    def _compiled(self) -> LeafMasks | PackedWalk:
        leaves = np.cumsum([(self.features[level] < 0).sum() for level in self._levels()])
        if masks_pay_off(self.n_trees, leaves[-1], self.n_features):
            return LeafMasks(self._leaves())
        usual_depth = int(leaves.searchsorted(_USUAL_SHARE * leaves[-1]))
        return PackedWalk(self.n_trees, self.features, *self._links, self.values, usual_depth)

    def _leaves(self) -> Leaves:
        """Narrow each root's box of feature values, split by split, down to the leaves."""
        thresholds = self._links[1]
        trees: np.ndarray = np.arange(self.n_trees)
        highs: np.ndarray = np.full((self.n_trees, self.n_features), np.inf, np.float32)
        lows, found = -highs, []
        for level in self._levels():
            is_leaf = self.features[level] < 0
            found.append([each[is_leaf] for each in (trees, lows, highs, self.values[level])])
            trees, lows, highs = (each[~is_leaf].repeat(2, axis=0) for each in (trees, lows, highs))
            tested, cuts = self.features[level][~is_leaf], thresholds[level][~is_leaf]
            firsts = np.arange(0, len(trees), 2)
            highs[firsts, tested] = np.minimum(highs[firsts, tested], cuts)
            lows[firsts + 1, tested] = np.maximum(lows[firsts + 1, tested], cuts)
        trees, lows, highs, values = map(np.concatenate, zip(*found, strict=True))
        order = np.argsort(trees, kind="stable")
        return Leaves(trees[order], lows[order], highs[order], values[order] / self.n_trees)
