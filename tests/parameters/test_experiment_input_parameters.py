"""What ``compare``, ``bootstrap`` and ``tune`` learn from.

The grade is a straight line of one band, so the error is near 0 if the learner is given that band,
and near the grades' own spread of 11 if it is not.
"""

import numpy as np
import pytest
from small_lab import THERMAL_NM, VISNIR_NM, assayed, error_of, errors_of, ids, noise, write_csv

from tfe_mapper.tools import Bootstrap, Compare, Tune

COUNT = 48
KEY = noise(["key"], COUNT, seed=9)["key"]
GRADES = 200 * KEY - 10
BANDS = {**noise(["B02", "B03"], COUNT), "B04": KEY}
LEARNED, GUESSED = 1, 6


def learns_the_target(tool, folder):
    table = assayed(folder, GRADES, {"SiO2": GRADES[::-1], **BANDS})
    assert error_of(tool, table, target="TFe") < LEARNED
    assert error_of(tool, table, target="SiO2") > GUESSED


@pytest.mark.proves(Compare, "table", "target", "output")
def test_compare_learns_the_target(tmp_path):
    learns_the_target(Compare, tmp_path)


@pytest.mark.proves(Bootstrap, "table", "target", "output")
def test_bootstrap_learns_the_target(tmp_path):
    learns_the_target(Bootstrap, tmp_path)


@pytest.mark.proves(Tune, "table", "target", "output")
def test_tune_learns_the_target(tmp_path):
    learns_the_target(Tune, tmp_path)


def takes_only_the_listed_bands(tool, folder):
    table = assayed(folder, GRADES, BANDS)
    assert error_of(tool, table, bands="B02,B03") > GUESSED
    assert error_of(tool, table, bands="B02,B04") < LEARNED


@pytest.mark.proves(Compare, "bands")
def test_compare_takes_only_the_listed_bands(tmp_path):
    takes_only_the_listed_bands(Compare, tmp_path)


@pytest.mark.proves(Bootstrap, "bands")
def test_bootstrap_takes_only_the_listed_bands(tmp_path):
    takes_only_the_listed_bands(Bootstrap, tmp_path)


@pytest.mark.proves(Tune, "bands")
def test_tune_takes_only_the_listed_bands(tmp_path):
    takes_only_the_listed_bands(Tune, tmp_path)


def reads_bare_numbers_as_the_sensors(tool, folder):
    table = assayed(folder, GRADES, {**noise(["B2", "B3"], COUNT), "B5": KEY})
    assert error_of(tool, table, sensor="landsat", bands="SR_B5") < LEARNED


@pytest.mark.proves(Compare, "sensor")
def test_compare_reads_bare_numbers_as_the_sensors(tmp_path):
    reads_bare_numbers_as_the_sensors(Compare, tmp_path)


@pytest.mark.proves(Bootstrap, "sensor")
def test_bootstrap_reads_bare_numbers_as_the_sensors(tmp_path):
    reads_bare_numbers_as_the_sensors(Bootstrap, tmp_path)


@pytest.mark.proves(Tune, "sensor")
def test_tune_reads_bare_numbers_as_the_sensors(tmp_path):
    reads_bare_numbers_as_the_sensors(Tune, tmp_path)


def scales_to_reflectance(tool, folder):
    percent = {name: 100 * values for name, values in BANDS.items()}
    percent["B04"][-1] = 9999  # only a known scale shows that this is fill
    scaled = errors_of(tool, assayed(folder, GRADES, percent), scaling="percent")
    plain = assayed(folder, GRADES[:-1], {name: values[:-1] for name, values in BANDS.items()})
    assert scaled == pytest.approx(errors_of(tool, plain), abs=0.01)


@pytest.mark.proves(Compare, "scaling")
def test_compare_scales_to_reflectance(tmp_path):
    scales_to_reflectance(Compare, tmp_path)


@pytest.mark.proves(Bootstrap, "scaling")
def test_bootstrap_scales_to_reflectance(tmp_path):
    scales_to_reflectance(Bootstrap, tmp_path)


@pytest.mark.proves(Tune, "scaling")
def test_tune_scales_to_reflectance(tmp_path):
    scales_to_reflectance(Tune, tmp_path)


def keeps_a_slipped_decimal_on_request(tool, folder):
    table = assayed(folder, np.r_[100 * GRADES[0], GRADES[1:]], BANDS)
    assert error_of(tool, table) < LEARNED
    assert error_of(tool, table, keep_suspects=True) > GUESSED


@pytest.mark.proves(Compare, "keep_suspects")
def test_compare_keeps_a_slipped_decimal_on_request(tmp_path):
    keeps_a_slipped_decimal_on_request(Compare, tmp_path)


@pytest.mark.proves(Bootstrap, "keep_suspects")
def test_bootstrap_keeps_a_slipped_decimal_on_request(tmp_path):
    keeps_a_slipped_decimal_on_request(Bootstrap, tmp_path)


@pytest.mark.proves(Tune, "keep_suspects")
def test_tune_keeps_a_slipped_decimal_on_request(tmp_path):
    keeps_a_slipped_decimal_on_request(Tune, tmp_path)


def sees_only_what_the_recipe_keeps(tool, folder):
    table = assayed(folder, GRADES, {**noise(VISNIR_NM, COUNT), 2400: KEY})
    assert error_of(tool, table, recipe="trim(400-1200)") > GUESSED
    assert error_of(tool, table, recipe="trim(1600-2400)") < LEARNED


@pytest.mark.proves(Compare, "recipe")
def test_compare_sees_only_what_the_recipe_keeps(tmp_path):
    sees_only_what_the_recipe_keeps(Compare, tmp_path)


@pytest.mark.proves(Bootstrap, "recipe")
def test_bootstrap_sees_only_what_the_recipe_keeps(tmp_path):
    sees_only_what_the_recipe_keeps(Bootstrap, tmp_path)


@pytest.mark.proves(Tune, "recipe")
def test_tune_sees_only_what_the_recipe_keeps(tmp_path):
    sees_only_what_the_recipe_keeps(Tune, tmp_path)


def two_domains(folder, *, emissivity=False):
    """The grade shows only in the thermal table, whose rows are in another order."""
    bands = {**noise(THERMAL_NM[:2], COUNT, seed=1), THERMAL_NM[-1]: KEY}
    # Near 0.5, the values do not tell reflectance from emissivity.
    # Binary fractions make 1 - (1 - R) exact; a search would magnify the last bit.
    thermal = {nm: np.round((0.3 + values[::-1]) * 4096) / 4096 for nm, values in bands.items()}
    if emissivity:
        thermal = {nm: 1 - values for nm, values in thermal.items()}
    label = {} if emissivity else {"quantity": "reflectance"}
    return {
        "table": assayed(folder, GRADES, noise(VISNIR_NM[:3], COUNT)),
        "thermal": write_csv(folder / "thermal.csv", {"id": ids(COUNT)[::-1], **label, **thermal}),
        "recipe": "none",
    }


def joins_thermal_spectra_by_name(tool, folder):
    assert errors_of(tool, **two_domains(folder)).min() < LEARNED


@pytest.mark.proves(Compare, "thermal")
def test_compare_joins_thermal_spectra_by_name(tmp_path):
    joins_thermal_spectra_by_name(Compare, tmp_path)


@pytest.mark.proves(Bootstrap, "thermal")
def test_bootstrap_joins_thermal_spectra_by_name(tmp_path):
    joins_thermal_spectra_by_name(Bootstrap, tmp_path)


@pytest.mark.proves(Tune, "thermal")
def test_tune_joins_thermal_spectra_by_name(tmp_path):
    joins_thermal_spectra_by_name(Tune, tmp_path)


def uses_the_chosen_domain(tool, folder):
    assert error_of(tool, fusion="visnir", **two_domains(folder)) > GUESSED
    assert error_of(tool, fusion="thermal", **two_domains(folder)) < LEARNED


@pytest.mark.proves(Compare, "fusion")
def test_compare_uses_the_chosen_domain(tmp_path):
    uses_the_chosen_domain(Compare, tmp_path)


@pytest.mark.proves(Bootstrap, "fusion")
def test_bootstrap_uses_the_chosen_domain(tmp_path):
    uses_the_chosen_domain(Bootstrap, tmp_path)


@pytest.mark.proves(Tune, "fusion")
def test_tune_uses_the_chosen_domain(tmp_path):
    uses_the_chosen_domain(Tune, tmp_path)


def turns_emissivity_into_reflectance(tool, folder):
    # A straight line would fit e as well as 1 - e; their logarithms differ.
    options = {"recipe": "absorbance", "fusion": "thermal"}
    bare = two_domains(folder, emissivity=True)
    told = errors_of(tool, thermal_quantity="emissivity", **bare | options)
    assert told == pytest.approx(errors_of(tool, **two_domains(folder) | options), rel=1e-3)


@pytest.mark.proves(Compare, "thermal_quantity")
def test_compare_turns_emissivity_into_reflectance(tmp_path):
    turns_emissivity_into_reflectance(Compare, tmp_path)


@pytest.mark.proves(Bootstrap, "thermal_quantity")
def test_bootstrap_turns_emissivity_into_reflectance(tmp_path):
    turns_emissivity_into_reflectance(Bootstrap, tmp_path)


@pytest.mark.proves(Tune, "thermal_quantity")
def test_tune_turns_emissivity_into_reflectance(tmp_path):
    turns_emissivity_into_reflectance(Tune, tmp_path)
