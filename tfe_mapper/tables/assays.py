"""Assays: which cells are grades, their unit, and joining them to samples by name."""

import re
import unicodedata
from dataclasses import dataclass

import numpy as np

from ..errors import InputError
from ..translation import listing, tr
from .cells import decimal_mark_of, parse_number
from .table import Table

_NO_DATA_CODES = (-9, -99, -99.9, -99.99, -999, -999.9, -999.99, -9999, -99999, -999999)
_MOST_CODES = 5
_UNITS = {
    "%": "%",
    "pct": "%",
    "percent": "%",
    "wt%": "%",
    "ppm": "ppm",
    "ppb": "ppb",
    "g/t": "g/t",
}
_NAME_AND_UNIT = re.compile(r"(.+?)(?:\s*[(\[]\s*(.+?)\s*[)\]]|[ _]([a-zA-Z%/]+)|(%))")
_LIMIT = re.compile(r"'?=?(?:([<≤≦⩽])|[>≥≧⩾])=?\s*(.+?)")
_PERCENT_BY_CUSTOM = re.compile(r"(?i)t?fe|fe_?(t|tot|total)|feo|fe2o3|sio2|al2o3|cao|mgo")
_TOTAL_IRON = re.compile(
    r"(?i)(t|tot|total)?[\W_]*(fe|iron|ferro|全铁)[\W_]*(t|tot|total|grade|xrf|icp)?\W*"
)
_IRON_IN_MAGNETITE_PCT = 72.4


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
    """

    column: str
    label: str
    unit: str
    values: np.ndarray
    faults: dict[int, str]
    limits: np.ndarray
    stated: np.ndarray


def read_grades(table: Table, target: str) -> Grades:
    """Read a target, taking neither limits such as ``<0.5`` nor codes such as -99 for grades."""
    column = table.require(target)
    label, unit = label_and_unit(column)
    values, texts = table.numbers(column), table.texts(column)
    # Codes are few and repeat; a signed target, such as a change in grade, has many negatives.
    signed = np.mean(values < 0) >= 0.25 and len(np.unique(values[values < 0])) > _MOST_CODES
    coded = np.isin(values, _NO_DATA_CODES) & ((values <= -99) | (not signed))
    if unit in _UNITS.values() and not signed:
        coded |= values < 0  # labs write a result below detection as minus the limit
    if unit == "%":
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
        if np.isfinite(number := parse_number(match[2].removesuffix(unit), mark)):
            limits[row], stated[row] = -1 if match[1] else 1, number
    return limits, stated


def label_and_unit(column: str) -> tuple[str, str]:
    """Split a name such as ``TFe_pct`` or ``EC (dS/m)``."""
    if match := _NAME_AND_UNIT.fullmatch(unicodedata.normalize("NFKC", column)):
        label, bracketed, suffix, sign = match.groups()
        unit = _UNITS.get((bracketed or suffix or sign).lower(), bracketed)
        if unit:
            return label, unit
    return column, "%" if _PERCENT_BY_CUSTOM.fullmatch(column) else ""


def richest_possible(label: str, unit: str) -> float | None:
    """No ore holds more iron than pure magnetite does."""
    return _IRON_IN_MAGNETITE_PCT if unit == "%" and _TOTAL_IRON.fullmatch(label) else None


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
    if table.duplicate_ids:
        raise InputError(
            "{table} has duplicate ids, so its rows cannot be matched: {ids}. Keep one row "
            "for each sample.",
            table=table.name,
            ids=listing(table.duplicate_ids),
        )
    exact = {name: row for row, name in enumerate(table.ids)}
    wanted = set(ids)
    loose = _unambiguous([name for name in exact if name not in wanted])
    renamed = {
        name: loose[key]
        for key, name in _unambiguous([name for name in wanted if name not in exact]).items()
        if key in loose
    }
    return np.array([exact.get(renamed.get(name, name), -1) for name in ids], dtype=int)


def _unambiguous(names: list[str]) -> dict[str, str]:
    """Each loose spelling that only one of the names has."""
    found: dict[str, list[str]] = {}
    for name in names:
        found.setdefault(re.sub(r"(?<![\d.])0+(?=\d)", "", name.casefold()), []).append(name)
    return {key: same[0] for key, same in found.items() if len(same) == 1}
