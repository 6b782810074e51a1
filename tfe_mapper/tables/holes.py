"""One sample for each drill or blast hole, since a scene sees nothing of the rock below."""

from collections.abc import Hashable

import numpy as np

from ..errors import ParameterError
from ..geo.coordinates import Points
from ..progress import caution, checkpoint
from ..translation import listing
from .composites import Holes, composite, top_intervals
from .intervals import Intervals, hole_column, hole_names, read_intervals
from .locations import has_locations, locate, moved_to, stated_places, with_points
from .table import Table

_SAME_PLACE_M = 1
_REPEATED = 2 / 3  # of the rows; with more distinct values than that, repeats are accidents


def one_row_a_hole(
    table: Table, crs: str | None, depths: tuple[float, ...] = (), column: str | None = None
) -> Table | None:
    """A point for each hole, by its top interval or its composite; None for a table of no holes.

    The points are in ``crs``, if it is given. ``column`` names the holes, where its own name
    does not say so.
    """
    intervals = read_intervals(table)
    if depths and not (intervals and intervals.have_lengths):
        raise ParameterError(
            "A composite (--depth) needs each interval's depths, in columns named FROM and TO. "
            "The columns of {table} are: {columns}.",
            table=table.name,
            columns=listing(table.columns),
        )
    column = column or hole_column(table)
    if intervals is None:
        if column and len(table.values_of(column)) < sum(map(bool, table.texts(column))):
            caution(
                "Some holes stand on several rows of {table}, which all count as samples of the "
                "surface. If they are intervals, name their depths FROM and TO.",
                table=table.name,
            )
        return None
    if column is None and 1 < len(set(table.ids)) <= _REPEATED * len(table):
        column = table.id_column
    names = hole_names(table, column, intervals) if column else [""] * len(table)
    points = locate(table, crs, require_crs=False)
    numbers, xy = _holes_and_places(names, intervals, points)
    labels = [name or row_id for name, row_id in zip(names, table.ids, strict=True)]
    holes = Holes(numbers, np.array(labels)[np.unique(numbers, return_index=True)[1]], intervals)
    if len(holes.names) == len(table) and not (column or depths):
        return None
    merged, weights = composite(table, holes, *depths) if depths else top_intervals(table, holes)
    places = Points(holes.middles(xy, weights), points.crs)
    if column and merged.id_column != column and len(merged) < len(table):
        merged = merged.with_columns({"id": holes.names})
    is_unmoved = np.array_equal(stated_places(merged, crs).xy, places.xy, equal_nan=True)
    return (with_points if is_unmoved else moved_to)(merged, places.laid_on(crs) if crs else places)


def are_seen_from_above(table: Table, readings: np.ndarray) -> bool:
    """Whether rows of different depths share their readings, as they do under one pixel."""
    intervals = read_intervals(table) if has_locations(table) else None
    if intervals is None:
        return False
    rows = intervals.sound & np.isfinite(readings).all(axis=1)
    seen = {
        (row.tobytes(), top) for row, top in zip(readings[rows], intervals.top[rows], strict=True)
    }
    return len(dict(seen)) < _REPEATED * len(seen)


def _holes_and_places(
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
