"""Dig blocks, stockpiles and tailings cells on a map: their areas and their pixels' means."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from rasterio.windows import Window

from ...geo.grid import Grid
from ...geo.pixel_sizes import pixel_area_m2
from ...maps.grade_map import GradeMap, on_threads
from ...progress import checkpoint
from ...tables.table import Table
from ...validation.bounds import RMSES_TO_BOUND
from .coverage import Edges
from .rings import read_rings
from .stand_ins import spread_points

_STRIP_ROWS = 256
_SHARE_DECIMALS = 6  # beyond these, sums along outlines hold only rounding
_WIDEST_USUAL = 1.5  # in RMSEs, a pixel's standard error


@dataclass(frozen=True, eq=False)
class MappedParts:
    """One value for each block; NaN where there is none.

    Attributes
    ----------
    mean, lower, upper
        The area-weighted means of the map's bands.
    usual_reach
        That of the distance to a pixel's nearer bound, as far as it is usual. The rest stands for
        ground unlike the samples, or seen on another day, whose pixels all err alike.
    above_m2
        For each cut-off, the mapped area at or above it.
    unmapped
        The share of the block that has no grade, from 0 to 1.
    """

    mean: np.ndarray
    lower: np.ndarray
    upper: np.ndarray
    usual_reach: np.ndarray
    area_m2: np.ndarray
    above_m2: dict[float, np.ndarray]
    unmapped: np.ndarray


class LaidBlocks:
    """A table's polygons, laid on a map's pixels or, without one, on a ``grid`` in their place."""

    def __init__(self, zones: Table, grade_map: GradeMap | None, grid: Grid) -> None:
        self.grade_map = grade_map
        self._count = len(zones)
        self._grid = grid
        self.rings = read_rings(zones, grid.crs)
        self._edges = edges = Edges.of(self.rings, grid)
        edge_counts = np.bincount(edges.owner, minlength=self._count)
        middle_rows = _ratio(self._total(edges.owner, edges.middle[1] - 0.5), edge_counts)
        areas_m2 = pixel_area_m2(grid, np.r_[middle_rows, : grid.height])
        self._pixel_m2, self._row_m2 = np.split(areas_m2, [self._count])

    def points(self) -> np.ndarray:
        """The columns and rows of some points that are spread over each block."""
        return spread_points(self._edges, self._count)

    def measure(self, cutoffs: Sequence[float] = ()) -> MappedParts:
        """Average the map over every block."""

        def measure(grade_map: GradeMap, edges: Edges, window: Window) -> np.ndarray:
            grade, lower, upper = grade_map.bounded_grades(window)
            widest = _WIDEST_USUAL * RMSES_TO_BOUND * (grade_map.rmse or np.inf)
            usual = np.minimum(np.minimum(grade - lower, upper - grade), np.float32(widest))
            missing, values = np.isnan(grade), [grade, lower, upper, usual]
            layers = [~missing, *values, *(grade >= cutoff for cutoff in cutoffs)]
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

        sums = np.zeros((6 + len(cutoffs), self._count)) + self._summed_over_strips(measure)
        area_m2 = sums[0] + self._total(self._edges.owner, self._edges.area) * self._pixel_m2
        share = np.nan_to_num(_ratio(sums[1], area_m2)).round(_SHARE_DECIMALS).clip(0, 1)
        mapped_m2 = np.where(share > 0, sums[1], 0)
        mean, lower, upper, usual = _ratio(sums[2:6], mapped_m2)
        above_m2 = dict(zip(cutoffs, np.clip(sums[6:], 0, mapped_m2).round(4), strict=True))
        unmapped = (1 - share).round(_SHARE_DECIMALS)
        return MappedParts(mean, lower, upper, usual, area_m2.round(4), above_m2, unmapped)

    def sum_over_pixels(
        self, tally: Callable[[np.ndarray, np.ndarray], np.ndarray], per_m2: np.ndarray
    ) -> np.ndarray | int:
        """Add up ``tally(grades, weights)`` for the mapped pixels under the blocks; 0 for none.

        A weight is the covered area times ``per_m2``, which has a value for each block.
        """

        def weigh(grade_map: GradeMap, edges: Edges, window: Window) -> np.ndarray:
            grade = grade_map.grades(window)
            weights = np.zeros(grade.shape)
            for pieces in edges.pieces(window):
                checkpoint()
                weights += pieces.cover(per_m2, (window.height, window.width))
            kept = ~np.isnan(grade) & (weights > 1e-9 * per_m2.max())
            weights *= self._row_m2[window.toslices()[0], None]
            return tally(grade[kept], weights[kept])

        return self._summed_over_strips(weigh)

    def _summed_over_strips(
        self, work: Callable[[GradeMap, Edges, Window], np.ndarray]
    ) -> np.ndarray | int:
        """Read only the strips of rows that blocks reach, and only as far as they reach."""
        if (grade_map := self.grade_map) is None:
            return 0
        grid = self._grid

        def on_strip(top: int) -> np.ndarray | int:
            bottom = min(top + _STRIP_ROWS, grid.height)
            edges = self._edges.between(top, bottom)
            if not len(edges.owner):
                return 0
            left, right = edges.columns(grid.width)
            return work(grade_map, edges, Window(left, top, right - left, bottom - top))

        with on_threads(on_strip, range(0, grid.height, _STRIP_ROWS)) as results:
            return sum(results)

    def _total(self, owner: np.ndarray, terms: np.ndarray) -> np.ndarray:
        return np.bincount(owner, terms, self._count)


def _ratio(amounts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    return np.divide(amounts, sizes, out=np.full(amounts.shape, np.nan), where=sizes > 0)
