"""Dig lines: the polygons of least expected loss that are nowhere narrower than a width.

Ore that goes to the dump loses its grade above the cut-off, and waste that goes to the mill its
grade below. Both are averaged over the pixel's error, and weighed by their costs.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np
from rasterio.windows import Window
from scipy import ndimage, special
from shapely.geometry import Polygon

from .. import limits
from ..errors import InputError
from ..geo.grid import Region
from ..geo.pixel_sizes import pixel_area_m2
from ..progress import stage
from .evidence import Evidence
from .lattice import Lattice
from .shovel import UNDUG, cheapest_classes
from .tracing import Patches

_TIE_BREAK = 1e-4  # of the mean stake; a grade at the cut-off loses nothing either way, yet is ore


@dataclass(frozen=True)
class Stakes:
    """The cut-offs, from that of waste to that of the best ore, and what each mistake costs."""

    cutoffs: tuple[float, ...]
    is_penalty: bool
    ore_loss_cost: float
    dilution_cost: float


@dataclass(frozen=True, eq=False)
class DigPlan:
    """Polygons in the map's CRS, the best class and the largest first.

    Attributes
    ----------
    ranks
        How many cut-offs each polygon's class meets: 0 for waste.
    expected_m2
        The graded ground by its polygon's rank (rows) and its true rank (columns), as expected.
    left_out_m2
        The graded ground that lies in no polygon.
    """

    polygons: list[Polygon]
    ranks: np.ndarray
    expected_m2: np.ndarray
    left_out_m2: float

    @property
    def ore_loss(self) -> float:
        """The share of the polygons' true ore that lies in waste polygons."""
        return _share(self.expected_m2[0, 1:].sum(), self.expected_m2[:, 1:].sum())

    @property
    def dilution(self) -> float:
        """The share of the ore polygons that is truly waste."""
        return _share(self.expected_m2[1:, 0].sum(), self.expected_m2[1:].sum())

    @property
    def left_out(self) -> float:
        """The share of the graded ground that lies in no polygon."""
        return _share(self.left_out_m2, self.left_out_m2 + self.expected_m2.sum())


def plan_dig(evidence: Evidence, region: Region, stakes: Stakes, width_m: float) -> DigPlan:
    """Draw the lines over a region of the evidence's map."""
    lattice = Lattice.over(region, width_m)
    _refuse_unfit(lattice, evidence.name, width_m)
    with stage(0, 0.2):
        means = lattice.means(partial(_pixel_layers, evidence, stakes))
    graded, (chances, above, below) = means[0], np.split(means[1:], 3)
    if not graded.any():
        raise _no_room(evidence.name, width_m)
    allowed = lattice.within_area()
    costs = _costs(graded, chances, above, below, stakes)
    costs[UNDUG + 1 :, ~allowed] = np.inf
    with stage(0.2, 0.9):
        patches = Patches(cheapest_classes(costs, lattice.side), allowed, lattice.side)
    grid, found = lattice.grid, []
    for kind, rings in patches.rings():
        shell, *holes = (grid.centres(*(ring.T[::-1] - 0.5)).T for ring in rings)
        found.append((kind - 1, Polygon(shell, holes)))
    if not found:
        raise _no_room(evidence.name, width_m)
    ranks, polygons = zip(*sorted(found, key=lambda at: (-at[0], -at[1].area)), strict=True)
    cell_m2 = pixel_area_m2(grid, np.arange(grid.height))[:, None] * allowed
    shares = -np.diff([graded, *chances], axis=0, append=0)
    areas_m2 = np.transpose([patches.totals(share * cell_m2, len(costs)) for share in shares])
    areas_m2 = areas_m2.clip(0)
    return DigPlan(list(polygons), np.array(ranks), areas_m2[1:], float(areas_m2[UNDUG].sum()))


def _pixel_layers(evidence: Evidence, stakes: Stakes, window: Window) -> list[np.ndarray]:
    """Whether a pixel is graded; and, for each cut-off, three things that are 0 where it is not.

    They are its chance of meeting the cut-off, and by how much it should pass and miss it.
    """
    grade, error = evidence.pixels(window)
    graded = ~np.isnan(grade)
    cutoffs = np.array(stakes.cutoffs, np.float32)[:, None]
    margin = (cutoffs - grade[graded]) if stakes.is_penalty else (grade[graded] - cutoffs)
    error = np.nan_to_num(error[graded])
    errors = np.divide(margin, error, out=np.where(margin < 0, -np.inf, np.inf), where=error > 0)
    chance = special.ndtr(errors)
    above = margin * chance + error * np.exp(-(errors**2) / 2) / np.sqrt(2 * np.pi)
    layers = np.zeros((3 * len(cutoffs), *grade.shape), np.float32)
    layers[:, graded] = np.vstack([chance, above, above - margin])
    return [graded.astype(np.float32), *layers]


def _costs(
    graded: np.ndarray, chances: np.ndarray, above: np.ndarray, below: np.ndarray, stakes: Stakes
) -> np.ndarray:
    """Each cell's cost if it is left out, and then if it has each rank.

    Ungraded ground is taken to be like the nearest graded ground. To leave out graded ground is
    worse than any class for it, and to take in ungraded ground is as bad. So a polygon takes in a
    hole or a ragged edge only where that gains it more graded ground than it adds unknown.
    """
    usual_stake = float((above + below).sum() / graded.sum()) or 1.0
    lost = stakes.ore_loss_cost * (above / usual_stake + _TIE_BREAK * chances)
    milled = stakes.dilution_cost * (below / usual_stake + _TIE_BREAK * (graded - chances))
    ranks = range(len(chances) + 1)
    losses = np.array(
        [lost[rank:].sum(axis=0) + milled[:rank].sum(axis=0) for rank in ranks], float
    )
    nearest = ndimage.distance_transform_edt(
        graded == 0, return_distances=False, return_indices=True
    )
    rows, columns = nearest
    losses = losses[:, rows, columns] / graded[rows, columns]
    losses /= max(stakes.ore_loss_cost, stakes.dilution_cost)
    worst = losses.max(axis=0) + 1
    return np.array([graded * worst, *(graded * losses + (1 - graded) * (worst + losses))])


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


def _share(part: float, whole: float) -> float:
    return float(part / whole) if whole > 0 else 0.0
