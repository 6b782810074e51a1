"""How much of each band's brightness follows the sun's beam, as a scene shows it.

Near neighbours are compared, since they are mostly the same ground: over a whole scene, what
grows or is dumped on slopes would pass for light. A scene that its provider has corrected gives a
small share, and so little correction. A DEM from before the digging still fits the hills round
the pit, and so gives a large one: only the pit itself can show that it misfits.
"""

from itertools import compress

import numpy as np
from rasterio.windows import Window, intersect

from ..geo.coordinates import Points
from ..geo.grid import Region
from ..geo.laying import window_under
from ..geo.outlines import Outline
from .dem import Dem
from .masks import Masks, mask_bands
from .places import read_pixels
from .quality import CLEAR
from .scene import Scene
from .shade import LEVEL
from .tiles import TILE, Tiles

_APART_PIXELS = 3  # beyond the blur of bands whose own pixels are twice as large
_PAIRS, _MOST_VALUES = 20_000, 2_000_000
_MOST_TILES = 6
# Of the summed squares of the pairs' contrast in light. It keeps a few pairs from deciding.
_DOUBT = 0.25
_USUAL_SHARE = 0.8
# Correlations are under 0.1 where the benches have moved, and over 0.3 wherever a DEM helps.
_LEAST_FIT = 0.2
_FEWEST_PAIRS = 1000
# Deviations of the pairs' log ratios. With less, the DEM or the scene is too even to tell.
_EVEN_LIGHT, _EVEN_BRIGHTNESS = 0.04, 0.08


def direct_shares(scene: Scene, dem: Dem, beams: Tiles) -> dict[str, float]:
    """Each band's share, from clear ground under the DEM, whatever area is worked on.

    It is at most 1, and below 0 where the slopes that face the sun are the darker.
    """
    names = [band.name for band in scene.bands]
    rows, columns = _pairs(scene, dem, scene.grid.window, min(_PAIRS, _MOST_VALUES // len(names)))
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


def misfits(scene: Scene, dem: Dem, beams: Tiles, region: Region) -> bool:
    """Whether the light and shade that the DEM gives a region are not those that it shows."""
    rows, columns = _pairs(scene, dem, region.window, _PAIRS // 2)
    if region.polygon is not None and len(rows):
        is_inside = Outline.of(region.polygon).holds(scene.grid.centres(rows, columns).T)
        is_inside = np.tile(is_inside.reshape(2, -1).all(axis=0), 2)
        rows, columns = rows[is_inside], columns[is_inside]
    if len(rows) < 2 * _FEWEST_PAIRS:
        return False
    names = [*mask_bands(scene.bands).values()] or [scene.bands[len(scene.bands) // 2].name]
    pixels = read_pixels(scene, names, Masks(), rows, columns)
    is_clear = (pixels.status == CLEAR).reshape(2, -1).all(axis=0)
    if is_clear.sum() < _FEWEST_PAIRS:
        return False
    light = 1 + _USUAL_SHARE * (beams.at(scene.grid, rows, columns) / LEVEL - 1)
    brightness = np.maximum(pixels.measured().mean(axis=0), 1e-3)
    expected, seen = (
        np.subtract(*np.log(each.reshape(2, -1)[:, is_clear])) for each in (light, brightness)
    )
    can_tell = expected.std() > _EVEN_LIGHT and seen.std() > _EVEN_BRIGHTNESS
    return bool(can_tell and np.corrcoef(expected, seen)[0, 1] < _LEAST_FIT)


def _pairs(scene: Scene, dem: Dem, within: Window, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The rows and columns of some pixels, and then of a neighbour of each, in a few tiles."""
    grid, rng = scene.grid, np.random.default_rng(0)
    under = window_under(grid, dem.shared)
    if under is None or not intersect(under, within):
        return np.empty(0, int), np.empty(0, int)
    starts, stops = np.transpose(under.intersection(within).toranges())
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
