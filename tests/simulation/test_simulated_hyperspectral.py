from dataclasses import replace

import numpy as np
import pytest
import rasterio

from tfe_mapper.bands.sensors import SENSORS, SENTINEL_2
from tfe_mapper.simulation.acquisition import seen_reflectance
from tfe_mapper.simulation.grid import coarsened
from tfe_mapper.simulation.mine import simulate_mine, write_hyperspectral, write_mine

SENTINEL_2_FWHM_NM = (21, 66, 36, 31, 15, 15, 20, 106, 21, 20, 91, 175)


class Cube:
    """A written cube, as rasterio alone reads it."""

    def __init__(self, path):
        with rasterio.open(path) as file:
            tags = [file.tags(band) for band in file.indexes[:-1]]
            self.stored, self.classes = file.read(file.indexes[:-1]), file.read(file.count)
            self.values = self.stored * np.array(file.scales[:-1])[:, None, None]
            self.factor = round(file.res[0] / 10)
        self.path = path
        self.nm = np.array([float(each["wavelength"]) for each in tags])
        self.good = np.array([each["bbl"] == "1" for each in tags])

    def errors(self, mine):
        """What the instrument and the correction add to the mineral model, and that model."""
        scene = mine.first
        light = scene.illumination, scene.cloud, scene.cloud_shadow
        exact = coarsened(seen_reflectance(mine.ground, *light, self.nm), self.factor)
        return self.values - exact.transpose(2, 0, 1), exact.transpose(2, 0, 1)


@pytest.fixture(scope="module")
def mine():
    return simulate_mine(3)


@pytest.fixture(scope="module")
def cube(mine, tmp_path_factory):
    return Cube(write_mine(mine, tmp_path_factory.mktemp("mine")).hyperspectral)


@pytest.fixture(scope="module")
def fine_cube(mine, tmp_path_factory):
    return Cube(write_hyperspectral(mine, tmp_path_factory.mktemp("fine"), pixel_m=10))


@pytest.fixture(scope="module")
def errors(mine, cube):
    return cube.errors(mine)


def test_it_is_stored_as_enmap_box_exports(cube):
    with rasterio.open(cube.path) as file:
        assert (file.count, file.res, file.nodata) == (225, (30, 30), -32768)
        assert set(file.dtypes) == {"int16"}
        assert file.scales == (0.0001,) * 224 + (1,)
        assert file.tags().items() >= {"SIMULATED": "yes", "TFE_SCENE_DATE": "2023-09-28"}.items()
        first = {"wavelength": "420", "wavelength_units": "Nanometers", "fwhm": "8", "bbl": "1"}
        assert file.tags(1) == first
        assert (file.descriptions[-1], file.tags(225)) == ("SCL", {})
    assert cube.path.name.startswith("SIMULATED")
    assert (cube.nm.max(), np.sum(np.diff(cube.nm) < 0)) == (2450, 1)


def test_only_the_water_vapour_bands_are_bad_and_they_tell_nothing(cube, errors):
    bad_nm, (fill, junk) = cube.nm[~cube.good], (~cube.good & (cube.nm < nm) for nm in (1500, 2000))
    junk &= ~fill
    assert 20 < len(bad_nm) < 30
    assert (np.minimum(abs(bad_nm - 1400), abs(bad_nm - 1880)) < 90).all()
    assert (cube.stored[fill] == -32768).all()
    assert abs(np.corrcoef(cube.values[junk].ravel(), errors[1][junk].ravel())[0, 1]) < 0.02
    assert -0.1 < cube.values[cube.good].min() < cube.values[cube.good].max() < 0.8


def test_averaged_over_its_bands_it_agrees_with_sentinel_2(mine, cube, fine_cube):
    for each in (cube, fine_cube):
        for band, fwhm_nm in zip(SENSORS[SENTINEL_2].bands, SENTINEL_2_FWHM_NM, strict=True):
            within = each.good & (abs(each.nm - band.wavelength_nm) <= fwhm_nm / 2)
            # 60 m pixels are the finest that all bands share.
            ours = coarsened(each.values[within].mean(axis=0), 6 // each.factor)
            theirs = coarsened(mine.first.reflectance[band.name], 6)
            assert np.sqrt(np.mean((ours - theirs) ** 2)) < 0.04 * theirs.mean() + 0.001, band.name
            assert np.corrcoef(ours.ravel(), theirs.ravel())[0, 1] > 0.99, band.name


def test_each_band_is_noisier_than_sentinel_2_and_the_swir_most(cube, errors):
    error, exact = errors
    # Neighbours share the atmosphere, so their difference holds the noise alone.
    noise = np.diff(error, axis=2) / np.sqrt(2)
    ratio = (noise / np.hypot(0.0008, 0.006 * exact[..., 1:])).std(axis=(1, 2))
    assert ratio[cube.good].min() > 1.2
    assert (
        ratio[cube.good & (cube.nm > 1000)].min() > ratio[(cube.nm > 500) & (cube.nm < 700)].max()
    )


def test_the_correction_errs_alike_in_neighbouring_bands_at_any_pixel_size(fine_cube, errors):
    error, exact = errors
    assert np.corrcoef(error[10].ravel(), error[11].ravel())[0, 1] > 0.5
    fine = coarsened(fine_cube.values[10:20].mean(axis=0), 3) - exact[10:20].mean(axis=0)
    assert np.corrcoef(fine.ravel(), error[10:20].mean(axis=0).ravel())[0, 1] > 0.9


def test_the_grade_reaches_the_cube_only_through_the_minerals(mine, cube, tmp_path):
    blind = replace(mine, first=replace(mine.first, tfe_pct=0 * mine.first.tfe_pct), assays=None)
    assert write_hyperspectral(blind, tmp_path).read_bytes() == cube.path.read_bytes()


def test_the_quality_band_marks_the_first_dates_cloud(mine, cube, fine_cube):
    assert set(np.unique(fine_cube.classes)) == {2, 3, 4, 5, 6, 8, 9}
    assert np.array_equal(cube.classes == 9, coarsened(mine.first.cloud, 3) > 0.3)
    assert (fine_cube.classes[mine.first.clear_rock] == 5).all()


@pytest.mark.parametrize("pixel_m", [0, 5, 25, 70])
def test_a_pixel_that_does_not_tile_the_site_is_refused(mine, tmp_path, pixel_m):
    with pytest.raises(ValueError, match="multiple of 10 m"):
        write_hyperspectral(mine, tmp_path, pixel_m)
