"""The assays behind a map, which it knows again by a checksum but does not hold."""

import hashlib
from dataclasses import dataclass

import numpy as np

from ..geo.coordinates import Points

CELL_M = 10
_CHECKSUMS = 2**32  # enough to tell sets of assays apart, and far too few to give them away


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
        rows = _coarse(self.points.xy, self.grades, self.step)
        (checksum,) = _checksums(rows, len(rows)).tolist()
        return AssaySeal(str(self.points.crs), self.step, len(rows), checksum, self.are_current)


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
        found = self._run_of(xy_m, grades)
        if found or len(grades) <= self.count:
            return found
        from ..validation.suspects import stray_positions  # SciPy is slow to load

        is_near = ~stray_positions(xy_m, xy_m)  # training left out a slip such as 0, 0
        return self._run_of(xy_m[is_near], grades[is_near])

    def _run_of(self, xy_m: np.ndarray, grades: np.ndarray) -> MapAssays | None:
        of_runs = _checksums(_coarse(xy_m, grades, self.step), self.count)
        if not len(starts := np.flatnonzero(of_runs == self.checksum)):
            return None
        run = slice(starts[0], starts[0] + self.count)
        return MapAssays.of(Points(xy_m[run], self.crs), grades[run], self.step, self.are_current)


def _coarse(xy_m: np.ndarray, grades: np.ndarray, step: float) -> np.ndarray:
    # To the millimetre first, so that a place on a cell's edge outlasts a change of CRS.
    return np.c_[xy_m.round(3) // CELL_M, np.round(grades / step)].astype("<i8")


def _checksums(rows: np.ndarray, count: int) -> np.ndarray:
    """Of each run of so many rows, whatever their order.

    The sums are hashed again, or the difference of two maps' would give away an added assay.
    """
    sums = np.insert(_digests(rows).cumsum(), 0, 0)
    return _digests(sums[count:] - sums[:-count]) % _CHECKSUMS


def _digests(rows: np.ndarray) -> np.ndarray:
    digests = (hashlib.sha256(row.tobytes()).digest()[:8] for row in rows)
    return np.frombuffer(b"".join(digests), "<u8")
