"""Loading, listing and translating."""

import re
import sys

import pytest
from qgis import utils
from qgis.core import QgsApplication
from tfe_mapper_qgis.tfe_mapper.tools import TOOLS
from toolbox import create

from scripts.qgis_profile import PLUGIN
from scripts.update_catalogues import ROOT, read_catalogue

START = """
import os, sys
from qgis.core import QgsApplication, QgsSettings
application = QgsApplication([], False)
application.initQgis()
sys.path.append(sys.argv[1])
QgsSettings().setValue("locale/userLocale", sys.argv[2])
before = set(sys.modules)
import tfe_mapper_qgis
plugin = tfe_mapper_qgis.classFactory(None)
plugin.initProcessing()
print(ascii(application.processingRegistry().algorithmById("tfemapper:check").displayName()))
print(*{name.partition(".")[0] for name in set(sys.modules) - before}, flush=True)
os._exit(0)
"""


def start(profile, locale):
    finished = profile.run(sys.executable, "-c", START, profile.plugins, locale)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout.splitlines()


def test_loading_imports_no_package(profile):
    imported = set(start(profile, "en_US")[1].split())
    assert imported - set(sys.stdlib_module_names) <= {PLUGIN, "qgis", "PyQt5", "PyQt6"}


@pytest.mark.parametrize(
    ("locale", "catalogue"), [("zh-Hans", "zh_CN"), ("pt_BR", "pt_BR"), ("", "")]
)
def test_the_interfaces_language_is_used(profile, locale, catalogue, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    name = "Check the installation"
    if catalogue:
        name = read_catalogue(ROOT / "i18n" / f"tfe_mapper_{catalogue}.ts")[name]
    assert start(profile, locale)[0] == ascii(name)


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.name)
def test_a_tool_is_listed_with_its_help_and_parameters(tool):
    algorithm = create(tool.name.replace("-", ""))
    assert algorithm.displayName() == tool.label and algorithm.shortHelpString()
    helps = {each.name(): each.help() for each in algorithm.parameterDefinitions()}
    for each in tool.parameters():
        assert helps[each.name.upper()].startswith(re.split("--|'", each.help)[0])
    shown = " ".join([algorithm.shortHelpString(), *helps.values()])
    assert not re.findall(r"--[a-z]+|'(?:train|extract)'|paper [12]", shown)


def test_the_toolbox_follows_the_work():
    algorithms = QgsApplication.processingRegistry().providerById("tfemapper").algorithms()
    groups = {each.name(): each.group() for each in algorithms}
    in_order = [groups[name] for name in ("prepare", "map", "blocks", "importspectra", "compare")]
    assert in_order == sorted(set(in_order))


def test_qgis_3_and_4_are_offered_only_geotiff():
    provider = QgsApplication.processingRegistry().providerById("tfemapper")
    assert provider.supportedOutputRasterLayerExtensions() == ["tif", "tiff"]
    formats = provider.supportedOutputRasterLayerFormatAndExtensions()
    assert formats == [("GTiff", "tif"), ("GTiff", "tiff")]


def test_the_plugin_unloads_and_loads_again():
    plugin, registry = utils.plugins[PLUGIN], QgsApplication.processingRegistry()
    plugin.unload()
    assert registry.algorithmById("tfemapper:check") is None
    plugin.initProcessing()
    plugin.initProcessing()
    assert not registry.algorithmById("tfemapper:check").icon().isNull()
