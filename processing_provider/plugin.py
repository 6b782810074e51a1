"""What QGIS starts and stops."""

from contextlib import ExitStack
from pathlib import Path

from qgis import utils
from qgis.core import Qgis, QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QTranslator
from qgis.PyQt.QtWidgets import QPushButton

from ..tfe_mapper.install import packages
from ..tfe_mapper.tools.check import Check
from ..tfe_mapper.translation import tr
from .language import speak_users_language
from .provider import Provider


class Plugin:
    """Adds the tools to Processing."""

    def __init__(self) -> None:
        self._translator = QTranslator()
        self._provider: Provider | None = None
        self._on_desktop = ExitStack()

    def initProcessing(self) -> None:
        """Start up. ``qgis_process`` calls only this, and some desktops call it twice."""
        if self._provider is not None:
            return
        packages.use_profile(Path(QgsApplication.qgisSettingsDirPath()))
        speak_users_language(self._translator)
        self._provider = Provider()
        QgsApplication.processingRegistry().addProvider(self._provider)
        self._provider.refreshAlgorithms()  # only now can the models find their tools

    def initGui(self) -> None:
        """Start up on the desktop, and say at once if a package is missing."""
        from .batch_reports import batch_reports_listed

        self.initProcessing()
        self._on_desktop.enter_context(batch_reports_listed())
        if warning := packages.shortage():
            bar = utils.iface.messageBar()
            message = bar.createMessage("TFE Mapper", warning)
            button = QPushButton(tr(Check.label))
            button.clicked.connect(_open_check)
            message.layout().addWidget(button)
            bar.pushWidget(message, Qgis.MessageLevel.Warning)

    def unload(self) -> None:
        """Take the tools away."""
        self._on_desktop.close()
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
        QCoreApplication.removeTranslator(self._translator)


def _open_check() -> None:
    from qgis import processing

    processing.execAlgorithmDialog("tfemapper:check")
