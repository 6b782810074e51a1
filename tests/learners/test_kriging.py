import numpy as np
import pytest
from scipy.spatial.distance import cdist

from tfe_mapper.learners.kriging import fit_kriging

UTM_CORNER = np.array([512000, 4549000])


def field(seed, count, range_m=200, nugget=0.1):
    rng = np.random.default_rng(seed)
    xy = UTM_CORNER + rng.uniform(0, 1000, (count, 2))
    covariance = (1 - nugget) * np.exp(-cdist(xy, xy) / range_m) + nugget * np.eye(count)
    return xy, 30 + 5 * np.linalg.cholesky(covariance) @ rng.normal(size=count)


def textbook(kriging, xy, grades, targets):
    """The ordinary kriging system, written with the variogram and a Lagrange multiplier."""

    def variogram(distances):
        partial = (1 - kriging.nugget_share) * (1 - np.exp(-distances / kriging.range_m))
        return np.where(distances > 0, kriging.nugget_share + partial, 0)

    system = np.pad(variogram(cdist(xy, xy)), (0, 1), constant_values=1)
    system[-1, -1] = 0
    sides = np.vstack([variogram(cdist(xy, targets)), np.ones(len(targets))])
    return grades @ np.linalg.solve(system, sides)[:-1]


@pytest.mark.parametrize(("count", "tolerance"), [(60, 1e-6), (800, 0.1)])
def test_it_equals_the_textbook_system(count, tolerance):
    xy, grades = field(0, count + 50)
    kriging = fit_kriging(xy[50:], grades[50:])
    expected = textbook(kriging, xy[50:], grades[50:], xy[:50])
    assert kriging.predict(xy[:50]) == pytest.approx(expected, abs=tolerance)


def test_the_variogram_is_recovered():
    kriging = fit_kriging(*field(1, 400, range_m=100, nugget=0.3))
    assert 50 < kriging.range_m < 200
    assert 0.15 < kriging.nugget_share < 0.45


def test_repeated_places_and_equal_grades_are_harmless():
    xy = np.repeat(field(2, 10)[0], 3, axis=0)
    assert fit_kriging(xy, np.full(30, 7.0)).predict(xy) == pytest.approx(7)
