"""Opening whatever the user gives as a scene."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePath

from ..bands.band import Band, is_band_name
from ..bands.naming import fitting_sensors, identify, is_ambiguous
from ..bands.scalings import REFLECTANCE, SCALINGS
from ..bands.sensors import SENSORS
from ..errors import InputError
from ..geo.grid import Grid
from ..geo.raster_files import RasterFile, describe
from ..progress import info, warn
from ..translation import listing
from .containers import is_archive
from .labels import band_in_text, is_auxiliary, iso_date, refuse_unfit
from .masks import CLOUD_LAYERS, QUALITY_LAYERS
from .metadata import Metadata
from .products import Product, find_product, is_band_file
from .scale import calibrated
from .scene import DATE_TAG, NAME_TAG, SENSOR_TAG, Scene, StoredBand

_METADATA_SUFFIXES = (".xml", ".txt", ".json", ".safe")
_SUBDATASET = re.compile(r"SENTINEL2_L\w+:(.*):\w+:EPSG_\d+")
_IN_ARCHIVE = re.compile(r"(?i)/vsi(?:zip|tar)/\{?(.*?\.(?:zip|tar|tar\.gz|tgz))\}?(?:[/\\](.*))?")
_NO_NAME = re.compile(r"(?i)((band|layer)[ _]?\d*)?")
_SKIPPED = "-"
_UNSCALED = SCALINGS[REFLECTANCE]


def open_scene(
    source: str | Path,
    scaling: str | None = None,
    sensor: str | None = None,
    band_order: Sequence[str] = (),
) -> Scene:
    """Open a product (folder, archive, metadata file or one of its bands) or a stack.

    ``scaling``, ``sensor`` and ``band_order`` say what the files do not.
    """
    found = _locate(str(source))
    if isinstance(found, Product):
        metadata, files = found.metadata, found.files
        named = [(name, StoredBand(file, 1, _UNSCALED)) for name, file in found.rasters.items()]
    else:
        metadata, files = _stack_metadata(found), tuple(map(Path, found.parts))
        names = _stack_names(found, band_order)
        named = [(name, StoredBand(found, i, _UNSCALED)) for i, name in enumerate(names, start=1)]
    sensor = _agreed_sensor(metadata, sensor)
    if isinstance(found, Product) and sensor:
        named = [((SENSORS[sensor].band(name) or Band(name)).name, layer) for name, layer in named]
    quality = {name.upper(): layer for name, layer in named if name.upper() in QUALITY_LAYERS}
    sensor, bands = _bands([name for name, _ in named], sensor, metadata.name)
    layers = {band.name: dict(named)[name] for name, band in bands.items()}
    grid = _common_grid([*layers.values()], [*quality.values()], metadata)
    scene = Scene(
        name=metadata.name,
        date=metadata.date,
        sensor=sensor,
        grid=grid,
        bands=tuple(bands.values()),
        layers=calibrated(layers, metadata, scaling),
        quality=quality,
        files=files,
    )
    was_masked = isinstance(found, RasterFile) and NAME_TAG in found.tags
    if not was_masked and not quality.keys() & set(CLOUD_LAYERS):
        warn(
            "{name} has no quality layer (SCL or QA_PIXEL), so cloud and its shadow are not "
            "masked. Check that the area is clear.",
            name=scene.name,
        )
    return scene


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
        file = describe(str(path))
        if not _is_one_band(file):
            return file
    granules = next((folder for folder in path.parents[:4] if folder.name == "GRANULE"), path)
    root = granules.parent
    if re.fullmatch(r"R[126]0m", root.name):
        root = root.parent
    return find_product(root, path.relative_to(root).as_posix())


def _is_one_band(file: RasterFile) -> bool:
    # Copernicus Browser adds a data mask to each band's file.
    is_single = len(file.names) == 1 or (len(file.names) == 2 and "(Raw)" in file.name)
    return is_single and is_band_file(file.name)


def _stack_metadata(file: RasterFile) -> Metadata:
    name = file.tags.get(NAME_TAG, PurePath(file.name).stem)
    refuse_unfit(name, file.tags.get("PRODUCT_TYPE", ""), name if "MSIL1C" in name else "")
    sensor = file.tags.get(SENSOR_TAG)
    date = iso_date(file.tags.get(DATE_TAG) or file.tags.get("PRODUCT_START_TIME", ""))
    return Metadata(name=name, date=date, sensor=sensor if sensor in SENSORS else None)


def _stack_names(file: RasterFile, band_order: Sequence[str]) -> list[str]:
    if band_order:
        if len(band_order) != len(file.names) - (file.names[len(band_order) :] == ("alpha",)):
            raise InputError(
                "The band order (--band-order) names {given} bands, but {name} has {count}. "
                "Name each one; a dash skips a band.",
                given=len(band_order),
                name=file.name,
                count=len(file.names),
            )
        return [*band_order, *file.names[len(band_order) :]]
    if any(map(_NO_NAME.fullmatch, file.names)):
        raise InputError(
            "{name} does not name its {count} bands. List them in order (--band-order), such "
            "as B02,B03,B04,B08,B11,B12 or SR_B2,SR_B3,SR_B4, or give the whole product.",
            name=file.name,
            count=len(file.names),
        )
    # Stacking tools name each band after its file, so that only the band differs.
    mentions = [band_in_text(name) for name in file.names]
    if all(band for band, _ in mentions) and len({rest for _, rest in mentions}) == 1:
        return [band for band, _ in mentions]
    return list(file.names)


def _agreed_sensor(metadata: Metadata, given: str | None) -> str | None:
    if given and metadata.sensor and given != metadata.sensor:
        raise InputError(
            "{name} is {sensor}, but the sensor (--sensor) is set to {given}.",
            name=metadata.name,
            sensor=metadata.sensor,
            given=given,
        )
    return metadata.sensor or given


def _bands(given: list[str], sensor: str | None, scene: str) -> tuple[str | None, dict[str, Band]]:
    """The sensor, and the band behind each name: a known one, or else the stack's own."""
    names = [name for name in given if name != _SKIPPED and not is_auxiliary(name)]
    sensor, bands = identify(given, sensor)
    if sum(map(is_band_name, names)) < min(4, len(names) / 2):
        bands = {name: Band(name) for name in names}
        if len(set(map(str.casefold, names))) < len(names):
            raise InputError(
                "Bands of {name} share a name. List their names (--band-order).", name=scene
            )
    elif any(map(is_ambiguous, bands.values())):
        raise InputError(
            "The bands of {name} ({bands}) could be those of {sensors}, which number their "
            "colours differently. Set the sensor (--sensor).",
            name=scene,
            bands=listing(bands),
            sensors=listing(fitting_sensors(list(bands))),
        )
    if not bands:
        raise InputError("{name} holds no bands of reflectance.", name=scene)
    if others := [name for name in names if name not in bands]:
        info("Not read, as they are no known bands: {names}.", names=listing(others))
    return sensor, bands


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
