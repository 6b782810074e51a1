"""The ``dig-lines`` tool."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..parameters import (
    InputRaster,
    InputTable,
    Number,
    Output,
    OutputReport,
    OutputTable,
    Several,
    advanced,
    parameter,
)
from ..progress import caution, stage
from ..translation import mark
from ..workflow.job import Job, TableSource
from ..workflow.parameters.evidence import EvidenceParameters
from .tool import Tool

if TYPE_CHECKING:
    from ..geo.grid import Region
    from ..maps.grade_map import GradeMap

_COST = Number(0.001, 1e6)
_MUCH_LEFT_OUT = 0.05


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
class DigLines(EvidenceParameters, Tool[DigLinesResult]):
    """Turn a grade map into ore and waste polygons that a shovel can follow.

    No polygon is anywhere narrower than the minimum width. The lines lie where the expected loss
    is least, from each pixel's grade and error. Small holes in the map join the ground round them;
    larger ones get no polygon.

    You also get the expected ore loss and dilution and, for mine-planning software, a DXF drawing
    and a table of centroids.
    """

    name = "dig-lines"
    label = mark("Draw dig lines")
    group = "planning"
    first_screen = ("grade", "cutoff", "min_width", "area", "elevation", "output")

    grade: str = parameter(InputRaster(), "Grade map", "A map with the grade in band 1.")
    cutoff: tuple[float, ...] = parameter(
        Several(Number()), "Cut-off grade", "The lowest grade of ore, in the map's unit."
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
            unless=lambda tool: _is_drawing(tool.output) and tool.drawing in tool._unnamed,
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
        from ..planning.dig_lines import Stakes, plan_dig
        from ..planning.limits import is_penalty
        from ..planning.setting_out import SetOut
        from ..reports.styles import blocks_style
        from ..tables.geometries import with_shapes
        from ..tables.table import Table
        from ..workflow.estimating import open_evidence
        from ..workflow.placing import mine_grid_of

        mine_grid = mine_grid_of(job, self)
        with open_evidence(job, self, [self.grade]) as (evidence,):
            grade_map = evidence.grade_map
            assert grade_map
            penalty = is_penalty(evidence.label)
            stakes = Stakes(
                tuple(sorted(set(self.cutoff), reverse=penalty)),
                penalty,
                self.ore_loss_cost,
                self.dilution_cost,
            )
            with stage(0.05, 0.7):
                plan = plan_dig(evidence, self._region(job, grade_map), stakes, self.min_width)
            ids = [f"D{number:03d}" for number in range(1, len(plan.ranks) + 1)]
            zones = with_shapes(Table.of({"id": ids}), plan.polygons, grade_map.grid.crs)
            found = evidence.estimate(evidence.lay(zones))
            columns = {
                "mean_grade": found.mean,
                "lower": found.lower,
                "upper": found.upper,
                "class": ["ore" if rank else "waste" for rank in plan.ranks],
                "area_m2": found.area_m2,
                "unmapped": found.unmapped,
            }
            table = zones.with_columns(columns).labelled(evidence.simulated)
        if plan.left_out > _MUCH_LEFT_OUT:
            caution(
                "{share:.0f} % of the graded ground lies in no polygon, since it is too narrow or "
                "too scattered for this width.",
                share=100 * plan.left_out,
            )
        set_out = SetOut.of(table, mine_grid, self.elevation or 0.0)
        drawing = self.output if _is_drawing(self.output) else self.drawing
        for path in {drawing, *({self.drawing} - set(self._unnamed))}:
            job.write_text(set_out.drawing(), path)
        job.write_table(set_out.centroids(), self.centroids)
        if not _is_drawing(self.output):
            job.write_table(
                table,
                self.output,
                blocks_style(self.cutoff[0], evidence.unit, simulated=evidence.simulated),
            )
        from ..reports.page import render_page

        job.write_text(render_page(self.label, [], simulated=evidence.simulated), self.report)
        return DigLinesResult(
            output=self.output,
            drawing=drawing,
            centroids=self.centroids,
            report=self.report,
            ore_polygons=int((plan.ranks > 0).sum()),
            waste_polygons=int((plan.ranks == 0).sum()),
            ore_tonnes=None,
            ore_loss=plan.ore_loss if grade_map.has_bounds else None,
            dilution=plan.dilution if grade_map.has_bounds else None,
            left_out=plan.left_out,
        )

    def _region(self, job: Job, grade_map: "GradeMap") -> "Region":
        from ..geo.grid import Region
        from ..tables.geometries import outline
        from ..workflow.placing import corners, read_outlines

        grid = grade_map.grid
        if self.area is None:
            return Region(grid, grade_map.survey.window)
        area = read_outlines(job, self, self.area, corners(grid))
        return Region.of(grid, outline(area, grid.crs))
