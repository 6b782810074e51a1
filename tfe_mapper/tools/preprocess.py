"""The ``preprocess`` tool."""

from dataclasses import dataclass
from pathlib import Path

from ..parameters import Column, Output, OutputReport, parameter
from ..progress import stage, warn
from ..translation import mark
from ..workflow.job import Job, TableSource
from ..workflow.parameters.spectra import (
    RecipeParameters,
    recipe_parameter,
    spectra_table_parameter,
)
from .tool import Tool


@dataclass(frozen=True)
class PreprocessResult:
    """The files, the recipe spelled out, and the size of what it gave."""

    output: Path
    scores: Path
    report: Path
    steps: str
    samples: int
    columns: int
    components: int


@dataclass(frozen=True, kw_only=True)
class Preprocess(RecipeParameters, Tool[PreprocessResult]):
    """Smooth, transform and fuse lab spectra, and export them with their PCA scores.

    Use it to see what a recipe does, or to take spectra to another program. To build a model,
    give 'train' the raw spectra and the recipe: the model then stores it, and predicts from raw
    spectra.

    The steps are trim(400-2450), wavelet(db4, 4), savgol(50), its derivatives savgol(50, 1) and
    savgol(50, 2), absorbance, snv, continuum, resample(25), bins(200), ranges(700-1000,
    2100-2400), correlation(0.8) and pca(99.9).
    """

    name = "preprocess"
    label = mark("Pre-process spectra")
    group = "spectra"

    table: TableSource = spectra_table_parameter()
    recipe: str = recipe_parameter("default", in_sight=True)
    target: str | None = parameter(
        Column("table"),
        "Assay column",
        "The grade that colours the scores, and by which a recipe chooses bands.",
        default=None,
    )
    output: Path = parameter(
        Output(extensions=("csv",)),
        "Pre-processed spectra",
        "Every row with its own columns, and its spectrum after all steps but PCA.",
    )
    scores: Path = parameter(
        Output(extensions=("csv",), beside="_scores.csv"),
        "PCA scores",
        "Every row with its own columns, and its principal components.",
    )
    report: Path = parameter(
        OutputReport(), "Pre-processing report", "The spectra before and after, and the PCA scores."
    )

    def execute(self, job: Job) -> PreprocessResult:
        from ..reports.preprocessing_report import preprocessing_report
        from ..spectra.fusion import lab_samples
        from ..spectra.preprocessing import preprocess
        from ..tables.assays import read_grades

        with stage(0, 0.3):
            table, thermal = job.read_table(self.table), job.read_if_given(self.thermal)
            samples = lab_samples(
                table, thermal, self.thermal_quantity, filter(None, [self.target])
            )
            grades = read_grades(samples.table, self.target) if self.target else None
        with stage(0.3, 0.5):
            done = preprocess(samples, self.recipe, self.fusion, grades)
        for caution in done.cautions:
            warn(caution)
        with stage(0.5, 0.8):
            job.write_table(done.spectra_table(), self.output)
            job.write_table(done.scores_table(), self.scores)
        with stage(0.8, 1):
            job.write_text(preprocessing_report(done, grades), self.report)
        return PreprocessResult(
            self.output,
            self.scores,
            self.report,
            steps=done.recipe.text or "none",
            samples=int(done.whole.sum()),
            columns=int(done.projection.kept.sum()),
            components=done.projection.n_features,
        )
