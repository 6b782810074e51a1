"""The ``blocks`` tool."""

from dataclasses import dataclass
from pathlib import Path

from ..errors import ParameterError
from ..parameters import (
    Column,
    Cutoffs,
    InputRasters,
    InputTable,
    Limits,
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


@dataclass(frozen=True)
class BlocksResult:
    """The counts of each class and, with a thickness and density, the ore blocks' tonnes."""

    output: Path
    report: Path
    ore_blocks: int
    waste_blocks: int
    uncertain_blocks: int
    ore_tonnes: float | None
    ore_metal_tonnes: float | None


@dataclass(frozen=True, kw_only=True)
class Blocks(TonnageParameters, EvidenceParameters, Tool[BlocksResult]):
    """Grade dig blocks, stockpiles or tailings cells, and call them ore or waste.

    Every polygon comes out, in order, with its mean grade and 90 % bounds, its chance of being
    ore, and the likelier call. Its class is ore or waste only if the bounds agree; else it is
    uncertain, and the reason is given.

    Bring grade maps, assays or both. Ore must meet the cut-off and all the limits, such as one on
    silica.

    With a thickness and a density you also get tonnes, contained iron and a grade-tonnage curve.
    They are a surface estimate, not a resource.
    """

    name = "blocks"
    label = mark("Grade dig blocks")
    group = "planning"
    first_screen = (
        *("grade", "zones", "cutoff", "limits", "points", "target"),
        *("thickness", "density", "output"),
    )

    grade: tuple[str, ...] = parameter(
        InputRasters(),
        "Grade maps",
        "A map of each grade, such as TFe and SiO2, on any grids. Without one, the assays alone "
        "are used.",
        default=(),
    )
    zones: TableSource = parameter(
        InputTable("polygon"),
        "Blocks",
        "Polygons or closed polylines, in any CRS. They may overlap.",
    )
    cutoff: tuple[float, ...] = parameter(
        Cutoffs(),
        "Cut-off grade",
        "The lowest grade of ore, in the map's unit; for a penalty such as SiO2, the highest. Two, "
        "such as 25 35, split low grade from high grade.",
        default=(),
    )
    limits: tuple[str, ...] = parameter(
        Limits(),
        "Limits",
        "Such as TFe_pct>=30 SiO2_pct<=55: what ore must meet, beside or in place of a cut-off.",
        default=(),
    )
    thickness_field: str | None = advanced(
        Column("zones"),
        "Thickness column",
        "A column with each block's own thickness. Blank cells take the thickness above.",
    )
    density_field: str | None = advanced(
        Column("zones"),
        "Density column",
        "A column with each block's own density. Blank cells take the density above.",
    )
    output: Path = parameter(
        OutputTable(), "Graded blocks", "The polygons, with their grades and classes."
    )
    report: Path = parameter(
        OutputReport(), "Blocks report", "A map, the totals, the grade-tonnage curve and the list."
    )

    def execute(self, job: Job) -> BlocksResult:
        from ..planning.block_names import block_names
        from ..planning.calling.called_blocks import call_blocks
        from ..planning.calling.calls import UNCERTAIN, WASTE
        from ..planning.estimating.targets import named_targets
        from ..planning.limits import read_limits
        from ..reports.blocks_report import blocks_report
        from ..reports.class_looks import class_looks
        from ..reports.styles import blocks_style
        from ..workflow.benches import bench_of
        from ..workflow.estimating import open_evidence
        from ..workflow.placing import read_outlines

        limits = read_limits(self.limits)
        if not (self.cutoff or limits):
            raise ParameterError("Say what ore is, by a cut-off (--cutoff) or limits (--limits).")
        with open_evidence(job, self, self.grade, [each.name for each in limits]) as found:
            targets = named_targets(found, limits)
            zones = read_outlines(job, self, self.zones, targets[0].evidence.ground)
            bench = bench_of(self, zones, self.thickness_field, self.density_field)
            with stage(0.1, 0.9):
                called = call_blocks(targets, zones, self.cutoff, bench)
            job.write_text(blocks_report(called, block_names(zones)), self.report)
        table = called.joined_to(zones, short=self.output.suffix.lower() == ".shp")
        style = blocks_style(
            class_looks(called.cutoffs, called.limits), simulated=table.is_simulated
        )
        job.write_table(table, self.output, style)
        classes, is_ore = called.calls.classes, called.calls.is_firm_ore

        def in_ore(column: str) -> float:
            return round(float(table.numbers(column)[is_ore].sum()), 6)

        return BlocksResult(
            output=self.output,
            report=self.report,
            ore_blocks=int(is_ore.sum()),
            waste_blocks=int((classes == WASTE).sum()),
            uncertain_blocks=int((classes == UNCERTAIN).sum()),
            ore_tonnes=in_ore("tonnes") if bench else None,
            ore_metal_tonnes=in_ore("metal_t") if bench and not called.main.is_penalty else None,
        )
