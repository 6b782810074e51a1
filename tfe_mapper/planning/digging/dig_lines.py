"""Dig lines: the polygons of least expected loss that are nowhere narrower than a width."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from shapely.geometry import Polygon
from shapely.geometry.polygon import orient

from ... import limits
from ...errors import InputError
from ...geo.grid import Grid, Region
from ...geo.pixel_sizes import pixel_area_m2
from ...progress import caution, stage
from ...scenes.carried_exclusions import carried_exclusions
from ...tables.geometries import outline, shapes, with_shapes
from ...tables.table import Table
from ..calling.calls import WASTE, grade_classes
from ..estimating.map_evidence import MapEvidence
from .dig_codes import move_polygons, rank_of
from .dig_costs import Stakes, cell_costs, pixel_layers, rank_losses
from .lattice import Lattice
from .shovel import UNDUG, cheapest_classes
from .tracing import Patches

_MUCH_LEFT_OUT = 0.05
_NO_GROUND_M2 = 1e-3


@dataclass(frozen=True, eq=False)
class DigPlan:
    """Named polygons in the map's CRS, the best class and the largest first.

    Attributes
    ----------
    ranks
        How many cut-offs each polygon's class meets: 0 for waste.
    expected_m2
        The graded ground by its polygon's rank (rows) and its true rank (columns), as expected.
    left_out_m2
        The graded ground that lies in no polygon.
    """

    zones: Table
    stakes: Stakes
    width_m: float
    has_error: bool
    ranks: np.ndarray
    expected_m2: np.ndarray
    left_out_m2: float

    @property
    def classes(self) -> np.ndarray:
        """Each polygon's: waste, or a class of ore."""
        return np.array([WASTE, *grade_classes(len(self.stakes.cutoffs))])[self.ranks]

    @property
    def ore_loss(self) -> float | None:
        """The share of the polygons' true ore that lies in waste polygons."""
        lost_m2, ore_m2 = self.expected_m2[0, 1:].sum(), self.expected_m2[:, 1:].sum()
        return _share(lost_m2, ore_m2) if self.has_error else None

    @property
    def dilution(self) -> float | None:
        """The share of the ore polygons that is truly waste."""
        milled_m2, dug_m2 = self.expected_m2[1:, 0].sum(), self.expected_m2[1:].sum()
        return _share(milled_m2, dug_m2) if self.has_error else None

    @property
    def left_out(self) -> float:
        """The share of the graded ground that lies in no polygon."""
        return _share(self.left_out_m2, self.left_out_m2 + self.expected_m2.sum())


def plan_dig(evidence: MapEvidence, area: Table | None, stakes: Stakes, width_m: float) -> DigPlan:
    """Draw the lines over the evidence's map, or its part within an area, off excluded ground."""
    grade_map = evidence.grade_map
    pixels = grade_map.grid
    if area is None:
        lattice = Lattice.over(Region(pixels, grade_map.survey.window), width_m)
    else:
        lattice = Lattice.over(Region.of(pixels, outline(area, pixels.crs)), width_m)
    _refuse_unfit(lattice, evidence.name, width_m)
    with stage(0, 0.2):
        means = lattice.means(partial(pixel_layers, evidence, stakes))
    graded, (chances, above, below) = means[0], np.split(means[1:], 3)
    if not graded.any():
        raise _no_room(evidence.name, width_m)
    counted, allowed = lattice.in_area()
    allowed = allowed & ~lattice.touched_by(carried_exclusions(grade_map.tags, grade_map.name))
    costs = cell_costs(rank_losses(graded, chances, above, below, stakes), graded, lattice.side)
    costs[UNDUG + 1 :, ~allowed] = np.inf
    with stage(0.2, 0.8):
        codes = cheapest_classes(costs, lattice.side)
    if (codes == UNDUG).all():
        raise _no_room(evidence.name, width_m)
    with stage(0.8, 0.95):
        patches, zones, ranks = _settled(codes, allowed, lattice, evidence, stakes)
    cell_m2 = pixel_area_m2(lattice.grid, np.arange(lattice.rows))[:, None] * counted
    shares = -np.diff([graded, *chances], axis=0, append=0)
    areas_m2 = np.transpose([patches.totals(each * cell_m2) for each in shares]).clip(0)
    dug, expected_m2 = np.arange(UNDUG + 1, len(areas_m2)), np.zeros((stakes.rank_count,) * 2)
    np.add.at(expected_m2, rank_of(dug, stakes.rank_count), areas_m2[dug])
    left_out_m2 = float(areas_m2[UNDUG].sum())
    plan = DigPlan(zones, stakes, width_m, grade_map.has_bounds, ranks, expected_m2, left_out_m2)
    if plan.left_out > _MUCH_LEFT_OUT:
        caution(
            "{share:.0f} % of the graded ground lies in no polygon, since it is too narrow or too "
            "scattered for this width.",
            share=100 * plan.left_out,
        )
    return plan


def _settled(
    codes: np.ndarray, allowed: np.ndarray, lattice: Lattice, evidence: MapEvidence, stakes: Stakes
) -> tuple[Patches, Table, np.ndarray]:
    """The search's patches, polygons and ranks, once each has the rank that its mean calls for.

    The search may have given it another, to avoid a neck or for want of the assays round its holes.
    """
    patches = Patches(codes, allowed, lattice.side)
    zones, ranks = _zones(patches, lattice.grid, stakes.rank_count)
    due = stakes.due_ranks(ranks, evidence.estimate(evidence.lay(zones)).mean)
    if not (moves := due != ranks).any():
        return patches, zones, ranks
    move_polygons(codes, lattice, shapes(zones.take(moves)), due[moves], stakes.rank_count)
    moved = Patches(codes, allowed, lattice.side)
    return moved, *_zones(moved, lattice.grid, stakes.rank_count)


def _zones(patches: Patches, cells: Grid, rank_count: int) -> tuple[Table, np.ndarray]:
    """The polygons and their ranks."""
    found = []
    for code, rings in patches.rings():
        shell, *holes = (cells.centres(*(ring.T[::-1] - 0.5)).T for ring in rings)
        found.append((int(rank_of(np.array(code), rank_count)), orient(Polygon(shell, holes))))
    found.sort(key=lambda each: (-each[0], -each[1].area))
    table = Table.of({"id": [f"D{number:03d}" for number in range(1, len(found) + 1)]})
    polygons = [polygon for _, polygon in found]
    return with_shapes(table, polygons, cells.crs), np.array([rank for rank, _ in found])


def _refuse_unfit(lattice: Lattice, name: str, width_m: float) -> None:
    if min(lattice.rows, lattice.columns) < lattice.side:
        raise _no_room(name, width_m)
    if lattice.rows * lattice.columns > limits.DIG_CELLS:
        raise InputError(
            "At a width of {width:g} m, {name} needs {count} cells, and the limit is {limit}. Give "
            "a smaller area (--area), or a larger width (--min-width).",
            width=width_m,
            name=name,
            count=f"{lattice.rows * lattice.columns:,}",
            limit=f"{limits.DIG_CELLS:,}",
        )


def _no_room(name: str, width_m: float) -> InputError:
    return InputError(
        "{name} has no graded ground that is {width:g} m wide. Check the width (--min-width), and "
        "any area (--area).",
        name=name,
        width=width_m,
    )


def _share(part_m2: float, whole_m2: float) -> float:
    return float(part_m2 / whole_m2) if whole_m2 > _NO_GROUND_M2 else 0.0
