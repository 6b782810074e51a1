"""Resampling a raster across datums as points are moved across them."""

import numpy as np
from rasterio.transform import Affine

from .coordinates import Points, moved_by_gdal
from .grid import Grid

_SAME_PLACE_PIXELS = 1e-3


def warp_transform(grid: Grid, source_crs: str) -> Affine:
    """The transform to warp a raster onto, so that its pixels fit ``grid``.

    GDAL's warper picks its own datum transformation. The host's may differ from that, but so
    smoothly that moving the grid makes up for it.
    """
    if grid.crs == source_crs:
        return grid.transform
    lattice = np.meshgrid(*(np.linspace(0, size, 5) for size in (grid.height, grid.width)))
    rows, columns = np.reshape(lattice, (2, -1))
    here = grid.centres(rows - 0.5, columns - 0.5).T
    there = Points(here, grid.crs).laid_on(source_crs)
    back = np.full_like(here, np.nan)
    back[there.placed] = moved_by_gdal(there.xy[there.placed], source_crs, grid.crs)
    misfit = np.abs(back - here).max(axis=1) / abs(grid.transform.determinant) ** 0.5
    if not np.isfinite(misfit).all() or misfit.max() < _SAME_PLACE_PIXELS:
        return grid.transform
    pixels = np.column_stack([columns, rows, np.ones(len(rows))])
    return Affine(*np.linalg.lstsq(pixels, back, rcond=None)[0].T.ravel().tolist())
