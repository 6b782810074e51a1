"""A choice in plain words, alike in a tool's dialog, in batch mode and in the modeler."""

from collections.abc import Mapping
from typing import Any

from qgis.core import QgsProcessingParameterDefinition
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QComboBox, QWidget

from ..tfe_mapper.parameters import Choice, Parameter
from ..tfe_mapper.translation import tr


def label_choices(definition: QgsProcessingParameterDefinition, declared: Parameter) -> None:
    """Have dialogs show a choice's labels, if it has any. Its values stay the keys."""
    if isinstance(declared.kind, Choice) and declared.kind.labels:
        widget = {"class": f"{__name__}.{LabelledChoice.__name__}"}
        definition.setMetadata({"widget_wrapper": widget | {"labels": dict(declared.kind.labels)}})


class LabelledChoice:
    """Gives QGIS's own widget, relabelled. Processing calls only a class for a widget."""

    def __new__(cls, definition: Any, *place: Any, labels: Mapping[str, str]) -> Any:
        from processing.gui.wrappers import WidgetWrapperFactory

        plain = definition.clone()
        plain.setMetadata({})
        wrapper = WidgetWrapperFactory.create_wrapper(plain, *place)
        wrapper.plain = plain  # which it only points to
        once_built = QTimer(wrapper)
        once_built.setSingleShot(True)
        once_built.timeout.connect(lambda: _relabel(wrapper, labels))
        once_built.start()
        return wrapper


def _relabel(wrapper: Any, labels: Mapping[str, str]) -> None:
    """A key with no label is not offered, but a saved model or a script can still set it."""
    in_modeler = isinstance(wrapper, QWidget)
    box = wrapper.findChild(QComboBox) if in_modeler else wrapper.wrappedWidget()
    for row in range(box.count() if box else 0):
        if key := box.itemData(row):
            box.setItemText(row, tr(labels.get(key, key)))
            box.view().setRowHidden(row, key not in labels)
            box.model().item(row).setEnabled(key in labels)
