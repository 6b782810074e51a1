"""The pre-processing steps that learn from samples, and so belong inside each fold."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from sklearn.decomposition import PCA
from sklearn.utils.validation import check_X_y

from .correlation import pearson
from .transformer import Transformer

FALLBACK_SHARE = 0.25
_EXACT_UP_TO = 300  # rows or columns; past it, the leading components are found by sketching


@dataclass(eq=False, repr=False)
class CorrelatedBands(Transformer):
    """Keep the bands whose correlation with the target is at least ``threshold`` in size.

    Where none is, keep the best-correlated quarter, and set ``fell_back_``.
    """

    threshold: float = 0.8

    def _fit(self, X: np.ndarray, y: ArrayLike | None) -> np.ndarray:
        strength = np.abs(pearson(*check_X_y(X, y, y_numeric=True)))
        self.fell_back_ = bool(strength.max() < self.threshold)
        least = np.quantile(strength, 1 - FALLBACK_SHARE) if self.fell_back_ else self.threshold
        self.kept_ = np.flatnonzero(strength >= least)
        return self.input_nm_[self.kept_]

    def apply(self, X: np.ndarray) -> np.ndarray:
        return X[:, self.kept_]


@dataclass(eq=False, repr=False)
class PrincipalComponents(Transformer):
    """Scores on the fewest components, up to ``most``, that hold ``percent`` of the variance."""

    percent: float = 99.9
    most: int = 100

    def _fit(self, X: np.ndarray, y: ArrayLike | None) -> np.ndarray:
        self.mean_ = X.mean(axis=0)
        if np.ptp(X, axis=0).any():
            solver = "full" if min(X.shape) <= _EXACT_UP_TO else "randomized"
            pca = PCA(min(self.most, *X.shape), svd_solver=solver, iterated_power=2, random_state=0)
            shares = pca.fit(X).explained_variance_ratio_
            count = np.searchsorted(shares.cumsum(), self.percent / 100 - 1e-12) + 1
            self.components_, self.shares_ = pca.components_[:count], shares[:count]
        else:
            self.components_, self.shares_ = np.eye(1, X.shape[1]), np.zeros(1)
        return np.full(len(self.shares_), np.nan)  # a score has no wavelength

    def apply(self, X: np.ndarray) -> np.ndarray:
        return (X - self.mean_) @ self.components_.T
