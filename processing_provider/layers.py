"""QGIS's layers as the tools' inputs."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsGeometry,
    QgsMapLayer,
    QgsProcessingFeatureSource,
    QgsProviderRegistry,
    QgsVectorLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime, QVariant

from ..tfe_mapper.errors import InputError
from ..tfe_mapper.progress import checkpoint

if TYPE_CHECKING:
    from ..tfe_mapper.tables.table import Table

_CHECK_EVERY_ROWS = 200
_MOST_TITLE_ROWS = 60
_PLAIN_SHAPES = (QgsWkbTypes.Type.Point, QgsWkbTypes.Type.Polygon, QgsWkbTypes.Type.MultiPolygon)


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


def table_source(source: QgsProcessingFeatureSource, layer: QgsVectorLayer) -> "Path | Table":
    """What a layer shows: its selection, filter, edits and CRS."""
    decoded = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    path = Path(decoded["path"]) if decoded.get("path") else None
    if path and _is_whole_sheet(source, layer, path):
        return path  # the core's reader copes with titles, encodings and wide spectra
    return read_features(source, layer.name(), path)


def read_features(source: QgsProcessingFeatureSource, name: str, path: Path | None) -> "Table":
    """All of a source's features, in memory."""
    from ..tfe_mapper.tables.table import Table, refuse_large_table

    header = source.fields().names()
    refuse_large_table(source.featureCount(), len(header), name)
    rows: list[list[Any]] = []
    geometries = []
    unchecked = QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks  # the core mends
    for feature in source.getFeatures(QgsFeatureRequest(), unchecked):
        rows.append(feature.attributes())
        geometries.append(_flat_wkb(feature.geometry()))
        if len(rows) % _CHECK_EVERY_ROWS == 0:
            checkpoint()
            refuse_large_table(len(rows), len(header), name)
    if not rows:
        raise InputError("{name} has no features. Check its selection and filter.", name=name)
    is_spatial = source.wkbType() != QgsWkbTypes.Type.NoGeometry
    return Table.from_cells(
        header,
        [_cells(column) for column in zip(*rows, strict=True)],
        geometries if is_spatial else None,
        crs=crs_text(source.sourceCrs()) if is_spatial else None,
        name=name,
        path=path,
    )


def true_header(field: str, source: QgsProcessingFeatureSource | None, sheet: Path) -> str:
    """The name of the sheet's column that QGIS shows among the first values of ``field``."""
    from ..tfe_mapper.tables.sheets import read_sheet

    if source is None or field not in source.fields().names():
        return field
    first = source.getFeatures(QgsFeatureRequest().setLimit(_MOST_TITLE_ROWS))
    return read_sheet(sheet).find(field, *(str(row[field]) for row in first)) or field


def _is_whole_sheet(source: QgsProcessingFeatureSource, layer: QgsVectorLayer, path: Path) -> bool:
    from ..tfe_mapper.tables.files import SHEET_SUFFIXES

    provider = layer.dataProvider()
    return (
        path.suffix.lower() in SHEET_SUFFIXES
        and path.is_file()
        and not (layer.isSpatial() or layer.isModified() or layer.subsetString())
        and source.featureCount() == layer.featureCount()
        and layer.fields().names() == provider.fields().names()  # no joined or virtual field
        and len(provider.subLayers()) <= 1  # or the user has picked one sheet of several
    )


def _cells(column: tuple[Any, ...]) -> list[Any]:
    return list(column if set(map(type, column)) <= {int, float} else map(_cell, column))


def _cell(value: Any) -> Any:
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
