"""The mask of roads, sumps, plant and other ground that the user leaves out."""

from functools import cache
from typing import Any

import numpy as np
from rasterio.windows import Window

from ..geo.coordinates import Points
from ..geo.grid import Grid, touched
from ..tables.geometries import moved_polygons
from .ground_masks import TiledMask
from .status import Status
from .tiles import Tiles

_HAIR_M = 0.005  # an edge that runs along a pixel's edge does not take that pixel


class Excluded(TiledMask):
    """Every pixel that some polygons, in a CRS of metres, cover any part of.

    So no sample on that ground is used, and a road narrower than a pixel leaves no gaps.
    """

    def __init__(self, polygons: list[Any], crs: str) -> None:
        super().__init__(Status.EXCLUDED, set(Status) - {Status.NO_DATA}, Tiles(self._is_kept))
        shrunk = (each.buffer(-_HAIR_M, join_style=2) or each for each in polygons if each)
        self._polygons, self._crs = list(shrunk), crs
        self._in_crs = cache(self._moved)

    def near(self, grid: Grid) -> list[Any]:
        """The polygons whose rectangles meet a grid, in its CRS."""
        polygons, bounds = self._in_crs(grid.crs)
        meets = (bounds[:, :2] <= grid.bounds[2:]) & (bounds[:, 2:] >= grid.bounds[:2])
        return [polygons[index] for index in np.flatnonzero(meets.all(axis=1))]

    def _is_kept(self, grid: Grid, window: Window) -> np.ndarray:
        return ~touched(self.near(grid.cut(window)), grid.cut(window))

    def _moved(self, crs: str) -> tuple[list[Any], np.ndarray]:
        polygons = self._polygons
        if polygons and crs != self._crs:
            polygons = moved_polygons(polygons, lambda xy: Points(xy, self._crs).to(crs))
        return polygons, np.reshape([each.bounds for each in polygons], (-1, 4))
