"""Part of a raster on a server, read by ranges."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

import numpy as np
import rasterio

from .. import limits
from ..bands.scalings import Scaling
from ..geo.environment import gdal_environment
from ..geo.grid import Grid, Region
from ..geo.laying import pixels_under, window_under
from ..translation import tr
from . import web
from .tiles import Asset, Tile, fill_of
from .waiting import awaited, pause

Result = TypeVar("Result")

# Any other format, such as VRT, could point at a file on this computer.
_DRIVERS = {
    **dict.fromkeys((b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"), "GTiff"),
    **dict.fromkeys((b"\0\0\0\x0c", b"\xffO\xffQ"), "JP2OpenJPEG"),
}
_SIGNATURE_BYTES = 4
_ATTEMPTS, _GDAL_RETRIES, _LONGEST_REQUEST_S = 3, 2, 600
_MOST_BLOCK_BYTES = 300 * limits.MEGABYTE
_LAID_SIDE = 512


@dataclass(frozen=True)
class RemoteHeader:
    """What a file says of itself, apart from anything that could quote its address."""

    grid: Grid
    scaling: Scaling
    tags: dict[str, str]


def read_remote_header(tile: Tile, layer: str) -> RemoteHeader:
    """The header of one of a tile's files."""
    return _opened(tile, layer, lambda _, header: header)


def read_layer(tile: Tile, layer: str, grid: Grid) -> tuple[np.ndarray, RemoteHeader]:
    """A layer's stored numbers on a grid, by nearest neighbour, with fill beyond the tile."""
    fill = fill_of(layer)

    def read(dataset: Any, header: RemoteHeader) -> tuple[np.ndarray, RemoteHeader]:
        stored = np.full((grid.height, grid.width), fill, dataset.dtypes[0])
        if needed := window_under(header.grid, grid):
            window = header.grid.widened(needed, 1)
            part = dataset.read(1, window=window)
            part[~np.isfinite(part) | (part == dataset.nodata)] = fill
            _lay(part, header.grid.cut(window), stored, grid)
        return stored, header

    return _opened(tile, layer, read)


def _lay(part: np.ndarray, source: Grid, stored: np.ndarray, grid: Grid) -> None:
    """Copy pixels to another grid. Along the same axes, whole rows and columns go at once."""
    onto = grid.pixels_on(source)
    if source.crs == grid.crs and onto.b == onto.d == 0:
        rows = np.floor(onto.f + (np.arange(grid.height) + 0.5) * onto.e).astype(int)
        columns = np.floor(onto.c + (np.arange(grid.width) + 0.5) * onto.a).astype(int)
        inside = np.outer(
            (rows >= 0) & (rows < source.height), (columns >= 0) & (columns < source.width)
        )
        np.copyto(
            stored, part.take(rows, 0, mode="clip").take(columns, 1, mode="clip"), where=inside
        )
        return
    for window in Region.of(grid).windows(_LAID_SIDE, _LAID_SIDE):
        rows, columns, inside = (
            each.reshape(window.height, window.width) for each in pixels_under(grid, window, source)
        )
        stored[window.toslices()][inside] = part[rows[inside], columns[inside]]


def _opened(tile: Tile, layer: str, read: Callable[[Any, RemoteHeader], Result]) -> Result:
    """GDAL hides why a read failed. So each attempt first asks for the file's start, which shows
    the status, renews a token, follows any redirect, and tells the format."""
    asset = tile.assets[layer]
    for attempt in range(_ATTEMPTS):
        pause(web.FIRST_PAUSE_S * attempt)
        start = tile.catalogue.open(asset.address, tile.collection, _SIGNATURE_BYTES)
        if len(start.content) > _SIGNATURE_BYTES:
            raise web.failure(start.address, tr("it does not serve parts of files"))
        driver = _DRIVERS.get(start.content)
        # Some servers allow only GET. But without HEAD, GDAL asks for all and then hangs up.
        options = _options(web.proxy_for(start.address)) | {"CPL_VSIL_CURL_USE_HEAD": not attempt}
        found = driver and awaited(
            partial(_tried, replace(asset, address=start.address), driver, options, read)
        )
        if found is None:
            raise web.failure(
                start.address, tr("the file is no GeoTIFF or JPEG 2000 with one band and a CRS")
            )
        if found:
            return found[0]
    raise web.failure(start.address, tr(web.GARBLED), is_passing=True)


def _tried(
    asset: Asset, driver: str, options: dict[str, Any], read: Callable[[Any, RemoteHeader], Result]
) -> list[Result] | None:
    """The result; none if the read failed; None if the file is unfit. GDAL's errors hold tokens."""
    name = f"/vsicurl/{asset.address}"
    try:
        with (
            # Or GDAL 3.6 asks for masks beside a JPEG 2000, and all of Python waits meanwhile.
            gdal_environment(**options, CPL_VSIL_CURL_ALLOWED_FILENAME=name),
            rasterio.open(name, driver=driver) as file,
        ):
            header = _header(file, asset.grid)
            return [read(file, header)] if header else None
    except MemoryError:
        raise
    except Exception:  # noqa: BLE001
        return []


def _header(file: Any, stated: Grid | None) -> RemoteHeader | None:
    """None for an unfit file. One that has lost its place takes the ground that its item states."""
    if file.crs:
        grid = Grid(file.crs.to_string(), file.transform, file.width, file.height)
    elif stated and stated.width * file.height == stated.height * file.width:
        grid = stated.scaled(stated.width / file.width)
    else:
        return None
    block_bytes = np.prod(file.block_shapes[0], dtype=float) * np.dtype(file.dtypes[0]).itemsize
    if file.count > 1 or block_bytes > _MOST_BLOCK_BYTES:
        return None
    return RemoteHeader(grid, Scaling(file.scales[0], file.offsets[0]), file.tags())


def _options(proxy: str) -> dict[str, Any]:
    """They hold only on the thread that reads, so QGIS's own layers are not touched."""
    return {
        "GDAL_DISABLE_READDIR_ON_OPEN": "EMPTY_DIR",
        "GDAL_PAM_ENABLED": False,
        "GDAL_NUM_THREADS": 1,  # those of JPEG 2000 would lack these options
        "CPL_VSIL_CURL_NON_CACHED": "/vsicurl/",  # or GDAL remembers a failure, and asks no more
        "CPL_CURL_VERBOSE": False,
        "GDAL_HTTP_CONNECTTIMEOUT": web.CONNECT_S,
        "GDAL_HTTP_TIMEOUT": _LONGEST_REQUEST_S,
        "GDAL_HTTP_LOW_SPEED_TIME": web.SILENCE_S,
        "GDAL_HTTP_LOW_SPEED_LIMIT": 100,
        "GDAL_HTTP_MAX_RETRY": _GDAL_RETRIES,
        "GDAL_HTTP_RETRY_DELAY": str(web.FIRST_PAUSE_S),
        "GDAL_HTTP_PROXY": proxy,
        "GDAL_HTTPS_PROXY": proxy,
    }
