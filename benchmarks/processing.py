"""Timing ``qgis_process``, with the plugin in a clean profile."""

import os
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from scripts.qgis_profile import Profile, past_launcher

from .timing import ROOT, Command, Cost, measure

_IN_QGIS = ROOT / "scripts" / "in_qgis.sh"
_DESCRIBE = """
import compileall, os, shutil, sys
from qgis.core import Qgis
compileall.compile_dir(sys.argv[1], quiet=1)
print(Qgis.version().rsplit(".", 1)[0], shutil.which("qgis_process"), sep="\\0", end="")
print("", *map("=".join, os.environ.items()), sep="\\0", end="")
"""


@dataclass(frozen=True)
class Qgis:
    """One QGIS: its version, its ``qgis_process``, and the variables that it runs with."""

    version: str
    program: Path
    variables: Mapping[str, str]

    def command(self, *arguments: object) -> Command:
        """``qgis_process`` with some arguments."""
        return ["env", *map("=".join, self.variables.items()), self.program, *arguments]

    def running(self, algorithm: str, parameters: Mapping[str, object]) -> Command:
        """An algorithm, with its parameters named as the tool names them."""
        settings = (f"{name.upper()}={value}" for name, value in parameters.items())
        return self.command("run", algorithm, "--", *settings)

    def __call__(self, algorithm: str, parameters: Mapping[str, object]) -> Cost:
        """Run an algorithm once."""
        return measure(self.running(algorithm, parameters))


@contextmanager
def qgis(which: str = "system") -> Iterator[Qgis]:
    """The installed QGIS, or with ``conda`` the one that ``make test-qgis`` fetches."""
    with tempfile.TemporaryDirectory() as root:
        command = [_IN_QGIS, which, "-c", _DESCRIBE, Profile.create(Path(root)).plugins]
        found = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        if found.returncode:
            raise SystemExit(f"This part needs the {which} QGIS; see docs/development.md.")
        version, program, *settings = found.stdout.split("\0")
        variables = dict(each.split("=", 1) for each in settings).items() - os.environ.items()
        own = {"QGIS_CUSTOM_CONFIG_PATH": root, "QT_QPA_PLATFORM": "offscreen"}
        yield Qgis(version, past_launcher(program), dict(variables) | own)
