"""An image of bytes that is worked out only where it is asked for.

Its tiles are fixed, so a pixel has the same value in any block and as a point.
"""

import threading
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product
from typing import Any

import numpy as np
from rasterio.windows import Window

from ..geo.grid import Grid
from ..geo.laying import grouped
from ..geo.pixel_sizes import pixel_side_m

Draw = Callable[[Grid, Window], np.ndarray]

TILE = 256
_TILES_KEPT = 256  # 17 MB: over a row of blocks across a Sentinel-2 tile


def tile_store() -> Callable[..., Any]:
    """A bounded place for tiles, which several images may share."""
    return lru_cache(_TILES_KEPT)(lambda *_: (threading.Lock(), []))


def no_finer_than(cell_m: float, draw: Draw) -> Draw:
    """The same image, but a drone's tiny pixels take it from larger cells, as time requires."""
    cells, factor_of = Tiles(draw), cache(lambda grid: int(cell_m / pixel_side_m(grid)))

    def coarsely(grid: Grid, window: Window) -> np.ndarray:
        if (factor := factor_of(grid)) < 2:
            return draw(grid, window)
        rows, columns = np.mgrid[window.toslices()] // factor
        return cells.at(grid.scaled(factor), rows.ravel(), columns.ravel()).reshape(rows.shape)

    return coarsely


class Tiles:
    """``draw`` gives the bytes of a window of a grid. Threads may share it."""

    def __init__(self, draw: Draw, store: Callable[..., Any] | None = None) -> None:
        self._draw, self._store, self._key = draw, store or tile_store(), object()

    def within(self, grid: Grid, window: Window, is_wanted: np.ndarray) -> np.ndarray:
        """A window's pixels, row after row. Tiles with no wanted pixel are left 0."""
        values = np.zeros((window.height, window.width), np.uint8)
        spans = (range(low // TILE, -(-high // TILE)) for low, high in window.toranges())
        for down, across in product(*spans):
            top, left = down * TILE - window.row_off, across * TILE - window.col_off
            part = np.s_[max(top, 0) : top + TILE, max(left, 0) : left + TILE]
            if is_wanted.reshape(values.shape)[part].any():
                height, width = values[part].shape
                tile = self._tile(grid, down, across)[max(-top, 0) :, max(-left, 0) :]
                values[part] = tile[:height, :width]
        return values.ravel()

    def at(self, grid: Grid, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """Some pixels."""
        values = np.empty(len(rows), np.uint8)
        for group in grouped(rows // TILE * (grid.width // TILE + 1) + columns // TILE):
            tile = self._tile(grid, int(rows[group[0]]) // TILE, int(columns[group[0]]) // TILE)
            values[group] = tile[rows[group] % TILE, columns[group] % TILE]
        return values

    def _tile(self, grid: Grid, down: int, across: int) -> np.ndarray:
        top, left = down * TILE, across * TILE
        height, width = min(TILE, grid.height - top), min(TILE, grid.width - left)
        lock, kept = self._store(self._key, grid, down, across)
        with lock:  # blocks with margins ask for their neighbours' tiles at the same time
            if not kept:
                kept.append(self._draw(grid, Window(left, top, width, height)))
        return kept[0]
