"""The parameters of ``fetch-scenes``, on a catalogue on loopback."""

import pytest
from stac_stub import CRS, NORTH, WEST, pit, tile

from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.tools import FetchScenes

X, Y = WEST + 1005, NORTH - 1005


@pytest.fixture
def fetch(stub, tmp_path):
    for day, cloud in ((5, 0.2), (10, 0), (15, 0.1), (20, 0.6)):
        stub.add(f"day{day}", f"2023-09-{day:02}", tile(3000, cloud))

    def fetch(**given):
        usual = {"start": "2023-09-01", "end": "2023-09-30"}
        return FetchScenes(**usual | given, output=tmp_path / "scenes").run()

    return fetch


def days(result):
    return sorted(int(path.name[8:10]) for path in result.output.glob("*.tif"))


@pytest.mark.proves(FetchScenes, "area", "start", "end", "output")
def test_the_span_includes_both_ends(fetch, tmp_path):
    result = fetch(area=pit(tmp_path), start="2023-09-10", end="2023-09-15")
    assert days(result) == [10, 15] and result.output == tmp_path / "scenes"


@pytest.mark.proves(FetchScenes, "max_cloud")
def test_max_cloud(fetch, tmp_path):
    assert days(fetch(area=pit(tmp_path), max_cloud=10)) == [10, 15]


@pytest.mark.proves(FetchScenes, "clearest")
def test_clearest(fetch, tmp_path):
    assert days(fetch(area=pit(tmp_path), clearest=2)) == [10, 15]


@pytest.mark.proves(FetchScenes, "catalogue", "collection")
def test_catalogue_and_collection(stub, fetch, tmp_path):
    stub.roots["/mine"], stub.items["/mine"] = {}, []
    stub.add("own", "2023-09-25", tile(3000), "/mine", "pit-scenes")
    stub.add("other", "2023-09-26", tile(3000), "/mine", "other-scenes")
    given = {"catalogue": f"{stub.url}/mine/search", "collection": "pit-scenes"}
    assert days(fetch(area=pit(tmp_path), **given)) == [25]


CONTROL = f"local_x,local_y,x,y,crs\n0,0,{X},{Y},{CRS}\n100,0,{X + 100},{Y},{CRS}\n"


def case(points, **given):
    return pytest.param(points, given, marks=pytest.mark.proves(FetchScenes, *given or ["points"]))


@pytest.mark.parametrize(
    ("points", "given"),
    [
        case(f"x,y,crs\n{X},{Y},{CRS}\n"),
        case(f"x,y\n{X},{Y}\n", crs=CRS),
        case(f"a,b,crs\n{X},{Y},{CRS}\n", x_column="a", y_column="b"),
        case(f"x,y,crs\n{X - 300},{Y},{CRS}\n", shift="300,0"),
        case("x,y\n0,0\n", local_grid=CONTROL),
        case(
            f"hole,from,to,x,y,crs\nH1,0,5,{X - 30},{Y},{CRS}\nH1,45,50,{X},{Y},{CRS}\n",
            depth="45,50",
        ),
        case("hole,from,to,TFe\nH1,0,2,50\n", collars=f"hole,x,y,crs\nH1,{X},{Y},{CRS}\n"),
    ],
)
def test_the_ground_round_the_samples_is_fetched(fetch, tmp_path, points, given):
    given = {"points": points, "start": "2023-09-10", "end": "2023-09-10", **given}
    for name, text in given.items():
        if "\n" in text:
            given[name] = tmp_path / f"{name}.csv"
            given[name].write_text(text)
    bounds = open_scene(fetch(**given).clearest).grid.bounds
    assert bounds == (X - 555, Y - 555, X + 555, Y + 555)
