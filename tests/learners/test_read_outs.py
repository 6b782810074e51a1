import numpy as np
import pytest
from scipy.linalg import null_space
from sklearn.metrics.pairwise import laplacian_kernel

from tfe_mapper.learners import read_out
from tfe_mapper.learners.anchored_weights import merge_replicates
from tfe_mapper.learners.read_out import (
    bent_read_out,
    least_squares_errors,
    ridge_solution,
    sequential_errors,
)

RNG = np.random.default_rng(0)
X = RNG.normal(size=(25, 3))
Y = 4 + np.sin(X[:, 0]) + RNG.normal(0, 0.2, 25)
SIMILARITY = laplacian_kernel(X)


def kriged(rows, ridge):
    """Ordinary kriging of every row from some rows, by its bordered system."""
    system = np.pad(
        SIMILARITY[np.ix_(rows, rows)] + ridge * np.eye(len(rows)), (0, 1), constant_values=1
    )
    system[-1, -1] = 0
    weights = np.linalg.solve(system, np.append(Y[rows], 0))
    return SIMILARITY[:, rows] @ weights[:-1] + weights[-1]


def test_stacked_errors_equal_those_of_the_pseudo_inverse():
    outputs = np.random.default_rng(1).random((4, 8, 25))
    outputs[1, 3] = outputs[1, 2]
    outputs[2] = 0
    expected = [
        np.sqrt(np.mean((each.T @ np.linalg.pinv(each.T) @ Y - Y) ** 2)) for each in outputs
    ]
    np.testing.assert_allclose(least_squares_errors(outputs, Y), expected, rtol=1e-6)


def test_the_sequential_error_is_the_restricted_likelihood():
    contrasts = null_space(np.ones((1, 25)))
    ridges, expected = np.array([1e-3, 0.1, 5]), []
    for ridge in ridges:
        covariance = contrasts.T @ SIMILARITY @ contrasts + ridge * np.eye(24)
        variance = Y @ contrasts @ np.linalg.solve(covariance, Y @ contrasts) / 24
        expected.append(np.sqrt(variance * np.linalg.det(covariance) ** (1 / 24)))
    np.testing.assert_allclose(sequential_errors(np.stack([SIMILARITY] * 3), ridges, Y), expected)


def test_with_one_ridge_the_read_out_is_kriging_bent_by_its_left_out_errors(monkeypatch):
    monkeypatch.setattr(read_out, "RIDGE_DOUBT", 0)
    solved = ridge_solution(1 - SIMILARITY, SIMILARITY, Y, 0.3)
    sums = (1 - SIMILARITY) @ solved.weights + solved.offset
    np.testing.assert_allclose(sums, kriged(np.arange(25), 0.3))
    left_out = [kriged(np.delete(np.arange(25), row), 0.3)[row] for row in range(25)]
    np.testing.assert_allclose(solved.left_out, left_out)
    bent = bent_read_out(solved.weights, solved, Y)
    assert bent.reach == pytest.approx(read_out.BEND_REACH * np.std(left_out))


def test_the_bend_takes_up_a_parabola_in_the_left_out_errors():
    sums = np.linspace(-1, 1, 5000)
    solved = read_out.RidgeSolution(np.ones(1), 0.0, sums, ridge=1.0, noise=1.0)
    target = sums + 0.3 * (np.clip(sums, *read_out.BEND_REACH * sums.std() * np.r_[-1, 1]) ** 2)
    target -= target.mean()
    bent = bent_read_out(solved.weights, solved, target)
    np.testing.assert_allclose(bent.apply(sums[None]), target, atol=0.005)


def test_the_assays_of_a_pixel_and_the_scans_of_an_assay_are_merged():
    bands = np.array([[1, 5], [1, 5], [9, 2], [9.02, 2], [4, 8], [4.02, 8], [7, 7]])
    grades = np.array([10, 12, 20, 20, 30, 31, 20.0])
    merged = sorted(map(tuple, np.column_stack(merge_replicates(bands, grades))))
    expected = [(1, 5, 11), (4, 8, 30), (4.02, 8, 31), (7, 7, 20), (9.01, 2, 20)]
    np.testing.assert_allclose(merged, expected)
