"""Tonnes and contained metal: the surface's grade, carried down through the user's thickness."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from ...progress import warn
from ...round_numbers import round_steps
from ...tables.units import PERCENT, is_total_iron, mass_fraction
from ...translation import mark
from ..estimating.blocks import LaidBlocks
from ..estimating.estimates import BlockEstimates
from ..estimating.targets import BlockTarget

BASIS = mark("surface estimate, not a resource")


@dataclass(frozen=True, eq=False)
class Bench:
    """What lies under each block's surface."""

    thickness_m: np.ndarray
    density_t_m3: np.ndarray


@dataclass(frozen=True, eq=False)
class TonnageCurve:
    """At each cut-off, the tonnes that meet it and their mean grade (NaN without any)."""

    tonnes: np.ndarray
    grade: np.ndarray


@dataclass(frozen=True, eq=False)
class Tonnage:
    """Each block's tonnes, and the grade-tonnage curves at ``cutoffs``.

    Attributes
    ----------
    mass_fraction
        The tonnes of metal in a tonne of grade 1; NaN for a penalty, or a unit that is no mass.
    by_block
        The curve if whole blocks are dug. It counts those that have a mean grade.
    by_pixel
        The curve if every mapped pixel could be dug on its own; None without a map.
    """

    bench: Bench
    tonnes: np.ndarray
    mass_fraction: float
    cutoffs: np.ndarray
    by_block: TonnageCurve
    by_pixel: TonnageCurve | None

    def metal_t(self, grades: np.ndarray) -> np.ndarray:
        """The metal in each block, if it has this grade throughout."""
        return self.tonnes * grades * self.mass_fraction


def estimate_tonnage(
    target: BlockTarget,
    blocks: LaidBlocks,
    estimates: BlockEstimates,
    bench: Bench,
    marked: Sequence[float] = (),
) -> Tonnage:
    """Weigh the blocks. The curves are taken at round grades, and at those ``marked``."""
    tonnes_per_m2 = bench.thickness_m * bench.density_t_m3
    tonnes, graded = estimates.area_m2 * tonnes_per_m2, ~np.isnan(estimates.mean)
    cutoffs = np.union1d(round_steps(*target.evidence.grade_range, 15), marked)
    tally = partial(_binned, target.is_penalty)
    binned = tally(cutoffs, estimates.mean[graded], tonnes[graded])
    by_pixel = None
    if target.evidence.grade_map:
        pixels = blocks.sum_over_pixels(partial(tally, cutoffs.astype(np.float32)), tonnes_per_m2)
        by_pixel = _curve(target.is_penalty, np.zeros_like(binned) + pixels)
    fraction = np.nan if target.is_penalty else _mass_fraction(target)
    return Tonnage(bench, tonnes, fraction, cutoffs, _curve(target.is_penalty, binned), by_pixel)


def _binned(
    is_penalty: bool, cutoffs: np.ndarray, grades: np.ndarray, tonnes: np.ndarray
) -> np.ndarray:
    """The tonnes, and tonnes times grade, that meet each cut-off and not the next stricter."""
    bins = np.searchsorted(cutoffs, grades, side="left" if is_penalty else "right")
    sums = [np.bincount(bins, each, len(cutoffs) + 1) for each in (tonnes, tonnes * grades)]
    return np.array(sums, dtype=float)[:, slice(-1) if is_penalty else slice(1, None)]


def _curve(is_penalty: bool, binned: np.ndarray) -> TonnageCurve:
    from_strictest = slice(None, None, 1 if is_penalty else -1)
    tonnes, graded_tonnes = np.cumsum(binned[:, from_strictest], axis=1)[:, from_strictest]
    return TonnageCurve(tonnes, graded_tonnes / np.where(tonnes > 0, tonnes, np.nan))


def _mass_fraction(target: BlockTarget) -> float:
    name, highest = target.evidence.name, target.evidence.grade_range[1]
    if target.unit == PERCENT and is_total_iron(target.label) and highest <= 1:
        warn(
            "{name} gives iron in %, yet none above 1. If these are fractions, name the assays' "
            "column '{label} (fraction)' and make the map again.",
            name=name,
            label=target.label,
        )
    if stated := mass_fraction(target.unit):
        return stated
    if not target.unit and 1 < highest <= 100:
        warn("{name} states no unit. Its grades are taken for percent.", name=name)
        return 0.01
    warn(
        "{name} is not stated to be in %, ppm, g/t or ppb, so no contained metal is given.",
        name=name,
    )
    return np.nan
