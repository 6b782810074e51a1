"""The true size of pixels on the ground, in any CRS."""

import numpy as np

from .coordinates import Points, is_on_earth, parse_crs, true_metre_steps
from .grid import Grid

_EQUAL_AREA = "EPSG:6933"
_ROWS_MEASURED = 256
# Surveyors measure on the grid of a projection that is this true, such as UTM.
_TRUE_ENOUGH = 0.01


def pixel_area_m2(grid: Grid, rows: np.ndarray) -> np.ndarray:
    """The area of a pixel at each of some rows, which may be fractional or off the grid."""
    crs, nominal = parse_crs(grid.crs), abs(grid.transform.determinant)
    if crs.is_projected:
        nominal *= crs.linear_units_factor[1] ** 2
    elif not crs.is_geographic:  # a mine's own grid, in metres
        return np.full(len(rows), nominal)
    measured_rows = np.linspace(np.nanmin(rows), np.nanmax(rows), _ROWS_MEASURED)

    def moved(down: float, right: float) -> np.ndarray:
        columns = np.full(_ROWS_MEASURED, grid.width // 2 + right)
        return Points(grid.centres(measured_rows + down, columns).T, grid.crs).to(_EQUAL_AREA).xy

    sides = np.stack([moved(0.5, 0) - moved(-0.5, 0), moved(0, 0.5) - moved(0, -0.5)], axis=1)
    areas = np.abs(np.linalg.det(np.nan_to_num(sides)))
    known = areas > 0
    if not known.any() or abs(np.median(areas[known]) / nominal - 1) < _TRUE_ENOUGH:
        return np.full(len(rows), nominal)
    return np.interp(np.nan_to_num(rows), measured_rows[known], areas[known])


def pixel_side_m(grid: Grid) -> float:
    """The side of a square as large as the grid's middle pixel."""
    return float(pixel_area_m2(grid, np.array([grid.height / 2]))[0] ** 0.5)


def pixel_steps_m(grid: Grid, row: float, column: float) -> np.ndarray:
    """Metres east and north (the matrix's rows) for a step of one column and of one row."""
    xy = grid.centres(row + np.array([0, 0, 1]), column + np.array([0, 1, 0])).T
    origin, *ends = Points(xy, grid.crs).in_metres().xy
    return (np.array(ends) - origin).T


def true_steps_m(grid: Grid, place: Points) -> np.ndarray:
    """As ``pixel_steps_m``, but at one point, and towards true north and not a projection's."""
    steps = np.reshape(grid.transform[:6], (2, 3))[:, :2]
    if not is_on_earth(grid.crs):
        return steps
    return np.linalg.solve(true_metre_steps(place, grid.crs).T, steps)
