"""What every learner shares: checked arrays in, a plain-data predictor out."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.utils.validation import check_array, check_is_fitted, check_X_y


class Learner(RegressorMixin, BaseEstimator):
    """A scikit-learn regressor whose whole fitted state is ``predictor_``."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> "Learner":
        """Learn ``y`` from the rows of ``X``."""
        rows, target = check_X_y(X, y, dtype=np.float64, order="C", y_numeric=True, estimator=self)
        self.predictor_ = self._fit(rows, target.astype(np.float64))
        self.n_features_in_ = rows.shape[1]
        return self

    def predict(self, X: ArrayLike) -> np.ndarray:
        """Predict the rows of ``X``."""
        check_is_fitted(self, "predictor_")
        rows = check_array(X, dtype=np.float64, estimator=self)
        if rows.shape[1] != self.n_features_in_:
            raise ValueError(
                f"X has {rows.shape[1]} features, but {type(self).__name__} is expecting "
                f"{self.n_features_in_} features as input."
            )
        return self.predictor_.predict(rows)

    def _fit(self, X: np.ndarray, y: np.ndarray) -> Any:
        """Return the predictor for finite float64 arrays."""
        raise NotImplementedError


def mean_and_spread(y: np.ndarray) -> tuple[float, float]:
    """What standardises a target, even a constant one."""
    return float(y.mean()), float(y.std()) or 1.0
