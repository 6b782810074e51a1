"""Reading hyperspectral cubes."""

import csv

import numpy as np
import pytest
import rasterio
from scene_samples import BANDS, points_at, soil, whole, write_envi, write_raster

from tfe_mapper.errors import InputError, OutputError
from tfe_mapper.progress import listening
from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Extract, Prepare

NM = np.arange(420.0, 2420, 10)
ROCK = (0.12 + NM / 15_000)[:, None, None] + np.random.default_rng(0).uniform(0, 0.01, (200, 6, 8))


@pytest.mark.parametrize(
    ("folder", "scaling", "bands"),
    [
        ("aviris-classic-int16", "x10000", 194),
        ("aviris-ng-san-juan", None, 432 - 59),
        ("enmap-l2a-potsdam", None, 224 - 6),
    ],
)
def test_extract_agrees_with_an_independent_reader(shared_data, tmp_path, folder, scaling, bands):
    with (shared_data / "sensors" / folder / "expected.csv").open() as file:
        every = list(csv.DictReader(file))
    for name in {row["file"] for row in every}:
        rows = [row for row in every if row["file"] == name]
        output = (
            Extract(
                scene=shared_data / "sensors" / folder / name,
                scaling=scaling,
                points=Table.of({axis: [float(row[axis]) for row in rows] for axis in "xy"}),
                crs=rows[0]["epsg"],
                output=tmp_path / "out.csv",
            )
            .run()
            .output
        )
        table = read_table(output)
        headers = [each for each in table.columns if each[0].isdigit()]
        assert len(headers) == bands and headers == sorted(headers, key=float)
        for place, row in enumerate(rows):
            near = [h for h in headers if abs(float(h) - float(row["wavelength_nm"])) < 1e-3]
            assert bool(near) == (not row["note"].endswith(" band"))
            value = table.numbers(near[0])[place] if near else np.nan
            assert value == pytest.approx(float(row["reflectance"] or "nan"), abs=1e-7, nan_ok=True)
            if row["note"].startswith("ndvi"):
                assert (table.texts("status")[place] == "used") == (float(row["note"][5:]) < 0.3)


def test_a_stated_wavelength_outranks_a_name(shared_data):
    cube = shared_data / "sensors" / "aviris-classic-int16" / "AV_mastercal_testdata.hdr"
    scene = open_scene(cube, "x10000")
    assert (scene.sensor, str(scene.bands[0])) == (None, "394.94/9.6935 nm")
    with pytest.raises(InputError, match="sentinel-2 does not have"):
        open_scene(cube, "x10000", "sentinel-2")
    with pytest.raises(InputError, match="--scaling"):
        open_scene(cube)


@pytest.mark.parametrize(
    ("nm", "sensor", "names"),
    [
        ((490, 560, 665, 842, 1610, 2190), "sentinel-2", BANDS),
        ((395, 405, 414, 453, 482, 492), None, ("395", "405", "414", "453", "482", "492")),
    ],
)
def test_a_few_bands_are_a_sensors_only_where_their_light_agrees(tmp_path, nm, sensor, names):
    named = [f"{band} ({each} nm)" for band, each in zip(BANDS, nm, strict=True)]
    scene = open_scene(write_raster(tmp_path / "s.tif", soil(), named), "x10000")
    assert (scene.sensor, tuple(scene.layers)) == (sensor, names)


@pytest.mark.parametrize("interleave", ["bsq", "bil", "bip"])
@pytest.mark.parametrize(
    ("values", "nm", "header"),
    [
        (ROCK, NM, {"wavelength units": "Nanometers"}),
        (ROCK, NM / 1000, {"wavelength units": "Micrometers"}),
        (ROCK, NM / 1000, {}),
        (ROCK * 1e4, NM, {"reflectance scale factor": "10000.0"}),
        ((ROCK * 2e4).astype("int16"), NM, {"Reflectance Scale Factor": 20000}),
        (ROCK[::-1], NM[::-1], {}),
        (ROCK, NM / 1000, {"fwhm": [10] * 200, "description": "{FLAASH result of radiance}"}),
        (ROCK * 500, NM, {"fwhm": [0.01] * 200, "data reflectance gain values": [0.002] * 200}),
    ],
)
def test_envi_as_programs_write_it(tmp_path, interleave, values, nm, header):
    scene = open_scene(write_envi(tmp_path / "cube", values, nm, interleave, **header))
    assert [(band.wavelength_nm, band.width_nm) for band in scene.bands] == [(n, 10) for n in NM]
    np.testing.assert_allclose(whole(scene).measured(), ROCK.reshape(200, -1), atol=1e-4)


def test_bad_and_dead_bands_are_left_out_and_named(tmp_path, recorder):
    values = ROCK.copy()
    values[3], values[90], values[91], values[92] = 19, -0.01, -9999, 0
    flags = [int(place != 3) for place in range(200)]
    with listening(recorder):
        scene = open_scene(write_envi(tmp_path / "cube.dat", values, NM, bbl=flags))
    assert set(NM) - {band.wavelength_nm for band in scene.bands} == {450, 1320, 1330, 1340}
    assert "450 nm" in recorder.warnings[0] and "1320, 1330, 1340" in recorder.warnings[1]
    assert len(whole(scene).clear) == 48


def test_wild_bands_without_a_list_cost_no_point(tmp_path, recorder):
    values = ROCK.copy()
    values[97, ::2] = 19
    points = points_at(*np.ndindex(6, 8))
    cube = write_envi(tmp_path / "cube.img", values, NM)
    assert Extract(scene=cube, points=points, output=tmp_path / "o.csv").run(recorder).used == 48
    assert any("many points: 1390." in warning for warning in recorder.warnings)


def test_a_header_that_miscounts_its_bands(tmp_path):
    with pytest.raises(InputError, match="199 values of 'bbl' for 200"):
        open_scene(write_envi(tmp_path / "cube.img", ROCK, NM, bbl=[1] * 199))


def test_radiance_is_refused_by_its_name_its_header_or_its_dips(tmp_path):
    air = 1 - 0.3 * (NM == 760) - 0.5 * (abs(NM - 940) < 25)
    for cube in (
        write_envi(tmp_path / "ang20150420_rdn_v1.img", ROCK, NM),
        write_envi(tmp_path / "a.img", ROCK, NM, description="{Radiances in uW/nm/cm2/sr}"),
        write_envi(tmp_path / "b.img", ROCK * air[:, None, None] * 40, NM),
    ):
        with pytest.raises(InputError, match="radiance or raw counts"):
            open_scene(cube, "percent")


def test_a_prepared_cube_reopens_as_it_was(shared_data, tmp_path):
    source = next((shared_data / "sensors" / "enmap-l2a-potsdam").glob("*.tif"))
    cube = open_scene(source)
    stack = open_scene(Prepare(scene=source, output=tmp_path / "p.tif").run().output)
    assert (stack.bands, stack.date) == (cube.bands, "2022-07-24")
    before, after = whole(cube), whole(stack)
    np.testing.assert_array_equal(after.reflectance(after.clear), before.reflectance(before.clear))
    with rasterio.open(tmp_path / "p.tif") as raster:
        assert raster.tags(1)["wavelength"] == "418.24"


def test_a_shapefile_cannot_hold_a_cube(tmp_path):
    cube = write_envi(tmp_path / "cube.img", ROCK, NM)
    points = Table.of({"x": [500_005], "y": [4_499_995], "crs": ["EPSG:32651"]})
    with pytest.raises(OutputError, match="bands_nm whole"):
        Extract(scene=cube, points=points, output=tmp_path / "o.shp").run()
