"""Text tables and workbooks, as people save them."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

import charset_normalizer

from .. import limits
from ..errors import InputError
from ..progress import checkpoint, info
from .cells import Row, cell_number, cell_text
from .headers import read_header
from .joined import under_one_header
from .sample_rows import sample_rows
from .table import Table, refuse_large_table
from .workbooks import open_sheet

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "gb18030", "cp1252"]
_SEPARATORS = "\t;|, "
_ROWS_SAMPLED = 60
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
# A spreadsheet would run text that starts so; an apostrophe before it keeps it text.
_FORMULA_START = tuple("=+-@\t\r")
_GUARDED_START = tuple(f"'{start}" for start in _FORMULA_START)


class SheetCells(NamedTuple):
    """A file, the name of its sheet if it is a workbook, all its rows, and any stated mark."""

    path: Path
    sheet: str
    rows: list[Row]
    decimal_mark: str | None = None


class ParsedSheet(NamedTuple):
    """A table, the place of each of its rows among the cells, and its column at each place."""

    table: Table
    rows: list[int]
    columns: dict[int, str]


def read_text(path: Path, encoding: str = "") -> str:
    """The text of a file in any encoding that users' programs write.

    An ``encoding`` that fits comes before a guess, though not before Unicode.
    """
    matches = charset_normalizer.from_path(
        path, chunk_size=128, threshold=10, cp_isolation=_ENCODINGS
    )
    # Not ``best()``, which takes a UTF-8 header with subscripts, as in Fe2O3, for Chinese.
    match = max(matches, key=lambda m: m.encoding == "utf_8" and not m.raw.isascii(), default=None)
    if encoding and not (match and (match.bom or match.encoding == "utf_8")):
        with suppress(LookupError, UnicodeError):
            return path.read_bytes().decode(encoding)
    if match is None:
        raise InputError("{name} is not text. Save it as UTF-8 CSV.", name=path.name)
    return str(match)


def read_sheet(path: Path, sheet: str | None = None) -> Table:
    """Read a text table, or a workbook's named or fullest sheet, from its header down."""
    return parse_sheet(sheet_cells(path, sheet)).table


def sheet_cells(path: Path, sheet: str | None = None, encoding: str = "") -> SheetCells:
    """A file's cells where they stand, with its titles and its blank rows."""
    limits.refuse_large_file(path, limits.TABLE_MEGABYTES)
    if path.suffix.lower() not in WORKBOOK_SUFFIXES:
        return SheetCells(path, "", _within_limits(_text_rows(path, encoding), path.name))
    with open_sheet(path, sheet) as (title, rows):
        return SheetCells(path, title, _within_limits(rows, path.name))


def parse_sheet(cells: SheetCells) -> ParsedSheet:
    """Find the header, and the samples beneath it."""
    path = cells.path
    places = [place for place, row in enumerate(cells.rows) if row.count(None) < len(row)]
    rows = [cells.rows[place] for place in places]
    if len(rows) < 2:
        raise _no_rows(path)
    header = read_header(rows)
    if header.end - header.start > 1:
        info(
            "The rows {first} to {last} of {name} were read as its header.",
            first=places[header.start] + 1,
            last=places[header.end - 1] + 1,
            name=path.name,
        )
    below, names = under_one_header(rows, header, path.name)
    lines = places[header.end :]
    kept = sample_rows(below, lines, names, path.name)
    body = [below[row] for row in kept]
    if not body:
        raise _no_rows(path)
    for number, row in enumerate(body, start=1):
        if path.suffix.lower() not in WORKBOOK_SUFFIXES and any(row[len(names) :]):
            raise InputError(
                "In {name}, data row {row} has more cells than the header. If numbers have "
                "decimal commas, separate the columns with semicolons.",
                name=path.name,
                row=number,
            )
    used = {
        place: column
        for place, column in enumerate(zip_longest(names, header.units, *body))
        if column[0] or column[2:].count(None) < len(body)
    }
    table = Table.from_cells(
        [column[0] or "" for column in used.values()],
        [column[2:] for column in used.values()],
        units=[column[1] or "" for column in used.values()],
        decimal_mark=cells.decimal_mark,
        name=path.name,
        path=path,
        title="\n".join(filter(None, [cells.sheet, header.title])),
    )
    columns = dict(zip(used, table.columns, strict=True))
    return ParsedSheet(table, [lines[row] for row in kept], columns)


def write_csv(table: Table, path: Path) -> None:
    """Write comma-separated UTF-8 in which no text can be taken for a formula."""
    text = io.StringIO()
    text.write(",".join(map(_heading, table.columns)) + "\n")
    writer = csv.writer(text, lineterminator="\n")
    for row in zip(*table.columns.values(), strict=True):
        checkpoint()
        writer.writerow(map(_guarded, row))
    content = text.getvalue()
    # Excel needs the byte-order mark to show anything beyond ASCII.
    path.write_bytes(content.encode("ascii" if content.isascii() else "utf-8-sig"))


def _no_rows(path: Path) -> InputError:
    return InputError("{name} has no rows of data under a header.", name=path.name)


def _heading(name: str) -> str:
    """A number is quoted too, or QGIS would take the header for a row of data."""
    text = _guarded(name)
    is_plain = math.isnan(cell_number(text)) and not set(text) & set(',"\r\n')
    return text if is_plain else '"' + text.replace('"', '""') + '"'


def _guarded(cell: Any) -> str:
    risky = isinstance(cell, str) and cell.startswith(_FORMULA_START)
    return f"'{cell}" if risky and math.isnan(cell_number(cell)) else cell_text(cell)


def _text_rows(path: Path, encoding: str) -> Iterator[Row]:
    text = read_text(path, encoding)
    try:
        for row in _split(text, _separator(text)):
            yield [
                (cell[1:] if cell.startswith(_GUARDED_START) else cell.strip()) or None
                for cell in row
            ]
    except csv.Error as error:
        raise InputError(
            "{name} is not a readable table: {cause}.", name=path.name, cause=error
        ) from error
    if text.count('"') % 2 and re.search(r'(^|[\n\t;|,])"[^"]*\n[^"]*\Z', text):
        raise InputError("{name} has a quotation mark that is never closed.", name=path.name)


def _split(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _separator(text: str) -> str:
    """The separator that most lines have; the comma comes late, as it may be a decimal mark."""
    lines = islice(filter(str.strip, io.StringIO(text, newline=None)), _ROWS_SAMPLED)
    unquoted = [re.sub('"[^"]*"', "", line.strip(" \n")) for line in lines]
    counts = {each: sum(each in line for line in unquoted) for each in _SEPARATORS}
    common = [each for each, count in counts.items() if count >= 0.6 * max(counts.values())]
    return "," if "," in common and _is_within_cells(common[0], unquoted) else common[0]


def _is_within_cells(mark: str, lines: list[str]) -> bool:
    """Whether a mark first stands in a row of a table that commas have already begun."""
    first = next((place for place, line in enumerate(lines) if mark in line), 0)
    return first > 0 and lines[first - 1].count(",") == lines[first].count(",") > 1


def _within_limits(rows: Iterable[Row], name: str) -> list[Row]:
    kept: list[Row] = []
    filled = 0
    for row in rows:
        width = len(row) - row.count(None)
        kept.append(row if width else [])
        filled += width > 0
        if width and filled % 100 == 1:
            checkpoint()
            refuse_large_table(filled - 1, width, name)
    return kept
