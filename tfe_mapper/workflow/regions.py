"""The part of a scene that a run works on."""

import math
import re
from collections.abc import Iterator

import numpy as np

from ..errors import ParameterError
from ..geo.coordinates import Points
from ..geo.grid import Region
from ..geo.laying import corners, spanned
from ..scenes.scene import Scene
from ..tables.locations import locate
from ..tables.table import Table
from .job import Job
from .parameters.scenes import PointParameters, RegionParameters, SceneParameters
from .terrain import warn_of_gaps


def area_of(job: Job, given: RegionParameters, scene: Scene) -> Table | None:
    """The polygons that limit the work on a scene, if any."""
    if given.area is None:
        return None
    from .placing import read_outlines  # a map without an area need not wait for it

    return read_outlines(job, given, given.area, corners(scene.grid))


def region_of(scene: Scene, area: Table | None, extent: str | None) -> Region:
    """The scene's pixels that lie in both the area and the extent."""
    region = _region(scene, area, extent)
    warn_of_gaps(scene, region)
    return region


def worked_regions(
    job: Job, given: SceneParameters, samples: Points | None, scene: Scene
) -> Iterator[Region]:
    """The area of the work and the ground round its samples; without either, the whole scene."""
    from .placing import read_samples

    is_limited = False
    if isinstance(given, RegionParameters) and (given.area is not None or given.extent):
        is_limited = True
        yield _region(scene, area_of(job, given, scene), given.extent)
    if isinstance(given, PointParameters):
        samples = locate(read_samples(job, given, given.points))
    if samples:
        rows, columns, inside = scene.grid.pixels(samples.to(scene.grid.crs).xy)
        if inside.any():
            is_limited = True
            yield Region(scene.grid, spanned(rows[inside], columns[inside]))
    if not is_limited:
        yield Region.of(scene.grid)


def _region(scene: Scene, area: Table | None, extent: str | None) -> Region:
    bounds = _bounds(extent, scene.grid.crs) if extent else None
    if area is None:
        return Region.within(scene.grid, bounds) if bounds else Region.of(scene.grid)
    from shapely.geometry import box  # slow to load

    from ..tables.geometries import outline

    polygon = outline(area, scene.grid.crs)
    return Region.of(scene.grid, polygon.intersection(box(*bounds or scene.grid.bounds)).buffer(0))


def _bounds(extent: str, crs: str) -> tuple[float, ...]:
    """West, south, east and north of an extent, in ``crs``."""
    numbers, _, own_crs = extent.strip().removesuffix("]").partition("[")
    try:
        west, east, south, north = map(float, re.split(r"[,;\s]+", numbers.strip(" ()")))
    except ValueError:
        west = east = south = north = math.nan
    if not (0 < east - west < math.inf and 0 < north - south < math.inf):
        raise ParameterError(
            "The extent (--extent) is '{extent}', but must be xmin,xmax,ymin,ymax, each "
            "minimum below its maximum.",
            extent=extent,
        )
    # Straight edges bend in another CRS, so the corners alone would not do.
    lattice = np.meshgrid(np.linspace(west, east, 9), np.linspace(south, north, 9))
    return Points(np.reshape(lattice, (2, -1)).T, own_crs or None).laid_on(crs).bounds
