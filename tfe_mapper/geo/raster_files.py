"""Raster files: what they say about themselves, and reading them from many threads."""

import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

import numpy as np
import rasterio
from rasterio._err import CPLE_BaseError
from rasterio.enums import ColorInterp
from rasterio.errors import CRSError, NotGeoreferencedWarning, RasterioError, RasterioIOError
from rasterio.transform import Affine
from rasterio.windows import Window

from .. import limits
from ..errors import InputError
from ..progress import checkpoint
from ..translation import tr
from .environment import gdal_environment
from .grid import Grid

GDAL_ERRORS = (RasterioError, RasterioIOError, CPLE_BaseError)
MOST_PIXELS = 4_000_000_000
MOST_BANDS = 500
_MOST_BLOCK_MEGABYTES = 4000
# GDAL keeps what it has decoded until a file is closed. Its cache limit belongs to the whole
# process, QGIS included, so we leave that alone and close files that have had their share.
_CACHED_BYTES_A_HANDLE = 24 * limits.MEGABYTE
_CACHED_BYTES = 120 * limits.MEGABYTE


@dataclass(frozen=True, eq=False, kw_only=True)
class RasterFile:
    """A raster's header. The grid is None where the file is not georeferenced."""

    path: str
    driver: str
    grid: Grid | None
    shape: tuple[int, int]
    block_shape: tuple[int, int]
    dtypes: tuple[str, ...]
    names: tuple[str, ...]
    nodata: tuple[float | None, ...]
    scales: tuple[tuple[float, float], ...]
    tags: dict[str, str]
    parts: tuple[str, ...]

    @property
    def name(self) -> str:
        """What messages call it."""
        return PurePath(self.path).name

    @property
    def pixel_grid(self) -> Grid:
        """Its grid, or else one of bare rows and columns."""
        return self.grid or Grid("", Affine.identity(), *self.shape[::-1])

    @property
    def is_striped(self) -> bool:
        """Whether it is stored in long rows rather than in tiles."""
        return self.block_shape[1] >= self.shape[1] > 4 * self.block_shape[0]


def describe(path: str, drivers: Sequence[str | None] = (None,)) -> RasterFile:
    """Read a header with the first of the GDAL drivers that can; None stands for any."""
    checkpoint()
    try:
        with _reading(path), warnings.catch_warnings():
            warnings.simplefilter("ignore", NotGeoreferencedWarning)
            with rasterio.open(path, driver=drivers[0]) as dataset:
                return _header(path, dataset)
    except InputError as error:
        if len(drivers) == 1 or error.__cause__ is None:
            raise
        try:
            return describe(path, drivers[1:])
        except InputError:
            raise error from error.__cause__


def _header(path: str, dataset: Any) -> RasterFile:
    name = PurePath(path).name
    if not dataset.count or "complex" in dataset.dtypes[0]:
        raise InputError("{name} holds no bands of reflectance.", name=name)
    block_shape = dataset.block_shapes[0]
    block_bytes = block_shape[0] * block_shape[1] * np.dtype(dataset.dtypes[0]).itemsize
    limits.refuse_above(MOST_BANDS, dataset.count, tr("bands"), name)
    limits.refuse_above(MOST_PIXELS, dataset.width * dataset.height, tr("pixels"), name)
    megabytes = block_bytes * dataset.count // limits.MEGABYTE
    limits.refuse_above(_MOST_BLOCK_MEGABYTES, megabytes, tr("MB in one block"), name)
    transform = dataset.transform
    placed = dataset.crs and not transform.is_identity and 0 < abs(transform.determinant) < np.inf
    return RasterFile(
        path=path,
        driver=dataset.driver,
        grid=Grid(dataset.crs.to_string(), transform, *dataset.shape[::-1]) if placed else None,
        shape=dataset.shape,
        block_shape=block_shape,
        dtypes=dataset.dtypes,
        names=tuple(
            (text or "").strip() or ("alpha" if colour == ColorInterp.alpha else "")
            for text, colour in zip(dataset.descriptions, dataset.colorinterp, strict=True)
        ),
        nodata=dataset.nodatavals,
        scales=tuple(zip(dataset.scales, dataset.offsets, strict=True)),
        tags=dataset.tags(),
        parts=tuple(dataset.files) if dataset.driver == "VRT" else (path,),
    )


@contextmanager
def _reading(path: str) -> Iterator[None]:
    try:
        # Without the option, GDAL leaves an index file beside a .tar.gz.
        with gdal_environment(CPL_VSIL_GZIP_WRITE_PROPERTIES=False):
            yield
    except (*GDAL_ERRORS, CRSError, UnicodeError) as error:
        raise InputError(
            "{name} cannot be read as a raster: it is truncated, damaged or of another kind. "
            "Download or export it again. (GDAL: {cause:.200})",
            name=PurePath(path).name,
            cause=" ".join(str(error.__cause__ or error).split()),
        ) from error


@dataclass(eq=False)
class _Handle:
    file: RasterFile
    dataset: Any
    cached_bytes: int = 0


class Readers:
    """Open files that threads borrow, one thread to a handle at a time."""

    def __init__(self) -> None:
        self._idle: list[_Handle] = []
        self._cached_bytes = 0  # in borrowed handles too
        self._lock = threading.Lock()

    def __enter__(self) -> "Readers":
        return self

    def __exit__(self, *_: object) -> None:
        for handle in self._idle:
            handle.dataset.close()

    def read(self, file: RasterFile, indexes: Sequence[int], window: Window) -> list[np.ndarray]:
        """The stored numbers of some bands in a window."""
        checkpoint()
        with _reading(file.path):
            handle = self._borrow(file)
            try:
                if len(set(file.dtypes)) == 1:
                    return list(handle.dataset.read(indexes, window=window))
                return [handle.dataset.read(index, window=window) for index in indexes]
            finally:
                height, width = np.maximum((window.height, window.width), file.block_shape).tolist()
                pixel_bytes = len(file.dtypes) * np.dtype(file.dtypes[0]).itemsize
                self._give_back(handle, height * width * pixel_bytes)

    def _borrow(self, file: RasterFile) -> _Handle:
        with self._lock:
            for handle in reversed(self._idle):
                if handle.file is file:
                    self._idle.remove(handle)
                    return handle
            if file.grid is None:
                with warnings.catch_warnings():  # not safe on two threads at once
                    warnings.simplefilter("ignore", NotGeoreferencedWarning)
                    return _Handle(file, rasterio.open(file.path, driver=file.driver))
        return _Handle(file, rasterio.open(file.path, driver=file.driver))

    def _give_back(self, handle: _Handle, decoded_bytes: int) -> None:
        with self._lock:
            handle.cached_bytes += decoded_bytes
            self._cached_bytes += decoded_bytes
            self._idle.append(handle)
            fullest = max(self._idle, key=lambda each: each.cached_bytes)
            if fullest.cached_bytes < _CACHED_BYTES_A_HANDLE and self._cached_bytes < _CACHED_BYTES:
                return
            self._idle.remove(fullest)
            self._cached_bytes -= fullest.cached_bytes
        fullest.dataset.close()
