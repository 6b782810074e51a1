"""A scene's masked pixels at chosen places."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ..geo.coordinates import Points
from ..geo.laying import grouped, spanned
from ..geo.raster_files import RasterFile, Readers
from ..geo.workers import in_order
from ..progress import track, uncounted
from .decoding import nearest
from .filling import Holding, filled
from .masks import Masks
from .pixels import Pixels, Screen, as_pixels
from .quality import CLEAR
from .scene import Scene

_VALUES_AT_ONCE = 20_000_000


def read_pixels(
    scene: Scene, bands: Sequence[str], masks: Masks, rows: np.ndarray, columns: np.ndarray
) -> Pixels:
    """The pixels at some rows and columns of the grid; each stored block is decoded once."""
    if scene.parts:
        return _filled_at(scene, bands, masks, rows, columns)
    screen = Screen(scene, bands, masks)
    stored, visits = {}, []
    for file, layers in screen.files.items():
        for layer in layers:
            stored[layer] = np.empty(len(rows), file.dtype_read(layer.index))
        down, across = nearest(file, scene.grid)
        down, across = down[rows], across[columns]
        height, width = file.block_shape
        groups = grouped(down // height * file.shape[1] + across // width)
        visits += [(file, group, down[group], across[group]) for group in groups]

    def visit(share: list[tuple[RasterFile, np.ndarray, np.ndarray, np.ndarray]]) -> None:
        for file, group, down, across in share:
            window, layers = spanned(down, across), screen.files[file]
            parts = readers.read(file, [layer.index for layer in layers], window)
            for layer, part in zip(layers, parts, strict=True):
                stored[layer][group] = part[down - window.row_off, across - window.col_off]

    size = 1 + len(visits) // 100
    with Readers() as readers:
        list(
            in_order(visit, [visits[start : start + size] for start in range(0, len(visits), size)])
        )
    status = screen.flags(stored, len(rows))
    screen.settle(status, stored)
    for mask in scene.ground_masks:
        mask.mark_pixels(status, scene.grid, rows, columns)
    if scene.relighting:
        scene.relighting.correct(scene, stored, status, (rows, columns))
    return Pixels(status, screen.chosen, stored)


def read_windows(
    scene: Scene, bands: Sequence[str], masks: Masks, rows: np.ndarray, columns: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each pixel's status, and its values as bands by pixels, with NaN for fill.

    A clear pixel gets the mean of the clear ones in the scene's window; a masked one keeps its own.
    """
    side, order = scene.window, np.argsort(rows)
    status, values = np.empty(len(rows), np.uint8), np.empty((len(bands), len(rows)), np.float32)
    steps, middle = np.indices((side, side)).reshape(2, 1, -1) - side // 2, side**2 // 2
    parts = min(1 + values.size * side**2 // _VALUES_AT_ONCE, len(rows))
    for part in track(np.array_split(order, parts)):
        down, across = rows[part, None] + steps[0], columns[part, None] + steps[1]
        near = down.clip(0, scene.grid.height - 1), across.clip(0, scene.grid.width - 1)
        pixels = read_pixels(scene, bands, masks, near[0].ravel(), near[1].ravel())
        codes = pixels.status.reshape(down.shape)
        counted = (codes == CLEAR) & (near[0] == down) & (near[1] == across)
        counted &= counted[:, [middle]]
        counted[:, middle] = True
        measured = pixels.measured().reshape(-1, *down.shape)
        status[part], values[:, part] = codes[:, middle], measured.mean(2, float, where=counted)
    return status, values


def _filled_at(
    scene: Scene, bands: Sequence[str], masks: Masks, rows: np.ndarray, columns: np.ndarray
) -> Pixels:
    """A composite's pixels at some places. They have no neighbours, and so lie in no rim."""
    centres = Points(scene.grid.centres(rows, columns).T, scene.grid.crs)
    under = lru_cache(2)(lambda grid: grid.pixels(centres.to(grid.crs).xy))

    def read(part: Scene, wanted: np.ndarray) -> Holding | None:
        down, across, inside = under(part.grid)
        if not len(wanted := wanted[inside[wanted]]):
            return None
        with uncounted():
            pixels = read_pixels(part, bands, masks, down[wanted], across[wanted])
        return Holding(wanted, pixels.status, pixels.measured(), np.zeros(len(wanted), bool))

    return as_pixels(scene, bands, *filled(scene, bands, len(rows), read))
