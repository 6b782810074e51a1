"""A table's rows, brought to the model's date by those that lie at its samples."""

from dataclasses import replace

import numpy as np

from ..features import columns
from ..features.readings import Readings
from ..tables.locations import has_locations, locate
from ..tables.table import Table
from .dates import (
    DateMatch,
    are_other_dates,
    compare_dates,
    shows_assayed_ground,
    warn_unknown_light,
    warn_unmatched,
)
from .model import Model
from .offsets import FEWEST_TO_TELL, Light, check_for_offset, refuse_shifted_samples

_SAME_PLACE_M = 0.5


def on_the_models_date(
    model: Model, readings: Readings, crs: str | None, is_wanted: bool
) -> tuple[Readings, np.ndarray, float]:
    """The readings with each scene's rows matched; which rows show the ground as it was assayed;
    and the largest RMS error that a date adds."""
    inputs, table = model.inputs, readings.table
    scenes, is_own = _by_scene(table), np.empty(len(table), bool)
    for origin, rows in scenes.items():
        is_own[rows] = shows_assayed_ground(model, DateMatch(), *origin)
    if inputs.from_laboratory or not (inputs.bands and inputs.scaling):
        return readings, is_own, 0.0
    light = Light(model, np.arange(len(inputs.names)) < len(inputs.bands))
    values, added_error = readings.values.copy(), 0.0
    is_clear = ~np.isin(np.arange(len(table)), list(readings.faults))
    for (scene, date), rows in scenes.items():
        name, clear = scene or table.name, rows[is_clear[rows]]
        found = DateMatch()
        if model.site and model.site.bands is not None and len(clear):
            at, samples = _at_samples(model, table.take(clear), crs)
            now = light.of(values[clear[at]])
            if 0 < len(now) < FEWEST_TO_TELL:  # too few for a match, but not for a slip
                refuse_shifted_samples(light.of(model.site.bands[samples]), now, name)
            # Only rows that name their scene are known to share one light.
            may_match = is_wanted and bool(scene or date)
            found = compare_dates(light, model.site.bands[samples], now, name, may_match)
        is_own[rows] = shows_assayed_ground(model, found, scene, date)
        if found.is_own is None:
            check_for_offset(light, values[rows], name, is_wanted)
        if found.brightness:
            values[rows] = found.brightness.apply(values[rows])
            added_error = max(added_error, found.added_error)
        elif found.state or (not found.is_own and are_other_dates(model, [date])):
            warn_unmatched(model, name)
        elif (scene or date) and not model.site:
            warn_unknown_light(name)
    return replace(readings, values=values, matrix=inputs.matrix(values)), is_own, added_error


def _by_scene(table: Table) -> dict[tuple[str, ...], np.ndarray]:
    """The rows of each scene's name and date, which may both be empty."""
    cells = (
        table.texts(name) if table.find(name) else [""] * len(table)
        for name in (columns.SCENE, columns.DATE)
    )
    rows: dict[tuple[str, ...], list[int]] = {}
    for row, origin in enumerate(zip(*cells, strict=True)):
        rows.setdefault(origin, []).append(row)
    return {origin: np.array(each) for origin, each in rows.items()}


def _at_samples(model: Model, table: Table, crs: str | None) -> tuple[np.ndarray, np.ndarray]:
    """The rows that lie at samples, and those samples."""
    from scipy.spatial import KDTree  # slow to load

    site, nothing = model.site, np.empty(0, int)
    if site is None or not has_locations(table):
        return nothing, nothing
    points = locate(table, crs, require_crs=False)
    points = points.to(site.crs) if site.crs else points
    placed = np.flatnonzero(points.placed)
    if not len(placed):
        return nothing, nothing
    distances, nearest = KDTree(points.xy[placed]).query(site.xy_m)
    samples = np.flatnonzero(distances <= _SAME_PLACE_M)
    return placed[nearest[samples]], samples
