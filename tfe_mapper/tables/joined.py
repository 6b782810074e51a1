"""Files that were joined end to end, each with its header, as XRF analysers also write them."""

from collections import defaultdict

from ..errors import InputError
from .cells import Row, cell_line, cell_text, has_numbers
from .headers import Header, is_known_name
from .units import mass_fraction

_CELLS_SAMPLED = 40


def under_one_header(rows: list[Row], header: Header, name: str) -> tuple[list[Row], list[str]]:
    """The rows below a header, each cell beneath its own column, and all the columns' names.

    A row of a later header becomes that list of names.
    """
    own = [_trimmed(row) for row in rows[header.start : header.end]]
    names = list(header.names)
    words = {word for row in own for word in _words(row) if not has_numbers([word])}
    known = {name.casefold() for name in names if is_known_name(name)}
    body: list[Row] = []
    places: list[int] = []
    for row in rows[header.end :]:
        is_wordy = not words.isdisjoint(_words(row))
        if is_wordy and _trimmed(row) in own:
            places, row = [], names
        elif is_wordy and not has_numbers(row) and len(known & _words(row)) > 1:
            if len(own) > 1:
                raise _unlike_headers(name)
            places, row = _places(_trimmed(row), names), names
        elif body and body[-1] is names and _gives_units(row):
            raise _unlike_headers(name)
        elif places:
            row = _moved(row, places, len(names))
        body.append(row)
    return body, names


def _words(row: Row) -> set[str]:
    return {cell.casefold() for cell in row[:_CELLS_SAMPLED] if isinstance(cell, str)}


def _trimmed(row: Row) -> Row:
    return row[: max(place for place, cell in enumerate(row) if cell is not None) + 1]


def _gives_units(row: Row) -> bool:
    return not has_numbers(row) and sum(bool(mass_fraction(cell_text(c))) for c in row) > 1


def _places(later: Row, names: list[str]) -> list[int]:
    """Where each column of a later header belongs. New ones are added to ``names``."""
    free = defaultdict(list)
    for place, name in enumerate(names):
        free[name.casefold()].append(place)
    places = []
    for title in map(cell_line, later):
        same = free[title.casefold()]
        places.append(same.pop(0) if same else len(names))
        if places[-1] == len(names):
            names.append(title)
    return places


def _moved(row: Row, places: list[int], width: int) -> Row:
    cells = dict(zip(places, row, strict=False))
    return [*map(cells.get, range(width)), *row[len(places) :]]


def _unlike_headers(name: str) -> InputError:
    return InputError(
        "{name} has a second header, with other columns or units. Give all its rows under one.",
        name=name,
    )
