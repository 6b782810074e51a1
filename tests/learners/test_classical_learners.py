from dataclasses import replace

import numpy as np
import pytest
from read_back import restored
from sklearn.cross_decomposition import PLSRegression
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.neural_network import MLPRegressor
from sklearn.preprocessing import scale
from sklearn.utils.estimator_checks import parametrize_with_checks

from tfe_mapper.errors import Cancelled
from tfe_mapper.learners.classical import BackPropagation, PartialLeastSquares, RadialBasis
from tfe_mapper.progress import listening

LEARNERS = [BackPropagation, RadialBasis, PartialLeastSquares]


def mixtures(rows, seed=0):
    """Twenty bands of four minerals, and a grade that is curved in their shares."""
    rng = np.random.default_rng(seed)
    shares = rng.dirichlet(np.ones(4), rows)
    minerals = np.random.default_rng(9).uniform(0.05, 0.6, (4, 20))
    X = shares @ minerals + rng.normal(0, 0.003, (rows, 20))
    return X, 60 * shares[:, 0] + 90 * (shares[:, 1] - 0.4) ** 2


@parametrize_with_checks([BackPropagation(iterations=25), RadialBasis(), PartialLeastSquares()])
def test_classical_learners_are_scikit_learn_estimators(estimator, check):
    check(estimator)


def test_plsr_equals_a_grid_search_over_scikit_learns():
    X, y = mixtures(60)
    search = GridSearchCV(
        PLSRegression(scale=False),
        {"n_components": range(1, 16)},
        scoring="neg_mean_squared_error",
        cv=KFold(5, shuffle=True, random_state=3),
    ).fit(X, y)
    ours = PartialLeastSquares(random_state=3).fit(X, y)
    assert ours.n_components_ == search.best_params_["n_components"]
    np.testing.assert_allclose(ours.predict(X), search.predict(X).ravel(), rtol=1e-8)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
def test_bp_equals_the_network_that_it_was_exported_from():
    X, y = mixtures(60)
    peer = MLPRegressor(
        hidden_layer_sizes=(20,), activation="tanh", solver="lbfgs", alpha=2.0, max_iter=10
    )
    peer.set_params(random_state=0).fit(scale(X), scale(y))
    ours = BackPropagation(iterations=10, random_state=0).fit(X, y)
    np.testing.assert_allclose(ours.predict(X), y.mean() + y.std() * peer.predict(scale(X)), 1e-6)


@pytest.mark.parametrize("kind", [BackPropagation, RadialBasis])
def test_networks_follow_a_curve_that_plsr_cannot(kind):
    (X, y), (unseen, truth) = mixtures(80), mixtures(300, seed=1)
    curved, straight = (
        np.std(each(random_state=0).fit(X, y).predict(unseen) - truth)
        for each in (kind, PartialLeastSquares)
    )
    assert curved < 0.7 * straight


@pytest.mark.parametrize("kind", LEARNERS)
def test_a_restored_predictor_maps_what_was_predicted(kind):
    X, y = mixtures(60)
    learner = kind(random_state=0).fit(X, y)
    kernel = restored(learner.predictor_).kernel(len(X))
    grades = kernel(np.ascontiguousarray(X.T, dtype=np.float32))
    assert grades.dtype == np.float32
    np.testing.assert_allclose(grades, learner.predict(X), atol=1e-3)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", LEARNERS)
def test_constant_and_repeated_bands_do_no_harm(kind):
    band = np.linspace(0.1, 0.5, 40)
    X, y = np.column_stack([band, band, np.full(40, 0.3), np.zeros(40)]), 100 * band
    np.testing.assert_allclose(kind(random_state=0).fit(X, y).predict(X), y, atol=2.5)
    np.testing.assert_allclose(kind(random_state=0).fit(X[:, 2:], y).predict(X[:, 2:]), 30, 0.01)


@pytest.mark.parametrize("kind", LEARNERS)
def test_fitting_stops_when_cancelled(kind, recorder):
    recorder.cancel_after = 0
    with listening(recorder), pytest.raises(Cancelled):
        kind().fit(*mixtures(30))


def test_centres_that_do_not_fit_the_read_out_are_refused():
    gaussians = RadialBasis(random_state=0).fit(*mixtures(30)).predictor_
    with pytest.raises(ValueError, match="shape"):
        replace(gaussians, centres=gaussians.centres[1:])
