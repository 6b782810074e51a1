"""Multispectral sensors beyond Sentinel-2 and Landsat 8: real files where there are any."""

import csv
import shutil

import numpy as np
import pytest
import rasterio
from rasterio.transform import Affine
from scene_samples import NORTH, SOIL, WEST, points_at, soil, whole, write_raster

from tfe_mapper.bands.naming import fitting_sensors
from tfe_mapper.bands.sensors import SENSORS
from tfe_mapper.errors import InputError, ParameterError
from tfe_mapper.progress import listening
from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.scenes.status import Status
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Extract, Prepare

FIVE = ["blue", "green", "red", "rededge", "nir"]


def expected(shared_data, folder):
    with (shared_data / "sensors" / folder / "expected.csv").open() as file:
        return list(csv.DictReader(file))


def extracted(scene, rows, tmp_path, listener=None, **options):
    xy = {axis: [float(row[axis]) for row in rows] for axis in "xy"}
    tool = Extract(
        scene=scene,
        points=Table.of(xy),
        crs=rows[0]["epsg"],
        output=tmp_path / "out.csv",
        **options,
    )
    return read_table(tool.run(listener).output)


def assert_reflectance(table, rows, column_of):
    found = [table.numbers(column_of(row))[place] for place, row in enumerate(rows)]
    wanted = [float(row["reflectance"] or "nan") for row in rows]
    assert found == pytest.approx(wanted, abs=1e-7, nan_ok=True)


def light(scene):
    return [band.wavelength_nm for band in scene.bands]


def test_a_real_landsat_5_product(shared_data, tmp_path):
    rows = expected(shared_data, "landsat5-l2sp")
    table = extracted(shared_data / "sensors" / "landsat5-l2sp", rows, tmp_path)
    assert_reflectance(table, rows, lambda row: row["file"][-9:-4])
    assert (table.values_of("sensor"), table.values_of("scene_date")) == (
        ["landsat-5"],
        ["1998-03-08"],
    )
    # The first two have an NDVI of 0.43 and 0.27, with SR_B3 for red.
    assert table.texts("status")[::6] == [
        *("masked: vegetation", "used", "masked: cloud", "masked: no data")
    ]


def test_a_landsat_5_stack_is_not_read_as_landsat_8(shared_data, tmp_path):
    stack = next((shared_data / "cases" / "landsat5-as-landsat8").glob("*.tif"))
    assert light(open_scene(stack)) == [485, 560, 660, 830, 1650, 2215]
    with pytest.raises(InputError, match="no clear ground here: vegetation"):
        Prepare(scene=stack, output=tmp_path / "p.tif").run()
    with pytest.raises(InputError, match="is landsat-5"):
        open_scene(stack, sensor="landsat")
    renamed = shutil.copyfile(stack, tmp_path / "pit.tif")
    with pytest.raises(InputError, match=r"landsat, landsat-7, .*--sensor"):
        open_scene(renamed)
    assert light(open_scene(renamed, sensor="landsat-7"))[2:4] == [660, 830]


@pytest.mark.parametrize(
    ("names", "fitting"),
    [
        ("B02 B03 B04 B08", "sentinel-2"),
        ("B2 B3 B4 B11", "sentinel-2"),
        ("B2 B3 B4 B8", "sentinel-2 aster"),
        ("B01 B02 B03 B04 B05 B06 B07 B08 B09", " ".join(SENSORS)),
        ("B01 B02 B03N B08", "aster"),
        ("B02 B05 B10 B11", "sentinel-2 landsat"),
        ("SR_B2 SR_B6", "landsat"),
        ("SR_B2 SR_B5 ST_B10", "landsat"),
        ("SR_B1 SR_B4 ST_B6", "landsat-7 landsat-5 landsat-4"),
    ],
)
def test_which_sensors_fit_some_numbers(names, fitting):
    assert fitting_sensors(names.split()) == fitting.split()


@pytest.mark.parametrize(
    ("name", "bands", "cause"),
    [
        ("LT05_stack", [f"SR_B{n}" for n in range(1, 7)], "not all landsat-5"),
        ("landsat8", [f"b{n}" for n in range(1, 7)], "--sensor"),
        ("worldview", [f"B0{n}" for n in range(1, 9)], "--sensor"),
        ("sentinel2", [f"B{n}" for n in range(1, 13)], "--sensor"),
        ("cube", [f"B{n}" for n in range(4, 22)], "--wavelengths"),
    ],
)
def test_names_that_may_mean_other_light_are_not_guessed_at(tmp_path, name, bands, cause):
    stack = write_raster(tmp_path / f"{name}.tif", np.tile(soil(), (3, 1, 1))[: len(bands)], bands)
    with pytest.raises(InputError, match=cause):
        open_scene(stack, "x10000")


@pytest.mark.parametrize(
    ("bands", "sensor", "expected_nm"),
    [
        ([f"B{n}" for n in range(1, 17)], "worldview-3", [426, 481, 545]),
        ([f"sr_band{n}" for n in (1, 2, 3, 4, 5, 7)], "landsat-7", [485, 560, 660]),
        (["B2 (458-523 nm)", "B9 (940 nm)", "B11 (1565-1655 nm)"], None, [492.7, 945.1, 1613.7]),
        (["Blue (0.45-0.51 um)", "Red (0.64-0.67 um)"], None, [480, 655]),
        (["aa", "bb", "cc 1610nm", "dd"], None, [None, None, 1610]),
    ],
)
def test_names_as_programs_spell_them(tmp_path, bands, sensor, expected_nm):
    stack = write_raster(
        tmp_path / "west_pit_SR.tif", np.tile(soil(), (3, 1, 1))[: len(bands)], bands
    )
    found = light(open_scene(stack, "x10000", sensor))
    assert (len(found), found[:3]) == (len(bands), expected_nm)


def test_a_folders_other_rasters_are_named_and_its_order_is_checked(tmp_path, recorder):
    for name, band in zip(["blue", "yellow", "nir1", "red-650"], soil() / 1e4, strict=False):
        write_raster(tmp_path / f"pit_{name}.tif", band[None])
    with listening(recorder):
        assert list(open_scene(tmp_path / "pit_blue.tif").layers) == ["blue", "yellow", "nir1"]
    assert "pit_red-650.tif" in recorder.warnings[0]
    with pytest.raises(InputError, match="in this order: BLUE, YELLOW, NIR1"):
        open_scene(tmp_path / "pit_blue.tif", wavelengths=["480", "830", "605"])


def test_a_files_name_breaks_a_tie_but_overrules_no_band(tmp_path):
    names = ["B02", "B03", "B04", "B08", "B11"]
    stack = write_raster(tmp_path / "cut_to_landsat8_grid.tif", soil()[:5], names)
    assert open_scene(stack, "x10000").sensor == "sentinel-2"


@pytest.mark.parametrize(
    ("options", "columns"),
    [
        ({"sensor": "micasense"}, FIVE),
        ({"band_order": FIVE}, FIVE),
        ({"wavelengths": "475,560,668,717,842"}, ["475", "560", "668", "717", "842"]),
        ({"wavelengths": "0.475 0.56 0.668 0.717 0.842"}, ["475", "560", "668", "717", "842"]),
    ],
)
def test_a_real_drone_mosaic(shared_data, tmp_path, options, columns):
    rows = expected(shared_data, "drone-5band-float")
    scene = shared_data / "sensors" / "drone-5band-float" / "615.tif"
    table = extracted(scene, rows, tmp_path, **options)
    assert_reflectance(table, rows, lambda row: columns[int(row["band"]) - 1])
    assert table.texts("status")[::5] == ["used", *["masked: vegetation"] * 2, "masked: no data"]


def test_colour_tags_are_no_names(shared_data):
    with pytest.raises(InputError, match=r"--wavelengths.*--sensor"):
        open_scene(shared_data / "sensors" / "drone-5band-float" / "615.tif")


@pytest.mark.parametrize(
    "options",
    [{}, {"sensor": "planetscope", "scaling": "x10000"}, {"wavelengths": ["490,560,665,865"]}],
)
def test_real_radiance_is_refused_whatever_the_user_says(shared_data, tmp_path, options):
    scene = next((shared_data / "sensors" / "planetscope-radiance").glob("*.tif"))
    with pytest.raises(InputError, match="radiance"):
        Prepare(scene=scene, output=tmp_path / "p.tif", **options).run()


def test_worldviews_counts_are_refused(tmp_path):
    stack = write_raster(tmp_path / "wv.tif", np.tile(soil()[:4], (2, 1, 1)))
    imd = 'version = "28.4";\nradiometricEnhancement = "{}";\nBEGIN_GROUP = BAND_C\n\tabsCalFactor = 9.29e-03;\nEND_GROUP = BAND_C\nEND;\n'  # noqa: E501
    (tmp_path / "wv.IMD").write_text(imd.format("Off"))
    with pytest.raises(InputError, match="counts"):
        open_scene(stack, "x10000", "worldview-3-vnir")
    (tmp_path / "wv.IMD").write_text(imd.format("ACOMP"))
    assert light(open_scene(stack, "x10000", "worldview-3-vnir"))[-1] == 906


@pytest.mark.parametrize("satellite", ["S30", "L30"])
def test_hls_with_its_real_quality_layer(shared_data, tmp_path, satellite):
    rows, name = (
        expected(shared_data, "hls-s30-fmask"),
        f"HLS.{satellite}.T13RCN.2024128T173909.v2.0",
    )
    (folder := tmp_path / "hls").mkdir()
    fmask = next((shared_data / "sensors" / "hls-s30-fmask").glob("*.tif"))
    with rasterio.open(shutil.copyfile(fmask, folder / f"{name}.Fmask.tif")) as quality:
        placed = {"crs": quality.crs, "transform": quality.transform, "nodata": -9999}
    bands = {"S30": "B02 B03 B04 B8A B11 B12 B10", "L30": "B02 B03 B04 B05 B06 B07 B10 B11"}
    for band, level in zip(bands[satellite].split(), [*SOIL, 3000, 3000], strict=False):
        write_raster(
            folder / f"{name}.{band}.tif", np.full((1, 128, 128), level, "int16"), **placed
        )
    table = extracted(folder, rows, tmp_path)
    firsts = {"clear": "used", "adjacent": "masked: cloud", "snow+water": "masked: snow"}
    words = (firsts.get(row["note"], row["note"].split("+")[0]) for row in rows)
    assert [each.removeprefix("masked: ") for each in table.texts("status")] == [
        word.removeprefix("masked: ").replace("adjacent", "cloud") for word in words
    ]
    assert table.matrix(name for name in table.columns if "B" in name)[0] == pytest.approx(
        SOIL / 1e4
    )
    assert table.values_of("scene_date") == ["2024-05-07"]


@pytest.mark.parametrize("name", [name for name in SENSORS if name != "sentinel-2"])
def test_an_unnamed_stack_takes_its_sensors_order(tmp_path, name):
    bands = SENSORS[name].bands
    levels = np.linspace(0.1, 0.2, len(bands), dtype="float32")
    stack = write_raster(tmp_path / "s.tif", np.tile(levels[:, None, None], (1, 4, 4)))
    scene = open_scene(stack, sensor=name)
    assert light(scene) == sorted(band.wavelength_nm for band in bands)
    assert whole(scene).measured()[:, 0] == pytest.approx(levels)


@pytest.mark.parametrize(
    ("name", "count", "sensor"),
    [
        ("s", 12, "sentinel-2"),
        ("s", 8, "worldview-3"),
        ("s", 6, "micasense"),
        ("odm_orthophoto", 5, "micasense"),
    ],
)
def test_an_order_that_is_in_doubt_is_asked_for(tmp_path, name, count, sensor):
    stack = write_raster(tmp_path / f"{name}.tif", np.tile(soil(), (2, 1, 1))[:count])
    with pytest.raises(InputError, match="--band-order"):
        open_scene(stack, "x10000", sensor)


def test_metashapes_scale_and_alpha(tmp_path):
    alpha = np.full((1, 40, 50), 65535, "uint16")
    alpha[:, 0] = 0
    values = np.concatenate([(soil()[:5] * 3.2768).astype("uint16"), alpha])
    stack = write_raster(
        tmp_path / "s.tif", values, ["Blue", "Green", "Red", "Red edge", "NIR", "alpha"]
    )
    with pytest.raises(InputError, match="x32768"):
        open_scene(stack, sensor="micasense")
    block = whole(open_scene(stack, "x32768", "micasense"))
    assert np.nanmean(block.measured(), axis=1) == pytest.approx(SOIL[:5] / 1e4, abs=1e-3)
    assert np.count_nonzero(block.status == Status.NO_DATA) == 50


@pytest.mark.parametrize(
    ("pattern", "names"),
    [
        ("pit_transparent_reflectance_{}.tif", ["blue", "green", "red", "red edge", "nir"]),
        ("result_{}.tif", ["Blue", "Green", "Red", "RedEdge", "NIR"]),
    ],
)
@pytest.mark.parametrize(
    "options", [{"sensor": "micasense"}, {"wavelengths": ["475 560 668 717 842"]}]
)
def test_a_file_a_band(tmp_path, pattern, names, options):
    for name, band in zip(names, soil() / 1e4, strict=False):
        write_raster(tmp_path / pattern.format(name), band[None].astype("float32"))
    for source in (tmp_path, tmp_path / pattern.format(names[3])):
        scene = open_scene(source, **options)
        assert (list(scene.layers), light(scene)) == (FIVE, [475, 560, 668, 717, 842])
        assert whole(scene).measured().mean(axis=1) == pytest.approx(SOIL[:5] / 1e4, abs=1e-3)


def test_asters_two_rotated_grids(tmp_path):
    cos, sin = np.cos(0.15), np.sin(0.15)
    stored = {}
    for band in ("VNIR_B01", "VNIR_B02", "VNIR_B03N", "SWIR_B04", "SWIR_B09"):
        m, side = (15, 20) if "VNIR" in band else (30, 10)
        values = (
            np.random.default_rng(len(stored)).integers(200, 260, (1, side, side)).astype("uint16")
        )
        turned = Affine(m * cos, m * sin, WEST, m * sin, -m * cos, NORTH)
        write_raster(tmp_path / f"AST_07XT_00404122005_SRF_{band}.tif", values, transform=turned)
        stored[band] = np.kron(values[0], np.ones((m // 15,) * 2)).ravel()
    scene = open_scene(tmp_path, "x1000")
    assert light(scene) == [560, 660, 820, 1650, 2395]
    np.testing.assert_allclose(
        whole(scene).measured(), np.array([*stored.values()]) / 1000, rtol=1e-6
    )


def test_a_superdove_delivery_needs_no_parameter(tmp_path):
    name = "20230928_021500_12_2470_3B_{}_clip.tif"
    stack = write_raster(
        tmp_path / name.format("AnalyticMS_SR_8b"), soil()[[0, 0, 1, 1, 1, 2, 2, 3]]
    )
    mask = np.zeros((8, 40, 50), "uint8")
    mask[5, 0], mask[2, 1] = 1, 1
    write_raster(tmp_path / name.format("udm2"), mask)
    scene = open_scene(stack)
    block = whole(scene)
    assert block.status[:150:50].tolist() == [Status.CLOUD, Status.SHADOW, Status.MAPPED]
    assert (scene.sensor, block.measured()[-1].mean()) == (
        "planetscope",
        pytest.approx(0.23, abs=1e-3),
    )


def test_masks_find_their_colours_in_names_of_a_stacks_own(shared_data, tmp_path):
    cases = shared_data / "cases" / "own-names-no-masks"
    counts = [
        Prepare(scene=cases / f"{n}.tif", output=tmp_path / "p.tif").run().clear_pixels
        for n in ("named", "dea")
    ]
    assert counts == [2174, 2174]


def test_a_mask_that_cannot_be_applied_is_named_and_remembered(shared_data, tmp_path, recorder):
    terra = shared_data / "cases" / "own-names-no-masks" / "terra.tif"
    stack = Prepare(scene=terra, output=tmp_path / "p.tif").run(recorder).output
    assert [each.partition(".")[0] for each in recorder.warnings] == [
        *("Not masked: cloud, shadow", "Not masked: vegetation, water")
    ]
    points = shared_data / "cases" / "gee-scl-divided" / "points.csv"
    table = read_table(
        Extract(scene=stack, points=points, mask_water=False, output=tmp_path / "t.csv")
        .run()
        .output
    )
    assert table.values_of("not_masked") == ["cloud shadow vegetation"]
    lit = Prepare(scene=terra, wavelengths="490,560,665,842,1610,2190", output=stack).run()
    assert lit.clear_pixels == 2174


def test_a_band_of_fill_is_left_out_and_named(shared_data, tmp_path, recorder):
    stack = shared_data / "cases" / "dead-band" / "stack.tif"
    result = Prepare(scene=stack, output=tmp_path / "p.tif").run(recorder)
    assert result.clear_pixels == 2174 and "B05" not in result.bands
    assert "fill: B05" in recorder.warnings[0]


def test_no_band_is_dropped_in_silence(tmp_path, recorder):
    names = ["B02", "B03", "B04", "B12", "AOT", "NDVI"]
    with listening(recorder):
        open_scene(write_raster(tmp_path / "s.tif", soil(), names), "x10000")
    assert recorder.warnings[0].endswith(": AOT, NDVI.")


@pytest.mark.parametrize(
    ("wavelengths", "cause"),
    [("490,560", "2 wavelengths"), ("490,560,red", "'red'"), ("490,560,0", "'0'")],
)
def test_wavelengths_that_do_not_fit(tmp_path, wavelengths, cause):
    stack = write_raster(tmp_path / "s.tif", soil()[:3] / 1e4)
    with pytest.raises((InputError, ParameterError), match=cause):
        Extract(
            scene=stack,
            wavelengths=wavelengths,
            points=points_at((1, 1)),
            output=tmp_path / "o.csv",
        ).run()
