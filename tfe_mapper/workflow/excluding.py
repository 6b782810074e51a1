"""Reading the ground that the user leaves out, and laying it on scenes."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from ..errors import InputError
from ..geo.coordinates import Points
from ..geo.laying import corners
from ..scenes.excluded import Excluded
from ..scenes.scene import Scene
from ..tables.drawings import in_crs_of, is_cad, with_prj
from ..tables.exclusions import read_drawn
from ..tables.geometries import extremes, polygons_crs, require_crs, shapes
from ..tables.mine_grid import MineGrid
from ..tables.table import Table
from ..translation import listing
from .job import Job
from .parameters.scenes import SceneParameters
from .placing import mine_grid_of


def with_exclusions(job: Job, given: SceneParameters, scenes: Sequence[Scene]) -> list[Scene]:
    """The scenes without that ground. A layer that misses them all is refused."""
    crs = scenes[0].grid.crs
    ground = Points(np.vstack([corners(scene.grid).to(crs).xy for scene in scenes]), crs)
    tables = list(map(job.read_table, given.exclude))
    named, mine_grid = given.exclude_width_column, mine_grid_of(job, given)
    if named and not any(table.find(named) for table in tables):
        tables[0].require(named)
    metric_crs, masks = str(ground.in_metres().crs), []
    for table in tables:
        drawn = read_drawn(table, given.exclude_width, named)
        move = _onto(metric_crs, with_prj(table) if is_cad(table) else table, mine_grid, ground)
        masks.append(Excluded(drawn.in_metres(move, table.name), metric_crs))
        if not any(masks[-1].near(scene.grid) for scene in scenes):
            raise InputError(
                "The ground to exclude (--exclude) in {table} lies outside {scene}. Check its CRS "
                "or mine grid (--local-grid).",
                table=table.name,
                scene=listing(scene.name for scene in scenes),
            )
    return [replace(scene, ground_masks=(*scene.ground_masks, *masks)) for scene in scenes]


def _onto(
    crs: str, table: Table, mine_grid: MineGrid | None, ground: Points
) -> Callable[[np.ndarray], Points]:
    """From a layer's coordinates, which may be the mine's own, to a CRS."""
    places = extremes(shapes(table))
    if mine_grid and mine_grid.holds(Points(places, polygons_crs(table)), table.name):
        return lambda xy: mine_grid.to_map(xy).laid_on(crs)
    own = require_crs(in_crs_of(table, ground) if is_cad(table) and not table.crs else table)
    return lambda xy: Points(xy, own).laid_on(crs)
