"""QGIS's settings of GDAL and PROJ, which rasterio overwrites where it shares their libraries."""

from contextlib import ExitStack

from osgeo import gdal, osr

from ..tfe_mapper.computing.overlap import SharedSetting

_SET_UNASKED = ("GDAL_DATA", "GTIFF_IMPLICIT_JPEG_OVR")


def _note(undo: ExitStack) -> None:
    undo.callback(osr.SetPROJSearchPaths, osr.GetPROJSearchPaths())
    for name in _SET_UNASKED:
        undo.callback(_reset, name, gdal.GetConfigOption(name))


def _reset(name: str, value: str | None) -> None:
    if gdal.GetConfigOption(name) != value:
        gdal.SetConfigOption(name, value)


kept_settings = SharedSetting(_note).held
