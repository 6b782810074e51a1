"""Vector files through QGIS, which has no pyogrio."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsFeature,
    QgsFields,
    QgsGeometry,
    QgsProviderRegistry,
    QgsVectorFileWriter,
    QgsVectorLayer,
    QgsWkbTypes,
)

from ..tfe_mapper.errors import InputError, OutputError
from ..tfe_mapper.progress import checkpoint
from ..tfe_mapper.tables.table import Table
from ..tfe_mapper.tables.vector_layers import read_layers, refuse_large_drawing
from ..tfe_mapper.tables.vectors import field_values, layer_name, layer_options
from ..tfe_mapper.translation import tr
from .layers import LayerSnapshot, opening_layers

# A field for each kind of NumPy array. QgsField itself takes its type differently in each QGIS.
_FIELDS = "None?field=f:double&field=i:long&field=u:long&field=b:bool&field=O:string"
_FEATURES_AT_ONCE = 500


class QgisFiles:
    """The core's ``VectorFiles`` inside QGIS."""

    def read(self, path: Path, layer: str | None) -> Table:
        refuse_large_drawing(path)
        with opening_layers:
            found = QgsProviderRegistry.instance().providerMetadata("ogr").querySublayers(str(path))
        if not found:
            raise InputError("{name} is not a layer or a readable table.", name=path.name)
        names = [each.name() for each in found]
        return read_layers(path, names, layer, lambda at: _read_layer(found[at].uri(), path))

    def write(self, table: Table, path: Path) -> None:
        columns = {name: field_values(column) for name, column in table.columns.items()}
        geometries = [None] * len(table) if table.geometries is None else table.geometries
        rows = list(zip(geometries, *map(_cells, columns.values()), strict=True))
        writer = _create_writer(table, _fields(columns), path)
        with _gdal_failures() as failures:
            try:
                for start in range(0, len(rows), _FEATURES_AT_ONCE):
                    checkpoint()
                    features = [_feature(*row) for row in rows[start : start + _FEATURES_AT_ONCE]]
                    if writer.hasError() or not writer.addFeatures(features):
                        break
                complaint = writer.errorMessage()
            finally:
                del writer  # closes the file
        if cause := next(iter(failures), complaint) or _json_fault(path):
            raise OutputError("Cannot write {name}: {cause}", name=path.name, cause=cause)


def _read_layer(uri: str, path: Path) -> Table:
    with opening_layers:
        layer = QgsVectorLayer(uri, path.name, "ogr")
        snapshot = LayerSnapshot(layer)
    records = snapshot.records()
    return snapshot.table(records) if records else Table({})


@contextmanager
def _gdal_failures() -> Iterator[list[str]]:
    """This thread's errors. QGIS's writer misses those of a shapefile, and those on closing."""
    failures: list[str] = []

    def note(level: int, number: int, message: str) -> None:
        if level >= gdal.CE_Failure:
            failures.append(message)

    gdal.PushErrorHandler(note)
    try:
        yield failures
    finally:
        gdal.PopErrorHandler()


def _json_fault(path: Path) -> str:
    """Older versions of GDAL say nothing when a full disk cuts GeoJSON short."""
    try:
        if path.suffix.lower() == ".geojson":
            json.loads(path.read_bytes())
    except ValueError:
        return tr("it was cut short. The disk may be full.")
    return ""


def _fields(columns: dict[str, np.ndarray]) -> QgsFields:
    template = QgsVectorLayer(_FIELDS, "", "memory")
    kinds, fields = template.fields(), QgsFields()
    for name, column in columns.items():
        field = kinds.field(column.dtype.kind)
        field.setName(name)
        field.setLength(0)  # or values would be cut and rounded
        field.setPrecision(0)
        fields.append(field)
    return fields


def _create_writer(table: Table, fields: QgsFields, path: Path) -> QgsVectorFileWriter:
    from ..tfe_mapper.tables.geometries import layer_type

    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = QgsVectorFileWriter.driverForExtension(path.suffix[1:].lower())
    options.fileEncoding = "UTF-8"
    options.layerName = layer_name(path)
    renamed = layer_options(table, path)
    keys = table.columns.get("fid")
    if keys is not None and keys.dtype.kind == "i" and (np.diff(keys, prepend=0) > 0).all():
        renamed.pop("FID", None)  # QGIS shows a GeoPackage's key as a field; it can stay the key
    options.layerOptions = list(map("=".join, renamed.items()))
    shape = getattr(QgsWkbTypes.Type, layer_type(table) or "NoGeometry")
    crs = QgsCoordinateReferenceSystem(table.crs or "")
    unmoved = QgsCoordinateTransformContext()
    return QgsVectorFileWriter.create(str(path), fields, shape, crs, unmoved, options)


def _cells(column: np.ndarray) -> list[Any]:
    if column.dtype.kind == "f":
        column = np.where(np.isfinite(column), column.astype(object), np.array(None))
    return column.tolist()


def _feature(wkb: bytes | None, *cells: Any) -> QgsFeature:
    feature = QgsFeature()
    feature.setAttributes(list(cells))
    if wkb is not None:
        geometry = QgsGeometry()
        geometry.fromWkb(wkb)
        feature.setGeometry(geometry)
    return feature
