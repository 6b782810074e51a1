import sys

import numpy as np
import pytest

from tfe_mapper.errors import MissingPackageError
from tfe_mapper.install import packages
from tfe_mapper.tools import Check, Preprocess, Tune


@pytest.fixture(autouse=True)
def absent(monkeypatch):
    monkeypatch.setitem(sys.modules, "pywt", None)


@pytest.fixture
def job(tmp_path):
    spectra = np.random.default_rng(0).uniform(0.1, 0.3, (20, 22))
    header = ",".join(["TFe", *map(str, range(400, 2501, 100))])
    rows = np.c_[100 * spectra[:, 5], spectra]
    np.savetxt(tmp_path / "spectra.csv", rows, "%.4f", ",", header=header, comments="")
    return {"table": tmp_path / "spectra.csv", "output": tmp_path / "out.csv"}


def test_the_installation_is_ready():
    result = Check().run()
    assert result.ready and result.missing == "pywavelets" and not packages.shortage()


def test_only_the_recipe_that_uses_it_is_refused(job):
    with pytest.raises(MissingPackageError, match="pip install pywavelets"):
        Preprocess(recipe="paper-1", **job).run()
    assert Preprocess(recipe="default", **job).run().output.exists()


def test_tune_leaves_the_wavelets_out_unless_they_are_asked_for(job, recorder, monkeypatch):
    monkeypatch.setattr("tfe_mapper.tools.tune._EXPERIMENTS", ("search", "wavelet"))  # for speed
    job |= {"target": "TFe", "runs": 1, "validation": "holdout"}
    with pytest.raises(MissingPackageError, match="PyWavelets"):
        Tune(experiments="search,wavelet", **job).run()
    result = Tune(**job).run(recorder)
    assert result.search and result.wavelet is None
    assert any("PyWavelets" in warning for warning in recorder.warnings)
