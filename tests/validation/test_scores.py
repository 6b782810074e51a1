import numpy as np
import pytest
from scipy.stats import chi2, iqr, pearsonr
from sklearn import metrics

from tfe_mapper.validation.scores import HeldOut, score, verdict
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


def missing_by(rmse, spread=1.0):
    """Predictions that all miss by as much, of assays with this standard deviation."""
    measured = spread * np.resize([-1.0, 1.0], 40)
    return HeldOut(measured, measured + rmse, np.arange(40))


@pytest.mark.parametrize(
    ("rmse", "spread", "kriging_rmse", "expected"),
    [
        (0.96, 2, 2, "unusable"),
        (0.94, 2, None, "weak"),
        (0.88, 2, 0.5, "weak"),
        (0.86, 2, None, "usable"),
        (0.8, 2, 0.8, "no-better-than-contouring"),
        (0.78, 2, 0.8, "no-better-than-contouring"),
        (0.77, 2, 0.8, "usable"),
        (0.5, 0.5 / np.sqrt(1 - 0.04), None, "unusable"),
        (0.5, 0.5 / np.sqrt(1 - 0.06), None, "weak"),
        (0.5, 0.5 / np.sqrt(1 - 0.24), None, "weak"),
        (0.5, 0.5 / np.sqrt(1 - 0.26), None, "usable"),
    ],
)
def test_the_verdict(rmse, spread, kriging_rmse, expected):
    kriging = kriging_rmse and missing_by(kriging_rmse, spread)
    assert verdict(missing_by(rmse, spread), missing_by(1, spread), kriging) == expected


def test_skill_that_rests_on_one_group_of_samples_is_weak():
    measured = np.r_[np.resize([-1.0, 1.0], 50), np.resize([-5.0, 5.0], 10)]
    predicted, apart = np.where(np.abs(measured) > 1, measured, 0), np.arange(60)
    verdicts = [
        verdict(HeldOut(measured, predicted, groups), HeldOut(measured, 0 * measured, groups), None)
        for groups in (apart, np.minimum(apart, 50))
    ]
    assert verdicts == ["usable", "weak"]


def test_the_range_of_normal_errors_is_that_of_chi_squared():
    errors = np.random.default_rng(0).normal(0, 2, 400)
    expected = np.sqrt(errors @ errors / chi2.ppf([0.975, 0.025], 400))
    found = HeldOut(np.zeros(400), errors, np.arange(400)).rmse_range()
    assert found == pytest.approx(tuple(expected), rel=0.04)


def test_the_range_holds_the_true_rmse_of_long_tailed_errors():
    draws = np.random.default_rng(0).laplace(0, 2**-0.5, (200, 80))
    low, high = np.transpose([HeldOut(0 * e, e, np.arange(80)).rmse_range() for e in draws])
    assert 0.88 < np.mean((low < 1) & (high > 1)) < 0.99


def test_replicates_do_not_narrow_the_range():
    errors, rows = np.random.default_rng(0).normal(size=30), np.arange(300) % 30
    once = HeldOut(np.zeros(30), errors, np.arange(30)).rmse_range()
    assert HeldOut(np.zeros(300), errors[rows], rows).rmse_range() == pytest.approx(once)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("error", [0, 2])
def test_errors_that_are_all_alike_leave_hardly_a_doubt(error):
    low, high = missing_by(error).rmse_range()
    assert low == pytest.approx(error) and error <= high <= 1.05 * error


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
