"""A scene's reflectance under the points of a table."""

from dataclasses import replace
from typing import Any

import numpy as np

from ..bands.band import is_band_name
from ..bands.scalings import REFLECTANCE
from ..errors import InputError
from ..geo.coordinates import WGS84, Points
from ..geo.grid import Grid, described_bounds
from ..progress import warn
from ..scenes.masks import CLEAR, Masks
from ..scenes.pixels import read_pixels
from ..scenes.scene import Scene
from ..scenes.status import NO_POSITION, OUTSIDE, Status
from ..tables.locations import locate, with_points
from ..tables.table import Table
from ..translation import listing, tr
from . import columns
from .features import Features

_FEWEST_POINTS_FOR_A_DEAD_BAND = 10
_PIXELS_AT_ONCE = 2_000_000


def scene_features(scene: Scene) -> Features:
    """All that a scene offers a model."""
    return Features(bands=scene.bands, sensor=scene.sensor)


def extract(
    scene: Scene, masks: Masks, table: Table, crs: str | None = None, window: int = 1
) -> Table:
    """Every row of a table as a point, with its status and reflectance.

    A point has the status of the pixel under it. A used point gets the mean of the clear pixels
    in a window of ``window`` pixels a side; a masked one gets its own pixel's values.
    """
    points = locate(table, crs)
    rows, across, inside = scene.grid.pixels(points.to(scene.grid.crs).xy)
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
    values = np.full((len(scene.layers), len(table)), np.nan, np.float32)
    found = np.flatnonzero(inside)
    found = found[np.argsort(rows[found])]
    for part in np.array_split(found, 1 + len(found) * window**2 // _PIXELS_AT_ONCE):
        codes, values[:, part] = _sampled(scene, masks, rows[part], across[part], window)
        status[part] = np.array([each.of_point for each in Status], object)[codes]
    if dead := _dead_bands(scene, values):
        warn("{bands} has no data at any point, so it is left out.", bands=listing(dead))
        return extract(scene.without(dead), masks, table, crs, window)
    keys = np.full(len(table), None)
    keys[inside] = _pixel_keys(rows[inside], across[inside], window)
    origin = {
        columns.SENSOR: scene.sensor,
        columns.SCALING: REFLECTANCE,
        columns.SCENE: scene.name,
        columns.DATE: scene.date or None,
    }
    added: dict[str, Any] = {
        columns.STATUS: status,
        **{name: [cell] * len(table) for name, cell in origin.items()},
        columns.PIXEL: keys,
    }
    added |= {
        n: [cell] * len(table) for n, cell in columns.declaration(scene_features(scene)).items()
    }
    if clashes := added.keys() & set(map(str.casefold, scene.layers)):
        raise InputError(
            "A band cannot be named {names}. Rename it (--band-order).", names=listing(clashes)
        )
    added |= dict(zip(scene.layers, _shortest(values), strict=True))
    located = with_points(_without_band_names(table), points)
    return located.labelled(scene.simulated).with_columns(added)


def _dead_bands(scene: Scene, values: np.ndarray) -> list[str]:
    """The few bands that are fill wherever the others are not; they would mask every point."""
    empty = np.isnan(values).all(axis=1)
    telling = np.isfinite(values).any(axis=0).sum() >= _FEWEST_POINTS_FOR_A_DEAD_BAND
    return np.array(list(scene.layers))[empty].tolist() if telling else []


def _sampled(
    scene: Scene, masks: Masks, rows: np.ndarray, columns: np.ndarray, window: int
) -> tuple[np.ndarray, np.ndarray]:
    """Each point's status code, and its reflectance as bands by points."""
    down, across = np.indices((window, window)).reshape(2, 1, -1) - window // 2
    down, across = rows[:, None] + down, columns[:, None] + across
    near_rows = down.clip(0, scene.grid.height - 1)
    near_columns = across.clip(0, scene.grid.width - 1)
    pixels = read_pixels(scene, list(scene.layers), masks, near_rows.ravel(), near_columns.ravel())
    codes, middle = pixels.status.reshape(down.shape), window**2 // 2
    counted = (codes == CLEAR) & (near_rows == down) & (near_columns == across)
    counted &= counted[:, [middle]]
    counted[:, middle] = True
    values = pixels.measured().reshape(-1, *down.shape)
    return codes[:, middle], values.mean(axis=2, where=counted, dtype=float)


def _shortest(values: np.ndarray) -> np.ndarray:
    """The floats that print shortest and still round to the same float32."""
    distinct, positions = np.unique(values.ravel(), return_inverse=True)
    return distinct.astype(str).astype(float)[positions].reshape(values.shape)


def _pixel_keys(rows: np.ndarray, columns: np.ndarray, window: int) -> list[str]:
    """One key for all points whose windows overlap, directly or through others."""
    cells, cell_of = np.unique(np.column_stack([rows, columns]), axis=0, return_inverse=True)
    if window > 1:
        from scipy.sparse import coo_matrix
        from scipy.sparse.csgraph import connected_components
        from scipy.spatial import KDTree

        pairs = KDTree(cells).query_pairs(window - 1, p=np.inf, output_type="ndarray")
        links = coo_matrix((np.ones(len(pairs), bool), tuple(pairs.T)), shape=(len(cells),) * 2)
        groups = connected_components(links, directed=False)[1]
        cells = cells[np.unique(groups, return_index=True)[1][groups]]
    return [f"r{row}c{column}" for row, column in cells[cell_of.ravel()].tolist()]


def _without_band_names(table: Table) -> Table:
    """Rename the user's columns that a model would take for this scene's bands."""
    old = list(table.columns)
    renamed = [f"input_{name}" if is_band_name(name) else name for name in old]
    renamed = [
        f"{new}_{i}" if new != old[i] and new in old else new for i, new in enumerate(renamed)
    ]
    return replace(table, columns=dict(zip(renamed, table.columns.values(), strict=True)))


def _none_inside(scene: Scene, points: Points, table: str) -> InputError:
    if not points.placed.any():
        return InputError("No row of {table} has a position.", table=table)
    if _any_inside(scene.grid, Points(points.xy[:, ::-1], points.crs)):
        cause = tr("Their axes look swapped: put easting or longitude in x.")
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
        cause = tr("Check their CRS (--crs), and that this is the right scene.")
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
