"""One model file with its two uses, and the ground that it speaks for."""

import numpy as np
import pytest
import rasterio
from matplotlib.text import Text
from rasterio.warp import transform
from read_back import info_of, read_bands
from scipy.spatial import KDTree
from shapely.geometry import box

from tfe_mapper.errors import InputError
from tfe_mapper.learners.location import Joint, Weighed
from tfe_mapper.maps.grade_map import open_grade_map
from tfe_mapper.models import cross_validation
from tfe_mapper.models.model_file import load_model
from tfe_mapper.reports.legend import legend_of
from tfe_mapper.reports.map_page import map_figure
from tfe_mapper.scenes.status import EXTRAPOLATIONS, Status
from tfe_mapper.simulation.landforms import LandCover
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import Extract, Map, Predict, Prepare, Train

VALUES = ["predicted", "lower", "upper"]
NO_AREA = "no validated area"


def page_text(path):
    with open_grade_map(path) as grade_map:
        figure = map_figure(grade_map, legend_of((), ()), None)
    return " ".join(" ".join(text.get_text() for text in figure.findobj(Text)).split())


def without_positions(columns):
    return {name: cells for name, cells in columns.items() if name not in ("x", "y", "crs")}


@pytest.fixture
def make_map(tmp_path, recorder):
    def run(model, scene, name="map", **options):
        output = tmp_path / f"{name}.tif"
        return Map(model=model, scene=scene, output=output, **options).run(recorder)

    return run


@pytest.fixture(scope="module")
def spectral(pit, tmp_path_factory):
    """The pit's model, trained without location."""
    folder = tmp_path_factory.mktemp("spectral")
    files = {"output": folder / "model.tfem", "residuals": folder / "residuals.csv"}
    return Train(table=pit.table, target="TFe_pct", use_location=False, **files).run()


def test_location_is_on_by_default_with_every_kind_of_learner(pit, train):
    assert isinstance(load_model(pit.model).location, Joint)
    assert isinstance(load_model(train(pit.table).output).location, Weighed)


def test_a_table_without_positions_quietly_uses_its_spectra(train, assays, saved, recorder):
    result = train(saved(without_positions(assays)), listener=recorder)
    assert (result.verdict, result.kriging_rmse) == ("usable", None)
    assert result.spectra_alone_rmse == result.rmse
    assert load_model(result.output).location is None and not recorder.warnings


def test_one_file_maps_each_date_by_its_own_use_and_error(pit, spectral, make_map):
    own, later = (
        make_map(pit.model, scene, name).output
        for name, scene in (("own", pit.files.sentinel2), ("later", pit.files.sentinel2_later))
    )
    assert pit.trained.spectra_alone_rmse == pytest.approx(spectral.rmse) != pit.trained.rmse
    assert info_of(own).with_location and not info_of(later).with_location
    assert info_of(own).rmse == pytest.approx(pit.trained.rmse)
    assert info_of(later).validated_rmse == pytest.approx(spectral.rmse)
    expected = make_map(spectral.output, pit.files.sentinel2_later).output
    np.testing.assert_allclose(read_bands(later), read_bands(expected), atol=1e-3)
    assert "by spectra and position" in page_text(own) and "by spectra alone" in page_text(later)
    assert info_of(own).has_area and info_of(later).has_area and NO_AREA not in page_text(own)


def test_one_file_predicts_each_row_by_its_own_use_and_error(pit, spectral, predict, saved):
    columns, unplaced = dict(read_table(pit.table).columns), np.arange(82) % 2 == 0
    located, alone = (predict(m, pit.table).matrix(VALUES) for m in (pit.model, spectral.output))
    columns["x"] = np.where(unplaced, np.nan, read_table(pit.table).numbers("x"))
    mixed = predict(pit.model, saved(columns)).matrix(VALUES)
    np.testing.assert_allclose(mixed, np.where(unplaced[:, None], alone, located), atol=1e-3)
    assert np.abs(located - alone).mean() > 0.1


def test_rows_of_another_date_do_not_count_their_position(pit, spectral, predict, tmp_path):
    scene, output = pit.files.sentinel2_later, tmp_path / "later.csv"
    later = Extract(scene=scene, points=pit.files.assays, output=output).run().output
    found, alone = (predict(m, later).matrix(VALUES) for m in (pit.model, spectral.output))
    np.testing.assert_allclose(found, alone, atol=1e-3)
    assert np.isfinite(found).mean() > 0.5


def test_where_only_position_tells_the_grade_the_other_use_is_refused(
    pit, train, predict, make_map, saved
):
    table = read_table(pit.table)
    x = table.numbers("x")
    grades = 30 + 4 * (x - x.mean()) / x.std()
    bands = np.c_[np.ones(82), table.matrix(["B02", "B03"])]
    columns = table.columns | {"TFe_pct": grades}
    assert np.std(grades - bands @ np.linalg.lstsq(bands, grades, rcond=None)[0]) > 3.8
    model = train(saved(columns), bands="B02,B03").output

    assert make_map(model, pit.files.sentinel2).mapped_pixels
    with pytest.raises(InputError, match="from the spectra alone the model is unusable"):
        make_map(model, pit.files.sentinel2_later)
    allowed = make_map(model, pit.files.sentinel2_later, allow_unusable=True)
    assert info_of(allowed.output).verdict == "unusable"

    unplaced = saved(without_positions(columns))
    with pytest.raises(InputError, match="from the spectra alone the model is unusable"):
        predict(model, unplaced)
    assert np.isfinite(predict(model, unplaced, allow_unusable=True).matrix(VALUES)).all()
    mixed = predict(model, saved(columns | {"x": np.r_[np.nan, x[1:]]}))
    assert np.isnan(mixed.numbers("predicted")).tolist() == [True] + [False] * 81
    assert "needs a position" in mixed.texts("note")[0]


@pytest.mark.parametrize("crs", ["EPSG:32650", "EPSG:4326"])
def test_in_another_crs_a_pixel_still_equals_its_row(pit, predict, make_map, saved, tmp_path, crs):
    stack = Prepare(scene=pit.files.sentinel2, output=tmp_path / "stack.tif").run().output
    corners = rasterio.transform.xy(
        pit.mine.transform, [100, 100, 200], [100, 200, 100], offset="ul"
    )
    places = np.array(transform(pit.mine.crs, crs, *corners))
    terms = places @ np.linalg.inv([[100, 200, 100], [100, 100, 200], [1, 1, 1]])
    with rasterio.open(stack, "r+") as raster:
        raster.crs, raster.transform = crs, rasterio.Affine(*terms.ravel())
    rows, columns = np.random.default_rng(0).integers(90, 210, (2, 400))
    x, y = terms @ [columns + 0.5, rows + 0.5, np.ones(400)]
    points, pixels = saved({"x": x, "y": y}), tmp_path / "pixels.csv"
    table = predict(
        pit.model, Extract(scene=stack, points=points, crs=crs, output=pixels).run().output
    )

    result = make_map(pit.model, stack, keep_extrapolated=True)
    values, status = (
        read_bands(result.output)[:, rows, columns].T,
        read_bands(result.status)[0, rows, columns],
    )
    assert info_of(result.output).with_location and np.sum(status == Status.MAPPED) > 100
    whole = ~np.isin(status, (Status.FRINGE, Status.BEYOND_AREA))
    np.testing.assert_allclose(values[whole], table.matrix(VALUES)[whole], atol=2e-3)
    beyond = [note == "beyond the validated area" for note in table.texts("note")]
    assert (status == Status.BEYOND_AREA).tolist() == beyond and any(beyond)


def test_without_an_area_only_the_ground_round_the_samples_is_graded(pit, make_map):
    result = make_map(pit.model, pit.files.sentinel2)
    status = read_bands(result.status)[0].ravel()
    rows, columns = np.indices(pit.mine.mined.shape).reshape(2, -1)
    centres = np.transpose(rasterio.transform.xy(pit.mine.transform, rows, columns))
    apart_m = KDTree(read_table(pit.table).matrix("xy")).query(centres)[0]
    assert apart_m[status == Status.MAPPED].max() < 300
    assert apart_m[status == Status.BEYOND_AREA].min() > 20
    assert result.extrapolated_pixels == np.isin(status, EXTRAPOLATIONS).sum()
    assert result.mapped_pixels == np.isfinite(read_bands(result.output)[0]).sum()


def test_every_kind_of_extrapolated_pixel_is_kept_with_bounds_across_all_assays(pit, make_map):
    result = make_map(pit.model, pit.files.sentinel2, keep_extrapolated=True)
    (_, lower, upper), (status,) = read_bands(result.output), read_bands(result.status)
    assays = read_table(pit.table).numbers("TFe_pct")
    for kind in EXTRAPOLATIONS:
        assert lower[status == kind].max() <= assays.min() + 1e-4
        assert upper[status == kind].min() >= assays.max() - 1e-4


def test_the_map_of_a_model_without_positions_says_that_it_has_no_area(
    pit, train, make_map, saved, recorder
):
    model = train(saved(without_positions(read_table(pit.table).columns))).output
    result = make_map(model, pit.files.sentinel2)
    info = info_of(result.output)
    assert not info.has_area and not info.with_location
    assert NO_AREA in page_text(result.output) and NO_AREA in " ".join(recorder.warnings)
    assert Status.BEYOND_AREA not in read_bands(result.status)


def windarling(shared_data):
    """Real iron grades and positions, under a made-up band that follows the silica."""
    table, rng = read_table(shared_data / "assays" / "windarling.csv"), np.random.default_rng(0)
    rows = rng.permutation(len(table))
    x, y, grades, silica = table.matrix(["x", "y", "TFe_pct", "SiO2_pct"])[rows].T
    bands = 0.1 + np.outer([0.004, 0], silica) + rng.normal(0, 0.015, (2, len(rows)))
    return {"x": x, "y": y, "TFe_pct": grades, "B04": np.abs(bands[0]), "B11": bands[1]}


@pytest.mark.statistical
def test_the_bounds_cover_nine_tenths_of_real_iron(shared_data, train, predict, saved):
    columns, covered = windarling(shared_data), []
    for drawn in np.arange(1600) // 200 == np.arange(8)[:, None]:  # one draw errs by 2 or 3 %
        samples = saved({name: cells[drawn] for name, cells in columns.items()})
        others = saved({name: cells[~drawn] for name, cells in columns.items()}, "others.csv")
        table = predict(train(samples).output, others)
        lower, measured, upper = table.matrix(["lower", "TFe_pct", "upper"]).T
        covered.append(np.mean((lower <= measured) & (measured <= upper)))
    assert min(covered) > 0.85 and 0.89 < np.mean(covered) < 0.93


def test_real_iron_gets_lopsided_bounds_that_stop_at_magnetite_unless_assays_pass_it(
    shared_data, train, predict, saved
):
    columns = windarling(shared_data)
    samples = {name: cells[:200] for name, cells in columns.items()}
    others = saved({name: cells[200:] for name, cells in columns.items()}, "others.csv")
    model = train(saved(samples)).output
    table = predict(model, others)
    grade, lower, upper = table.matrix(VALUES).T
    bounds = load_model(model).assessment.bounds
    assert bounds.below > 1.2 * bounds.above
    assert np.median((grade - lower) / (upper - grade)) > 1.05  # it is lengthened past the assays
    assert upper.max() <= np.float32(72.4) + 1e-5

    room = 72.3 - samples["TFe_pct"].max()
    tops = [
        predict(train(saved(samples | {"TFe_pct": samples["TFe_pct"] + more})).output, others)
        .numbers("upper")
        .max()
        for more in (room, room + 0.2)
    ]
    assert tops[0] == pytest.approx(72.4) and tops[1] > 73


def own_table(pit, change):
    """The extracted samples as a user's own table, which names no scene."""
    table = read_table(pit.table)
    bands = {name: change(table.numbers(name)) for name in table.columns if name[0] == "B"}
    return {name: table.columns[name] for name in ("x", "y", "crs", "TFe_pct")} | bands


def test_a_rounded_table_of_ones_own_keeps_its_position_on_its_scene(pit, train, make_map, saved):
    model = train(saved(own_table(pit, lambda band: band.round(3)))).output
    info = info_of(make_map(model, pit.files.sentinel2).output)
    assert info.with_location and not info.brightness


def test_ones_own_rows_that_differ_at_the_samples_lose_their_position(
    pit, spectral, predict, saved, recorder, tmp_path
):
    hazy = saved(own_table(pit, lambda band: band + 0.01))
    result = Predict(model=pit.model, table=hazy, output=tmp_path / "hazy.csv").run(recorder)
    assert "not matched" in " ".join(recorder.warnings)
    expected = predict(spectral.output, hazy).matrix(VALUES)
    np.testing.assert_allclose(read_table(result.output).matrix(VALUES), expected, atol=1e-3)


@pytest.mark.parametrize("count", [2, 40])
def test_an_offset_in_ones_own_rows_at_the_samples_is_refused(pit, predict, saved, count):
    columns = own_table(pit, lambda band: band + 0.1)
    richest = np.argsort(columns["TFe_pct"])[-count:]
    with pytest.raises(InputError, match="offset"):
        predict(pit.model, saved({name: cells[richest] for name, cells in columns.items()}))


def test_a_whole_lease_as_the_area_is_graded_only_round_the_samples(
    pit, train, make_map, saved, recorder
):
    lease = box(*rasterio.transform.array_bounds(*pit.mine.mined.shape, pit.mine.transform))
    area = saved({"wkt": [lease.wkt], "crs": [pit.mine.crs]}, "lease.csv")
    model = train(pit.table, area=area, listener=recorder).output
    assert "too far from every sample" in " ".join(recorder.warnings)
    graded = np.isfinite(read_bands(make_map(model, pit.files.sentinel2).output)[0])
    assert graded[pit.mine.first.clear_rock].mean() > 0.8
    assert not graded[pit.mine.first.cover == LandCover.WASTE_DUMP].any()


def test_position_is_dropped_where_it_makes_the_error_clearly_worse(
    train, assays, saved, recorder, monkeypatch
):
    monkeypatch.setattr(cross_validation, "stacking_weights", lambda *_: np.array([0.2, 0.8]))
    result = train(saved(assays), listener=recorder)
    assert load_model(result.output).location is None
    assert "positions are not used" in " ".join(recorder.warnings)
    assert result.rmse == pytest.approx(1, abs=0.3)


def test_unmarked_extrapolated_grades_are_declared(pit, make_map, recorder):
    result = make_map(pit.model, pit.files.sentinel2, keep_extrapolated=True, grade_only=True)
    assert "kept and not marked" in page_text(result.output)
    assert "kept and not marked" in " ".join(recorder.warnings)
