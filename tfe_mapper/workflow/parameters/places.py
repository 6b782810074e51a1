"""Where samples and outlines lie, as mines keep that."""

from dataclasses import dataclass

from ...parameters import Crs, Depths, InputTable, Offset, Text, advanced
from ..job import TableSource


@dataclass(frozen=True, kw_only=True)
class GridParameters:
    """A mine's own grid."""

    local_grid: TableSource | None = advanced(
        InputTable(),
        "Control points of a mine grid",
        "For points and polygons in a mine's own grid: two or more points, each with local_x and "
        "local_y, and its place on the map as x, y and crs.",
    )


@dataclass(frozen=True, kw_only=True)
class CoordinateParameters(GridParameters):
    """What a table leaves unsaid of its coordinates."""

    crs: str | None = advanced(
        Crs(),
        "CRS of the points",
        "Needed where the points do not state theirs, such as EPSG:32651.",
    )
    # Text, since QGIS would offer the fields of one table, and these may be the collars'.
    x_column: str | None = advanced(
        Text(), "Column of east (x)", "Needed where its name is unusual, or where X is north."
    )
    y_column: str | None = advanced(
        Text(), "Column of north (y)", "Needed where its name is unusual, or where X is north."
    )


@dataclass(frozen=True, kw_only=True)
class SurveyParameters(CoordinateParameters):
    """How the rows of a table become sample points on the ground."""

    collars: TableSource | None = advanced(
        InputTable("point"),
        "Collars",
        "Where each drill or blast hole lies, if the table of samples only names its hole.",
    )
    depth: tuple[float, ...] = advanced(
        Depths(),
        "Depths of a composite",
        "From and to, such as 0,12: each hole counts by its mean between them, weighted by "
        "length. If not set: by its top interval.",
        default=(),
    )
    shift: tuple[float, float] | None = advanced(
        Offset(),
        "Shift of the points (m)",
        "Metres east and north to add to every point, such as -60,200, to mend a wrong datum. It "
        "replaces any shift that an extracted table already has.",
    )
