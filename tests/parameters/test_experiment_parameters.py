"""What ``compare``, ``bootstrap`` and ``tune`` try, and what they write."""

import numpy as np
import pytest
from proving import proves_for
from small_lab import (
    EXPERIMENTS,
    QUICK,
    VISNIR_NM,
    assayed,
    errors_of,
    ids,
    noise,
    report_of,
    run,
    scores_of,
    write_csv,
)

from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import Bootstrap, Compare, Train, Tune

COUNT = 40
BANDS = noise(["B02", "B03", "B04"], COUNT)
GRADES = 30 + 100 * (BANDS["B02"] - BANDS["B04"])
EXACT = 1e-6  # of the learners, only plsr finds a straight line so closely


@pytest.fixture
def table(tmp_path):
    return assayed(tmp_path, GRADES, BANDS)


@pytest.mark.proves(Compare, "learners")
def test_compare_scores_the_listed_learners(table):
    scores = scores_of(Compare, table, learners="elm,plsr", validation="holdout")
    assert scores.texts("learner") == ["elm", "plsr", "mean grade"]
    assert (scores.numbers("rmse") < EXACT).tolist() == [False, True, False]


@pytest.mark.proves(Compare, "target")
def test_compare_scores_every_target(tmp_path):
    table = assayed(tmp_path, GRADES, {"SiO2": GRADES[::-1], **BANDS})
    scores = scores_of(Compare, table, target="SiO2,TFe")
    assert scores.texts("target") == ["SiO2", "SiO2", "TFe", "TFe"]
    assert (scores.numbers("rmse") < EXACT).tolist() == [False, False, True, False]


@pytest.mark.proves(Compare, "other_table")
def test_compare_joins_the_other_sensor_by_name(tmp_path):
    landsat = {"id": ids(COUNT), "SR_B2": BANDS["B02"], "SR_B6": BANDS["B04"]}
    other = write_csv(tmp_path / "other.csv", {name: v[:4:-1] for name, v in landsat.items()})
    table = assayed(tmp_path, GRADES, noise(["B02", "B11"], COUNT, seed=1))
    scores = scores_of(Compare, table, other_table=other)
    assert scores.texts("input") == ["sentinel-2", "landsat", ""]
    assert (scores.numbers("rmse") < EXACT).tolist() == [False, True, False]
    assert scores.numbers("samples").tolist() == [COUNT - 5] * 3


@pytest.mark.proves(Bootstrap, "learner")
def test_bootstrap_fits_the_chosen_learner(table):
    assert errors_of(Bootstrap, table, learner="plsr").max() < EXACT
    assert errors_of(Bootstrap, table, learner="elm").min() > EXACT


@pytest.mark.proves(Bootstrap, "hidden_sizes")
def test_one_hidden_node_cannot_follow_three_bands(table):
    assert errors_of(Bootstrap, table, learner="elm", hidden_sizes="1").mean() > GRADES.std() / 2
    assert errors_of(Bootstrap, table, learner="elm", hidden_sizes="15").mean() < GRADES.std() / 20


@pytest.mark.proves(Bootstrap, "resamples")
def test_bootstrap_writes_a_row_a_resample(table):
    assert scores_of(Bootstrap, table, resamples=4).texts("resample") == ["1", "2", "3", "4"]


@pytest.mark.proves(Bootstrap, "summary")
def test_the_summary_is_of_the_resamples(table, tmp_path):
    errors = errors_of(Bootstrap, table, learner="elm", summary=tmp_path / "spread.csv")
    summary = read_table(tmp_path / "spread.csv")
    expected = [errors.mean(), errors.std(ddof=1), *np.percentile(errors, [5, 50, 95])]
    assert summary.texts("score")[0] == "rmse"
    assert summary.matrix(["mean", "sd", "p5", "median", "p95"])[0] == pytest.approx(expected)


@pytest.mark.proves(Tune, "experiments")
@pytest.mark.parametrize(("experiment", "rows"), [("layers", 80), ("search", 2), ("wavelet", 35)])
def test_tune_runs_only_the_chosen_experiment(tmp_path, experiment, rows):
    table = assayed(tmp_path, GRADES, noise(VISNIR_NM, COUNT))
    scores = scores_of(Tune, table, experiments=experiment, recipe="none")
    assert scores.texts("experiment") == [experiment] * rows


@pytest.mark.proves(Tune, "learner")
def test_tune_sizes_the_network_that_train_would_fit(tmp_path):
    table = assayed(tmp_path, GRADES[:36], {name: values[:36] for name, values in BANDS.items()})
    options = {"learner": "mssa-bnvtelm", "validation": "holdout"}
    scores = scores_of(Tune, table, experiments="layers", **options)
    files = {"output": tmp_path / "model.tfem", "residuals": tmp_path / "residuals.csv"}
    trained = run(Train, tmp_path, table=table, target="TFe", hidden_sizes="5,5", **files | options)
    first = scores.matrix(["first_layer", "second_layer", "rmse"])[0]
    assert first == pytest.approx([5, 5, trained.rmse])


@proves_for(EXPERIMENTS, "report")
def test_it_reports_its_error(tool, tmp_path):
    table = assayed(tmp_path, GRADES, noise(BANDS, COUNT, seed=1))
    page = report_of(tool, tmp_path, table=table, target="TFe", **QUICK[tool])
    errors = read_table(tmp_path / "out.csv").numbers("rmse")
    assert f"<td>{errors.mean() if tool is Bootstrap else errors[0]:.4g}</td>" in page
