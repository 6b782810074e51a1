"""The interface's language. Like ``old_python``, this must load on Python 3.8."""

from functools import partial
from pathlib import Path

from qgis.core import QgsSettings
from qgis.PyQt.QtCore import QCoreApplication, QLocale, QTranslator

from ..tfe_mapper.translation import install_translator

_CATALOGUES = Path(__file__).parents[1] / "i18n"
_CONTEXT = "TfeMapper"


def speak_users_language(translator: QTranslator) -> None:
    """Translate all later text, for as long as the translator is kept."""
    if translator.load(str(_CATALOGUES / f"tfe_mapper_{_locale()}.qm")):
        QCoreApplication.installTranslator(translator)
        install_translator(partial(QCoreApplication.translate, _CONTEXT))


def _locale() -> str:
    """As catalogues are named: QGIS's ``zh-Hans`` is ``zh_CN``."""
    chosen = QgsSettings().value("locale/userLocale")
    return (QLocale(chosen) if chosen else QLocale.system()).name()
