"""What QGIS starts and stops."""

from functools import partial
from pathlib import Path

from qgis import utils
from qgis.core import Qgis, QgsApplication, QgsSettings
from qgis.PyQt.QtCore import QCoreApplication, QLocale, QTranslator
from qgis.PyQt.QtWidgets import QPushButton

from ..tfe_mapper.install import packages
from ..tfe_mapper.tools.check import Check
from ..tfe_mapper.translation import install_translator, tr
from .provider import PLUGIN_FOLDER, Provider

_TRANSLATION_CONTEXT = "TfeMapper"


class Plugin:
    """Adds the tools to Processing."""

    def __init__(self) -> None:
        self._translator = QTranslator()
        self._provider: Provider | None = None

    def initProcessing(self) -> None:
        """Start up. ``qgis_process`` calls only this, and some desktops call it twice."""
        if self._provider is not None:
            return
        packages.use_profile(Path(QgsApplication.qgisSettingsDirPath()))
        if self._translator.load(str(PLUGIN_FOLDER / "i18n" / f"tfe_mapper_{_locale()}.qm")):
            QCoreApplication.installTranslator(self._translator)
            install_translator(partial(QCoreApplication.translate, _TRANSLATION_CONTEXT))
        self._provider = Provider()
        QgsApplication.processingRegistry().addProvider(self._provider)
        self._provider.refreshAlgorithms()  # only now can the models find their tools

    def initGui(self) -> None:
        """Start up on the desktop, and say at once if a package is missing."""
        self.initProcessing()
        if warning := packages.shortage():
            bar = utils.iface.messageBar()
            message = bar.createMessage("TFE Mapper", warning)
            button = QPushButton(tr(Check.label))
            button.clicked.connect(_open_check)
            message.layout().addWidget(button)
            bar.pushWidget(message, Qgis.MessageLevel.Warning)

    def unload(self) -> None:
        """Take the tools away."""
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
        QCoreApplication.removeTranslator(self._translator)


def _locale() -> str:
    """The interface's language as catalogues are named: QGIS's ``zh-Hans`` is ``zh_CN``."""
    chosen = QgsSettings().value("locale/userLocale")
    return (QLocale(chosen) if chosen else QLocale.system()).name()


def _open_check() -> None:
    from qgis import processing

    processing.execAlgorithmDialog("tfemapper:check")
