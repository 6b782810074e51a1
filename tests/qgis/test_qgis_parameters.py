"""What a tool receives from QGIS, seen through a tool that only keeps it."""

import numpy as np
import pytest
from copy_tool import Copy
from full_disk import room_for
from osgeo import ogr
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsGeometry,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProperty,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QDate
from shapely.geometry import MultiPolygon, box
from tfe_mapper_qgis.processing_provider.algorithm import ToolAlgorithm
from tfe_mapper_qgis.processing_provider.vector_files import QgisFiles
from tfe_mapper_qgis.tfe_mapper.errors import OutputError
from tfe_mapper_qgis.tfe_mapper.tables.geometries import shapes
from tfe_mapper_qgis.tfe_mapper.tables.table import Table
from toolbox import TEMPORARY


def memory_layer(project, kind, rows):
    fields = "field=id:string&field=TFe:double&field=day:date"
    layer = QgsVectorLayer(f"{kind}?crs=EPSG:32651&{fields}", "assays", "memory")
    for wkt, *cells in rows:
        feature = QgsFeature(layer.fields())
        feature.setGeometry(QgsGeometry.fromWkt(wkt))
        feature.setAttributes(cells)
        assert layer.dataProvider().addFeature(feature)
    return project.addMapLayer(layer)


@pytest.fixture
def points(project):
    rows = [
        ("PointZM (500000 4500000 80 1)", "007", 31.5, QDate(2024, 5, 6)),
        ("PointZM (500010 4500000 81 2)", "铁矿", None, None),
        ("", "009", 28.0, None),
    ]
    return memory_layer(project, "PointZM", rows)


def test_unset_values_are_the_tools_defaults(copy):
    got = copy(NUMBER=None, CRS=QgsCoordinateReferenceSystem(), EXTENT="")
    assert (got["number"], got["crs"], got["extent"], got["scene"]) == (None,) * 4
    assert (got["choice"], got["choices"], got["sizes"]) == ("one", ("a", "c"), (10, 20))
    assert got["flag"] is True
    assert got["results"] == {"ROWS": 0, "SCORE": None, "OUTPUT": None}


def test_set_values_arrive(copy, tmp_path):
    got = copy(
        NUMBER=0,
        CHOICE=QgsProperty.fromExpression("'t' || 'wo'"),
        CHOICES=["b"],
        SIZES="3,4",
        FLAG="false",
        CRS="EPSG:32651",
        EXTENT="1,2,3,4 [EPSG:4326]",
        FILES=[str(tmp_path)],
    )
    assert (got["number"], got["choice"], got["choices"]) == (0, "two", ("b",))
    assert (got["sizes"], got["flag"], got["crs"]) == ((3, 4), False, "EPSG:32651")
    assert (got["extent"], got["files"]) == ("1.0,2.0,3.0,4.0 [EPSG:4326]", (tmp_path,))


@pytest.mark.parametrize("bad", [{"CHOICE": "three"}, {"CHOICES": ["a", "z"]}, {"NUMBER": "x"}])
def test_a_bad_value_is_refused_with_or_without_the_check(copy, bad):
    with pytest.raises(QgsProcessingException, match="but must be"):
        copy(**bad)
    with pytest.raises(QgsProcessingException, match="but must be"):
        ToolAlgorithm(Copy).create().processAlgorithm(bad, QgsProcessingContext(), None)


def test_scenes_are_layers_or_products(copy, project, shared_data):
    stack, product = shared_data / "assays/salinity-landsat.tif", shared_data / "imagery"
    layer = project.addMapLayer(QgsRasterLayer(str(stack), "scene"))
    for given in (layer, layer.id(), "scene", str(stack)):
        assert copy(SCENE=given)["scene"] == (str(stack),)
    assert copy(PRODUCT=str(product))["scene"] == copy(SCENE=str(product))["scene"]
    assert copy(SCENE=layer, PRODUCT=str(product))["scene"] == (str(stack), str(product))
    for given in ([layer, str(product)], [[layer.id()], None, str(product)], f"{stack};{product}"):
        assert copy(SCENE=given)["scene"] == (str(stack), str(product))
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:32651"))
    with pytest.raises(QgsProcessingException, match="its file says otherwise"):
        copy(SCENE=layer)


def test_a_layer_arrives_flat_with_its_blanks_and_dates(copy, points):
    table = copy(TABLE=points)["table"]
    assert (table.ids, table.texts("TFe")) == (["007", "铁矿", "009"], ["31.5", "", "28"])
    assert table.texts("day") == ["2024-05-06", "", ""]
    assert [shape and shape.coords[0] for shape in shapes(table)] == [
        (500000, 4500000),
        (500010, 4500000),
        None,
    ]


def test_selection_filter_edits_and_crs_are_honoured(copy, points):
    points.selectByExpression("id = '009'")
    selected = QgsProcessingFeatureSourceDefinition(points.id(), True)
    assert copy(TABLE=selected)["table"].ids == ["009"]
    points.setSubsetString("TFe > 30")
    points.setCrs(QgsCoordinateReferenceSystem("EPSG:32650"))
    points.startEditing()
    points.changeAttributeValue(next(points.getFeatures()).id(), 1, 40.0)
    table = copy(TABLE=points.id())["table"]
    assert (table.texts("TFe"), table.crs) == (["40"], "EPSG:32650")
    points.rollBack()


def test_a_layer_is_taken_before_the_run_leaves_the_main_thread(project, points):
    algorithm, parameters = ToolAlgorithm(Copy).create(), {"TABLE": points.id()}
    context, feedback = QgsProcessingContext(), QgsProcessingFeedback()
    context.setProject(project)
    assert algorithm.prepare(parameters, context, feedback)
    project.removeMapLayer(points)
    assert algorithm.runPrepared(parameters, context, feedback)["ROWS"] == 3
    algorithm.postProcess(context, feedback)


def test_curved_and_self_crossing_polygons_arrive(copy, project):
    circle = "CurvePolygon (CircularString (0 0, 20 0, 0 0))"
    bow_tie = "CurvePolygon ((0 0, 1 1, 1 0, 0 1, 0 0))"
    layer = memory_layer(project, "CurvePolygon", [(circle, "a", 1, None), (bow_tie, "b", 2, None)])
    disc, crossed = shapes(copy(TABLE=layer)["table"])
    assert disc.area == pytest.approx(np.pi * 100, rel=1e-3)
    assert not crossed.is_valid


def test_a_sheet_goes_to_the_cores_reader(copy, project, tmp_path):
    path = tmp_path / "样品 表.csv"
    bands = ";".join(map(str, range(350, 2501)))
    rows = "".join(f"0{row};3{row},5;" + ";".join(["0,25"] * 2151) + "\n" for row in range(3))
    path.write_text(f"铁矿化验结果\nid;TFe;{bands}\n{rows}", encoding="gbk")
    tables = [copy(TABLE=str(path))["table"]]
    tables.append(copy(TABLE=project.addMapLayer(QgsVectorLayer(str(path), "sheet")))["table"])
    for table in tables:
        assert len(table.columns) == 2153
        assert table.numbers("TFe").tolist() == [30.5, 31.5, 32.5]


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_a_field_under_a_title_is_found_by_qgiss_name(copy, project, tmp_path, extension):
    rows = [["Assays of May", "", ""], ["id", "SiO2", "TFe"], ["a", 50, 30], ["b", 51, 31]]
    path = tmp_path / f"titled.{extension}"
    if extension == "csv":
        path.write_text("\n".join(",".join(map(str, row)) for row in rows))
    else:
        workbook = pytest.importorskip("openpyxl").Workbook()
        for row in rows:
            workbook.active.append(row)
        workbook.save(path)
    layer = project.addMapLayer(QgsVectorLayer(str(path), "sheet"))
    offered = layer.fields().names()[2]
    assert offered != "TFe" and copy(TABLE=layer, COLUMN=offered)["column"] == "TFe"


def test_a_filtered_or_selected_sheet_is_read_as_shown(copy, project, tmp_path):
    path = tmp_path / "table.csv"
    path.write_text("id,TFe\na,30\nb,31\nc,32\n")
    layer = project.addMapLayer(QgsVectorLayer(str(path), "sheet"))
    layer.selectByExpression("id = 'b'")
    assert copy(TABLE=QgsProcessingFeatureSourceDefinition(layer.id(), True))["table"].ids == ["b"]
    layer.setSubsetString("id <> 'a'")
    assert copy(TABLE=layer)["table"].ids == ["b", "c"]


@pytest.mark.parametrize("extension", ["gpkg", "shp", "geojson"])
def test_a_written_layer_reads_back_the_same(copy, points, tmp_path, extension):
    path = tmp_path / f"点 out.{extension}"
    written = copy(TABLE=points, OUTPUT=str(path))["table"]
    read = copy(TABLE=str(path))["table"]
    assert [read.texts(name) for name in written.columns] == list(
        map(written.texts, written.columns)
    )
    assert (read.crs, shapes(read)) == ("EPSG:32651", shapes(written))
    again = copy(TABLE=str(path), OUTPUT=str(path.with_stem("again")))["output"]
    assert list(copy(TABLE=str(again))["table"].columns) == list(read.columns)
    with pytest.raises(QgsProcessingException, match="also an input"):
        copy(TABLE=str(path), OUTPUT=str(path))


@pytest.mark.parametrize("extension", ["gpkg", "shp", "geojson"])
def test_awkward_columns_and_mixed_polygons_are_written(tmp_path, extension):
    square = box(0, 0, 1, 1)
    columns = {"fid": [7, 7], "big": [2**40, 0], "ok": [True, False], "x": [1e-9, np.inf]}
    columns["note"] = ["é" * 100, None]
    geometries = np.array([square.wkb, MultiPolygon([square, box(2, 2, 3, 3)]).wkb], dtype=object)
    path = tmp_path / f"awkward.{extension}"
    QgisFiles().write(Table.of(columns, geometries=geometries, crs="EPSG:32651"), path)
    read = QgisFiles().read(path, None)
    assert [read.numbers(name).tolist() for name in ("fid", "big")] == [[7, 7], [2**40, 0]]
    assert (read.texts("x"), read.texts("note")) == (["1e-09", ""], ["é" * 100, ""])
    assert [shape.area for shape in shapes(read)] == [1, 2]


@pytest.mark.parametrize("extension", ["gpkg", "shp", "geojson"])
def test_a_full_disk_is_noticed(tmp_path, extension):
    table = Table.of({"note": ["x" * 200] * 2000}, geometries=np.array([None] * 2000))
    with pytest.raises(OutputError, match="Cannot write full"), room_for(200_000):
        QgisFiles().write(table, tmp_path / f"full.{extension}")


@pytest.mark.parametrize("temporary", [TEMPORARY, "memory:"])
def test_a_temporary_output_is_loaded(copy, points, project, temporary):
    results = copy(TABLE=points, OUTPUT=QgsProcessingOutputLayerDefinition(temporary, project))
    (loaded,) = (layer for layer in project.mapLayers().values() if layer is not points)
    assert loaded.source().startswith(results["results"]["OUTPUT"])
    assert loaded.featureCount() == 3


@pytest.mark.parametrize("name", ["{}", "{}|layername=new", "ogr:dbname='{}' table=\"new\" (geom)"])
def test_a_geopackages_other_layers_survive(copy, points, tmp_path, name):
    path = tmp_path / "mine.gpkg"
    dataset = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    for layer in ("pits", "roads"):
        dataset.CreateLayer(layer, geom_type=ogr.wkbPoint)
    del dataset
    before = path.read_bytes()
    with pytest.raises(QgsProcessingException, match=r"would destroy|inside a database"):
        copy(TABLE=points, OUTPUT=name.format(path))
    assert path.read_bytes() == before
    assert [each.name for each in tmp_path.iterdir()] == ["mine.gpkg"]


def test_a_table_too_wide_for_a_geopackage_is_refused(copy, tmp_path):
    path = tmp_path / "wide.csv"
    path.write_text("\n".join(",".join(map(str, range(row, row + 2100))) for row in range(3)))
    with pytest.raises(QgsProcessingException, match="Save it as CSV"):
        copy(TABLE=str(path), OUTPUT=str(tmp_path / "wide.gpkg"))
    assert list(tmp_path.iterdir()) == [path]
