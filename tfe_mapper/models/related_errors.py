"""How the errors of two targets go together, as those of iron and silica do."""

import math

import numpy as np

_FEWEST_PAIRS = 10
_STRONGEST = 0.999


def correlation_range(first: np.ndarray, second: np.ndarray) -> tuple[float, float]:
    """The correlation of paired errors, one standard error to each side; -1 to 1 if unknown."""
    known = np.isfinite(first + second)
    first, second = first[known], second[known]
    if len(first) < _FEWEST_PAIRS or not (np.ptp(first) and np.ptp(second)):
        return -1.0, 1.0
    fisher_z = math.atanh(np.clip(np.corrcoef(first, second)[0, 1], -_STRONGEST, _STRONGEST))
    error = 1 / math.sqrt(len(first) - 3)
    return round(math.tanh(fisher_z - error), 4), round(math.tanh(fisher_z + error), 4)
