"""Which rows of a table have no reflectance that a model should read."""

import numpy as np

from ..scenes.status import NO_POSITION, OUTSIDE, STATUS_COLUMN, USED, Status
from ..tables.table import Table
from ..translation import tr

_NOT_USED = {OUTSIDE, NO_POSITION, *(status.of_point for status in Status)} - {USED}


def unreadable_rows(table: Table, matrix: np.ndarray) -> dict[int, str]:
    """The rows that ``extract`` masked or that lack a value, each with its reason."""
    gaps = np.flatnonzero(~np.isfinite(matrix).all(axis=1)).tolist()
    faults = dict.fromkeys(gaps, tr("reflectance is missing"))
    if table.find(STATUS_COLUMN):
        statuses = enumerate(table.texts(STATUS_COLUMN))
        faults |= {row: status for row, status in statuses if status in _NOT_USED}
    return faults
