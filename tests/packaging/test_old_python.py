"""On a QGIS whose Python is too old, the plugin loads and says which QGIS it needs."""

import ast
import os
import subprocess
import sys
from pathlib import Path

from scripts.build_zip import ROOT

# Set OLD_PYTHON to a real Python 3.9; else this one passes itself off as that.
LOAD = """
import importlib.util, platform, sys
from unittest.mock import MagicMock
if sys.version_info >= (3, 10):
    sys.version_info, platform.python_version = (3, 9, 5), lambda: "3.9.5"
for name in ("qgis", "qgis.core", "qgis.PyQt", "qgis.PyQt.QtCore"):
    sys.modules[name] = MagicMock()
sys.modules["qgis.PyQt.QtCore"].QTranslator().load.return_value = False
spec = importlib.util.spec_from_file_location("plugin", sys.argv[1])
sys.modules["plugin"] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules["plugin"])
iface = sys.modules["qgis"].utils.iface
plugin = sys.modules["plugin"].classFactory(iface)
plugin.initProcessing(), plugin.initGui(), plugin.unload()
print(iface.messageBar().pushCritical.call_args[0][1])
for name, module in sys.modules.items():
    if name.partition(".")[0] == "plugin":
        print(module.__file__)
"""


def test_the_plugin_loads_and_says_what_the_docs_say():
    python = os.environ.get("OLD_PYTHON", sys.executable)
    command = [python, "-I", "-c", LOAD, str(ROOT / "__init__.py")]
    finished = subprocess.run(command, capture_output=True, text=True, check=True)
    notice, *files = finished.stdout.splitlines()
    assert "but this QGIS has Python 3." in notice
    page = " ".join((ROOT / "docs/install.md").read_text(encoding="utf-8").split())
    for fact in (
        "QGIS 3.22 or later with Python 3.10 or later",
        "QGIS 3.40 or later on Windows, or QGIS 4 on macOS",
    ):
        assert fact in notice and fact in page
    assert len(files) == 6  # each further one must be tried on a real Python 3.9
    for file in files:
        ast.parse(Path(file).read_bytes(), feature_version=(3, 8))
