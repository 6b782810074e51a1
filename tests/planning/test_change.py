import numpy as np
import pytest
import rasterio
from affine import Affine
from rasterio.warp import transform

from tfe_mapper.errors import InputError
from tfe_mapper.planning import change
from tfe_mapper.tools import Change


@pytest.fixture
def run(tmp_path, recorder, monkeypatch):
    monkeypatch.setattr(change, "_BLOCK_SIDE", 16)

    def run(before, after, **options):
        result = Change(before=before, after=after, output=tmp_path / "c.tif", **options).run(
            recorder
        )
        with rasterio.open(result.output) as main, rasterio.open(result.marks) as marks:
            bands = [*main.read(masked=True), marks.read(1, masked=True)]
            return result, main, *(band.filled(np.nan) for band in bands)

    return run


def slope(grid, size, crs="EPSG:32651"):
    """One plane of grades, seen on any grid."""
    rows, columns = np.indices((size, size)).reshape(2, -1) + 0.5
    x, y = np.array(transform(crs, "EPSG:32651", grid.c + grid.a * columns, grid.f + grid.e * rows))
    return (30 + 0.02 * (x - 500_000) + 0.01 * (y - 4_500_000)).reshape(size, size)


def test_the_difference_is_marked_beyond_the_joint_error(run, make_map):
    before = make_map([[30, 30, 30, 30, np.nan, 30]], "a.tif", reach=3)
    after = make_map([[35.5, 34.5, 24.5, 30, 30, np.nan]], "b.tif", reach=4)
    result, _, difference, error, marks = run(before, after)
    np.testing.assert_array_equal(difference[0], [5.5, 4.5, -5.5, 0, np.nan, np.nan])
    np.testing.assert_array_equal(error[0], [5, 5, 5, 5, np.nan, np.nan])
    np.testing.assert_array_equal(marks[0], [1, 0, -1, 0, np.nan, np.nan])
    assert (result.compared_m2, result.rose_m2, result.fell_m2) == (400, 100, 100)
    assert result.mean_change == pytest.approx(4.5 / 4)


@pytest.mark.parametrize(
    ("grid", "size", "crs", "pixel", "tolerance"),
    [
        (Affine(10, 0, 500_070, 0, -10, 4_499_960), 40, "EPSG:32651", 10, 1e-4),
        (Affine(10, 0, 499_963, 0, -10, 4_500_025), 40, "EPSG:32651", 10, 1e-3),
        (Affine(30, 0, 499_985, 0, -30, 4_500_015), 20, "EPSG:32651", 30, 1e-3),
        (Affine(7e-5, 0, 123.0005, 0, -7e-5, 40.6508), 50, "EPSG:4326", 10, 0.04),
    ],
    ids=["whole pixels", "part pixels", "coarser", "degrees"],
)
def test_another_grid_adds_no_change(run, make_map, grid, size, crs, pixel, tolerance):
    own = Affine(10, 0, 500_000, 0, -10, 4_500_000)
    before = make_map(slope(own, 40), "a.tif")
    after = make_map(slope(grid, size, crs) + 7, "b.tif", grid=grid, crs=crs)
    result, file, difference, _, _ = run(before, after)
    assert file.res == (pixel, pixel)
    assert result.compared_m2 > 300 * 300
    assert result.rose_m2 == result.compared_m2
    assert np.nanmedian(abs(difference - 7)) < tolerance
    assert np.nanmax(abs(difference - 7)) < 0.07  # a fifth of a pixel may be missing at the edge


def test_maps_on_datums_with_no_way_between_them_get_a_caution(run, make_map, recorder):
    grade, xian = np.full((20, 20), 30.0), "EPSG:2386"
    (x,), (y,) = transform("EPSG:32651", xian, [500_000], [4_500_000])
    run(make_map(grade), make_map(grade, "b.tif", grid=Affine(10, 0, x, 0, -10, y), crs=xian))
    assert ["ballpark" in each for each in recorder.warnings].count(True) == 1


def test_unmapped_ground_is_not_filled_from_its_neighbours(run, make_map):
    grade = np.full((6, 6), 30.0)
    grade[2, 2] = np.nan
    shifted = Affine(10, 0, 500_005, 0, -10, 4_499_995)
    _, _, difference, _, _ = run(
        make_map(grade), make_map(np.full((5, 5), 31), "b.tif", grid=shifted)
    )
    assert np.argwhere(np.isnan(difference)).tolist() == [[1, 1], [1, 2], [2, 1], [2, 2]]
    assert np.nanmax(abs(difference - 1)) < 1e-5


def test_without_an_error_nothing_is_marked(run, make_map):
    before, after = make_map([[30, 30]], "a.tif", ours=False), make_map([[40, 31]], "b.tif")
    result, _, difference, _, marks = run(before, after)
    assert difference.tolist() == [[10, 1]]
    assert np.isnan(marks).all()
    assert result.rose_m2 is None
    assert run(before, after, rmse=1)[-1].tolist() == [[1, 0]]


def test_swapped_dates_and_simulated_maps_are_named(run, make_map, recorder):
    before = make_map([[30]], "a.tif", scene_date="2024-01-01", simulated=True)
    result = run(before, make_map([[31]], "b.tif"))[0]
    assert "Swap the maps" in recorder.warnings[0]
    for path in (result.output, result.marks):
        assert "(simulated)" in path.with_suffix(".qml").read_text()
        with rasterio.open(path) as file:
            assert file.tags()["SIMULATED"] == "yes"


@pytest.mark.parametrize(
    ("grade", "differences", "cause"),
    [
        (30, {"label": "SiO2"}, "one target"),
        (30, {"unit": "ppm"}, "one unit"),
        (30, {"grid": Affine(10, 0, 600_000, 0, -10, 4_500_000)}, "no ground"),
        (30, {"crs": "EPSG:32723"}, "no ground"),
        (30, {"crs": None}, "no CRS"),
        (np.nan, {}, "no ground"),
    ],
)
def test_maps_that_cannot_be_compared_are_refused(
    run, make_map, tmp_path, grade, differences, cause
):
    maps = make_map([[30]], "a.tif"), make_map([[grade]], "b.tif", **differences)
    with pytest.raises(InputError, match=cause):
        run(*maps)
    assert set(tmp_path.iterdir()) == set(maps)


@pytest.mark.parametrize("bands", [["status"], ["red", "green", "blue"]])
def test_a_picture_or_a_status_raster_is_no_grade_map(run, make_map, tmp_path, bands):
    grade, picture = make_map([[30, 40]]), tmp_path / "picture.tif"
    with rasterio.open(grade) as file:
        profile = file.profile | {"count": len(bands), "dtype": "uint8", "nodata": None}
    with rasterio.open(picture, "w", **profile) as file:
        file.write(np.full((len(bands), 1, 2), 3, "uint8"))
        file.descriptions = bands
    with pytest.raises(InputError, match=r"picture\.tif .* holds no grades"):
        run(grade, picture)
