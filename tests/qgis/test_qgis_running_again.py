"""What QGIS stores in and beside an output outlives the next run."""

import pytest
from qgis.core import QgsProject, QgsSingleSymbolRenderer, QgsSymbol, QgsVectorLayer
from qgis.PyQt.QtGui import QColor


@pytest.fixture
def blocks(run, mine, tmp_path):
    def blocks(cutoff):
        given = {"GRADE": mine["BEFORE"], "ZONES": mine["ZONES"], "CUTOFF": cutoff}
        return QgsVectorLayer(
            run("blocks", **given, OUTPUT=str(tmp_path / "b.gpkg"))["OUTPUT"], "b"
        )

    return blocks


def classes(layer):
    return {feature["class"] for feature in layer.getFeatures()}


def paint(layer):
    assert "ore" in classes(layer)
    symbol = QgsSymbol.defaultSymbol(layer.geometryType())
    symbol.setColor(QColor("#123456"))
    layer.setRenderer(QgsSingleSymbolRenderer(symbol))
    return layer


def assert_new_and_painted(layer):
    assert "ore" not in classes(layer) and "waste" in classes(layer)
    assert layer.renderer().symbol().color().name() == "#123456"


def test_a_style_saved_beside_the_layer_is_kept(blocks, tmp_path):
    paint(blocks(20)).saveNamedStyle(str(tmp_path / "b.qml"))
    assert_new_and_painted(blocks(99))


def test_a_style_and_a_project_stored_in_the_geopackage_are_kept(blocks, tmp_path):
    stored, address = QgsProject(), f"geopackage:{tmp_path / 'b.gpkg'}?projectName=pit"
    stored.addMapLayer(paint(blocks(20))).saveStyleToDatabase("mine", "", True, "")
    assert stored.write(address)
    stored.clear()
    assert_new_and_painted(blocks(99))
    assert stored.read(address)
    assert_new_and_painted(*stored.mapLayers().values())
    stored.clear()
