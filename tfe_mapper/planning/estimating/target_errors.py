"""How the errors in the grades of two targets go together."""

import numpy as np

from ...models.related_errors import correlation_range
from .evidence import Evidence


def error_correlation(first: Evidence, second: Evidence) -> tuple[float, float]:
    """Its likely range: as two models' held-out samples showed it, or else as shared assays do."""
    if held_out := _of_one_run(first, second):
        return held_out
    (places, errors), (other_places, other_errors) = first.residuals, second.residuals
    if not (len(errors) and len(other_errors)):
        return -1, 1
    places = places.in_metres()
    both_m = places.xy, other_places.to(str(places.crs)).xy
    # A complex number for each place, to the metre, so that places can be compared whole.
    keys, other_keys = (xy_m.round() @ np.array([1, 1j]) for xy_m in both_m)
    _, rows, other_rows = np.intersect1d(keys, other_keys, return_indices=True)
    return correlation_range(errors[rows], other_errors[other_rows])


def _of_one_run(first: Evidence, second: Evidence) -> tuple[float, float] | None:
    one, other = (each.grade_map and each.grade_map.info for each in (first, second))
    if not (one and other and one.scene == other.scene):
        return None
    stated = one.related_errors.get(other.column)
    return stated if stated == other.related_errors.get(one.column) else None
