"""Whether a sample of a scene, once scaled, could be the reflectance of ground."""

from collections.abc import Sequence

import numpy as np

from ..bands.band import Band, is_spectrum
from ..bands.fill import POSSIBLE_REFLECTANCE, could_be_reflectance
from ..translation import tr

# Water is often corrected to just below 0, but it is dark in every band.
_NEGATIVE, _LIT, _MOST_NEGATIVE = -0.01, 0.03, 0.2
_VISIBLE_NM = (450, 700)
# From a wavelength in nm on, a reflectance and the share of pixels that may pass it. Cloud and
# sunlit snow pass 1, but not in the short-wave infrared.
_CEILINGS = ((0, 2.0, 0.02), (1500, 1.1, 0.1))


def objection(bands: Sequence[Band], values: np.ndarray) -> str | None:
    """Why some pixels by bands, with NaN for fill, are no reflectance; None if they could be."""
    values = values[np.isfinite(values).any(axis=1)]
    if not len(values):
        return None
    if not could_be_reflectance(values):
        return tr("a typical pixel has {value:.3g}", value=np.nanmedian(values))
    is_lit, is_cube = (values > _LIT).any(axis=1), is_spectrum(bands)
    for band, own in zip(bands, values.T, strict=True):
        nm = band.nominal_nm
        is_visible = nm is None or _VISIBLE_NM[0] <= nm <= _VISIBLE_NM[1]
        if is_visible and np.mean((own < _NEGATIVE) & is_lit) > _MOST_NEGATIVE:
            return tr(
                "{percent:.0f} % of {band} is negative, as if an offset had been taken off twice",
                percent=100 * np.mean(own < 0),
                band=band.name,
            )
        # A cube's bands in the air's absorptions may hold anything.
        for from_nm, ceiling, most in _CEILINGS if is_visible or not is_cube else ():
            share = np.mean((own > ceiling) & (own < POSSIBLE_REFLECTANCE[1]))
            if (nm or 0) >= from_nm and share > most:
                return tr(
                    "{percent:.0f} % of {band} is above {ceiling:g}",
                    percent=100 * share,
                    band=band.name,
                    ceiling=ceiling,
                )
    return None
