"""The nearest of some places, and the groups that neighbours form."""

import numpy as np

from ..computing.distances import pairwise_distances

_MOST_PAIRS = 1_000_000  # up to here, trying them all is quicker than loading SciPy


def linked_groups(pairs: np.ndarray, count: int) -> np.ndarray:
    """Number the groups into which n x 2 pairs join so many rows, directly or through others."""
    from scipy.sparse import coo_matrix
    from scipy.sparse.csgraph import connected_components

    links = coo_matrix((np.ones(len(pairs)), tuple(pairs.T)), (count, count))
    return connected_components(links, directed=False)[1]


class Neighbours:
    """Places in metres, to be searched again and again."""

    def __init__(self, xy_m: np.ndarray, searches: int) -> None:
        self._xy_m, self._tree = xy_m, None
        if len(xy_m) * searches > _MOST_PAIRS:
            from scipy.spatial import KDTree

            self._tree = KDTree(xy_m)

    def nearest(self, places_m: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
        """For each place, the distances and rows of up to ``count``, nearest first."""
        count = min(count, len(self._xy_m))
        if not count:
            return np.empty((len(places_m), 0)), np.empty((len(places_m), 0), int)
        if self._tree is not None:
            return self._tree.query(places_m, range(1, count + 1))
        distances = pairwise_distances(places_m, self._xy_m)
        rows = distances.argsort(axis=1)[:, :count]
        return np.take_along_axis(distances, rows, 1), rows
