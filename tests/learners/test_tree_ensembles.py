from dataclasses import replace

import numpy as np
import pytest
from read_back import restored
from sklearn.ensemble import ExtraTreesRegressor, RandomForestRegressor
from sklearn.utils.estimator_checks import parametrize_with_checks

from tfe_mapper.errors import Cancelled
from tfe_mapper.learners import forest
from tfe_mapper.learners.forest import ExtraTrees, RandomForest, as_trees
from tfe_mapper.learners.leaf_masks import Bins
from tfe_mapper.learners.trees import Trees
from tfe_mapper.progress import listening


def samples(rows, bands, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.uniform(-0.1, 0.5, (rows, bands)).round(4)
    return X, 30 + 40 * X[:, 0] - 90 * X[:, -1] ** 2 + rng.normal(size=rows)


def mapped(trees, X):
    return trees.kernel(len(X))(np.ascontiguousarray(X.T, dtype=np.float32))


@parametrize_with_checks([RandomForest(n_estimators=5), ExtraTrees(n_estimators=5)])
def test_ensembles_are_scikit_learn_estimators(estimator, check):
    check(estimator)


@pytest.mark.parametrize("kind", [RandomForestRegressor, ExtraTreesRegressor])
@pytest.mark.parametrize(
    ("rows", "bands"),
    [(1, 3), (9, 1), (63, 4), (64, 4), (82, 11), (300, 7), (600, 11), (40, 90), (20, 1030)],
)
def test_all_paths_equal_scikit_learn_even_on_the_thresholds(kind, rows, bands):
    X, y = samples(rows, bands)
    peer = kind(n_estimators=23, random_state=0).fit(X, y)
    trees = as_trees([tree.tree_ for tree in peer.estimators_], bands)
    rng = np.random.default_rng(1)
    cuts = np.append(trees.values[trees.features >= 0], [-1e30, 1e30]).astype(np.float32)
    near = rng.choice(np.concatenate([cuts, np.nextafter(cuts, np.float32(1))]), (300, bands))
    pixels = np.vstack([X, near, rng.uniform(-0.1, 0.6, (300, bands))])
    np.testing.assert_allclose(trees.predict(pixels), peer.predict(pixels), rtol=1e-12)
    np.testing.assert_allclose(mapped(trees, pixels), peer.predict(pixels), rtol=2e-6)


@pytest.mark.parametrize("rows", [82, 1500])
def test_a_pixel_does_not_depend_on_its_place_or_on_odd_neighbours(rows):
    trees = ExtraTrees(n_estimators=40, random_state=0).fit(*samples(rows, 11)).predictor_
    pixels = samples(2500, 11, seed=1)[0]
    pixels[:3] = np.array([np.nan, np.inf, -np.inf])[:, None]
    whole = mapped(trees, pixels)
    for part in (slice(3, 4), slice(5, 42), slice(1001, 2500)):
        np.testing.assert_array_equal(mapped(trees, pixels[part]), whole[part])


@pytest.mark.parametrize("seed", range(5))
def test_bins_equal_searchsorted_on_crowded_cuts(seed):
    rng = np.random.default_rng(seed)
    cuts = np.unique(rng.standard_cauchy(300).astype(np.float32) ** 3)
    values = np.concatenate([cuts, np.nextafter(cuts, np.float32(np.inf)), -cuts])
    np.testing.assert_array_equal(Bins(cuts).find(values), np.searchsorted(cuts, values))


@pytest.mark.parametrize(
    ("ours", "peer"),
    [
        (RandomForest(60, random_state=0), RandomForestRegressor(60, max_features=2)),
        (ExtraTrees(60, random_state=0), ExtraTreesRegressor(60)),
    ],
)
def test_ensembles_learn_what_scikit_learns_do(ours, peer):
    (X, y), (unseen, _) = samples(80, 6), samples(300, 6, seed=1)
    expected, reseeded = (peer.set_params(random_state=s).fit(X, y).predict(unseen) for s in (0, 1))
    assert np.std(ours.fit(X, y).predict(unseen) - expected) < 1.5 * np.std(reseeded - expected)


def test_long_tables_give_a_bounded_forest(monkeypatch):
    monkeypatch.setattr(forest, "MOST_LEAVES", 1000)
    trees = ExtraTrees(n_estimators=10, random_state=0).fit(*samples(3000, 4)).predictor_
    assert 500 < np.count_nonzero(trees.features < 0) <= 1000


def test_growing_stops_when_cancelled(recorder):
    recorder.cancel_after = 3
    with listening(recorder), pytest.raises(Cancelled):
        RandomForest().fit(*samples(50, 4))


def test_trees_survive_plain_data():
    X, y = samples(50, 4)
    trees = RandomForest(5, random_state=0).fit(X, y).predictor_
    np.testing.assert_array_equal(restored(trees).predict(X), trees.predict(X))


@pytest.mark.parametrize(
    "damage",
    [
        {"n_trees": 2},
        {"n_trees": 10**9},
        {"n_features": 0},
        {"features": np.int32([0, 0, -1])},
        {"features": np.int32([-1, 0, -1])},
        {"features": np.int32([1, -1, -1])},
        {"features": np.array([0.0, -1, -1])},
        {"values": np.array([0.5, np.nan, 2])},
        {"values": np.zeros(2)},
        {"features": np.int32([0] + [0, -1] * 300 + [-1, -1]), "values": np.zeros(603)},
    ],
)
def test_damaged_trees_are_refused(damage):
    stump = Trees(1, 1, np.int32([0, -1, -1]), np.array([0.5, 1.0, 2.0]))
    assert stump.predict(np.array([[0.5], [0.6]])).tolist() == [1, 2]
    with pytest.raises(ValueError, match=r"tree|ensemble"):
        replace(stump, **damage)
