"""Small scenes for the tests."""

import numpy as np
import rasterio
from rasterio.transform import Affine

from tfe_mapper.geo.grid import Region
from tfe_mapper.scenes.masks import Masks
from tfe_mapper.scenes.streaming import map_blocks
from tfe_mapper.tables.table import Table

CRS = "EPSG:32651"
WEST, NORTH = 500_000, 4_500_000
BANDS = ("B02", "B03", "B04", "B08", "B11", "B12")
SOIL = np.array([900, 1300, 1800, 2300, 3000, 2600])
PRODUCTS = {
    "sahara": "s2-e84-cog-sahara/S2A*",
    "farmland": "s2-e84-v1-offset-applied/S2B*",
    "ocean": "s2-safe-n0214-ocean/S2B*",
    "ireland": "s2-safe-n0400-ireland/S2A*",
    "planetary": "s2-pc-safe-tif/S2A*",
    "colombia": "l8-l2sp-colombia/LC08*",
    "brumadinho": "l8-l2sp-brumadinho/georeferenced/*20190130*",
}


def real(shared_data, name):
    """A real product by its nickname, or any path by its pattern."""
    return next((shared_data / "imagery").glob(PRODUCTS.get(name, name)))


def soil(height=40, width=50, seed=0):
    """Noisy bare ground in ``BANDS``, times 10000."""
    noise = np.random.default_rng(seed).integers(-90, 90, (len(BANDS), height, width))
    return (SOIL[:, None, None] + noise).astype("uint16")


def write_raster(path, values, names=(), pixel_m=10, tags=None, unit=None, **profile):
    count, height, width = values.shape
    placed = {"crs": CRS, "transform": Affine(pixel_m, 0, WEST, 0, -pixel_m, NORTH)}
    size = {"count": count, "height": height, "width": width, "dtype": values.dtype}
    with rasterio.open(path, "w", **{"driver": "GTiff", **size, **placed, **profile}) as dataset:
        dataset.write(values)
        dataset.update_tags(**tags or {})
        if unit:
            dataset.units = [unit] * count
        if names:
            dataset.descriptions = tuple(names)
    return path


def write_bands(folder, values, pattern="{}.tif", names=BANDS, **profile):
    """A file for each band."""
    for name, band in zip(names, values, strict=True):
        write_raster(folder / pattern.format(name), band[None], **profile)


def points_at(*cells, **columns):
    """A table of points at the centres of (row, column) cells."""
    rows, across = np.array(cells, dtype=float).T
    xy = {"x": WEST + 10 * across + 5, "y": NORTH - 10 * rows - 5}
    return Table.of({**columns, **xy, "crs": [CRS] * len(cells)})


def whole(scene, masks=None):
    """A small scene as one block."""
    bands, region = list(scene.layers), Region.of(scene.grid)
    (block,) = map_blocks(scene, bands, masks or Masks(), region, lambda b: b, block_size=4096)
    return block


def write_envi(path, values, wavelengths, interleave="bsq", **header):
    """An ENVI cube, written without GDAL."""
    values = values if values.dtype == "int16" else values.astype("float32")
    values.transpose({"bsq": (0, 1, 2), "bil": (1, 0, 2), "bip": (1, 2, 0)}[interleave]).tofile(
        path
    )
    fields = {
        **dict(zip(("bands", "lines", "samples"), values.shape, strict=True)),
        "data type": 2 if values.dtype == "int16" else 4,
        "interleave": interleave,
        "byte order": 0,
        "map info": ["UTM", 1, 1, WEST, NORTH, 10, 10, 51, "North", "WGS-84"],
        "wavelength": list(wavelengths),
        **header,
    }
    texts = {
        k: f"{{{', '.join(map(str, v))}}}" if isinstance(v, list) else v for k, v in fields.items()
    }
    path.with_suffix(".hdr").write_text(
        "ENVI\n" + "".join(f"{k} = {v}\n" for k, v in texts.items())
    )
    return path
