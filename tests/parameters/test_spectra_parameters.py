"""``preprocess``, ``correlate`` and ``resample``."""

import numpy as np
import pytest
from small_lab import (
    THERMAL_NM,
    VISNIR_NM,
    assayed,
    ids,
    noise,
    output_of,
    report_of,
    run,
    write_csv,
)

from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import Correlate, Preprocess, Resample

COUNT = 30
VISNIR, THERMAL = noise(VISNIR_NM, COUNT), noise(THERMAL_NM, COUNT, seed=1)
GRADES = 200 * VISNIR[800] - 10


def matrix(spectra):
    return np.column_stack(list(spectra.values()))


def pearson(values):
    return np.array([np.corrcoef(column, GRADES)[0, 1] for column in values.T])


@pytest.fixture
def ores(tmp_path):
    """Options for raw spectra, in which TFe follows 800 nm and SiO2 2000 nm."""
    table = assayed(tmp_path, GRADES, {"SiO2": 200 * VISNIR[2000], **VISNIR})
    return {"table": table, "target": "TFe", "recipe": "none"}


def thermal_table(folder, spectra=THERMAL):
    """Its rows are in another order than the main table's."""
    columns = {"id": ids(COUNT), **spectra}
    return write_csv(folder / "thermal.csv", {name: v[::-1] for name, v in columns.items()})


def in_doubt(folder):
    """Values near 0.5, which could be reflectance or emissivity."""
    return thermal_table(folder, {nm: 0.3 + values for nm, values in THERMAL.items()})


def bands_of(table):
    return [name for name in table.columns if name[0].isdigit()]


@pytest.mark.proves(Preprocess, "table", "recipe", "output")
def test_preprocess_applies_the_recipe(ores, tmp_path):
    table = output_of(Preprocess, tmp_path, **ores | {"recipe": "trim(800-1600) absorbance"})
    assert bands_of(table) == ["800", "1200", "1600"]
    assert table.matrix(bands_of(table)) == pytest.approx(-np.log10(matrix(VISNIR)[:, 1:4]))


@pytest.mark.proves(Preprocess, "target")
def test_preprocess_keeps_the_bands_that_follow_the_target(ores, tmp_path):
    options = ores | {"recipe": "correlation(0.9)", "target": "SiO2"}
    assert bands_of(output_of(Preprocess, tmp_path, **options)) == ["2000"]


@pytest.mark.proves(Preprocess, "thermal")
def test_preprocess_sets_thermal_spectra_beside_the_others(ores, tmp_path):
    table = output_of(Preprocess, tmp_path, thermal=thermal_table(tmp_path), **ores)
    assert table.matrix(bands_of(table)) == pytest.approx(matrix(VISNIR | THERMAL))


@pytest.mark.proves(Preprocess, "thermal_quantity")
def test_preprocess_turns_emissivity_into_reflectance(ores, tmp_path):
    options = ores | {"thermal": in_doubt(tmp_path), "thermal_quantity": "emissivity"}
    table = output_of(Preprocess, tmp_path, **options)
    assert table.numbers("9000") == pytest.approx(0.7 - THERMAL[9000])


@pytest.mark.proves(Preprocess, "fusion")
def test_preprocess_multiplies_each_pair_of_bands(ores, tmp_path):
    options = ores | {"thermal": thermal_table(tmp_path), "fusion": "outer-product"}
    table = output_of(Preprocess, tmp_path, **options)
    assert len(bands_of(table)) == 36
    assert table.numbers("800*11000") == pytest.approx(VISNIR[800] * THERMAL[11000])


@pytest.mark.proves(Preprocess, "scores")
def test_the_scores_are_the_principal_components(ores, tmp_path):
    run(Preprocess, tmp_path, scores=tmp_path / "components.csv", **ores)
    left, sizes, _ = np.linalg.svd(matrix(VISNIR) - matrix(VISNIR).mean(axis=0))
    scores = read_table(tmp_path / "components.csv").matrix(["PC1", "PC2"])
    assert abs(scores) == pytest.approx(abs(left[:, :2] * sizes[:2]), abs=1e-6)


@pytest.mark.proves(Preprocess, "report")
def test_the_preprocessing_report_names_the_steps(ores, tmp_path):
    assert "After snv" in report_of(Preprocess, tmp_path, **ores | {"recipe": "snv"})


@pytest.mark.proves(Correlate, "table", "target", "output")
def test_correlate_takes_absorbance_by_default(ores, tmp_path):
    table = output_of(Correlate, tmp_path, table=ores["table"], target="TFe")
    assert table.numbers("wavelength_nm").tolist() == list(VISNIR_NM)
    assert table.numbers("r") == pytest.approx(pearson(-np.log10(matrix(VISNIR))))


@pytest.mark.proves(Correlate, "recipe")
def test_the_recipe_none_correlates_reflectance(ores, tmp_path):
    table = output_of(Correlate, tmp_path, **ores | {"recipe": "none"})
    assert table.numbers("r") == pytest.approx(pearson(matrix(VISNIR)))


@pytest.mark.proves(Correlate, "thermal")
def test_correlate_joins_thermal_spectra_by_name(ores, tmp_path):
    table = output_of(Correlate, tmp_path, thermal=thermal_table(tmp_path), **ores)
    assert table.numbers("r") == pytest.approx(pearson(matrix(VISNIR | THERMAL)))


@pytest.mark.proves(Correlate, "thermal_quantity")
def test_emissivity_correlates_with_the_other_sign(ores, tmp_path):
    options = ores | {"thermal": in_doubt(tmp_path), "thermal_quantity": "emissivity"}
    table = output_of(Correlate, tmp_path, **options)
    assert table.numbers("r")[6:] == pytest.approx(-pearson(matrix(THERMAL)))


@pytest.mark.proves(Correlate, "threshold", "ranges")
def test_ranges_reach_the_threshold(ores, tmp_path):
    weaker = (VISNIR[800] + VISNIR[1200]) / 2
    assert 0.6 < pearson(weaker[:, None])[0] < 0.8
    options = ores | {"table": assayed(tmp_path, GRADES, VISNIR | {1200: weaker})}
    run(Correlate, tmp_path, threshold=0.6, ranges=tmp_path / "best.csv", **options)
    ranges = read_table(tmp_path / "best.csv")
    assert ranges.matrix(["from_nm", "to_nm", "peak_nm"]).tolist() == [[800, 1200, 800]]


@pytest.mark.proves(Correlate, "products")
def test_each_product_has_its_correlation_and_mean(ores, tmp_path):
    pairs = tmp_path / "pairs.csv"
    run(Correlate, tmp_path, thermal=thermal_table(tmp_path), products=pairs, **ores)
    rows = read_table(pairs).matrix(["visnir_nm", "thermal_nm", "r", "mean"])
    products = np.column_stack([VISNIR[one] * THERMAL[other] for one, other in rows[:, :2]])
    assert len(rows) == 36
    assert rows[:, 2:] == pytest.approx(np.c_[pearson(products), products.mean(axis=0)])


@pytest.mark.proves(Correlate, "report")
def test_the_correlation_report_names_the_best_band(ores, tmp_path):
    assert "1.00, at 800 nm" in report_of(Correlate, tmp_path, **ores)


@pytest.fixture
def ramps(tmp_path):
    """Straight spectra, whose mean in a band is their value at its centre."""
    slopes = np.array([1, 2, 3]) / 10_000
    spectra = {nm: nm * slopes for nm in range(400, 2501, 20)}
    return assayed(tmp_path, [20, 30, 40], {"SiO2": [60, 50, 40], **spectra})


@pytest.mark.proves(Resample, "table", "sensor", "output")
@pytest.mark.parametrize(
    ("sensor", "band", "centre_nm"), [("landsat-8", "SR_B5", 864.6), ("sentinel-2b", "B12", 2185.7)]
)
def test_a_band_lies_at_its_satellites_centre(ramps, tmp_path, sensor, band, centre_nm):
    table = output_of(Resample, tmp_path, table=ramps, sensor=sensor)
    assert table.numbers(band)[0] * 10_000 == pytest.approx(centre_nm, abs=1)


@pytest.mark.proves(Resample, "response")
def test_a_response_file_sets_the_bands(ramps, tmp_path):
    response = write_csv(tmp_path / "bands.csv", {"band": "iron", "centre": 900, "fwhm": 60})
    table = output_of(Resample, tmp_path, table=ramps, response=response)
    assert table.numbers("iron") == pytest.approx([0.09, 0.18, 0.27])
    assert not table.find("B04")


@pytest.mark.proves(Resample, "target", "report")
def test_the_resampling_report_follows_the_chosen_grade(ramps, tmp_path):
    page = report_of(Resample, tmp_path, table=ramps, target="SiO2")
    assert "<td>-1.00</td>" in page
    assert "<td>+1.00</td>" not in page
