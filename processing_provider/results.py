"""A tool's result as Processing outputs and styled layers."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
)
from qgis.PyQt import sip

from ..tfe_mapper.parameters import Output, OutputRaster, OutputTable
from ..tfe_mapper.tools.tool import Tool
from ..tfe_mapper.translation import tr
from .open_layers import OpenLayers
from .project import ProjectLayout
from .stacking import restack


class _Finisher(QgsProcessingLayerPostProcessorInterface):
    """Styles a layer once it is in the project, and stacks it, unless ``then`` places it."""

    def __init__(
        self,
        layers: OpenLayers,
        then: Callable[[QgsMapLayer], None] | None = None,
        rank: tuple[int, ...] = (),
    ) -> None:
        super().__init__()
        self._layers, self._then = layers, then
        self.layer_id, self.rank = "", rank
        # QGIS owns only the C++ half; if Python drops this one, it is silently never called.
        _finishers.difference_update(filter(sip.isdeleted, _finishers.copy()))
        _finishers.add(self)

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        self._layers.refresh(layer, feedback)
        if self._then:
            self._then(layer)
            return
        self.layer_id = layer.id()
        others = (each.postProcessor() for each in context.layersToLoadOnCompletion().values())
        restack(layer, {each.layer_id: each.rank for each in others if isinstance(each, _Finisher)})


_finishers: set[_Finisher] = set()


def output_values(
    algorithm: QgsProcessingAlgorithm, tool: Tool[Any], result: Any
) -> dict[str, Any]:
    """A value for each output that the algorithm declares."""
    values = _values(tool, result)
    names = (output.name() for output in algorithm.outputDefinitions())
    return {name: values.get(name.lower()) for name in names}


def written_files(tool: Tool[Any], result: Any) -> set[Path]:
    """The files that a result names, for every target."""
    results = (result, *getattr(result, "by_target", {}).values())
    values = (value for each in results for value in _values(tool, each).values())
    return {Path(value) for value in values if isinstance(value, str)}


def load_layers(
    tool: Tool[Any], result: Any, layers: OpenLayers, context: QgsProcessingContext
) -> None:
    """Style the layers that QGIS is about to open, and add those that belong with them."""
    paths = _values(tool, result)
    by_target = getattr(result, "by_target", {})
    wanted = context.layersToLoadOnCompletion()
    main = wanted.get(_plain(vars(tool).get("output")))
    in_model = context.expressionContext().hasVariable("model_name")  # it chooses its own outputs
    for declared in tool.parameters():
        kind, path = declared.kind, _plain(vars(tool)[declared.name])
        if not isinstance(kind, OutputRaster | OutputTable) or paths.get(declared.name) is None:
            continue
        is_derived = kind.beside and path == _plain(tool.beside_output(kind.beside))
        if path not in wanted and is_derived and main and not in_model:
            details = QgsProcessingContext.LayerDetails(tr(declared.label), main.project)
            context.addLayerToLoadOnCompletion(path, details)
        if context.willLoadLayerOnCompletion(path):
            files = {target: vars(each)[declared.name] for target, each in by_target.items()}
            loaded = _load_instead(path, files, context) if any(files.values()) else [path]
            for place, each in enumerate(loaded):  # the first target on top, each over its map
                finisher = _Finisher(layers, rank=(place, declared.name == "output"))
                context.layerToLoadOnCompletionDetails(each).setPostProcessor(finisher)
    if getattr(result, "layers", None) and context.project() and not in_model:
        _load_project(ProjectLayout(tr(tool.label), result.layers), layers, context)


def _load_instead(path: str, files: dict[str, Path], context: QgsProcessingContext) -> list[str]:
    """Open each target's file in place of the one that was named."""
    asked = context.layerToLoadOnCompletionDetails(path)
    name, project, output = asked.name, asked.project, asked.outputName
    others = context.layersToLoadOnCompletion()
    del others[path]
    context.setLayersToLoadOnCompletion(others)
    for target, file in files.items():
        details = QgsProcessingContext.LayerDetails(f"{name}: {target}", project, output)
        context.addLayerToLoadOnCompletion(file.as_posix(), details)
    return [file.as_posix() for file in files.values()]


def _load_project(layout: ProjectLayout, layers: OpenLayers, context: QgsProcessingContext) -> None:
    for entry in layout.entries:
        details = QgsProcessingContext.LayerDetails(entry.name, context.project())
        details.forceName = True
        path = Path(entry.path).as_posix()
        context.addLayerToLoadOnCompletion(path, details)
        finisher = _Finisher(layers, partial(layout.add, entry))
        context.layerToLoadOnCompletionDetails(path).setPostProcessor(finisher)


def _values(tool: Tool[Any], result: Any) -> dict[str, Any]:
    """The result's fields, and the files written that it does not mention."""
    paths = {
        each.name: vars(tool)[each.name]
        for each in tool.parameters()
        if isinstance(each.kind, Output)
    }
    written = {name: path for name, path in paths.items() if path and path.exists()}
    return {name: _plain(value) for name, value in (written | vars(result)).items()}


def _plain(value: Any) -> Any:
    if isinstance(value, Path):
        return value.as_posix()
    if isinstance(value, tuple):
        return list(map(_plain, value))
    value = value.item() if hasattr(value, "item") else value  # a NumPy scalar
    return None if isinstance(value, float) and not math.isfinite(value) else value
