"""Polygons that cross themselves, as the ground that QGIS fills when it draws them.

GEOS's ``make_valid`` takes minutes over a few hundred tangled vertices, and cannot be cancelled.
"""

from collections.abc import Iterator
from itertools import accumulate, compress

import numpy as np
from shapely.geometry import LineString, MultiLineString, MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import polygonize, unary_union

from ..errors import InputError
from ..limits import POLYGON_CROSSINGS
from ..progress import checkpoint
from .outlines import enclosed, polygon_rings

_STRETCH_EDGES = 200


def mended(shape: Polygon | MultiPolygon, name: str) -> BaseGeometry | None:
    """A valid shape, or None if no area is left. ``name`` says where it comes from."""
    if shape.is_valid:
        return shape
    parts = [_filled(part, name) for part in getattr(shape, "geoms", [shape]) if part]
    return (parts[0] if len(parts) == 1 else unary_union(parts)) or None


def _filled(polygon: Polygon, name: str) -> BaseGeometry:
    """Of the faces into which the rings cut the plane, every other one."""
    rings = polygon_rings(polygon)
    if any(count > POLYGON_CROSSINGS for count in accumulate(_crossings(rings))):
        raise InputError(
            "A polygon of {table} crosses itself more than {limit} times, so its vertices are "
            "probably out of order. Draw it again.",
            table=name,
            limit=f"{POLYGON_CROSSINGS:,}",
        )
    faces = list(polygonize([unary_union(MultiLineString(rings))]))
    within = np.array([_point_within(face) for face in faces]).reshape(-1, 2)
    # A ring that was traced twice has no odd face, yet it is clear what it means.
    filled = MultiPolygon(list(compress(faces, enclosed(rings, within))) or faces)
    return filled if filled.is_valid else filled.buffer(0)


def _crossings(rings: list[np.ndarray]) -> Iterator[int]:
    """The crossings, a few at a time, since a scribble has more than memory holds."""
    stretches = [
        LineString(ring[start : start + _STRETCH_EDGES + 1])
        for ring in rings
        for start in range(0, len(ring) - 1, _STRETCH_EDGES)
    ]
    low, high = np.hsplit(np.array([stretch.bounds for stretch in stretches]), 2)
    for at, stretch in enumerate(stretches):
        yield _part_count(unary_union(stretch)) // 2
        for earlier in np.flatnonzero(((low[:at] <= high[at]) & (high[:at] >= low[at])).all(1)):
            checkpoint()
            yield _part_count(stretch.intersection(stretches[earlier]))


def _part_count(shape: BaseGeometry) -> int:
    return len(getattr(shape, "geoms", ()))


def _point_within(face: Polygon) -> tuple[float, float]:
    checkpoint()
    return face.representative_point().coords[0]
