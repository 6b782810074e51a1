"""The GeoTIFFs that we write: tiled, deflated, and checked once they are closed."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from rasterio.windows import Window

from .. import limits
from ..errors import OutputError
from .environment import gdal_environment
from .grid import Grid
from .raster_files import GDAL_ERRORS

NODATA = -9999.0
TILE_SIZE = 256
# An older GDAL holds written tiles in its cache until the file is closed. Reopening bounds that,
# but loses the fast compression level, so it is done only where the file is seen not to grow.
_UNFLUSHED_BYTES = 110 * limits.MEGABYTE


class GeoTiff:
    """A file being written, from one thread. Windows on whole tiles are fastest."""

    def __init__(self, path: Path, dataset: Any) -> None:
        self._path, self._dataset = path, dataset
        self._flushed_size = self._unflushed_bytes = 0

    def write(self, values: np.ndarray, window: Window | None = None) -> None:
        """Write bands by rows by columns; ``NODATA`` stands where a float has no value."""
        if values.flat[0] == NODATA and (values == NODATA).all():
            return  # on closing, GDAL fills such tiles with copies of one, compressed once
        with _writing(self._path):
            if self._unflushed_bytes + values.nbytes > _UNFLUSHED_BYTES:
                if self._path.stat().st_size == self._flushed_size:
                    self._dataset.close()
                    self._dataset = rasterio.open(
                        self._path, "r+", driver="GTiff", num_threads="ALL_CPUS"
                    )
                self._flushed_size, self._unflushed_bytes = self._path.stat().st_size, 0
            self._dataset.write(values, window=window)
        self._unflushed_bytes += values.nbytes

    def close(self) -> None:
        """Flush what is left."""
        with _writing(self._path):
            self._dataset.close()


@contextmanager
def create_geotiff(
    path: Path,
    grid: Grid,
    band_names: Sequence[str],
    tags: Mapping[str, str],
    dtype: str = "float32",
    band_tags: Sequence[Mapping[str, str]] = (),
) -> Iterator[GeoTiff]:
    """Create a GeoTIFF, every pixel of which the caller writes.

    A float32 file has the nodata value ``NODATA``; a file of codes has none.
    """
    is_float = dtype == "float32"
    with gdal_environment():
        with _writing(path):
            dataset = rasterio.open(
                path,
                "w",
                driver="GTiff",
                crs=grid.crs,
                transform=grid.transform,
                width=grid.width,
                height=grid.height,
                count=len(band_names),
                dtype=dtype,
                nodata=NODATA if is_float else None,
                tiled=True,
                blockxsize=TILE_SIZE,
                blockysize=TILE_SIZE,
                interleave="band",
                photometric="minisblack",
                compress="deflate",
                predictor=3 if is_float else 1,
                bigtiff="if_safer",
                zlevel=1,
                num_threads="ALL_CPUS",
            )
        file = GeoTiff(path, dataset)
        try:
            dataset.descriptions = tuple(band_names)
            dataset.update_tags(**tags)
            for index, own in enumerate(band_tags, start=1):
                dataset.update_tags(index, **own)
            yield file
        finally:
            file.close()
        _verify(path)


def _verify(path: Path) -> None:
    """GDAL can lose a failed write when it closes, so see that every tile is in the file."""
    with _writing(path), rasterio.open(path, driver="GTiff") as dataset:
        tiles = [
            [
                int(dataset.get_tag_item(f"BLOCK_{item}_{column}_{row}", "TIFF", band) or 0)
                for item in ("OFFSET", "SIZE")
            ]
            for band in dataset.indexes
            for row in range(-(-dataset.height // TILE_SIZE))
            for column in range(-(-dataset.width // TILE_SIZE))
        ]
    starts, sizes = np.array(sorted(tiles)).T
    if not sizes.all() or (starts + sizes > np.append(starts[1:], path.stat().st_size)).any():
        raise _incomplete(path)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except GDAL_ERRORS as error:
        raise _incomplete(path) from error


def _incomplete(path: Path) -> OutputError:
    return OutputError(
        "{name} could not be written whole; most likely the disk is full. Free some space, or "
        "write to another disk.",
        name=path.name,
    )
