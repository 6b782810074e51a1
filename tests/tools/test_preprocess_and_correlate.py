import numpy as np
import pytest
from scipy import signal, stats
from sklearn.decomposition import PCA

from tfe_mapper.errors import Cancelled, InputError, ParameterError
from tfe_mapper.spectra.table import Spectra, spectra_of
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Correlate, Preprocess

IDS = [f"<b>{row}" for row in range(12)]


def lab(first_nm, last_nm, **columns):
    values = np.random.default_rng(first_nm).uniform(0.05, 0.3, (12, 6))
    spectra = Spectra(np.linspace(first_nm, last_nm, 6), values)
    return Table.of({"id": IDS, **columns, **spectra.columns()})


def test_preprocess_exports_real_spectra_and_their_scores(shared_data, tmp_path):
    source = shared_data / "assays/limesoda-sp231.csv"
    tool = Preprocess(
        table=source, recipe="savgol(50) absorbance pca(99)", output=tmp_path / "a.csv"
    )
    result = tool.run()
    expected = -np.log10(
        signal.savgol_filter(spectra_of(read_table(source)).values, 11, 2).clip(1e-4)
    )
    written, scores = read_table(result.output), read_table(result.scores)
    np.testing.assert_allclose(written.matrix(map(str, range(350, 1701, 5))), expected, atol=1e-7)
    assert written.values_of("quantity") == ["absorbance"]
    peer = PCA(0.99).fit_transform(expected)
    assert result.components == peer.shape[1]
    np.testing.assert_allclose(np.abs(scores.numbers("PC2")), np.abs(peer[:, 1]), atol=1e-6)
    np.testing.assert_allclose(spectra_of(written).values, 10**-expected, rtol=1e-6)


def test_preprocess_keeps_and_names_a_sample_without_a_thermal_spectrum(tmp_path, recorder):
    result = Preprocess(
        table=lab(400, 2400, simulated=["yes"] * 12),
        thermal=lab(8000, 13000).take(np.arange(1, 12)),
        fusion="outer-product",
        recipe="correlation",
        output=tmp_path / "a.csv",
    ).run(recorder)
    written = read_table(result.output)
    assert (written.ids, result.samples, result.columns) == (IDS, 11, 36)
    assert np.isnan(written.numbers("400*8000")).tolist() == [True] + [False] * 11
    assert "<b>0" in recorder.warnings[0]
    assert "needs a target" in recorder.warnings[-1]
    page = result.report.read_text(encoding="utf-8")
    assert "Simulated data" in page
    assert "<b>" not in page


def test_correlate_equals_scipy_on_real_rocks(shared_data, tmp_path):
    visnir, thermal = (read_table(shared_data / f"assays/rocks-{n}.csv") for n in ("visnir", "tir"))
    result = Correlate(
        table=visnir.without(["SiO2_pct"]),
        thermal=thermal.take(np.arange(119)[::-1]),
        target="SiO2_pct",
        output=tmp_path / "r.csv",
    ).run()
    silica = thermal.numbers("SiO2_pct")
    known = np.isfinite(silica)
    absorbance = -np.log10(spectra_of(thermal).values[known])
    expected = [stats.pearsonr(band, silica[known])[0] for band in absorbance.T]
    np.testing.assert_allclose(read_table(result.output).numbers("r")[417:], expected)
    assert (result.samples, result.best_r) == (77, pytest.approx(max(expected, key=abs)))
    assert "no assay" in result.report.read_text(encoding="utf-8")
    assert "darker than any rock" not in result.report.read_text(encoding="utf-8")


def test_rows_divided_by_100_twice_are_named_and_kept(tmp_path, recorder):
    spectra = spectra_of(lab(400, 2400))
    spectra.values[[3, 7]] /= 100
    table = Table.of({"id": IDS, "TFe": range(12), **spectra.columns()})
    result = Correlate(table=table, target="TFe", output=tmp_path / "r.csv").run(recorder)
    assert any("darker than any rock: <b>3, <b>7." in each for each in recorder.warnings)
    assert "darker than any rock" in result.report.read_text(encoding="utf-8")
    assert result.samples == 12


def test_correlate_finds_the_product_that_is_the_grade(tmp_path):
    visnir, thermal = lab(400, 2400), lab(8000, 13000)
    product = visnir.numbers("800") * thermal.numbers("11000")
    result = Correlate(
        table=visnir.with_columns({"TFe": 300 * product}),
        thermal=thermal.labelled(True),
        target="TFe",
        recipe="none",
        threshold=0.99,
        output=tmp_path / "r.csv",
    ).run()
    products, ranges = read_table(result.products), read_table(result.ranges)
    best = products.take([products.numbers("r").argmax()])
    expected = [800, 11000, 1, product.mean()]
    assert best.matrix(["visnir_nm", "thermal_nm", "r", "mean"])[0] == pytest.approx(expected)
    assert ranges.matrix(["peak_nm", "thermal_peak_nm"])[-1].tolist() == [800, 11000]
    assert ranges.is_simulated


@pytest.mark.parametrize(
    ("table", "recipe", "error", "cause"),
    [
        (lab(400, 2400, TFe=[30] * 12), "none", InputError, "constant"),
        (lab(400, 2400, TFe=[1, 2, 3] + [-99] * 9), "none", InputError, "Only 3 samples"),
        (lab(400, 2400, TFe=range(12)), "snv + absorbance", ParameterError, "several views"),
        (lab(400, 2400, TFe=range(12)), "trim(8000-9000)", InputError, "No band lies"),
        (Table.of({"TFe": range(12), "B02": range(12)}), "none", InputError, "holds no spectra"),
    ],
)
def test_a_refusal_names_the_cause_and_writes_nothing(tmp_path, table, recipe, error, cause):
    with pytest.raises(error, match=cause):
        Correlate(table=table, target="TFe", recipe=recipe, output=tmp_path / "r.csv").run()
    assert not list(tmp_path.iterdir())


def test_cancelling_preprocess_leaves_nothing(tmp_path, recorder):
    recorder.cancel_after = 30
    with pytest.raises(Cancelled):
        Preprocess(table=lab(400, 2400), output=tmp_path / "a.csv").run(recorder)
    assert not list(tmp_path.iterdir())
