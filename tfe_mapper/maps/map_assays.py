"""The assays that a map carries, too coarse to stand for the laboratory's records."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from ..geo.coordinates import Points
from ..geo.grid import Grid

CELL_M = 10
_REACH_M = 300  # beyond the map's edge; assays from farther off tell little, so they stay at home


@dataclass(frozen=True)
class MapAssays:
    """Where the model's assays lie, to a cell, and their grades, to a step.

    Attributes
    ----------
    crs
        Of the cells; it is in metres.
    numbers
        For each assay: its cell's column and row, and its grade in steps.
    are_current
        Whether the map shows the ground as it was assayed. Otherwise they are only recognised.
    """

    crs: str
    step: float
    numbers: str
    are_current: bool

    def __post_init__(self) -> None:
        if not (self.step > 0 and len(self._rows)):
            raise ValueError("the assays are impossible")

    @classmethod
    def near(
        cls, grid: Grid, points_m: Points, grades: np.ndarray, step: float, are_current: bool
    ) -> "MapAssays | None":
        """Those on or beside a map."""
        corners = Points(np.array([*product(grid.bounds[::2], grid.bounds[1::2])]), grid.crs)
        low, high = np.reshape(corners.to(str(points_m.crs)).bounds, (2, 2))
        kept = ((low - _REACH_M <= points_m.xy) & (points_m.xy <= high + _REACH_M)).all(axis=1)
        if not kept.any():
            return None
        rows = np.c_[points_m.xy // CELL_M, np.round(grades / step)][kept].astype(np.int64)
        numbers = " ".join(map(str, rows[np.lexsort(rows.T)].ravel()))
        return cls(str(points_m.crs), step, numbers, are_current)

    @property
    def points(self) -> Points:
        """The middle of each one's cell."""
        return Points((self._rows[:, :2] + 0.5) * CELL_M, self.crs)

    @property
    def grades(self) -> np.ndarray:
        """Each one's grade, within half a step."""
        return self._rows[:, 2] * self.step

    @property
    def _rows(self) -> np.ndarray:
        return np.array(self.numbers.split(), dtype=float).reshape(-1, 3)
