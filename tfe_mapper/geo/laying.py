"""Several rasters on one grid, by nearest neighbour, whatever their CRSs."""

from collections.abc import Sequence

import numpy as np
from rasterio.windows import Window, union

from .coordinates import Points, quick_transform
from .grid import Grid


def corners(grid: Grid) -> Points:
    """The ground that a raster covers."""
    return Points(np.reshape(grid.bounds, (2, 2)), grid.crs)


def footprint(source: Grid, grid: Grid) -> Window:
    """The window of ``grid`` that spans another grid. It may reach beyond the edges."""
    outline = _lattice(source, source.window).to(grid.crs)
    places = grid.in_pixels(outline.xy[outline.placed]).round(6)
    if not places.size:
        return Window(0, 0, 0, 0)
    start, stop = np.floor(places.min(axis=1)), np.ceil(places.max(axis=1))
    return Window(*map(int, (*start, *(stop - start))))


def window_under(own: Grid, grid: Grid) -> Window | None:
    """The window of a raster's own grid that lies under another, in any CRS; None if none does."""
    return own.clipped(footprint(grid, own))


def spanning(grids: Sequence[Grid]) -> Grid:
    """The first grid, extended over the rest."""
    span = union([footprint(each, grids[0]) for each in grids])
    return grids[0].cut(Window(*map(int, span.flatten())))


def spanned(rows: np.ndarray, columns: np.ndarray) -> Window:
    """The smallest window that holds some pixels."""
    return Window.from_slices(*((int(each.min()), int(each.max()) + 1) for each in (rows, columns)))


def grouped(blocks: np.ndarray) -> list[np.ndarray]:
    """Which pixels share a block, given the number of each one's. So a block is read once."""
    order = np.argsort(blocks)
    return np.split(order, np.flatnonzero(np.diff(blocks[order])) + 1) if len(order) else []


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
