"""Coordinate reference systems, and points in them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import rasterio.warp
from numpy.typing import ArrayLike
from rasterio._err import CPLE_BaseError
from rasterio.crs import CRS
from rasterio.errors import CRSError

from ..errors import InputError
from ..progress import caution
from ..translation import tr
from .datums import Datum
from .environment import gdal_environment
from .transformer import moved_by_host

WGS84 = "EPSG:4326"
# Surveyors measure along the axes of a grid whose scale and north are this true, such as UTM.
_TRUE_SCALE, _TRUE_NORTH_RAD = 0.01, 0.1
_UNMOVED_DEGREES = 1e-8  # a millimetre
_PLACES_TRIED = 100
# GDAL would also take a URL or a file name, which a stranger's table or model must not choose.
_CRS_TEXT = re.compile(r"(EPSG|ESRI|OGC|IGNF):\w+|[A-Z_]+\[.*\]|\+proj=[^/\\]*", re.DOTALL)


def parse_crs(text: str) -> CRS:
    """Read ``EPSG:32651``, a bare EPSG code, WKT or a PROJ string."""
    spelled = re.sub(r"(?i)^(epsg)?\W*(\d+)$", r"EPSG:\2", text.strip())
    spelled = WGS84 if re.fullmatch(r"(?i)wgs\W*84", spelled) else spelled
    refusal = tr("'{crs:.80}' is not a known CRS. Give a code such as EPSG:32651.", crs=text)
    if not _CRS_TEXT.fullmatch(spelled):
        raise InputError(refusal)
    try:
        with gdal_environment():
            return CRS.from_user_input(spelled)
    except (CRSError, ValueError) as error:
        raise InputError(refusal) from error


def is_on_earth(crs: str | None) -> bool:
    """Whether a CRS says where it lies. A mine's own grid, which is in metres, does not."""
    return crs is not None and bool(parse_crs(crs).to_proj4())


@lru_cache(maxsize=64)
def datum_of(crs: str) -> Datum | None:
    """The datum of a CRS, if it has one."""
    with gdal_environment():
        return Datum.of(parse_crs(crs))


@dataclass(frozen=True, eq=False)
class Points:
    """Positions, x first (east or longitude). A row without one holds NaN.

    ``ballpark`` names the two datums, if ``laid_on`` found no true way between them.
    """

    xy: np.ndarray
    crs: str | None
    ballpark: str = ""

    @property
    def placed(self) -> np.ndarray:
        """Which rows have a position."""
        return np.isfinite(self.xy).all(axis=1)

    @property
    def bounds(self) -> tuple[float, ...]:
        """West, south, east and north; NaN if no row has a position."""
        return (*np.fmin.reduce(self.xy), *np.fmax.reduce(self.xy))

    def to(self, crs: str) -> "Points":
        """The same places in another CRS; one that does not exist there becomes NaN."""
        if self.crs is None or self.crs == crs:
            return Points(self.xy, crs)
        moved, xy = np.full(self.xy.shape, np.nan), self.xy[self.placed]
        by_host = moved_by_host(xy, self.crs, crs)
        moved[self.placed] = moved_by_gdal(xy, self.crs, crs) if by_host is None else by_host
        return Points(np.where(np.isfinite(moved), moved, np.nan), crs)

    def laid_on(self, crs: str) -> "Points":
        """A user's places in the CRS of other data, with a caution if they may miss."""
        moved = self.to(crs)
        if self.crs in (None, crs):
            return moved
        some = np.flatnonzero(moved.placed)[:: 1 + len(self.xy) // _PLACES_TRIED]
        if datums := _ballpark(Points(self.xy[some], self.crs), Points(moved.xy[some], crs)):
            caution_of_ballpark(datums)
        return Points(moved.xy, crs, datums)

    def in_metres(self) -> "Points":
        """The places in their UTM zone, where distances are true. A local grid stays as it is."""
        if not is_on_earth(self.crs):
            return self
        degrees = self.to(WGS84)
        if not degrees.placed.any():
            return Points(degrees.xy, self.crs)
        longitude, latitude = np.median(degrees.xy[degrees.placed], axis=0)
        zone = int((longitude + 180) // 6) % 60 + 1
        return self.to(f"EPSG:{(32600 if latitude >= 0 else 32700) + zone}")

    def shifted(self, metres: ArrayLike) -> "Points":
        """The places moved east and north on the ground, all alike or each by its own row."""
        return Points(self.xy + np.asarray(metres) @ self._metre_steps(), self.crs)

    def _metre_steps(self) -> np.ndarray:
        """What a metre east and a metre north (the rows) add to x and y, amid the points."""
        if not (self.crs and self.placed.any() and is_on_earth(self.crs)):
            return np.eye(2)
        crs, middle = parse_crs(self.crs), np.median(self.xy[self.placed], axis=0, keepdims=True)
        on_grid = np.eye(2) / (crs.linear_units_factor[1] if crs.is_projected else 1)
        degrees = Points(middle, self.crs).to(WGS84)
        if not degrees.placed.all():
            return on_grid
        steps = true_metre_steps(degrees, self.crs)
        misfit = np.abs(steps / on_grid[0, 0] - np.eye(2))
        is_true = (misfit < np.where(np.eye(2), _TRUE_SCALE, _TRUE_NORTH_RAD)).all()
        return on_grid if is_true else steps


def true_metre_steps(place: Points, crs: str) -> np.ndarray:
    """What a metre east and a metre true north (the rows) add to a CRS's x and y at one place."""
    ground = "+proj=tmerc +lon_0={:f} +lat_0={:f} +datum=WGS84".format(*place.to(WGS84).xy[0])
    ends = Points(np.eye(3, 2), ground).to(crs).xy
    return ends[:2] - ends[2]


def quick_transform(near: Points, source: str) -> Callable[[np.ndarray], np.ndarray]:
    """From rows of x and y in ``source`` to the CRS of some points, for places round those.

    A quadratic stands in for PROJ, which takes longer over a pixel than a model does. Across
    10 km it is out by millimetres.
    """
    if near.crs == source:
        return lambda xy: xy
    low, high = near.xy.min(axis=0) - 100, near.xy.max(axis=0) + 100
    lattice = low + np.indices((5, 5)).reshape(2, -1).T * (high - low) / 4
    there = Points(lattice, near.crs).to(source)
    if not there.placed.all():
        return lambda xy: Points(xy, source).to(str(near.crs)).xy
    centre, size = there.xy.mean(axis=0), there.xy.std(axis=0)

    def terms(xy: np.ndarray) -> np.ndarray:
        x, y = ((xy - centre) / size).T
        return np.array([np.ones_like(x), x, y, x * x, x * y, y * y]).T

    coefficients = np.linalg.lstsq(terms(there.xy), lattice, rcond=None)[0]
    return lambda xy: terms(xy) @ coefficients


def moved_by_gdal(xy: np.ndarray, source: str, target: str) -> np.ndarray:
    """Rows of x and y as GDAL moves them, whatever the host would do."""
    with gdal_environment():
        return _transform(parse_crs(source), parse_crs(target), xy)


def caution_of_ballpark(datums: str) -> None:
    """Say that positions were moved between these datums as if they were one."""
    caution(
        "Only a ballpark transformation was found between the datums {datums}, so positions may "
        "be out by 100 m or more. Choose one in QGIS's project properties, under "
        "Transformations, or bring all the data in one datum.",
        datums=datums,
    )


def _ballpark(before: Points, after: Points) -> str:
    """Where PROJ knows no way between two datums, it silently keeps longitude and latitude."""
    source, target = datum_of(str(before.crs)), datum_of(str(after.crs))
    if not (source and target and source != target and (source.is_local or target.is_local)):
        return ""
    shift = before.to(source.geographic).xy - after.to(target.geographic).xy
    is_ballpark = (np.abs(shift) < _UNMOVED_DEGREES).all(axis=1).any()
    return " / ".join(sorted((source.name, target.name))) if is_ballpark else ""


def _transform(source: CRS, target: CRS, xy: np.ndarray) -> np.ndarray:
    if source == target or not len(xy):
        return xy
    try:
        return np.transpose(rasterio.warp.transform(source, target, *xy.T.tolist()))
    except CPLE_BaseError:
        # One impossible point fails the whole call, so halve until it stands alone.
        if len(xy) == 1:
            return np.full((1, 2), np.nan)
        return np.vstack([_transform(source, target, half) for half in np.array_split(xy, 2)])
