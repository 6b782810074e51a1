"""Raster files: what they say about themselves, and reading them from many threads."""

import re
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Any

import numpy as np
import rasterio
from rasterio._err import CPLE_BaseError
from rasterio.enums import ColorInterp, Resampling
from rasterio.errors import CRSError, NotGeoreferencedWarning, RasterioError, RasterioIOError
from rasterio.transform import Affine
from rasterio.windows import Window

from .. import limits
from ..errors import InputError
from ..progress import checkpoint
from ..translation import tr
from .environment import gdal_environment
from .grid import WARNING_FILTERS, Grid
from .mask_bands import MaskBands, with_nan
from .warping import warp_transform

GDAL_ERRORS = (RasterioError, RasterioIOError, CPLE_BaseError)
MOST_PIXELS = 4_000_000_000
_MOST_BLOCK_MEGABYTES = 4000
_GLIMPSE_SIDE = 1000
_WARPED_BLOCK_SHAPE = (128, 512)  # GDAL's
_WARP_TOLERANCE_PIXELS = 1e-4  # so that a pixel's value does not depend on the window read
# GDAL keeps what it has decoded until a file is closed. Its cache limit belongs to the whole
# process, QGIS included, so we leave that alone and close files that have had their share.
_CACHED_BYTES_A_HANDLE = 24 * limits.MEGABYTE
_CACHED_BYTES = 120 * limits.MEGABYTE


@dataclass(frozen=True, eq=False, kw_only=True)
class RasterFile:
    """A raster's header. The grid is None where the file is not georeferenced.

    ``header`` holds what an ENVI or IMD file beside it says; its keys, and those of ``band_tags``,
    are in lower case. With a ``resampling``, the file is read as if it lay on ``grid``.
    """

    path: str
    driver: str
    grid: Grid | None
    shape: tuple[int, int]
    block_shape: tuple[int, int]
    dtypes: tuple[str, ...]
    names: tuple[str, ...]
    nodata: tuple[float | None, ...]
    scales: tuple[tuple[float, float], ...]
    units: tuple[str, ...]
    tags: dict[str, str]
    header: dict[str, str]
    band_tags: tuple[dict[str, str], ...]
    parts: tuple[str, ...]
    mask_bands: MaskBands | None = None
    resampling: str | None = None
    warp_transform: Affine | None = None

    @property
    def name(self) -> str:
        """What messages call it."""
        return PurePath(self.path).name

    @property
    def alpha(self) -> int | None:
        """Its alpha band, counted from 1."""
        return self.mask_bands.alpha if self.mask_bands else None

    @property
    def is_striped(self) -> bool:
        """Whether it is stored in long rows rather than in tiles."""
        return self.block_shape[1] >= self.shape[1] > 4 * self.block_shape[0]

    @property
    def is_jpeg_2000(self) -> bool:
        """Whether it is of the format that takes longest to decode."""
        return self.driver.startswith("JP2")

    def dtype_read(self, index: int) -> np.dtype:
        """The type in which a band is read: its own, unless NaN must stand for hidden pixels."""
        stored = self.dtypes[index - 1]
        return with_nan(stored) if self.mask_bands else np.dtype(stored)

    def require_grid(self) -> Grid:
        """Its grid; refuse a file that has none."""
        if self.grid is None:
            raise InputError("{name} has no CRS or position. Assign them in QGIS.", name=self.name)
        return self.grid

    def warped(self, grid: Grid, resampling: str) -> "RasterFile":
        """The file as float32 on another grid, with NaN where it has no value."""
        return replace(
            self,
            grid=grid,
            shape=(grid.height, grid.width),
            block_shape=_WARPED_BLOCK_SHAPE,
            dtypes=("float32",) * len(self.dtypes),
            resampling=resampling,
            warp_transform=warp_transform(grid, self.require_grid().crs),
        )


def gdal_name(source: str) -> str:
    """A file's name as GDAL takes it: a ``/vsi`` name has no backslashes, even on Windows."""
    return source.replace("\\", "/") if re.match(r"[/\\]vsi", source) else source


def describe(path: str, drivers: Sequence[str | None] = (None,)) -> RasterFile:
    """Read a header with the first of the GDAL drivers that can; None stands for any."""
    checkpoint()
    path = gdal_name(path)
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


def glimpse(file: RasterFile, window: Window) -> np.ndarray:
    """A window's stored numbers, thinned to a size that is quick to look through; NaN if hidden."""
    shape = min(window.height, _GLIMPSE_SIDE), min(window.width, _GLIMPSE_SIDE)
    with _reading(file.path), rasterio.open(file.path, driver=file.driver) as dataset:
        return _read(dataset, file, [1], window=window, out_shape=shape)[0].astype(float)


def _read(dataset: Any, file: RasterFile, indexes: Sequence[int], **part: Any) -> list[np.ndarray]:
    if len(set(file.dtypes)) == 1:
        bands = list(dataset.read(indexes, **part))
    else:
        bands = [dataset.read(index, **part) for index in indexes]
    if file.mask_bands and not file.resampling:
        return file.mask_bands.hidden_in(bands, dataset, indexes, **part)
    return bands


def _header(path: str, dataset: Any) -> RasterFile:
    name = PurePath(path).name
    if not dataset.count or "complex" in dataset.dtypes[0]:
        raise InputError("{name} holds no bands of reflectance.", name=name)
    block_shape = dataset.block_shapes[0]
    block_bytes = block_shape[0] * block_shape[1] * np.dtype(dataset.dtypes[0]).itemsize
    limits.refuse_above(limits.BANDS, dataset.count, tr("bands"), name)
    limits.refuse_above(MOST_PIXELS, dataset.width * dataset.height, tr("pixels"), name)
    megabytes = block_bytes * dataset.count // limits.MEGABYTE
    limits.refuse_above(_MOST_BLOCK_MEGABYTES, megabytes, tr("MB in one block"), name)
    transform, mask_bands = dataset.transform, MaskBands.of(dataset)
    placed = dataset.crs and not transform.is_identity and 0 < abs(transform.determinant) < np.inf
    return RasterFile(
        path=path,
        driver=dataset.driver,
        grid=Grid(dataset.crs.to_string(), transform, *dataset.shape[::-1]) if placed else None,
        shape=dataset.shape,
        block_shape=block_shape,
        dtypes=dataset.dtypes,
        names=tuple(
            (text or "").strip() or ("alpha" if mask_bands and index == mask_bands.alpha else "")
            for index, text in enumerate(dataset.descriptions, start=1)
        ),
        nodata=dataset.nodatavals,
        scales=tuple(zip(dataset.scales, dataset.offsets, strict=True)),
        units=tuple(unit or "" for unit in dataset.units),
        tags=dataset.tags(),
        header=_lowered(dataset.tags(), dataset.tags(ns="IMD"), dataset.tags(ns="ENVI")),
        band_tags=tuple(_band_tags(dataset, index) for index in dataset.indexes),
        parts=tuple(dataset.files) or (path,),
        mask_bands=mask_bands,
    )


def _band_tags(dataset: Any, index: int) -> dict[str, str]:
    tags = _lowered(dataset.tags(index))
    if "wavelength" in tags:
        return tags
    imagery = dataset.tags(index, ns="IMAGERY")  # last, since GDAL rounds these
    light = {"wavelength": imagery.get("CENTRAL_WAVELENGTH_UM"), "fwhm": imagery.get("FWHM_UM")}
    return tags | {key: text for key, text in light.items() if text}


def _lowered(*tags: dict[str, str]) -> dict[str, str]:
    return {key.lower().replace(" ", "_"): text for each in tags for key, text in each.items()}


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


class _Handle:
    """A file, open for reading."""

    def __init__(self, file: RasterFile) -> None:
        self.file, self.cached_bytes, opened = file, 0, ExitStack()
        self.dataset = rasterio.open(file.path, driver=file.driver)
        opened.callback(self.dataset.close)
        if file.resampling and file.grid:
            from rasterio.vrt import WarpedVRT

            nodata = file.nodata[0]
            # The warper would take any band that is marked as alpha for one.
            if file.mask_bands or ColorInterp.alpha in self.dataset.colorinterp:
                masks = file.mask_bands or MaskBands()
                self.dataset = rasterio.open(masks.as_vrt(self.dataset, nodata))
                opened.callback(self.dataset.close)
                nodata = np.nan
            onto = {**vars(file.grid), "transform": file.warp_transform, "dtype": "float32"}
            how = {"resampling": Resampling[file.resampling], "tolerance": _WARP_TOLERANCE_PIXELS}
            self.dataset = WarpedVRT(self.dataset, src_nodata=nodata, nodata=np.nan, **onto, **how)
            opened.callback(self.dataset.close)
        self.close = opened.close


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
            handle.close()

    def read(self, file: RasterFile, indexes: Sequence[int], window: Window) -> list[np.ndarray]:
        """The stored numbers of some bands in a window, with NaN where a mask hides them."""
        checkpoint()
        with _reading(file.path):
            handle = self._borrow(file)
            try:
                return _read(handle.dataset, file, indexes, window=window)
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
            with WARNING_FILTERS, warnings.catch_warnings():
                warnings.simplefilter("ignore", NotGeoreferencedWarning)
                return _Handle(file)
        return _Handle(file)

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
        fullest.close()
