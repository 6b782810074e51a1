"""What the instruments' text formats share: a header of fields over rows of numbers."""

import math
import re
from contextlib import suppress

import numpy as np

from ...errors import InputError
from ...tables.cells import parse_number
from .scan import cut_short


def header_fields(header: str, separator: str) -> dict[str, str]:
    """The ``key: value`` lines of a header, with keys in lower case."""
    pairs = (line.partition(separator) for line in header.splitlines())
    return {key.strip().casefold(): value.strip() for key, found, value in pairs if found}


def split_at(pattern: str, text: str) -> tuple[str, str]:
    """The text before and after the line that ends a header."""
    match = re.search(pattern, text, re.MULTILINE | re.IGNORECASE)
    if match is None:
        raise InputError("It has no data below its header. Copy it again from its source.")
    return text[: match.start()], text[match.end() :]


def field_number(text: str) -> float:
    """A header's number, with a decimal point or comma; NaN for anything else."""
    return parse_number(text.replace(",", "."))


def number_rows(text: str, columns: int) -> np.ndarray:
    """Rows of numbers, parted by blanks or semicolons, with decimal points or commas."""
    lines = text.replace(",", ".").replace(";", " ").rstrip("\x1a").strip().splitlines()
    if not lines:
        raise cut_short()
    with suppress(ValueError):  # the slow way, below, names the row at fault
        rows = np.loadtxt(lines, ndmin=2, comments=None)
        if rows.shape[1] == columns:
            return rows
    for number, cells in enumerate(map(str.split, lines), start=1):
        if number == len(lines) and len(cells) < columns:
            raise cut_short()
        if cells and (len(cells) != columns or any(math.isnan(parse_number(c)) for c in cells)):
            break
    raise InputError(
        "Data row {row} reads '{text:.60}', where {count} numbers belong. Mend it, or copy "
        "the file again from its source.",
        row=number,
        text=" ".join(cells),
        count=columns,
    )


def require_count(stated: str | None, rows: np.ndarray) -> None:
    """Refuse a file with fewer rows than its header states."""
    if len(rows) < field_number(stated or ""):
        raise cut_short()
