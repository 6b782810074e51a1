"""The DEM and excluded ground on every tool that reads a scene, and the previews of ``prepare``."""

import numpy as np
import pytest
import rasterio
from proving import proves_for
from small_mine import (
    CRS,
    FRINGE,
    MAPPED,
    SIZE,
    centres,
    extent,
    inside,
    read_pixels,
    read_raster,
)

from tfe_mapper.errors import InputError
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import AssaysToMap, Extract, Map, PlanSamples, Prepare

SCENE_TOOLS = (Extract, Prepare, Map, AssaysToMap, PlanSamples)
ROWS = np.indices((SIZE, SIZE))[0]
STRIP = np.s_[0:5, 0:SIZE]  # with the first row of samples; the second is row 7
CODES = {"shadow": 4, "excluded": 11}


def assert_masks_the_strip(mine, tool, status, **given):
    """Nothing is read from the strip, and the ground just south of it is."""
    if tool is Extract:
        statuses = read_table(mine.run(tool, **given).output).texts("status")
        assert statuses == [f"masked: {status}" if row < 5 else "used" for row in mine.rows]
    elif tool is Prepare:
        assert (np.isnan(read_raster(mine.run(tool, **given).output)[0]) == inside(STRIP)).all()
    elif tool is PlanSamples:
        # Of rows 0 to 7, only row 6 has clear ground on all sides.
        plan = mine.run(tool, count=8, spacing=0, extent=extent(np.s_[0:8, 0:SIZE]), **given)
        assert set(read_pixels(plan.output)[0]) == {6}
    else:
        result = mine.run(tool, **given)
        codes = read_raster(result.status)[0]
        assert ((codes == CODES[status]) == inside(STRIP))[2:22, 2:38].all()
        assert np.isnan(read_raster(result.output)[0][STRIP]).all()


def cliff_north_of_the_scene(mine, height):
    """A DEM that starts two pixels further north than the scene, with those rows raised."""
    path = mine.write_stack([np.where(ROWS < 2, height, 0)])
    with rasterio.open(path, "r+") as dem:
        a, b, c, d, e, f = dem.transform[:6]
        dem.transform = rasterio.Affine(a, b, c, d, e, f + 20)
    return path


@proves_for(SCENE_TOOLS, "dem", "sun", "dem_unit")
def test_a_dem_masks_the_shadow_that_it_casts(mine, tool):
    dem = cliff_north_of_the_scene(mine, 55 / 0.3048)
    assert_masks_the_strip(mine, tool, "shadow", dem=dem, sun="45,0", dem_unit="ft")


def test_shade_cast_on_a_prepared_stack_has_a_fringe(mine):
    given = {"dem": cliff_north_of_the_scene(mine, 55), "sun": "45,0"}
    codes = read_raster(mine.run(Map, scene=mine.run(Prepare).output, **given).status)[0]
    assert np.median(codes[4:7, 5:35], axis=1).tolist() == [CODES["shadow"], FRINGE, MAPPED]


@proves_for(SCENE_TOOLS, "exclude", "exclude_width", "exclude_width_column")
def test_excluded_lines_have_their_own_width_or_the_given_one(mine, tool):
    (west, middle, east), (far, near) = centres(np.array([-3, 1]), np.array([-5, 20, 45]))
    lines = [f"LINESTRING ({x} {y}, {middle} {y})" for x, y in ((west, far), (east, near))]
    roads = mine.write_csv({"wkt": lines, "crs": CRS, "across": ["150", ""]})
    given = {"exclude": roads, "exclude_width": 70, "exclude_width_column": "across"}
    assert_masks_the_strip(mine, tool, "excluded", **given)


@pytest.mark.proves(Extract, "local_grid")
def test_a_mine_grid_places_excluded_ground(mine):
    x, y = centres(np.array([-0.5, -0.5, 4.5]), np.array([-0.5, 39.5, 39.5]))
    control = mine.write_csv(
        {"local_x": [0, 400, 400], "local_y": [50, 50, 0], "x": x, "y": y, "crs": CRS}
    )
    plant = mine.write_csv({"wkt": ["POLYGON ((0 0, 400 0, 400 50, 0 50, 0 0))"], "name": "plant"})
    assert_masks_the_strip(mine, Extract, "excluded", exclude=plant, local_grid=control)


@pytest.mark.proves(PlanSamples, "max_slope")
def test_picks_keep_off_steep_ground(mine):
    # Sunlit ramps of 30 degrees in the north and 15 in the middle, over a level floor.
    rises = np.tan(np.radians(np.select([ROWS < 15, ROWS < 30], [30, 15], 0)))
    given = {"dem": mine.write_stack([-10 * rises.cumsum(axis=0)]), "count": 20}
    usual = read_pixels(mine.run(PlanSamples, sun="60,180", **given).output)[0]
    strict = read_pixels(mine.run(PlanSamples, max_slope=10, **given).output)[0]
    assert 14 <= usual.min() < 25
    assert strict.min() >= 29
    with pytest.raises(InputError, match="too steep"):
        mine.run(PlanSamples, extent=extent(np.s_[0:12, 0:SIZE]), **given)


def test_a_model_knows_whether_a_dem_corrected_its_samples(mine, recorder):
    given = {"dem": mine.write_stack([0 * ROWS]), "sun": "45,180"}
    model = mine.model(table=mine.run(Extract, **given).output)
    with pytest.raises(InputError, match=r"with a DEM \(--dem\)"):
        mine.run(Map, model=model)
    coarse = mine.write_stack([0 * ROWS])
    with rasterio.open(coarse, "r+") as dem:
        dem.transform = rasterio.Affine(30, 0, dem.bounds.left, 0, -30, dem.bounds.top)
    with pytest.raises(InputError, match="DEM of 10 m cells"):
        mine.run(Map, model=model, scene=mine.run(Prepare, dem=coarse, sun="45,180").output)
    assert mine.run(Map, model=model, scene=mine.run(Prepare, **given).output).mapped_pixels
    Map(model=mine.model(), scene=mine.scene(), output=mine.path("tif"), **given).run(recorder)
    assert any("trained without a DEM" in each for each in recorder.warnings)


@pytest.mark.proves(Prepare, "true_colour", "iron_oxide")
def test_previews_show_all_visible_ground_and_index_the_clear(mine):
    mine.scl[:3], mine.scl[3:6] = 9, 3  # cloud, then its shadow
    paths = {"true_colour": mine.path("tif"), "iron_oxide": mine.path("tif")}
    mine.run(Prepare, **paths)
    blue, green, red = mine.reflectance[:3]
    picture, [index] = map(read_raster, paths.values())
    np.testing.assert_allclose(picture, np.where(ROWS < 3, np.nan, [red, green, blue]), 1e-6)
    np.testing.assert_allclose(index, np.where(ROWS < 6, np.nan, red / blue), 1e-6)
    assert "uncalibrated" in paths["iron_oxide"].with_suffix(".qml").read_text()


@pytest.mark.parametrize(("kept", "has_index"), [([0, 2, 3, 4], True), ([2, 3, 4, 5], False)])
def test_a_scene_without_the_bands_for_a_preview_still_prepares(mine, kept, has_index):
    scene = mine.write_stack(mine.reflectance[kept], np.array(mine.bands)[kept].tolist())
    result = mine.run(Prepare, scene=scene)
    assert result.clear_pixels == SIZE**2
    assert (result.true_colour, bool(result.iron_oxide)) == (None, has_index)
    assert not list(mine.folder.glob("*true_colour*"))
