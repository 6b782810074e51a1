"""How the plugin's algorithms stand in the toolbox."""

from collections.abc import Mapping
from typing import Any

from qgis.core import QgsProcessingAlgorithm
from qgis.PyQt.QtGui import QIcon

from ..tfe_mapper.parameters import Parameter
from ..tfe_mapper.tools.tool import GROUPS
from ..tfe_mapper.translation import mark, tr

_GROUPS = {**GROUPS, "chains": mark("Ready-made chains")}


def group_label(group: str) -> str:
    """A group's name, numbered, because the toolbox sorts by name."""
    return f"{list(_GROUPS).index(group) + 1}. {tr(_GROUPS[group])}"


def dialog_for(
    algorithm: QgsProcessingAlgorithm, parent: Any, parameters: Mapping[str, Parameter]
) -> Any:
    """The tidy dialog, given what each of the algorithm's parameters stands for."""
    try:
        from .dialog import TidyDialog
    except ImportError:  # it builds on a class outside QGIS's API; None gives the plain dialog
        return None
    return TidyDialog(algorithm, parent, parameters)


class BaseAlgorithm(QgsProcessingAlgorithm):
    """An algorithm in one of the plugin's groups, with its icon and its words to search by."""

    def group(self) -> str:
        return group_label(self.groupId())

    def tags(self) -> list[str]:
        return ["tfe", "iron", "grade"]

    def icon(self) -> QIcon:
        return self.provider().icon()

    def svgIconPath(self) -> str:
        return self.provider().svgIconPath()
