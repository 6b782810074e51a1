"""Grades for the rows of a table."""

import numpy as np

from ..errors import InputError
from ..features import columns
from ..features.readings import Readings
from ..progress import track
from ..tables.locations import locate
from ..tables.table import Table
from ..translation import tr
from .grading import Grader
from .model import Model

_ROWS_AT_ONCE = 128


def predict_rows(model: Model, readings: Readings, crs: str | None) -> Table:
    """The table with ``predicted``, ``lower``, ``upper``, ``applicable`` and a ``note``."""
    table, matrix = readings.table, readings.matrix
    notes, xy_m = readings.faults, np.zeros((len(table), 2))
    if model.location and model.site:
        points = locate(table, crs, require_crs=model.site.crs is not None)
        points = points.to(model.site.crs) if model.site.crs else points
        origin = table.values_of(columns.SCENE), table.values_of(columns.DATE)
        model.site.refuse_other(points.xy[points.placed], *origin, table.name)
        notes = dict.fromkeys(np.flatnonzero(~points.placed).tolist(), tr("no position")) | notes
        xy_m = points.xy
    rows = np.delete(np.arange(len(table)), list(notes))
    if not len(rows):
        raise InputError(
            "No row of {table} can be predicted. For the first, the cause is: {cause}.",
            table=table.name,
            cause=notes.get(0, ""),
        )

    width = min(len(rows), _ROWS_AT_ONCE)
    grade = Grader(model, width, bounds=True, keep_extrapolated=True)
    values = np.full((3, len(table)), np.nan, dtype=np.float32)
    applicable = np.zeros(len(table), dtype=bool)
    for start in track(range(0, len(rows), width)):
        padded = np.resize(rows[start : start + width], width)
        chunk = np.ascontiguousarray(matrix[padded].T, dtype=np.float32)
        values[:, padded], applicable[padded] = grade(chunk, xy_m[padded].copy)
    notes |= dict.fromkeys(rows[~applicable[rows]].tolist(), tr("unlike the model's samples"))
    added = {
        **dict(zip(("predicted", "lower", "upper"), values, strict=True)),
        "applicable": applicable,
        "note": [notes.get(row) for row in range(len(table))],
    }
    return table.with_columns(added).labelled(model.simulated)
