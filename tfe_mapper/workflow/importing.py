"""From scans to a table of samples with their assays."""

from ..reports.page import Section
from ..reports.samples_report import samples_report
from ..spectra.readers.files import Found
from ..spectra.readers.scan import Scan
from ..spectra.samples import Averaging, ScannedSamples, make_samples
from ..tables.table import Table
from .job import Job
from .parameters.spectra import SamplesResult, ScanParameters


def samples_of_scans(
    given: ScanParameters, found: Found[Scan], assays: Table | None
) -> ScannedSamples:
    """Average the scans, and join the assays."""
    averaging = Averaging(given.replicates, given.scans_per_sample, given.keep_odd_scans)
    return make_samples(found, assays, averaging)


def write_samples(
    job: Job, given: ScanParameters, samples: ScannedSamples, title: str, *more: Section
) -> SamplesResult:
    """Write the table and its report."""
    job.write_table(samples.table, given.output)
    job.write_text(samples_report(title, samples, given.target, more), given.report)
    return SamplesResult(
        output=given.output,
        report=given.report,
        quantity=samples.spectra.quantity,
        samples=len(samples.samples),
        scans=sum(len(sample.scans) for sample in samples.samples),
        bands=len(samples.spectra.wavelengths_nm),
        left_out=len(samples.refused),
        disagreeing_scans=sum(len(sample.odd) for sample in samples.samples),
        samples_without_assay=len(samples.without_assay),
        assays_without_spectrum=len(samples.without_spectrum),
    )
