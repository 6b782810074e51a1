"""Dig lines through Processing, on a map that is made here."""

from pathlib import Path

import numpy as np
import pytest
from osgeo import ogr
from qgis.core import QgsProcessingOutputLayerDefinition, QgsVectorLayer
from toolbox import TEMPORARY, write_raster

WEST, NORTH = 500_000, 4_500_000


@pytest.fixture
def bench(tmp_path):
    """An ore body of 100 by 80 m in waste."""
    grade = np.full((20, 25), 20, "float32")
    grade[4:12, 5:15] = 40
    path = write_raster(tmp_path / "grade.tif", {"": grade}, (WEST, NORTH))
    return {"GRADE": path, "CUTOFF": 30, "MIN_WIDTH": 30, "ELEVATION": 412.5}


def test_the_polygons_load_styled_with_a_drawing_and_centroids_beside(run, bench, project):
    output = QgsProcessingOutputLayerDefinition(TEMPORARY, project)
    results = run("diglines", **bench, OUTPUT=output)
    (layer,) = project.mapLayers().values()
    assert len(layer.renderer().legendSymbolItems()) == 2
    areas = {each["class"]: each.geometry().area() for each in layer.getFeatures()}
    assert areas == {"ore": 8000, "waste": 42000}
    assert "D001,500100,4499920,412.5," in Path(results["CENTROIDS"]).read_text("utf-8")
    drawing = ogr.Open(results["DRAWING"])
    levels = {each["Layer"]: each.geometry().GetZ() for each in drawing.GetLayer()}
    assert levels == dict.fromkeys(["ore", "waste", "waste_holes", "labels"], 412.5)


def test_the_main_output_may_be_a_drawing(run, bench, project, log, tmp_path):
    output = QgsProcessingOutputLayerDefinition(str(tmp_path / "lines.dxf"), project)
    results = run("diglines", log, **bench, OUTPUT=output)
    assert results["DRAWING"] == results["OUTPUT"] and not log.errors
    (layer,) = project.mapLayers().values()
    assert isinstance(layer, QgsVectorLayer) and layer.featureCount() >= 3
