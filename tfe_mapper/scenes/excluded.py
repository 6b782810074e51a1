"""The mask of roads, sumps, plant and other ground that the user leaves out."""

from functools import cache
from itertools import compress, product
from typing import Any

import numpy as np
from rasterio.windows import Window
from shapely.geometry import MultiPoint

from ..geo.coordinates import Points
from ..geo.grid import Grid, touched
from ..tables.geometries import moved_polygons
from .ground_masks import TiledMask
from .status import Status
from .tiles import Tiles

_MARGIN = 0.005  # of a grid's perimeter, since its edges curve in another CRS
_HAIR_M = 0.005  # an edge that runs along a pixel's edge does not take that pixel


class Excluded(TiledMask):
    """Every pixel that some polygons, in a CRS of metres, cover any part of.

    So no sample on that ground is used, and a road narrower than a pixel leaves no gaps.
    """

    def __init__(self, polygons: list[Any], crs: str) -> None:
        super().__init__(Status.EXCLUDED, set(Status) - {Status.NO_DATA}, Tiles(self._is_kept))
        self._drawn, self.crs = list(filter(None, polygons)), crs
        self._polygons = [each.buffer(-_HAIR_M, join_style=2) or each for each in self._drawn]
        self._in_crs = cache(self._moved)

    def near(self, grid: Grid) -> list[Any]:
        """The polygons whose rectangles meet a grid, in its CRS."""
        return list(compress(self._in_crs(grid.crs)[0], self._are_near(grid)))

    def drawn_near(self, grid: Grid) -> list[Any]:
        """The same polygons as they were given, less what lies well beyond the grid."""
        corners = Points(np.array([*product(grid.bounds[::2], grid.bounds[1::2])]), grid.crs)
        frame = MultiPoint(corners.to(self.crs).xy.tolist()).convex_hull
        frame = frame.buffer(_MARGIN * frame.length, join_style=2)
        near = compress(self._drawn, self._are_near(grid))
        cut = (each if frame.covers(each) else (each & frame).buffer(0) for each in near)
        return list(filter(None, cut))

    def _are_near(self, grid: Grid) -> np.ndarray:
        bounds = self._in_crs(grid.crs)[1]
        meets = (bounds[:, :2] <= grid.bounds[2:]) & (bounds[:, 2:] >= grid.bounds[:2])
        return np.all(meets, axis=1)

    def _is_kept(self, grid: Grid, window: Window) -> np.ndarray:
        return ~touched(self.near(grid.cut(window)), grid.cut(window))

    def _moved(self, crs: str) -> tuple[list[Any], np.ndarray]:
        polygons = self._polygons
        if polygons and crs != self.crs:
            polygons = moved_polygons(polygons, lambda xy: Points(xy, self.crs).to(crs))
        return polygons, np.reshape([each.bounds for each in polygons], (-1, 4))
