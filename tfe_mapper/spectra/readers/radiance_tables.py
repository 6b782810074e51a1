"""Tables of thermal signal or radiance, in which names mark the blackbodies and the plate."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...errors import InputError
from ...tables.table import Table
from ..emissivity import ZERO_CELSIUS_K, Radiance, ReferenceSignals, Temperatures, calibrated
from ..quantities import RADIANCE
from .layouts import samples_in_rows
from .spectra_tables import rows_as_scans

_BLACKBODY = "(blackbody|bb)?"
_ROLES = {
    "cold": f"cold{_BLACKBODY}|cbb",
    "warm": f"(warm|hot){_BLACKBODY}|[wh]bb",
    "plate": "(gold)?plate|gold|dwr",
    "downwelling": "downwelling(radiance)?|sky",
}


def table_radiances(
    table: Table, path: Path, unit: str | None, given: Temperatures
) -> list[Radiance]:
    """Calibrate every sample of a table. Without blackbodies, it is in W/m2/sr/um already."""
    table, bands = samples_in_rows(table, path, unit, thermal=True)
    scans = rows_as_scans(table, path, bands, table.matrix(bands))
    roles = np.array([_role(name) for name in table.ids])
    kelvin = stated_kelvin(table)

    def signal(role: str) -> np.ndarray | None:
        spectra = [scans[row].values for row in np.flatnonzero(roles == role)]
        return np.mean(spectra, axis=0) if spectra else None

    def celsius(role: str) -> float | None:
        known = kelvin[(roles == role) & np.isfinite(kelvin)]
        return float(known.mean()) - ZERO_CELSIUS_K if len(known) else None

    plate, sky = signal("plate"), signal("downwelling")
    if (signal("cold") is None) != (signal("warm") is None):
        raise InputError("It has only one blackbody. Name one 'cold' and the other 'warm'.")
    if sky is not None:  # a plate that emits nothing shows the downwelling radiance itself
        plate, given = sky, replace(given, plate_c=0.0, plate_emissivity=0.0)
    if plate is None or (roles != "").all():
        raise InputError(
            "It needs samples, and a spectrum named 'plate' (the gold plate) or 'downwelling'."
        )
    calibration = ReferenceSignals(signal("cold"), signal("warm"), plate)
    temperatures = given.over(Temperatures(celsius("cold"), celsius("warm"), celsius("plate")))
    return [
        calibrated(
            replace(scan, quantity=RADIANCE, temperature_k=None if np.isnan(own) else own),
            calibration,
            temperatures,
        )
        for scan, role, own in zip(scans, roles, kelvin.tolist(), strict=True)
        if not role
    ]


def stated_kelvin(table: Table) -> np.ndarray:
    """Each row's temperature, from a column that names its unit; NaN where there is none."""
    if column := table.find("temperature_k", "temperature (K)"):
        return table.numbers(column)
    if column := table.find("temperature_c", "temperature (C)", "temperature (°C)"):
        return table.numbers(column) + ZERO_CELSIUS_K
    return np.full(len(table), np.nan)


def _role(name: str) -> str:
    plain = re.sub(r"[\W_]", "", name.casefold())
    return next((role for role, names in _ROLES.items() if re.fullmatch(names, plain)), "")
