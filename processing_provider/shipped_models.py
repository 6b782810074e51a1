"""The ready-made chains of tools. ``scripts/build_models.py`` saves their files."""

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingModelAlgorithm

from ..tfe_mapper.parameters import Parameter
from ..tfe_mapper.tools import TOOLS
from ..tfe_mapper.translation import mark, tr
from .base_algorithm import dialog_for, group_label
from .labelled_choice import label_choices

FOLDER = Path(__file__).with_name("models")

# Each file's title and help.
MODELS = {
    "scene_to_dig_blocks": (
        mark("Scene to dig blocks"),
        mark(
            "Learns the grade from assayed points and a scene, maps it, and classes each dig block "
            "as ore, waste or uncertain. Read the verdict in the report before you use the blocks."
        ),
    ),
    "monthly_routine": (
        mark("Monthly routine"),
        mark(
            "Scores the last map against the new assays, trains again, maps the newest scene, "
            "grades the blocks and draws the dig lines. Give all the assays, old and new, with "
            "their dates, and a scene for each campaign, so that each assay is read on its own "
            "date."
        ),
    ),
    "two_dates_to_change": (
        mark("Two dates to change"),
        mark(
            "Maps two scenes of one sensor with the same trained model, and shows where the grade "
            "has changed by more than the error."
        ),
    ),
    "assays_to_map_fetching": (
        mark("Assays to map, fetching the scenes"),
        mark(
            "Downloads the pit on its clear dates, learns the grade from the assays, and maps the "
            "latest date. Choose dates round those of the assays, and a lasting folder, so that "
            "the next run fetches only what is new. The site's outline is sent to the catalogue, "
            "as the rectangle round it."
        ),
    ),
    "lab_spectra_to_grades": (
        mark("Lab spectra to grades"),
        mark(
            "Imports spectrometer files, learns from the samples that have assays, and gives "
            "every sample a grade with bounds. Judge the model by its report: it has already "
            "seen the assayed samples."
        ),
    ),
}
BLOCKS_LIMITS = mark("Limits of the blocks (the dig lines follow the cut-off alone)")
EARLIER_SCENE, LATER_SCENE = mark("Earlier scene"), mark("Later scene")
EARLIER_PRODUCT = mark("Earlier scene, as a folder or downloaded product")
LATER_PRODUCT = mark("Later scene, as a folder or downloaded product")


class ShippedModel(QgsProcessingModelAlgorithm):
    """A model file under a lasting id, in the interface's language."""

    def __init__(self, stem: str) -> None:
        super().__init__()
        self._stem = stem
        self.fromFile(str(FOLDER / f"{stem}.model3"))
        for definition in self.parameterDefinitions():
            definition.setDescription(tr(definition.description()))
            definition.setHelp(tr(definition.help()))
        for name, declared in self._inputs().items():
            label_choices(self.parameterDefinition(name), declared)

    def createInstance(self) -> "ShippedModel":
        return ShippedModel(self._stem)

    def createCustomParametersWidget(self, parent: Any = None) -> Any:
        """As tidy as the dialogs of the tools that its inputs go to."""
        return dialog_for(self, parent, self._inputs())

    def _inputs(self) -> dict[str, Parameter]:
        """The tool's parameter that each of its own goes to."""
        tools = {f"tfemapper:{tool.name.replace('-', '')}": tool for tool in TOOLS}
        return {
            source.parameterName(): declared
            for step in self.childAlgorithms().values()
            for declared in tools[step.algorithmId()].parameters()
            for source in step.parameterSources().get(declared.name.upper(), ())
            if source.parameterName()
        }

    def checkParameterValues(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        """Leave the scenes to the tools: QGIS would reject a product's folder or archive."""
        others = {name: value for name, value in parameters.items() if not name.endswith("SCENE")}
        return super().checkParameterValues(others, context)

    def name(self) -> str:
        return self._stem.replace("_", "")

    def displayName(self) -> str:
        return tr(MODELS[self._stem][0])

    def shortHelpString(self) -> str:
        return tr(MODELS[self._stem][1])

    def shortDescription(self) -> str:
        return self.shortHelpString()

    def groupId(self) -> str:
        return "chains"

    def group(self) -> str:
        return group_label(self.groupId())
