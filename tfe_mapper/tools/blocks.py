"""The ``blocks`` tool."""

from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import InputError, ParameterError
from ..parameters import (
    Column,
    InputRaster,
    InputTable,
    Number,
    OutputReport,
    OutputTable,
    advanced,
    parameter,
)
from ..progress import stage, warn
from ..translation import listing, mark
from ..workflow.job import Job, TableSource
from ..workflow.parameters.maps import MapErrorParameters
from ..workflow.parameters.places import GridParameters
from .tool import Tool

if TYPE_CHECKING:
    import numpy as np

    from ..maps.grade_map import GradeMap
    from ..planning.blocks import BlockGrades
    from ..planning.tonnage import Tonnage
    from ..tables.table import Table

_THICKNESS_M = Number(0.001, 1000)
_DENSITY_T_M3 = Number(0.1, 25)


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
class Blocks(GridParameters, MapErrorParameters, Tool[BlocksResult]):
    """Grade dig blocks, stockpiles or tailings cells, and class them as ore, waste or uncertain.

    Every polygon comes out, in order, with its area-weighted mean grade and 90 % bounds, its area
    at or above the cut-off, and the share of it that has no grade. A block is ore or waste only
    if both its bounds agree and most of it is mapped.

    With a thickness and a density you also get tonnes, contained iron and a grade-tonnage curve.
    They are a surface estimate, not a resource.
    """

    name = "blocks"
    label = mark("Grade dig blocks")
    group = "planning"

    grade: str = parameter(InputRaster(), "Grade map", "A map with the grade in band 1.")
    zones: TableSource = parameter(
        InputTable("polygon"),
        "Blocks",
        "Polygons or closed polylines, in any CRS. They may overlap.",
    )
    cutoff: float = parameter(
        Number(), "Cut-off grade", "The lowest grade of ore, in the map's unit."
    )
    thickness: float | None = parameter(
        _THICKNESS_M,
        "Thickness (m)",
        "The depth to be dug, in metres. With a density, it gives tonnes.",
        default=None,
    )
    density: float | None = parameter(
        _DENSITY_T_M3,
        "Density (t/m3)",
        "The dry bulk density, in tonnes per cubic metre.",
        default=None,
    )
    thickness_field: str | None = advanced(
        Column("zones"),
        "Thickness field",
        "A column with each block's own thickness. Blank cells take the thickness above.",
    )
    density_field: str | None = advanced(
        Column("zones"),
        "Density field",
        "A column with each block's own density. Blank cells take the density above.",
    )
    output: Path = parameter(
        OutputTable(), "Graded blocks", "The polygons, with their grades and classes."
    )
    report: Path = parameter(
        OutputReport(), "Blocks report", "The classes' totals and the grade-tonnage curve."
    )

    def execute(self, job: Job) -> BlocksResult:
        from ..maps.grade_map import open_grade_map
        from ..planning import blocks
        from ..planning.tonnage import estimate_tonnage
        from ..reports.blocks_report import blocks_report
        from ..reports.styles import blocks_style
        from ..workflow.placing import corners, read_outlines

        with open_grade_map(self.grade, self.rmse, self.keep_zeros) as grade_map:
            job.outputs.protect(grade_map.files)
            zones = read_outlines(job, self, self.zones, corners(grade_map.grid))
            tonnes_per_m2 = self._tonnes_per_m2(zones)
            laid = blocks.LaidBlocks(zones, grade_map)
            with stage(0.1, 0.6):
                grades = laid.grades(self.cutoff)
            with stage(0.6, 0.9):
                tonnage = (
                    None if tonnes_per_m2 is None else estimate_tonnage(laid, grades, tonnes_per_m2)
                )
            job.write_text(blocks_report(grade_map, grades, tonnage), self.report)
        self._warn_of_mismatch(zones, grade_map, grades)
        simulated = grade_map.simulated or zones.is_simulated
        table = zones.with_columns(_columns(grades, tonnage)).labelled(simulated)
        style = blocks_style(self.cutoff, grade_map.unit, simulated=simulated)
        job.write_table(table, self.output, style)
        ore, waste, uncertain = (
            grades.classes == name for name in (blocks.ORE, blocks.WASTE, blocks.UNCERTAIN)
        )
        return BlocksResult(
            output=self.output,
            report=self.report,
            ore_blocks=int(ore.sum()),
            waste_blocks=int(waste.sum()),
            uncertain_blocks=int(uncertain.sum()),
            ore_tonnes=_total(tonnage.tonnes[ore]) if tonnage else None,
            ore_metal_tonnes=_total(tonnage.metal_t(grades.mean)[ore]) if tonnage else None,
        )

    def _tonnes_per_m2(self, zones: "Table") -> "np.ndarray | None":
        thickness = _per_block(zones, self.thickness_field, self.thickness, _THICKNESS_M)
        density = _per_block(zones, self.density_field, self.density, _DENSITY_T_M3)
        if thickness is None and density is None:
            return None
        if thickness is None or density is None:
            raise ParameterError(
                "Tonnes need both a thickness (--thickness) and a density (--density)."
            )
        return thickness * density

    def _warn_of_mismatch(
        self, zones: "Table", grade_map: "GradeMap", grades: "BlockGrades"
    ) -> None:
        if not grades.area_m2.all():
            ids = compress(zones.ids, grades.area_m2 == 0)
            warn("These blocks have no polygon with any area: {ids}.", ids=listing(ids))
        if (grades.unmapped == 1).all():
            warn("No block lies on mapped ground. Check the blocks' CRS and the map's extent.")
        if grade_map.info is not None:
            low, high = grade_map.info.grade_range
            if not low <= self.cutoff <= high:
                warn(
                    "The cut-off {cutoff:g} lies outside the assays, which run from {low:.4g} "
                    "to {high:.4g}. Check its unit.",
                    cutoff=self.cutoff,
                    low=low,
                    high=high,
                )


def _total(tonnes: "np.ndarray") -> float:
    return round(float(tonnes.sum()), 6)


def _per_block(
    zones: "Table", field: str | None, given: float | None, allowed: Number
) -> "np.ndarray | None":
    """A value for each block, from its own cell or else from the parameter."""
    import numpy as np

    if field is None:
        return None if given is None else np.full(len(zones), given)
    values = zones.numbers(field)
    if given is not None:
        values[[not text for text in zones.texts(field)]] = given
    unfit = ~((values >= allowed.minimum) & (values <= allowed.maximum))
    if unfit.any():
        raise InputError(
            "The column '{field}' must hold a number from {low:g} to {high:g}, but does not "
            "for these blocks: {ids}.",
            field=field,
            low=allowed.minimum,
            high=allowed.maximum,
            ids=listing(np.array(zones.ids)[unfit]),
        )
    return values


def _columns(grades: "BlockGrades", tonnage: "Tonnage | None") -> dict[str, Any]:
    """The new columns. No name is longer than a shapefile allows."""
    from ..planning.tonnage import BASIS

    columns = {
        "mean_grade": grades.mean,
        "lower": grades.lower,
        "upper": grades.upper,
        "class": grades.classes,
        "area_m2": grades.area_m2,
        "above_m2": grades.above_m2,
        "unmapped": grades.unmapped,
    }
    if tonnage is None:
        return columns
    return {
        **columns,
        "tonnes": tonnage.tonnes.round(3),
        "metal_t": tonnage.metal_t(grades.mean).round(6),
        "metal_low": tonnage.metal_t(grades.lower).round(6),
        "metal_high": tonnage.metal_t(grades.upper).round(6),
        "basis": [BASIS] * len(grades.mean),
    }
