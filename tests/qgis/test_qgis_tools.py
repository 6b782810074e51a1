"""Every tool through Processing, with temporary outputs."""

from concurrent.futures import ThreadPoolExecutor
from itertools import chain, count
from pathlib import Path

import pytest
from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsRasterLayer,
    QgsVectorLayer,
)
from stac_stub import Stub
from tfe_mapper_qgis.tfe_mapper.tools import TOOLS
from toolbox import TEMPORARY, create

NO_LAYERS = ("fileDestination", "folderDestination")
QUICK = {"TARGET": "TFe_pct", "LEARNER": "plsr"}

# For each tool: the inputs that it takes from `inputs`, and its other parameters.
CASES = {
    "assays-to-map": ("PRODUCT POINTS AREA", QUICK | {"PAGE": TEMPORARY}),
    "blocks": ("GRADE ZONES", {"CUTOFF": 30, "THICKNESS": 12, "DENSITY": 3.3}),
    "bootstrap": ("TABLE", QUICK | {"RESAMPLES": 3}),
    "change": ("BEFORE AFTER", {}),
    "compare": ("TABLE", {"TARGET": ["TFe_pct"], "LEARNERS": ["plsr", "elm"]}),
    "correlate": ("TABLE=LAB", {"TARGET": "TFe_pct"}),
    "dig-lines": ("GRADE", {"CUTOFF": 30, "MIN_WIDTH": 30, "ELEVATION": 412}),
    "emissivity": ("SPECTRA=THERMAL", {}),
    "extract": ("PRODUCT POINTS", {}),
    "fetch-scenes": ("AREA CATALOGUE", {"START": "2023-09-01", "END": "2023-09-30"}),
    "import-spectra": ("SPECTRA ASSAYS", {}),
    "map": ("PRODUCT MODEL AREA", {}),
    "plan-blend": ("SOURCES", {"TONNES": 1e6, "LIMITS": "TFe_pct>=35", "CONFIDENCE": 0.9}),
    "plan-samples": ("PRODUCT AREA MODEL", {"COUNT": 5}),
    "predict": ("TABLE MODEL", {}),
    "prepare": ("PRODUCT AREA", {}),
    "preprocess": ("TABLE=LAB", {}),
    "reconcile": ("GRADE POINTS=ALL_ASSAYS", {"TARGET": "TFe_pct", "CUTOFF": 30}),
    "resample": ("TABLE=LAB", {"SENSOR": "sentinel-2a"}),
    "train": ("TABLE", QUICK),
    "tune": ("TABLE", {"TARGET": "TFe_pct", "EXPERIMENTS": ["layers"], "RUNS": 1}),
}


@pytest.fixture(scope="module")
def catalogue(mine):
    with Stub() as stub:
        stub.add_product(mine["PRODUCT"])
        yield stub.earth_search


@pytest.fixture(scope="module")
def inputs(run, mine, ores, catalogue, shared_data):
    table = run("extract", PRODUCT=mine["PRODUCT"], POINTS=mine["POINTS"], OUTPUT=TEMPORARY)
    return {
        **mine,
        **ores,
        "CATALOGUE": catalogue,
        "GRADE": mine["BEFORE"],
        "SOURCES": mine["BEFORE"].replace("tfe.tif", "blocks.gpkg"),
        "ALL_ASSAYS": mine["POINTS"].replace("assays.csv", "assays_later.csv"),
        "TABLE": table["OUTPUT"],
        "LAB": run("importspectra", **ores, OUTPUT=TEMPORARY)["OUTPUT"],
        "THERMAL": [str(shared_data / "spectra" / "dp_ftir" / "2013_06_04_1435")],
    }


def case(name, inputs):
    taken, others = CASES[name]
    pairs = (text.split("=") for text in taken.split())
    return {pair[0]: inputs[pair[-1]] for pair in pairs} | others


def legend(layer):
    renderer = layer.renderer()
    if isinstance(layer, QgsRasterLayer):
        return renderer.type(), [label for label, _ in renderer.legendSymbologyItems()]
    return renderer.type(), [item.label() for item in renderer.legendSymbolItems()]


def test_every_tool_has_a_case():
    assert {tool.name for tool in TOOLS} - {"check", "demo"} == set(CASES)  # those have their own


@pytest.mark.parametrize("name", CASES)
def test_a_tool_runs_and_its_layers_load_as_styled(name, run, inputs, project, log):
    algorithm = create(name.replace("-", ""))
    is_layer = algorithm.parameterDefinition("OUTPUT").type() not in NO_LAYERS
    output = QgsProcessingOutputLayerDefinition(TEMPORARY, project if is_layer else None)
    results = run(algorithm, log, **case(name, inputs), OUTPUT=output)

    assert set(results) == {each.name() for each in algorithm.outputDefinitions()}
    files = {
        each.name(): results[each.name()] for each in algorithm.destinationParameterDefinitions()
    }
    assert files["OUTPUT"] and all(Path(path).stat().st_size for path in files.values() if path)
    assert not log.errors
    loaded = {Path(layer.source().split("|")[0]): layer for layer in project.mapLayers().values()}
    assert (Path(files["OUTPUT"]) in loaded) == is_layer
    for path, layer in loaded.items():
        assert layer.isValid() and "skipped" not in layer.name()
        if path.with_suffix(".qml").exists():
            reopened = type(layer)(str(path))
            assert legend(layer) == legend(reopened)


def test_a_message_says_a_label_once(run, inputs):
    with pytest.raises(QgsProcessingException, match=r"a cut-off \('Cut-off grade'\) or 'Limits'"):
        run("blocks", GRADE=inputs["GRADE"], ZONES=inputs["ZONES"], OUTPUT=TEMPORARY)


def test_qgis_lists_the_columns_of_imported_spectra_by_name(inputs):
    layer = QgsVectorLayer(inputs["LAB"])
    assert {"TFe_pct", "339"} <= set(layer.fields().names()) and layer.featureCount() == 40


@pytest.mark.parametrize("name", ["extract", "predict"])
def test_every_point_falls_in_one_class_of_its_legend(name, run, inputs):
    given = case(name, inputs | {"POINTS": inputs["ALL_ASSAYS"]})
    layer = QgsVectorLayer(run(name, **given, OUTPUT=TEMPORARY)["OUTPUT"])
    rules = layer.renderer().rootRule().children()
    classes = [[each.id() for each in layer.getFeatures(r.filterExpression())] for r in rules]
    assert sorted(chain(*classes)) == sorted(layer.allFeatureIds())
    assert sum(map(bool, classes)) >= 2


def test_a_stack_opens_in_true_colour(run, inputs):
    layer = QgsRasterLayer(run("prepare", **case("prepare", inputs), OUTPUT=TEMPORARY)["OUTPUT"])
    assert [layer.bandName(n)[-3:] for n in layer.renderer().usesBands()] == ["B04", "B03", "B02"]


def test_a_map_loads_with_its_legend_status_and_residuals(run, inputs, project):
    output = QgsProcessingOutputLayerDefinition(TEMPORARY, project)
    run("assaystomap", **case("assays-to-map", inputs), OUTPUT=output)
    legends = {layer.name(): legend(layer) for layer in project.mapLayers().values()}
    assert set(legends) == {"Grade map", "Status of each pixel", "Residuals"}
    assert legends["Grade map"][0] == "singlebandpseudocolor"
    assert all("%" in label for label in legends["Grade map"][1])
    assert legends["Status of each pixel"][0] == "paletted"
    assert len(legends["Residuals"][1]) > 1


@pytest.mark.parametrize("opened", [True, False])
def test_running_again_refreshes_the_open_layers(run, inputs, project, tmp_path, opened):
    def run_both(product, cutoff, into):
        stack = QgsProcessingOutputLayerDefinition(str(tmp_path / "stack.tif"), into)
        run("prepare", PRODUCT=inputs[product], OUTPUT=stack)
        blocks = QgsProcessingOutputLayerDefinition(str(tmp_path / "blocks.gpkg"), into)
        tonnes = {"THICKNESS": 12, "DENSITY": 3.3} if cutoff > 30 else {}
        run(
            "blocks",
            GRADE=inputs["GRADE"],
            ZONES=inputs["ZONES"],
            CUTOFF=cutoff,
            **tonnes,
            OUTPUT=blocks,
        )
        blocks, stack, *_ = sorted(project.mapLayers().values(), key=lambda layer: layer.source())
        block = stack.dataProvider().block(1, stack.extent(), 50, 50)
        pixels = bytes(block.data())  # data() only points into the block, which is soon freed
        classes = [feature["class"] for feature in blocks.getFeatures()]
        return pixels, classes, blocks.fields().names(), legend(blocks)

    before = run_both("PRODUCT", 30, project)
    after = run_both("LATER", 45, project if opened else None)
    assert [old == new for old, new in zip(before, after, strict=True)] == [False] * 4


@pytest.mark.parametrize("opened", [True, False])
def test_running_again_keeps_an_unsaved_style(run, inputs, project, log, tmp_path, opened):
    def grade(cutoff, into):
        output = QgsProcessingOutputLayerDefinition(str(tmp_path / "blocks.gpkg"), into)
        run("blocks", log, **case("blocks", inputs) | {"CUTOFF": cutoff}, OUTPUT=output)
        (layer,) = project.mapLayers().values()
        return layer, [feature["class"] for feature in layer.getFeatures()]

    layer, before = grade(30, project)
    layer.renderer().rootRule().children()[0].setLabel("To the crusher")
    layer, after = grade(45, project if opened else None)
    assert legend(layer)[1][0] == "To the crusher" and before != after
    assert len([text for text in log.warnings if "keeps your style" in text]) == 1


def test_selected_points_in_another_crs_give_the_same_reflectance(run, inputs, project):
    everything = QgsVectorLayer(inputs["TABLE"])
    request = QgsFeatureRequest().setSubsetOfAttributes(["id"], everything.fields())
    request.setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:4326"), project.transformContext())
    moved = project.addMapLayer(everything.materialize(request))
    moved.selectByIds(moved.allFeatureIds()[::10])
    selected = QgsProcessingFeatureSourceDefinition(moved.id(), True)
    results = run("extract", PRODUCT=inputs["PRODUCT"], POINTS=selected, OUTPUT=TEMPORARY)
    extracted = QgsVectorLayer(results["OUTPUT"])
    expected = {feature["id"]: feature["B04"] for feature in everything.getFeatures()}
    got = {feature["id"]: feature["B04"] for feature in extracted.getFeatures()}
    assert len(got) == moved.selectedFeatureCount() == 9 and got.items() <= expected.items()


@pytest.mark.parametrize("name", CASES)
def test_a_cancelled_run_writes_and_loads_nothing(name, inputs, project, log, tmp_path):
    polls = count()
    log.isCanceled = lambda: next(polls) >= 2
    output = QgsProcessingOutputLayerDefinition(str(tmp_path / "result"), project)
    context = QgsProcessingContext()
    with pytest.raises(QgsProcessingException, match="Cancelled"):
        parameters = case(name, inputs) | {"OUTPUT": output}
        create(name.replace("-", "")).processAlgorithm(parameters, context, log)
    assert not list(tmp_path.iterdir()) and not context.layersToLoadOnCompletion()


def test_runs_at_once_do_not_disturb_each_other(inputs, tmp_path):
    def run(name):
        feedback = QgsProcessingFeedback()
        if name == "cancelled":
            feedback.progressChanged.connect(feedback.cancel)
        parameters = case("assays-to-map", inputs) | {"OUTPUT": str(tmp_path / f"{name}.tif")}
        return create("assaystomap").run(parameters, QgsProcessingContext(), feedback)[1]

    assert run("alone")
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(run, ["first", "cancelled", "second"])) == [True, False, True]
    maps = [gdal.Open(str(tmp_path / f"{name}.tif")) for name in ("alone", "first", "second")]
    assert len({bytes(each.ReadRaster()) for each in maps}) == 1
    assert not list(tmp_path.glob("cancelled*"))
