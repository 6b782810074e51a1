"""A raster's grid, and the part of it that a job covers."""

import math
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from rasterio.transform import Affine
from rasterio.windows import Window, intersect

from ..errors import InputError

# Two threads must not change the warning filters at once, as rasterio does to rasterise or warp.
WARNING_FILTERS = threading.Lock()


@dataclass(frozen=True)
class Grid:
    """Where a raster's pixels lie. The CRS is an authority code or WKT."""

    crs: str
    transform: Affine
    width: int
    height: int

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """West, south, east and north."""
        x, y = _apply(
            self.transform, np.array([0, self.width] * 2), np.repeat([0, self.height], 2)
        ).tolist()
        return min(x), min(y), max(x), max(y)

    @property
    def window(self) -> Window:
        """All its pixels."""
        return Window(0, 0, self.width, self.height)

    def centres(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """The x and y of some pixels' centres, as two rows."""
        return _apply(self.transform, columns + 0.5, rows + 0.5)

    def in_pixels(self, xy: np.ndarray) -> np.ndarray:
        """The fractional columns and rows of n x 2 points, shaped (2, n)."""
        return _apply(~self.transform, *xy.T)

    def pixels(self, xy: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The row and column under each of n x 2 points, and whether it is on the grid."""
        columns, rows = np.floor(self.in_pixels(xy))
        inside = (rows >= 0) & (rows < self.height) & (columns >= 0) & (columns < self.width)
        rows, columns = np.where(inside, [rows, columns], 0).astype(int)
        return rows, columns, inside

    def pixels_on(self, other: "Grid") -> Affine:
        """From its columns and rows to those of another grid in the same CRS."""
        there, here = (np.reshape(each[:9], (3, 3)) for each in (~other.transform, self.transform))
        return Affine(*(there @ here)[:2].ravel().tolist())

    def covers(self, other: "Grid") -> bool:
        """Whether it spans another grid, along the same axes, to within one of its own pixels."""
        a, b, c, d, e, f = other.pixels_on(self)[:6]
        columns, rows = (c, c + a * other.width), (f, f + e * other.height)
        overhang = max(-min(*columns, *rows), max(columns) - self.width, max(rows) - self.height)
        is_turned = abs(b) * other.height + abs(d) * other.width > 0.01
        return self == other or (self.crs == other.crs and not is_turned and overhang <= 1.01)

    def widened(self, window: Window, pixels: int) -> Window:
        """A window with a margin, as far as the grid goes."""
        (top, bottom), (left, right) = window.toranges()
        top, left = max(top - pixels, 0), max(left - pixels, 0)
        bottom, right = min(bottom + pixels, self.height), min(right + pixels, self.width)
        return Window(left, top, right - left, bottom - top)

    def clipped(self, window: Window) -> Window | None:
        """The part of a window that lies on the grid, if any."""
        return window.intersection(self.window) if intersect(window, self.window) else None

    def scaled(self, factor: float) -> "Grid":
        """The same ground in pixels whose sides are so many times as long."""
        a, b, c, d, e, f = self.transform[:6]
        width, height = (math.ceil(round(size / factor, 6)) for size in (self.width, self.height))
        return Grid(
            self.crs, Affine(a * factor, b * factor, c, d * factor, e * factor, f), width, height
        )

    def cut(self, window: Window) -> "Grid":
        """The grid of a window."""
        a, b, _, d, e, _ = self.transform[:6]
        x, y = _apply(self.transform, window.col_off, window.row_off).tolist()
        return Grid(self.crs, Affine(a, b, x, d, e, y), window.width, window.height)


@dataclass(frozen=True, eq=False)
class Region:
    """A window of a scene's grid and, optionally, a shapely polygon within it."""

    scene_grid: Grid
    window: Window
    polygon: Any = None

    @classmethod
    def of(cls, grid: Grid, polygon: Any = None) -> "Region":
        """The whole grid, or its pixels whose centres lie in a polygon of the grid's CRS."""
        if polygon is None:
            return cls(grid, grid.window)
        region = cls.within(grid, polygon.bounds if polygon else (math.nan,) * 4)
        return cls(grid, region.window, polygon)

    @classmethod
    def within(cls, grid: Grid, bounds: tuple[float, ...]) -> "Region":
        """The pixels that touch west, south, east and north bounds in the grid's CRS."""
        corners = _apply(~grid.transform, np.array(bounds[::2] * 2), np.repeat(bounds[1::2], 2))
        corners = corners.round(6)  # an edge on a pixel's edge must not take in the next pixel
        start = np.maximum(np.floor(corners.min(axis=1)), 0)
        size = np.minimum(np.ceil(corners.max(axis=1)), (grid.width, grid.height)) - start
        if not (size > 0).all():
            raise InputError(
                "The area or extent lies outside the scene, which covers {bounds}. Check its "
                "CRS, and that this is the right scene.",
                bounds=described_bounds(grid.bounds, grid.crs),
            )
        return cls(grid, Window(*map(int, (*start, *size))))

    @property
    def grid(self) -> Grid:
        """The grid of an output that covers the region."""
        return self.scene_grid.cut(self.window)

    def windows(self, height: int, width: int) -> Iterator[Window]:
        """Cut the region into windows of the scene's grid, row by row."""
        (top, bottom), (left, right) = self.window.toranges()
        for row in range(top, bottom, height):
            for column in range(left, right, width):
                yield Window(column, row, min(width, right - column), min(height, bottom - row))

    def relative(self, window: Window) -> Window:
        """A window of the scene, as a window of the region's own grid."""
        left, top = window.col_off - self.window.col_off, window.row_off - self.window.row_off
        return Window(left, top, window.width, window.height)

    def outside(self, window: Window) -> np.ndarray | None:
        """Which pixels of a window the polygon leaves out; None without a polygon."""
        if self.polygon is None:
            return None
        from rasterio.features import geometry_mask

        transform = self.scene_grid.cut(window).transform
        with WARNING_FILTERS:
            return geometry_mask([self.polygon], (window.height, window.width), transform)


def touched(polygons: list[Any], grid: Grid) -> np.ndarray:
    """Which pixels some polygons of the grid's CRS cover any part of."""
    from rasterio.features import geometry_mask

    shape = grid.height, grid.width
    if not polygons:
        return np.zeros(shape, bool)
    with WARNING_FILTERS:
        return geometry_mask(polygons, shape, grid.transform, all_touched=True, invert=True)


def described_bounds(bounds: tuple[float, ...], crs: str) -> str:
    """West, south, east and north, for a message."""
    west, south, east, north = (f"{edge:.8g}" for edge in bounds)
    return f"x {west} .. {east}, y {south} .. {north} ({crs:.40})"


def _apply(transform: Affine, x: Any, y: Any) -> np.ndarray:
    a, b, c, d, e, f = transform[:6]
    return np.array([a * x + b * y + c, d * x + e * y + f])
