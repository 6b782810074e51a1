"""The ground that a validation speaks for, as shapely polygons in metres."""

import numpy as np
from shapely.geometry import MultiPoint, Point
from shapely.geometry.base import BaseGeometry
from shapely.ops import unary_union

from ..geo.outlines import MOST_VERTICES, Outline

# In the samples' spacings. An area that the user chose is trusted farther.
_MARGIN, _REACH, _REACH_IN_AN_AREA = 0.5, 2.0, 4.0
_MOST_SPACED = 400  # among more samples, a gap has to be wider to count
_BEYOND_THE_FOLDS = 1.25
_LEAST_REACHED = 0.7
_CELLS_A_RADIUS = 8


def covered_ground(xy_m: np.ndarray) -> BaseGeometry:
    """The samples' convex hull and a margin, less its wide gaps."""
    hull = MultiPoint(xy_m.tolist()).convex_hull.buffer(_MARGIN * _spacing_m(xy_m, np.inf), 4)
    return hull.intersection(within_reach(xy_m, _REACH * _spacing_m(xy_m, _MOST_SPACED)))


def validatable(area: BaseGeometry, xy_m: np.ndarray, held_out_m: float) -> BaseGeometry:
    """The area; or, where the folds cannot imitate much of it, only what the samples cover.

    Such an area, a whole lease perhaps, is not what was sampled: even its near parts may be dumps.
    """
    reached = area.buffer(0).intersection(within_reach(xy_m, _reach_m(xy_m, held_out_m)))
    if reached.area >= _LEAST_REACHED * area.area:
        return area
    covered = reached.intersection(covered_ground(xy_m)).buffer(0)
    return covered if covered.area else area


def validated_part(area: BaseGeometry, xy_m: np.ndarray, held_out_m: float) -> Outline:
    """An area, less what lies far beyond both the samples' spacing and the held-out distances."""
    reach_m = _reach_m(xy_m, held_out_m)
    tolerance_m = 0.01  # so that a pixel's centre on the area's very edge counts as inside
    part = area.buffer(0).buffer(tolerance_m, 1).intersection(within_reach(xy_m, reach_m))
    while len(part.wkb) > 16 * MOST_VERTICES and tolerance_m < reach_m:
        part, tolerance_m = part.simplify(tolerance_m, preserve_topology=False), 2 * tolerance_m
    return Outline.of(part)


def within_reach(xy_m: np.ndarray, reach_m: float) -> BaseGeometry:
    """The ground within a distance of a sample. Of many close ones, one stands for all."""
    if len(xy_m) > _MOST_SPACED:
        cells = np.floor(xy_m * _CELLS_A_RADIUS / reach_m)
        xy_m = xy_m[np.unique(cells, axis=0, return_index=True)[1]]
    return unary_union([Point(*place).buffer(reach_m, 8) for place in xy_m])


def _reach_m(xy_m: np.ndarray, held_out_m: float) -> float:
    return max(_BEYOND_THE_FOLDS * held_out_m, _REACH_IN_AN_AREA * _spacing_m(xy_m, _MOST_SPACED))


def _spacing_m(xy_m: np.ndarray, most: float) -> float:
    """How far apart the places would lie if spread evenly over their hull, or along their line."""
    hull, count = MultiPoint(xy_m.tolist()).convex_hull, min(len(np.unique(xy_m, axis=0)), most)
    return max(np.sqrt(hull.area / count), hull.length / 2 / count)
