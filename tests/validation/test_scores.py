import numpy as np
import pytest
from scipy.stats import iqr, pearsonr
from sklearn import metrics

from tfe_mapper.validation.scores import half_width, measured_coverage, score, verdict
from tfe_mapper.validation.suspects import badly_predicted, far_from_the_rest


def test_scores_agree_with_other_libraries():
    measured, noise = np.random.default_rng(0).normal(30, 5, (2, 50))
    predicted = measured + noise - 29
    scores = score(measured, predicted)
    assert scores.rmse**2 == pytest.approx(metrics.mean_squared_error(measured, predicted))
    assert scores.r2 == pytest.approx(metrics.r2_score(measured, predicted))
    assert scores.mae == pytest.approx(metrics.mean_absolute_error(measured, predicted))
    assert scores.rpiq == pytest.approx(iqr(measured) / scores.rmse)
    assert scores.r == pytest.approx(pearsonr(measured, predicted)[0])


@pytest.mark.parametrize(
    ("rmse", "kriging_rmse", "expected"),
    [
        (0.96, 2, "unusable"),
        (0.95, None, "usable"),
        (0.8, 0.8, "no-better-than-contouring"),
        (0.79, 0.8, "usable"),
    ],
)
def test_the_verdict(rmse, kriging_rmse, expected):
    assert verdict(rmse, 0.1, 1.0, kriging_rmse) == expected
    assert verdict(rmse, 0.04, 1.0, kriging_rmse) == "unusable"


@pytest.mark.parametrize(("count", "rank"), [(80, 73), (9, 9), (19, 18), (99, 90)])
def test_the_bound_is_an_order_statistic(count, rank):
    assert half_width(-np.arange(1.0, count + 1)) == rank


def test_coverage_is_measured_on_folds_that_did_not_set_the_width():
    folds = np.repeat([0, 1], 20)
    assert measured_coverage(np.where(folds, 10.0, 1.0), folds) == 0.5


@pytest.mark.parametrize("factor", [100, 0.01])
def test_a_slipped_decimal_mark_is_found(factor):
    grades = np.random.default_rng(0).uniform(15, 55, 80)
    grades[[3, 9]] *= factor
    assert np.flatnonzero(far_from_the_rest(grades)).tolist() == [3, 9]


def test_skewed_grades_are_not_suspect():
    for seed in range(50):
        assert not far_from_the_rest(np.random.default_rng(seed).lognormal(0, 1, 80)).any()


def test_a_wild_residual_stands_out():
    residuals = np.r_[np.random.default_rng(0).normal(0, 2, 80), np.nan, 15]
    assert np.flatnonzero(badly_predicted(residuals)).tolist() == [81]
