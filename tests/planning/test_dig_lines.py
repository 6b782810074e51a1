"""``dig-lines``, on maps whose right lines are known."""

import numpy as np
import pytest
from affine import Affine
from scipy import ndimage, stats
from shapely.geometry import Point, Polygon, box
from shapely.ops import unary_union
from shapely.wkb import loads

from tfe_mapper import limits
from tfe_mapper.errors import InputError
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.geometries import polygons, shapes
from tfe_mapper.tools import Blocks, DigLines

WEST, NORTH, UTM = 500_000, 4_500_000, "EPSG:32651"


@pytest.fixture
def dig(tmp_path):
    def run(grade, **options):
        usual = {"cutoff": 30, "min_width": 30, "output": tmp_path / "lines.csv"}
        result = DigLines(grade=grade, **usual | options).run()
        return result, read_table(result.output)

    return run


def ground(table, name):
    return unary_union(polygons(table.take(np.array(table.texts("class")) == name), UTM))


def pixels(top, bottom, left, right):
    return box(WEST + 10 * left, NORTH - 10 * bottom, WEST + 10 * right, NORTH - 10 * top)


def ore_body():
    grade = np.full((20, 25), 20.0)
    grade[4:12, 5:15] = 40
    return grade


def patchy(shape, seed=0, pixels=2):
    noise = ndimage.gaussian_filter(np.random.default_rng(seed).normal(size=shape), pixels)
    return 30 + 8 * noise / noise.std()


def test_a_wide_body_is_followed_and_specks_are_not(dig, make_map):
    grade = ore_body()
    grade[16, 20], grade[7, 9], grade[16, 2:12] = 40, 20, 35
    _, table = dig(make_map(grade))
    assert table.texts("class") == ["ore", "waste"]
    assert ground(table, "ore").equals(pixels(4, 12, 5, 15))
    assert unary_union(shapes(table)).equals(pixels(0, 20, 0, 25))


@pytest.mark.parametrize(("vein", "ore_m2"), [(49, 0), (51, 30 * 200)])
def test_a_narrow_vein_is_dug_where_it_pays_for_its_waste(dig, make_map, vein, ore_m2):
    grade = np.full((20, 20), 20.0)
    grade[:, 10] = vein
    table = dig(make_map(grade))[1]
    assert table.numbers("area_m2")[np.array(table.texts("class")) == "ore"].sum() == ore_m2


def test_the_columns_are_those_of_blocks(dig, make_map, tmp_path):
    options = {"grade": make_map(patchy((30, 30))), "thickness": 10, "density": 3}
    result, table = dig(**options)
    zones = table.without(set(table.columns) - {"id", "wkt", "crs"})
    graded = Blocks(zones=zones, cutoff=30, output=tmp_path / "b.csv", **options).run()
    blocks = read_table(graded.output)
    assert table.columns.keys() == blocks.columns.keys()
    assert all(table.texts(name) == blocks.texts(name) for name in set(table.columns) - {"class"})
    assert result.ore_tonnes == pytest.approx(30 * ground(table, "ore").area)


def test_small_holes_are_filled_and_large_ones_get_no_polygon(dig, make_map):
    grade = np.full((30, 30), 40.0)
    grade[3:5, 3:9] = grade[12:24, 10:22] = np.nan
    result, table = dig(make_map(grade))
    assert ground(table, "ore").equals(pixels(0, 30, 0, 30) - pixels(12, 24, 10, 22))
    assert table.numbers("unmapped") == pytest.approx([12 / (900 - 144)], abs=1e-5)
    assert result.left_out == 0


def test_a_rich_speck_in_cloud_makes_no_polygon(dig, make_map):
    grade = np.full((20, 30), 20.0)
    grade[:, 10:], grade[10, 20:22] = np.nan, 68
    result, table = dig(make_map(grade))
    assert table.texts("class") == ["waste"]
    assert result.left_out == pytest.approx(2 / 202)


def test_scattered_grades_do_not_call_the_ground_between_them(dig, make_map):
    grade = np.full((21, 42), np.nan)
    grade[:, :21], grade[1::3, 22::3] = 20, 40
    assert dig(make_map(grade))[1].texts("class") == ["waste"]


@pytest.mark.parametrize("label", ["TFe", "SiO2"])
def test_every_polygon_goes_where_its_own_mean_sends_it(dig, make_map, label):
    grade = patchy((45, 45), pixels=1.2)
    result, table = dig(make_map(grade, label=label), cutoff=(27, 33))
    assert table.texts("class") == table.texts("grade_call")
    assert all(each.buffer(-14.9).geom_type == "Polygon" for each in shapes(table))
    assert sum(each.area for each in shapes(table)) == pytest.approx(450**2, abs=50)  # four bevels
    assert result.left_out < 1e-3


def test_dear_ore_keeps_a_polygon_that_is_just_below_the_cutoff(dig, make_map):
    _, table = dig(make_map(np.full((6, 6), 29.9)), ore_loss_cost=3)
    assert (table.texts("class"), table.texts("call")) == (["ore"], ["waste"])


def test_expected_loss_and_dilution_follow_from_the_errors(dig, make_map):
    grade = np.where(np.arange(30) < 10, 32.0, 27.0) * np.ones((10, 1))
    result, _ = dig(make_map(grade, ours=False, reach=None), rmse=2)
    kept, lost = 10 * stats.norm.cdf(1), 20 * stats.norm.sf(1.5)
    assert result.ore_loss == pytest.approx(lost / (kept + lost), abs=1e-3)
    assert result.dilution == pytest.approx(stats.norm.sf(1), abs=1e-3)


def test_a_map_of_unknown_error_claims_no_loss_and_a_tie_is_ore(dig, make_map):
    result, table = dig(make_map(np.minimum(ore_body(), 30), ours=False, reach=None))
    assert ground(table, "ore").equals(pixels(4, 12, 5, 15))
    assert result.ore_loss is result.dilution is None


@pytest.mark.parametrize(("cutoff", "only"), [(0.3, "ore"), (300, "waste")])
@pytest.mark.parametrize("ours", [True, False])
def test_a_cutoff_beyond_all_grades_gives_one_class_and_a_warning(
    make_map, recorder, tmp_path, cutoff, only, ours
):
    grade = make_map(ore_body(), ours=ours)
    result = DigLines(grade=grade, cutoff=cutoff, min_width=30, output=tmp_path / "a.csv").run(
        recorder
    )
    assert read_table(result.output).texts("class") == [only]
    assert sum("Check its unit" in each for each in recorder.warnings) == 1


def test_ore_lies_below_a_cutoff_on_silica(dig, make_map):
    _, table = dig(make_map(ore_body(), label="SiO2"))
    assert ground(table, "waste").equals(pixels(4, 12, 5, 15))


def test_several_cutoffs_give_low_and_high_grade(dig, make_map):
    grade = np.repeat([20.0, 30, 40], 7) * np.ones((9, 1))
    _, table = dig(make_map(grade), cutoff=(35, 25))
    assert table.texts("class") == ["high grade", "low grade", "waste"]
    assert table.numbers("mean_grade") == pytest.approx([40, 30, 20])


@pytest.mark.parametrize(
    ("crs", "grid", "width_m"),
    [
        (UTM, Affine(10, 0, WEST, 0, -10, NORTH), 25),
        (UTM, Affine(10, 0, WEST, 0, -10, NORTH), 37),
        (UTM, Affine(2, 0, WEST, 0, 2, NORTH), 17),
        (UTM, Affine(30, 0, WEST, 0, -30, NORTH), 20),
        (UTM, Affine(8, 6, WEST, 6, -8, NORTH), 30),
        ("EPSG:4326", Affine(1e-4, 0, 123, 0, -1e-4, 60), 30),
        ("EPSG:3857", Affine(20, 0, 13_692_000, 0, -20, 8_400_000), 30),
        ("+proj=utm +zone=51 +datum=WGS84 +units=ft", Affine(30, 0, 1.64e6, 0, -30, 1.5e7), 30),
    ],
)
def test_the_width_holds_on_the_ground_on_any_grid(dig, make_map, crs, grid, width_m):
    result, table = dig(make_map(patchy((26, 30)), crs=crs, grid=grid), min_width=width_m)
    found = polygons(table, UTM)
    assert len(found) > 3 and all(each.is_valid for each in shapes(table))
    assert all(each.buffer(-0.498 * width_m).geom_type == "Polygon" for each in found)
    assert all(each.buffer(-0.498 * width_m).area for each in found)
    assert min(each.area for each in found) < (4 * width_m) ** 2  # and it is not far too wide
    whole = unary_union(shapes(table))
    assert whole.geom_type == "Polygon" and not whole.interiors
    assert whole.area == pytest.approx(26 * 30 * abs(grid.determinant), rel=0.01)
    centroids = read_table(result.centroids)
    on_plane = polygons(table, centroids.texts("crs")[0])
    assert all(map(Polygon.contains, on_plane, map(Point, centroids.matrix("xy"))))
    assert centroids.numbers("y").min() > 1e6  # never degrees


def test_the_drawing_holds_each_ring_closed_on_its_layer(dig, make_map, tmp_path):
    pyogrio = pytest.importorskip("pyogrio")
    result, table = dig(make_map(ore_body()), elevation=412.5, output=tmp_path / "lines.dxf")
    rings = dict(zip(table.texts("Layer"), shapes(table), strict=True))
    assert rings.keys() == {"ore", "waste", "waste_holes", "labels"}
    assert Polygon(rings["ore"]).equals(pixels(4, 12, 5, 15))
    assert Polygon(rings["waste"]).equals(pixels(0, 20, 0, 25))
    assert rings["ore"].is_closed and rings["ore"].equals(rings["waste_holes"])
    drawn = map(loads, pyogrio.raw.read(result.drawing)[2])
    assert {z for shape in drawn for *_, z in shape.coords} == {412.5}
    assert [path.name for path in tmp_path.glob("*.dxf")] == ["lines.dxf"]


def test_too_much_or_too_little_ground_is_refused(dig, make_map, monkeypatch, tmp_path):
    grade = make_map(ore_body())
    with pytest.raises(InputError, match="no graded ground that is 300 m wide"):
        dig(grade, min_width=300)
    monkeypatch.setattr(limits, "DIG_CELLS", 200)
    with pytest.raises(InputError, match="needs 208 cells"):
        dig(grade)
    assert not list(tmp_path.glob("lines*"))


def test_a_large_map_gets_larger_cells(dig, make_map, monkeypatch):
    monkeypatch.setattr(limits, "DIG_CELLS", 300)
    ore = ground(dig(make_map(ore_body()))[1], "ore")
    assert 0 < ore.hausdorff_distance(pixels(4, 12, 5, 15)) < 15
