"""A digital elevation model, as heights in metres under a scene's pixels."""

import math
import re
from dataclasses import dataclass, replace
from itertools import pairwise, product

import numpy as np
from rasterio.windows import Window

from ..bands.fill import without_covariate_fill
from ..errors import InputError
from ..geo.coordinates import Points, parse_crs
from ..geo.grid import Grid
from ..geo.laying import corners, window_under
from ..geo.pixel_sizes import pixel_side_m, true_steps_m
from ..geo.raster_files import RasterFile, Readers, describe, glimpse
from ..progress import caution

HEIGHT_UNITS_M = {"m": 1.0, "ft": 0.3048}
LONGEST_SHADOW_M = 20_000
_UNIT_NAMES = {"m": r"m|met(er|re)s?", "ft": r".*(ft|foot|feet).*"}
_MOST_CELLS = 6  # along a pixel's side; a finer DEM is averaged
FINEST_CELL_M = 2.5  # under a satellite's pixel; less only adds boulders, and time
_UNSEEN_PEAK_M = 100  # the highest ground is looked for among thinned cells
_SHORT_FILL = (-32767, 32767, 65535)
_ZERO_CLIFF_M, _FEWEST_HEIGHTS = 30, 100


@dataclass(frozen=True, eq=False)
class Dem:
    """A DEM, and what is known of it round a scene.

    Attributes
    ----------
    unit_m
        The metres in one stored number.
    highest_m
        No ground that can shade the scene is higher.
    middle
        The middle of the ground that both cover, where north and distances are measured.
    shared, is_known
        Its own grid on that ground, and where it has heights there, thinned.
    near
        Its own grid as far from there as a shadow reaches.
    """

    file: RasterFile
    unit_m: float
    highest_m: float
    middle: Points
    shared: Grid
    is_known: np.ndarray
    near: Grid

    def has_heights(self, places: Points) -> np.ndarray:
        """Which places it covers, but for holes too small to show among its thinned cells."""
        rows, columns, inside = self.shared.pixels(places.to(self.shared.crs).xy)
        down, across = np.divide(self.is_known.shape, (self.shared.height, self.shared.width))
        return inside & self.is_known[(rows * down).astype(int), (columns * across).astype(int)]

    def under(self, grid: Grid) -> "Cells":
        """Its heights on a grid whose pixels are each cut into as many cells as it can fill."""
        pixel_m, own_m = pixel_side_m(grid), pixel_side_m(self.shared)
        count = max(min(round(pixel_m / max(own_m, FINEST_CELL_M)), _MOST_CELLS), 1)
        cells = grid.scaled(1 / count)
        border = math.ceil(LONGEST_SHADOW_M * count / pixel_m)
        bordered = cells.cut(
            Window(-border, -border, cells.width + 2 * border, cells.height + 2 * border)
        )
        resampling = "average" if 2 * own_m < pixel_m / count else "bilinear"
        return Cells(
            self.file.warped(bordered, resampling),
            self.unit_m,
            self.highest_m,
            count,
            border,
            true_steps_m(cells, self.middle),
            window_under(bordered, self.near),
        )


@dataclass(frozen=True, eq=False)
class Cells:
    """A DEM on a finer copy of a scene's grid, whose rows and columns run on past its edges.

    Attributes
    ----------
    count
        The cells along a pixel's side.
    steps_m
        Metres east and true north (the matrix's rows) for a step of one column and of one row.
    extent
        The window of ``file`` that the DEM reaches; ``file`` starts ``border`` cells early.
    """

    file: RasterFile
    unit_m: float
    highest_m: float
    count: int
    border: int
    steps_m: np.ndarray
    extent: Window | None

    def heights_m(self, rows: range, columns: range) -> np.ndarray | None:
        """Float32, with NaN where the DEM has no value; None if it does not reach there at all."""
        if self.extent is None:
            return None
        (top, bottom), (left, right) = (
            (max(wanted.start + self.border, low), min(wanted.stop + self.border, high))
            for wanted, (low, high) in zip((rows, columns), self.extent.toranges(), strict=True)
        )
        if top >= bottom or left >= right:
            return None
        heights = np.full((len(rows), len(columns)), np.nan, np.float32)
        # GDAL keeps all that it has read of a fine DEM until the file is closed.
        steps = self.file.block_shape if self.file.resampling == "average" else self.file.shape
        for down, across in product(_cuts(top, bottom, steps[0]), _cuts(left, right, steps[1])):
            with Readers() as readers:
                [stored] = readers.read(self.file, [1], Window.from_slices(down, across))
            y, x = down[0] - self.border - rows.start, across[0] - self.border - columns.start
            heights[y : y + len(stored), x : x + stored.shape[1]] = stored * self.unit_m
        return heights

    def round_pixels(self, window: Window) -> tuple[range, range]:
        """The rows and columns of cells in a window of pixels, and one more on each side."""
        rows, columns = (
            range(low * self.count - 1, high * self.count + 1) for low, high in window.toranges()
        )
        return rows, columns

    def rises(self, heights_m: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Metres of rise a metre east and north, at all but the outermost cells."""
        across, down = _steps_up(heights_m[1:-1].T).T, _steps_up(heights_m[:, 1:-1])
        (a, b), (c, d) = np.linalg.inv(self.steps_m.T).tolist()
        return a * across + b * down, c * across + d * down

    def pixel_means(self, values: np.ndarray) -> np.ndarray:
        """The mean of each pixel's cells that have a value; NaN if none has."""
        is_known = ~np.isnan(values)

        def sums(cells: np.ndarray) -> np.ndarray:
            rows = cells.reshape(-1, self.count, cells.shape[1]).sum(axis=1, dtype=np.float32)
            return np.sum([rows[:, start :: self.count] for start in range(self.count)], axis=0)

        with np.errstate(invalid="ignore"):
            return sums(np.where(is_known, values, 0)) / sums(is_known)


def _cuts(start: int, stop: int, step: int) -> list[tuple[int, int]]:
    """A span, cut at each multiple of a step."""
    return list(pairwise([start, *range(start // step * step + step, stop, step), stop]))


def _steps_up(heights_m: np.ndarray) -> np.ndarray:
    """The mean of the steps to and from each inner row; beside a hole, the one that is known."""
    steps = np.diff(heights_m, axis=0)
    return (np.fmin(steps[:-1], steps[1:]) + np.fmax(steps[:-1], steps[1:])) / 2


def open_dem(source: str, unit: str | None, grid: Grid) -> Dem | None:
    """Open a DEM of any grid and CRS; None if it has no heights under a scene's grid."""
    file = describe(source)
    own = file.require_grid()
    if (bands := len(file.names) - bool(file.alpha)) > 1:
        raise InputError(
            "The DEM (--dem) {name} has {count} bands. Give a raster of heights alone, and no "
            "picture of them.",
            name=file.name,
            count=bands,
        )
    if (under := window_under(own, grid)) is None:
        return None
    around = own.widened(under, math.ceil(LONGEST_SHADOW_M / pixel_side_m(own)))
    beneath = glimpse(file, under)
    seen = beneath if around == under else np.append(beneath, glimpse(file, around))
    fill = _fill(file, seen)
    if not (is_known := _is_height(beneath, fill)).any():
        return None
    unit_m = file.scales[0][0] * HEIGHT_UNITS_M[unit or _unit(file, own)]
    highest_m = float((seen[_is_height(seen, fill)] * unit_m).max()) + _UNSEEN_PEAK_M
    middle = Points(corners(own.cut(under)).xy.mean(0, keepdims=True), own.crs)
    middle.laid_on(grid.crs)  # for its caution about datums, which no worker would pass on
    filled = replace(file, nodata=(fill,) * len(file.nodata))
    return Dem(filled, unit_m, highest_m, middle, own.cut(under), is_known, own.cut(around))


def _is_height(stored: np.ndarray, fill: float | None) -> np.ndarray:
    with np.errstate(over="ignore"):  # a tag may hold more digits than the cells do
        is_fill = stored.astype(np.float32) == np.float32(np.nan if fill is None else fill)
    return np.isfinite(stored) & ~is_fill


def _fill(file: RasterFile, stored: np.ndarray) -> float | None:
    """The number in its holes, tagged or not. Taken for a height, it would make cliffs."""
    is_height = _is_height(stored, file.nodata[0])
    values = np.unique(stored[is_height])
    is_code = np.isnan(without_covariate_fill(values[:, None]))[:, 0]
    for end in (np.s_[:1], np.s_[-1:]):  # amid others, these may be heights in centimetres
        is_code[end] |= np.isin(values[end], _SHORT_FILL)
    # Clipping leaves zeros round a survey, far below all of its ground.
    is_code[:1] |= len(values) > _FEWEST_HEIGHTS and values[0] == 0 and values[1] > _ZERO_CLIFF_M
    codes = values[is_code].tolist()
    if not codes:
        return file.nodata[0]
    if len(codes) > 1 or (np.isfinite(stored) & ~is_height).any():
        raise InputError(
            "The DEM (--dem) {name} holds {code:g}, which is no height, beside another code for "
            "no data. Give all its holes one code.",
            name=file.name,
            code=codes[0],
        )
    caution("{code:g} in {name} is taken for no data.", code=codes[0], name=file.name)
    return codes[0]


def _unit(file: RasterFile, grid: Grid) -> str:
    """That of its band, which GDAL also takes from a vertical CRS; or else that of its grid."""
    for unit, names in _UNIT_NAMES.items():
        if re.fullmatch(names, file.units[0].strip(), re.IGNORECASE):
            return unit
    if not re.fullmatch(_UNIT_NAMES["ft"], parse_crs(grid.crs).linear_units, re.IGNORECASE):
        return "m"
    caution(
        "The heights of {name} are taken to be in feet, as its CRS is. If they are metres, say so "
        "(--dem-unit).",
        name=file.name,
    )
    return "ft"
