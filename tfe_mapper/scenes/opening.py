"""Opening whatever the user gives as a scene."""

import glob
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..bands.band import Band, Covariate, named_band
from ..bands.naming import band_order_key
from ..bands.scalings import UNSCALED
from ..bands.sensors import SENSORS
from ..errors import InputError
from ..geo.grid import Grid
from ..geo.raster_files import RasterFile, describe, gdal_name
from ..progress import warn
from ..translation import listing
from .carried_exclusions import carried_exclusions
from .containers import is_archive
from .dimap import dimap_folder, read_dimap
from .identities import Stated, identified
from .labels import refuse_level_1_bands
from .metadata import Metadata
from .products import Product, find_product, is_band_file
from .quality import QUALITY_LAYERS, with_quality_checked
from .scale import calibrated
from .scene import Scene, StoredBand
from .stacks import covariate_unit, planet_masks, stack_layers, stack_metadata
from .stated import SKIPPED, stated_bands, with_wavelengths

_METADATA_SUFFIXES = (".xml", ".txt", ".json", ".safe")
_SUBDATASET = re.compile(r"SENTINEL2_L\w+:(.*):\w+:EPSG_\d+")
_IN_ARCHIVE = re.compile(r"(?i)/vsi(?:zip|tar)/\{?(.*?\.(?:zip|tar|tar\.gz|tgz))\}?(?:/(.*))?")
_ENVI_SUFFIXES = ("", ".img", ".dat", ".bsq", ".bil", ".bip", ".raw", ".bin", ".hyspex")


def open_scene(
    source: str | Path,
    scaling: str | None = None,
    sensor: str | None = None,
    band_order: Sequence[str] = (),
    wavelengths: Sequence[str] = (),
) -> Scene:
    """Open a product (folder, archive, metadata file or one of its bands) or a stack.

    The other arguments say what the files do not.
    """
    found = _locate(gdal_name(str(source)))
    if isinstance(found, Product):
        metadata, stated = found.metadata, _product_layers(found, found.metadata.sensor or sensor)
    else:
        metadata, stated = stack_metadata(found, band_order), stack_layers(found, band_order)
    covariates = {band.name: layer for layer, band in stated.items() if layer.is_covariate}
    stated = {layer: band for layer, band in stated.items() if not layer.is_covariate}
    if wavelengths:
        bands_given = with_wavelengths(list(stated.values()), wavelengths, metadata.name)
        stated = dict(zip(stated, bands_given, strict=True))
    names = [band.name for band in stated.values()]
    if isinstance(found, Product):
        _check_order(list(stated.values()), band_order, wavelengths, metadata.name)
        names += found.unread
    stated, quality = _without_quality(stated)
    sensor, bands = identified(stated, _agreed_sensor(metadata, sensor), metadata.name)
    if not metadata.scalings:
        refuse_level_1_bands(metadata.name, names, sensor)
    beside = planet_masks(found) if isinstance(found, RasterFile) else {}
    parts = found.files if isinstance(found, Product) else found.parts
    excluded = () if isinstance(found, Product) else carried_exclusions(found.tags, found.name)
    scene = Scene(
        name=metadata.name,
        date=metadata.date,
        sensor=sensor,
        grid=_common_grid([*bands], [*(quality | beside).values()], metadata),
        bands=tuple(bands.values()),
        covariates=tuple(Covariate(name, covariate_unit(covariates[name])) for name in covariates),
        layers={band.name: layer for layer, band in bands.items()} | covariates,
        quality=quality | beside,
        files=tuple(map(Path, [*parts, *(layer.file.path for layer in beside.values())])),
        masked=metadata.masked,
        baseline=metadata.baseline,
        sun=metadata.sun,
        ground_masks=excluded,
    )
    return calibrated(with_quality_checked(scene), metadata, scaling)


def _without_quality(stated: Stated) -> tuple[Stated, dict[str, StoredBand]]:
    """The layers that may be bands, and the quality layers by name."""
    names = {layer: band.name.upper() for layer, band in stated.items()}
    quality = {name: layer for layer, name in names.items() if name in QUALITY_LAYERS}
    others = [layer for layer, name in names.items() if name not in (*quality, SKIPPED)]
    return {layer: stated[layer] for layer in others}, quality


def _locate(source: str) -> Product | RasterFile:
    if match := _SUBDATASET.fullmatch(source):  # GDAL's driver would ignore the offset
        source = gdal_name(match[1])
    packed = _IN_ARCHIVE.fullmatch(source)
    if packed and Path(packed[1]).is_file():
        path, member = Path(packed[1]).absolute(), packed[2] or ""
        is_part = not member or member.lower().endswith(_METADATA_SUFFIXES)
        file = None if is_part else describe(source)
        if file and not _is_one_band(file):
            return replace(file, parts=(str(path),))
        return find_product(path, member)
    path = Path(source).absolute()
    if not path.exists():
        if re.match(r"/vsi|\w\w+:", source):  # a layer that only GDAL understands
            return describe(source)
        raise InputError("{path} does not exist.", path=source)
    return _on_disk(path)


def _on_disk(path: Path) -> Product | RasterFile:
    if folder := dimap_folder(path):
        return read_dimap(folder)
    if path.is_dir() or is_archive(path):
        return find_product(path)
    if path.suffix.lower() not in _METADATA_SUFFIXES:
        file = describe(str(data_beside(path) if path.suffix.lower() == ".hdr" else path))
        if not _is_one_band(file):
            return file
    root = product_root(path)
    return find_product(root, path.relative_to(root).as_posix())


def product_root(file: Path) -> Path:
    """The folder of the product that a file belongs to: above its granules, or its pixel size."""
    root = next((each for each in file.parents[:4] if each.name == "GRANULE"), file).parent
    return root.parent if re.fullmatch(r"(?i)R?[126]0m", root.name) else root


def data_beside(header: Path) -> Path:
    """ENVI's data file, which has any extension or none. GDAL refuses the header itself."""
    named = [header.with_suffix(""), *sorted(header.parent.glob(f"{glob.escape(header.stem)}.*"))]
    data = [each for each in named if each.is_file() and each.suffix.lower() in _ENVI_SUFFIXES]
    if len(data) != 1:
        raise InputError(
            "Give the data file that {name} describes, in its place.", name=header.name
        )
    return data[0]


def _is_one_band(file: RasterFile) -> bool:
    # Copernicus Browser adds a data mask to each band's file, and Pix4D an alpha band.
    has_mask = len(file.names) == 2 and ("(Raw)" in file.name or file.alpha == 2)
    return (len(file.names) == 1 or has_mask) and is_band_file(file.name)


def _product_layers(product: Product, sensor: str | None) -> Stated:
    """Each band's file, in order of colour or number, under the sensor's own name for it."""
    layers = {}
    for name, file in product.rasters.items():
        own = (SENSORS[sensor].band(name) if sensor else None) or Band(name)
        tagged = replace(stated_bands(file)[0], name=own.name)
        layers[StoredBand(file, 1, UNSCALED)] = (
            tagged if tagged.wavelength_nm else named_band(own.name)
        )
    return dict(sorted(layers.items(), key=lambda item: band_order_key(item[1])))


def _check_order(
    bands: list[Band], band_order: Sequence[str], wavelengths: Sequence[str], name: str
) -> None:
    """Files have no order but that of their bands."""
    if band_order:
        warn("The files of {name} name their bands, so the band order is not used.", name=name)
    centres = [band.wavelength_nm for band in bands if band.wavelength_nm]
    if wavelengths and centres != sorted(centres):
        raise InputError(
            "Give the wavelengths (--wavelengths) of {name} in this order: {bands}.",
            name=name,
            bands=listing(band.name for band in bands),
        )


def _agreed_sensor(metadata: Metadata, given: str | None) -> str | None:
    if given and metadata.sensor and given != metadata.sensor:
        raise InputError(
            "{name} is {sensor}, but the sensor (--sensor) is set to {given}.",
            name=metadata.name,
            sensor=metadata.sensor,
            given=given,
        )
    return metadata.sensor or given


def _common_grid(bands: list[StoredBand], quality: list[StoredBand], metadata: Metadata) -> Grid:
    """The finest band's grid, which every other file must cover."""
    grids = {}
    for file in (layer.file for layer in bands + quality):
        stated = metadata.grid
        grid = file.grid or (
            stated if stated and (stated.height, stated.width) == file.shape else None
        )
        if grid is None:
            raise InputError(
                "{name} has no CRS or no position on the map. Assign them in QGIS, or export "
                "it again with its georeferencing.",
                name=file.name,
            )
        grids[file] = grid
    finest = min((grids[layer.file] for layer in bands), key=lambda g: abs(g.transform.determinant))
    for file, grid in grids.items():
        if not grid.covers(finest):
            raise InputError(
                "{name} does not cover the same ground, in the same CRS, as the other bands. "
                "Clip them all alike, or use the product as it was downloaded.",
                name=file.name,
            )
    return finest
