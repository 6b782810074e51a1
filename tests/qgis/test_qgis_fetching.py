"""Fetching scenes in QGIS: its proxy, the layer, and the shipped model."""

import base64
from pathlib import Path

import pytest
from osgeo import gdal
from qgis.core import QgsApplication, QgsNetworkAccessManager, QgsProcessingException
from qgis.PyQt.QtNetwork import QNetworkProxy
from stac_stub import Fault, Stub, pit, tile
from toolbox import TEMPORARY, create


@pytest.fixture
def stub():
    with Stub() as stub:
        yield stub


@pytest.fixture
def given(stub, tmp_path):
    stub.add("one", "2023-09-10", tile(3000))
    span = {"START": "2023-09-01", "END": "2023-09-30"}
    return span | {"AREA": str(pit(tmp_path)), "CATALOGUE": stub.earth_search, "OUTPUT": TEMPORARY}


@pytest.fixture
def set_proxy(stub, monkeypatch):
    """The stub is the proxy too."""
    manager = QgsNetworkAccessManager.instance()
    proxy = QNetworkProxy(
        QNetworkProxy.ProxyType.HttpProxy, "127.0.0.1", stub.server_port, "ana", "p@s:s"
    )
    monkeypatch.delenv("no_proxy")
    yield lambda direct: manager.setFallbackProxyAndExcludes(proxy, [], direct)
    manager.setFallbackProxyAndExcludes(QNetworkProxy(), [], [])


def test_the_proxy_of_the_options_carries_searches_and_pixels(run, stub, given, set_proxy, project):
    set_proxy([""])
    assert run("fetchscenes", **given)["SCENES"] == 1
    assert stub.asked(r"^\w+ http://") == stub.requests and stub.asked("HEAD")
    assert stub.proxy_logins == {f"Basic {base64.b64encode(b'ana:p@s:s').decode()}"}
    assert not gdal.GetConfigOption("CPL_VSIL_CURL_NON_CACHED")


def test_an_address_that_the_options_exempt_goes_direct(run, stub, given, set_proxy, project):
    set_proxy([stub.url])
    assert run("fetchscenes", **given)["SCENES"] == 1 and not stub.asked(r"^\w+ http://")


def test_no_token_reaches_the_log(run, stub, given, log):
    stub.items["/v1"][0]["assets"]["red"]["href"] += "?sig=SECRET"
    stub.faults, logged = [Fault("red.*bytes=[1-9]", 403)], []
    connection = QgsApplication.messageLog().messageReceived.connect(
        lambda text, *_: logged.append(text)
    )
    with pytest.raises(QgsProcessingException, match="could not be fetched") as raised:
        run("fetchscenes", log, **given)
    QgsApplication.messageLog().messageReceived.disconnect(connection)
    assert "SECRET" not in " ".join([str(raised.value), log.textLog(), *log.errors, *logged])


def test_assays_to_map_fetching_the_scenes(run, stub, mine, project, tmp_path):
    stub.add_product(mine["PRODUCT"])
    model = create("assaystomapfetching")
    outputs = {each.name(): TEMPORARY for each in model.destinationParameterDefinitions()}
    given = {"START": "2023-09-01", "END": "2023-10-31", "CATALOGUE": stub.earth_search}
    given |= {"POINTS": mine["POINTS"], "AREA": mine["AREA"], "TARGET": "TFe_pct"}
    results = run(model, **given, **outputs | {"fetch:Folder of scenes": str(tmp_path)})
    assert [path.name for path in tmp_path.glob("*.tif")] == ["2023-09-28_sentinel-2.tif"]
    assert not project.mapLayers()  # the scene would hide the map
    fetched, downloaded = (gdal.Open(each) for each in (results["map:Grade map"], mine["BEFORE"]))
    assert fetched.GetGeoTransform() == downloaded.GetGeoTransform()
    assert fetched.ReadAsArray() == pytest.approx(downloaded.ReadAsArray(), abs=0.01)
    assert "Simulated" in Path(results["map:Report"]).read_text(encoding="utf-8")
