"""Wavelength grids: choosing a model's, and bringing other spectra onto it."""

import numpy as np

from ..errors import InputError
from ..progress import checkpoint
from .table import Spectra

MOST_BANDS = 20_000
# Both are shares of the grid's range: about 5 and 50 nm in the VIS-NIR.
_NEAR_ENOUGH = 0.0025
_WIDEST_GAP = 0.025
_SHARE_MEASURED = 0.8


def measured_bands(spectra: Spectra) -> np.ndarray:
    """The wavelengths that most spectra have, so that deleted water bands cost no sample."""
    measured = np.isfinite(spectra.values)
    rows = max(measured.any(axis=1).sum(), 1)
    return spectra.wavelengths_nm[measured.sum(axis=0) >= _SHARE_MEASURED * rows]


def within(wavelengths_nm: np.ndarray, ranges_nm: tuple[tuple[float, float], ...]) -> np.ndarray:
    """Which bands lie in any of the ranges; refuse ranges that hold none."""
    inside = [(wavelengths_nm >= low) & (wavelengths_nm <= high) for low, high in ranges_nm]
    if not np.any(inside):
        raise InputError(
            "No band lies in the recipe's range of {ranges} nm: the spectra run from {first:g} "
            "to {last:g} nm. Change the range, or keep the step to one domain by writing "
            "'visnir.' or 'thermal.' before it.",
            ranges=", ".join(f"{low:g}-{high:g}" for low, high in ranges_nm),
            first=wavelengths_nm[0],
            last=wavelengths_nm[-1],
        )
    return np.any(inside, axis=0)


def onto_grid(spectra: Spectra, grid_nm: np.ndarray) -> np.ndarray:
    """Interpolate each spectrum linearly; one with too wide a gap becomes NaN.

    Spectra whose own grid does not cover ``grid_nm`` are refused.
    """
    source_nm = spectra.wavelengths_nm
    if (missed := grid_nm[~covered(source_nm, grid_nm)]).size:
        raise InputError(
            "The spectra ({bands} bands, {first:g}-{last:g} nm) do not cover the model's range "
            "of {low:g}-{high:g} nm: bands are first missing, or too far apart, at {start:g} "
            "nm. Measure the whole range, or train again on a shorter one, as with --recipe "
            "'{domain}.trim({first:g}-{last:g}) default'.",
            domain=spectra.domain,
            bands=len(source_nm),
            first=source_nm[0],
            last=source_nm[-1],
            low=grid_nm[0],
            high=grid_nm[-1],
            start=missed[0],
        )
    values = np.full((len(spectra), len(grid_nm)), np.nan)
    for row, spectrum in enumerate(spectra.values):
        checkpoint()
        measured = np.isfinite(spectrum)
        if measured.all() or (measured.any() and covered(source_nm[measured], grid_nm).all()):
            values[row] = np.interp(grid_nm, source_nm[measured], spectrum[measured])
    return values


def covered(source_nm: np.ndarray, grid_nm: np.ndarray) -> np.ndarray:
    """Which bands have a measured band beside them, or one not far off on either side."""
    span = np.ptp(grid_nm)
    step = np.median(np.diff(grid_nm)) if span else 0.0
    padded = np.concatenate([[-np.inf], source_nm, [np.inf]])
    after = np.searchsorted(padded, grid_nm)
    below, above = grid_nm - padded[after - 1], padded[after] - grid_nm
    bridged = below + above <= max(_WIDEST_GAP * span, 1.5 * step)
    return bridged | (np.minimum(below, above) <= _NEAR_ENOUGH * span)
