"""Which samples share a fold."""

import numpy as np

from ..errors import InputError
from ..features import columns
from ..features.readings import Readings
from ..geo.coordinates import Points
from ..progress import warn
from ..tables.table import Table
from ..translation import listing
from ..validation.folds import link_groups
from ..validation.replicates import link_replicates

FEWEST_GROUPS = 3


def sample_groups(
    readings: Readings, points: Points | None, target: str, grades: np.ndarray, limits: np.ndarray
) -> np.ndarray:
    """Link the rows of one name, pixel, place or spectrum, and all other replicates."""
    table = readings.table
    keys: list[list[object]] = [[row.tobytes() for row in readings.matrix]]
    if points is not None:
        keys.append([place.tobytes() for place in points.xy])
    pixel = table.find(columns.SCENE) and table.find(columns.PIXEL)
    named = len(set(table.ids)) > 1 and table.id_column  # one name for all says nothing
    keys += [[*table.texts(name)] for name in (named, pixel) if name]
    plain = link_groups(keys, len(table))
    if not len(table):
        return plain
    own = table.without([pixel] if pixel else [])  # its keys would read as counted names
    groups, reasons = link_replicates(plain, own, target, grades, limits, readings.matrix)
    if reasons:
        _warn_of_replicates(table.ids, groups, plain, reasons)
    return groups


def with_users_groups(groups: np.ndarray, table: Table, column: str) -> np.ndarray:
    """Also link the rows that share a value of the user's column."""
    groups = link_groups([groups.tolist(), table.texts(column)], len(table))
    if groups.max() + 1 < FEWEST_GROUPS:
        raise InputError(
            "The column '{group}' parts the samples into only {count} groups, and validation "
            "needs {fewest}. Choose another, or none.",
            group=column,
            count=groups.max() + 1,
            fewest=FEWEST_GROUPS,
        )
    return groups


def warn_of_duplicates(table: Table) -> None:
    """Name the ids that stand on several rows."""
    if len(set(table.ids)) > 1 and table.duplicate_ids:
        warn(
            "Rows with duplicate ids in the column '{column}' are taken for replicates, and "
            "share a fold: {ids}.",
            column=table.id_column,
            ids=listing(table.duplicate_ids),
        )


def _warn_of_replicates(
    ids: list[str], groups: np.ndarray, plain: np.ndarray, reasons: list[str]
) -> None:
    grown = np.bincount(groups)[groups] > np.bincount(plain)[plain]
    sets: dict[int, list[str]] = {}
    for row in np.flatnonzero(grown):
        sets.setdefault(groups[row], []).append(ids[row])
    warn(
        "{rows} rows are taken for replicates of {count} samples, since {reasons}. Each sample's "
        "rows share a fold: {sets}. If they are different samples, check for copied assays.",
        rows=grown.sum(),
        count=len(sets),
        reasons="; ".join(reasons),
        sets=listing((f"[{listing(names, most=3)}]" for names in sets.values()), most=4),
    )
