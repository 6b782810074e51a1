"""Grades for assays that are only limits, such as ``<20``: to learn from, and to score against.

``limits`` is -1 where the grade lies below its number in ``grades``, +1 above, and 0 where it is
exact. No grade passes ``floor`` or ``ceiling``, which may be infinite.
"""

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_ndtr
from scipy.stats import truncnorm

from ..validation.smoothing import Ridge, smooth_terms

_MOST_ROUNDS = 100
_SETTLED = 1e-3  # of the grades' standard deviation


def filled(
    inputs: np.ndarray, grades: np.ndarray, limits: np.ndarray, floor: float, ceiling: float
) -> np.ndarray:
    """The grades, with each limit replaced by what it and the other rows lead one to expect.

    This is Tobit regression by expectation and maximisation. A row is predicted without itself,
    so that a guess does not confirm itself.
    """
    censored = limits != 0
    if not censored.any() or not np.ptp(grades):
        return grades
    ridge, values, unknown = Ridge(smooth_terms(inputs)), grades.astype(float), 0.0
    sides, stated, least = limits[censored], grades[censored], _SETTLED * grades.std()
    for _ in range(_MOST_ROUNDS):
        expected = ridge.held_out(values, unknown)
        error = max(np.sqrt((np.sum((values - expected) ** 2) + unknown) / len(values)), least)
        beyond, variances = _moments_beyond(sides * (expected[censored] - stated) / error)
        before, unknown = values[censored], error**2 * variances.sum()
        values[censored] = (stated + sides * error * beyond).clip(
            np.minimum(floor, stated), np.maximum(ceiling, stated)
        )
        if np.abs(values[censored] - before).max() < least:
            break
    return values


def plausible(
    predicted: np.ndarray,
    grades: np.ndarray,
    limits: np.ndarray,
    floor: float,
    ceiling: float,
    seed: int,
) -> np.ndarray:
    """The grades, with each limit replaced by a draw of what a held-out prediction leaves open.

    The expected grade would flatter the prediction, and the limit itself would wrong it. A row
    whose prediction is NaN keeps its number.
    """
    known = np.isfinite(predicted)
    low, high = np.where(limits < 0, floor, grades), np.where(limits > 0, ceiling, grades)
    rows = known & (low < high)
    if not rows.any() or not np.ptp((grades - predicted)[known]):
        return grades
    bias, error = _censored_normal((grades - predicted)[known], limits[known])
    centres, values = predicted[rows] + bias, grades.astype(float)
    ends = ((end[rows] - centres) / error for end in (low, high))
    draws = truncnorm.ppf(np.random.default_rng(seed).random(rows.sum()), *ends)
    values[rows] = (centres + error * draws).clip(low[rows], high[rows])
    return values


def _moments_beyond(centres: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mean and variance of the positive part of normal distributions of variance 1."""
    hazard = np.exp(-(centres**2) / 2 - log_ndtr(centres)) / np.sqrt(2 * np.pi)
    return centres + hazard, (1 - hazard * (centres + hazard)).clip(0, 1)


def _censored_normal(errors: np.ndarray, limits: np.ndarray) -> tuple[float, float]:
    """The likeliest mean and standard deviation of errors, of which some are only limits."""
    centre, scale = errors.mean(), errors.std()

    def cost(guess: np.ndarray) -> float:
        z = ((errors - centre) / scale - guess[0]) / np.exp(guess[1])
        return np.where(limits == 0, z**2 / 2 + guess[1], -log_ndtr(-limits * z)).mean()

    shift, stretch = minimize(cost, [0, 0], bounds=[(-10, 10), (-7, 3)]).x
    return centre + scale * shift, scale * np.exp(stretch)
