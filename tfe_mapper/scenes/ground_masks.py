"""Masks that come from where a pixel lies, and not from the scene's own files."""

from collections.abc import Collection

import numpy as np
from rasterio.windows import Window

from ..geo.grid import Grid
from .status import Status
from .tiles import Tiles


class TiledMask:
    """A mask of the pixels whose byte is below ``clear_from``, on any grid.

    It gives settled pixels its status, in place; only the ``replaced`` ones yield. Threads may
    share it.
    """

    def __init__(
        self, status: Status, replaced: Collection[Status], tiles: Tiles, clear_from: int = 1
    ) -> None:
        self.status, self.tiles, self._clear_from = status, tiles, clear_from
        self._yields = np.isin(np.arange(256), list(replaced))

    def mark_block(self, status: np.ndarray, grid: Grid, window: Window) -> None:
        """Mark the pixels of a window, given row after row."""
        yields = self._yields.take(status)
        is_taken = self.tiles.within(grid, window, yields) < self._clear_from
        np.putmask(status, yields & is_taken, self.status)

    def mark_pixels(
        self, status: np.ndarray, grid: Grid, rows: np.ndarray, columns: np.ndarray
    ) -> None:
        """Mark some pixels, as their blocks would be."""
        yielding = np.flatnonzero(self._yields.take(status))
        is_taken = self.tiles.at(grid, rows[yielding], columns[yielding]) < self._clear_from
        status[yielding[is_taken]] = self.status
