"""What stands in for the plugin where QGIS's Python is too old. This must load on Python 3.8."""

import platform

from qgis import utils
from qgis.core import Qgis, QgsMessageLog
from qgis.PyQt.QtCore import QTranslator

from ..tfe_mapper.translation import tr
from .language import speak_users_language


class OldPythonNotice:
    """Adds no tools, and says which QGIS they need."""

    def __init__(self) -> None:
        self._translator = QTranslator()
        speak_users_language(self._translator)

    def initProcessing(self) -> None:
        """``qgis_process`` prints the log's critical lines."""
        QgsMessageLog.logMessage(_notice(), "TFE Mapper", Qgis.MessageLevel.Critical)

    def initGui(self) -> None:
        """The message stays until it is closed."""
        utils.iface.messageBar().pushCritical("TFE Mapper", _notice())

    def unload(self) -> None:
        """Nothing was added."""


def _notice() -> str:
    return tr(
        "TFE Mapper needs QGIS 3.22 or later with Python 3.10 or later, but this QGIS has Python "
        "{version}. Install QGIS 3.40 or later on Windows, or QGIS 4 on macOS.",
        version=platform.python_version(),
    )
