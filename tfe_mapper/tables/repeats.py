"""Assays that were measured several times, as with a handheld XRF analyser, as one row each."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ..progress import checkpoint, warn
from ..translation import listing
from .assays import grades_as_written, is_assay, refuse_duplicate_ids, row_units
from .cells import as_objects, cell_text
from .coordinate_columns import coordinate_pairs
from .intervals import read_intervals
from .table import Table
from .units import label_and_unit, mass_fraction, mostly_within, unit_named

_COUNTER = re.compile(
    r"(?i)(reading|shot|test|rep(eat|licate)?|leitura|lectura|测量|测试)[ _]?(no\.?|#|number|序号)?"
    r"|file ?#"
)
# The range of a sample's assays, as a share of their mean. Two ores may differ by little more
# than a laboratory's duplicates do; an analyser's shots at one rock scatter widely.
_DUPLICATES_AGREE, _READINGS_AGREE = 0.05, 0.15


def one_row_a_sample(table: Table) -> Table:
    """Average the rows of each name. Rows that disagree must be numbered as readings."""
    if not table.duplicate_ids:
        return table
    rows_of = defaultdict(list)
    for row, name in enumerate(table.ids):
        rows_of[name].append(row)
    repeated = {name: rows for name, rows in rows_of.items() if len(rows) > 1}
    counters = [name for name in table.columns if _is_counter(table, name)]
    measured = {
        column: _measured(table, column)
        for column in table.without([str(table.id_column), *counters]).columns
    }
    allowed = _READINGS_AGREE if counters else _DUPLICATES_AGREE
    apart = _disagreeing(repeated, list(measured.values()), allowed)
    if not counters:
        refuse_duplicate_ids(table.name, apart or _at_several_places(table, repeated))
    warn(
        "{table} has several rows for {ids}. They were averaged.",
        table=table.name,
        ids=listing(repeated),
    )
    if apart:
        warn("These readings disagree, so check their sample names: {ids}.", ids=listing(apart))
    columns = {}
    for column, cells in table.columns.items():
        checkpoint()
        merged = [_merged(cells, rows, measured.get(column)) for rows in rows_of.values()]
        columns[column] = as_objects(merged)
    return replace(table.take(np.array([rows[0] for rows in rows_of.values()])), columns=columns)


def _is_counter(table: Table, column: str) -> bool:
    texts = map(cell_text, table.columns[column])
    return bool(_COUNTER.fullmatch(column)) and all(re.search(r"\d|^$", text) for text in texts)


def _at_several_places(table: Table, repeated: dict[str, list[int]]) -> list[str]:
    """The names whose rows differ in position or depth, and so are not of one sample."""
    names = [name for pair in coordinate_pairs(table)[:1] for name in pair.columns]
    if intervals := read_intervals(table):
        names += intervals.columns.values()
    places: list[Any] = [table.texts(name) for name in names]
    places += [] if table.geometries is None else [table.geometries]
    return [
        name
        for name, rows in repeated.items()
        if any(len({cells[row] for row in rows if cells[row]}) > 1 for cells in places)
    ]


class _Measured(NamedTuple):
    """A column's numbers, and what each is multiplied by to be a share of the mass, if it is."""

    values: np.ndarray
    fractions: np.ndarray | None


def _measured(table: Table, column: str) -> _Measured:
    label, unit = label_and_unit(column)
    values = grades_as_written(table.only(column), column, label, unit).values
    if not is_assay(label):
        return _Measured(values, None)
    units = row_units(table, column) or [unit] * len(table)
    fractions = np.array([mass_fraction(each) or np.nan for each in units])
    # Y is yttrium, or else far too large for a share.
    is_share = np.isfinite(fractions).any() and mostly_within(values * fractions, 1)
    return _Measured(values, fractions if is_share else None)


def _disagreeing(
    repeated: dict[str, list[int]], columns: list[_Measured], allowed: float
) -> list[str]:
    """Judged by the assays' sum, in which traces near their detection limit hardly count."""
    assays = [each.values * each.fractions for each in columns if each.fractions is not None]
    numbers = np.array(assays or [each.values for each in columns])
    if not np.isfinite(numbers).any():
        return list(repeated)
    apart = []
    for name, rows in repeated.items():
        high, low = np.fmax.reduce(numbers[:, rows], 1), np.fmin.reduce(numbers[:, rows], 1)
        excess = high - low - allowed * np.abs(high + low) / 2
        if np.nansum(excess) > 0 if assays else np.any(excess > 0):
            apart.append(name)
    return apart


def _merged(cells: np.ndarray, rows: list[int], measured: _Measured | None) -> Any:
    """The mean in the first row's unit; or the texts, where most cells are no numbers."""
    texts = [text for text in map(cell_text, cells[rows]) if text]
    if len(set(texts)) < 2 or all(map(unit_named, texts)):
        return next((cells[row] for row in rows if cell_text(cells[row])), None)
    if measured is not None:
        values = measured.values[rows]
        if measured.fractions is not None:
            values = values * measured.fractions[rows] / measured.fractions[rows[0]]
        if 2 * np.isfinite(values).sum() >= len(texts):
            return float(f"{np.nanmean(values):.12g}")
        if measured.fractions is not None:  # mostly limits, which stay one
            return next(cells[r] for r, v in zip(rows, values, strict=True) if np.isnan(v))
    return "; ".join(dict.fromkeys(texts))
