"""Narrow gaps in a map of iron or silica, which are often roads, berms or bands of waste.

Such ground is blank because it is unlike every assayed rock. Cloud says nothing of the ground, and
nor does the map's edge, but those are wide: they have no mapped ground on their other side.

Both maps must presume the same rock there. Else such blocks seem low in iron and in silica at once,
and a blend that spares iron under a limit on silica takes just those.
"""

import numpy as np

from ...maps.grade_map import GradeMap
from ...tables.units import is_total_iron, mass_fraction
from ..limits import analyte

# Samples cannot show what was never sampled, so both are set from simulated mines.
_BARREN_SHARE = 0.2
_SIDES_M = 50 * np.array([[1, 0], [0, 1], [0.5**0.5, 0.5**0.5], [0.5**0.5, -(0.5**0.5)]])


def barren_grade(grade_map: GradeMap) -> float | None:
    """What a map would show of barren rock, which is taken for quartz; None if that is unknown."""
    if is_total_iron(grade_map.label):
        return 0.0
    fraction = mass_fraction(grade_map.unit)
    return 1 / fraction if fraction and analyte(grade_map.label) == "SiO2" else None


def barren_shares(grade_map: GradeMap, places_m: np.ndarray, steps_m: np.ndarray) -> np.ndarray:
    """For each unmapped place, the share of it that is taken to be barren rock."""
    to_pixels = np.linalg.inv(steps_m).T
    sides = np.array([_SIDES_M, -_SIDES_M])[:, :, None] @ to_pixels + places_m @ to_pixels
    are_mapped = grade_map.are_mapped(sides.reshape(-1, 2)).reshape(sides.shape[:-1])
    return np.where(are_mapped.all(axis=0).any(axis=0), _BARREN_SHARE, 0)
