"""The print layout of a map."""

from itertools import product

import pytest
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsFillSymbol,
    QgsLayoutExporter,
    QgsLayoutItemLabel,
    QgsLayoutItemLegend,
    QgsProcessingException,
    QgsRasterLayer,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)
from toolbox import TEMPORARY


def items(layout, kind):
    return [item for item in layout.items() if isinstance(item, kind)]


def test_a_layout_shows_the_layers_in_order_with_the_maps_facts(run, mine, project):
    pit = project.addMapLayer(QgsVectorLayer(mine["AREA"], "pit"))
    name = run("printlayout", GRADE=mine["BEFORE"], ABOVE=[pit], IMAGERY=mine["AFTER"])["LAYOUT"]

    layout = project.layoutManager().layoutByName(name)
    frame = layout.referenceMap()
    assert [layer.source() for layer in frame.layers()] == [
        mine[each] for each in ("AREA", "BEFORE", "AFTER")
    ]
    assert set(frame.layers()) == set(project.mapLayers().values())
    assert frame.extent().contains(pit.extent()) and frame.grid().intervalX() == 500
    assert items(layout, QgsLayoutItemLegend)[0].model().rootGroup().findLayer(pit)
    text = " ".join(label.text() for label in items(layout, QgsLayoutItemLabel))
    assert all(fact in text for fact in ("simulated", "EPSG:32651", "RMSE", "Verdict"))
    picture = QgsLayoutExporter(layout).renderPageToImage(0, dpi=30)
    colours = {picture.pixel(x, 110) for x in range(30, 250)}
    assert len(colours) > 50


def test_the_map_of_a_whole_scene_is_framed_on_the_pit(run, mine, project):
    given = {"PRODUCT": mine["PRODUCT"], "MODEL": mine["MODEL"], "OUTPUT": TEMPORARY}
    grade = project.addMapLayer(QgsRasterLayer(run("map", **given)["OUTPUT"]))
    pit = QgsVectorLayer(mine["AREA"])
    request = QgsFeatureRequest()
    request.setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:4326"), project.transformContext())
    name = run("printlayout", GRADE=grade, ABOVE=[project.addMapLayer(pit.materialize(request))])

    shown = project.layoutManager().layoutByName(name["LAYOUT"]).referenceMap().extent()
    assert shown.contains(pit.extent()) and shown.height() < 0.6 * grade.extent().height()


def test_an_unstyled_outline_hides_no_grades(run, mine, project):
    pit = project.addMapLayer(QgsVectorLayer(mine["AREA"], "pit"))
    pit.setRenderer(QgsSingleSymbolRenderer(QgsFillSymbol.createSimple({"color": "red"})))
    name = run("printlayout", GRADE=mine["BEFORE"], ABOVE=[pit], IMAGERY=mine["AFTER"])["LAYOUT"]

    layout = project.layoutManager().layoutByName(name)
    picture = QgsLayoutExporter(layout).renderPageToImage(0, dpi=30)
    pixels = product(range(picture.width()), range(picture.height()))
    assert "#ff0000" not in {picture.pixelColor(*each).name() for each in pixels}
    assert pit.renderer().symbol().color().name() == "#ff0000"
    assert project.layerTreeRoot().findLayers()[-1].layer().source() == mine["AFTER"]


def test_an_edited_layout_is_not_replaced(run, mine, project):
    grade = project.addMapLayer(QgsRasterLayer(mine["BEFORE"], "grade"))
    names = {run("printlayout", GRADE=grade)["LAYOUT"] for _ in range(2)}
    assert len(names) == 2 == len(project.layoutManager().printLayouts())
    assert len(project.mapLayers()) == 1


def test_a_layout_of_no_map_is_refused(run, project):
    with pytest.raises(QgsProcessingException):
        run("printlayout", GRADE="absent.tif")
    assert not project.layoutManager().printLayouts()
