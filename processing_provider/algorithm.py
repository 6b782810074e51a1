"""Any tool as a Processing algorithm."""

import html
from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingException, QgsProcessingFeedback

from ..tfe_mapper.errors import TfeMapperError
from ..tfe_mapper.fetching.proxy import through_proxy
from ..tfe_mapper.geo.transformer import transforming
from ..tfe_mapper.progress import Listener, listening
from ..tfe_mapper.tools.tool import Tool, explained_failures
from ..tfe_mapper.translation import tr
from .arguments import Arguments, Taken
from .base_algorithm import BaseAlgorithm, dialog_for
from .crs_cache import lasting_crs
from .definitions import output_definitions, parameter_definitions
from .dialog_names import dialog_names
from .network import qgis_proxy
from .open_layers import OpenLayers
from .results import load_layers, output_values, written_files
from .transformations import ProjectTransformer


class _Feedback(Listener):
    def __init__(self, feedback: QgsProcessingFeedback) -> None:
        self._feedback = feedback

    def advance(self, fraction: float) -> None:
        self._feedback.setProgress(max(100 * fraction, self._feedback.progress()))

    def info(self, message: str) -> None:
        self._feedback.pushInfo(message)

    def warn(self, message: str) -> None:
        self._feedback.pushWarning(message)

    def is_cancelled(self) -> bool:
        return self._feedback.isCanceled()


class ToolAlgorithm(BaseAlgorithm):
    """Shows a tool's parameters as QGIS's, runs it, and hands its result to QGIS."""

    def __init__(self, tool: type[Tool[Any]]) -> None:
        super().__init__()
        self._tool = tool
        self._taken: Taken | None = None
        self._outputs: dict[str, Any] = {}
        self._written: set[Path] = set()

    def createInstance(self) -> "ToolAlgorithm":
        return ToolAlgorithm(self._tool)

    def name(self) -> str:
        return self._tool.name.replace("-", "")

    def displayName(self) -> str:
        return tr(self._tool.label)

    def groupId(self) -> str:
        return self._tool.group

    def tags(self) -> list[str]:
        return [*super().tags(), self._tool.name]

    def shortDescription(self) -> str:
        return tr(self._tool.help()[0])

    def shortHelpString(self) -> str:
        with dialog_names(self._tool):
            return "\n".join(html.escape(tr(text), quote=False) for text in self._tool.help())

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        with dialog_names(self._tool):
            for declared in self._tool.parameters():
                for definition in parameter_definitions(declared):
                    self.addParameter(definition, createOutput=False)
        for output in output_definitions(self._tool):
            self.addOutput(output)

    def createCustomParametersWidget(self, parent: Any = None) -> Any:
        declared = {each.name.upper(): each for each in self._tool.parameters()}
        return dialog_for(self, parent, declared)

    def checkParameterValues(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        """The tool's own check. QGIS's would reject products and tables that the tool reads."""
        try:
            with dialog_names(self._tool):
                Arguments(self, parameters, context).check(self._tool)
        except TfeMapperError as refusal:
            return False, str(refusal)
        return True, ""

    def prepareAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> bool:
        """Take all that the run needs of the project, which only this thread may touch."""
        with dialog_names(self._tool):
            self._taken = Arguments(self, parameters, context).take_inputs(self._tool)
        self._transformer = ProjectTransformer(context)
        self._proxy = qgis_proxy()
        self._open_layers = OpenLayers(context)
        return True

    def processAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> dict[str, Any]:
        from .gdal_settings import kept_settings
        from .vector_files import QgisFiles

        if self._taken is None:  # a script has called this directly
            self.prepareAlgorithm(parameters, context, feedback)
        taken, self._taken = self._taken or {}, None  # a snapshot keeps its file open
        to_load = context.layersToLoadOnCompletion()
        listener = _Feedback(feedback) if feedback else None
        try:
            with (
                kept_settings(),
                lasting_crs(),
                transforming(self._transformer),
                through_proxy(self._proxy),
                listening(listener),
                dialog_names(self._tool),
            ):
                with explained_failures():
                    tool = Arguments(self, parameters, context).build(self._tool, taken)
                result = tool.run(vector_files=QgisFiles())
        except TfeMapperError as refusal:
            # Or QGIS would add its own complaint, that the outputs cannot be loaded.
            context.setLayersToLoadOnCompletion(to_load)
            raise QgsProcessingException(str(refusal)) from None
        load_layers(tool, result, self._open_layers, context)
        self._outputs = output_values(self, tool, result)
        self._written = written_files(tool, result)
        return self._outputs

    def postProcessAlgorithm(
        self, context: QgsProcessingContext, feedback: QgsProcessingFeedback | None
    ) -> dict[str, Any]:
        self._open_layers.refresh_written(self._written, context, feedback)
        return self._outputs
