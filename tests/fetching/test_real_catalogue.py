"""Against `rustac serve` and RangeHTTPServer on 127.0.0.1, with Earth Search's own files."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

import pytest

from tfe_mapper.errors import InputError
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import Extract, FetchScenes


def serve(servers, command, folder):
    """Start a server on a free port, and give its address once it listens."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
    process = subprocess.Popen([part.format(port=port) for part in command], cwd=folder, **quiet)
    servers.enter_context(process)
    servers.callback(process.kill)
    while process.poll() is None:
        with socket.socket() as client:
            if client.connect_ex(("127.0.0.1", port)) == 0:
                return f"http://127.0.0.1:{port}"
        time.sleep(0.05)
    pytest.fail(f"{command[0]} did not start")


@pytest.fixture(scope="module")
def product(shared_data):
    return shared_data / "imagery" / "s2-e84-cog-sahara" / "S2A_29RKH_20200219_0_L2A"


@pytest.fixture(scope="module")
def rustac(product, tmp_path_factory):
    """The item on two dates. Before them lie more than a page of copies, with a lower baseline."""
    program = shutil.which("rustac", path=Path(sys.executable).parent)
    if not (program and find_spec("RangeHTTPServer")):
        stop = pytest.fail if os.environ.get("REQUIRE_RUSTAC") else pytest.skip
        stop("rustac and RangeHTTPServer are not installed")
    folder, item = (
        tmp_path_factory.mktemp("rustac"),
        json.loads(next(product.glob("*.json")).read_text()),
    )
    with ExitStack() as servers:
        ranges = [sys.executable, "-m", "RangeHTTPServer", "{port}", "--bind", "127.0.0.1"]
        files = serve(servers, ranges, product)
        names = {key: asset["href"].rpartition("/")[2] for key, asset in item["assets"].items()}
        assets = {
            key: {"href": f"{files}/{name}", "raster:bands": item["assets"][key]["raster:bands"]}
            for key, name in names.items()
            if name.endswith(".tif") and (product / name).exists()
        }
        changes = [{"s2:processing_baseline": "02.12"}] * 105 + [
            {},
            {"datetime": "2020-02-24T11:34:25Z"},
        ]
        items = [
            item
            | {
                "id": f"copy{n}",
                "links": [],
                "assets": assets,
                "properties": item["properties"] | each,
            }
            for n, each in enumerate(changes)
        ]
        (folder / "items.json").write_text(
            json.dumps({"type": "FeatureCollection", "features": items})
        )
        stac = [
            program,
            "serve",
            "--addr",
            "127.0.0.1:{port}",
            "--create-collections",
            "items.json",
        ]
        yield serve(servers, stac, folder)


@pytest.fixture
def points(tmp_path):
    path = tmp_path / "points.csv"
    path.write_text("longitude,latitude\n-11.096058,25.0280877\n-11.11,25.04\n-11.08,25.05\n")
    return path


def test_the_stacks_hold_what_the_product_does(rustac, product, points, tmp_path):
    span = {"start": "2020-02-01", "end": "2020-02-29"}
    result = FetchScenes(points=points, **span, catalogue=rustac, output=tmp_path / "scenes").run()
    ours, theirs = (
        read_table(Extract(scene=str(each), points=points, output=tmp_path / "t.csv").run().output)
        for each in (result.output / "2020-02-19_sentinel-2.tif", product)
    )
    assert result.scenes == 2 and ours.numbers("B04")[0] == 0.3381
    bands = [name for name in theirs.columns if name.startswith("B")]
    assert len(bands) == 12
    for column in (*bands, "status", "scene_date"):
        assert ours.texts(column) == theirs.texts(column)


@pytest.mark.parametrize("given", [{"start": "2020-02-25"}, {"collection": "sentinel2-l2a"}])
def test_no_match_names_what_was_searched(rustac, points, tmp_path, given):
    span = {"start": "2020-02-01", "end": "2020-02-29"} | given
    with pytest.raises(InputError, match=f"No scene.*{next(iter(given.values()))}"):
        FetchScenes(points=points, **span, catalogue=rustac, output=tmp_path / "scenes").run()
