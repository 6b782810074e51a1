"""The datum that a CRS stands on."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rasterio.crs import CRS

from .environment import gdal_environment

_MODERN_RADIUS_M = 6_378_137  # of WGS 84, GRS 1980 and CGCS2000


@dataclass(frozen=True)
class Datum:
    """Equal for all CRSs that differ only in their projection.

    Attributes
    ----------
    is_local
        Whether it was fitted to one country before satellites. The others, which are centred on
        the Earth, lie within a metre or two of each other.
    base
        The PROJJSON of its longitudes and latitudes.
    """

    name: str
    is_local: bool = field(compare=False)
    base: dict[str, Any] = field(compare=False)

    @cached_property
    def geographic(self) -> str:
        """The WKT of its longitudes and latitudes, which PROJ takes long to build."""
        with gdal_environment():
            return CRS.from_dict({"type": "GeographicCRS", **self.base}).to_wkt()

    @classmethod
    def of(cls, crs: CRS) -> "Datum | None":
        """None for a mine's own grid, which is not tied to the Earth."""
        base = crs.to_dict(projjson=True)
        while inner := (
            base.get("source_crs") or base.get("base_crs") or base.get("components", [None])[0]
        ):
            base = inner
        datum = base.get("datum") or base.get("datum_ensemble") or {}
        if "ellipsoid" not in datum:
            return None
        # A sphere has a "radius" instead, and only projects the degrees of WGS 84.
        radius_m = datum["ellipsoid"].get("semi_major_axis", _MODERN_RADIUS_M)
        return cls(datum["name"].removesuffix(" ensemble"), radius_m != _MODERN_RADIUS_M, base)
