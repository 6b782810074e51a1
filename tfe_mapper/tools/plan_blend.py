"""The ``plan-blend`` tool."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import ParameterError
from ..parameters import (
    Column,
    InputTable,
    Limits,
    Number,
    OutputReport,
    OutputTable,
    advanced,
    parameter,
)
from ..progress import caution, info, stage
from ..translation import mark
from ..workflow.job import Job, TableSource
from .tool import Tool

if TYPE_CHECKING:
    from ..planning.blends.blending import Blend

_FAIR_CHANCE = 0.8


@dataclass(frozen=True)
class PlanBlendResult:
    """The plan. ``chance`` is that of the least sure limit, from 0 to 1, where there are bounds.

    ``grades`` and ``chances`` follow the order of the limits.
    """

    output: Path
    report: Path
    tonnes: float
    sources_used: int
    cost: float | None
    chance: float | None
    grades: tuple[float, ...]
    chances: tuple[float | None, ...]


@dataclass(frozen=True, kw_only=True)
class PlanBlend(Tool[PlanBlendResult]):
    """Find the tonnes to take from each block or stockpile to meet a tonnage and its limits.

    The blend spares the richest ore or, if the sources have a cost column, costs least. Where they
    have bounds, you get the chance that it truly meets each limit. Right on a limit that is a
    half or less, so give a confidence if a miss is costly.

    Where no blend can do it, the tool names the limit that binds and the nearest that can be had.
    """

    name = "plan-blend"
    label = mark("Plan a blend")
    group = "planning"

    sources: TableSource = parameter(
        InputTable(),
        "Blocks or stockpiles",
        "Graded blocks with tonnes, or any table with a column 'tonnes' and those that the limits "
        "name.",
    )
    tonnes: float = parameter(
        Number(0, 1e12), "Tonnes wanted", "The size of the blend, such as 200000."
    )
    limits: tuple[str, ...] = parameter(
        Limits(),
        "Limits of the blend",
        "Such as TFe_pct>=35 SiO2_pct<=45: the least or the most of each grade, by its column.",
    )
    confidence: float | None = parameter(
        Number(0.5, 0.999),
        "Confidence of meeting each limit",
        "From 0.5 to 0.999. Keeps the blend far enough inside the limits, by the sources' bounds. "
        "If not set, only its expected grades meet them.",
        default=None,
    )
    min_take: float | None = parameter(
        Number(0, 1e12),
        "Smallest take (t)",
        "A source gives nothing, or at least this. A column 'min_take' can ask more of some.",
        default=None,
    )
    cost: str | None = advanced(
        Column("sources"),
        "Cost column",
        "The cost of a tonne from each source. A column named 'cost' is used without this.",
    )
    correlation: float | None = advanced(
        Number(0, 1),
        "Correlation of the sources' errors",
        "0 for stockpiles that were assayed apart, 1 for sources that err as one. If not set, they "
        "err as the blocks of one map do.",
    )
    output: Path = parameter(
        OutputTable(), "Blend", "Every source, with the tonnes to take as take_t."
    )
    report: Path = parameter(
        OutputReport(), "Blend report", "The blend's grades, its chances, and what to take."
    )

    def execute(self, job: Job) -> PlanBlendResult:
        from ..planning.alike_errors import OF_BLOCKS, AssumedCorrelation
        from ..planning.blends.blending import plan_blend
        from ..planning.blends.sources import read_sources
        from ..planning.limits import read_limits
        from ..reports.blend_report import blend_report
        from ..reports.styles import blend_style
        from ..tables.geometries import layer_type

        if not self.tonnes:
            raise ParameterError("Give the tonnes wanted (--tonnes).")
        if not (limits := read_limits(self.limits)):
            raise ParameterError("Give at least one limit (--limits), such as 'TFe_pct>=30'.")
        with stage(0, 0.3):
            table = job.read_table(self.sources)
            sources = read_sources(table, limits, self.cost, self.min_take or 0)
        correlation = (
            OF_BLOCKS if self.correlation is None else AssumedCorrelation(self.correlation)
        )
        with stage(0.3, 0.8):
            blend = plan_blend(sources, self.tonnes, correlation, self.confidence)
        self._tell(blend)
        kind = "marker" if "Point" in (layer_type(table) or "") else "fill"
        style = blend_style(simulated=table.is_simulated, kind=kind)
        job.write_table(table.with_columns(_columns(blend, len(table))), self.output, style)
        job.write_text(blend_report(blend, simulated=table.is_simulated), self.report)
        return PlanBlendResult(
            output=self.output,
            report=self.report,
            tonnes=round(float(blend.take_t.sum()), 3),
            sources_used=int((blend.take_t > 0).sum()),
            cost=blend.cost,
            chance=blend.least_sure.chance if blend.least_sure else None,
            grades=tuple(each.grade for each in blend.grades),
            chances=tuple(each.chance for each in blend.grades),
        )

    def _tell(self, blend: "Blend") -> None:
        for each in blend.grades:
            info("The blend has {grade:.5g} for {limit}.", grade=each.grade, limit=each.limit)
            if self.confidence is None and (each.chance or 1) < _FAIR_CHANCE:
                caution(
                    "The blend lies so near {limit} that its chance of meeting it is "
                    "{chance:.0f} %. For a safer one, give a confidence (--confidence), such as "
                    "0.9.",
                    limit=each.limit,
                    chance=100 * (each.chance or 0),
                )


def _columns(blend: "Blend", count: int) -> dict[str, Any]:
    import numpy as np

    sources, (take_t, share) = blend.sources, np.zeros((2, count))
    take_t[sources.rows], share[sources.rows] = blend.take_t, blend.take_t / sources.tonnes
    reasons = [sources.left_out.get(row) for row in range(count)]
    return {"take_t": take_t, "take_share": share.round(6), "left_out": reasons}
