"""Exact sums of a raster over polygons, for all polygons at once.

By Green's theorem, the sum inside a ring is a sum along it: each piece of the outline adds its
rise times all that lies to its left in that row of pixels. So the cost follows the outlines'
length, and part pixels, holes and overlaps need no case of their own. Coordinates are in pixels.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from rasterio.windows import Window

from ...geo.grid import Grid
from .rings import Rings

_PIECES_AT_ONCE = 200_000
_X, _Y = 0, 1


@dataclass(frozen=True, eq=False)
class Edges:
    """Straight parts of outlines, directed so that a polygon's area comes out positive.

    Attributes
    ----------
    start, end
        Columns and rows, shaped (2, edges).
    owner
        The position of each edge's polygon.
    """

    start: np.ndarray
    end: np.ndarray
    owner: np.ndarray

    @classmethod
    def of(cls, rings: Rings, grid: Grid) -> "Edges":
        """The rings' edges, less those along a row, which add nothing."""
        ring, points = rings.ring, grid.in_pixels(rings.vertices)
        kept = np.flatnonzero((ring[:-1] == ring[1:]) & (points[_Y, :-1] != points[_Y, 1:]))
        start, end, ring = points[:, kept], points[:, kept + 1], ring[kept]
        turning = np.bincount(ring, cls(start, end, ring).area, len(rings.sizes))
        backwards = (turning * rings.sign < 0)[ring]
        start, end = np.where(backwards, end, start), np.where(backwards, start, end)
        return cls(start, end, rings.owner[ring])

    @property
    def rise(self) -> np.ndarray:
        """The signed height of each edge."""
        return self.end[_Y] - self.start[_Y]

    @property
    def middle(self) -> np.ndarray:
        """The column and row halfway along each edge."""
        return (self.start + self.end) / 2

    @property
    def area(self) -> np.ndarray:
        """Each edge's term in the shoelace formula."""
        return self.rise * self.middle[_X]

    def between(self, top: float, bottom: float) -> "Edges":
        """The parts between two rows."""
        first, last = (np.clip(ends[_Y], top, bottom) for ends in (self.start, self.end))
        kept = np.flatnonzero(first != last)
        return self._take(kept)._from_to(_Y, first[kept], last[kept])

    def columns(self, width: int) -> tuple[int, int]:
        """The first column that the edges reach, and the one after the last; never none."""
        x = np.concatenate([self.start[_X], self.end[_X]])
        first = int(np.clip(np.floor(x.min()), 0, width - 1))
        return first, int(np.clip(np.ceil(x.max()), first + 1, width))

    def pieces(self, window: Window) -> Iterator["Pieces"]:
        """Edges within a window's rows, cut at its pixels' sides, in batches of bounded size."""
        corner = np.array([[window.col_off], [window.row_off]])
        local = Edges(self.start - corner, self.end - corner, self.owner)
        counts = np.minimum(np.abs(self.end - self.start), window.width + window.height).sum(0) + 2
        batches = np.cumsum(counts) // _PIECES_AT_ONCE
        for batch in np.split(np.arange(len(counts)), np.flatnonzero(np.diff(batches)) + 1):
            cut = local._take(batch)._cut(_Y, window.height)._cut(_X, window.width)
            x, y = cut.middle
            row = np.clip(y, 0, window.height - 1).astype(np.intp)
            column = np.clip(x, 0, window.width - 1).astype(np.intp)
            pixel, share_left = row * window.width + column, np.clip(x - column, 0, 1)
            yield Pieces(cut.owner, row, pixel, share_left, x + window.col_off, cut.rise)

    def _take(self, which: np.ndarray) -> "Edges":
        return Edges(self.start.take(which, 1), self.end.take(which, 1), self.owner[which])

    def _from_to(self, axis: int, first: np.ndarray, last: np.ndarray) -> "Edges":
        """The stretch of each edge between two values of a coordinate that changes along it."""
        step = self.end - self.start
        slope = step / step[axis]
        start = self.start + (first - self.start[axis]) * slope
        end = self.end + (last - self.end[axis]) * slope
        start[axis], end[axis] = first, last
        return Edges(start, end, self.owner)

    def _cut(self, axis: int, size: int) -> "Edges":
        """Cut wherever one coordinate passes a whole number from 0 to ``size``."""
        low = np.minimum(self.start[axis], self.end[axis])
        high = np.maximum(self.start[axis], self.end[axis])
        first = np.clip(np.floor(low), -1, size)
        counts = (np.clip(np.ceil(high) - 1, first, size) - first + 1).astype(np.intp)
        whole = self._take(np.flatnonzero(counts == 1))
        counts[counts == 1] = 0
        edge = np.repeat(np.arange(len(counts)), counts)
        step = np.arange(len(edge)) - (np.cumsum(counts) - counts)[edge]
        cell = first[edge] + step
        near = np.where(step == 0, low[edge], cell)
        far = np.where(step == counts[edge] - 1, high[edge], cell + 1)
        back = (self.end[axis] < self.start[axis])[edge]
        cut = self._take(edge)._from_to(axis, np.where(back, far, near), np.where(back, near, far))
        return Edges(
            np.hstack([whole.start, cut.start]),
            np.hstack([whole.end, cut.end]),
            np.hstack([whole.owner, cut.owner]),
        )


@dataclass(frozen=True, eq=False)
class Pieces:
    """Parts of outlines that each lie in one pixel of a window, or beside the window.

    ``pixel`` is that pixel, or the nearest, counted along the rows. ``share_left`` is how much of
    it lies to the left, and ``x`` is the piece's middle in the whole raster's columns.
    """

    owner: np.ndarray
    row: np.ndarray
    pixel: np.ndarray
    share_left: np.ndarray
    x: np.ndarray
    rise: np.ndarray

    def terms(self, layers: Sequence[np.ndarray]) -> Iterator[np.ndarray]:
        """For each layer of values, each piece's part in its polygon's sum."""
        # Only the sums up to these pixels matter. Earlier rows cancel, as a row's rises do.
        is_reached = np.zeros(layers[0].size, dtype=bool)
        is_reached[0] = is_reached[self.pixel] = True
        reached = np.flatnonzero(is_reached)
        rank = np.empty(len(is_reached), dtype=np.int32)
        rank[reached] = np.arange(len(reached))
        ranks = rank[self.pixel].astype(np.intp)
        for layer in layers:
            values = layer.ravel()
            runs = np.add.reduceat(values, reached, dtype=float)
            before = np.cumsum(runs) - runs
            yield self.rise * (before[ranks] + self.share_left * values[self.pixel])

    def cover(self, weights: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
        """For each pixel, the sum of the polygons' weights times the shares that they cover."""
        amounts = self.rise * weights[self.owner]
        whole, part = (
            np.bincount(self.pixel, each, shape[0] * shape[1]).reshape(shape)
            for each in (amounts, amounts * self.share_left)
        )
        return np.cumsum(whole[:, ::-1], axis=1)[:, ::-1] - whole + part
