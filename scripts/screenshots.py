"""Follow the tutorial in the real QGIS desktop, and save its pictures in ``docs/images``."""

import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image
from qgis import utils
from qgis.core import QgsProcessingModelAlgorithm, QgsProject, QgsVectorLayer
from qgis.gui import QgsProcessingToolboxTreeView
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QDockWidget, QGraphicsView, QToolBar

from .desktop import open_dialog, pause, press_run, wait_until
from .qgis_profile import ROOT, Profile

_IMAGES = ROOT / "docs" / "images"


def save(widget: Any, name: str) -> None:
    """Save a picture of a window, in 256 colours."""
    pause(0.5)
    utils.iface.messageBar().clearWidgets()
    utils.plugins["processing"].resultsDock.hide()
    pause(0.7)
    wait_until(lambda: not utils.iface.mapCanvas().isDrawing())
    path = _IMAGES / f"{name}.png"
    widget.grab().save(str(path))
    with Image.open(path) as picture:
        small = picture.convert("RGB").quantize(dither=Image.Dither.NONE, kmeans=1)
    small.save(path, optimize=True)


def run_dialog(algorithm: str, parameters: dict[str, Any], height: int) -> dict[str, Any]:
    """Picture a filled-in dialog, then run it."""
    dialog = open_dialog(algorithm, parameters)
    dialog.resize(900, height)
    save(dialog, f"dialog-{algorithm}")
    results = press_run(dialog)
    dialog.close()
    return results


def arrange_window() -> Any:
    """Show only the layers, the map and the plugin's branch of the toolbox."""
    window = utils.iface.mainWindow()
    window.showNormal()
    window.resize(1280, 760)
    for bar in window.findChildren(QToolBar, options=Qt.FindChildOption.FindDirectChildrenOnly):
        bar.hide()
    docks = {dock.objectName(): dock for dock in window.findChildren(QDockWidget)}
    for name, dock in docks.items():
        dock.setVisible(name in ("Layers", "ProcessingToolbox"))
    shown = [docks["Layers"], docks["ProcessingToolbox"]]
    window.resizeDocks(shown, [350, 320], Qt.Orientation.Horizontal)
    docks["ProcessingToolbox"].findChild(QgsProcessingToolboxTreeView).setFilterString("tfemapper")
    return window


def picture_model() -> None:
    """Open a shipped model in the graphical modeler."""
    from processing.modeler.ModelerDialog import ModelerDialog

    model = QgsProcessingModelAlgorithm()
    model.fromFile(str(ROOT / "processing_provider/models/scene_to_dig_blocks.model3"))
    dialog = ModelerDialog.create(model)
    dialog.show()
    for dock in dialog.findChildren(QDockWidget):
        dock.hide()
    dialog.resize(1300, 980)
    pause(0.5)
    dialog.findChild(QGraphicsView).centerOn(630, 445)
    save(dialog, "modeler")


def main() -> None:
    """Runs inside QGIS."""
    folder, project = Path(os.environ["TFE_FOLDER"]), QgsProject.instance()
    window = arrange_window()
    dialog = open_dialog("demo", {"OUTPUT": str(folder), "LABORATORY": False})
    press_run(dialog)
    dialog.close()
    save(window, "demo")

    (top,) = project.layerTreeRoot().children()
    for node in top.findLayers():
        if "true colour" not in node.name():
            project.removeMapLayer(node.layer())
    top.removeChildrenGroupWithoutLayers()
    top.setName("Simulated mine")
    top.children()[0].setExpanded(False)
    inputs = {"POINTS": "assays.csv", "AREA": "pit.gpkg", "ZONES": "dig_blocks.gpkg"}
    layers = {}
    for name, ending in inputs.items():
        path = next(folder.glob(f"data/*{ending}"))
        layers[name] = project.addMapLayer(QgsVectorLayer(str(path), path.stem), False)
        top.addLayer(layers[name]).setItemVisibilityChecked(False)
    zones = layers.pop("ZONES")
    scenes = sorted(map(str, folder.glob("data/*.SAFE")))
    given = layers | {"SCENE": scenes[:1], "TARGET": "TFe_pct"}
    mapped = run_dialog("assaystomap", given | {"OUTPUT": str(folder / "tfe.tif")}, 625)
    top.findLayer(project.mapLayersByName("Status of each pixel")[0]).setExpanded(True)
    save(window, "map")

    given = {"GRADE": mapped["OUTPUT"], "ZONES": zones, "CUTOFF": 30}
    given |= {"THICKNESS": 12, "DENSITY": 3.3, "OUTPUT": str(folder / "blocks.gpkg")}
    for node in top.findLayers():
        if node.name() in ("Status of each pixel", "Residuals"):
            node.setItemVisibilityChecked(False)
            node.setExpanded(False)
    run_dialog("blocks", given, 710)
    save(window, "blocks")

    for node in project.layerTreeRoot().findLayers():
        node.setItemVisibilityChecked("true colour" in node.name())
        node.setExpanded(False)
    path = next(folder.glob("data/*assays_later.csv"))
    assays = project.addMapLayer(QgsVectorLayer(str(path), path.stem), False)
    top.addLayer(assays)
    given = {"GRADE": mapped["OUTPUT"], "SCENE": scenes, "POINTS": assays, "TARGET": "TFe_pct"}
    given |= {"AREA": layers["AREA"], "ZONES": zones, "CUTOFF": 30, "MIN_WIDTH": 30}
    earlier = set(project.mapLayers())
    run_dialog("monthlyroutine", given | {"THICKNESS": 12, "DENSITY": 3.3}, 850)
    for node in project.layerTreeRoot().findLayers():
        if node.layerId() not in earlier:
            node.setItemVisibilityChecked(node.name() == "Dig polygons")
            node.setExpanded(node.name() == "Dig polygons")
    save(window, "monthly")
    picture_model()


if __name__ == "__main__":
    _IMAGES.mkdir(exist_ok=True)
    mine = Path(tempfile.gettempdir(), "mine")  # the pictures show this path
    mine.mkdir()
    try:
        Profile.create(mine / "qgis").on_desktop("scripts.screenshots", TFE_FOLDER=mine)
    finally:
        shutil.rmtree(mine)
