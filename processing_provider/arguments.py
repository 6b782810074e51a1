"""The values that QGIS holds for a run, as a tool takes them."""

from pathlib import Path
from typing import Any, TypeAlias

from qgis.core import (
    QgsFeatureRequest,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProperty,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QFileInfo

from ..tfe_mapper import parameters as kinds
from ..tfe_mapper.errors import InputError, TfeMapperError
from ..tfe_mapper.layer_paths import file_and_layer
from ..tfe_mapper.parameters import Parameter
from ..tfe_mapper.tools.tool import Tool, explained_failures
from .definitions import product_name
from .destinations import destination_file
from .layers import crs_text, opening_layers, python_value, raster_source
from .table_inputs import kml_folder, read_tables, snapshot

# The inputs' values, with snapshots for layers; or why they were refused.
Taken: TypeAlias = dict[str, Any] | TfeMapperError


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

    def take_inputs(self, tool: type[Tool[Any]]) -> Taken:
        """All but the outputs. A refusal is kept, since QGIS would hide its words from scripts."""
        inputs = (each for each in tool.parameters() if not isinstance(each.kind, kinds.Output))
        try:
            with explained_failures(), opening_layers:
                return {each.name: self._value(each) for each in inputs}
        except TfeMapperError as refusal:
            return refusal

    def build(self, tool: type[Tool[Any]], taken: Taken) -> Tool[Any]:
        """The tool, ready to run. This touches no layer."""
        if isinstance(taken, TfeMapperError):
            raise taken
        outputs = (each for each in tool.parameters() if isinstance(each.kind, kinds.Output))
        return tool(
            **read_tables(tool, taken), **{each.name: self._value(each) for each in outputs}
        )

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

    def _source_names(self, declared: Parameter) -> list[str]:
        """The QGIS parameters that hold the value; only scenes may come from two."""
        names = [declared.name.upper()]
        if isinstance(declared.kind, kinds.InputScene):
            names.append(product_name(declared))
        return [name for name in names if self._given(name) is not None]

    def _unopened(self, declared: Parameter) -> Any:
        kind = declared.kind
        if not isinstance(kind, kinds.Input | kinds.Output):
            return self._value(declared)
        stand_in = ".".join((declared.name, *vars(kind).get("extensions", ())[:1]))
        return stand_in if self._source_names(declared) else None

    def _value(self, declared: Parameter) -> Any:
        if not (names := self._source_names(declared)):
            return None
        name = names[0]
        match declared.kind:
            case kinds.InputRasters():
                return self._rasters(list(map(self._given, names)))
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
        return self._given(name)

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
            case kinds.InputTable(geometry=geometry):
                return self._table(name, given, geometry)
            case kinds.InputLayers():
                layers = given if isinstance(given, list) else [given]
                return [self._table(name, each, "polygon") for each in layers]
            case kinds.InputRaster():
                return self._raster(given)
        return self._read("File", name)

    def _rasters(self, given: Any) -> list[str]:
        """A model gives a list for each of its sources, and nothing for one that is unset."""
        if isinstance(given, list | tuple):
            return [source for each in given for source in self._rasters(python_value(each))]
        return [] if given is None or given == "" else [self._raster(given)]

    def _raster(self, given: Any) -> str:
        if isinstance(given, str):  # a layer's id or name, or else a path
            given = self._open_layer(given) or given
        return given if isinstance(given, str) else raster_source(given)

    def _open_layer(self, text: str) -> Any:
        return QgsProcessingUtils.mapLayerFromString(text, self._context, False)

    def _table(self, name: str, given: Any, geometry: str | None) -> Any:
        """A file that is not in the project is left to the core, as on the command line."""
        ids = None
        if isinstance(given, QgsProcessingFeatureSourceDefinition):
            given, ids = given.source.value(self._context.expressionContext())[0], self._ids(name)
        layer = given
        if isinstance(given, str):
            layer, (file, part) = self._open_layer(given), file_and_layer(given)
            # A further option, such as a filter, is for QGIS to apply.
            is_file = QFileInfo(str(file)).isFile() and "|" not in (part or "")
            if is_file and ids is None and (layer is None or layer.project() is None):
                return Path(given)
            layer = QgsProcessingUtils.mapLayerFromString(given, self._context)
        if not isinstance(layer, QgsVectorLayer) or layer.dataProvider() is None:
            raise InputError("{name} is not a layer or a readable table.", name=given)
        folder = kml_folder(layer) if geometry == "polygon" and ids is None else None
        return folder or snapshot(layer, ids)

    def _ids(self, name: str) -> list[int]:
        """The features that a source's selection, limit and expression leave."""
        source = self._read("Source", name)
        request = QgsFeatureRequest().setNoAttributes().setFlags(QgsFeatureRequest.Flag.NoGeometry)
        unchecked = QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks  # the core mends
        features = () if source is None else source.getFeatures(request, unchecked)
        return [feature.id() for feature in features]
