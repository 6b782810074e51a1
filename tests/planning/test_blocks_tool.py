import numpy as np
import pytest
import rasterio
from rasterio.warp import transform_geom
from shapely.geometry import Polygon, box, mapping, shape

from tfe_mapper.errors import Cancelled, InputError, ParameterError
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import Blocks

# Columns of 100 m: rich, poor, near the cut-off of 30, and unmapped.
GRADE = np.tile(np.repeat([40, 20, 31, np.nan], 10), (20, 1))


def strip(west_m, east_m, height_m=100):
    return box(500_000 + west_m, 4_500_000 - height_m, 500_000 + east_m, 4_500_000)


@pytest.fixture
def run(tmp_path, recorder):
    def run(grade, zones, cutoff=30, **options):
        tool = Blocks(grade=grade, zones=zones, cutoff=cutoff, output=tmp_path / "b.csv", **options)
        result = tool.run(recorder)
        return result, read_table(result.output)

    return run


def test_every_row_comes_out_in_order_with_its_class(run, make_map, layer, recorder):
    shapes = [strip(0, 100), None, strip(100, 200), strip(200, 300), strip(9e3, 9100), strip(0, 5)]
    result, table = run(make_map(GRADE), layer(shapes))
    assert table.texts("n") == list("012345")
    assert table.texts("class") == ["ore", "uncertain", "waste", "uncertain", "uncertain", "ore"]
    assert table.texts("mean_grade") == ["40", "", "20", "31", "", "40"]
    assert table.texts("above_m2") == ["10000", "0", "0", "10000", "0", "500"]
    assert table.texts("unmapped") == list("010010")
    assert (result.ore_blocks, result.waste_blocks, result.uncertain_blocks) == (2, 1, 3)
    assert result.ore_tonnes is None
    assert recorder.warnings == ["These blocks have no polygon with any area: #2."]


def test_bounds_do_not_narrow_with_size(run, make_map, layer):
    _, table = run(make_map(GRADE), layer([strip(0, 10, 10), strip(0, 100, 200)]))
    assert table.matrix(["lower", "upper"]).tolist() == [[38, 42], [38, 42]]


def test_the_unmapped_share_widens_the_bounds(run, make_map, layer):
    _, table = run(make_map(GRADE), layer([strip(-25, 75), strip(-60, 40)]), cutoff=16)
    assert table.numbers("mean_grade").tolist() == [40, 40]
    assert table.numbers("lower") == pytest.approx([0.75 * 38 + 0.25 * 10, 0.4 * 38])
    assert table.numbers("upper") == pytest.approx([0.75 * 42 + 0.25 * 50, 0.4 * 42 + 0.6 * 90])
    assert table.texts("class") == ["ore", "uncertain"]


def test_blocks_in_another_crs_and_crossing_themselves(run, make_map, layer):
    corners = list(strip(0, 100).exterior.coords)
    bow_tie = Polygon([corners[i] for i in (0, 2, 1, 3)])
    shapes = [strip(50, 150), bow_tie]
    degrees = [shape(transform_geom("EPSG:32651", "EPSG:4326", mapping(s))) for s in shapes]
    _, table = run(make_map(GRADE), layer(degrees, crs="EPSG:4326"))
    assert table.numbers("mean_grade") == pytest.approx([30, 40], abs=1e-4)
    assert table.numbers("area_m2") == pytest.approx([10_000, 5000], abs=0.1)


def test_a_map_of_unknown_error_gives_no_confident_class(run, make_map, layer, recorder):
    path, zones = make_map(GRADE, ours=False), layer([strip(0, 100), strip(100, 200)])
    _, table = run(path, zones)
    assert table.texts("class") == ["uncertain"] * 2
    assert np.isnan(table.matrix(["lower", "upper"])).all()
    assert "--rmse" in recorder.warnings[0]
    _, table = run(path, zones, rmse=2)
    assert table.texts("class") == ["ore", "waste"]
    assert table.numbers("lower") == pytest.approx([40 - 3.29, 20 - 3.29], abs=1e-3)


def test_a_map_of_the_grade_alone_takes_its_models_error(run, make_map, layer):
    _, table = run(make_map(GRADE, reach=None, rmse=1.0), layer([strip(0, 100)]))
    assert table.numbers("upper") == pytest.approx([41.645], abs=1e-3)


def test_a_scaled_integer_map_with_its_own_nodata(run, make_map, layer, tmp_path):
    with rasterio.open(make_map(GRADE, reach=None)) as model:
        profile = {**model.profile, "dtype": "uint16", "nodata": 65535}
    with rasterio.open(tmp_path / "integers.tif", "w", **profile) as file:
        file.write(np.nan_to_num(GRADE * 100, nan=65535).astype("uint16"), 1)
        file.scales = [0.01]
    _, table = run(tmp_path / "integers.tif", layer([strip(200, 400)]))
    assert table.matrix(["mean_grade", "unmapped"])[0] == pytest.approx([31, 0.5])


def test_our_own_zeros_are_grades_until_the_map_loses_its_nodata(make_map, layer, tmp_path):
    path = make_map([[0, 30], [0, 30]])
    zones = layer([box(500_000, 4_499_980, 500_010, 4_500_000)])
    tool = Blocks(grade=path, zones=zones, cutoff=25, output=tmp_path / "b.csv")
    assert tool.run().waste_blocks == 1
    with rasterio.open(path, "r+") as file:
        file.nodata = None
        assert np.count_nonzero(file.read(1) == 0) == 2
    assert tool.run().uncertain_blocks == 1


def test_tonnes_metal_and_the_curve(run, make_map, layer):
    zones = layer([strip(0, 100), strip(50, 200)], depth=[np.nan, 2.0])
    result, table = run(make_map(GRADE), zones, thickness=10, thickness_field="depth", density=3)
    assert table.numbers("tonnes").tolist() == [300_000, 90_000]
    assert table.numbers("metal_t") == pytest.approx([120_000, 24_000])
    assert table.numbers("metal_low")[0] == pytest.approx(114_000)
    assert (result.ore_tonnes, result.ore_metal_tonnes) == pytest.approx((300_000, 120_000))
    assert table.values_of("basis") == ["surface estimate, not a resource"]
    page = result.report.read_text(encoding="utf-8")
    assert "surface estimate, not a resource" in page
    assert "<td>30</td><td>300,000</td><td>40</td><td>330,000</td><td>40</td>" in page


@pytest.mark.parametrize(
    ("unit", "metal_t"), [("ppm", 0.4), ("g/kg", 400), ("wt.%", 4000), ("dS/m", np.nan)]
)
def test_contained_metal_follows_the_unit(run, make_map, layer, unit, metal_t):
    _, table = run(make_map(GRADE, unit=unit), layer([strip(0, 100)]), thickness=1, density=1)
    assert table.numbers("metal_t") == pytest.approx([metal_t], nan_ok=True)


@pytest.mark.parametrize(("unit", "metal_t"), [("fraction", 4000), ("%", 40)])
def test_iron_up_to_one_is_a_fraction_or_is_queried(run, make_map, layer, recorder, unit, metal_t):
    path = make_map(GRADE / 100, unit=unit, grade_range=(0.1, 0.5))
    _, table = run(path, layer([strip(0, 100)]), cutoff=0.3, thickness=1, density=1)
    assert table.numbers("metal_t") == pytest.approx([metal_t])
    assert any("none above 1" in each for each in recorder.warnings) == (unit == "%")


def test_a_simulated_map_is_labelled_everywhere(make_map, layer, tmp_path):
    pytest.importorskip("pyogrio")
    path, output = make_map(GRADE, simulated=True), tmp_path / "b.gpkg"
    result = Blocks(grade=path, zones=layer([strip(0, 100)]), cutoff=30, output=output).run()
    assert read_table(output).is_simulated
    assert "(simulated)" in output.with_suffix(".qml").read_text(encoding="utf-8")
    assert "Simulated data" in result.report.read_text(encoding="utf-8")


def test_refusals_leave_nothing(run, make_map, layer, tmp_path, recorder):
    path, zones = make_map(GRADE), layer([strip(0, 100)], depth=[-99])
    with pytest.raises(ParameterError, match="both a thickness"):
        run(path, zones, thickness=10)
    with pytest.raises(InputError, match=r"'depth' must hold a number.*#1"):
        run(path, zones, thickness_field="depth", density=3)
    with pytest.raises(InputError, match=r"absent\.tif"):
        run(tmp_path / "absent.tif", zones)
    recorder.cancel_after = 4
    with pytest.raises(Cancelled):
        run(path, zones)
    assert list(tmp_path.iterdir()) == [path]
