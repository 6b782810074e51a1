"""Which row of a file each feature of its layer is.

Both functions take the features' values by their ids, and give each filled one's place among the
rows, or None if they do not all fit.
"""

import math
import re
from itertools import chain, repeat
from typing import Any

from ..tfe_mapper.progress import checkpoint
from ..tfe_mapper.tables.cells import Quantity, Row, cell_number

_DATE_OR_TIME = re.compile(r"\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d")


def workbook_rows(features: dict[int, Row], rows: list[Row]) -> dict[int, int] | None:
    """GDAL numbers a sheet's features as its rows are numbered."""
    places = {feature: feature - 1 for feature in _filled(features)}
    for feature, place in places.items():
        checkpoint()
        if place >= len(rows) or any(map(_is_other_number, features[feature], rows[place])):
            return None
    return places


def text_rows(features: dict[int, Row], rows: list[Row]) -> dict[int, int] | None:
    """By their cells, in order, since each of QGIS's readers counts lines in its own way."""
    places, unseen = {}, iter(enumerate(rows))
    for feature in _filled(features):
        checkpoint()
        for place, row in unseen:
            if all(map(_is_read_from, features[feature], chain(row, repeat(None)))):
                places[feature] = place
                break
        else:
            return None
    return places


def _filled(features: dict[int, Row]) -> list[int]:
    return sorted(key for key, values in features.items() if values.count(None) < len(values))


def _is_other_number(value: Any, cell: Any) -> bool:
    if value == cell:
        return False
    number, factors = cell_number(value, "."), (1, 100) if isinstance(cell, Quantity) else (1,)
    if math.isnan(number) or isinstance(cell, str):
        return False
    return not any(
        math.isclose(number * each, cell_number(cell), abs_tol=1e-11) for each in factors
    )


def _is_read_from(value: Any, cell: str | None) -> bool:
    """Whether QGIS could have made a value of a cell."""
    is_blank = value is None or (isinstance(value, float) and math.isnan(value))
    if is_blank or cell is None:
        return is_blank and math.isnan(cell_number(cell))
    if isinstance(value, bool):
        return True
    if isinstance(value, str):
        is_garbled = not (value.isascii() or cell.isascii())  # perhaps read in another encoding
        return cell in (value, value.removeprefix("'")) or is_garbled or _is_respelt(value, cell)
    return cell == str(value) or any(cell_number(cell, mark) == value for mark in ".,")


def _is_respelt(value: str, cell: str) -> bool:
    """QGIS respells a date or a time, but keeps the numbers that it starts with."""
    if not _DATE_OR_TIME.match(value):
        return False
    shown, written = (list(map(int, re.findall(r"\d+", text)[:3])) for text in (value, cell))
    return len(written) > 1 and shown[: len(written)] == written
