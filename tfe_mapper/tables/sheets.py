"""Text tables and workbooks, as people save them."""

import csv
import datetime
import io
import math
import re
import statistics
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any

import charset_normalizer

from .. import limits
from ..errors import InputError
from ..progress import checkpoint, warn
from .cells import cell_number, cell_text
from .table import Table, refuse_large_table

Row = list[Any]

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "gb18030", "cp1252"]
_SEPARATORS = "\t;|, "
_ROWS_SAMPLED = 60
_SUMMARY = re.compile(r"(?i)(total|sum|mean|average|soma|média|合计|总计|平均值?):?")
# A spreadsheet would run text that starts so; an apostrophe before it keeps it text.
_FORMULA_START = tuple("=+-@\t\r")
_GUARDED_START = tuple(f"'{start}" for start in _FORMULA_START)


def read_text(path: Path) -> str:
    """The text of a file in any encoding that users' programs write."""
    matches = charset_normalizer.from_path(
        path, chunk_size=128, threshold=10, cp_isolation=_ENCODINGS
    )
    # Not ``best()``, which takes a UTF-8 header with subscripts, as in Fe2O3, for Chinese.
    match = max(matches, key=lambda m: m.encoding == "utf_8" and not m.raw.isascii(), default=None)
    if match is None:
        raise InputError("{name} is not text. Save it as UTF-8 CSV.", name=path.name)
    return str(match)


def read_sheet(path: Path) -> Table:
    """Read a text table, or the fullest sheet of a workbook, from its header down."""
    limits.refuse_large_file(path, limits.TABLE_MEGABYTES)
    is_workbook = path.suffix.lower() in (".xlsx", ".xlsm")
    rows = _filled(_workbook_rows(path) if is_workbook else _text_rows(path), path.name)
    if len(rows) < 2:
        raise InputError("{name} has no rows of data under a header.", name=path.name)
    header, *body = rows[_header_position(rows) :]
    while body and _SUMMARY.fullmatch(label := cell_text(next(filter(None, body[-1]), None))):
        warn(
            "The row '{label}' of {name} is not a sample; it was skipped.",
            label=label,
            name=path.name,
        )
        body.pop()
    for number, row in enumerate(body, start=1):
        if not is_workbook and any(row[len(header) :]):
            raise InputError(
                "In {name}, data row {row} has more cells than the header. If numbers have "
                "decimal commas, separate the columns with semicolons.",
                name=path.name,
                row=number,
            )
    used = [cells for cells in zip_longest(header, *body) if cells.count(None) < len(cells)]
    names = [" ".join(cell_text(cells[0]).split()) for cells in used]
    return Table.from_cells(names, [cells[1:] for cells in used], name=path.name, path=path)


def write_csv(table: Table, path: Path) -> None:
    """Write comma-separated UTF-8 in which no text can be taken for a formula."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(_guarded, table.columns))
    for row in zip(*table.columns.values(), strict=True):
        checkpoint()
        writer.writerow(map(_guarded, row))
    content = text.getvalue()
    # Excel needs the byte-order mark to show anything beyond ASCII.
    path.write_bytes(content.encode("ascii" if content.isascii() else "utf-8-sig"))


def _guarded(cell: Any) -> str:
    risky = isinstance(cell, str) and cell.startswith(_FORMULA_START)
    return f"'{cell}" if risky and math.isnan(cell_number(cell)) else cell_text(cell)


def _text_rows(path: Path) -> Iterator[Row]:
    text = read_text(path)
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
    return next(each for each, count in counts.items() if count >= 0.6 * max(counts.values()))


def _workbook_rows(path: Path) -> Iterator[Row]:
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        limits.refuse_large(unpacked, limits.TABLE_MEGABYTES, path.name)
        with path.open("rb") as file:
            sheets = openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets
            sheet = _data_sheet([each for each in sheets if each.sheet_state == "visible"], path)
            sheet.reset_dimensions()  # some programs write a wrong size, which would cut rows off
            for row in sheet.iter_rows():
                yield [_workbook_value(cell) for cell in row]
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise InputError(
            "{name} is not a readable workbook: {cause}.", name=path.name, cause=error
        ) from error


def _data_sheet(sheets: list[Any], path: Path) -> Any:
    def count_numbers(sheet: Any) -> int:
        rows = sheet.iter_rows(max_row=_ROWS_SAMPLED, values_only=True)
        return sum(math.isfinite(cell_number(cell)) for row in rows for cell in row)

    if len(sheets) == 1:
        return sheets[0]
    sheet = max(sheets, key=count_numbers)
    warn("{name} has several sheets. Only '{sheet}' was read.", name=path.name, sheet=sheet.title)
    return sheet


def _workbook_value(cell: Any) -> Any:
    value = cell.value
    if isinstance(value, str):
        return value.strip() or None
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, int) and re.fullmatch("00+", cell.number_format):
        return str(value).zfill(len(cell.number_format))  # an id that shows leading zeros
    # A cell formatted as a percentage stores 0.325 and shows 32.5%.
    if isinstance(value, int | float) and "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format):
        return round(value * 100, 12)
    return value


def _filled(rows: Iterable[Row], name: str) -> list[Row]:
    kept: list[Row] = []
    for row in rows:
        if row.count(None) < len(row):
            kept.append(row)
            if len(kept) % 100 == 1:
                checkpoint()
                refuse_large_table(len(kept) - 1, len(row) - row.count(None), name)
    return kept


def _header_position(rows: list[Row]) -> int:
    """Skip titles and notes: rows much emptier than the data, or than a row of names below."""
    widths = [len(row) - row.count(None) for row in rows[: 3 * _ROWS_SAMPLED]]
    usual = statistics.median_high(widths[len(widths) // 2 :])
    position = next(row for row, width in enumerate(widths) if 2 * width > usual)
    while position + 2 < len(widths) and widths[position + 1] > widths[position]:
        if any(math.isfinite(cell_number(cell)) for cell in rows[position + 1]):
            break
        position += 1
    return position
