"""What became of each pixel of a map, and of each point of a table."""

from enum import IntEnum

from ..translation import mark


class Status(IntEnum):
    """The codes of a status raster. Ground outside the chosen area has no data."""

    NO_DATA = 0
    MAPPED = 1
    EXTRAPOLATED = 2
    CLOUD = 3
    SHADOW = 4
    VEGETATION = 5
    WATER = 6
    SNOW = 7
    SATURATED = 8
    BEYOND_AREA = 9
    FRINGE = 10
    EXCLUDED = 11

    @property
    def label(self) -> str:
        """Its English name; pass it through ``tr`` for a legend or a message."""
        return _LABELS[self]

    @property
    def of_point(self) -> str:
        """The ``status`` of a point on such a pixel."""
        return USED if self in (Status.MAPPED, *EXTRAPOLATIONS) else f"masked: {self.label}"


EXTRAPOLATIONS = (Status.EXTRAPOLATED, Status.BEYOND_AREA, Status.FRINGE)
_LABELS = {
    Status.NO_DATA: mark("no data"),
    Status.MAPPED: mark("mapped"),
    Status.EXTRAPOLATED: mark("extrapolated: unlike the samples"),
    Status.BEYOND_AREA: mark("extrapolated: beyond the validated area"),
    Status.FRINGE: mark("extrapolated: among unlike ground"),
    Status.CLOUD: mark("cloud"),
    Status.SHADOW: mark("shadow"),
    Status.VEGETATION: mark("vegetation"),
    Status.WATER: mark("water"),
    Status.SNOW: mark("snow"),
    Status.SATURATED: mark("saturated"),
    Status.EXCLUDED: mark("excluded"),
}

USED = "used"
OUTSIDE = "outside the scene"
NO_POSITION = "no position"
NOT_USED = {OUTSIDE, NO_POSITION, *(status.of_point for status in Status)} - {USED}
