"""A table's geometries as shapes, and as columns of a CSV file."""

from collections.abc import Callable
from itertools import chain, islice
from typing import Any

import numpy as np
import shapely.ops
import shapely.wkb
import shapely.wkt
from shapely.errors import ShapelyError
from shapely.geometry import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry
from shapely.validation import make_valid

from ..errors import InputError
from ..geo.coordinates import Points
from ..progress import checkpoint
from .table import Table


def wkt_column(table: Table) -> str | None:
    """The column that holds geometries as text."""
    return table.find("wkt", "wkt_geom", "geometry")


def shapes(table: Table) -> list[BaseGeometry | None]:
    """Each row's geometry; None where it has none."""
    if table.geometries is not None:
        return [_loaded(shapely.wkb.loads, wkb, table) for wkb in table.geometries]
    column = wkt_column(table)
    texts = table.texts(column) if column else [""] * len(table)
    return [_loaded(shapely.wkt.loads, text, table) for text in texts]


def centres(table: Table) -> np.ndarray:
    """Each row's point, or the centre of its several points or its outline."""
    middles = (shape if shape is None else shape.centroid for shape in shapes(table))
    xy = [(np.nan, np.nan) if middle is None else middle.coords[0][:2] for middle in middles]
    return np.array(xy, dtype=float).reshape(-1, 2)


def polygons(table: Table, crs: str | None) -> list[BaseGeometry | None]:
    """Each row's polygon, mended if it crosses itself, in ``crs``; None where it has none."""
    outlines = [
        shape if shape and "Polygon" in shape.geom_type else None for shape in shapes(table)
    ]
    if not any(outlines):
        raise InputError("{table} holds no polygons.", table=table.name)
    own = table.crs or next(iter(table.values_of("crs")), None)
    if crs is not None and own is None:
        raise InputError("{table} has no CRS. Assign it one in QGIS.", table=table.name)
    if crs is not None and own != crs:
        outlines = _reprojected(outlines, own, crs)
    return [_mended(shape) if shape else None for shape in outlines]


def outline(table: Table, crs: str | None) -> BaseGeometry:
    """All of a table's polygons as one shape, in ``crs``."""
    return shapely.ops.unary_union([shape for shape in polygons(table, crs) if shape])


def layer_type(table: Table) -> str | None:
    """The geometry type that a layer needs to hold every row."""
    if table.geometries is None:
        return None
    # WKB begins with its byte order and type, so the longest of each kind stands for the rest.
    kinds = {wkb[:5]: wkb for wkb in sorted(filter(None, table.geometries), key=len)}
    examples = (_loaded(shapely.wkb.loads, wkb, table) for wkb in kinds.values())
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


def _loaded(load: Callable[[Any], BaseGeometry], source: Any, table: Table) -> BaseGeometry | None:
    checkpoint()
    try:
        shape = load(source) if source else None
    except (ShapelyError, NotImplementedError) as error:
        raise InputError(
            "{table} has an unreadable geometry: {cause}", table=table.name, cause=error
        ) from error
    # A vertex that is not a number makes the length one too.
    return None if shape is None or shape.is_empty or not np.isfinite(shape.length) else shape


def _reprojected(outlines: list[Any], source: str | None, target: str) -> list[Any]:
    """Move all vertices in one call, since setting up PROJ costs more than using it."""
    parts = [getattr(shape, "geoms", [shape]) if shape else [] for shape in outlines]
    rings = [
        np.array(ring.coords)[:, :2]
        for polygon in chain.from_iterable(parts)
        for ring in (polygon.exterior, *polygon.interiors)
    ]
    moved = Points(np.vstack(rings), source).to(target)
    if not moved.placed.all():
        raise InputError("Some polygons do not exist in {crs:.80}. Check their CRS.", crs=target)
    moved_rings = iter(np.split(moved.xy, np.cumsum([len(ring) for ring in rings])))

    def rebuilt(polygon: Polygon) -> Polygon:
        return Polygon(next(moved_rings), list(islice(moved_rings, len(polygon.interiors))))

    shaped = ([rebuilt(polygon) for polygon in each] for each in parts)
    return [each[0] if len(each) == 1 else MultiPolygon(each) for each in shaped]


def _mended(shape: BaseGeometry) -> BaseGeometry | None:
    # The buffer drops the lines and points that mending can leave.
    return shape if shape.is_valid else make_valid(shape).buffer(0) or None
