"""The search for a shift, on scenes where the right one is planted."""

import numpy as np
import pytest
import rasterio
from rasterio.warp import transform
from scipy.ndimage import gaussian_filter

from tfe_mapper.errors import Cancelled
from tfe_mapper.features.evidence import held_out_r2
from tfe_mapper.features.from_scene import extract
from tfe_mapper.features.misplacement import Shift, find_shift
from tfe_mapper.geo.coordinates import Points
from tfe_mapper.progress import listening
from tfe_mapper.scenes.masks import Masks
from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.locations import locate
from tfe_mapper.tables.shifts import shifted
from tfe_mapper.tables.table import Table
from tfe_mapper.workflow.extracting import better_shift
from tfe_mapper.workflow.parameters.scenes import SceneParameters

CRS, CORNER, SIZE = "EPSG:32651", (500_000, 4_550_000), 120
BANDS = ("B02", "B03", "B04", "B11")
CLOUD = 9


class Site:
    """Smooth ground whose last band carries the grade, and well-placed assays on it."""

    def __init__(self, folder, pixel=(10, 10), crs=CRS, corner=CORNER, count=60, blur=2):
        self.rng, self.path, self.crs = np.random.default_rng(0), folder / "scene.tif", crs
        self.transform = rasterio.Affine(pixel[0], 0, corner[0], 0, -pixel[1], corner[1])
        fields = gaussian_filter(self.rng.normal(size=(len(BANDS), SIZE, SIZE)), (0, blur, blur))
        self.fields, self.scl = fields / fields.std(), np.full((SIZE, SIZE), 5)
        at = self.rng.uniform(5, SIZE - 5, (2, count))
        self.columns, self.rows = at.astype(int)
        self.xy = np.transpose(transform(crs, CRS, *(corner + at.T * pixel * (1, -1)).T))
        self.grades = 30 + 5 * self.fields[-1, self.rows, self.columns]
        self.grades += self.rng.normal(size=count)

    def scene(self):
        layers = np.array([*(0.2 + 0.02 * self.fields), self.scl], "float32")
        with rasterio.open(
            self.path, "w", "GTiff", SIZE, SIZE, len(layers), self.crs, self.transform, "float32"
        ) as file:
            file.write(layers)
            file.descriptions = (*BANDS, "SCL")
        return open_scene(self.path)

    def search(self, error=(0, 0)):
        return find_shift(self.scene(), Masks(), Points(self.xy + error, CRS), self.grades)

    def assert_finds(self, error, within=6):
        found = self.search(error)
        assert (-found.east_m, -found.north_m) == pytest.approx(error, abs=within)
        assert found.r2_as_given < 0.5 and found.r2_shifted > 0.8
        assert self.search(np.add(error, (found.east_m, found.north_m))) is None


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


@pytest.mark.parametrize("error", [(43, -42), (-77, 185), (0, -300)])
def test_a_planted_shift_is_found_and_then_raises_no_alarm(site, error):
    site.assert_finds(error)


def test_a_scene_in_degrees(tmp_path):
    Site(tmp_path, (1.2e-4, 0.9e-4), "EPSG:4326", (123, 41)).assert_finds((-77, 185))


def test_fine_pixels_are_searched_finely(tmp_path):
    Site(tmp_path, (1, 1), blur=6).assert_finds((24, -55), within=1.5)


def test_many_points_some_without_a_grade_or_a_position(tmp_path):
    site = Site(tmp_path, count=20_000)
    site.grades[::3], site.xy[::7] = np.nan, np.nan
    site.assert_finds((43, -42))


def test_points_that_are_all_masked_as_given_still_count(site):
    error = (-70, 180)
    site.scl[(site.rows - 18).clip(0), (site.columns - 7).clip(0)] = CLOUD
    site.assert_finds(error)


def test_leaving_a_cloud_is_no_better_fit(tmp_path):
    site = Site(tmp_path, count=100, blur=12)
    site.scl[site.rows[15:], site.columns[15:]] = CLOUD
    assert site.search() is None


def test_well_placed_assays_and_an_error_within_a_pixel_raise_no_alarm(site):
    assert site.search() is None
    assert site.search((7, -6)) is None


@pytest.mark.parametrize("kind", ["random", "skewed", "mostly zero", "smooth", "equal", "none"])
def test_grades_that_the_scene_does_not_show_raise_no_alarm(tmp_path, kind):
    site = Site(tmp_path, blur=15)
    for noise in site.rng.normal(size=(3, len(site.xy))):
        site.grades = {
            "random": noise,
            "skewed": np.exp(2 * noise),
            "mostly zero": (noise - 1.1).clip(0),
            "smooth": np.sin(site.xy @ noise[:2] / 300),
            "equal": np.ones_like(noise),
            "none": noise * np.nan,
        }[kind]
        assert site.search() is None


def test_solid_cloud_and_points_far_away_raise_no_alarm(site):
    assert site.search((9000, 0)) is None
    site.scl[:] = CLOUD
    assert site.search((43, -42)) is None


def test_the_search_can_be_cancelled(site, recorder):
    scene, recorder.cancel_after = site.scene(), 15
    with listening(recorder), pytest.raises(Cancelled):
        find_shift(scene, Masks(), Points(site.xy, CRS), site.grades)


def test_the_named_shift_includes_the_one_already_applied(site):
    x, y = np.add(site.xy, (-77, 185)).T
    points = shifted(Table.of({"x": x, "y": y, "TFe": site.grades}), CRS, (100, -50))
    scene = site.scene()
    table = extract(scene, Masks(), points)
    found = better_shift(SceneParameters(scene=site.path), scene, table, "TFe")
    assert (found.east_m, found.north_m) == pytest.approx((77, -185), abs=6)


def test_the_sentence_gives_the_value_to_type():
    assert "--shift -60,200" in Shift(-60.0, 200.0, 0.1, 0.9).sentence()


def test_r2_is_that_of_the_best_ridge_refitted_without_each_point():
    from sklearn.linear_model import Ridge
    from sklearn.metrics import r2_score
    from sklearn.model_selection import cross_val_predict

    spectra = np.random.default_rng(0).normal(size=(20, 4))
    spectra, grades = spectra[:, 1:], spectra[:, :2].sum(axis=1)
    refitted = (cross_val_predict(Ridge(10.0**n), spectra, grades, cv=20) for n in range(-2, 3))
    assert held_out_r2(spectra, grades) == pytest.approx(max(r2_score(grades, p) for p in refitted))


def test_real_points_raise_no_alarm(shared_data):
    scene = open_scene(shared_data / "assays" / "salinity-landsat.tif")
    table = read_table(shared_data / "assays" / "salinity-points.csv")
    subsets = (np.random.default_rng(seed).permutation(len(table))[:62] for seed in range(10))
    for part in (table, *map(table.take, subsets)):
        assert find_shift(scene, Masks(), locate(part), part.numbers("EC")) is None
