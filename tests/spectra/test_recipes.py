import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from read_back import restored

from tfe_mapper.errors import InputError, ParameterError
from tfe_mapper.spectra.presets import FUSIONS, PRESETS, wavelet_recipes
from tfe_mapper.spectra.recipes import WavelengthGrid, plan_recipe
from tfe_mapper.spectra.table import Spectra

GRADES = np.random.default_rng(0).uniform(5, 60, 20)


def ores(wavelengths_nm):
    """Smooth spectra on any grid, whose band at 900 nm deepens with the grade."""
    nm = np.asarray(wavelengths_nm, float)
    depth = GRADES[:, None] / 300 * np.exp(-(((nm - 900) / 120) ** 2))
    ripple = 0.03 * np.sin(nm / np.linspace(150, 400, 20)[:, None])
    return Spectra(nm, 0.3 - depth + ripple)


VISNIR, THERMAL = ores(np.arange(350, 2501, 5)), ores(np.linspace(8000, 13000, 168))


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("fusion", FUSIONS)
def test_a_saved_recipe_treats_each_row_alone_and_emissivity_as_reflectance(preset, fusion):
    recipe = plan_recipe(preset, fusion, VISNIR, THERMAL)
    matrix = recipe.matrix(VISNIR, THERMAL)
    projection = recipe.fit(matrix, GRADES)
    emissivity = Spectra(THERMAL.wavelengths_nm, 1 - THERMAL.values[[3]], "emissivity")
    alone = restored(projection).transform(restored(recipe).matrix(VISNIR.take([3]), emissivity))
    np.testing.assert_allclose(alone[0], projection.transform(matrix)[3], atol=1e-8)
    _, shares = recipe.importances(projection, np.ones(projection.n_features))
    assert shares.sum() == pytest.approx(projection.n_features)


def test_paper_2_gives_its_14448_products():
    first, second = (
        plan_recipe("paper-2", fusion, VISNIR, THERMAL).matrix(VISNIR, THERMAL)
        for fusion in ("visnir", "thermal")
    )
    fused = plan_recipe("paper-2", "outer-product", VISNIR, THERMAL).matrix(VISNIR, THERMAL)
    assert (first.shape[1], second.shape[1]) == (86, 168)
    np.testing.assert_allclose(second, np.log10(1 / THERMAL.values))
    np.testing.assert_allclose(fused[7], np.outer(first[7], second[7]).ravel())


def test_a_full_resolution_outer_product_stays_small():
    spectra = ores(np.arange(350, 2501)), ores(np.linspace(8000, 13000, 4595))
    recipe = plan_recipe("none", "outer-product", *spectra)
    tracemalloc.start()
    matrix = recipe.matrix(*spectra)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert 14_448 < matrix.shape[1] <= 16_000
    assert peak < 20e6


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("preset", [*PRESETS, "continuum + snv + savgol(20, 2) correlation pca"])
@pytest.mark.parametrize(
    "wavelengths_nm",
    [[500, 900, 2200], [490, 560, 665, 705, 740, 842, 1610, 2190], np.arange(8000, 13001, 250)],
)
def test_few_bands_and_black_spectra_give_finite_features(preset, wavelengths_nm):
    spectra = ores(wavelengths_nm)
    spectra.values[0], spectra.values[1, 0] = 0, -0.01
    recipe = plan_recipe(preset, "visnir", spectra, None)
    matrix = recipe.matrix(spectra, None)
    assert np.isfinite(recipe.fit(matrix, GRADES).transform(matrix)).all()


def test_another_instruments_grid_gives_the_same_result():
    recipe = plan_recipe("savgol(50) absorbance", "visnir", VISNIR, None)
    other = ores(np.geomspace(351, 2515, 900))
    np.testing.assert_allclose(recipe.matrix(other, None), recipe.matrix(VISNIR, None), atol=1e-3)


@pytest.mark.parametrize(
    "wavelengths_nm",
    [np.r_[400:2501], np.r_[350:1000], np.r_[350:1300, 1500:2501], np.r_[350:2600:200]],
)
def test_spectra_that_do_not_cover_the_range_are_refused(wavelengths_nm):
    with pytest.raises(InputError, match=r"range of 350-2500.*visnir\.trim"):
        plan_recipe("none", "visnir", VISNIR, None).matrix(ores(wavelengths_nm), None)


@pytest.mark.parametrize("text", ["savgol(50) trim(400-1000)", "trim(400-1000) default"])
def test_what_is_trimmed_off_need_not_be_covered(text):
    recipe = plan_recipe(text, "visnir", VISNIR, None)
    short = ores(np.arange(400, 1001, 5))
    np.testing.assert_allclose(recipe.matrix(short, None), recipe.matrix(VISNIR, None))


def test_narrow_gaps_are_bridged_wide_ones_blank_the_row_and_common_ones_cost_nothing():
    gappy = replace(VISNIR, values=VISNIR.values.copy())
    gappy.values[:, 200:230] = gappy.values[0, 50:53] = gappy.values[1, 50:80] = np.nan
    matrix = plan_recipe("savgol(30)", "concatenate", gappy, THERMAL).matrix(gappy, THERMAL)
    assert np.isnan(matrix).sum(axis=1).tolist() == [0, matrix.shape[1]] + [0] * 18
    np.testing.assert_allclose(matrix[0, :200], VISNIR.values[0, :200], atol=1e-3)


def test_importance_returns_to_the_band_that_was_chosen():
    recipe = plan_recipe("correlation(0.9) pca", "visnir", VISNIR, None)
    projection = recipe.fit(recipe.matrix(VISNIR, None), GRADES)
    nm, shares = recipe.importances(projection, np.eye(projection.n_features)[0])
    assert abs(nm[shares.argmax()] - 900) <= 15
    assert not projection.note


def test_a_threshold_that_no_band_reaches_is_reported():
    recipe = plan_recipe("correlation(0.99)", "thermal", None, THERMAL)
    projection = recipe.fit(recipe.matrix(None, THERMAL), GRADES)
    assert projection.n_features == 42
    assert "0.99" in projection.note


def test_views_weigh_alike_in_the_components():
    recipe = plan_recipe("absorbance + savgol(50, 1) pca(100)", "visnir", VISNIR, None)
    matrix = recipe.matrix(VISNIR, None)
    assert recipe.fit(matrix, GRADES).transform(matrix).var(axis=0).sum() == pytest.approx(2)


def test_the_wavelet_search_holds_35_different_recipes():
    recipes = wavelet_recipes()
    assert len(set(recipes.values())) == 35
    assert recipes["db4", 4] == PRESETS["paper-1"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("smooth", "no step 'smooth'"),
        ("paper-3", "no step 'paper'"),
        ("savgol(wide)", "needs a number"),
        ("savgol(50", "no step"),
        ("trim(900-400)", "low to high"),
        ("resample", "another number of values"),
        ("pca snv", "'snv' comes too late"),
        ("snv " * 30, "at most"),
    ],
)
def test_a_faulty_recipe_is_refused_by_its_step(text, cause):
    with pytest.raises(ParameterError, match=cause):
        plan_recipe(text, "visnir", VISNIR, None)


def test_a_fusion_needs_its_tables_the_right_way_round():
    with pytest.raises(ParameterError, match="--thermal"):
        plan_recipe("none", "concatenate", VISNIR, None)
    with pytest.raises(InputError, match="VIS-NIR"):
        plan_recipe("none", "concatenate", THERMAL, THERMAL)


@pytest.mark.parametrize(
    "damage",
    [
        {"fusion": "other"},
        {"fusion": "visnir"},
        {"text": "resample(0.1)"},
        {"text": "import os"},
        {"text": "", "grids": (WavelengthGrid(np.arange(1.0, 20_000), "visnir"),) * 2},
    ],
)
def test_a_damaged_recipe_cannot_be_built(damage):
    with pytest.raises(ValueError, match=r"fusion|bands|step|columns"):
        replace(plan_recipe("paper-2", "outer-product", VISNIR, THERMAL), **damage)
