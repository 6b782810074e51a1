"""Spectral libraries in text: ECOSTRESS and ASTER, and USGS splib07."""

import re
from pathlib import Path

import numpy as np

from ...errors import InputError
from ...tables.sheets import read_text
from ..quantities import REFLECTANCE, TRANSMITTANCE, USABLE, quantity_in
from .scan import NotSpectra, Reading, Scan, ascending, cut_short, not_reflectance
from .text import header_fields, number_rows, require_count, split_at

DELETED_BELOW = -1e30
_USGS_INSTRUMENT = re.compile(r"(ASD|BECK|NIC4|AVIRIS)\w* +([A-Z]{4})\s*$")
_FOLDERS_SEARCHED = 3


def read_ecostress(path: Path, text: str, reading: Reading) -> list[Scan]:
    """Read one spectrum. The spectral package's reader would skip damaged rows in silence."""
    header, rest = split_at(r"^Additional Information:", text)
    _, body = split_at(r"\n(?=[ \t]*[\d.,]+[ \t]+-?[\d.,])", rest)
    fields = header_fields(header, ":")
    rows = number_rows(body, 2)
    require_count(fields.get("number of x values"), rows)
    x_unit, y_unit = (fields.get(key, "").casefold() for key in ("x units", "y units"))
    quantity = quantity_in(y_unit)
    if quantity not in (*USABLE, TRANSMITTANCE):
        raise not_reflectance(f"'{y_unit}'")
    axis = rows[:, 0]
    wavelengths_nm = (
        1e7 / axis if "wavenumber" in x_unit else axis * (1 if "nano" in x_unit else 1e3)
    )
    values = rows[:, 1] / (100 if re.search("percent|%", y_unit) else 1)
    name = path.stem.removesuffix(".spectrum")
    scan = Scan(name, path, *ascending(wavelengths_nm, values), quantity, counted=False)
    return [scan.converted()]


def read_usgs(path: Path, text: str, reading: Reading) -> list[Scan]:
    """Read one spectrum, with the wavelengths from its instrument's file in or above its folder."""
    title, body = split_at(r"[\r\n]", text.lstrip())
    if re.search(r": *(Wavelengths|Wavenumber|Bandpass|errorbars)", title, re.IGNORECASE):
        raise NotSpectra("It describes the bands of other files.")
    match = _USGS_INSTRUMENT.search(title[-80:])
    if match is None:
        raise InputError("Its title names no instrument of splib07: ASD, BECK, NIC4 or AVIRIS.")
    instrument, kind = match.groups()
    if kind != "TRAN" and not kind.endswith("REF"):
        raise not_reflectance(f"'{kind}'")
    values = number_rows(body, 1)[:, 0]
    values[values < DELETED_BELOW] = np.nan
    spectrum = ascending(1000 * _usgs_axis_um(path, instrument, len(values)), values)
    quantity = TRANSMITTANCE if kind == "TRAN" else REFLECTANCE
    return [Scan(path.stem, path, *spectrum, quantity, counted=False)]


def _usgs_axis_um(path: Path, instrument: str, bands: int) -> np.ndarray:
    pattern = f"*Wavelengths_{instrument}*.txt"
    folders = list(path.resolve().parents)[:_FOLDERS_SEARCHED]
    files = [file for folder in folders for file in sorted(folder.glob(pattern))]
    if not files:
        raise InputError(
            "Its wavelengths are in the library's file {pattern}. Put that file beside it.",
            pattern=pattern,
        )
    for file in files:
        axis = number_rows(read_text(file).lstrip().partition("\n")[2], 1)[:, 0]
        if len(axis) == bands:
            return axis
    raise cut_short()
