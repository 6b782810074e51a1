"""The datum that a CRS stands on."""

from dataclasses import dataclass, field

from rasterio.crs import CRS

_MODERN_RADIUS_M = 6_378_137  # of WGS 84, GRS 1980 and CGCS2000


@dataclass(frozen=True)
class Datum:
    """Equal for all CRSs that differ only in their projection.

    Attributes
    ----------
    is_local
        Whether it was fitted to one country before satellites. The others, which are centred on
        the Earth, lie within a metre or two of each other.
    geographic
        The WKT of its longitudes and latitudes.
    """

    name: str
    is_local: bool = field(compare=False)
    geographic: str = field(compare=False)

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
        geographic = CRS.from_dict({"type": "GeographicCRS", **base}).to_wkt()
        return cls(
            datum["name"].removesuffix(" ensemble"), radius_m != _MODERN_RADIUS_M, geographic
        )
