"""The rings of a table's polygons, as one array of vertices.

Building a shape for each of thousands of blocks costs more than measuring them. Most blocks are
convex, and so need no mending: their vertices come straight from the WKB.
"""

import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..errors import InputError
from ..geo.coordinates import Points
from ..progress import checkpoint
from ..tables.table import Table
from ..translation import tr

# Little-endian WKB: a polygon with one ring, and a multipolygon of one such.
_ONE_RING = struct.pack("<BII", 1, 3, 1)
_HEADERS = (_ONE_RING, struct.pack("<BII", 1, 6, 1) + _ONE_RING)
_COUNT_BYTES, _VERTEX_BYTES = 4, 16


@dataclass(frozen=True, eq=False)
class Rings:
    """Closed rings of valid polygons: their ``vertices`` in a row, and the size of each.

    ``owner`` is the table's row of each ring, and ``sign`` is -1 for a hole and 1 otherwise.
    """

    vertices: np.ndarray
    sizes: np.ndarray
    owner: np.ndarray
    sign: np.ndarray

    @property
    def ring(self) -> np.ndarray:
        """The ring of each vertex."""
        return np.repeat(np.arange(len(self.sizes)), self.sizes)


def read_rings(table: Table, crs: str) -> Rings:
    """Every ring, in ``crs``. A row without a polygon has none."""
    plain = _single_rings(table.geometries if table.crs and table.geometries is not None else ())
    fit = _is_convex(plain)
    mended = []
    if not 0 < fit.sum() == len(table):
        fit[np.flatnonzero(fit)[:1]] = False  # the other rows may hold no polygon among them
        mended = list(_mended_rings(table, np.delete(np.arange(len(table)), plain.owner[fit]), crs))
    moved = Points(plain.vertices[fit[plain.ring]], table.crs).to(crs)
    if not moved.placed.all():
        raise InputError(tr("Some polygons do not exist in {crs:.80}. Check their CRS.", crs=crs))
    return Rings(
        np.concatenate([moved.xy, *(ring for ring, _, _ in mended)]),
        np.array([*plain.sizes[fit], *(len(ring) for ring, _, _ in mended)]),
        np.array([*plain.owner[fit], *(owner for _, owner, _ in mended)]),
        np.array([*plain.sign[fit], *(sign for _, _, sign in mended)]),
    )


def _single_rings(geometries: Sequence[bytes | None] | np.ndarray) -> Rings:
    found = {
        row: wkb[len(header) + _COUNT_BYTES :]
        for header in _HEADERS
        for row, wkb in enumerate(geometries)
        if wkb and wkb.startswith(header)
    }
    found = {row: data for row, data in found.items() if _is_closed(data)}
    vertices = np.frombuffer(b"".join(found.values()), "<f8").reshape(-1, 2)
    sizes = np.array([len(data) // _VERTEX_BYTES for data in found.values()], dtype=int)
    return Rings(vertices, sizes, np.array(list(found), dtype=int), np.ones_like(sizes))


def _is_closed(data: bytes) -> bool:
    count, spare = divmod(len(data), _VERTEX_BYTES)
    return count > 3 and not spare and data[:_VERTEX_BYTES] == data[-_VERTEX_BYTES:]


def _is_convex(rings: Rings) -> np.ndarray:
    """A closed ring that turns through no more than a full circle in all cannot cross itself."""
    ring = rings.ring
    steps = np.diff(rings.vertices, axis=0)[ring[:-1] == ring[1:]]
    headings = np.arctan2(steps[:, 1], steps[:, 0])
    ends = np.cumsum(rings.sizes - 1)
    following = np.arange(1, len(steps) + 1)
    following[ends - 1] = ends - (rings.sizes - 1)
    turns = np.abs((headings[following] - headings + np.pi) % (2 * np.pi) - np.pi)
    turn_ring = np.repeat(np.arange(len(ends)), rings.sizes - 1)
    reversals = np.bincount(turn_ring, turns > np.pi - 1e-6, len(ends))
    return (np.bincount(turn_ring, turns, len(ends)) < 2 * np.pi + 1e-6) & (reversals == 0)


def _mended_rings(
    table: Table, rows: np.ndarray, crs: str
) -> Iterator[tuple[np.ndarray, int, int]]:
    from ..tables.geometries import polygons  # shapely is slow to load

    mended = polygons(table.take(rows), crs)
    if not any(mended):
        raise InputError(tr("No polygon of {table} has any area.", table=table.name))
    for row, polygon in zip(rows.tolist(), mended, strict=True):
        checkpoint()
        for part in () if polygon is None else getattr(polygon, "geoms", [polygon]):
            yield np.asarray(part.exterior.coords)[:, :2], row, 1
            for hole in part.interiors:
                yield np.asarray(hole.coords)[:, :2], row, -1
