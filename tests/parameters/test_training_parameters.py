"""What is learned from bands, how it is validated, and how a model reads another table."""

import numpy as np
import pytest
from proving import proves_for
from rasterio.warp import transform
from small_mine import (
    CRS,
    EITHER_SENSOR,
    LANDSAT,
    RED,
    SIGNAL,
    SIZE,
    centres,
    grade_of,
    read_raster,
)

from tfe_mapper.errors import InputError
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import AssaysToMap, Map, Predict, Train

TRAINING_TOOLS = (Train, AssaysToMap)


def train(mine, tool, columns=None, **parameters):
    """Run either tool, on samples that have these further columns."""
    name, write = ("table", mine.table) if tool is Train else ("points", mine.points)
    return mine.run(tool, **{name: write(**columns or {})}, **parameters)


def model_of(result):
    return getattr(result, "model", result.output)


def folds_of(result):
    return read_table(result.residuals).numbers("fold")


def slope_eastward(mine):
    """Make the grade depend on the place alone."""
    mine.assays = 20 + mine.columns / 2


@proves_for(TRAINING_TOOLS, "target")
@pytest.mark.proves(Predict, "model", "table", "output")
def test_the_target_is_the_column_that_is_learned(mine, tool):
    silica = 200 * mine.sampled[RED]
    model = model_of(train(mine, tool, {"SiO2_pct": silica}, target="SiO2_pct"))
    others = mine.reflectance[:, -1]
    predicted = mine.predicted(model, table=mine.table(others))
    assert predicted == pytest.approx(200 * others[RED], abs=0.1)


@pytest.mark.proves(Train, "table", "output")
def test_the_model_of_the_table_is_written_to_the_output(mine):
    path = mine.path("tfem")
    mine.run(Train, table=mine.table(TFe_pct=mine.assays + 7), output=path)
    assert mine.predicted(path) == pytest.approx(mine.assays + 7, abs=0.1)


@pytest.mark.proves(AssaysToMap, "model")
def test_the_model_goes_where_it_is_told(mine):
    path = mine.path("tfem")
    mine.run(AssaysToMap, model=path)
    assert mine.predicted(path) == pytest.approx(mine.assays, abs=0.1)


@pytest.mark.proves(AssaysToMap, "samples")
def test_samples_lists_every_point_with_its_status_and_reflectance(mine):
    mine.scl[mine.rows[3], mine.columns[3]] = 9
    path = mine.path("csv")
    mine.run(AssaysToMap, samples=path)
    samples = read_table(path)
    assert samples.texts("status") == ["used"] * 3 + ["masked: cloud"] + ["used"] * 36
    assert samples.matrix(mine.bands) == pytest.approx(mine.sampled.T, abs=1e-6)


@proves_for(TRAINING_TOOLS, "residuals")
def test_residuals_hold_each_samples_held_out_error(mine, tool):
    mine.assays[5] += 4
    path = mine.path("csv")
    result = train(mine, tool, residuals=path)
    measured, predicted, residual = read_table(path).matrix(["measured", "predicted", "residual"]).T
    assert measured == pytest.approx(mine.assays)
    assert residual == pytest.approx(predicted - measured, abs=1e-4)
    assert residual[5] == pytest.approx(-4, abs=0.1)  # a model that had seen it would lean to it
    assert np.sqrt(np.mean(residual**2)) == pytest.approx(result.rmse, rel=1e-4)


@proves_for(TRAINING_TOOLS, "learner")
def test_a_linear_learner_follows_its_line_far_beyond_the_samples(mine, tool):
    model = model_of(train(mine, tool, learner="plsr", validation="holdout"))
    richer = mine.sampled
    richer[SIGNAL] += 0.06  # up to 70 %, which iron can still reach
    predicted = mine.predicted(model, table=mine.table(richer))
    assert predicted == pytest.approx(grade_of(richer), abs=0.1)


@proves_for(TRAINING_TOOLS, "hidden_sizes")
def test_hidden_sizes_shape_the_network(mine, tool):
    allowed = {"allow_unusable": True} if tool is AssaysToMap else {}
    result = train(mine, tool, learner="vtelm", hidden_sizes=(7, 9), **allowed)
    with np.load(model_of(result)) as model:
        shapes = [sorted(model[name].shape) for name in model if name != "model.json"]
    assert [len(mine.bands), 7] in shapes
    assert [7, 9] in shapes


@proves_for(TRAINING_TOOLS, "use_location")
def test_location_finds_a_grade_that_the_spectra_do_not_show(mine, tool):
    slope_eastward(mine)
    allowed = {"allow_unusable": True} if tool is AssaysToMap else {}
    assert train(mine, tool, use_location=False, **allowed).rmse > 0.9 * mine.assays.std()
    result = train(mine, tool)
    assert result.rmse < 0.2 * mine.assays.std()
    mapped = result if tool is AssaysToMap else mine.run(Map, model=result.output)
    between_samples = read_raster(mapped.output)[0, 10]
    assert np.nanmedian(np.abs(between_samples - (20 + np.arange(SIZE) / 2))) < 0.5


@proves_for(TRAINING_TOOLS, "bands")
def test_the_model_takes_only_the_chosen_bands(mine, tool):
    model = model_of(train(mine, tool, bands=("B04", "B11")))
    table = mine.table(mine.sampled[[RED, SIGNAL]], ("B04", "B11"))
    assert mine.predicted(model, table=table) == pytest.approx(mine.assays, abs=0.1)


@proves_for(TRAINING_TOOLS, "keep_suspects")
def test_a_slipped_decimal_mark_is_left_out_unless_kept(mine, tool):
    mine.assays[5] *= 100
    allowed = {"allow_unusable": True} if tool is AssaysToMap else {}
    kept = read_table(train(mine, tool, keep_suspects=True, **allowed).residuals)
    assert kept.numbers("measured") == pytest.approx(mine.assays)
    usual = read_table(train(mine, tool).residuals)
    assert usual.numbers("measured") == pytest.approx(np.delete(mine.assays, 5))


@proves_for(TRAINING_TOOLS, "group_by")
def test_whole_groups_are_held_out(mine, tool):
    benches = np.arange(40) % 5  # scattered, so that no spatial folds would keep them whole
    result = train(mine, tool, {"bench": benches}, group_by="bench")
    folds = folds_of(result)
    assert len(set(zip(benches, folds, strict=True))) == len(set(folds)) == 5
    assert result.folds == "group"


@proves_for(TRAINING_TOOLS, "seed")
def test_the_seed_decides_the_folds(mine, tool):
    first, other, again = (folds_of(train(mine, tool, seed=seed)).tolist() for seed in (1, 2, 1))
    assert first == again != other


@proves_for(TRAINING_TOOLS, "validation")
def test_validation_chooses_how_samples_are_held_out(mine, tool):
    holdout = train(mine, tool, validation="holdout")
    scored = np.isfinite(read_table(holdout.residuals).numbers("predicted"))
    assert (holdout.folds, scored.sum()) == ("holdout", round(40 * 20 / 82))
    assert train(mine, tool, validation="random").folds == "random"


@proves_for(TRAINING_TOOLS, "area")
def test_folds_lie_apart_where_the_area_reaches_far_from_the_samples(mine, tool):
    mine.rows, mine.columns = np.mgrid[0:10:2, 0:16:2].reshape(2, -1)
    mine.assays = grade_of(mine.sampled)
    apart = np.hypot(mine.rows - mine.rows[:, None], mine.columns - mine.columns[:, None])

    def pixels_to_other_folds(result):
        folds = folds_of(result)
        return np.where(folds == folds[:, None], np.inf, apart).min(axis=1).mean()

    wide, hull = train(mine, tool, area=mine.area(np.s_[0:SIZE, 0:SIZE])), train(mine, tool)
    assert (wide.folds, hull.folds) == ("spatial", "spread")
    assert pixels_to_other_folds(wide) > 1.3 * pixels_to_other_folds(hull)


@pytest.mark.proves(Train, "sensor")
def test_a_model_of_bare_band_numbers_belongs_to_the_sensor_given(mine):
    model = mine.model(table=mine.table(bands=EITHER_SENSOR), sensor="landsat")
    with pytest.raises(InputError, match="trained on landsat"):
        mine.run(Map, model=model)
    mine.bands = LANDSAT
    grades = read_raster(mine.run(Map, model=model).output)[0]
    assert grades[mine.rows, mine.columns] == pytest.approx(mine.assays, abs=0.1)


@pytest.mark.proves(Predict, "sensor")
def test_predict_takes_bare_band_numbers_only_of_the_models_sensor(mine):
    mine.bands = LANDSAT
    model, table = mine.model(), mine.table(bands=EITHER_SENSOR)
    predicted = mine.predicted(model, table=table, sensor="landsat")
    assert predicted == pytest.approx(mine.assays, abs=0.1)
    with pytest.raises(InputError, match="sentinel-2"):
        mine.predicted(model, table=table, sensor="sentinel-2")


@proves_for((Train, Predict), "scaling")
def test_scaling_turns_a_tables_numbers_into_reflectance(mine, tool):
    stored = {"table": mine.table(mine.sampled * 10000 + 1000), "scaling": "x10000+1000"}
    model = mine.model(**stored if tool is Train else {})
    predicted = mine.predicted(model, **stored if tool is Predict else {})
    assert predicted == pytest.approx(mine.assays, abs=0.1)


@proves_for((Train, Predict), "crs")
def test_crs_places_a_table_that_states_none(mine, tool):
    slope_eastward(mine)
    x, y = transform(CRS, "EPSG:3857", *centres(mine.rows, mine.columns))
    unstated = {"table": mine.table(x=x, y=y, crs=None), "crs": "EPSG:3857"}
    model = mine.model(**unstated if tool is Train else {})
    predicted = mine.predicted(model, **unstated if tool is Predict else {})
    assert predicted == pytest.approx(mine.assays, abs=1)
