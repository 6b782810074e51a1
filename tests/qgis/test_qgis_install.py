"""A QGIS that lacks what a fresh Windows one lacks, from the first refusal to a map.

This downloads wheels. The stripped Python is a tree of links to this one, less those packages.
"""

import json
import sys
from array import array
from pathlib import Path

import pytest
from osgeo import gdal
from toolbox import proj_data

from scripts.qgis_profile import Profile

LACKING = ("rasterio", "sklearn", "scikit_learn", "pywt", "pywavelets", "threadpoolctl", "joblib")

# Maps twice at once, off the main thread, as the toolbox does on a desktop without a console.
WITHOUT_CONSOLE = """
import json, os, sys
from concurrent.futures import ThreadPoolExecutor
from qgis.core import *
application = QgsApplication([], False)
application.initQgis()
sys.path.append(sys.argv[1])
sys.stderr = None
import tfe_mapper_qgis
plugin = tfe_mapper_qgis.classFactory(None)
plugin.initProcessing()
def run(name):
    algorithm = application.processingRegistry().createAlgorithmById("tfemapper:assaystomap")
    parameters = json.loads(sys.argv[2]) | {"OUTPUT": name}
    algorithm.run(parameters, QgsProcessingContext(), QgsProcessingFeedback(), {}, False)
try:
    with ThreadPoolExecutor() as pool:
        list(pool.map(run, ["first.tif", "second.tif"]))
    import numpy, rasterio, osgeo.gdal_array
    print(json.dumps({"numpy": numpy.__file__, "rasterio": rasterio.__file__}), flush=True)
except Exception as error:
    print(repr(error), flush=True)
os._exit(0)
"""


def mirror(source, target, site_folders):
    target.mkdir()
    for child in source.iterdir():
        if any(folder.is_relative_to(child) for folder in site_folders):
            mirror(child, target / child.name, site_folders)
        elif not (source in site_folders and child.name.lower().startswith(LACKING)):
            (target / child.name).symlink_to(child)


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    """The variables that give QGIS a Python without the packages."""
    prefix, home = Path(sys.prefix), tmp_path_factory.mktemp("bare") / "python"
    sites = [Path(entry) for entry in sys.path if entry.endswith("-packages")]
    mirror(prefix, home, [site for site in sites if site.is_dir()])
    return {"PYTHONHOME": home, "PYTHONNOUSERSITE": 1}


def test_from_missing_packages_to_a_map(bare, salinity, tmp_path):
    profile = Profile.create(tmp_path)
    job = salinity | {"LEARNER": "plsr", "ALLOW_UNUSABLE": True}

    refused = profile.qgis_process("assaystomap", job | {"OUTPUT": tmp_path / "map.tif"}, **bare)
    assert refused.returncode and "Check the installation" in refused.stderr
    assert "Traceback" not in refused.stderr

    before = profile.results("check", {}, **bare)
    assert not before["READY"]
    assert {"rasterio", "scikit-learn", "pywavelets"} <= set(before["MISSING"].split(", "))
    assert before["ADVICE"].startswith(("Best: run 'sudo apt install", "Best: run 'conda install"))

    after = profile.results("check", {"INSTALL": True}, **bare)
    assert after["READY"] and not after["MISSING"]
    (folder,) = (profile.folder / "python" / "tfe_mapper_packages").iterdir()
    installed = {path.name.lower().partition("-")[0] for path in folder.iterdir()}
    assert {"rasterio", "sklearn", "pywt"} <= installed
    assert not installed & {"numpy", "scipy", "osgeo", "gdal", "shapely", "matplotlib"}

    profile.results("assaystomap", job | {"OUTPUT": tmp_path / "map.tif"}, **bare)
    arguments = (sys.executable, "-c", WITHOUT_CONSOLE, profile.plugins, json.dumps(job))
    # As under OSGeo4W. Debian's database is too old for the PROJ in rasterio's wheel.
    printed = profile.run(*arguments, **bare, PROJ_DATA=proj_data()).stdout
    assert printed.startswith("{"), printed
    loaded = json.loads(printed)
    assert Path(loaded["rasterio"]).is_relative_to(folder)
    assert not Path(loaded["numpy"]).is_relative_to(folder)
    maps = [gdal.Open(str(tmp_path / f"{name}.tif")) for name in ("map", "first", "second")]
    assert {each.GetSpatialRef().GetAuthorityCode(None) for each in maps} == {"32639"}
    by_command, first, second = (each.GetRasterBand(1).ReadRaster() for each in maps)
    assert first == second
    # Another BLAS may tip a grade to the next stored step.
    assert list(array("f", first)) == pytest.approx(list(array("f", by_command)), abs=0.001)


def test_a_failed_install_leaves_nothing(bare, tmp_path):
    profile = Profile.create(tmp_path)
    failed = profile.qgis_process("check", {"INSTALL": True}, **bare, PIP_NO_INDEX=1)
    assert failed.returncode and "Nothing was installed" in failed.stderr
    assert not (profile.folder / "python" / "tfe_mapper_packages").exists()
