"""The one-page map as a print layout, whose items the analyst can edit."""

import math
from collections.abc import Sequence
from typing import Any

from qgis.core import (
    QgsColorRampLegendNode,
    QgsFillSymbol,
    QgsLayoutItem,
    QgsLayoutItemLabel,
    QgsLayoutItemLegend,
    QgsLayoutItemMap,
    QgsLayoutItemMapGrid,
    QgsLayoutItemPicture,
    QgsLayoutItemScaleBar,
    QgsLayoutPoint,
    QgsLayoutSize,
    QgsLegendStyle,
    QgsLineSymbol,
    QgsMapLayer,
    QgsMapLayerLegendUtils,
    QgsMapLayerStyle,
    QgsPrintLayout,
    QgsProject,
    QgsRasterLayer,
    QgsRectangle,
    QgsSimpleFillSymbolLayer,
    QgsSimpleLegendNode,
    QgsSingleSymbolRenderer,
)
from qgis.PyQt.QtCore import QSizeF, Qt
from qgis.PyQt.QtGui import QFont

from ..tfe_mapper.round_numbers import round_step

# Left, top, width and height on A4, in millimetres.
_TITLE, _FACTS = (15, 8, 270, 10), (15, 176, 270, 28)
_MAP, _LEGEND = (15, 21, 211, 147), (229, 21, 62, 125)
_SCALE_BAR, _NORTH = (229, 154, 60, 14), (213, 24, 10, 14)
_RAMP_MM = (5, 45)
_MARGIN = 1.04
_OUTLINE = {"style": "no", "outline_color": "black", "outline_width": "0.5"}
_NORTH_ARROW = ":/images/north_arrows/layout_default_north_arrow.svg"


def map_layout(
    project: QgsProject,
    layers: Sequence[QgsMapLayer],
    grade: QgsRasterLayer,
    extent: QgsRectangle,
    title: str,
    facts: Sequence[str],
) -> QgsPrintLayout:
    """An A4 page of ``layers``, top first, in the CRS of ``grade``, which is one of them."""
    layout = QgsPrintLayout(project)
    layout.initializeDefaults()
    frame = QgsLayoutItemMap(layout)
    frame.setCrs(grade.crs())
    frame.setRect(0, 0, *_MAP[2:])
    frame.setExtent(extent)  # QGIS 3.22 cannot resize or zoom a map that has none
    _placed(frame, _MAP)
    frame.setLayers(layers)
    frame.setKeepLayerSet(True)
    outlined = {layer.id(): _as_outline(layer) for layer in layers if _hides_the_map(layer)}
    frame.setLayerStyleOverrides(outlined)
    frame.setKeepLayerStyles(bool(outlined))
    frame.zoomToExtent(extent.scaled(_MARGIN))
    frame.setFrameEnabled(True)
    layout.setReferenceMap(frame)
    _add_grid(frame)
    _add_legend(frame, layers[: layers.index(grade) + 1])
    _add_scale_and_north(frame)
    _add_label(layout, title, _font(18, bold=True), _TITLE)
    _add_label(layout, "\n".join(facts), _font(9), _FACTS)
    return layout


def _hides_the_map(layer: QgsMapLayer) -> bool:
    """Whether polygons have one opaque fill, as QGIS gives to any that come without a style."""
    if not isinstance(layer.renderer(), QgsSingleSymbolRenderer):
        return False
    symbol = layer.renderer().symbol()
    fill = symbol.symbolLayer(0)
    return (
        isinstance(fill, QgsSimpleFillSymbolLayer)
        and fill.brushStyle() == Qt.BrushStyle.SolidPattern
        and fill.color().alphaF() * symbol.opacity() * layer.opacity() == 1
    )


def _as_outline(layer: QgsMapLayer) -> str:
    """A layer's style without its fill, for the layout alone."""
    copy, style = layer.clone(), QgsMapLayerStyle()
    copy.renderer().setSymbol(QgsFillSymbol.createSimple(_OUTLINE))
    style.readFromLayer(copy)
    return style.xmlData()


def _add_grid(frame: QgsLayoutItemMap) -> None:
    grid, kind = frame.grid(), QgsLayoutItemMapGrid
    interval = round_step(frame.extent().width() / 3)
    grid.setEnabled(True)
    grid.setIntervalX(interval)
    grid.setIntervalY(interval)
    grid.setLineSymbol(QgsLineSymbol.createSimple({"color": "0,0,0,128", "width": "0.12"}))
    grid.setAnnotationEnabled(True)
    grid.setAnnotationPrecision(max(-math.floor(math.log10(interval)), 0))
    grid.setAnnotationDirection(kind.AnnotationDirection.Vertical, kind.BorderSide.Left)
    for side in (kind.BorderSide.Top, kind.BorderSide.Right):
        grid.setAnnotationDisplay(kind.DisplayMode.HideAll, side)


def _add_legend(frame: QgsLayoutItemMap, layers: Sequence[QgsMapLayer]) -> None:
    legend = _placed(QgsLayoutItemLegend(frame.layout()), _LEGEND)
    legend.setLinkedMap(frame)
    legend.setAutoUpdateModel(False)
    tree = legend.model().rootGroup()
    tree.removeAllChildren()
    *above, grade = map(tree.addLayer, layers)
    for node in (each for each in above if each.layerId() in frame.layerStyleOverrides()):
        outline = QgsFillSymbol.createSimple(_OUTLINE)
        QgsMapLayerLegendUtils.setLegendNodeCustomSymbol(node, 0, outline)
        legend.model().refreshLayerLegend(node)
    entries = legend.model().layerLegendNodes(grade)
    if isinstance(entries[-1], QgsColorRampLegendNode):
        QgsMapLayerLegendUtils.setLegendNodeSymbolSize(grade, len(entries) - 1, QSizeF(*_RAMP_MM))
    if isinstance(entries[0], QgsSimpleLegendNode):  # "Band 1 (Gray)"
        QgsMapLayerLegendUtils.setLegendNodeOrder(grade, range(1, len(entries)))
    legend.model().refreshLayerLegend(grade)
    legend.setStyleFont(QgsLegendStyle.Style.SymbolLabel, _font(8))
    legend.setStyleFont(QgsLegendStyle.Style.Subgroup, _font(9, bold=True))


def _add_scale_and_north(frame: QgsLayoutItemMap) -> None:
    bar = _placed(QgsLayoutItemScaleBar(frame.layout()), _SCALE_BAR)
    bar.setLinkedMap(frame)
    bar.applyDefaultSettings()
    bar.applyDefaultSize(bar.guessUnits())
    arrow = _placed(QgsLayoutItemPicture(frame.layout()), _NORTH)
    arrow.setPicturePath(_NORTH_ARROW)
    arrow.setLinkedMap(frame)


def _add_label(layout: QgsPrintLayout, text: str, font: QFont, box: tuple[int, ...]) -> None:
    label = _placed(QgsLayoutItemLabel(layout), box)
    label.setText(text.replace("[%", "[ %"))  # which would start an expression
    label.setFont(font)


def _font(size_pt: int, *, bold: bool = False) -> QFont:
    font = QFont()
    font.setPointSize(size_pt)
    font.setBold(bold)
    return font


def _placed(item: QgsLayoutItem, box: tuple[int, ...]) -> Any:
    item.layout().addLayoutItem(item)
    item.attemptMove(QgsLayoutPoint(*box[:2]))
    item.attemptResize(QgsLayoutSize(*box[2:]))
    return item
