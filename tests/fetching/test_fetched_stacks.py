"""What is fetched: which dates, which pixels, and what they hold."""

import json

import numpy as np
import pytest
import rasterio
from rasterio.warp import transform
from stac_stub import CRS, NORTH, SIDE, WEST, band, geotiff, pit, tile

from tfe_mapper.errors import InputError, NetworkError, ParameterError
from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import Extract


def test_dates_go_by_the_pit_and_not_by_the_tile(stub, fetch, dates):
    stub.add("cloudy-pit", "2023-09-05", tile(3000, cloud=0.8), eo__cloud_cover=2)
    stub.add("clear-pit", "2023-09-10", tile(3000), eo__cloud_cover=90)
    stub.add("a-little", "2023-09-15", tile(3000, cloud=0.2), eo__cloud_cover=1)
    result = fetch()
    assert (result.scenes, result.clearest.name) == (2, "2023-09-10_sentinel-2.tif")
    assert dates() == [10, 15] and not stub.asked("cloudy-pit/red.* bytes=[1-9]")
    page = result.report.read_text("utf-8")
    assert page.index("09-10") < page.index("09-15</td><td>20<") < page.index("09-05</td><td>80<")


def test_only_the_window_is_read_and_it_keeps_the_tiles_own_pixels(stub, fetch):
    red = np.random.default_rng(0).integers(1500, 5000, (2048, 2048), dtype=np.uint16)
    stub.add("large", "2023-09-10", tile(red))
    stack = fetch().clearest
    with rasterio.open(stack) as file:
        assert file.bounds == (WEST + 200, NORTH - 2200, WEST + 2200, NORTH - 200)
    assert band(stack) == pytest.approx(red[20:220, 20:220] / 1e4 - 0.1, abs=1e-7)
    assert stub.sent_bytes < red.nbytes / 20


def test_a_stack_states_what_its_product_would(stub, fetch):
    sun = {"s2__mean_solar_zenith": 40, "s2__mean_solar_azimuth": 150}
    stub.add("old", "2023-09-10", tile(3000), s2__processing_baseline="02.14", **sun)
    scene = open_scene(fetch().clearest)
    assert (scene.name, scene.date, scene.sensor) == ("old", "2023-09-10", "sentinel-2")
    assert (scene.baseline, scene.masked, list(scene.quality)) == (2.14, (), ["SCL"])
    assert (scene.sun.elevation_deg, scene.sun.azimuth_deg) == (50, 150)


def test_adjacent_tiles_of_two_zones_make_one_stack_on_every_dates_grid(
    stub, fetch, tmp_path, folder
):
    """Each tile stores the easting of zone 51, so a pixel shows where it came from."""
    west, north = 760_020, 4_230_000

    def eastings(west, north, crs):
        x, y = np.meshgrid(west + 5 + 10 * np.arange(SIDE), north - 5 - 10 * np.arange(SIDE))
        x = np.reshape(transform(crs, CRS, x.ravel(), y.ravel())[0], x.shape)
        return tile((x - 757_000).round().astype(np.uint16), west=west, north=north, crs=crs)

    (x,), (y,) = np.round(transform(CRS, "EPSG:32652", [west + 1000], [north]), -2)
    stub.add("west", "2023-09-10T23:59:59Z", eastings(west - 1200, north, CRS))
    stub.add("east", "2023-09-11T00:00:03Z", eastings(x - 200, y, "EPSG:32652"))
    stub.add("whole", "2023-09-15", eastings(west, north, CRS))
    assert fetch(area=pit(tmp_path, west + 700, north - 700)).scenes == 2
    joined, whole = (folder / f"2023-09-{day}_sentinel-2.tif" for day in (10, 15))
    assert open_scene(joined).grid == open_scene(whole).grid
    misfit_m = 1e4 * np.abs(band(joined) - band(whole))
    assert misfit_m[:, :100].max() == 0 and 0 < misfit_m[:, 100:].max() <= 6.1


def test_of_duplicates_the_newest_is_read_and_two_half_tiles_are_joined(stub, fetch, folder):
    for name, red, baseline, made in (
        ("first", 2000, "02.14", "2023-09-30"),
        ("redone", 4000, "05.00", "2024-01-01"),
        ("newest", 5000, "05.00", "2024-02-01"),
    ):
        stub.add(
            name,
            "2023-09-10",
            tile(red),
            s2__processing_baseline=baseline,
            s2__generation_time=made,
        )
    top = np.repeat([[3000], [0]], SIDE // 2, 0).repeat(SIDE, 1).astype(np.uint16)
    stub.add("top", "2023-09-15", tile(top))
    stub.add("bottom", "2023-09-15", tile(top[::-1]), s2__processing_baseline="02.14")
    assert fetch().scenes == 2 and not stub.asked("first|redone")
    assert band(folder / "2023-09-10_sentinel-2.tif") == pytest.approx(0.4)
    assert band(folder / "2023-09-15_sentinel-2.tif")[[0, -1], 0] == pytest.approx([0.2, 0.3])


def test_the_clearer_of_two_passes_on_one_day_is_taken(stub, fetch):
    stub.add("a", "2023-09-10T02:40:00Z", tile(3000, cloud=0.2))
    stub.add("c", "2023-09-10T02:50:00Z", tile(4000), platform="sentinel-2c")
    result = fetch()
    assert result.scenes == 1 and band(result.clearest) == pytest.approx(0.3)


@pytest.mark.parametrize(
    "flag", [{"earthsearch__boa_offset_applied": False}, {"earthsearch__x": 0}]
)
def test_an_offset_in_doubt_is_settled_by_pixels_or_tags_or_not_at_all(stub, fetch, folder, flag):
    for day, layers in ((5, tile(500)), (10, tile(3000, scaling=(1e-4, -0.1))), (15, tile(3000))):
        stub.add(f"day{day}", f"2023-09-{day:02}", layers, collection="sentinel-2-l2a", **flag)
    result = fetch()
    assert [band(each)[0, 0] for each in sorted(folder.glob("*.tif"))] == pytest.approx([0.05, 0.2])
    assert result.failed == 1 and "cannot settle" in result.report.read_text("utf-8")


def test_copernicus_states_its_scale_on_each_asset_and_has_several_sizes(stub, fetch):
    fine, coarse = tile(3000), geotiff(np.full((40, 40), 9000, np.uint16), 60)
    layers = {"B04_60m": coarse, "B04_10m": fine["red"], "SCL_20m": fine["scl"]}
    item = stub.add("S2A_x", "2023-09-10", layers, s2__processing_baseline=None, proj__epsg=None)
    for asset in item["assets"].values():
        asset |= {"raster:scale": 1e-4, "raster:offset": -0.1}
    assert band(fetch().clearest) == pytest.approx(0.2)


def test_plain_items_are_of_their_collections_sensor_and_are_joined(stub, fetch):
    top = np.repeat([[3000], [0]], SIDE // 2, 0).repeat(SIDE, 1).astype(np.uint16)
    for name, red in (("top", top), ("bottom", top[::-1])):
        layers = dict(zip(("B04.tif", "SCL.tif"), tile(red).values(), strict=True))
        del stub.add(name, "2023-09-10", layers)["properties"]["platform"]
    assert band(fetch().clearest) == pytest.approx(0.2)


def test_without_a_quality_layer_the_pixels_still_show_what_was_seen(stub, fetch, dates, recorder):
    for day, empty_rows, cloud in ((5, 0, 20), (10, 0, 40), (15, 120, 0), (20, SIDE, 0)):
        red = np.full((SIDE, SIDE), 3000, np.uint16)
        red[:empty_rows] = 0
        stub.add(f"day{day}", f"2023-09-{day:02}", {"red": geotiff(red)}, eo__cloud_cover=cloud)
    result = fetch()
    page = result.report.read_text("utf-8")
    assert (dates(), result.failed) == ([5], 0) and "no quality layer" in recorder.warnings[0]
    assert "09-15</td><td>50<" in page and "<td>not seen<" in page
    assert fetch(max_cloud=50).fetched == 2 and fetch(max_cloud=50).fetched == 0


@pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")
def test_real_files_without_their_place_or_their_listed_offset(stub, fetch, tmp_path, shared_data):
    product = next((shared_data / "imagery" / "s2-e84-v1-offset-applied").glob("S2B*"))
    item = json.loads(next(product.glob("*.json")).read_text()) | {"links": []}
    item["assets"] = {key: item["assets"][key] for key in ("red", "scl")}
    for asset in item["assets"].values():
        name = asset["href"].rpartition("/")[2]
        asset["href"], stub.files[f"/{name}"] = f"{stub.url}/{name}", (product / name).read_bytes()
    stub.items["/v1"].append(item)
    points = tmp_path / "points.csv"
    points.write_text("longitude,latitude\n15.8938432,46.4969271\n")
    stack = fetch(points=points, start="2023-08-20").clearest
    table = Extract(scene=str(stack), points=points, output=tmp_path / "t.csv").run().output
    assert read_table(table).numbers("B04")[0] == 0.1106 and not stub.asked("msk")


def test_an_offset_that_is_taken_off_twice_leaves_no_stack(stub, fetch, folder):
    stub.add("harmonised", "2023-09-10", tile(400))
    with pytest.raises(NetworkError, match="no ground has"):
        fetch()
    assert not folder.exists()


def test_an_item_that_lacks_a_band_or_is_unfit_is_left_out_and_named(stub, fetch, dates, recorder):
    for day in (5, 10):
        stub.add(f"day{day}", f"2023-09-{day:02}", tile(3000))
    stub.add("no-scl", "2023-09-15", {"red": tile(3000)["red"]})
    stub.add("S2A_MSIL1C_20230920", "2023-09-20", tile(3000))
    stub.add("no-scale", "2023-09-25", tile(3000), s2__processing_baseline=None)
    stub.items["/v1"] += [None, {"id": []}, {"id": "x", "properties": {"datetime": "soon"}}]
    fetch()
    assert dates() == [5, 10]
    for reason in ("lacks bands", "Level-1", "become reflectance", "no valid STAC item"):
        assert reason in " ".join(recorder.warnings)


def test_landsat_serves_a_span_without_sentinel_2_and_masks_as_its_product(
    stub, fetch, tmp_path, shared_data
):
    product = next((shared_data / "imagery" / "l8-l2sp-colombia").glob("LC08*"))
    files = [*product.glob("*_SR_B?.TIF"), *product.glob("*T1_QA_*.TIF")]
    layers = {path.stem.partition("T1_")[2]: path.read_bytes() for path in files}
    for name, platform in ((product.name, "landsat-8"), ("LE07_L2SP_008059", "landsat-7")):
        stub.add(name, "2019-12-01", layers, collection="landsat-c2-l2", platform=platform)
    xy = np.random.default_rng(0).uniform((470e3, 130e3), (505e3, 165e3), (300, 2))
    points = tmp_path / "points.csv"
    points.write_text("x,y,crs\n" + "".join(f"{x},{y},EPSG:32618\n" for x, y in xy))
    stack = fetch(points=points, start="2019-12-01", end="2019-12-01", max_cloud=100).clearest
    ours, theirs = (
        read_table(Extract(scene=str(each), points=points, output=tmp_path / "t.csv").run().output)
        for each in (stack, product)
    )
    assert stack.name == "2019-12-01_landsat.tif" and len(set(theirs.texts("status"))) > 2
    for column in ("status", "scene_date", *(f"SR_B{number}" for number in range(1, 8))):
        assert ours.texts(column) == theirs.texts(column)


def test_a_site_across_the_date_line(stub, fetch, tmp_path):
    (x,), (y,) = np.round(transform("EPSG:4326", "EPSG:32760", [180], [-17]), -2)
    item = stub.add(
        "fiji", "2023-09-10", tile(3000, west=x - 1200, north=y + 1200, crs="EPSG:32760")
    )
    item["geometry"]["coordinates"] = [
        [[-180, -18], [-179, -18], [-179, -16], [-180, -16], [-180, -18]]
    ]
    assert fetch(area=pit(tmp_path, x - 500, y + 500, crs="EPSG:32760")).scenes == 1
    assert stub.bodies[0]["bbox"][::2] == pytest.approx([179.99, -179.99], abs=0.002)


def test_a_mistyped_sample_is_named_and_only_a_rectangle_is_sent(stub, fetch, tmp_path, recorder):
    stub.add("one", "2023-09-10", tile(3000))
    rows = [(WEST + 800, NORTH - 800), (WEST + 1500, NORTH - 1500), (WEST + 900, NORTH - 1e6)]
    points = tmp_path / "assays.csv"
    points.write_text("x,y,TFe\n" + "".join(f"{x},{y},61.25\n" for x, y in rows))
    assert band(fetch(points=points, crs=CRS).clearest).shape == (180, 180)
    assert "rows 3." in recorder.warnings[0]
    assert stub.bodies[0].keys() == {"collections", "bbox", "datetime", "limit"}
    assert stub.bodies[0]["datetime"] == "2023-09-01T00:00:00Z/2023-09-30T23:59:59Z"


def test_an_outline_without_a_crs_takes_the_given_one(stub, fetch, tmp_path):
    stub.add("one", "2023-09-10", tile(3000))
    with pytest.raises(InputError, match="no CRS"):
        fetch(area=pit(tmp_path, crs=""))
    assert fetch(area=pit(tmp_path, crs=""), crs=CRS).scenes == 1


def test_no_clear_date_is_refused_with_the_best(stub, fetch, folder):
    stub.add("a", "2023-09-05", tile(3000, cloud=1))
    stub.add("b", "2023-09-10", tile(3000, cloud=0.6))
    with pytest.raises(InputError, match="on 2023-09-10, 60 %"):
        fetch()
    assert not folder.exists()


@pytest.mark.parametrize(
    "start", ["2023/9/13", "20230913", "13.09.2023", "13 Sep 2023", "2023年9月13日"]
)
def test_a_date_is_read_as_it_is_typed(stub, fetch, start):
    with pytest.raises(InputError, match="from 2023-09-13 to"):
        fetch(start=start)


@pytest.mark.parametrize(
    "start", ["03/09/2023", "2023-09", "2023", "soon", "2023-02-30", "2023-10-01"]
)
def test_a_doubtful_date_is_refused_before_anything_is_sent(stub, fetch, start):
    with pytest.raises(ParameterError, match=start):
        fetch(start=start)
    assert not stub.requests


def test_limits(stub, fetch, tmp_path):
    with pytest.raises(InputError, match="more than 40 km"):
        fetch(area=pit(tmp_path, side_m=41_000))
    assert not stub.requests
    item = json.dumps(stub.add("x", "2023-09-10", tile(3000)))
    days = map(str, np.datetime64("2020-01-01") + np.arange(700))
    stub.items["/v1"] = [json.loads(item.replace("2023-09-10", day)) | {"id": day} for day in days]
    with pytest.raises(InputError, match="more than 500 dates"):
        fetch(start="2020-01-01")
    assert len(stub.bodies) == 6 and not stub.asked("files")
