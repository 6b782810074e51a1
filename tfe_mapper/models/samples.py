"""The rows of a table that a model can learn from, and why each of the others is left out."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from shapely.geometry import MultiPoint
from shapely.geometry.base import BaseGeometry

from .. import limits
from ..errors import InputError
from ..features import columns
from ..features.readings import Readings
from ..geo.coordinates import Points
from ..progress import warn
from ..tables.assays import Grades, read_grades, refuse_unfit_unit, richest_possible
from ..tables.geometries import moved_polygons, outline
from ..tables.locations import has_locations, locate
from ..tables.table import Table
from ..tables.units import mass_fraction, mostly_within
from ..translation import listing, tr
from ..validation.folds import link_groups
from ..validation.ground import covered_ground
from ..validation.suspects import false_zeros, far_from_the_rest, stray_positions
from .grouping import sample_groups, warn_of_duplicates, with_users_groups
from .model import Target

FEWEST_SAMPLES = 10  # fewer leave 90 % bounds undefined
_PLACED_SHARE = 0.8
_FARTHEST_AREA_M = 100_000


@dataclass(frozen=True, eq=False)
class PlacedAssays:
    """Exact assays that have a sound position but no spectrum, as under a cloud."""

    ids: list[str]
    xy_m: np.ndarray
    grades: np.ndarray


@dataclass(frozen=True, eq=False)
class Samples:
    """The usable rows of a table.

    Attributes
    ----------
    readings, rows
        Those rows, and their positions in the table that was given.
    grades, limits
        A limit is -1 where the grade lies below its number, +1 above, and 0 where it is exact.
    groups
        Numbered from 0; rows of one group share a fold.
    group_column
        The user's field that the groups follow, if any.
    points
        In the table's CRS, then in metres; None where the table has no useful positions.
    by_position
        Rows that are left out, yet count by their position; in the CRS of ``points_m``.
    left_out, suspects
        Pairs of a sample's name and a reason.
    """

    readings: Readings
    rows: np.ndarray
    ids: list[str]
    target: Target
    grades: np.ndarray
    limits: np.ndarray
    groups: np.ndarray
    group_column: str | None
    points: Points | None
    points_m: Points | None
    by_position: PlacedAssays
    left_out: list[tuple[str, str]]
    suspects: list[tuple[str, str]]

    @property
    def table(self) -> Table:
        """Their own columns."""
        return self.readings.table

    @property
    def matrix(self) -> np.ndarray:
        """What a calibration gets of each."""
        return self.readings.matrix

    @property
    def xy_m(self) -> np.ndarray:
        """Their positions."""
        if self.points_m is None:
            raise InputError(
                "Using the location needs the samples' coordinates, and {table} has none.",
                table=self.table.name,
            )
        return self.points_m.xy

    def ground_m(self, area: Table | None) -> BaseGeometry | None:
        """The ground to be mapped, in the CRS of ``points_m``: an area, or else what they cover."""
        if self.points is None or self.points_m is None:
            return None
        if area is None:
            return covered_ground(self.points_m.xy)
        # By way of the samples' CRS, so that an area on their datum stays with them.
        own, metric = self.points.crs, self.points_m.crs
        shape = outline(area, own)
        if metric and metric != own:
            (shape,) = moved_polygons([shape], lambda xy: Points(xy, own).to(metric))
        if shape.distance(MultiPoint(self.points_m.xy.tolist())) > _FARTHEST_AREA_M:
            raise InputError(
                "{area} lies far from every sample. Check the CRS of both.", area=area.name
            )
        return shape


def select_samples(
    readings: Readings,
    target: str,
    crs: str | None = None,
    group: str | None = None,
    keep_suspects: bool = False,
) -> Samples:
    """Keep the rows that have a grade, all inputs and, where the others do, a position."""
    table = readings.table
    limits.refuse_above(limits.TRAINING_ROWS, len(table), tr("rows"), table.name)
    ids, assays = table.ids, read_grades(table, target)
    refuse_unfit_unit(assays, table)
    suspects = suspect_assays(assays, readings.matrix, readings.faults)
    unassayed = assays.unassayed if keep_suspects else suspects | assays.unassayed
    faults = unassayed | readings.faults
    everywhere = _useful_points(table, crs, np.delete(np.arange(len(table)), list(faults)))
    if everywhere is not None:
        faults = _misplaced(table, everywhere) | faults
    rows = np.delete(np.arange(len(table)), list(faults))
    left_out = [(ids[row], faults[row]) for row in sorted(faults)]

    kept, grades, sides = readings.take(rows), assays.stated[rows], assays.limits[rows]
    points = everywhere and Points(everywhere.xy[rows], everywhere.crs)
    groups = sample_groups(kept, points, assays.column, grades, sides)
    warn_of_duplicates(table)
    _refuse_too_little(table.name, grades, sides, groups, left_out)
    if left_out:
        warn(_left_out(left_out))
    points_m = points and points.in_metres()
    unseen = [row for row in readings.faults if row not in unassayed and not assays.limits[row]]
    return Samples(
        readings=kept,
        rows=rows,
        ids=[ids[row] for row in rows],
        target=_target(assays, grades),
        grades=grades,
        limits=sides,
        groups=with_users_groups(groups, kept.table, group) if group else groups,
        group_column=group,
        points=points,
        points_m=points_m,
        by_position=_by_position(ids, assays.values, sorted(unseen), rows, everywhere, points_m),
        left_out=left_out,
        suspects=[(ids[row], suspects[row]) for row in sorted(suspects)],
    )


def _target(assays: Grades, grades: np.ndarray) -> Target:
    ends, most = (
        (float(grades.min()), float(grades.max())),
        richest_possible(assays.label, assays.unit),
    )
    return Target(assays.column, assays.label, assays.unit, *ends, most)


def suspect_assays(
    assays: Grades, inputs: np.ndarray, unseen: Collection[int] = ()
) -> dict[int, str]:
    """Why some grades look like slips. Zeros are judged by the ``inputs`` of the rows seen."""
    grades = assays.values
    far = far_from_the_rest(np.nan_to_num(grades))
    if (whole := mass_fraction(assays.unit)) and mostly_within(grades, 1 / whole):
        far |= grades > 1 / whole
    suspects = {
        row: tr(
            "suspect assay: {value:g} is far from the rest, which lie round {median:.3g}",
            value=grades[row],
            median=np.nanmedian(grades),
        )
        for row in np.flatnonzero(far).tolist()
    }
    if np.any(grades == 0):
        inputs = inputs.copy()
        inputs[list(unseen)] = np.nan
        zeros = false_zeros(np.where(far, np.nan, assays.stated), inputs) & (grades == 0)
        reason = tr("suspect assay: 0 seems to stand for 'missing', as like ground assays higher")
        suspects |= dict.fromkeys(np.flatnonzero(zeros).tolist(), reason)
    return suspects


def _useful_points(table: Table, crs: str | None, rows: np.ndarray) -> Points | None:
    """Positions, unless they are few or all one place, as a spectrometer's GPS gives indoors."""
    if not has_locations(table) or not len(rows):
        return None
    points = locate(table, crs, require_crs=False)
    placed = rows[points.placed[rows]]
    places = len(np.unique(points.xy[placed], axis=0))
    if len(placed) >= _PLACED_SHARE * len(rows) and places >= FEWEST_SAMPLES:
        return points
    if len(rows) >= FEWEST_SAMPLES:
        warn("Too few samples have a position of their own, so positions are not used.")
    return None


def _misplaced(table: Table, points: Points) -> dict[int, str]:
    """One position such as 0, 0 would stretch the area that the folds imitate across the globe."""
    faults = dict.fromkeys(np.flatnonzero(~points.placed).tolist(), tr("no position"))
    if not table.find(columns.SCENE):  # a scene has vouched for the positions
        for row in np.flatnonzero(stray_positions(points.xy, points.xy)).tolist():
            x, y = points.xy[row]
            faults[row] = tr("its position, {x:.8g}, {y:.8g}, is far from all the rest", x=x, y=y)
    return faults


def _by_position(
    ids: list[str],
    grades: np.ndarray,
    unseen: list[int],
    used: np.ndarray,
    points: Points | None,
    used_m: Points | None,
) -> PlacedAssays:
    """Those of the rows without a spectrum whose positions are sound."""
    if points is None or used_m is None or not unseen:
        return PlacedAssays([], np.empty((0, 2)), np.empty(0))
    xy_m = (points.to(used_m.crs) if used_m.crs else points).xy
    sound = np.isfinite(xy_m).all(axis=1) & ~stray_positions(xy_m, used_m.xy)
    # A spoilt scan of a sample that is used would hand its assay to the other folds.
    names = ids if len(set(ids)) > 1 else [""] * len(ids)
    twins = link_groups([names, [place.tobytes() for place in points.xy]], len(ids))
    sound &= ~np.isin(twins, twins[used])
    rows = [row for row in unseen if sound[row]]
    return PlacedAssays([ids[row] for row in rows], xy_m[rows], grades[rows])


def _refuse_too_little(
    name: str,
    grades: np.ndarray,
    sides: np.ndarray,
    groups: np.ndarray,
    left_out: list[tuple[str, str]],
) -> None:
    count = len(np.unique(groups))
    if count < FEWEST_SAMPLES:
        message = tr(
            "{table} has too few usable samples: {count}, where at least {fewest} are needed. "
            "Replicates, and rows that share a pixel, count once.",
            table=name,
            count=count,
            fewest=FEWEST_SAMPLES,
        )
        raise InputError(f"{message} {_left_out(left_out)}".strip())
    if (exact := len(np.unique(groups[sides == 0]))) < FEWEST_SAMPLES:
        raise InputError(
            "{table} has too few exact assays: {count}, where at least {fewest} are needed. The "
            "other {limits} are only limits, which cannot show how far the grade varies. Have "
            "more samples assayed by a method with a wider range.",
            table=name,
            count=exact,
            fewest=FEWEST_SAMPLES,
            limits=np.count_nonzero(sides),
        )
    if not np.ptp(grades):
        raise InputError(
            "The target is constant: every assay is {value:g}, so there is nothing to learn. "
            "Check the target column.",
            value=grades[0],
        )


def _left_out(left_out: list[tuple[str, str]]) -> str:
    reasons = listing((f"{name} ({reason})" for name, reason in left_out), most=8)
    return reasons and tr("Left out: {samples}.", samples=reasons)
