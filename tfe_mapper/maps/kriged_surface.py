"""Kriging at every pixel of a window, at a cost that hardly grows with the number of assays.

An assay's term is smooth everywhere but at the assay. So the sum is taken at a few nodes of each
tile, and a polynomial is laid through them; only the assays close to a tile are summed at each of
its pixels. Tiles belong to the scene's grid, so neither the window nor the extent changes a value.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.polynomial.chebyshev import chebpts1, chebvander
from rasterio.windows import Window

from ..computing.distances import pairwise_distances
from ..geo.grid import Grid
from ..learners.kriging import Kriging, covariances
from ..progress import checkpoint

_TILE, _NODES = 32, 7  # a side
_CLOSE = 2.2  # times the distance from a tile's middle to its corners

# Steps from a tile's first pixel, along either side.
_PIXELS, _CORNERS = np.arange(_TILE), np.array([0, _TILE - 1])
_NODE_STEPS = (chebpts1(_NODES) + 1) * (_TILE - 1) / 2
_FROM_NODES = np.linalg.solve(
    chebvander(chebpts1(_NODES), _NODES - 1).T, chebvander(np.linspace(-1, 1, _TILE), _NODES - 1).T
).astype(np.float32)


@dataclass(frozen=True, eq=False)
class KrigedSurface:
    """A kriging on a scene's grid. ``to_site`` takes rows of the grid's x and y to the assays'."""

    kriging: Kriging
    grid: Grid
    to_site: Callable[[np.ndarray], np.ndarray]

    def over(self, window: Window) -> np.ndarray:
        """The float32 value at each pixel of a window, row after row."""
        (top, bottom), (left, right) = window.toranges()
        starts = np.mgrid[top - top % _TILE : bottom : _TILE, left - left % _TILE : right : _TILE]
        tiles = self._tiles(starts.reshape(2, -1)).reshape(*starts.shape[1:], _TILE, _TILE)
        image = tiles.swapaxes(1, 2).reshape(len(tiles) * _TILE, -1)
        return image[top % _TILE :, left % _TILE :][: window.height, : window.width].ravel()

    def _tiles(self, starts: np.ndarray) -> np.ndarray:
        """A square of values for each tile, given its first row and column."""
        kriging = self.kriging
        nodes_m, corners_m = (self._placed(starts, steps) for steps in (_NODE_STEPS, _CORNERS))
        if len(kriging.means) == 1:
            return self._in_cell(0, nodes_m, corners_m)
        # A cell is convex, so it holds a tile if it holds the corners.
        of_corners = kriging.cells(corners_m.reshape(-1, 2)).astype(np.uint8).reshape(-1, 4)
        cells = of_corners[:, :1].repeat(_TILE**2, axis=1)
        if len(split := np.flatnonzero(np.ptp(of_corners, axis=1))):
            pixels_m = self._placed(starts[:, split], _PIXELS)
            cells[split] = kriging.cells(pixels_m.reshape(-1, 2)).reshape(-1, _TILE**2)
        values = np.empty(cells.shape, np.float32)
        for cell in np.flatnonzero(np.bincount(np.append(cells[:, 0], cells[split]))).tolist():
            is_own = cells == cell
            met = np.flatnonzero(is_own.any(axis=1))
            own = self._in_cell(cell, nodes_m[met], corners_m[met]).reshape(len(met), -1)
            values[met] = np.where(is_own[met], own, values[met])
        return values

    def _placed(self, starts: np.ndarray, steps: np.ndarray) -> np.ndarray:
        """The site's x and y of a lattice in each tile, as tiles by rows by columns by 2."""
        lattice = np.array(np.meshgrid(steps, steps, indexing="ij"))
        xy = self.grid.centres(*(starts[:, :, None, None] + lattice[:, None]))
        return self.to_site(xy.reshape(2, -1).T).reshape(*xy.shape[1:], 2)

    def _in_cell(self, cell: int, nodes_m: np.ndarray, corners_m: np.ndarray) -> np.ndarray:
        """Each tile's values by one cell's assays."""
        kriging, middles_m = self.kriging, corners_m.mean(axis=(1, 2))
        at_nodes = kriging.in_cell(cell, nodes_m.reshape(-1, 2), np.float32)
        at_nodes = at_nodes.reshape(nodes_m.shape[:-1])
        radii_m = np.linalg.norm(corners_m - middles_m[:, None, None], axis=-1).max(axis=(1, 2))
        assays_m = kriging.neighbours_m[cell]
        is_close = pairwise_distances(middles_m, assays_m) < _CLOSE * radii_m[:, None]
        counts = is_close.sum(axis=1)
        # With the most crowded tiles first, those that have one more assay are always a slice.
        crowded = np.argsort(-counts)[: np.count_nonzero(counts)]

        def in_ranges(xy_m: np.ndarray) -> np.ndarray:
            offsets = (xy_m - middles_m[crowded, None, None]) / kriging.range_m
            return np.moveaxis(offsets, -1, 0).astype(np.float32, order="C")

        nodes = in_ranges(nodes_m[crowded])
        pixels = _interpolated(nodes)
        close_at_nodes, close_at_pixels = np.zeros_like(nodes[0]), np.zeros_like(pixels[0])
        ranked = np.argsort(~is_close[crowded], axis=1, kind="stable")[:, : counts.max()]
        for rank, chosen in enumerate(ranked.T):
            checkpoint()
            some = np.s_[: np.count_nonzero(counts > rank)]
            assays = in_ranges(assays_m[chosen, None, None])[:, some]
            weights = kriging.weights[cell, chosen[some], None, None].astype(np.float32)
            close_at_nodes[some] += weights * covariances(nodes[:, some] - assays)
            close_at_pixels[some] += weights * covariances(pixels[:, some] - assays)
        at_nodes[crowded] -= close_at_nodes
        values = _interpolated(at_nodes)
        values[crowded] += close_at_pixels
        return values


def _interpolated(at_nodes: np.ndarray) -> np.ndarray:
    """From squares of values at the nodes to squares of pixels."""
    return _FROM_NODES.T @ at_nodes @ _FROM_NODES
