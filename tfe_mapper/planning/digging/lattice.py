"""Cells laid along a map's pixels, so that a whole number of them spans a width on the ground."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from rasterio.transform import Affine
from rasterio.windows import Window
from scipy import sparse

from ... import limits
from ...geo.coordinates import Points
from ...geo.grid import Grid, Region, touched
from ...geo.outlines import Outline
from ...progress import track
from ...scenes.excluded import Excluded

_MOST_SIDE = 6  # the search's time grows with about its fourth power
_USUAL_SIDE = 4
_PIXELS_AT_ONCE = 1_000_000
_ROUNDING = 1e-6


@dataclass(frozen=True, eq=False)
class Lattice:
    """Cells that fill a region's window. Any ``side`` of them in a row span at least the width."""

    region: Region
    rows: int
    columns: int
    side: int

    @classmethod
    def over(cls, region: Region, width_m: float) -> "Lattice":
        """The pixels themselves or even parts of them, if a few of those make up the width.

        A region that would have too many of those gets larger cells, down to half the width.
        """
        pixels = np.array([region.window.height, region.window.width])
        width_pixels = width_m / _pixel_widths_m(region.grid)
        if (width_pixels <= 1 + _ROUNDING).all():
            return cls(region, int(pixels[0]), int(pixels[1]), side=1)
        sides = np.arange(2, _MOST_SIDE + 1)
        parts = sides[:, None] / width_pixels
        is_even = (np.abs(parts - parts.round().clip(1)) < _ROUNDING).all(axis=1)
        nearest = np.clip(math.ceil(width_pixels.max()), _USUAL_SIDE, _MOST_SIDE)
        side = int(next(iter(sides[is_even]), nearest))
        most = math.sqrt(limits.DIG_CELLS / np.prod(pixels / width_pixels))
        side = min(side, max(int(most), 2))
        rows, columns = np.floor(pixels * side / width_pixels + _ROUNDING).astype(int).tolist()
        return cls(region, rows, columns, side)

    @property
    def grid(self) -> Grid:
        """Where the cells lie."""
        pixels = self.region.grid
        a, b, c, d, e, f = pixels.transform[:6]
        across, down = pixels.width / self.columns, pixels.height / self.rows
        transform = Affine(a * across, b * down, c, d * across, e * down, f)
        return Grid(pixels.crs, transform, self.columns, self.rows)

    def in_area(self) -> tuple[np.ndarray, np.ndarray]:
        """Which cells have their centres in the region's polygon, and which lie wholly in it."""
        if self.region.polygon is None:
            return (np.ones((self.rows, self.columns), bool),) * 2
        cells = self.grid
        # A border along the cells' edges must touch only those outside it.
        hair = 1e-4 * abs(cells.transform.determinant) ** 0.5
        area = self.region.polygon.buffer(hair, join_style=2)
        is_inside = Outline.of(area).pixels_within(cells)
        return is_inside, is_inside & ~touched([area.boundary], cells)

    def touched_by(self, exclusions: Sequence[Excluded]) -> np.ndarray:
        """Which cells have any excluded ground."""
        cells = self.grid
        return touched([polygon for each in exclusions for polygon in each.near(cells)], cells)

    def cells_of(self, polygon: Any) -> tuple[tuple[slice, slice], np.ndarray]:
        """The cells within ``side`` of a polygon's window, and which have their centres in it."""
        cells = self.grid
        around = cells.widened(Region.of(cells, polygon).window, self.side)
        return around.toslices(), Outline.of(polygon).pixels_within(cells.cut(around))

    def means(self, layers_of: Callable[[Window], list[np.ndarray]]) -> np.ndarray:
        """Each cell's mean of some layers of the map's pixels, which are read strip by strip."""
        window = self.region.window
        down, across = _overlaps(self.rows, window.height), _overlaps(self.columns, window.width)
        strips = self.region.windows(max(_PIXELS_AT_ONCE // window.width, 1), window.width)
        means: np.ndarray = np.empty(0)
        for strip in track(list(strips)):
            layers = layers_of(strip)
            if not means.size:
                means = np.zeros((len(layers), self.rows, self.columns), np.float32)
            weights = down[:, self.region.relative(strip).toslices()[0]].tocsr()
            rows = np.flatnonzero(weights.getnnz(axis=1))
            for mean, layer in zip(means, layers, strict=True):
                mean[rows] += (across @ (weights[rows] @ layer).T).T
        return means


def _pixel_widths_m(grid: Grid) -> np.ndarray:
    """The least distance on the ground between the edges of a row, and of a column."""
    pixel = np.reshape(grid.transform[:6], (2, 3))[:, :2]
    widths = []
    for corner in grid.centres(np.array([0, grid.height - 1]), np.array([0, grid.width - 1])).T:
        metre = Points(np.array([corner, corner]), grid.crs).shifted(np.eye(2)).xy - corner
        steps_m = np.linalg.solve(metre.T, pixel)
        widths.append(abs(np.linalg.det(steps_m)) / np.linalg.norm(steps_m, axis=0))
    return np.min(widths, axis=0)


def _overlaps(cells: int, pixels: int) -> sparse.csc_matrix:
    """The share of each cell (the rows) that each pixel fills, along one axis."""
    edges = np.union1d(
        np.arange(cells + 1, dtype=np.int64) * pixels, np.arange(pixels + 1, dtype=np.int64) * cells
    )
    starts, shares = edges[:-1], (np.diff(edges) / pixels).astype(np.float32)
    return sparse.csc_matrix((shares, (starts // pixels, starts // cells)), (cells, pixels))
