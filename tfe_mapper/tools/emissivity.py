"""The ``emissivity`` tool."""

from dataclasses import dataclass
from pathlib import Path

from ..errors import ParameterError
from ..parameters import Choice, InputFiles, Number, Output, advanced, parameter
from ..progress import stage
from ..translation import mark, tr
from ..workflow.job import Job
from ..workflow.parameters.spectra import SamplesResult, ScanParameters
from .tool import Tool

_CELSIUS = Number(-60, 250)
_THERMAL_NM = Number(2000, 30_000)


@dataclass(frozen=True, kw_only=True)
class Emissivity(ScanParameters, Tool[SamplesResult]):
    """Find the thermal emissivity of samples, from D&P spectrometer files or from tables.

    The signal is calibrated with a cold and a warm blackbody, and the radiance that a gold plate
    reflects is taken out. The sample's temperature is given, or else estimated; the table says
    which. A result that is physically impossible is refused.

    Each D&P .sam file needs a .cbb, .wbb and .dwr in its folder. Model 102 files are tested; Turbo
    FT files are untested. In a table, the spectra named 'cold', 'warm' and 'plate' calibrate the
    rest. A table of radiance in W/m2/sr/um needs only 'plate' or 'downwelling'.
    """

    name = "emissivity"
    label = mark("Thermal emissivity")
    group = "spectra"

    spectra: tuple[Path, ...] = parameter(
        InputFiles(), "Thermal measurements", "D&P files, tables, or folders of them."
    )
    temperature_c: float | None = parameter(
        _CELSIUS,
        "Sample temperature (°C)",
        "For samples without their own, in a column temperature_c or temperature_k of the "
        "assays or the table. If empty, it is estimated.",
        default=None,
    )
    method: str = advanced(
        Choice(("auto", "smoothness", "maximum-emissivity")),
        "Temperature estimate",
        "auto takes smoothness where the sky's lines allow it, else the maximum emissivity.",
        default="auto",
    )
    maximum_emissivity: float = advanced(
        Number(0.5, 1),
        "Maximum emissivity",
        "The largest emissivity from 7.5 to 13 um, which that estimate assumes.",
        default=0.97,
    )
    cold_c: float | None = advanced(
        _CELSIUS, "Cold blackbody (°C)", "Replaces the temperature in the files."
    )
    warm_c: float | None = advanced(
        _CELSIUS, "Warm blackbody (°C)", "Replaces the temperature in the files."
    )
    plate_c: float | None = advanced(
        _CELSIUS, "Gold plate (°C)", "Replaces the temperature in the files."
    )
    plate_emissivity: float | None = advanced(
        Number(0, 0.5),
        "Gold plate's emissivity",
        "Replaces the value in D&P files. For tables it is otherwise 0.05.",
    )
    from_nm: float = advanced(
        _THERMAL_NM,
        "Shortest wavelength (nm)",
        "Below 8000 nm, the air itself absorbs and emits.",
        default=8000.0,
    )
    to_nm: float = advanced(
        _THERMAL_NM,
        "Longest wavelength (nm)",
        "Above 13000 nm, the air itself absorbs and emits.",
        default=13_000.0,
    )
    radiance: Path | None = advanced(
        Output(extensions=("csv",)),
        "Calibrated radiance",
        "The sample's and the downwelling radiance, for each scan and wavelength.",
    )

    def execute(self, job: Job) -> SamplesResult:
        from ..reports.samples_report import temperature_section
        from ..spectra.emissivity import Retrieval, Temperatures
        from ..spectra.readers.files import read_radiances
        from ..spectra.thermal_scans import emissivity_scans, radiance_table
        from ..workflow.importing import samples_of_scans, write_samples

        if self.from_nm >= self.to_nm:
            raise ParameterError("--from-nm must lie below --to-nm.")
        assays = job.read_if_given(self.assays)
        given = Temperatures(self.cold_c, self.warm_c, self.plate_c, self.plate_emissivity)
        retrieval = Retrieval(self.method, self.maximum_emissivity, self.from_nm, self.to_nm)
        with stage(0, 0.4):
            measured = read_radiances(self.spectra, self.wavelength_unit, given)
        with stage(0.4, 0.8):
            found = emissivity_scans(measured, assays, self.temperature_c, retrieval)
        samples = samples_of_scans(self, found, assays)
        radiances = [each.between(self.from_nm, self.to_nm) for each in measured.items]
        if self.radiance:
            table = radiance_table(radiances).labelled(samples.table.is_simulated)
            job.write_table(table, self.radiance)
        section = temperature_section(found.items, radiances)
        return write_samples(job, self, samples, tr("Thermal emissivity"), section)
