"""Numbers as people type them: decimal commas, thousands marks, percent signs."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

Row = list[Any]  # None is a blank cell

_PLAIN = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?")
_GROUPED = {
    mark: re.compile(rf"[+-]?[1-9]\d{{0,2}}([ '\u2019{other}]\d{{3}})+([{mark}]\d*)?")
    for mark, other in (".,", ",.")
}
_WHOLE = re.compile(r"[+-]?\d{1,18}")
_LEADING_ZERO = re.compile(r"0\d+")
_ROWS_SAMPLED = 200


class Quantity(float):
    """A workbook's number, with the unit that its format shows."""

    unit: str

    @classmethod
    def of(cls, number: float, unit: str) -> "Quantity":
        """The number in this unit."""
        quantity = cls(number)
        quantity.unit = unit
        return quantity


def parse_number(text: str, decimal_mark: str | None = None) -> float:
    """The number in a cell, or NaN.

    ``decimal_mark`` settles only cells that read both ways, such as ``1,234``. Without it, a point
    is decimal and such a comma is left unread.
    """
    readings = _readings(text)
    if len(set(readings.values())) == 1:
        return next(iter(readings.values()))
    if decimal_mark is None and "," in text:
        return math.nan
    return readings.get(decimal_mark or ".", math.nan)


def is_ambiguous(text: str) -> bool:
    """Whether a cell's mark could be decimal or could part thousands."""
    return len(set(_readings(text).values())) == 2


def decimal_mark_of(cells: Iterable[Any]) -> str | None:
    """The decimal mark of some cells, if they show one and only one."""
    readings = (_readings(cell) for cell in cells if isinstance(cell, str))
    marks = {next(iter(each)) for each in readings if len(each) == 1}
    return marks.pop() if len(marks) == 1 else None


def plain_column(cells: Sequence[Any], table_mark: str | None) -> np.ndarray | None:
    """The quick way to read most columns, which hold nothing but bare numbers, or codes.

    Codes with leading zeros stay text.
    """
    texts = [cell for cell in cells if isinstance(cell, str)]
    if any(map(_LEADING_ZERO.fullmatch, texts[:_ROWS_SAMPLED])):
        return as_objects(cells)
    if all(_WHOLE.fullmatch(str(cell)) for cell in cells):
        return np.array([int(cell) for cell in cells], dtype=np.int64)
    has_formats = len(texts) < len(cells) and Quantity in map(type, cells)
    if table_mark != "," and not has_formats and "_" not in "".join(texts):
        with suppress(ValueError, TypeError):
            return np.array(cells, dtype=float)
    return None


def typed_column(cells: Sequence[Any], table_mark: str | None) -> np.ndarray:
    """A column as floats with NaN for blanks, or else as objects.

    A column of mostly numbers keeps its other cells, such as ``<0.5``, as text.
    """
    filled = [cell for cell in cells if cell is not None]
    texts = [cell for cell in filled if isinstance(cell, str)]
    mark = decimal_mark_of(texts[:_ROWS_SAMPLED]) or table_mark
    parsed = {text: parse_number(text, mark) for text in set(texts)}  # labels and dates repeat
    numbers = np.array([parsed[c] if c in parsed else cell_number(c) for c in cells], dtype=float)
    readable = np.isfinite(numbers)
    if readable.sum() == len(filled):
        return numbers
    if 2 * readable.sum() < len(filled):
        return as_objects(cells)
    return np.where(readable, numbers.astype(object), as_objects(cells))


def cell_number(cell: Any, decimal_mark: str | None = None) -> float:
    """The number in a cell of any type, or NaN."""
    if isinstance(cell, str):
        return parse_number(cell, decimal_mark)
    return float(cell) if isinstance(cell, int | float | np.number) else math.nan


def has_numbers(row: Row) -> bool:
    """Whether any cell is a number, with either decimal mark."""
    return any(math.isfinite(cell_number(cell, ".")) for cell in row if cell is not None)


def cell_text(cell: Any) -> str:
    """A cell as text; a blank is empty, and a whole number has no decimals."""
    if type(cell) is str:
        return cell
    if isinstance(cell, float | np.floating):
        return "" if math.isnan(cell) else str(cell).removesuffix(".0")
    return "" if cell is None else str(cell)


def cell_line(cell: Any) -> str:
    """A cell as text on one line, with single spaces."""
    return " ".join(cell_text(cell).split())


def as_objects(cells: Sequence[Any]) -> np.ndarray:
    """Cells unchanged, in an array."""
    return np.fromiter(cells, dtype=object, count=len(cells))


def plain_signs(text: str) -> str:
    """Text with the ordinary digits and signs in place of full-width or typeset ones."""
    return unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-")


def _readings(text: str) -> dict[str, float]:
    """The value of a cell under each decimal mark that makes it a number."""
    text = plain_signs(text).lstrip("' ").rstrip("% ")
    readings = {}
    for mark, other in (".,", ",."):
        digits = re.sub(f"[ '\u2019{other}]", "", text) if _GROUPED[mark].fullmatch(text) else text
        if other not in digits and _PLAIN.fullmatch(plain := digits.replace(mark, ".")):
            readings[mark] = float(plain)
    return readings
