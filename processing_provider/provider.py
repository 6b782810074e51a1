"""The branch of the Processing toolbox."""

from pathlib import Path

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..tfe_mapper import __version__
from ..tfe_mapper.install import packages
from ..tfe_mapper.parameters import OutputRaster, OutputTable
from ..tfe_mapper.tools import TOOLS
from .algorithm import ToolAlgorithm
from .layout_algorithm import LayoutAlgorithm
from .shipped_models import MODELS, ShippedModel

_ICON = Path(__file__).parents[1] / "icon.svg"


class Provider(QgsProcessingProvider):
    """An algorithm for each tool, the print layout, and the shipped models."""

    def id(self) -> str:
        return "tfemapper"

    def name(self) -> str:
        return "TFE Mapper"

    def versionInfo(self) -> str:
        return __version__

    def svgIconPath(self) -> str:
        return str(_ICON)

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def warningMessage(self) -> str:
        return packages.shortage()

    def loadAlgorithms(self) -> None:
        for tool in TOOLS:
            self.addAlgorithm(ToolAlgorithm(tool))
        self.addAlgorithm(LayoutAlgorithm())
        for stem in MODELS:
            self.addAlgorithm(ShippedModel(stem))

    def supportsNonFileBasedOutput(self) -> bool:
        return False

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return list(OutputRaster().extensions)

    def supportedOutputRasterLayerFormatAndExtensions(self) -> list[tuple[str, str]]:
        """What QGIS 4 asks instead."""
        return [("GTiff", extension) for extension in OutputRaster().extensions]

    def supportedOutputVectorLayerExtensions(self) -> list[str]:
        return list(OutputTable().extensions)

    def supportedOutputTableExtensions(self) -> list[str]:
        return list(OutputTable().extensions)
