"""QGIS's layers as the tools' inputs."""

import re
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsGeometry,
    QgsMapLayer,
    QgsProviderRegistry,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime, QVariant

from ..tfe_mapper.errors import InputError
from ..tfe_mapper.progress import caution, checkpoint

if TYPE_CHECKING:
    from ..tfe_mapper.tables.table import Table

_CHECK_EVERY_ROWS = 200
_ONE_KIND_OF_SHAPE = re.compile(r"\|(geometrytype|uniqueGeometryType)=\w+")
_PLAIN_SHAPES = (QgsWkbTypes.Type.Point, QgsWkbTypes.Type.Polygon, QgsWkbTypes.Type.MultiPolygon)
# QGIS can deadlock when several threads open one GeoPackage at once.
opening_layers = threading.Lock()


def python_value(value: Any) -> Any:
    """None for QGIS's NULL, which under Qt 5 is a QVariant."""
    if isinstance(value, QVariant):
        return None if value.isNull() else value.value()
    return value


def crs_text(crs: QgsCoordinateReferenceSystem) -> str | None:
    """A CRS as its EPSG code, or as WKT, since other codes may mean nothing outside QGIS."""
    if crs.authid().startswith("EPSG:"):
        return crs.authid()
    return crs.toWkt(QgsCoordinateReferenceSystem.WktVariant.WKT_PREFERRED) or None


def raster_source(layer: QgsMapLayer) -> str:
    """The name by which GDAL opens a raster layer."""
    if layer.providerType() != "gdal":
        raise InputError(
            "{name} is not a raster file. Download or export it first.", name=layer.name()
        )
    if layer.crs().isValid() and layer.crs() != layer.dataProvider().crs():
        raise InputError(
            "The layer {name} is set to {crs:.80}, but its file says otherwise. Write the CRS "
            "into the file with GDAL's 'Assign projection', or set the layer's CRS back.",
            name=layer.name(),
            crs=crs_text(layer.crs()),
        )
    return layer.source()


class Record(NamedTuple):
    """A feature in plain values."""

    id: int
    values: list[Any]
    wkb: bytes | None


class LayerSnapshot:
    """What a layer shows, with its filter, edits and CRS. Take it on the layer's thread.

    Any thread can then read it, whatever becomes of the layer. ``ids`` picks some features.
    """

    def __init__(self, layer: QgsVectorLayer, ids: list[int] | None = None) -> None:
        self.name, self.path, self.fields = layer.name(), layer_file(layer), layer.fields()
        self.is_spatial = layer.isValid() and layer.wkbType() != QgsWkbTypes.Type.NoGeometry
        # QGIS neither draws a layer of mixed shapes, nor gives it its file's CRS.
        crs = layer.crs() if layer.isSpatial() else layer.dataProvider().crs()
        self.crs = crs_text(crs) if self.is_spatial else None
        self._count = layer.featureCount() if ids is None else len(ids)
        self._source, self._ids = QgsVectorLayerFeatureSource(layer), ids
        self._uri = layer.source() if ids is None and not layer.subsetString() else ""

    def read(self) -> "Table":
        """The features as a table."""
        records = self.records()
        if self.path and _ONE_KIND_OF_SHAPE.search(self._uri):
            self._caution_of_other_shapes(self.path)
        return self.table(records)

    def _caution_of_other_shapes(self, path: Path) -> None:
        """QGIS opens a drawing as a layer for each kind of shape, and so may part its blocks."""
        with opening_layers:
            uris = (self._uri, _ONE_KIND_OF_SHAPE.sub("", self._uri))
            shown, held = (QgsVectorLayer(uri, "", "ogr").featureCount() for uri in uris)
        if 0 <= shown < held:
            caution(
                "The layer {name} has {shown} of the {held} features in {file}, since QGIS parts "
                "them by their kind of shape. To use them all, pick the file itself.",
                name=self.name,
                shown=shown,
                held=held,
                file=path.name,
            )

    def records(self) -> list[Record]:
        """The features as plain values."""
        from ..tfe_mapper.tables.table import refuse_large_table

        refuse_large_table(self._count, len(self.fields), self.name)
        request, records = QgsFeatureRequest(), []
        if self._ids is not None:
            request.setFilterFids(self._ids)
        with opening_layers:  # no longer than this, since the desktop's thread waits for it
            features = self._source.getFeatures(request)
        for each in features:
            records.append(Record(each.id(), each.attributes(), _flat_wkb(each.geometry())))
            if len(records) % _CHECK_EVERY_ROWS == 0:
                checkpoint()
                refuse_large_table(len(records), len(self.fields), self.name)
        return records if self._ids is None else sorted(records, key=lambda record: record.id)

    def table(self, records: list[Record], fields: list[int] | None = None) -> "Table":
        """Some of the features as a table, with all their fields or those at these indexes."""
        from ..tfe_mapper.tables.table import Table

        if not records:
            raise InputError(
                "{name} has no features. Check its selection and filter.", name=self.name
            )
        header, columns = self.fields.names(), list(zip(*(r.values for r in records), strict=True))
        kept = range(len(header)) if fields is None else fields
        return Table.from_cells(
            [header[index] for index in kept],
            [_cells(columns[index]) for index in kept],
            [each.wkb for each in records] if self.is_spatial else None,
            crs=self.crs,
            name=self.name,
            path=self.path,
        )


def is_as_saved(layer: QgsVectorLayer) -> bool:
    """Whether a layer has no filter, edit, or joined or virtual field."""
    has_own_fields = layer.fields().names() == layer.dataProvider().fields().names()
    return has_own_fields and not (layer.isModified() or layer.subsetString())


def source_parts(layer: QgsMapLayer) -> dict[str, Any]:
    """A layer's source as its provider reads it, with such keys as ``path`` and ``layerName``."""
    return QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())


def layer_file(layer: QgsMapLayer) -> Path | None:
    """The file behind a layer, if there is one."""
    path = source_parts(layer).get("path")
    return Path(path) if path else None


def _cells(column: tuple[Any, ...]) -> list[Any]:
    return list(column if set(map(type, column)) <= {int, float} else map(plain_cell, column))


def plain_cell(value: Any) -> Any:
    """A field's value as a table holds it: a number, text or None."""
    value = python_value(value)
    if isinstance(value, QDate | QDateTime | QTime):
        value = value.toString(Qt.DateFormat.ISODate)
    if value is None or isinstance(value, int | float):
        return value
    return str(value).strip() or None


def _flat_wkb(geometry: QgsGeometry) -> bytes | None:
    """Shapely reads neither curves nor M values."""
    if geometry.isNull():
        return None
    if geometry.wkbType() in _PLAIN_SHAPES:
        return geometry.asWkb().data()
    shape = geometry.constGet().segmentize()
    shape.dropZValue()
    shape.dropMValue()
    return shape.asWkb().data()
