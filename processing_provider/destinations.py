"""QGIS's destinations as files that a tool can write without harm."""

import re
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
)

from ..tfe_mapper.errors import OutputError
from ..tfe_mapper.parameters import Output, OutputFolder

_DATABASE_LAYER = re.compile(r"^\w{2,}:(?![\\/])|\|layer")


def destination_file(
    kind: Output,
    algorithm: QgsProcessingAlgorithm,
    parameters: dict[str, Any],
    name: str,
    context: QgsProcessingContext,
) -> Path:
    """The path to write. A layer that the user wants opened is noted in the context."""
    given = parameters[name]
    if not isinstance(given, QgsProcessingOutputLayerDefinition):
        given = QgsProcessingOutputLayerDefinition(given)
    text = given.sink.valueAsString(context.expressionContext())[0]
    if text == QgsProcessing.TEMPORARY_OUTPUT or text.startswith("memory:"):
        path = Path(QgsProcessingUtils.generateTempFilename(name))
    elif _DATABASE_LAYER.search(text):
        raise OutputError(
            "{destination} is a layer inside a database. Save to a file of its own, and drag "
            "that into the database afterwards.",
            destination=text,
        )
    else:
        path = Path(text)
    path = path if isinstance(kind, OutputFolder) else _with_extension(path, kind)
    if given.destinationProject is not None:
        label = given.destinationName or algorithm.outputDefinition(name).description()
        details = QgsProcessingContext.LayerDetails(label, given.destinationProject, name)
        context.addLayerToLoadOnCompletion(path.as_posix(), details)
    return path


def _with_extension(path: Path, kind: Output) -> Path:
    """Add a missing one; mend that of a model's temporary file, which follows QGIS's settings."""
    is_temporary = path.is_relative_to(QgsProcessingUtils.tempFolder())
    if path.suffix[1:].lower() not in kind.extensions and (is_temporary or not path.suffix):
        return path.with_suffix(f".{kind.extensions[0]}")
    return path
