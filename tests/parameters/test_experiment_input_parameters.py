"""What ``compare``, ``bootstrap`` and ``tune`` learn from.

The grade is a straight line of one band, so the error is near 0 if the learner is given that band,
and near the grades' own spread of 11 if it is not.
"""

import numpy as np
import pytest
from proving import proves_for
from small_lab import (
    EXPERIMENTS,
    THERMAL_NM,
    VISNIR_NM,
    assayed,
    error_of,
    errors_of,
    ids,
    noise,
    write_csv,
)

COUNT = 48
KEY = noise(["key"], COUNT, seed=9)["key"]
GRADES = 200 * KEY - 10
BANDS = {**noise(["B02", "B03"], COUNT), "B04": KEY}
LEARNED, GUESSED = 1, 6


@proves_for(EXPERIMENTS, "table", "target", "output")
def test_it_learns_the_target(tool, tmp_path):
    table = assayed(tmp_path, GRADES, {"SiO2": GRADES[::-1], **BANDS})
    assert error_of(tool, table, target="TFe") < LEARNED
    assert error_of(tool, table, target="SiO2") > GUESSED


@proves_for(EXPERIMENTS, "bands")
def test_it_takes_only_the_listed_bands(tool, tmp_path):
    table = assayed(tmp_path, GRADES, BANDS)
    assert error_of(tool, table, bands="B02,B03") > GUESSED
    assert error_of(tool, table, bands="B02,B04") < LEARNED


@proves_for(EXPERIMENTS, "sensor")
def test_it_reads_bare_numbers_as_the_sensors(tool, tmp_path):
    table = assayed(tmp_path, GRADES, {**noise(["B2", "B3"], COUNT), "B5": KEY})
    assert error_of(tool, table, sensor="landsat", bands="SR_B5") < LEARNED


@proves_for(EXPERIMENTS, "scaling")
def test_it_scales_to_reflectance(tool, tmp_path):
    percent = {name: 100 * values for name, values in BANDS.items()}
    percent["B04"][-1] = 9999  # only a known scale shows that this is fill
    scaled = errors_of(tool, assayed(tmp_path, GRADES, percent), scaling="percent")
    plain = assayed(tmp_path, GRADES[:-1], {name: values[:-1] for name, values in BANDS.items()})
    assert scaled == pytest.approx(errors_of(tool, plain), abs=0.01)


@proves_for(EXPERIMENTS, "keep_suspects")
def test_it_keeps_a_slipped_decimal_on_request(tool, tmp_path):
    table = assayed(tmp_path, np.r_[100 * GRADES[0], GRADES[1:]], BANDS)
    assert error_of(tool, table) < LEARNED
    assert error_of(tool, table, keep_suspects=True) > GUESSED


@proves_for(EXPERIMENTS, "recipe")
def test_it_sees_only_what_the_recipe_keeps(tool, tmp_path):
    table = assayed(tmp_path, GRADES, {**noise(VISNIR_NM, COUNT), 2400: KEY})
    assert error_of(tool, table, recipe="trim(400-1200)") > GUESSED
    assert error_of(tool, table, recipe="trim(1600-2400)") < LEARNED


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


@proves_for(EXPERIMENTS, "thermal")
def test_it_joins_thermal_spectra_by_name(tool, tmp_path):
    assert errors_of(tool, **two_domains(tmp_path)).min() < LEARNED


@proves_for(EXPERIMENTS, "fusion")
def test_it_uses_the_chosen_domain(tool, tmp_path):
    assert error_of(tool, fusion="visnir", **two_domains(tmp_path)) > GUESSED
    assert error_of(tool, fusion="thermal", **two_domains(tmp_path)) < LEARNED


@proves_for(EXPERIMENTS, "thermal_quantity")
def test_it_turns_emissivity_into_reflectance(tool, tmp_path):
    # A straight line would fit e as well as 1 - e; their logarithms differ.
    options = {"recipe": "absorbance", "fusion": "thermal"}
    bare = two_domains(tmp_path, emissivity=True)
    told = errors_of(tool, thermal_quantity="emissivity", **bare | options)
    assert told == pytest.approx(errors_of(tool, **two_domains(tmp_path) | options), rel=1e-3)
