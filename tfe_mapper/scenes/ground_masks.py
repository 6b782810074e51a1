"""Masks that come from where a pixel lies, and not from the scene's own files."""

import threading
from abc import ABC, abstractmethod
from functools import lru_cache
from itertools import product

import numpy as np
from rasterio.windows import Window

from ..geo.grid import Grid
from .status import Status

_TILE = 256
_TILES_KEPT = 1024  # of 8 kB: several rows of them across the widest scene


class GroundMask(ABC):
    """It changes settled statuses in place, on any grid, and may be shared by threads.

    It is worked out in fixed tiles, so that a pixel is marked alike in any block and as a point.
    """

    def __init__(self, status: Status, replaced: list[Status]) -> None:
        self.status, self._is_replaced = status, np.isin(np.arange(256), replaced)
        self._slot = lru_cache(_TILES_KEPT)(lambda *_: (threading.Lock(), []))

    @abstractmethod
    def covered(self, grid: Grid, window: Window) -> np.ndarray:
        """Which pixels of a window it takes, as an image."""

    def mark_block(self, status: np.ndarray, grid: Grid, window: Window) -> None:
        """Mark the pixels of a window, given row after row."""
        is_open = self._is_replaced.take(status).reshape(window.height, window.width)
        spans = (range(low // _TILE, -(-high // _TILE)) for low, high in window.toranges())
        for down, across in product(*spans):
            top, left = down * _TILE - window.row_off, across * _TILE - window.col_off
            part = is_open[max(top, 0) : top + _TILE, max(left, 0) : left + _TILE]
            if part.any():
                tile = self._tile(grid, down, across)[max(-top, 0) :, max(-left, 0) :]
                part &= tile[: part.shape[0], : part.shape[1]]
        np.putmask(status, is_open, self.status)

    def mark_pixels(
        self, status: np.ndarray, grid: Grid, rows: np.ndarray, columns: np.ndarray
    ) -> None:
        """Mark some pixels, as their blocks would be."""
        open_ = np.flatnonzero(self._is_replaced.take(status))
        keys = rows[open_] // _TILE * (grid.width // _TILE + 1) + columns[open_] // _TILE
        order = np.argsort(keys)
        for group in filter(len, np.split(open_[order], np.flatnonzero(np.diff(keys[order])) + 1)):
            tile = self._tile(grid, int(rows[group[0]]) // _TILE, int(columns[group[0]]) // _TILE)
            status[group[tile[rows[group] % _TILE, columns[group] % _TILE]]] = self.status

    def _tile(self, grid: Grid, down: int, across: int) -> np.ndarray:
        top, left = down * _TILE, across * _TILE
        height, width = min(_TILE, grid.height - top), min(_TILE, grid.width - left)
        lock, kept = self._slot(grid, down, across)
        with lock:  # blocks with margins ask for their neighbours' tiles at the same time
            if not kept:
                kept.append(np.packbits(self.covered(grid, Window(left, top, width, height)), 1))
        return np.unpackbits(kept[0], 1, width).view(bool)
