import numpy as np
import pytest

from tfe_mapper.errors import InputError, ParameterError
from tfe_mapper.parameters import Limits
from tfe_mapper.planning.grade_columns import FIRST_MAP, GradeColumns, find_grade
from tfe_mapper.planning.limits import is_penalty, read_limits
from tfe_mapper.tables.table import Table


def read(typed):
    return [(x.name.lower(), x.is_upper, x.value) for x in read_limits(Limits().parse(typed))]


@pytest.mark.parametrize(
    "typed",
    [
        ["TFe_pct>=30.5", "SiO2_pct<=55"],
        ["TFe_pct", ">=", "30.5", "SiO2_pct", "<=", "55"],
        "TFe_pct>=30.5 SiO2_pct<=55",
        "TFe_pct>=30.5,SiO2_pct<=55",
        "TFe_pct>=30,5,SiO2_pct<=55,",
        "'TFe_pct>=30.5' 'SiO2_pct<=55'",
        "tfe_PCT ≥ 30,5 %; sio2_pct ≤ 55%",
        "TFe_pct > 30.5 and SiO2_pct =< 55",
        "TFe_pct\uff1e\uff1d30.5\uff0cSiO2_pct\uff1c55",
    ],
)
def test_limits_are_read_however_they_are_typed(typed):
    assert read(typed) == [("tfe_pct", False, 30.5), ("sio2_pct", True, 55)]


def test_a_range_and_names_with_spaces():
    both = [("total fe (%)", False, 58), ("total fe (%)", True, 62)]
    assert read("Total Fe (%)>=58 Total Fe (%)<=62") == read("58<=Total Fe (%)<=62") == both


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("TFe_pct", "in quotes"),
        ("TFe_pct=30", "is no limit"),
        ("TFe>=30 SiO2", "'SiO2' is no limit"),
        ("TFe>=30-40", "is no limit"),
        ("TFe>=3O", "is no limit"),
        ("30>=40", "is no limit"),
        ("P_ppm<=1,200", "two ways"),
        ("Fe>=60 fe<=50", "No grade can meet"),
    ],
)
def test_what_is_no_limit_is_refused(typed, said):
    with pytest.raises(ParameterError, match=said):
        read(typed)


def test_a_limit_follows_its_column_into_another_unit():
    by_name, by_value, bare = read_limits(["P_ppm<=700 P<=0.07% P<=0.07"])
    assert by_name.on("P_pct", "%").value == bare.on("P_pct", "%").value == 0.07
    assert by_value.on("P_ppm", "ppm").value == 700
    assert by_name.margin(np.array([600, 750])).tolist() == [100, -50]


def test_penalties_are_known_by_their_usual_spellings():
    penalties = "SiO2_pct|SIO2|SiO₂ (%)|Sílica|Al2O3_XRF|P|Phos|S %|S_tot|LOI1000|L.O.I.|烧失量"
    assert [name for name in penalties.split("|") if not is_penalty(name)] == []
    assert not any(map(is_penalty, ["TFe_pct", "Fe", "Pt", "Pb_ppm", "Sn", "Tl", "mFe", ""]))


@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize(
    ("label", "unit", "typed"),
    [
        ("TFe", "%", "fe"),
        ("Al2O3", "%", "AL2O3_pct"),
        ("Cu_ICP", "ppm", "Cu_ICP"),
        ("全铁品位", "%", "全铁品位"),
    ],
)
def test_a_targets_columns_are_found_again(label, unit, typed, short):
    columns = GradeColumns.of(label, unit, short)
    table = Table.of({name: [1.0] for name in (*FIRST_MAP.names, *columns.names)})
    assert find_grade(table, typed) == columns
    assert columns.unit == unit
    assert not short or max(len(name.encode()) for name in columns.names) <= 10


def test_an_unnamed_grade_is_never_taken_for_a_penalty():
    table = Table.of({name: [1.0] for name in FIRST_MAP.names})
    assert find_grade(table, "TFe_pct") == FIRST_MAP
    with pytest.raises(InputError, match="no column 'SiO2_pct'"):
        find_grade(table, "SiO2_pct")
