"""Which rows make up each hole, and sums over them."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np

from ..geo.coordinates import Points
from ..progress import caution, checkpoint
from ..translation import listing
from .intervals import Intervals

_SAME_PLACE_M = 1


@dataclass(frozen=True, eq=False)
class Holes:
    """The ``number`` of each row's hole, each hole's name, and the rows' depths."""

    number: np.ndarray
    names: np.ndarray
    intervals: Intervals

    def total(self, values: np.ndarray) -> np.ndarray:
        """The sum of each hole's rows."""
        return np.bincount(self.number, values, len(self.names))

    def mean(self, values: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """Each hole's weighted mean; NaN where nothing weighs."""
        with np.errstate(invalid="ignore"):
            return self.total(np.where(weights > 0, values, 0) * weights) / self.total(weights)

    def top_rows(self, among: np.ndarray) -> np.ndarray:
        """Each hole's highest row among some, or else its highest."""
        order = np.lexsort((self.intervals.bottom, self.intervals.top, ~among, self.number))
        return order[np.unique(self.number[order], return_index=True)[1]]

    def middles(self, xy: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """Where the weighed rows lie, which is beside the collar if the hole is inclined."""
        tops = xy[self.top_rows(weights > 0)]
        offsets = [self.mean(axis, weights) for axis in (xy - tops[self.number]).T]
        return tops + np.nan_to_num(np.column_stack(offsets))

    def lengths(self, top: np.ndarray, bottom: np.ndarray, among: np.ndarray) -> np.ndarray:
        """The length that each of some rows stands for. Rows that overlap share it there."""
        rows = np.flatnonzero(among & (bottom > top))
        ends = np.tile(self.number[rows], 2) + 1j * np.r_[top[rows], bottom[rows]]
        cuts, at = np.unique(ends, return_inverse=True)  # by hole, then by depth
        starts, stops = np.split(at, 2)
        sharers = np.cumsum(np.bincount(at, np.repeat([1, -1], len(rows)), len(cuts)))[:-1]
        shares = np.r_[0, np.cumsum(np.diff(cuts.imag) * (sharers > 0) / np.maximum(sharers, 1))]
        lengths = np.zeros(len(top))
        lengths[rows] = shares[stops] - shares[starts]
        return lengths

    def report(self, message: str, which: np.ndarray) -> None:
        """Name some holes, if there are any, in a marked message with ``{ids}``."""
        if which.any():
            caution(message, ids=listing(self.names[which]))


def number_holes(
    names: list[str], intervals: Intervals, points: Points
) -> tuple[np.ndarray, np.ndarray]:
    """Each row's hole, numbered from 0, and its place, which may stand on one row for all."""
    xy, keys = points.xy.copy(), _keys(names, intervals, points)
    rows_of: dict[Hashable, list[int]] = {}
    for row, key in enumerate(keys):
        rows_of.setdefault(key, []).append(row)
    xy_m, placed, reused = points.in_metres().xy, points.placed, []
    for key, listed in rows_of.items():
        rows = np.array(listed)
        if len(rows) == 1 or not placed[rows].any():
            continue
        checkpoint()
        latest = np.maximum.accumulate(np.where(placed[rows], rows, rows[placed[rows]][0]))
        xy[rows], xy_m[rows] = xy[latest], xy_m[latest]
        if len(heads := _heads(rows, xy_m, intervals)) > 1:
            reused.append(names[rows[0]])
            for row in listed:
                keys[row] = key, np.hypot(*(xy_m[heads] - xy_m[row]).T).argmin()
    if reused:
        caution(
            "Each of these names stands for several holes, which are told apart by place: {ids}.",
            ids=listing(reused),
        )
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys]), xy


def _keys(names: list[str], intervals: Intervals, points: Points) -> list[Hashable]:
    """A row belongs to the hole that it names; else to its place, or to the row above."""
    keys: list[Hashable] = []
    goes_down = np.diff(intervals.top, prepend=np.nan) > 0
    facts = zip(names, points.xy.tolist(), points.placed, intervals.sound, strict=True)
    for row, (name, place, is_placed, has_depths) in enumerate(facts):
        if name or (is_placed and has_depths):
            keys.append(name.casefold() or tuple(place))
        else:
            keys.append(keys[-1] if goes_down[row] else row)
    return keys


def _heads(rows: np.ndarray, xy_m: np.ndarray, intervals: Intervals) -> list[int]:
    """The top row of each hole of one name, since blasts each number theirs from 1.

    Two top rows are of one hole only if they lie no further apart than their depths do.
    """
    top, bottom = intervals.top, intervals.bottom
    rows = rows[np.argsort(top[rows], kind="stable")]
    if intervals.have_lengths:
        rows = rows[top[rows] < bottom[rows[0]]]
    heads = []
    while len(rows):
        heads.append(head := rows[0])
        reach = abs(top[rows] - top[head]) + abs(bottom[rows] - bottom[head]) + _SAME_PLACE_M
        rows = rows[np.hypot(*(xy_m[rows] - xy_m[head]).T) > reach]
    return heads
