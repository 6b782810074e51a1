"""How a scene is read: its numbers, its bands, its masks, and the part of it that is used."""

import numpy as np
import pytest
from proving import proves_for
from rasterio.warp import transform
from small_mine import (
    BEYOND_AREA,
    CRS,
    EITHER_SENSOR,
    EXTRAPOLATED,
    FRINGE,
    GAP,
    LANDSAT,
    MAPPED,
    NIR,
    PATCH,
    RED,
    centres,
    extent,
    grade_of,
    inside,
    read_pixels,
    read_raster,
)

from tfe_mapper.errors import InputError
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import AssaysToMap, Extract, Map, PlanSamples, Prepare

SCENE_TOOLS = (Extract, Prepare, Map, AssaysToMap, PlanSamples)
POINT_TOOLS = (Extract, AssaysToMap)
RASTER_TOOLS = (Prepare, Map, AssaysToMap)
STATUS_CODES = {"shadow": 4, "vegetation": 5, "water": 6}


def extracted(mine, tool, **parameters):
    """The points with their reflectance, as either tool writes them."""
    path = mine.path("csv")
    mine.run(tool, **{"output" if tool is Extract else "samples": path}, **parameters)
    return read_table(path)


def assert_reads_the_ground(mine, tool, **parameters):
    if tool in POINT_TOOLS:
        values = extracted(mine, tool, **parameters).matrix(mine.bands)
        assert values == pytest.approx(mine.sampled.T, abs=1e-6)
    elif tool is Prepare:
        result = mine.run(tool, **parameters)
        assert result.bands.split(",") == list(mine.bands)
        assert read_raster(result.output) == pytest.approx(mine.reflectance, abs=1e-6)
    elif tool is Map:
        grades = read_raster(mine.run(tool, **parameters).output)[0]
        assert grades[mine.rows, mine.columns] == pytest.approx(mine.assays, abs=0.1)
    else:
        # Misread ground would not resemble the samples of a model that knows the true values.
        assert mine.run(tool, model=mine.model(), count=1, **parameters).applicable_before > 0.9


@proves_for(SCENE_TOOLS, "scene", "output")
def test_a_named_stack_of_reflectance_is_read_as_it_is(mine, tool):
    assert_reads_the_ground(mine, tool)


@proves_for(SCENE_TOOLS, "scaling")
def test_scaling_turns_stored_numbers_into_reflectance(mine, tool):
    scene = mine.write_stack(np.rint(mine.reflectance * 10000 + 1000), mine.bands, "uint16")
    assert_reads_the_ground(mine, tool, scene=scene, scaling="x10000+1000")


@proves_for(SCENE_TOOLS, "sensor")
def test_sensor_says_whose_bands_bare_numbers_are(mine, tool):
    mine.bands = LANDSAT
    scene = mine.write_stack(mine.reflectance, EITHER_SENSOR)
    assert_reads_the_ground(mine, tool, scene=scene, sensor="landsat")


@proves_for(SCENE_TOOLS, "band_order")
def test_band_order_names_the_layers_and_a_dash_skips_one(mine, tool):
    scene = mine.write_stack([np.ones_like(mine.scl), *mine.reflectance[::-1]])
    assert_reads_the_ground(mine, tool, scene=scene, band_order=("-", *mine.bands[::-1]))


def plant(mine, cover):
    """Cover the patch, and move the first sample onto it."""
    if cover == "vegetation":
        mine.reflectance[NIR][PATCH] = 3 * mine.reflectance[RED][PATCH]  # an NDVI of 0.5
    else:
        mine.scl[PATCH] = {"shadow": 3, "water": 6}[cover]
    mine.rows[0], mine.columns[0] = (each.start + 3 for each in PATCH)
    mine.assays = grade_of(mine.sampled)


def masks_the_patch(mine, tool, cover, **parameters):
    """Whether the tool leaves the patch out. Where it gives a reason, that must be the cover."""
    if tool is PlanSamples:
        try:
            plan = mine.run(tool, extent=extent(PATCH), count=1, **parameters).output
        except InputError as refusal:
            assert cover in str(refusal)
            return True
        return not inside(PATCH)[tuple(np.array(read_pixels(plan), int))].all()
    if tool is Extract:
        first, *others = extracted(mine, tool, **parameters).texts("status")
        assert set(others) == {"used"}
        return {"used": False, f"masked: {cover}": True}[first]
    result = mine.run(tool, **parameters)
    if tool is Prepare:
        masked = np.isnan(read_raster(result.output)[0])
    else:
        status = read_raster(result.status)[0]
        masked = status == STATUS_CODES[cover]
        assert np.isin(status[~masked], (MAPPED, EXTRAPOLATED, BEYOND_AREA, FRINGE)).all()
    if tool is AssaysToMap:
        assert result.samples_left_out == masked.any()
    assert result.masked_pixels == masked.sum()
    assert not masked.any() or np.array_equal(masked, inside(PATCH))
    return masked.any()


@proves_for(SCENE_TOOLS, "mask_shadow")
def test_shadow_is_masked_unless_that_is_switched_off(mine, tool):
    plant(mine, "shadow")
    assert not masks_the_patch(mine, tool, "shadow", mask_shadow=False)
    assert masks_the_patch(mine, tool, "shadow", mask_water=False, mask_vegetation=False)


@proves_for(SCENE_TOOLS, "mask_water")
def test_water_is_masked_unless_that_is_switched_off(mine, tool):
    plant(mine, "water")
    assert not masks_the_patch(mine, tool, "water", mask_water=False)
    assert masks_the_patch(mine, tool, "water", mask_shadow=False, mask_vegetation=False)


@proves_for(SCENE_TOOLS, "mask_vegetation")
def test_vegetation_is_masked_unless_that_is_switched_off(mine, tool):
    plant(mine, "vegetation")
    assert not masks_the_patch(mine, tool, "vegetation", mask_vegetation=False)
    assert masks_the_patch(mine, tool, "vegetation", mask_shadow=False, mask_water=False)


@proves_for(SCENE_TOOLS, "ndvi_threshold")
def test_vegetation_starts_at_the_ndvi_threshold(mine, tool):
    plant(mine, "vegetation")
    assert not masks_the_patch(mine, tool, "vegetation", ndvi_threshold=0.51)
    assert masks_the_patch(mine, tool, "vegetation", ndvi_threshold=0.49)


def worked_on(mine, tool, **parameters):
    """Which pixels were given values, or were at least judged."""
    result = mine.run(tool, **parameters)
    if tool is Prepare:
        return np.isfinite(read_raster(result.output)[0])
    judged = read_raster(result.status)[0] > 0
    assert np.isnan(read_raster(result.output)[0][~judged]).all()
    return judged


@proves_for(RASTER_TOOLS, "area")
def test_area_limits_the_work(mine, tool):
    assert np.array_equal(worked_on(mine, tool, area=mine.area(GAP)), inside(GAP))


@proves_for(RASTER_TOOLS, "extent")
def test_extent_limits_the_work(mine, tool):
    assert np.array_equal(worked_on(mine, tool, extent=extent(GAP)), inside(GAP))


@pytest.mark.proves(Prepare, "area", "extent")
def test_area_and_extent_together_leave_what_lies_in_both(mine):
    area, rectangle = mine.area(np.s_[5:20, 0:30]), extent(np.s_[10:40, 25:35])
    done = worked_on(mine, Prepare, area=area, extent=rectangle)
    assert np.array_equal(done, inside(np.s_[10:20, 25:30]))


@proves_for(POINT_TOOLS, "points", "crs")
def test_crs_places_points_that_state_none(mine, tool):
    x, y = transform(CRS, "EPSG:3857", *centres(mine.rows, mine.columns))
    assert_reads_the_ground(mine, tool, points=mine.points(x=x, y=y, crs=None), crs="EPSG:3857")


@proves_for(POINT_TOOLS, "window")
def test_window_averages_the_clear_pixels_round_each_point(mine, tool):
    mine.scl[mine.rows - 1, mine.columns - 1] = 9  # cloud on each window's first pixel
    clear = list(np.ndindex(3, 3))[1:]
    around = [mine.reflectance[:, mine.rows + r - 1, mine.columns + c - 1] for r, c in clear]
    means = np.mean(around, axis=0)
    mine.assays = grade_of(means)
    values = extracted(mine, tool, window=3).matrix(mine.bands)
    assert values == pytest.approx(means.T, abs=1e-6)
