"""What a product's metadata says: Sentinel-2's XML, Landsat's MTL, or a STAC item.

Paths and links in the metadata are never followed. Band files are found by their names.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Any
from xml.etree import ElementTree  # nosec

from rasterio.transform import Affine

from ..bands.band import band_number
from ..bands.scalings import SCALINGS, Scaling
from ..bands.sensors import SENSORS, SENTINEL_2, sensor_labelled
from ..errors import InputError
from ..geo.grid import Grid
from ..translation import tr
from .labels import band_in_text, baseline_labelled, iso_date, refuse_unfit
from .sun import Sun, stated_sun

_SENTINEL_2_IDS = [f"B{number:0>2}" for number in (*range(1, 9), "8A", *range(9, 13))]


@dataclass(frozen=True, kw_only=True)
class Metadata:
    """What is known of a product; anything may be missing.

    Attributes
    ----------
    scalings
        By the band's name.
    offset_may_be_gone, offset_in_doubt
        Whether the bands were rewritten since the offset was stated, and whether that was by a
        provider that often removes it.
    baseline
        Sentinel-2's processing baseline.
    grid
        For band files that have lost their georeferencing.
    masked
        The masks that ``prepare`` has applied.
    """

    name: str = ""
    date: str = ""
    sensor: str | None = None
    sun: Sun | None = None
    scalings: dict[str, Scaling] = field(default_factory=dict)
    offset_may_be_gone: bool = False
    offset_in_doubt: bool = False
    baseline: float | None = None
    grid: Grid | None = None
    masked: tuple[str, ...] = ()


def read_safe(content: bytes, name: str) -> Metadata:
    """Read a Sentinel-2 product's XML, of any baseline."""
    with _parsing(name):
        root = _xml(content)
        text = {element.tag.rpartition("}")[2]: element.text or "" for element in root.iter()}
        product = (text.get("PRODUCT_URI_2A") or text["PRODUCT_URI"]).strip().removesuffix(".SAFE")
        refuse_unfit(product, text["PRODUCT_TYPE"])
        steps = float(text.get("BOA_QUANTIFICATION_VALUE") or text["L2A_BOA_QUANTIFICATION_VALUE"])
        offsets = {
            _SENTINEL_2_IDS[int(element.attrib["band_id"])]: float(element.text or "")
            for element in root.iterfind(".//{*}BOA_ADD_OFFSET")
        }
        scalings = {
            band.name: Scaling(1 / steps, offsets[band.name] / steps if offsets else 0).checked()
            for band in SENSORS[SENTINEL_2].bands
        }
        sensed = iso_date(text.get("PRODUCT_START_TIME", ""))
        baseline = float(text.get("PROCESSING_BASELINE") or 0) or baseline_labelled(product)
        return Metadata(
            name=product, date=sensed, sensor=SENTINEL_2, scalings=scalings, baseline=baseline
        )


def read_mtl(content: bytes, name: str) -> Metadata:
    """Read a Landsat MTL as text, XML or JSON. It goes by group, as Level-1 repeats the keys."""
    with _parsing(name):
        groups = _mtl_groups(content, name.lower())
        if "PRODUCT_CONTENTS" not in groups:
            refuse_unfit(name, name)
        contents, image = groups["PRODUCT_CONTENTS"], groups["IMAGE_ATTRIBUTES"]
        product = str(contents["LANDSAT_PRODUCT_ID"])
        refuse_unfit(product, contents["PROCESSING_LEVEL"])
        sensor = sensor_labelled(image["SPACECRAFT_ID"]) or image["SPACECRAFT_ID"]
        factors = groups["LEVEL2_SURFACE_REFLECTANCE_PARAMETERS"]
        scalings = {
            band.name: Scaling(
                float(factors[f"REFLECTANCE_MULT_BAND_{number}"]),
                float(factors[f"REFLECTANCE_ADD_BAND_{number}"]),
            ).checked()
            for band in SENSORS[sensor].bands
            if f"REFLECTANCE_MULT_BAND_{(number := band_number(band.name)[1])}" in factors
        }
        sensed = iso_date(image.get("DATE_ACQUIRED", ""))
        metadata = Metadata(
            name=product, date=sensed, sensor=sensor, sun=stated_sun(image), scalings=scalings
        )
        with suppress(KeyError):  # polar scenes have no UTM zone
            metadata = replace(metadata, grid=_mtl_grid(groups["PROJECTION_ATTRIBUTES"]))
        return metadata


def read_stac(content: bytes, name: str, *, of_jp2: bool = False) -> Metadata:
    """Read a STAC item of Sentinel-2 or Landsat.

    Earth Search removes the offset from its GeoTIFFs, but not from ESA's JP2 files that it lists.
    """
    with _parsing(name):
        item = json.loads(content)
        properties, product = item["properties"], str(item["id"])
        said = {key.rpartition(":")[2]: value for key, value in properties.items()}
        platform = str(said.get("platform") or said.get("constellation") or "")
        levels = (str(said.get(key, "")) for key in ("product_type", "correction"))
        refuse_unfit(product, product, platform, *levels)
        sensor = sensor_labelled(platform) or sensor_labelled(product)
        scalings = _asset_scalings(item["assets"], sensor) if sensor else {}
        removed = said.get("boa_offset_applied")
        baseline = float(said.get("processing_baseline") or 0)
        if of_jp2 and removed is not None:  # only baselines with an offset have had it removed
            scalings, baseline, removed = {}, baseline or (4 if removed else 0), None
        if sensor == SENTINEL_2 and not scalings and (removed or baseline):
            plain = removed or baseline < 4
            scaling = SCALINGS["x10000" if plain else "x10000+1000"]
            scalings = {band.name: scaling for band in SENSORS[SENTINEL_2].bands}
        if removed is True:  # such items still list the offset that is gone
            scalings = {band: Scaling(scaling.gain) for band, scaling in scalings.items()}
        in_doubt = removed is False and any(each.offset for each in scalings.values())
        return Metadata(
            name=product,
            date=iso_date(str(said.get("datetime") or said.get("start_datetime"))),
            sensor=sensor,
            sun=stated_sun(properties),
            scalings=scalings,
            offset_may_be_gone=in_doubt,
            offset_in_doubt=in_doubt,
            baseline=baseline or baseline_labelled(str(said.get("product_id") or product)),
        )


def _asset_scalings(assets: dict[str, Any], sensor: str) -> dict[str, Scaling]:
    scalings: dict[str, Scaling] = {}
    for key, asset in assets.items():
        band = SENSORS[sensor].band(band_in_text(key)[0])
        details = {**asset, **(asset.get("raster:bands") or asset.get("bands") or [{}])[0]}
        scale = details.get("scale", details.get("raster:scale"))
        if band and scale is not None and not key.endswith("jp2"):
            offset = details.get("offset", details.get("raster:offset", 0))
            scalings.setdefault(band.name, Scaling(float(scale), float(offset)).checked())
    return scalings


def _mtl_groups(content: bytes, name: str) -> dict[str, Any]:
    if name.endswith(".json"):
        return json.loads(content)["LANDSAT_METADATA_FILE"]
    if name.endswith(".xml"):
        return {group.tag: {each.tag: each.text for each in group} for group in _xml(content)}
    groups: dict[str, Any] = {}
    group: dict[str, str] = {}
    for line in content.decode("utf-8-sig").splitlines():
        key, _, value = (part.strip(' \t"') for part in line.partition("="))
        if key == "GROUP":
            group = {}
        elif key == "END_GROUP":  # a group that was cut short does not count
            groups[value] = group
        else:
            group[key] = value
    return groups


def _mtl_grid(projection: dict[str, str]) -> Grid:
    size = float(projection["GRID_CELL_SIZE_REFLECTIVE"])
    x, y = (float(projection[f"CORNER_UL_PROJECTION_{axis}_PRODUCT"]) for axis in "XY")
    zone = int(projection["UTM_ZONE"])
    if not (1 <= zone <= 60 and 0 < size < 1e4 and abs(x) + abs(y) < 1e8):
        raise ValueError("impossible grid")
    return Grid(
        f"EPSG:{32600 + zone}",  # southern scenes too, with negative northings
        Affine(size, 0, x - size / 2, 0, -size, y + size / 2),  # the corner is a pixel's centre
        int(projection["REFLECTIVE_SAMPLES"]),
        int(projection["REFLECTIVE_LINES"]),
    )


def _xml(content: bytes) -> ElementTree.Element:
    text = content.decode("utf-8-sig")
    if "<!DOCTYPE" in text or "\0" in text:  # entities could exhaust memory or read other files
        raise ValueError("a DOCTYPE or a null character")
    return ElementTree.fromstring(text)  # nosec


@contextmanager
def _parsing(name: str) -> Iterator[None]:
    """A file that lacks a key, or holds the wrong kind of value in one, gets one message."""
    try:
        yield
    except (
        *(ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError),
        ElementTree.ParseError,
    ) as error:
        cause = tr("{key} is missing", key=error) if isinstance(error, KeyError) else str(error)
        raise InputError(
            "{name} is truncated, damaged or not Level-2 metadata ({cause:.100}). Download the "
            "product again.",
            name=name,
            cause=cause,
        ) from error
