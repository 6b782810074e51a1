"""Processing's own dialog, with what a parameter's definition cannot ask of it."""

from collections.abc import Iterable, Mapping
from typing import Any

from processing.gui.AlgorithmDialog import AlgorithmDialog
from qgis.core import QgsProcessingAlgorithm
from qgis.PyQt.QtWidgets import QComboBox, QWidget

from ..tfe_mapper.parameters import Choice, InputScene, Output, Parameter
from ..tfe_mapper.translation import tr


def tidy_dialog(
    algorithm: QgsProcessingAlgorithm, parent: QWidget | None, parameters: Iterable[Parameter]
) -> AlgorithmDialog:
    """The dialog: advanced outputs under Advanced, plain choices, and no "optional" scenes."""
    dialog = AlgorithmDialog(algorithm.create(), parent=parent)
    panel = dialog.mainWidget()
    for declared in parameters:
        wrapper = panel.wrappers.get(declared.name.upper())
        if isinstance(declared.kind, Output) and declared.advanced:
            _move_to_advanced(panel, wrapper)
        elif wrapper and isinstance(declared.kind, Choice) and declared.kind.labels:
            _relabel(wrapper.wrappedWidget(), declared.kind.labels)
        elif isinstance(declared.kind, InputScene) and declared.required:
            wrapper.wrappedLabel().setText(tr(declared.label))  # optional only beside a product
    return dialog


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
