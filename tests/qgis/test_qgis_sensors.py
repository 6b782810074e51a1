"""Cubes, covariates and windows through Processing."""

from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsRasterLayer


def grades(path):
    raster = gdal.Open(str(path))
    values = np.frombuffer(raster.ReadRaster(band_list=[1], buf_type=gdal.GDT_Float32), "float32")
    return np.where(values == -9999, np.nan, values)


def test_a_cube_becomes_a_map_as_a_layer_and_as_envi(run, mine, project, tmp_path):
    cube = next(Path(mine["POINTS"]).parent.glob("*hyperspectral*.tif"))
    given = {"POINTS": mine["POINTS"], "TARGET": "TFe_pct", "AREA": mine["AREA"]}
    layer = project.addMapLayer(QgsRasterLayer(str(cube), "cube"))
    results = run("assaystomap", SCENE=layer, **given, OUTPUT=str(tmp_path / "cube.tif"))
    assert results["VERDICT"] == "usable" and results["MAPPED_PIXELS"] > 1000

    source = gdal.Open(str(cube))
    bands = [source.GetRasterBand(index).GetMetadata() for index in range(1, source.RasterCount)]
    gdal.Translate(str(tmp_path / "envi.bsq"), source, format="ENVI", bandList=range(1, 225))
    (tmp_path / "envi.bsq.aux.xml").unlink(missing_ok=True)
    with (tmp_path / "envi.hdr").open("a") as header:
        for key in ("wavelength", "fwhm", "bbl"):
            header.write(f"{key} = {{{', '.join(band[key] for band in bands)}}}\n")
    again = {"MODEL": results["MODEL"], "AREA": mine["AREA"], "OUTPUT": str(tmp_path / "envi.tif")}
    first = grades(results["OUTPUT"])
    second = grades(
        run("map", PRODUCT=str(tmp_path / "envi.hdr"), SCALING="x10000", **again)["OUTPUT"]
    )
    np.testing.assert_allclose(second[np.isfinite(first)], first[np.isfinite(first)], atol=1e-3)


@pytest.mark.parametrize("window", [3, "270m"])
def test_real_salinity_with_its_elevation_and_a_window(run, salinity, project, tmp_path, window):
    dem = Path(salinity["SCENE"]).with_name("salinity-dem.tif")
    layer = project.addMapLayer(QgsRasterLayer(str(dem), "Elevation"))
    given = {"COVARIATES": [layer.id()], "WINDOW": window, "LEARNER": "plsr"}
    results = run("assaystomap", **salinity, **given, OUTPUT=str(tmp_path / "ec.tif"))
    report = Path(results["REPORT"]).read_text(encoding="utf-8")
    assert "salinity-dem" in report and ">270<" in report and "Not masked: cloud, shadow" in report
    again = {
        "SCENE": salinity["SCENE"],
        "MODEL": results["MODEL"],
        "OUTPUT": str(tmp_path / "b.tif"),
    }
    mapped = run("map", COVARIATES=[str(dem)], **again)
    np.testing.assert_array_equal(grades(mapped["OUTPUT"]), grades(results["OUTPUT"]))


def test_a_refusal_names_the_dialogs_fields(run, shared_data, tmp_path):
    mosaic = str(shared_data / "sensors" / "drone-5band-float" / "615.tif")
    with pytest.raises(QgsProcessingException, match=r"in order \('Band order'\)") as refusal:
        run("prepare", SCENE=mosaic, OUTPUT=str(tmp_path / "p.tif"))
    assert "--" not in str(refusal.value)
