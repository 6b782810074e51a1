"""How far the grade of ground that was filled from another date may have moved since.

Where both dates show the ground, the model grades it on each. Patches whose grade moved were mined,
and mining may go on under the cloud beside them.
"""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial

import numpy as np
from rasterio.windows import Window

from ..computing.averages import rms
from ..geo.geotiff import NODATA
from ..geo.grid import Region
from ..geo.pixel_sizes import pixel_side_m
from ..models.model import Model, Target
from ..progress import track
from ..scenes.filling import day_code, is_hole
from ..scenes.masks import Masks
from ..scenes.pixels import Block
from ..scenes.quality import CLEAR
from ..scenes.scene import Scene
from ..scenes.streaming import map_blocks
from ..scenes.support import FRINGE_REACH, is_rim, neighbour_counts
from ..tables.dates import STALE_AFTER_DAYS, days_apart
from ..validation.bounds import RMSES_TO_BOUND

SpectralGrader = Callable[[np.ndarray], np.ndarray]

MINED_RMSES = 2  # a move that light and noise seldom give
_PLACES = 25_000
_PATCH_REACH, _FEWEST_IN_A_PATCH = 2, 8  # lattice steps, and places that moved one way
_FEWEST_COMPARED = 30
_DEPTHS, _CUT_REACH_M = 3, 100  # a cut counts this many times as far off as any ground is seen
_OUT_OF_SIGHT_M = 500


@dataclass(frozen=True, eq=False)
class _Moves:
    """RMS moves of grade since one date: ``usual``, and ``mined`` where it ``may_be_mined``."""

    usual: float
    mined: float
    may_be_mined: np.ndarray


@dataclass(frozen=True, eq=False)
class FilledGround:
    """The moves since each date that fills holes, on a lattice over a window of the scene.

    ``doubted_share`` of the ground that can be graded is filled, and may have been mined.
    """

    window: Window
    step: int
    moves: dict[str, _Moves]
    target: Target
    doubted_share: float

    def may_be_mined(self, date: str, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """Which of the scene's pixels may have been mined between a date and the map's."""
        zone = self.moves[date].may_be_mined
        down, across = (rows - self.window.row_off), (columns - self.window.col_off)
        return zone[
            (down // self.step).clip(0, zone.shape[0] - 1),
            (across // self.step).clip(0, zone.shape[1] - 1),
        ]

    def widen(self, block: Block, values: np.ndarray) -> None:
        """Widen the bounds of a block's filled pixels, in place."""
        for date, moves in self.moves.items():
            at = np.flatnonzero((block.days == day_code(date)) & (values[0] != NODATA))
            is_doubted = self.may_be_mined(date, *block.indices(at))
            added = RMSES_TO_BOUND * np.where(is_doubted, moves.mined, moves.usual)
            grades = values[0, at]
            for band, side in ((1, -1), (2, 1)):
                reach = np.hypot(values[band, at] - grades, added)
                values[band, at] = self.target.clip(grades + side * reach)


def survey_fills(
    model: Model,
    scene: Scene,
    bands: Sequence[str],
    masks: Masks,
    window: Window,
    grade: SpectralGrader,
) -> FilledGround:
    """Compare a composite's other dates with its own. ``grade`` takes bands by pixels."""
    step = 1 + int((window.width * window.height / _PLACES) ** 0.5)
    step_m, rmse = step * pixel_side_m(scene.grid), model.spectral_rmse
    # Unseen ground may have become any other: the RMS difference of two grades within the range.
    unknown = (model.target.highest - model.target.lowest) / 6**0.5
    on_lattice = partial(_lattice_grades, bands, masks, window, step, grade)
    own, holes = on_lattice(scene.on(scene.date))
    moves, graded, doubted = {}, np.isfinite(own).sum(), 0
    for date in track(scene.dates[1:]):
        grades, own_holes = on_lattice(scene.on(date))
        is_stale = days_apart(date, scene.date) > STALE_AFTER_DAYS
        is_unmatched = any(part.light is None for part in scene.on(date).parts)
        moves[date] = _moves(own - grades, rmse, step_m, unknown, bool(is_stale or is_unmatched))
        filled, holes = holes & np.isfinite(grades), holes & own_holes
        graded, doubted = graded + filled.sum(), doubted + moves[date].may_be_mined[filled].sum()
    return FilledGround(window, step, moves, model.target, float(doubted / max(graded, 1)))


def _lattice_grades(
    bands: Sequence[str],
    masks: Masks,
    window: Window,
    step: int,
    grade: SpectralGrader,
    scene: Scene,
) -> tuple[np.ndarray, np.ndarray]:
    """The grades of clear places like the samples, else NaN; and which are holes or rims."""

    def work(block: Block) -> tuple[tuple[np.ndarray, ...], np.ndarray, np.ndarray, np.ndarray]:
        image = block.status.reshape(block.window.height, block.window.width)
        top = (window.row_off - block.core.row_off) % step
        left = (window.col_off - block.core.col_off) % step
        positions = block.cropped(np.arange(image.size))[top::step, left::step].ravel()
        offsets = np.subtract(block.indices(positions), [[window.row_off], [window.col_off]])
        is_hidden = (is_hole(image) | is_rim(scene, image)).take(positions)
        is_sound = ~is_hidden & (image.take(positions) == CLEAR)
        return tuple(offsets // step), is_hidden, is_sound, block.reflectance(positions[is_sound])

    grades = np.full((-(-window.height // step), -(-window.width // step)), np.nan)
    holes, region = np.zeros(grades.shape, bool), Region(scene.grid, window)
    with closing(map_blocks(scene, bands, masks, region, work, margin=FRINGE_REACH)) as blocks:
        for (down, across), is_hidden, is_sound, values in blocks:
            holes[down, across], grades[down[is_sound], across[is_sound]] = is_hidden, grade(values)
    return grades, holes


def _moves(moved: np.ndarray, rmse: float, step_m: float, unknown: float, is_stale: bool) -> _Moves:
    """From a lattice of moves, with NaN where the two dates cannot be compared."""
    from scipy.ndimage import distance_transform_edt  # slow to load

    seen = np.isfinite(moved)
    if seen.sum() < _FEWEST_COMPARED:
        return _Moves(rmse, unknown, np.full(moved.shape, is_stale))
    mined = np.zeros(moved.shape, bool)
    for far in (moved > MINED_RMSES * rmse, moved < -MINED_RMSES * rmse):
        mined |= far & (neighbour_counts(far, _PATCH_REACH) >= _FEWEST_IN_A_PATCH)
    unseen_m = distance_transform_edt(~seen, step_m)
    zone = is_stale & (unseen_m > _OUT_OF_SIGHT_M)
    if mined.any():
        zone |= distance_transform_edt(~mined, step_m) <= _DEPTHS * unseen_m + _CUT_REACH_M
    usual = rms(moved[seen & ~zone]) if (seen & ~zone).any() else rms(moved[seen])
    return _Moves(usual, rms(moved[mined]) if mined.any() else unknown, zone)
