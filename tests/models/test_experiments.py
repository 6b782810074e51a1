import numpy as np
import pytest

from tfe_mapper.errors import ParameterError
from tfe_mapper.tables.files import read_table, write_table
from tfe_mapper.tools import Bootstrap, Compare, Extract, Tune


@pytest.mark.parametrize("located", [False, True])
def test_compare_agrees_with_train_on_the_same_folds(train, assays, saved, tmp_path, located):
    table, output = saved(assays), tmp_path / "scores.csv"
    result = Compare(
        table=table, target="TFe_pct", learners="plsr,vtelm", use_location=located, output=output
    ).run()
    scores, trained = read_table(result.output), train(table, use_location=located)
    rmse = dict(zip(scores.texts("learner"), scores.numbers("rmse"), strict=True))
    assert rmse["plsr"] == pytest.approx(trained.rmse)
    assert rmse["kriging"] == pytest.approx(trained.kriging_rmse)
    assert rmse["mean grade"] == pytest.approx(trained.mean_rmse)
    assert (result.best_learner, result.best_rmse) == ("plsr", min(rmse.values()))


def test_two_sensors_are_compared_on_the_samples_that_both_have(pit, tmp_path, recorder):
    landsat = tmp_path / "landsat.csv"
    Extract(scene=pit.files.landsat, points=pit.files.assays, output=landsat).run()
    partial = read_table(landsat).take(np.arange(70)[::-1])
    write_table(partial, landsat)
    result = Compare(
        table=pit.table,
        other_table=landsat,
        target="TFe_pct",
        learners="plsr",
        repeats=5,
        output=tmp_path / "scores.csv",
    ).run(recorder)
    assert "landsat.csv has no row for SIM-071" in recorder.warnings[0]
    scores = read_table(result.output)
    assert scores.texts("input")[:2] == ["sentinel-2", "landsat"]
    assert set(scores.numbers("samples")) == {partial.texts("status").count("used")}
    assert (scores.numbers("r2")[:2] > 0.7).all() and (scores.numbers("rmse_sd") > 0).all()
    assert scores.is_simulated and "Simulated" in result.report.read_text(encoding="utf-8")


def test_one_run_crosses_inputs_learners_and_targets(shared_data, tmp_path):
    result = Compare(
        table=shared_data / "assays" / "rocks-visnir.csv",
        thermal=shared_data / "assays" / "rocks-tir.csv",
        target=["TFe_pct", "SiO2_pct"],
        learners=["plsr", "elm"],
        group_by="assay_group",
        validation="holdout",
        output=tmp_path / "scores.csv",
    ).run()
    scores = read_table(result.output)
    rows = set(zip(*map(scores.texts, ("target", "input", "learner")), strict=True))
    assert len([row for row in rows if row[1]]) == 2 * 4 * 2
    assert set(scores.numbers("samples")) == {119, 77}


def test_bootstrap_gives_each_scores_spread(assays, saved, tmp_path):
    result = Bootstrap(
        table=saved(assays), target="TFe_pct", learner="plsr", output=tmp_path / "scores.csv"
    ).run()
    errors, summary = read_table(result.output).numbers("rmse"), read_table(result.summary)
    assert len(set(errors)) == 50
    assert (result.rmse, result.rmse_sd) == pytest.approx((errors.mean(), errors.std(ddof=1)))
    assert result.rmse == pytest.approx(1, abs=0.2)  # the noise that the assays were given
    assert summary.texts("score") == ["rmse", "r2", "mae", "rpiq", "r"]


def test_tune_tries_the_papers_grid_and_both_searches(assays, saved, tmp_path):
    options = {"table": saved(assays), "target": "TFe_pct", "output": tmp_path / "scores.csv"}
    result = Tune(runs=1, **options).run()
    scores = read_table(result.output)
    assert scores.texts("experiment") == ["layers"] * 80 + ["search"] * 2
    best = scores.numbers("rmse")[:80].argmin()
    sizes = (scores.texts(name)[best] for name in ("first_layer", "second_layer"))
    assert result.hidden_sizes == ",".join(sizes)
    with pytest.raises(ParameterError, match="spectra"):
        Tune(experiments="wavelet", **options).run()


def test_tune_searches_wavelets_and_levels(shared_data, tmp_path):
    result = Tune(
        table=shared_data / "assays" / "rocks-visnir.csv",
        target="TFe_pct",
        experiments="wavelet",
        validation="holdout",
        output=tmp_path / "scores.csv",
    ).run()
    scores = read_table(result.output)
    assert len(scores) == 35 and len(set(scores.numbers("rmse"))) > 20
    assert result.wavelet == scores.texts("wavelet")[scores.numbers("rmse").argmin()]
