"""Ground that a sampler must keep off: what is steep, and what is excluded."""

import math

import numpy as np
from rasterio.windows import Window

from ..geo.grid import Grid
from ..geo.raster_files import Readers
from .dem import Dem
from .ground_masks import GroundMask
from .quality import CLEAR
from .scene import Scene
from .status import Status

STEEPEST_DEG = 20


class Steep(GroundMask):
    """The pixels of which any part is steeper than a limit, or has no known slope."""

    def __init__(self, dem: Dem, steepest_deg: float) -> None:
        super().__init__(Status.EXCLUDED, [Status.MAPPED])
        self._dem, self._most_rise = dem, math.tan(math.radians(steepest_deg))

    def covered(self, grid: Grid, window: Window) -> np.ndarray:
        cells = self._dem.under(grid)
        with Readers() as readers:
            heights_m = cells.heights_m(readers, *cells.round_pixels(window))
        if heights_m is None:
            return np.ones((window.height, window.width), bool)
        return cells.pixel_means(np.hypot(*cells.rises(heights_m)) <= self._most_rise) < 1


def is_accessible(
    scene: Scene, rows: np.ndarray, columns: np.ndarray, steepest_deg: float | None
) -> np.ndarray:
    """Which pixels are neither excluded nor, by the scene's DEM, steep; seen or not."""
    masks = {mask for each in scene.sources for mask in each.ground_masks}
    barriers = [mask for mask in masks if mask.status == Status.EXCLUDED]
    if dem := next((each.dem for each in scene.sources if each.dem), None):
        barriers.append(Steep(dem, steepest_deg or STEEPEST_DEG))
    status = np.full(len(rows), CLEAR)
    for barrier in barriers:
        barrier.mark_pixels(status, scene.grid, rows, columns)
    return status == CLEAR
