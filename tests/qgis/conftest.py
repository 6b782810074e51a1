"""These tests run in QGIS's own Python, on the plugin as its zip installs it.

The plugin's modules are named ``tfe_mapper_qgis...``; the checkout's ``tfe_mapper`` is a second
copy with other classes, which must not be mixed in.
"""

import shutil
import tempfile
from pathlib import Path

import pytest
from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingFeedback, QgsProject

from scripts.headless import start
from scripts.qgis_profile import Profile

PROFILE = Profile.create(Path(tempfile.mkdtemp(prefix="tfe-qgis-")))
APPLICATION = start(PROFILE)

from processing.core.Processing import Processing  # noqa: E402
from processing.gui.Postprocessing import handleAlgorithmResults  # noqa: E402

if QgsApplication.processingRegistry().providerById("tfemapper").warningMessage():
    Processing.runAlgorithm("tfemapper:check", {"INSTALL": True})


def pytest_unconfigure():
    QgsProject.instance().clear()
    APPLICATION.exitQgis()
    shutil.rmtree(PROFILE.root)


class Log(QgsProcessingFeedback):
    def __init__(self):
        super().__init__()
        self.errors, self.warnings, self.percents = [], [], []
        self.progressChanged.connect(self.percents.append)

    def reportError(self, error, fatalError=False):
        self.errors.append(error)

    def pushWarning(self, warning):
        self.warnings.append(warning)


@pytest.fixture(scope="session")
def profile():
    return PROFILE


@pytest.fixture
def project():
    yield QgsProject.instance()
    QgsProject.instance().clear()


@pytest.fixture
def log():
    return Log()


@pytest.fixture(scope="session")
def run():
    """Run an algorithm as the toolbox does, loading what was asked for into the project."""

    def run(algorithm, feedback=None, **parameters):
        if isinstance(algorithm, str) and ":" not in algorithm:
            algorithm = f"tfemapper:{algorithm}"
        context = QgsProcessingContext()
        context.setProject(QgsProject.instance())
        feedback = feedback or Log()
        return Processing.runAlgorithm(
            algorithm, parameters, handleAlgorithmResults, feedback, context
        )

    return run


@pytest.fixture
def copy(run):
    """Run a tool that only keeps what it receives, and give that."""
    from copy_tool import Copy, received
    from tfe_mapper_qgis.processing_provider.algorithm import ToolAlgorithm

    def copy(**parameters):
        received.clear()
        return {"results": run(ToolAlgorithm(Copy).create(), **parameters), **received}

    return copy


@pytest.fixture(scope="session")
def salinity(shared_data):
    """The only real assays that come with a scene."""
    return {
        "SCENE": str(shared_data / "assays" / "salinity-landsat.tif"),
        "POINTS": str(shared_data / "assays" / "salinity-points.csv"),
        "TARGET": "EC",
    }


@pytest.fixture(scope="session")
def mine(tmp_path_factory):
    """The demo's files, under the names of the parameters that take them."""
    folder = tmp_path_factory.mktemp("demo")
    Processing.runAlgorithm("tfemapper:demo", {"OUTPUT": str(folder), "LABORATORY": False})
    first, later = sorted(folder.glob("data/*.SAFE"), key=lambda path: path.name.split("MSIL2A")[1])
    patterns = {
        "POINTS": "data/*assays.csv",
        "AREA": "data/*pit.gpkg",
        "ZONES": "data/*blocks.gpkg",
        "MODEL": "results/*.tfem",
        "BEFORE": "results/*tfe.tif",
        "AFTER": "results/*later.tif",
    }
    found = {name: next(folder.glob(pattern)) for name, pattern in patterns.items()}
    return {name: str(path) for name, path in (found | {"PRODUCT": first, "LATER": later}).items()}


@pytest.fixture(scope="session")
def ores(tmp_path_factory):
    """The scans of 40 simulated ores, and assays for the first 30."""
    from tfe_mapper_qgis.tfe_mapper.simulation.laboratory import SCANS, write_ores

    files = write_ores(0, tmp_path_factory.mktemp("ores"))
    files.assays.write_text("\n".join(files.assays.read_text().splitlines()[:31]))
    scans = sorted(map(str, files.scans.iterdir()))[: 40 * SCANS]
    return {"SPECTRA": scans, "ASSAYS": str(files.assays)}
