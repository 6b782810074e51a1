import numpy as np
import pytest

from tfe_mapper.validation.applicability import fit_applicability


def spectra(seed, count):
    """Bands that brightness dominates, as in real ground."""
    rng = np.random.default_rng(seed)
    shape = np.linspace(0.1, 0.3, 11) + rng.normal(0, 0.004, (count, 1)) * np.linspace(-1, 1, 11)
    return rng.uniform(0.6, 1.4, (count, 1)) * shape + rng.normal(0, 0.001, (count, 11))


def test_an_example_worked_by_hand():
    area, held_out = fit_applicability(np.array([[0.0], [1], [2], [10]]), np.arange(4))
    assert area.threshold == pytest.approx(129 / 124)
    assert area.dissimilarity(np.array([[15.0], [16]])) == pytest.approx([30 / 31, 36 / 31])
    assert held_out == pytest.approx((np.array([1, 1, 1, 8]) * 24 / 129) ** 2)


@pytest.mark.parametrize("count", [80, 1500])
def test_like_ground_is_inside_and_another_colour_is_not(count):
    area, _ = fit_applicability(spectra(0, count), np.arange(count) % 5)
    ground = spectra(1, 1000)
    assert np.mean(area.dissimilarity(ground) <= area.threshold) > 0.9
    greener = ground + np.eye(11)[2] * 0.03
    assert np.mean(area.dissimilarity(greener) <= area.threshold) < 0.01


@pytest.mark.parametrize("bands", [0, 2, 3])
def test_the_fast_test_agrees_with_the_index_and_ignores_a_constant_band(bands):
    samples = np.c_[spectra(0, 80), np.full(80, 0.1)]
    area, _ = fit_applicability(samples, np.arange(80) % 5, bands)
    ground = np.c_[spectra(1, 512), np.full(512, 0.2)] + np.linspace(0, 0.02, 512)[:, None]
    unlikeness = area.kernel(512)(np.ascontiguousarray(ground.T, dtype=np.float32))
    assert unlikeness == pytest.approx((area.dissimilarity(ground) / area.threshold) ** 2, abs=1e-3)
    inside = unlikeness <= 1
    assert 0.1 < inside.mean() < 0.9
    assert (inside == (area.dissimilarity(ground) <= area.threshold)).all()
