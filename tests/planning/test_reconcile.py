"""``reconcile``, on small maps whose errors are planted."""

from unittest import mock

import numpy as np
import pytest
from rasterio.warp import transform

from tfe_mapper.errors import InputError
from tfe_mapper.geo.coordinates import Points
from tfe_mapper.maps.map_assays import MapAssays
from tfe_mapper.planning.alike_errors import OF_PIXELS
from tfe_mapper.planning.checking.drift import Misses
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Reconcile

UTM, WEST, NORTH = "EPSG:32651", 500_000, 4_500_000
SIDE = 100
RAMP = np.tile(10 + 0.5 * np.arange(SIDE), (SIDE, 1))  # from west to east
CLAIMED = 2 / 1.645  # the standard error of bounds that reach 2


def places(columns, rows=None):
    rows = np.arange(len(columns)) * 37 % SIDE if rows is None else np.array(rows)
    x, y = WEST + 10 * np.array(columns) + 5.0, NORTH - 10 * rows - 5.0
    return {"x": x, "y": y, "crs": [UTM] * len(x)}


def campaign(count, seed=0, shift=0.0, times=1.0):
    """Assays that differ from the ramp by its claimed error, times and plus something."""
    rng = np.random.default_rng(seed)
    rows, columns = np.divmod(rng.choice(SIDE**2, count, replace=False), SIDE)
    grades = RAMP[rows, columns] + rng.normal(shift, times * CLAIMED, count)
    return places(columns, rows) | {"TFe_pct": grades}


@pytest.fixture
def score(tmp_path, make_map, recorder):
    def run(points, grade=None, target="TFe_pct", **options):
        points = Table.of(points) if isinstance(points, dict) else points
        given = {"grade": grade or make_map(RAMP), "points": points, "target": target} | options
        with mock.patch("tfe_mapper.reports.reconcile_report._plots", return_value=[]):
            return Reconcile(output=tmp_path / "scored.csv", **given).run(recorder)

    return run


def statuses(result):
    return read_table(result.output).texts("status")


def test_the_scores_are_those_worked_by_hand(score):
    # The map reads 20, 29, 31, 32 and 40.
    result = score(places([20, 38, 42, 44, 60]) | {"TFe_pct": [19, 32, 28, 33, 36]}, cutoff=30)
    assert (result.bias, result.rmse) == pytest.approx((0.8, (36 / 5) ** 0.5))
    assert (result.coverage, result.samples_used) == (0.4, 5)
    assert (result.ore_loss, result.dilution) == pytest.approx((1 / 3, 1 / 3))
    table = read_table(result.output)
    assert table.numbers("residual").tolist() == [1, -3, 3, -1, 4]
    assert table.texts("outcome") == ["waste", "ore loss", "dilution", "ore", "ore"]


@pytest.mark.parametrize("ours", [True, False])
def test_of_a_penalty_the_ore_lies_below_the_cutoff(score, make_map, ours):
    points = places([20, 22, 38, 60]) | {"SiO2": [19, 20, 32, 40]}
    result = score(points, make_map(RAMP, ours=ours, label="SiO2"), "SiO2", cutoff=30)
    assert (result.ore_loss, result.dilution) == pytest.approx((0, 1 / 3))


def test_degrees_and_ppm_give_the_same_scores(score):
    points = campaign(30)
    longitude, latitude = transform(UTM, "EPSG:4326", points["x"], points["y"])
    other = {"Longitude": longitude, "Latitude": latitude, "Fe_ppm": 1e4 * points["TFe_pct"]}
    assert score(other, target="Fe_ppm").bias == pytest.approx(score(points).bias)


def test_another_analyte_unit_or_place_is_refused(score, make_map):
    points = campaign(10)
    with pytest.raises(InputError, match="shows TFe"):
        score(points | {"SiO2": points["TFe_pct"]}, target="SiO2")
    with pytest.raises(InputError, match="units differ"):
        score(points, make_map(RAMP / 100, ours=False))
    with pytest.raises(InputError, match="--crs"):
        score(points | {"crs": ["EPSG:32650"] * 10})


def test_every_row_comes_out_with_the_reason_for_no_score(score, make_map, recorder):
    grade = np.where(np.arange(SIDE) == 9, np.nan, RAMP)
    carried = MapAssays.of(
        Points(np.array([[WEST + 205, NORTH - 5]]), UTM), np.array([21]), 0.5, True
    )
    rows = [
        (20, "21.1", "2023-01-05", "the model learned from it"),
        (20, "21.1", "2023-01-05", "a copy of an earlier row"),
        (30, "25", "2022-09-19", "taken before 2022-09-20"),
        (9, "14", "2023-01-05", "the map has no grade there"),
        (-3, "14", "2023-01-05", "outside the map"),
        (np.nan, "14", "2023-01-05", "no position"),
        (40, "-99", "2023-01-05", "-99 is a no-data code, not a grade"),
        (41, "<35", "2023-01-05", "only a limit"),
        (42, "30", "2022-09-20", "used"),
        (44, "29", "", "used"),
    ]
    columns, assays, dates, expected = zip(*rows, strict=True)
    points = places(columns, [0] * len(rows)) | {"TFe_pct": assays, "date": dates}
    result = score(points, make_map(grade, assays=carried))
    assert statuses(result) == list(expected)
    assert (result.samples_used, result.samples_left_out, result.bias) == (2, 8, 2)
    assert any("7 of the 10 assays" in text for text in recorder.warnings)


@pytest.mark.parametrize(("change", "used"), [(0, 0), (0.6, 20)])
def test_later_assays_at_the_models_places_count_unless_they_are_its_own(
    score, make_map, change, used
):
    points = campaign(20)
    carried = MapAssays.of(Points(np.c_[points["x"], points["y"]], UTM), points["TFe_pct"], 1, True)
    grade = make_map(RAMP, assays=carried, calibration_dates=("2022-09-20",))
    again = {"TFe_pct": points["TFe_pct"] + change * np.arange(20), "date": ["2023-01-01"] * 20}
    assert score(points | again, grade).samples_used == used


@pytest.mark.parametrize(
    ("calibrated", "used"), [(("2022-09-20",), 1), ((), 1), (("2022-03-01",), 2)]
)
def test_a_map_that_lists_no_assays_is_not_tested_by_those_of_its_own_day(
    score, make_map, calibrated, used
):
    points = places([20, 30]) | {"TFe_pct": [20, 24], "date": ["2022-09-20", "2022-09-21"]}
    result = score(points, make_map(RAMP, calibration_dates=calibrated))
    assert (result.samples_used, result.bias) == (used, 1 / used)


@pytest.mark.parametrize(
    ("count", "change", "verdict", "said"),
    [
        (60, {}, "holds", "still holds"),
        (60, {"shift": 2}, "retrain", "too low"),
        (60, {"shift": -2}, "retrain", "too high"),
        (60, {"times": 2.5}, "retrain", "errs more than it claims"),
        (60, {"times": 0}, "holds", "still holds"),
        (3000, {"shift": 0.1, "times": 1.05}, "holds", "still holds"),
        (6, {}, "too-few", "too few"),
        (6, {"shift": 15}, "retrain", "trained again"),
        (1, {"shift": 15}, "too-few", "too few"),
    ],
)
def test_the_verdict_allows_for_chance(score, count, change, verdict, said):
    result = score(campaign(count, **change))
    assert result.verdict == verdict and said in result.summary
    assert result.summary in result.report.read_text(encoding="utf-8")


def test_false_alarms_are_rare_where_errors_are_alike_in_clusters():
    rng = np.random.default_rng(0)
    xy_m = np.repeat(rng.uniform(0, 1000, (4, 2)), 25, axis=0) + rng.normal(0, 20, (100, 2))
    alike = OF_PIXELS.near * np.exp(-np.hypot(*(xy_m[:, None] - xy_m).T) / OF_PIXELS.range_m)
    np.fill_diagonal(alike, 1)
    draws = rng.multivariate_normal(np.zeros(100), alike, 300)
    faults = [Misses(errors, np.ones(100), xy_m).fault(82, 0.025) for errors in draws]
    naive = np.abs(draws.mean(axis=1)) > 2 * draws.std(axis=1) / 10
    assert np.mean([bool(each) for each in faults]) < 0.05 < 0.3 < naive.mean()


def test_many_assays_of_a_few_pixels_are_too_few(score):
    grades = np.random.default_rng(0).normal(20, 1, 60)
    assert score(places([20] * 60, np.arange(60) % 3) | {"TFe_pct": grades}).verdict == "too-few"


def test_one_wild_assay_does_not_decide(score):
    points = campaign(40)
    points["TFe_pct"][0] += 30
    assert score(points).verdict == "holds"


def test_limits_far_below_the_map_count_against_it(score):
    points = campaign(40)
    grades = points["TFe_pct"]
    points["TFe_pct"] = np.where(
        (grades > 35) & (np.arange(40) % 2 == 0), "<15", grades.astype(str)
    )
    result = score(points, cutoff=30)
    assert result.verdict == "retrain" and result.dilution > 0.3 and abs(result.bias) < 0.5


def test_good_months_do_not_hide_a_bad_latest_one(score):
    points = campaign(400)
    points["TFe_pct"][-15:] += 2.5
    result = score(points | {"Sample date": ["25/01/2023"] * 385 + ["3/2/2023"] * 15})
    assert result.verdict == "retrain" and "2023-02" in result.summary
    page = result.report.read_text(encoding="utf-8")
    errors = read_table(result.output).numbers("residual")
    assert f"<td>2023-01</td><td>385</td><td>{errors[:385].mean():.4g}</td>" in page
    assert f"<td>2023-02</td><td>15</td><td>{errors[385:].mean():.4g}</td>" in page


@pytest.mark.parametrize(("shift", "verdict"), [(0, "error-unknown"), (2, "retrain")])
def test_a_map_without_an_error_is_judged_by_its_bias_alone(score, make_map, shift, verdict):
    result = score(campaign(60, shift=shift), make_map(RAMP, reach=None, ours=False))
    assert (result.verdict, result.coverage) == (verdict, None)


def test_with_no_new_assay_nothing_is_scored(score):
    result = score(campaign(20) | {"date": ["2020-01-01"] * 20}, cutoff=30)
    assert (result.verdict, result.samples_used, result.rmse) == ("too-few", 0, None)
