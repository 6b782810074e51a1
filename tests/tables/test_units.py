"""A grade's unit, from wherever the file states it. All the assays are made up."""

import numpy as np
import openpyxl
import pytest

from tfe_mapper.errors import InputError, OutputError
from tfe_mapper.geo.coordinates import Points
from tfe_mapper.progress import listening
from tfe_mapper.tables.assays import read_grades, refuse_unfit_unit, richest_possible
from tfe_mapper.tables.files import read_table, write_table
from tfe_mapper.tables.locations import with_points
from tfe_mapper.tables.repeats import one_row_a_sample
from tfe_mapper.tables.table import Table
from tfe_mapper.tables.units import label_and_unit


def table_of(text):
    header, *rows = (line.split(",") for line in text.split("|"))
    return Table.from_cells(
        header, [[c or None for c in cells] for cells in zip(*rows, strict=True)]
    )


def checked(table, target):
    grades = read_grades(table, target)
    refuse_unfit_unit(grades, table)
    return grades


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        (["Fe wt%", "Fe_wt_pct", "Fe (wt. %)", "%Fe", "FePct", "Fe, %", "Fe/10⁻²"], ("Fe", "%")),
        (["Fe [PPM]", "Feppm", "Fe-ppm", "Fe (µg/g)", "Fe(×10-6)"], ("Fe", "ppm")),
        (["Fe_mg_kg", "Fe (mg kg-1)"], ("Fe", "mg/kg")),
        (["Fe_fraction", "Fe (mass fraction)"], ("Fe", "fraction")),
        (["全铁", "全铁%", "全铁（％）"], ("全铁", "%")),
        (["W_pct"], ("W", "%")),
        (["Fe2O3(T)", "Fe2O3(T) (%)"], ("Fe2O3(T)", "%")),
        (["Fe (XRF)"], ("Fe (XRF)", "%")),
        (["clay_fraction"], ("clay_fraction", "")),
        (["percentile"], ("percentile", "")),
    ],
)
def test_units_as_headers_spell_them(columns, expected):
    assert set(map(label_and_unit, columns)) == {expected}


@pytest.mark.parametrize(
    ("text", "target", "values", "unit"),
    [
        ("Units,Fe|ppm,449600|ppm,620700", "Fe", [449600, 620700], "ppm"),
        ("Units,Fe|%,44.96|PPM,620700|wt%,30", "Fe", [44.96, 62.07, 30], "%"),
        ("Units,Fe|%,44.96|ppm,<200|%,30|cps,7|,8", "Fe", [44.96, 0.02, 30, np.nan, np.nan], "%"),
        ("Fe Concentration,Units|449600,PPM|620700,", "Fe", [449600, 620700], "ppm"),
        ("UNITS,MN|%,1.5|ppm,2000|%,1", "Mn", [1.5, 0.2, 1], "%"),
        ("Mn,Unit,Cu,Unit|1.5,%,120,ppm|2,%,90,ppm", "Cu", [120, 90], "ppm"),
        ("Cu,Cu_unit,Units|12,ppm,%|15,ppm,%", "Cu", [12, 15], "ppm"),
        ("Units,Fe_pct|ppm,44.96|ppm,62", "Fe_pct", [44.96, 62], "%"),
        ("Units,Density|ppm,3.1|ppm,3.4", "Density", [3.1, 3.4], ""),
        ("Unit,Fe|BIF,44.96|Shale,12", "Fe", [44.96, 12], "%"),
        ("Cu|120 ppm|<5 ppm|0.2 %|85ppm", "Cu", [120, 5, 2000, 85], "ppm"),
        ("Cu_ppm|120|1.5%|<5 mg/kg|>2 wt%", "Cu_ppm", [120, 15000, 5, 20000], "ppm"),
        ("TFe|0.45%|0.3 %", "TFe", [0.45, 0.3], "%"),
        ("TFe,MgO|45,0.2|62,0.1", "MgO", [0.2, 0.1], "%"),
        ("TFe (fraction)|0.45|0.62", "TFe", [0.45, 0.62], "fraction"),
    ],
)
def test_the_unit_comes_from_the_file_and_goes_into_the_next(tmp_path, text, target, values, unit):
    write_table(table_of(text).labelled(simulated=True), tmp_path / "a.csv")
    grades = checked(read_table(tmp_path / "a.csv"), target)
    assert grades.unit == unit
    assert grades.stated == pytest.approx(values, nan_ok=True)


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("TFe|0.45|0.62", "TFe"),
        ("全铁,SiO2|0.45,32|0.62,8", "全铁"),
        ("Fe,SiO2|0.45,0.32|0.62,0.08", "SiO2"),
        ("Fe|449600|620700", "Fe"),
        ("Fe|449600|62.07|30.62", "Fe"),
        ("Fe_pct|4496|6207", "Fe_pct"),
        ("Fe_fraction|45|62", "Fe_fraction"),
        ("Units,Fe,TFe|ppm,449600,45.1|ppm,620700,61.8", "TFe"),
    ],
)
def test_values_that_do_not_fit_the_unit_are_asked_about(text, target):
    with pytest.raises(InputError, match=r"unit in doubt.*\(fraction\)"):
        checked(table_of(text), target)


@pytest.mark.parametrize(
    ("number_format", "stored", "unit"),
    [("0.00%", 0.0045, "%"), ('0.00"%"', 0.45, "%"), ("0.00\\ \\p\\p\\m", 0.45, "ppm")],
)
def test_a_cells_format_states_its_unit(tmp_path, number_format, stored, unit):
    book = openpyxl.Workbook()
    book.active.append(["id", "Mn"])
    book.active.append(["A1", stored])
    book.active["B2"].number_format = number_format
    book.save(tmp_path / "a.xlsx")
    grades = checked(read_table(tmp_path / "a.xlsx"), "Mn")
    assert (grades.values.tolist(), grades.unit) == ([0.45], unit)


def test_magnetite_bounds_iron_in_any_unit():
    units = ("%", "ppm", "fraction", "")
    assert [richest_possible("Fe", unit) for unit in units] == [72.4, 724_000, 0.724, None]


def test_a_shapefile_does_not_cut_a_unit_off(tmp_path):
    table = Table.of({"Fe_total_ppm": [449600]})
    with pytest.raises(OutputError, match="needs geometries"):
        write_table(table, tmp_path / "a.shp")
    with pytest.raises(OutputError, match="Fe_total_ppm"):
        write_table(with_points(table, Points(np.ones((1, 2)), "EPSG:4326")), tmp_path / "a.shp")


def test_readings_of_one_sample_are_averaged_in_one_unit():
    table = one_row_a_sample(
        table_of(
            "Reading No,Units,Y,Fe,Cu,Sample|1,ppm,7,449000,<LOD,A|2,%,7,45.1,<LOD,A|"
            "3,ppm,7,-9999,30,A|4,ppm,9,620000,40,B"
        )
    )
    assert table.ids == ["A", "B"]
    assert checked(table, "Fe").values.tolist() == [450_000, 620_000]
    assert (table.texts("Y"), table.texts("Cu")) == (["7", "9"], ["<LOD", "40"])


@pytest.mark.parametrize(
    "text",
    [
        "id,Fe|A,58|A,64",
        "id,x,y,Fe|A,511000,4229000,44|A,519000,4221000,44.5",
        "id,From,To,Fe|A,0,1,44|A,1,2,44.5",
        "id,Test,Fe|A,Head,30|A,Concentrate,68",
    ],
)
def test_other_samples_of_one_name_are_not_averaged(text):
    with pytest.raises(InputError, match="duplicate ids"):
        one_row_a_sample(table_of(text))


def test_a_northing_is_not_converted_as_yttrium():
    table = table_of("File #,id,Units,Y,Fe|1,A,%,4229000,44|2,A,ppm,4229002,500000")
    assert one_row_a_sample(table).matrix(["Y", "Fe"]).tolist() == [[4229001, 47]]


def test_rows_that_disagree_are_refused_unless_they_are_readings(recorder):
    assert one_row_a_sample(table_of("id,Fe|A,44|A,46")).numbers("Fe").tolist() == [45]
    with pytest.raises(InputError, match=r"duplicate ids.*: B\."):
        one_row_a_sample(table_of("id,Fe|A,44|A,46|B,30|B,58"))
    with listening(recorder):
        one_row_a_sample(table_of("Shot,id,Fe|1,A,44|2,A,46|1,B,30|2,B,58"))
    assert recorder.warnings[-1].endswith("names: B.")
