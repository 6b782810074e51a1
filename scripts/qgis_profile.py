"""A clean QGIS profile that holds the plugin, installed from its zip."""

import json
import os
import shutil
import subprocess
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .build_zip import PLUGIN, ROOT, build_zip

_TIMEOUT_S = 500
# The later sections keep the desktop off the network: no news, updates or fonts.
_SETTINGS = rf"""
[PythonPlugins]
processing=true
{PLUGIN}=true
[core]
NewsFeed\httpsfeedqgisorg\disabled=true
httpsfeedqgisorg\disabled=true
[plugin-manager]
automatically-check-for-updates=false
[fonts]
downloadMissingFonts=false
[plugins]
automatically-check-for-updates=false
"""


def past_launcher(program: str) -> Path:
    """Debian's launcher of ``qgis_process`` passes an option that the program itself rejects."""
    return next(filter(Path.exists, [Path(program).with_suffix(".bin"), Path(program)]))


@dataclass(frozen=True)
class Profile:
    """Runs QGIS's programs with their settings and plugins under ``root``."""

    root: Path

    @classmethod
    def create(cls, root: Path) -> "Profile":
        """Install and enable the plugin."""
        profile = cls(root)
        with zipfile.ZipFile(build_zip(root)) as archive:
            archive.extractall(profile.plugins)
        for major in (3, 4):
            settings = profile.folder / "QGIS" / f"QGIS{major}.ini"
            settings.parent.mkdir(exist_ok=True)
            settings.write_text(_SETTINGS)
        return profile

    @property
    def folder(self) -> Path:
        """The profile's own folder."""
        return self.root / "profiles" / "default"

    @property
    def plugins(self) -> Path:
        """Where its plugins lie."""
        return self.folder / "python" / "plugins"

    def run(self, *command: object, **variables: object) -> "subprocess.CompletedProcess[str]":
        """Run a program on this profile, away from the checkout."""
        changed = {"QGIS_CUSTOM_CONFIG_PATH": self.root, **variables}
        return subprocess.run(
            list(map(str, command)),
            env=os.environ | {name: str(value) for name, value in changed.items()},
            cwd=self.root,
            capture_output=True,
            text=True,
            timeout=_TIMEOUT_S,
        )

    def qgis_process(
        self, algorithm: str, parameters: dict[str, Any], **variables: object
    ) -> "subprocess.CompletedProcess[str]":
        """Run one of the plugin's algorithms from the command line."""
        program = past_launcher(shutil.which("qgis_process") or "qgis_process")
        settings = (f"{name}={value}" for name, value in parameters.items())
        command = (program, "--json", "run", f"tfemapper:{algorithm}", "--", *settings)
        return self.run(*command, **variables)

    def results(self, algorithm: str, parameters: dict[str, Any], **variables: object) -> Any:
        """The outputs of ``qgis_process``, which must succeed."""
        finished = self.qgis_process(algorithm, parameters, **variables)
        if finished.returncode:
            raise RuntimeError(finished.stdout + finished.stderr)
        return json.loads(finished.stdout)["results"]

    def on_desktop(self, module: str, **variables: object) -> None:
        """Start the QGIS desktop, call ``main`` of one of this project's modules, and quit."""
        script = self.root / "desktop.py"
        script.write_text(
            f"import sys; sys.path.append({str(ROOT)!r})\n"
            f"from scripts.desktop import drive; drive({module!r})\n"
        )
        screen: tuple[str, ...] = ()
        if shutil.which("xvfb-run"):  # QGIS 3.22's desktop crashes with no screen at all
            screen = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24")
            variables["QT_QPA_PLATFORM"] = "xcb"
        options = ("--nologo", "--noversioncheck", "--profiles-path", self.root)
        finished = self.run(*screen, "qgis", *options, "--code", script, **variables)
        if finished.returncode:
            raise RuntimeError(finished.stdout + finished.stderr)
