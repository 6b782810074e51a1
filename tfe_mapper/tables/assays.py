"""Assays: which cells are grades, their unit, and joining them to samples by name."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from ..errors import InputError
from ..progress import warn
from ..translation import listing, tr
from .cells import cell_number, cell_text, decimal_mark_of, parse_number
from .table import Table
from .units import (
    PERCENT,
    is_analyte,
    is_like_percent,
    is_percent_by_custom,
    is_total_iron,
    label_and_unit,
    mass_fraction,
    mostly_within,
    stated_unit,
    unit_named,
)

_NO_DATA_CODES = (-9, -99, -99.9, -99.99, -999, -999.9, -999.99, -9999, -99999, -999999)
_MOST_CODES = 5
_LIMIT = re.compile(r"'?=?(?:([<≤≦⩽])|[>≥≧⩾])=?\s*(.+?)")
_UNIT_COLUMNS = ("unit", "units", "uom", "unidade", "unidades", "unidad", "单位")
_UNIT_COLUMN = re.compile(rf"(?i)({'|'.join(_UNIT_COLUMNS)})( \(\d+\))?")
_RESULT = re.compile(r"(?i)result(ado)?|value|valor|grade|assay|concentration|teor|ley|品位|含量")
_IRON_IN_MAGNETITE = 0.724


@dataclass(frozen=True, eq=False)
class Grades:
    """A target column.

    Attributes
    ----------
    column, label, unit
        For ``TFe_pct``: itself, ``TFe`` and ``%``. The unit is empty where it is unknown.
    values
        NaN where a cell is not a measured grade.
    faults
        For each such row, why.
    limits, stated
        -1 for a cell such as ``<20``, +1 for ``>45``, else 0; and the values with those numbers.
    fit_their_unit
        False where the values cannot be in the unit that is stated or customary.
    """

    column: str
    label: str
    unit: str
    values: np.ndarray
    faults: dict[int, str]
    limits: np.ndarray
    stated: np.ndarray
    fit_their_unit: bool = True

    @property
    def unassayed(self) -> dict[int, str]:
        """The faults of the rows that state neither a grade nor a limit."""
        return {row: why for row, why in self.faults.items() if not self.limits[row]}


def read_grades(table: Table, target: str) -> Grades:
    """Read a target in one unit, taking neither limits such as ``<0.5`` nor codes for grades."""
    column = table.require(target)
    label, unit = label_and_unit(column)
    units = row_units(table, column)
    grades = grades_as_written(table, column, label, _commonest(units) or unit)
    if units:
        grades = _in_one_unit(grades, units)
    if _fit_their_unit(grades, table, is_stated=bool(units or stated_unit(column)[1])):
        return grades
    return replace(grades, unit="", fit_their_unit=False)


def row_units(table: Table, column: str) -> list[str]:
    """Each row's unit, where a column of units speaks for this one; else none."""
    if stated_unit(column)[1]:
        return []
    own = table.find(*(f"{column}{unit}" for unit in _UNIT_COLUMNS))
    shared = [name for name in table.columns if _UNIT_COLUMN.fullmatch(name)]
    if len(shared) > 1:  # each speaks for the column before it
        following = dict(pairwise(table.columns)).get(column)
        shared = [name for name in shared if name == following]
    found = own or (shared[0] if shared and is_assay(column) else None)
    texts = map(cell_text, table.columns[found]) if found else ()
    units = [unit_named(text) or text for text in texts]
    usual = _commonest(units)
    # A column "Unit" may as well hold a geologist's rock units, or metres.
    if not (mass_fraction(usual) or (own and unit_named(usual))):
        return []
    return units if len(set(units) - {""}) > 1 else [usual] * len(units)


def is_assay(label: str) -> bool:
    """Whether a name is that of an element, an oxide or a result."""
    return is_analyte(label) or is_analyte(label.capitalize()) or bool(_RESULT.fullmatch(label))


def _commonest(units: list[str]) -> str:
    counts = Counter(filter(None, units))
    return max(counts, key=lambda unit: (bool(mass_fraction(unit)), counts[unit]), default="")


def _in_one_unit(grades: Grades, units: list[str]) -> Grades:
    whole = mass_fraction(grades.unit) or np.nan
    factors = {unit: (mass_fraction(unit) or np.nan) / whole for unit in set(units)}
    factors[grades.unit] = 1
    if others := sorted(unit for unit in factors if unit != grades.unit and factors[unit] > 0):
        warn(
            "Some rows give {column} in {others}. They were converted to {unit}.",
            column=grades.column,
            others=listing(others),
            unit=grades.unit,
        )
    scale = np.array([factors[unit] for unit in units])
    unfit = {
        row: tr("its unit is '{own}', not {unit}", own=units[row], unit=grades.unit)
        for row in np.flatnonzero(np.isnan(scale) & np.isfinite(grades.stated)).tolist()
    }
    return replace(
        grades,
        values=grades.values * scale,
        faults=grades.faults | unfit,
        limits=np.where(np.isnan(scale), 0, grades.limits),
        stated=grades.stated * scale,
    )


def _fit_their_unit(grades: Grades, table: Table, is_stated: bool) -> bool:
    """An assay is no more than the whole, and bare values up to 1 may be fractions."""
    whole = mass_fraction(grades.unit)
    if not whole or not is_analyte(grades.label) or not np.any(grades.values > 0):
        return True
    if not mostly_within(grades.values, 1 / whole):
        return False
    if is_total_iron(grades.label) and not stated_unit(grades.column)[1] and whole < 1e-3:
        return not mostly_within(grades.values, 100)  # a lab's percent, beside an analyser's ppm
    if is_stated or is_like_percent(grades.values):
        return True
    # Ore has little lime or magnesia; the table's other oxides show whether that is in percent.
    others = [name for name in table.columns if is_percent_by_custom(name)]
    return not is_total_iron(grades.label) and any(
        is_like_percent(np.array([cell_number(cell) for cell in table.columns[name]]))
        for name in others
    )


def refuse_unfit_unit(grades: Grades, table: Table) -> None:
    """Ask for the unit where the values belie it, since contained metal rests on it."""
    if not grades.fit_their_unit:
        raise InputError(
            "In {table}, {column} runs from {low:g} to {high:g}, which leaves its unit in doubt. "
            "Name the column '{label} (fraction)', '{label} (%)' or '{label} (ppm)', and give "
            "all its rows in that unit.",
            table=table.name,
            column=grades.column,
            label=grades.label,
            low=np.nanmin(grades.values),
            high=np.nanmax(grades.values),
        )


def grades_as_written(table: Table, column: str, label: str, unit: str) -> Grades:
    """A column's grades, before any row is converted from a unit of its own."""
    values, texts = table.numbers(column), table.texts(column)
    # Codes are few and repeat; a signed target, such as a change in grade, has many negatives.
    signed = np.mean(values < 0) >= 0.25 and len(np.unique(values[values < 0])) > _MOST_CODES
    coded = np.isin(values, _NO_DATA_CODES) & ((values <= -99) | (not signed))
    if mass_fraction(unit) and not signed:
        coded |= values < 0  # labs write a result below detection as minus the limit
    if unit == PERCENT:
        coded |= np.isin(values, np.negative(_NO_DATA_CODES)) & (values > 100)
    limits, stated = _limits(texts, np.where(coded, np.nan, values), unit)
    faults = {}
    for row in np.flatnonzero(np.isnan(values) | coded).tolist():
        if coded[row]:
            faults[row] = tr("{value} is a no-data code, not a grade", value=texts[row])
        elif limits[row]:
            faults[row] = tr("'{value}' is a limit, not a measured grade", value=texts[row])
        elif texts[row]:
            faults[row] = tr("'{value}' is not a number", value=texts[row])
        else:
            faults[row] = tr("no assay")
    return Grades(column, label, unit, np.where(coded, np.nan, values), faults, limits, stated)


def _limits(texts: list[str], values: np.ndarray, unit: str) -> tuple[np.ndarray, np.ndarray]:
    limits, stated = np.zeros(len(texts), dtype=int), values.copy()
    found = {
        row: match
        for row in np.flatnonzero(np.isnan(values)).tolist()
        if (match := _LIMIT.fullmatch(unicodedata.normalize("NFKC", texts[row]).strip()))
    }
    mark = decimal_mark_of(match[2] for match in found.values())
    for row, match in found.items():
        if np.isfinite(number := parse_number(_less_unit(match[2], unit), mark)):
            limits[row], stated[row] = -1 if match[1] else 1, number
    return limits, stated


def _less_unit(text: str, unit: str) -> str:
    """A number without the unit after it, however that is spelled; another unit stays."""
    own = re.sub(r".*\d", "", text)
    is_same = mass_fraction(own) == (mass_fraction(unit) or np.nan)
    return text.removesuffix(own if is_same else unit)


def richest_possible(label: str, unit: str) -> float | None:
    """No ore holds more iron than pure magnetite does."""
    whole = mass_fraction(unit)
    return round(_IRON_IN_MAGNETITE / whole, 3) if whole and is_total_iron(label) else None


def match_ids(ids: list[str], table: Table) -> np.ndarray:
    """The row of ``table`` for each sample name, or -1.

    Letter case is ignored. So are leading zeros, which spreadsheets drop, wherever that leaves
    no doubt.
    """
    if table.id_column is None:
        raise InputError(
            "{table} has no column of sample names. Name one 'id'. Its columns are: {columns}.",
            table=table.name,
            columns=listing(table.columns),
        )
    refuse_duplicate_ids(table.name, table.duplicate_ids)
    exact = {name: row for row, name in enumerate(table.ids)}
    wanted = set(ids)
    loose = _unambiguous([name for name in exact if name not in wanted])
    renamed = {
        name: loose[key]
        for key, name in _unambiguous([name for name in wanted if name not in exact]).items()
        if key in loose
    }
    return np.array([exact.get(renamed.get(name, name), -1) for name in ids], dtype=int)


def refuse_duplicate_ids(table: str, ids: list[str]) -> None:
    """Refuse to join a table in which these names, if there are any, stand on several rows."""
    if ids:
        raise InputError(
            "{table} has duplicate ids, so its rows cannot be matched: {ids}. Keep one row "
            "for each sample.",
            table=table,
            ids=listing(ids),
        )


def _unambiguous(names: list[str]) -> dict[str, str]:
    """Each loose spelling that only one of the names has."""
    found: dict[str, list[str]] = {}
    for name in names:
        plain = unicodedata.normalize("NFKC", name).casefold()
        found.setdefault(re.sub(r"(?<![\d.])0+(?=\d)", "", plain), []).append(name)
    return {key: same[0] for key, same in found.items() if len(same) == 1}
