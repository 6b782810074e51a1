"""The ``compare`` tool."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..learners.catalogue import DEFAULT_LEARNER, LEARNERS
from ..parameters import (
    Choice,
    Column,
    InputTable,
    Number,
    OutputReport,
    OutputTable,
    Several,
    advanced,
    parameter,
)
from ..progress import stage, track
from ..spectra.presets import FUSIONS
from ..translation import mark, tr
from ..workflow.job import Job, TableSource
from ..workflow.parameters.models import (
    AreaParameters,
    AssayTableParameters,
    location_parameter,
    validation_parameter,
)
from .tool import Tool

if TYPE_CHECKING:
    from ..models.samples import Samples
    from ..tables.table import Table

_LEARNERS_OF_XU = ("bp", "rbf", "elm", "vtelm", "mssa-bnvtelm-published", DEFAULT_LEARNER)
_LEARNERS_OF_BAO = ("plsr", "random-forest", "pso-elm")


@dataclass(frozen=True)
class CompareResult:
    """The scores, and what did best on the first target."""

    output: Path
    report: Path
    best_learner: str
    best_input: str
    best_rmse: float


@dataclass(frozen=True, kw_only=True)
class Compare(AreaParameters, AssayTableParameters, Tool[CompareResult]):
    """Score several learners on the same samples and folds.

    With a second table of the same samples, it sets two sensors side by side, such as Sentinel-2
    and Landsat. With thermal spectra, it tries VIS-NIR, thermal, both concatenated and their outer
    product. Only samples that every input has are used.
    """

    name = "compare"
    label = mark("Compare learners and inputs")
    group = "experiments"

    target: tuple[str, ...] = parameter(
        Several(Column("table")), "Assay columns", "One or more grades, such as TFe_pct,SiO2_pct."
    )
    learners: tuple[str, ...] = parameter(
        Several(Choice(LEARNERS)),
        "Learners",
        "If not set: those of Xu et al. (2023) and the default or, with thermal spectra, those of "
        "Bao et al. (2022).",
        default=(),
    )
    other_table: TableSource | None = parameter(
        InputTable(),
        "The same samples from another sensor",
        "A second table from 'extract', joined to the first by sample name.",
        default=None,
    )
    repeats: int = advanced(
        Number(0, 200, whole=True),
        "Repeated hold-outs",
        "Average this many random splits of 62 to 20 (Xu et al. 2023 take 5). 0 cross-validates.",
        default=0,
    )
    validation: str = validation_parameter()
    use_location: bool = location_parameter(default=False)
    output: Path = parameter(
        OutputTable(extensions=("csv", "gpkg")),
        "Scores",
        "A row for each target, input and learner.",
    )
    report: Path = parameter(OutputReport(), "Report", "The scores, with plots.")

    def execute(self, job: Job) -> CompareResult:
        from ..models.cross_validation import choose_folds
        from ..models.experiments import compare
        from ..reports import experiment_reports as reports
        from ..validation.folds import repeated_holdouts
        from ..workflow.training import area_to_imitate, tables_of

        other = job.read_if_given(self.other_table)
        table, thermal = tables_of(job, self)
        learners = self.learners or (_LEARNERS_OF_XU if self.thermal is None else _LEARNERS_OF_BAO)
        comparisons = []
        with stage(0, 0.9):
            for target in track(self.target):
                inputs = self._inputs(table, thermal, other, target)
                samples = next(iter(inputs.values()))
                ground_m = samples.ground_m(area_to_imitate(job, self, samples))
                splits = list(repeated_holdouts(samples.groups, self.seed, self.repeats))
                splits = splits or [choose_folds(samples, self.validation, ground_m, self.seed)[0]]
                comparisons.append(compare(inputs, learners, splits, self.seed, self.use_location))
        rows = [row for each in comparisons for row in reports.comparison_rows(each)]
        job.write_table(reports.as_table(rows, samples), self.output)
        sections = [reports.comparison_section(each) for each in comparisons]
        used = [each.samples for each in comparisons]
        job.write_text(
            reports.experiment_report(tr("Learners compared"), sections, used), self.report
        )
        best_input, best = comparisons[0].best
        return CompareResult(self.output, self.report, best.method, best_input, best.rmse)

    def _inputs(
        self, table: "Table", thermal: "Table | None", other: "Table | None", target: str
    ) -> "dict[str, Samples]":
        """The samples that all inputs share, under each input's name."""
        from ..models.experiments import joined_bands, shared_samples
        from ..models.samples import select_samples
        from ..workflow.training import readings_in

        readings = [main := readings_in(table, thermal, self, target)]
        if main.visnir and main.thermal and not self.fusion:
            readings = [main.through(self.recipe, fusion) for fusion in FUSIONS]
        if other is not None:
            readings.append(joined_bands(main.table, other, target))
        return shared_samples(
            readings,
            lambda each: select_samples(each, target, self.crs, self.group_by, self.keep_suspects),
        )
