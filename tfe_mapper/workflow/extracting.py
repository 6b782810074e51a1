"""Opening a scene, and reading it under the points of a table."""

import math
import re
from dataclasses import replace

import numpy as np

from ..errors import ParameterError
from ..features.from_scene import extract
from ..features.misplacement import Shift, find_shift
from ..geo.coordinates import Points
from ..geo.grid import Region
from ..progress import stage, warn
from ..scenes.covariates import with_covariates
from ..scenes.masks import Masks, lacking_sentences
from ..scenes.opening import open_scene
from ..scenes.scene import Scene
from ..scenes.support import through_window
from ..tables.assays import read_grades
from ..tables.locations import locate
from ..tables.shifts import applied_shifts
from ..tables.table import Table
from ..translation import tr
from .job import Job
from .parameters.scenes import PointParameters, RegionParameters, SceneParameters
from .terrain import with_shade


def scene_of(job: Job, given: SceneParameters) -> Scene:
    """Open the scene, and keep the run from overwriting any of its files."""
    scene = open_scene(
        given.scene, given.scaling, given.sensor, given.band_order, given.wavelengths
    )
    scene = with_covariates(scene, given.covariates)
    [scene] = _with_ground_masks(job, given, [scene])
    job.outputs.protect(scene.files)
    for sentence in lacking_sentences(masks_of(given).lacking(scene)):
        warn(sentence)
    return scene


def _with_ground_masks(job: Job, given: SceneParameters, scenes: list[Scene]) -> list[Scene]:
    """Each date with the terrain's shade, and without the excluded ground."""
    if given.dem:
        scenes = with_shade(given, scenes)
    elif given.sun or given.dem_unit:
        warn("The sun (--sun) and unit (--dem-unit) are not used without a DEM (--dem).")
    if given.exclude:
        from .excluding import with_exclusions  # shapely is slow to load

        return with_exclusions(job, given, scenes)
    if given.exclude_width or given.exclude_width_column:
        warn("The width of lines is not used without ground to exclude (--exclude).")
    return scenes


def masks_of(given: SceneParameters) -> Masks:
    """The masks as they are switched."""
    return Masks(
        shadow=given.mask_shadow,
        vegetation=given.mask_vegetation,
        water=given.mask_water,
        ndvi=given.ndvi_threshold,
    )


def area_of(job: Job, given: RegionParameters, scene: Scene) -> Table | None:
    """The polygons that limit the work on a scene, if any."""
    if given.area is None:
        return None
    from .placing import corners, read_outlines  # a map without an area need not wait for it

    return read_outlines(job, given, given.area, corners(scene.grid))


def region_of(scene: Scene, area: Table | None, extent: str | None) -> Region:
    """The scene's pixels that lie in both the area and the extent."""
    bounds = _bounds(extent, scene.grid.crs) if extent else None
    if area is None:
        return Region.within(scene.grid, bounds) if bounds else Region.of(scene.grid)
    from shapely.geometry import box  # slow to load

    from ..tables.geometries import outline

    polygon = outline(area, scene.grid.crs)
    return Region.of(scene.grid, polygon.intersection(box(*bounds or scene.grid.bounds)).buffer(0))


def extract_points(job: Job, given: PointParameters, scene: Scene) -> Table:
    """Every point, with its status and what the scene holds there."""
    from .placing import read_samples

    number, _, unit = str(given.window).partition(" ")
    scene = (
        through_window(scene, metres=float(number)) if unit else through_window(scene, int(number))
    )
    with stage(0, 1, tr("Reading {name}", name=scene.name)):
        return extract(scene, masks_of(given), read_samples(job, given, given.points))


def better_shift(given: SceneParameters, scene: Scene, table: Table, target: str) -> Shift | None:
    """The ``--shift``, in all, at which an extracted table's assays fit clearly better, if any."""
    scene = scene.without([band.name for band in scene.bands if band.name not in table.columns])
    found = find_shift(scene, masks_of(given), locate(table), read_grades(table, target).values)
    if found is None:
        return None
    east_m, north_m = np.median(applied_shifts(table), axis=0).tolist()
    return replace(found, east_m=found.east_m + east_m, north_m=found.north_m + north_m)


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
