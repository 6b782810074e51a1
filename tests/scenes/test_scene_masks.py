import csv

import numpy as np
import pytest
from scene_samples import BANDS, SOIL, real, whole, write_raster

from tfe_mapper.scenes.masks import Masks
from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.scenes.status import Status

LANDSAT_BANDS = [f"SR_B{number}" for number in range(2, 8)]
QA_CLEAR, QA_SHADOW, QA_WATER = 21824, 23888, 21952


@pytest.fixture
def statuses(tmp_path):
    """The statuses of some spectra, in a stack that may have a quality layer."""

    def of(spectra, bands=BANDS, masks=None, **quality):
        layers = [*np.transpose(spectra), *(np.full(len(spectra), v) for v in quality.values())]
        values = np.array(layers, "float32")[:, None]
        path = write_raster(tmp_path / "s.tif", values, [*bands, *quality])
        return set(whole(open_scene(path), masks).status.tolist())

    return of


def minerals(shared_data, pattern, curves, bands):
    """USGS spectra as a sensor sees them."""
    library = shared_data / "spectra" / "usgs_splib07"
    grids = [1000 * np.loadtxt(path, skiprows=1) for path in library.glob("*Wavelengths*")]
    with (shared_data / "imagery" / "srf" / f"{curves}.csv").open() as file:
        rows = list(csv.reader(file))[1:]
    responses = [np.array([r[1:] for r in rows if b.endswith(r[0])], float).T for b in bands]
    spectra = []
    for path in library.glob(f"*/*_{pattern}*_[AB][SE][DC]*"):
        values = np.loadtxt(path, skiprows=1)
        nm = next(grid for grid in grids if len(grid) == len(values))[values > 0]
        spectra.append(
            [np.average(np.interp(at, nm, values[values > 0]), weights=w) for at, w in responses]
        )
    assert len(spectra) >= 2
    return np.array(spectra)


@pytest.mark.parametrize("mineral", ["Magnetite", "Hematite_"])
def test_ore_is_neither_water_nor_shade_nor_vegetation(shared_data, statuses, mineral):
    ore = minerals(shared_data, mineral, "S2A_MSI", BANDS)
    assert statuses(ore) == statuses(ore[:, :4], BANDS[:4]) == {Status.MAPPED}
    for scl in (2, 4, 5, 6, 7):
        assert statuses(ore, SCL=scl) == {Status.MAPPED}
    ore = minerals(shared_data, mineral, "L8_OLI", LANDSAT_BANDS)
    for qa in (QA_CLEAR, QA_WATER):
        assert statuses(ore, LANDSAT_BANDS, QA_PIXEL=qa) == {Status.MAPPED}


@pytest.mark.parametrize("mineral", ["Magnetite", "Hematite_GDS69.[ac]"])
def test_grey_ore_overrules_a_cloud_shadow_unless_it_is_shaded(shared_data, statuses, mineral):
    ore = minerals(shared_data, mineral, "S2A_MSI", BANDS)
    assert statuses(ore, SCL=3) == {Status.MAPPED}
    skylight = np.array([0.4, 0.3, 0.25, 0.2, 0.13, 0.12])
    for scl in (2, 3):
        assert statuses([*ore, SOIL / 2e4] * skylight, SCL=scl) == {Status.SHADOW}
    ore = minerals(shared_data, mineral, "L8_OLI", LANDSAT_BANDS)
    assert statuses(ore, LANDSAT_BANDS, QA_PIXEL=QA_SHADOW) == {Status.MAPPED}


@pytest.mark.parametrize(
    ("layer", "value", "status"),
    [
        *(("SCL", value, Status.CLOUD) for value in (8, 9, 10)),
        ("SCL", 0, Status.NO_DATA),
        ("SCL", 1, Status.SATURATED),
        ("SCL", 3, Status.SHADOW),
        ("SCL", 6, Status.WATER),
        ("SCL", 11, Status.SNOW),
        ("QA_PIXEL", 1, Status.NO_DATA),
        ("QA_PIXEL", 21762, Status.CLOUD),
        ("QA_PIXEL", 22280, Status.CLOUD),
        ("QA_PIXEL", 54596, Status.CLOUD),
        ("QA_PIXEL", QA_SHADOW, Status.SHADOW),
        ("QA_PIXEL", 30048, Status.SNOW),
        ("QA_RADSAT", 8, Status.SATURATED),
        ("QA60", 1024, Status.CLOUD),
        ("dataMask", 0, Status.NO_DATA),
    ],
)
def test_quality_flags_and_their_switches(statuses, layer, value, status):
    assert statuses([SOIL / 1e4], **{layer: value}) == {status}
    switched = Status.MAPPED if status in (Status.SHADOW, Status.WATER) else status
    off = Masks(shadow=False, water=False, vegetation=False)
    assert statuses([SOIL / 1e4], masks=off, **{layer: value}) == {switched}


def test_vegetation_starts_at_the_threshold(statuses):
    def at(ndvi):
        return [[0.05, 0.08, 0.1, 0.1 * (1 + ndvi) / (1 - ndvi), 0.25, 0.2]]

    assert statuses(at(0.29)) == {Status.MAPPED}
    assert statuses(at(0.31)) == {Status.VEGETATION}
    assert statuses(at(0.31), masks=Masks(ndvi=0.4)) == {Status.MAPPED}
    assert statuses(at(0.8), masks=Masks(vegetation=False)) == {Status.MAPPED}


def test_a_real_turbid_river_is_water_without_a_quality_layer(shared_data):
    scene = open_scene(real(shared_data, "s2-stack-named*/*.tif"), "x10000+1000")
    block = whole(scene)
    bands = dict(zip(scene.layers, block.measured(), strict=True))
    river = bands["B03"] > 1.2 * bands["B08"]  # McFeeters' index, which the mask does not use
    assert river.sum() > 30_000
    assert np.mean(block.status[river] == Status.WATER) > 0.95
    assert Status.WATER not in whole(scene, Masks(water=False)).status


@pytest.mark.parametrize(
    ("name", "scl", "status", "share"),
    [
        ("sahara", 5, Status.MAPPED, 0.999),
        ("farmland", 4, Status.VEGETATION, 0.97),
        ("ocean", 6, Status.WATER, 0.95),  # in sun glint, as dark and flat as magnetite
    ],
)
def test_real_ground_agrees_with_its_class(shared_data, name, scl, status, share):
    scene = open_scene(real(shared_data, name))
    block = whole(scene)
    assert np.mean(block.status[block.stored[scene.quality["SCL"]] == scl] == status) > share


def test_a_dead_red_band_does_not_make_vegetation(statuses):
    assert statuses([[0.15, 0.18, 0, 0.25, 0.3, 0.28]], LANDSAT_BANDS) == {Status.MAPPED}
