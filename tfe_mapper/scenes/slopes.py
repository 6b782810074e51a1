"""Ground that is too steep to sample."""

import math

import numpy as np
from rasterio.windows import Window

from ..geo.grid import Grid
from ..geo.raster_files import Readers
from .dem import Dem
from .ground_masks import GroundMask
from .status import Status


class Steep(GroundMask):
    """The pixels of which any part is steeper than a limit, or has no known slope."""

    def __init__(self, dem: Dem, most_deg: float) -> None:
        super().__init__(Status.EXCLUDED, [Status.MAPPED])
        self._dem, self._most_rise = dem, math.tan(math.radians(most_deg))

    def covered(self, grid: Grid, window: Window) -> np.ndarray:
        cells = self._dem.under(grid)
        with Readers() as readers:
            heights_m = cells.heights_m(readers, *cells.round_pixels(window))
        if heights_m is None:
            return np.ones((window.height, window.width), bool)
        return cells.pixel_means(np.hypot(*cells.rises(heights_m)) <= self._most_rise) < 1

    def is_walkable(self, grid: Grid, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """Which of some pixels are known to be no steeper than the limit."""
        status = np.full(len(rows), Status.MAPPED, np.uint8)
        self.mark_pixels(status, grid, rows, columns)
        return status == Status.MAPPED
