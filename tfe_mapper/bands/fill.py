"""Numbers that stand for no measurement, where no tag says so."""

import numpy as np

# No atmospheric correction gives a reflectance beyond these.
POSSIBLE_REFLECTANCE = (-0.5, 7.0)
FILL_CODES = (-99, -999, 32767, 65535)
_COVARIATE_CODES = (-9999, -99999, -999999, -32768)
_LOWEST, _HIGHEST = -9000, 1e9  # -9999, -32768, and the ends of float32


def without_fill(stored: np.ndarray) -> np.ndarray:
    """Rows of bands on any scale, with NaN for a code and for a row that is flat and dark."""
    measured = (stored > _LOWEST) & (stored < _HIGHEST) & ~np.isin(stored, FILL_CODES)
    if stored.shape[1] > 1:
        measured &= ((stored > 0) | (stored != stored[:, :1])).any(axis=1, keepdims=True)
    return np.where(measured, stored, np.nan)


def is_covariate_fill(stored: np.ndarray) -> np.ndarray:
    """A covariate may have any size and sign, so only the usual codes count as fill."""
    return ~(np.abs(stored) < 1e30) | np.isin(stored, _COVARIATE_CODES)


def without_covariate_fill(stored: np.ndarray) -> np.ndarray:
    """Rows of covariates, with NaN for fill, and for a short code that lies far below the rest."""
    values = np.where(is_covariate_fill(stored), np.nan, stored)
    is_short = np.isin(values, (-99, -999))
    rest = np.fmin.reduce(np.where(is_short, np.nan, values), initial=np.inf)
    return np.where(is_short & (values < 2 * rest), np.nan, values)


def could_be_reflectance(values: np.ndarray, share: float = 0.5) -> bool:
    """Whether values could be reflectance, judged on the middle and on ``share`` of them.

    Snow and cloud pass 1, and the correction takes dark ground below 0.
    """
    lower, middle, upper, top = np.nanquantile(values, [1 - share, 0.5, share, 0.99])
    return lower >= -0.25 and middle > -0.04 and upper <= 1.6 and top > 0.002
