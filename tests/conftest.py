import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from requests.adapters import HTTPAdapter

from tfe_mapper.progress import Listener

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def shared_data():
    """Real products, assays and spectra. They belong to others, so they lie beside the checkout."""
    if not SHARED_DATA.is_dir():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("the third-party test data is not at ../shared/data")
    return SHARED_DATA


@pytest.fixture(scope="session", autouse=True)
def _only_loopback():
    """No test can reach a real catalogue. GDAL opens only what requests has opened before it."""
    send = HTTPAdapter.send

    def guarded(adapter, request, **options):
        for address in filter(None, (request.url, options["proxies"].get("all"))):
            if urlsplit(address).hostname != "127.0.0.1":
                pytest.fail(f"A test asked for {urlsplit(address).hostname}.")
        return send(adapter, request, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(HTTPAdapter, "send", guarded)
        patch.setenv("no_proxy", ",".join(filter(None, ["127.0.0.1", os.environ.get("no_proxy")])))
        yield


@pytest.fixture
def stub(monkeypatch):
    """A catalogue on loopback that stands in for both of the usual ones. Retries do not pause."""
    from stac_stub import Stub

    from tfe_mapper.fetching import catalogue, web

    with Stub() as stub:
        monkeypatch.setattr(catalogue, "EARTH_SEARCH", stub.earth_search)
        monkeypatch.setattr(catalogue, "PLANETARY_COMPUTER", stub.planetary_computer)
        monkeypatch.setattr(web, "FIRST_PAUSE_S", 0.001)
        yield stub


class Recorder(Listener):
    """Keeps what a run reports, and cancels it after a number of checkpoints."""

    def __init__(self):
        self.fractions, self.messages, self.warnings = [], [], []
        self.cancel_after = float("inf")

    def advance(self, fraction):
        self.fractions.append(fraction)

    def info(self, message):
        self.messages.append(message)

    def warn(self, message):
        self.warnings.append(message)

    def is_cancelled(self):
        self.cancel_after -= 1
        return self.cancel_after < 0


@pytest.fixture
def recorder():
    return Recorder()
