"""Geometries that drawing programs write and GEOS refuses, such as a ring that is left open."""

import struct
from io import BytesIO

import numpy as np
from shapely.geometry import GeometryCollection, LineString, MultiPolygon, Point, Polygon
from shapely.geometry.base import BaseGeometry

_POINT, _LINE, _POLYGON = 1, 2, 3
_COLLECTIONS = (4, 5, 6, 7)
_MESHES, _TRIANGLE = (15, 16), 17


def lax_shape(wkb: bytes) -> BaseGeometry:
    """Flat WKB with its rings closed. Meshes, and parts with too few vertices, come out empty.

    Raises ``ValueError`` or ``struct.error`` for anything else.
    """
    return _shape(BytesIO(wkb))


def _shape(stream: BytesIO) -> BaseGeometry:
    order = "<" if stream.read(1) == b"\x01" else ">"

    def number() -> int:
        return struct.unpack(f"{order}I", stream.read(4))[0]

    def vertices(count: int) -> np.ndarray:
        return np.frombuffer(stream.read(16 * count), f"{order}f8").reshape(count, 2).astype(float)

    kind = number()
    if kind == _POINT:
        return Point(*vertices(1)[0])
    if kind == _LINE:
        return LineString(line) if len(line := vertices(number())) > 1 else LineString()
    if kind in (_POLYGON, _TRIANGLE):
        outer, *holes = [vertices(number()) for _ in range(number())] or [np.empty(0)]
        return Polygon(outer, [h for h in holes if len(h) > 2]) if len(outer) > 2 else Polygon()
    if kind not in (*_COLLECTIONS, *_MESHES):
        raise ValueError(f"WKB type {kind}")
    parts = [part for part in (_shape(stream) for _ in range(number())) if not part.is_empty]
    if kind in _MESHES:
        return GeometryCollection()
    are_polygons = all(isinstance(part, Polygon) for part in parts)
    return MultiPolygon(parts) if are_polygons else GeometryCollection(parts)
