"""Reading a scene under the points of a table."""

from collections import Counter
from dataclasses import replace

import numpy as np

from ..features.columns import DATE
from ..features.from_scene import extract
from ..features.misplacement import Shift, find_shift
from ..progress import stage
from ..scenes.scene import Scene
from ..scenes.support import through_window
from ..tables.assays import read_grades
from ..tables.dates import STALE_AFTER_DAYS, days_apart
from ..tables.locations import locate
from ..tables.shifts import applied_shifts
from ..tables.table import Table
from ..translation import tr
from .job import Job
from .opening import masks_of
from .parameters.scenes import PointParameters, SceneParameters
from .placing import read_samples
from .terrain import warn_of_gaps


def extract_points(job: Job, given: PointParameters, scene: Scene) -> Table:
    """Every point, with its status and what the scene holds there."""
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
