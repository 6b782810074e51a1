import numpy as np
import pytest
from scipy.stats import norm

from tfe_mapper.validation.bounds import Bounds, fit_bounds, measured_coverage

ANY_GRADE = (-1e9, 1e9)


def fitted_and_tried(draw, count=1500):
    """Bounds set by one draw of ``measured, predicted``, round the predictions of a larger one."""
    rng = np.random.default_rng(0)
    bounds = fit_bounds(*draw(rng, count), np.zeros(count))
    measured, predicted = draw(rng, 30_000)
    return measured, predicted, *bounds.around(predicted, np.zeros(30_000), ANY_GRADE)


def even(rng, count):
    predicted = rng.uniform(20, 50, count)
    return predicted + rng.normal(0, 2, count), predicted


def skewed(rng, count):
    """As a trace element: errors in proportion to the grade, and a long rich tail."""
    predicted = rng.lognormal(0, 0.4, count)
    return predicted * rng.lognormal(-0.125, 0.5, count), predicted


def iron(rng, count):
    """Its mirror image: a ceiling, and a long poor tail."""
    return tuple(68 - 6 * each for each in skewed(rng, count))


@pytest.mark.parametrize(("count", "rank"), [(80, 73), (9, 9), (19, 18), (99, 90)])
def test_the_bounds_are_sized_by_an_order_statistic(count, rank):
    rng = np.random.default_rng(count)
    (measured, predicted), unlikeness = skewed(rng, count), rng.random(count)
    lower, upper = fit_bounds(measured, predicted, unlikeness).around(
        predicted, unlikeness, ANY_GRADE
    )
    beyond = np.sort(np.maximum(lower - measured, measured - upper))
    assert beyond[rank - 1] == pytest.approx(0, abs=1e-12)
    assert np.count_nonzero(beyond < 1e-12) == rank


def test_even_normal_errors_get_the_textbooks_bounds():
    _, predicted, lower, upper = fitted_and_tried(even, 5000)
    assert predicted - lower == pytest.approx(2 * norm.ppf(0.95), rel=0.1)
    assert upper - predicted == pytest.approx(2 * norm.ppf(0.95), rel=0.1)


@pytest.mark.parametrize("draw", [even, skewed, iron])
def test_each_third_of_the_predictions_is_covered(draw):
    measured, predicted, lower, upper = fitted_and_tried(draw)
    covered = ((lower <= measured) & (measured <= upper))[np.argsort(predicted)]
    assert covered.reshape(3, -1).mean(axis=1) == pytest.approx(0.9, abs=0.05)
    assert min(covered[:3000].mean(), covered[-3000:].mean()) > 0.8


@pytest.mark.parametrize(("draw", "tail"), [(skewed, 1), (iron, -1)])
def test_bounds_lean_and_grow_towards_a_long_tail(draw, tail):
    _, predicted, lower, upper = fitted_and_tried(draw)
    assert (((upper - predicted) / (predicted - lower)) ** tail > 1.3).all()
    near, _, far = (upper - lower)[np.argsort(tail * predicted)].reshape(3, -1).mean(axis=1)
    assert far > 1.7 * near


def test_bounds_widen_up_to_the_edge_of_like_ground():
    bounds = Bounds(2, 3, novelty=1)
    lower, upper = bounds.around(np.full(4, 30.0), np.array([0, 0.5, 1, 9]), ANY_GRADE)
    assert (lower.tolist(), upper.tolist()) == ([28, 27, 26, 26], [33, 34.5, 36, 36])


def test_only_the_part_of_a_bound_beyond_the_assays_is_lengthened():
    grades = np.array([21.0, 30, 39, 50])
    lower, upper = Bounds(2, 2, beyond=0.5).around(grades, np.zeros(4), (20, 40))
    assert (lower.tolist(), upper.tolist()) == ([18.5, 28, 37, 48], [23, 32, 41.5, 53])


def test_an_added_error_joins_as_an_independent_one():
    z = norm.ppf(0.95)
    ends = Bounds(3 * z, 3 * z).around(np.zeros(1), np.zeros(1), ANY_GRADE, added_error=4)
    assert np.ravel(ends) == pytest.approx([-5 * z, 5 * z])


def test_coverage_is_measured_on_folds_that_did_not_set_the_width():
    folds, signs = np.repeat([0, 1], 20), np.resize([-1, 1], 40)
    measured, zeros = signs * np.where(folds, 10.0, 1.0), np.zeros(40)
    assert measured_coverage(measured, zeros, zeros, folds) == 0.5
    assert measured_coverage(measured, zeros, zeros, 0 * folds) is None


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("error", [0, 1, -1])
def test_errors_that_are_all_alike_are_held(error):
    predicted, zeros = np.full(20, 30.0), np.zeros(20)
    lower, upper = fit_bounds(predicted + error, predicted, zeros).around(predicted, 0, ANY_GRADE)
    assert (lower, upper) == (pytest.approx(30 - abs(error)), pytest.approx(30 + abs(error)))


def test_on_unlike_ground_the_lengthening_starts_inside_the_range_of_the_assays():
    bounds, grades = Bounds(2, 2, beyond=1, inset=0.25), np.full(3, 24.0)
    lower, upper = bounds.around(grades, np.array([0, 0.6, 1]), (20, 40))
    assert lower == pytest.approx([22, 21, 20]) and upper == pytest.approx([26] * 3)
