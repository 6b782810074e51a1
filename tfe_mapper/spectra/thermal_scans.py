"""The emissivity of a batch of measurements, each at the temperature known for it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..errors import InputError
from ..progress import track, warn
from ..tables.repeats import one_row_a_sample
from ..tables.table import Table
from .emissivity import (
    METHOD_COLUMN,
    ZERO_CELSIUS_K,
    Radiance,
    Retrieval,
    emissivity_of,
)
from .readers.files import Found
from .readers.radiance_tables import stated_kelvin
from .readers.scan import Scan
from .replicates import assay_rows
from .screening import label


def emissivity_scans(
    measured: Found[Radiance], assays: Table | None, celsius: float | None, retrieval: Retrieval
) -> Found[Scan]:
    """Retrieve each measurement. A sample's own temperature comes before ``celsius``."""
    found = Found[Scan]([], [*measured.refused], measured.unrelated)
    scans = [each.scan for each in measured.items]
    listed = np.full(len(scans), np.nan)
    if assays and scans:
        assays = one_row_a_sample(assays)
        listed = np.append(stated_kelvin(assays), np.nan)[assay_rows(scans, assays)]
    common = None if celsius is None else celsius + ZERO_CELSIUS_K
    for radiance, own in zip(track(measured.items), listed.tolist(), strict=True):
        kelvin = radiance.scan.temperature_k or (common if np.isnan(own) else own)
        known = replace(radiance, scan=replace(radiance.scan, temperature_k=kelvin))
        try:
            found.items.append(emissivity_of(known, retrieval))
        except InputError as error:
            found.refused.append((label(radiance.scan), str(error)))
    if len({scan.details[METHOD_COLUMN] for scan in found.items}) > 1:
        warn(
            "The samples' temperatures were found in different ways, which can shift their "
            "emissivities by a few hundredths. For one calibration, use one method (--method)."
        )
    return found


def radiance_table(radiances: Sequence[Radiance]) -> Table:
    """A row for each scan and wavelength."""
    return Table.of(
        {
            "scan": [each.scan.name for each in radiances for _ in each.downwelling],
            "wavelength_nm": np.concatenate([each.wavelengths_nm for each in radiances]),
            "sample_W_m2_sr_um": np.concatenate([each.scan.values for each in radiances]),
            "downwelling_W_m2_sr_um": np.concatenate([each.downwelling for each in radiances]),
        }
    )
