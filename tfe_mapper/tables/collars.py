"""Joining the assays of holes to their collars."""

from dataclasses import replace
from itertools import compress

import numpy as np

from ..errors import InputError
from ..geo.coordinates import Points
from ..progress import caution
from ..translation import listing
from .assays import match_ids, refuse_duplicate_ids
from .cells import as_objects
from .intervals import hole_column, hole_names, read_intervals
from .locations import locate, moved_to, position_columns
from .table import Table


def at_collars(assays: Table, collars: Table, crs: str | None) -> tuple[Table, str]:
    """Each row at its hole's collar, then a row for each collar without any; and the holes' column.

    The collars' other columns come along, such as the bench or the blast.
    """
    of_assays, of_collars = _key(assays, collars), _key(collars, assays)
    points = locate(collars, crs)
    distinct = _distinct(collars.texts(of_collars), points, collars.name)
    collars, xy = collars.take(distinct), points.xy[distinct]
    names, known = hole_names(assays, of_assays, read_intervals(assays)), collars.texts(of_collars)
    spelled = {name.casefold(): name for name in reversed(names)}
    holes = [spelled[name.casefold()] for name in names]
    collar_of = match_ids(holes, Table.of({"id": known}, name=collars.name))
    if (collar_of < 0).all():
        raise InputError(
            "No hole of {table} ({names}) is among the collars of {collars} ({known}). Give them "
            "the same names.",
            table=assays.name,
            names=listing(dict.fromkeys(names), most=3),
            collars=collars.name,
            known=listing(known, most=3),
        )
    if lost := dict.fromkeys(filter(None, np.array(holes)[collar_of < 0])):
        caution("These holes have no collar, and so no position: {ids}.", ids=listing(lost))
    idle = np.setdiff1d(np.arange(len(collars)), collar_of)
    if len(idle):
        caution("These collars have no assay: {ids}.", ids=listing(np.array(known)[idle]))
    rows, collar_of = np.r_[: len(assays), np.full(len(idle), -1)], np.r_[collar_of, idle]
    others = collars.without([of_collars, *position_columns(collars)])
    columns = {name: _picked(cells, rows) for name, cells in assays.columns.items()}
    columns[of_assays] = as_objects(
        [name or None for name in (*holes, *np.take(known, idle).tolist())]
    )
    columns |= {
        name: _picked(cells, collar_of)
        for name, cells in others.columns.items()
        if not assays.find(name)
    }
    placed = Points(np.vstack([xy, (np.nan, np.nan)])[collar_of], points.crs)
    return moved_to(replace(assays, columns=columns, geometries=None), placed), of_assays


def _key(table: Table, other: Table) -> str:
    """The column of holes by its name; or else the first, if both tables have it; or the ids."""
    first = next(iter(table.without(position_columns(table)).columns), "")
    found = hole_column(table) or (other.find(first) and first) or table.id_column
    return found or table.require("hole_id")


def _distinct(names: list[str], points: Points, table: str) -> np.ndarray:
    """The first row of each collar; refuse one that is given in two places."""
    first: dict[str, int] = {}
    for row in np.argsort(~points.placed, kind="stable").tolist():
        first.setdefault(names[row].casefold() or f"#{row}", row)
    places = points.xy[[first.get(name.casefold(), row) for row, name in enumerate(names)]]
    differs = points.placed & (places != points.xy).any(axis=1)
    refuse_duplicate_ids(table, list(dict.fromkeys(compress(names, differs))))
    return np.array(sorted(first.values()), dtype=int)


def _picked(cells: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """The cells of some rows, with a blank for -1."""
    if (rows >= 0).all():
        return cells[rows]
    return np.append(cells, np.array([np.nan if cells.dtype.kind in "fiu" else None]))[rows]
