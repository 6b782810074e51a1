"""Ground that a sampler must keep off: what is steep, and what is excluded."""

import math
from functools import cache

import numpy as np
from rasterio.windows import Window

from ..geo.grid import Grid
from .carried_exclusions import exclusions_of
from .dem import FINEST_CELL_M, Dem
from .ground_masks import TiledMask
from .quality import CLEAR
from .scene import Scene
from .status import Status
from .tiles import Tiles, no_finer_than

STEEPEST_DEG = 20


def _steep_mask(dem: Dem, steepest_deg: float) -> TiledMask:
    """The pixels of which any part is steeper than a limit, or has no known slope."""
    cells_of, most_rise = cache(dem.under), math.tan(math.radians(steepest_deg))

    def is_level(grid: Grid, window: Window) -> np.ndarray:
        cells = cells_of(grid)
        heights_m = cells.heights_m(*cells.round_pixels(window))
        if heights_m is None:
            return np.zeros((window.height, window.width), bool)
        return cells.pixel_means(np.hypot(*cells.rises(heights_m)) <= most_rise) == 1

    return TiledMask(
        Status.EXCLUDED, [Status.MAPPED], Tiles(no_finer_than(FINEST_CELL_M, is_level))
    )


def is_accessible(
    scene: Scene, rows: np.ndarray, columns: np.ndarray, steepest_deg: float | None
) -> np.ndarray:
    """Which pixels are neither excluded nor, by the scene's DEM, steep; seen or not."""
    barriers: list[TiledMask] = [*exclusions_of(scene)]
    if dem := next((each.dem for each in scene.sources if each.dem), None):
        barriers.append(_steep_mask(dem, steepest_deg or STEEPEST_DEG))
    status = np.full(len(rows), CLEAR)
    for barrier in barriers:
        barrier.mark_pixels(status, scene.grid, rows, columns)
    return status == CLEAR
