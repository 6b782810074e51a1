"""Whether a sample of a scene or a table, once scaled, could be the reflectance of ground."""

from collections.abc import Sequence

import numpy as np

from ..errors import InputError
from ..translation import tr
from .band import Band, is_spectrum
from .fill import POSSIBLE_REFLECTANCE, could_be_reflectance

_VISIBLE_NM, _BLUE_UP_TO_NM, _BRIGHT_LEAVES_NM = (450, 700), 520, (700, 2000)
_BELOW_ZERO, _FAR_BELOW_ZERO, _BARE = -0.01, -0.03, 0.05
_MOST_TOO_LOW, _FEWEST_TOO_LOW = 0.1, 5
# From a wavelength in nm on, a reflectance and the share of pixels that may pass it. Cloud and
# sunlit snow pass 1, but not in the short-wave infrared.
_CEILINGS = ((0, 2.0, 0.02), (1500, 1.1, 0.1))


def objection(bands: Sequence[Band], values: np.ndarray) -> str | None:
    """Why some pixels by bands, with NaN for fill, are no reflectance; None if they could be."""
    values = values[np.isfinite(values).any(axis=1)]
    if not len(values):
        return None
    if cause := too_low(bands, values):
        return cause
    if not could_be_reflectance(values):
        return tr("a typical pixel has {value:.3g}", value=np.nanmedian(values))
    return _too_high(bands, values)


def too_low(bands: Sequence[Band], values: np.ndarray) -> str | None:
    """The signs of an offset that was taken off twice, which lowers every band alike.

    A correction for haze overshoots too, but mostly in the blue, and it takes only water, shade
    and leaves below 0.
    """
    nm, is_judged = _light(bands)
    is_dark_in_leaves = is_judged & ~_within(nm, _BRIGHT_LEAVES_NM)
    is_bare = (values[:, is_dark_in_leaves] > _BARE).any(axis=1, keepdims=True)
    low = (values < _BELOW_ZERO) & is_bare & _within(nm, _VISIBLE_NM)
    low |= (values < _FAR_BELOW_ZERO) & is_judged & (nm > _BLUE_UP_TO_NM)
    count = np.count_nonzero(low.any(axis=1))
    if count < _FEWEST_TOO_LOW or count <= _MOST_TOO_LOW * len(values):
        return None
    shares = np.mean(values < 0, axis=0) * low.any(axis=0)
    return tr(
        "{percent:.0f} % of {band} is negative, as if an offset had been taken off twice",
        percent=100 * shares.max(),
        band=bands[shares.argmax()].name,
    )


def impossible_reflectance(name: str, scaling: str, cause: str) -> InputError:
    """The refusal that follows an objection."""
    return InputError(
        "With the scaling {scaling}, {name} has a reflectance that no ground has: {cause}. "
        "Set the right scaling (--scaling), or export it again.",
        scaling=scaling,
        name=name,
        cause=cause,
    )


def _too_high(bands: Sequence[Band], values: np.ndarray) -> str | None:
    nm, is_judged = _light(bands)
    for from_nm, ceiling, most in _CEILINGS:
        shares = np.mean((values > ceiling) & (values < POSSIBLE_REFLECTANCE[1]), axis=0)
        shares *= is_judged & (nm >= from_nm)
        if shares.max() > most:
            return tr(
                "{percent:.0f} % of {band} is above {ceiling:g}",
                percent=100 * shares.max(),
                band=bands[shares.argmax()].name,
                ceiling=ceiling,
            )
    return None


def _light(bands: Sequence[Band]) -> tuple[np.ndarray, np.ndarray]:
    """Each band's wavelength, and whether to judge it: a cube's infrared may hold anything."""
    nm = np.array([band.nominal_nm or _VISIBLE_NM[1] for band in bands])  # red, where unknown
    return nm, _within(nm, _VISIBLE_NM) | (not is_spectrum(bands))


def _within(nm: np.ndarray, ends: tuple[int, int]) -> np.ndarray:
    return (nm > ends[0]) & (nm <= ends[1])
