"""The ``resample`` tool."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import InputError
from ..parameters import (
    Choice,
    InputFile,
    OutputReport,
    OutputTable,
    advanced,
    parameter,
)
from ..progress import warn
from ..translation import listing, mark, tr
from ..workflow.job import Job, TableSource
from ..workflow.parameters.spectra import plotted_grade_parameter, spectra_table_parameter
from .tool import Tool

if TYPE_CHECKING:
    from ..spectra.satellite_bands import Response

SATELLITES = ("sentinel-2a", "sentinel-2b", "sentinel-2c", "landsat-8", "landsat-9")


@dataclass(frozen=True)
class ResampleResult:
    """The table, the bands that it holds, and those that the spectra did not cover."""

    output: Path
    report: Path
    samples: int
    bands: str
    bands_left_out: str


@dataclass(frozen=True, kw_only=True)
class Resample(Tool[ResampleResult]):
    """Turn lab spectra into the bands of Sentinel-2 or Landsat.

    Train on the result to learn whether a satellite could see your grades at all. A band that the
    spectra do not cover is left out.

    Dry powder in a dish is not a mine's surface. The table is marked as measured in a laboratory,
    so that a model trained on it does not map a scene unless you insist.
    """

    name = "resample"
    label = mark("Resample spectra to satellite bands")
    group = "spectra"

    table: TableSource = spectra_table_parameter()
    sensor: str | None = parameter(
        Choice(SATELLITES),
        "Satellite",
        "Whose bands to imitate; sentinel-2a unless there is a response file.",
        default=None,
    )
    response: Path | None = advanced(
        InputFile(("csv", "txt", "xlsx")),
        "Response file",
        "Your own bands: the columns band, wavelength and response; or band, centre and fwhm; "
        "or wavelength and a column a band.",
    )
    target: str | None = plotted_grade_parameter("table")
    output: Path = parameter(
        OutputTable(extensions=("csv",)),
        "Band table",
        "Every row with its own columns, and its reflectance in each band.",
    )
    report: Path = parameter(
        OutputReport(),
        "Resampling report",
        "The bands on the spectra, and how each follows the grade.",
    )

    def execute(self, job: Job) -> ResampleResult:
        import numpy as np

        from ..features import columns
        from ..reports.resampling_report import resampling_report
        from ..spectra.quantities import REFLECTANCE
        from ..spectra.satellite_bands import band_values
        from ..spectra.table import QUANTITY_COLUMN, require_spectra, wavelength_columns

        table = job.read_table(self.table)
        spectra = require_spectra(table).as_reflectance()
        sensor, responses = self._responses(job)
        values = band_values(spectra, responses)
        bands = {name: band.round(6) for name, band in values.items() if np.isfinite(band).any()}
        if not bands:
            raise InputError(
                "The spectra of {table}, from {low:g} to {high:g} nm, cover none of the bands. "
                "Give visible and near-infrared spectra, with steps of at most 40 nm.",
                table=table.name,
                low=spectra.wavelengths_nm[0],
                high=spectra.wavelengths_nm[-1],
            )
        left_out = [name for name in responses if name not in bands]
        partial = np.array(table.ids)[np.isnan([*bands.values()]).any(axis=0)].tolist()
        lists = {
            tr("Bands that the spectra do not cover, which were left out"): left_out,
            tr("Samples that do not cover every band, whose cells are blank"): partial,
        }
        cautions = [f"{what}: {listing(names)}." for what, names in lists.items() if names]
        for caution in cautions:
            warn(caution)
        labels = {
            columns.SENSOR: sensor,
            columns.SCALING: REFLECTANCE,
            columns.MEASURED_IN: columns.LABORATORY,
        }
        added = {name: [text] * len(table) for name, text in labels.items() if text}
        own = table.without(wavelength_columns(table))
        if column := own.find(QUANTITY_COLUMN):  # whatever the spectra were, the bands are this
            cells = np.array([REFLECTANCE] * len(own), dtype=object)
            own = replace(own, columns={**own.columns, column: cells})
        job.write_table(own.with_columns({**added, **bands}), self.output)
        page = resampling_report(own, spectra, responses, bands, self.target, cautions)
        job.write_text(page, self.report)
        return ResampleResult(
            self.output, self.report, len(table), ",".join(bands), ",".join(left_out)
        )

    def _responses(self, job: Job) -> "tuple[str | None, dict[str, Response]]":
        """The sensor, where it is known, and its bands under the names that scenes give them."""
        from ..bands.naming import identify
        from ..bands.sensors import sensor_labelled
        from ..spectra.satellite_bands import published_responses, read_responses

        if self.response is None:
            satellite = self.sensor or SATELLITES[0]
            return sensor_labelled(satellite), published_responses(satellite)
        responses = read_responses(job.read_table(self.response))
        sensor, bands = identify(list(responses), sensor_labelled(self.sensor or ""))
        if sensor is None or not bands:
            return None, responses
        if foreign := [name for name in responses if name not in bands]:
            warn("Not in Level-2 products, so left out: {bands}.", bands=listing(foreign))
        return sensor, {band.name: responses[name] for name, band in bands.items()}
