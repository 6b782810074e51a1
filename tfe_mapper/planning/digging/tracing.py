"""The polygons of a lattice's classes, which share their edges vertex for vertex."""

from collections.abc import Iterator

import numpy as np
from rasterio.features import shapes
from scipy import ndimage

from ...progress import checkpoint
from .shovel import UNDUG

_BEVEL_CELLS = 0.5  # at most a quarter of the width, which spares the circle in a square


class Patches:
    """Classes on a lattice, with their corners bevelled, so that stairs become diagonals.

    A corner stays square if it has no other within ``side`` cells, if three classes meet at it, if
    its polygon is a single square, or if that would grow into a cell that is not ``allowed``.
    """

    def __init__(self, classes: np.ndarray, allowed: np.ndarray, side: int) -> None:
        self._classes = classes
        self._around = nw, ne, sw, se = _round_vertices(classes, UNDUG)
        borders = np.sum([nw != ne, ne != se, se != sw, sw != nw], axis=0, dtype=np.uint8)
        self._is_junction = np.asarray(borders > 2)
        is_corner = (borders == 2) & ((nw == se) | (ne == sw))
        reach = 2 * side + 1
        marks = 1.0 * (is_corner | self._is_junction)
        has_neighbour = ndimage.uniform_filter(marks, reach, mode="constant") * reach**2 > 1.5
        is_free = np.sum(_round_vertices(allowed, False), axis=0, dtype=np.uint8) != 3
        is_spared = np.logical_or.reduce(_round_vertices(_lone_squares(classes, side), False))
        self._is_cut: np.ndarray = is_corner & has_neighbour & is_free & ~is_spared & (side > 1)

    def rings(self) -> Iterator[tuple[int, list[np.ndarray]]]:
        """Each patch's class, and its rings as columns and rows, the outer ring first."""
        for patch, kind in shapes(self._classes.astype(np.uint8), self._classes != UNDUG):
            checkpoint()
            rings = (_unit_steps(np.array(ring, int)) for ring in patch["coordinates"])
            yield int(kind), list(map(self._bevelled, rings))

    def totals(self, amounts: np.ndarray) -> np.ndarray:
        """For each class, the sum over its ground of an amount that each cell has."""
        totals = np.bincount(self._classes.ravel(), amounts.ravel())
        class_count = len(totals)
        around = np.array([each[self._is_cut] for each in self._around])
        parts = np.array([each[self._is_cut] for each in _round_vertices(amounts, 0)])
        majority = np.sort(around, axis=0)[1]
        is_odd = around != majority
        moved = parts * is_odd * _BEVEL_CELLS**2 / 2
        totals += np.bincount(majority, moved.sum(axis=0), class_count)
        return totals - np.bincount(around.ravel(), moved.ravel(), class_count)

    def _bevelled(self, ring: np.ndarray) -> np.ndarray:
        at = ring[:, 1], ring[:, 0]
        cut = _BEVEL_CELLS * self._is_cut[at][:, None]
        ends = [ring + cut * (np.roll(ring, way, axis=0) - ring) for way in (1, -1)]
        points, is_kept = np.stack(ends, axis=1).reshape(-1, 2), self._is_junction[at].repeat(2)
        is_new = (points != np.roll(points, 1, axis=0)).any(axis=1)
        points, is_kept = points[is_new], is_kept[is_new]
        heading = np.sign(np.roll(points, -1, axis=0) - points)
        return points[is_kept | (heading != np.roll(heading, 1, axis=0)).any(axis=1)]


def _round_vertices(cells: np.ndarray, beyond: int) -> tuple[np.ndarray, ...]:
    padded = np.pad(cells, 1, constant_values=beyond)
    return padded[:-1, :-1], padded[:-1, 1:], padded[1:, :-1], padded[1:, 1:]


def _lone_squares(classes: np.ndarray, side: int) -> np.ndarray:
    found = np.zeros(classes.shape, bool)
    for kind in range(UNDUG + 1, classes.max() + 1):
        patches, _ = ndimage.label(classes == kind)
        found |= (np.bincount(patches.ravel()) == side**2)[patches] & (patches > 0)
    return found


def _unit_steps(ring: np.ndarray) -> np.ndarray:
    """Every vertex of the lattice that a closed ring passes, once."""
    edges = np.diff(ring, axis=0)
    return ring[0] + np.sign(edges).repeat(np.abs(edges).sum(axis=1), axis=0).cumsum(axis=0)
