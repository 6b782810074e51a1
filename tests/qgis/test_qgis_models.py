"""The shipped models, and chains into QGIS's own algorithms."""

from pathlib import Path

import pytest
from osgeo import gdal
from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingOutputLayerDefinition,
    QgsVectorLayer,
)
from tfe_mapper_qgis.processing_provider.shipped_models import MODELS
from toolbox import TEMPORARY, create

from scripts.build_models import Chain


def temporary_outputs(model, project):
    """What the dialog sends if no output is named."""
    return {
        each.name(): QgsProcessingOutputLayerDefinition(
            TEMPORARY, None if each.type() == "fileDestination" else project
        )
        for each in model.destinationParameterDefinitions()
    }


def renderers(project):
    layers = project.mapLayers().values()
    return {layer.name(): layer.renderer().type() for layer in layers}


def column(path, name):
    layer = QgsVectorLayer(path)
    return [feature[name] for feature in layer.getFeatures()]


@pytest.mark.parametrize("stem", MODELS)
def test_a_model_matches_the_tools_that_it_calls(stem):
    model = create(stem.replace("_", ""))
    assert model.validate() == (True, []) and model.destinationParameterDefinitions()
    for child in model.childAlgorithms().values():
        for name, (source,) in child.parameterSources().items():
            default = child.algorithm().parameterDefinition(name).defaultValue()
            if source == source.fromStaticValue(source.staticValue()):
                assert source.staticValue() == default, "run `make models`"


@pytest.mark.parametrize("stem", MODELS)
def test_a_model_saved_before_its_tools_had_their_flags_is_still_valid(stem):
    model = create(stem.replace("_", ""))
    saved, older = model.toVariant(), QgsProcessingModelAlgorithm()
    for child in saved["children"].values():
        given = child["params"].items()
        child["params"] = {k: v for k, v in given if not isinstance(v[0].get("static_value"), bool)}
    assert saved != model.toVariant()
    assert older.loadVariant(saved) and older.validate() == (True, [])


@pytest.mark.parametrize("stem", MODELS)
def test_every_input_of_a_model_has_its_help(stem):
    model = create(stem.replace("_", ""))
    inputs = (each for each in model.parameterDefinitions() if not each.isDestination())
    assert not [each.name() for each in inputs if not each.help()]


def test_scene_to_dig_blocks(run, mine, project):
    model = create("scenetodigblocks")
    given = {name: mine[name] for name in ("PRODUCT", "POINTS", "AREA", "ZONES")}
    results = run(model, **given, TARGET="TFe_pct", CUTOFF=30, **temporary_outputs(model, project))
    assert {"ore", "waste"} <= set(column(results["blocks:Graded blocks"], "class"))
    assert renderers(project) == {
        "Grade map": "singlebandpseudocolor",
        "Graded blocks": "RuleRenderer",
    }
    assert "<html" in Path(results["map:Report"]).read_text(encoding="utf-8")


def test_the_monthly_routine(run, mine, project, log):
    model = create("monthlyroutine")
    given = {name: mine[name] for name in ("AREA", "ZONES")} | temporary_outputs(model, project)
    given |= {"GRADE": mine["BEFORE"], "SCENE": [mine["PRODUCT"], mine["LATER"]]}
    given |= {"POINTS": mine["POINTS"].replace("assays.csv", "assays_later.csv")}
    given |= {"TARGET": "TFe_pct", "CUTOFF": "30", "MIN_WIDTH": "30", "LIMITS": "SiO2_pct<=58"}
    results = run(model, log, **given, THICKNESS=12, DENSITY=3.3)
    statuses = column(results["reconcile:Reconciled assays"], "status")
    assert set(statuses[:82]) == {"the model learned from it"} and statuses[82:].count("used") > 30
    report = Path(results["reconcile:Reconciliation report"]).read_text(encoding="utf-8")
    assert "should be trained again" in report
    assert "2024-03-18" in Path(results["lines:Dig lines report"]).read_text(encoding="utf-8")
    assert set(column(results["blocks:Graded blocks"], "call")) >= {"ore", "waste"}
    assert set(column(results["lines:Dig polygons"], "class")) == {"ore", "waste"}
    assert "SECTION" in Path(results["lines:Drawing"]).read_text(encoding="latin-1")
    assert renderers(project) == {
        "Reconciled assays": "RuleRenderer",
        "Grade map": "singlebandpseudocolor",
        "Graded blocks": "RuleRenderer",
        "Dig polygons": "RuleRenderer",
    }


def test_two_dates_to_change(run, mine, project):
    model = create("twodatestochange")
    scenes = {"BEFORE_PRODUCT": mine["PRODUCT"], "AFTER_PRODUCT": mine["LATER"]}
    outputs = temporary_outputs(model, project)
    results = run(model, **scenes, MODEL=mine["MODEL"], AREA=mine["AREA"], **outputs)
    by_hand = run("change", BEFORE=mine["BEFORE"], AFTER=mine["AFTER"], OUTPUT=TEMPORARY)
    rasters = [gdal.Open(path) for path in (results["change:Change"], by_hand["OUTPUT"])]
    assert rasters[0].ReadRaster() == rasters[1].ReadRaster()
    assert sorted(renderers(project).values()) == ["paletted", "singlebandpseudocolor"]


def test_lab_spectra_to_grades(run, ores, project):
    model = create("labspectratogrades")
    outputs = temporary_outputs(model, project)
    results = run(model, **ores, TARGET="TFe_pct", LEARNER="plsr", **outputs)
    grades = column(results["predict:Predictions"], "predicted")
    assert len(grades) == 40 and all(5 < grade < 70 for grade in grades)


def test_a_model_runs_from_the_command_line(profile, mine, tmp_path):
    scenes = {"BEFORE_PRODUCT": mine["PRODUCT"], "AFTER_PRODUCT": mine["LATER"]}
    outputs = {
        f"change:{name}": tmp_path / f"{name}.tif" for name in ("Change", "Change beyond the error")
    }
    profile.results("twodatestochange", scenes | outputs | {"MODEL": mine["MODEL"]})
    assert all(path.with_suffix(".qml").is_file() for path in outputs.values())


def test_temporary_outputs_chain_into_contours_and_zonal_statistics(run, mine, project):
    chain, anywhere = Chain(), (0, 0)

    def step(name, algorithm, **sources):
        return chain.add_step(name, algorithm, anywhere).take(**sources)

    scene = step("scene", "tfemapper:prepare", PRODUCT=mine["PRODUCT"], AREA=mine["AREA"])["OUTPUT"]
    table = step("table", "tfemapper:extract", SCENE=scene, POINTS=mine["POINTS"])["OUTPUT"]
    model = step("model", "tfemapper:train", TABLE=table, TARGET="TFe_pct", LEARNER="plsr")
    grade = step("grade", "tfemapper:map", SCENE=scene, MODEL=model["OUTPUT"])["OUTPUT"]
    zones = step("zones", "native:buffer", INPUT=model["RESIDUALS"], DISTANCE=model["SAMPLES_USED"])
    blocks = step("blocks", "tfemapper:blocks", GRADE=grade, ZONES=zones["OUTPUT"], CUTOFF=30)
    zonal = step("zonal", "native:zonalstatisticsfb", INPUT=blocks["OUTPUT"], INPUT_RASTER=grade)
    zonal.give("OUTPUT", anywhere)
    step("lines", "gdal:contour", INPUT=grade, INTERVAL=5).give("OUTPUT", anywhere)

    names = [each.name() for each in chain.model.destinationParameterDefinitions()]
    folder = Path(mine["AREA"]).parent
    zonal_name, lines_name = sorted(names, reverse=True)
    outputs = {zonal_name: str(folder / "zonal.gpkg"), lines_name: str(folder / "lines.gpkg")}
    run(chain.model, **outputs)
    assert {25, 30, 35} <= set(column(outputs[lines_name], "ELEV"))
    blocks = zip(
        *(column(outputs[zonal_name], name) for name in ("mean_grade", "_mean", "unmapped")),
        strict=True,
    )
    misses = [abs(ours - theirs) for ours, theirs, unmapped in blocks if unmapped < 0.05]
    assert len(misses) >= 10 and max(misses) < 1  # elsewhere, ours counts the unmapped part too
