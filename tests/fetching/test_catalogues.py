"""The services' own replies, their faults, and what must never be opened or shown."""

import base64
import csv
import logging
import time
import traceback

import numpy as np
import pytest
import rasterio.shutil
from shapely.geometry import shape
from stac_stub import EARTH_SEARCH, PLANETARY_COMPUTER, Fault, band, geotiff, pit_at, tile

from tfe_mapper.errors import Cancelled, InputError, NetworkError, ParameterError
from tfe_mapper.fetching import web
from tfe_mapper.fetching.proxy import through_proxy

SIGNED = {"root": PLANETARY_COMPUTER, "collection": "sentinel-2-l2a"}
_OF_GDAL = r"bytes=\d+-\d\d+"  # requests asks for only four bytes


@pytest.fixture
def play(stub, replies, tmp_path):
    """Put a recorded item's files on the stub, all holding 9000; give the run that finds it."""
    stub.roots[EARTH_SEARCH] = stub.recorded(replies / "earth-search-root.json")
    stub.roots[PLANETARY_COMPUTER] = stub.recorded(replies / "planetary-computer-root.json")

    def play(page, name):
        item = next(each for each in page["features"] if each["id"] == name)
        middle, said = shape(item["geometry"]).representative_point(), item["properties"]
        area, where = pit_at(tmp_path, middle.x, middle.y, f"EPSG:{said['proj:epsg']}")
        codes = {"scl": 5, "qa_pixel": 21824, "qa_radsat": 0}
        files = {
            n: geotiff(np.full((80, 80), n, np.uint16), 30, **where)
            for n in (9000, *codes.values())
        }
        for key, asset in item["assets"].items():
            stub.files[asset["href"].removeprefix(stub.url)] = files[codes.get(key.lower(), 9000)]
        return {"area": area, "start": said["datetime"][:10], "end": said["datetime"][:10]}

    return play


@pytest.mark.parametrize("row", [0, 2, 3, 5, 8])
def test_each_services_offset_and_sun(stub, fetch, play, replies, row):
    expected = list(csv.DictReader((replies / "expected.csv").read_text().splitlines()))[row]
    page = stub.recorded(replies / expected["file"]) | {"links": []}
    stub.pages = [page]
    is_signed, is_landsat = "planetary" in expected["file"], "landsat" in expected["collection"]
    catalogue = stub.planetary_computer if is_signed else stub.earth_search
    given = play(page, expected["id"])
    stack = fetch(**given, catalogue=catalogue, collection=expected["collection"]).clearest
    reflectance = 9000 * (2.75e-5 if is_landsat else 1e-4) + float(expected["offset_to_apply"])
    with rasterio.open(stack) as file:
        assert file.count == (9 if is_landsat else 13) and stub.tokens == is_signed
        assert file.read(range(1, file.count - 1))[:, 9, 9] == pytest.approx(reflectance)
        assert float(file.tags()["SUN_ELEVATION"]) == pytest.approx(
            float(expected["sun_elevation"])
        )
        assert file.crs.to_epsg() == int(expected["epsg"])


def test_one_scene_in_two_collections_is_read_once(stub, fetch, play, replies):
    page = stub.recorded(replies / "earth-search-same-scene-twice.json") | {"links": []}
    stub.pages = [page, page]
    given = play(page, "S2B_T24MUV_20250731T130245_L2A")
    assert fetch(**given).scenes == 1 and not stub.asked("sentinel-s2-l2a-cogs")


def test_the_recorded_pages_end_on_an_empty_one_and_landsat_there_is_not_opened(
    stub, fetch, play, replies
):
    names = ("earth-search-s2-landsat-page1.json", "earth-search-s2-landsat-page2-empty.json")
    stub.pages = [stub.recorded(replies / name) for name in names]
    following = stub.pages[0]["links"][0]["body"]
    given = play(stub.pages[0], "LC08_L2SP_033032_20231008_02_T1")
    with pytest.raises(InputError, match="charges the reader"):
        fetch(**given, collection="landsat-c2-l2")
    assert stub.bodies[1] == following and len(stub.requests) == 3


def test_planetary_computers_cursor_is_posted_back(stub, fetch, replies):
    stub.pages = [stub.recorded(replies / "planetary-computer-next-token.json")]
    with pytest.raises(InputError, match="No scene"):
        fetch(catalogue=stub.planetary_computer, collection="sentinel-2-l2a")
    assert stub.bodies[1]["token"].startswith("next:naip")


def test_pages_are_followed_past_an_empty_one_and_conditions_checked_again(stub, fetch, dates):
    stub.add("early", "2023-08-31T23:59:59Z", tile(3000))
    stub.add("elsewhere", "2023-09-05", tile(3000, west=600_000))
    stub.add("other", "2023-09-10", tile(3000), collection="sentinel-2-l1c")
    stub.add("offset-zone", "2023-09-30T22:00:00-05:00", tile(3000))
    stub.add("right", "2023-09-30T23:00:00Z", tile(3000))
    link = {"rel": "next", "href": f"{stub.earth_search}/search?page=2"}
    stub.pages, stub.page_size = [{"features": [], "links": [link]}], 2
    fetch()
    assert dates() == [30] and stub.asked("files") == stub.asked("files/right")


def test_pages_that_repeat_or_never_end(stub, fetch, monkeypatch):
    def page(cursor):
        return {"features": [], "links": [{"rel": "next", "href": f"search?page={cursor}"}]}

    stub.pages = [page(1)] * 9
    with pytest.raises(InputError, match="No scene"):
        fetch(collection="x")
    assert len(stub.bodies) == 2
    monkeypatch.setattr("tfe_mapper.fetching.catalogue._MOST_PAGES", 5)
    stub.pages = list(map(page, range(9)))
    with pytest.raises(NetworkError, match="do not end"):
        fetch(collection="x")


def test_by_default_planetary_computer_fills_the_gaps_and_serves_landsat(stub, fetch, dates):
    stub.add("es-5", "2023-09-05T02:50:00Z", tile(3000))
    stub.add("pc-5", "2023-09-05T02:35:00Z", tile(3000), platform="Sentinel-2A", **SIGNED)
    stub.add("pc-10", "2023-09-10", tile(3000), **SIGNED)
    stub.add("es-dead", "2023-09-15", tile(3000))
    stub.add("pc-15", "2023-09-15", tile(3000), **SIGNED)
    stub.faults = [Fault("es-dead/red", 404)]
    assert fetch(catalogue=None).failed == 0
    assert dates() == [5, 10, 15] and not stub.asked("pc-5") and not stub.asked("files.*SECRET")
    stub.requests.clear()
    with pytest.raises(InputError, match="No scene"):
        fetch(catalogue=None, collection="landsat-c2-l2")
    assert stub.asked("search") == stub.asked(PLANETARY_COMPUTER + "/search") != []


def test_one_of_the_two_may_be_down(stub, fetch, recorder):
    stub.faults = [Fault(" /v1", 503)]
    with pytest.raises(NetworkError, match="HTTP 503"):  # and not "no scene", nor Landsat
        fetch(catalogue=None)
    stub.add("pc", "2023-09-10", tile(3000), **SIGNED)
    assert fetch(catalogue=None).scenes == 1 and "may be missing" in recorder.warnings[0]


@pytest.mark.parametrize(
    ("pattern", "what", "count"),
    [
        ("search", 429, 5),
        ("search", "cut", 2),
        ("POST", 405, 9),
        ("token", 504, 2),
        ("red", 429, 5),
        ("red", 403, 1),
        ("HEAD.*red", 403, 2),
        ("HEAD", 501, 99),
        (f"red.*{_OF_GDAL}", 429, 5),
        ("red.*bytes=[1-9]", 403, 1),
        ("red.*bytes=[1-9]", "cut", 1),
    ],
)
def test_a_passing_fault_changes_nothing(stub, fetch, pattern, what, count):
    stub.add("one", "2023-09-10", tile(3000), **SIGNED)
    stub.faults = [Fault(pattern, what, count)]
    assert band(fetch(catalogue=stub.planetary_computer).clearest) == pytest.approx(0.2)
    assert stub.faults[0].count < count


@pytest.mark.parametrize(
    ("pattern", "what", "cause"),
    [
        ("search", 429, "HTTP 429"),
        ("search", "cut", "cut short"),
        ("red", 403, "HTTP 403"),
        ("red", "cut", "cut short"),
        ("red.tif[^ ]* $", 403, "cut short"),  # all that has no range
        ("red.*bytes=[1-9]", 500, "cut short"),
        ("red.*bytes=[1-9]", "cut", "cut short"),
    ],
)
def test_a_lasting_fault_ends_the_run_and_shows_no_token(
    stub, fetch, folder, recorder, caplog, capfd, pattern, what, cause
):
    caplog.set_level(logging.DEBUG)
    stub.add("one", "2023-09-10", tile(3000), **SIGNED)
    stub.faults = [Fault(pattern, what)]
    with pytest.raises(NetworkError, match=cause) as raised:
        fetch(catalogue=f"{stub.planetary_computer}?key=SECRET")
    shown = [caplog.text, *capfd.readouterr(), *recorder.messages, *recorder.warnings]
    error = raised.value
    while error:
        shown += traceback.format_exception_only(error)
        error = error.__cause__ or error.__context__
    assert "SECRET" not in "".join(shown) and stub.asked("SECRET")
    assert not folder.exists() and len(stub.asked(pattern)) <= 27  # GDAL reads a block thrice


def test_no_file_holds_a_token(stub, fetch, folder, caplog):
    caplog.set_level(logging.DEBUG)
    for day in (10, 20):
        stub.add(f"day{day}", f"2023-09-{day}", tile(3000), **SIGNED)
    stub.faults = [Fault("day20/red", 403)]
    assert fetch(catalogue=stub.planetary_computer).failed == 1 and "SECRET" not in caplog.text
    assert not any(b"SECRET" in path.read_bytes() for path in folder.iterdir())


def test_a_service_that_is_down_is_not_asked_for_every_date(stub, fetch):
    layers = tile(3000)
    for day in range(10, 30):
        stub.add(f"day{day}", f"2023-09-{day}", layers)
    stub.faults = [Fault("scl", 503)]
    with pytest.raises(NetworkError, match="HTTP 503"):
        fetch()
    assert not stub.asked("day29")


def test_silence_times_out_and_cancel_does_not_wait_for_that(stub, fetch, recorder, monkeypatch):
    stub.faults = [Fault("search", "hang")]
    recorder.is_cancelled, began = lambda: bool(stub.asked("search")), time.monotonic()
    with pytest.raises(Cancelled, match="Nothing was written"):
        fetch()
    assert time.monotonic() - began < web.SILENCE_S / 2
    recorder.is_cancelled = bool
    monkeypatch.setattr(web, "SILENCE_S", 0.05)
    with pytest.raises(NetworkError, match="no answer in time"):
        fetch()


def test_a_server_without_ranges_is_named(stub, fetch):
    stub.add("one", "2023-09-10", tile(3000))
    stub.has_ranges = False
    with pytest.raises(NetworkError, match="parts of files"):
        fetch()


@pytest.fixture
def private(tmp_path):
    """A file on this computer that would make a good band."""
    path = tmp_path / "private.tif"
    path.write_bytes(tile(3000)["red"])
    return path


@pytest.mark.parametrize(
    "spelling",
    [
        "{path}",
        "{uri}",
        "/vsicurl/{uri}",
        "/vsisubfile/0,{path}",
        "GTIFF_DIR:1:{path}",
        "private.tif",
    ],
)
def test_a_local_file_that_a_catalogue_names_is_not_opened(
    stub, fetch, private, spelling, monkeypatch
):
    monkeypatch.chdir(private.parent)
    red = stub.add("one", "2023-09-10", tile(3000))["assets"]["red"]
    red["href"] = spelling.format(path=private, uri=private.as_uri())
    with pytest.raises(InputError, match="no web address"):
        fetch()


@pytest.mark.parametrize("pattern", ["search", "red", f"HEAD.*red|red.*{_OF_GDAL}"])
def test_nor_is_one_that_it_redirects_to(stub, fetch, private, pattern):
    stub.add("one", "2023-09-10", tile(3000))
    stub.faults = [Fault(pattern, private.as_uri())]
    with pytest.raises(NetworkError):
        fetch()


def test_nor_is_one_inside_a_served_vrt(stub, fetch, private, tmp_path):
    rasterio.shutil.copy(private, tmp_path / "red.vrt", driver="VRT")
    vrt = (tmp_path / "red.vrt").read_text().replace('VRT="1">private.tif', f'VRT="0">{private}')
    stub.add("one", "2023-09-10", tile(3000))
    stub.files["/files/one/red.tif"] = vrt.encode()
    with pytest.raises(NetworkError, match="no GeoTIFF"):
        fetch()
    assert len(stub.asked("red")) == 1


def test_a_web_address_that_charges_the_reader_is_not_opened(stub, fetch):
    stub.add("one", "2023-09-10", tile(3000), storage__requester_pays=True)
    with pytest.raises(InputError, match="charges the reader"):
        fetch()
    assert not stub.asked("files")


def test_a_redirect_and_a_relative_address_are_followed(stub, fetch):
    item = stub.add("one", "2023-09-10", tile(3000))
    item["links"] = [{"rel": "self", "href": f"{stub.url}/moved/item.json"}]
    item["assets"]["red"]["href"] = "./red.tif"
    stub.faults = [Fault("/moved/red", f"{stub.url}/files/one/red.tif")]
    assert band(fetch().clearest) == pytest.approx(0.2)


def test_a_catalogues_own_collection_is_found_or_named(stub, fetch, dates):
    stub.add("one", "2023-09-10", tile(3000), collection="our-pit")
    assert fetch().scenes == 1
    stub.add("two", "2023-09-20", tile(3000), collection="their-pit")
    with pytest.raises(InputError, match=r"\(--collection\): our-pit, their-pit"):
        fetch()
    assert fetch(catalogue=f"{stub.earth_search}/collections/their-pit/items").scenes == 1
    assert dates() == [10, 20]


def test_a_catalogue_without_a_search_is_not_taken_for_an_empty_one(stub, fetch):
    stub.faults = [Fault("search", 404)]
    with pytest.raises(InputError, match="refuses every search"):
        fetch()


def test_a_catalogue_must_be_a_web_address(fetch, private):
    with pytest.raises(ParameterError, match="https://"):
        fetch(catalogue=private.as_uri())


def test_the_hosts_proxy_carries_searches_and_pixels(stub, fetch, monkeypatch):
    monkeypatch.delenv("no_proxy")
    stub.add("one", "2023-09-10", tile(3000))
    with through_proxy(lambda _: stub.url.replace("//", "//ana:p%40ss@")):
        fetch()
    assert stub.asked(r"^\w+ http://") == stub.requests and stub.asked("HEAD")
    assert stub.proxy_logins == {f"Basic {base64.b64encode(b'ana:p@ss').decode()}"}


def test_the_tests_cannot_reach_another_host(stub, fetch):
    """Tried on the stub under another name, so that even a broken guard sends nothing out."""
    with pytest.raises(pytest.fail.Exception, match="localhost"):
        fetch(catalogue=stub.earth_search.replace("127.0.0.1", "localhost"))
    assert not stub.requests
