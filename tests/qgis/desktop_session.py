"""Runs inside the QGIS desktop, and notes what a user would see there."""

import json
import os
from pathlib import Path

from processing.core.ProcessingResults import resultsList
from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog
from processing.modeler.ModelerParametersDialog import ModelerParametersDialog
from qgis import processing
from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingModelAlgorithm,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
)
from qgis.PyQt.QtWidgets import QApplication, QComboBox
from qgis.utils import iface

from scripts.desktop import open_dialog, pause, press_run, wait_until


def windows():
    return {widget for widget in QApplication.topLevelWidgets() if widget.isVisible()}


def corners(box):
    return [box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()]


def untouched_dialogs():
    """What each dialog holds when it has just opened, with a polygon layer chosen."""
    iface.setActiveLayer(QgsProject.instance().mapLayersByName("Pit (simulated)")[0])
    held = {}
    for algorithm in QgsApplication.processingRegistry().providerById("tfemapper").algorithms():
        dialog = open_dialog(algorithm.name())
        values = {
            name: each.parameterValue() for name, each in dialog.mainWidget().wrappers.items()
        }
        held[algorithm.name()] = {
            name: value if value or value == 0 else None for name, value in values.items()
        }
        dialog.close()
        BatchAlgorithmDialog(algorithm.create(), iface.mainWindow()).close()
    return held


def boxes():
    """Some of what a dialog shows, with a picture as the active layer."""
    (picture,) = QgsProject.instance().mapLayersByName("Sentinel-2, true colour (simulated)")
    iface.setActiveLayer(picture)
    dialogs = [open_dialog(name) for name in ("diglines", "printlayout", "fetchscenes")]
    dialogs.append(open_dialog("importspectra", {"SPECTRA": [__file__]}))
    lines, layout, fetch, spectra = (each.mainWidget().wrappers for each in dialogs)
    shown = {
        "grade": lines["GRADE"].parameterValue() or layout["GRADE"].parameterValue() or None,
        "flag": lines["KEEP_ZEROS"].wrappedWidget().text(),
        "date": fetch["START"].wrappedWidget().placeholderText(),
        "spectra": [Path(each).name for each in spectra["SPECTRA"].parameterValue()],
    }
    for dialog in dialogs:
        dialog.close()
    return shown


def learners():
    """The keys and the words that each kind of dialog offers."""
    tool = QgsApplication.processingRegistry().createAlgorithmById("tfemapper:assaystomap")
    model = QgsProcessingModelAlgorithm()
    dialogs = {
        "tool": open_dialog("assaystomap"),
        "train": open_dialog("train"),
        "chain": open_dialog("labspectratogrades"),
        "batch": BatchAlgorithmDialog(tool.create(), iface.mainWindow()),
        "modeler": ModelerParametersDialog(tool.create(), model),
    }
    pause(0.1)
    offered = {}
    for name, dialog in dialogs.items():
        (box,) = (each for each in dialog.findChildren(QComboBox) if each.findData("vtelm") >= 0)
        rows = (row for row in range(box.count()) if not box.view().isRowHidden(row))
        offered[name] = {box.itemData(row): box.itemText(row) for row in rows}
        dialog.close()
    return offered


def stacked(folder):
    """The layers that a model adds, top first. By their files' names the map would be on top."""
    given = {
        "SCENE": "data/*2023*.SAFE",
        "POINTS": "data/*assays.csv",
        "ZONES": "data/*blocks.gpkg",
    }
    given = {name: str(next(folder.glob(pattern))) for name, pattern in given.items()}
    root = QgsProject.instance().layerTreeRoot()
    before = root.findLayerIds()
    for name, file in {"blocks:Graded blocks": "b.gpkg", "map:Grade map": "z.tif"}.items():
        given[name] = QgsProcessingOutputLayerDefinition(str(folder / file), QgsProject.instance())
    processing.runAndLoadResults(
        "tfemapper:scenetodigblocks",
        given
        | {"TARGET": "TFe_pct", "CUTOFF": 30}
        | dict.fromkeys(["map:Report", "map:Model", "blocks:Blocks report"], "TEMPORARY_OUTPUT"),
    )
    nodes = (node for node in root.findLayers() if node.layerId() not in before)
    return [Path(node.layer().source().split("|")[0]).name for node in nodes]


def demo(folder):
    dialog = open_dialog("demo", {"OUTPUT": str(folder), "LABORATORY": False})
    press_run(dialog)
    dialog.close()
    pause(0.5)
    (top,) = QgsProject.instance().layerTreeRoot().children()
    nodes = top.findLayers()
    return {
        "groups": [group.name() for group in top.children()],
        "shown": [node.name() for node in nodes if node.isVisible()],
        "renderers": {node.name(): node.layer().renderer().type() for node in nodes},
        "extents": {node.name(): corners(node.layer().extent()) for node in nodes},
        "canvas": corners(iface.mapCanvas().extent()),
        "reports": [result.filename for result in resultsList.getResults()],
    }


def blocks_dialog():
    layers = {layer.name(): layer for layer in QgsProject.instance().mapLayers().values()}
    given = {"GRADE": layers["TFe (simulated)"], "ZONES": layers["Pit (simulated)"], "CUTOFF": 30}
    dialog = open_dialog("blocks", given)
    results = press_run(dialog)
    dialog.close()
    return results | {"listed": resultsList.getResults()[-1].filename}


def model_dialog(folder):
    earlier, later = map(str, sorted(folder.glob("data/*.SAFE")))
    model = str(next(folder.glob("results/*.tfem")))
    given = {"MODEL": model, "BEFORE_SCENE": earlier, "AFTER_SCENE": [later]}
    before = set(QgsProject.instance().mapLayers())
    dialog = open_dialog("twodatestochange", given)
    label = dialog.mainWidget().wrappers["BEFORE_SCENE"].wrappedLabel().text()
    press_run(dialog)
    dialog.close()
    added = (layer for key, layer in QgsProject.instance().mapLayers().items() if key not in before)
    return {"label": label, "added": {layer.name(): layer.renderer().type() for layer in added}}


def batch(folder):
    algorithm = QgsApplication.processingRegistry().createAlgorithmById("tfemapper:blocks")
    dialog = BatchAlgorithmDialog(algorithm, iface.mainWindow())
    dialog.show()
    panel, before, context = dialog.mainWidget(), windows(), QgsProcessingContext()
    listed = len(resultsList.getResults())
    for row, grade in enumerate(("*tfe.tif", "*later.tif")):
        if row == panel.batchRowCount():
            panel.addRow()
        given = {"GRADE": f"results/{grade}", "ZONES": "data/*blocks.gpkg"}
        given = {name: str(next(folder.glob(pattern))) for name, pattern in given.items()}
        for name, value in (given | {"CUTOFF": 30}).items():
            wrapper = panel.wrappers[row][panel.parameter_to_column[name]]
            wrapper.setParameterValue(value, context)
        cell = panel.tblParameters.cellWidget(row + 1, panel.parameter_to_column["OUTPUT"])
        cell.setValue(str(folder / f"batch{row}.csv"))
    dialog.runAlgorithm()
    wait_until(dialog.runButton().isEnabled)
    reports = [Path(each.filename).name for each in resultsList.getResults()[listed:]]
    return {"new windows": len(windows() - before), "reports": reports}


def main():
    folder = Path(os.environ["TFE_FOLDER"])
    seen = {
        "demo": demo(folder),
        "dialogs": untouched_dialogs(),
        "boxes": boxes(),
        "learners": learners(),
        "blocks": blocks_dialog(),
        "model": model_dialog(folder),
        "batch": batch(folder),
        "stacked": stacked(folder),
    }
    (folder / "seen.json").write_text(json.dumps(seen, default=str))
