"""Predictors that know where a row lies, as plain data.

Each takes the model's predictor of spectra alone, and gives ``predict(spectral, X, xy_m)`` and
``kernel(spectral, width)``, whose function takes float32 (features, width) and what its
``kriging`` gives at their places.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .kriging import Kriging
from .network import Kernel, Network
from .predictors import Predictor

# 1 would take a learner and kriging for independent witnesses, and 0 would average them.
_INDEPENDENCE = 0.5
_PRIOR_ROWS = 100


class PlacedGrades(NamedTuple):
    """Assays and their positions."""

    xy_m: np.ndarray
    grades: np.ndarray


@dataclass(frozen=True, eq=False)
class Joint:
    """The default network with its nodes on places, whose weights it solved with the others."""

    network: Network
    kriging: Kriging

    def predict(self, _: Predictor, X: np.ndarray, xy_m: np.ndarray) -> np.ndarray:
        """Predict rows, in float64."""
        return self.network.predict(X, self.kriging.predict(xy_m))

    def kernel(self, _: Predictor, width: int) -> Kernel:
        """Make one thread's fast path."""
        return self.network.kernel(width)


@dataclass(frozen=True, eq=False)
class Weighed:
    """Kriging, and how its grade is weighed with that of any other learner."""

    kriging: Kriging
    mean: float
    spectral_weight: float
    kriging_weight: float

    def predict(self, spectral: Predictor, X: np.ndarray, xy_m: np.ndarray) -> np.ndarray:
        """Predict rows, in float64."""
        return self._combined(spectral.predict(X), self.kriging.predict(xy_m))

    def kernel(self, spectral: Predictor, width: int) -> Kernel:
        """Make one thread's fast path."""
        learner = spectral.kernel(width)
        return lambda bands, kriged: self._combined(learner(bands), kriged)

    def _combined(self, spectral: np.ndarray, kriged: np.ndarray) -> np.ndarray:
        by_spectra, by_place = spectral - self.mean, kriged - self.mean
        return self.mean + self.spectral_weight * by_spectra + self.kriging_weight * by_place


Location = Joint | Weighed


def stacking_weights(departures: np.ndarray, measured: np.ndarray) -> np.ndarray:
    """Weigh a learner's and kriging's out-of-fold departures from the mean grade.

    Inverse squared errors give a steady first guess, which least squares adjusts as far as the
    rows support. Both predictors shrink towards the mean, so where they agree the weights may
    add up to a little more than 1.
    """
    variance = np.mean(measured**2)
    if not variance:
        return np.full(2, 0.5)
    errors = np.mean((departures - measured[:, None]) ** 2, axis=0) / variance
    precisions = 1 / np.clip(errors, 1e-12, 1)
    prior = precisions / (precisions.sum() - _INDEPENDENCE)
    pull = _PRIOR_ROWS * variance / precisions.max()
    system = departures.T @ departures + pull * np.eye(2)
    return np.maximum(np.linalg.solve(system, departures.T @ measured + pull * prior), 0)
