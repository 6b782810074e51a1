"""Where the sun stood when a scene was taken."""

import json
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

SUN_ELEVATION_TAG = "SUN_ELEVATION"
SUN_AZIMUTH_TAG = "SUN_AZIMUTH"

# As Landsat, STAC, ENVI, HLS, Earth Engine, Planet and Maxar spell them, in lower case.
_PREFIX = r"(?:.*[:.])?(?:mean_?)?(?:sun|solar)_?"
_ELEVATION, _ZENITH, _AZIMUTH = (
    re.compile(rf"{_PREFIX}(?:{angle})(?:_angle)?")
    for angle in ("elevation|el", "zenith", "azimuth|az")
)
_MEAN_OF_TILE = re.compile(
    rb"<Mean_Sun_Angle>\s*<ZENITH_ANGLE[^>]*>([^<]*)<[^>]*>\s*<AZIMUTH_ANGLE[^>]*>([^<]*)<"
)


@dataclass(frozen=True)
class Sun:
    """The sun's place in the sky; the azimuth runs clockwise from true north."""

    elevation_deg: float
    azimuth_deg: float

    def tags(self) -> dict[str, str]:
        """The GeoTIFF tags by which a stack remembers it."""
        return {SUN_ELEVATION_TAG: str(self.elevation_deg), SUN_AZIMUTH_TAG: str(self.azimuth_deg)}


def stated_sun(said: Mapping[str, Any]) -> Sun | None:
    """The sun in a file's tags, an MTL's group or a STAC item's properties, if it is up."""
    elevation, zenith, azimuth = (_angle(said, key) for key in (_ELEVATION, _ZENITH, _AZIMUTH))
    elevation = 90 - zenith if math.isnan(elevation) else elevation
    is_known = 0 < elevation <= 90 and abs(azimuth) <= 360
    return Sun(elevation, azimuth % 360) if is_known else None


def sun_of_tile(xml: bytes) -> Sun | None:
    """The sun in a Sentinel-2 tile's XML, which is too long to parse for two numbers."""
    found = _MEAN_OF_TILE.search(xml)
    return stated_sun({"sun_zenith": found[1], "sun_azimuth": found[2]}) if found else None


def sun_of_raster(header: Mapping[str, str]) -> Sun | None:
    """The sun in a raster's own tags. Planet's is in JSON, as the image's description."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return stated_sun(json.loads(header["tifftag_imagedescription"])["atmospheric_correction"])
    return stated_sun(header)


def _angle(said: Mapping[str, Any], name: re.Pattern[str]) -> float:
    for key, value in said.items():
        if name.fullmatch(key.lower()):
            with suppress(TypeError, ValueError):
                # HLS lists one for each of the scenes in a tile.
                return float(value.partition(",")[0] if isinstance(value, str) else value)
    return math.nan
