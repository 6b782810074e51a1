"""Tonnes and contained metal: the surface's grade, carried down through the user's thickness."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from ..maps.grade_map import GradeMap
from ..progress import warn
from ..tables.units import PERCENT, is_total_iron, mass_fraction
from ..translation import mark
from .blocks import BlockGrades, LaidBlocks

BASIS = mark("surface estimate, not a resource")


@dataclass(frozen=True, eq=False)
class Curve:
    """At each cut-off, the tonnes at or above it and their mean grade (NaN without any)."""

    tonnes: np.ndarray
    grade: np.ndarray


@dataclass(frozen=True, eq=False)
class Tonnage:
    """Each block's tonnes, and the grade-tonnage curves at ``cutoffs``.

    Attributes
    ----------
    mass_fraction
        The tonnes of metal in a tonne of grade 1; NaN where the unit is no share of mass.
    by_block
        The curve if whole blocks are dug. It counts those that have a mean grade.
    by_pixel
        The curve if every mapped pixel could be dug on its own.
    """

    tonnes: np.ndarray
    mass_fraction: float
    cutoffs: np.ndarray
    by_block: Curve
    by_pixel: Curve

    def metal_t(self, grades: np.ndarray) -> np.ndarray:
        """The metal in each block, if it has this grade throughout."""
        return self.tonnes * grades * self.mass_fraction


def estimate_tonnage(blocks: LaidBlocks, grades: BlockGrades, tonnes_per_m2: np.ndarray) -> Tonnage:
    """Weigh the blocks; ``tonnes_per_m2`` is each one's thickness times its density."""
    tonnes = grades.area_m2 * tonnes_per_m2
    cutoffs = np.union1d(_round_steps(*blocks.grade_map.grade_range), grades.cutoff)
    graded = ~np.isnan(grades.mean)
    by_block = _binned(cutoffs, grades.mean[graded], tonnes[graded])
    tally = partial(_binned, cutoffs.astype(np.float32))
    by_pixel = np.zeros_like(by_block) + blocks.sum_over_pixels(tally, tonnes_per_m2)
    fraction = _mass_fraction(blocks.grade_map)
    return Tonnage(tonnes, fraction, cutoffs, _curve(by_block), _curve(by_pixel))


def _round_steps(low: float, high: float) -> np.ndarray:
    """Some 15 to 40 round numbers that span a range."""
    rough = (high - low or abs(high) or 1) / 15
    power = 10.0 ** np.floor(np.log10(rough))
    step = max(each * power for each in (1, 2, 5) if each * power <= rough * (1 + 1e-9))
    return (np.arange(np.floor(low / step), np.ceil(high / step) + 1) * step).round(12)


def _binned(cutoffs: np.ndarray, grades: np.ndarray, tonnes: np.ndarray) -> np.ndarray:
    """The tonnes, and tonnes times grade, from each cut-off up to the next."""
    bins = np.searchsorted(cutoffs, grades, side="right")
    sums = [np.bincount(bins, each, len(cutoffs) + 1)[1:] for each in (tonnes, tonnes * grades)]
    return np.array(sums, dtype=float)


def _curve(binned: np.ndarray) -> Curve:
    tonnes, graded_tonnes = np.cumsum(binned[:, ::-1], axis=1)[:, ::-1]
    return Curve(tonnes, graded_tonnes / np.where(tonnes > 0, tonnes, np.nan))


def _mass_fraction(grade_map: GradeMap) -> float:
    if (
        grade_map.unit == PERCENT
        and is_total_iron(grade_map.label)
        and grade_map.grade_range[1] <= 1
    ):
        warn(
            "{name} gives iron in %, yet none above 1. If these are fractions, name the assays' "
            "column '{label} (fraction)' and make the map again.",
            name=grade_map.name,
            label=grade_map.label,
        )
    if stated := mass_fraction(grade_map.unit):
        return stated
    if not grade_map.unit and 1 < grade_map.grade_range[1] <= 100:
        warn("{name} states no unit. Its grades are taken for percent.", name=grade_map.name)
        return 0.01
    warn(
        "{name} is not stated to be in %, ppm, g/t or ppb, so no contained metal is given.",
        name=grade_map.name,
    )
    return np.nan
