"""The spectra in a user's table, and whether they are reflectance at all."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...errors import InputError
from ...progress import checkpoint
from ...tables.table import SIMULATED_COLUMN, Table
from ...translation import tr
from ..table import (
    EMISSIVITY,
    QUANTITY_COLUMN,
    require_spectra,
    wavelength_columns,
)
from .asd import EXPORTED_NAME, spliced
from .layouts import samples_in_rows
from .scan import Reading, Scan, ascending, not_reflectance

_OTHER_QUANTITY = re.compile(
    r"(?i)(ir)?radiance|\bcounts\b|digital number|^dn$|transmi(ttance|ssion)|absorbance|"
    r"\.(rad|irr|abs)$|radiância|absorbância|transmitância|辐亮度|透射率|吸光度"
)
_WANTED_QUANTITY = re.compile(r"(?i)reflec|refletância|emissiv|反射率|发射率")
_COUNTED_SUFFIX = re.compile(r"(?i)\.(sig|sed)$")


def read_spectra_table(path: Path, title: str, reading: Reading) -> list[Scan]:
    """Read reflectance or emissivity; ``title`` is whatever stands above the table."""
    table = samples_in_rows(path, reading.wavelength_unit)
    for label in (path.stem, title, *table.ids):
        refuse_other_quantity(label)
    is_viewspec = all(map(EXPORTED_NAME.search, table.ids))
    if "emissiv" in f"{path.stem} {title}".casefold():
        reading = replace(reading, thermal_quantity=reading.thermal_quantity or EMISSIVITY)
    if not reading.full_scale and not table.find(QUANTITY_COLUMN):
        _refuse_unlabelled_signal(table, is_viewspec, reading)
    scans = scans_of(table, path, reading.full_scale, reading)
    return list(map(spliced, scans)) if is_viewspec and reading.corrections else scans


def scans_of(table: Table, path: Path, full_scale: float | None, reading: Reading) -> list[Scan]:
    """The rows of a table as scans, each with its other cells."""
    if full_scale:
        scaled = {name: table.numbers(name) / full_scale for name in wavelength_columns(table)}
        table = replace(table, columns={**table.columns, **scaled})
    spectra = require_spectra(table, reading.thermal_quantity)
    return rows_as_scans(table, path, spectra.wavelengths_nm, spectra.values, spectra.quantity)


def rows_as_scans(
    table: Table, path: Path, wavelengths_nm: np.ndarray, spectra: np.ndarray, quantity: str
) -> list[Scan]:
    """Spectra that were read from a table, named and described by its rows."""
    wavelengths_nm, spectra = ascending(wavelengths_nm, spectra)
    used = (table.id_column, table.find(QUANTITY_COLUMN), table.find(SIMULATED_COLUMN))
    bands = wavelength_columns(table, thermal=True)
    others = table.without([*bands, *filter(None, used)]).columns
    simulated, scans = table.is_simulated, []
    for row, (title, values) in enumerate(zip(table.ids, spectra, strict=True)):
        checkpoint()
        name = _COUNTED_SUFFIX.sub("", EXPORTED_NAME.sub("", title))
        details = {column: cells[row] for column, cells in others.items()}
        scan = Scan(name, path, wavelengths_nm, values, quantity, details=details)
        scans.append(replace(scan, counted=name != title, simulated=simulated))
    return scans


def refuse_other_quantity(label: str) -> None:
    """Refuse spectra whose label calls them radiance, counts or the like."""
    other = _OTHER_QUANTITY.search(label.replace("_", " "))
    if other and not _WANTED_QUANTITY.search(label):
        raise not_reflectance(f"'{other[0]}'")


def _refuse_unlabelled_signal(table: Table, is_viewspec: bool, reading: Reading) -> None:
    """Values of a few tens are usually percent, but not from ViewSpec, nor if thermal and flat."""
    bands = wavelength_columns(table)
    values = table.matrix(bands)
    if not np.isfinite(values).any():
        return
    level = np.nanmedian(values)
    if is_viewspec and level > 1.5:
        raise not_reflectance(tr("counts"))
    low, high = np.nanpercentile(values[np.isfinite(values).any(axis=1)], [5, 95], axis=1)
    is_planck_like = 4 < level < 40 and np.median(high / low) < 1.8
    if min(bands.values()) > 6000 and is_planck_like and not reading.thermal_quantity:
        raise InputError(
            "Its values look like thermal radiance, for which there is the tool emissivity. "
            "If they are percent, set the full scale to 100 (--full-scale)."
        )
