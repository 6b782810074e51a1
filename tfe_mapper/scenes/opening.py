"""Opening whatever the user gives as a scene."""

import glob
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePath

from ..bands.band import Band, Covariate, band_number
from ..bands.naming import band_order_key, fitting_sensors
from ..bands.scalings import REFLECTANCE, SCALINGS
from ..bands.sensors import SENSORS, sensor_labelled
from ..errors import InputError
from ..geo.grid import Grid
from ..geo.raster_files import RasterFile, describe
from ..progress import warn
from ..translation import listing
from .containers import is_archive
from .identities import Stated, identified
from .labels import iso_date, not_reflectance, refuse_radiance, refuse_unfit
from .masks import QUALITY_LAYERS, UDM2_BANDS
from .metadata import Metadata
from .products import Product, describe_band, find_product, is_band_file
from .scale import calibrated
from .scene import DATE_TAG, MASKED_TAG, NAME_TAG, SENSOR_TAG, Scene, StoredBand
from .stated import COVARIATE_TAG, SKIPPED, bad_bands, stated_bands, with_wavelengths

_METADATA_SUFFIXES = (".xml", ".txt", ".json", ".safe")
_SUBDATASET = re.compile(r"SENTINEL2_L\w+:(.*):\w+:EPSG_\d+")
_IN_ARCHIVE = re.compile(r"(?i)/vsi(?:zip|tar)/\{?(.*?\.(?:zip|tar|tar\.gz|tgz))\}?(?:[/\\](.*))?")
_ENVI_SUFFIXES = ("", ".img", ".dat", ".bsq", ".bil", ".bip", ".raw", ".bin", ".hyspex")
_PRODUCT_ID = re.compile(r"MSIL1C|^L[COTE]0\d_L1|^ENMAP\d+-_*L1")
_DATE_TAGS = (DATE_TAG, "PRODUCT_START_TIME", "start_time", "acquisition_time")
_UNSCALED = SCALINGS[REFLECTANCE]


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
    found = _locate(str(source))
    if isinstance(found, Product):
        metadata, stated = found.metadata, _product_layers(found, found.metadata.sensor or sensor)
    else:
        metadata, stated = _stack_metadata(found), _stack_layers(found, band_order)
    covariates = {layer: band.name for layer, band in stated.items() if layer.is_covariate}
    stated = {layer: band for layer, band in stated.items() if not layer.is_covariate}
    if wavelengths:
        relit = with_wavelengths(list(stated.values()), wavelengths, metadata.name)
        stated = dict(zip(stated, relit, strict=True))
    quality = {
        b.name.upper(): each for each, b in stated.items() if b.name.upper() in QUALITY_LAYERS
    }
    stated = {each: b for each, b in stated.items() if b.name.upper() not in (*quality, SKIPPED)}
    sensor, bands = identified(stated, _agreed_sensor(metadata, sensor), metadata.name)
    beside = _planet_masks(found) if isinstance(found, RasterFile) else {}
    parts = found.files if isinstance(found, Product) else found.parts
    scene = Scene(
        name=metadata.name,
        date=metadata.date,
        sensor=sensor,
        grid=_common_grid([*bands], [*(quality | beside).values()], metadata),
        bands=tuple(bands.values()),
        covariates=tuple(
            Covariate(name, _covariate_unit(each)) for each, name in covariates.items()
        ),
        layers={b.name: each for each, b in bands.items()}
        | {n: each for each, n in covariates.items()},
        quality=quality | beside,
        files=tuple(map(Path, [*parts, *(layer.file.path for layer in beside.values())])),
        masked=metadata.masked,
    )
    return calibrated(scene, metadata, scaling)


def _locate(source: str) -> Product | RasterFile:
    if match := _SUBDATASET.fullmatch(source):  # GDAL's driver would ignore the offset
        source = match[1]
    packed = _IN_ARCHIVE.fullmatch(source)
    if packed and Path(packed[1]).is_file():
        path, member = Path(packed[1]).absolute(), (packed[2] or "").replace("\\", "/")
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
    if path.is_dir() or is_archive(path):
        return find_product(path)
    if path.suffix.lower() not in _METADATA_SUFFIXES:
        file = describe(str(_data_beside(path) if path.suffix.lower() == ".hdr" else path))
        if not _is_one_band(file):
            return file
    granules = next((folder for folder in path.parents[:4] if folder.name == "GRANULE"), path)
    root = granules.parent
    if re.fullmatch(r"R[126]0m", root.name):
        root = root.parent
    return find_product(root, path.relative_to(root).as_posix())


def _data_beside(header: Path) -> Path:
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
    has_mask = len(file.names) == 2 and ("(Raw)" in file.name or file.names[1] == "alpha")
    return (len(file.names) == 1 or has_mask) and is_band_file(file.name)


def _product_layers(product: Product, sensor: str | None) -> Stated:
    """Each band's file, in order of colour or number, under the sensor's own name for it."""
    layers = {}
    for name, file in product.rasters.items():
        own = (SENSORS[sensor].band(name) if sensor else None) or Band(name)
        layers[StoredBand(file, 1, _UNSCALED)] = replace(stated_bands(file)[0], name=own.name)
    return dict(sorted(layers.items(), key=lambda item: band_order_key(item[1])))


def _stack_metadata(file: RasterFile) -> Metadata:
    name, tags = file.tags.get(NAME_TAG, PurePath(file.name).stem), file.header
    refuse_unfit(name, tags.get("product_type", ""), name if _PRODUCT_ID.search(name) else "")
    if "reflectance_scale_factor" not in tags and NAME_TAG not in file.tags:
        refuse_radiance(
            name, name, tags.get("description", ""), tags.get("data_units", ""), file.units[0]
        )
    # Maxar delivers counts with their gains, unless its own correction was ordered.
    if (
        any("abscalfactor" in key for key in tags)
        and "ACOMP" not in " ".join(tags.values()).upper()
    ):
        raise not_reflectance(name)
    sensor = file.tags.get(SENSOR_TAG) if NAME_TAG in file.tags else _labelled_sensor(name, file)
    dated = (tags.get(key.lower(), "") for key in _DATE_TAGS)
    # Stacks that were prepared before masks were listed had those of their quality layer.
    masked = file.tags.get(MASKED_TAG, "cloud,shadow" if NAME_TAG in file.tags else "")
    return Metadata(
        name=name,
        date=iso_date(" ".join(dated)),
        sensor=sensor if sensor in SENSORS else None,
        masked=tuple(masked.split(",")),
    )


def _labelled_sensor(name: str, file: RasterFile) -> str | None:
    """A file's name settles whose its bands are where several sensors fit, or a stack's own."""
    sensor, bands = sensor_labelled(name), stated_bands(file)
    if sensor is None or any(band.wavelength_nm for band in bands):
        return None
    numbered = [band.name for band in bands if band_number(band.name)[1]]
    if not SENSORS[sensor].is_numbered:
        return sensor
    return sensor if numbered and sensor in fitting_sensors(numbered) else None


def _stack_layers(file: RasterFile, band_order: Sequence[str]) -> Stated:
    layers, left_out = {}, []
    flagged = zip(stated_bands(file, band_order), bad_bands(file), file.band_tags, strict=True)
    for index, (band, is_bad, tags) in enumerate(flagged, start=1):
        layer = StoredBand(file, index, _UNSCALED, is_covariate=COVARIATE_TAG in tags)
        layers[layer] = Band(SKIPPED) if is_bad else band
        left_out += [f"{band.wavelength_nm:.0f} nm" if band.wavelength_nm else index] * is_bad
    if left_out:
        warn(
            "Left out, as {name} lists them as bad bands: {bands}.",
            name=file.name,
            bands=listing(left_out),
        )
    return layers


def _covariate_unit(layer: StoredBand) -> str:
    return layer.file.band_tags[layer.index - 1].get("unit", "")


def _planet_masks(file: RasterFile) -> dict[str, StoredBand]:
    """The layers of the usable-data mask that Planet delivers beside a stack."""
    path, (scene, is_planet, _) = Path(file.path), file.name.partition("_Analytic")
    found = sorted(path.parent.glob(f"{glob.escape(scene)}_udm2*.tif")) if is_planet else []
    found = [each for each in found if ("_clip" in each.name) == ("_clip" in file.name)]
    if not found or len((mask := describe_band(str(found[0]))).names) < max(UDM2_BANDS.values()):
        return {}
    return {name: StoredBand(mask, index, _UNSCALED) for name, index in UDM2_BANDS.items()}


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
