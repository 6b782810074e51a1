"""The project's datum transformation, and QGIS's own settings of PROJ and GDAL."""

import csv
import json
import sys
from pathlib import Path

import numpy as np
import pytest
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsVectorLayer,
)
from toolbox import proj_data, write_raster

XIAN, UTM = "EPSG:2386", "EPSG:32651"
SITE = "+proj=tmerc +lon_0=123.25 +x_0=500000 +ellps=IAU76 +units=m"
WEST, NORTH, PIXEL_M, SIDE = 511_000, 4_230_000, 10, 60
FROM_XIAN = "+step +inv +proj=tmerc +lon_0=123 +x_0=500000 +ellps=IAU76"
FROM_SITE = "+step +inv +proj=tmerc +lon_0=123.25 +x_0=500000 +ellps=IAU76"
SHIFT = (
    "+step +proj=cart +ellps=IAU76 +step +proj=helmert +x=-100 +y=-60 +z=30 "
    "+step +inv +proj=cart +ellps=WGS84"
)
TO_UTM = "+step +proj=utm +zone=51 +ellps=WGS84"
TO_DEGREES = "+step +proj=unitconvert +xy_in=rad +xy_out=deg"
ROW, COLUMN = 20, 30
RAMP = {"TFe": np.indices((SIDE, SIDE))[1] + 1.0}


def crs(text):
    return QgsCoordinateReferenceSystem(text if text.startswith("EPSG") else f"PROJ:{text}")


def choices(source, target, *steps):
    chosen = QgsCoordinateTransformContext()
    chosen.addCoordinateOperation(crs(source), crs(target), " ".join(["+proj=pipeline", *steps]))
    return chosen


def surveyed(row, column, source=XIAN, first=FROM_XIAN):
    """A place among the pixels, as a survey on Xian 1980 gives it."""
    chosen = choices(source, UTM, first, SHIFT, TO_UTM)
    transform = QgsCoordinateTransform(crs(UTM), crs(source), chosen)
    point = transform.transform(WEST + column * PIXEL_M, NORTH - row * PIXEL_M)
    return point.x(), point.y()


@pytest.fixture
def scene(tmp_path):
    """Its red tells a pixel's row, and its blue the column."""
    rows, columns = 0.2 + np.indices((SIDE, SIDE)) / 1000
    level = np.full((SIDE, SIDE), 0.22)
    bands = {"B02": columns, "B03": level, "B04": rows, "B08": level + 0.05, "B11": level + 0.1}
    return write_raster(tmp_path / "scene.tif", bands, (WEST, NORTH))


def first_row(path):
    with Path(path).open(encoding="utf-8-sig") as file:
        return next(csv.DictReader(file))


def extracted(run, log, scene, xy, **parameters):
    points = Path(scene).with_name("points.csv")
    points.write_text("id,x,y\na,{},{}\n".format(*xy))
    parameters = {"POINTS": str(points), "OUTPUT": str(points.with_stem("out"))} | parameters
    return first_row(run("extract", log, SCENE=scene, **parameters)["OUTPUT"])


def pixel(row):
    return [round((float(row[band]) - 0.2) * 1000) for band in ("B04", "B02")]


@pytest.mark.parametrize(
    ("source", "first", "target", "last"),
    [
        (XIAN, FROM_XIAN, UTM, TO_UTM),
        (XIAN, FROM_XIAN, "EPSG:4326", TO_DEGREES),  # the project's CRS, on the scene's datum
        (XIAN, FROM_XIAN, "EPSG:4490", TO_DEGREES),  # the project's CRS, on a third datum
        (SITE, FROM_SITE, "EPSG:4326", TO_DEGREES),
    ],
)
def test_points_take_the_projects_way(run, log, project, scene, source, first, target, last):
    project.setCrs(crs(target))
    project.setTransformContext(choices(source, target, first, SHIFT, last))
    xy = surveyed(ROW + 0.5, COLUMN + 0.5, source, first)
    assert pixel(extracted(run, log, scene, xy, CRS=crs(source))) == [ROW, COLUMN]
    assert not [text for text in log.warnings if "ballpark" in text]


def test_without_a_choice_the_ballpark_is_named(run, log, project, scene):
    row = extracted(run, log, scene, surveyed(ROW + 0.5, COLUMN + 0.5), CRS=XIAN)
    assert pixel(row)[1] < COLUMN - 10
    assert [text for text in log.warnings if "ballpark" in text and "Xian 1980" in text]


def test_a_covariate_takes_the_projects_way(run, log, project, scene, tmp_path):
    project.setTransformContext(choices(XIAN, UTM, FROM_XIAN, SHIFT, TO_UTM))
    numbered = np.arange(SIDE * SIDE).reshape(SIDE, SIDE)
    survey = write_raster(tmp_path / "mag.tif", {"": numbered}, surveyed(0, 0), XIAN)
    xy = WEST + (COLUMN + 0.5) * PIXEL_M, NORTH - (ROW + 0.5) * PIXEL_M
    row = extracted(run, log, scene, xy, CRS=UTM, COVARIATES=[survey])
    assert float(row["mag"]) == numbered[ROW, COLUMN]


@pytest.mark.parametrize("is_chosen", [True, False])
def test_blocks_take_the_projects_way_or_their_report_says_so(run, project, tmp_path, is_chosen):
    if is_chosen:
        project.setTransformContext(choices(XIAN, UTM, FROM_XIAN, SHIFT, TO_UTM))
    grade = write_raster(tmp_path / "grade.tif", RAMP, (WEST, NORTH))
    ring = [surveyed(*corner) for corner in [(20, 30), (20, 33), (23, 33), (23, 30), (20, 30)]]
    path = tmp_path / "zones.geojson"
    path.write_text(json.dumps({"type": "Polygon", "coordinates": [ring]}))
    zones = project.addMapLayer(QgsVectorLayer(str(path), "zones"))
    zones.setCrs(crs(XIAN))
    output = str(tmp_path / "blocks.csv")
    results = run("blocks", GRADE=grade, ZONES=zones, CUTOFF=30, RMSE=1, OUTPUT=output)
    assert (abs(float(first_row(output)["mean_grade"]) - 32) < 0.01) == is_chosen
    assert ("ballpark" in Path(results["REPORT"]).read_text(encoding="utf-8")) != is_chosen


def test_two_maps_are_compared_by_the_projects_way(run, project, tmp_path):
    project.setTransformContext(choices(XIAN, UTM, FROM_XIAN, SHIFT, TO_UTM))
    before = write_raster(tmp_path / "before.tif", RAMP, (WEST, NORTH))
    after = write_raster(tmp_path / "after.tif", RAMP, surveyed(0, 0), XIAN)
    results = run("change", BEFORE=before, AFTER=after, OUTPUT=str(tmp_path / "change.tif"))
    assert results["MEAN_CHANGE"] == pytest.approx(0, abs=0.1)


# In a QGIS of its own, since even the first import of rasterio overwrites the settings.
SETTINGS = """
import json, os, sys
from osgeo import gdal, osr
from qgis.core import *
application = QgsApplication([], False)
application.initQgis()
sys.path.append(sys.argv[1])
import tfe_mapper_qgis
plugin = tfe_mapper_qgis.classFactory(None)
plugin.initProcessing()
gdal.SetConfigOption("GDAL_DATA", os.getcwd())
def show():
    print(osr.GetPROJSearchPaths(), gdal.GetConfigOption("GDAL_DATA"), flush=True)
show()
algorithm = application.processingRegistry().createAlgorithmById("tfemapper:prepare")
algorithm.run(json.loads(sys.argv[2]), QgsProcessingContext(), QgsProcessingFeedback(), {}, False)
show()
os._exit(0)
"""


def test_a_run_leaves_the_settings_as_they_were(profile, scene, tmp_path):
    parameters = json.dumps({"SCENE": scene, "OUTPUT": str(tmp_path / "stack.tif")})
    # As on Windows, where QGIS's launcher names the database.
    variables = {"PROJ_DATA": proj_data()}
    finished = profile.run(sys.executable, "-c", SETTINGS, profile.plugins, parameters, **variables)
    assert finished.returncode == 0, finished.stderr
    before, after = finished.stdout.splitlines()
    assert before == after and str(profile.root) in before
