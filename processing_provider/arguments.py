"""The values that QGIS holds for a run, as a tool takes them."""

import re
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProperty,
)

from ..tfe_mapper import parameters as kinds
from ..tfe_mapper.errors import InputError, ParameterError
from ..tfe_mapper.parameters import Parameter
from ..tfe_mapper.tools.tool import Tool
from ..tfe_mapper.translation import tr
from .definitions import product_name
from .destinations import destination_file
from .layers import crs_text, python_value, raster_source, table_source, true_header

_UNNAMED_FIELD = re.compile(r"Field\d+|field_\d+")


class Arguments:
    """Reads one run's parameters. Whatever is unset is left to the tool's default."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
    ) -> None:
        self._algorithm = algorithm
        self._parameters = parameters
        self._context = context

    def check(self, tool: type[Tool[Any]]) -> None:
        """Refuse a missing or bad value, without opening any file."""
        tool(**{each.name: self._unopened(each) for each in tool.parameters()})

    def build(self, tool: type[Tool[Any]]) -> Tool[Any]:
        """The tool, ready to run."""
        return tool(**{each.name: self._value(each) for each in tool.parameters()})

    def _given(self, name: str) -> Any:
        """A value as it was given. QGIS's own readers turn unset or unknown into a default."""
        value = self._parameters.get(name)
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = value.sink
        if isinstance(value, QgsProperty):
            value = value.value(self._context.expressionContext())[0]
        value = python_value(value)
        return None if isinstance(value, str | list) and not value else value

    def _read(self, reader: str, name: str) -> Any:
        return getattr(self._algorithm, f"parameterAs{reader}")(
            self._parameters, name, self._context
        )

    def _source_name(self, declared: Parameter) -> str | None:
        """The QGIS parameter that holds the value, if any does."""
        names = [declared.name.upper()]
        if isinstance(declared.kind, kinds.InputScene):
            names.append(product_name(declared))
        given = [name for name in names if self._given(name) is not None]
        if len(given) > 1:
            raise ParameterError(
                tr("Both a layer ({0}) and a product ({1}) are set. Clear one.").format(*given)
            )
        return given[0] if given else None

    def _unopened(self, declared: Parameter) -> Any:
        kind = declared.kind
        if not isinstance(kind, kinds.Input | kinds.Output):
            return self._value(declared)
        stand_in = ".".join((declared.name, *vars(kind).get("extensions", ())[:1]))
        return self._source_name(declared) and stand_in

    def _value(self, declared: Parameter) -> Any:
        name = self._source_name(declared)
        if name is None:
            return None
        match declared.kind:
            case kinds.Input() as kind:
                return self._input(kind, name)
            case kinds.Output() as kind:
                return destination_file(
                    kind, self._algorithm, self._parameters, name, self._context
                )
            case kinds.Flag():
                return self._read("Boolean", name)
            case kinds.Crs():
                return crs_text(self._read("Crs", name)) or self._crs_name(name)
            case kinds.Extent():
                return self._extent(name)
            case kinds.Column(of=table):
                return self._column(self._given(name), table.upper())
            case kinds.Several(item=kinds.Column(of=table)) if isinstance(self._given(name), list):
                return [self._column(field, table.upper()) for field in self._given(name)]
        return self._given(name)

    def _column(self, field: Any, table: str) -> Any:
        """Under a title, QGIS misses a sheet's header and offers ``Field1``, ``Field2``..."""
        is_unnamed = _UNNAMED_FIELD.fullmatch(str(field)) and self._given(table) is not None
        sheet = self._table(table) if is_unnamed else None
        if not isinstance(sheet, Path):
            return field
        return true_header(field, self._read("Source", table), sheet)

    def _crs_name(self, name: str) -> str | None:
        """Text that QGIS takes for no CRS goes to the tool, which reads it or says why not."""
        given = self._given(name)
        return given if isinstance(given, str) else None

    def _extent(self, name: str) -> Any:
        box, crs = self._read("Extent", name), crs_text(self._read("ExtentCrs", name))
        if box.isEmpty():
            return self._given(name)
        corners = f"{box.xMinimum()},{box.xMaximum()},{box.yMinimum()},{box.yMaximum()}"
        return f"{corners} [{crs}]" if crs else corners

    def _input(self, kind: kinds.Input, name: str) -> Any:
        given = self._given(name)
        match kind:
            case kinds.InputFiles():
                return self._read("FileList", name)
            case kinds.InputTable():
                return self._table(name)
            case kinds.InputRaster():
                return self._raster(given)
            case kinds.InputRasters():
                return list(map(self._raster, given if isinstance(given, list) else [given]))
        return self._read("File", name)

    def _raster(self, given: Any) -> str:
        if isinstance(given, str):  # a layer's id or name, or else a path
            given = self._open_layer(given) or given
        return given if isinstance(given, str) else raster_source(given)

    def _open_layer(self, text: str) -> Any:
        return QgsProcessingUtils.mapLayerFromString(text, self._context, False)

    def _table(self, name: str) -> Any:
        from ..tfe_mapper.tables.files import SHEET_SUFFIXES

        given = self._given(name)
        is_sheet = isinstance(given, str) and given.lower().endswith(SHEET_SUFFIXES)
        if is_sheet and Path(given).is_file() and self._open_layer(given) is None:
            return Path(given)
        if isinstance(given, QgsProcessingFeatureSourceDefinition):
            given = given.source.value(self._context.expressionContext())[0]
        source = self._read("Source", name)
        if source is None:
            raise InputError("{name} is not a layer or a readable table.", name=given)
        return table_source(source, self._open_layer(given) if isinstance(given, str) else given)
