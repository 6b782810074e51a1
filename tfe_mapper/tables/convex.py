"""Layers of plain convex polygons, as dig blocks mostly are, read without a call to GEOS for each.

Those calls take longer than grading the blocks does, and a convex ring needs no mending.
"""

import struct

import numpy as np

from .table import Table

# How little-endian WKB begins a polygon of one ring, and a multipolygon of one such part.
_ONE_RING, _ONE_PART = struct.pack("<BII", 1, 3, 1), struct.pack("<BII", 1, 6, 1)
_HEADER_BYTES, _VERTEX_BYTES = len(_ONE_RING) + 4, 16
_STRAIGHT_RAD = 1e-6


def convex_rings(table: Table) -> tuple[np.ndarray, np.ndarray] | None:
    """All vertices in a row, and each ring's count; None unless every row is one convex ring."""
    if table.geometries is None or not len(table):
        return None
    wkbs = [(wkb or b"").removeprefix(_ONE_PART) for wkb in table.geometries]
    if not all(wkb.startswith(_ONE_RING) for wkb in wkbs):
        return None
    sizes, spare = np.divmod([len(wkb) - _HEADER_BYTES for wkb in wkbs], _VERTEX_BYTES)
    if spare.any() or sizes.min() < 4:
        return None
    vertices = np.frombuffer(b"".join(wkb[_HEADER_BYTES:] for wkb in wkbs), "<c16")
    lasts = np.cumsum(sizes) - 1
    if not np.isfinite(vertices).all() or (vertices[lasts] != vertices[lasts - sizes + 1]).any():
        return None
    sides, firsts = np.delete(np.diff(vertices), lasts[:-1]), np.cumsum(sizes - 1) - sizes + 1
    before = np.roll(sides, 1)
    before[firsts] = sides[firsts + sizes - 2]
    turns = np.angle(sides * before.conj())
    # It goes round once, always the same way, and never doubles back.
    whole, swung = (np.abs(np.add.reduceat(each, firsts)) for each in (turns, np.abs(turns)))
    is_convex = np.allclose([whole, swung], 2 * np.pi, rtol=0, atol=_STRAIGHT_RAD)
    if not (is_convex and sides.all() and np.abs(turns).max() < np.pi - _STRAIGHT_RAD):
        return None
    return np.c_[vertices.real, vertices.imag], sizes
