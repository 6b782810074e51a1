import numpy as np
import pytest

from tfe_mapper.errors import InputError
from tfe_mapper.tables.assays import match_ids, read_grades
from tfe_mapper.tables.table import Table
from tfe_mapper.tables.units import label_and_unit


@pytest.mark.parametrize("target", ["TFe_pct", "EC"])
def test_codes_and_text_are_never_grades(target):
    cells = ["32.5", "<0.5", "n.d.", "-99", "-9999", None, "0", "41 %", "inf"]
    grades = read_grades(Table.from_cells([target], [cells]), target.lower())
    assert grades.values[np.isfinite(grades.values)].tolist() == [32.5, 0, 41]
    assert list(grades.faults) == [1, 2, 3, 4, 5, 8]
    assert "<0.5" in grades.faults[1]


@pytest.mark.parametrize(
    ("cell", "side", "number"),
    [
        *((cell, -1, 20) for cell in ("<20", "≤20", "<=20", "＜２０", "≦ 20", "'<20")),
        *((cell, 1, 45) for cell in (">45", ">45 %", "＞45％", "≥45", ">= 45.0")),
        ("< 0,5", -1, 0.5),
        ("<0,005", -1, 0.005),
    ],
)
def test_a_limit_is_read_but_is_no_measured_grade(cell, side, number):
    grades = read_grades(Table.from_cells(["TFe"], [[cell, "31.5", "<LOD", "<>3"]]), "TFe")
    assert grades.limits.tolist() == [side, 0, 0, 0]
    assert grades.stated[:2].tolist() == [number, 31.5]
    assert np.isnan(grades.values[0]) and "limit" in grades.faults[0]


def test_a_limit_may_repeat_its_columns_unit_but_no_other():
    grades = read_grades(Table.of({"Cu_ppm": ["<5 ppm", "<5 ppb"]}), "Cu_ppm")
    assert grades.limits.tolist() == [-1, 0]


@pytest.mark.parametrize("target", ["d13C", "change_pct"])
def test_a_signed_target_keeps_its_negative_values(target):
    values = [-9, -12.5, -3, -4.1, -0.5, -7, 1, -99]
    assert list(read_grades(Table.of({target: values}), target).faults) == [7]


def test_results_below_detection_are_not_grades_however_many():
    grades = read_grades(Table.of({"Cu_ppm": [-5, -5, -10, -5, 40, 12]}), "Cu_ppm")
    assert list(grades.faults) == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("column", "expected"),
    [
        ("TFe_pct", ("TFe", "%")),
        ("TFe（%）", ("TFe", "%")),
        ("Fe%", ("Fe", "%")),
        ("TFe", ("TFe", "%")),
        ("Cu_ppm", ("Cu", "ppm")),
        ("EC (dS/m)", ("EC", "dS/m")),
        ("soil_moisture", ("soil_moisture", "")),
    ],
)
def test_the_unit_is_read_from_the_name(column, expected):
    assert label_and_unit(column) == expected


def test_ids_match_through_case_and_lost_zeros_but_never_in_doubt():
    assays = Table.of({"Sample ID": ["7", "ore-2", "01", "001", "1.5"]})
    assert match_ids(["007", "ORE-02", "001", "x", "1.05"], assays).tolist() == [0, 1, 3, -1, -1]
    assert match_ids(["1"], assays).tolist() == [-1]


def test_duplicate_ids_cannot_be_joined():
    with pytest.raises(InputError, match=r"duplicate ids.*A7"):
        match_ids(["A7"], Table.of({"id": ["A7", "A7"]}))
