"""Processing's own dialog, with what a parameter's definition cannot ask of it."""

from collections.abc import Mapping
from typing import Any

from processing.gui.AlgorithmDialog import AlgorithmDialog
from qgis.core import QgsProcessingAlgorithm, QgsProject, QgsRasterLayer, QgsWkbTypes
from qgis.PyQt.QtCore import QFileInfo
from qgis.PyQt.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from ..tfe_mapper.parameters import (
    InputFiles,
    InputRaster,
    InputScene,
    InputTable,
    Kind,
    Output,
    Parameter,
)


class TidyDialog(AlgorithmDialog):
    """Advanced outputs under Advanced, help in empty boxes, and no rash guess at a layer."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parent: QWidget | None,
        parameters: Mapping[str, Parameter],
    ) -> None:
        super().__init__(algorithm.create(), parent=parent)
        self._lists_of_paths = [
            name
            for name, each in parameters.items()
            if isinstance(each.kind, InputScene | InputFiles)
        ]
        panel = self.mainWidget()
        for name, declared in parameters.items():
            if wrapper := panel.wrappers.get(name):
                _tidy(panel, wrapper, declared)

    def setParameters(self, parameters: dict[str, Any]) -> None:
        """Fill it in, as a script or the history does. A list drops a path that is no layer."""
        given = (name for name in self._lists_of_paths if name in parameters)
        super().setParameters(parameters | {name: _as_layers(parameters[name]) for name in given})


def _tidy(panel: Any, wrapper: Any, declared: Parameter) -> None:
    definition, widget, kind = wrapper.parameterDefinition(), wrapper.wrappedWidget(), declared.kind
    if isinstance(kind, Output) and declared.advanced:
        panel.addParameterLabel(definition, wrapper.wrappedLabel())
        panel.addParameterWidget(definition, widget)
    elif isinstance(widget, QLineEdit):
        widget.setPlaceholderText(definition.help())
    elif isinstance(widget, QCheckBox):  # optional only for the sake of saved models
        widget.setText(definition.description())
    elif isinstance(kind, InputScene) and declared.required:  # optional only beside a product
        wrapper.wrappedLabel().setText(definition.description())
    elif declared.required and _is_a_rash_guess(wrapper, kind):
        widget.findChild(QComboBox).setCurrentIndex(-1)


def _is_a_rash_guess(wrapper: Any, kind: Kind) -> bool:
    """QGIS starts at the active layer: any raster as the grade map, or the pit as the points."""
    if kind != InputTable("point"):
        return isinstance(kind, InputRaster)
    layer = QgsProject.instance().mapLayer(str(wrapper.parameterValue()))
    return layer is not None and layer.geometryType() == QgsWkbTypes.GeometryType.PolygonGeometry


def _as_layers(paths: Any) -> list[Any]:
    """The list keeps any layer's source, also where that is a folder, an archive or a spectrum."""
    layers = []
    for path in paths if isinstance(paths, list | tuple) else [paths]:
        is_path = isinstance(path, str) and QFileInfo(path).exists()
        layers.append(QgsRasterLayer(path) if is_path else path)
    return layers
