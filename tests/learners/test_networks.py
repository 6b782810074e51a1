from dataclasses import replace

import numpy as np
import pytest
from read_back import restored
from scipy.special import expit
from sklearn.ensemble import RandomForestRegressor
from sklearn.utils.estimator_checks import parametrize_with_checks

from benchmarks import accuracy
from benchmarks.accuracy_tasks import load_tasks
from tfe_mapper.errors import Cancelled, ParameterError
from tfe_mapper.learners.catalogue import DEFAULT_LEARNER, LEARNERS, make_learner
from tfe_mapper.learners.elm import BNVTELM, ELM, MSSABNVTELM, VTELM
from tfe_mapper.learners.free_weights import FreeWeights
from tfe_mapper.learners.layers import Layer
from tfe_mapper.learners.network import (
    FLOAT32_DIPPED_READ_OUT,
    FLOAT32_READ_OUT,
    HiddenLayers,
    Inputs,
    Network,
    ReadOut,
)
from tfe_mapper.learners.predictors import Predictor
from tfe_mapper.progress import listening

NETWORKS = [name for name in LEARNERS if "elm" in name or name == "blend"]
PAPERS_ACTIVATIONS = {
    "sigmoid": expit,
    "tanh": np.tanh,
    "dsig": lambda x: (1 - np.exp(-x)) / (1 + np.exp(-x)),
}


def quick(name, seed=0):
    settings = {"n_estimators": 5} if name == "blend" else {}
    return make_learner(name, seed, population=6, iterations=3, **settings)


def ores(rows, seed=0, noise=0.02, bands=11):
    """Intimate (Kubelka-Munk) mixtures of four minerals, and their iron."""
    rng = np.random.default_rng(seed)
    minerals = np.random.default_rng(9).uniform(0.05, 0.6, (4, bands))
    shares = rng.dirichlet([2, 2, 2, 3], rows)
    ratio = shares @ ((1 - minerals) ** 2 / (2 * minerals))
    reflectance = (1 + ratio - np.sqrt(ratio**2 + 2 * ratio)) * rng.normal(1, noise, ratio.shape)
    return reflectance, shares @ [70, 72, 63, 0.0]


def rmse(estimator, X, y):
    return np.sqrt(np.mean((estimator.predict(X) - y) ** 2))


@parametrize_with_checks([quick(name) for name in NETWORKS])
def test_networks_are_scikit_learn_estimators(estimator, check):
    check(estimator)


@pytest.mark.parametrize("activation", PAPERS_ACTIVATIONS)
@pytest.mark.parametrize("normalise", [False, True])
def test_a_network_follows_equations_10_to_18(activation, normalise):
    (X, y), (unseen, _) = ores(62), ores(20, seed=1)
    design = FreeWeights(X, y, (6, 9), activation, normalise)
    position = design.draw(1, np.random.default_rng(0))
    w1, b1, w2, b2 = np.split(position[0], np.cumsum([6 * 11, 6, 9 * 6]))
    assert min(b1.min(), b2.min()) >= 0 > max(w1.min(), w2.min())

    outputs = 2 * (np.vstack([X, unseen]) - X.min(axis=0)) / np.ptp(X, axis=0) - 1
    for weights, bias in ((w1, b1), (w2, b2)):
        net = outputs @ weights.reshape(len(bias), -1).T + bias
        if normalise:
            net = (net - net[:62].mean(axis=0)) / net[:62].std(axis=0)
        outputs = PAPERS_ACTIVATIONS[activation](net)
    expected = outputs @ np.linalg.pinv(outputs[:62]) @ y

    network = Network(*design.build(position[0]), mean=0.0, spread=1.0)
    np.testing.assert_allclose(network.predict(unseen), expected[62:], rtol=1e-6)
    assert design.fitness(position) == pytest.approx(
        np.sqrt(np.mean((expected[:62] - y) ** 2)), 1e-4
    )


@pytest.mark.parametrize("search", ["mssa", "ssa", "pso"])
def test_a_published_search_lowers_the_training_error_that_it_reports(search):
    X, y = ores(62)
    searched = BNVTELM(search=search, iterations=8, random_state=0).fit(X, y)
    assert len(searched.convergence_) == 8
    assert searched.convergence_[-1] == pytest.approx(rmse(searched, X, y), rel=1e-3)
    assert searched.fitness_ < 0.9 * BNVTELM(random_state=0).fit(X, y).fitness_


def test_the_goal_is_in_the_targets_unit():
    X, y = ores(62)
    whole = ELM(search="pso", random_state=0).fit(X, y).convergence_
    early = ELM(search="pso", goal_rmse=whole[10], random_state=0).fit(X, y).convergence_
    np.testing.assert_array_equal(early, whole[: np.argmax(whole < whole[10]) + 1])


@pytest.mark.parametrize("bands", [11, 300])
def test_the_search_makes_the_default_nearly_exact_on_clean_mixtures(bands):
    training, test = ores(82, 0, 1e-4, bands), ores(300, 1, 1e-4, bands)
    error = rmse(MSSABNVTELM(random_state=0).fit(*training), *test)
    assert error < 0.02 * test[1].std()
    assert error < 0.3 * rmse(MSSABNVTELM(search=None, random_state=0).fit(*training), *test)


def test_the_blend_drops_its_trees_where_the_network_is_exact():
    shares = [
        make_learner("blend", 0, n_estimators=5).fit(*ores(62, 0, noise)).predictor_.tree_share
        for noise in (1e-4, 0.2)
    ]
    assert shares[0] < 0.02
    assert 0.3 < shares[1] < 0.5


def test_the_default_learns_from_more_rows_than_it_searches_or_has_nodes():
    X, y = ores(2000, noise=0.05)
    small, large = (quick(DEFAULT_LEARNER).fit(X[:rows], y[:rows]) for rows in (80, 1500))
    forest = RandomForestRegressor(20, random_state=0).fit(X[:1500], y[:1500])
    test = X[1500:], y[1500:]
    assert rmse(large, *test) < min(rmse(small, *test), rmse(forest, *test))
    assert [len(layer.weights) for layer in large.predictor_.hidden.layers] == [22, 200]


def test_the_default_finds_nothing_in_shuffled_assays():
    (X, y), (unseen, _) = ores(82), ores(300, seed=1)
    fitted = MSSABNVTELM(random_state=0).fit(X, np.random.default_rng(0).permutation(y))
    assert fitted.predict(unseen).std() < 0.3 * y.std()
    assert fitted.fitness_ == pytest.approx(y.std(), rel=0.1)


def test_the_default_ignores_scale_row_order_and_repeats():
    (X, y), (unseen, _) = ores(60), ores(50, seed=1)
    expected = quick(DEFAULT_LEARNER).fit(X, y).predict(unseen)
    rows = np.random.default_rng(0).permutation(120) % 60
    other = quick(DEFAULT_LEARNER).fit(1e4 * X[rows], 1e-3 * y[rows] - 7)
    np.testing.assert_allclose(1e3 * (other.predict(1e4 * unseen) + 7), expected, rtol=1e-6)


@pytest.mark.statistical
def test_on_real_assays_the_default_and_the_blend_beat_a_forest(shared_data):
    tasks = load_tasks(shared_data / "assays")[5::2]
    rows = accuracy.methods([DEFAULT_LEARNER, "blend"])
    forest, default, blend = (
        np.log(accuracy.task_scores(rows[name], tasks, [0])).mean()
        for name in (accuracy.FOREST, f"`{DEFAULT_LEARNER}`", "`blend`")
    )
    assert np.exp(max(default, blend) - forest) < 0.95


@pytest.mark.parametrize("name", NETWORKS)
def test_the_seed_alone_decides_the_model(name):
    X, y = ores(70)
    first, again, other = (quick(name, seed).fit(X, y).predict(X) for seed in (1, 1, 2))
    np.testing.assert_array_equal(first, again)
    assert not np.array_equal(first, other)


@pytest.mark.parametrize("scale", [1, 10_000])
@pytest.mark.parametrize("noise", [1e-4, 0.03])
@pytest.mark.parametrize("name", NETWORKS)
def test_a_saved_networks_kernel_equals_predict_wherever_a_pixel_lies(name, noise, scale):
    X, y = ores(82, noise=noise)
    fitted = quick(name).fit(scale * X, y)
    kernel = restored(fitted.predictor_, Predictor).kernel(1024)
    chunk = np.ascontiguousarray(scale * ores(1024, 1, noise)[0].T, dtype=np.float32)
    chunk.flags.writeable = False
    grades = kernel(chunk)
    assert grades.dtype == np.float32
    np.testing.assert_allclose(grades, fitted.predict(chunk.T), rtol=0, atol=2e-4 * y.std())
    moved = kernel(np.roll(chunk, 37, axis=1))  # BLAS rounds a column by its place
    np.testing.assert_allclose(moved, np.roll(grades, 37), rtol=0, atol=2e-4 * y.std())
    for value in (0, -0.2, 6.5):
        assert np.isfinite(kernel(np.full_like(chunk, scale * value))).all()


def test_broad_nodes_keep_their_digits_without_float64(monkeypatch):
    X, rng = ores(1200)[0], np.random.default_rng(0)
    y = np.log(X[:, 3] / X[:, 1])
    y = y / y.std() + rng.normal(0, 0.02, len(y))
    network = make_learner(DEFAULT_LEARNER, 0).fit(X[:80], y[:80]).predictor_
    assert FLOAT32_READ_OUT < np.linalg.norm(network.read_out.weights) < FLOAT32_DIPPED_READ_OUT
    chunk = np.ascontiguousarray(X[80:].T, dtype=np.float32)
    expected = network.predict(chunk.T)
    error = np.abs(network.kernel(len(expected))(chunk) - expected).max()
    monkeypatch.setattr("tfe_mapper.learners.network.FLOAT32_READ_OUT", np.inf)
    plain_error = np.abs(network.kernel(len(expected))(chunk) - expected).max()
    assert 1e-6 < error < min(3e-4, plain_error / 3)


AWKWARD = {
    "one band": lambda X, y: (X[:, :1], y),
    "constant bands": lambda X, y: (np.column_stack([X, 0 * y, 0 * y + 0.1]), y),
    "only constant bands": lambda X, y: (0 * X + 0.1, y),
    "repeated bands": lambda X, y: (np.tile(X[:, :2], 40), y),
    "signed scores": lambda X, y: (X - X.mean(axis=0), -y),
    "more bands than rows": lambda X, y: (X[:3], y[:3]),
    "constant target": lambda X, y: (X, 0 * y + 0.1),
    "skewed target": lambda X, y: (X, np.exp(y / 4)),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("case", AWKWARD)
@pytest.mark.parametrize("name", [DEFAULT_LEARNER, "mssa-bnvtelm-published", "pso-elm", "blend"])
def test_awkward_tables_are_fitted_at_least_as_well_as_by_their_mean(name, case):
    X, y = AWKWARD[case](*ores(40))
    assert rmse(quick(name).fit(X, y), X, y) <= 1.001 * y.std() + 1e-9


@pytest.mark.parametrize("name", [DEFAULT_LEARNER, "vtelm"])
def test_a_band_that_was_constant_never_moves_a_grade(name):
    X, y = ores(40)
    X[:, 3] = 0.1
    fitted = quick(name).fit(X, y)
    np.testing.assert_array_equal(fitted.predict(X + np.eye(11)[3]), fitted.predict(X))


@pytest.mark.parametrize("sizes", [(1, 1), (5, 50), (40, 5)])
def test_the_default_keeps_to_small_layers(sizes):
    fitted = quick(DEFAULT_LEARNER).set_params(hidden_sizes=sizes).fit(*ores(40))
    first, second = fitted.predictor_.hidden.layers
    assert first.size <= max(sizes[0], 2) and len(second.weights) <= sizes[1]
    assert second.knots.shape[1] <= first.size / 2  # the band nodes come on top


@pytest.mark.parametrize(
    "estimator",
    [ELM(hidden_sizes=()), VTELM(hidden_sizes=(0, 5)), MSSABNVTELM(hidden_sizes=(20,))],
)
def test_impossible_layers_are_refused(estimator):
    with pytest.raises(ParameterError, match="hidden layers"):
        estimator.fit(*ores(20))


@pytest.mark.parametrize(
    "damage",
    [
        lambda blend, first, second: replace(first, bias=first.bias[1:]),
        lambda blend, first, second: replace(first, weights=first.weights * np.nan),
        lambda blend, first, second: replace(first, weights=first.weights.astype(int)),
        lambda blend, first, second: replace(second, gains=-second.gains),
        lambda blend, first, second: replace(second, gains=second.gains[1:]),
        lambda blend, first, second: replace(second, knots=second.knots * np.nan),
        lambda blend, first, second: replace(second, knots=np.ones((2, first.size + 1))),
        lambda blend, first, second: replace(second, knots=np.ones((5000, 1))),
        lambda blend, first, second: Layer(np.ones((5000, 1)), np.ones(5000)),
        lambda blend, first, second: Inputs(np.zeros(3), logarithmic=True),
        lambda blend, first, second: HiddenLayers(blend.tree_inputs.inputs, ()),
        lambda blend, first, second: HiddenLayers(blend.tree_inputs.inputs, (second, first)),
        lambda blend, first, second: replace(blend.network, read_out=ReadOut(np.ones(2), 0.0)),
        lambda blend, first, second: replace(blend.network, spread=np.inf),
        lambda blend, first, second: replace(blend, tree_inputs=blend.network.hidden),
        lambda blend, first, second: replace(blend, tree_share=2.0),
    ],
)
def test_a_damaged_predictor_cannot_be_built(damage):
    blend = quick("blend").fit(*ores(30)).predictor_
    with pytest.raises(ValueError):
        damage(blend, *blend.network.hidden.layers)


def test_a_fit_can_be_cancelled(recorder):
    recorder.cancel_after = 5
    with listening(recorder), pytest.raises(Cancelled):
        MSSABNVTELM().fit(*ores(40))


def test_the_catalogue_makes_twelve_seeded_learners():
    assert (len(LEARNERS), DEFAULT_LEARNER) == (12, "mssa-bnvtelm")
    assert {make_learner(name, 7).random_state for name in LEARNERS} == {7}
    with pytest.raises(ParameterError, match="no learner called svm"):
        make_learner("svm", 0)
