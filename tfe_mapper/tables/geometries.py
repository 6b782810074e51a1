"""A table's geometries as shapes, and as columns of a CSV file."""

import math
import struct
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Any

import numpy as np
import shapely.ops
import shapely.wkb
import shapely.wkt
from shapely.errors import ShapelyError
from shapely.geometry import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from ..errors import InputError
from ..geo.coordinates import Points, parse_crs
from ..geo.mending import mended
from ..geo.outlines import polygon_rings
from ..progress import checkpoint
from ..translation import listing
from .cells import as_objects
from .coordinate_columns import wkt_column
from .lax_shapes import lax_shape
from .table import PLAIN_POINT, Table

_CLOSING_GAP = 0.02  # of a line's length; drawn by eye or walked, its ends miss by less


def with_shapes(table: Table, shapes: list[Any], crs: str | None) -> Table:
    """The table as a layer of these shapes."""
    return replace(table, geometries=as_objects([each and each.wkb for each in shapes]), crs=crs)


def shapes(table: Table) -> list[BaseGeometry | None]:
    """Each row's geometry; None where it has none."""
    if table.geometries is not None:
        return [_loaded(_from_wkb, wkb, table) for wkb in table.geometries]
    column = wkt_column(table)
    texts = table.texts(column) if column else [""] * len(table)
    return [_loaded(shapely.wkt.loads, text, table) for text in texts]


def centres(table: Table) -> np.ndarray:
    """Each row's point, or the centre of its several points or its outline."""
    wkbs = () if table.geometries is None else table.geometries
    if len(wkbs) and all(wkb and wkb.startswith(PLAIN_POINT) for wkb in wkbs):
        return np.array([struct.unpack_from("<dd", wkb, len(PLAIN_POINT)) for wkb in wkbs])
    middles = (shape if shape is None else shape.centroid for shape in shapes(table))
    xy = [(np.nan, np.nan) if middle is None else middle.coords[0][:2] for middle in middles]
    return np.array(xy, dtype=float).reshape(-1, 2)


def extremes(shapes: list[Any]) -> np.ndarray:
    """Two corners of each shape's bounds, as rows of x and y."""
    return np.reshape([shape.bounds for shape in shapes if shape], (-1, 2))


def enclosed_ground(shape: BaseGeometry | None) -> BaseGeometry | None:
    """A shape's polygons, without any label point; or else what its closed lines enclose."""
    if shape is None or isinstance(shape, Polygon | MultiPolygon):
        return shape
    parts = list(parts_of(shape))
    found = [part for part in parts if isinstance(part, Polygon)]
    found = found or [Polygon(np.array(part.coords)[:, :2]) for part in parts if is_closed(part)]
    return MultiPolygon(found) if len(found) > 1 else next(iter(found), None)


def polygons(table: Table, crs: str | None) -> list[BaseGeometry | None]:
    """Each row's polygon, mended if it crosses itself, in ``crs``; None where it has none."""
    outlines = refuse_no_polygons(table, list(map(enclosed_ground, shapes(table))))
    if crs is not None and (own := require_crs(table)) != crs:
        outlines = moved_polygons(outlines, lambda xy: Points(xy, own).laid_on(crs))
    return [mended(shape, table.name) if shape else None for shape in outlines]


def polygons_crs(table: Table) -> str | None:
    """The one CRS of a table's polygons, if it states any."""
    if table.crs or not table.crs_column:
        return table.crs
    stated = table.values_of(table.crs_column)
    if len(set(map(parse_crs, stated))) > 1:
        raise InputError(
            "The shapes of {table} are in several CRSs: {names}. Bring them into one CRS.",
            table=table.name,
            names=listing(stated),
        )
    return parse_crs(stated[0]).to_string() if stated else None


def require_crs(table: Table) -> str:
    """The CRS of a table's shapes; refuse a table that states none."""
    if (crs := polygons_crs(table)) is None:
        raise InputError(
            "{table} has no CRS. Assign it one in QGIS. For a mine's own grid, give control "
            "points (--local-grid).",
            table=table.name,
        )
    return crs


def refuse_no_polygons(table: Table, outlines: list[Any]) -> list[Any]:
    """The outlines of a table's rows, unless none has any."""
    if not any(outlines):
        raise InputError("{table} holds no polygons or closed lines.", table=table.name)
    return outlines


def outline(table: Table, crs: str | None) -> BaseGeometry:
    """All of a table's polygons as one shape, in ``crs``."""
    first, *others = [shape for shape in polygons(table, crs) if shape] or [Polygon()]
    return shapely.ops.unary_union([first, *others]) if others else first


def moved_polygons(outlines: list[Any], move: Callable[[np.ndarray], Points]) -> list[Any]:
    """Move all vertices in one call, since setting up PROJ costs more than using it."""
    parts = [getattr(shape, "geoms", [shape]) if shape else [] for shape in outlines]
    rings = [ring for polygon in chain.from_iterable(parts) for ring in polygon_rings(polygon)]
    moved_rings = iter(moved_lines(rings, move))

    def rebuilt(polygon: Polygon) -> Polygon:
        return Polygon(next(moved_rings), list(islice(moved_rings, len(polygon.interiors))))

    shaped = ([rebuilt(polygon) for polygon in each] for each in parts)
    return [MultiPolygon(each) if len(each) > 1 else next(iter(each), None) for each in shaped]


def moved_lines(lines: list[np.ndarray], move: Callable[[np.ndarray], Points]) -> list[np.ndarray]:
    """Move the vertices of some lines or rings, each given as rows of x and y."""
    moved = move(np.vstack([np.empty((0, 2)), *lines]))
    if not moved.placed.all():
        raise InputError("Some polygons do not exist in {crs:.80}. Check their CRS.", crs=moved.crs)
    return np.split(moved.xy, np.cumsum([len(line) for line in lines], dtype=int))[:-1]


def layer_type(table: Table) -> str | None:
    """The geometry type that a layer needs to hold every row."""
    if table.geometries is None:
        return None
    # WKB begins with its byte order and type, so the longest of each kind stands for the rest.
    kinds = {wkb[:5]: wkb for wkb in sorted(filter(None, table.geometries), key=len)}
    examples = (_loaded(_from_wkb, wkb, table) for wkb in kinds.values())
    types = {shape.geom_type for shape in examples if shape} or {"Point"}
    if types == {"Polygon", "MultiPolygon"}:
        return "MultiPolygon"
    return types.pop() if len(types) == 1 else "Unknown"


def with_geometry_columns(table: Table) -> Table:
    """Spell the geometries out as ``x``, ``y`` or ``wkt``, and ``crs``, unless they already are."""
    added: dict[str, Any]
    if layer_type(table) == "Point":
        added = dict(zip("xy", centres(table).T, strict=True))
    else:
        added = {"wkt": [shape.wkt if shape else None for shape in shapes(table)]}
    if table.crs:
        added["crs"] = [table.crs] * len(table)
    spelled = Table.of(added)
    same = [n for n in added if table.find(n) and table.texts(n) == spelled.texts(n)]
    return table.with_columns(spelled.without(same).columns)


def _from_wkb(wkb: bytes) -> BaseGeometry:
    try:
        return shapely.wkb.loads(wkb)
    except ShapelyError:
        return lax_shape(wkb)


def _loaded(load: Callable[[Any], BaseGeometry], source: Any, table: Table) -> BaseGeometry | None:
    checkpoint()
    try:
        shape = load(source) if source else None
    except (ShapelyError, NotImplementedError, ValueError, struct.error) as error:
        raise InputError(
            "{table} has an unreadable geometry: {cause}", table=table.name, cause=error
        ) from error
    # A vertex that is not a number makes the length one too.
    return None if shape is None or shape.is_empty or not np.isfinite(shape.length) else shape


def parts_of(shape: BaseGeometry) -> Iterator[BaseGeometry]:
    """Its single points, lines and polygons."""
    if hasattr(shape, "geoms"):
        yield from chain.from_iterable(map(parts_of, shape.geoms))
    elif not shape.is_empty:
        yield shape


def is_closed(line: BaseGeometry) -> bool:
    """Whether a line ends where it began, or nearly."""
    ends = line.coords
    return len(ends) > 3 and math.dist(ends[0][:2], ends[-1][:2]) <= _CLOSING_GAP * line.length
