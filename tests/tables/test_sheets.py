import csv

import numpy as np
import openpyxl
import pytest

from tfe_mapper import limits
from tfe_mapper.errors import InputError
from tfe_mapper.tables.cells import parse_number
from tfe_mapper.tables.files import read_table, write_table
from tfe_mapper.tables.table import Table

ROWS = [
    ["id", "x", "y", "TFe", "rock"],
    ["007", "512340.5", "4549870.25", "32.5", "ore"],
    ["008", "512350.5", "4549880.25", "8.125", "waste"],
    ["010", "512360.5", "4549890.25", "41", "ore"],
]


def joined(separator=",", rows=ROWS, end="\n"):
    return "".join(separator.join(row) + end for row in rows)


def read(tmp_path, content, name="铁矿 assays.csv"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_table(path)


def assert_clean(table):
    assert table.ids == ["007", "008", "010"]
    assert table.numbers("tfe").tolist() == [32.5, 8.125, 41]
    assert table.numbers("X").tolist() == [512340.5, 512350.5, 512360.5]


SAVED = {
    "clean": joined(),
    "semicolons and decimal commas": joined(";").replace(".", ","),
    "quoted decimal commas": joined(rows=[[f'"{c}"' for c in r] for r in ROWS]).replace(".", ","),
    "semicolons within cells": joined().replace("ore", "ore; red").replace("waste", "a; b"),
    "tabs": joined("\t", end="\r\n"),
    "spaces": joined("  "),
    "padded": joined(" , "),
    "old Mac": joined(end="\r"),
    "BOM": joined().encode("utf-8-sig"),
    "UTF-16": joined("\t").encode("utf-16"),
    "separator hint": "sep=;\n" + joined(";"),
    "title": "Assays, north pit; 2026\n\n" + joined(),
    "padded title": "Assays,,,,\nLab:,Anqian,Year:,2026,\n,,,,\n" + joined(),
    "empty rows and columns": joined(rows=[["", *r, ""] for r in ROWS], end="\n,,,,,,\n\n"),
    "total row": joined() + "Total,,,81.625,\n",
    "upper case": joined().upper(),
    "percent signs": joined().replace("32.5", "32.5 %").replace(",41,", ",41%,"),
    "thousands": joined(";").replace(".", ",").replace("512", "512."),
    "text numbers": joined().replace(",32.5", ",'32.5"),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_table_as_people_save_it_reads_as_the_clean_one(tmp_path, form):
    assert_clean(read(tmp_path, SAVED[form]))


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("gbk", "赤铁矿"),
        ("gbk", "磁铁石英岩 北采场"),
        ("utf-8", "赤铁矿"),
        ("cp1252", "minério"),
        ("cp1252", "formação ferrífera"),
        ("cp1252", "Erzkörper Süd"),
        ("utf-8", "minério"),
        ("utf-8", "Fe₂O₃"),
        ("utf-8", "Toë Râmô-Niçrâfö"),
    ],
)
def test_text_survives_its_encoding(tmp_path, encoding, words):
    table = read(tmp_path, joined().replace("ore", words).encode(encoding))
    assert_clean(table)
    assert table.texts("rock")[0] == words


def test_a_workbook_with_a_cover_sheet_a_title_and_percent_cells(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Assays")
    for row in [["North pit"], [], ROWS[0]]:
        sheet.append(row)
    for name, x, y, grade, rock in ROWS[1:]:
        sheet.append([name, x, float(y), float(grade) / 100, rock])
        sheet.cell(sheet.max_row, 4).number_format = "0.0%"
    book.save(tmp_path / "assays.xlsx")
    assert_clean(read_table(tmp_path / "assays.xlsx"))


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ("", "a.csv", "no rows"),
        ("id,TFe\n", "a.csv", "no rows"),
        ("id,TFe\nA,32,5\nB,31,2\n", "a.csv", "more cells than the header"),
        ('id,TFe\n"A,32\nB,31\n', "a.csv", "never closed"),
        ("id;TFe\nA;1,234\nB;2,345\n", "a.csv", "decimal comma or a thousands"),
        ("id,TFe,tfe\nA,1,2\n", "a.csv", "two columns"),
        ("id,Fe\nA,1\n", "a.csv", "no column 'TFe'"),
        ("not a zip", "a.xlsx", "not a readable workbook"),
    ],
)
def test_a_broken_or_ambiguous_table_names_the_cause(tmp_path, content, name, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, content, name).numbers("TFe")


def test_a_table_past_the_limit_is_refused(tmp_path):
    with pytest.raises(InputError, match="more than 200,000 rows"):
        read(tmp_path, "id,TFe\n" + "A,1\n" * (limits.TABLE_ROWS + 1))


def test_numbers_read_back_under_either_decimal_mark():
    for value in np.random.default_rng(0).normal(0, 1, 200) * 10.0 ** np.tile(range(8), 25):
        for text in (f"{value:.2f}", f"{value:,.2f}", f"{value:.4e}"):
            expected = float(text.replace(",", ""))
            assert parse_number(text) == expected
            assert parse_number(text.translate(str.maketrans(".,", ",."))) == expected


def test_text_is_never_a_formula_and_comes_back_unchanged(tmp_path):
    names = ["=1+1", "+A1", "-B2", "@SUM(A1)", "赤铁矿", 'a,"b"\nc']
    write_table(Table.of({"id": names, "=TFe": [-1.5] * 6}), tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    assert header[1] == "'=TFe"
    assert [row[0][0] for row in rows[:4]] == ["'"] * 4
    assert {row[1] for row in rows} == {"-1.5"}
    assert read_table(tmp_path / "out.csv").ids == names


def test_a_users_column_survives_one_of_ours_with_its_name():
    table = Table.of({"Status": ["approved"]}).with_columns({"status": ["used"]})
    assert (table.texts("input_Status"), table.texts("status")) == (["approved"], ["used"])


def test_a_workbook_keeps_the_leading_zeros_that_it_shows(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["id", "TFe"])
    book.active.append([7, 32])
    book.active["A2"].number_format = "000"
    book.save(tmp_path / "a.xlsx")
    assert read_table(tmp_path / "a.xlsx").ids == ["007"]


def test_an_id_field_of_zeros_yields_to_the_sample_names():
    assert Table.of({"Id": [0, 0], "Sample": ["A", "B"]}).ids == ["A", "B"]
