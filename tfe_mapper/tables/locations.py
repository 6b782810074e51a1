"""Where a table's rows lie: from its geometries, or from columns as people name them."""

import re
import struct
from dataclasses import replace

import numpy as np

from ..errors import InputError
from ..geo.coordinates import WGS84, Points, parse_crs
from ..translation import listing, tr
from .cells import as_objects, parse_number
from .geometries import centres, wkt_column
from .table import Table, folded

_DEGREE_COLUMNS = (
    ("longitude", "lon", "long", "lng", "经度"),
    ("latitude", "lat", "纬度"),
)
_GRID_COLUMNS = (
    (
        *("x", "easting", "east", "point_x", "x_coord", "coord_x"),
        *("utm_x", "x_utm", "utm_e", "utm_east", "utm_easting", "leste"),
    ),
    (
        *("y", "northing", "north", "point_y", "y_coord", "coord_y"),
        *("utm_y", "y_utm", "utm_n", "utm_north", "utm_northing", "norte"),
    ),
)
_UNIT = re.compile(r"\s*[(\[].*[)\]]$|[ _](m|deg|dd|wgs84)$", re.IGNORECASE)
_DEGREES_MINUTES_SECONDS = re.compile(
    r"([-NSEW]?)\s*([\d.,]+)\s*[°º ]?\s*(?:([\d.,]+)\s*['\u2032\u2019]\s*)?"
    r"(?:([\d.,]+)\s*(?:[\"\u2033\u201d]|'')\s*)?([NSEW]?)"
)


def has_locations(table: Table) -> bool:
    """Whether the table says where its rows lie."""
    if table.geometries is not None or wkt_column(table):
        return True
    return bool(_pair(table, _GRID_COLUMNS) or _pair(table, _DEGREE_COLUMNS))


def position_columns(table: Table) -> list[str]:
    """Every column that could be taken for the rows' positions."""
    wkt = wkt_column(table)
    found = [wkt] if wkt else _pair(table, _GRID_COLUMNS) or _pair(table, _DEGREE_COLUMNS)
    return [*found, *position_columns(table.without(found))] if found else []


def locate(table: Table, crs: str | None = None, *, require_crs: bool = True) -> Points:
    """Each row's position.

    The CRS is ``crs`` if given, else the layer's, else that of a ``crs`` column; columns named
    longitude and latitude are WGS 84 unless told otherwise.
    """
    stated = [crs] * len(table) if crs else _stated_crs(table)
    main = next(filter(None, stated), None)
    if table.geometries is not None or wkt_column(table):
        xy = centres(table)
    else:
        xy, main = _from_columns(table, main)
    if main is None:
        if not require_crs:
            return Points(xy, None)
        raise InputError(
            "{table} does not say which CRS its coordinates are in. Set the CRS (--crs), "
            "such as EPSG:32651, or add a 'crs' column.",
            table=table.name,
        )
    if main in stated:
        for other in set(stated) - {main, None, ""}:
            rows = np.array(stated) == other
            xy[rows] = Points(xy[rows], other).to(main).xy
    points = Points(xy, parse_crs(main).to_string())
    _refuse_impossible_degrees(points, table.name)
    return points


def with_points(table: Table, points: Points) -> Table:
    """The table as a point layer."""
    geometries = [
        struct.pack("<BIdd", 1, 1, x, y) if placed else None  # WKB: little-endian, a point
        for (x, y), placed in zip(points.xy, points.placed, strict=True)
    ]
    return replace(table, geometries=as_objects(geometries), crs=points.crs)


def as_point_layer(table: Table, crs: str | None) -> Table:
    """The table as a point layer if its columns say where, and in which CRS; else as it is."""
    if table.geometries is not None or not has_locations(table):
        return table
    points = locate(table, crs, require_crs=False)
    return with_points(table, points) if points.crs else table


def _stated_crs(table: Table) -> list[str]:
    column = table.find("crs", "epsg")
    return [table.crs or ""] * len(table) if table.crs or not column else table.texts(column)


def _pair(table: Table, spellings: tuple[tuple[str, ...], ...]) -> list[str] | None:
    known = {folded(_UNIT.sub("", name)): name for name in reversed(table.columns)}
    found = [
        next((known[folded(name)] for name in names if folded(name) in known), "")
        for names in spellings
    ]
    return found if all(found) else None


def _from_columns(table: Table, crs: str | None) -> tuple[np.ndarray, str | None]:
    grid, degrees = _pair(table, _GRID_COLUMNS), _pair(table, _DEGREE_COLUMNS)
    geographic = crs is not None and parse_crs(crs).is_geographic
    if degrees and (geographic or not crs or not grid):
        xy = np.column_stack([_degrees(table, name) for name in degrees])
        # People also head eastings "Longitude"; then the given CRS holds.
        on_a_grid = crs and not geographic and (np.abs(xy) > 360).any()
        return xy, crs if geographic or on_a_grid else WGS84
    if grid:
        return table.matrix(grid), crs
    raise InputError(
        "{table} has no coordinates. Name two columns x and y, Easting and Northing, or "
        "Longitude and Latitude. Its columns are: {columns}.",
        table=table.name,
        columns=listing(table.columns),
    )


def _degrees(table: Table, name: str) -> np.ndarray:
    values = table.numbers(name)
    texts = table.texts(name)
    for row in np.flatnonzero(np.isnan(values)):
        if match := _DEGREES_MINUTES_SECONDS.fullmatch(texts[row].upper()):
            before, *parts, after = match.groups("0")
            size = sum(parse_number(p.replace(",", ".")) / 60**i for i, p in enumerate(parts))
            values[row] = -size if set(before + after) & set("-SW") else size
    return values


def _refuse_impossible_degrees(points: Points, name: str) -> None:
    if not points.placed.any() or not parse_crs(str(points.crs)).is_geographic:
        return
    x, y = np.median(points.xy[points.placed], axis=0)
    if abs(y) <= 90 and abs(x) <= 360:
        return
    if abs(x) <= 90 and abs(y) <= 180:
        message = tr(
            "In {table}, latitudes near {y:g} are impossible: the axes look swapped. Put "
            "longitude in x and latitude in y.",
            table=name,
            y=y,
        )
    else:
        message = tr(
            "In {table}, coordinates near {x:.0f}, {y:.0f} are not degrees. Set their true CRS "
            "(--crs).",
            table=name,
            x=x,
            y=y,
        )
    raise InputError(message)
