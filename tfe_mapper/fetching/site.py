"""The ground to fetch: a pit, its samples, and a margin round both."""

import math
from dataclasses import dataclass

import numpy as np
from rasterio.windows import Window
from shapely.geometry import MultiPoint, box
from shapely.geometry.base import BaseGeometry

from .. import limits
from ..errors import InputError
from ..geo.coordinates import WGS84, Points
from ..geo.grid import Grid
from ..geo.outlines import Outline
from ..progress import caution
from ..tables.geometries import extremes, outline
from ..tables.locations import locate
from ..tables.table import Table
from ..translation import listing, tr

# The search for a shift reaches 320 m. The rest spares a new fetch when the site grows a little.
MARGIN_M, _NEEDED_MARGIN_M = 500, 350
_ROUND_A_SAMPLE_M = 50
_WIDEST_M = 1000 * limits.SITE_KILOMETRES


@dataclass(frozen=True, eq=False)
class FetchSite:
    """The pit, whose clearness counts, and the bounds of all that is read, in a UTM zone."""

    pit: BaseGeometry
    bounds: tuple[float, ...]
    crs: str

    @classmethod
    def of(cls, area: Table | None, samples: Table | None) -> "FetchSite":
        """From an outline, samples, or both. Without an outline, the pit is the samples' hull."""
        pit, points = None, None if samples is None else locate(samples)
        if area is not None:
            centre = outline(area, WGS84).representative_point()
            crs = _zone(Points(np.array(centre.coords), WGS84), area.name)
            pit = outline(area, crs)
        parts = [] if pit is None else [pit]
        if samples is not None and points is not None:
            crs = _zone(points, samples.name) if pit is None else crs
            parts += _hull(samples, points.laid_on(crs), pit)
        corners = extremes(parts)
        width_km = math.ceil(np.ptp(corners, axis=0).max() / 1000)
        name = listing(each.name for each in (area, samples) if each is not None)
        limits.refuse_above(limits.SITE_KILOMETRES, width_km, tr("km from side to side"), name)
        return cls(parts[0], Points(corners, crs).bounds, crs)

    def bounds_in(self, crs: str, margin_m: float = MARGIN_M) -> tuple[float, ...]:
        """Its bounds with a margin. Across the date line, the east is above 180 degrees."""
        west, south, east, north = self.bounds
        sides = (
            np.linspace(low - margin_m, high + margin_m, 5)
            for low, high in ((west, east), (south, north))
        )
        xy = Points(np.reshape(np.meshgrid(*sides), (2, -1)).T, self.crs).to(crs).xy
        if crs == WGS84 and np.ptp(xy[:, 0]) > 180:
            xy[:, 0] %= 360
        return tuple(map(float, Points(xy, crs).bounds))

    def grid_like(self, tile: Grid) -> Grid:
        """The pixels of a tile's lattice that it needs, beyond the tile's edge too."""
        pixels = tile.in_pixels(np.reshape(self.bounds_in(tile.crs), (2, 2)))
        start, end = np.floor(pixels.min(axis=1)), np.ceil(pixels.max(axis=1))
        count = np.nan_to_num((end - start).prod(), nan=np.inf)
        limits.refuse_above(limits.SITE_PIXELS, count, tr("pixels"), tr("The site"))
        return tile.cut(Window(*map(int, (*start, *(end - start)))))

    def fits(self, grid: Grid) -> bool:
        """Whether a grid holds it, with the margin that the other tools need."""
        needed = self.bounds_in(grid.crs, _NEEDED_MARGIN_M)
        return bool(np.isfinite(needed).all()) and box(*grid.bounds).covers(box(*needed))

    def pit_pixels(self, grid: Grid) -> np.ndarray:
        """Which pixels of a grid that it fits are the pit's; at least one is."""
        inside = Outline.of(self.pit).moved(self.crs, grid.crs).pixels_within(grid)
        middle = Points(np.array(self.pit.representative_point().coords)[:, :2], self.crs)
        inside[grid.pixels(middle.to(grid.crs).xy)[:2]] = True
        return inside


def _zone(points: Points, name: str) -> str:
    crs = str(points.in_metres().crs)
    if not crs.startswith(("EPSG:326", "EPSG:327")) or not points.to(crs).placed.any():
        raise InputError(
            "{name} has no place on the Earth. Check its coordinates and its CRS (--crs). For a "
            "mine's own grid, give control points (--local-grid).",
            name=name,
        )
    return crs


def _hull(samples: Table, points: Points, pit: BaseGeometry | None) -> list[BaseGeometry]:
    """The ground among the samples. A mistyped coordinate must not fetch a province."""
    xy = points.xy[points.placed]
    middle = np.median(xy, axis=0) if pit is None else pit.centroid.coords[0][:2]
    is_near = (np.abs(points.xy - middle) <= _WIDEST_M / 2).all(axis=1)
    is_astray = points.placed & ~is_near
    if pit is None and is_astray.sum() > max(0.1 * len(xy), 1 if len(xy) > 2 else 0):
        is_near = points.placed  # not slips, but a site that wide
    elif is_astray.any():
        caution(
            "{count} points of {name} lie more than {distance} km from the site, so their ground "
            "is not fetched. Check their coordinates: rows {rows}.",
            count=is_astray.sum(),
            name=samples.name,
            distance=limits.SITE_KILOMETRES // 2,
            rows=listing(np.flatnonzero(is_astray) + 1),
        )
    hull = MultiPoint(points.xy[is_near].tolist()).convex_hull
    return [hull.buffer(_ROUND_A_SAMPLE_M)] if is_near.any() else []
