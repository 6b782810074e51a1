"""A hole's intervals as one row: the top one, or their mean by length."""

from dataclasses import replace
from itertools import compress

import numpy as np

from ..errors import InputError
from ..progress import caution, checkpoint
from ..translation import listing, mark
from .assays import Grades, read_grades, row_units
from .cells import as_objects, cell_text
from .hole_rows import Holes
from .intervals import hole_column
from .locations import GIVEN, position_columns
from .table import Table, is_id_name
from .units import mass_fraction

_SURFACE_DEPTH = 1
# A hole is buried if it starts below this depth, and this many times as deep as most tops end.
_BURIED_DEPTH, _BURIED_TIMES = 10, 3
_LEAST_ASSAYED = 0.5  # of a composite's length, as is the custom in mining software
_NEGLIGIBLE_LIMITS = 0.02  # of a composite's grade
_ROUNDING = 1e-6

_DEEP = mark(
    "The top interval of these holes starts below the surface: {ids}. Give depths (--depth) to "
    "leave such holes out."
)
_BURIED = mark("These holes get no grade, as their top interval lies far below the others': {ids}.")
_OVERLAPPING = mark("Intervals overlap in these holes, and are averaged there: {ids}.")
_UNSOUND = mark("These holes have rows without sound depths, which are left out: {ids}.")
_SCANT = mark("These holes get no composite, as less than half of the depth is assayed: {ids}.")
_PARTIAL = mark("In these holes, the assayed part of the depth stands for all of it: {ids}.")


def top_intervals(table: Table, holes: Holes) -> tuple[Table, np.ndarray]:
    """Each hole's top interval, averaged with any repeat of it; and each row's weight."""
    top, bottom, sound = holes.intervals.top, holes.intervals.bottom, holes.intervals.sound
    rows = holes.top_rows(sound)
    is_top = (top == top[rows][holes.number]) & (bottom == bottom[rows][holes.number])
    if len(rows) < len(table):
        caution(
            "{table} has {rows} intervals of {holes} holes. Each hole counts by its top interval. "
            "For a composite, give depths (--depth) where the scene is read.",
            table=table.name,
            rows=np.count_nonzero(sound),
            holes=np.count_nonzero(sound[rows]),
        )
    _report_unsound(holes, holes.total(np.ones(len(table))) > 1)
    starts = top[rows] * holes.intervals.have_lengths
    usual_end = np.median(bottom[rows][sound[rows]]) if sound.any() else 0
    buried = starts > max(_BURIED_DEPTH, _BURIED_TIMES * usual_end)
    holes.report(_BURIED, buried)
    holes.report(_DEEP, (starts > _SURFACE_DEPTH) & ~buried)
    holes.report(_OVERLAPPING, repeated := (holes.total(is_top) > 1) & ~buried)
    columns, counts = table.take(rows).columns, is_top & ~buried[holes.number]
    for grades in _assays(table, holes) if (changed := repeated | buried).any() else ():
        means = _means(table, grades, holes, counts * np.isfinite(grades.stated) * 1.0, rows)
        columns[grades.column] = _column(np.where(changed, means, columns[grades.column]))
    return replace(table.take(rows), columns=columns), is_top * 1.0


def composite(table: Table, holes: Holes, start: float, end: float) -> tuple[Table, np.ndarray]:
    """Each hole's mean by length between two depths; and each row's weight.

    Columns of text come from the highest interval that counts.
    """
    intervals = holes.intervals
    top, bottom = np.clip([intervals.top, intervals.bottom], start, end)
    lengths = holes.lengths(top, bottom, intervals.sound)
    if not lengths.any():
        raise InputError(
            "No interval of {table} lies between the depths (--depth). They run from {low:g} to "
            "{high:g}.",
            table=table.name,
            low=np.nanmin(intervals.top),
            high=np.nanmax(intervals.bottom),
        )
    caution(
        "{table} has {rows} intervals of {holes} holes. Each hole counts by its mean from "
        "{start:g} to {end:g}, weighted by length.",
        table=table.name,
        rows=np.count_nonzero(intervals.sound),
        holes=np.count_nonzero(holes.total(intervals.sound)),
        start=start,
        end=end,
    )
    _report_unsound(holes, holes.total(intervals.sound) > 0)
    holes.report(_OVERLAPPING, holes.total(bottom - top > lengths + _ROUNDING) > 0)
    rows, wanted = holes.top_rows(lengths > 0), np.nanmax(bottom) - start
    columns, shares = table.take(rows).columns, {"": holes.total(lengths) / wanted}
    for grades in _assays(table, holes):
        weights = holes.lengths(top, bottom, np.isfinite(grades.stated))
        shares[grades.column] = share = holes.total(weights) / wanted
        means = _means(table, grades, holes, weights, rows)
        means[share + _ROUNDING < _LEAST_ASSAYED] = None
        columns[grades.column] = _column(means)
    _report_shares(holes, shares)
    columns |= _spans(holes, top, bottom, lengths)
    return replace(table.take(rows), columns=columns), lengths


def _assays(table: Table, holes: Holes) -> list[Grades]:
    """The columns that hold measurements, and not names, depths or places."""
    others = [*holes.intervals.columns.values(), *position_columns(table)]
    others += filter(None, [hole_column(table), table.crs_column])
    others += [name for name in table.columns if name.startswith(GIVEN)]
    found = []
    for name in table.without(others).columns:
        checkpoint()
        grades, filled = read_grades(table, name), sum(map(bool, table.texts(name)))
        has_numbers = 10 * np.isfinite(grades.stated).sum() > filled
        if has_numbers and not is_id_name(name):
            found.append(grades)
    return found


def _means(
    table: Table, grades: Grades, holes: Holes, weights: np.ndarray, rows: np.ndarray
) -> np.ndarray:
    """Each hole's mean, in the unit of its row. It is a limit where limits leave it in doubt."""
    scale = np.ones(len(rows))
    if units := row_units(table, grades.column):
        own = np.array([mass_fraction(units[row]) or 1 for row in rows])
        scale *= (mass_fraction(grades.unit) or 1) / own
    most = holes.mean(grades.stated, weights) * scale
    doubt = holes.mean(grades.stated * (grades.limits < 0), weights) * scale
    is_above = holes.total(weights * (grades.limits > 0)) > 0
    return as_objects(list(map(_cell, most.tolist(), doubt.tolist(), is_above)))


def _cell(most: float, doubt: float, is_above: bool) -> float | str | None:
    if is_above:
        return f">{most - doubt:.6g}"
    if doubt > _NEGLIGIBLE_LIMITS * abs(most):
        return f"<{most:.6g}"
    return None if np.isnan(most) else float(f"{most - doubt / 2:.9g}")


def _column(cells: np.ndarray) -> np.ndarray:
    return cells if any(isinstance(cell, str) for cell in cells) else cells.astype(float)


def _spans(
    holes: Holes, top: np.ndarray, bottom: np.ndarray, lengths: np.ndarray
) -> dict[str, np.ndarray]:
    """The table's columns of depths, as they are for the composites."""
    first, last = np.full((2, len(holes.names)), np.nan)
    np.fmin.at(first, holes.number, np.where(lengths > 0, top, np.nan))
    np.fmax.at(last, holes.number, np.where(lengths > 0, bottom, np.nan))
    ranges = [
        "-".join(filter(None, map(cell_text, ends))) for ends in zip(first, last, strict=True)
    ]
    spans = {"top": first, "bottom": last, "length": holes.total(lengths).round(6)}
    spans["range"] = as_objects([text or None for text in ranges])
    return {name: spans[kind] for kind, name in holes.intervals.columns.items()}


def _report_unsound(holes: Holes, among: np.ndarray) -> None:
    holes.report(_UNSOUND, among & (holes.total(~holes.intervals.sound) > 0))


def _report_shares(holes: Holes, shares: dict[str, np.ndarray]) -> None:
    """Name the holes that are not assayed all along, and the columns where only some are not."""
    names, table = list(shares), np.column_stack(list(shares.values())) + _ROUNDING
    is_scant = table < _LEAST_ASSAYED
    for message, faults in ((_SCANT, is_scant), (_PARTIAL, ~is_scant & (table < 1))):
        named = [
            hole if row[0] else f"{hole} ({listing(compress(names, row), most=3)})"
            for hole, row in zip(holes.names.tolist(), faults.tolist(), strict=True)
            if any(row)
        ]
        if named:
            caution(message, ids=listing(named))
