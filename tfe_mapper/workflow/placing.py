"""Reading samples and outlines as mines keep them, and putting them on the map."""

from ..errors import ParameterError
from ..geo.coordinates import Points
from ..tables.collars import at_collars
from ..tables.coordinate_columns import named_pair
from ..tables.drawings import as_polygon_layer, in_crs_of, is_cad, with_prj
from ..tables.geometries import (
    enclosed_ground,
    extremes,
    moved_polygons,
    polygons_crs,
    shapes,
    with_shapes,
)
from ..tables.holes import one_row_a_hole
from ..tables.locations import has_locations, locate, moved_to, stated_places, with_points
from ..tables.mine_grid import MineGrid, fit_mine_grid
from ..tables.shifts import shifted
from ..tables.table import Table
from .job import Job, TableSource
from .parameters.places import CoordinateParameters, GridParameters, SurveyParameters


def read_placed(job: Job, given: CoordinateParameters, source: TableSource) -> Table:
    """A table whose rows ``locate`` finds, given the same ``--crs``."""
    table = job.read_table(source)
    if bool(given.x_column) != bool(given.y_column):
        raise ParameterError("Name the columns of both east (--x-column) and north (--y-column).")
    pair = named_pair(table, given.x_column, str(given.y_column)) if given.x_column else None
    grid = mine_grid_of(job, given) if pair or has_locations(table) else None
    if grid:
        places = stated_places(table, pair=pair)
        if grid.holds(places, table.name):
            return moved_to(table, grid.to_map(places.xy))
    if pair is None:
        return table
    points = locate(table, given.crs, require_crs=False, pair=pair)
    return moved_to(table, points.laid_on(given.crs) if given.crs else points, pair.columns)


def read_samples(job: Job, given: SurveyParameters, source: TableSource) -> Table:
    """The samples as a layer of points, with one for each hole."""
    if given.collars is None:
        table, crs, column = read_placed(job, given, source), given.crs, None
    else:
        collars, crs = read_placed(job, given, given.collars), None
        table, column = at_collars(job.read_table(source), collars, given.crs)
    if (holes := one_row_a_hole(table, crs, given.depth, column)) is not None:
        table = holes
    if given.shift:
        return shifted(table, crs, given.shift)
    return with_points(table, locate(table, crs))


def read_outlines(
    job: Job, given: GridParameters, source: TableSource, ground: Points | None
) -> Table:
    """Polygons in a CRS. A drawing that states none takes that of the ``ground`` it is for."""
    table = as_polygon_layer(job.read_table(source))
    table = with_prj(table) if is_cad(table) else table
    if grid := mine_grid_of(job, given):
        outlines = list(map(enclosed_ground, shapes(table)))
        if grid.holds(Points(extremes(outlines), polygons_crs(table)), table.name):
            return with_shapes(table, moved_polygons(outlines, grid.to_map), grid.crs)
    if is_cad(table) and not table.crs and ground and ground.crs:
        return in_crs_of(table, ground)
    return table


def mine_grid_of(job: Job, given: GridParameters) -> MineGrid | None:
    """The mine's own grid, if its control points were given."""
    control = job.read_if_given(given.local_grid)
    crs = given.crs if isinstance(given, CoordinateParameters) else None
    return None if control is None else fit_mine_grid(control, crs)
