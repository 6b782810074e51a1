"""Points that stand in for polygons, spread evenly over each, whatever its shape."""

import numpy as np

from .coverage import Edges

POINTS = 25
# Two rings of pixels round a block, in its radius and in pixels beyond that.
_TURNS = np.exp(2j * np.pi * np.arange(16) / 16)
_RING_RADII, _RING_PIXELS = np.tile([1.0, 1.5], 8), np.tile([2, 5], 8)


class StandIns:
    """Each polygon's points, as offsets from their centre. ``steps_m`` takes them to metres."""

    def __init__(self, points: np.ndarray, steps_m: np.ndarray) -> None:
        points_m = points @ steps_m.T
        self.centres_m = points_m.mean(axis=1)
        self.offsets_m = points_m - self.centres_m[:, None]
        self.radii_m = np.hypot(*self.offsets_m.T).max(axis=0)
        self._pixel_m = abs(np.linalg.det(steps_m)) ** 0.5

    def ringed_m(self, rows: np.ndarray) -> np.ndarray:
        """The offsets of some polygons' points, and then those of their rings."""
        ring = (self.radii_m[rows, None] * _RING_RADII + self._pixel_m * _RING_PIXELS) * _TURNS
        return np.hstack([self.offsets_m[rows], np.stack([ring.real, ring.imag], axis=-1)])


def spread_points(edges: Edges, count: int) -> np.ndarray:
    """Columns and rows of ``POINTS`` points in each of ``count`` polygons; NaN for no polygon.

    Level lines cut each polygon, and the points lie at equal steps along what is inside.
    """
    owner, (low, high) = edges.owner, np.sort([edges.start[1], edges.end[1]], axis=0)
    top, bottom = np.full(count, np.inf), np.full(count, -np.inf)
    np.minimum.at(top, owner, low)
    np.maximum.at(bottom, owner, high)
    height = np.maximum(bottom - top, 1e-9)
    area = np.maximum(np.bincount(owner, edges.area, count), 1e-18)
    pitch = height / np.round(height * np.sqrt(POINTS / area)).clip(1, POINTS)
    first, last = (np.ceil((y - top[owner]) / pitch[owner] - 0.5).astype(int) for y in (low, high))
    edge = np.repeat(np.arange(len(owner)), last - first)
    line = np.arange(len(edge)) - (np.cumsum(last - first) - last)[edge]
    (x0, y0), (x1, y1), block = edges.start[:, edge], edges.end[:, edge], owner[edge]
    y = top[block] + (line + 0.5) * pitch[block]
    x = x0 + (y - y0) * (x1 - x0) / (y1 - y0)
    enter, leave = np.lexsort((x, block * (POINTS + 1) + line)).reshape(-1, 2).T
    lengths = x[leave] - x[enter]
    totals = np.bincount(block[enter], lengths, count)

    points = np.full((count, POINTS, 2), np.nan)
    # Parts so thin that every line misses them are stood in for by a point of their outline.
    missed = totals[owner] <= 0
    points[owner[missed]] = edges.middle.T[missed, None]
    cut = np.flatnonzero(totals > 0)
    ends = np.cumsum(lengths / np.where(totals > 0, totals, 1)[block[enter]])
    wanted = np.arange(len(cut))[:, None] + (np.arange(POINTS) + 0.5) / POINTS
    run = np.searchsorted(ends, wanted)
    east = x[leave[run]] - (ends[run] - wanted) * totals[cut, None]
    points[cut] = np.stack([east, y[enter[run]]], axis=-1)
    return points
