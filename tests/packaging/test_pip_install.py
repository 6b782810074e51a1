"""The package as pip installs it, run away from the checkout."""

import os
import subprocess
import sys
import zipfile

import pytest

from scripts.build_zip import ROOT


def pip(*arguments):
    command = [sys.executable, "-m", "pip", *map(str, arguments), "--quiet", "--no-deps"]
    subprocess.run(command, check=True)


def wheel(folder):
    pip("wheel", ROOT, "--wheel-dir", folder)
    (path,) = folder.glob("*.whl")
    with zipfile.ZipFile(path) as archive:
        assert {name.split("/")[0].split("-")[0] for name in archive.namelist()} == {"tfe_mapper"}
    return path


def git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this copy is not a git checkout")
    return f"git+{ROOT.as_uri()}"


def code_of(site):
    files = (path for path in (site / "tfe_mapper").rglob("*") if path.is_file())
    return {p.relative_to(site): p.read_bytes() for p in files if "__pycache__" not in p.parts}


@pytest.fixture(scope="module")
def tried():
    """The code of each copy that has run the demo. Another that equals it need not run it too."""
    return []


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_runs_the_demo(source, tmp_path, tried):
    site = tmp_path / "site"
    pip("install", source(tmp_path), "--target", site)

    def run(*command):
        variables = os.environ | {"PYTHONPATH": str(site)}
        return subprocess.check_output(command, cwd=tmp_path, env=variables, text=True)

    where = run(sys.executable, "-c", "import tfe_mapper as t; print(t.__file__)")
    assert where.startswith(str(site)) and "demo" in run(site / "bin" / "tfe-mapper", "--help")
    if code_of(site) not in tried:
        run(site / "bin" / "tfe-mapper", "demo", "--output", "demo")
        made = {path.suffix for path in (tmp_path / "demo").rglob("*")}
        assert {".tif", ".tfem", ".html"} <= made
        tried.append(code_of(site))
