"""The chance of meeting several limits at once, where the grades' errors are related."""

import math
from collections.abc import Callable, Sequence
from statistics import NormalDist

import numpy as np

_NEARLY_CERTAIN = 1e-9
_normal_score = np.vectorize(NormalDist().inv_cdf, otypes=[float])


def chance_of_all(
    chances: Sequence[np.ndarray], correlation: Callable[[int, int], float]
) -> np.ndarray:
    """The chance of meeting all limits: exact for two, and never too high for more.

    ``correlation(i, j)`` is that of the errors in two limits' margins; -1 is the cautious end. It
    is Hunter's bound: the chances of a miss add up, less those of missing two limits together.
    """
    misses = [1 - each for each in chances]
    total = np.sum(misses, axis=0)
    for later in range(1, len(misses)):
        pairs = (both(misses[i], misses[later], correlation(i, later)) for i in range(later))
        total -= np.max(list(pairs), axis=0)
    return np.clip(1 - total, 0, np.min(chances, axis=0))


def both(first: np.ndarray, second: np.ndarray, correlation: float) -> np.ndarray:
    """The chance of two events, each of which is a normal error below some value."""
    least, most = np.maximum(first + second - 1, 0), np.minimum(first, second)
    if abs(correlation) == 1:
        return most if correlation > 0 else least
    a, b = (
        _normal_score(np.nan_to_num(each).clip(_NEARLY_CERTAIN, 1 - _NEARLY_CERTAIN))[:, None]
        for each in (first, second)
    )
    # Sheppard's integral over the angle whose sine is the correlation.
    nodes, weights = np.polynomial.legendre.leggauss(24)
    half = math.asin(correlation) / 2
    angle = half * (nodes + 1)
    density = np.exp((2 * a * b * np.sin(angle) - a * a - b * b) / (2 * np.cos(angle) ** 2))
    return np.clip(first * second + half * (density @ weights) / (2 * math.pi), least, most)
