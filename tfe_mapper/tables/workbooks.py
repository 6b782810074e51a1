"""A workbook's cells, as its formats show them."""

import datetime
import math
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from .. import limits
from ..errors import InputError
from ..progress import warn
from .cells import Quantity, Row, cell_number
from .units import PERCENT, mass_fraction, unit_named
from .vector_layers import choose_layer

_ROWS_SAMPLED = 60
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|[_*].')


@contextmanager
def open_sheet(path: Path, name: str | None) -> Iterator[tuple[str, Iterator[Row]]]:
    """The name and the rows of the named sheet, or else of the one with the most numbers."""
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        limits.refuse_large(unpacked, limits.TABLE_MEGABYTES, path.name)
        with path.open("rb") as file:
            book = openpyxl.load_workbook(file, read_only=True, data_only=True)
            if name:
                sheet = book[choose_layer(path, book.sheetnames, name)]
            else:
                sheet = _fullest([s for s in book.worksheets if s.sheet_state == "visible"], path)
            sheet.reset_dimensions()  # some programs write a wrong size, which would cut rows off
            yield sheet.title, ([_shown(cell) for cell in row] for row in sheet.iter_rows())
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise InputError(
            "{name} is not a readable workbook: {cause}.", name=path.name, cause=error
        ) from error


def _fullest(sheets: list[Any], path: Path) -> Any:
    def count_numbers(sheet: Any) -> int:
        rows = sheet.iter_rows(max_row=_ROWS_SAMPLED, values_only=True)
        return sum(math.isfinite(cell_number(cell)) for row in rows for cell in row)

    if len(sheets) == 1:
        return sheets[0]
    sheet = max(sheets, key=count_numbers)
    warn("{name} has several sheets. Only '{sheet}' was read.", name=path.name, sheet=sheet.title)
    return sheet


def _shown(cell: Any) -> Any:
    value = cell.value
    if isinstance(value, str):
        return value.strip() or None
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, int) and re.fullmatch("00+", cell.number_format):
        return str(value).zfill(len(cell.number_format))  # an id that shows leading zeros
    if isinstance(value, int | float) and (shown := _shown_unit(cell.number_format)):
        factor, unit = shown
        return Quantity.of(round(value * factor, 12), unit)
    return value


@lru_cache(maxsize=64)
def _shown_unit(number_format: str) -> tuple[int, str] | None:
    """A format's factor and unit: ``0.0%`` shows 0.325 as 32.5%, and ``0" ppm"`` only labels."""
    positive = number_format.partition(";")[0]
    if "%" in _LITERAL.sub("", positive):
        return 100, PERCENT
    unit = unit_named("".join(map("".join, _LITERAL.findall(positive))))
    return (1, unit) if unit and mass_fraction(unit) else None
