"""A CRS outlives the thread that made it, as those of Processing end when idle."""

import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from osgeo import ogr
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingContext,
    QgsProcessingFeedback,
)
from tfe_mapper_qgis.processing_provider.transformations import ProjectTransformer
from toolbox import create

UTM = "EPSG:32651"


@pytest.fixture
def extract(mine, tmp_path):
    def extract():
        given = {"PRODUCT": mine["PRODUCT"], "POINTS": mine["POINTS"]}
        given["OUTPUT"] = str(tmp_path / "points.gpkg")
        results, _ = create("extract").run(given, QgsProcessingContext(), QgsProcessingFeedback())
        return results["OUTPUT"]

    return extract


def used_beyond(work):
    """The CRS that this thread took up after another's work, once that thread has ended."""
    QgsCoordinateReferenceSystem.invalidateCache()
    with ThreadPoolExecutor(1) as thread:
        thread.submit(work).result()
        crs = QgsCoordinateReferenceSystem(UTM)
        assert crs.toWkt()
    time.sleep(0.3)  # it is cleaned up after Python has joined it
    return crs


def test_a_crs_outlasts_the_thread_of_a_run(extract):
    assert "zone 51N" in used_beyond(extract).toWkt()


def test_a_run_writes_a_crs_that_another_algorithm_has_lost(extract):
    used_beyond(lambda: QgsCoordinateReferenceSystem(UTM))
    with ThreadPoolExecutor(1) as thread:
        written = ogr.Open(thread.submit(extract).result())
    assert written.GetLayer().GetSpatialRef().GetAuthorityCode(None) == "32651"


def test_a_crs_outlasts_a_thread_that_moved_points():
    move = ProjectTransformer(QgsProcessingContext())
    kept = used_beyond(lambda: move(np.array([[123.0, 38.0]]), "EPSG:4610", UTM))
    assert "zone 51N" in kept.toWkt()
