"""Assays and positions that deserve a second look."""

import numpy as np

from ..computing.averages import rms
from .smoothing import Ridge, smooth_terms

_GAP = 8
_FROM_MEDIAN = 30
_LARGEST_SHARE = 0.05
_STRAY_RADII = 50
_FEWEST_TO_JUDGE = 10
_SURELY_RICH, _LIKELY_RICH = 3, 1.5  # errors of prediction above the poorest assay
_ROBUST_DEVIATIONS = 4.5
_MAD_TO_DEVIATION = 1.4826


def far_from_the_rest(grades: np.ndarray) -> np.ndarray:
    """Which grades look like a slipped decimal mark or unit.

    They are at most one in twenty, lie 30 times or more from the median, and are parted from all
    others by a gap of a factor of 8. Zeros and negative values are never among them.
    """
    far = np.zeros(len(grades), dtype=bool)
    rows = np.flatnonzero(grades > 0)
    if len(rows) < 5:
        return far
    most = max(int(_LARGEST_SHARE * len(rows)), 1)
    for sign in (1, -1):
        logs = sign * np.log(grades[rows] / np.median(grades[rows]))
        order = np.argsort(-logs)[: most + 1]
        extreme = logs[order]
        parted = (-np.diff(extreme) >= np.log(_GAP)) & (extreme[:-1] >= np.log(_FROM_MEDIAN))
        if parted.any():
            far[rows[order[: np.flatnonzero(parted)[-1] + 1]]] = True
    return far


def false_zeros(grades: np.ndarray, inputs: np.ndarray) -> np.ndarray:
    """Which zeros seem to stand for "missing". NaN is no grade, or no spectrum.

    Where the other grades stop well short of zero, all do, but for those whose spectra point far
    below the poorest assay. Where they run down to zero, those on ground that looks rich do.
    """
    zeros, others, seen = grades == 0, grades > 0, np.isfinite(inputs).all(axis=1)
    if not zeros.any() or np.any(grades < 0) or np.sum(others & seen) < _FEWEST_TO_JUDGE:
        return np.zeros(len(grades), dtype=bool)
    terms, known = smooth_terms(inputs[seen]), grades[others & seen]
    ridge, expected = Ridge(terms[others[seen]]), np.full(len(grades), np.nan)
    expected[seen] = ridge.predict(known, terms)
    poorest = np.quantile(grades[others], 0.02)
    if poorest > grades[others].std():
        return zeros & ~(expected < poorest / 2)
    error = rms(known - ridge.held_out(known))
    sure = zeros & (expected > poorest + _SURELY_RICH * error)
    if 4 * sure.sum() <= np.sum(zeros & seen):
        return sure
    # This table does write zero for "missing", so less evidence will do.
    return zeros & ~(expected < poorest + _LIKELY_RICH * error)


def stray_positions(xy: np.ndarray, among: np.ndarray) -> np.ndarray:
    """Which lie 50 times farther from the middle of some places than nine in ten of those do."""
    places = np.unique(among[np.isfinite(among).all(axis=1)], axis=0)
    middle = np.median(places, axis=0)
    radius = np.sort(np.hypot(*(places - middle).T))[int(0.9 * len(places)) - 1]
    return np.hypot(*(xy - middle).T) > _STRAY_RADII * radius


def badly_predicted(residuals: np.ndarray) -> np.ndarray:
    """Which held-out residuals lie far outside the others. NaN is never one."""
    deviations = np.abs(residuals - np.nanmedian(residuals))
    return deviations > _ROBUST_DEVIATIONS * _MAD_TO_DEVIATION * np.nanmedian(deviations)
