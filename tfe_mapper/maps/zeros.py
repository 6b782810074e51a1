"""Whether a map's zeros are grades, or the fill of clipping or of a raster calculator."""

import numpy as np

# Within this many standard deviations of 0, at least so many grades for each zero.
_NEAR_ZERO, _FEWEST_NEAR_ZERO = 0.1, 0.05


def are_grades(grade: np.ndarray) -> bool:
    """Judged on a picture of a map that can mark its gaps, with NaN for those."""
    zeros, gaps = grade == 0, np.isnan(grade)
    others = grade[~zeros & ~gaps]
    if not len(others):
        return False
    near = np.count_nonzero(np.abs(others) <= _NEAR_ZERO * others.std())
    is_tail = near > _FEWEST_NEAR_ZERO * np.count_nonzero(zeros)
    # Multiplied by a mask, a map keeps its gaps, but the zeros reach them or its edge.
    return bool(is_tail or (gaps.any() and not (zeros & _beside(gaps)).any()))


def _beside(gaps: np.ndarray) -> np.ndarray:
    """The pixels next to a gap or on the edge."""
    outside = np.pad(gaps, 1, constant_values=True)
    return outside[:-2, 1:-1] | outside[2:, 1:-1] | outside[1:-1, :-2] | outside[1:-1, 2:]
