"""``dig-lines``, on a bench whose grade rises evenly to the east."""

import numpy as np
import pytest
from scipy import optimize, stats
from shapely.geometry import Polygon
from shapely.ops import unary_union
from small_lab import NORTH, UTM, WEST, output_of, report_of, run, write_csv, write_map

from tfe_mapper.errors import ParameterError
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.geometries import shapes
from tfe_mapper.tools import DigLines

RAMP = np.arange(20.25, 40, 0.5) * np.ones((12, 1))  # 400 m by 120 m


@pytest.fixture
def bench(tmp_path):
    return {"grade": write_map(tmp_path / "grade.tif", RAMP), "cutoff": 30, "min_width": 30}


def line_m(table):
    """How far from the west the ore begins."""
    assert table.texts("class") == ["ore", "waste"]
    return shapes(table)[0].bounds[0] - WEST


@pytest.mark.proves(DigLines, "grade", "cutoff", "output")
@pytest.mark.parametrize(("cutoff", "expected_m"), [(30, 200), (26.5, 130)])
def test_the_line_follows_the_cutoff(bench, tmp_path, cutoff, expected_m):
    assert line_m(output_of(DigLines, tmp_path, **bench | {"cutoff": cutoff})) == expected_m


@pytest.mark.parametrize("cutoff", [(), ",", "%"])
def test_a_cutoff_that_lists_no_grade_is_missing(bench, tmp_path, cutoff):
    with pytest.raises(ParameterError, match=r"\(--cutoff\) is required"):
        output_of(DigLines, tmp_path, **bench | {"cutoff": cutoff})


@pytest.mark.proves(DigLines, "min_width")
def test_a_strip_of_ore_is_widened_to_the_minimum(bench, tmp_path):
    assert line_m(output_of(DigLines, tmp_path, **bench | {"cutoff": 38, "min_width": 50})) == 350


@pytest.mark.parametrize(
    ("name", "side"),
    [
        pytest.param(name, side, marks=pytest.mark.proves(DigLines, name, "rmse"))
        for name, side in (("ore_loss_cost", -1), ("dilution_cost", 1))
    ],
)
def test_the_line_moves_to_where_the_costs_balance(bench, tmp_path, name, side):
    def excess(margin):
        return margin * stats.norm.cdf(margin / 3) + 3 * stats.norm.pdf(margin / 3)

    shift = optimize.brentq(lambda margin: excess(margin) - 4 * excess(-margin), 0, 9)
    table = output_of(DigLines, tmp_path, rmse=3, **bench, **{name: 4})
    assert line_m(table) == pytest.approx(200 + side * 20 * shift, abs=5)


@pytest.mark.proves(DigLines, "area")
def test_the_lines_stay_within_the_area(bench, tmp_path):
    area = Polygon(np.add([(103, -7), (333, -16), (290, -112), (80, -105)], (WEST, NORTH)))
    path = write_csv(tmp_path / "area.csv", {"wkt": [area.wkt], "crs": UTM})
    dug = unary_union(shapes(output_of(DigLines, tmp_path, area=path, **bench)))
    assert area.contains(dug) and dug.area > 0.8 * area.area


@pytest.mark.proves(DigLines, "keep_zeros")
def test_zeros_can_be_waste(bench, tmp_path):
    bench["grade"] = write_map(tmp_path / "zeros.tif", np.where(RAMP < 30, 0, RAMP))
    assert line_m(output_of(DigLines, tmp_path, keep_zeros=True, **bench)) == 200


@pytest.mark.proves(DigLines, "thickness", "density")
def test_tonnes_are_area_by_thickness_by_density(bench, tmp_path):
    result = run(DigLines, tmp_path, thickness=12, density=3.5, **bench)
    assert result.ore_tonnes == 200 * 120 * 12 * 3.5


@pytest.mark.proves(DigLines, "elevation", "centroids", "drawing")
def test_the_centroids_and_drawing_lie_at_the_elevation(bench, tmp_path):
    paths = {"centroids": tmp_path / "c.csv", "drawing": tmp_path / "d.dxf"}
    run(DigLines, tmp_path, elevation=412.5, **paths, **bench)
    places = read_table(paths["centroids"]).matrix("xyz") - (WEST, NORTH, 0)
    assert places.tolist() == [[300, -60, 412.5], [100, -60, 412.5]]
    assert " 10\n500200.0000\n 20\n4499880.0000\n 30\n412.5000\n" in paths["drawing"].read_text()


@pytest.mark.proves(DigLines, "local_grid")
def test_the_centroids_and_drawing_are_in_the_mine_grid(bench, tmp_path):
    # The grid's x runs north and its y west, from (1000, 2000) at the map's corner.
    control = {"local_x": [1000, 1100, 1000], "local_y": [2000, 2000, 2100], "crs": UTM}
    control |= {"x": [WEST, WEST, WEST - 100], "y": [NORTH, NORTH + 100, NORTH]}
    result = run(DigLines, tmp_path, local_grid=write_csv(tmp_path / "g.csv", control), **bench)
    places = read_table(result.centroids).matrix(["local_x", "local_y"])
    assert places.tolist() == [[940, 1700], [940, 1900]]
    assert " 10\n880.0000\n 20\n1800.0000\n" in result.drawing.read_text()
    assert line_m(read_table(result.output)) == 200


@pytest.mark.proves(DigLines, "report")
def test_the_report_gives_the_loss(bench, tmp_path):
    lost = stats.norm.sf(30, RAMP[0, :20], 3).sum() / 20
    assert f"{100 * lost:.1f} %" in report_of(DigLines, tmp_path, rmse=3, **bench)
