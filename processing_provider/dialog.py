"""Processing's own dialog, with what a parameter's definition cannot ask of it."""

from collections.abc import Mapping
from typing import Any

from processing.gui.AlgorithmDialog import AlgorithmDialog
from qgis.core import QgsProcessingAlgorithm, QgsRasterLayer
from qgis.PyQt.QtCore import QFileInfo
from qgis.PyQt.QtWidgets import QComboBox, QWidget

from ..tfe_mapper.parameters import Choice, InputScene, Output, Parameter
from ..tfe_mapper.translation import tr


class TidyDialog(AlgorithmDialog):
    """Advanced outputs under Advanced, plain choices, and no "optional" scenes."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parent: QWidget | None,
        parameters: Mapping[str, Parameter],
    ) -> None:
        super().__init__(algorithm.create(), parent=parent)
        self._scenes = [
            name for name, each in parameters.items() if isinstance(each.kind, InputScene)
        ]
        panel = self.mainWidget()
        for name, declared in parameters.items():
            wrapper = panel.wrappers.get(name)
            if isinstance(declared.kind, Output) and declared.advanced:
                _move_to_advanced(panel, wrapper)
            elif wrapper and isinstance(declared.kind, Choice) and declared.kind.labels:
                _relabel(wrapper.wrappedWidget(), declared.kind.labels)
            elif name in self._scenes and declared.required:  # optional only beside a product
                wrapper.wrappedLabel().setText(wrapper.parameterDefinition().description())

    def setParameters(self, parameters: dict[str, Any]) -> None:
        """Fill it in, as a script or the history does. A list drops a path that is no layer."""
        scenes = {name: _as_layers(parameters[name]) for name in self._scenes if name in parameters}
        super().setParameters(parameters | scenes)


def _as_layers(scenes: Any) -> list[Any]:
    """The list keeps any layer's source, also where that is a product's folder or archive."""
    layers = []
    for scene in scenes if isinstance(scenes, list | tuple) else [scenes]:
        is_path = isinstance(scene, str) and QFileInfo(scene).exists()
        layers.append(QgsRasterLayer(scene) if is_path else scene)
    return layers


def _move_to_advanced(panel: Any, wrapper: Any) -> None:
    definition = wrapper.parameterDefinition()
    panel.addParameterLabel(definition, wrapper.wrappedLabel())
    panel.addParameterWidget(definition, wrapper.wrappedWidget())


def _relabel(box: QComboBox, labels: Mapping[str, str]) -> None:
    """A row's key stays its value. One with no label is not offered, but can still be set."""
    for row in range(box.count()):
        if key := box.itemData(row):
            box.setItemText(row, tr(labels.get(key, key)))
            box.view().setRowHidden(row, key not in labels)
            box.model().item(row).setEnabled(key in labels)
