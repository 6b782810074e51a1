"""A block's grade and bounds, from those of its mapped and its unmapped part."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from ...progress import checkpoint
from ...validation.bounds import RMSES_TO_BOUND, standard_error
from .blocks import LaidBlocks, MappedParts
from .estimates import (
    FAR_FROM_ASSAYS,
    LITTLE_MAPPED,
    NEAR_THE_CUTOFF,
    UNKNOWN_ERROR,
    BlockEstimates,
)
from .local_kriging import FieldValues, Surroundings
from .map_errors import Correction, MapErrors
from .narrow_gaps import barren_grade, barren_shares
from .stand_ins import POINTS, StandIns
from .unmapped_ground import Filling, UnmappedGround

_BLOCKS_AT_ONCE = 200  # their covariances then stay in the processor's cache
_MOSTLY = 0.5
_ENDS = 0.2  # of the assays' range
_NOTABLY_WIDER = 1.5


class BlockBounds:
    """The work on one set of blocks. ``steps_m`` takes columns and rows to metres."""

    def __init__(
        self,
        blocks: LaidBlocks,
        parts: MappedParts,
        steps_m: np.ndarray,
        errors: MapErrors | None,
        ground: UnmappedGround | None,
        possible: tuple[float, float],
    ) -> None:
        self._blocks, self._parts, self._steps_m = blocks, parts, steps_m
        self._errors, self._ground, self._possible = errors, ground, possible
        self._map, self._count = blocks.grade_map, len(parts.area_m2)
        self._has_gaps = (parts.unmapped > 0) & (parts.area_m2 > 0)

    def estimates(self) -> BlockEstimates:
        """Join both parts of every block."""
        parts, blank = self._parts, self._parts.unmapped
        shift, reaches, are_doubtful = self._mapped_part()
        if self._ground is None or (self._map and np.isnan(self._pixel_error)):
            mean, reaches_in_all = parts.mean + shift, self._with_any_grade(shift, reaches)
            is_blank, is_far = blank > 0.1, np.zeros(self._count, bool)
        else:
            filled = self._unmapped_part(self._ground, shift)
            # The pixels that the unmapped part is told from err as the mapped part does.
            weight = 1 - blank + blank * filled.from_map
            mean = (1 - blank) * np.nan_to_num(parts.mean + shift) + blank * filled.mean
            added = RMSES_TO_BOUND * blank * filled.error
            apart, together = np.hypot(weight * reaches, added), weight * reaches + added
            reaches_in_all = apart + self._beyond_the_assays(mean, apart) * (together - apart)
            is_blank = added > reaches.mean(axis=0)
            is_far = (blank == 1) & ~(filled.gap_m < np.sqrt(parts.area_m2) / 4)
        lower, upper = mean - reaches_in_all[0], mean + reaches_in_all[1]
        causes = {
            UNKNOWN_ERROR: np.isfinite(mean) & np.isnan(lower),
            LITTLE_MAPPED: bool(self._map) & (is_blank | np.isnan(mean)),
            FAR_FROM_ASSAYS: is_far | are_doubtful,
        }
        weakness = np.select(list(causes.values()), list(causes), NEAR_THE_CUTOFF)
        mean, lower, upper = (
            _without_noise(each.clip(*self._possible)) for each in (mean, lower, upper)
        )
        return BlockEstimates(mean, lower, upper, parts.area_m2, blank, weakness, parts.above_m2)

    def _mapped_part(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The shift of its mean, the distances down and up to its bounds, and if those are odd."""
        parts, errors, nothing = self._parts, self._errors, np.zeros(self._count)
        if errors is None or self._map is None:
            return nothing, np.zeros((2, self._count)), nothing > 0
        reaches = np.array([parts.mean - parts.lower, parts.upper - parts.mean, parts.usual_reach])
        reaches = np.where(np.isnan(reaches), RMSES_TO_BOUND * self._pixel_error, reaches)
        whole, usual = errors.scale * reaches[:2], errors.scale * reaches[2] * errors.are_measured
        usual = usual * (1 - self._beyond_the_assays(parts.mean, whole))
        added_error = self._map.info.added_error if self._map.info else 0
        by_date = np.minimum(RMSES_TO_BOUND * added_error, usual)
        found = self._corrections(errors)
        within = np.hypot(np.sqrt(usual**2 - by_date**2) * found.error, by_date * found.remains)
        shift = np.nan_to_num(found.shift * whole.mean(axis=0) / RMSES_TO_BOUND)
        are_doubtful = whole.mean(axis=0) > _NOTABLY_WIDER * errors.scale * reaches[2]
        return shift, within + (whole - usual).clip(0) * found.remains, are_doubtful

    def _beyond_the_assays(self, mean: np.ndarray, reaches: np.ndarray) -> np.ndarray | float:
        """The share of each reach that lies at or past the assays' ends, where ground errs alike.

        A model of ore alone maps waste as its poorest ore, however many pixels show it.
        """
        if self._map is None or self._map.info is None:
            return 0.0
        lowest, highest = self._map.info.grade_range
        room = np.array([mean - lowest, highest - mean]) - _ENDS * (highest - lowest)
        return np.nan_to_num(1 - room / np.maximum(reaches, 1e-12)).clip(0, 1)

    def _corrections(self, errors: MapErrors) -> Correction:
        found = np.array([[0.0], [1], [1]]).repeat(self._count, axis=1)
        if errors.are_measured or len(errors.readings.values):
            shares = np.ones((self._count, POINTS))
            shares[self._has_gaps] = ~np.isnan(self._sampled[0][:, :POINTS])
            shares = _normalised(shares)

            def correct(rows: np.ndarray, near: FieldValues) -> Correction:
                return errors.of_blocks(near, self._stand_ins.offsets_m[rows], shares[rows])

            self._solve(found, self._parts.area_m2 > 0, errors.readings, errors.reach_m, correct)
        return Correction(*found)

    def _unmapped_part(self, ground: UnmappedGround, shift: np.ndarray) -> Filling:
        found = np.where(self._parts.area_m2 > 0, np.zeros((4, 1)), np.nan)
        rank, (grades, errors) = np.cumsum(self._has_gaps) - 1, self._sampled
        shares = _normalised(np.isnan(grades[:, :POINTS]))

        def fill(rows: np.ndarray, near: FieldValues) -> Filling:
            points_m, own, pixels = self._stand_ins.offsets_m[rows], rank[rows], None
            if self._map:
                middles_m = (shares[own, :, None] * points_m).sum(axis=1)
                shown = grades[own] + shift[rows, None]
                ringed_m = self._stand_ins.ringed_m(rows)
                pixels = ground.witnesses(ringed_m, shown, errors[own], middles_m)
            return ground.fill(near, pixels, points_m, shares[own])

        self._solve(found, self._has_gaps, ground.readings, ground.reach_m, fill)
        # Where no sampled pixel or assay is near, a mapped sliver is all that there is to go by.
        lost = np.isnan(found[0])
        found[0, lost] = self._parts.mean[lost]
        return self._diluted(Filling(*found), shares)

    def _diluted(self, filled: Filling, shares: np.ndarray) -> Filling:
        """With the barren rock that is presumed in narrow gaps, unless assays tell their grade."""
        if self._map is None or (barren := barren_grade(self._map)) is None:
            return filled
        rows, from_map = np.flatnonzero(self._has_gaps), filled.from_map
        own, points = np.nonzero(shares * from_map[rows, None] > 0)
        blocks = rows[own]
        places_m = self._stand_ins.centres_m[blocks] + self._stand_ins.offsets_m[blocks, points]
        at_points = barren_shares(self._map, places_m, self._steps_m) * from_map[blocks]
        dilution = np.bincount(blocks, shares[own, points] * at_points, self._count)
        return filled._replace(mean=filled.mean + dilution * (barren - filled.mean))

    def _with_any_grade(self, shift: np.ndarray, reaches: np.ndarray) -> np.ndarray:
        """Without assays, the unmapped part may hold any grade; more still where it is the most."""
        blank, mean = self._parts.unmapped, self._parts.mean + shift
        if self._map is None or not (blank * (1 - blank)).any():
            return reaches
        lowest, highest = self._map.unmapped_range
        beyond = np.where(blank > _MOSTLY, max(highest - lowest, abs(lowest)), 0)
        ends = np.array(
            [mean - np.maximum(lowest - beyond, min(lowest, 0)), highest + beyond - mean]
        )
        return reaches + blank * (ends - reaches).clip(0)

    def _solve(
        self,
        found: np.ndarray,
        wanted: np.ndarray,
        readings: FieldValues,
        reach_m: float,
        work: Callable[[np.ndarray, FieldValues], tuple[np.ndarray, ...]],
    ) -> None:
        """Fill in the columns of some blocks, taking those of like size together."""
        sizes = np.round(np.log2(np.maximum(self._parts.area_m2, 1)) / 2)
        centres_m, radii_m = self._stand_ins.centres_m, self._stand_ins.radii_m
        for size in np.unique(sizes[wanted]):
            rows = np.flatnonzero(wanted & (sizes == size))
            around = Surroundings(readings, 2**size, len(rows))
            # On threads, such small steps would only wait for each other.
            for batch in np.array_split(rows, 1 + len(rows) // _BLOCKS_AT_ONCE):
                checkpoint()
                near = around.of(centres_m[batch], radii_m[batch] + reach_m)
                found[:, batch] = work(batch, near)

    @cached_property
    def _stand_ins(self) -> StandIns:
        return StandIns(self._blocks.points(), self._steps_m)

    @cached_property
    def _pixel_error(self) -> float:
        """A pixel's usual standard error, which serves where a block has no bounds of its own."""
        if self._map is None or self._errors is None:
            return np.nan
        if not self._map.has_bounds:
            return self._errors.stand_in
        if self._map.rmse is not None:
            return self._map.rmse
        reaches = standard_error(self._parts.lower, self._parts.upper)
        return float(np.fmax.reduce(reaches))

    @cached_property
    def _sampled(self) -> tuple[np.ndarray, np.ndarray]:
        """The map's grade and error at the points and rings of each block that has gaps."""
        rows = np.flatnonzero(self._has_gaps)
        places_m = self._stand_ins.ringed_m(rows) + self._stand_ins.centres_m[rows, None]
        if self._map is None or self._errors is None:
            return (np.full(places_m.shape[:2], np.nan),) * 2
        pixels = places_m.reshape(-1, 2) @ np.linalg.inv(self._steps_m).T
        grade, lower, upper = self._map.at(pixels).reshape(3, *places_m.shape[:2])
        error = np.fmax(standard_error(lower, upper), self._errors.stand_in)
        return grade, error * self._errors.scale


def _normalised(weights: np.ndarray) -> np.ndarray:
    """Each row's shares. A part that no point falls in is taken to lie like the whole block."""
    weights = np.where(weights.any(axis=1, keepdims=True), weights, 1.0)
    return weights / weights.sum(axis=1, keepdims=True)


def _without_noise(grades: np.ndarray) -> np.ndarray:
    """Maps hold float32. Past seven digits lies rounding, which could tip a tie at the cut-off."""
    return np.array([float(f"{grade:.7g}") for grade in grades.tolist()])
