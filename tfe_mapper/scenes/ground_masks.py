"""Masks that come from where a pixel lies, and not from the scene's own files."""

from typing import Protocol

import numpy as np
from rasterio.windows import Window

from ..geo.grid import Grid


class GroundMask(Protocol):
    """It changes settled statuses in place, on any grid, and may be shared by threads."""

    def mark_block(self, status: np.ndarray, grid: Grid, window: Window) -> None:
        """Mark the pixels of a window, given row after row."""

    def mark_pixels(
        self, status: np.ndarray, grid: Grid, rows: np.ndarray, columns: np.ndarray
    ) -> None:
        """Mark some pixels, as their blocks would be."""
