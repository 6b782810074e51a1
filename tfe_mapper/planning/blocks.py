"""The grade of dig blocks, stockpiles and tailings cells, with bounds and a class.

Neighbouring pixels err alike, so a block's bounds are the means of its pixels' bounds: they do
not narrow with its size. Ground without a grade may hold anything in the range that the map states.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from rasterio.windows import Window

from ..geo.pixel_sizes import pixel_area_m2
from ..maps.grade_map import GradeMap, on_threads
from ..progress import checkpoint
from ..tables.table import Table
from ..translation import mark
from .coverage import Edges
from .rings import read_rings

ORE, WASTE, UNCERTAIN = mark("ore"), mark("waste"), mark("uncertain")
_MOSTLY = 0.5
_STRIP_ROWS = 256
_SHARE_DECIMALS = 6  # beyond these, sums along outlines hold only rounding


@dataclass(frozen=True, eq=False)
class BlockGrades:
    """One value for each block; NaN where there is none.

    Attributes
    ----------
    mean
        The area-weighted mean of the mapped ground.
    lower, upper
        Bounds on the mean of the whole block.
    above_m2
        The mapped area at or above the cut-off.
    unmapped
        The share of the block that has no grade, from 0 to 1.
    """

    cutoff: float
    mean: np.ndarray
    lower: np.ndarray
    upper: np.ndarray
    area_m2: np.ndarray
    above_m2: np.ndarray
    unmapped: np.ndarray

    @property
    def classes(self) -> np.ndarray:
        """Ore or waste where both bounds agree and most of the block is mapped; else uncertain."""
        known = self.unmapped <= _MOSTLY
        sure = [known & (self.lower >= self.cutoff), known & (self.upper < self.cutoff)]
        return np.select(sure, [ORE, WASTE], UNCERTAIN)


class LaidBlocks:
    """A table's polygons, laid on a map's pixels."""

    def __init__(self, zones: Table, grade_map: GradeMap) -> None:
        self.grade_map = grade_map
        self._count = len(zones)
        grid = grade_map.grid
        self._edges = edges = Edges.of(read_rings(zones, grid.crs), grid)
        edge_counts = np.bincount(edges.owner, minlength=self._count)
        middle_rows = _ratio(self._total(edges.owner, edges.middle[1] - 0.5), edge_counts)
        areas_m2 = pixel_area_m2(grid, np.r_[middle_rows, : grid.height])
        self._pixel_m2, self._row_m2 = np.split(areas_m2, [self._count])

    def grades(self, cutoff: float) -> BlockGrades:
        """Measure every block."""

        def measure(edges: Edges, window: Window) -> np.ndarray:
            values = self.grade_map.bounded_grades(window)
            missing = np.isnan(values[0])
            layers = [~missing, values[0] >= cutoff, *values]
            for layer in values:
                np.copyto(layer, 0, where=missing)
            sums = np.zeros((1 + len(layers), self._count))
            for pieces in edges.pieces(window):
                pixel_m2 = self._row_m2[window.row_off + pieces.row]
                # In degrees, rows differ in area from the block's middle row.
                excess_m2 = pixel_m2 - self._pixel_m2[pieces.owner]
                sums[0] += self._total(pieces.owner, excess_m2 * pieces.rise * pieces.x)
                for total, terms in zip(sums[1:], pieces.terms(layers), strict=True):
                    checkpoint()
                    total += self._total(pieces.owner, terms * pixel_m2)
            return sums

        sums = np.zeros((6, self._count)) + self._summed_over_strips(measure)
        area_m2 = sums[0] + self._total(self._edges.owner, self._edges.area) * self._pixel_m2
        return self._summarised(cutoff, area_m2, sums[1:])

    def sum_over_pixels(
        self, tally: Callable[[np.ndarray, np.ndarray], np.ndarray], per_m2: np.ndarray
    ) -> np.ndarray | int:
        """Add up ``tally(grades, weights)`` for the mapped pixels under the blocks; 0 for none.

        A weight is the covered area times ``per_m2``, which has a value for each block.
        """

        def weigh(edges: Edges, window: Window) -> np.ndarray:
            grade = self.grade_map.grades(window)
            weights = np.zeros(grade.shape)
            for pieces in edges.pieces(window):
                checkpoint()
                weights += pieces.cover(per_m2, (window.height, window.width))
            kept = ~np.isnan(grade) & (weights > 1e-9 * per_m2.max())
            weights *= self._row_m2[window.toslices()[0], None]
            return tally(grade[kept], weights[kept])

        return self._summed_over_strips(weigh)

    def _summed_over_strips(self, work: Callable[[Edges, Window], np.ndarray]) -> np.ndarray | int:
        """Read only the strips of rows that blocks reach, and only as far as they reach."""
        grid = self.grade_map.grid

        def on_strip(top: int) -> np.ndarray | int:
            bottom = min(top + _STRIP_ROWS, grid.height)
            edges = self._edges.between(top, bottom)
            if not len(edges.owner):
                return 0
            left, right = edges.columns(grid.width)
            return work(edges, Window(left, top, right - left, bottom - top))

        with on_threads(on_strip, range(0, grid.height, _STRIP_ROWS)) as results:
            return sum(results)

    def _total(self, owner: np.ndarray, terms: np.ndarray) -> np.ndarray:
        return np.bincount(owner, terms, self._count)

    def _summarised(self, cutoff: float, area_m2: np.ndarray, sums: np.ndarray) -> BlockGrades:
        share = np.nan_to_num(_ratio(sums[0], area_m2)).round(_SHARE_DECIMALS).clip(0, 1)
        mapped_m2 = np.where(share > 0, sums[0], 0)
        mean, lower, upper = _ratio(sums[2:], mapped_m2)
        unmapped = (1 - share).round(_SHARE_DECIMALS)
        if not self.grade_map.has_bounds:
            lower = upper = np.full(self._count, np.nan)
        elif (share * unmapped).any():
            lowest, highest = self.grade_map.unmapped_range
            lower = lower - unmapped * np.maximum(lower - lowest, 0)
            upper = upper + unmapped * np.maximum(highest - upper, 0)
        mean, lower, upper = map(_without_noise, (mean, lower, upper))
        above_m2 = np.clip(sums[1], 0, mapped_m2).round(4)
        return BlockGrades(cutoff, mean, lower, upper, area_m2.round(4), above_m2, unmapped)


def _without_noise(grades: np.ndarray) -> np.ndarray:
    """Maps hold float32. Past seven digits lies rounding, which could tip a tie at the cut-off."""
    return np.array([float(f"{grade:.7g}") for grade in grades.tolist()])


def _ratio(amounts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    return np.divide(amounts, sizes, out=np.full(amounts.shape, np.nan), where=sizes > 0)
