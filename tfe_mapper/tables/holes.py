"""One sample for each drill or blast hole, since a scene sees nothing of the rock below."""

import numpy as np

from ..errors import ParameterError
from ..geo.coordinates import Points
from ..progress import caution
from ..translation import listing
from .composites import composite, top_intervals
from .hole_finding import find_holes
from .intervals import Intervals, hole_column, hole_names, read_intervals
from .locations import has_locations, locate, moved_to, stated_places, with_points
from .table import Table

_REPEATED = 2 / 3  # of the rows; with more distinct values than that, repeats are accidents


def one_row_a_hole(
    table: Table, crs: str | None, depths: tuple[float, ...] = (), column: str | None = None
) -> Table | None:
    """A point for each hole, by its top interval or its composite; None for a table of no holes.

    The points are in ``crs``, if it is given. ``column`` names the holes, where its own name
    does not say so.
    """
    intervals = read_intervals(table)
    _refuse_depths_in_vain(table, intervals, depths)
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
    holes, xy = find_holes(names, table.ids, intervals, points)
    _refuse_depths_in_vain(table, holes.intervals, depths)  # trenches have lost theirs
    top = holes.intervals.top
    go_down = (top > top[holes.top_rows(holes.intervals.sound)][holes.number]).any()
    if not (go_down or depths or (column and intervals.have_lengths)):
        return None  # samples of the surface, each of which may have a duplicate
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


def _refuse_depths_in_vain(
    table: Table, intervals: Intervals | None, depths: tuple[float, ...]
) -> None:
    if depths and not (intervals and intervals.have_lengths and intervals.sound.any()):
        raise ParameterError(
            "A composite (--depth) needs each interval's depths, in columns named FROM and TO. "
            "The columns of {table} are: {columns}.",
            table=table.name,
            columns=listing(table.columns),
        )
