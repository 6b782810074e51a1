"""How ``compare``, ``bootstrap`` and ``tune`` hold samples out, and what positions do there."""

import numpy as np
import pytest
from proving import proves_for
from rasterio.warp import transform
from shapely.geometry import MultiPoint, box
from small_lab import EXPERIMENTS, assayed, error_of, errors_of, noise, scores_of, write_csv

from tfe_mapper.tools import Bootstrap, Compare, Tune

UTM = "EPSG:32651"
PILE = np.repeat(np.arange(5), 10)
GRADES = np.array([10.0, 60, 12, 62, 64])[PILE]
# Each stockpile is bright in a band of its own, so its grade is learned only from its own samples.
BANDS = {
    name: 0.1 + 0.2 * np.equal(PILE, pile) + values / 100
    for pile, (name, values) in enumerate(noise(["B02", "B03", "B04", "B05", "B06"], 50).items())
}
CENTRES = np.array([[0, 0], [2000, 0], [0, 2000], [2000, 2000], [1000, 1000]])
# Far to the north, where a degree of longitude is a third of one of latitude.
X, Y = (CENTRES[PILE] + np.random.default_rng(0).uniform(0, 40, (50, 2)) + [500_000, 7_800_000]).T
PLACES = {"x": X, "y": Y, "crs": UTM}
OWN_PILE, OTHER_PILES = 2, 8


def outline_of_the_piles(folder):
    piles = [MultiPoint(np.c_[X, Y][np.equal(PILE, pile)].tolist()) for pile in range(5)]
    outlines = [pile.convex_hull.wkt for pile in piles]
    return write_csv(folder / "area.csv", {"wkt": outlines, "crs": UTM})


def distant_area(folder):
    """Only whole piles lie so far from the other samples as this ground does."""
    outline = box(510_000, 7_800_000, 511_000, 7_801_000).wkt
    return write_csv(folder / "area.csv", {"wkt": outline, "crs": UTM})


@proves_for(EXPERIMENTS, "group_by")
def test_it_holds_out_whole_groups(tool, tmp_path):
    table = assayed(tmp_path, GRADES, {"pile": PILE, **BANDS})
    assert error_of(tool, table) < OWN_PILE
    assert error_of(tool, table, group_by="pile") > OTHER_PILES


@proves_for((Compare, Tune), "validation")
def test_it_ignores_positions_in_random_folds(tool, tmp_path):
    table = assayed(tmp_path, GRADES, PLACES | BANDS)
    assert error_of(tool, table, validation="random", area=distant_area(tmp_path)) < OWN_PILE


@proves_for((Compare, Tune), "area")
def test_it_imitates_a_map_of_the_area(tool, tmp_path):
    table = assayed(tmp_path, GRADES, PLACES | BANDS)
    assert error_of(tool, table, validation="auto", area=outline_of_the_piles(tmp_path)) < OWN_PILE
    assert error_of(tool, table, validation="auto", area=distant_area(tmp_path)) > OTHER_PILES


@proves_for(EXPERIMENTS, "crs")
def test_it_places_bare_coordinates(tool, tmp_path):
    options = {
        Compare: {"validation": "holdout"},
        Bootstrap: {"use_location": True, "resamples": 2},
        Tune: {"validation": "auto", "area": outline_of_the_piles(tmp_path)},
    }[tool]
    longitude, latitude = transform(UTM, "EPSG:4326", X, Y)
    # The grade also rises within each pile, so kriging depends on the true distances.
    grades = GRADES + (X % 1000 + Y % 1000) / 10
    degrees = assayed(tmp_path, grades, {"x": longitude, "y": latitude, **BANDS})
    told = errors_of(tool, degrees, crs="EPSG:4326", **options)
    stated = errors_of(tool, assayed(tmp_path, grades, PLACES | BANDS), **options)
    assert told == pytest.approx(stated, rel=1e-3)


@proves_for((Compare, Bootstrap), "use_location")
def test_it_kriges_what_the_bands_do_not_show(tool, tmp_path):
    options = {Compare: {"validation": "holdout"}, Bootstrap: {"resamples": 2}}[tool]
    table = assayed(tmp_path, GRADES, PLACES | noise(BANDS, 50))
    assert error_of(tool, table, **options) > OTHER_PILES
    assert error_of(tool, table, use_location=True, **options) < OWN_PILE


@pytest.mark.parametrize(
    ("tool", "options"),
    [
        pytest.param(tool, options, marks=pytest.mark.proves(tool, "seed"))
        for tool, options in (
            (Compare, {}),
            (Compare, {"repeats": 2}),
            (Bootstrap, {}),
            (Tune, {"experiments": "wavelet"}),
        )
    ],
)
def test_it_splits_by_the_seed(tool, options, tmp_path):
    """The learners here draw nothing at random, so only the split can differ."""
    table = assayed(tmp_path, GRADES, noise([400, 800, 1200, 1600], 50))
    first, again, other = (errors_of(tool, table, seed=seed, **options) for seed in (1, 1, 2))
    assert first.tolist() == again.tolist()
    assert (first != other).all()


def on_fixed_folds(tool, folder, **options):
    """Three groups make the same three folds, whatever the seed."""
    table = assayed(folder, GRADES, {"bench": np.arange(50) % 3, **noise(BANDS, 50)})
    return errors_of(tool, table, group_by="bench", validation="auto", **options)


@pytest.mark.proves(Compare, "seed")
def test_compare_seeds_the_learners(tmp_path):
    first, other = (on_fixed_folds(Compare, tmp_path, learners="elm,plsr", seed=s) for s in (1, 2))
    assert np.isclose(first, other).tolist() == [False, True, True]  # last, the mean grade


def assert_averages_differently_seeded_runs(folder, experiment):
    first, second, both = (
        on_fixed_folds(Tune, folder, experiments=experiment, seed=seed, runs=runs)
        for seed, runs in [(1, 1), (2, 1), (1, 2)]
    )
    assert (first != second).all()
    assert both == pytest.approx((first + second) / 2)


@pytest.mark.proves(Tune, "runs")
def test_the_layer_grid_averages_its_runs(tmp_path):
    assert_averages_differently_seeded_runs(tmp_path, "layers")


def test_the_searches_average_their_runs(tmp_path):
    assert_averages_differently_seeded_runs(tmp_path, "search")


def with_one_rich_sample(folder, **options):
    """Guessing the mean then has one error if that sample is held out, and another if it is not."""
    table = assayed(folder, np.r_[61.0, np.full(81, 30.0)], noise(BANDS, 82))
    return scores_of(Compare, table, learners="elm", **options)


@pytest.mark.proves(Compare, "validation")
def test_compare_holds_out_20_of_82(tmp_path):
    scores = with_one_rich_sample(tmp_path, validation="holdout")
    assert scores.texts("learner")[-1] == "mean grade"
    assert np.isclose(scores.numbers("rmse")[-1], [31 / 62, 31 / 20**0.5]).any()


@pytest.mark.proves(Compare, "repeats")
def test_compare_averages_the_repeated_holdouts(tmp_path):
    scores = with_one_rich_sample(tmp_path, repeats=11)
    possible = ([31 / 20**0.5] * held + [31 / 62] * (11 - held) for held in range(1, 11))
    spreads = [pytest.approx([np.mean(each), np.std(each, ddof=1)]) for each in possible]
    assert scores.matrix(["rmse", "rmse_sd"])[-1].tolist() in spreads
