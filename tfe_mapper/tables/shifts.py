"""Moving a table's points, and keeping the record of it in the table."""

import numpy as np

from ..progress import warn
from .locations import locate, moved_to, position_columns
from .table import Table

_SHIFT_COLUMNS = ("shift_e_m", "shift_n_m")  # short enough for a shapefile


def applied_shifts(table: Table) -> np.ndarray:
    """The metres east and north by which each row has been moved already."""
    if not all(map(table.find, _SHIFT_COLUMNS)):
        return np.zeros((len(table), 2))
    return np.nan_to_num(table.matrix(_SHIFT_COLUMNS))


def shifted(table: Table, crs: str | None, metres: tuple[float, float]) -> Table:
    """The table as a point layer, so many metres east and north of where it was first given.

    The first coordinates stay as ``given_<name>``, which no tool takes for a position.
    """
    earlier, total = applied_shifts(table), np.tile(metres, (len(table), 1))
    points = locate(table, crs).shifted(total - earlier)
    if all(map(table.find, _SHIFT_COLUMNS)):
        warn(
            "{table} has been shifted before. This shift (--shift) replaces that one, and counts "
            "from the coordinates first given.",
            table=table.name,
        )
        stale = [*map(table.require, _SHIFT_COLUMNS), *position_columns(table)]
        table = table.without(stale)
    elif table.geometries is not None:
        from .geometries import with_geometry_columns  # shapely is slow to load

        table = with_geometry_columns(table)
    return moved_to(table, points).with_columns(dict(zip(_SHIFT_COLUMNS, total.T, strict=True)))
