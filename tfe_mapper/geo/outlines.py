"""Polygons as plain arrays, which a model file can hold and a map can use without shapely."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from .coordinates import Points
from .grid import Grid

MOST_VERTICES = 200_000


@dataclass(frozen=True, eq=False)
class Outline:
    """The ground inside an odd number of closed rings. Each ring stops before one of ``ends``."""

    vertices: np.ndarray
    ends: np.ndarray

    def __post_init__(self) -> None:
        fits = self.vertices.shape[1:] == (2,) and self.ends.ndim == 1
        fits = fits and self.ends.dtype.kind == "i" and len(self.vertices) <= MOST_VERTICES
        lengths = np.diff(self.ends, prepend=0) if fits else None
        if lengths is None or (lengths < 4).any() or lengths.sum() != len(self.vertices):
            raise ValueError("the outline's rings do not fit its vertices")

    @classmethod
    def of(cls, shape: Any) -> "Outline":
        """The rings of a shapely geometry's polygons."""
        rings = rings_of(shape)
        vertices = np.vstack([np.empty((0, 2)), *rings])
        return cls(vertices, np.cumsum([len(ring) for ring in rings], dtype=np.int64))

    @property
    def rings(self) -> list[np.ndarray]:
        """Each ring's vertices, of which the last is the first."""
        return np.split(self.vertices, self.ends)[:-1]

    def moved(self, source: str, target: str) -> "Outline":
        """The same ground in another CRS; none, if it does not exist there."""
        points = Points(self.vertices, source).to(target)
        if points.placed.all():
            return Outline(points.xy, self.ends)
        return Outline(self.vertices[:0], self.ends[:0])

    def holds(self, xy: np.ndarray) -> np.ndarray:
        """Which positions lie inside. NaN never does."""
        return enclosed(self.rings, xy)

    def pixels_within(self, grid: Grid) -> np.ndarray:
        """Which pixels of a grid in the same CRS have their centres inside."""
        x, y = grid.in_pixels(self.vertices) - 0.5
        rows = np.ceil(y).clip(0, grid.height).astype(int)
        counts = np.abs(np.diff(rows))
        counts[self.ends[:-1] - 1] = 0  # no edge joins two rings
        # Where each edge crosses each row of centres, the rest of that row changes sides.
        edges = np.repeat(np.arange(len(counts)), counts)
        row = np.minimum(rows[edges], rows[edges + 1]) + np.arange(len(edges))
        row -= (counts.cumsum() - counts)[edges]
        at = x[edges] + (row - y[edges]) * np.diff(x)[edges] / np.diff(y)[edges]
        changes = np.zeros((grid.height, grid.width + 1), bool)
        np.logical_xor.at(changes, (row, np.ceil(at).clip(0, grid.width).astype(int)), True)
        return np.logical_xor.accumulate(changes[:, :-1], axis=1)


def rings_of(shape: Any) -> list[np.ndarray]:
    """The x and y along each ring of a shapely geometry's polygons."""
    polygons = [part for part in getattr(shape, "geoms", [shape]) if part.area]
    return [ring for polygon in polygons for ring in polygon_rings(polygon)]


def polygon_rings(polygon: Any) -> list[np.ndarray]:
    """The x and y along one polygon's shell and then its holes, even if it has no area."""
    return [np.array(ring.coords)[:, :2] for ring in (polygon.exterior, *polygon.interiors)]


def enclosed(rings: list[np.ndarray], xy: np.ndarray) -> np.ndarray:
    """Which positions lie inside an odd number of closed rings, which may cross."""
    order = np.argsort(xy[:, 1])
    x, y = xy[order].T
    inside = np.zeros(len(xy), bool)
    for ring in rings:
        cuts = np.searchsorted(y, ring[:, 1])
        for edge in np.flatnonzero(np.diff(cuts)):
            level = slice(*sorted(cuts[edge : edge + 2]))
            (x0, y0), (x1, y1) = ring[edge : edge + 2]
            inside[order[level]] ^= x[level] < x0 + (y[level] - y0) * (x1 - x0) / (y1 - y0)
    return inside
