"""Layers as a tool's tables, and the fields that were picked as their columns."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import QgsVectorLayer

from ..tfe_mapper import parameters as kinds
from ..tfe_mapper.errors import InputError
from ..tfe_mapper.layer_paths import file_and_layer, layer_path
from ..tfe_mapper.tools.tool import Tool
from .layers import LayerSnapshot, is_as_saved, layer_file, source_parts

if TYPE_CHECKING:
    from .sheet_layers import Sheet

_UNNAMED_FIELD = re.compile(r"Field\d+|field_\d+")


def snapshot(layer: QgsVectorLayer, ids: list[int] | None) -> LayerSnapshot:
    """What a layer shows, to be read on another thread."""
    from .sheet_layers import SheetSnapshot

    is_sheet = layer.providerType() in ("ogr", "delimitedtext") and _is_sheet(layer_file(layer))
    if is_sheet:  # even one that QGIS could make nothing of
        return SheetSnapshot(layer, ids)
    if not layer.isValid():
        raise InputError("{name} is not a layer or a readable table.", name=layer.name())
    return LayerSnapshot(layer, ids)


def kml_folder(layer: QgsVectorLayer) -> Path | None:
    """A KML layer's whole folder: QGIS puts outlines with a label point in a layer apart."""
    file = layer_file(layer)
    if file and file.suffix.lower() in (".kml", ".kmz") and file.is_file() and is_as_saved(layer):
        return layer_path(file, source_parts(layer).get("layerName"))
    return None


def read_tables(tool: type[Tool[Any]], taken: dict[str, Any]) -> dict[str, Any]:
    """The values with every snapshot read, and with fields named as their tables name them."""
    values = dict(taken)
    for each in tool.parameters():
        if isinstance(each.kind, kinds.InputLayers) and values[each.name]:
            values[each.name] = list(map(_read, values[each.name]))
    for table in (
        each.name for each in tool.parameters() if isinstance(each.kind, kinds.InputTable)
    ):
        picked = {name: values[name] for name in _columns_of(tool, table) if values[name]}
        fields = [field for given in picked.values() for field in _listed(given)]
        if sheet := _sheet(values[table], fields):
            values[table] = sheet.table
            values |= {name: _renamed(given, sheet) for name, given in picked.items()}
        elif isinstance(values[table], LayerSnapshot):
            values[table] = values[table].read()
    return values


def _read(source: Any) -> Any:
    if sheet := _sheet(source, []):
        return sheet.table
    return source.read() if isinstance(source, LayerSnapshot) else source


def _columns_of(tool: type[Tool[Any]], table: str) -> list[str]:
    return [each.name for each in tool.parameters() if each.item_kind == kinds.Column(table)]


def _listed(given: Any) -> list[Any]:
    return given if isinstance(given, list) else [given]


def _sheet(source: Any, fields: list[Any]) -> "Sheet | None":
    if source is None:
        return None
    from .sheet_layers import SheetSnapshot, unopened_sheet

    if isinstance(source, SheetSnapshot):
        return source.read_sheet()
    is_numbered = any(_UNNAMED_FIELD.fullmatch(str(field)) for field in fields)
    if is_numbered and isinstance(source, Path) and _is_sheet(file_and_layer(source)[0]):
        return unopened_sheet(source)
    return None


def _renamed(given: Any, sheet: "Sheet") -> Any:
    if isinstance(given, list):
        return [_renamed(field, sheet) for field in given]
    return given if sheet.table.find(str(given)) else sheet.columns.get(given, given)


def _is_sheet(path: Path | None) -> bool:
    from ..tfe_mapper.tables.files import SHEET_SUFFIXES

    return path is not None and path.suffix.lower() in SHEET_SUFFIXES and path.is_file()
