"""The ``reconcile`` tool."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..parameters import (
    Column,
    Flag,
    InputRaster,
    InputTable,
    Number,
    OutputReport,
    OutputTable,
    Text,
    advanced,
    parameter,
)
from ..progress import info, stage, warn
from ..translation import mark
from ..workflow.job import Job, TableSource
from ..workflow.parameters.maps import MapErrorParameters
from ..workflow.parameters.places import SurveyParameters
from .tool import Tool

if TYPE_CHECKING:
    from ..planning.checking.checks import Checks

_OUTCOMES = ("waste", "dilution", "ore loss", "ore")


@dataclass(frozen=True)
class ReconcileResult:
    """The verdict (holds, retrain, too-few or error-unknown), its sentence, and the scores.

    The bias is the map minus the assay. Coverage, ore loss and dilution run from 0 to 1.
    """

    output: Path
    report: Path
    verdict: str
    summary: str
    bias: float | None
    rmse: float | None
    coverage: float | None
    ore_loss: float | None
    dilution: float | None
    samples_used: int
    samples_left_out: int


@dataclass(frozen=True, kw_only=True)
class Reconcile(SurveyParameters, MapErrorParameters, Tool[ReconcileResult]):
    """Score an earlier map against assays taken since, and learn whether to train again.

    You get the bias, the RMSE and the share of assays within the bounds, overall and by month, and
    at a cut-off the ore loss and dilution. The verdict allows for chance.

    You can give the mine's whole table of assays. Those that the model learned from, and those
    older than the map, are left out. Every row comes out, with its error or the reason for none.
    """

    name = "reconcile"
    label = mark("Reconcile a map with new assays")
    group = "planning"

    grade: str = parameter(InputRaster(), "Earlier grade map", "A map with the grade in band 1.")
    points: TableSource = parameter(
        InputTable("point"), "Assays", "Samples or holes. With dates, they are scored by month."
    )
    target: str = parameter(
        Column("points"), "Assay column", "The assays of what the map shows, such as TFe_pct."
    )
    cutoff: float | None = parameter(
        Number(),
        "Cut-off grade",
        "The lowest grade of ore, or the highest of a penalty such as SiO2, in the map's unit.",
        default=None,
    )
    since: str | None = advanced(
        Text(),
        "First day that counts",
        "Earlier assays are left out. A date such as 2024-03-18; if not set, that of the map's "
        "scene.",
    )
    keep_suspects: bool = advanced(
        Flag(),
        "Keep suspect assays",
        "Also score assays that look like a slipped decimal mark, or like 0 for 'missing'.",
        default=False,
    )
    output: Path = parameter(
        OutputTable(), "Reconciled assays", "Every assay, with the map's grade and error there."
    )
    report: Path = parameter(
        OutputReport(), "Reconciliation report", "The verdict, and the scores by month."
    )

    def execute(self, job: Job) -> ReconcileResult:
        import numpy as np

        from ..maps.grade_map import open_grade_map
        from ..planning.checking.checks import check_map
        from ..planning.checking.drift import HOLDS
        from ..planning.checking.reconciling import reconcile
        from ..reports.reconcile_report import reconcile_report, verdict_sentence
        from ..reports.styles import residual_style
        from ..tables.dates import typed_day
        from ..workflow.placing import read_samples

        since = None if self.since is None else np.datetime64(typed_day(self.since, "--since"))
        opened = open_grade_map(self.grade, self.rmse, self.keep_zeros, needs_error=False)
        with opened as grade_map, stage(0, 0.6):
            job.outputs.protect(grade_map.files)
            table = read_samples(job, self, self.points)
            checks = check_map(
                grade_map, table, self.target, self.cutoff, since, self.keep_suspects
            )
        found = reconcile(checks, grade_map)
        score, summary = found.overall, verdict_sentence(found, checks.unit)
        (info if found.verdict.key == HOLDS else warn)(summary)
        simulated = grade_map.simulated or table.is_simulated
        style = residual_style(grade_map.rmse or score.rmse or 1, checks.unit, simulated=simulated)
        table = table.with_columns(_columns(checks)).labelled(simulated)
        job.write_table(table, self.output, style)
        with stage(0.7, 1):
            page = reconcile_report(found, checks, grade_map, simulated=simulated)
            job.write_text(page, self.report)
        return ReconcileResult(
            output=self.output,
            report=self.report,
            verdict=found.verdict.key,
            summary=summary,
            bias=score.bias,
            rmse=score.rmse,
            coverage=score.coverage,
            ore_loss=score.calls.ore_loss if score.calls else None,
            dilution=score.calls.dilution if score.calls else None,
            samples_used=score.count,
            samples_left_out=len(table) - score.count,
        )


def _columns(checks: "Checks") -> dict[str, Any]:
    """The new columns. No name is longer than a shapefile allows."""
    import numpy as np

    is_scored = checks.is_used & (checks.limits == 0)
    statuses = np.where(checks.limits == 0, "used", "only a limit").tolist()
    columns = {
        "status": [checks.left_out.get(row, usual) for row, usual in enumerate(statuses)],
        "measured": np.where(checks.limits == 0, checks.assays, np.nan),
        "mapped": checks.mapped,
        "lower": checks.lower,
        "upper": checks.upper,
        "residual": np.where(is_scored, checks.errors.round(9), np.nan),
        "covered": np.where(is_scored, checks.covered, np.nan),
    }
    if checks.cutoff is None:
        return columns
    is_known, is_ore, is_called = checks.ore_sides(checks.cutoff)
    outcomes = np.array(_OUTCOMES, object)[2 * is_ore + is_called]
    outcomes[~(checks.is_used & is_known)] = None
    return columns | {"outcome": outcomes}
