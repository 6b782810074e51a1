"""The assays that blocks are graded from, each counted once."""

from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...geo.coordinates import Points
from ...geo.neighbours import Neighbours
from ...maps.grade_map import GradeMap
from ...maps.map_assays import CELL_M, MapAssays
from ...progress import warn
from ...tables.assays import Grades, read_grades, refuse_unfit_unit
from ...tables.dates import STALE_AFTER_DAYS, read_dates
from ...tables.locations import locate
from ...tables.table import Table
from ...tables.units import is_analyte, mass_fraction
from ...translation import listing, tr
from ..limits import analyte

# How far rounding moves a place: to the metre, and to four decimals of a degree.
_ROUNDED_M, _COARSELY_ROUNDED_M = 1.5, 8.0
_ROUNDED_GRADE = 0.002  # of the largest: 0.1 in 50
_CANDIDATES = 4
_EVIDENTLY_OLD = 0.2


@dataclass(frozen=True, eq=False)
class Assays:
    """A table's usable rows. ``are_stale`` marks those dated well before the map's scene."""

    name: str
    column: str
    label: str
    unit: str
    simulated: bool
    points: Points
    grades: np.ndarray
    names: np.ndarray
    are_stale: np.ndarray


def read_assays(table: Table, column: str, grade_map: GradeMap | None) -> Assays:
    """A column of a point layer, in the map's unit, naming the rows that cannot serve."""
    from ...models.samples import suspect_assays  # it loads SciPy, which a map alone does not need

    found, points = read_grades(table, column), locate(table)
    refuse_unfit_unit(found, table)
    faults = found.unassayed
    faults |= dict.fromkeys(np.flatnonzero(~points.placed).tolist(), tr("no position"))
    faults |= suspect_assays(found, points.xy)
    ids = table.ids
    reasons = listing((f"{ids[row]} ({faults[row]})" for row in sorted(faults)), most=8)
    if faults:
        warn("Left out: {samples}.", samples=reasons)
    if not len(rows := np.delete(np.arange(len(table)), list(faults))):
        raise InputError(
            "{table} has no row with both a position and a grade in '{column}'.",
            table=table.name,
            column=found.column,
        )
    names = np.array(ids if len(set(ids)) > 1 and table.id_column else [""] * len(table))
    return Assays(
        name=table.name,
        column=found.column,
        label=found.label,
        unit=(grade_map and grade_map.unit) or found.unit,
        simulated=table.is_simulated,
        points=Points(points.xy[rows], points.crs),
        grades=found.stated[rows] * (to_map_unit(found, grade_map) if grade_map else 1),
        names=names[rows],
        are_stale=_are_stale(table, grade_map)[rows],
    )


def to_map_unit(found: Grades, grade_map: GradeMap) -> float:
    """The factor from some assays' unit to the map's. Those of another analyte are refused."""
    labels = found.label, grade_map.label
    if all(map(is_analyte, labels)) and len(set(map(analyte, labels))) > 1:
        raise InputError(
            "{name} shows {label}, but the assay column (--target) is '{column}'.",
            name=grade_map.name,
            label=grade_map.label,
            column=found.column,
        )
    own, wanted = mass_fraction(found.unit), mass_fraction(grade_map.unit)
    return own / wanted if own and wanted else 1.0


def are_repeats(xy_m: np.ndarray, grades: np.ndarray, names: np.ndarray) -> np.ndarray:
    """Which rows give an earlier row's grade again, at its place or, by its name, near it."""
    repeats = np.ones(len(grades), bool)
    firsts = np.sort(np.unique(np.c_[xy_m, grades], axis=0, return_index=True)[1])
    xy_m, grades, names = xy_m[firsts], grades[firsts], names[firsts]
    distances, rows = Neighbours(xy_m, len(xy_m)).nearest(xy_m, _CANDIDATES)
    is_namesake = (names[rows] == names[:, None]) & (names[:, None] != "")
    same = distances <= np.where(is_namesake, _COARSELY_ROUNDED_M, _ROUNDED_M)
    same &= np.abs(grades[rows] - grades[:, None]) <= _ROUNDED_GRADE * np.abs(grades).max()
    repeats[firsts] = (same & (rows < np.arange(len(rows))[:, None])).any(axis=1)
    return repeats


def learned_from(learned: MapAssays, points: Points, grades: np.ndarray) -> np.ndarray:
    """For each assay, which of a map's own it is; -1 for none. Each serves once."""
    xy_m, cells_m = points.to(str(learned.points.crs)).xy, learned.points.xy
    placed, found = np.flatnonzero(np.isfinite(xy_m).all(axis=1)), np.full(len(grades), -1)
    rows = placed[Neighbours(xy_m[placed], len(cells_m)).nearest(cells_m, 4 * _CANDIDATES)[1]]
    beyond_m = (np.abs(xy_m[rows] - cells_m[:, None]).max(axis=2) - CELL_M / 2).clip(0)
    steps = np.abs(grades[rows] - learned.grades[:, None]) / learned.step
    alike = steps <= 0.5 + _ROUNDED_GRADE * np.abs(learned.grades).max() / learned.step
    is_old = (alike & (beyond_m <= _ROUNDED_M)).any(axis=1).mean() >= _EVIDENTLY_OLD
    cells, ranks = np.nonzero(alike & (beyond_m <= (_COARSELY_ROUNDED_M if is_old else _ROUNDED_M)))
    taken = set()
    for pair in np.lexsort((steps[cells, ranks], beyond_m[cells, ranks])).tolist():
        cell, row = cells[pair], rows[cells[pair], ranks[pair]]
        if found[row] < 0 and cell not in taken:
            found[row] = cell
            taken.add(cell)
    return found


def _are_stale(table: Table, grade_map: GradeMap | None) -> np.ndarray:
    if not (grade_map and grade_map.info and (day := grade_map.info.scene_date)):
        return np.zeros(len(table), bool)
    return read_dates(table, [day]) < np.datetime64(day) - np.timedelta64(STALE_AFTER_DAYS, "D")
