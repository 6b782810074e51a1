"""The ``import-spectra`` tool."""

from dataclasses import dataclass
from pathlib import Path

from ..parameters import Choice, Flag, InputFiles, Number, advanced, parameter
from ..progress import stage
from ..translation import mark, tr
from ..workflow.job import Job
from ..workflow.parameters.spectra import SamplesResult, ScanParameters
from .tool import Tool


@dataclass(frozen=True, kw_only=True)
class ImportSpectra(ScanParameters, Tool[SamplesResult]):
    """Turn spectrometer files into one table, with replicate scans averaged and assays joined.

    It reads SVC .sig, ASD binary and text, Spectral Evolution .sed, D&P sets, ENVI, ECOSTRESS and
    USGS libraries, other programs' text exports, and tables with samples in rows or in columns.
    Wavelengths may be nm, um or wavenumbers, and values percent, fractions or absorbance.

    A broken file, or one of counts or radiance, is left out and named with the cause. The report
    plots the spectra, and lists what was averaged, which scans disagree and which ids did not
    match.
    """

    name = "import-spectra"
    label = mark("Import spectra")
    group = "spectra"

    spectra: tuple[Path, ...] = parameter(
        InputFiles(),
        "Spectra",
        "Files, or folders, which are searched with their subfolders.",
    )
    corrections: bool = advanced(
        Flag(),
        "Correct the detectors",
        "Remove SVC's overlaps, and close the steps between detectors. Off: values as stored.",
        default=True,
    )
    full_scale: float | None = advanced(
        Number(1e-6, 1e9),
        "Full scale",
        "The value that means 100 % in tables and ENVI libraries, such as 10000.",
    )
    thermal_quantity: str | None = advanced(
        Choice(("reflectance", "emissivity")),
        "Thermal quantity",
        "What tables of thermal spectra hold, where they do not say.",
    )

    quantity: str | None = advanced(
        Choice(("reflectance", "absorbance")),
        "Quantity",
        "What tables and text exports hold, where no column says it. Absorbance, log10(1/R), is "
        "converted to reflectance.",
    )

    def execute(self, job: Job) -> SamplesResult:
        from ..spectra.readers.files import read_scans
        from ..spectra.readers.scan import Reading
        from ..workflow.importing import samples_of_scans, write_samples

        assays = job.read_if_given(self.assays)
        reading = Reading(
            self.corrections,
            self.wavelength_unit,
            self.full_scale,
            self.thermal_quantity,
            self.quantity,
        )
        with stage(0, 0.6):
            found = read_scans(self.spectra, reading)
        with stage(0.6, 1):
            return write_samples(
                job, self, samples_of_scans(self, found, assays), tr("Imported spectra")
            )
