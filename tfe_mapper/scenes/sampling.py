"""A few of a scene's pixels, by which to judge its numbers before all are read."""

from collections.abc import Iterator, Sequence

import numpy as np

from ..bands.fill import without_fill
from ..geo.grid import Grid, Region
from ..geo.raster_files import Readers
from .decoding import FileSweep, by_file
from .scene import Scene, StoredBand

_PATCH_SIDE, _STRIP_ROWS = 256, 16
_FEWEST_PIXELS_A_PATCH, _VALUES_A_PATCH = 2000, 80_000
_ENOUGH_PIXELS = 200

Sampled = dict[str, np.ndarray]


def sample(scene: Scene, count: int) -> Sampled:
    """Each band's stored numbers at the same pixels of ``count`` patches, with NaN for fill."""
    if scene.parts:  # stored numbers are those of one scene
        return sample(scene.parts[0].scene, count)
    layers = [scene.layers[band.name] for band in scene.bands]
    nodata = np.array([layer.nodata for layer in layers], float)
    has_offset = np.array([layer.scaling.offset < 0 for layer in layers])
    parts, filled = [], 0.0
    with Readers() as readers:
        for stored in patches(readers, scene.grid, layers):
            stored[(stored == nodata) | ((stored == 0) & has_offset)] = np.nan
            parts.append(without_fill(stored))
            filled += min(np.count_nonzero((parts[-1] > 0).any(axis=1)) / _ENOUGH_PIXELS, 1)
            if filled >= count:
                break
    return {band.name: each for band, each in zip(scene.bands, np.vstack(parts).T, strict=True)}


def patches(readers: Readers, grid: Grid, layers: Sequence[StoredBand]) -> Iterator[np.ndarray]:
    """Stored numbers as pixels by layers, patch by patch, until the whole grid has been seen."""
    count = max(_FEWEST_PIXELS_A_PATCH, _VALUES_A_PATCH // len(layers))
    strip = max(_STRIP_ROWS, count // grid.width), grid.width
    shape = strip if layers[0].file.is_striped else (_PATCH_SIDE, _PATCH_SIDE)
    windows = list(Region.of(grid).windows(*shape))
    # Steps of the golden ratio, from the middle, spread the patches over the raster.
    order = np.argsort((np.arange(len(windows)) - len(windows) // 2) * 0.618034 % 1)
    for window in map(windows.__getitem__, order):
        stored: dict[StoredBand, np.ndarray] = {}
        for own in by_file(layers).values():
            stored |= FileSweep(readers, own, Region(grid, window), [window]).read(window)
        step = window.width * window.height // count | 1
        yield np.array([stored[layer][::step] for layer in layers], np.float64).T
