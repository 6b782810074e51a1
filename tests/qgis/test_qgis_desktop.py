"""The real desktop, off screen: dialogs, the demo's project, the results viewer, batch mode."""

import json
import os
import shutil

import pytest
from qgis.core import Qgis
from tfe_mapper_qgis.tfe_mapper.parameters import Input, Output
from tfe_mapper_qgis.tfe_mapper.tools import TOOLS


@pytest.fixture(scope="module")
def folder(profile, tmp_path_factory):
    if Qgis.QGIS_VERSION_INT < 34400 and not shutil.which("xvfb-run"):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("this QGIS's desktop needs xvfb-run")
    folder = tmp_path_factory.mktemp("desktop")
    profile.on_desktop("tests.qgis.desktop_session", TFE_FOLDER=folder)
    return folder


@pytest.fixture(scope="module")
def seen(folder):
    return json.loads((folder / "seen.json").read_text())


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.name)
def test_a_dialog_opens_with_the_tools_defaults(tool, seen):
    held = seen["dialogs"][tool.name.replace("-", "")]
    for each in tool.parameters():
        if not (each.required or each.hidden):
            value = held[each.name.upper()]
            parsed = value and each.kind.parse(value)
            assert (each.name, parsed or None) == (each.name, each.default or None)


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.name)
def test_no_required_number_or_column_is_filled_in_for_the_user(tool, seen):
    held = seen["dialogs"][tool.name.replace("-", "")]
    settings = (each for each in tool.parameters() if not isinstance(each.kind, Input | Output))
    assert not any(held[each.name.upper()] is not None for each in settings if each.required)


def test_the_active_layer_is_not_taken_for_what_it_is_not(seen):
    assert seen["dialogs"]["extract"]["POINTS"] is seen["boxes"]["grade"] is None
    assert "pit" in seen["dialogs"]["blocks"]["ZONES"].lower()


def test_boxes_show_an_example_a_plain_label_and_the_files_given(seen):
    assert seen["boxes"]["date"].startswith("Such as 2025-03-01")
    assert seen["boxes"]["flag"] == "Zeros are grades"
    assert seen["boxes"]["spectra"] == ["desktop_session.py"]


@pytest.mark.parametrize("dialog", ["tool", "batch", "modeler"])
def test_assays_to_map_offers_six_learners_in_plain_words(seen, dialog):
    offered = seen["learners"][dialog]
    assert set(offered) == {"mssa-bnvtelm", "blend", "random-forest", "plsr", "bp", "rbf"}
    assert offered["plsr"] == "Partial least squares (linear)"


@pytest.mark.parametrize("dialog", ["train", "chain"])
def test_training_also_offers_the_experiments_and_calls_them_that(seen, dialog):
    labels = seen["learners"][dialog].values()
    assert len(labels) == 12 and sum(each.startswith("Experiment: ") for each in labels) == 6


def test_a_models_blocks_lie_above_its_map(seen):
    assert seen["stacked"] == ["b.gpkg", "z.tif"]


def test_the_demo_leaves_a_tidy_project_zoomed_to_the_mine(seen):
    demo = seen["demo"]
    assert len(demo["groups"]) == len(set(demo["groups"])) >= 2
    assert "TFe (simulated)" in demo["shown"] and len(demo["shown"]) < len(demo["renderers"])
    assert demo["renderers"]["TFe (simulated)"] == "singlebandpseudocolor"
    assert demo["renderers"]["Dig blocks (simulated)"] == "RuleRenderer"
    pit, canvas = demo["extents"]["Pit (simulated)"], demo["canvas"]
    margins = [abs(edge - other) for edge, other in zip(pit, canvas, strict=True)]
    assert canvas[0] < pit[0] < pit[2] < canvas[2] and canvas[1] < pit[1] < pit[3] < canvas[3]
    assert min(margins) < 0.3 * (pit[2] - pit[0])


def test_reports_are_in_the_results_viewer(seen):
    assert [name.endswith("_report.html") for name in seen["demo"]["reports"]] == [True]
    assert seen["blocks"]["listed"] == seen["blocks"]["REPORT"]


def test_a_models_dialog_is_as_plain_as_a_tools(seen):
    assert seen["model"]["label"] == "Earlier scene"
    held = seen["dialogs"]
    models = ("scenetodigblocks", "monthlyroutine", "assaystomapfetching", "labspectratogrades")
    assert [held[model]["TARGET"] for model in models] == [None] * 4
    assert held["scenetodigblocks"]["CUTOFF"] is held["monthlyroutine"]["CUTOFF"] is None


def test_a_models_dialog_loads_only_its_outputs_styled(seen):
    assert seen["model"]["added"] == {
        "Change": "singlebandpseudocolor",
        "Change beyond the error": "paletted",
    }


def test_batch_mode_runs_each_row_and_opens_no_window(seen, folder):
    assert len({path.read_text() for path in folder.glob("batch*.csv")}) == 2
    assert seen["batch"]["new windows"] == 0
    if Qgis.QGIS_VERSION_INT >= 34400:  # 3.22 lists only its own summary
        assert seen["batch"]["reports"][:2] == ["batch0_blocks.html", "batch1_blocks.html"]
