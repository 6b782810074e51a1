"""How much of the sun's beam the terrain lets reach each pixel, and the mask of what is dim."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from rasterio.windows import Window

from ..geo.grid import Grid
from .dem import LONGEST_SHADOW_M, Cells, Dem
from .ground_masks import TiledMask
from .status import Status
from .sun import Sun
from .tiles import Tiles, no_finer_than

LEVEL = 100  # the byte of open, level ground, and of ground whose heights are unknown
_DIM_BEAM = 0.8
_SHARPEST_M = 0.6  # the soft edge of the shadow of a wall 60 m away
_LINES_AT_ONCE = 256


def shade_mask(dem: Dem, sun: Sun, store: Callable[..., Any] | None = None) -> TiledMask:
    """The mask of cast shadow and dim slopes. Its tiles hold the beam, times ``LEVEL``."""
    cells = cache(dem.under)

    def draw(grid: Grid, window: Window) -> np.ndarray:
        beam = np.nan_to_num(direct_beam(cells(grid), sun, window), nan=1)
        return np.rint(LEVEL * beam).clip(0, 255).astype(np.uint8)

    replaced = (Status.MAPPED, Status.WATER)  # by its spectrum, deep shade passes for water
    beams = Tiles(no_finer_than(_SHARPEST_M, draw), store)
    return TiledMask(Status.SHADOW, replaced, beams, round(LEVEL * _DIM_BEAM))


def direct_beam(cells: Cells, sun: Sun, window: Window) -> np.ndarray:
    """Each pixel's direct light: 0 in shadow, 1 on open, level ground, and NaN where unknown."""
    if (swept := _Rays(cells, sun, *cells.round_pixels(window)).swept()) is None:
        return np.full((window.height, window.width), np.nan)
    heights_m, is_hidden = swept
    (east, north), (rise_east, rise_north) = _towards(sun), cells.rises(heights_m)
    facing = 1 - (east * rise_east + north * rise_north) / _climb(sun)
    incidence = np.maximum(facing, 0) / np.sqrt(1 + rise_east**2 + rise_north**2)
    return cells.pixel_means(incidence * ~is_hidden[1:-1, 1:-1])


class _Rays:
    """The sun's rays over some cells, followed from line to line of them in one sweep.

    A line is a row or a column, whichever the rays cross more squarely; they are counted away
    from the sun. Each ray keeps the height below which all is in shadow.
    """

    def __init__(self, cells: Cells, sun: Sun, rows: range, columns: range) -> None:
        self._cells = cells
        across, down = (-np.linalg.solve(cells.steps_m, _towards(sun))).tolist()
        self._by_columns = abs(across) > abs(down)
        forward, sideways = (across, down) if self._by_columns else (down, across)
        lines, self._places = (columns, rows) if self._by_columns else (rows, columns)
        self._way = 1 if forward > 0 else -1
        # Counted from the grid's own origin, so that a ray runs on from tile to tile.
        self._first, self._count = self._way * lines[:: self._way][0], len(lines)
        self._drift, self._step_m = sideways / abs(forward), 1 / abs(forward)
        self._drop_m = self._step_m * _climb(sun)
        drifts = self._drift * np.array([self._first, self._first + self._count])
        self._first_ray = math.floor(self._places.start - drifts.max()) - 1
        self._rays = math.ceil(self._places.stop - drifts.min()) + 2 - self._first_ray

    def swept(self) -> tuple[np.ndarray, np.ndarray] | None:
        """The cells' heights, and which have ground between them and the sun; None off the DEM."""
        lines = np.arange(self._first, self._first + self._count)
        if (found := self._under(lines)) is None:
            return None
        strip_m, start, ground_m = found
        heights_m = strip_m[:, self._places.start - start :][:, : len(self._places)]
        if np.isnan(heights_m).all():
            return None
        arriving_m = self._arriving_m(float(np.nanmin(heights_m)))
        shadows_m = np.fmax.accumulate(np.vstack([arriving_m, ground_m[:-1]]))
        starts = self._places.start - self._first_ray - self._drift * lines
        is_hidden = _slid(shadows_m, starts, len(self._places)) - self._fall_m(lines) > heights_m
        heights_m, is_hidden = (
            each[:: self._way].T if self._by_columns else each[:: self._way]
            for each in (heights_m, is_hidden)
        )
        return heights_m, is_hidden

    def _arriving_m(self, lowest_m: float) -> np.ndarray:
        """The top of the shadow that each ray brings to the first line, from as far as matters."""
        relief_m = max(self._cells.highest_m - lowest_m, 0)
        reach = math.ceil(min(relief_m / self._drop_m, LONGEST_SHADOW_M / self._step_m))
        shadow_m = np.full(self._rays, np.nan, np.float32)
        for start in range(self._first - reach, self._first, _LINES_AT_ONCE):
            if found := self._under(np.arange(start, min(start + _LINES_AT_ONCE, self._first))):
                shadow_m = np.fmax(shadow_m, np.fmax.reduce(found[2]))
        return shadow_m

    def _under(self, lines: np.ndarray) -> tuple[np.ndarray, int, np.ndarray] | None:
        """Some lines' heights, the place where those start, and the ground under each ray.

        That ground is raised by what the ray has fallen, so that all lines can be compared.
        """
        starts = self._first_ray + self._drift * lines
        places = range(math.floor(starts.min()), math.floor(starts.max()) + self._rays + 1)
        own = range(int((self._way * lines).min()), int((self._way * lines).max()) + 1)
        image = self._cells.heights_m(*((places, own) if self._by_columns else (own, places)))
        if image is None:
            return None
        strip_m = (image.T if self._by_columns else image)[:: self._way]
        ground_m = _slid(strip_m, starts - places.start, self._rays) + self._fall_m(lines)
        return strip_m, places.start, ground_m

    def _fall_m(self, lines: np.ndarray) -> np.ndarray:
        return ((lines - self._first) * self._drop_m).astype(np.float32)[:, None]


def _slid(lines: np.ndarray, starts: np.ndarray, count: int) -> np.ndarray:
    """So many values of each line, interpolated, from its own fractional start."""
    whole = np.floor(starts).astype(int)
    runs = np.lib.stride_tricks.sliding_window_view(lines, count + 1, axis=1)
    taken, part = runs[np.arange(len(lines)), whole], (starts - whole).astype(np.float32)[:, None]
    before, after = taken[:, :-1], taken[:, 1:]
    between = before + part * (after - before)
    if (is_gap := np.isnan(between)).any():  # at a hole's edge, the nearer value stands alone
        np.copyto(between, np.where(part < 0.5, before, after), where=is_gap)
    return between


def _towards(sun: Sun) -> tuple[float, float]:
    """A level metre towards the sun, as east and north."""
    return math.sin(math.radians(sun.azimuth_deg)), math.cos(math.radians(sun.azimuth_deg))


def _climb(sun: Sun) -> float:
    return math.tan(math.radians(sun.elevation_deg))
