"""Several rasters on one grid, by nearest neighbour, whatever their CRSs."""

from collections.abc import Sequence

import numpy as np
from rasterio.windows import Window, union

from .coordinates import Points, quick_transform
from .grid import Grid
from .pixel_sizes import in_pixels


def footprint(source: Grid, grid: Grid) -> Window:
    """The window of ``grid`` that spans another grid. It may reach beyond the edges."""
    outline = _lattice(source, Window(0, 0, source.width, source.height)).to(grid.crs)
    corners = in_pixels(grid, outline.xy[outline.placed]).round(6)
    if not corners.size:
        return Window(0, 0, 0, 0)
    start, stop = np.floor(corners.min(axis=1)), np.ceil(corners.max(axis=1))
    return Window(*map(int, (*start, *(stop - start))))


def spanning(grids: Sequence[Grid]) -> Grid:
    """The first grid, extended over the rest."""
    span = union([footprint(each, grids[0]) for each in grids])
    return grids[0].cut(Window(*map(int, span.flatten())))


def spanned(rows: np.ndarray, columns: np.ndarray) -> Window:
    """The smallest window that holds some pixels."""
    return Window.from_slices(*((int(each.min()), int(each.max()) + 1) for each in (rows, columns)))


def pixels_under(
    grid: Grid, window: Window, source: Grid
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The source's row and column under each pixel of a window, and whether it has one there."""
    rows, columns = np.mgrid[window.toslices()].reshape(2, -1)
    near = _lattice(grid, window).to(source.crs)
    if not near.placed.all():
        return rows, columns, np.zeros(len(rows), bool)
    return source.pixels(quick_transform(near, grid.crs)(grid.centres(rows, columns).T))


def _lattice(grid: Grid, window: Window) -> Points:
    """Places from edge to edge of a window, since straight edges bend in another CRS."""
    steps = np.meshgrid(*(np.linspace(start, stop, 9) - 0.5 for start, stop in window.toranges()))
    return Points(grid.centres(*np.reshape(steps, (2, -1))).T, grid.crs)
