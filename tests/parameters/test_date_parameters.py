"""Applying a model to another date: its brightness, its error, and what is refused."""

import json

import numpy as np
import pytest
import rasterio
from small_mine import (
    GAP,
    PATCH,
    SIGNAL,
    SIZE,
    TARGET,
    extent,
    grade_of,
    read_raster,
)

from tfe_mapper.errors import InputError
from tfe_mapper.maps import revisit
from tfe_mapper.maps.grade_map import open_grade_map
from tfe_mapper.maps.map_info import MapInfo
from tfe_mapper.maps.scene_grading import fit_to_scene
from tfe_mapper.models.model_file import load_model
from tfe_mapper.progress import listening
from tfe_mapper.reports.map_facts import map_facts
from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import Extract, Map, Predict
from tfe_mapper.workflow.regions import region_of

FIRST, LATER = "2024-03-01", "2024-04-10"
CLOUD = 9


def dated(path, date):
    with rasterio.open(path, "r+") as raster:
        raster.update_tags(TFE_SCENE_DATE=date, TFE_SCENE=f"scene of {date}")
    return path


def extracted(mine, date, **parameters):
    return mine.run(Extract, scene=dated(mine.scene(), date), **parameters).output


def trained(mine, **parameters):
    return mine.model(table=extracted(mine, FIRST, **parameters))


def add_haze(mine):
    """It lowers the grade by 3 points. Returns the truth."""
    truth = grade_of(mine.reflectance)
    mine.reflectance = 0.96 * mine.reflectance + np.linspace(0.014, 0.004, 6)[:, None, None]
    return truth


def map_later(mine, model, **parameters):
    parameters.setdefault("keep_extrapolated", True)
    return mine.run(Map, model=model, scene=dated(mine.scene(), LATER), **parameters).output


def described(path):
    with open_grade_map(path) as grade_map:
        return grade_map.info, " ".join(map_facts(grade_map))


@pytest.mark.proves(Map, "match_brightness")
def test_a_map_of_a_hazy_date_is_true_unless_matching_is_off(mine, recorder):
    model, truth = trained(mine), add_haze(mine)
    with listening(recorder):
        matched = map_later(mine, model, extent=extent(GAP))
        assert "on 40 samples" in " ".join(recorder.messages) and not recorder.warnings
        raw = map_later(mine, model, match_brightness=False)
    assert read_raster(matched)[0][GAP] == pytest.approx(truth[GAP], abs=0.1)
    assert read_raster(raw)[0] == pytest.approx(grade_of(mine.reflectance), abs=0.1)
    assert "not matched" in recorder.warnings[0] and "NOT matched" in described(raw)[1]
    assert f"{LATER}. Calibration date: {FIRST}. Brightness matched" in described(matched)[1]


@pytest.mark.proves(Predict, "match_brightness")
def test_a_table_of_two_dates_is_matched_date_by_date(mine):
    model, first = trained(mine), read_table(extracted(mine, FIRST))
    add_haze(mine)
    later = read_table(extracted(mine, LATER))
    both = mine.write_csv({name: first.texts(name) + later.texts(name) for name in first.columns})
    assert mine.predicted(model, table=both) == pytest.approx(np.tile(mine.assays, 2), abs=0.1)
    raw = mine.predicted(model, table=both, match_brightness=False)[40:]
    assert raw == pytest.approx(grade_of(mine.sampled), abs=0.1)


def test_a_table_of_another_date_away_from_the_samples_is_warned_of(mine, recorder):
    model = trained(mine)
    mine.rows = mine.rows + 1
    with listening(recorder):
        mine.predicted(model, table=extracted(mine, FIRST))
        assert not [each for each in recorder.warnings if "not matched" in each]
        mine.predicted(model, table=extracted(mine, LATER))
    assert [each for each in recorder.warnings if "not matched" in each and FIRST in each]


def test_the_bounds_widen_by_the_noise_of_the_other_date_and_not_by_mining(mine):
    model, rng = trained(mine), np.random.default_rng(1)
    mine.reflectance[SIGNAL, :8] += 0.025
    truth = add_haze(mine)
    mine.reflectance += rng.normal(0, 0.96 / 500, mine.reflectance.shape) / 2
    path = map_later(mine, model)
    (grade, lower, upper), info = read_raster(path), described(path)[0]
    assert (info.added_error, info.rmse) == pytest.approx((0.5, 0.5), rel=0.3)
    assert 0.8 < ((lower <= truth) & (truth <= upper))[8:].mean() < 0.97
    assert (grade - truth)[:8].mean() == pytest.approx(0, abs=0.6)
    rows = read_table(mine.run(Predict, model=model, table=extracted(mine, LATER)).output)
    at_samples = upper[mine.rows, mine.columns]
    assert rows.numbers("upper") == pytest.approx(at_samples, abs=0.01)


def test_a_window_is_matched_and_a_covariate_left_alone(mine):
    height = np.random.default_rng(1).uniform(100, 200, (SIZE, SIZE))
    mine.assays = mine.assays + height[mine.rows, mine.columns] / 10
    path = mine.write_stack([height]).rename(mine.folder / "height.tif")
    model = trained(mine, window=3, covariates=[path])
    lowered = {
        "covariates": [mine.write_stack([height - 15]).replace(path)],
        "allow_unusable": True,
    }
    expected = read_raster(map_later(mine, model, **lowered))[0]
    add_haze(mine)
    assert read_raster(map_later(mine, model, **lowered))[0] == pytest.approx(expected, abs=0.01)


def test_a_model_of_unknown_scale_is_matched_on_its_own_scale(mine):
    model, truth = mine.model(table=mine.table(mine.sampled * 1e4 + 1000)), add_haze(mine)
    path = map_later(mine, model, model_scaling="x10000+1000")
    assert read_raster(path)[0] == pytest.approx(truth, abs=0.1)


def test_a_cube_on_other_wavelengths_is_matched(mine):
    depth = (grade_of(mine.reflectance) - 10) / 100
    level = mine.reflectance[0] + 0.15

    def cube(nm, gain=1, path=0):
        light = nm[:, None, None]
        clear = level * (1 - depth * np.exp(-(((light - 900) / 150) ** 2)))
        stack = mine.write_stack(gain * clear + path * 450 / light)
        return {"scene": stack, "wavelengths": [str(each) for each in nm]}

    model = mine.model(table=mine.run(Extract, **cube(np.arange(450, 1300, 10))).output)
    hazy = cube(np.arange(444, 1310, 12), 0.85, 0.04)
    grade = read_raster(mine.run(Map, model=model, keep_extrapolated=True, **hazy).output)[0]
    assert grade == pytest.approx(grade_of(mine.reflectance), abs=0.3)


def test_the_models_own_scene_is_known_from_a_glance_and_left_as_it_is(mine, monkeypatch):
    model, reads, read = load_model(trained(mine)), [], revisit.read_windows
    monkeypatch.setattr(revisit, "read_windows", lambda *a: reads.append(a[3].size) or read(*a))

    def fitted(date):
        scene = open_scene(str(dated(mine.scene(), date)), None, None, (), ())
        return fit_to_scene(model, scene, region_of(scene, None, None)).date_match

    own, renamed = fitted(FIRST), fitted(LATER)
    assert reads == [9, 40]
    for each in (own, renamed):
        assert (each.is_own, each.brightness, each.added_error) == (True, None, 0)
    add_haze(mine)
    assert fitted(FIRST).is_own is False


def test_blocks_are_read_only_until_enough_samples_are_clear(mine, monkeypatch, recorder):
    model, truth = trained(mine), add_haze(mine)
    mine.scl[:10] = CLOUD
    for name, value in {"_BLOCK_SIDE": 10, "_BLOCKS_AT_ONCE": 2, "_ENOUGH_CLEAR": 12}.items():
        monkeypatch.setattr(revisit, name, value)
    with listening(recorder):
        assert read_raster(map_later(mine, model))[0, 10:] == pytest.approx(truth[10:], abs=0.1)
    assert "on 16 samples" in " ".join(recorder.messages)


@pytest.mark.parametrize("clouded_rows", [20, 25])
def test_another_date_whose_samples_are_clouded_is_refused(mine, clouded_rows):
    model = trained(mine)
    add_haze(mine)
    mine.scl[:clouded_rows] = CLOUD
    with pytest.raises(InputError, match=r"lie clear.*--no-match-brightness"):
        map_later(mine, model)
    assert described(map_later(mine, model, match_brightness=False))[0].brightness == "unmatched"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda values: values[:, ::-1], "most of the ground has changed"),
        (lambda values: values * 0.5, "contrast"),
        (lambda values: values + 0.1, "offset"),
        (lambda values: values - 0.1, "offset"),
        (lambda values: values * 0.8 + 0.1, "offset"),
    ],
)
def test_what_weather_does_not_explain_is_refused_whatever_the_extent(mine, spoil, cause):
    model = trained(mine)
    mine.reflectance = spoil(mine.reflectance)
    with pytest.raises(InputError, match=cause):
        map_later(mine, model, extent=extent(PATCH))
    with pytest.raises(InputError, match=cause):
        mine.predicted(model, table=extracted(mine, LATER))


def test_dim_light_on_bright_ground_is_not_taken_for_the_offset(mine):
    truth = grade_of(mine.reflectance)
    mine.reflectance += 0.28
    model = trained(mine)
    mine.reflectance *= 0.8
    assert read_raster(map_later(mine, model))[0] == pytest.approx(truth, abs=0.1)


@pytest.mark.parametrize("offset", [0.1, -0.1])
def test_a_model_without_positions_refuses_an_offset_by_its_own_values(mine, offset, recorder):
    bands = dict(zip(mine.bands, mine.sampled, strict=True))
    model = mine.model(table=mine.write_csv({TARGET: mine.assays} | bands))
    with listening(recorder):
        map_later(mine, model)
    assert "cannot be matched" in recorder.warnings[0]
    mine.reflectance += offset
    with pytest.raises(InputError, match="another offset"):
        map_later(mine, model, extent=extent(PATCH))
    with pytest.raises(InputError, match="another offset"):
        mine.predicted(model)
    assert len(mine.predicted(model, match_brightness=False)) == 40


def test_a_map_that_states_no_calibration_date_is_still_read(mine):
    mine.assays += np.random.default_rng(0).normal(size=40)
    ((tag, text),) = described(mine.run(Map).output)[0].tags().items()
    added = ("calibration_dates", "brightness", "added_error")
    older = {name: value for name, value in json.loads(text).items() if name not in added}
    info = MapInfo.from_tags({tag: json.dumps(older)})
    assert (info.calibration_dates, info.validated_rmse) == ((), pytest.approx(older["rmse"]))


def test_an_unmatched_scene_that_resembles_no_sample_is_refused(mine):
    model = trained(mine)
    mine.reflectance *= 2
    with pytest.raises(InputError, match="resembles"):
        map_later(mine, model, match_brightness=False, keep_extrapolated=False)
