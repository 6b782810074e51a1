"""The default network's fit of spectra and positions together."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from tfe_mapper.learners import read_out
from tfe_mapper.learners.anchored_weights import AnchoredWeights
from tfe_mapper.learners.elm import MSSABNVTELM
from tfe_mapper.learners.kriging import fit_kriging
from tfe_mapper.learners.location import PlacedGrades, stacking_weights
from tfe_mapper.learners.place_nodes import place_nodes

SITE = np.array([512_000, 4_549_000])
NONE_UNSEEN = PlacedGrades(np.empty((0, 2)), np.empty(0))


def ground(rows, seed, by_spectra=1, by_place=1, noise=0.5):
    """Bands, grades and positions. The bands say nothing of the place's part of the grade."""
    rng = np.random.default_rng(seed)
    X, xy = rng.uniform(0.1, 0.3, (rows, 5)), rng.uniform(0, 1000, (rows, 2))
    place = 6 * np.sin(xy[:, 0] / 170) * np.cos(xy[:, 1] / 210)
    grades = 30 + by_spectra * 50 * (X[:, 1] - 0.2) + by_place * place
    return X, grades + rng.normal(0, noise, rows), SITE + xy


def joint(X, y, xy, unseen=NONE_UNSEEN):
    return MSSABNVTELM(random_state=0).fit_with_places(X, y, xy, unseen)


def errors(rows, seeds=(0, 1, 2), **shares):
    """The RMSE against the truth of the joint fit, the spectra alone and kriging alone."""
    bands, truth, places = ground(500, 99, noise=0, **shares)
    predictions = [
        (
            joint(X, y, xy).predict(None, bands, places),
            MSSABNVTELM(random_state=0).fit(X, y).predict(bands),
            fit_kriging(xy, y).predict(places),
        )
        for X, y, xy in (ground(rows, seed, **shares) for seed in seeds)
    ]
    return np.sqrt(np.mean((predictions - truth) ** 2, axis=(0, 2)))


def test_with_a_node_on_every_row_the_fit_is_an_exact_gaussian_process(monkeypatch):
    monkeypatch.setattr(read_out, "RIDGE_DOUBT", 0)
    (X, y, xy), (bands, _, places) = ground(25, 0), ground(40, 1)
    rng = np.random.default_rng(0)
    design = AnchoredWeights(X, (y - y.mean()) / y.std(), (64, 200), rng, xy)
    assert design.nodes >= 25
    position = rng.normal(0, 0.3, design.bounds[0].shape)
    hidden, solved, left = design.solve(position)
    sums = hidden.transform(bands) @ solved.weights + solved.offset
    sums += place_nodes(left, *NONE_UNSEEN).predict(places)

    given = design._settings(position[None])
    first = design.first.transform(np.vstack([design.X, bands]))
    squares = cdist(first, first[:25], "sqeuclidean", w=given.gains[0])
    ramps = np.abs(first[:, None, :5] - design.knots).reshape(65, -1) @ design.to_ramps
    apart = cdist(np.vstack([design.xy_m, places]), design.xy_m)
    covariance = (
        1 / (1 + np.sqrt(squares + given.bias))
        + given.band_weight * ramps @ ramps[:25].T
        + given.place_weight * np.exp(-apart / given.range_m)
    )
    system = np.pad(covariance[:25] + given.ridge * np.eye(25), (0, 1), constant_values=1)
    system[-1, -1] = 0
    weights = np.linalg.solve(system, np.append(design.target, 0))
    np.testing.assert_allclose(sums, covariance[25:] @ weights[:-1] + weights[-1], atol=1e-5)


@pytest.mark.statistical
def test_where_both_tell_something_the_joint_fit_beats_either_alone():
    both, spectra, kriging = errors(80)
    assert both < 0.6 * min(spectra, kriging)


@pytest.mark.statistical
def test_where_the_spectra_are_noise_the_joint_fit_is_near_kriging():
    both, spectra, kriging = errors(80, by_spectra=0)
    assert both < 1.15 * kriging and both < 0.5 * spectra


@pytest.mark.statistical
def test_where_the_places_tell_nothing_the_joint_fit_is_near_the_spectra_alone():
    both, spectra, kriging = errors(80, by_place=0)
    assert both < 1.3 * spectra and both < 0.2 * kriging


@pytest.mark.statistical
def test_more_rows_than_one_kriging_system_holds_still_help():
    bands, truth, places = ground(1000, 99, noise=0)
    few, many = (joint(*ground(rows, 0)) for rows in (150, 900))
    assert len(many.kriging.means) > 1
    small, large = (np.abs(each.predict(None, bands, places) - truth) for each in (few, many))
    assert large.mean() < 0.75 * small.mean() and large.max() < 2


@pytest.mark.parametrize("rows", [60, 450])
def test_the_kernel_equals_predict(rows):
    fitted, (bands, _, places) = joint(*ground(rows, 0)), ground(1024, 1)
    chunk = np.ascontiguousarray(bands.T, dtype=np.float32)
    grades = fitted.kernel(None, 1024)(chunk, fitted.kriging.predict(places).astype(np.float32))
    assert grades.dtype == np.float32
    np.testing.assert_allclose(grades, fitted.predict(None, chunk.T, places), rtol=0, atol=2e-3)


def test_assays_without_a_spectrum_improve_the_ground_round_them():
    (X, y, xy), (bands, truth, places) = ground(140, 0), ground(500, 99, noise=0)
    clear, there = xy[:, 0] < SITE[0] + 500, places[:, 0] > SITE[0] + 600
    without, counted = (
        joint(X[clear], y[clear], xy[clear], unseen).predict(None, bands, places) - truth
        for unseen in (NONE_UNSEEN, PlacedGrades(xy[~clear], y[~clear]))
    )
    assert np.abs(counted[there]).mean() < 0.7 * np.abs(without[there]).mean()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("case", ["in a line", "in pairs", "constant bands"])
def test_awkward_samples_are_fitted_better_than_by_their_mean(case):
    X, y, xy = ground(40, 0)
    if case == "in a line":
        xy[:, 1] = SITE[1]
    elif case == "in pairs":
        xy[20:] = xy[:20]
    else:
        X[:] = 0.2
    assert np.std(joint(X, y, xy).predict(None, X, xy) - y) < y.std()


def test_with_many_rows_other_learners_are_weighed_with_kriging_by_least_squares():
    rng = np.random.default_rng(0)
    departures = rng.normal(size=(50_000, 2))
    measured = departures @ [0.9, 0.2] + rng.normal(0, 0.3, 50_000)
    assert stacking_weights(departures, measured) == pytest.approx([0.9, 0.2], abs=0.01)
