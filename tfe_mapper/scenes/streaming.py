"""A scene's masked pixels over a region, block by block on all cores."""

from collections.abc import Callable, Generator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import TypeVar

import numpy as np
from rasterio.windows import Window

from ..bands.band import is_spectrum
from ..bands.scalings import UNSCALED
from ..geo.grid import Region
from ..geo.laying import pixels_under, spanned
from ..geo.raster_files import RasterFile, Readers
from ..geo.workers import in_order
from ..tables.dates import STALE_AFTER_DAYS, days_apart
from .filling import Holding, filled
from .masks import Masks
from .pixels import Block, Screen, Sweeps, as_pixels
from .quality import CLEAR, is_final
from .scene import Scene, StoredBand
from .status import Status
from .support import FRINGE_REACH, is_rim, neighbour_counts, window_means

Result = TypeVar("Result")

_BLOCK_SHAPE = (512, 512)
_STRIPED_BLOCK_SHAPE = (256, 1024)  # a whole row of blocks stays in memory, so keep it low
_CUBE_BLOCK_SHAPE = (256, 256)


def map_blocks(
    scene: Scene,
    bands: Sequence[str],
    masks: Masks,
    region: Region,
    work: Callable[[Block], Result],
    *,
    margin: int = 0,
    block_size: int | None = None,
    threads: int | None = None,
) -> Generator[Result, None, None]:
    """Read a region on all cores, and yield ``work(block)`` for each block, in order.

    ``work`` runs on the worker threads. The progress fills the current stage. A block and the
    region's polygon are both widened by ``margin`` pixels.
    """
    screen = Screen(scene, bands, masks)
    striped = any(file.is_striped for file in screen.files)
    shape = _STRIPED_BLOCK_SHAPE if striped else _BLOCK_SHAPE
    shape = _CUBE_BLOCK_SHAPE if is_spectrum(scene.bands) else shape
    windows = list(region.windows(*((block_size, block_size) if block_size else shape)))
    reach = scene.window // 2
    read = [scene.grid.widened(window, reach + margin) for window in windows]
    span = Region(scene.grid, scene.grid.widened(region.window, reach + margin))
    recent = _of_recent_dates(scene)

    def done(core: Window) -> Result:
        window = scene.grid.widened(core, margin)
        outside = region.outside(window)
        if outside is not None and margin:
            outside = neighbour_counts(~outside, margin) == 0
        is_wanted = outside is None or not outside.all()
        wide = scene.grid.widened(window, reach)

        def finished(block: Block) -> Block:
            block = _averaged(replace(block, core=window), scene.window) if reach else block
            if outside is not None:
                np.putmask(block.status, outside, Status.NO_DATA)
            return replace(block, core=core)

        if not scene.parts:
            return work(finished(_block(scene, screen, sweeps, wide, is_wanted)))
        fill = partial(_filled_block, bands, masks, readers, wide, is_wanted)
        first = fill(scene)
        second = cache(lambda: finished(fill(recent, first.days)))
        return work(replace(finished(first), second_choice=second if recent.dates[1:] else None))

    with Readers() as readers:
        sweeps = {} if scene.parts else screen.sweeps(readers, span, read)
        yield from in_order(done, windows, threads)


def _of_recent_dates(scene: Scene) -> Scene:
    parts = (p for p in scene.parts if days_apart(p.scene.date, scene.date) <= STALE_AFTER_DAYS)
    return replace(scene, parts=tuple(parts))


def _averaged(block: Block, side: int) -> Block:
    """The core of a block, with the mean of the window round each clear pixel."""
    shape, core = (block.window.height, block.window.width), block.core
    status = block.cropped(block.status).ravel()
    days = None if block.days is None else block.cropped(block.days).ravel()
    if not len(block.clear):
        return Block(status, block.layers, {}, core, core, days=days)
    images = (layer.values(block.stored[layer]).reshape(shape) for layer in block.layers)
    means = window_means(images, block.status.reshape(shape) == CLEAR, side)
    layers = [replace(layer, scaling=UNSCALED) for layer in block.layers]
    stored = {each: block.cropped(m.ravel()).ravel() for each, m in zip(layers, means, strict=True)}
    return Block(status, layers, stored, core, core, days=days)


def _block(scene: Scene, screen: Screen, sweeps: Sweeps, window: Window, is_wanted: bool) -> Block:
    """Read as little as will do: nothing outside the polygon, and no band under solid cloud."""
    stored: dict[StoredBand, np.ndarray] = {}

    def read(files: list[RasterFile]) -> None:
        for file in files:
            sweeps[file].decode(window, wait=False)
        for file in files:
            stored.update(sweeps[file].read(window))

    status = np.full(window.height * window.width, Status.NO_DATA, np.uint8)
    if is_wanted:
        read([file for file in sweeps if file in screen.quality_files])
        status = screen.flags(stored, len(status))
        if status[0] == CLEAR or not is_final(status).all():
            read([file for file in sweeps if file not in screen.quality_files])
            screen.settle(status, stored)
    for sweep in sweeps.values():
        sweep.release(window)
    for mask in scene.ground_masks:
        mask.mark_block(status, scene.grid, window)
    if scene.relighting:
        scene.relighting.correct(scene, stored, status, window)
    return Block(status, screen.chosen, stored, window, window)


def _filled_block(
    bands: Sequence[str],
    masks: Masks,
    readers: Readers,
    window: Window,
    is_wanted: bool,
    scene: Scene,
    passed_over: np.ndarray | None = None,
) -> Block:
    """A composite's block. Of each part, only the rectangle round the remaining holes is read."""
    under = lru_cache(2)(partial(pixels_under, scene.grid, window))

    def read(part: Scene, wanted: np.ndarray) -> Holding | None:
        rows, columns, inside = under(part.grid)
        if not is_wanted or not len(wanted := wanted[inside[wanted]]):
            return None
        rows, columns = rows[wanted], columns[wanted]
        span = part.grid.widened(spanned(rows, columns), FRINGE_REACH)
        screen = Screen(part, bands, masks)
        # Other dates' files are closed at once, or what GDAL keeps of them would add up.
        with nullcontext(readers) if part.date == scene.date else Readers() as borrowed:
            sweeps = screen.sweeps(borrowed, Region(part.grid, span), [span])
            block = _block(part, screen, sweeps, span, is_wanted)
        at = (rows - span.row_off) * span.width + columns - span.col_off
        rims = is_rim(part, block.status.reshape(span.height, span.width))
        values = block.reflectance(at) if len(block.clear) else None
        return Holding(wanted, block.status[at], values, rims.take(at))

    count = window.height * window.width
    whole = as_pixels(scene, bands, *filled(scene, bands, count, read, passed_over))
    return Block(whole.status, whole.layers, whole.stored, window, window, days=whole.days)
