"""A STAC item as one tile of a satellite's pass: when, where, and which files."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timezone
from typing import Any
from urllib.parse import urljoin

from dateutil.parser import isoparse
from rasterio.transform import Affine
from shapely.affinity import translate
from shapely.errors import ShapelyError
from shapely.geometry import box, shape
from shapely.geometry.base import BaseGeometry

from ..bands.scalings import SCALINGS
from ..bands.sensors import LANDSAT, SENSORS, SENTINEL_2
from ..errors import InputError
from ..geo.grid import Grid
from ..scenes.labels import band_in_text, baseline_labelled
from ..scenes.metadata import Metadata, read_stac
from .catalogue import Catalogue
from .web import is_web_address

# Each layer's code for no data. The first that a tile has says where its cloud is.
QUALITY_FILL = {"SCL": 0, "QA_PIXEL": 1, "FMASK": 255, "QA_RADSAT": 0}
# In order of preference. Landsat 7 has had stripes of no data since 2003.
FETCHED_SENSORS = (SENTINEL_2, LANDSAT, "landsat-5", "landsat-4", "landsat-7")
MALFORMED = (AttributeError, LookupError, OverflowError, TypeError, ValueError, ShapelyError)


@dataclass(frozen=True, repr=False)
class Asset:
    """A file's address, which may hold a token, and its grid if the item states one."""

    address: str
    grid: Grid | None


@dataclass(frozen=True, eq=False, kw_only=True)
class Tile:
    """An item that can be read.

    Attributes
    ----------
    assets
        Each band and quality layer, by its name here.
    crs
        The EPSG code that the item states, if any.
    cloud
        The catalogue's share of cloud in the whole tile, from 0 to 1.
    """

    catalogue: Catalogue
    collection: str
    id: str
    satellite: str
    time: datetime
    generated: str
    crs: str
    cloud: float
    metadata: Metadata
    assets: dict[str, Asset]

    @property
    def sensor(self) -> str:
        """A key of ``SENSORS``."""
        return str(self.metadata.sensor)


def fill_of(layer: str) -> int:
    """What a band or a quality layer holds where there is no data."""
    return QUALITY_FILL.get(layer, 0)


def time_of(item: Any) -> datetime:
    """When an item was sensed, in UTC."""
    properties = item["properties"]
    time = isoparse(properties.get("datetime") or properties["start_datetime"])
    return time.astimezone(timezone.utc) if time.tzinfo else time.replace(tzinfo=timezone.utc)


def touches(item: Any, ground: BaseGeometry) -> bool:
    """Whether an item's footprint meets some ground in degrees, which may reach past 180."""
    footprint = shape(item["geometry"]) if item.get("geometry") else ground
    footprint = footprint if footprint.is_valid else box(*footprint.bounds)
    return any(translate(ground, turn).intersects(footprint) for turn in (0, -360, 360))


def read_tile(item: Any, catalogue: Catalogue, collection: str) -> Tile:
    """The tile of an item; refuse one that is unfit, or whose files must not be opened."""
    properties, name = item["properties"], str(item["id"])
    metadata = _metadata(item, collection)
    if metadata.sensor not in FETCHED_SENSORS:
        raise InputError("It is neither Sentinel-2 nor Landsat.")
    assets = _assets(item, str(metadata.sensor))
    if not (bands := assets.keys() - QUALITY_FILL.keys()):
        raise InputError("It lists no bands of reflectance.")
    if not bands <= metadata.scalings.keys():
        raise InputError("It does not say how its numbers become reflectance.")
    platform = properties.get("platform") or "".join(re.findall(r"^S2[A-D]|^L[COTE]0\d", name))
    return Tile(
        catalogue=catalogue,
        collection=collection,
        id=name,
        satellite=re.sub(r"[\W_]", "", str(platform).lower()),
        time=time_of(item),
        generated=str(properties.get("s2:generation_time") or properties.get("created") or "")[:19],
        crs=_crs(properties),
        cloud=min(max(0.0, float(properties.get("eo:cloud_cover") or 0) / 100), 1),
        metadata=metadata,
        assets=assets,
    )


def _metadata(item: Any, collection: str) -> Metadata:
    """What ``read_stac`` finds, given what only some catalogues say, or leave unsaid."""
    properties = dict(item["properties"])
    name = str(properties.get("s2:product_uri") or item["id"]).removesuffix(".SAFE")
    baseline = baseline_labelled(name)
    with suppress(ValueError):  # Copernicus
        is_esa = name.startswith("S2") and not baseline
        baseline = float(properties.get("processing:version", "")) if is_esa else baseline
    properties.setdefault("s2:processing_baseline", baseline)
    if collection.startswith(SENTINEL_2):
        properties.setdefault("constellation", collection)
    is_earth_search = any(key.startswith("earthsearch:") for key in properties)
    if is_earth_search and collection == "sentinel-2-l2a":
        # The offset that this collection states is usually gone, so silence leaves it in doubt.
        properties.setdefault("earthsearch:boa_offset_applied", False)
    metadata = read_stac(json.dumps(item | {"properties": properties}).encode(), name)
    if not metadata.scalings and metadata.sensor and re.match(r"L[COTE]0\d_L2S[PR]_", name):
        bands = (band.name for band in SENSORS[metadata.sensor].bands)
        metadata = replace(metadata, scalings=dict.fromkeys(bands, SCALINGS["landsat"]))
    return replace(metadata, name=name)


def _assets(item: Any, sensor: str) -> dict[str, Asset]:
    """The finest file of each layer. Earth Search's JP2 copies differ from its GeoTIFFs."""
    assets: dict[str, Any] = {}
    for key in sorted(item["assets"], key=lambda key: re.findall(r"[126]0m", key)):
        mention, rest = band_in_text(re.sub(r"(?i)\.tiff?$", "", key))
        band = SENSORS[sensor].band(mention)
        if not (rest or key.endswith("jp2")) and (band or mention.upper() in QUALITY_FILL):
            assets.setdefault(band.name if band else mention.upper(), item["assets"][key])
    said = {name: item["properties"] | asset for name, asset in assets.items()}
    return {name: Asset(_address(each, item), _grid(each)) for name, each in said.items()}


def _crs(said: Any) -> str:
    code = said.get("proj:epsg")
    return f"EPSG:{code}" if code else str(said.get("proj:code") or "")


def _grid(said: Any) -> Grid | None:
    crs, terms, size = _crs(said), said.get("proj:transform"), said.get("proj:shape")
    is_stated = re.fullmatch(r"EPSG:\d+", crs) and terms and size  # GDAL would open a path
    return Grid(crs, Affine(*terms[:6]), *size[::-1]) if is_stated else None


def _address(said: Any, item: Any) -> str:
    schemes = said.get("storage:schemes") or {}
    stores = [said, *(schemes.get(name, {}) for name in said.get("storage:refs") or ())]
    if any(each.get("storage:requester_pays") or each.get("requester_pays") for each in stores):
        raise InputError("Its files lie in a bucket that charges the reader.")
    address = said["href"]
    if not re.match(r"[/\\]|[^/]*:", address):  # relative to the item, and no path on a disk
        own = (link["href"] for link in item.get("links") or () if link.get("rel") == "self")
        address = urljoin(next(own, ""), address)
    if not is_web_address(address):
        raise InputError("Its files have no web address (http or https), so they are not opened.")
    return address
