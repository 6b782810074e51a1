import numpy as np
import pytest
import rasterio
from rasterio.transform import rowcol
from scipy.spatial.distance import pdist
from sklearn.linear_model import Ridge
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.neighbors import KNeighborsRegressor

from tfe_mapper.errors import Cancelled
from tfe_mapper.progress import listening
from tfe_mapper.simulation.landforms import LandCover
from tfe_mapper.simulation.mine import simulate_mine, write_mine
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.geometries import outline, polygons
from tfe_mapper.tools import Extract


@pytest.fixture(scope="module", params=[0, 1, 2])
def mine(request):
    return simulate_mine(request.param)


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    mine, folder = simulate_mine(7), tmp_path_factory.mktemp("mine")
    return mine, write_mine(mine, folder), folder


def assay_pixels(mine):
    return tuple(map(np.array, rowcol(mine.transform, *mine.assays.matrix(["x", "y"]).T)))


def pixels_of(folder, pattern):
    with rasterio.open(next(folder.rglob(pattern))) as file:
        return file.read(1)


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_the_site_has_every_cover_and_a_wide_range_of_grades(mine):
    assert set(np.unique(mine.first.cover)) == set(LandCover)
    grades = mine.first.tfe_pct[mine.first.cover == LandCover.PIT]
    assert 8 < grades.min() < 18
    assert 52 < grades.max() < 62
    assert 8 < grades.std() < 10
    assert np.array_equal(np.isnan(mine.first.tfe_pct), mine.first.cover > LandCover.TAILINGS)


def test_assays_lie_apart_on_clear_rock_and_near_the_truth(mine):
    at = assay_pixels(mine)
    assert len(mine.assays) == 82
    assert mine.first.clear_rock[at].all()
    assert pdist(mine.assays.matrix(["x", "y"])).min() > 20
    assert 0.5 < np.std(mine.assays.numbers("TFe_pct") - mine.first.tfe_pct[at]) < 1.1


def test_silica_is_what_the_iron_oxides_leave_of_the_pit(mine):
    scene = mine.first
    silica, iron = scene.sio2_pct[scene.clear_rock], scene.tfe_pct[scene.clear_rock]
    oxide_per_iron = (100 - silica) / iron
    assert 1.382 < oxide_per_iron.min() < oxide_per_iron.max() < 1.591  # magnetite, goethite
    assert 0.8 < np.std(mine.assays.numbers("SiO2_pct") - scene.sio2_pct[assay_pixels(mine)]) < 1.7


def test_spectra_tell_the_grade_imperfectly_but_better_than_neighbours_do(mine):
    grade = mine.assays.numbers("TFe_pct")
    spectra = np.log([band[assay_pixels(mine)] for band in mine.first.reflectance.values()]).T

    def rmse(learner, features):
        predicted = cross_val_predict(learner, features, grade, cv=LeaveOneOut())
        return np.sqrt(np.mean((predicted - grade) ** 2))

    by_spectra = rmse(Ridge(0.01), spectra)
    assert 2 < by_spectra < 3.6
    assert by_spectra < 0.6 * rmse(KNeighborsRegressor(4), mine.assays.matrix(["x", "y"]))


def test_shaded_benches_are_darker_and_bluer_and_lie_on_the_sunward_wall(mine):
    scene = mine.first
    blue, swir = scene.reflectance["B02"], scene.reflectance["B11"]
    assert scene.shaded.sum() > 1000
    assert blue[scene.shaded].mean() < 0.6 * blue[scene.clear_rock].mean()
    assert np.median((blue / scene.reflectance["B08"])[scene.shaded]) > np.median(
        (blue / scene.reflectance["B08"])[scene.clear_rock]
    )
    assert swir[scene.shaded].mean() < 0.6 * swir[scene.clear_rock].mean()
    assert np.nonzero(scene.shaded)[0].mean() > np.nonzero(scene.clear_rock)[0].mean() + 20


def test_only_the_cut_changes_between_dates_and_the_cloud_moves(mine):
    change = mine.second.tfe_pct - mine.first.tfe_pct
    assert np.nanmax(np.abs(change[~mine.mined])) == 0
    assert np.mean(np.abs(change[mine.mined]) > 10) > 0.3
    assert not (mine.first.cloud * mine.second.cloud).any()
    same = mine.first.clear_rock & mine.second.clear_rock & ~mine.mined
    difference = (mine.second.reflectance["B04"] - mine.first.reflectance["B04"])[same]
    assert 0.0005 < difference.std() < 0.01


def test_blocks_tile_the_pit_without_overlap(mine):
    blocks, pit = polygons(mine.blocks, mine.crs), outline(mine.pit, mine.crs)
    assert 100 <= len(blocks) <= 150
    assert all(pit.contains(block) for block in blocks)
    assert outline(mine.blocks, mine.crs).area == pytest.approx(len(blocks) * 80 * 80)
    assert mine.blocks.is_simulated
    assert mine.pit.is_simulated


def test_bands_are_stored_with_their_products_scaling(written):
    mine, files, _ = written
    swir = (pixels_of(files.sentinel2, "*B11_20m.tif") - 1000.0) / 10_000
    assert swir == pytest.approx(mine.first.reflectance["B11"][::2, ::2], abs=6e-5)
    red = pixels_of(files.landsat, "*SR_B4.TIF") * 2.75e-5 - 0.2
    assert red == pytest.approx(mine.landsat.reflectance["SR_B4"][::3, ::3], abs=2e-5)


def test_the_quality_layer_passes_the_assays_and_misses_most_shade(written):
    mine, files, _ = written
    classes = pixels_of(files.sentinel2, "*SCL_20m.tif").repeat(2, axis=0).repeat(2, axis=1)
    assert set(np.unique(classes)) == {2, 3, 4, 5, 6, 8, 9}
    assert (classes[assay_pixels(mine)] == 5).all()
    assert 0 < np.mean(classes[mine.first.shaded] == 2) < 0.5


def test_everything_says_that_it_is_simulated_in_short_paths(written):
    _, files, folder = written
    assert read_table(files.assays).is_simulated
    for path in contents(folder):
        assert "SIMULATED" in path.parts[0]
        assert len(str(path)) < 120
        if path.suffix.lower() == ".tif":
            with rasterio.open(folder / path) as file:
                assert file.tags()["SIMULATED"] == "yes"
                assert file.bounds == (510_000, 4_227_000, 513_000, 4_230_000)


def test_a_seed_gives_the_same_bytes_and_another_seed_does_not(written, tmp_path):
    mine, _, folder = written
    write_mine(simulate_mine(7), tmp_path)
    assert contents(tmp_path) == contents(folder)
    assert not np.array_equal(simulate_mine(8).first.cover, mine.first.cover)


def test_cancelling_stops_the_simulation(recorder):
    recorder.cancel_after = 1
    with listening(recorder), pytest.raises(Cancelled):
        simulate_mine(0)


@pytest.mark.parametrize(
    ("product", "scene"),
    [("sentinel2", "first"), ("sentinel2_later", "second"), ("landsat", "landsat")],
)
def test_extract_reads_back_what_was_simulated(written, product, scene, tmp_path):
    mine, files, _ = written
    output = tmp_path / "samples.csv"
    result = Extract(scene=getattr(files, product), points=files.assays, output=output).run()
    samples, simulated = read_table(output), getattr(mine, scene)
    assert result.used >= (82 if scene == "first" else 75)
    assert samples.values_of("scene_date") == [simulated.overpass.date.isoformat()]
    assert "SIMULATED" in samples.texts("scene")[0]
    for band, reflectance in simulated.reflectance.items():
        assert samples.numbers(band) == pytest.approx(reflectance[assay_pixels(mine)], abs=6e-5)
