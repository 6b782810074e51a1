"""GeoTIFFs of the simulated site, each tagged as simulated."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import rasterio
from rasterio.io import DatasetWriter

from ..geo.environment import gdal_environment
from ..progress import checkpoint
from .acquisition import Acquisition
from .grid import CRS, SIDE_M, grid_transform

_BLACK, _WHITE, _GAMMA = 0.01, 0.38, 0.66


@contextmanager
def new_geotiff(path: Path, pixels: np.ndarray, **options: object) -> Iterator[DatasetWriter]:
    """Yield a file to describe, then write its bands. They span the site, which sizes a pixel."""
    checkpoint()
    count, height, width = pixels.shape
    path.parent.mkdir(parents=True, exist_ok=True)
    profile = {"count": count, "height": height, "width": width, "dtype": pixels.dtype}
    place = {"crs": CRS, "transform": grid_transform(SIDE_M / width)}
    with (
        gdal_environment(),
        rasterio.open(path, "w", "GTiff", **profile, **place, **options) as file,
    ):
        file.update_tags(SIMULATED="yes")
        yield file
        file.write(pixels)


def write_geotiff(path: Path, bands: dict[str, np.ndarray], nodata: float | None = None) -> None:
    """Write named bands that span the site."""
    pixels = np.array(list(bands.values()))
    with new_geotiff(path, pixels, nodata=nodata, compress="deflate") as file:
        file.descriptions = tuple(bands)


def write_grade(scene: Acquisition, path: Path) -> None:
    """Write the true grade."""
    write_geotiff(path, {"TFe_pct": scene.tfe_pct}, nodata=np.nan)


def write_silica(scene: Acquisition, path: Path) -> None:
    """Write the true silica."""
    write_geotiff(path, {"SiO2_pct": scene.sio2_pct}, nodata=np.nan)


def write_dem(elevation_m: np.ndarray, path: Path) -> None:
    """Write heights, on the fine grid, as a survey of the pit would give them."""
    write_geotiff(path, {"elevation_m": elevation_m.astype(np.float32)})


def write_true_colour(scene: Acquisition, path: Path) -> None:
    """Write a Sentinel-2 scene as an 8-bit picture."""
    channels = {}
    for colour, band in {"red": "B04", "green": "B03", "blue": "B02"}.items():
        level = np.clip((scene.reflectance[band] - _BLACK) / (_WHITE - _BLACK), 0, 1)
        channels[colour] = np.rint(255 * level**_GAMMA).astype(np.uint8)
    write_geotiff(path, channels)
