"""What the tests in QGIS share, besides their fixtures."""

from pathlib import Path

from osgeo import gdal, osr
from qgis.core import QgsApplication

TEMPORARY = "TEMPORARY_OUTPUT"


def create(name):
    """A new instance of one of the plugin's algorithms or models."""
    return QgsApplication.processingRegistry().createAlgorithmById(f"tfemapper:{name}")


def write_raster(path, bands, corner, crs="EPSG:32651"):
    """Arrays by their names, on 10 m pixels from a north-west corner."""
    height, width = next(iter(bands.values())).shape
    file = gdal.GetDriverByName("GTiff").Create(
        str(path), width, height, len(bands), gdal.GDT_Float32
    )
    file.SetGeoTransform((corner[0], 10, 0, corner[1], 0, -10))
    file.SetProjection(osr.GetUserInputAsWKT(crs))
    for number, (name, values) in enumerate(bands.items(), start=1):
        file.GetRasterBand(number).WriteArray(values)
        file.GetRasterBand(number).SetDescription(name)
    return str(path)


def proj_data():
    """The folder of QGIS's own PROJ database."""
    return next(path for path in osr.GetPROJSearchPaths() if Path(path, "proj.db").exists())
