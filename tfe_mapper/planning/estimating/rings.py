"""The rings of a table's polygons, as one array of vertices."""

from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...geo.coordinates import Points
from ...progress import checkpoint
from ...tables.convex import convex_rings
from ...tables.geometries import polygons
from ...tables.table import Table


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
    if table.crs and (plain := convex_rings(table)):
        moved = Points(plain[0], table.crs).laid_on(crs)
        if moved.placed.all():
            return Rings(moved.xy, plain[1], np.arange(len(table)), np.ones(len(table), int))
    found = []
    for row, polygon in enumerate(polygons(table, crs)):
        checkpoint()
        for part in () if polygon is None else getattr(polygon, "geoms", [polygon]):
            found.append((part.exterior, row, 1))
            found.extend((hole, row, -1) for hole in part.interiors)
    if not found:
        raise InputError("No polygon of {table} has any area.", table=table.name)
    rings, owners, signs = zip(*found, strict=True)
    vertices = [np.asarray(ring.coords)[:, :2] for ring in rings]
    sizes = [len(each) for each in vertices]
    return Rings(np.concatenate(vertices), np.array(sizes), np.array(owners), np.array(signs))
