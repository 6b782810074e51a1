"""Several targets, from the assays to one layer of blocks."""

from qgis.core import QgsProcessingOutputLayerDefinition, QgsVectorLayer

TEMPORARY = "TEMPORARY_OUTPUT"


def test_each_targets_layers_load_and_its_maps_feed_blocks(run, mine, project, log):
    given = {name: mine[name] for name in ("PRODUCT", "POINTS", "AREA")} | {"LEARNER": "plsr"}
    output = QgsProcessingOutputLayerDefinition(TEMPORARY, project)
    maps = run("assaystomap", log, **given, TARGET=["TFe_pct", "SiO2_pct"], OUTPUT=output)["MAPS"]
    layers = {layer.source(): layer for layer in project.mapLayers().values()}
    assert len({layer.name() for layer in layers.values()}) == 6 and not log.errors
    for path, label in zip(maps, ("TFe", "SiO2"), strict=True):
        assert label in layers[path].renderer().legendSymbologyItems()[0][0]

    ore = {"CUTOFF": "25 40", "LIMITS": "SiO2_pct <= 55"}
    graded = run("blocks", GRADE=maps, ZONES=mine["ZONES"], **ore, OUTPUT=TEMPORARY)["OUTPUT"]
    blocks = QgsVectorLayer(graded)
    richest = list(blocks.getFeatures("class = 'high grade'"))
    assert richest and all(row["TFe_low"] >= 40 and row["SiO2_high"] <= 55 for row in richest)
    label = blocks.renderer().legendSymbolItems()[0].label()
    assert label.startswith("High grade: TFe ≥ 40 %, SiO2 ≤ 55 %")
