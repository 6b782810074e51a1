import numpy as np
import pytest
from scipy.stats import norm

from tfe_mapper.models.censoring import filled, plausible


def censored(grades, side, limit):
    limits = np.where(side * (grades - limit) > 0, side, 0)
    return np.where(limits, limit, grades), limits


@pytest.mark.parametrize(("side", "limit"), [(-1, 28), (1, 42)])
@pytest.mark.parametrize("columns", [6, 2000])
def test_a_limit_is_filled_with_its_expected_grade(side, limit, columns):
    rng = np.random.default_rng(0)
    causes = rng.normal(size=(300, 3))
    inputs = causes @ rng.normal(size=(3, columns)) + rng.normal(0, 0.01, (300, columns))
    signal = 35 + 8 * causes[:, 0] - 4 * causes[:, 1]
    grades, limits = censored(signal + rng.normal(0, 3, 300), side, limit)
    z = side * (signal - limit) / 3
    expected = signal + side * 3 * norm.pdf(z) / norm.cdf(z)
    values = filled(inputs, grades, limits, 0, 72.4)
    assert np.abs(values - expected)[limits != 0].mean() < 1  # the noise is 3
    assert (values == grades)[limits == 0].all()
    assert (side * (values - limit) >= 0)[limits != 0].all()


def test_without_a_signal_limits_get_the_mean_of_their_tail():
    rng = np.random.default_rng(0)
    truth = rng.normal(30, 8, 500)
    grades, limits = censored(truth, -1, 25)
    values = filled(rng.normal(size=(500, 8)), grades, limits, 0, 100)
    assert values[limits < 0].mean() == pytest.approx(truth[limits < 0].mean(), abs=0.7)


@pytest.mark.parametrize(("side", "limit"), [(-1, 30), (1, 40)])
@pytest.mark.parametrize("bias", [0, 2])
def test_plausible_grades_give_the_true_error(side, limit, bias):
    rng = np.random.default_rng(0)
    predicted = rng.normal(35, 8, 4000)
    grades, limits = censored(predicted + rng.normal(bias, 3, 4000), side, limit)
    values = plausible(predicted, grades, limits, -np.inf, np.inf, 0)
    errors = values - predicted
    assert np.sqrt(np.mean(errors**2)) == pytest.approx(np.hypot(bias, 3), rel=0.04)
    assert np.mean(np.abs(errors - bias) < 1.645 * 3) == pytest.approx(0.9, abs=0.02)
    assert (side * (values - limit) >= 0)[limits != 0].all()
    assert (values == plausible(predicted, grades, limits, -np.inf, np.inf, 0)).all()


def test_no_grade_passes_the_floor_and_wild_or_absent_predictions_spoil_nothing():
    predicted = np.linspace(-5, 20, 60)
    grades, limits = censored(predicted + np.random.default_rng(0).normal(0, 0.1, 60), -1, 1)
    values = filled(predicted[:, None], grades, limits, 0, 100)
    assert values.min() == 0
    predicted[:2] = np.nan, 1e4
    values = plausible(predicted, grades, limits, 0, 100, 0)[limits < 0]
    assert values[0] == 1 and ((values >= 0) & (values <= 1)).all()


def test_exact_grades_are_returned_as_they_are():
    grades, limits = np.arange(12.0), np.zeros(12, dtype=int)
    assert filled(np.eye(12), grades, limits, 0, 100) is grades
    assert plausible(grades[::-1], grades, limits, 0, 100, 0) is grades
