"""Simulated pixels, under the names and metadata that providers and programs give them."""

import json

import numpy as np
import pytest
import rasterio
from scene_samples import BANDS, NORTH, SOIL, WEST, soil, whole, write_bands, write_raster

from tfe_mapper.errors import InputError
from tfe_mapper.features.from_table import bands_to_grade, bands_to_learn
from tfe_mapper.progress import listening
from tfe_mapper.scenes.masks import Masks
from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.scenes.status import Status
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Prepare

LANDSAT_BANDS = [f"SR_B{number}" for number in range(2, 8)]
FOREST = np.array([300, 550, 350, 3200, 1600, 700])
JP2 = {"driver": "JP2OpenJPEG", "reversible": "YES", "quality": 100}
BROWSER = "2023-09-28-00_00_2023-09-28-23_59_{}_{{}}_(Raw).tiff"


def write_xml(path, baseline):
    offsets = "".join(f'<BOA_ADD_OFFSET band_id="{n}">-1000</BOA_ADD_OFFSET>' for n in range(13))
    path.write_text(
        "<Product><PRODUCT_URI>20230928.SAFE</PRODUCT_URI><PRODUCT_TYPE>S2MSI2A</PRODUCT_TYPE>"
        f"<PROCESSING_BASELINE>{baseline}</PROCESSING_BASELINE>"
        "<BOA_QUANTIFICATION_VALUE>10000</BOA_QUANTIFICATION_VALUE>"
        f"{offsets if baseline >= '04.00' else ''}</Product>"
    )


def assert_soil(scene, share=1):
    assert whole(scene).measured().mean(axis=1) == pytest.approx(share * SOIL / 1e4, abs=1e-3)


def layer(value, dtype="uint16"):
    return np.full((1, 40, 50), value, dtype)


@pytest.mark.parametrize(
    ("baseline", "status"), [("03.01", Status.MAPPED), ("04.00", Status.SHADOW)]
)
def test_class_2_is_cast_shadow_from_baseline_4(tmp_path, baseline, status):
    dim_soil = np.array([500, 700, 1000, 1170, 1440, 1370], "uint16")[:, None, None] * layer(1)
    write_bands(tmp_path, dim_soil + 1000 * (baseline >= "04.00"), "T51TWF_20230928T023551_{}.tif")
    write_raster(tmp_path / "T51TWF_20230928T023551_SCL.tif", layer(2, "uint8"))
    write_xml(tmp_path / "MTD_MSIL2A.xml", baseline)
    assert set(whole(open_scene(tmp_path)).status) == {status}
    stack = write_raster(tmp_path / "s.tif", np.vstack([dim_soil, layer(2)]), [*BANDS, "SCL"])
    assert set(whole(open_scene(stack, "x10000")).status) == {Status.SHADOW}


def test_earth_searchs_jp2_files_keep_the_offset_that_its_geotiffs_lack(tmp_path, recorder):
    asset = {"raster:bands": [{"scale": 0.0001, "offset": -0.1}]}
    said = {"s2:processing_baseline": "05.09", "earthsearch:boa_offset_applied": True}
    item = {"type": "Feature", "stac_version": "1.0.0", "id": "S2B_51TWF_20230928_0_L2A"}
    item |= {"properties": said, "assets": dict.fromkeys(BANDS, asset)}
    (tmp_path / "item.json").write_text(json.dumps(item))
    write_bands(tmp_path, soil())
    write_bands(tmp_path, soil() + 1000, "{}.jp2", **JP2)
    for name, read in (("", ".tif"), ("B04.tif", ".tif"), ("B04.jp2", ".jp2")):
        scene = open_scene(tmp_path / name)
        assert {each.file.name[-4:] for each in scene.layers.values()} == {read}
        assert_soil(scene)
    (tmp_path / "B12.tif").unlink()
    with listening(recorder):
        assert "B12" not in open_scene(tmp_path / "B04.tif").layers
    assert "B12.jp2" in recorder.warnings[0]
    assert_soil(open_scene(tmp_path))


def test_geotiffs_beside_esas_xml_lose_the_offset_only_once(tmp_path):
    write_xml(tmp_path / "product_metadata.xml", "05.09")
    write_bands(tmp_path, soil() // 2)
    assert_soil(open_scene(tmp_path), 0.5)
    write_bands(tmp_path, soil())
    with pytest.raises(InputError, match="pixels cannot settle"):
        open_scene(tmp_path)
    assert_soil(open_scene(tmp_path, "x10000"))
    write_bands(tmp_path, soil() + 1000)
    xml = (tmp_path / "product_metadata.xml").rename(tmp_path / "MTD_MSIL2A.xml")
    assert_soil(open_scene(tmp_path))
    xml.rename(tmp_path / "product_metadata.xml")
    for path in tmp_path.glob("*.tif"):
        with rasterio.open(path, "r+") as file:
            file.scales, file.offsets = [1e-4], [-0.1]
    assert_soil(open_scene(tmp_path))


@pytest.mark.parametrize(
    ("code", "dtype", "lacking"),
    [
        (0, "uint16", ("cloud", "shadow")),
        (np.nan, "float32", ("cloud", "shadow")),
        (1024, "uint16", ("shadow",)),
    ],
)
def test_qa60_masks_cloud_only_where_it_is_in_use(tmp_path, code, dtype, lacking):
    values = np.vstack([soil(), layer(0)]).astype(dtype)
    values[-1, :5] = code
    scene = open_scene(write_raster(tmp_path / "s.tif", values, [*BANDS, "QA60"]), "x10000")
    assert Masks().lacking(scene) == lacking
    assert len(whole(scene).clear) == (2000 if "cloud" in lacking else 1750)


@pytest.mark.parametrize(
    ("name", "clear", "cloud", "gain", "offset"),
    [
        ("SCL", 5, 9, 1e-4, 0),
        ("SCL", 5, 9, 1e-4, -0.1),
        ("SCL", 5.37, 9.1, 1, 0),  # resampled
        ("QA60", 0, 1024, 1e-4, 0),
        ("Fmask", 64, 66, 1e-4, 0),
        ("QA_PIXEL", 21824, 22280, 2.75e-5, -0.2),
        ("QA_PIXEL", 21824, 22280, 1e-4, 0),
    ],
)
def test_codes_that_were_scaled_with_the_bands(tmp_path, name, clear, cloud, gain, offset):
    codes = layer(clear, float)
    codes[:, :5] = cloud
    values = np.vstack([soil() / 1e4, codes * gain + offset]).astype("float32")
    path = write_raster(tmp_path / "s.tif", values, [*BANDS, name])
    assert whole(open_scene(path)).status.tolist() == [Status.CLOUD] * 250 + [Status.MAPPED] * 1750


def test_water_is_said_to_be_unmasked_without_a_green_band(tmp_path):
    path = write_raster(tmp_path / "s.tif", soil()[2:], BANDS[2:])
    assert Masks().lacking(open_scene(path, "x10000")) == ("cloud", "shadow", "water")


@pytest.mark.parametrize("level", ["Landsat_8-9_L1", "Landsat_7_ETM+_L1", "Sentinel-2_L1C"])
def test_the_browsers_level_1_files(tmp_path, level):
    write_bands(tmp_path, soil()[:3], BROWSER.format(level), BANDS[:3])
    with pytest.raises(InputError, match="Level-1"):
        open_scene(tmp_path)


@pytest.mark.parametrize(
    ("name", "bands"),
    [
        ("pit", [*BANDS[1:], "B10"]),
        ("landsat8", ["B2", "B3", "B4", "B5", "B8", "SR_B6"]),
        ("Sentinel-2_L1C_pit", BANDS),
        ("Sentinel-2_L1C_uncorrected", BANDS),
        ("S2A_MSIL1C_20230928T023551_T19HLS", BANDS),
        ("LC08_C02_T1_TOA", LANDSAT_BANDS),
        ("pit", [BROWSER.format("Sentinel-2_L1C").format(band) for band in BANDS]),
    ],
)
def test_level_1_stacks(tmp_path, name, bands):
    with pytest.raises(InputError, match="Level-1"):
        open_scene(write_raster(tmp_path / f"{name}.tif", soil(), bands), "x10000")


@pytest.mark.parametrize(
    ("name", "bands"),
    [
        ("S2_L1C_sen2cor", BANDS),
        ("S2A_MSIL1C_20230928T023551_N0509_R089_T51TWF_DOS1", BANDS),
        ("LC08_L1TP_119032_20190101_20190130_01_T1_sr", LANDSAT_BANDS),
        ("landsat8_bench_L1", LANDSAT_BANDS),
    ],
)
def test_corrected_stacks_with_level_1_in_their_names(tmp_path, name, bands):
    assert_soil(open_scene(write_raster(tmp_path / f"{name}.tif", soil(), bands), "x10000"))


def test_b10_shows_level_1_unless_the_user_skips_it(tmp_path):
    values, names = np.vstack([soil(), layer(10)]), [*BANDS, "B10"]
    write_bands(tmp_path, values, names=names)
    with pytest.raises(InputError, match="band B10"):
        open_scene(tmp_path, "x10000")
    stack = write_raster(tmp_path / "bench_L1C.tif", values, names)
    assert_soil(open_scene(stack, "x10000", band_order=[*BANDS, "-"]))


def test_the_browsers_scale_is_neither_misadvised_nor_mistaken(tmp_path):
    stretched = (soil() * 6.5535).astype("uint16")
    write_bands(tmp_path, stretched, BROWSER.format("Sentinel-2_L2A"))
    assert_soil(open_scene(tmp_path))
    with pytest.raises(InputError, match="scaling is x65535"):
        open_scene(tmp_path, "x10000+1000")
    stack = write_raster(tmp_path / "s.tif", stretched, BANDS)
    with pytest.raises(InputError, match="x65535") as refusal:
        open_scene(stack)
    assert "x10000" not in str(refusal.value)
    with pytest.raises(InputError, match=r"100 % of B11 is above 1\.1"):
        open_scene(stack, "x10000+1000")


def test_an_offset_taken_off_twice_is_told_from_dark_water(tmp_path):
    values = soil().astype("float32")
    values[:, :20] = FOREST[:, None, None]
    with pytest.raises(InputError, match="% of B02 is negative"):
        open_scene(write_raster(tmp_path / "s.tif", values / 1e4 - 0.1, BANDS))
    with pytest.raises(InputError, match="% of B02 is negative"):
        open_scene(write_raster(tmp_path / "s.tif", values.astype("uint16"), BANDS), "x10000+1000")
    values[:] = soil() + 500
    values[:, :8] = np.array([450, 550, 700, 750, 900, 900])[:, None, None]  # dark ore
    with pytest.raises(InputError, match="20 % of B03 is negative"):
        open_scene(write_raster(tmp_path / "s.tif", values / 1e4 - 0.1, BANDS))


@pytest.mark.parametrize(
    "overcorrected",
    [
        pytest.param([-200, 100, -150, 20, -30, 10], id="clear water"),
        pytest.param([-400, 350, 200, 50, 20, 10], id="turbid water"),
        pytest.param([-200, -50, 20, 350, 500, 400], id="shade"),
        pytest.param([-150, 80, -20, 1800, 700, 250], id="forest"),
    ],
)
def test_dark_ground_may_be_corrected_to_below_zero(tmp_path, overcorrected):
    values = soil().astype("float32")
    values[:, :20] = np.array(overcorrected)[:, None, None]
    block = whole(open_scene(write_raster(tmp_path / "s.tif", values / 1e4, BANDS)))
    assert set(block.status[1000:]) == {Status.MAPPED}


def test_an_offset_taken_off_twice_in_a_table():
    def table(values):
        return Table.of({"TFe": range(30), **dict(zip(BANDS, values, strict=True))})

    stored = soil(1, 30)[:, 0] - 300.0
    model = bands_to_learn(table(stored), "TFe", scaling="x10000").features
    for values, scaling in ((stored, "x10000+1000"), (stored / 1e4 - 0.1, None)):
        with pytest.raises(InputError, match="100 % of B02 is negative"):
            bands_to_learn(table(values), "TFe", scaling=scaling)
        with pytest.raises(InputError, match="100 % of B02 is negative"):
            bands_to_grade(table(values), model, scaling=scaling)


@pytest.mark.parametrize("nodata", [0, None])
def test_a_dead_band_among_many_files(tmp_path, nodata):
    values = soil()
    values[3] = 0
    write_bands(tmp_path, values, nodata=nodata)
    scene = open_scene(tmp_path, "x10000")
    assert ({*BANDS} - {*scene.layers}, len(whole(scene).clear)) == ({"B08"}, 2000)


def test_a_dead_band_in_a_product_that_states_its_scaling(tmp_path, recorder):
    values = soil() + 1000
    values[5] = 0
    (product := tmp_path / "product").mkdir()
    write_bands(product, values, "T51TWF_20230928T023551_{}.tif")
    write_xml(product / "MTD_MSIL2A.xml", "05.09")
    result = Prepare(scene=product, output=tmp_path / "p.tif").run(recorder)
    assert (result.bands, result.clear_pixels) == (",".join(BANDS[:5]), 2000)
    assert any("nothing but fill: B12" in each for each in recorder.warnings)


@pytest.mark.parametrize(
    "pattern",
    [
        "HLS.S30.T51TWF.2023273T023551.v2.0.{}.tif",
        "HLS.S30.T51TWF.2023273.v1.4.{}.tif",
        "HLSS30.020_{}_doy2023273_aid0001_51N.tif",
    ],
)
def test_hls_dates(tmp_path, pattern):
    write_bands(tmp_path, soil(), pattern)
    stack = write_raster(tmp_path / pattern.format("stack"), soil(), BANDS)
    for scene in map(open_scene, (tmp_path, stack)):
        assert scene.date == "2023-09-30"
        assert_soil(scene)


def write_dimap(folder, product_type):
    (data := folder / "subset.data").mkdir(exist_ok=True)
    scaled = "data gain values = {1.0E-4}\ndata offset values = {-0.1}\n"
    lights = zip([2, 3, 4, 8, 11, 12], [490, 560, 665, 842, 1610, 2190], soil(), strict=True)
    layers = {f"B{n}": (band + 1000, f"{scaled}wavelength = {{{nm}}}\n") for n, nm, band in lights}
    layers["view_zenith_B2"] = layer(3), ""
    layers["quality_scene_classification"] = np.repeat([9, 5], [250, 1750]), ""
    for name, (values, more) in layers.items():
        values.astype(">u2").tofile(data / f"{name}.img")
        (data / f"{name}.hdr").write_text(
            "ENVI\nsamples = 50\nlines = 40\nbands = 1\ndata type = 12\ninterleave = bsq\n"
            f"byte order = 1\nband names = {{ {name} }}\n"
            f"map info = {{UTM,1.0,1.0,{WEST},{NORTH},10,10,51,North,WGS84,units=Meters}}\n{more}"
        )
    (folder / "subset.dim").write_text(
        "<Dimap_Document><DATASET_NAME>Subset_S2A_MSIL2A_20230928T023551_N0509_R089</DATASET_NAME>"
        f"<PRODUCT_TYPE>{product_type}</PRODUCT_TYPE></Dimap_Document>"
    )
    return folder / "subset.dim"


def test_snaps_product(tmp_path):
    dim = write_dimap(tmp_path, "S2_MSI_Level-2A")
    for source in (dim, tmp_path / "subset.data", tmp_path / "subset.data" / "B4.img"):
        scene = open_scene(source)
        assert (tuple(scene.layers), scene.date) == (BANDS, "2023-09-28")
        assert len(whole(scene).clear) == 1750
        assert_soil(scene)
    with pytest.raises(InputError, match="Level-1"):
        open_scene(write_dimap(tmp_path, "S2_MSI_Level-1C"))


@pytest.mark.parametrize(
    ("case", "clear"), [("gee-scl-divided/export.tif", 2067), ("snap-dimap/subset.dim", 2174)]
)
def test_the_counts_of_the_cases(shared_data, tmp_path, case, clear):
    tool = Prepare(
        scene=shared_data / "cases" / case, sensor="sentinel-2", output=tmp_path / "p.tif"
    )
    assert tool.run().clear_pixels == clear


def test_the_case_of_an_offset_taken_off_twice(shared_data):
    with pytest.raises(InputError, match="78 % of B02 is negative"):
        open_scene(shared_data / "cases" / "offset-twice" / "stack.tif")
