"""A scene's reflectance under the points of a table."""

from dataclasses import replace
from itertools import compress
from typing import Any

import numpy as np

from ..bands.band import is_band_name, is_spectrum
from ..bands.scalings import REFLECTANCE
from ..errors import InputError
from ..geo.coordinates import WGS84, Points
from ..geo.grid import Grid, described_bounds
from ..geo.neighbours import linked_groups
from ..progress import warn
from ..scenes.dead_bands import FEWEST_PIXELS_FOR_A_DEAD_BAND
from ..scenes.masks import Masks
from ..scenes.scene import Scene
from ..scenes.status import NO_POSITION, OUTSIDE, Status
from ..tables.locations import locate, with_points
from ..tables.table import Table, folded
from ..translation import listing, tr
from . import columns
from .features import Features
from .own_dates import assay_days, read_on_days

_BAD_BAND_SHARE = 0.03
# The columns by which later tools find a row and its place.
_OF_POINTS = ("id", "x", "y", "crs", "wkt")


def scene_features(scene: Scene) -> Features:
    """All that a scene offers a model."""
    return Features(
        bands=scene.bands,
        covariates=scene.covariates,
        sensor=scene.sensor,
        window_m=scene.window_m,
        dem_cell_m=scene.dem_cell_m,
    )


def extract(scene: Scene, masks: Masks, table: Table, crs: str | None = None) -> Table:
    """Every row of a table as a point, with its status, reflectance and covariates.

    A point has the status of the pixel under it. A used point gets the mean of the clear pixels
    in the scene's window; a masked one gets its own pixel's values. Of several dates, the nearest
    clear one to the row's own is read.
    """
    points = locate(table, crs)
    laid = points.laid_on(scene.grid.crs)
    rows, across, inside = scene.grid.pixels(laid.xy)
    if not inside.any():
        raise _none_inside(scene, points, table.name)
    if table.duplicate_ids:
        warn(
            "{table} has duplicate ids: {ids}. All their rows are kept; check that they are "
            "not copies.",
            table=table.name,
            ids=listing(table.duplicate_ids),
        )
    status = np.where(points.placed, OUTSIDE, NO_POSITION).astype(object)
    features = scene_features(scene)
    values = np.full((len(features.names), len(table)), np.nan, np.float32)
    dates, days = np.full(len(table), scene.date, object), assay_days(scene, table)
    codes, values[:, inside], dates[inside] = read_on_days(
        scene, features.names, masks, (rows[inside], across[inside]), days[inside]
    )
    status[inside] = np.array([each.of_point for each in Status], object)[codes]
    if dead := _dead_bands(scene, values):
        warn("Left out, as they have no value at many points: {bands}.", bands=listing(dead))
        return extract(scene.without(dead), masks, table, crs)
    _report_gaps(scene, values[:, inside])
    keys = np.full(len(table), None)
    keys[inside] = _pixel_keys(rows[inside], across[inside], scene.window)
    names = {date: scene.on(date).name for date in scene.dates}
    added: dict[str, Any] = {
        columns.STATUS: status,
        columns.SENSOR: [scene.sensor] * len(table),
        columns.SCALING: [REFLECTANCE] * len(table),
        columns.SCENE: [names[date] for date in dates],
        columns.DATE: [date or None for date in dates],
        columns.PIXEL: keys,
    }
    said = {columns.NOT_MASKED: " ".join(masks.lacking(scene)), columns.BALLPARK: laid.ballpark}
    said |= columns.declaration(features)
    added |= {name: [cell] * len(table) for name, cell in said.items() if cell}
    if clashes := {*columns.OF_EXTRACT, *_OF_POINTS} & set(map(str.casefold, features.names)):
        raise InputError(
            "A band or covariate cannot be named {names}. Rename the band (--band-order), or the "
            "covariate's file.",
            names=listing(clashes),
        )
    added |= dict(zip(features.names, _shortest(values), strict=True))
    located = with_points(_without_band_names(table), points)
    return located.labelled(scene.simulated).with_columns(added)


def _dead_bands(scene: Scene, values: np.ndarray) -> list[str]:
    """The few bands that are fill wherever the others are not; they would mask every point.

    A cube has bands to spare, so one that fails at more than a few points is a bad band.
    """
    failed = np.isnan(values[: len(scene.bands)])
    failed = failed[:, ~failed.all(axis=0)]
    if failed.shape[1] < FEWEST_PIXELS_FOR_A_DEAD_BAND:
        return []
    empty = failed.all(axis=1)
    if is_spectrum(scene.bands):
        sound = failed[:, failed.mean(axis=0) < 0.5]
        empty |= sound.sum(axis=1) > max(_BAD_BAND_SHARE * sound.shape[1], 1)
    return [band.name for band in compress(scene.bands, empty)]


def _report_gaps(scene: Scene, values: np.ndarray) -> None:
    for covariate, row in zip(scene.covariates, values[len(scene.bands) :], strict=True):
        if np.isnan(row).all():
            raise InputError(
                "The covariate {name} has no value at any point. Check its CRS.",
                name=covariate.name,
            )
        if count := np.isnan(row).sum():
            warn(
                "The covariate {name} has no value at {count} points, so they are masked.",
                name=covariate.name,
                count=count,
            )


def _shortest(values: np.ndarray) -> np.ndarray:
    """The floats that print shortest and still round to the same float32."""
    distinct, positions = np.unique(values.ravel(), return_inverse=True)
    return distinct.astype(str).astype(float)[positions].reshape(values.shape)


def _pixel_keys(rows: np.ndarray, columns: np.ndarray, window: int) -> list[str]:
    """One key for all points whose windows overlap, directly or through others."""
    cells, cell_of = np.unique(np.column_stack([rows, columns]), axis=0, return_inverse=True)
    if window > 1:
        from scipy.spatial import KDTree

        pairs = KDTree(cells).query_pairs(window - 1, p=np.inf, output_type="ndarray")
        groups = linked_groups(pairs, len(cells))
        cells = cells[np.unique(groups, return_index=True)[1][groups]]
    return [f"r{row}c{column}" for row, column in cells[cell_of.ravel()].tolist()]


def _without_band_names(table: Table) -> Table:
    """Rename the user's columns that a model would take for this scene's bands, or for ours."""
    old, ours = list(table.columns), set(map(folded, columns.OF_EXTRACT))
    renamed = [
        f"input_{name}" if is_band_name(name) or folded(name) in ours else name for name in old
    ]
    renamed = [
        f"{new}_{i}" if new != old[i] and new in old else new for i, new in enumerate(renamed)
    ]
    return replace(table, columns=dict(zip(renamed, table.columns.values(), strict=True)))


def _none_inside(scene: Scene, points: Points, table: str) -> InputError:
    if not points.placed.any():
        return InputError("No row of {table} has a position.", table=table)
    if _any_inside(scene.grid, Points(points.xy[:, ::-1], points.crs)):
        cause = tr(
            "Their axes look swapped, as where X is north. Name the columns of east (--x-column) "
            "and north (--y-column)."
        )
    elif crs := next(
        (
            each
            for each in (scene.grid.crs, WGS84)
            if _any_inside(scene.grid, Points(points.xy, each))
        ),
        None,
    ):
        cause = tr("They would be inside if their CRS (--crs) were {crs:.40}.", crs=crs)
    else:
        cause = tr(
            "Check their CRS (--crs) or mine grid (--local-grid), and that this is the right scene."
        )
    xy = points.xy[points.placed]
    return InputError(
        "No point of {table} lies inside {scene}. {cause} The points cover {points}; the "
        "scene covers {bounds}.",
        table=table,
        scene=scene.name,
        cause=cause,
        points=described_bounds((*xy.min(axis=0), *xy.max(axis=0)), str(points.crs)),
        bounds=described_bounds(scene.grid.bounds, scene.grid.crs),
    )


def _any_inside(grid: Grid, points: Points) -> bool:
    xy = points.xy[points.placed]
    some = Points(xy[:: 1 + len(xy) // 50], points.crs)
    return bool(grid.pixels(some.to(grid.crs).xy)[2].any())
