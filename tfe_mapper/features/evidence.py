"""How well spectra explain grades, by a ridge regression that is cheap enough to try by thousands.

Spectra are points by bands, of the order of 1, with NaN at a point that shows no clear ground.
Evidence is the log of a Bayes factor, so it has already paid for few points and many bands.
"""

import numpy as np

FEWEST_POINTS = 10
_RIDGES = np.array([0.01, 0.1, 1, 10, 100])
_QUICK_RIDGE = 0.3
_RANGES = (0.03, 0.1, 0.3, 1, 3)  # of the median distance between points
_NUGGETS = (0.003, 0.05, 0.3)


def is_clear(spectra: np.ndarray) -> np.ndarray:
    """Which points have a spectrum."""
    return ~np.isnan(spectra[..., 0])


def quick_evidence(spectra: np.ndarray, grades: np.ndarray) -> np.ndarray:
    """For each of many sets of spectra, the evidence if grades were independent of each other."""
    clear = is_clear(spectra)
    counts = clear.sum(axis=1)
    rows = np.empty((*clear.shape, spectra.shape[2] + 1))
    rows[..., :-1], rows[..., -1] = spectra, grades
    rows[~clear] = 0
    sums = np.ones((1, len(grades))) @ rows
    products = rows.swapaxes(1, 2) @ rows
    products -= sums.swapaxes(1, 2) * sums / np.maximum(counts, 1)[:, None, None]
    gain = _likelihood(products, _QUICK_RIDGE, counts) - _likelihood(
        products[:, -1:, -1:], 1, counts
    )
    return np.where(counts >= FEWEST_POINTS, gain, -np.inf)


def evidence(spectra: np.ndarray, grades: np.ndarray, xy_m: np.ndarray) -> float:
    """The evidence that spectra tell more of the grades than the neighbouring grades do.

    Any two smooth fields correlate somewhere, so both models have a smooth field of their own.
    """
    clear = is_clear(spectra)
    count = clear.sum()
    if count < FEWEST_POINTS:
        return 0.0
    distances = np.linalg.norm(xy_m[clear, None] - xy_m[clear], axis=2)
    distances /= np.median(distances)
    fields = [(1 + distances / each) * np.exp(-distances / each) for each in _RANGES]
    noise = np.eye(count)
    roots = np.linalg.cholesky([noise, *(each + n * noise for each in fields for n in _NUGGETS)])
    rows = np.column_stack([np.ones(count), spectra[clear], grades[clear]])
    white = np.linalg.solve(roots, rows[None])
    whole = white.swapaxes(1, 2) @ white
    products = whole[:, 1:, 1:] - whole[:, 1:, :1] * whole[:, :1, 1:] / whole[:, :1, :1]  # no mean
    volume = np.log(roots.diagonal(0, 1, 2)).sum(axis=1) + np.log(whole[:, 0, 0]) / 2
    with_spectra = [_likelihood(products, ridge, count) - volume for ridge in _RIDGES]
    without = _likelihood(products[:, -1:, -1:], 1, count) - volume
    return _log_mean(np.ravel(with_spectra)) - _log_mean(without)


def held_out_r2(spectra: np.ndarray, grades: np.ndarray) -> float:
    """The leave-one-out R2 over the points that have a spectrum; 0 where they are too few."""
    clear = is_clear(spectra)
    if clear.sum() < FEWEST_POINTS or not np.ptp(grades[clear]):
        return 0.0
    grades = grades[clear] - grades[clear].mean()
    axes, spreads, _ = np.linalg.svd(spectra[clear] - spectra[clear].mean(axis=0), False)
    kept = spreads**2 / (spreads**2 + _RIDGES[:, None])
    leverages = kept @ axes.T**2 + 1 / len(grades)
    errors = (grades - (kept * (grades @ axes)) @ axes.T) / (1 - leverages)
    return float(1 - np.mean(errors**2, axis=1).min() / grades.var())


def _likelihood(products: np.ndarray, ridge: float, count: np.ndarray) -> np.ndarray:
    """The log marginal likelihood, from centred cross-products with the grades' coming last."""
    bands = products.shape[-1] - 1
    penalty = np.diag([*[ridge] * bands, 1e-6])  # the last, lest equal grades fit perfectly
    logs = np.log(np.linalg.cholesky(products + penalty).diagonal(0, 1, 2))
    return bands / 2 * np.log(ridge) - logs[:, :-1].sum(axis=1) - (count - 1) * logs[:, -1]


def _log_mean(logs: np.ndarray) -> float:
    return float(np.logaddexp.reduce(logs) - np.log(len(logs)))
