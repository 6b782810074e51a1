"""Shade from a DEM, against closed forms, brute force and GDAL's hill shading."""

import shutil
import subprocess

import numpy as np
import pytest
import rasterio
from rasterio.windows import Window
from read_back import read_bands
from scene_samples import write_raster
from scipy import ndimage
from terrain_samples import ROCK, Site

from tfe_mapper.errors import InputError, ParameterError
from tfe_mapper.geo.grid import Grid, Region
from tfe_mapper.scenes.dem import open_dem
from tfe_mapper.scenes.masks import Masks
from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.scenes.places import read_pixels
from tfe_mapper.scenes.shade import direct_beam, shade_mask
from tfe_mapper.scenes.status import Status
from tfe_mapper.scenes.streaming import map_blocks
from tfe_mapper.scenes.sun import Sun
from tfe_mapper.tools import PlanSamples, Prepare
from tfe_mapper.workflow.terrain import with_shade

FOOT_M = 0.3048


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


def towards_sun(east, north, azimuth_deg):
    return east * np.sin(np.radians(azimuth_deg)) + north * np.cos(np.radians(azimuth_deg))


def wall(height_m=200, azimuth_deg=180, at_m=0):
    """High ground on the sun's side of a straight line."""
    return lambda east, north: 500 + height_m * (towards_sun(east, north, azimuth_deg) > at_m)


def assert_wall_shadow(site, masked, length_m=200, azimuth_deg=180, blur_m=15):
    behind_m = -towards_sun(site.east, site.north, azimuth_deg)
    middle = np.hypot(site.east, site.north) < 330  # whose rays all cross the wall on the DEM
    assert masked[middle & (behind_m > blur_m) & (behind_m < length_m - blur_m)].all()
    assert not masked[middle & ((behind_m < -blur_m) | (behind_m > length_m + blur_m))].any()


def hills(east, north):
    return 60 * np.sin(east / 97) * np.cos(north / 131) + 25 * np.sin((east + 2 * north) / 71)


def beam_of(scene, dem, sun):
    grid = open_scene(scene).grid
    cells = open_dem(dem, None, grid).under(grid)
    return direct_beam(cells, sun, Window(0, 0, grid.width, grid.height))


def is_dim(site, dem, sun):
    """What ``Site.masked`` gives, without the time that it takes to write a stack."""
    grid = Grid(site.crs, site.place, site.size, site.size)
    status = np.full(site.size**2, Status.MAPPED, np.uint8)
    shade_mask(open_dem(dem, None, grid), sun).mark_block(status, grid, Region.of(grid).window)
    return status.reshape(site.size, -1) == Status.SHADOW


@pytest.mark.parametrize("azimuth", [0, 30, 90, 135, 159, 180, 250, 300])
def test_a_walls_shadow_is_its_height_over_the_tangent_of_the_sun(site, azimuth):
    masked = is_dim(site, site.dem(wall(120, azimuth), cell=5), Sun(30, azimuth))
    assert_wall_shadow(site, masked, 120 / np.tan(np.radians(30)), azimuth)


@pytest.mark.parametrize("azimuth", [20, 115, 225, 340])
def test_a_cones_shadow_runs_from_its_foot_to_the_shadow_of_its_tip(site, azimuth):
    radius, length = 120, 200 / np.tan(np.radians(25))
    dem = site.dem(lambda *xy: 200 * np.maximum(1 - np.hypot(*xy) / radius, 0), cell=5)
    masked = is_dim(site, dem, Sun(25, azimuth))
    behind = -towards_sun(site.east, site.north, azimuth)
    aside = np.abs(towards_sun(site.east, site.north, azimuth + 90))
    sine = radius / length
    inside_m = (length - behind) * sine - aside * np.sqrt(1 - sine**2)  # from the tangents
    on_plain = np.hypot(site.east, site.north) > radius + 10
    assert masked[on_plain & (behind > 0) & (inside_m > 8)].all()
    assert not masked[on_plain & ((behind < 0) | (inside_m < -8))].any()


@pytest.mark.parametrize("dtype", ["f4", "i2"])
def test_a_plane_gets_the_cosine_of_its_angle_to_the_sun(site, dtype):
    # Whole metres on 30 m cells must not become steps on 10 m ones.
    dem = site.dem(lambda east, _: (east - east.min()) * 7 / 30 + 0.01, 30, None, 600, dtype)
    slope, zenith = np.arctan(7 / 30), np.radians(50)
    cosine = np.cos(zenith) * np.cos(slope) + np.sin(zenith) * np.sin(slope) * np.cos(
        np.radians(120 - 270)
    )
    assert beam_of(site.scene(), dem, Sun(40, 120)) == pytest.approx(cosine / np.cos(zenith), 1e-3)


@pytest.mark.parametrize("azimuth", [65, 200])
def test_cast_shadow_is_that_of_marching_along_each_ray(site, azimuth):
    beam = beam_of(site.scene(), site.dem(hills, cell=5, reach_m=1200), Sun(14, azimuth))
    steps_m = np.arange(2, 700, 4.0)[:, None, None]
    sine, cosine = np.sin(np.radians(azimuth)), np.cos(np.radians(azimuth))
    ground = hills(site.east + sine * steps_m, site.north + cosine * steps_m)
    hidden = (ground - steps_m * np.tan(np.radians(14))).max(0) > hills(site.east, site.north)
    assert 0.3 < hidden.mean() < 0.8
    assert (beam[ndimage.binary_erosion(hidden, iterations=2)] == 0).all()
    assert (beam[~ndimage.binary_dilation(hidden)] > 0).all()


@pytest.mark.skipif(not shutil.which("gdaldem"), reason="needs GDAL's programs")
def test_slopes_of_a_real_dem_are_lit_as_gdal_lights_them(shared_data, tmp_path):
    dem, scene = (str(shared_data / "assays" / f"salinity-{n}.tif") for n in ("dem", "landsat"))
    # Here, 3 degrees east of the zone's middle, grid north lies 1.6 degrees east of true north.
    options = ["-q", "-alg", "ZevenbergenThorne", "-alt", "50", "-az", str(140 - 1.606)]
    subprocess.run(["gdaldem", "hillshade", *options, dem, tmp_path / "lit.tif"], check=True)
    with rasterio.open(tmp_path / "lit.tif") as file:
        cosine = (file.read(1, masked=True).astype(float).filled(np.nan) - 1) / 254
    ours = beam_of(scene, dem, Sun(50, 140)) * np.sin(np.radians(50))
    assert np.nanmin(cosine) < 0.2
    assert np.nanquantile(np.abs(ours - cosine), 0.999) < 0.003


@pytest.mark.parametrize(
    ("dem", "unit_m", "blur_m"),
    [
        ({"cell": 1}, 1, 10),
        ({"cell": 30}, 1, 45),
        ({"cell": 1e-4, "crs": "EPSG:4326"}, 1, 20),
        ({"cell": 12, "crs": "EPSG:32652"}, 1, 20),
        ({"cell": 12, "crs": "EPSG:3857"}, 1, 20),
        ({"cell": 30, "crs": "+proj=utm +zone=51 +datum=WGS84 +units=ft"}, FOOT_M, 20),
        ({"cell": 30, "crs": "+proj=utm +zone=51 +datum=WGS84 +units=ft", "unit": "m"}, 1, 20),
        ({"unit": "US survey foot"}, FOOT_M, 15),
    ],
)
def test_a_dem_may_have_any_grid_and_unit(site, dem, unit_m, blur_m):
    path = site.dem(lambda *xy: wall()(*xy) / unit_m, **dem)
    assert_wall_shadow(site, is_dim(site, path, Sun(45, 180)), blur_m=blur_m)


def test_the_azimuth_is_from_true_north_and_not_from_the_grids(tmp_path):
    # At 45 degrees east of this projection's meridian, true north points to the upper left.
    site = Site(tmp_path, west=999_500, north=-999_500, crs="EPSG:3995")
    masked = site.masked(dem=site.dem(wall(200, 135), cell=5), sun="45,180")
    assert_wall_shadow(site, masked, azimuth_deg=135)


def test_a_drones_mosaic_gets_its_shadows_to_within_a_metre(tmp_path):
    place, north = (
        rasterio.Affine(0.1, 0, 500_000, 0, -0.1, 4_550_000),
        -np.indices((300, 300))[0] / 10,
    )
    bands = np.multiply.outer(list(ROCK.values()), np.ones((300, 300), "f4"))
    scene = write_raster(tmp_path / "mosaic.tif", bands, ROCK, transform=place)
    dem = write_raster(tmp_path / "survey.tif", 12.0 * (north[None] < -25), transform=place)
    masked = Site(tmp_path).masked(scene=scene, dem=dem, sun="45,180")
    assert masked[abs(north + 19) < 5].all()
    assert not masked[abs(north + 19) > 7].any()


def test_ground_beyond_the_scene_casts_its_shadow_into_it(site):
    dem = site.dem(wall(700, at_m=3700), cell=20, reach_m=4000)
    masked = site.masked(dem=dem, sun=(np.degrees(np.arctan(700 / 3700)), 180))
    assert masked[site.north < -30].all()
    assert not masked[site.north > 30].any()


@pytest.mark.parametrize(
    ("fill", "nodata"), [(np.nan, None), (-9999, -9999), (-32767, None), (0, None)]
)
def test_holes_cast_no_shadow_and_are_reported(site, recorder, fill, nodata):
    def holed(east, north):
        return np.where(north > 350, fill, wall()(east, north) + (east + north) / 1000)

    masked = site.masked(recorder, dem=site.dem(holed, nodata=nodata), sun="45,180")
    assert_wall_shadow(site, masked)
    assert not masked[site.north > 250].any()
    assert any("no heights for 15 % of the area" in each for each in recorder.warnings)


def test_untagged_fill_beyond_the_scene_is_no_mountain(site):
    dem = site.dem(lambda e, n: np.where(n < -700, 32767, wall()(e, n)), 20, None, 900, "i2")
    masked = site.masked(dem=dem, sun="45,180")
    assert_wall_shadow(site, masked, blur_m=30)


def test_a_dem_of_part_of_the_scene_serves_that_part(site, recorder):
    masked = site.masked(recorder, dem=site.dem(wall(100), 2, reach_m=250), sun="45,180")
    assert masked[(abs(site.east) < 240) & (abs(site.north - 50) < 40)].all()
    assert not masked[abs(site.east) > 250].any()
    assert any("no heights for 75 % of the area" in each for each in recorder.warnings)


def test_shadows_run_on_across_tiles_and_are_alike_in_blocks_and_at_points(tmp_path):
    site = Site(tmp_path, size=300)
    dem, sun = site.dem(hills), Sun(20, 310)
    whole = beam_of(site.scene(), dem, sun).ravel()
    given = Prepare(scene=site.scene(), dem=dem, sun="20,310", output=tmp_path / "out.tif")
    [scene] = with_shade(given, [open_scene(site.scene())], lambda _: ())
    status = np.zeros((300, 300), np.uint8)
    blocks = map_blocks(scene, ["B04"], Masks(), Region.of(scene.grid), lambda b: b, block_size=70)
    for block in blocks:
        status[block.window.toslices()] = block.cropped(block.status)
    points = read_pixels(scene, ["B04"], Masks(), *np.indices((300, 300)).reshape(2, -1))
    assert (points.status == status.ravel()).all()
    decided = np.abs(whole - 0.795) > 1e-3
    assert ((status.ravel() == 4) == (whole < 0.795))[decided].all()


def lit_scene(site, shares):
    """Even rock on gentle hills, where each band follows the sun's beam by its own share."""
    rise_east = (hills(site.east + 0.1, site.north) - hills(site.east - 0.1, site.north)) / 0.6
    rise_north = (hills(site.east, site.north + 0.1) - hills(site.east, site.north - 0.1)) / 0.6
    beam = (1 + rise_north) / np.sqrt(1 + rise_east**2 + rise_north**2)  # 45 degrees up, south
    values = [
        level * (1 + share * (beam - 1)) for level, share in zip(ROCK.values(), shares, strict=True)
    ]
    stored = np.rint(np.array(values) * 10000 + 1000).astype("u2")
    return write_raster(site.folder / "lit.tif", stored, ROCK, transform=site.place)


@pytest.mark.parametrize("shares", [(0.7, 0.8, 0.85, 0.9, 0.95, 1), (0,) * 6], ids=["raw", "level"])
def test_slopes_are_corrected_as_far_as_the_scene_follows_their_light(site, shares):
    given = {"dem": site.dem(lambda *xy: hills(*xy) / 3, reach_m=600), "sun": "45,180"}
    scene, output = lit_scene(site, shares), site.folder / "even.tif"
    Prepare(scene=scene, scaling="x10000+1000", output=output, **given).run()
    stack = read_bands(output)
    assert np.nanmax(np.abs(stack.T / list(ROCK.values()) - 1)) < 0.012
    assert 0.8 < np.isfinite(stack).mean() < 0.99
    again = Prepare(scene=output, output=site.folder / "again.tif", **given).run()
    np.testing.assert_array_equal(read_bands(again.output), stack)


@pytest.mark.parametrize("is_dug", [False, True])
def test_a_dem_from_before_the_pit_changes_nothing(site, recorder, is_dug):
    """The hills round the pit still fit such a DEM, so the scene's own shares cannot tell."""
    scene = lit_scene(site, [0.9] * 6)
    with rasterio.open(scene, "r+") as file:
        stored = file.read()
        pit = (abs(site.east) < 250) & (abs(site.north) < 250)
        benches = np.multiply.outer(list(ROCK.values()), 1 + 0.2 * np.sign(np.sin(site.north / 13)))
        file.write(np.where(pit & is_dug, benches * 10000 + 1000, stored).astype("u2"))
    extent = ",".join(str(middle + side) for middle in site.middle for side in (-250, 250))
    given = {"scene": scene, "scaling": "x10000+1000", "extent": extent}
    dem = site.dem(lambda *xy: hills(*xy) / 3, reach_m=600)
    plain = Prepare(output=site.folder / "plain.tif", **given).run()
    shaded = Prepare(output=site.folder / "dem_used.tif", dem=dem, sun="45,180", **given).run(
        recorder
    )
    assert np.array_equal(read_bands(shaded.output), read_bands(plain.output)) == is_dug
    assert any("older than the benches" in each for each in recorder.warnings) == is_dug
    assert (open_scene(shaded.output).dem_cell_m is None) == is_dug
    picks = site.folder / "picks.csv"
    PlanSamples(output=picks, count=2, dem=dem, sun="45,180", **given).run(recorder)
    assert any("safe ground" in each for each in recorder.warnings) == is_dug


def test_an_area_may_miss_one_tile_under_the_dem(site, tmp_path):
    beside = Site(tmp_path, west=site.place.c + 1000)
    scenes = [site.scene("a_2024-06-01.tif"), beside.scene("b_2024-06-01.tif")]
    west, north = site.place.c, site.place.f
    extent = f"{west},{west + 1000},{north - 1000},{north}"
    dem = site.dem(wall(), 20, reach_m=1500)
    masked = site.masked(scene=scenes, dem=dem, sun="45,180", extent=extent)
    assert_wall_shadow(site, masked, blur_m=30)


@pytest.mark.parametrize(("sun", "is_contrary"), [("45,150", False), ("45,330", True)])
def test_a_real_scene_shows_when_the_sun_is_on_the_wrong_side(
    shared_data, tmp_path, recorder, sun, is_contrary
):
    dem, scene = (shared_data / "assays" / f"salinity-{n}.tif" for n in ("dem", "landsat"))
    Prepare(scene=scene, dem=dem, sun=sun, output=tmp_path / "out.tif").run(recorder)
    assert any("(--sun)" in each for each in recorder.warnings) == is_contrary


def test_each_date_has_its_own_sun(site):
    scenes = [
        site.scene(f"pit_{date}.tif", SUN_ELEVATION=elevation, SUN_AZIMUTH=180)
        for date, elevation in (("2024-06-01", 63.435), ("2024-10-01", 45))
    ]
    # June's shadow is half as long, and fills the far half of October's.
    assert_wall_shadow(site, site.masked(scene=scenes, dem=site.dem(wall())), 100)
    site.masked(scene=scenes)
    with pytest.raises(InputError, match="composite of dates"):
        Prepare(
            scene=site.folder / "out.tif",
            dem=site.dem(wall()),
            sun="45,180",
            output=site.folder / "b.tif",
        ).run()


def test_one_sun_cannot_serve_two_seasons(site):
    scenes = [site.scene(f"pit_{date}.tif") for date in ("2024-06-01", "2024-10-01")]
    with pytest.raises(ParameterError, match="One sun"):
        site.masked(scene=scenes, dem=site.dem(wall()), sun="45,180")


def test_a_stated_sun_stands_and_a_stack_remembers_it(site, recorder):
    scene = site.scene(MEAN_SUN_ZENITH_ANGLE="45.0, 45.2", MEAN_SUN_AZIMUTH_ANGLE="180")
    assert_wall_shadow(site, site.masked(recorder, scene=scene, dem=site.dem(wall()), sun="20,90"))
    assert any("(--sun) is not used" in each for each in recorder.warnings)
    assert open_scene(site.folder / "out.tif").sun == Sun(45, 180)


@pytest.mark.parametrize("sun", ["159,48", "0,180", "48", "48,400", "high"])
def test_an_impossible_sun_is_refused(site, sun):
    with pytest.raises(ParameterError, match="such as 48 159"):
        site.masked(sun=sun)


def test_a_dem_that_cannot_serve_is_refused(site, tmp_path):
    with pytest.raises(ParameterError, match="does not state where the sun stood"):
        site.masked(dem=site.dem(wall()))
    with pytest.raises(InputError, match="has 6 bands"):
        site.masked(dem=site.scene("picture.tif"), sun="45,180")
    for dem in (
        lambda: Site(tmp_path, west=600_000).dem(wall()),
        lambda: site.dem(lambda e, _: e * np.nan),
    ):
        with pytest.raises(InputError, match="no heights under"):
            site.masked(dem=dem(), sun="45,180")


@pytest.mark.parametrize(
    ("product", "elevation", "azimuth"),
    [
        ("s2-safe-n0214-ocean/*.SAFE", 90 - 32.3712, 64.9495),
        ("s2-e84-cog-sahara/S2A*", 48.2932, 147.6710),
        ("s2-e84-v1-offset-applied/S2B*", 53.5172, 153.6665),
        ("l8-l2sp-colombia/LC08*", 57.0873, 136.3170),
        ("l8-l2sp-brumadinho/georeferenced/*20190130*", 58.4735, 90.9835),
    ],
)
def test_real_products_state_their_sun(shared_data, product, elevation, azimuth):
    sun = open_scene(next((shared_data / "imagery").glob(product))).sun
    assert (sun.elevation_deg, sun.azimuth_deg) == pytest.approx((elevation, azimuth), abs=1e-3)
