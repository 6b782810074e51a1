"""What the pre-processing steps share as scikit-learn transformers."""

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_array, check_is_fitted

from .operations import Operation


class Transformer(Operation, TransformerMixin, BaseEstimator):
    """An operation that checks its input, and fits in a pipeline."""

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> "Transformer":
        """Settle the wavelengths, and whatever the step learns."""
        rows = check_array(X, dtype=np.float64, estimator=self)
        self.bind(rows, y)
        self.n_features_in_ = rows.shape[1]
        return self

    def transform(self, X: ArrayLike) -> np.ndarray:
        """Apply the step to each row."""
        check_is_fitted(self, "output_nm_")
        rows = check_array(X, dtype=np.float64, estimator=self)
        if rows.shape[1] != self.n_features_in_:
            raise ValueError(
                f"X has {rows.shape[1]} features, but {type(self).__name__} is expecting "
                f"{self.n_features_in_} features as input."
            )
        return self.apply(rows)
