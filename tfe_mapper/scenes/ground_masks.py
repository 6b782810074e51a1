"""Masks that come from where a pixel lies, and not from the scene's own files."""

from collections.abc import Collection
from typing import Protocol

import numpy as np
from rasterio.windows import Window

from ..geo.grid import Grid
from .status import Status
from .tiles import Tiles


class GroundMask(Protocol):
    """It gives some settled pixels its status, in place. Threads may share it."""

    @property
    def status(self) -> Status:
        """What it marks them as."""

    def mark_block(self, status: np.ndarray, grid: Grid, window: Window) -> None:
        """Mark the pixels of a window, given row after row."""

    def mark_pixels(
        self, status: np.ndarray, grid: Grid, rows: np.ndarray, columns: np.ndarray
    ) -> None:
        """Mark some pixels, as their blocks would be."""


class TiledMask:
    """A mask of the pixels whose byte is below ``clear_from``, on any grid.

    Only the ``replaced`` statuses yield to it.
    """

    def __init__(
        self, status: Status, replaced: Collection[Status], tiles: Tiles, clear_from: int = 1
    ) -> None:
        self.status, self.tiles, self._clear_from = status, tiles, clear_from
        self._yields = np.isin(np.arange(256), list(replaced))

    def mark_block(self, status: np.ndarray, grid: Grid, window: Window) -> None:
        yields = self._yields.take(status)
        is_taken = self.tiles.within(grid, window, yields) < self._clear_from
        np.putmask(status, yields & is_taken, self.status)

    def mark_pixels(
        self, status: np.ndarray, grid: Grid, rows: np.ndarray, columns: np.ndarray
    ) -> None:
        yielding = np.flatnonzero(self._yields.take(status))
        is_taken = self.tiles.at(grid, rows[yielding], columns[yielding]) < self._clear_from
        status[yielding[is_taken]] = self.status
