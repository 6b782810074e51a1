"""Installing wheels beside a Python whose own packages must stay as they are."""

import importlib
import importlib.metadata
import json
import os
import re
import subprocess  # nosec B404
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..errors import MissingPackageError
from ..outputs.landing import land
from ..outputs.staging import Staging
from ..progress import checkpoint, stage
from ..translation import listing, tr
from .packages import PACKAGES, Package

_POLL_S = 0.1
_PLAIN_VERSION = re.compile(r"\d+(\.\d+)*((a|b|rc|\.post|\.dev)\d+)*")
_PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--no-input", "--only-binary", ":all:")


def install(missing: Sequence[Package], folder: Path) -> list[str]:
    """Install packages and what they lack into ``folder``, and return what was installed.

    Everything already present is pinned, so pip picks versions that suit QGIS's numpy and
    fetches no second copy of anything.
    """
    python, present = _interpreter(), _present_versions()
    with tempfile.TemporaryDirectory() as scratch, Staging() as staging:
        target = staging.folder(folder)
        pins, report = Path(scratch, "pins.txt"), Path(scratch, "report.json")
        pins.write_text("\n".join(map("==".join, present.items())), encoding="utf-8")
        with stage(0, 0.4, tr("Choosing versions that suit this QGIS")):
            wanted = [f"{each.name}>={each.oldest}" for each in missing]
            _pip(python, "--dry-run", "--report", report, "--constraint", pins, *wanted)
        chosen = (each["metadata"] for each in json.loads(report.read_bytes())["install"])
        absent = [
            f"{each['name']}=={each['version']}"
            for each in chosen
            if _canonical(each["name"]) not in present
        ]
        with stage(0.4, 1, tr("Installing {packages}", packages=listing(absent, most=30))):
            _pip(python, "--no-deps", "--no-compile", "--target", target, *absent)
        land(staging.files())
    importlib.invalidate_caches()
    return absent


def _canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _present_versions() -> dict[str, str]:
    # Reversed, so that of two copies the one that Python imports has the last word.
    found = reversed([each.metadata for each in importlib.metadata.distributions()])
    versions = {_canonical(each["Name"]): each["Version"] for each in found if "Name" in each}
    for package in PACKAGES:
        versions.pop(package.name, None)
        with suppress(ImportError):  # some builds of QGIS bundle packages without metadata
            versions[package.name] = package.version()
    return {name: text for name, text in versions.items() if _PLAIN_VERSION.fullmatch(str(text))}


def _interpreter() -> Path:
    """The Python that QGIS embeds. ``sys.executable`` may be QGIS, which would open a window."""
    prefix, beside = Path(sys.prefix), Path(sys.executable).parent
    names = (f"python3.{sys.version_info.minor}", "python3", "python.exe", "python")
    is_same = f"import pip, sys; sys.exit(sys.hexversion >> 16 != {sys.hexversion >> 16})"
    for folder in (prefix / "bin", prefix, beside, beside / "bin"):
        for python in filter(Path.is_file, (folder / name for name in names)):
            if _run(python, "-c", is_same)[0] == 0:
                return python
    raise MissingPackageError(
        "No Python with pip was found in {folder}. Install your system's packages instead, "
        "or its pip (python3-pip).",
        folder=prefix,
    )


def _pip(python: Path, *arguments: str | Path) -> None:
    status, log = _run(python, *_PIP_INSTALL, *arguments)
    if status:
        raise MissingPackageError(
            "Nothing was installed. Check the network or proxy, or install your system's "
            "packages instead. pip said: {cause}",
            cause=" ".join(log.strip().splitlines()[-2:]),
        )


def _run(*command: str | Path) -> tuple[int, str]:
    """Run a program that sees the packages this process sees, and stop it on cancel."""
    with subprocess.Popen(  # nosec B603
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ) as process:
        try:
            while True:
                checkpoint()
                with suppress(subprocess.TimeoutExpired):
                    log = process.communicate(timeout=_POLL_S)[0]
                    return process.returncode, log
        finally:
            process.kill()
