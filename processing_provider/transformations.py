"""Moving positions between datums as the QGIS project does."""

import math
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, TypeAlias

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsProcessingContext,
    QgsReadWriteContext,
)
from qgis.PyQt.QtXml import QDomDocument, QDomNode

from ..tfe_mapper.progress import checkpoint
from .crs_cache import lasting_crs
from .layers import crs_text

if TYPE_CHECKING:
    import numpy as np

    from ..tfe_mapper.geo.datums import Datum

Crs: TypeAlias = QgsCoordinateReferenceSystem


class ProjectTransformer:
    """The core's ``Transformer``. It is made on the project's thread, and used on any.

    QGIS notes a choice for one pair of CRSs, mostly a layer's and the project's. Here it holds
    for every CRS on their two datums, since a scene is seldom in the project's.
    """

    def __init__(self, context: QgsProcessingContext) -> None:
        self._choices = QgsCoordinateTransformContext(context.transformContext())
        self._pairs = _chosen_pairs(self._choices)
        self._canvas = context.project().crs() if context.project() else Crs()
        self._crs = cache(_qgis_crs)

    def __call__(self, xy: "np.ndarray", source: str, target: str) -> "np.ndarray | None":
        from ..tfe_mapper.geo.coordinates import datum_of

        datums = datum_of(source), datum_of(target)
        if None in datums or (datums[0] == datums[1] and not self._pairs):
            return None
        first, last = self._crs(source), self._crs(target)
        if datums[0] == datums[1] and not self._choices.hasTransform(first, last):
            return None
        for ends in pairwise([first, *self._stops(first, last), last]):
            xy = _moved(xy, QgsCoordinateTransform(*ends, self._choices))
        return xy

    def _stops(self, source: Crs, target: Crs) -> list[Crs]:
        """By a choice between the two datums; else as the canvas lays one on the other."""
        stops = self._chosen(source, target)
        if stops or not self._canvas.isValid():
            return stops
        return self._chosen(source, self._canvas) + self._chosen(self._canvas, target)

    def _chosen(self, source: Crs, target: Crs) -> list[Crs]:
        if self._choices.hasTransform(source, target):
            return [source, target]
        for start, end in self._pairs:
            if _datum(source) == _datum(start) != _datum(end) == _datum(target):
                return [start, end]
        return []


def _chosen_pairs(choices: QgsCoordinateTransformContext) -> list[list[Crs]]:
    """Each way round. From the XML, since ``coordinateOperations`` omits CRSs without a code."""
    document = QDomDocument()
    root = document.createElement("project")
    document.appendChild(root)
    choices.writeXml(root, QgsReadWriteContext())
    nodes = root.elementsByTagName("srcDest")
    pairs = [
        [_read_crs(nodes.at(index).firstChildElement(end)) for end in ("src", "dest")]
        for index in range(nodes.count())
    ]
    return [way for pair in pairs if all(map(Crs.isValid, pair)) for way in (pair, pair[::-1])]


def _read_crs(node: QDomNode) -> Crs:
    crs = Crs()
    crs.readXml(node)
    return crs


def _qgis_crs(text: str) -> Crs:
    from ..tfe_mapper.geo.coordinates import parse_crs

    with lasting_crs():  # the threads that read tiles end before the run
        return Crs(text) if text.startswith("EPSG:") else Crs.fromWkt(parse_crs(text).to_wkt())


def _datum(crs: Crs) -> "Datum | None":
    from ..tfe_mapper.geo.coordinates import datum_of

    return datum_of(str(crs_text(crs)))


def _moved(xy: "np.ndarray", transform: QgsCoordinateTransform) -> "np.ndarray":
    """One by one: given many, QGIS drops the choice for all of them if it fails for one."""
    moved = xy.astype(float)
    for row, (x, y) in enumerate(xy.tolist()):
        if row % 10_000 == 0:
            checkpoint()
        try:
            point = transform.transform(x, y)
            moved[row] = point.x(), point.y()
        except QgsCsException:
            moved[row] = math.nan
    return moved
