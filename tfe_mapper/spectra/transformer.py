"""What the pre-processing steps share as scikit-learn transformers."""

from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_array, check_is_fitted


@dataclass(eq=False, repr=False)
class Transformer(TransformerMixin, BaseEstimator):
    """A step on rows of spectra without gaps.

    Parameters
    ----------
    wavelengths_nm
        The ascending wavelengths of the columns; None counts them 0, 1, 2 and so on.

    Attributes
    ----------
    input_nm_, output_nm_
        The wavelengths before and after the step.
    """

    wavelengths_nm: ArrayLike | None = field(default=None, kw_only=True)
    is_linear: ClassVar[bool] = False

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> "Transformer":
        """Settle the wavelengths, and whatever the step learns."""
        rows = check_array(X, dtype=np.float64, estimator=self)
        given = range(rows.shape[1]) if self.wavelengths_nm is None else self.wavelengths_nm
        self.input_nm_ = np.array(given, dtype=float)
        if self.input_nm_.shape != rows.shape[1:] or (np.diff(self.input_nm_) <= 0).any():
            raise ValueError(f"wavelengths_nm must be {rows.shape[1]} ascending numbers.")
        self.output_nm_ = self._fit(rows, y)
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
        return self._transform(rows)

    def transform_columns(self, spectra: np.ndarray) -> np.ndarray:
        """Apply the step to each column, unchecked and in the columns' own precision."""
        return self._transform(spectra.T).T.astype(spectra.dtype, copy=False)

    def _fit(self, X: np.ndarray, y: ArrayLike | None) -> np.ndarray:
        """Prepare the step, and return the wavelengths that it puts out."""
        return self.input_nm_

    def _transform(self, X: np.ndarray) -> np.ndarray:
        raise NotImplementedError
