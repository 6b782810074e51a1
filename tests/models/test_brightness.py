import numpy as np
import pytest

from tfe_mapper.features.brightness import match_brightness

GAINS, OFFSETS = np.linspace(0.85, 0.95, 6), np.linspace(0.04, 0, 6)


def ground(rng, count):
    """Rock whose bands rise and fall together, but not quite."""
    levels = rng.uniform(0.6, 1.6, (count, 1)) * np.linspace(0.1, 0.25, 6)
    return levels + rng.normal(0, 0.006, (count, 6))


CHANGES = {
    "mined": lambda rng, old: ground(rng, len(old)),
    "shaded": lambda rng, old: 0.6 * old,
    "clouded": lambda rng, old: old + rng.uniform(0.1, 1, (len(old), 1)) * (0.6 - old),
    "flooded": lambda rng, old: np.full(old.shape, 0.03),
}


@pytest.mark.parametrize("change", CHANGES)
def test_haze_is_undone_though_two_places_in_five_have_changed(change):
    rng = np.random.default_rng(0)
    then, elsewhere = ground(rng, 80), ground(rng, 500)
    later = np.vstack([CHANGES[change](rng, then[:32]), then[32:]])
    now = later * GAINS + OFFSETS + rng.normal(0, 0.001, then.shape)
    match, unchanged = match_brightness(then, now)
    assert unchanged.tolist() == [False] * 32 + [True] * 48
    assert match.apply(elsewhere * GAINS + OFFSETS) == pytest.approx(elsewhere, abs=0.002)


def test_noise_on_both_dates_does_not_flatten_the_contrast():
    rng = np.random.default_rng(0)
    then, now = ground(rng, 2000) + rng.normal(0, 0.03, (2, 2000, 6))
    assert np.polyfit(now[:, 0], then[:, 0], 1)[0] < 0.6
    assert match_brightness(then, now)[0].gains == pytest.approx(1, abs=0.05)


def test_the_same_values_give_the_identity_even_in_a_constant_band():
    then = np.c_[ground(np.random.default_rng(0), 10), np.full(10, 0.2)]
    match, unchanged = match_brightness(then, then)
    assert unchanged.all() and (match.gains == 1).all() and not match.offsets.any()
