"""``dig-lines`` keeps off the ground that was excluded from its map."""

import json
import shutil

import pytest
import rasterio
from shapely import wkb
from shapely.geometry import LineString
from shapely.ops import unary_union
from small_mine import CRS, NORTH, WEST

from tfe_mapper.errors import InputError
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.geometries import shapes
from tfe_mapper.tools import DigLines, Map, Prepare

ROAD, ROAD_M = LineString([(WEST - 50, NORTH - 60), (WEST + 450, NORTH - 190)]), 8


def mapped(mine, is_prepared=False):
    """A map with the road excluded, moved away from its status raster."""
    road = {"exclude": mine.write_csv({"wkt": [ROAD.wkt], "crs": CRS, "width": ROAD_M})}
    given = {"scene": mine.run(Prepare, **road).output} if is_prepared else road
    return shutil.move(mine.run(Map, **given).output, mine.path("tif"))


@pytest.mark.parametrize(("width_m", "is_prepared"), [(30, False), (45, False), (30, True)])
def test_a_narrow_road_lies_in_no_polygon(mine, width_m, is_prepared):
    result = mine.run(DigLines, grade=mapped(mine, is_prepared), cutoff=22, min_width=width_m)
    dug = unary_union(shapes(read_table(result.output)))
    assert dug.geom_type == "MultiPolygon"
    assert ROAD_M / 2 - 0.01 < dug.distance(ROAD) < ROAD_M / 2 + 10


def test_a_map_holds_no_excluded_ground_far_beyond_its_edge(mine):
    road = LineString([(WEST - 9000, NORTH - 60), (WEST + 9000, NORTH - 60)])
    exclude = mine.write_csv({"wkt": [road.wkt], "crs": CRS, "width": ROAD_M})
    with rasterio.open(mine.run(Map, exclude=exclude).output) as file:
        (held,), edges = json.loads(file.tags()["TFE_EXCLUDED"])[CRS], file.bounds
    assert wkb.loads(held, hex=True).bounds[::2] == pytest.approx(edges[::2], abs=15)


def test_a_map_whose_excluded_ground_is_unreadable_is_refused(mine):
    path = mine.write_stack(100 * mine.reflectance[:1])
    with rasterio.open(path, "r+") as file:
        file.update_tags(TFE_EXCLUDED='{"EPSG:32651": ["0103"]}')
    with pytest.raises(InputError, match="excluded ground cannot be read"):
        mine.run(DigLines, grade=path, cutoff=13, min_width=30)
