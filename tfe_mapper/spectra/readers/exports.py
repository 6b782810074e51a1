"""Any program's text export: a block of numbers beside their wavelengths, within lines of prose."""

import csv
import re
from itertools import accumulate, chain
from pathlib import Path

from ...progress import checkpoint
from ...tables.cells import cell_line
from ...tables.table import Table, refuse_large_table
from ...tables.units import in_unit
from ..quantities import is_quantity
from .layouts import AXIS_TITLE, axis_column, begins_evenly, unit_in, untitled_columns
from .scan import FEWEST_BANDS, cut_short

_MOST_HEADER_LINES = 500
_NUMBER_ROW = re.compile(r"(?i)\s*[-+]?\.?\d(?:[-+\d.,;e\s*]|nan?|inf)*")
_BLANKS = " "
_UNIT_CELL = re.compile(r"(?i)([(\[].*[)\]]|%|nm|[uµμ]m|cm\W{0,2}1|1/cm|a\.?u\.?|-)?")
# A line such as "XUNITS nm", "Range: VNIR" or "First wavelength 350", which titles no columns.
_FIELD = re.compile(r"(?i)\W{0,3}[xy].?(units?|axis)\b|[^,;\t]{0,60}(: |=|[,;\t ][-\d.,]{1,20}$)")
_AXIS_FIELD = re.compile(r"(?im)^\W{0,3}x.?(units?|axis)\b.*")
# ENVI lists its columns, each with a line style after the name.
_LISTED_COLUMN = re.compile(r"(?m)^Column \d+: ?([^~\n]*)")
_DELETED = re.compile(r"\s*-1[.,]23\d*e\+?0?34", re.IGNORECASE)


def export_table(path: Path, text: str) -> Table | None:
    """The block as a table, titled by the lines above it; None if the text is of another kind."""
    lines = [line for line in text.rstrip("\x1a").split("\n") if line.strip(" \t,;")]
    start = _block_start(lines[:_MOST_HEADER_LINES])
    if start is None:
        return None
    header, separator = lines[:start], _separator(lines[start + 1])
    width = len(_cells(lines[start], separator))
    names = _names(header, separator, width, path.stem)
    if names is None:
        return None
    end = next((i for i in range(start, len(lines)) if not _is_numbers(lines[i])), len(lines))
    if _has_stray_rows(header, lines[end:], separator, width):
        return None
    refuse_large_table(end - start, width, path.name)
    rows = [_cells(line, separator) for line in lines[start:end] if not _DELETED.match(line)]
    if rows and len(rows[-1]) < width and text[-1] not in ("\n", separator):
        raise cut_short()
    if {len(row) for row in rows} != {width}:
        return None
    columns = [[cell or None for cell in column] for column in zip(*rows, strict=True)]
    title = "\n".join(line for line in header if not _names_columns(line, separator, width))
    table = Table.from_cells(names, columns, name=path.name, path=path, title=title)
    is_titled = names[1:] != untitled_columns(width, path.stem)[1:]
    is_spectrum = axis_column(table) if is_titled else begins_evenly(table.numbers(names[0]))
    return table if is_spectrum else None


def _is_numbers(line: str) -> bool:
    checkpoint()
    return bool(_NUMBER_ROW.fullmatch(line))


def _block_start(lines: list[str]) -> int | None:
    """The first of several rows of numbers. A header may hold a lone number, such as a count."""
    are_rows = (_is_numbers(line) and re.search(r"\d[\s,;]+[-+.\dn*]", line) for line in lines)
    runs = accumulate(are_rows, lambda run, is_row: run + 1 if is_row else 0, initial=0)
    return next((i - FEWEST_BANDS for i, run in enumerate(runs) if run == FEWEST_BANDS), None)


def _has_stray_rows(header: list[str], footer: list[str], separator: str, width: int) -> bool:
    """Whether data lie outside the block, as in an ordinary table with text among its numbers."""
    neighbours = (_titles(line, separator, width) for line in header[-1:] + footer[:1])
    others = (_cells(line, separator) for line in filter(_is_numbers, header + footer))
    return any(map(_is_numbers, chain(*neighbours))) or width in map(len, others)


def _separator(row: str) -> str:
    """The comma comes last, as it may be a decimal mark."""
    if found := [separator for separator in ";\t" if separator in row.strip()]:
        return found[0]
    return _BLANKS if re.search(r"\d +[-+.\d]", row) else ","


def _cells(line: str, separator: str) -> list[str]:
    if separator == _BLANKS:
        return line.split()
    return [cell.strip() for cell in line.strip(" ").rstrip(separator).split(separator)]


def _titles(line: str, separator: str, width: int) -> list[str]:
    """A line's cells, if it has one for each column. Titles may be quoted, or hold blanks."""
    line = re.sub(r"^(#+|//|[;%] )", "", line).strip(" ")[: csv.field_size_limit()]
    readings = [next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])]
    if separator in (_BLANKS, "\t"):
        readings += [re.split(r"\s{2,}|\t", line), re.split(r"\s+(?![(\[])", line)]
    fitting = (c for c in readings if len(c) >= width and not "".join(c[width:]).strip())
    return list(map(cell_line, next(fitting, [])[:width]))


def _names_columns(line: str, separator: str, width: int) -> bool:
    """Whether a line speaks of single columns, and so is no title of them all."""
    titles = _titles(line, separator, width)
    return bool(_LISTED_COLUMN.match(line) or (all(titles) and _has_axis(titles)))


def _names(header: list[str], separator: str, width: int, file_name: str) -> list[str] | None:
    """What the header calls each column; None where that is no spectrum's layout."""
    if len(listed := _LISTED_COLUMN.findall("\n".join(header))) == width:
        return [f"wavelength {unit_in(listed[0]) or ''}", *listed[1:]]
    rows = [[] if _FIELD.match(line) else _titles(line, separator, width) for line in header]
    padded = [[], *rows, []]
    for place in range(len(rows), 0, -1):
        above, titles, below = padded[place - 1 : place + 2]
        names = _with_units(titles, below)
        are_units = _are_units_of(above, titles) and _has_axis(_with_units(above, titles))
        if _has_axis(names) and not are_units:
            samples = below if names == titles and any(below[1:]) else above
            return names if separator == _BLANKS else _with_samples(names, samples)
    last = header[-1] if header and not _FIELD.match(header[-1]) else ""
    # Between blanks, one spectrum's titles may be any number of words.
    has_unfit_titles = _has_axis(last.split(separator)[:1]) and (separator, width) != (_BLANKS, 2)
    if last and (any(rows[-1][1:]) or has_unfit_titles):
        return None
    unit = next(filter(None, (unit_in(f[0]) for f in _AXIS_FIELD.finditer("\n".join(header)))), "")
    return untitled_columns(width, file_name, unit)


def _has_axis(titles: list[str]) -> bool:
    return any(map(AXIS_TITLE.match, titles))


def _are_units_of(titles: list[str], cells: list[str]) -> bool:
    """Whether a row holds the units or quantities of the titles above it."""
    are_units = all(_UNIT_CELL.fullmatch(cell) or is_quantity(cell) for cell in cells)
    return bool(cells and titles and all(titles) and are_units)


def _with_units(titles: list[str], below: list[str]) -> list[str]:
    if not _are_units_of(titles, below):
        return titles
    pairs = zip(titles, (unit.strip("()[]") for unit in below), strict=True)
    return [in_unit(title, unit) for title, unit in pairs]


def _with_samples(titles: list[str], row: list[str]) -> list[str]:
    """Name bare quantities by another row, in which a name heads its sample's columns."""
    samples = list(accumulate(row, lambda last, name: name or last, initial=""))[1:]
    are_bare = all(AXIS_TITLE.match(title) or is_quantity(title) for title in titles)
    if not are_bare or len(set(samples)) < 2:
        return titles
    pairs = zip(titles, samples, strict=True)
    return [title if AXIS_TITLE.match(title) else f"{name} ({title})" for title, name in pairs]
