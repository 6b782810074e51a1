"""Several scenes in the toolbox and the modeler."""

from pathlib import Path

from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterRasterLayer,
    QgsRasterLayer,
)
from toolbox import TEMPORARY

from scripts.build_models import Chain


def pixels(path):
    raster = gdal.Open(path)
    return raster.ReadRaster()


def test_a_folder_added_in_the_dialog_gives_its_products_and_a_styled_layer(run, mine, project):
    products = [mine["PRODUCT"], mine["LATER"]]
    rasters = [str(file) for each in products for file in Path(each).rglob("*.tif")]
    given = {"MODEL": mine["MODEL"], "AREA": mine["AREA"]}
    loaded = QgsProcessingOutputLayerDefinition(TEMPORARY, project)
    results = run("map", SCENE=rasters, OUTPUT=loaded, **given)
    by_name = run("map", SCENE=products, OUTPUT=TEMPORARY, **given)
    assert pixels(results["OUTPUT"]) == pixels(by_name["OUTPUT"])
    [dates] = project.mapLayersByName("Date of each pixel") or project.mapLayersByName(
        Path(results["DATES"]).stem
    )
    assert [each.value for each in dates.renderer().classes()] == [20240318, 20230928]


def test_batch_mode_takes_a_folder_with_no_dot_in_its_name():
    algorithm = QgsApplication.processingRegistry().algorithmById("tfemapper:map")
    assert algorithm.parameterDefinition("PRODUCT").checkValueIsAcceptable("/pit/scenes")


def test_a_model_feeds_the_scenes_from_one_raster_layer_or_two(run, mine, project, tmp_path):
    stacks = [
        run("prepare", PRODUCT=mine[name], AREA=mine["AREA"], OUTPUT=TEMPORARY)["OUTPUT"]
        for name in ("PRODUCT", "LATER")
    ]
    layers = [project.addMapLayer(QgsRasterLayer(path, "stack")) for path in stacks]
    chain = Chain()
    sources = [
        chain.add_input(QgsProcessingParameterRasterLayer(name, optional=True)) for name in "AB"
    ]
    chain.add_step("stack", "tfemapper:prepare", (1, 0)).give("OUTPUT", (2, 0))
    chain.model.childAlgorithm("stack").addParameterSources("SCENE", sources)
    assert chain.model.validate() == (True, [])
    [output] = (each.name() for each in chain.model.destinationParameterDefinitions())
    one, both = (str(tmp_path / name) for name in ("one.tif", "both.tif"))
    run(chain.model, A=layers[0], **{output: one})
    run(chain.model, A=layers[0], B=layers[1].id(), **{output: both})
    assert pixels(one) == pixels(stacks[0])
    assert gdal.Open(both).GetMetadataItem("TFE_FILLED_FROM") == "2023-09-28"
