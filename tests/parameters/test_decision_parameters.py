"""``blocks`` and ``change``, on maps from another program."""

import numpy as np
import pytest
import rasterio
from shapely.geometry import box
from small_lab import NORTH, UTM, WEST, output_of, report_of, run, write_csv, write_map

from tfe_mapper.tools import Blocks, Change

Z_90 = 1.645


def rows_of(path):
    with rasterio.open(path) as file:
        return file.read()[:, 0]


@pytest.fixture
def bench(tmp_path):
    """Options for two blocks of 200 m2, whose mean grades are 40 and 20."""
    outlines = [box(west, NORTH - 10, west + 20, NORTH).wkt for west in (WEST, WEST + 20)]
    columns = {"wkt": outlines, "crs": UTM, "depth": [2, ""], "sg": ["", 4]}
    return {
        "grade": write_map(tmp_path / "grade.tif", [36, 44, 15, 25]),
        "zones": write_csv(tmp_path / "zones.csv", columns),
        "cutoff": 30,
    }


@pytest.mark.proves(Blocks, "grade", "zones", "output")
def test_each_block_gets_its_mean_grade(bench, tmp_path):
    table = output_of(Blocks, tmp_path, **bench)
    assert table.matrix(["mean_grade", "area_m2"]).tolist() == [[40, 200], [20, 200]]


@pytest.mark.proves(Blocks, "cutoff")
@pytest.mark.parametrize(
    ("cutoff", "classes", "above_m2"),
    [(16, ["ore", "ore"], [200, 100]), (40, ["uncertain", "waste"], [100, 0])],
)
def test_the_cutoff_parts_ore_from_waste(bench, tmp_path, cutoff, classes, above_m2):
    table = output_of(Blocks, tmp_path, rmse=1, **bench | {"cutoff": cutoff})
    assert (table.texts("class"), table.numbers("above_m2").tolist()) == (classes, above_m2)


@pytest.mark.proves(Blocks, "rmse")
def test_the_rmse_sets_the_blocks_bounds(bench, tmp_path):
    bounds = output_of(Blocks, tmp_path, rmse=2, **bench).matrix(["lower", "upper"])
    assert bounds == pytest.approx(np.add.outer([40, 20], [-2 * Z_90, 2 * Z_90]), abs=1e-3)


@pytest.mark.proves(Blocks, "thickness", "density")
def test_tonnes_are_area_by_thickness_by_density(bench, tmp_path):
    table = output_of(Blocks, tmp_path, thickness=10, density=3, **bench)
    assert table.matrix(["tonnes", "metal_t"]).tolist() == [[6000, 2400], [6000, 1200]]


@pytest.mark.proves(Blocks, "thickness_field", "density_field")
def test_a_blocks_own_cells_come_first(bench, tmp_path):
    fields = {"thickness_field": "depth", "density_field": "sg"}
    table = output_of(Blocks, tmp_path, thickness=10, density=3, **fields, **bench)
    assert table.numbers("tonnes").tolist() == [200 * 2 * 3, 200 * 10 * 4]


@pytest.mark.proves(Blocks, "report")
def test_the_blocks_report_holds_the_tonnes(bench, tmp_path):
    assert "<td>60,000</td>" in report_of(Blocks, tmp_path, thickness=100, density=3, **bench)


@pytest.fixture
def dates(tmp_path):
    return {
        "before": write_map(tmp_path / "before.tif", [30, 30, 30, 30]),
        "after": write_map(tmp_path / "after.tif", [35, 34, 26, 25]),
        "output": tmp_path / "change.tif",
    }


@pytest.mark.proves(Change, "before", "after", "output")
def test_the_change_is_the_later_grade_minus_the_earlier(dates, tmp_path):
    run(Change, tmp_path, **dates)
    assert rows_of(dates["output"])[0].tolist() == [5, 4, -4, -5]


@pytest.mark.proves(Change, "rmse", "marks")
def test_change_beyond_both_maps_errors_is_marked(dates, tmp_path):
    run(Change, tmp_path, rmse=2, marks=tmp_path / "beyond.tif", **dates)
    assert rows_of(dates["output"])[1] == pytest.approx(np.hypot(2, 2) * Z_90, abs=1e-3)
    assert rows_of(tmp_path / "beyond.tif").tolist() == [[1, 0, 0, -1]]


@pytest.mark.proves(Blocks, "keep_zeros")
def test_zeros_can_count_in_a_block(bench, tmp_path):
    write_map(bench["grade"], [36, 0, 15, 25])
    assert output_of(Blocks, tmp_path, keep_zeros=True, **bench).numbers("mean_grade")[0] == 18


@pytest.mark.proves(Change, "keep_zeros")
def test_zeros_can_count_in_a_change(dates, tmp_path):
    write_map(dates["before"], [0, 30, 30, 30])
    write_map(dates["after"], [35, 34, 26, 0])
    run(Change, tmp_path, keep_zeros=True, **dates)
    assert rows_of(dates["output"])[0].tolist() == [35, 4, -4, -30]


@pytest.mark.proves(Blocks, "limits")
def test_a_limit_on_silica_turns_ore_into_waste(bench, tmp_path):
    maps = [bench["grade"], write_map(tmp_path / "SiO2.tif", [60, 60, 40, 40])]
    options = bench | {"grade": maps, "cutoff": 10, "limits": "SiO2<=55", "rmse": 1}
    assert output_of(Blocks, tmp_path, **options).texts("class") == ["waste", "ore"]
