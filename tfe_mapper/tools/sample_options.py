"""The parameters and result that the tools which read instrument files share."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..parameters import (
    Choice,
    Column,
    Flag,
    InputTable,
    Number,
    OutputReport,
    OutputTable,
    parameter,
)
from .tool import Job, TableSource

if TYPE_CHECKING:
    from ..spectra.readers.files import Found
    from ..spectra.readers.scan import Scan
    from ..spectra.samples import ScannedSamples
    from ..tables.table import Table


@dataclass(frozen=True)
class SamplesResult:
    """The table, and counts of what the report lists."""

    output: Path
    report: Path
    quantity: str
    samples: int
    scans: int
    bands: int
    left_out: int
    disagreeing_scans: int
    samples_without_assay: int
    assays_without_spectrum: int


@dataclass(frozen=True, kw_only=True)
class SampleOptions:
    """How scans become samples with assays."""

    assays: TableSource | None = parameter(
        InputTable(),
        "Assays",
        "A table with an id column. Its ids also say which scans are of one sample.",
        default=None,
    )
    replicates: str = parameter(
        Choice(("auto", "counter", "folder", "none")),
        "Replicate scans",
        "Which scans are averaged. auto: those that the assays' ids, or else both their names "
        "and their spectra, show to be one sample. counter: all whose names differ only in a "
        "final counter. folder: all in one folder.",
        default="auto",
    )
    scans_per_sample: int | None = parameter(
        Number(1, 100, whole=True),
        "Scans per sample",
        "Where one counter runs through all samples: average each run of so many scans.",
        default=None,
        advanced=True,
    )
    keep_odd_scans: bool = parameter(
        Flag(),
        "Average scans that disagree",
        "Keep a scan that disagrees with its replicates in their mean. It is still flagged.",
        default=False,
        advanced=True,
    )
    target: str | None = parameter(
        Column("assays"),
        "Grade to plot",
        "The column for the report's grade classes. By default, the first one in percent.",
        default=None,
        advanced=True,
    )
    wavelength_unit: str | None = parameter(
        Choice(("nm", "um", "cm-1")),
        "Wavelength unit",
        "For tables whose headers and numbers leave it in doubt.",
        default=None,
        advanced=True,
    )
    output: Path = parameter(
        OutputTable(extensions=("csv",)),
        "Spectra table",
        "A row a sample and a column a wavelength, headed by its nm, with values from 0 to 1.",
    )
    report: Path = parameter(
        OutputReport(),
        "Spectra report",
        "The spectra, what was averaged, and everything that was left out.",
        default=None,
    )

    def read_assays(self, job: Job) -> "Table | None":
        """The assay table, if there is one."""
        return None if self.assays is None else job.read_table(self.assays)

    def write_samples(
        self, job: Job, found: "Found[Scan]", assays: "Table | None"
    ) -> "ScannedSamples":
        """Average the scans, join the assays and write the table."""
        from ..spectra.samples import Averaging, make_samples

        averaging = Averaging(self.replicates, self.scans_per_sample, self.keep_odd_scans)
        samples = make_samples(found, assays, averaging)
        job.write_table(samples.table, self.output)
        return samples

    def result_of(self, samples: "ScannedSamples") -> SamplesResult:
        """The tool's result."""
        return SamplesResult(
            output=self.output,
            report=self.report,
            quantity=samples.spectra.quantity,
            samples=len(samples.samples),
            scans=sum(len(sample.scans) for sample in samples.samples),
            bands=len(samples.spectra.wavelengths_nm),
            left_out=len(samples.refused),
            disagreeing_scans=sum(len(sample.odd) for sample in samples.samples),
            samples_without_assay=len(samples.without_assay),
            assays_without_spectrum=len(samples.without_spectrum),
        )
