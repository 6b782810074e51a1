"""Drill and blast holes, with means that are worked out by hand."""

import numpy as np
import pytest

from tfe_mapper.errors import InputError, ParameterError
from tfe_mapper.progress import listening
from tfe_mapper.tables.assays import read_grades
from tfe_mapper.tables.collars import at_collars
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.holes import one_row_a_hole
from tfe_mapper.tables.locations import locate
from tfe_mapper.tables.table import Table

ZONE, HEADER = "EPSG:32651", "HOLEID,x,y,FROM,TO,TFe"


def table(header, rows):
    cells = [[cell or None for cell in row.split(",")] for row in rows.split()]
    return Table.from_cells(header.split(","), list(zip(*cells, strict=True)))


@pytest.fixture
def holes(recorder):
    def holes(rows, depths=(), header=HEADER):
        with listening(recorder):
            return one_row_a_hole(table(header, rows), ZONE, depths)

    return holes


def said(recorder, *words):
    return any(all(word in warning for word in words) for warning in recorder.warnings)


def test_a_hole_counts_by_its_top_interval_in_any_order(holes, recorder):
    found = holes("A,5,5,3,6,10 B,50,5,0,2,41 a,5,5,0,3,30 B,50,5,2,4,1 C,90,5,6,9,7")
    assert (found.ids, found.texts("TFe")) == (["a", "B", "C"], ["30", "41", "7"])
    assert said(recorder, "5 intervals of 3 holes") and said(recorder, "below the surface: C.")


def test_a_hole_that_starts_far_below_the_others_gets_no_grade(holes, recorder):
    assert holes("A,5,5,0,2,30 B,50,5,0,2,41 C,90,5,86,88,60").texts("TFe") == ["30", "41", ""]
    assert said(recorder, "no grade", ": C.")
    assert holes("A,5,5,40,42,30 B,50,5,44,46,41").texts("TFe") == ["30", "41"]


def test_a_deeper_assay_never_stands_for_a_missing_top(holes):
    found = holes("A,5,5,0,3, A,5,5,3,6,10 B,50,5,0,3,<20 B,50,5,3,6,40")
    assert found.texts("TFe") == ["", "<20"]


@pytest.mark.parametrize(
    "header",
    [
        *("BHID,X,Y,mFrom,mTo,TFe", "hole_id,X,Y,depth_from,depth_to,TFe", "id,X,Y,Top,Base,TFe"),
        *("Furo,E,N,De (m),Até (m),TFe", "钻孔编号,东坐标,北坐标,自,至,TFe"),
        *("孔号,x,y,起始深度/m,终止深度/m,TFe", "Drill Hole,x,y,SAMPFROM,SAMPTO,TFe"),
        *(
            "what,x,y,from_m,to_m,TFe",
            "Nº Furo,E,N,Topo,Base,TFe",
            "Furo,E,N,PROF_INI,PROF_FIM,TFe",
        ),
        *("工程号,x,y,起点(m),终点(m),TFe", "Well,x,y,Depth1,Depth2,TFe"),
    ],
)
def test_intervals_as_people_head_them(holes, header):
    assert holes("A,5,5,0,1,30 A,5,5,1,4,10", (0, 4), header).texts("TFe") == ["15"]


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        ("Hole,x,y,From,Length,TFe", "A,5,5,1,3,10 A,5,5,0,1,30"),
        ("Hole,x,y,Depth,TFe", "A,5,5,1-4,10 A,5,5,0-1,30"),
        ("Hole,x,y,Depth,TFe", "A,5,5,4,10 A,5,5,1,30"),
        ("BHID,X,Y,Z,Depth,TFe", "A,6,5,97,12,10 A,5,5,99,12,30"),
        ("Sample,x,y,Depth,TFe", "S2,5,5,4,10 S1,5,5,1,30"),
        ("Sample,x,y,FROM,TO,TFe", "S1,5,5,0,2,30 S2,6,5,2,4,10 S3,8,5,6,8,9"),
        (HEADER, "A,5,5,117,114,10 A,5,5,120,117,30"),
        (HEADER, "A,5,5,0,0.5,30 A,8,6,0.5,1,10"),
        (HEADER, "A,5,5,-1,-4,10 A,5,5,0,-1,30"),
        (HEADER, "A,5,5,1,4,10 A,,,0,1,30"),
        (HEADER, "A,5,5,0,1,30 ,,,1,4,10"),
        (HEADER, "A,5,5,0,1,28 A,5,5,0,1,32 A,5,5,1,4,10"),
        ("Sample,x,y,FROM,TO,TFe", "S1,5,5,0,1,30 S2,,,1,4,10"),
    ],
)
def test_other_layouts_give_the_same_top(holes, header, rows):
    found = holes(rows, header=header)
    assert (found.texts("TFe"), locate(found).xy.tolist()) == (["30"], [[5, 5]])


@pytest.mark.parametrize(
    ("intervals", "mean", "report"),
    [
        ("4,12,10 0,1,30 1,4,20", "15", "from 0 to 10"),
        ("0,2,30 6,10,15", "20", "stands for all of it: A."),
        ("0,2,30 2,6,-99 6,10,15", "20", "stands for all of it: A (TFe)"),
        ("0,6,30 4,10,10", "20", "overlap"),
        ("0,10,30 0,10,10 0,10,", "20", "overlap"),
        ("0,4,30", "", "less than half of the depth is assayed: A."),
        ("12,15,30", "", "less than half of the depth is assayed: A."),
        ("0,4,30 4,10,n.s.", "", "less than half of the depth is assayed: A (TFe)"),
        ("0,5,<20 5,10,40", "<30", ""),
        ("0,5,>60 5,10,40", ">50", ""),
        ("0,5,<0.2 5,10,40", "20.05", ""),
        ("0,10,30 9,3,10", "30", "without sound depths, which are left out: A."),
    ],
)
def test_a_composite_weighs_by_length(holes, recorder, intervals, mean, report):
    rows = " ".join(f"A,5,5,{interval}" for interval in intervals.split())
    assert holes(f"{rows} B,50,5,0,20,1", (0, 10)).texts("TFe") == [mean, "1"]
    assert said(recorder, report)


def test_a_composite_takes_each_rows_unit(holes):
    rows = "A,5,5,0,1,30,% A,5,5,1,2,100000,ppm B,9,9,0,1,200000,ppm B,9,9,1,2,40,% C,1,1,0,2,9,%"
    grades = read_grades(holes(rows, (0, 2), f"{HEADER},Units"), "TFe")
    assert (grades.unit, grades.values.tolist()) == ("%", pytest.approx([20, 30, 9]))


def test_an_inclined_hole_stands_where_the_intervals_that_count_do(holes):
    rows = "A,8,5,4,8,10 A,4,5,0,4,30 A,12,5,8,12,1"
    assert locate(holes(rows)).xy.tolist() == [[4, 5]]
    mean = holes(rows, (0, 6))
    assert locate(mean).xy == pytest.approx(np.array([[16 / 3, 5]]))
    assert mean.matrix(["FROM", "TO"]).tolist() == [[0, 6]]


def test_blasts_that_each_number_their_holes_from_1(holes, recorder):
    found = holes("1,5,5,0,5,30 1,,,5,10,10 1,500,5,0,5,50 1,,,5,10,30", (0, 10))
    assert (found.texts("TFe"), locate(found).xy[:, 0].tolist()) == (["20", "40"], [5, 500])
    assert said(recorder, "several holes")


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        ("Hole,x,y,RL,TFe", "1,5,5,100,30 1,105,5,40,20"),
        (HEADER, "1,5,5,0,12,30 1,500,5,12,24,20"),
        ("Sample,x,y,FROM,TO,TFe", "S1,5,5,0,0.2,30 S1D,5,5,0,0.2,20"),
        ("Sample,x,y,FROM,TO,TFe", "S1,5,5,0,0.2,30 S2,9,5,0.2,0.4,20"),
    ],
)
def test_rows_that_are_not_one_below_the_other_all_stay(holes, header, rows):
    assert (holes(rows, header=header) or table(header, rows)).texts("TFe") == ["30", "20"]


def test_a_trench_keeps_its_samples_beside_an_inclined_hole(holes, recorder):
    trench = " ".join(f"S{at},T1,{at},5,{at},{at + 1},{30 + at}" for at in range(20))
    hole = " ".join(f"D{at},D1,{at * 0.7},90,{at},{at + 1},{9 + at}" for at in range(20))
    found = holes(f"{trench} {hole}", header=f"Sample,{HEADER}")
    assert found.ids == [*(f"S{at}" for at in range(20)), "D1"]
    assert found.numbers("TFe").tolist() == [*range(30, 50), 9]
    assert said(recorder, "trenches", ": T1.")


def test_grab_samples_among_holes_stay(holes):
    found = holes("A,5,5,0,3,30 A,5,5,3,6,10 ,70,5,,,44 G2,90,5,,,45")
    assert found.texts("TFe") == ["30", "44", "45"]


def test_a_table_without_intervals_has_no_holes(holes, recorder):
    assert holes("A,5,5,May,June,30 A,5,5,June,July,10") is None
    assert said(recorder, "several rows")
    with pytest.raises(ParameterError, match="FROM and TO"):
        holes("A,5,5,30", (0, 3), "HOLEID,x,y,TFe")
    with pytest.raises(InputError, match="from 0 to 3"):
        holes("A,5,5,0,3,30", (10, 20))


def test_every_hole_and_every_collar_comes_out(recorder):
    assays = table("SampleID,Hole,From,To,TFe", "1,dh1,3,6,10 2,DH1,0,3,30 3,DH9,0,3,50")
    collars = table("BHID,XCOLLAR,YCOLLAR,Bench", "DH02,70,5,b DH01,5,5,a DH01,5,5,a")
    with listening(recorder):
        joined, column = at_collars(assays, collars, ZONE)
        found = one_row_a_hole(joined, None, (), column)
    assert (found.ids, found.texts("TFe")) == (["dh1", "DH9", "DH02"], ["30", "50", ""])
    assert found.texts("Bench") == ["a", "", "b"]
    assert np.array_equal(locate(found).xy[:, 0], [5, np.nan, 70], equal_nan=True)
    assert said(recorder, "no collar", "DH9") and said(recorder, "no assay", "DH02")


@pytest.mark.parametrize(
    ("collars", "cause"), [("A,5,5 A,70,5", "duplicate ids"), ("B,5,5", "No hole")]
)
def test_collars_that_cannot_be_matched_are_refused(collars, cause):
    with pytest.raises(InputError, match=cause):
        at_collars(table("Hole,TFe", "A,30"), table("Hole,x,y", collars), ZONE)


def test_the_demos_holes(shared_data):
    intervals = read_table(shared_data / "cases/drill-intervals/intervals.csv")
    top, whole = (one_row_a_hole(intervals, None, depths) for depths in ((), (0, 12)))
    assert (len(top), top.ids[0], top.numbers("TFe_pct")[0]) == (82, "SIM-001", 17.56)
    assert whole.numbers("TFe_pct") == pytest.approx(
        intervals.numbers("TFe_pct").reshape(82, 4).mean(axis=1)
    )
