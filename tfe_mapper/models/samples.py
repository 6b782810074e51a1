"""The rows of a table that a model can learn from, and why each of the others is left out."""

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
from ..tables.assays import read_grades
from ..tables.geometries import outline
from ..tables.locations import has_locations, locate
from ..tables.table import Table
from ..translation import listing, tr
from ..validation.folds import link_groups
from ..validation.suspects import far_from_the_rest, stray_positions
from .model import Target

FEWEST_SAMPLES = 10  # fewer leave 90 % bounds undefined
FEWEST_GROUPS = 3
_PLACED_SHARE = 0.8
_FARTHEST_AREA_M = 100_000


@dataclass(frozen=True, eq=False)
class Samples:
    """The usable rows of a table.

    Attributes
    ----------
    readings, rows
        Those rows, and their positions in the table that was given.
    groups
        Numbered from 0; rows of one group share a fold.
    group_column
        The user's field that the groups follow, if any.
    points
        In the table's CRS, then in metres; None where the table has no useful positions.
    left_out, suspects
        Pairs of a sample's name and a reason.
    """

    readings: Readings
    rows: np.ndarray
    ids: list[str]
    target: Target
    grades: np.ndarray
    groups: np.ndarray
    group_column: str | None
    points: Points | None
    points_m: Points | None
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

    def outline_m(self, area: Table | None) -> BaseGeometry | None:
        """An area's polygons as one shape in the CRS of ``points_m``."""
        if area is None or self.points_m is None:
            return None
        shape = outline(area, self.points_m.crs)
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
    faults = assays.faults | readings.faults
    suspects = _suspects(assays.values, assays.unit)
    if not keep_suspects:
        faults = suspects | faults
    points = _useful_points(table, crs, np.delete(np.arange(len(table)), list(faults)))
    if points is not None:
        faults = _misplaced(table, points) | faults
    rows = np.delete(np.arange(len(table)), list(faults))
    left_out = [(ids[row], faults[row]) for row in sorted(faults)]

    kept, grades = readings.take(rows), assays.values[rows]
    points = points and Points(points.xy[rows], points.crs)
    groups = _groups(kept, points, None)
    _warn_of_duplicates(table)
    _refuse_too_little(table.name, grades, groups, left_out)
    if left_out:
        warn(_left_out(left_out))
    return Samples(
        readings=kept,
        rows=rows,
        ids=[ids[row] for row in rows],
        target=Target(assays.column, assays.label, assays.unit, grades.min(), grades.max()),
        grades=grades,
        groups=_groups(kept, points, group) if group else groups,
        group_column=group,
        points=points,
        points_m=points and points.in_metres(),
        left_out=left_out,
        suspects=[(ids[row], reason) for row, reason in suspects.items()],
    )


def _suspects(grades: np.ndarray, unit: str) -> dict[int, str]:
    suspect = far_from_the_rest(np.nan_to_num(grades))
    if unit == "%" and np.mean(grades > 100) < 0.1:
        suspect |= grades > 100
    return {
        row: tr(
            "suspect assay: {value:g} is far from the rest, which lie round {median:.3g}",
            value=grades[row],
            median=np.nanmedian(grades),
        )
        for row in np.flatnonzero(suspect).tolist()
    }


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
        for row in np.flatnonzero(stray_positions(points.xy)).tolist():
            x, y = points.xy[row]
            faults[row] = tr("its position, {x:.8g}, {y:.8g}, is far from all the rest", x=x, y=y)
    return faults


def _groups(readings: Readings, points: Points | None, group: str | None) -> np.ndarray:
    """Link replicates, rows of one pixel, place or spectrum, and the user's groups."""
    table = readings.table
    keys: list[list[object]] = [[row.tobytes() for row in readings.matrix]]
    if points is not None:
        keys.append([place.tobytes() for place in points.xy])
    pixel = table.find(columns.SCENE) and table.find(columns.PIXEL)
    named = len(set(table.ids)) > 1 and table.id_column  # one name for all says nothing
    keys += [[*table.texts(name)] for name in (named, pixel, group) if name]
    groups = link_groups(keys, len(table))
    if group and groups.max() + 1 < FEWEST_GROUPS:
        raise InputError(
            "The column '{group}' parts the samples into only {count} groups, and validation "
            "needs {fewest}. Choose another, or none.",
            group=group,
            count=groups.max() + 1,
            fewest=FEWEST_GROUPS,
        )
    return groups


def _refuse_too_little(
    name: str, grades: np.ndarray, groups: np.ndarray, left_out: list[tuple[str, str]]
) -> None:
    count = len(np.unique(groups))
    if count < FEWEST_SAMPLES:
        message = tr(
            "{table} has too few usable samples: {count}, where at least {fewest} are needed. "
            "Rows that share an id, a pixel or a spectrum count once.",
            table=name,
            count=count,
            fewest=FEWEST_SAMPLES,
        )
        raise InputError(f"{message} {_left_out(left_out)}".strip())
    if not np.ptp(grades):
        raise InputError(
            "The target is constant: every assay is {value:g}, so there is nothing to learn. "
            "Check the target column.",
            value=grades[0],
        )


def _warn_of_duplicates(table: Table) -> None:
    if len(set(table.ids)) > 1 and table.duplicate_ids:
        warn(
            "Rows with duplicate ids in the column '{column}' are taken for replicates, and "
            "share a fold: {ids}.",
            column=table.id_column,
            ids=listing(table.duplicate_ids),
        )


def _left_out(left_out: list[tuple[str, str]]) -> str:
    reasons = listing((f"{name} ({reason})" for name, reason in left_out), most=8)
    return reasons and tr("Left out: {samples}.", samples=reasons)
