"""A scene's masked pixels: block by block over a region, or at chosen places."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache, partial
from typing import TypeVar

import numpy as np
from rasterio.windows import Window

from ..bands.band import is_spectrum
from ..bands.scalings import UNSCALED
from ..errors import InputError
from ..geo.coordinates import Points
from ..geo.grid import Region
from ..geo.laying import pixels_under, spanned
from ..geo.raster_files import RasterFile, Readers
from ..geo.workers import in_order
from ..progress import stage, track
from ..tables.dates import STALE_AFTER_DAYS, days_apart
from ..translation import listing, tr
from .decoding import FileSweep, by_file, nearest
from .filling import Holding, filled
from .masks import Masks, mark_fill, mask_bands, unusable
from .quality import CLEAR, flags, is_final
from .scene import Scene, StoredBand
from .status import EXTRAPOLATIONS, Status
from .support import FRINGE_REACH, is_rim, neighbour_counts, window_means

Result = TypeVar("Result")
Stored = Mapping[StoredBand, np.ndarray]
Sweeps = dict[RasterFile, FileSweep]

_BLOCK_SHAPE = (512, 512)
_STRIPED_BLOCK_SHAPE = (256, 1024)  # a whole row of blocks stays in memory, so keep it low
_CUBE_BLOCK_SHAPE = (256, 256)
_VALUES_AT_ONCE = 20_000_000


@dataclass(frozen=True, eq=False)
class Pixels:
    """Some pixels, in a flat row.

    Attributes
    ----------
    status
        A ``Status`` for each; ``Status.MAPPED`` stands for clear ground.
    layers, stored
        The chosen bands and their stored numbers. Where all is masked, none may have been read.
    days
        In a composite, the ``day_code`` of the date that each was read from.
    """

    status: np.ndarray
    layers: list[StoredBand]
    stored: Stored
    days: np.ndarray | None = field(default=None, kw_only=True)

    @property
    def clear(self) -> np.ndarray:
        """The positions of the clear pixels."""
        return np.flatnonzero(self.status == CLEAR)

    def reflectance(self, positions: np.ndarray) -> np.ndarray:
        """Float32 bands by pixels, at the positions of some clear pixels."""
        values = np.empty((len(self.layers), len(positions)), np.float32)
        for layer, row in zip(self.layers, values, strict=True):
            if len(positions):
                layer.values(self.stored[layer].take(positions), row)
        return values

    def measured(self) -> np.ndarray:
        """Float32 bands by pixels, masked or not, with NaN for fill and saturation."""
        values = self.reflectance(np.arange(len(self.status)))
        for layer, row in zip(self.layers, values, strict=True):
            row[unusable(layer, self.stored[layer])] = np.nan
        bands = [not layer.is_covariate for layer in self.layers]
        is_dark = ~(values[bands] > 0).any(axis=0) & (self.status == Status.NO_DATA)
        values[np.ix_(bands, is_dark)] = np.nan
        return values


@dataclass(frozen=True, eq=False)
class Block(Pixels):
    """The pixels of a window of the scene's grid, row after row.

    ``core`` is the window less its margin, whose pixels are there only as neighbours.
    ``second_choice`` reads a composite's pixels again, each from its next best recent date.
    """

    window: Window
    core: Window
    second_choice: Callable[[], "Block"] | None = field(default=None, kw_only=True)

    def copy(self) -> "Block":
        """The same pixels, with statuses and days that may be changed apart."""
        days = None if self.days is None else self.days.copy()
        return replace(self, status=self.status.copy(), days=days)

    def cropped(self, values: np.ndarray) -> np.ndarray:
        """The core of some values, whose last axis has one for each pixel, as images."""
        images = values.reshape(*values.shape[:-1], self.window.height, self.window.width)
        top, left = self.core.row_off - self.window.row_off, self.core.col_off - self.window.col_off
        return images[..., top : top + self.core.height, left : left + self.core.width]

    def indices(self, positions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The scene's rows and columns at some positions; ``Grid.centres`` takes them."""
        rows, columns = np.divmod(positions, self.window.width)
        return rows + self.window.row_off, columns + self.window.col_off


class _Screen:
    """The layers that some bands and their masks need, and the masking itself."""

    def __init__(self, scene: Scene, bands: Sequence[str], masks: Masks) -> None:
        self._quality, self._baseline, self._masks = scene.quality, scene.baseline, masks
        self._colours = {name: scene.layers[band] for name, band in mask_bands(scene.bands).items()}
        self.chosen = [scene.layers[band] for band in bands]
        needed = [*scene.quality.values(), *self.chosen, *self._colours.values()]
        self.files = by_file(dict.fromkeys(needed))
        self.quality_files = {layer.file for layer in scene.quality.values()}

    def sweeps(self, readers: Readers, span: Region, windows: Sequence[Window]) -> Sweeps:
        return {file: FileSweep(readers, own, span, windows) for file, own in self.files.items()}

    def flags(self, stored: Stored, count: int) -> np.ndarray:
        return flags(self._quality, stored, count)

    def settle(self, status: np.ndarray, stored: Stored) -> None:
        if bands := {layer: stored[layer] for layer in self.chosen if not layer.is_covariate}:
            mark_fill(status, bands)
        if not status.any():  # all is fill
            return
        colours = {name: each.values(stored[each]) for name, each in self._colours.items()}
        with np.errstate(over="ignore", invalid="ignore"):  # fill can be any float
            self._masks.settle(status, colours, self._baseline)
        for layer in self.chosen:
            if layer.is_covariate:
                status[unusable(layer, stored[layer]) & (status == CLEAR)] = Status.NO_DATA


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
    screen = _Screen(scene, bands, masks)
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


def _block(scene: Scene, screen: _Screen, sweeps: Sweeps, window: Window, is_wanted: bool) -> Block:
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
        screen = _Screen(part, bands, masks)
        # Other dates' files are closed at once, or what GDAL keeps of them would add up.
        with nullcontext(readers) if part.date == scene.date else Readers() as borrowed:
            sweeps = screen.sweeps(borrowed, Region(part.grid, span), [span])
            block = _block(part, screen, sweeps, span, is_wanted)
        at = (rows - span.row_off) * span.width + columns - span.col_off
        rims = is_rim(part, block.status.reshape(span.height, span.width))
        values = block.reflectance(at) if len(block.clear) else None
        return Holding(wanted, block.status[at], values, rims.take(at))

    count = window.height * window.width
    whole = _filled_pixels(scene, bands, *filled(scene, bands, count, read, passed_over))
    return Block(whole.status, whole.layers, whole.stored, window, window, days=whole.days)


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
        with stage(0, 0):  # the count of reads is unknown, and progress must not go back
            pixels = read_pixels(part, bands, masks, down[wanted], across[wanted])
        return Holding(wanted, pixels.status, pixels.measured(), np.zeros(len(wanted), bool))

    return _filled_pixels(scene, bands, *filled(scene, bands, len(rows), read))


def _filled_pixels(
    scene: Scene, bands: Sequence[str], status: np.ndarray, values: np.ndarray, days: np.ndarray
) -> Pixels:
    layers = [replace(scene.layers[band], scaling=UNSCALED) for band in bands]
    return Pixels(status, layers, dict(zip(layers, values, strict=True)), days=days)


def read_pixels(
    scene: Scene, bands: Sequence[str], masks: Masks, rows: np.ndarray, columns: np.ndarray
) -> Pixels:
    """The pixels at some rows and columns of the grid; each stored block is decoded once."""
    if scene.parts:
        return _filled_at(scene, bands, masks, rows, columns)
    screen = _Screen(scene, bands, masks)
    stored, visits = {}, []
    for file, layers in screen.files.items():
        for layer in layers:
            stored[layer] = np.empty(len(rows), file.dtype_read(layer.index))
        down, across = nearest(file, scene.grid)
        down, across = down[rows], across[columns]
        height, width = file.block_shape
        keys = down // height * file.shape[1] + across // width
        order = np.argsort(keys)
        groups = np.split(order, np.flatnonzero(np.diff(keys[order])) + 1)
        visits += [(file, group, down[group], across[group]) for group in groups]

    def visit(share: list[tuple[RasterFile, np.ndarray, np.ndarray, np.ndarray]]) -> None:
        for file, group, down, across in share:
            top, left, layers = int(down.min()), int(across.min()), screen.files[file]
            window = Window(left, top, int(across.max()) - left + 1, int(down.max()) - top + 1)
            parts = readers.read(file, [layer.index for layer in layers], window)
            for layer, part in zip(layers, parts, strict=True):
                stored[layer][group] = part[down - top, across - left]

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


def count_statuses(status: np.ndarray) -> np.ndarray:
    """How many pixels have each status, by its code."""
    return np.array([np.count_nonzero(status == code.value) for code in Status])


def require_clear(scene: Scene, counts: np.ndarray) -> dict[Status, int]:
    """Name the counts of ``count_statuses``; refuse a region with no clear ground."""
    named = dict(zip(Status, counts.tolist(), strict=True))
    if not any(named[status] for status in (Status.MAPPED, *EXTRAPOLATIONS)):
        shares = (f"{tr(s.label)} {n / counts.sum():.0%}" for s, n in named.items() if n)
        raise InputError(
            "{name} shows no clear ground here: {shares}. Choose another date or area, or "
            "switch off a mask.",
            name=scene.name,
            shares=listing(shares),
        )
    return named
