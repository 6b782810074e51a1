import numpy as np
import pytest
import rasterio.shutil
from scene_samples import BANDS, SOIL, real, soil, whole, write_raster

from tfe_mapper.errors import InputError, ParameterError
from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.scenes.status import Status
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Prepare


def test_an_unnamed_stack_takes_the_users_word(shared_data):
    path = real(shared_data, "s2-stack-12band-unnamed/433D*")
    order = ["-", "B2", "B3", "B4", "B5", "B6", "B7", "B8", "B8A", "-", "B11", "B12"]
    scene = open_scene(path, "x10000+1000", band_order=order)
    with rasterio.open(path) as dataset:
        red = (dataset.read(4).ravel() - 1000) / 1e4
    assert (scene.sensor, len(scene.layers)) == ("sentinel-2", 10)
    np.testing.assert_allclose(whole(scene).measured()[2], red, atol=1e-7)
    with pytest.raises(InputError, match="names 2 bands, but"):
        open_scene(path, "x10000", band_order=order[:2])


def test_bare_numbers_need_a_sensor(tmp_path):
    path = write_raster(tmp_path / "s.tif", soil(), [f"B{n}" for n in range(2, 8)])
    with pytest.raises(InputError, match="--sensor"):
        open_scene(path, "x10000")
    assert list(open_scene(path, "x10000", "landsat").layers) == [f"SR_B{n}" for n in range(2, 8)]


def test_bands_named_after_their_files(tmp_path):
    names = [f"T51TWF_20230928T023551_{b}_{20 if b > 'B1' else 10}m" for b in BANDS]
    assert (
        tuple(open_scene(write_raster(tmp_path / "s.tif", soil(), names), "x10000").layers) == BANDS
    )


def test_indices_beside_the_bands_are_not_read(tmp_path):
    names = [*BANDS, *(f"index {letter}" for letter in "abcdefghijkl")]
    path = write_raster(tmp_path / "s.tif", np.tile(soil(), (3, 1, 1)), names)
    assert tuple(open_scene(path, "x10000").layers) == BANDS


def test_a_vrt_reads_as_its_source_and_protects_it(tmp_path):
    source = write_raster(tmp_path / "s.tif", soil(), BANDS)
    rasterio.shutil.copy(source, tmp_path / "s.vrt", driver="VRT")
    scene = open_scene(tmp_path / "s.vrt", "x10000")
    np.testing.assert_allclose(whole(scene).measured().ravel(), soil().ravel() / 1e4)
    assert source in scene.files


def test_gdals_scale_and_offset_are_used(tmp_path):
    path = write_raster(tmp_path / "s.tif", soil() + 1000, BANDS)
    with rasterio.open(path, "r+") as dataset:
        dataset.scales, dataset.offsets = [1e-4] * 6, [-0.1] * 6
    assert whole(open_scene(path)).measured().mean(axis=1) == pytest.approx(SOIL / 1e4, abs=1e-3)


@pytest.mark.parametrize(
    ("values", "scaling"),
    [
        (soil(), None),
        (soil() / 100, None),
        (soil(), "reflectance"),
        (soil(), "landsat"),
        (soil() / 1e4, "x10000"),
    ],
)
def test_an_unknown_or_impossible_scaling_is_refused(tmp_path, values, scaling):
    with pytest.raises(InputError, match="--scaling"):
        open_scene(write_raster(tmp_path / "s.tif", values, BANDS), scaling)


@pytest.mark.parametrize(
    ("dtype", "fill"),
    [
        *(("uint16", fill) for fill in (0, 65535)),
        *(("int16", fill) for fill in (-9999, -32768, 32767)),
        *(("float32", fill) for fill in (0, -0.2, -9999, np.nan, np.inf, -3.4e38)),
    ],
)
def test_untagged_fill_is_no_data(tmp_path, dtype, fill):
    is_float = dtype == "float32"
    values = (soil() / (1e4 if is_float else 1)).astype(dtype)
    values[:, :30] = fill
    path = write_raster(tmp_path / "s.tif", values, BANDS)
    block = whole(open_scene(path, None if is_float else "x10000"))
    assert block.status.tolist() == [Status.NO_DATA] * 1500 + [Status.MAPPED] * 500
    assert np.isnan(block.measured()[:, :1500]).all()


def test_a_constant_band_is_not_fill_and_a_full_one_is_saturated(tmp_path):
    values = soil()
    values[0], values[2, 0, 0] = 0, 65535
    block = whole(open_scene(write_raster(tmp_path / "s.tif", values, BANDS), "x10000"))
    assert block.status.tolist() == [Status.SATURATED] + [Status.MAPPED] * 1999


@pytest.mark.filterwarnings("ignore:.*(geotransform|identity)")
def test_a_stack_without_a_crs(tmp_path):
    with pytest.raises(InputError, match="no CRS"):
        open_scene(write_raster(tmp_path / "s.tif", soil(), BANDS, crs=None), "x10000")


def test_a_prepared_stack_reopens_as_its_product(shared_data, tmp_path):
    product = open_scene(real(shared_data, "brumadinho"))
    result = Prepare(scene=real(shared_data, "brumadinho"), output=tmp_path / "p.tif").run()
    stack = open_scene(result.output)
    for name in ("name", "date", "sensor", "bands", "grid", "simulated"):
        assert getattr(stack, name) == getattr(product, name)
    before, after = whole(product), whole(stack)
    assert len(after.clear) == result.clear_pixels > 5000
    np.testing.assert_array_equal(after.reflectance(after.clear), before.reflectance(before.clear))


@pytest.fixture
def prepare(tmp_path):
    path = write_raster(tmp_path / "s.tif", soil(), BANDS, tags={"SIMULATED": "yes"})
    return lambda **options: Prepare(
        scene=path, scaling="x10000", output=tmp_path / "p.tif", **options
    ).run()


def test_an_extent_cuts_the_scene(prepare):
    stack = open_scene(prepare(extent="500100,500205,4499800,4499900").output)
    assert stack.grid.bounds == (500100, 4499800, 500210, 4499900)
    assert stack.simulated
    np.testing.assert_allclose(
        whole(stack).measured().ravel(), soil()[:, 10:20, 10:21].ravel() / 1e4
    )
    # Zone 51's central meridian, 123 E, is the scene's western edge.
    stack = open_scene(prepare(extent="122,123.001,40,41 [EPSG:4326]").output)
    assert (stack.grid.width, stack.grid.height) == (9, 40)


def test_an_area_keeps_the_pixels_whose_centres_it_holds(prepare):
    triangle = "POLYGON((500000 4500000, 500101 4500000, 500000 4499899, 500000 4500000))"
    area = Table.of({"wkt": [triangle], "crs": ["EPSG:32651"]})
    assert prepare(area=area).clear_pixels == sum(range(11))
    assert prepare(area=area, extent="500000,500010,0,9000000").clear_pixels == 10
    with pytest.raises(InputError, match="outside the scene"):
        prepare(area=area, extent="500300,500400,0,9000000")


@pytest.mark.parametrize("extent", ["1,2,3", "2,1,3,4", "a,b,c,d", "0,inf,0,1"])
def test_a_bad_extent(prepare, extent):
    with pytest.raises(ParameterError, match="xmin,xmax,ymin,ymax"):
        prepare(extent=extent)


def test_a_stack_that_was_not_prepared_claims_no_masks(tmp_path):
    assert open_scene(write_raster(tmp_path / "s.tif", soil(), BANDS), "x10000").masked == ()
