"""Files that were joined end to end, each with its header, as XRF analysers also write them."""

from collections import Counter

from ..errors import InputError
from .cells import Row, cell_text, has_numbers
from .headers import Header, is_known_name
from .units import mass_fraction

_CELLS_SAMPLED = 40


def under_one_header(rows: list[Row], header: Header, name: str) -> tuple[list[Row], list[str]]:
    """The rows below a header, each cell beneath its own column, and all the columns' names.

    A row of a later header becomes that list of names.
    """
    own = [_trimmed(row) for row in rows[header.start : header.end]]
    names = list(header.names)
    words = {cell for row in own for cell in row if not has_numbers([cell])} - {None}
    known = set(filter(is_known_name, names))
    body: list[Row] = []
    places: list[int] = []
    for row in rows[header.end :]:
        is_wordy = not words.isdisjoint(row[:_CELLS_SAMPLED])
        if is_wordy and _trimmed(row) in own:
            places, row = [], names
        elif is_wordy and not has_numbers(row) and len(known.intersection(row)) > 1:
            if len(own) > 1:
                raise _unlike_headers(name)
            places, row = _places(_trimmed(row), names), names
        elif body and body[-1] is names and _gives_units(row):
            raise _unlike_headers(name)
        elif places:
            row = _moved(row, places, len(names))
        body.append(row)
    return body, names


def _trimmed(row: Row) -> Row:
    return row[: max(place for place, cell in enumerate(row) if cell is not None) + 1]


def _gives_units(row: Row) -> bool:
    return not has_numbers(row) and sum(bool(mass_fraction(cell_text(c))) for c in row) > 1


def _places(later: Row, names: list[str]) -> list[int]:
    """Where each column of a later header belongs. New ones are added to ``names``."""
    titles = [" ".join(cell_text(cell).split()) for cell in later]
    names += (Counter(titles) - Counter(names)).elements()
    free: dict[str, list[int]] = {}
    for place, name in enumerate(names):
        free.setdefault(name, []).append(place)
    return [free[title].pop(0) for title in titles]


def _moved(row: Row, places: list[int], width: int) -> Row:
    cells = dict(zip(places, row, strict=False))
    return [*map(cells.get, range(width)), *row[len(places) :]]


def _unlike_headers(name: str) -> InputError:
    return InputError(
        "{name} has a second header, with other columns or units. Give all its rows under one.",
        name=name,
    )
