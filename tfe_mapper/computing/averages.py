"""Averages that NumPy lacks."""

import numpy as np


def rms(values: np.ndarray) -> float:
    """The root of the mean square."""
    return float(np.sqrt(np.mean(values**2)))
