from dataclasses import replace
from functools import partial

import numpy as np
import pytest
import rasterio
from read_back import read_bands

from tfe_mapper.errors import InputError
from tfe_mapper.learners.catalogue import LEARNERS
from tfe_mapper.maps import writing
from tfe_mapper.models.grading import map_step
from tfe_mapper.models.model_file import load_model
from tfe_mapper.scenes.status import Status
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import AssaysToMap, Extract, Map, Predict, Prepare
from tfe_mapper.workflow import mapping

ROUNDING = {"rtol": 1e-5, "atol": 1e-3}  # of float32, which can tip a map's step of 1 / 1024
MASKS_OFF = {"mask_shadow": False, "mask_vegetation": False, "mask_water": False}


@pytest.fixture
def make_map(pit, tmp_path):
    def run(model=None, scene=None, **options):
        scene, output = scene or pit.files.sentinel2, tmp_path / "map.tif"
        return Map(model=model or pit.model, scene=scene, output=output, **options).run()

    return run


def predicted_at_pixels(pit, model, saved, tmp_path):
    """``predict`` on 300 extracted pixel centres, with their rows and columns."""
    rows, columns = np.random.default_rng(0).integers(90, 210, (2, 300))
    x, y = rasterio.transform.xy(pit.mine.transform, rows, columns)
    points, pixels = saved({"x": x, "y": y}, "points.csv"), tmp_path / "pixels.csv"
    Extract(scene=pit.files.sentinel2, points=points, crs=pit.mine.crs, output=pixels).run()
    output = tmp_path / "predicted.csv"
    Predict(model=model, table=pixels, output=output, allow_unusable=True).run()
    return read_table(output), rows, columns


@pytest.mark.parametrize("learner", LEARNERS)
def test_with_every_learner_a_pixel_equals_its_row(pit, train, make_map, saved, tmp_path, learner):
    model = train(pit.table, learner=learner, validation="holdout").output
    table, rows, columns = predicted_at_pixels(pit, model, saved, tmp_path)
    result = make_map(model, keep_extrapolated=True, allow_unusable=True)
    expected = table.matrix(["predicted", "lower", "upper"]).T.astype(np.float32)
    values, status = (
        read_bands(result.output)[:, rows, columns],
        read_bands(result.status)[0, rows, columns],
    )
    validated, fringe = status != Status.BEYOND_AREA, status == Status.FRINGE
    np.testing.assert_allclose(values[0, validated], expected[0, validated], **ROUNDING)
    plain = validated & ~fringe  # a row has no neighbours to make it a fringe
    np.testing.assert_allclose(values[:, plain], expected[:, plain], **ROUNDING)
    mapped = status == Status.MAPPED
    assert (mapped | fringe).tolist() == [each == "True" for each in table.texts("applicable")]
    assert mapped.sum() > 100 and np.nanmin(expected) >= 0


@pytest.mark.parametrize(("rmse", "step"), [(7, 2**-10), (0.9, 2**-11), (0.004, 2**-18), (0, 0)])
def test_a_maps_step_is_under_a_thousandth_of_its_error_and_its_unit(pit, rmse, step):
    model = load_model(pit.model)
    assessment = replace(model.assessment, scores=replace(model.assessment.scores, rmse=rmse))
    assert map_step(replace(model, assessment=assessment)) == step


def test_neither_blocks_nor_threads_change_a_pixel(make_map, monkeypatch):
    def mapped(**options):
        with monkeypatch.context() as patch:
            patch.setattr(mapping, "write_maps", partial(writing.write_maps, **options))
            return read_bands(make_map(keep_extrapolated=True).output)

    expected = mapped(block_size=64, threads=1)
    np.testing.assert_array_equal(mapped(block_size=64, threads=3), expected)
    np.testing.assert_allclose(mapped(block_size=100), expected, **ROUNDING)
    grades = expected[0][np.isfinite(expected[0])]
    assert np.mean(grades * 1024 % 1 == 0) > 0.99  # all but those held to what chemistry allows


def test_ore_is_mapped_and_shade_does_not_become_grade(pit, make_map):
    result, truth = make_map(), pit.mine.first
    grade, lower, upper = read_bands(result.output)
    mapped, held = np.isfinite(grade), (lower <= truth.tfe_pct) & (truth.tfe_pct <= upper)
    assert mapped[truth.clear_ore].mean() >= 0.9
    assert (~mapped | held)[truth.shaded].mean() >= 0.85
    assert held[mapped & truth.clear_rock].mean() > 0.8
    status = read_bands(result.status)[0]
    assert ((status == Status.MAPPED) == mapped).all()
    absent = {Status.NO_DATA, Status.SNOW, Status.SATURATED, Status.EXCLUDED}
    assert set(np.unique(status)) >= set(Status) - absent


def test_ground_unlike_any_sample_is_not_mapped_even_without_masks(pit, make_map):
    grade = read_bands(make_map(**MASKS_OFF).output)[0]
    assert np.isfinite(grade[np.isnan(pit.mine.first.tfe_pct)]).mean() < 0.005


def test_the_map_is_tiled_compressed_styled_and_labelled(make_map, tmp_path):
    result = make_map(grade_only=True, page=tmp_path / "page.pdf")
    with rasterio.open(result.output) as raster:
        assert (raster.count, raster.nodata, raster.profile["tiled"]) == (1, -9999, True)
        assert raster.compression and raster.tags()["SIMULATED"] == "yes"
    assert "%" in (tmp_path / "map.qml").read_text()
    assert result.status is None and result.page.read_bytes().startswith(b"%PDF")


def test_a_stack_in_any_band_order_gives_the_same_map(pit, make_map, tmp_path):
    stack = Prepare(scene=pit.files.sentinel2, output=tmp_path / "stack.tif").run().output
    expected = read_bands(make_map(scene=stack, keep_extrapolated=True).output)
    grades = read_bands(make_map(keep_extrapolated=True).output)[0]
    np.testing.assert_allclose(expected[0], grades, **ROUNDING)
    with rasterio.open(stack, "r+") as raster:
        values, names = raster.read(), raster.descriptions
        raster.write(values[::-1])
        raster.descriptions = names[::-1]
    np.testing.assert_allclose(
        read_bands(make_map(scene=stack, keep_extrapolated=True).output), expected, **ROUNDING
    )


def test_a_prepared_stack_grades_no_fringe_that_its_scene_leaves_out(pit, make_map, tmp_path):
    stack = Prepare(scene=pit.files.sentinel2, output=tmp_path / "stack.tif").run().output
    of_stack, of_scene = (
        read_bands(make_map(**given).status) == 1 for given in ({"scene": stack}, {})
    )
    assert not (of_stack & ~of_scene).any()
    assert of_stack.sum() > 0.97 * of_scene.sum()


def test_another_sensor_is_refused(pit, make_map):
    with pytest.raises(InputError, match=r"sentinel-2.*landsat"):
        make_map(scene=pit.files.landsat)


def test_a_model_of_unknown_scale_asks_for_it(pit, train, make_map, saved):
    table = read_table(pit.table)
    bands = {name: table.numbers(name) for name in table.columns if name.startswith("B")}
    grades = {"TFe_pct": table.numbers("TFe_pct")}
    expected = read_bands(
        make_map(train(saved(bands | grades)).output, keep_extrapolated=True).output
    )
    model = train(saved({n: v * 1e4 + 1000 for n, v in bands.items()} | grades)).output
    with pytest.raises(InputError, match="--model-scaling"):
        make_map(model)
    with pytest.raises(InputError, match="not reflectance"):
        make_map(model, model_scaling="reflectance")
    result = make_map(model, model_scaling="x10000+1000", keep_extrapolated=True)
    np.testing.assert_allclose(read_bands(result.output)[0], expected[0], atol=0.01)


def test_a_model_of_powders_does_not_silently_map(pit, train, make_map, saved):
    columns = read_table(pit.table).columns | {"measured_in": ["laboratory"] * 82}
    model = train(saved(columns)).output
    with pytest.raises(InputError, match="laboratory"):
        make_map(model)
    assert make_map(model, allow_laboratory=True).mapped_pixels


def test_beyond_the_validated_area_a_kept_pixel_equals_its_row(pit, make_map, saved, tmp_path):
    table, rows, columns = predicted_at_pixels(pit, pit.model, saved, tmp_path)
    grade = read_bands(make_map(keep_extrapolated=True).output)[0]
    np.testing.assert_allclose(grade[rows, columns], table.numbers("predicted"), **ROUNDING)


def test_a_model_keeps_to_its_site(pit, train, make_map, saved):
    moved = read_table(pit.table).columns
    moved["x"] = moved["x"] + 50_000
    with pytest.raises(InputError, match="ground that the model was validated for"):
        make_map(train(saved(moved)).output)


@pytest.mark.parametrize(
    ("gain", "offset", "cause"),
    [(1, 0.1, "offset"), (1, -0.1, "offset"), (0.15, 0, "another scale"), (1, 0.3, "offset")],
)
def test_values_on_another_scale_are_refused(pit, make_map, tmp_path, gain, offset, cause):
    stack = Prepare(scene=pit.files.sentinel2, output=tmp_path / "stack.tif").run().output
    with rasterio.open(stack, "r+") as raster:
        raster.write((raster.read(masked=True) * gain + offset).filled(raster.nodata))
    with pytest.raises(InputError, match=cause):
        make_map(scene=stack, keep_extrapolated=True)
    assert not list(tmp_path.glob("map*"))


def test_a_band_that_is_all_fill_spoils_neither_model_nor_map(pit, tmp_path, recorder):
    stack = Prepare(scene=pit.files.sentinel2, output=tmp_path / "stack.tif").run().output
    with rasterio.open(stack, "r+") as raster:
        raster.write(np.full(raster.shape, raster.nodata), raster.descriptions.index("B03") + 1)
    result = AssaysToMap(
        scene=stack,
        points=pit.files.assays,
        target="TFe_pct",
        learner="plsr",
        output=tmp_path / "map.tif",
        residuals=tmp_path / "residuals.csv",
    ).run(recorder)
    assert (result.samples_used, result.verdict) == (82, "usable")
    assert np.isfinite(read_bands(result.output)[0][pit.mine.first.clear_ore]).mean() > 0.9
    assert any("B03" in warning for warning in recorder.warnings)


def test_real_points_and_a_real_scene_become_a_map(shared_data, tmp_path):
    assays = shared_data / "assays"
    result = AssaysToMap(
        scene=assays / "salinity-landsat.tif",
        points=assays / "salinity-points.csv",
        target="ec",
        output=tmp_path / "ec.tif",
        residuals=tmp_path / "residuals.csv",
    ).run()
    assert result.samples_used + result.samples_left_out == 183
    assert result.r2 > 0.45
    points = read_table(assays / "salinity-points.csv")
    with rasterio.open(result.output) as raster:
        mapped = np.array([v[0] for v in raster.sample(points.matrix("xy").tolist())])
    assert np.corrcoef(mapped[mapped >= 0], points.numbers("EC")[mapped >= 0])[0, 1] > 0.75
