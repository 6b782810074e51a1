"""Opening a scene, and reading it under the points of a table."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from ..errors import ParameterError
from ..features.columns import DATE
from ..features.from_scene import extract
from ..features.misplacement import Shift, find_shift
from ..geo.coordinates import Points
from ..geo.grid import Region
from ..geo.laying import spanned
from ..progress import stage, warn
from ..scenes.covariates import with_covariates
from ..scenes.masks import Masks, lacking_sentences
from ..scenes.scene import Scene
from ..scenes.support import through_window
from ..tables.assays import read_grades
from ..tables.dates import STALE_AFTER_DAYS, days_apart
from ..tables.locations import locate
from ..tables.shifts import applied_shifts
from ..tables.table import Table
from ..translation import tr
from .job import Job
from .opening import as_one, open_each
from .parameters.scenes import PointParameters, RegionParameters, SceneParameters
from .terrain import warn_of_gaps, with_shade


def scene_of(job: Job, given: SceneParameters, samples: Points | None = None) -> Scene:
    """Open the scenes as one, and keep the run from overwriting any of their files.

    ``samples`` say where the work lies, if the parameters do not.
    """
    scenes = [with_covariates(scene, given.covariates) for scene in open_each(given)]
    scenes = _with_ground_masks(job, given, samples, scenes)
    scene = as_one(scenes, given.date, masks_of(given), partial(_focus, job, given, samples))
    job.outputs.protect(scene.files)
    for sentence in lacking_sentences(masks_of(given).lacking(scene)):
        warn(sentence)
    return scene


def _focus(job: Job, given: SceneParameters, samples: Points | None, scene: Scene) -> Region:
    """The area of the work, or else the ground round its samples, or else the whole scene."""
    return next(_worked(job, given, samples, scene))


def _worked(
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


def _with_ground_masks(
    job: Job, given: SceneParameters, samples: Points | None, scenes: list[Scene]
) -> list[Scene]:
    """Each date with the terrain's shade, and without the excluded ground."""
    if given.dem:
        scenes = with_shade(given, scenes, partial(_worked, job, given, samples))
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
    region = _region(scene, area, extent)
    warn_of_gaps(scene, region)
    return region


def _region(scene: Scene, area: Table | None, extent: str | None) -> Region:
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
        table = extract(scene, masks_of(given), read_samples(job, given, given.points))
    warn_of_gaps(scene, table)
    return table


def better_shift(given: SceneParameters, scene: Scene, table: Table, target: str) -> Shift | None:
    """The ``--shift``, in all, at which an extracted table's assays fit clearly better, if any."""
    scene = scene.without([band.name for band in scene.bands if band.name not in table.columns])
    if scene.parts and scene.date:  # the largest campaign, on its own date
        days = np.array(table.texts(DATE), "datetime64[D]")
        scene = scene.on(Counter(table.texts(DATE)).most_common(1)[0][0])
        table = table.take(np.flatnonzero(days_apart(days, scene.date) <= STALE_AFTER_DAYS))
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
