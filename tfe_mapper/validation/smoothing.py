"""A cheap, smooth regression, for judging assays before any learner has seen them."""

import numpy as np
from scipy.spatial.distance import cdist

_MOST_ROWS = 400  # that axes and centres are taken from, so that time is linear in rows
_MOST_AXES = 40
_MOST_CENTRES = 100
_PENALTIES = np.logspace(-6, 1, 15)


def principal_scores(inputs: np.ndarray, most: int) -> np.ndarray:
    """The rows on the main axes of the standardised columns, with a total variance near 1."""
    spread = np.where(np.ptp(inputs, axis=0) > 0, inputs.std(axis=0), np.inf)
    scaled = (inputs - inputs.mean(axis=0)) / (spread * np.sqrt(inputs.shape[1]))
    if inputs.shape[1] <= most:
        return scaled
    return scaled @ np.linalg.svd(_some(scaled, _MOST_ROWS), full_matrices=False)[2][:most].T


def smooth_terms(inputs: np.ndarray) -> np.ndarray:
    """Terms that give a ridge regression a plane and broad bumps (Nystrom's approximation)."""
    scores = principal_scores(inputs, _MOST_AXES)
    centres = _some(scores, _MOST_CENTRES)
    sizes, axes = np.linalg.eigh(_bumps(centres, centres))
    kept = sizes > 1e-8 * sizes[-1]
    return np.hstack([scores, _bumps(scores, centres) @ (axes[:, kept] / np.sqrt(sizes[kept]))])


class Ridge:
    """Ridge regressions of any values on the same terms, each with its likeliest penalty."""

    def __init__(self, terms: np.ndarray) -> None:
        self._centre = terms.mean(axis=0)
        self._left, self._sizes, self._right = np.linalg.svd(
            terms - self._centre, full_matrices=False
        )
        self._shares = self._sizes**2 / (self._sizes**2 + _PENALTIES[:, None])
        self._leverages = self._shares @ self._left.T**2 + 1 / len(terms)

    def held_out(self, values: np.ndarray, unknown: float = 0) -> np.ndarray:
        """Each row as the others predict it. ``unknown`` sums the variances of guessed values."""
        loads, best = self._fit(values, unknown)
        errors = values - values.mean() - self._left @ (self._shares[best] * loads)
        return values - errors / (1 - self._leverages[best])

    def predict(self, values: np.ndarray, terms: np.ndarray) -> np.ndarray:
        """What ``values`` imply for other rows."""
        loads, best = self._fit(values, 0)
        weights = self._right.T @ (loads * self._sizes / (self._sizes**2 + _PENALTIES[best]))
        return values.mean() + (terms - self._centre) @ weights

    def _fit(self, values: np.ndarray, unknown: float) -> tuple[np.ndarray, int]:
        centred = values - values.mean()
        loads = self._left.T @ centred
        misfit = np.maximum(centred @ centred - self._shares @ loads**2 + unknown, 1e-300)
        cost = (len(values) - 1) * np.log(misfit) - np.log1p(-self._shares).sum(axis=1)
        return loads, int(cost.argmin())


def _bumps(scores: np.ndarray, centres: np.ndarray) -> np.ndarray:
    return np.exp(-cdist(scores, centres, "sqeuclidean") / 4)


def _some(rows: np.ndarray, most: int) -> np.ndarray:
    return rows[np.linspace(0, len(rows) - 1, min(most, len(rows))).astype(int)]
