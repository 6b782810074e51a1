"""How much of each band's brightness follows the sun's beam, as a scene shows it.

Near neighbours are compared, since they are mostly the same ground: over a whole scene, what
grows or is dumped on slopes would pass for light. A scene that its provider has corrected, or a
DEM that no longer fits it, gives a small share, and so little correction.
"""

from itertools import compress

import numpy as np

from ..geo.coordinates import Points
from ..geo.warping import window_under
from .dem import Dem
from .masks import Masks
from .pixels import read_pixels
from .quality import CLEAR
from .scene import Scene
from .shade import LEVEL
from .tiles import TILE, Tiles

_APART_PIXELS = 3  # beyond the blur of bands whose own pixels are twice as large
_PAIRS, _MOST_VALUES = 20_000, 2_000_000
_MOST_TILES = 6
# Of the summed squares of the pairs' contrast in light. It keeps a few pairs from deciding.
_DOUBT = 0.25


def direct_shares(scene: Scene, dem: Dem, beams: Tiles) -> dict[str, float]:
    """Each band's share, from clear ground under the DEM, whatever area is worked on.

    It is at most 1, and below 0 where the slopes that face the sun are the darker.
    """
    names = [band.name for band in scene.bands]
    rows, columns = _pairs(scene, dem, min(_PAIRS, _MOST_VALUES // len(names)))
    beam = beams.at(scene.grid, rows, columns).reshape(2, -1) / LEVEL
    telling = np.tile(beam[0] != beam[1], 2)
    if not telling.any():
        return {}
    pixels = read_pixels(scene, names, Masks(), rows[telling], columns[telling])
    measured = pixels.measured()
    dead = list(compress(names, np.isnan(measured).all(axis=1)))
    if 0 < len(dead) < len(names):  # they would mask every pixel
        return direct_shares(scene.without(dead), dem, beams)
    is_clear = (pixels.status == CLEAR).reshape(2, -1).all(axis=0)
    first, second = beam[:, beam[0] != beam[1]][:, is_clear]
    contrast, excess = (first - second) / 2, (first + second) / 2 - 1
    shares = {}
    for name, values in zip(names, measured, strict=True):
        here, there = np.maximum(values.reshape(2, -1)[:, is_clear], 1e-3)
        seen = (here - there) / (here + there)  # share * contrast / (1 + share * excess)
        share = contrast @ seen / (max(contrast @ (contrast - seen * excess), 0) + _DOUBT)
        shares[name] = float(np.clip(share, -1, 1))
    return shares


def _pairs(scene: Scene, dem: Dem, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The rows and columns of some pixels, and then of a neighbour of each, in a few tiles."""
    grid, rng = scene.grid, np.random.default_rng(0)
    under = window_under(grid, dem.shared)
    if under is None:
        return np.empty(0, int), np.empty(0, int)
    starts, stops = np.transpose(under.toranges())
    places = rng.integers(starts, stops, (count, 2))
    places = places[dem.has_heights(Points(grid.centres(*places.T).T, grid.crs))]
    tiles = np.array(list(dict.fromkeys(map(tuple, places // TILE)))[:_MOST_TILES], int)
    if not len(tiles):
        return np.empty(0, int), np.empty(0, int)
    # By their area under the DEM, so that a sliver of a tile counts for no more than it is.
    sizes = (np.minimum(TILE * tiles + TILE, stops) - np.maximum(TILE * tiles, starts)).prod(axis=1)
    count = min(count, 2 * sizes.sum())
    corners = TILE * rng.choice(tiles, count, p=sizes / sizes.sum())
    lows, highs = np.maximum(corners, starts), np.minimum(corners + TILE, stops)
    first = rng.integers(lows, highs)
    second = np.minimum(
        first + _APART_PIXELS * np.eye(2, dtype=int)[rng.integers(2, size=count)], highs - 1
    )
    rows, columns = np.vstack([first, second]).T
    return rows, columns
