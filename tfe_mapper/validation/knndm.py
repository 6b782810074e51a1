"""k-fold nearest-neighbour distance matching (Linnenbrink et al. 2024).

It seeks folds in which held-out samples lie as far from their training samples as the map's
pixels lie from all samples.
"""

from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import fcluster, ward
from scipy.spatial import KDTree
from scipy.stats import ks_2samp, wasserstein_distance
from shapely.geometry import Point
from shapely.geometry.base import BaseGeometry
from shapely.prepared import prep

from ..progress import checkpoint
from .folds import FOLD_COUNT, Folds, random_labels

_MAP_POINTS = 1000
_CUTS = 100
_LARGEST_FOLD_SHARE = 0.5
_MOST_CLUSTERED = 1500  # Ward's method is quadratic, so more places are first merged


@dataclass(frozen=True, eq=False)
class Distances:
    """Distances to the nearest sample: Gij, Gj and Gj* of the paper."""

    from_map: np.ndarray
    from_samples: np.ndarray
    from_held_out: np.ndarray


def knndm(
    xy_m: np.ndarray, groups: np.ndarray, area: BaseGeometry, seed: int
) -> tuple[Folds, Distances]:
    """Choose folds for mapping ``area``."""
    sizes = np.bincount(groups)
    places = np.column_stack([np.bincount(groups, axis) / sizes for axis in xy_m.T])
    tree = KDTree(places)
    from_map = _from_map(tree, area)
    from_samples = tree.query(places, k=2)[0][:, 1]

    folds = Folds(random_labels(groups, seed), "spread")
    labels = folds.labels[np.unique(groups, return_index=True)[1]]
    if ks_2samp(from_samples, from_map, alternative="greater", method="asymp").pvalue < 0.05:
        splits = _clustered_splits(places, sizes, seed)
        if splits:
            misfit = [
                wasserstein_distance(held_out_distances(places, each), from_map) for each in splits
            ]
            labels = splits[int(np.argmin(misfit))]
            folds = Folds(labels[groups], "spatial")
    return folds, Distances(from_map, from_samples, held_out_distances(places, labels))


def reach_m(xy_m: np.ndarray, area: BaseGeometry) -> float:
    """How far from the nearest sample the area's ground can lie, with a margin for its rim."""
    return 1.5 * float(_from_map(KDTree(xy_m), area).max())


def _from_map(samples: KDTree, area: BaseGeometry) -> np.ndarray:
    return samples.query(_regular_points(area))[0]


def _regular_points(area: BaseGeometry) -> np.ndarray:
    """About a thousand evenly spread points in a shape, however thin or scattered it is."""
    step = np.sqrt(area.area / _MAP_POINTS)
    points = []
    for part in getattr(area, "geoms", [area]):
        checkpoint()
        left, bottom, right, top = part.bounds
        spacing = max(step, np.sqrt(part.envelope.area / (20 * _MAP_POINTS)))
        holds = prep(part).contains
        inside = [
            (x, y)
            for x in np.arange(left + spacing / 2, right, spacing)
            for y in np.arange(bottom + spacing / 2, top, spacing)
            if holds(Point(x, y))
        ]
        points += inside or [part.representative_point().coords[0]]
    return np.array(points)


def _clustered_splits(places: np.ndarray, sizes: np.ndarray, seed: int) -> list[np.ndarray]:
    """Cut Ward's tree at many heights, and deal each cut's clusters to the folds."""
    nodes, node_of = places, np.arange(len(places))
    if len(places) > _MOST_CLUSTERED:
        nodes = np.random.default_rng(seed).choice(places, _MOST_CLUSTERED, replace=False)
        node_of = KDTree(nodes).query(places)[1]
    tree = ward(nodes)
    centred = places - places.mean(axis=0)
    along = centred @ np.linalg.eigh(centred.T @ centred)[1][:, -1]
    splits = []
    for count in np.unique(np.geomspace(FOLD_COUNT, len(nodes) - 2, _CUTS).round()):
        checkpoint()
        clusters = np.unique(fcluster(tree, count, "maxclust")[node_of], return_inverse=True)[1]
        labels = _deal(clusters, sizes, along)
        rows = np.bincount(labels, sizes)
        if np.count_nonzero(rows) > 2 and rows.max() <= _LARGEST_FOLD_SHARE * sizes.sum():
            splits.append(labels)
    return splits


def _deal(clusters: np.ndarray, sizes: np.ndarray, along: np.ndarray) -> np.ndarray:
    """A large cluster is a fold of its own; the rest take turns along the principal axis."""
    order = np.argsort(np.bincount(clusters, along) / np.bincount(clusters))
    is_large = np.bincount(clusters, sizes)[order] >= sizes.sum() / FOLD_COUNT
    large, small = order[is_large], order[~is_large]
    fold_of = np.empty(len(order), dtype=int)
    fold_of[large] = np.arange(len(large))
    fold_of[small] = len(large) + np.arange(len(small)) % max(FOLD_COUNT - len(large), 1)
    return fold_of[clusters]


def held_out_distances(places: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Each place's distance to the nearest one in another fold."""
    checkpoint()
    distances = np.empty(len(places))
    for fold in np.unique(labels):
        held = labels == fold
        distances[held] = KDTree(places[~held]).query(places[held])[0]
    return distances
