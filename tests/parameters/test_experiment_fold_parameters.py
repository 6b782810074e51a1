"""How ``compare``, ``bootstrap`` and ``tune`` hold samples out, and what positions do there."""

import numpy as np
import pytest
from rasterio.warp import transform
from shapely.geometry import MultiPoint, box
from small_lab import assayed, error_of, errors_of, noise, scores_of, write_csv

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


def holds_out_whole_groups(tool, folder):
    table = assayed(folder, GRADES, {"pile": PILE, **BANDS})
    assert error_of(tool, table) < OWN_PILE
    assert error_of(tool, table, group_by="pile") > OTHER_PILES


@pytest.mark.proves(Compare, "group_by")
def test_compare_holds_out_whole_groups(tmp_path):
    holds_out_whole_groups(Compare, tmp_path)


@pytest.mark.proves(Bootstrap, "group_by")
def test_bootstrap_holds_out_whole_groups(tmp_path):
    holds_out_whole_groups(Bootstrap, tmp_path)


@pytest.mark.proves(Tune, "group_by")
def test_tune_holds_out_whole_groups(tmp_path):
    holds_out_whole_groups(Tune, tmp_path)


def ignores_positions_in_random_folds(tool, folder):
    table = assayed(folder, GRADES, PLACES | BANDS)
    assert error_of(tool, table, validation="random", area=distant_area(folder)) < OWN_PILE


@pytest.mark.proves(Compare, "validation")
def test_compare_ignores_positions_in_random_folds(tmp_path):
    ignores_positions_in_random_folds(Compare, tmp_path)


@pytest.mark.proves(Tune, "validation")
def test_tune_ignores_positions_in_random_folds(tmp_path):
    ignores_positions_in_random_folds(Tune, tmp_path)


def imitates_a_map_of_the_area(tool, folder):
    table = assayed(folder, GRADES, PLACES | BANDS)
    assert error_of(tool, table, validation="auto", area=outline_of_the_piles(folder)) < OWN_PILE
    assert error_of(tool, table, validation="auto", area=distant_area(folder)) > OTHER_PILES


@pytest.mark.proves(Compare, "area")
def test_compare_imitates_a_map_of_the_area(tmp_path):
    imitates_a_map_of_the_area(Compare, tmp_path)


@pytest.mark.proves(Tune, "area")
def test_tune_imitates_a_map_of_the_area(tmp_path):
    imitates_a_map_of_the_area(Tune, tmp_path)


def places_bare_coordinates(tool, folder, **options):
    longitude, latitude = transform(UTM, "EPSG:4326", X, Y)
    # The grade also rises within each pile, so kriging depends on the true distances.
    grades = GRADES + (X % 1000 + Y % 1000) / 10
    degrees = assayed(folder, grades, {"x": longitude, "y": latitude, **BANDS})
    told = errors_of(tool, degrees, crs="EPSG:4326", **options)
    stated = errors_of(tool, assayed(folder, grades, PLACES | BANDS), **options)
    assert told == pytest.approx(stated, rel=1e-3)


@pytest.mark.proves(Compare, "crs")
def test_compare_places_bare_coordinates(tmp_path):
    places_bare_coordinates(Compare, tmp_path, validation="holdout")


@pytest.mark.proves(Bootstrap, "crs")
def test_bootstrap_places_bare_coordinates(tmp_path):
    places_bare_coordinates(Bootstrap, tmp_path, use_location=True, resamples=2)


@pytest.mark.proves(Tune, "crs")
def test_tune_places_bare_coordinates(tmp_path):
    places_bare_coordinates(Tune, tmp_path, validation="auto", area=outline_of_the_piles(tmp_path))


def kriges_what_the_bands_do_not_show(tool, folder, **options):
    table = assayed(folder, GRADES, PLACES | noise(BANDS, 50))
    assert error_of(tool, table, **options) > OTHER_PILES
    assert error_of(tool, table, use_location=True, **options) < OWN_PILE


@pytest.mark.proves(Compare, "use_location")
def test_compare_kriges_what_the_bands_do_not_show(tmp_path):
    kriges_what_the_bands_do_not_show(Compare, tmp_path, validation="holdout")


@pytest.mark.proves(Bootstrap, "use_location")
def test_bootstrap_kriges_what_the_bands_do_not_show(tmp_path):
    kriges_what_the_bands_do_not_show(Bootstrap, tmp_path, resamples=2)


def splits_by_the_seed(tool, folder, **options):
    """The learners here draw nothing at random, so only the split can differ."""
    table = assayed(folder, GRADES, noise([400, 800, 1200, 1600], 50))
    first, again, other = (errors_of(tool, table, seed=seed, **options) for seed in (1, 1, 2))
    assert first.tolist() == again.tolist()
    assert (first != other).all()


@pytest.mark.proves(Compare, "seed")
def test_compare_splits_by_the_seed(tmp_path):
    splits_by_the_seed(Compare, tmp_path)


@pytest.mark.proves(Bootstrap, "seed")
def test_bootstrap_splits_by_the_seed(tmp_path):
    splits_by_the_seed(Bootstrap, tmp_path)


@pytest.mark.proves(Compare, "seed")
def test_compare_repeats_by_the_seed(tmp_path):
    splits_by_the_seed(Compare, tmp_path, repeats=2)


@pytest.mark.proves(Tune, "seed")
def test_tune_splits_by_the_seed(tmp_path):
    splits_by_the_seed(Tune, tmp_path, experiments="wavelet")


def on_fixed_folds(tool, folder, **options):
    """Three groups make the same three folds, whatever the seed."""
    table = assayed(folder, GRADES, {"bench": np.arange(50) % 3, **noise(BANDS, 50)})
    return errors_of(tool, table, group_by="bench", validation="auto", **options)


@pytest.mark.proves(Compare, "seed")
def test_compare_seeds_the_learners(tmp_path):
    first, other = (on_fixed_folds(Compare, tmp_path, learners="elm,plsr", seed=s) for s in (1, 2))
    assert np.isclose(first, other).tolist() == [False, True, True]  # last, the mean grade


def averages_differently_seeded_runs(folder, experiment):
    first, second, both = (
        on_fixed_folds(Tune, folder, experiments=experiment, seed=seed, runs=runs)
        for seed, runs in [(1, 1), (2, 1), (1, 2)]
    )
    assert (first != second).all()
    assert both == pytest.approx((first + second) / 2)


@pytest.mark.proves(Tune, "runs")
def test_the_layer_grid_averages_its_runs(tmp_path):
    averages_differently_seeded_runs(tmp_path, "layers")


def test_the_searches_average_their_runs(tmp_path):
    averages_differently_seeded_runs(tmp_path, "search")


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
