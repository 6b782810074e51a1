"""The one algorithm that only QGIS has: it adds a print layout to the project."""

from contextlib import suppress
from itertools import count
from typing import Any

from qgis.core import (
    QgsCoordinateTransform,
    QgsCsException,
    QgsMapLayer,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputString,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterRasterLayer,
    QgsProject,
    QgsRectangle,
)

from ..tfe_mapper.errors import InputError, TfeMapperError
from ..tfe_mapper.tools import DigLines
from ..tfe_mapper.tools.tool import explained_failures
from ..tfe_mapper.translation import tr
from .base_algorithm import BaseAlgorithm, dialog_for
from .layers import raster_source


class LayoutAlgorithm(BaseAlgorithm):
    """Lays a grade map out as ``--page`` does, but with the project's layers and styles."""

    def createInstance(self) -> "LayoutAlgorithm":
        return LayoutAlgorithm()

    def name(self) -> str:
        return "printlayout"

    def displayName(self) -> str:
        return tr("Print layout of a map")

    def groupId(self) -> str:
        return "models"

    def flags(self) -> Any:
        return super().flags() | QgsProcessingAlgorithm.Flag.FlagNoThreading

    def shortHelpString(self) -> str:
        return tr(
            "Add the one-page map to the project as a print layout that you can edit: the grade, a "
            "coordinate grid, the legend, and the model's error and verdict. Open it under "
            "Project > Layouts."
        )

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        vectors = QgsProcessing.SourceType.TypeVectorAnyGeometry
        for definition in (
            QgsProcessingParameterRasterLayer("GRADE", tr("Grade map")),
            QgsProcessingParameterMultipleLayers(
                "ABOVE",
                tr("Layers above it, such as the outline and samples"),
                vectors,
                optional=True,
            ),
            QgsProcessingParameterRasterLayer("IMAGERY", tr("Imagery beneath it"), optional=True),
        ):
            self.addParameter(definition)
        self.addOutput(QgsProcessingOutputString("LAYOUT", tr("Name of the layout")))

    def createCustomParametersWidget(self, parent: Any = None) -> Any:
        """The grade map starts empty, as in a tool's dialog."""
        grade = next(each for each in DigLines.parameters() if each.name == "grade")
        return dialog_for(self, parent, {"GRADE": grade})

    def processAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> dict[str, Any]:
        from .gdal_settings import kept_settings

        try:
            with explained_failures(), kept_settings():
                return {"LAYOUT": self._added_layout(parameters, context)}
        except TfeMapperError as refusal:
            raise QgsProcessingException(str(refusal)) from None

    def _added_layout(self, parameters: dict[str, Any], context: QgsProcessingContext) -> str:
        from ..tfe_mapper.maps.grade_map import open_grade_map
        from ..tfe_mapper.reports.legend import captioned
        from ..tfe_mapper.reports.map_facts import map_title, page_facts
        from .print_layout import map_layout

        project = context.project()
        grade = self.parameterAsRasterLayer(parameters, "GRADE", context)
        if project is None or grade is None:
            raise InputError("A print layout needs an open project and a readable grade map.")
        with open_grade_map(raster_source(grade)) as grade_map:
            title = captioned(map_title(grade_map), simulated=grade_map.simulated)
            facts, graded = page_facts(grade_map), grade_map.grid.cut(grade_map.survey.window)
        above = self.parameterAsLayerList(parameters, "ABOVE", context)
        imagery = self.parameterAsRasterLayer(parameters, "IMAGERY", context)
        layers = [each for each in (*above, grade, imagery) if each is not None]
        for layer in reversed(layers):
            _adopt(project, layer, context, beneath=layer is imagery)
        extent = _framed(QgsRectangle(*graded.bounds), grade, above, project)
        layout = map_layout(project, layers, grade, extent, title, facts)
        names = (f"{title} {number}" if number > 1 else title for number in count(1))
        name = next(each for each in names if not project.layoutManager().layoutByName(each))
        layout.setName(name)  # a new one, since an earlier layout may have been edited
        project.layoutManager().addLayout(layout)
        return name


def _framed(
    graded: QgsRectangle, grade: QgsMapLayer, above: list[QgsMapLayer], project: QgsProject
) -> QgsRectangle:
    """The graded ground, and as much of the layers above it as lies on the raster."""
    for layer in above:
        to_grade = QgsCoordinateTransform(layer.crs(), grade.crs(), project)
        with suppress(QgsCsException):  # it lies far away
            shown = to_grade.transformBoundingBox(layer.extent()).intersect(grade.extent())
            if not shown.isEmpty():
                graded.combineExtentWith(shown)
    return graded


def _adopt(
    project: QgsProject, layer: QgsMapLayer, context: QgsProcessingContext, *, beneath: bool
) -> None:
    """A layout shows only the project's layers, so one that was given as a file joins them."""
    if layer.project() is None:
        layer.loadDefaultStyle()
        project.addMapLayer(context.takeResultLayer(layer.id()) or layer, False)
        project.layerTreeRoot().insertLayer(-1 if beneath else 0, layer)
