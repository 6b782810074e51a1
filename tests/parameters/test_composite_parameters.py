"""Several scenes: which date each pixel and assay gets, at what brightness, with what bounds."""

import numpy as np
import pytest
import rasterio
from proving import proves_for
from rasterio.warp import calculate_default_transform, reproject, transform
from read_back import info_of
from small_mine import (
    CRS,
    EXTRAPOLATED,
    GAP,
    LANDSAT,
    NORTH,
    PATCH,
    SAMPLED,
    SIGNAL,
    SIZE,
    WEST,
    centres,
    grade_of,
    inside,
    read_pixels,
    read_raster,
)

from tfe_mapper.cli import main
from tfe_mapper.errors import InputError
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import AssaysToMap, Extract, Map, PlanSamples, Prepare

MARCH, MAY, JUNE, LATE_JUNE = "2024-03-01", "2024-05-27", "2024-06-01", "2024-06-21"
CLOUD = 9
CUT = np.s_[5:20, 20:32]


def code(date):
    return int(date.replace("-", ""))


def dated(mine, date, reflectance=None, cloud=np.s_[:0], folder="scenes"):
    """A stack with a date in its name, and a bright cloud."""
    layers = np.array([*(mine.reflectance if reflectance is None else reflectance), mine.scl])
    layers[:-1, inside(cloud)], layers[-1, inside(cloud)] = 0.6, CLOUD
    path = mine.folder / folder / f"pit_{date}.tif"
    path.parent.mkdir(exist_ok=True)
    return mine.write_stack(layers, [*mine.bands, "SCL"]).replace(path)


def mined(mine, ground=CUT):
    """The reflectance once some ground shows a bench whose grades run the other way."""
    reflectance = mine.reflectance.copy()
    reflectance[SIGNAL][ground] = 0.6 - reflectance[SIGNAL][ground]
    return reflectance


def hazy(reflectance):
    return 0.85 * reflectance + np.linspace(0.03, 0.005, len(reflectance))[:, None, None]


def rewritten(source, path, values, **changes):
    with rasterio.open(source) as raster:
        profile, names = raster.profile, raster.descriptions
    profile |= {"height": values.shape[1], "width": values.shape[2], **changes}
    with rasterio.open(path, "w", **profile) as raster:
        raster.write(values)
        raster.descriptions = names
    return path


@proves_for((Prepare, Map, AssaysToMap), "date", "dates")
def test_the_date_asked_for_is_shown_and_the_raster_says_so(mine, tool):
    scenes = [dated(mine, JUNE, cloud=GAP), dated(mine, LATE_JUNE), dated(mine, MAY)]
    dates = mine.path("tif")
    mine.run(tool, scene=scenes, date="1 June 2024", dates=dates)
    days = read_raster(dates)[0]
    assert (days[GAP] == code(MAY)).all()
    assert (days[20:] == code(JUNE)).all()
    style = dates.with_suffix(".qml").read_text("utf-8")
    assert f'value="{code(MAY)}"' in style
    assert LATE_JUNE not in style


@pytest.mark.proves(Extract, "date")
def test_undated_assays_are_of_the_date_shown_and_of_no_distant_one(mine, recorder):
    scenes = [dated(mine, MARCH, cloud=np.s_[:4]), dated(mine, JUNE)]
    table = mine.path("csv")
    Extract(scene=scenes, points=mine.points(), date=MARCH, output=table).run(recorder)
    table = read_table(table)
    assert set(table.texts("scene_date")) == {MARCH}
    assert table.texts("status") == ["masked: cloud"] * 8 + ["used"] * 32
    assert "40 rows" in recorder.warnings[0]


@pytest.mark.proves(PlanSamples, "date")
def test_samples_are_planned_on_the_ground_of_the_date(mine):
    overgrown = mine.reflectance.copy()
    overgrown[3, :20] = 0.6
    scenes = [dated(mine, MAY, overgrown), dated(mine, JUNE)]
    assert read_pixels(mine.run(PlanSamples, scene=scenes, date=MAY, count=8).output)[0].min() > 19


def test_holes_are_filled_at_the_latest_dates_brightness_and_nothing_is_averaged(mine):
    now = mined(mine)
    scenes = [dated(mine, JUNE, now, PATCH), dated(mine, MAY, hazy(mine.reflectance))]
    result = mine.run(Prepare, scene=scenes)
    np.testing.assert_allclose(read_raster(result.output), now, atol=2e-4)
    assert (read_raster(result.dates)[0][PATCH] == code(MAY)).all()
    assert (read_raster(result.dates)[0][CUT] == code(JUNE)).all()


def test_each_assay_is_read_from_its_nearest_clear_date(mine):
    now, under_cloud = mined(mine), mine.rows == 2
    scenes = [dated(mine, MARCH), dated(mine, MAY, now), dated(mine, JUNE, now, np.s_[:4])]
    is_old = mine.columns % 2 == 0
    points = mine.points(Sampled_on=np.where(is_old, "14/03/2024", "02/06/2024"))
    table = read_table(mine.run(Extract, scene=scenes, points=points).output)
    expected = np.select([is_old, under_cloud], [MARCH, MAY], JUNE)
    assert table.texts("scene_date") == expected.tolist()
    assert table.texts("scene") == [f"pit_{date}" for date in expected]
    values = np.where(is_old, mine.sampled, now[:, mine.rows, mine.columns])
    np.testing.assert_allclose(table.matrix(mine.bands).T, values, atol=2e-4)


def test_two_campaigns_share_folds_and_the_old_one_does_not_steer_the_map(mine):
    scenes = [dated(mine, MARCH), dated(mine, JUNE, now := mined(mine))]
    # Each campaign has a trend that the spectra do not show, so that position would help.
    trend = np.tile((mine.columns - 20) / 8, 2)
    grades = np.r_[mine.assays, grade_of(now)[mine.rows, mine.columns]] + trend
    x, y = np.tile(centres(mine.rows, mine.columns), 2)
    columns = {"x": x, "y": y, "crs": CRS, "TFe_pct": grades, "date": np.repeat([MARCH, JUNE], 40)}
    result = mine.run(AssaysToMap, scene=scenes, points=mine.write_csv(columns))
    folds = read_table(result.residuals).numbers("fold")
    assert (folds[:40] == folds[40:]).all()
    about = info_of(result.output)
    assert not about.with_location
    assert result.rmse == pytest.approx(about.validated_rmse)
    assert result.rmse < 2
    again = mine.run(Map, scene=scenes[1], model=result.model)
    assert not info_of(again.output).with_location


def test_positions_serve_a_later_date_on_which_nothing_was_mined(mine):
    mine.assays = mine.assays + (mine.columns - 20) / 8
    scenes = [dated(mine, MAY), dated(mine, JUNE, hazy(mine.reflectance), GAP)]
    result = mine.run(AssaysToMap, scene=scenes, points=mine.points(date=MAY))
    about = info_of(result.output)
    assert (about.scene_date, about.with_location, about.may_be_mined) == (JUNE, True, 0)


@pytest.mark.parametrize("is_prepared", [False, True])
def test_bounds_hold_on_filled_ground_that_was_mined_under_the_cloud(mine, is_prepared):
    mine.assays = mine.assays + np.random.default_rng(0).normal(0, 0.5, 40)
    model, now, cloud = mine.model(), mine.reflectance.copy(), np.s_[8:17, 24:30]
    now[SIGNAL][CUT] += 0.012
    scene = [dated(mine, MARCH), dated(mine, JUNE, now, cloud)]
    scene = mine.run(Prepare, scene=scene).output if is_prepared else scene
    result = mine.run(Map, scene=scene, model=model)
    grade, lower, upper = read_raster(result.output)
    graded = inside(cloud) & np.isfinite(grade)
    assert graded.sum() > 40
    assert np.abs(grade - grade_of(now))[graded].mean() > 5
    assert ((lower <= grade_of(now)) & (grade_of(now) <= upper))[graded].mean() >= 0.9
    assert np.nanmedian((upper - lower)[:, :15]) < 4
    assert info_of(result.output).may_be_mined > 0.03
    assert (read_raster(result.dates)[0][cloud] == code(MARCH)).all()


def test_an_extrapolated_pixel_is_taken_from_a_close_date_whose_grade_agrees(mine):
    model, now = mine.model(), mine.reflectance.copy()
    wisp, dump = np.s_[8:12, 8:11], np.s_[13:17, 23:27]
    now[0][wisp] += 0.2
    now[SIGNAL][dump] += 0.2
    june = dated(mine, JUNE, now)
    close, far = (mine.run(Map, scene=[june, dated(mine, d)], model=model) for d in (MAY, MARCH))
    assert np.isnan(read_raster(far.output)[0][wisp]).all()
    grade, days = read_raster(close.output)[0], read_raster(close.dates)[0]
    np.testing.assert_allclose(grade[wisp], grade_of(mine.reflectance)[wisp], atol=1)
    assert (days[wisp] == code(MAY)).all()
    assert (read_raster(close.status)[0][dump] == EXTRAPOLATED).all()
    assert (days[dump] == code(JUNE)).all()


def test_cloud_that_another_copy_of_its_date_misses_is_still_filled(mine):
    june = dated(mine, JUNE, cloud=GAP)
    with rasterio.open(june) as raster:
        unflagged = np.float32([*raster.read()[:-1], mine.scl])
    copy = rewritten(june, mine.folder / f"reprocessed_{JUNE}.tif", unflagged)
    result = mine.run(Prepare, scene=[june, copy, dated(mine, MAY)])
    np.testing.assert_allclose(read_raster(result.output), mine.reflectance, atol=2e-4)


def test_a_prepared_composite_without_its_dates_says_so(mine, recorder):
    result = mine.run(Prepare, scene=[dated(mine, MARCH), dated(mine, JUNE, cloud=GAP)])
    result.dates.unlink()
    Extract(scene=result.output, points=mine.points(), output=mine.path("csv")).run(recorder)
    assert "its date raster does not lie beside it" in recorder.warnings[0]


def test_a_dead_band_of_one_product_costs_the_band_and_not_the_date(mine):
    scenes = []
    for date, gain in ((MAY, 0.8), (JUNE, 1)):
        scenes.append(mine.folder / date)
        scenes[-1].mkdir()
        for band, values in zip(mine.bands, gain * mine.reflectance, strict=True):
            values[GAP] *= np.nan if date == JUNE else 1
            values *= np.nan if (date, band) == (MAY, "B02") else 1
            mine.write_stack([values]).replace(scenes[-1] / f"{band}.tif")
    result = mine.run(Prepare, scene=mine.folder)
    assert result.bands == ",".join(mine.bands[1:])
    np.testing.assert_allclose(read_raster(result.output), mine.reflectance[1:], atol=2e-4)


def test_a_latest_date_under_solid_cloud_is_passed_over(mine):
    scenes = [dated(mine, MAY), dated(mine, JUNE, cloud=np.s_[:])]
    assert info_of(mine.run(Map, scene=scenes).output).scene_date == MAY


@pytest.mark.parametrize("name", ["_2024-06-01", ""])
def test_adjacent_tiles_make_the_whole(mine, name):
    with rasterio.open(whole := mine.scene()) as raster:
        values = raster.read()
    tiles = [
        rewritten(
            whole,
            mine.folder / f"tile{left}{name}.tif",
            values[:, :, left:right],
            transform=rasterio.Affine(10, 0, WEST + 10 * left, 0, -10, NORTH),
        )
        for left, right in ((17, SIZE), (0, 17))
    ]
    tool, given = (Map, {"model": mine.model()}) if name else (Prepare, {})
    joined, one = (mine.run(tool, scene=each, **given).output for each in (tiles, whole))
    np.testing.assert_array_equal(read_raster(joined), read_raster(one))


def test_a_date_in_the_next_utm_zone_fills_the_right_pixels(mine):
    with rasterio.open(older := dated(mine, MAY)) as raster:
        grid = calculate_default_transform(CRS, "EPSG:32652", SIZE, SIZE, *raster.bounds)
        values = np.zeros((raster.count, grid[2], grid[1]), "float32")
        reproject(
            rasterio.band(raster, raster.indexes),
            values,
            dst_transform=grid[0],
            dst_crs="EPSG:32652",
        )
    rewritten(older, older, values, crs="EPSG:32652", transform=grid[0])
    result = mine.run(Prepare, scene=[older, dated(mine, JUNE, cloud=PATCH)])
    x, y = (each.ravel() for each in centres(*np.mgrid[PATCH]))
    with rasterio.open(result.output) as filled, rasterio.open(older) as source:
        assert filled.crs == CRS
        there = zip(*transform(CRS, "EPSG:32652", x, y), strict=True)
        expected = np.array(list(source.sample(there)))[:, :-1]
        np.testing.assert_allclose(list(filled.sample(np.transpose([x, y]))), expected, atol=1e-3)


def test_a_folder_opens_as_its_dates_and_names_its_other_rasters(mine, capsys):
    folder = dated(mine, MAY).parent
    dated(mine, JUNE, cloud=GAP)
    mine.write_stack([mine.scl]).replace(folder / "dem_2024-07-01.tif")
    model = mine.model()
    mine.run(Prepare, scene=folder, output=folder / "stack.tif")
    for name in ("map.tif", "map2.tif"):
        arguments = ["--scene", folder, "--model", model, "--output", folder / name]
        assert main(["map", *map(str, arguments)]) == 0
    about = info_of(folder / "map2.tif")
    assert (about.scene_date, about.filled_from) == (JUNE, (MAY,))
    said = capsys.readouterr().err.split("not single-date scenes: ")[-1]
    assert all(name in said for name in ("dem_2024-07-01.tif", "map.tif", "stack.tif"))
    assert np.isfinite(read_raster(folder / "map2.tif")[0][SAMPLED]).mean() > 0.5


def test_what_cannot_be_put_together_is_refused_with_the_cause(mine):
    june = dated(mine, JUNE)
    with pytest.raises(InputError, match="these state none: file"):
        mine.run(Prepare, scene=[june, mine.scene()])
    with pytest.raises(InputError, match=f"must be that of a scene.*{JUNE}"):
        mine.run(Prepare, scene=june, date=MAY)
    with rasterio.open(june) as raster:
        far = rewritten(june, mine.folder / f"far_{MAY}.tif", raster.read(), crs="EPSG:32650")
    with pytest.raises(InputError, match="lie far apart"):
        mine.run(Prepare, scene=[june, far])
    landsat = mine.write_stack(mine.reflectance, LANDSAT).replace(mine.folder / "LC08_20240527.tif")
    with pytest.raises(InputError, match="scenes of one sensor"):
        mine.run(Prepare, scene=[june, landsat])
