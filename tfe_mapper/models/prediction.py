"""Grades for the rows of a table."""

import numpy as np

from ..errors import InputError
from ..features.readings import Readings
from ..progress import info, track, warn
from ..tables.locations import has_locations, locate
from ..tables.table import Table
from ..translation import tr
from .grading import Grader, spectra_alone, widen_to_all_assays
from .model import Model
from .table_dates import on_the_models_date

_ROWS_AT_ONCE = 128


def predict_rows(
    model: Model,
    readings: Readings,
    crs: str | None,
    *,
    match_brightness: bool = True,
    allow_unusable: bool = True,
) -> Table:
    """The table with ``predicted``, ``lower``, ``upper``, ``applicable`` and a ``note``.

    A row of the model's own site and date counts its position, and any other its spectrum alone.
    """
    readings, is_own, added_error = on_the_models_date(model, readings, crs, match_brightness)
    table, notes, xy_m = readings.table, readings.faults, _positions_m(model, readings.table, crs)
    if len(notes) == len(table):
        raise InputError(
            "No row of {table} can be predicted. For the first, the cause is: {cause}.",
            table=table.name,
            cause=notes.get(0, ""),
        )
    is_read = ~np.isin(np.arange(len(table)), list(notes))
    is_located, is_beyond = _placings(model, xy_m)
    located, others = is_read & is_located & is_own, is_read & ~(is_located & is_own)
    uses = [(model, located)]
    if others.any():
        try:
            uses.append((spectra_alone(model, table.name, allow_unusable), others))
        except InputError:
            if not located.any():
                raise
            lack = tr("needs a position on the model's site and date")
            notes |= dict.fromkeys(np.flatnonzero(others).tolist(), lack)
    values = np.full((3, len(table)), np.nan, dtype=np.float32)
    is_alike = np.zeros(len(table), dtype=bool)
    for use, rows in track([(use, np.flatnonzero(rows)) for use, rows in uses if rows.any()]):
        values[:, rows], is_alike[rows] = _graded(
            use, readings.matrix[rows], xy_m[rows], added_error
        )
    is_graded, applicable = np.isfinite(values[0]), is_alike & ~is_beyond
    widen_to_all_assays(model.target, values, ~applicable)
    for rows, note in (
        (~is_alike, tr("unlike the model's samples")),
        (is_beyond, tr("beyond the validated area")),
    ):
        notes |= dict.fromkeys(np.flatnonzero(rows & is_graded).tolist(), note)
    if model.location and (count := np.count_nonzero(others & is_graded)):
        info("{count} rows are graded from their spectra alone, without a position.", count=count)
    added = {
        **dict(zip(("predicted", "lower", "upper"), values, strict=True)),
        "applicable": applicable,
        "note": [notes.get(row) for row in range(len(table))],
    }
    return table.with_columns(added).labelled(model.simulated)


def _positions_m(model: Model, table: Table, crs: str | None) -> np.ndarray:
    """In the site's CRS, with NaN for none."""
    site, nowhere = model.site, np.full((len(table), 2), np.nan)
    if not (site and (site.area or model.location) and has_locations(table)):
        return nowhere
    points = locate(table, crs, require_crs=False)
    xy_m = (points.to(site.crs) if site.crs else points).xy
    if (points.crs and site.crs) or site.is_near(xy_m).any():
        return xy_m
    warn(
        "The positions in {table} are not used: they lie away from the model's samples, or in "
        "another CRS (--crs). The bounds hold only on the ground that was validated.",
        table=table.name,
    )
    return nowhere


def _placings(model: Model, xy_m: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Which positions the model can use, and which lie beyond the ground that it may grade."""
    area, nowhere = model.validated_area, np.zeros(len(xy_m), bool)
    if area is None or model.site is None:
        return nowhere, nowhere
    inside, is_located = area.holds(xy_m), model.location is not None
    if model.inputs.from_laboratory and model.spectra_alone:  # a powder may come from anywhere
        return inside & is_located, nowhere
    is_placed = np.isfinite(xy_m).all(axis=1)
    return is_placed & is_located & model.site.is_near(xy_m).any(), is_placed & ~inside


def _graded(
    model: Model, matrix: np.ndarray, xy_m: np.ndarray, added_error: float
) -> tuple[np.ndarray, np.ndarray]:
    width = min(len(matrix), _ROWS_AT_ONCE)
    grade = Grader(model, width, bounds=True, judges=True, added_error=added_error)
    kriging = model.location.kriging if model.location else None
    values, is_alike = np.empty((3, len(matrix)), np.float32), np.empty(len(matrix), bool)
    for start in track(range(0, len(matrix), width)):
        padded = np.arange(start, start + width).clip(max=len(matrix) - 1)
        chunk = np.ascontiguousarray(matrix[padded].T, dtype=np.float32)
        kriged = kriging.predict(xy_m[padded]).astype(np.float32) if kriging else None
        values[:, padded], is_alike[padded] = grade([chunk], kriged)
    return values, is_alike
