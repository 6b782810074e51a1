"""Where a sheet's header lies, and what it calls each column when it spans several rows."""

import re
import statistics
from collections import Counter
from typing import NamedTuple

from .cells import Row, cell_line, cell_text, has_numbers
from .table import is_id_name
from .units import FRACTION, is_analyte, mass_fraction, stated_unit, unit_named

_ROWS_SAMPLED = 180
_MOST_ROWS = 12
_WIDEST_NOTE = 8
_NOTHING = ("", "-", "--", "\u2013", "\u2014", "/")
# What a laboratory writes at the start of each row of its header.
_NAMES_LABEL = re.compile(
    r"(?i)(analytes?|elements?|elementos?|analitos?|parameters?|par[âá]metros?)( symbol| name)?|"
    r"(分析|检测)?(项目|元素)"
)
_UNITS_LABEL = re.compile(r"(?i)units?( symbol)?|uom|unidad(es?)?|(计量)?单位")
_METHOD_LABEL = re.compile(
    r"(?i)((analysis|analytical|lab) )?(methods?|scheme)( code)?|m[ée]todos?|(分析|检测)?方法"
)
LIMITS = (
    r"((lower|upper|min|max|method)\.? ?)?((detection|det\.?|reporting) ?lim(its?|\.)?|"
    r"limits? of (detection|quanti\w+|reporting))|(方法)?检[出测][上下]?限|"
    r"l[ií]m(ite|\.) (de )?(det|quant|cuant|inf|sup).{0,20}"
)
_LIMIT_LABEL = re.compile(
    rf"(?i)({LIMITS}|(lower |upper |min |max |[lu])?(detection|limits?)|l[ií]m(ite|\.)|"
    r"[lum]?dl|l?lo[dqr]|l\.?[dq]\.?|lld)( ?\(.*\))?"
)
_AXIS = re.compile(
    r"(?i)([xy]|east(ing)?|north(ing)?|lat(itude)?|lon(g|gitude)?|l?este|norte|.坐标|[经纬]度)"
    r"( ?\(.*\))?"
)


class Header(NamedTuple):
    """Each column's name and unit, the text above the names, and which rows it takes."""

    names: list[str]
    units: list[str]
    title: str
    start: int
    end: int


class _Line(NamedTuple):
    """A row of the header, less its label. A cell is a name or a unit, or neither."""

    names: list[str]
    units: list[str]
    methods: list[str]


def read_header(rows: list[Row]) -> Header:
    """The header of some rows, none of which is blank."""
    rows = rows[:_ROWS_SAMPLED]
    margin = min(next(n for n, cell in enumerate(row) if cell is not None) for row in rows)
    rows = [row[margin:] for row in rows]
    first = _first_full_row(rows)
    while first and _is_subordinate(rows[first]) and _is_of_header(rows[first - 1]):
        first -= 1
    end = _end_of_header(rows, first)
    start = first
    while start and first - start < 2 and _heads_columns(rows[start - 1]):
        if _is_note(rows[start - 1], rows[first]):
            break
        start -= 1
    texts = [_texts(row) for row in rows[:end]]
    names, units, main = texts[first], [""] * len(texts[first]), first
    if end - start > 1:
        width = max(map(len, texts[first:]))
        lines = {place: _line(texts[place], width) for place in range(start, end)}
        if end - first == 1:  # then nothing in it is a label or a unit
            lines[first] = _Line(names, units, units)
        main = max(range(first, end), key=lambda place: _worth(lines[place].names))
        names, units = _joined(list(lines.values()), main - start, first - start)
    corner, *labels = (row[0] for row in texts[first:])
    are_labels = any(map(_label, labels)) and (not corner or _NAMES_LABEL.fullmatch(corner))
    if (are_labels or (labels and corner and not names[0])) and not any(map(is_id_name, names)):
        names[0] = "id"  # the rows' labels stand over the samples' names
    title = "\n".join(" ".join(filter(None, row)) for row in texts[:main])
    return Header([""] * margin + names, [""] * margin + units, title, first, end)


def _first_full_row(rows: list[Row]) -> int:
    """Skip titles and notes: rows much emptier than the data, or than a row of names below."""
    widths = [len(row) - row.count(None) for row in rows]
    usual = statistics.median_high(widths[len(widths) // 2 :])
    position = next(row for row, width in enumerate(widths) if 2 * width > usual)
    while position + 2 < len(widths) and widths[position + 1] > widths[position]:
        if has_numbers(rows[position + 1]) or _is_named(rows[position]):
            break
        position += 1
    # In a narrow table, notes such as "Client, ACME" are as full as any row.
    for place, row in enumerate(rows[position : position + _MOST_ROWS], position):
        if widths[place] >= usual and not has_numbers(row) and _worth(_texts(row))[0] > 1:
            return place
        if _is_named(row) or widths[place] > _WIDEST_NOTE:
            break
    return position


def _end_of_header(rows: list[Row], first: int) -> int:
    """Past the last row that is plainly the header's, before the first that is plainly data."""
    end = first + 1
    for place in range(first + 1, min(first + _MOST_ROWS, len(rows) - 1)):
        row, below = rows[place], rows[place + 1 : place + _MOST_ROWS]
        is_numeric = has_numbers(row)
        if (_is_labelled(row) and not _is_of_class(row, below)) or (
            not is_numeric and (place == end or _names_ids(row)) and _describes(row, below)
        ):
            end = place + 1
        elif is_numeric and (row[0] is not None or place > end):
            break
        elif place == end + 1 and rows[end][0] is None and any(map(unit_named, _texts(row))):
            end = place + 1  # units, under limits that did not say so
    return end


def _is_subordinate(row: Row) -> bool:
    """Whether it holds units or methods, so that the names must be above it."""
    texts = _texts(row)
    return _is_labelled(row) or (any(map(mass_fraction, texts)) and not _has_analytes(texts))


def _is_of_header(row: Row) -> bool:
    return _is_labelled(row) or (_is_named(row) and _heads_columns(row))


def _is_labelled(row: Row) -> bool:
    """Whether it starts as a row of units or limits does."""
    label = _row_label(_texts(row))
    return label is _LIMIT_LABEL or (label is not None and not has_numbers(row))


def _is_of_class(row: Row, below: list[Row]) -> bool:
    """Whether a label such as LD is that of a pit or a class, as it recurs or has a name beside."""
    label, *others = filter(None, _texts(row))
    is_named = len(label) < 3 and any(re.fullmatch(r"[A-Za-z]+\W?\d+", text) for text in others)
    return has_numbers(row) and (is_named or any(label in each for each in below))


def _names_ids(row: Row) -> bool:
    return is_id_name(cell_text(row[0]))


def _describes(row: Row, below: list[Row]) -> bool:
    """Whether a row of text tells of the numbers below, and is no sample that lacks its own."""
    first, *_ = texts = _texts(row)
    if re.search(r"\d", first) and not (unit_named(first) or is_known_name(first)):
        return False
    over_numbers = [
        text
        for column, text in enumerate(texts)
        if any(has_numbers(each[column : column + 1]) for each in below)
    ]
    return (
        (is_id_name(first) and any(map(has_numbers, below)))
        or any(unit_named(text) or (text[1:] and is_known_name(text)) for text in over_numbers)
        or (first in _NOTHING and any(over_numbers))
    )


def _heads_columns(row: Row) -> bool:
    """Whether a row above the names may group them, and is no title or note."""
    filled = list(filter(None, _texts(row))) or [""]
    if has_numbers(row) or filled[0].endswith((":", "\uff1a")) or filled[0].startswith("#"):
        return False
    return len(filled) > 1 or row[0] is None or is_id_name(filled[0])


def _is_note(row: Row, names: Row) -> bool:
    """Whether it is a key and its value, such as "Client, ACME", above a whole row of names."""
    is_pair = row.count(None) == len(row) - 2 and None not in row[:2]
    return is_pair and names[0] is not None and not _is_labelled(row)


def _line(texts: list[str], width: int) -> _Line:
    texts, blank = [*texts, *[""] * width][:width], [""] * width
    first = next(filter(None, texts), "")
    label = None if any(map(is_id_name, texts)) else _row_label(texts)
    texts = ["" if text in _NOTHING or (label and text == first) else text for text in texts]
    if label in (_METHOD_LABEL, _LIMIT_LABEL):
        return _Line(blank, blank, texts if label is _METHOD_LABEL else blank)
    # Among names, S is sulphur and not seconds, and a fraction is one of grain size.
    is_of_names = label is _NAMES_LABEL or any(map(is_id_name, texts)) or _has_analytes(texts)
    units = [unit_named(text) or "" for text in texts]
    if is_of_names:
        units = [unit if mass_fraction(unit) and unit != FRACTION else "" for unit in units]
    return _Line(
        ["" if unit else text for text, unit in zip(texts, units, strict=True)], units, blank
    )


def _joined(lines: list[_Line], main: int, first: int) -> tuple[list[str], list[str]]:
    """Each column's most telling name, and its unit. Rows before ``first`` only fill gaps."""
    spread = [_spread(line, lines[place + 1 :]) for place, line in enumerate(lines)]
    counts = [Counter(line.names) for line in spread]
    names, units, others = [], [], []
    for column in range(len(lines[0].names)):
        cells = {place: text for place, line in enumerate(spread) if (text := line.names[column])}
        ranks = {
            row: (row >= first, is_known_name(text), counts[row][text] == 1, row == main, row)
            for row, text in cells.items()
        }
        names.append(cells.pop(max(ranks, key=ranks.__getitem__)) if cells else "")
        stated = [line.units[column] for line in reversed(spread)]
        if is_analyte(names[-1]):  # under a group such as "Grade (%)"
            stated += filter(mass_fraction, (stated_unit(text)[1] for text in cells.values()))
        units.append(next(filter(None, stated), ""))
        details = [*(line.methods[column] for line in spread), *cells.values()]
        others.append(next(filter(None, details), ""))
    return _told_apart(names, units, others), units


def _spread(line: _Line, lower: list[_Line]) -> _Line:
    """A merged cell is saved in its first column only. It covers those that have cells below."""
    names, units = list(line.names), list(line.units)
    subheads = [each.names for each in lower] + [each.units for each in lower]
    for column in range(1, len(names)):
        is_free = not names[column] and not units[column] and not is_id_name(names[column - 1])
        if is_free and any(cells[column - 1] and cells[column] for cells in subheads):
            names[column], units[column] = names[column - 1], units[column - 1]
    return _Line(names, units, line.methods)


def _told_apart(names: list[str], units: list[str], others: list[str]) -> list[str]:
    """An element that is reported twice is named with its method, or else with its unit."""
    counts = Counter(names)
    return [
        f"{name} {other or f'({unit})'}"
        if counts[name] > 1 and is_analyte(stated_unit(name)[0]) and (other or unit)
        else name
        for name, unit, other in zip(names, units, others, strict=True)
    ]


def _row_label(texts: list[str]) -> re.Pattern[str] | None:
    """Among analytes, "Unit" or "Method" is the name of a column and no label."""
    label = _label(next(filter(None, texts), ""))
    return None if label in (_UNITS_LABEL, _METHOD_LABEL) and _has_analytes(texts) else label


def _label(text: str) -> re.Pattern[str] | None:
    labels = (_NAMES_LABEL, _UNITS_LABEL, _METHOD_LABEL, _LIMIT_LABEL)
    return next((each for each in labels if each.fullmatch(text.rstrip(":\uff1a "))), None)


def _worth(names: list[str]) -> tuple[int, int]:
    return sum(map(is_known_name, names)), len(set(names) - {""})


def is_known_name(name: str) -> bool:
    """Whether it is the name of the samples' ids, of an axis or of an analyte."""
    return bool(is_id_name(name) or _AXIS.fullmatch(name) or is_analyte(stated_unit(name)[0]))


def _is_named(row: Row) -> bool:
    return any(map(is_known_name, _texts(row)))


def _has_analytes(texts: list[str]) -> bool:
    return any(len(text) > 1 and is_analyte(text) for text in texts)


def _texts(row: Row) -> list[str]:
    return list(map(cell_line, row))
