"""The order of a run's layers in the project.

QGIS stacks those of a model, and in 3.22 all, by their files' names. A map may then hide the
blocks and points that were made from it, or lie under the residuals of another target.
"""

from collections.abc import Mapping

from qgis.core import QgsLayerTreeLayer, QgsMapLayer, QgsVectorLayer, QgsWkbTypes


def restack(newest: QgsMapLayer, ranks: Mapping[str, tuple[int, ...]]) -> None:
    """Order the layers of these ids in the newest one's group: points to rasters, then by rank."""
    if (node := newest.project().layerTreeRoot().findLayer(newest)) is None:
        return
    group = node.parent()
    nodes = [each for each in group.findLayers() if each.layerId() in ranks]
    nodes = [each for each in nodes if each.parent() == group]
    stacked = sorted(nodes, key=lambda each: (_depth(each), ranks[each.layerId()]))
    if stacked != nodes:
        group.insertChildNodes(group.children().index(nodes[0]), [each.clone() for each in stacked])
        for each in nodes:  # last, or the layers would leave the project
            group.removeChildNode(each)


def _depth(node: QgsLayerTreeLayer) -> int:
    layer = node.layer()
    if not isinstance(layer, QgsVectorLayer):
        return 2
    return 0 if layer.geometryType() == QgsWkbTypes.GeometryType.PointGeometry else 1
