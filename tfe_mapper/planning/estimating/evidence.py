"""A map, assays or both: all that tells of one target's grade."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from rasterio.transform import Affine

from ...errors import InputError
from ...geo.coordinates import Points, parse_crs
from ...geo.grid import Grid
from ...geo.laying import corners
from ...geo.neighbours import Neighbours
from ...geo.pixel_sizes import pixel_steps_m
from ...maps.grade_map import GradeMap
from ...tables.assays import richest_possible
from ...tables.table import Table
from ...validation.correlation import FEWEST_PLACES, Variation
from .block_assays import Assays
from .block_bounds import BlockBounds
from .blocks import LaidBlocks
from .counted import count_assays
from .estimates import BlockEstimates
from .map_errors import MapErrors, map_errors
from .unmapped_ground import UnmappedGround, grade_variation

_DEGREES_A_METRE = 1e-5


class Evidence:
    """What is known of one target.

    Attributes
    ----------
    ground
        Where that lies.
    assay_count
        How many assays count beside the map's own.
    """

    def __init__(self, grade_map: GradeMap | None, assays: Assays | None = None) -> None:
        self.grade_map = grade_map
        if grade_map:
            grid, about = grade_map.grid, grade_map.info
            self.name, self.label, self.unit = grade_map.name, grade_map.label, grade_map.unit
            self.column = (about and about.column) or (assays.column if assays else "")
            self.ground = corners(grid)
        if assays and not grade_map:
            grid, self.ground = _grid_amid(assays.points), assays.points
            self.name, self.column = assays.name, assays.column
            self.label, self.unit = assays.label, assays.unit
        self.simulated = any(each and each.simulated for each in (grade_map, assays))
        self._grid, self._steps_m = grid, pixel_steps_m(grid, grid.height // 2, grid.width // 2)
        self._counted = counted = count_assays(grade_map, assays, grid, self._steps_m)
        self.assay_count = int(np.sum(counted.are_brought & counted.holds_ground))
        self.errors: MapErrors | None = None
        if grade_map:
            grades = None if grade_map.has_bounds else self._grades
            self.errors = map_errors(grade_map, counted, grades, self._pixel_m)
        elif self._grades is None:
            raise InputError(
                "Without a map (--grade), blocks need assays at {fewest} places or more. {table} "
                "has fewer.",
                fewest=FEWEST_PLACES,
                table=self.name,
            )

    @property
    def grade_range(self) -> tuple[float, float]:
        """The range of the map's assays, or else of the map, or else of the assays."""
        grades = self._counted.grades
        return self.grade_map.grade_range if self.grade_map else (grades.min(), grades.max())

    @property
    def residuals(self) -> tuple[Points, np.ndarray]:
        """The assays, less the map's grade at each or, without a map, less their neighbours'."""
        counted = self._counted
        expected = counted.mapped
        if self.grade_map is None:
            rows = Neighbours(counted.xy_m, len(expected)).nearest(counted.xy_m, 5)[1]
            expected = counted.grades[rows[:, 1:]].mean(axis=1)
        kept = np.isfinite(expected) & counted.holds_ground
        columns, rows = np.linalg.solve(self._steps_m, counted.xy_m[kept].T) - 0.5
        points = Points(self._grid.centres(rows, columns).T, self._grid.crs)
        return points, (counted.grades - expected)[kept]

    def lay(self, zones: Table) -> LaidBlocks:
        """A table's polygons on this ground."""
        return LaidBlocks(zones, self.grade_map, self._grid)

    def estimate(self, blocks: LaidBlocks, cutoffs: Sequence[float] = ()) -> BlockEstimates:
        """Grade every block. The cut-offs only say which areas to measure."""
        parts = blocks.measure(cutoffs)
        grades = self._grades if parts.unmapped.any() else None
        has_map = self.grade_map is not None
        ground = UnmappedGround.of(self._counted, grades, has_map) if grades else None
        possible = self._possible(np.r_[self._counted.grades, parts.mean, parts.lower])
        return BlockBounds(blocks, parts, self._steps_m, self.errors, ground, possible).estimates()

    def _possible(self, seen: np.ndarray) -> tuple[float, float]:
        """Not negative, and no richer than ore can be, unless some grades are."""
        most = richest_possible(self.label, self.unit) or np.inf
        return -np.inf if (seen < 0).any() else 0.0, np.inf if (seen > most).any() else most

    @property
    def _pixel_m(self) -> float:
        return float(abs(np.linalg.det(self._steps_m)) ** 0.5)

    @cached_property
    def _grades(self) -> Variation | None:
        is_needed = self.grade_map and len(self._counted.grades)
        return grade_variation(self._counted, self.grade_range if is_needed else None)


def _grid_amid(points: Points) -> Grid:
    """One small pixel, which gives blocks without a map their measure."""
    x, y = np.median(points.xy, axis=0)
    side = _DEGREES_A_METRE if parse_crs(str(points.crs)).is_geographic else 1.0
    return Grid(str(points.crs), Affine(side, 0, x, 0, -side, y), 1, 1)
