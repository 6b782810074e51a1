"""The tools' parameters and results, as QGIS declares them."""

import math
from pathlib import Path
from typing import Any, TypeAlias, get_args, get_origin

from qgis.core import (
    QgsProcessing,
    QgsProcessingOutputBoolean,
    QgsProcessingOutputDefinition,
    QgsProcessingOutputFile,
    QgsProcessingOutputHtml,
    QgsProcessingOutputMultipleLayers,
    QgsProcessingOutputNumber,
    QgsProcessingOutputString,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
    QgsProcessingParameterVectorDestination,
)

from ..tfe_mapper import parameters as kinds
from ..tfe_mapper.parameters import Parameter
from ..tfe_mapper.tools.tool import Tool
from ..tfe_mapper.translation import tr
from .labelled_choice import label_choices

Definition: TypeAlias = QgsProcessingParameterDefinition
_LARGEST_INTEGER = 2**31 - 1  # that a spin box holds
_NO_COLUMN = " "  # or the list would start at the first column, such as fid
_OUTPUTS = {
    bool: QgsProcessingOutputBoolean,
    int: QgsProcessingOutputNumber,
    float: QgsProcessingOutputNumber,
    str: QgsProcessingOutputString,
    Path: QgsProcessingOutputFile,
    tuple[Path, ...]: QgsProcessingOutputMultipleLayers,
}


class _TableDestination(QgsProcessingParameterVectorDestination):
    """Offers only the formats that a tool writes: lab spectra, for one, fit in no GeoPackage."""

    def __init__(self, extensions: tuple[str, ...], *naming: str, **given: bool) -> None:
        super().__init__(*naming, **given)
        self._extensions = extensions

    def defaultFileExtension(self) -> str:
        return self._extensions[0]

    def supportedOutputVectorLayerExtensions(self) -> list[str]:
        return list(self._extensions)


def product_name(scene: Parameter) -> str:
    """The parameter that adds a scene or a folder as a path, which a list of layers cannot pick."""
    return "PRODUCT" if scene.name == "scene" else f"{scene.name.upper()}_PRODUCT"


def parameter_definitions(declared: Parameter) -> list[Definition]:
    """The QGIS parameters that stand for one of a tool's."""
    is_output = isinstance(declared.kind, kinds.Output)
    definition = _destination(declared) if is_output else _input(declared)
    definition.setHelp(tr(declared.help))
    label_choices(definition, declared)
    definitions = [definition]
    if isinstance(declared.kind, kinds.InputScene):
        definitions.append(_product(declared))
    for each in definitions:
        if declared.advanced:
            each.setFlags(each.flags() | Definition.Flag.FlagAdvanced)
        if declared.hidden:
            each.setFlags(each.flags() | Definition.Flag.FlagHidden)
    return definitions


def output_definitions(tool: type[Tool[Any]]) -> list[QgsProcessingOutputDefinition]:
    """The files that parameters name, then the other files, numbers and text of the result."""
    named = {each.name: each for each in tool.parameters() if isinstance(each.kind, kinds.Output)}
    outputs = [_destination(each).toOutputDefinition() for each in named.values()]
    for output, declared in zip(outputs, named.values(), strict=True):
        output.setDescription(tr(declared.label))
    for name, hint in tool.result_fields().items():
        is_many = get_origin(hint) in (tuple, dict)
        held = hint if is_many else (*get_args(hint), hint)[0]  # less `| None`
        if name not in named and held in _OUTPUTS:
            is_report = held is Path and name.endswith("report")
            output = QgsProcessingOutputHtml if is_report else _OUTPUTS[held]
            outputs.append(output(name.upper(), tr("Report") if is_report else name))
    return outputs


def _input(declared: Parameter) -> Definition:
    naming = declared.name.upper(), tr(declared.label)
    optional = declared.default in (None, (), "")
    match declared.kind:
        case kinds.InputRaster():
            return QgsProcessingParameterRasterLayer(*naming, optional=optional)
        case kinds.InputRasters():
            optional |= isinstance(declared.kind, kinds.InputScene)  # a path may stand in
            rasters = QgsProcessing.SourceType.TypeRaster
            return QgsProcessingParameterMultipleLayers(*naming, rasters, optional=optional)
        case kinds.InputLayers():
            vectors = QgsProcessing.SourceType.TypeVectorAnyGeometry
            return QgsProcessingParameterMultipleLayers(*naming, vectors, optional=optional)
        case kinds.InputTable(geometry=geometry):
            # Points may also come as a plain table, with columns of coordinates.
            types = QgsProcessing.SourceType
            outlines = [types.TypeVectorPolygon, types.TypeVectorLine]
            accepted = outlines if geometry == "polygon" else [types.TypeVector]
            return QgsProcessingParameterFeatureSource(*naming, accepted, optional=optional)
        case kinds.InputFile(extensions=extensions):
            filters = _file_filter((*extensions, "*"))
            return QgsProcessingParameterFile(*naming, optional=optional, fileFilter=filters)
        case kinds.InputFiles():
            files = QgsProcessing.SourceType.TypeFile
            return QgsProcessingParameterMultipleLayers(*naming, files, optional=optional)
        case kinds.Crs():
            return QgsProcessingParameterCrs(*naming, optional=optional)
        case kinds.Extent():
            return QgsProcessingParameterExtent(*naming, optional=optional)
    return _setting(declared, optional)


def _setting(declared: Parameter, optional: bool) -> Definition:
    naming = declared.name.upper(), tr(declared.label)
    default = None if declared.required or optional else declared.default
    several = isinstance(declared.kind, kinds.Several)
    given = {"defaultValue": list(default) if default and several else default}
    given["optional"] = optional
    match declared.item_kind:
        case kinds.Flag():
            # Optional, or QGIS 3.22 calls a model invalid that was saved before the flag existed.
            return QgsProcessingParameterBoolean(*naming, default, optional=True)
        case kinds.Number() as number if not (several or declared.required):
            # A required one is typed as text, since its spin box would start at a value.
            return _bounded(QgsProcessingParameterNumber(*naming, **given), number)
        case kinds.Choice(options=options):
            return QgsProcessingParameterEnum(
                *naming, list(options), allowMultiple=several, usesStaticStrings=True, **given
            )
        case kinds.Column(of=table):
            field = QgsProcessingParameterField(
                *naming, parentLayerParameterName=table.upper(), allowMultiple=several, **given
            )
            if declared.required and not several:
                field.setGuiDefaultValueOverride(_NO_COLUMN)
            return field
    text = None if default is None else declared.default_text
    return QgsProcessingParameterString(*naming, text, optional=optional)


def _bounded(definition: QgsProcessingParameterNumber, number: kinds.Number) -> Definition:
    types = QgsProcessingParameterNumber.Type
    definition.setDataType(types.Integer if number.whole else types.Double)
    definition.setMetadata({"widget_wrapper": {"decimals": 4}})
    if math.isfinite(number.minimum):
        definition.setMinimum(max(number.minimum, -_LARGEST_INTEGER))
    if math.isfinite(number.maximum):
        definition.setMaximum(min(number.maximum, _LARGEST_INTEGER))
    return definition


def _product(scene: Parameter) -> Definition:
    definition = QgsProcessingParameterFile(
        product_name(scene),
        tr("Folder of scenes, or downloaded product"),
        optional=True,
        fileFilter=_file_filter(("*",)),  # QGIS's own wants a dot in the name, as few folders have
    )
    definition.setFlags(definition.flags() | Definition.Flag.FlagAdvanced)
    definition.setHelp(
        tr(
            "It is added to the scenes. Pick a product's zip, tar or metadata file, or type or "
            "drop the path of a folder."
        )
    )
    return definition


def _destination(declared: Parameter) -> Definition:
    kind, label = declared.kind, tr(declared.label)
    if isinstance(kind, kinds.Output) and kind.beside:
        label = tr("{label} (if skipped, saved beside the main output)", label=label)
    naming = declared.name.upper(), label
    given = {"optional": not declared.required, "createByDefault": declared.required}
    match kind:
        case kinds.OutputFolder():
            return QgsProcessingParameterFolderDestination(*naming, **given)
        case kinds.OutputRaster():
            return QgsProcessingParameterRasterDestination(*naming, **given)
        case kinds.OutputTable(extensions=extensions):
            return _TableDestination(extensions, *naming, **given)
    filters = _file_filter(vars(kind)["extensions"])
    return QgsProcessingParameterFileDestination(*naming, filters, **given)


def _file_filter(extensions: tuple[str, ...]) -> str:
    return ";;".join(
        tr("All files (*)") if each == "*" else f"{each.upper()} (*.{each})" for each in extensions
    )
