"""Which rows make up each hole: by its name, and by where its intervals can lie."""

from collections.abc import Hashable, Iterable
from dataclasses import replace

import numpy as np

from ..geo.coordinates import Points
from ..progress import caution, checkpoint
from ..translation import listing, mark
from .hole_rows import Holes
from .intervals import Intervals

_SAME_PLACE_M = 1
_NEARBY_M = 10  # a pixel, and more than a handheld receiver errs by
_LONGEST_STEP_M = 30  # aside, from one sample of a hole to the next
_FLAT = 0.9  # metres aside for a metre along, at a dip of 25°

_TRENCHES = mark("These lie flat, as trenches do, so each of their rows is a sample: {ids}.")


def find_holes(
    names: list[str], ids: list[str], intervals: Intervals, points: Points
) -> tuple[Holes, np.ndarray]:
    """The holes, and each row's place, which may stand on one row for all of its hole.

    A row is called by its id where it has no hole's name.
    """
    xy_m = points.in_metres().xy
    keys, placed_by = _parted(_keys(names, intervals, xy_m), names, intervals, xy_m)
    labels = np.array([name or row_id for name, row_id in zip(names, ids, strict=True)])
    holes = _holes(keys, labels, intervals)
    holes.report(_TRENCHES, is_trench := _lie_flat(holes, xy_m[placed_by]))
    if (alone := is_trench[holes.number]).any():
        top, bottom = np.where(alone, np.nan, [intervals.top, intervals.bottom])
        numbers = np.where(alone, -1 - np.arange(len(ids)), holes.number)
        intervals = replace(intervals, top=top, bottom=bottom)
        holes = _holes(numbers.tolist(), np.where(alone, ids, labels), intervals)
    return holes, points.xy[placed_by]


def _holes(keys: Iterable[Hashable], labels: np.ndarray, intervals: Intervals) -> Holes:
    numbers: dict[Hashable, int] = {}
    number = np.array([numbers.setdefault(key, len(numbers)) for key in keys])
    return Holes(number, labels[np.unique(number, return_index=True)[1]], intervals)


def _keys(names: list[str], intervals: Intervals, xy_m: np.ndarray) -> list[Hashable]:
    """A row belongs to the hole that it names; else to the row above, or to its place."""
    top, bottom = intervals.top, intervals.bottom
    placed, down = np.isfinite(xy_m).all(axis=1), np.diff(top, prepend=np.nan)
    aside = np.hypot(*np.diff(xy_m, axis=0, prepend=np.nan).T)
    is_next = (top >= np.roll(bottom, 1)) & intervals.have_lengths
    is_within_reach = aside <= down + np.diff(bottom, prepend=np.nan)
    goes_on = (down > 0) & (~placed | (is_next & is_within_reach))
    keys: list[Hashable] = []
    facts = zip(names, xy_m.tolist(), placed & intervals.sound, strict=True)
    for row, (name, place, is_known) in enumerate(facts):
        own = tuple(place) if is_known else row
        keys.append(name.casefold() or (keys[-1] if goes_on[row] else own))
    return keys


def _parted(
    keys: list[Hashable], names: list[str], intervals: Intervals, xy_m: np.ndarray
) -> tuple[list[Hashable], np.ndarray]:
    """Keys that tell holes of one name apart, and the row that gives each row its place."""
    rows_of: dict[Hashable, list[int]] = {}
    for row, key in enumerate(keys):
        rows_of.setdefault(key, []).append(row)
    keys, placed_by, reused = keys.copy(), np.arange(len(keys)), []
    placed = np.isfinite(xy_m).all(axis=1)
    for key, listed in rows_of.items():
        rows = np.array(listed)
        if len(rows) == 1 or not placed[rows].any():
            continue
        placed_by[rows] = np.maximum.accumulate(np.where(placed[rows], rows, rows[placed[rows]][0]))
        places = xy_m[placed_by[rows]] @ (1, 1j)
        if len(heads := _heads(rows, places, intervals)) > 1:
            reused.append(names[rows[0]])
            for row, place in zip(listed, places, strict=True):
                keys[row] = key, abs(heads - place).argmin()
    if any(reused):
        caution(
            "Each of these names stands for several holes, which are told apart by place: {ids}.",
            ids=listing(filter(None, reused)),
        )
    return keys, placed_by


def _heads(rows: np.ndarray, places: np.ndarray, intervals: Intervals) -> np.ndarray:
    """The place of each hole of one name, since blasts each number theirs from 1.

    Two rows are of one hole only if they lie not much further apart than their depths do.
    """
    top, bottom = intervals.top[rows], intervals.bottom[rows]
    left, heads = np.argsort(top, kind="stable"), []
    while len(left):
        checkpoint()
        head, left = left[0], left[1:]
        heads.append(head)
        aside = abs(places[left] - places[head])
        reach = abs(top[left] - top[head]) + abs(bottom[left] - bottom[head])
        if intervals.have_lengths:
            reach += _NEARBY_M * (top[left] >= bottom[head])
        elif not (aside <= _LONGEST_STEP_M).any():  # as on two benches
            continue
        left = left[aside > reach + _SAME_PLACE_M]
    return places[heads]


def _lie_flat(holes: Holes, xy_m: np.ndarray) -> np.ndarray:
    """Which holes go about as far aside as along."""
    intervals = holes.intervals
    first = holes.top_rows(intervals.sound)[holes.number]
    middle = (intervals.top + intervals.bottom) / 2
    along, aside = middle - middle[first], np.hypot(*(xy_m - xy_m[first]).T)
    is_flat = 2 * holes.total((along > 0) & (aside >= _FLAT * along)) > holes.total(along > 0)
    return is_flat & (holes.total(aside > _NEARBY_M) > 0) & intervals.have_lengths
