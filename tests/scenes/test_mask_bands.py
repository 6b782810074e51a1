"""Pixels under a mask or an alpha band have no value, whatever is stored there."""

import zipfile

import numpy as np
import pytest
import rasterio
from rasterio.enums import ColorInterp
from scene_samples import BANDS, CRS, NORTH, SOIL, WEST, points_at, soil, whole, write_raster
from shapely.geometry import box

from tfe_mapper.features.from_scene import extract
from tfe_mapper.geo.grid import Region
from tfe_mapper.maps.grade_map import open_grade_map
from tfe_mapper.scenes.covariates import with_covariates
from tfe_mapper.scenes.masks import Masks
from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.scenes.status import Status
from tfe_mapper.scenes.support import through_window
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Blocks, Change

KINDS = ["internal", "msk", "alpha"]


def write_masked(path, values, shown, kind, names=(), **profile):
    mask = (255 * shown).astype("uint8")
    if kind == "alpha":
        values = np.concatenate([values, mask[None].astype(values.dtype)])
        names = names and [*names, ""]
    write_raster(path, values, names, **profile)
    with rasterio.Env(GDAL_TIFF_INTERNAL_MASK=kind == "internal"), rasterio.open(path, "r+") as f:
        if kind == "alpha":
            f.colorinterp = [*f.colorinterp[:-1], ColorInterp.alpha]
        else:
            f.write_mask(mask)
    assert path.with_suffix(".tif.msk").exists() == (kind == "msk")
    return path


def east_of(column, shape=(40, 50)):
    return np.indices(shape)[1] >= column


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("dtype", "scaling"), [("uint16", "x10000"), ("float32", None)])
def test_a_stack_in_blocks_at_points_and_in_windows(tmp_path, kind, dtype, scaling):
    values = np.where(east_of(30), SOIL[:, None, None], 50_000) / (1 if scaling else 1e4)
    path = write_masked(tmp_path / "s.tif", values.astype(dtype), east_of(30), kind, BANDS)
    scene = open_scene(path, scaling)
    assert ((whole(scene).status == Status.MAPPED) == east_of(30).ravel()).all()
    table = extract(through_window(scene, 3), Masks(), points_at((5, 29), (5, 30)))
    assert table.texts("status") == ["masked: no data", "used"]
    assert table.numbers("B04") == pytest.approx([np.nan, 0.18], nan_ok=True)


@pytest.mark.parametrize("kind", KINDS)
def test_the_mask_of_one_band_file(tmp_path, kind):
    for name, band in zip(BANDS, soil(), strict=True):
        write_raster(tmp_path / f"{name}.tif", band[None])
    write_masked(tmp_path / "B12.tif", soil()[5:, :20, :25], east_of(5, (20, 25)), kind, pixel_m=20)
    status = whole(open_scene(tmp_path / "B12.tif", "x10000")).status
    assert ((status == Status.MAPPED) == east_of(10).ravel()).all()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("dtype", "nodata"), [("uint16", 99), ("float32", None)])
@pytest.mark.parametrize("pixel_m", [5, 10, 20])
def test_a_covariate_on_any_grid(tmp_path, kind, dtype, nodata, pixel_m):
    shape = (400 // pixel_m, 500 // pixel_m)
    shown = east_of(105 // pixel_m, shape)  # at 5 m, half of the scene's column 10
    values = np.where(shown, 7, 500).astype(dtype)
    values[:, 400 // pixel_m :] = nodata or np.nan
    path = tmp_path / "R&D.tif"
    write_masked(path, values[None], shown, kind, pixel_m=pixel_m, nodata=nodata)
    scene = open_scene(write_raster(tmp_path / "s.tif", soil(), BANDS), "x10000")
    block = whole(with_covariates(scene, [str(path)]))
    assert ((block.status == Status.MAPPED) == (east_of(10) & ~east_of(40)).ravel()).all()
    assert block.reflectance(block.clear)[6:].tolist() == [[7] * 1200]


def grades_of(path):
    with open_grade_map(path, 1) as grade_map:
        return grade_map.grades(Region.of(grade_map.grid).window)


@pytest.mark.parametrize("kind", KINDS)
def test_a_grade_map(tmp_path, kind):
    path = write_masked(tmp_path / "g.tif", np.full((1, 40, 50), 30, "float32"), east_of(9), kind)
    np.testing.assert_array_equal(grades_of(path), np.where(east_of(9), 30, np.nan))


@pytest.mark.parametrize(("fill", "nodata"), [(0, None), (0, -9999), (-99, None), (65535, None)])
def test_untagged_fill_is_neither_waste_nor_a_change(tmp_path, recorder, fill, nodata):
    full = np.full((1, 40, 50), 30, "float32")
    before = write_raster(tmp_path / "before.tif", full)
    after = write_raster(tmp_path / "g.tif", np.where(east_of(20), full, fill), nodata=nodata)
    shapes = [box(WEST + x, NORTH - 100, WEST + x + 100, NORTH).wkt for x in (0, 300)]
    zones = Table.of({"wkt": shapes, "crs": [CRS] * 2})
    tool = Blocks(grade=after, zones=zones, cutoff=25, rmse=1, output=tmp_path / "b.csv")
    result = tool.run(recorder)
    assert (result.ore_blocks, result.waste_blocks, result.uncertain_blocks) == (1, 0, 1)
    assert any("zeros in g.tif" in each for each in recorder.warnings) == (fill == 0)
    change = Change(before=before, after=after, rmse=1, output=tmp_path / "c.tif").run()
    assert (change.mean_change, change.compared_m2) == (0, pytest.approx(120_000, rel=0.01))


def test_zeros_are_grades_where_the_others_reach_down_to_them(tmp_path):
    clipped = np.random.default_rng(0).normal(1, 1, (1, 40, 50)).clip(0).astype("float32")
    path = write_raster(tmp_path / "g.tif", clipped, nodata=-9999)
    np.testing.assert_array_equal(grades_of(path), clipped[0])


def test_zeros_are_grades_inside_a_map_that_uses_its_nodata(tmp_path):
    values = np.where(east_of(10), 30, -9999).astype("float32")[None]
    values[:, 10:20, 20:30] = 0
    assert np.sum(grades_of(write_raster(tmp_path / "g.tif", values, nodata=-9999)) == 0) == 100


def test_a_map_of_ore_and_lean_rock_times_a_mask(tmp_path):
    lean_to_rich = np.random.default_rng(0).uniform(3, 60, (1, 40, 50))
    values = np.where(east_of(10), lean_to_rich * east_of(30), -9999).astype("float32")
    grades = grades_of(write_raster(tmp_path / "g.tif", values, nodata=-9999))
    np.testing.assert_array_equal(np.isfinite(grades), east_of(30))


def test_a_fourth_band_of_bytes_is_no_alpha(tmp_path):
    values = (soil()[:4] // 40).astype("uint8")
    values[3, :10] = 0
    path = write_raster(tmp_path / "s.tif", values)
    with rasterio.open(path) as file:
        assert file.colorinterp[3] == ColorInterp.alpha
    scene = open_scene(path, "x255", wavelengths=["490", "560", "665", "842"])
    assert whole(scene).status.tolist() == [Status.WATER] * 500 + [Status.MAPPED] * 1500
    for pixel_m in (10, 20):
        other = write_raster(tmp_path / "gamma.tif", values, pixel_m=pixel_m)
        scene = open_scene(write_raster(path, soil(), BANDS), "x10000")
        block = whole(with_covariates(scene, [str(other)]))
        expected = values.repeat(pixel_m // 10, 1).repeat(pixel_m // 10, 2)[:, :40, :50]
        np.testing.assert_array_equal(block.reflectance(block.clear)[6:], expected.reshape(4, -1))


def test_a_name_in_an_archive_with_backslashes(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.write(write_raster(tmp_path / "s.tif", soil(), BANDS), "pit/s.tif")
    name = f"/vsizip/{tmp_path / 'a.zip'}/pit/s.tif"
    for source in (name.replace("/pit/", "\\pit\\"), name.replace("/", "\\")):
        assert len(whole(open_scene(source, "x10000")).clear) == 2000
        np.testing.assert_array_equal(grades_of(source), soil()[0])
