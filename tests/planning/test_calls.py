"""Calls on several maps, limits and cut-offs, and what the table and the report say of them."""

import base64
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from affine import Affine
from scipy.stats import multivariate_normal, norm
from shapely.geometry import Point, box

from tfe_mapper.errors import ParameterError
from tfe_mapper.parameters import Cutoffs
from tfe_mapper.planning.calling.joint_chance import both, chance_of_all
from tfe_mapper.planning.grade_columns import find_grade
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import Blocks

WEST, NORTH = 500_000, 4_500_000
IRON, SILICA = [45, 45, 20, 45, 30.2], [30, 70, 54.8, 55.2, 30]


@pytest.fixture
def iron(make_map):
    return make_map(np.tile(np.repeat(IRON, 10), (10, 1)), "iron.tif", column="TFe_pct")


@pytest.fixture
def silica(make_map):
    """On coarser pixels than the iron."""
    coarse = {"grid": Affine(20, 0, WEST, 0, -20, NORTH), "grade_range": (20.0, 80.0)}
    grade = np.tile(np.repeat(SILICA, 5), (5, 1))
    return lambda name="b.tif", **info: make_map(grade, name, **{"label": "SiO2"} | coarse | info)


@pytest.fixture
def run(tmp_path, layer, recorder):
    squares = [box(WEST + x, NORTH - 100, WEST + x + 100, NORTH) for x in range(0, 500, 100)]

    def run(*grade, output="out.csv", **options):
        options = {"zones": layer(squares), "output": tmp_path / output, **options}
        result = Blocks(grade=grade, **options).run(recorder)
        return result, read_table(result.output)

    return run


def test_ore_meets_every_limit_and_doubt_names_the_one_in_question(run, iron, silica):
    result, table = run(silica(), iron, limits="fe ≥ 30, SiO2_pct<=55")
    assert table.numbers("mean_grade") == pytest.approx(IRON)
    assert pytest.approx(np.array([IRON, SILICA])) == table.matrix(["TFe_pct", "SiO2_pct"]).T
    assert (table.numbers("SiO2_low") < SILICA).all() and (
        table.numbers("SiO2_high") > SILICA
    ).all()
    assert table.texts("class") == ["ore", "waste", "waste", "uncertain", "uncertain"]
    assert table.texts("call") == ["ore", "waste", "waste", "waste", "ore"]
    doubts = ["SiO2_pct<=55: near the cut-off", "TFe_pct>=30: near the cut-off"]
    assert table.texts("doubt") == ["", "", "", *doubts]
    spread = norm(55.2, (table.numbers("SiO2_high")[3] - 55.2) / norm.ppf(0.95))
    assert table.numbers("p_ore")[[0, 1, 3]] == pytest.approx([1, 0, spread.cdf(55)], abs=2e-3)
    assert (result.ore_blocks, result.waste_blocks, result.uncertain_blocks) == (1, 2, 2)


@pytest.mark.parametrize("named", [{}, {"name": "pit_sio2_2024.tif", "ours": False, "reach": None}])
def test_a_cutoff_on_silica_is_an_upper_limit_and_claims_no_metal(run, silica, named):
    result, table = run(silica(**named), cutoff=50, thickness=1, density=2, rmse=1)
    assert table.texts("class") == ["ore", "waste", "waste", "waste", "ore"]
    assert (result.ore_tonnes, result.ore_metal_tonnes) == (40_000, None)
    page = result.report.read_text("utf-8")
    assert not table.find("metal_t") and "Contained" not in page
    assert "<td>50</td><td>40,000</td><td>30</td><td>40,000</td><td>30</td>" in page


def test_several_cutoffs_part_low_grade_from_high(run, iron, silica):
    result, table = run(iron, cutoff="40 25")
    assert table.texts("class") == ["high grade", "high grade", "waste", "high grade", "low grade"]
    assert result.ore_blocks == 4
    _, table = run(silica(), cutoff=[55, 60])
    assert table.texts("class")[:4] == ["high grade", "waste", "ore", "ore"]
    assert table.texts("grade_call")[2:4] == ["high grade", "low grade"]
    assert table.texts("call")[2:4] == ["ore", "ore"]


def test_a_higher_cutoff_takes_no_block_from_the_ore(run, iron):
    bench = {"thickness": 1, "density": 2}
    plain, _ = run(iron, cutoff=25, **bench)
    parted, table = run(iron, cutoff="25 45", **bench)
    assert parted == plain and parted.ore_tonnes == 80_000
    assert table.texts("class") == ["ore", "ore", "waste", "ore", "low grade"]
    assert table.texts("doubt")[0] == "TFe_pct>=45: near the cut-off"
    page = parted.report.read_text("utf-8")
    assert "<td>Ore, low or high grade</td><td>3</td>" in page and "High grade: TFe ≥ 45 %" in page


def test_a_cutoff_beyond_another_programs_map_is_pointed_out(run, silica, recorder):
    path = silica("pit_sio2.tif", ours=False, reach=None)
    run(path, cutoff=50, rmse=1)
    assert not recorder.warnings
    run(path, cutoff=0.5, rmse=1)
    assert (
        "0.5 lies outside the grades of pit_sio2.tif, which run from 30 to 70"
        in recorder.warnings[0]
    )


def test_a_range_on_one_grade_has_the_chance_between_its_ends(run, iron):
    _, table = run(iron, limits="30<=TFe<=31")
    spread = norm(30.2, (table.numbers("upper")[4] - 30.2) / norm.ppf(0.95))
    assert table.numbers("p_ore")[4] == pytest.approx(spread.cdf(31) - spread.cdf(30), abs=2e-3)


@pytest.mark.parametrize("correlation", [-0.95, -0.4, 0, 0.6, 0.99])
def test_two_chances_join_as_a_bivariate_normal_does(correlation):
    scores = np.random.default_rng(0).normal(0, 1.5, (20, 2))
    expected = multivariate_normal(cov=[[1, correlation], [correlation, 1]]).cdf(scores)
    assert both(*norm.cdf(scores).T, correlation) == pytest.approx(expected, abs=1e-3)


def test_the_chance_of_four_limits_is_never_overstated():
    rng = np.random.default_rng(0)
    for _ in range(10):
        related = np.corrcoef(rng.normal(size=(4, 5)))
        errors, margins = rng.multivariate_normal([0] * 4, related, 20_000), rng.normal(1, 1, 4)
        share = (errors < margins).all(axis=1).mean()
        (chance,) = chance_of_all(norm.cdf(margins)[:, None], related.item)
        assert 1 - norm.sf(margins).sum() - 1e-9 <= chance <= share + 0.01


@pytest.mark.parametrize(
    ("typed", "grades"),
    [
        (30, (30,)),
        (0, (0,)),
        ("30,5 %", (30.5,)),
        ("0,08", (0.08,)),
        ("25,35", (25, 35)),
        (["35,", "27,5"], (27.5, 35)),
        ("2, 5", (2, 5)),
        ("20,25.5,30", (20, 25.5, 30)),
    ],
)
def test_cutoffs_are_read_as_typed(typed, grades):
    assert Cutoffs().parse(typed) == grades


@pytest.mark.parametrize("typed", ["2,5", "30,25", "1,200", "nan", "27,5,35"])
def test_an_unclear_cutoff_is_refused(typed):
    with pytest.raises(ValueError, match=r"30\.5"):
        Cutoffs().parse(typed)


def test_what_cannot_be_called_is_refused(run, iron, silica):
    with pytest.raises(ParameterError, match="Say what ore is"):
        run(iron)
    with pytest.raises(ParameterError, match=r"SiO2<=55 .* one of these grades: TFe_pct"):
        run(iron, limits="SiO2<=55")
    with pytest.raises(ParameterError, match="both of TFe"):
        run(iron, silica(label="TFe"), cutoff=30)
    with pytest.raises(ParameterError, match=r"b\.tif does not say"):
        run(iron, silica(ours=False), cutoff=30)


@pytest.mark.parametrize("kind", ["csv", "gpkg", "shp"])
def test_last_months_output_is_graded_again(run, iron, silica, make_map, kind):
    if kind != "csv":
        pytest.importorskip("pyogrio")
    last, table = run(iron, silica(), cutoff=30, thickness=1, density=2, output=f"may.{kind}")
    assert table.numbers(find_grade(table, "SiO2_pct").upper)[0] > 30
    for month in ("june", "july"):
        poor = make_map(np.full((10, 50), 12))
        last, table = run(poor, zones=last.output, cutoff=30, output=f"{month}.{kind}")
    assert table.values_of("class") == ["waste"]
    assert table.numbers(find_grade(table, "TFe_pct").mean).tolist() == [12] * 5
    assert not table.find("SiO2_pct", "metal_t", "tonnes")


def test_the_report_draws_and_lists_the_blocks(run, iron, layer):
    cells = [
        box(WEST + x, NORTH - y - 10, WEST + x + 10, NORTH - y)
        for x in range(0, 500, 10)
        for y in range(0, 100, 10)
    ]
    zones = layer(cells, BlockID=[f"<b>{number}" for number in range(500)])
    page = run(iron, zones=zones, cutoff=30, thickness=12.5, density=3.33)[0].report.read_text(
        "utf-8"
    )
    assert "thickness of 12.5 m and a density of 3.33" in page
    assert "<td>2,080,000</td>" in page  # of 2,081,250
    listed = list(map(int, re.findall(r"<td>&lt;b&gt;(\d+)</td>", page)))
    assert len(listed) == 300 and set(listed[:100]) == set(range(400, 500))
    svg = ElementTree.fromstring(base64.b64decode(re.findall(r'base64,([^"]+)', page)[0]))
    assert [len(group) for group in svg[0]] == [300, 100, 100]  # ore, uncertain and waste


def test_errors_that_go_together_raise_the_joint_chance_to_no_more_than_either(run, make_map):
    def chance(related):
        maps = [
            make_map(
                np.full((10, 50), grade),
                f"{own}.tif",
                label=own,
                column=own,
                related_errors={other: related},
            )
            for own, other, grade in (("TFe", "SiO2", 30), ("SiO2", "TFe", 45))
        ]
        return run(*maps, limits="TFe>=30 SiO2<=45")[1].numbers("p_ore")[0]

    # Two even chances with a correlation of r are both met 1/4 + asin(r) / (2 pi) of the time.
    found = [chance(each) for each in [(-1.0, 1.0), (-0.1, 0.0), (-0.6, -0.5), (-1.0, -1.0)]]
    assert found == pytest.approx([0, 1 / 4, 1 / 3, 1 / 2], abs=2e-3)


def test_a_map_of_silica_from_elsewhere_takes_the_assays_of_silica(run, silica, layer):
    places = [Point(WEST + x, NORTH - 50) for x in range(10, 100, 10)]
    points = layer(places, TFe=np.linspace(59, 61, 9), SiO2=np.linspace(30, 32, 9))
    foreign = silica("pit_SiO2.tif", ours=False, reach=None)
    _, table = run(foreign, points=points, cutoff=50, rmse=2)
    assert 30 < table.numbers("SiO2_pct")[0] < 32 and table.texts("call")[0] == "ore"


def test_the_cutoff_stays_on_the_map_when_a_limit_is_on_assays(run, silica, layer):
    places = [Point(WEST + x, NORTH - 50) for x in range(10, 500, 20)]
    points = layer(places, TFe=np.linspace(59, 61, 25), SiO2=np.repeat(SILICA, 5))
    _, table = run(silica(), points=points, cutoff=50, limits="Fe>=40")
    assert table.texts("class") == ["ore", "waste", "waste", "waste", "ore"]
    assert table.numbers("TFe_pct") == pytest.approx(60, abs=1)


def test_the_reports_map_is_true_to_scale_with_north_up(run, make_map, layer):
    """At 60 degrees north, 0.02 by 0.01 degrees is a square of 1,115 m."""
    place = {"grid": Affine(0.02, 0, 9, 0, -0.01, 60.01), "crs": "EPSG:4326"}
    zones = layer([box(9, 60, 9.02, 60.01), box(9, 59.99, 9.02, 60)], crs="EPSG:4326")
    page = run(make_map([[45], [15]], **place), zones=zones, cutoff=30)[0].report.read_text("utf-8")
    svg = base64.b64decode(re.findall(r'base64,([^"]+)', page)[0]).decode()
    ore, waste = (
        np.array(path.split(), float).reshape(-1, 2) / 10 for path in re.findall(r"M([\d ]+)z", svg)
    )
    metres_a_pixel = float(re.findall(r">(\d+) m<", svg)[0]) / float(
        re.findall(r"V0h([\d.]+)", svg)[0]
    )
    assert np.ptp(ore, axis=0) * metres_a_pixel == pytest.approx([1115, 1115], rel=0.01)
    assert ore[:, 1].mean() < waste[:, 1].mean()
