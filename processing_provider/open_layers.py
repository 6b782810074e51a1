"""Layers whose files a run replaces: they show the new data, and keep the user's own style."""

import re
from pathlib import Path

from qgis.core import (
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsReadWriteContext,
)
from qgis.PyQt.QtCore import QThread
from qgis.PyQt.QtXml import QDomDocument

from ..tfe_mapper.translation import tr
from .layers import layer_file

_RANDOM_KEY = re.compile(r"\{[\da-f-]{36}\}")


class OpenLayers:
    """The style that lay beside each of the project's layers before a run."""

    def __init__(self, context: QgsProcessingContext) -> None:
        self._styles = {layer.id(): _style_file(layer) for layer in _layers(context)}
        self._refreshed: set[str] = set()

    def refresh_written(
        self,
        written: set[Path],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> None:
        """Refresh the layers of these files, which would go on showing the old ones."""
        for layer in _layers(context):
            if layer_file(layer) in written:
                self.refresh(layer, feedback)

    def refresh(self, layer: QgsMapLayer, feedback: QgsProcessingFeedback | None) -> None:
        """Show an output's data and its style, which Processing ignores."""
        if layer.id() in self._refreshed:
            return
        self._refreshed.add(layer.id())
        layer.reload()
        before = self._styles.get(layer.id())
        if before is None or _wears(layer, before):
            layer.loadDefaultStyle()
        elif feedback and before != _style_file(layer):
            feedback.pushWarning(
                tr(
                    "The layer {name} keeps your style, whose legend may no longer fit. For the "
                    "new one, choose Style > Restore Default in its properties.",
                    name=layer.name(),
                )
            )
        layer.triggerRepaint()


def _layers(context: QgsProcessingContext) -> list[QgsMapLayer]:
    project = context.project()
    # In QGIS 3.22 a model's steps run on its own thread, which must not touch the project.
    if project is None or project.thread() != QThread.currentThread():
        return []
    return [each for each in project.mapLayers().values() if each.providerType() in ("gdal", "ogr")]


def _style_file(layer: QgsMapLayer) -> bytes:
    file = layer_file(layer)
    try:
        return file.with_suffix(".qml").read_bytes() if file else b""
    except (OSError, ValueError):
        return b""


def _wears(layer: QgsMapLayer, style: bytes) -> bool:
    """Whether loading a style would leave the layer's looks as they are."""
    document = QDomDocument()
    document.setContent(style)
    if document.documentElement().isNull():
        return False
    restyled = layer.clone()
    restyled.importNamedStyle(document)
    return _looks(restyled) == _looks(layer)


def _looks(layer: QgsMapLayer) -> str:
    document, categories = QDomDocument(), QgsMapLayer.StyleCategory
    layer.exportNamedStyle(
        document, QgsReadWriteContext(), categories.Symbology | categories.Labeling
    )
    return _RANDOM_KEY.sub("", document.toString())
