"""The spectra in a user's table or a program's export, as scans."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...errors import InputError
from ...progress import checkpoint
from ...tables.table import SIMULATED_COLUMN, Table
from ..quantities import without_quantity
from ..table import QUANTITY_COLUMN, labels_of
from ..values import without_impossible
from .asd import EXPORTED_NAME, refuse_counts, spliced
from .layouts import VALUE_TITLE, samples_in_rows
from .scan import Reading, Scan, ascending, interpreted

_COUNTED_SUFFIX = re.compile(r"(?i)\.(sig|sed)$")
# The Spectral Geologist puts each spectrum's place in its dataset before the name.
_PLACE = re.compile(r"^0\d{5}: ?(?=.)")


def table_scans(table: Table, path: Path, reading: Reading) -> list[Scan]:
    """The reflectance or emissivity in a table of either layout."""
    table, bands = samples_in_rows(table, path, reading.wavelength_unit)
    values, labels = table.matrix(bands), labels_of(table, bands)
    scans = rows_as_scans(table, path, bands, values)
    is_viewspec = all(map(EXPORTED_NAME.search, table.ids))
    if is_viewspec:
        refuse_counts(values, reading)
    if min(bands.values()) > 6000 and not any(labels.quantities):
        _refuse_thermal_radiance(values, reading)
    scans = interpreted(scans, labels, reading)
    scans = [replace(scan, values=without_impossible(scan.values)) for scan in scans]
    return list(map(spliced, scans)) if is_viewspec and reading.corrections else scans


def rows_as_scans(
    table: Table, path: Path, bands: dict[str, float], spectra: np.ndarray
) -> list[Scan]:
    """The numbers in a table's bands, named and described by its rows."""
    wavelengths_nm, spectra = ascending(np.array([*bands.values()]), spectra)
    used = (table.id_column, table.find(QUANTITY_COLUMN), table.find(SIMULATED_COLUMN))
    others = table.without([*bands, *filter(None, used)]).columns
    simulated, scans = table.is_simulated, []
    for row, (title, values) in enumerate(zip(table.ids, spectra, strict=True)):
        checkpoint()
        name = _COUNTED_SUFFIX.sub("", EXPORTED_NAME.sub("", title))
        counted, name = name != title, without_quantity(_PLACE.sub("", name))
        scans.append(
            Scan(
                name if name and not VALUE_TITLE.fullmatch(name) else path.stem,
                path,
                wavelengths_nm,
                values,
                details={column: cells[row] for column, cells in others.items()},
                counted=counted,
                simulated=simulated,
            )
        )
    return scans


def _refuse_thermal_radiance(values: np.ndarray, reading: Reading) -> None:
    """Values of a few tens are usually percent, but not where they are thermal and flat."""
    measured = values[np.isfinite(values).any(axis=1)]
    if reading.full_scale or reading.thermal_quantity or reading.quantity or not measured.size:
        return
    low, high = np.nanpercentile(measured, [5, 95], axis=1)
    if 4 < np.nanmedian(measured) < 40 and np.median(high / low) < 1.8:
        raise InputError(
            "Its values look like thermal radiance, for which there is the tool 'emissivity'. "
            "If they are percent, set the full scale to 100 (--full-scale)."
        )
