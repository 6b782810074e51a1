"""Narrow gaps in a map of iron, which are often roads, berms or bands of waste.

Such ground is blank because it is unlike every assayed rock. Cloud says nothing of the ground, and
nor does the map's edge, but those are wide: they have no mapped ground on their other side.
"""

import numpy as np

from ...maps.grade_map import GradeMap
from ...tables.units import is_total_iron

# Samples cannot show what was never sampled, so both are set from simulated mines.
_POORER_BY = 0.2
_SIDES_M = 50 * np.array([[1, 0], [0, 1], [0.5**0.5, 0.5**0.5], [0.5**0.5, -(0.5**0.5)]])


def presumed_loss(grade_map: GradeMap, places_m: np.ndarray, steps_m: np.ndarray) -> np.ndarray:
    """For each unmapped place, the share by which it is taken to be poorer than the map nearby."""
    if not is_total_iron(grade_map.label):
        return np.zeros(len(places_m))
    to_pixels = np.linalg.inv(steps_m).T
    sides = np.array([_SIDES_M, -_SIDES_M])[:, :, None] @ to_pixels + places_m @ to_pixels
    are_mapped = grade_map.are_mapped(sides.reshape(-1, 2)).reshape(sides.shape[:-1])
    return np.where(are_mapped.all(axis=0).any(axis=0), _POORER_BY, 0)
