"""Which bands follow the target, singly and in runs."""

from dataclasses import dataclass

import numpy as np

from ..errors import InputError
from ..tables.assays import Grades

FEWEST_SAMPLES = 5
_BEST_SHARE = 0.9  # of the strongest correlation, where no band reaches the threshold


@dataclass(frozen=True)
class BandRange:
    """Neighbouring bands that correlate well: a range on each axis, and where it is best."""

    ranges_nm: tuple[tuple[float, float], ...]
    peak_nm: tuple[float, ...]
    r: float


def require_correlatable(has_spectrum: np.ndarray, grades: Grades) -> np.ndarray:
    """The rows with a spectrum and a grade; refuse too few, or a constant grade."""
    rows = has_spectrum & np.isfinite(grades.values)
    if rows.sum() < FEWEST_SAMPLES:
        raise InputError(
            "Only {count} samples have both a spectrum and a value of {target}. A correlation "
            "needs at least {fewest}.",
            count=rows.sum(),
            target=grades.column,
            fewest=FEWEST_SAMPLES,
        )
    if not np.ptp(grades.values[rows]):
        raise InputError(
            "{target} is constant, so nothing correlates with it. Choose another target.",
            target=grades.column,
        )
    return rows


def pearson(matrix: np.ndarray, target: np.ndarray) -> np.ndarray:
    """Each column's correlation with the target; 0 where either is constant."""
    centred, wanted = matrix - matrix.mean(axis=0), target - target.mean()
    scale = np.sqrt(np.einsum("rc,rc->c", centred, centred) * (wanted @ wanted))
    varies = (np.ptp(matrix, axis=0) > 0) & (np.ptp(target) > 0)
    return np.divide(wanted @ centred, scale, out=np.zeros(len(scale)), where=varies)


def best_regions(
    r: np.ndarray, axes_nm: tuple[np.ndarray, ...], threshold: float, most: int = 8
) -> list[BandRange]:
    """The connected regions whose correlation reaches the threshold, strongest first.

    Where none does, those within a tenth of the strongest correlation are given.
    """
    from scipy import ndimage

    strongest = np.abs(r).max()
    least = threshold if strongest >= threshold else _BEST_SHARE * strongest
    regions = []
    for signed in (r, -r):
        labels, _ = ndimage.label((signed >= least) & (signed > 0))
        for label, box in enumerate(ndimage.find_objects(labels), start=1):
            inside = np.where(labels[box] == label, signed[box], 0)
            peak = np.unravel_index(inside.argmax(), inside.shape)
            spans = [nm[part].tolist() for nm, part in zip(axes_nm, box, strict=True)]
            peak_nm = tuple(span[at] for span, at in zip(spans, peak, strict=True))
            ranges_nm = tuple((span[0], span[-1]) for span in spans)
            regions.append(BandRange(ranges_nm, peak_nm, float(r[box][peak])))
    return sorted(regions, key=lambda region: -abs(region.r))[:most]
