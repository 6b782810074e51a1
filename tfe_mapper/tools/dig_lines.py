"""The ``dig-lines`` tool."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..parameters import (
    Cutoffs,
    InputRaster,
    InputTable,
    Number,
    Output,
    OutputReport,
    OutputTable,
    advanced,
    parameter,
)
from ..progress import stage
from ..translation import mark
from ..workflow.job import Job, TableSource
from ..workflow.parameters.evidence import EvidenceParameters
from ..workflow.parameters.tonnage import TonnageParameters
from .tool import Tool

if TYPE_CHECKING:
    from ..planning.calling.called_blocks import CalledBlocks
    from ..planning.digging.setting_out import SetOut
    from ..planning.estimating.evidence import Evidence
    from ..tables.table import Table

_COST = Number(0.001, 1e6)


@dataclass(frozen=True)
class DigLinesResult:
    """The polygons, and three shares from 0 to 1. Loss and dilution need the map's error."""

    output: Path
    drawing: Path
    centroids: Path
    report: Path
    ore_polygons: int
    waste_polygons: int
    ore_tonnes: float | None
    ore_loss: float | None
    dilution: float | None
    left_out: float


def _is_drawing(path: Path) -> bool:
    return path.suffix.lower() == ".dxf"


@dataclass(frozen=True, kw_only=True)
class DigLines(TonnageParameters, EvidenceParameters, Tool[DigLinesResult]):
    """Turn a grade map into ore and waste polygons that a shovel can follow.

    No polygon is anywhere narrower than the minimum width. The lines lie where the expected loss
    is least, from each pixel's grade and error. Small holes in the map join the ground round them;
    larger ones, and ground that was excluded from the map, get no polygon.

    You also get the expected ore loss and dilution and, for mine-planning software, a DXF drawing
    and a table of centroids.
    """

    name = "dig-lines"
    label = mark("Draw dig lines")
    group = "planning"
    first_screen = (
        "grade",
        "cutoff",
        "min_width",
        "area",
        "elevation",
        "thickness",
        "density",
        "output",
    )

    grade: str = parameter(InputRaster(), "Grade map", "A map with the grade in band 1.")
    cutoff: tuple[float, ...] = parameter(
        Cutoffs(),
        "Cut-off grade",
        "The lowest grade of ore, in the map's unit; for a penalty such as SiO2, the highest. Two, "
        "such as 25 35, split low grade from high grade.",
    )
    min_width: float = parameter(
        Number(0.1, 10_000),
        "Minimum width (m)",
        "The narrowest strip that the shovel can dig on its own, in metres.",
    )
    area: TableSource | None = parameter(
        InputTable("polygon"),
        "Area",
        "Polygons, such as a bench or a blast, that the lines stay within.",
        default=None,
    )
    elevation: float | None = parameter(
        Number(-1e5, 1e7),
        "Elevation",
        "The bench's level, which the drawing and the centroids get as Z. If not set: 0.",
        default=None,
    )
    ore_loss_cost: float = advanced(
        _COST,
        "Cost of lost ore",
        "What a tonne of ore on the dump costs, for each unit of grade past the cut-off. Only its "
        "ratio to the cost of milled waste counts.",
        default=1.0,
    )
    dilution_cost: float = advanced(
        _COST,
        "Cost of milled waste",
        "What a tonne of waste in the mill costs, for each unit of grade short of the cut-off.",
        default=1.0,
    )
    output: Path = parameter(
        OutputTable(extensions=(*OutputTable.extensions, "dxf")),
        "Dig polygons",
        "The polygons, with their classes and grades.",
    )
    drawing: Path = parameter(
        Output(
            extensions=("dxf",),
            beside="_drawing.dxf",
            unless=lambda tool: tool._has_one_drawing(),
        ),
        "Drawing",
        "Closed polylines, with a layer for each class, in the mine grid if one is given.",
    )
    centroids: Path = parameter(
        Output(extensions=("csv",), beside="_centroids.csv"),
        "Centroids",
        "A point inside each polygon, with its columns, in the drawing's coordinates.",
    )
    report: Path = parameter(
        OutputReport(), "Dig lines report", "A map, the polygons, and the expected loss."
    )

    def execute(self, job: Job) -> DigLinesResult:
        from ..planning.calling.called_blocks import call_blocks
        from ..planning.digging.dig_costs import Stakes
        from ..planning.digging.dig_lines import plan_dig
        from ..planning.digging.setting_out import SetOut
        from ..planning.estimating.targets import named_targets
        from ..reports.dig_report import dig_report
        from ..workflow.benches import bench_of
        from ..workflow.estimating import open_map_evidence
        from ..workflow.placing import mine_grid_of

        mine_grid = mine_grid_of(job, self)
        with open_map_evidence(job, self, self.grade) as evidence:
            (target,) = named_targets([evidence])
            stakes = Stakes(self.cutoff, target.is_penalty, self.ore_loss_cost, self.dilution_cost)
            with stage(0.05, 0.7):
                plan = plan_dig(evidence, self._area(job, evidence), stakes, self.min_width)
            with stage(0.7, 0.9):
                called = call_blocks([target], plan.zones, self.cutoff, bench_of(self, plan.zones))
            columns = called.columns(short=self.output.suffix.lower() == ".shp")
            table = plan.zones.with_columns(columns | {"class": plan.classes})
            set_out = SetOut.of(table.labelled(called.simulated), mine_grid, self.elevation or 0.0)
            job.write_text(dig_report(plan, called, set_out), self.report)
        is_ore, tonnage = plan.ranks > 0, called.tonnage
        return DigLinesResult(
            output=self.output,
            drawing=self._write(job, set_out, called),
            centroids=self.centroids,
            report=self.report,
            ore_polygons=int(is_ore.sum()),
            waste_polygons=int((~is_ore).sum()),
            ore_tonnes=round(float(tonnage.tonnes[is_ore].sum()), 3) if tonnage else None,
            ore_loss=plan.ore_loss,
            dilution=plan.dilution,
            left_out=plan.left_out,
        )

    def _write(self, job: Job, set_out: "SetOut", called: "CalledBlocks") -> Path:
        """Write the polygons in each form, and say where the drawing is."""
        from ..reports.dig_report import dig_looks
        from ..reports.styles import dig_style

        job.write_table(set_out.centroids(), self.centroids)
        if _is_drawing(self.output):
            job.write_text(set_out.drawing(), self.output)
        else:
            style = dig_style(dig_looks(called), simulated=called.simulated)
            job.write_table(set_out.table, self.output, style)
        if self._has_one_drawing():
            return self.output
        job.write_text(set_out.drawing(), self.drawing)
        return self.drawing

    def _has_one_drawing(self) -> bool:
        return _is_drawing(self.output) and self.drawing in self._unnamed

    def _area(self, job: Job, evidence: "Evidence") -> "Table | None":
        from ..workflow.placing import read_outlines

        return None if self.area is None else read_outlines(job, self, self.area, evidence.ground)
