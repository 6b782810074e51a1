"""Headers that span rows, and rows that are not samples. All the assays are made up."""

import openpyxl
import pytest

from tfe_mapper.errors import InputError
from tfe_mapper.progress import listening
from tfe_mapper.tables.assays import read_grades
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.locations import locate

BODY = "R1,511318,4229197,44.96,120\nR2,511421,4229185,62.07,<5\nR3,511204,4229173,30.62,85\n"
PLAIN = "id,x,y,Fe,Cu_ppm\n"
HEADERS = {
    "units": "id,x,y,Fe,Cu\n,m,m,%,ppm\n",
    "units in brackets": "id,x,y,Fe,Cu\n-,[m],[m],(wt%),(µg/g)\n",
    "units above": ",m,m,%,ppm\nid,x,y,Fe,Cu\n",
    "methods above": 'Job 1\nCLIENT : "A"\n,,,XRF,ICP\nSAMPLE,x,y,Fe,Cu\nDESCRIPTION,m,m,%,ppm\n',
    "methods below": "id,x,y,Fe,Cu\n,GPS,GPS,XRF,ICP\n,m,m,%,ppm\n",
    "axes among the units": ",,,XRF,ICP\nSAMPLE,,,Fe,Cu\nDESCRIPTION,Easting,Northing,%,ppm\n",
    "axes among the units, under names": "Sample,UTM 1,UTM 2,Fe,Cu\nUnits,East,North,%,ppm\n",
    "axes among the units, in the fullest row": "ANALYTE,,,Fe,Cu\nMETHOD,,,A,B\nUNITS,x,y,%,ppm\n",
    "other remarks": "id,x,y,Fe,Cu\nAccredited,,,Yes,Yes\nLab,,,A,B\nUnit,,,%,ppm\n",
    "labels over the ids": "ANALYTE,x,y,Fe,Cu\nMETHOD,,,A,B\nDETECTION,,,0.01,5\nUNITS,m,m,%,ppm\n",
    "limits last": "Report:,A1\nAnalyte Symbol,x,y,Fe,Cu\nUnit Symbol,,,%,ppm\n"
    "Detection Limit,,,0.01,5\nAnalysis Method,,,FUS-XRF,TD-ICP\n",
    "limits unlabelled": "id,x,y,Fe,Cu\n,,,0.01,5\n,,,%,ppm\n",
    "labels beside the ids": "Lab,,,,Final\n,,Method,XF7,MA2\n,,Analyte,Fe,Cu\n,,Unit,%,PPM\n"
    ",,MDL,0.01,5\nSample,x,y,,\n",
    "merged cells": "Sample,Position,,Assays,\n,Easting,Northing,Fe,Cu\nMethod,,,XRF,ICP\n"
    "Unit,,,%,ppm\nDetection limit,,,0.01,5\n",
    "some merged cells": "id,x,y,Assays,\n,,,Fe (%),Cu (ppm)\n",
    "remarks, then the ids' heading": "Client,ACME\nELEMENTS,x,y,Fe,Cu\nUNITS,,,%,ppm\n"
    "DETECTION,,,0.01,5\nCOMMENTS: none\nSAMPLE NUMBERS\n",
    "a blank corner": "Certificado,A1\n,x,y,Fe,Cu\nUnidade,,,%,ppm\nL.D.,,,0.01,5\n",
    "limits with a unit": "id,x,y,Fe,Cu (ppm)\nLimit of detection (%),,,0.01,5\n",
    "Chinese": "化验报告\n样品编号,坐标,,ω(B)/10⁻²,ω(B)/10⁻⁶\n,X,Y,Fe,Cu\n",
    "Portuguese": "Amostra,Leste,Norte,Fe,Cu\nUnidade,m,m,%,ppm\nLimite de detecção,,,0.01,5\n",
}


def read(tmp_path, text, name="a.csv"):
    if name.endswith(".csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
    else:
        book = openpyxl.Workbook()
        for line in text.splitlines():
            cells = line.split(",")
            book.active.append([None, *(float(c) if c[:1].isdigit() else c for c in cells)])
        book.save(tmp_path / name)
    return read_table(tmp_path / name)


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
@pytest.mark.parametrize("form", HEADERS)
def test_a_header_that_spans_rows_gives_names_and_units(tmp_path, form, name):
    table = read(tmp_path, HEADERS[form] + BODY, name)
    iron, copper = read_grades(table, "Fe"), read_grades(table, "Cu")
    assert table.ids == ["R1", "R2", "R3"]
    assert (iron.values.tolist(), iron.unit) == ([44.96, 62.07, 30.62], "%")
    assert (copper.label, copper.stated.tolist(), copper.unit) == ("Cu", [120, 5, 85], "ppm")
    assert locate(table, "EPSG:32651").xy[0].tolist() == [511318, 4229197]


def test_a_merged_unit_covers_its_columns(tmp_path):
    table = read(tmp_path, "样号,品位(%),\n,Mn,P\nA1,1.5,0.04\nA2,2.5,0.06\n")
    assert list(table.columns) == ["样号", "Mn (%)", "P (%)"]


def test_an_element_that_is_reported_twice_is_not_chosen_blindly(tmp_path):
    table = read(tmp_path, ",ICP61,OG62\nSAMPLE,Fe,Fe\nDESCRIPTION,%,%\nA1,>50,61\nA2,31,\n")
    assert read_grades(table, "Fe OG62").values[0] == 61
    table = read(tmp_path, "id,Fe,Fe\n,%,ppm\nA1,45,450000\nA2,31,310000\n")
    assert read_grades(table, "Fe (ppm)").values[0] == 450000
    with pytest.raises(InputError, match="two columns named 'Fe'"):
        table.require("Fe")


def test_bands_keep_their_names_under_a_row_of_units(tmp_path):
    table = read(tmp_path, "id,Mn,B02,450,0.5\n,%,%,%,um\nA1,1,20,21,22\nA2,2,30,31,32\n")
    assert list(table.columns) == ["id", "Mn (%)", "B02", "450", "0.5 (um)"]


def test_notes_as_wide_as_a_narrow_table(tmp_path):
    assert read(tmp_path, "Client,ACME\nJob,123\nid,Fe\nA1,31\nA2,45\n").ids == ["A1", "A2"]


@pytest.mark.parametrize(
    "first",
    [
        "R0,,,n.d.,X",
        "R0,,,<LOD,<LOD",
        "Outcrop,,,LNR,LNR",
        "Blank,,,X,X",
        "R0,,,,",
        ",511000,4229000,40,9",
    ],
)
def test_a_first_sample_with_gaps_is_no_part_of_the_header(tmp_path, first):
    table = read(tmp_path, f"{PLAIN}{first}\n{BODY}")
    assert (len(table), list(table.columns)) == (4, PLAIN.strip().split(","))


@pytest.mark.parametrize(
    "labels",
    [
        ("Mean", "SD", "Min", "Max"),
        ("count", "mean", "std", "25%"),
        ("Average grade:", "Std. Dev.", "Grand Total"),
        ("平均值", "标准差", "最大值", "变异系数"),
        ("Média", "Desvio padrão", "Mínimo", "Máximo"),
        ("Promedio", "Desviación estándar", "Suma"),
        ("Media",),
        ("Min", "Q1", "P50", "Q3", "StDev.S"),
        ("合 计", "平 均", "检出限"),
        ("Mean Fe", "Median", "90th percentile", "CV (%)"),
    ],
)
def test_statistics_are_skipped_and_named(tmp_path, recorder, labels):
    rows = "".join(f"{label},511300,4229180,45,70\n" for label in labels)
    with listening(recorder):
        table = read(tmp_path, f"{PLAIN}{BODY}\n{rows}")
    assert table.ids == ["R1", "R2", "R3"]
    assert ", ".join(labels) in recorder.warnings[0]


def test_subtotals_controls_and_a_second_header_are_not_samples(tmp_path):
    text = f"{PLAIN}R0,1,2,40,9\nPit A Total,,,40,9\n{PLAIN}{BODY}Pulp Duplicates\nR1,,,45.1,118\n"
    table = read(tmp_path, text + "Reference Materials,,,,\nSTD 1,,,57,20\n")
    assert table.ids == ["R0", "R1", "R2", "R3"]


@pytest.mark.parametrize(
    "text",
    [
        "id,Fe\nND,30\nSD,31\nMN,32\nSE,33\n",
        "id,Fe\nMax 1,30\nBlank,\nTotal Creek,32\nMIN-04,33\n",
        "class,id,Fe\nAlta,A1,60\nMédia,A2,45\nBaixa,A3,20\nMédia,A4,40\n",
        "class,Fe\nAlta,60\nMédia,45\nBaixa,20\nMédia,40\n",
        "zone,Fe,note\nMIN,60,\nWST,15,wet\nWST,20,\nMIN,40,\n",
        "pit,id,Fe\nLD,A1,60\nKB,A2,45\nKB,A3,20\nKB,A4,40\n",
        "class,Fe\nLQ,30\nHQ,62\nLQ,33\nHQ,64\n",
        "note,Fe\n,40\n,n.d.\nwet,41\n,44\n",
        "id,Fe\nP7,30\nP8,31\nP9,32\nP10,33\n",
        "id,Fe\nP10,30\nP20,31\nP30,32\nP40,33\nMean,31.5\n",
        "id,Fe\nMAX-1,30\nSD12,31\nMin (A3),32\nN Pit,33\n",
        "id,Fe\nA1 average,30\nA2 average,31\nA3 average,32\nA4 average,33\n",
        "id,Fe\nA1,30\nQC,\nA2,32\nA3,33\n",
    ],
)
def test_samples_that_are_named_like_statistics_stay(tmp_path, text):
    assert len(read(tmp_path, text)) == 4


@pytest.mark.parametrize("end", ["\n", PLAIN, "Batch 2\n"])
def test_samples_go_on_after_the_controls(tmp_path, end):
    table = read(tmp_path, f"{PLAIN}R0,1,2,40,9\nStandards\n\n{PLAIN}STD 1,,,57,20\n{end}{BODY}")
    assert [name for name in table.ids if name != "Batch 2"] == ["R0", "R1", "R2", "R3"]


def test_rows_follow_a_later_header_with_other_columns(tmp_path):
    table = read(tmp_path, "id,Al,Fe\nA1,3,44\nID,FE,Mn,Al\nA2,45,1,4\nid,Al,Fe\nA3,5,46\n")
    assert table.ids == ["A1", "A2", "A3"]
    assert [table.texts(name) for name in ("Al", "Fe", "Mn")] == [
        ["3", "4", "5"],
        ["44", "45", "46"],
        ["", "1", ""],
    ]


def test_a_later_header_must_have_the_same_units(tmp_path):
    first = "id,Fe,Cu\n,%,ppm\nA1,44,120\n"
    assert read(tmp_path, first + "id,Fe,Cu\n,%,ppm\nA2,45,90\n").ids == ["A1", "A2"]
    with pytest.raises(InputError, match="second header"):
        read(tmp_path, first + "id,Fe,Cu\n,%,%\nA2,45,0.009\n")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Site,North\nid,Fraction,Fe,S\nA1,fine,44,1\n", "id,Fraction,Fe,S"),
        ("Method,Station,Fe,Mn\n,,%,%\nXRF,A1,44,1\n", "Method,Station,Fe,Mn (%)"),
        ("id,x,Latitude,Depth,Fe\n,m,deg,ft,%\nA1,1,2,3,44\n", "id,x,Latitude,Depth (ft),Fe"),
    ],
)
def test_columns_keep_their_names(tmp_path, text, names):
    assert list(read(tmp_path, text + text.splitlines()[-1]).columns) == names.split(",")


def test_statistics_alone_are_no_table(tmp_path):
    with pytest.raises(InputError, match="no rows of data"):
        read(tmp_path, "id,Fe\nMean,40\nSD,3\n")


def test_a_workbooks_sheet_can_be_named(tmp_path):
    book = openpyxl.Workbook()
    for name, grade in (("North", 31), ("South", 45)):
        sheet = book.create_sheet(name)
        sheet.append(["id", "Fe"])
        sheet.append(["A1", grade])
    book.save(tmp_path / "a.xlsx")
    assert read_table(tmp_path / "a.xlsx|layername=South").numbers("Fe").tolist() == [45]
    with pytest.raises(InputError, match="North, South"):
        read_table(tmp_path / "a.xlsx|layername=East")
