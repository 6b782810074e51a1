"""Tree ensembles: scikit-learn grows each tree, and the result is kept as plain ``Trees``."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.tree import DecisionTreeRegressor, ExtraTreeRegressor
from sklearn.utils import check_random_state

from ..progress import checkpoint
from .estimator import Learner
from .trees import MOST_LEVELS, Trees

MOST_LEAVES = 1_000_000  # in the whole ensemble: 24 MB of model
MOST_FEATURES_TRIED = 150
# Rows times features tried at a split. It holds a tree under a second, so that cancel answers.
MOST_VALUES_TRIED = 400_000


@dataclass(eq=False, repr=False)
class RandomForest(Learner):
    """Breiman's random forest, with the 500 trees of Bao et al. (2022).

    Each tree is grown in full on a bootstrap sample. Each split tries a third of the features,
    as in MATLAB's TreeBagger, which the paper used, but at most 150, and fewer on thousands of
    rows. Past 2,000 rows the leaves grow, so that the forest keeps under a million of them.
    """

    n_estimators: int = 500
    random_state: int | None = None

    def _fit(self, X: np.ndarray, y: np.ndarray) -> Trees:
        tree = DecisionTreeRegressor(max_features=math.ceil(X.shape[1] / 3))
        return _grow(tree, X, y, self.n_estimators, self.random_state, bootstrap=True)


@dataclass(eq=False, repr=False)
class ExtraTrees(Learner):
    """Extremely randomised trees: each sees every row, and its thresholds are drawn at random.

    ``max_features`` is the share of the features that a split tries. The limits on wide and on
    long tables are those of :class:`RandomForest`.
    """

    n_estimators: int = 100
    max_features: float = 1.0
    min_samples_leaf: int = 1
    random_state: int | None = None

    def _fit(self, X: np.ndarray, y: np.ndarray) -> Trees:
        tried = max(int(self.max_features * X.shape[1]), 1)
        tree = ExtraTreeRegressor(max_features=tried, min_samples_leaf=self.min_samples_leaf)
        return _grow(tree, X, y, self.n_estimators, self.random_state, bootstrap=False)


def as_trees(grown: list[Any], n_features: int) -> Trees:
    """Lay out the ``tree_`` of each fitted scikit-learn regressor, breadth first."""
    sizes = np.array([tree.node_count for tree in grown])
    roots = sizes.cumsum() - sizes
    features = np.concatenate([np.maximum(tree.feature, -1) for tree in grown])
    predictions = np.concatenate([tree.value.ravel() for tree in grown])
    values = np.where(features < 0, predictions, np.concatenate([tree.threshold for tree in grown]))
    pairs = [np.column_stack([tree.children_left, tree.children_right]) for tree in grown]
    children = np.concatenate(pairs) + roots.repeat(sizes)[:, None]
    levels = [roots]
    while len(levels[-1]):
        levels.append(children[levels[-1][features[levels[-1]] >= 0]].ravel())
    order = np.concatenate(levels)
    return Trees(n_features, len(grown), features[order].astype(np.int32), values[order])


def _grow(
    tree: Any, X: np.ndarray, y: np.ndarray, count: int, seed: int | None, *, bootstrap: bool
) -> Trees:
    """Grow trees one by one: scikit-learn's forests cannot be cancelled, and are slow to start."""
    rows = len(X)
    tree.max_depth = MOST_LEVELS
    tree.max_features = min(tree.max_features, MOST_FEATURES_TRIED, MOST_VALUES_TRIED // rows or 1)
    tree.min_samples_leaf = max(tree.min_samples_leaf, math.ceil(count * rows / MOST_LEAVES))
    tree.random_state = rng = check_random_state(seed)
    bands, grown = np.asfortranarray(X, dtype=np.float32), []
    for _ in range(count):
        checkpoint()
        draws = np.bincount(rng.randint(rows, size=rows), minlength=rows) if bootstrap else None
        grown.append(tree.fit(bands, y, sample_weight=draws, check_input=False).tree_)
    return as_trees(grown, X.shape[1])
