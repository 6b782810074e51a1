"""The assays that a map carries and those that the user brings, as one set."""

from dataclasses import dataclass

import numpy as np

from ..geo.grid import Grid
from ..geo.pixel_sizes import in_pixels
from ..maps.grade_map import GradeMap
from ..progress import info, warn
from ..validation.bounds import RMSES_TO_BOUND
from .block_assays import Assays, are_repeats, learned_from

_BORNE_OUT_ERRORS = 2.5
_NEARLY_ALL = 0.9


@dataclass(frozen=True, eq=False)
class Counted:
    """Assays, each once, with what the map gives at each; NaN where it gives nothing.

    Attributes
    ----------
    are_learned
        Whether the map's model is known to have learned from it.
    are_brought
        Whether it is taken from the user's table, and not from the map.
    holds_ground
        False where the ground may have been dug since, so that it only shows how grades vary.
    """

    xy_m: np.ndarray
    grades: np.ndarray
    mapped: np.ndarray
    map_errors: np.ndarray
    are_learned: np.ndarray
    are_brought: np.ndarray
    holds_ground: np.ndarray


def count_assays(
    grade_map: GradeMap | None, assays: Assays | None, grid: Grid, steps_m: np.ndarray
) -> Counted:
    """Join both kinds. ``steps_m`` takes the grid's columns and rows to metres."""
    about = grade_map.info if grade_map else None
    carried = about.assays if about else None
    # The columns: column, row, grade, learned, brought, stale.
    rows = np.empty((0, 6))
    if carried:
        pixels = in_pixels(grid, carried.points.to(grid.crs).xy).T
        rows = np.c_[pixels, carried.grades, np.tile([1, 0, 0], (len(pixels), 1))]
    if assays:
        pixels = in_pixels(grid, assays.points.laid_on(grid.crs).xy).T
        kept = np.isfinite(pixels).all(axis=1)
        _warn_if_astray(assays, grade_map, pixels)
        if kept.any():
            kept[kept] = ~are_repeats(
                pixels[kept] @ steps_m.T, assays.grades[kept], assays.names[kept]
            )
        own = np.c_[pixels, assays.grades, 0 * kept, kept, assays.are_stale]
        twins = np.full(len(own), -1)
        if carried and about:
            twins = learned_from(carried, assays.points, np.where(kept, assays.grades, np.nan))
            # A map of spectra alone has made no use of where they lie.
            if carried.are_current and not about.with_location:
                rows[twins[twins >= 0]] = own[twins >= 0] * [1, 1, 1, 0, 1, 0] + [0, 0, 0, 1, 0, 0]
        info(
            "{table}: {new} assays are added, {old} are in the map already, and {repeats} rows "
            "repeat others.",
            table=assays.name,
            new=np.count_nonzero(kept & (twins < 0)),
            old=np.count_nonzero(twins >= 0),
            repeats=np.count_nonzero(~kept),
        )
        rows = np.r_[rows, own[kept & (twins < 0)]]
    rows = rows[np.isfinite(rows).all(axis=1)]
    grades, (are_learned, are_brought, are_stale) = rows[:, 2], rows[:, 3:].T > 0
    mapped, lower, upper = (
        grade_map.at(rows[:, :2]) if grade_map else np.full((3, len(rows)), np.nan)
    )
    errors = (upper - lower) / (2 * RMSES_TO_BOUND)
    holds_ground = ~_are_outdated(are_stale, np.abs(grades - mapped) / np.maximum(errors, 1e-12))
    if carried and not carried.are_current:
        holds_ground &= ~are_learned
    xy_m = rows[:, :2] @ steps_m.T
    return Counted(xy_m, grades, mapped, errors, are_learned, are_brought, holds_ground)


def _are_outdated(are_stale: np.ndarray, misses: np.ndarray) -> np.ndarray:
    """Old assays hold where the map bears them out; where it is blank, if it does nearly all."""
    borne_out, checked = misses <= _BORNE_OUT_ERRORS, are_stale & np.isfinite(misses)
    is_undisturbed = checked.any() and borne_out[checked].mean() >= _NEARLY_ALL
    outdated = (checked if is_undisturbed else are_stale) & ~borne_out
    if outdated.any():
        warn(
            "{count} assays are left out: they are over a month older than the map, which does "
            "not bear them out, so their ground may have been dug since.",
            count=np.count_nonzero(outdated),
        )
    return outdated


def _warn_if_astray(assays: Assays, grade_map: GradeMap | None, pixels: np.ndarray) -> None:
    size = (grade_map.grid.width, grade_map.grid.height) if grade_map else None
    if grade_map and not ((pixels >= 0) & (pixels <= size)).all(axis=1).any():
        warn(
            "No assay of {table} lies on {name}. Check their CRS (--crs).",
            table=assays.name,
            name=grade_map.name,
        )
