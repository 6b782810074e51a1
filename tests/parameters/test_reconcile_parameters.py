"""``reconcile``, on a map from another program that reads 1 too high."""

import numpy as np
import pytest
from small_mine import TARGET, centres, grade_of, in_grid

from tfe_mapper.errors import ParameterError
from tfe_mapper.tools import Reconcile


@pytest.fixture
def score(mine, monkeypatch):
    monkeypatch.setattr("tfe_mapper.reports.reconcile_report._plots", lambda _: [])

    def run(grades=None, **given):
        grades = grade_of(mine.reflectance) + 1 if grades is None else grades
        return mine.run(Reconcile, grade=mine.write_stack([grades]), **given)

    return run


def is_exact(result, count=40):
    return (result.bias, result.rmse, result.samples_used) == pytest.approx((1, 1, count), abs=1e-4)


@pytest.mark.proves(Reconcile, "grade", "points", "target", "output")
def test_the_map_is_scored_at_the_assays(score):
    assert is_exact(score())


@pytest.mark.proves(Reconcile, "cutoff")
def test_a_map_that_reads_high_dilutes_and_loses_no_ore(score, mine):
    result = score(cutoff=30)
    assert result.ore_loss == 0 < result.dilution == np.mean(mine.assays[mine.assays >= 29] < 30)


@pytest.mark.proves(Reconcile, "rmse")
def test_the_rmse_gives_the_bounds(score):
    assert [score(rmse=rmse).coverage for rmse in (0.6, 0.62)] == [0, 1]


@pytest.mark.proves(Reconcile, "keep_zeros")
def test_zeros_may_be_grades(score, mine):
    assert score(np.zeros_like(mine.scl), keep_zeros=True).bias == pytest.approx(
        -mine.assays.mean()
    )


@pytest.mark.proves(Reconcile, "keep_suspects")
def test_a_slipped_decimal_mark_counts_only_if_kept(score, mine):
    mine.assays[0] /= 100
    assert is_exact(score(), 39) and score(keep_suspects=True).samples_used == 40


@pytest.mark.proves(Reconcile, "since")
def test_assays_before_the_first_day_are_left_out(score, mine):
    points = mine.points(date=np.repeat(["2024-03-17", "2024-03-18"], [10, 30]))
    assert is_exact(score(points=points, since="18 March 2024"), 30)
    for unclear in ("3/4/2024", "March 2024", "soon"):
        with pytest.raises(ParameterError, match="year first"):
            score(since=unclear)


@pytest.mark.proves(Reconcile, "report")
def test_the_report_has_the_verdict(score, mine):
    score(report=(report := mine.path("html")))
    assert "should be trained again" in report.read_text(encoding="utf-8")


@pytest.mark.proves(Reconcile, "crs", "shift")
def test_points_may_lack_a_crs_and_need_a_shift(score, mine):
    points = mine.points(crs=None, x=centres(mine.rows, mine.columns)[0] - 20)
    assert is_exact(score(points=points, crs="EPSG:32651", shift="20,0"))


@pytest.mark.proves(Reconcile, "x_column", "y_column", "local_grid")
def test_points_may_be_in_the_mine_grid(score, mine):
    along, across = in_grid(*centres(mine.rows, mine.columns))
    points = mine.points(x=None, y=None, crs=None, along=along, across=across)
    told = {"x_column": "along", "y_column": "across", "local_grid": mine.control()}
    assert is_exact(score(points=points, **told))


@pytest.mark.proves(Reconcile, "collars", "depth")
def test_a_hole_counts_by_its_composite(score, mine):
    names = [f"H{number}" for number in range(40)]
    intervals = {"FROM": np.repeat([0, 1], 40), "TO": np.repeat([1, 3], 40)}
    grades = {TARGET: np.r_[mine.assays + 4, mine.assays - 2]}
    points = mine.write_csv({"hole": names * 2} | intervals | grades)
    collars = mine.points(id=None, hole=names, **{TARGET: None})
    assert is_exact(score(points=points, collars=collars, depth="0,3"))
