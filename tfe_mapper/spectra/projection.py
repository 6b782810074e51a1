"""What a recipe learns from training rows, as plain data: which columns, and their components."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..computing.matrix_products import product
from ..progress import checkpoint
from ..translation import tr
from .recipe_text import MOST_COMPONENTS


@dataclass(frozen=True, eq=False)
class Components:
    """Scores are ``(x - mean) @ weights.T``; each holds one of the ``shares`` of the variance."""

    mean: np.ndarray
    weights: np.ndarray
    shares: np.ndarray

    def __post_init__(self) -> None:
        shapes = (self.shares.shape + self.mean.shape, self.weights.ndim, self.mean.ndim)
        if shapes != (self.weights.shape, 2, 1) or not 0 < len(self.shares) <= MOST_COMPONENTS:
            raise ValueError("the components do not fit their mean and shares")
        arrays = (self.mean, self.weights, self.shares)
        if not all(array.dtype == np.float64 and np.isfinite(array).all() for array in arrays):
            raise ValueError("the components are not finite float64 values")


@dataclass(frozen=True, eq=False)
class Projection:
    """From the columns of ``Recipe.matrix`` to a learner's features.

    Attributes
    ----------
    kept
        Which columns are used.
    components
        Their principal components; None where the columns themselves are the features.
    missed_threshold
        The correlation threshold, if no column reached it.
    """

    kept: np.ndarray
    components: Components | None = None
    missed_threshold: float | None = None

    def __post_init__(self) -> None:
        if self.kept.dtype != bool or self.kept.ndim != 1 or not self.kept.any():
            raise ValueError("a projection keeps no column")
        if self.components and len(self.components.mean) != self.kept.sum():
            raise ValueError("the components do not fit the kept columns")

    @property
    def n_columns(self) -> int:
        """The number of columns that it takes."""
        return len(self.kept)

    @property
    def n_features(self) -> int:
        """The number of features that it gives."""
        return len(self.components.shares) if self.components else int(self.kept.sum())

    @property
    def note(self) -> str:
        """What the user should be told of the band choice; empty if it went as asked."""
        if self.missed_threshold is None:
            return ""
        return tr(
            "No band's correlation with the target reaches {threshold:g}, so the best-correlated "
            "quarter of the bands was kept.",
            threshold=self.missed_threshold,
        )

    def transform(self, matrix: np.ndarray) -> np.ndarray:
        """The features of each row; a row of NaN stays NaN."""
        columns = matrix if self.kept.all() else matrix[:, self.kept]
        if self.components is None:
            return columns
        return product(self.components.weights, (columns - self.components.mean).T).T

    def column_importances(self, importances: np.ndarray) -> np.ndarray:
        """Share each feature's importance among the columns, by its squared weights."""
        shared = np.zeros(self.n_columns)
        if self.components:
            squares = self.components.weights**2
            importances = importances @ (squares / squares.sum(axis=1, keepdims=True))
        shared[self.kept] = importances
        return shared


def learn_projection(
    learned: dict[str, tuple[Any, ...]],
    matrix: np.ndarray,
    target: np.ndarray,
    blocks: np.ndarray,
) -> Projection:
    """Fit a recipe's last steps.

    Before PCA, each block of columns (a view or a domain) is scaled to the same total variance,
    or derivatives would vanish beside absorbances.
    """
    from .learned_steps import CorrelatedBands, PrincipalComponents

    kept, missed = np.ones(matrix.shape[1], dtype=bool), None
    if "correlation" in learned:
        choice = CorrelatedBands(*learned["correlation"])
        kept = np.isin(np.arange(len(kept)), choice.fit(matrix, target).kept_)
        missed = choice.threshold if choice.fell_back_ else None
    if "pca" not in learned:
        return Projection(kept, None, missed)
    checkpoint()
    columns, blocks = matrix[:, kept], blocks[kept]
    mean, scales = columns.mean(axis=0), np.ones(len(blocks))
    if np.ptp(blocks):
        spreads = np.sqrt(np.bincount(blocks, columns.var(axis=0)))[blocks]
        np.divide(1, spreads, out=scales, where=spreads > 1e-12)
        columns *= scales
    pca = PrincipalComponents(*learned["pca"])
    pca.fit(columns)
    return Projection(kept, Components(mean, pca.components_ * scales, pca.shares_), missed)
