"""Finding a product's metadata and band files, however it was unpacked, renamed or pointed at."""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from ..bands.sensors import sensor_labelled
from ..errors import InputError
from ..geo.raster_files import RasterFile, describe
from ..progress import warn
from ..translation import listing
from .containers import Member, opened
from .labels import band_in_text, is_auxiliary, iso_date, refuse_radiance, refuse_unfit
from .metadata import Metadata, read_mtl, read_safe, read_stac
from .quality import QUALITY_LAYERS
from .sun import Sun, sun_of_raster, sun_of_tile

_RASTER_SUFFIXES = (".tif", ".tiff", ".jp2")
_SAFE_XML = re.compile(r"(?i).*(MTD_MSIL(2A|1C)|product[_-]metadata).*\.xml")
_TILE_XML = re.compile(r"(?i)(.*MTD_TL|.*granule[_-]metadata|metadata)\.xml")
_MTL = re.compile(r"(?i)(.*?)_?MTL\.(txt|xml|json)")
_ESA_FILE = re.compile(r"T\d\d[A-Z]{3}_\d{8}T")
_DEPTH = 6  # a SAFE's bands lie four folders down, and unzipping may add two


@dataclass(frozen=True)
class Product:
    """A product's metadata, its finest file for each band's name, and all its files on disk.

    ``unread`` names its layers that are neither reflectance nor quality.
    """

    metadata: Metadata
    rasters: dict[str, RasterFile]
    files: tuple[Path, ...]
    unread: tuple[str, ...] = ()


def is_band_file(name: str) -> bool:
    """Whether a file is named like one band of a product."""
    stem, dot, suffix = name.rpartition(".")
    is_raster = (dot + suffix).lower() in _RASTER_SUFFIXES
    return is_raster and not stem.startswith("MSK_") and bool(band_in_text(stem)[0])


def describe_band(path: str) -> RasterFile:
    """Open a file that the user did not name. Other formats, such as VRT, could point anywhere."""
    drivers = ["GTiff", "JP2OpenJPEG"]
    return describe(path, drivers[::-1] if _is_jp2(path) else drivers)


def find_product(path: Path, chosen: str = "") -> Product:
    """The product in a folder or archive.

    ``chosen`` is the file that the user pointed at, as a path within it. It tells products that
    share a folder apart.
    """
    is_safe = _SAFE_XML.fullmatch(chosen) or "/" in chosen or chosen == "manifest.safe"
    with opened(path, _DEPTH if is_safe or not chosen else 0) as members:
        described = [m for m in members if _SAFE_XML.fullmatch(m.name) or _MTL.fullmatch(m.name)]
        family, bands = _band_files(members, described, chosen, path)
        bands = _in_one_format(bands, chosen)
        metadata = _metadata(members, described, family, bands, chosen)
        sun = metadata.sun or _tile_sun(members, bands)
    named_date = iso_date(family)
    stated_dates = ("", metadata.date, iso_date(metadata.name))
    if not metadata.name or named_date not in stated_dates:  # or it is a neighbour's metadata
        refuse_unfit(path.name, family, "" if chosen else path.name)
        refuse_radiance(family, family)
        metadata = Metadata(
            name=family or path.name, date=named_date, sensor=sensor_labelled(family)
        )
        sun = None
    if not bands:
        raise no_band_files(metadata.name)
    if not metadata.sensor:
        _name_the_unread(members, [each for files in bands.values() for each in files])
    rasters = {name: _finest(files) for name, files in bands.items() if _is_wanted(name)}
    tagged = (sun_of_raster(file.header) for file in rasters.values())
    metadata = replace(metadata, sun=sun or next(filter(None, tagged), None))
    own = (m for m in members if m in described or is_band_file(m.name) or _is_in_safe(m))
    files = {member.on_disk for member in own} | {
        member.on_disk for member in members if family and member.name.startswith(family)
    }
    return Product(metadata, rasters, tuple(files), tuple(bands.keys() - rasters.keys()))


def no_band_files(name: str) -> InputError:
    """The refusal of a product without bands."""
    return InputError(
        "{name} has no band files, named like B04.tif, _B04_10m.jp2 or _SR_B4.TIF. Give a "
        "whole product, a folder with a file a band, or a multi-band raster.",
        name=name,
    )


def _is_jp2(name: str) -> bool:
    return name.lower().endswith(".jp2")


def _in_one_format(bands: dict[str, list[Member]], chosen: str) -> dict[str, list[Member]]:
    """JP2 files and GeoTIFFs of one scene may differ by the offset, so they are never mixed.

    The format is that of the chosen band, or else that of most files.
    """
    if _is_in_safe_tree(bands):
        return bands
    of_light = {name: files for name, files in bands.items() if not is_auxiliary(name)}
    files = [each for own in of_light.values() for each in own]
    telling = [each for each in files if str(each.place) == chosen] or files
    as_jp2 = 2 * sum(_is_jp2(each.name) for each in telling) > len(telling)
    kept, others = {}, []
    for name, own in bands.items():
        alike = [each for each in own if _is_jp2(each.name) == as_jp2]
        if alike or name not in of_light:
            kept[name] = alike or own
        else:
            others.append(own[0].name)
    if others:
        warn("Not read, as the other bands are in another format: {names}.", names=listing(others))
    return kept


def _name_the_unread(members: list[Member], read: list[Member]) -> None:
    """Without metadata, a raster that is named like the band files may be a band too."""
    start = os.path.commonprefix([str(each.place) for each in read])  # noqa: RUF071
    rasters = (each for each in members if each.place.suffix.lower() in _RASTER_SUFFIXES)
    unread = [
        each.name for each in rasters if each not in read and str(each.place).startswith(start)
    ]
    if unread and start.rpartition("/")[2]:
        warn("Not read, as they are no known bands of reflectance: {names}.", names=listing(unread))


def _is_wanted(band: str) -> bool:
    return band in QUALITY_LAYERS or not is_auxiliary(band)


def _is_in_safe(member: Member) -> bool:
    return "GRANULE" in member.place.parts


def _band_files(
    members: list[Member], described: list[Member], chosen: str, path: Path
) -> tuple[str, dict[str, list[Member]]]:
    """The one family of files whose names differ only in the band, and what they share."""
    families: dict[str, dict[str, list[Member]]] = {}
    for member in members:
        if is_band_file(member.name):
            band, family = band_in_text(member.place.stem)
            families.setdefault(family, {}).setdefault(band.upper(), []).append(member)
    name = chosen.rpartition("/")[2]
    if is_band_file(name):
        family = band_in_text(name.rpartition(".")[0])[1]
        return family, families.get(family, {})
    named = [family for family in families if family and name.startswith(family)]
    if not named and (match := _MTL.fullmatch(name)) and _products(described) > 1:
        return match[1], {}
    # Stray files, such as a user's clip of two bands, do not make a second product.
    most = max(map(len, families.values()), default=0)
    named = named or [family for family, bands in families.items() if 2 * len(bands) > most]
    if len(named) > 1:
        raise _several(path.name, named)
    return (named[0], families[named[0]]) if named else ("", {})


def _products(described: list[Member]) -> int:
    return len({member.place.with_suffix("") for member in described})


def _metadata(
    members: list[Member],
    described: list[Member],
    family: str,
    bands: dict[str, list[Member]],
    chosen: str,
) -> Metadata:
    """The metadata that lies with or above the band files."""
    above = _folders_above(bands)

    def belonging(candidates: list[Member]) -> list[Member]:
        near = [each for each in candidates if each.place.parent in above or not bands]
        picked = [each for each in near if str(each.place) == chosen]
        return picked or [each for each in near if family and family in each.name] or near

    found = belonging(described)
    if _products(found) > 1:
        raise _several(family or found[0].name, [str(each.place) for each in found])
    if found and _MTL.fullmatch(found[0].name):
        mtl = min(found, key=lambda each: each.place.suffix != ".txt")
        return read_mtl(mtl.read(), mtl.name)
    stated = read_safe(found[0].read(), found[0].name) if found else Metadata()
    jsons = [each for each in members if each.place.suffix.lower() == ".json"]
    items = belonging([each for each in jsons if str(each.place) == chosen or _is_item(each)])
    of_jp2 = any(_is_jp2(own[0].name) for name, own in bands.items() if not is_auxiliary(name))
    if stated.name and _is_in_safe_tree(bands):
        return stated
    # A provider may have changed the numbers since ESA wrote its XML, so the item comes first.
    if not items:
        has_offset = any(each.offset for each in stated.scalings.values())
        if of_jp2 or _ESA_FILE.search(family) or not has_offset:
            return stated
        is_earth_search = "product_metadata" in found[0].name.lower()
        return replace(stated, offset_may_be_gone=True, offset_in_doubt=is_earth_search)
    read = [read_stac(each.read(), each.name, of_jp2=of_jp2) for each in items]
    if len({each.name for each in read}) > 1:
        raise _several(family or items[0].name, [each.name for each in items])
    return replace(read[0], scalings=read[0].scalings or stated.scalings)


def _tile_sun(members: list[Member], bands: dict[str, list[Member]]) -> Sun | None:
    """Sentinel-2 states its sun only in the XML of the tile, with or above the band files."""
    above = _folders_above(bands)
    tiles = [m for m in members if _TILE_XML.fullmatch(m.name) and m.place.parent in above]
    suns = {sun_of_tile(tile.start()) for tile in tiles} - {None}
    return suns.pop() if len(suns) == 1 else None


def _folders_above(bands: dict[str, list[Member]]) -> set[PurePosixPath]:
    return {folder for files in bands.values() for each in files for folder in each.place.parents}


def _is_item(member: Member) -> bool:
    start = member.start()
    return b'"stac_version"' in start and b'"Feature"' in start


def _is_in_safe_tree(bands: dict[str, list[Member]]) -> bool:
    return any(_is_in_safe(each) for files in bands.values() for each in files)


def _finest(files: list[Member]) -> RasterFile:
    def metres(member: Member) -> int:
        stated = re.findall(r"(?i)[_R-]([126]0)m(?![a-z0-9])", "/".join(member.place.parts[-2:]))
        return int(stated[-1]) if stated else 0

    finest = [each for each in files if metres(each) == min(map(metres, files))]
    if len({each.place.parent for each in finest}) > 1:
        raise _several(finest[0].on_disk.parent.name, [str(each.place) for each in finest])
    return describe_band(finest[0].gdal_path)


def _several(name: str, products: list[str]) -> InputError:
    return InputError(
        "There is more than one product at {name}: {products}. Give one product's folder, "
        "metadata file or band file.",
        name=name,
        products=listing(products, most=4),
    )
