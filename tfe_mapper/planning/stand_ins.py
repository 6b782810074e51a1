"""Points that stand in for polygons, spread evenly over each, whatever its shape."""

import numpy as np

from .coverage import Edges

POINTS = 25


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
    enter, leave = np.lexsort((x, line, block)).reshape(-1, 2).T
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
