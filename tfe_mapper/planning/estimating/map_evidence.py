"""A map with any assays, pixel by pixel."""

import numpy as np
from rasterio.windows import Window

from ...maps.grade_map import GradeMap
from ...validation.bounds import standard_error
from .block_assays import Assays
from .evidence import Evidence
from .local_kriging import Surroundings
from .map_errors import MapErrors

_TILE = 4  # pixels a side that share their nearest assays
_TILES_AT_ONCE = 2000


class MapEvidence(Evidence):
    """Evidence that has a map, and so tells of single pixels as well as of blocks."""

    grade_map: GradeMap
    errors: MapErrors

    def __init__(self, grade_map: GradeMap, assays: Assays | None = None) -> None:
        super().__init__(grade_map, assays)

    def pixels(self, window: Window) -> tuple[np.ndarray, np.ndarray]:
        """The grade and standard error of a window of the map; NaN where it has no grade."""
        errors = self.errors
        grade, lower, upper = self.grade_map.bounded_grades(window)
        error = np.fmax(standard_error(lower, upper), errors.stand_in)
        error = np.where(np.isnan(grade), np.nan, error * errors.scale).astype(np.float32)
        if errors.readings.marked.any():
            self._correct(window, grade, error)
        return grade, error

    def _correct(self, window: Window, grade: np.ndarray, error: np.ndarray) -> None:
        """Move the pixels towards the assays near them, a tile at a time."""
        errors = self.errors
        rows, columns = np.nonzero(~np.isnan(error))
        tiles = np.unique(rows // _TILE * window.width + columns // _TILE)
        readings = errors.readings.take(errors.readings.marked)
        around = Surroundings(readings, _TILE * self._pixel_m, len(tiles))
        within = np.indices((_TILE, _TILE)).reshape(2, -1)
        offsets_m = (within[::-1].T + 0.5 - _TILE / 2) @ self._steps_m.T
        for start in range(0, len(tiles), _TILES_AT_ONCE):
            starts = (
                np.array(np.divmod(tiles[start : start + _TILES_AT_ONCE], window.width)) * _TILE
            )
            middles = starts[::-1].T + _TILE / 2 + (window.col_off, window.row_off)
            near = around.of(middles @ self._steps_m.T, np.full(len(middles), errors.reach_m))
            reached = np.isfinite(near.noise).any(axis=1)
            points_m = np.broadcast_to(offsets_m, (reached.sum(), *offsets_m.shape))
            found = errors.of_pixels(near.take(reached), points_m)
            row, column = starts[:, reached, None] + within[:, None]
            inside = (row < window.height) & (column < window.width)
            at = row[inside], column[inside]
            grade[at] += error[at] * found.shift[inside]
            error[at] *= found.remains[inside]
