"""TFE Mapper's entry point for QGIS."""

import sys

_OLDEST_PYTHON = (3, 10)


def classFactory(iface: object) -> object:
    """Build the plugin. QGIS is imported only here, since pytest imports this file too."""
    if sys.version_info < _OLDEST_PYTHON:
        from .processing_provider.old_python import OldPythonNotice

        return OldPythonNotice()
    from .processing_provider.plugin import Plugin

    return Plugin()
