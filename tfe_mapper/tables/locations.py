"""Where a table's rows lie: from its geometries, or from columns as people name them."""

import re
import struct
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from ..errors import InputError
from ..geo.coordinates import WGS84, Points, parse_crs
from ..translation import listing, tr
from .cells import as_objects, parse_number
from .coordinate_columns import Pair, coordinate_pairs, likeliest, wkt_column
from .table import PLAIN_POINT, Table

GIVEN = "given_"  # before the name of a coordinate that has been moved from
_DEGREES_MINUTES_SECONDS = re.compile(
    r"([-NSEW]?)\s*([\d.,]+)\s*[°º ]?\s*(?:([\d.,]+)\s*['\u2032\u2019]\s*)?"
    r"(?:([\d.,]+)\s*(?:[\"\u2033\u201d]|'')\s*)?([NSEW]?)"
)


def has_locations(table: Table) -> bool:
    """Whether the table says where its rows lie."""
    return table.geometries is not None or bool(position_columns(table))


def position_columns(table: Table) -> list[str]:
    """Every column that could be taken for the rows' positions."""
    wkt = wkt_column(table)
    found = [wkt] if wkt else [name for pair in coordinate_pairs(table) for name in pair.columns]
    return [*found, *position_columns(table.without(found))] if found else []


def locate(
    table: Table, crs: str | None = None, *, require_crs: bool = True, pair: Pair | None = None
) -> Points:
    """Each row's position: in the ``pair`` of columns, or wherever the table keeps it.

    The CRS is ``crs`` if given, else the layer's, else that of a ``crs`` column; columns named
    longitude and latitude are WGS 84 unless told otherwise.
    """
    points = stated_places(table, crs, pair)
    if points.crs is not None:
        _refuse_impossible_degrees(points, table.name)
    elif require_crs:
        raise InputError(
            "{table} does not say which CRS its coordinates are in. Set the CRS (--crs), "
            "such as EPSG:32651, or add a 'crs' column. For a mine's own grid, give control "
            "points (--local-grid).",
            table=table.name,
        )
    return points


def stated_places(table: Table, crs: str | None = None, pair: Pair | None = None) -> Points:
    """The same as ``locate``, unchecked: the CRS may be missing or impossible."""
    stated = [crs] * len(table) if crs else _stated_crs(table)
    main = next(filter(None, stated), None)
    if pair is None and (table.geometries is not None or wkt_column(table)):
        from .geometries import centres  # shapely is slow to load

        xy = centres(table)
    else:
        xy, main = _from_columns(table, main, [pair] if pair else coordinate_pairs(table))
    if main is None:
        return Points(xy, None)
    if main in stated:
        for other in set(stated) - {main, None, ""}:
            rows = np.array(stated) == other
            xy[rows] = Points(xy[rows], other).laid_on(main).xy
    return Points(xy, parse_crs(main).to_string())


def with_points(table: Table, points: Points) -> Table:
    """The table as a point layer."""
    geometries = [
        PLAIN_POINT + struct.pack("<dd", x, y) if placed else None
        for (x, y), placed in zip(points.xy, points.placed, strict=True)
    ]
    return replace(table, geometries=as_objects(geometries), crs=points.crs)


def moved_to(table: Table, points: Points, kept: Collection[str] = ()) -> Table:
    """The table as a layer of other points than it gave.

    Its coordinates, but for those ``kept``, become ``given_<name>``, which is no position.
    """
    stale = position_columns(table.without(kept))
    given = {GIVEN + name: table.columns[name] for name in stale}
    return with_points(table.without(stale), points).with_columns(given)


def as_point_layer(table: Table, crs: str | None) -> Table:
    """The table as a point layer if its columns say where, and in which CRS; else as it is."""
    if table.geometries is not None or not has_locations(table):
        return table
    points = locate(table, crs, require_crs=False)
    return with_points(table, points) if points.crs else table


def _stated_crs(table: Table) -> list[str]:
    column = table.crs_column
    return [table.crs or ""] * len(table) if table.crs or not column else table.texts(column)


def _from_columns(
    table: Table, crs: str | None, pairs: list[Pair]
) -> tuple[np.ndarray, str | None]:
    degrees = [pair for pair in pairs if pair.is_degrees]
    grid = [pair for pair in pairs if not pair.is_degrees]
    geographic = crs is not None and parse_crs(crs).is_geographic
    if degrees and (geographic or not crs or not grid or grid[0].is_mine_grid):
        pair = likeliest(table, degrees)
        xy = np.column_stack([_degrees(table, name) for name in pair.columns])
        # People also head eastings "Longitude"; then the given CRS holds.
        if geographic or (crs and (np.abs(xy) > 360).any()):
            return xy, crs
        return xy, None if pair.is_old_datum else WGS84
    if grid:
        read = _degrees if geographic else Table.numbers
        return np.column_stack([read(table, n) for n in likeliest(table, grid).columns]), crs
    raise InputError(
        "{table} has no coordinates. Name the columns of east (--x-column) and north "
        "(--y-column), or give the collars of its holes (--collars). Its columns are: {columns}.",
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
            "In {table}, latitudes near {y:g} are impossible: the axes look swapped. Name the "
            "columns of east (--x-column) and north (--y-column).",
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
