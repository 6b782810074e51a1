"""A file's pixels on a scene's grid, by nearest neighbour, with each stored block decoded once."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import product

import numpy as np
from rasterio.windows import Window, union

from ..geo.grid import Grid, Region
from ..geo.raster_files import RasterFile, Readers
from .scene import StoredBand

_STRIP_ROWS = 32
Key = tuple[int, int]


def by_file(layers: Iterable[StoredBand]) -> dict[RasterFile, list[StoredBand]]:
    """Layers that share a file are read together."""
    grouped: dict[RasterFile, list[StoredBand]] = {}
    for layer in layers:
        grouped.setdefault(layer.file, []).append(layer)
    return grouped


def nearest(file: RasterFile, grid: Grid) -> tuple[np.ndarray, np.ndarray]:
    """The file's row under each row of the grid, and its column under each column."""
    rows, columns = np.arange(grid.height), np.arange(grid.width)
    if file.grid is None or file.grid == grid:
        return rows, columns
    onto = grid.pixels_on(file.grid)
    rows, columns = (
        np.floor(onto.f + (rows + 0.5) * onto.e),
        np.floor(onto.c + (columns + 0.5) * onto.a),
    )
    height, width = file.shape
    return rows.clip(0, height - 1).astype(int), columns.clip(0, width - 1).astype(int)


@dataclass
class _Piece:
    """Whole stored blocks of a file, as far as the region needs them."""

    window: Window
    lock: threading.Lock = field(default_factory=threading.Lock)
    bands: list[np.ndarray] | None = None

    def trimmed(self, needed: Window) -> "_Piece":
        """A copy of what is still needed, where that is only a rim, such as a window's margin."""
        part = _intersection(self.window, needed)
        if self.bands is None or 4 * part.width * part.height > self.bands[0].size:
            return self
        return _Piece(part, bands=[band[_overlap(self.window, part)].copy() for band in self.bands])


class FileSweep:
    """Serves a known series of windows to many threads.

    The blocks of 10, 20 and 60 m files line up neither with each other nor with the windows. So
    the first thread to need a piece decodes it, and it is kept until its last window is done.
    """

    def __init__(
        self, readers: Readers, layers: list[StoredBand], region: Region, windows: Sequence[Window]
    ) -> None:
        self._readers, self._layers, self._file = readers, layers, layers[0].file
        self._rows, self._columns = nearest(self._file, region.scene_grid)
        self._resampled = self._file.grid not in (None, region.scene_grid)
        self._span = self._source(region.window)
        height, width = self._file.block_shape
        tall = _STRIP_ROWS if self._file.is_striped else windows[0].height
        self._piece_shape = (
            height * max(tall // height, 1),
            width * max(windows[0].width // width, 1),
        )
        self._uses: dict[Key, list[Window]] = defaultdict(list)
        for window in windows:
            for key in self._keys(window):
                self._uses[key].append(self._source(window))
        self._pieces = {key: _Piece(self._piece_window(key)) for key in self._uses}
        self._lock = threading.Lock()

    def decode(self, window: Window, *, wait: bool) -> None:
        """Decode what a window needs; without ``wait``, pass over what others are decoding."""
        indexes = [layer.index for layer in self._layers]
        for piece in map(self._pieces.__getitem__, self._keys(window)):
            if piece.lock.acquire(blocking=wait):
                try:
                    if piece.bands is None:
                        piece.bands = self._readers.read(self._file, indexes, piece.window)
                finally:
                    piece.lock.release()

    def read(self, window: Window) -> dict[StoredBand, np.ndarray]:
        """Each layer's stored numbers in a window, flattened."""
        self.decode(window, wait=True)
        source = self._source(window)
        bands = self._joined(source, [self._pieces[key] for key in self._keys(window)])
        if self._resampled:
            rows, columns = window.toslices()
            down, across = (
                self._rows[rows] - source.row_off,
                self._columns[columns] - source.col_off,
            )
            bands = [band.take(across, axis=1).take(down, axis=0) for band in bands]
        return {layer: band.ravel() for layer, band in zip(self._layers, bands, strict=True)}

    def release(self, window: Window) -> None:
        """Say that a window is done, whether or not it was read."""
        with self._lock:
            for key in self._keys(window):
                self._uses[key].remove(self._source(window))
                if self._uses[key]:
                    self._pieces[key] = self._pieces[key].trimmed(union(self._uses[key]))
                else:
                    del self._pieces[key]

    def _joined(self, source: Window, pieces: list[_Piece]) -> list[np.ndarray]:
        first = pieces[0].bands or []
        if pieces[0].window == source:
            return first
        bands = [np.empty((source.height, source.width), band.dtype) for band in first]
        for piece in pieces:
            into, out_of = _overlap(source, piece.window), _overlap(piece.window, source)
            for band, part in zip(bands, piece.bands or [], strict=True):
                band[into] = part[out_of]
        return bands

    def _source(self, window: Window) -> Window:
        (top, bottom), (left, right) = window.toranges()
        top, bottom = sorted(self._rows[[top, bottom - 1]].tolist())
        left, right = sorted(self._columns[[left, right - 1]].tolist())
        return Window(left, top, right - left + 1, bottom - top + 1)

    def _keys(self, window: Window) -> list[Key]:
        ranges = zip(self._source(window).toranges(), self._piece_shape, strict=True)
        rows, columns = (range(a // size, (b - 1) // size + 1) for (a, b), size in ranges)
        return list(product(rows, columns))

    def _piece_window(self, key: Key) -> Window:
        height, width = self._piece_shape
        return _intersection(Window(key[1] * width, key[0] * height, width, height), self._span)


def _intersection(window: Window, other: Window) -> Window:
    rows, columns = _overlap(window, other)
    left, top = window.col_off + columns.start, window.row_off + rows.start
    return Window(left, top, columns.stop - columns.start, rows.stop - rows.start)


def _overlap(window: Window, other: Window) -> tuple[slice, slice]:
    """The rows and columns of a window that another covers."""
    top, left = other.row_off - window.row_off, other.col_off - window.col_off
    return (
        slice(max(top, 0), min(top + other.height, window.height)),
        slice(max(left, 0), min(left + other.width, window.width)),
    )
