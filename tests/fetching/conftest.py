import pytest
from stac_stub import pit

from tfe_mapper.tools import FetchScenes


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "scenes"


@pytest.fixture
def fetch(stub, tmp_path, folder, recorder):
    """Run the tool on the stub's first catalogue, for the usual pit in September 2023."""

    def fetch(**given):
        usual = {"start": "2023-09-01", "end": "2023-09-30", "catalogue": stub.earth_search}
        site = {} if "area" in given or "points" in given else {"area": pit(tmp_path)}
        return FetchScenes(**usual | site | given, output=folder).run(recorder)

    return fetch


@pytest.fixture
def dates(folder):
    """The days of the month that have a stack."""
    return lambda: sorted(int(path.name[8:10]) for path in folder.glob("*.tif"))


@pytest.fixture(scope="session")
def replies(shared_data):
    return shared_data / "sensors" / "stac-replies"
