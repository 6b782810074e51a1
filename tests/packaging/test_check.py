import re
import sys
from dataclasses import replace
from importlib.metadata import requires, version

import pytest

from tfe_mapper.errors import Cancelled, MissingPackageError, ParameterError
from tfe_mapper.install import packages, wheels
from tfe_mapper.progress import listening
from tfe_mapper.tools import Check

ABSENT = packages.Package("no_such_module", "no-such-package", "1", "python3-no-such")


def need(monkeypatch, *extra):
    monkeypatch.setattr(packages, "PACKAGES", (packages.PACKAGES[0], *extra))


def test_the_list_is_the_pip_packages_dependencies():
    declared = {each for each in requires("tfe-mapper") if "extra" not in each}
    assert {f"{each.name}>={each.oldest}" for each in packages.needed()} == declared


def test_a_complete_installation_is_ready():
    result = Check().run()
    assert result.ready and not result.missing and not result.advice
    assert f"numpy {version('numpy')}" in result.found


def test_a_missing_package_is_named_and_not_installed_outside_qgis(monkeypatch):
    need(monkeypatch, ABSENT)
    result = Check().run()
    assert (result.ready, result.missing) == (False, "no-such-package")
    assert result.advice.endswith("python -m pip install no-such-package")
    with pytest.raises(ParameterError, match="only inside QGIS"):
        Check(install=True).run()


def test_an_optional_package_does_not_block(monkeypatch):
    need(monkeypatch, replace(ABSENT, essential=False))
    assert Check().run().ready and not packages.shortage()


def test_the_installer_goes_on_without_an_optional_package(monkeypatch, tmp_path):
    optional = replace(ABSENT, module="no_wheel", name="no-wheel", essential=False)

    def install(missing, folder):
        if optional in missing:
            raise MissingPackageError("Nothing was installed.")
        (folder / "no_such_module.py").write_text("__version__ = '1'")
        monkeypatch.syspath_prepend(folder)
        return [each.name for each in missing]

    need(monkeypatch, ABSENT, optional)
    monkeypatch.setattr(packages, "_profile_folder", tmp_path)
    monkeypatch.setattr(wheels, "install", install)
    result = Check(install=True).run()
    del sys.modules["no_such_module"]
    assert (result.ready, result.installed, result.missing) == (True, ABSENT.name, "no-wheel")


def test_old_and_broken_packages_are_told_apart(monkeypatch, tmp_path):
    (tmp_path / "no_such_module.py").write_text("raise ImportError('DLL load failed')")
    monkeypatch.syspath_prepend(tmp_path)
    need(monkeypatch, ABSENT, replace(packages.PACKAGES[1], oldest="99.1"))
    result = Check().run()
    assert not result.ready and not result.missing
    assert re.search(r"does not load \(DLL load failed\).* scipy .* older than 99.1", result.advice)


def test_osgeo4w_is_named_first_for_what_it_has(monkeypatch):
    monkeypatch.setenv("OSGEO4W_ROOT", "C:/OSGeo4W")
    lacking = [each for each in packages.PACKAGES if each.module in ("pywt", "rasterio")]
    assert packages.advice(lacking).startswith("Best: in OSGeo4W Setup, install python3-rasterio.")


def test_cancel_stops_the_installer(recorder, tmp_path):
    recorder.cancel_after, late = 1, tmp_path / "late"
    with listening(recorder), pytest.raises(Cancelled):
        wheels._run(sys.executable, "-c", f"import time; time.sleep(30); open({str(late)!r}, 'w')")
    assert not late.exists()
