"""Training on laboratory spectra, and what the report says that a model relies on."""

import numpy as np
import pytest
from matplotlib.figure import Figure
from proving import proves_for
from small_mine import (
    SIGNAL,
    TARGET,
    SmallMine,
)

from tfe_mapper.tools import AssaysToMap, Predict, Train

VISNIR_NM, THERMAL_NM = np.arange(400, 2401, 400), np.arange(8000, 13001, 1000)
# Each domain shows a grade of its own, in one band. Values near 0.5 could be either quantity.
VISNIR, THERMAL = np.random.default_rng(1).uniform(0.4, 0.6, (2, 6, 40))
VISNIR_GRADES, THERMAL_GRADES = 100 * VISNIR[1] - 20, 100 * THERMAL[4] - 20


def spectra(mine, wavelengths_nm, values, **columns):
    ids = [f"S{number:02d}" for number in range(values.shape[1])]
    bands = dict(zip(map(str, wavelengths_nm), values, strict=True))
    return mine.write_csv({"id": ids} | bands | columns)


def visnir(mine, grades=None, values=VISNIR):
    return spectra(mine, VISNIR_NM, values, **{TARGET: grades})


def thermal(mine, values=THERMAL, quantity="reflectance"):
    """Its rows are reversed, so that only their names can join them."""
    ids = [f"S{number:02d}" for number in reversed(range(values.shape[1]))]
    return spectra(mine, THERMAL_NM, values[:, ::-1], id=ids, quantity=quantity)


@pytest.mark.proves(Train, "thermal")
@pytest.mark.proves(Predict, "thermal")
def test_thermal_spectra_are_joined_by_sample_name(mine):
    grades = (VISNIR_GRADES + THERMAL_GRADES) / 2
    model = mine.model(table=visnir(mine, grades), thermal=thermal(mine), recipe="none")
    predicted = mine.predicted(model, table=visnir(mine), thermal=thermal(mine))
    assert predicted == pytest.approx(grades, abs=0.1)


@proves_for((Train, Predict), "thermal_quantity")
def test_emissivity_counts_as_one_minus_reflectance(mine, tool):
    stated = {"thermal": thermal(mine)}
    unstated = {"thermal": thermal(mine, 1 - THERMAL, None), "thermal_quantity": "emissivity"}
    table = visnir(mine, THERMAL_GRADES)
    model = mine.model(table=table, recipe="none", **unstated if tool is Train else stated)
    predicted = mine.predicted(model, table=table, **unstated if tool is Predict else stated)
    assert predicted == pytest.approx(THERMAL_GRADES, abs=0.1)


@pytest.mark.proves(Train, "fusion")
@pytest.mark.parametrize(
    ("fusion", "seen", "unseen"),
    [("visnir", VISNIR_GRADES, THERMAL_GRADES), ("thermal", THERMAL_GRADES, VISNIR_GRADES)],
    ids=["visnir", "thermal"],
)
def test_fusion_can_keep_to_one_domain(mine, fusion, seen, unseen):
    given = {"thermal": thermal(mine), "recipe": "none", "fusion": fusion}
    assert mine.run(Train, table=visnir(mine, seen), **given).rmse < 0.1
    assert mine.run(Train, table=visnir(mine, unseen), **given).verdict == "unusable"


@pytest.mark.proves(Train, "fusion")
def test_the_outer_product_learns_a_product_of_two_domains(mine):
    near, far = np.random.default_rng(2).uniform(0.05, 0.95, (2, 6, 120))
    grades = 60 * near[1] * far[4]
    given = {"table": visnir(mine, grades, near), "thermal": thermal(mine, far), "recipe": "none"}
    # The best sum of the two bands misses by 60 times their variance, which is 4.
    assert mine.run(Train, fusion="outer-product", **given).rmse < 1


@pytest.mark.proves(Train, "recipe")
def test_the_recipe_is_applied_in_training_and_kept_for_predicting(mine):
    grades = 30 + 5 * (VISNIR[1] - VISNIR.mean(axis=0)) / VISNIR.std(axis=0)
    model = mine.model(table=visnir(mine, grades), recipe="snv")
    dimmer = visnir(mine, values=0.5 * VISNIR - 0.1)  # snv removes both a gain and an offset
    assert mine.predicted(model, table=dimmer) == pytest.approx(grades, abs=0.1)


@pytest.fixture
def importance_plots(monkeypatch):
    """The axes of each importance plot that a report draws. No figure is rendered."""
    drawn = []

    def savefig(figure, *_, **__):
        drawn.extend(axes for axes in figure.axes if "skill" in axes.get_ylabel())

    monkeypatch.setattr(Figure, "savefig", savefig)
    return drawn


@proves_for((Train, AssaysToMap), "report")
def test_the_report_credits_the_band_that_carries_the_grade(tmp_path, importance_plots, tool):
    mine, path = SmallMine(tmp_path), tmp_path / "evidence.html"
    mine.run(tool, report=path)
    assert "RMSE" in path.read_text(encoding="utf-8")
    (axes,) = importance_plots
    labels = (label.get_text() for label in axes.get_xticklabels())
    names = dict(zip(axes.get_xticks(), labels, strict=True))
    shares = {names[round(bar.get_center()[0])]: bar.get_height() for bar in axes.patches}
    assert list(shares) == list(mine.bands)
    assert shares[mine.bands[SIGNAL]] == pytest.approx(100, abs=1)
    assert sum(shares.values()) == pytest.approx(100)


@pytest.mark.parametrize("recipe", ["none", "default", "absorbance pca"])
def test_the_report_credits_the_wavelengths_that_carry_the_grade(
    tmp_path, importance_plots, recipe
):
    mine, wavelengths_nm = SmallMine(tmp_path), np.arange(400, 2401, 20)
    dip = np.exp(-(((wavelengths_nm - 900) / 60) ** 2))
    noise = np.random.default_rng(3).normal(0, 0.001, (len(dip), 40))
    values = 0.5 - np.outer(dip, mine.assays / 200) + noise
    table = spectra(mine, wavelengths_nm, values, **{TARGET: mine.assays})
    mine.run(Train, table=table, recipe=recipe)
    (axes,) = importance_plots
    at_nm, shares = np.array([top for _, top in axes.collections[0].get_segments()]).T
    assert shares[np.abs(at_nm - 900) <= 160].sum() > 50  # a sixth of the range
