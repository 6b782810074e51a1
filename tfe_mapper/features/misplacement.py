"""The search for a shift at which assays fit a scene clearly better, as after a wrong datum."""

from dataclasses import dataclass

import numpy as np

from ..geo.coordinates import Points
from ..geo.pixel_sizes import pixel_side_m
from ..scenes.masks import Masks
from ..scenes.scene import Scene
from ..translation import tr
from .evidence import FEWEST_POINTS, evidence, held_out_r2, is_clear, quick_evidence
from .shifted_spectra import ShiftedSpectra

_REACH_M = 320
_STEP_M, _FINEST_STEP_M = 10, 1
_MOST_POINTS = 120
_PEAKS_REFINED = 4
_GPS_ERROR_M = 5
_MARGIN = np.log(100 * 3200)  # odds of 100 to 1, after paying for as many tries
_TRUST = 1.5  # positions that fit already are likely right, though a neighbour may fit better
_NORMAL_KURTOSIS = 3


@dataclass(frozen=True)
class Shift:
    """Metres to add to the points, and a ridge regression's held-out R2 without and with them."""

    east_m: float
    north_m: float
    r2_as_given: float
    r2_shifted: float

    def sentence(self) -> str:
        """What to tell the user."""
        return tr(
            "The assays fit the scene clearly better when shifted by {east:g} m east and {north:g} "
            "m north in all (R2 {shifted:.2f}, against {given:.2f} now), so check their CRS and "
            "datum, or apply that with --shift {east:g},{north:g}.",
            east=self.east_m,
            north=self.north_m,
            shifted=self.r2_shifted,
            given=self.r2_as_given,
        )


def find_shift(scene: Scene, masks: Masks, points: Points, grades: np.ndarray) -> Shift | None:
    """The shift that fits clearly better than the points as given, if any. NaN is no grade."""
    pixel_m = pixel_side_m(scene.grid)
    points, grades = _witnesses(scene, pixel_m, points, grades)
    if len(grades) < FEWEST_POINTS or not scene.bands:
        return None
    # One freak assay would find a freak pixel somewhere.
    tamed = grades.clip(*np.quantile(grades, [0.05, 0.95]))
    if not np.ptp(tamed):
        return None
    tamed = (tamed - tamed.mean()) / tamed.std()
    ground = ShiftedSpectra(scene, masks, points)
    best = _best_shift(ground, tamed, pixel_m)
    if np.hypot(*best) <= max(pixel_m, (scene.window_m or 0) / 2) + _GPS_ERROR_M:
        return None
    given, moved = next(ground.at(np.array([(0, 0), best])))
    r2_given, r2_moved = held_out_r2(given, tamed), held_out_r2(moved, tamed)
    xy_m = points.in_metres().xy
    if r2_moved <= max(r2_given, 0) or not _is_clearly_better(given, moved, tamed, xy_m):
        return None
    east_m, north_m = (best + 0.0).tolist()  # no minus zero
    return Shift(east_m, north_m, r2_given, r2_moved)


def _witnesses(
    scene: Scene, pixel_m: float, points: Points, grades: np.ndarray
) -> tuple[Points, np.ndarray]:
    """Some graded points within reach of the scene. Those of one spot count as one."""
    grid, reach = scene.grid, _REACH_M / pixel_m
    pixels = grid.in_pixels(points.to(grid.crs).xy).T
    near = (pixels > -reach) & (pixels < np.add((grid.width, grid.height), reach))
    rows = np.flatnonzero(near.all(axis=1) & np.isfinite(grades))
    spots = np.floor(pixels[rows] / max(1, 1 / pixel_m)) @ (1, 1j)
    _, first, spot = np.unique(spots, return_index=True, return_inverse=True)
    means = np.bincount(spot, grades[rows]) / np.bincount(spot)
    # Drawn by row, so that a run with the shift applied hears the same points.
    drawn = np.argsort(np.random.default_rng(0).random(len(grades))[rows[first]])[:_MOST_POINTS]
    return Points(points.xy[rows[first][drawn]], points.crs), means[drawn]


def _best_shift(ground: ShiftedSpectra, grades: np.ndarray, pixel_m: float) -> np.ndarray:
    """Whole metres east and north: the best of a lattice, then of finer ones round its peaks."""
    step_m = max(_STEP_M, pixel_m / 2)
    shifts = _disc(_REACH_M, step_m)
    while True:
        scores = np.concatenate([quick_evidence(each, grades) for each in ground.at(shifts)])
        if np.isinf(scores).all():
            return np.zeros(2)
        peaks = shifts[np.argsort(-scores)[:_PEAKS_REFINED]]
        if step_m <= max(pixel_m / 4, _FINEST_STEP_M):
            break
        shifts = np.unique(np.vstack(peaks[:, None] + _disc(1.5 * step_m, step_m / 4)), axis=0)
        step_m /= 4
    # Shifts within a pixel fit alike, and the middle of them is the safest.
    near = np.linalg.norm(shifts - peaks[0], axis=1) <= 1.5 * max(pixel_m, step_m)
    return np.average(shifts, 0, near * np.exp(scores - scores.max())).round()


def _disc(radius: float, step: float) -> np.ndarray:
    """A square lattice round zero."""
    side = step * np.arange(-(radius // step), radius // step + 1)
    square = np.reshape(np.meshgrid(side, side), (2, -1)).T
    return square[np.hypot(*square.T) <= radius]


def _is_clearly_better(
    given: np.ndarray, moved: np.ndarray, grades: np.ndarray, xy_m: np.ndarray
) -> bool:
    """Whether the moved points' spectra beat both chance and those as given."""
    # Skewed grades rest on a few points, so they fit by luck more often than normal ones do.
    seen = grades[is_clear(moved)]
    kurtosis = np.mean((seen - seen.mean()) ** 4) / seen.var() ** 2
    margin = _MARGIN * max(kurtosis / _NORMAL_KURTOSIS, 1)
    if evidence(moved, grades, xy_m) < margin + _TRUST * max(evidence(given, grades, xy_m), 0):
        return False
    # Leaving a cloud adds evidence too, so the points that are clear either way must agree.
    both = is_clear(given) & is_clear(moved)
    here, there = (evidence(each[both], grades[both], xy_m[both]) for each in (given, moved))
    share = both.sum() / is_clear(moved).sum()
    return bool(both.sum() < FEWEST_POINTS or there - here > share * margin)
