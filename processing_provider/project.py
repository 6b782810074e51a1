"""Many layers of one run, arranged as a tidy project."""

from collections.abc import Iterable
from typing import Any

from qgis import utils
from qgis.core import QgsMapLayer, QgsProject, QgsRectangle, QgsVectorLayer
from qgis.PyQt.QtCore import QTimer

from ..tfe_mapper.tools.tool import ProjectLayer

_MARGIN = 1.15


class ProjectLayout:
    """Waits for QGIS to load the layers, then groups them, top first, and zooms to them."""

    def __init__(self, title: str, layers: Iterable[ProjectLayer]) -> None:
        self.entries = list(layers)
        self._title = title
        self._loaded: dict[ProjectLayer, QgsMapLayer] = {}

    def add(self, entry: ProjectLayer, layer: QgsMapLayer) -> None:
        """Note a layer that has been loaded."""
        self._loaded[entry] = layer
        if len(self._loaded) < len(self.entries):
            return
        self._arrange(layer.project())
        if utils.iface:
            # Later, because QGIS is about to zoom to the first layer of a project.
            QTimer.singleShot(0, lambda: self._zoom(utils.iface.mapCanvas()))

    def _arrange(self, project: QgsProject) -> None:
        root = project.layerTreeRoot()
        earlier, top = root.findGroup(self._title), root.insertGroup(0, self._title)
        for entry in self.entries:
            layer = self._loaded[entry]
            loose = root.findLayer(layer)
            group = top.findGroup(entry.group) or top.addGroup(entry.group)
            node = group.addLayer(layer)
            node.setItemVisibilityChecked(entry.visible)
            node.setExpanded(entry.visible)
            loose.parent().removeChildNode(loose)  # last, or the layer would leave the project
        if earlier is not None and not earlier.findLayers():  # a run into the same folder
            earlier.parent().removeChildNode(earlier)

    def _zoom(self, canvas: Any) -> None:
        shown = [layer for entry, layer in self._loaded.items() if entry.visible]
        # Samples and blocks lie in the mine; a scene reaches far beyond it.
        vectors = [layer for layer in shown if isinstance(layer, QgsVectorLayer)]
        extent = QgsRectangle()
        for layer in vectors or shown:
            on_canvas = canvas.mapSettings().layerExtentToOutputExtent(layer, layer.extent())
            extent.combineExtentWith(on_canvas)
        extent.scale(_MARGIN)
        canvas.setExtent(extent)
        canvas.refresh()
