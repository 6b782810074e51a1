"""A DEM and layers of excluded ground from the project, and the previews that come back."""

from pathlib import Path

from osgeo import gdal
from qgis.core import (
    QgsFeature,
    QgsGeometry,
    QgsProcessingOutputLayerDefinition,
    QgsRasterLayer,
    QgsVectorLayer,
)


def scratch(kind, wkt, width):
    layer = QgsVectorLayer(f"{kind}?crs=EPSG:32651&field=width:double", kind, "memory")
    feature = QgsFeature(layer.fields())
    feature.setGeometry(QgsGeometry.fromWkt(wkt))
    feature.setAttributes([width])
    layer.dataProvider().addFeature(feature)
    return layer


def test_layers_of_the_project_mask_a_map(run, mine, project, tmp_path):
    road = scratch("LineString", "LINESTRING (511000 4228600, 511400 4228600)", 40)
    corners = "511200 4228400, 511250 4228400, 511250 4228450, 511200 4228450, 511200 4228400"
    sump = scratch("Polygon", f"POLYGON (({corners}))", None)
    project.addMapLayers([road, sump])
    dem = QgsRasterLayer(str(Path(mine["POINTS"]).with_name("SIMULATED_dem.tif")))
    given = {name: mine[name] for name in ("PRODUCT", "POINTS", "AREA")}
    given |= {"TARGET": "TFe_pct", "LEARNER": "plsr", "OUTPUT": str(tmp_path / "map.tif")}
    results = run("assaystomap", DEM=dem, EXCLUDE=[road, sump.id()], **given)
    status = gdal.Open(results["STATUS"]).ReadAsArray()
    assert (status == 11).sum() == (40 + 4) * 4 + 5 * 5
    assert (status == 4).sum() > 1000


def test_prepare_loads_its_previews_styled_and_labelled(run, mine, project, tmp_path):
    stack = QgsProcessingOutputLayerDefinition(str(tmp_path / "stack.tif"), project)
    results = run("prepare", PRODUCT=mine["PRODUCT"], OUTPUT=stack)
    layers = {Path(layer.source()): layer for layer in project.mapLayers().values()}
    picture, index = (layers[Path(results[name])] for name in ("TRUE_COLOUR", "IRON_OXIDE"))
    assert picture.renderer().redContrastEnhancement().minimumValue() == 0
    assert "uncalibrated" in index.name()
    assert "uncalibrated (simulated)" in index.renderer().legendSymbologyItems()[0][0]
