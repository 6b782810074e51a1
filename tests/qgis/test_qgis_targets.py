"""Several targets, from the assays to one layer of blocks."""

from pathlib import Path

from qgis.core import QgsProcessingOutputLayerDefinition, QgsVectorLayer
from toolbox import TEMPORARY


def test_each_targets_layers_load_and_its_maps_feed_blocks(run, mine, project, log):
    given = {name: mine[name] for name in ("PRODUCT", "POINTS", "AREA")} | {"LEARNER": "plsr"}
    output = QgsProcessingOutputLayerDefinition(TEMPORARY, project)
    maps = run("assaystomap", log, **given, TARGET=["TFe_pct", "SiO2_pct"], OUTPUT=output)["MAPS"]
    layers = {layer.source(): layer for layer in project.mapLayers().values()}
    assert len({layer.name() for layer in layers.values()}) == 6 and not log.errors
    stacked = [Path(each.source()).stem for each in project.layerTreeRoot().layerOrder()]
    assert [name.removeprefix("OUTPUT_") for name in stacked] == [
        *("TFe_pct_residuals", "SiO2_pct_residuals"),
        *("TFe_pct_status", "TFe_pct", "SiO2_pct_status", "SiO2_pct"),
    ]
    for path, label in zip(maps, ("TFe", "SiO2"), strict=True):
        assert label in layers[path].renderer().legendSymbologyItems()[0][0]

    ore = {"CUTOFF": "25 40", "LIMITS": "SiO2_pct <= 55"}
    graded = run("blocks", GRADE=maps, ZONES=mine["ZONES"], **ore, OUTPUT=TEMPORARY)["OUTPUT"]
    blocks = QgsVectorLayer(graded)
    richest = list(blocks.getFeatures("class = 'high grade'"))
    assert richest and all(row["TFe_low"] >= 40 and row["SiO2_high"] <= 55 for row in richest)
    label = blocks.renderer().legendSymbolItems()[0].label()
    assert label.startswith("High grade: TFe ≥ 40 %, SiO2 ≤ 55 %")


def test_fields_picked_under_a_title_are_the_files_columns(run, mine, project, tmp_path):
    assays, titled = Path(mine["POINTS"]).read_text("utf-8-sig"), tmp_path / "titled.csv"
    header = assays.partition("\n")[0].split(",")
    titled.write_text("Pit assays" + "," * (len(header) - 1) + "\n" + assays)
    layer = project.addMapLayer(QgsVectorLayer(str(titled), "titled"))
    picked = [layer.fields()[header.index(name)].name() for name in ("TFe_pct", "SiO2_pct")]
    given = {"PRODUCT": mine["PRODUCT"], "POINTS": layer, "LEARNER": "plsr"}
    maps = run("assaystomap", **given, TARGET=picked, OUTPUT=str(tmp_path / "pit.tif"))["MAPS"]
    assert [Path(each).stem for each in maps] == ["pit_TFe_pct", "pit_SiO2_pct"]
