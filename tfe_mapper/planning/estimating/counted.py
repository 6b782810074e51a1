"""The assays that a map was made from and those that the user brings, as one set."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...geo.coordinates import Points
from ...geo.grid import Grid
from ...maps.assay_file import assays_of
from ...maps.grade_map import GradeMap
from ...maps.map_assays import MapAssays
from ...progress import info, warn
from ...translation import tr
from ...validation.bounds import standard_error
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
    knows_learned
        Whether the map's own assays are at hand. Otherwise any that is brought may be one.
    """

    xy_m: np.ndarray
    grades: np.ndarray
    mapped: np.ndarray
    map_errors: np.ndarray
    are_learned: np.ndarray
    are_brought: np.ndarray
    holds_ground: np.ndarray
    knows_learned: bool


def count_assays(
    grade_map: GradeMap | None, assays: Assays | None, grid: Grid, steps_m: np.ndarray
) -> Counted:
    """Join both kinds. ``steps_m`` takes the grid's columns and rows to metres."""
    given = (assays.points, assays.grades) if assays else None
    learned = assays_of(grade_map, given) if grade_map else None
    old = (
        _Rows.of(learned.points.to(grid.crs), learned.grades, grid, learned=True)
        if learned
        else _NONE
    )
    rows = _joined(old, learned, assays, grade_map, grid, steps_m) if assays else old
    rows = rows.take(np.isfinite(rows.pixels).all(axis=1))
    nothing = np.full((3, len(rows.grades)), np.nan)
    mapped, lower, upper = grade_map.at(rows.pixels) if grade_map else nothing
    errors = standard_error(lower, upper)
    misses = np.abs(rows.grades - mapped) / np.maximum(errors, 1e-12)
    holds_ground = ~_are_outdated(rows.are_stale, misses)
    if learned and not learned.are_current:
        holds_ground &= ~rows.are_learned
    xy_m = rows.pixels @ steps_m.T
    flags = rows.are_learned, rows.are_brought, holds_ground
    return Counted(xy_m, rows.grades, mapped, errors, *flags, knows_learned=learned is not None)


class _Rows(NamedTuple):
    pixels: np.ndarray
    grades: np.ndarray
    are_learned: np.ndarray
    are_brought: np.ndarray
    are_stale: np.ndarray

    @classmethod
    def of(cls, points: Points, grades: np.ndarray, grid: Grid, *, learned: bool) -> "_Rows":
        flags = np.full(len(grades), learned)
        return cls(grid.in_pixels(points.xy).T, grades, flags, ~flags, np.zeros_like(flags))

    def take(self, which: np.ndarray) -> "_Rows":
        return _Rows(*(each[which] for each in self))


_NONE = _Rows(np.empty((0, 2)), np.empty(0), *np.empty((3, 0), bool))


def _joined(
    old: _Rows,
    learned: MapAssays | None,
    assays: Assays,
    grade_map: GradeMap | None,
    grid: Grid,
    steps_m: np.ndarray,
) -> _Rows:
    """The map's own rows, and those of the user's that are no repeats of any."""
    own = _Rows.of(assays.points.laid_on(grid.crs), assays.grades, grid, learned=False)
    _warn_if_astray(assays, grade_map, own.pixels)
    kept, twins = np.isfinite(own.pixels).all(axis=1), np.full(len(own.grades), -1)
    placed = np.count_nonzero(kept)
    if placed:
        kept[kept] = ~are_repeats(
            own.pixels[kept] @ steps_m.T, own.grades[kept], assays.names[kept]
        )
    about = grade_map.info if grade_map else None
    if learned:
        twins = learned_from(learned, assays.points, np.where(kept, own.grades, np.nan))
    are_old, repeats = twins >= 0, placed - np.count_nonzero(kept)
    tally = tr(
        "{table}: {new} assays are added, {old} are in the map already, and {repeats} rows "
        "repeat others.",
        table=assays.name,
        new=np.count_nonzero(kept & ~are_old),
        old=np.count_nonzero(are_old),
        repeats=repeats,
    )
    (warn if repeats else info)(tally)
    # A map of spectra alone has made no use of where they lie, so there the user's rows do serve.
    if about and learned and learned.are_current and not about.with_location:
        old = old.take(np.delete(np.arange(len(old.grades)), twins[are_old]))
    else:
        kept &= ~are_old
    own = own._replace(are_learned=are_old, are_stale=assays.are_stale & ~are_old).take(kept)
    return _Rows(*map(np.concatenate, zip(old, own, strict=True)))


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
