"""Round numbers for axes, scale bars and tables of cut-offs."""

import math

import numpy as np


def round_step(most: float) -> float:
    """The largest of 1, 2 or 5 times a power of ten that does not exceed a number."""
    power = 10.0 ** math.floor(math.log10(most))
    return max(each * power for each in (1, 2, 5) if each * power <= most * (1 + 1e-9))


def round_steps(low: float, high: float, fewest: int) -> np.ndarray:
    """Round numbers that span a range, in ``fewest`` to some three times as many steps."""
    step = round_step((high - low or abs(high) or 1) / fewest)
    return (np.arange(np.floor(low / step), np.ceil(high / step) + 1) * step).round(12)
