"""ENVI spectral libraries: a binary ``.sli`` beside a text ``.hdr``."""

import warnings
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from ...bands.band import wavelength_header
from ...errors import InputError
from ...tables.table import Table, refuse_large_table
from ...translation import tr
from ..quantities import USABLE, quantity_in
from ..table import QUANTITY_COLUMN
from .layouts import unit_in
from .libraries import DELETED_BELOW
from .scan import NotSpectra, Reading, Scan, cut_short
from .spectra_tables import table_scans

# Libraries of whole numbers are reflectance x 10000 by custom, and seldom say so.
_CUSTOMARY_SCALE = 10_000
_ABOVE_PERCENT = 150


def read_envi(path: Path, reading: Reading) -> list[Scan]:
    """Read every spectrum of a library."""
    from spectral import SpyException
    from spectral.io import envi

    headers = [path.with_suffix(".hdr"), path.with_suffix(".HDR"), Path(f"{path}.hdr")]
    header_path = next(filter(Path.is_file, headers), None)
    if header_path is None:
        raise InputError("Its header, {name}, is missing.", name=headers[0].name)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Parameters with non-lowercase names")
            header = envi.read_envi_header(str(header_path))
        values = _stored_values(path, header, envi.gen_params({"bands": 1, **header}))
        axis = np.array(header["wavelength"], dtype=float).reshape(values.shape[1])
        names = header.get("spectra names") or [f"{path.stem} {i + 1}" for i in range(len(values))]
        names = np.array(names, dtype=object).reshape(len(values))
        scale = reading.full_scale or float(header.get("reflectance scale factor", 0))
    except (SpyException, KeyError, ValueError, TypeError) as error:
        raise InputError(
            "Its header, {name}, is damaged or incomplete ({cause}). Export the library again.",
            name=header_path.name,
            cause=error,
        ) from error
    axis_titles = str(header.get("z plot titles", ""))
    # USGS libraries store the wavelengths as their first row.
    on_axis = np.isclose(values, axis, rtol=1e-4).sum(axis=1)
    spectra = np.flatnonzero(on_axis < np.isfinite(values).sum(axis=1).clip(min=1))
    if not len(spectra):
        raise NotSpectra("It has wavelengths but no values.")
    unit = unit_in(str(header.get("wavelength units", ""))) or reading.wavelength_unit or ""
    is_customary = not scale and (values[spectra] > _ABOVE_PERCENT).mean() > 0.25
    bands = {f"{wavelength_header(x)}{unit}": band for x, band in zip(axis, values.T, strict=True)}
    quantity = {QUANTITY_COLUMN: [axis_titles] * len(names)}
    known = quantity if quantity_in(axis_titles) in USABLE else {}
    title = axis_titles if quantity_in(axis_titles) else str(header.get("description", ""))
    table = Table.of({"id": names, **known, **bands}, name=path.name, title=title).take(spectra)
    scale = _CUSTOMARY_SCALE if is_customary else scale
    scans = table_scans(table, path, replace(reading, full_scale=scale))
    return [scan.flagged("scale taken as 10000") for scan in scans] if is_customary else scans


def _stored_values(path: Path, header: dict[str, Any], layout: Any) -> np.ndarray:
    number_type = np.dtype(layout.dtype)
    if min(layout.nrows, layout.ncols) < 1 or layout.nbands != 1 or number_type.kind == "c":
        raise ValueError(tr("it describes no spectral library"))
    refuse_large_table(layout.nrows, layout.ncols, path.name)
    count = layout.nrows * layout.ncols
    if not 0 <= layout.offset <= path.stat().st_size - count * number_type.itemsize:
        raise cut_short()
    values = np.fromfile(path, number_type, count, offset=layout.offset).astype(float)
    ignored = float(header.get("data ignore value", "nan"))
    values[(values < DELETED_BELOW) | (values == ignored)] = np.nan
    values = values.reshape(layout.nrows, layout.ncols)
    if "bbl" in header:
        values[:, np.array(header["bbl"], dtype=float).reshape(layout.ncols) == 0] = np.nan
    return values
