"""Blocks' bounds, against closed forms, brute force and fields whose correlation is known."""

import numpy as np
import pytest
from affine import Affine
from scipy import stats
from scipy.spatial.distance import cdist
from shapely.affinity import rotate
from shapely.geometry import MultiPolygon, Point, Polygon, box

from benchmarks.hard_blocks import windarling
from tfe_mapper.errors import InputError
from tfe_mapper.geo import neighbours
from tfe_mapper.geo.coordinates import Points
from tfe_mapper.geo.grid import Grid
from tfe_mapper.maps.grade_map import open_grade_map
from tfe_mapper.maps.map_assays import MapAssays
from tfe_mapper.planning.estimating.blocks import LaidBlocks
from tfe_mapper.planning.estimating.evidence import Evidence
from tfe_mapper.tables.convex import convex_rings
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Blocks
from tfe_mapper.validation.correlation import fit_variation

UTM, CORNER = "EPSG:32651", np.array([500_000, 4_500_000 - 400])
FLAT = np.full((40, 40), 31.0)
MEASURED = {"error_reach": (0.3, 100.0), "reach": 1.645 * 1.5, "column": "TFe_pct"}
RANDOM = np.random.default_rng(0)
OLD_XY, OLD_GRADES = RANDOM.uniform(0, 400, (30, 2)), RANDOM.normal(31, 2, 30).round(2)
NEW_XY, NEW_GRADES = RANDOM.uniform(100, 180, (10, 2)), RANDOM.normal(33, 1, 10).round(2)


def draw(low, high, shape):
    return np.random.default_rng(1).uniform(low, high, shape)


def square(west, south, side):
    return box(*CORNER + np.array([west, south]), *CORNER + np.array([west, south]) + side)


def assays(xy, grades, **columns):
    x, y = (xy + CORNER).T
    return Table.of({"x": x, "y": y, "crs": [UTM] * len(x), "TFe_pct": grades, **columns})


def carried(are_current=True):
    return MapAssays.of(Points(OLD_XY + CORNER, UTM), OLD_GRADES, 1.0, are_current)


@pytest.fixture
def graded(tmp_path, recorder, layer):
    def graded(grade, points=None, shapes=(square(100, 100, 80),), cutoff=30, **options):  # noqa: B008
        given = {"zones": layer(shapes), "cutoff": cutoff, "output": tmp_path / "b.csv", **options}
        return read_table(Blocks(grade=grade, points=points, **given).run(recorder).output)

    return graded


def alike(these, those):
    """The mean covariance of the errors of a ``MEASURED`` map, in its pixels' variance."""
    apart = cdist(these, those)
    return 0.8 * np.mean(0.3 * np.exp(-apart / 100) + 0.7 * np.exp(-apart / 15)) + 1 / 82


def bounds(table):
    return table.matrix(["mean_grade", "lower", "upper"])


@pytest.mark.parametrize("side_m", [2, 30, 80])
def test_a_blocks_error_is_the_mean_correlation_within_it(make_map, graded, side_m):
    table = graded(make_map(FLAT, **MEASURED), shapes=[square(100, 100, side_m)])
    expected = 1.645 * 1.5 * np.sqrt(alike(*draw(0, side_m, (2, 700, 2))))
    assert bounds(table)[0] - 31 == pytest.approx([0, -expected, expected], rel=0.06)


def test_another_dates_error_does_not_average_away(make_map, graded):
    later = MEASURED | {"reach": 1.645 * 2.5, "rmse": 2.5, "added_error": 2.0}
    reaches = [
        graded(make_map(FLAT, **each), shapes=[square(0, 0, 400)]).numbers("upper")[0] - 31
        for each in (MEASURED, later)
    ]
    assert reaches[1] == pytest.approx(np.hypot(reaches[0], 1.645 * 2), rel=1e-3)


def test_grades_at_the_poor_end_of_the_assays_keep_their_pixels_lower_bound(make_map, graded):
    _, lower, upper = bounds(graded(make_map(FLAT, grade_range=(30.0, 55.0), **MEASURED)))[0]
    assert lower == pytest.approx(31 - 1.645 * 1.5) and upper < 31 + 1.5


def test_bounds_chance_class_and_doubt_agree(make_map, graded):
    grade = np.tile(np.linspace(24, 38, 40), (40, 1))
    grade[:12] = np.nan
    path = make_map(grade, assays=carried(), **MEASURED)
    table = graded(path, shapes=[square(*each, 40) for each in draw(0, 360, (150, 2))])
    (mean, lower, upper), p_ore = bounds(table).T, table.numbers("p_ore")
    reach = np.where(mean >= 30, mean - lower, upper - mean)
    spread = stats.norm(mean, reach / stats.norm.ppf(0.95))
    assert p_ore == pytest.approx(spread.sf(30), abs=2e-3)
    classes = np.select([p_ore >= 0.95, p_ore < 0.05], ["ore", "waste"], "uncertain")
    assert table.texts("class") == classes.tolist() and len(set(classes)) == 3
    assert set(table.texts("doubt")) == {"", "near the cut-off", "little mapped"}


def test_no_assay_counts_twice(make_map, graded):
    path = make_map(FLAT, assays=carried(), with_location=True, samples_alike=0.05, **MEASURED)
    once = bounds(graded(path, assays(NEW_XY, NEW_GRADES)))
    assert np.ptp(once) < 0.7 * np.ptp(bounds(graded(path)))
    xy = np.r_[NEW_XY, OLD_XY.round(), NEW_XY, NEW_XY.round(), OLD_XY]
    grades = np.r_[NEW_GRADES, OLD_GRADES.round(1), NEW_GRADES, NEW_GRADES.round(2), OLD_GRADES]
    assert bounds(graded(path, assays(xy, grades))) == pytest.approx(once)


def test_many_assays_in_one_pixel_do_not_speak_for_the_block(make_map, graded):
    path = make_map(FLAT, **MEASURED)
    crowd = assays(NEW_XY / 8 + 127.5, NEW_GRADES - 2)
    pixel, block = draw(140, 150, (300, 2)), draw(100, 180, (700, 2))
    # Even if that pixel's error were known exactly, this much would remain.
    remains = alike(block, block) - alike(pixel, block) ** 2 / alike(pixel, pixel)
    assert np.ptp(bounds(graded(path, crowd))) / 2 >= 1.645 * 1.5 * np.sqrt(remains)


def test_assays_of_ground_since_dug_do_not_count(make_map, graded, recorder):
    path = make_map(FLAT + 9, assays=carried(are_current=False), **MEASURED)
    alone = bounds(graded(path))
    assert bounds(graded(path, assays(OLD_XY, OLD_GRADES))) == pytest.approx(alone)
    stale = assays(NEW_XY, NEW_GRADES, date=["2021-01-05"] * 10)
    assert bounds(graded(path, stale)) == pytest.approx(alone)
    assert "10 assays are left out" in recorder.warnings[-1]
    fresh = assays(NEW_XY, NEW_GRADES, date=["2022-09-25"] * 10)
    assert bounds(graded(path, fresh))[0, 0] == pytest.approx(NEW_GRADES.mean(), abs=0.6)


def test_an_unmapped_block_is_settled_by_its_assays(make_map, graded):
    grade = FLAT.copy()
    grade[20:32, 8:20] = np.nan
    path = make_map(grade, assays=carried(), **MEASURED)
    assert graded(path).texts("doubt") == ["little mapped"]
    table = graded(path, assays(NEW_XY, NEW_GRADES + 20))
    assert table.texts("class") == ["ore"]
    assert bounds(table)[0, 1] < NEW_GRADES.mean() + 20 < bounds(table)[0, 2]


def test_only_a_narrow_gap_is_taken_to_hold_barren_quartz(make_map, graded):
    def with_gap(rows, label):
        grade = FLAT.copy()
        grade[rows] = np.nan
        return bounds(graded(make_map(grade, assays=carried(), label=label, **MEASURED)))[0]

    road, cloud = slice(24, 27), slice(25)  # each takes three eighths of the block
    iron, silica, alumina = (with_gap(road, label) for label in ("TFe", "SiO2", "Al2O3"))
    assert alumina[0] == pytest.approx(31, abs=0.3)
    assert np.ptp(alumina) > np.ptp(with_gap(slice(0), "Al2O3"))
    barren = 1 - iron[0] / alumina[0]
    assert 0.7 < barren / (0.2 * 3 / 8) <= 1
    assert silica[0] == pytest.approx((1 - barren) * alumina[0] + 100 * barren, abs=0.2)
    assert iron[2] > 31
    assert with_gap(cloud, "TFe") == pytest.approx(with_gap(cloud, "SiO2"))


def test_near_the_poorest_assay_both_parts_of_a_block_err_together(make_map, graded):
    grade = FLAT.copy()
    grade[:25] = np.nan

    def reaches(lowest):
        path = make_map(grade, assays=carried(), grade_range=(lowest, lowest + 14), **MEASURED)
        mean, lower, upper = bounds(graded(path))[0]
        return np.array([mean - lower, upper - mean])

    (down, up), (down_at_the_end, up_at_the_end) = reaches(24), reaches(30)
    assert [down, up_at_the_end] == pytest.approx([up, up], abs=1e-3)
    # A pixel's whole reach on the mapped five eighths, with the gap's own added to it.
    assert down_at_the_end > down + 0.4 * MEASURED["reach"]


def test_assays_on_a_narrow_gap_overrule_that(make_map, graded):
    grade = FLAT.copy()
    grade[24:27] = np.nan
    on_it = np.c_[np.linspace(105, 175, 10), np.tile([137, 153], 5)]
    path = make_map(grade, assays=carried(), **MEASURED)
    table = graded(path, assays(on_it, np.linspace(30.9, 31.1, 10)))
    assert bounds(table)[0, 0] == pytest.approx(31, abs=0.4)


def test_assays_alone_call_only_the_ground_near_them(graded):
    shapes = [square(100, 100, 80), square(700, 100, 80), square(9000, 0, 80)]
    table = graded((), assays(OLD_XY, OLD_GRADES + 20), shapes)
    assert table.texts("class") == ["ore", "uncertain", "uncertain"]
    assert table.texts("doubt") == ["", "far from assays", "far from assays"]
    assert np.isnan(bounds(table)[:, 0]).tolist() == [False, False, True]
    with pytest.raises(InputError, match="10 places or more"):
        graded((), assays(OLD_XY[:9], OLD_GRADES[:9]))


def test_assays_measure_a_map_of_unknown_error_unless_it_was_made_from_them(
    make_map, graded, recorder
):
    path = make_map(FLAT, reach=None, ours=False)
    reach = np.ptp(bounds(graded(path, assays(OLD_XY, OLD_GRADES), [square(0, 0, 1)]))) / 2
    assert reach == pytest.approx(1.645 * np.sqrt(np.mean((OLD_GRADES - 31) ** 2)), rel=0.25)
    fitted, (columns, rows) = FLAT.copy(), (OLD_XY // 10).astype(int).T
    fitted[39 - rows, columns] = OLD_GRADES
    table = graded(make_map(fitted, reach=None, ours=False), assays(OLD_XY, OLD_GRADES))
    assert np.ptp(bounds(table)) / 2 > 1.5 and "made from them" in recorder.warnings[-1]


def test_assays_take_the_maps_unit_and_another_analyte_is_refused(make_map, graded):
    path, table = make_map(FLAT, **MEASURED), assays(NEW_XY, NEW_GRADES)
    in_ppm = table.without(["TFe_pct"]).with_columns(
        {"Fe_ppm": NEW_GRADES * 1e4, "SiO2": NEW_GRADES}
    )
    assert bounds(graded(path, in_ppm)) == pytest.approx(bounds(graded(path, table)))
    with pytest.raises(InputError, match="shows TFe"):
        graded(path, in_ppm, target="SiO2")


def test_the_assay_column_goes_to_its_own_map_in_any_order(make_map, graded):
    maps = make_map(FLAT, **MEASURED), make_map(FLAT + 20, "b.tif", label="SiO2")
    table = assays(NEW_XY, NEW_GRADES, SiO2_pct=NEW_GRADES + 15)
    found = [
        graded(each, table, limits="SiO2<=55", target=target).matrix(["TFe_pct", "SiO2_pct"])
        for each, target in [(maps, None), (maps, "SiO2_pct"), (maps[::-1], "TFe_pct")]
    ]
    assert found[0][0, 0] > 32 and found[0][0, 1] < 50
    np.testing.assert_array_equal(found[1:], found[:2])


def test_a_limit_names_the_column_of_assays_that_have_no_iron(graded):
    table = assays(OLD_XY, OLD_GRADES, SiO2_pct=OLD_GRADES).without(["TFe_pct"])
    assert graded((), table, cutoff=(), limits="silica<=45").texts("class") == ["ore"]


def test_a_maps_assays_come_back_from_its_file(make_map):
    with open_grade_map(make_map(FLAT, assays=carried(), **MEASURED)) as grade_map:
        assert Evidence(grade_map).residuals[1] == pytest.approx(carried().grades - 31)


def test_bounds_keep_to_what_is_possible_and_signed_grades_keep_theirs(make_map, graded):
    assert bounds(graded(make_map(FLAT), shapes=[square(390, 0, 100)]))[0, 2] == pytest.approx(72.4)
    assert bounds(graded(make_map(-FLAT, unit="")))[0].tolist() == [-31, -33, -29]


@pytest.mark.parametrize("share", [0.15, 0.85])
def test_the_fit_finds_a_known_correlation(share):
    random = np.random.default_rng(1)
    xy = random.uniform(0, 1000, (230, 2))
    covariance = share * np.exp(-cdist(xy, xy) / 100) + (1 - share) * np.eye(len(xy))
    values = 50 + 3 * np.linalg.cholesky(covariance) @ random.normal(size=len(xy))
    found = fit_variation(xy, values, 1.0, 0.0)
    assert found.correlation.at(np.array([40.0])) == pytest.approx(share * np.exp(-0.4), abs=0.15)
    assert (found.mean, found.deviation) == pytest.approx((50, 3), abs=1.2)


def test_stand_ins_lie_inside_and_round_the_centroid(layer):
    shapes = [
        rotate(box(0, 0, 200, 10), 25),
        Point(5, 5).buffer(30).difference(Point(9, 5).buffer(20)),
        MultiPolygon([box(0, 0, 10, 10), box(50, 80, 70, 95)]),
        Polygon([(0, 0), (60, 0), (60, 10), (10, 10), (10, 70), (0, 70)]),
    ]
    points = LaidBlocks(layer([*shapes, None]), None, Grid(UTM, Affine.identity(), 1, 1)).points()
    assert np.isnan(points[-1]).all()
    for shape, own in zip(shapes, points, strict=False):
        assert all(shape.distance(Point(each)) < 1e-9 for each in own)
        assert shape.centroid.distance(Point(own.mean(axis=0))) < 0.015 * shape.envelope.length


def test_only_simple_convex_rings_skip_the_mending(layer):
    plain = [
        rotate(box(0, 0, 2, 1), 30),
        MultiPolygon([Point(0, 0).buffer(1)]),
        box(0, 0, 1, 1, False),
    ]
    vertices, sizes = convex_rings(layer(plain))
    assert vertices[: sizes[0]].tolist() == np.array(plain[0].exterior.coords).tolist()
    star = Polygon([(np.cos(turn), np.sin(turn)) for turn in np.arange(5) * 0.8 * np.pi])
    bow_tie, flat = Polygon([(0, 0), (1, 1), (1, 0), (0, 1)]), Polygon([(0, 0), (1, 0), (2, 0)])
    holed = box(0, 0, 3, 3).difference(box(1, 1, 2, 2))
    for other in (star, bow_tie, flat, holed, None, Point(0, 0), Polygon()):
        assert convex_rings(layer([*plain, other])) is None


def test_both_searches_find_the_same_neighbours():
    by_pairs, by_tree = (neighbours.Neighbours(OLD_XY, n).nearest(NEW_XY, 5) for n in (1, 10**9))
    np.testing.assert_allclose(by_pairs, by_tree)


def test_real_holes_bear_out_blocks_from_other_holes(shared_data, tmp_path):
    count, covered, reach = windarling(
        read_table(shared_data / "assays/windarling.csv"), 0, tmp_path
    )
    assert count > 50 and covered >= 0.85 and reach < 4
