"""A workbook or text table reads as on the command line, whatever QGIS makes of it."""

import pytest
from qgis.core import (
    QgsFeature,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QUrl
from tfe_mapper_qgis.tfe_mapper.tables.geometries import centres

openpyxl = pytest.importorskip("openpyxl")

GRADES = [17.56, 31.5, 44.0]
POINTS = "&xField=x&yField=y&crs=EPSG:32651"


def write_workbook(path, title=False, grades=GRADES):
    """Percentages and padded ids by their formats, behind a sheet of notes."""
    book = openpyxl.Workbook()
    book.active.title = "notes"
    book.active.append(["Sampled in May"])
    sheet = book.create_sheet("assays")
    for row in [["Pit 2"], []] * title + [["id", "SiO2", "TFe"]]:
        sheet.append(row)
    for number, grade in enumerate(grades, start=7):
        sheet.append([number, number * 5, grade / 100])
        sheet.cell(sheet.max_row, 1).number_format = "000"
        sheet.cell(sheet.max_row, 3).number_format = "0.00%"
    book.save(path)
    return path


def add_sheet(project, path):
    return project.addMapLayer(QgsVectorLayer(f"{path}|layername=assays", "assays"))


def grades(got):
    return dict(zip(got["table"].ids, got["table"].numbers(got["column"]), strict=True))


def test_qgis_process_reads_percentages(profile, shared_data, tmp_path):
    cases, output = shared_data / "cases", tmp_path / "out.csv"
    given = {
        "SCENE": cases / "own-names-no-masks/named.tif",
        "POINTS": cases / "percent-workbook/assays.xlsx",
    }
    profile.results("extract", given | {"OUTPUT": output})
    assert ",17.56," in output.read_text(encoding="utf-8-sig").splitlines()[1]


@pytest.mark.parametrize("title", [False, True])
def test_one_sheet_of_several_keeps_its_formats(copy, project, tmp_path, title):
    path = write_workbook(tmp_path / "assays.xlsx", title)
    expected, field = (
        dict(zip(["007", "008", "009"], GRADES, strict=True)),
        "Field3" * title or "TFe",
    )
    for source in (str(path), f"{path}|layername=assays"):
        assert grades(copy(TABLE=source, COLUMN=field)) == expected
    layer = add_sheet(project, path)
    assert grades(copy(TABLE=layer, COLUMN=field)) == expected
    layer.selectByIds(sorted(layer.allFeatureIds())[-2:-1])
    selected = QgsProcessingFeatureSourceDefinition(layer.id(), True)
    assert grades(copy(TABLE=selected, COLUMN=field)) == {"008": 31.5}


def test_a_sheets_filter_edits_and_added_fields_count(copy, project, tmp_path):
    layer = add_sheet(project, write_workbook(tmp_path / "assays.xlsx"))
    layer.setSubsetString("id > 7")
    assert grades(copy(TABLE=layer, COLUMN="TFe")) == {"008": 31.5, "009": 44}
    layer.setSubsetString("")
    layer.startEditing()
    first, second, _ = sorted(layer.allFeatureIds())
    new = QgsFeature(layer.fields())
    new.setAttributes([123, 50, 0.25])
    assert layer.deleteFeature(first) and layer.addFeature(new)
    assert layer.changeAttributeValue(second, 2, 0.4) and layer.renameAttribute(2, "Iron")
    twice = layer.fields().field("SiO2")
    twice.setName("twice")
    layer.addExpressionField("id * 2", twice)
    assert layer.deleteAttribute(1)
    got = copy(TABLE=layer, COLUMN="Iron")
    layer.rollBack()
    assert grades(got) == {"008": 40, "009": 44, "123": 25}
    assert got["table"].texts("twice") == ["16", "18", "246"] and not got["table"].find("SiO2")


def test_rows_of_a_sheet_that_has_since_changed_are_not_guessed(copy, project, tmp_path):
    layer = add_sheet(project, write_workbook(tmp_path / "assays.xlsx"))
    layer.selectByExpression("id = 8")
    write_workbook(tmp_path / "assays.xlsx", grades=GRADES[::-1][1:])
    with pytest.raises(QgsProcessingException, match="has changed since"):
        copy(TABLE=QgsProcessingFeatureSourceDefinition(layer.id(), True))


TEXT = """\
id,x,y,Cu,岩性
,m,m,ppm,
007,1,2,30,"矿
石"

,,,,
008,3,4,31,岩
009,5,6,32,岩
Mean,,,31,
"""


def add_text(project, path, options=""):
    uri = f"{QUrl.fromLocalFile(str(path)).toString()}?type=csv{options}"
    return project.addMapLayer(QgsVectorLayer(uri, "assays", "delimitedtext"))


def test_a_filtered_text_keeps_its_row_of_units(copy, project, tmp_path):
    path = tmp_path / "assays.csv"
    path.write_text(TEXT, encoding="gbk")
    layer = project.addMapLayer(QgsVectorLayer(str(path), "assays"))
    layer.setSubsetString("id <> '008'")
    got = copy(TABLE=layer, COLUMN=layer.fields().names()[-1])
    assert got["table"].texts("Cu (ppm)") == ["30", "32"]
    assert got["table"].texts(got["column"]) == ["矿\n石", "岩"]


def test_a_text_shown_as_points_keeps_its_units_and_ids(copy, project, tmp_path):
    path = tmp_path / "assays.csv"
    path.write_text(f"Pit 2\n{TEXT}", encoding="utf-8")
    layer = add_text(project, path, "&skipLines=1&xField=y&yField=x&crs=EPSG:32651")
    table = copy(TABLE=layer)["table"]
    assert (table.ids, table.crs) == (["007", "008", "009"], "EPSG:32651")
    assert table.texts("Cu (ppm)") == ["30", "31", "32"]
    assert centres(table).tolist() == [[2, 1], [4, 3], [6, 5]]


def test_a_row_that_qgis_drops_is_named(copy, project, tmp_path, log):
    path = tmp_path / "assays.csv"
    path.write_text("id,x,y,TFe\nA1,1,2,30\nA2,3,4O,31\nA3,5,6,32\n", encoding="utf-8")
    assert copy(TABLE=add_text(project, path, POINTS), feedback=log)["table"].ids == ["A1", "A3"]
    (warning,) = log.warnings
    assert "A2" in warning


def test_a_column_of_times_does_not_cost_the_units(copy, project, tmp_path):
    path = tmp_path / "assays.csv"
    path.write_text(
        "id,x,y,Cu,date,time\n,m,m,ppm,,\na,1,2,30,2026/05/01,09:05\nb,3,4,31,2026/05/02,12:30\n"
    )
    table = copy(TABLE=add_text(project, path, POINTS))["table"]
    assert table.texts("Cu (ppm)") == ["30", "31"]


@pytest.mark.parametrize("saved_in", ["cp1251", "utf-8"])
def test_a_layers_encoding_counts_unless_the_text_is_unicode(copy, project, tmp_path, saved_in):
    path = tmp_path / "assays.csv"
    path.write_text("id,x,y\nЮг1,1,2\nЮг2,3,4\n", encoding=saved_in)
    plain = project.addMapLayer(QgsVectorLayer(str(path), "assays"))
    plain.setProviderEncoding("windows-1251")
    for layer in (plain, add_text(project, path, f"{POINTS}&encoding=windows-1251")):
        assert copy(TABLE=layer)["table"].ids == ["Юг1", "Юг2"]


def test_decimal_commas_before_three_digits(copy, project, tmp_path):
    path = tmp_path / "assays.csv"
    path.write_text("id;x;y;Cu\na;1;2;30,125\nb;3;4;1,250\n")
    layer = add_text(project, path, f"{POINTS}&delimiter=;&decimalPoint=%2C")
    assert grades(copy(TABLE=layer, COLUMN="Cu")) == {"a": 30.125, "b": 1.25}


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("id:x:y\na:1:2\nb:3:4\n", "&delimiter=:&xField=x&yField=y"),
        ("a,1,2\nb,3,4\n", "&useHeader=no&xField=field_2&yField=field_3"),
    ],
)
def test_a_text_that_the_user_has_split_is_read_as_shown(copy, project, tmp_path, text, options):
    path = tmp_path / "assays.txt"
    path.write_text(text)
    layer = add_text(project, path, f"{options}&crs=EPSG:32651")
    assert centres(copy(TABLE=layer)["table"]).tolist() == [[1, 2], [3, 4]]
