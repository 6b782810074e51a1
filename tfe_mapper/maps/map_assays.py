"""The assays behind a map, which it knows again by a checksum but does not hold."""

import hashlib
from dataclasses import dataclass

import numpy as np

from ..geo.coordinates import Points

CELL_M = 10
_CHECKSUM_BYTES = 4  # enough to tell sets of assays apart, and far too few to give them away
_CHECKSUMS = 256**_CHECKSUM_BYTES


@dataclass(frozen=True, eq=False)
class MapAssays:
    """Where a model's assays lie, to a cell, and their grades, to a step.

    Attributes
    ----------
    points
        The middle of each one's cell, in a CRS of metres.
    are_current
        Whether the map shows the ground as it was assayed. Otherwise they are only recognised.
    """

    points: Points
    grades: np.ndarray
    step: float
    are_current: bool

    @classmethod
    def of(
        cls, points_m: Points, grades: np.ndarray, step: float, are_current: bool
    ) -> "MapAssays":
        """From exact places and grades, in any order."""
        rows = _coarse(points_m.xy, grades, step)
        rows = rows[np.lexsort(rows.T)]
        middles = Points((rows[:, :2] + 0.5) * CELL_M, points_m.crs)
        return cls(middles, rows[:, 2] * step, step, are_current)

    @property
    def seal(self) -> "AssaySeal":
        """What the map keeps of them."""
        checksums = _checksums(_coarse(self.points.xy, self.grades, self.step))
        checksum = int(checksums.sum() % _CHECKSUMS)
        return AssaySeal(
            str(self.points.crs), self.step, len(self.grades), checksum, self.are_current
        )


@dataclass(frozen=True)
class AssaySeal:
    """One checksum of all of some ``MapAssays``. One for each could be guessed, cell by cell."""

    crs: str
    step: float
    count: int
    checksum: int
    are_current: bool

    def __post_init__(self) -> None:
        if not (self.step > 0 and self.count > 0):
            raise ValueError("the assays are impossible")

    def found_among(self, points: Points, grades: np.ndarray) -> MapAssays | None:
        """The sealed assays, if they all stand together among some rows, in any order."""
        xy_m = points.to(self.crs).xy
        is_whole = np.isfinite(xy_m).all(axis=1) & np.isfinite(grades)
        xy_m, grades = xy_m[is_whole], grades[is_whole]
        sums = np.r_[0, _checksums(_coarse(xy_m, grades, self.step)).cumsum()]
        of_runs = (sums[self.count :] - sums[: -self.count]) % _CHECKSUMS
        if not len(starts := np.flatnonzero(of_runs == self.checksum)):
            return None
        run = slice(starts[0], starts[0] + self.count)
        return MapAssays.of(Points(xy_m[run], self.crs), grades[run], self.step, self.are_current)


def _coarse(xy_m: np.ndarray, grades: np.ndarray, step: float) -> np.ndarray:
    # To the millimetre first, so that a place on a cell's edge outlasts a change of CRS.
    return np.c_[xy_m.round(3) // CELL_M, np.round(grades / step)].astype("<i8")


def _checksums(rows: np.ndarray) -> np.ndarray:
    digests = (hashlib.sha256(row.tobytes()).digest()[:_CHECKSUM_BYTES] for row in rows)
    return np.array([int.from_bytes(each, "little") for each in digests], np.int64)
