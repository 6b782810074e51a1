"""A map, assays or both: all that tells of one target's grade."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from rasterio.windows import Window

from ..geo.coordinates import Points
from ..maps.grade_map import GradeMap
from ..tables.table import Table
from ..validation.bounds import RMSES_TO_BOUND
from .blocks import LaidBlocks
from .estimates import LITTLE_MAPPED, NEAR_THE_CUTOFF, BlockEstimates


@dataclass(frozen=True, eq=False)
class Evidence:
    """What is known of one target. ``ground`` is where that lies."""

    grade_map: GradeMap | None
    name: str
    column: str
    label: str
    unit: str
    simulated: bool
    ground: Points
    assay_count: int = 0

    @property
    def grade_range(self) -> tuple[float, float]:
        """The range of the assays or, failing those, of the map."""
        assert self.grade_map
        return self.grade_map.grade_range

    def lay(self, zones: Table) -> LaidBlocks:
        """A table's polygons on this ground."""
        assert self.grade_map
        return LaidBlocks(zones, self.grade_map)

    def estimate(self, blocks: LaidBlocks, cutoffs: Sequence[float] = ()) -> BlockEstimates:
        """Grade every block. The cut-offs only say which areas to measure."""
        found = blocks.grades(0)
        weakness = np.where(found.unmapped > 0.25, LITTLE_MAPPED, NEAR_THE_CUTOFF)
        above_m2 = {cutoff: blocks.grades(cutoff).above_m2 for cutoff in cutoffs}
        return BlockEstimates(
            found.mean, found.lower, found.upper, found.area_m2, found.unmapped, weakness, above_m2
        )

    def pixels(self, window: Window) -> tuple[np.ndarray, np.ndarray]:
        """The grade and standard error of a window of the map; NaN where it has no grade."""
        assert self.grade_map
        grade, lower, upper = self.grade_map.bounded_grades(window)
        return grade, (upper - lower) / np.float32(2 * RMSES_TO_BOUND)
