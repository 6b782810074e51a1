import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import rasterio
from full_disk import room_for
from rasterio.env import get_gdal_config
from scene_samples import BANDS, NORTH, WEST, soil, write_raster
from threadpoolctl import threadpool_info, threadpool_limits

from tfe_mapper.errors import Cancelled, InputError, OutputError
from tfe_mapper.geo import geotiff
from tfe_mapper.geo.grid import Region
from tfe_mapper.geo.raster_files import Readers
from tfe_mapper.maps.block_grading import chunk_size
from tfe_mapper.maps.vetting import Vetting
from tfe_mapper.maps.writing import Draft, write_maps
from tfe_mapper.progress import listening
from tfe_mapper.scenes.masks import Masks
from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.scenes.places import read_pixels
from tfe_mapper.scenes.status import Status

SIDE = 600
WEIGHTS = np.float32([[30, -20, 55]])
CHOSEN = ["B12", "B02", "B11"]
PIXEL_M = {"B02": 10, "B03": 10, "B04": 10, "B08": 10, "B11": 20, "B12": 60, "SCL": 20}


@pytest.fixture(scope="module")
def product(tmp_path_factory):
    """Band files whose grids and blocks all differ, with cloud over the top third."""
    folder, fine = tmp_path_factory.mktemp("product"), {}
    classes = np.full((SIDE, SIDE), 5, "uint8")
    classes[:100] = 9
    blocks = (64, 256, None, 128, 80, 48, 112)
    for (name, metres), band, block in zip(
        PIXEL_M.items(), [*soil(SIDE, SIDE), classes], blocks, strict=True
    ):
        step = metres // 10
        band = band[: SIDE // step, : SIDE // step]
        tiles = {"tiled": True, "blockxsize": block, "blockysize": block} if block else {}
        write_raster(folder / f"{name}.tif", band[None], pixel_m=metres, **tiles)
        fine[name] = np.kron(band, np.ones((step, step)))
    return open_scene(folder, "x10000"), fine


def linear(reflectance, window, positions):
    assert reflectance.shape[1:] == (3, chunk_size(CHOSEN))
    assert reflectance.dtype == np.float32
    assert reflectance.flags.c_contiguous
    rows, columns = np.divmod(positions, window.width)
    x, y = WEST + 10 * (columns + window.col_off) + 5, NORTH - 10 * (rows + window.row_off) - 5
    grade = np.where(x - WEST > 5900, np.nan, WEIGHTS @ np.hstack(reflectance))
    return np.vstack([grade, x - WEST, NORTH - y]).astype("float32"), x - WEST < 5800


def mapped(scene, folder, region=None, grade=linear, **options):
    folder.mkdir(exist_ok=True)
    paths = folder / "grade.tif", folder / "status.tif"
    names, vetting = ["grade", "east", "south"], options.pop("vetting", Vetting())
    draft = Draft(lambda: grade, paths[0], names, {"NOTE": "kept"}, paths[1], vetting=vetting)
    (tally,) = write_maps(
        scene, CHOSEN, Masks(), region or Region.of(scene.grid), [draft], **options
    )
    with rasterio.open(paths[0]) as grades, rasterio.open(paths[1]) as statuses:
        return grades.read(), statuses.read(1), tally.pixels


def test_a_map_equals_the_formula_on_whole_arrays(product, tmp_path):
    scene, fine = product
    values, status, counts = mapped(scene, tmp_path, vetting=Vetting(keep=lambda *_: None))
    expected = np.tensordot(WEIGHTS[0], [fine[band] / 1e4 for band in CHOSEN], 1)
    np.testing.assert_allclose(values[0, 200:, :590], expected[200:, :590], rtol=1e-6)
    np.testing.assert_array_equal(values[:0:-1, 200:], np.mgrid[200:SIDE, :SIDE] * 10 + 5)
    assert (values[:, :200] == -9999).all()
    assert (values[0, :, 590:] == -9999).all()
    assert (status[200:, 580:] == Status.EXTRAPOLATED).all()
    totals = {Status.CLOUD: 200 * 600, Status.MAPPED: 400 * 580, Status.EXTRAPOLATED: 400 * 20}
    assert Counter(status.ravel().tolist()) == +Counter(counts) == totals
    with rasterio.open(tmp_path / "grade.tif") as grades:
        assert grades.block_shapes[0] == (256, 256)
        assert (grades.profile["compress"], grades.nodata) == ("deflate", -9999)
        assert (grades.descriptions[0], grades.tags()["NOTE"]) == ("grade", "kept")


def test_blocks_threads_and_regions_change_nothing(product, tmp_path, monkeypatch):
    scene, _ = product
    values, status, _ = mapped(scene, tmp_path)
    monkeypatch.setattr(geotiff, "_UNFLUSHED_BYTES", 300_000)  # so that the file is reopened
    for options in ({"block_size": 97, "threads": 5}, {"block_size": 256, "threads": 1}):
        other = mapped(scene, tmp_path, **options)
        np.testing.assert_array_equal(other[0], values)
        np.testing.assert_array_equal(other[1], status)
    region = Region.within(scene.grid, (WEST + 1230, NORTH - 5010, WEST + 4000, NORTH - 70))
    np.testing.assert_array_equal(mapped(scene, tmp_path, region)[0], values[:, 7:501, 123:400])


@pytest.fixture
def decoded(monkeypatch):
    """How often each stored block, by file, row and column, is asked for."""
    blocks, read = [], Readers.read

    def spy(self, file, indexes, window):
        sizes = zip(window.toranges(), file.block_shape, strict=True)
        rows, columns = (range(start // n, (stop - 1) // n + 1) for (start, stop), n in sizes)
        blocks.extend([(file.name, row, column) for row in rows for column in columns])
        return read(self, file, indexes, window)

    monkeypatch.setattr(Readers, "read", spy)
    return blocks


def test_each_block_is_decoded_once_and_none_under_cloud(product, tmp_path, decoded):
    mapped(product[0], tmp_path, block_size=100, threads=4)
    assert len(decoded) == len(set(decoded))
    assert {row for name, row, _ in decoded if name == "B02.tif"} == set(range(3, 10))


def test_a_mine_reads_only_its_window(product, tmp_path, decoded):
    scene, _ = product
    mapped(
        scene, tmp_path, Region.within(scene.grid, (WEST, NORTH - 3200, WEST + 640, NORTH - 2600))
    )
    assert [block for block in decoded if block[0] == "B02.tif"] == [("B02.tif", 4, 0)]


def test_points_decode_each_block_once(product, decoded):
    scene, fine = product
    rows, columns = np.random.default_rng(0).integers(0, SIDE, (2, 2000))
    values = read_pixels(scene, BANDS, Masks(), rows, columns).measured()
    np.testing.assert_allclose(values, [fine[band][rows, columns] / 1e4 for band in BANDS])
    assert len(decoded) == len(set(decoded))


def test_tiles_without_a_value_are_stored_as_nodata(product, tmp_path):
    values = np.full((1, SIDE, SIDE), geotiff.NODATA, np.float32)
    values[0, 0, 0] = 1
    with geotiff.create_geotiff(tmp_path / "a.tif", product[0].grid, ["grade"], {}) as file:
        for window in Region.of(product[0].grid).windows(256, 256):
            file.write(values[(..., *window.toslices())], window)
    with rasterio.open(tmp_path / "a.tif") as raster:
        np.testing.assert_array_equal(raster.read(), values)


def test_all_cloud_is_refused(product, tmp_path):
    scene, _ = product
    with pytest.raises(InputError, match="no clear ground here: cloud 100%"):
        mapped(scene, tmp_path, Region.within(scene.grid, (WEST, NORTH - 900, WEST + 900, NORTH)))


def test_cancel_stops_the_workers(product, tmp_path, recorder):
    recorder.cancel_after = 3
    with listening(recorder), pytest.raises(Cancelled):
        mapped(product[0], tmp_path, block_size=64)
    assert max(recorder.fractions) < 0.1
    assert not [each for each in threading.enumerate() if each.name.startswith("tfe-mapper")]


def test_two_runs_at_once_leave_the_process_as_it_was(product, tmp_path):
    def blas_threads():
        return {each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"}

    both_running, seen = threading.Barrier(2, timeout=30), []

    def run(name):
        waiting = [both_running]

        def grade(reflectance, *places):
            if waiting:
                waiting.pop().wait()
                seen.extend(blas_threads())
            return linear(reflectance, *places)

        return mapped(product[0], tmp_path / name, grade=grade, threads=1)[0]

    def set_blas_threads(count):  # from a thread that ends, and so keeps no hold on the limit
        with ThreadPoolExecutor(1) as passing:
            passing.submit(threadpool_limits, count, "blas").result()

    usual = max(blas_threads(), default=1)
    set_blas_threads(2)
    before = blas_threads(), get_gdal_config("GDAL_CACHEMAX")
    with ThreadPoolExecutor(2) as pool:
        np.testing.assert_array_equal(*pool.map(run, "ab"))
    after = blas_threads(), get_gdal_config("GDAL_CACHEMAX")
    set_blas_threads(usual)
    assert after == before
    assert set(seen) <= {1}


@pytest.mark.parametrize("share", [0, 0.001, 0.5, 0.9999])
def test_a_full_disk_is_noticed(product, tmp_path, share):
    mapped(product[0], tmp_path / "whole")
    room = int(share * (tmp_path / "whole" / "grade.tif").stat().st_size)
    with pytest.raises(OutputError, match="disk is full"), room_for(room):
        mapped(product[0], tmp_path / "cut")
