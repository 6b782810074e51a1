import re

import numpy as np
import pytest
from read_back import text_of
from scipy.spatial.distance import cdist
from scipy.stats import chi2, norm
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error

from tfe_mapper.errors import Cancelled, InputError, OutputError, ParameterError
from tfe_mapper.features.from_table import bands_to_learn
from tfe_mapper.models.diagnostics import stale_assays
from tfe_mapper.models.model_file import load_model
from tfe_mapper.models.samples import select_samples
from tfe_mapper.models.training import train as train_samples
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.table import Table

BANDS = ("B02", "B04", "B11")


def trained(columns, learner="plsr", **options):
    table = Table.of(columns)
    samples = select_samples(bands_to_learn(table, "TFe_pct"), "TFe_pct")
    return train_samples(samples, learner, **options)


def test_scores_are_of_held_out_rows(train, assays, saved):
    result = train(saved(assays), use_location=False)
    residuals = read_table(result.residuals)
    bands = np.column_stack([assays[name] for name in ("B02", "B04", "B11")])
    folds, measured = residuals.numbers("fold"), residuals.numbers("measured")
    expected = np.empty(60)
    for fold in set(folds):
        line = LinearRegression().fit(bands[folds != fold], measured[folds != fold])
        expected[folds == fold] = line.predict(bands[folds == fold])
    assert result.rmse == pytest.approx(mean_squared_error(measured, expected) ** 0.5, rel=0.03)
    assert result.rmse**2 == pytest.approx(np.mean(residuals.numbers("residual") ** 2))
    assert result.verdict == "usable"


@pytest.mark.parametrize(
    ("learner", "use_location"), [("plsr", False), ("plsr", True), ("mssa-bnvtelm", True)]
)
@pytest.mark.statistical
def test_a_folds_assays_never_reach_its_predictions(assays, learner, use_location):
    before = trained(assays, learner, use_location=use_location)
    held = before.folds.labels == 0
    assays["TFe_pct"] = np.where(held, assays["TFe_pct"] + 9, assays["TFe_pct"])
    after = trained(assays, learner, use_location=use_location)
    assert after.predicted[held] == pytest.approx(before.predicted[held], abs=1e-9)
    assert np.abs(after.predicted - before.predicted)[~held].mean() > 0.5


def test_replicates_and_groups_share_a_fold(assays):
    for name in ("B02", "B04", "B11"):
        assays[name][1:5] = assays[name][0]
    assays["id"][11] = assays["id"][10]
    labels = trained(assays).folds.labels
    assert len(set(labels[:5])) == len(set(labels[10:12])) == 1


def test_a_group_column_sets_the_folds(train, assays, saved):
    result = train(saved(assays | {"Bench": np.arange(60) // 10}), group_by="bench")
    folds = read_table(result.residuals).numbers("fold").reshape(6, 10)
    assert result.folds == "group"
    assert (folds == folds[:, :1]).all()


def test_the_papers_holdout(train, pit):
    residuals = read_table(train(pit.table, validation="holdout").residuals)
    assert (len(residuals), np.isfinite(residuals.numbers("predicted")).sum()) == (82, 20)


def test_the_same_seed_gives_the_same_file(train, assays, saved):
    table, files = saved(assays), []
    for seed in (3, 3, 4):
        files.append(train(table, learner="mssa-bnvtelm", seed=seed).output.read_bytes())
    assert files[0] == files[1] != files[2]


@pytest.mark.parametrize(
    ("name", "target", "unusable"),
    [("chile-tailings-landsat8.csv", "TFe_pct", True), ("limesoda-bb250.csv", "SOC_pct", False)],
)
@pytest.mark.statistical
def test_verdicts_on_real_assays(train, shared_data, name, target, unusable):
    result = train(shared_data / "assays" / name, target, learner="mssa-bnvtelm")
    assert (result.verdict == "unusable") == unusable


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.statistical
def test_shuffled_assays_are_unusable(assays, seed):
    assays["TFe_pct"] = np.random.default_rng(seed).permutation(assays["TFe_pct"])
    assert trained(assays, "mssa-bnvtelm").model.assessment.verdict == "unusable"


def test_where_contouring_wins_the_report_points_to_location(train, assays, saved):
    trend = (assays["x"] - 512000) / 50
    assays["TFe_pct"] = 20 + trend + 20 * assays["B04"]
    assays["B02"] = assays["B02"] / 2 + trend / 200
    alone = train(saved(assays), use_location=False)
    assert alone.verdict == "no-better-than-contouring"
    assert "--use-location" in text_of(alone.report)
    assert train(saved(assays)).rmse < 0.6 * alone.rmse


def test_the_report_accounts_for_every_sample(train, assays, saved, recorder):
    assays["TFe_pct"][:5] = ["<LOD", "n.d.", -99, 3250, None]
    assays["TFe_pct"][5] += 15
    assays["B04"][6] = -9999
    assays["id"][0] = "<script>alert(1)</script>"
    dates = {"Sample date": ["15/01/2026"] * 60, "scene_date": ["2026-06-01"] * 60}
    result = train(saved(assays | dates), listener=recorder)
    text = text_of(result.report)
    left_out, suspects = text.partition("Samples left out")[2].split("Suspect assays")
    assert (result.samples_used, result.samples_left_out) == (54, 6)
    assert all(f"S{number} " in left_out for number in (1, 2, 3, 4, 6))
    assert "S3 " in suspects and "S5 " in suspects
    assert text.index("Usable") < text.index("by up to 137 days") < text.index("RMSE")
    assert (
        "<script>" not in result.report.read_text(encoding="utf-8")
        and "<script>alert(1)" in left_out
    )
    assert not re.search(r'(src|href)="(?!data:)', result.report.read_text(encoding="utf-8"))
    assert any("S1" in warning for warning in recorder.warnings)
    assert recorder.fractions == sorted(recorder.fractions)


def test_a_constant_band_and_untagged_fill_spoil_nothing(assays):
    clean = trained(assays, "mssa-bnvtelm").model.assessment.scores.rmse
    assays["B12"] = np.full(60, 0.2)
    for name in ("B02", "B04", "B11", "B12"):
        assays[name][0] = 0
    training = trained(assays, "mssa-bnvtelm")
    assert [name for name, _ in training.samples.left_out] == ["S0"]
    assert training.model.assessment.scores.rmse < 1.2 * clean


def test_a_table_of_unknown_sensor_and_scale_still_trains(train, assays, saved):
    bare = {"TFe_pct": assays["TFe_pct"], "b2": assays["B04"] * 1e4, "B5": assays["B11"] * 1e4}
    inputs = load_model(train(saved(bare)).output).inputs
    assert (inputs.names, inputs.sensor, inputs.scaling) == (["B2", "B5"], None, None)
    inputs = load_model(train(saved(bare), sensor="landsat", scaling="x10000").output).inputs
    assert inputs.names == ["SR_B2", "SR_B5"]
    assert inputs.highest[1] == pytest.approx(assays["B11"].max())


@pytest.mark.parametrize(
    ("change", "options", "cause"),
    [
        (lambda a: {name: cells[:8] for name, cells in a.items()}, {}, "too few"),
        (lambda a: {n: cells[:20] for n, cells in a.items()}, {"validation": "holdout"}, "bounds"),
        (lambda a: a | {"TFe_pct": [30] * 60}, {}, "constant"),
        (lambda a: a | {"TFe_pct": ["n.d."] * 60}, {}, "too few.*not a number"),
        (lambda a: {"TFe_pct": a["TFe_pct"], "x": a["x"]}, {}, "no band"),
        (lambda a: a, {"scaling": "x10000"}, "not reflectance"),
        (lambda a: a, {"bands": "B02,B12"}, "lacks B12"),
        (lambda a: a, {"group_by": "crs"}, "only 1 groups"),
        (lambda a: a, {"hidden_sizes": "20,30"}, "takes 0 hidden"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(
    train, assays, saved, tmp_path, change, options, cause
):
    with pytest.raises((InputError, ParameterError), match=cause):
        train(saved(change(assays)), **options)
    assert [path.name for path in tmp_path.iterdir()] == ["assays.csv"]


def test_the_table_is_never_overwritten(train, assays, saved):
    with pytest.raises(OutputError, match="also an input"):
        train(saved(assays, "residuals.csv"))


def test_cancelling_the_search_keeps_the_earlier_model(train, assays, saved, recorder, tmp_path):
    (tmp_path / "model.tfem").write_text("earlier")
    table, recorder.cancel_after = saved(assays), 150
    with pytest.raises(Cancelled):
        train(table, learner="mssa-bnvtelm", listener=recorder)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["assays.csv", "model.tfem"]
    assert (tmp_path / "model.tfem").read_text() == "earlier"


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ({"x": 0, "y": 0}, "far from all the rest"),
        ({"y": 454900}, "far from all the rest"),
        ({"B04": 9999}, "reflectance is missing"),
    ],
)
def test_one_mistyped_row_is_listed_and_spoils_nothing(assays, cells, reason):
    counts_by_position = {"status": ["masked: cloud"] + ["used"] * 59}
    without = {name: column[1:] for name, column in assays.items()}
    clean = trained(assays | counts_by_position if "B04" in cells else without)
    for name, value in cells.items():
        assays[name][0] = value
    training = trained(assays)
    ((name, given),) = training.samples.left_out
    assert name == "S0" and reason in given
    assert training.model.assessment == clean.model.assessment
    assert training.model.inputs == clean.model.inputs


def test_an_id_field_of_zeros_does_not_make_replicates(assays):
    assert trained(assays | {"id": [0] * 60}).model.assessment == trained(assays).model.assessment


def test_names_that_repeat_are_shown_as_the_cause_of_too_few_samples(
    train, assays, saved, recorder
):
    with pytest.raises(InputError, match="too few"):
        train(saved(assays | {"id": ["east", "west"] * 30}), listener=recorder)
    assert "duplicate ids in the column 'id'" in recorder.warnings[0]


def test_the_samplers_name_does_not_hide_the_assays_date():
    dated = {"Sampled by": ["JS"], "Date": ["2021-03-04"], "scene_date": ["2021-06-12"]}
    assert "100 days" in stale_assays(Table.of(dated))


def test_the_rmse_comes_with_its_own_range(train, assays, saved):
    errors = np.random.default_rng(0).permutation(norm.ppf((np.arange(60) + 0.5) / 60))
    result = train(saved(assays | {"TFe_pct": 45 - 100 * assays["B11"] + errors}))
    squares = read_table(result.residuals).numbers("residual") ** 2
    expected = np.sqrt(squares.sum() / chi2.ppf([0.975, 0.025], 60))
    assert (result.rmse_low, result.rmse_high) == pytest.approx(tuple(expected), rel=0.12)
    assert f"anything from {result.rmse_low:.3g} to {result.rmse_high:.3g}" in text_of(
        result.report
    )


def test_slight_skill_is_weak_and_is_warned_of(train, saved, recorder):
    rng = np.random.default_rng(0)
    red, swir = rng.uniform(0.05, 0.3, (2, 600))
    grades = 30 + 30 * red + rng.normal(0, 5, 600)  # the band explains 16 %
    result = train(saved({"TFe_pct": grades, "B04": red, "B11": swir}), listener=recorder)
    assert result.verdict == "weak" and recorder.warnings[0].startswith("Weak")
    text = text_of(result.report)
    assert "Usable" not in text and text.index("Weak:") < text.index("What is likely wrong")


@pytest.mark.parametrize(("sign", "limit"), [("<", 25), (">", 43)])
@pytest.mark.statistical
def test_limits_leave_their_ground_unbiased(train, assays, saved, sign, limit):
    truth, side = assays["TFe_pct"].astype(float), 1 if sign == ">" else -1
    censored = side * truth > side * limit
    assert side * np.mean(truth[censored] - limit) > 3 and censored.sum() >= 9
    assays["TFe_pct"][censored] = f"{sign}{limit}"
    table = saved(assays)
    result = train(table, learner="mssa-bnvtelm")
    assert (result.samples_used, result.verdict) == (60, "usable")
    residuals = read_table(result.residuals)
    assert [each or "" for each in residuals.texts("limit")] == np.where(
        censored, sign, ""
    ).tolist()
    measured, predicted, residual = residuals.matrix(["measured", "predicted", "residual"]).T
    assert abs(np.mean((predicted - truth)[censored])) < 1
    assert (measured[censored] == limit).all()
    kept = censored & (side * predicted > side * limit)
    assert residual == pytest.approx(np.where(kept, 0, predicted - measured), abs=1e-4)


@pytest.fixture
def clouded(assays):
    """The grade follows the place, and a third of the samples have no spectrum."""
    assays["TFe_pct"] = 30 + 8 * np.sin(assays["x"] / 130) * np.cos(assays["y"] / 170)
    return assays | {"status": ["masked: cloud"] * 20 + ["used"] * 40}


@pytest.mark.parametrize("learner", ["plsr", "mssa-bnvtelm"])
def test_assays_under_cloud_count_by_their_position(clouded, learner):
    xy_m, bands = (np.transpose([clouded[n] for n in names]) for names in ("xy", BANDS))

    def error_under_cloud(columns):
        model = trained(columns, learner).model
        grades = model.location.predict(model.calibration.predictor, bands[:20], xy_m[:20])
        return np.abs(grades - clouded["TFe_pct"][:20]).mean()

    dropped = {name: cells[20:] for name, cells in clouded.items()}
    assert error_under_cloud(clouded) < 0.6 * error_under_cloud(dropped)


@pytest.mark.parametrize("learner", ["plsr", "mssa-bnvtelm"])
def test_an_assay_under_cloud_is_held_out_with_its_nearest_sample(clouded, learner):
    before, xy_m = trained(clouded, learner), np.c_[clouded["x"], clouded["y"]]
    folds = before.folds.labels
    nearest = folds[cdist(xy_m[:20], xy_m[20:]).argmin(axis=1)]
    fold = np.bincount(nearest).argmax()
    clouded["TFe_pct"][:20] += 9 * (nearest == fold)
    moved = np.abs(trained(clouded, learner).predicted - before.predicted)
    assert moved[folds == fold].max() < 1e-9 and moved[folds != fold].max() > 0.5


def test_the_result_and_the_report_say_which_assays_count_by_position(train, clouded, saved):
    result = train(saved(clouded))
    assert (result.samples_used, result.samples_by_position) == (40, 20)
    assert text_of(result.report).count("masked: cloud; it counts by its position") == 20
    alone = train(saved(clouded), use_location=False)
    assert alone.samples_by_position == 0 and "counts by its" not in text_of(alone.report)
