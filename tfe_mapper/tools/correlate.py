"""The ``correlate`` tool."""

from dataclasses import dataclass
from pathlib import Path

from ..parameters import Column, Number, Output, OutputReport, advanced, parameter
from ..progress import stage, warn
from ..translation import mark
from ..workflow.job import Job, TableSource
from ..workflow.parameters.spectra import (
    ThermalParameters,
    recipe_parameter,
    spectra_table_parameter,
)
from .tool import Tool


@dataclass(frozen=True)
class CorrelateResult:
    """The files, the best single band, and the best product of two where there are two domains."""

    output: Path
    ranges: Path
    products: Path | None
    report: Path
    samples: int
    best_r: float
    best_wavelength_nm: float
    best_product_r: float | None


@dataclass(frozen=True, kw_only=True)
class Correlate(ThermalParameters, Tool[CorrelateResult]):
    """Show at which wavelengths lab spectra follow a grade, and list the best ranges.

    With thermal spectra too, it also maps the mean outer product of the two domains, and the
    grade's correlation with each product of a VIS-NIR and a thermal band.

    By default the spectra are turned into absorbance, log10(1/R); the recipe 'none' keeps
    reflectance. A recipe's correlation and pca steps are not used.
    """

    name = "correlate"
    label = mark("Correlate spectra with a grade")
    group = "spectra"

    table: TableSource = spectra_table_parameter()
    target: str = parameter(Column("table"), "Assay column", "The column of grades, such as TFe.")
    recipe: str = recipe_parameter("absorbance")
    threshold: float = advanced(
        Number(0, 1),
        "Correlation threshold",
        "Ranges are listed where the correlation is at least this large in size.",
        default=0.8,
    )
    output: Path = parameter(
        Output(extensions=("csv",)),
        "Correlation by wavelength",
        "A row a band, with Pearson's r.",
    )
    ranges: Path = parameter(
        Output(extensions=("csv",), beside="_ranges.csv"),
        "Best ranges",
        "A row a range, with its strongest correlation.",
    )
    products: Path = advanced(
        Output(extensions=("csv",), beside="_products.csv", unless=lambda tool: not tool.thermal),
        "Two-domain correlation",
        "A row a pair of bands, with r and the mean product. It needs both domains.",
    )
    report: Path = parameter(
        OutputReport(),
        "Correlation report",
        "The correlation by wavelength, the two-domain maps and the best ranges.",
    )

    def execute(self, job: Job) -> CorrelateResult:
        from ..reports.correlation_report import correlation_report
        from ..spectra.correlograms import bands_table, correlograms, products_table, ranges_table
        from ..spectra.fusion import lab_samples
        from ..tables.assays import read_grades

        with stage(0, 0.4):
            table, thermal = job.read_table(self.table), job.read_if_given(self.thermal)
            samples = lab_samples(table, thermal, self.thermal_quantity, [self.target])
            grades = read_grades(samples.table, self.target)
        with stage(0.4, 0.6):
            found = correlograms(samples, self.recipe, grades, self.threshold)
        product = found[2] if len(found) == 3 else None
        if left_out := int((~found[-1].rows).sum()):
            warn("Samples left out: {count}. The report says why.", count=left_out)
        bands = bands_table(found)
        tables = {self.output: bands, self.ranges: ranges_table(found)}
        if product:
            tables[self.products] = products_table(product)
        with stage(0.6, 1):
            for path, table in tables.items():
                job.write_table(table.labelled(samples.table.is_simulated), path)
            job.write_text(correlation_report(samples, grades, found, self.threshold), self.report)
        best = abs(bands.numbers("r")).argmax()
        return CorrelateResult(
            self.output,
            self.ranges,
            self.products if product else None,
            self.report,
            samples=int(found[-1].rows.sum()),
            best_r=float(bands.numbers("r")[best]),
            best_wavelength_nm=float(bands.numbers("wavelength_nm")[best]),
            best_product_r=float(max(product.r.flat, key=abs)) if product else None,
        )
