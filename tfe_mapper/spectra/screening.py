"""Which scans belong in a table of samples, and putting them on one grid."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from .. import limits
from ..progress import checkpoint
from ..translation import tr
from .quantities import REFLECTANCE
from .readers.scan import MOST_VALUES, Scan

WHITE = "white reference"
_POSSIBLE_LEVEL = (-0.02, 1.5)
_PANEL_TOLERANCE = 0.02
_PANEL_NAME = re.compile(r"(?i)(?<![a-z])(wr|white|panel|spectralon|ref(erence)?)(?![a-z])|白板")


def screen(scans: Sequence[Scan]) -> tuple[list[Scan], list[tuple[str, str]]]:
    """The scans of one quantity that can be samples, and each other one's name with the reason."""
    faults = [_fault(scan) for scan in scans]
    sound = [scan for scan, fault in zip(scans, faults, strict=True) if not fault]
    counts = Counter(scan.quantity for scan in sound)
    wanted = (
        REFLECTANCE if REFLECTANCE in counts else max(counts, key=counts.__getitem__, default="")
    )
    kept, left_out = [], []
    for scan, fault in zip(scans, faults, strict=True):
        if not fault and scan.quantity != wanted:
            fault = tr(
                "It holds {quantity}, and the others {wanted}. Import it on its own.",
                quantity=scan.quantity,
                wanted=wanted,
            )
        if fault:
            left_out.append((label(scan), fault))
        else:
            kept.append(scan.flagged(WHITE) if _is_white_reference(scan) else scan)
    return kept, left_out


def label(scan: Scan) -> str:
    """What messages call a scan."""
    return (
        scan.path.name if scan.path.name.startswith(scan.name) else f"{scan.path.name}: {scan.name}"
    )


def on_one_grid(scans: Sequence[Scan]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The wavelengths, the scans' values on them, and which scans had to be interpolated.

    The commonest grid is kept, and extended by the others' bands beyond its ends. A scan is blank
    outside its own range, and across its own gaps.
    """
    keys = [scan.wavelengths_nm.tobytes() for scan in scans]
    counts = Counter(keys)
    grid, *others = map(np.frombuffer, sorted(counts, key=lambda key: (-counts[key], -len(key))))
    for other in others:
        below, above = other[other < grid[0]], other[other > grid[-1]]
        grid = np.concatenate([below, grid, above])
    limits.refuse_above(MOST_VALUES, len(scans) * len(grid), tr("values"), tr("The selection"))
    spectra = np.empty((len(scans), len(grid)))
    moved = np.zeros(len(scans), dtype=bool)
    for row, scan in enumerate(scans):
        checkpoint()
        spectra[row], moved[row] = _interpolated(scan, grid)
    return grid, spectra, moved


def gaps_before(wavelengths_nm: np.ndarray) -> np.ndarray:
    """Which bands follow a step far wider than those on both sides, such as deleted water bands."""
    steps = np.pad(np.diff(wavelengths_nm), 1, mode="edge")
    return np.append(False, steps[1:-1] > 4 * np.maximum(steps[:-2], steps[2:]) + 20)


def _interpolated(scan: Scan, grid: np.ndarray) -> tuple[np.ndarray, bool]:
    own = scan.wavelengths_nm
    if np.array_equal(own, grid):
        return scan.values, False
    values = np.interp(grid, own, scan.values, left=np.nan, right=np.nan)
    following = np.searchsorted(own, grid).clip(max=len(own) - 1)
    is_own = own[following] == grid
    values[is_own] = scan.values[following[is_own]]
    values[gaps_before(own)[following] & ~is_own] = np.nan
    return values, bool((np.isfinite(values) & ~is_own).any())


def _fault(scan: Scan) -> str:
    checkpoint()
    measured = scan.values[np.isfinite(scan.values)]
    if not measured.any():
        return tr("It has no values. Measure it again.")
    level = np.median(measured)
    if scan.temperature_k is None and not _POSSIBLE_LEVEL[0] < level < _POSSIBLE_LEVEL[1]:
        return tr(
            "Its values lie around {level:.3g}, so they are not {quantity}. Check the white "
            "reference, and that the file holds neither counts nor radiance.",
            level=level,
            quantity=scan.quantity,
        )
    return ""


def _is_white_reference(scan: Scan) -> bool:
    """No rock is as white and as flat as a panel measured against itself."""
    tolerance = _PANEL_TOLERANCE * (5 if _PANEL_NAME.search(scan.name) else 1)
    near_one = np.abs(scan.values[np.isfinite(scan.values)] - 1) < tolerance
    return scan.quantity == REFLECTANCE and near_one.mean() > 0.8
