"""Assays beside a map: however their places are given, they move the calls alike."""

import numpy as np
import pytest
from proving import proves_for
from shapely.geometry import box
from small_lab import NORTH, UTM, WEST, output_of, write_csv, write_map

from tfe_mapper.errors import InputError, ParameterError
from tfe_mapper.tools import Blocks, DigLines

TOOLS = (Blocks, DigLines)
X, Y = (np.mgrid[10:60:20, -50:0:20].reshape(2, -1).T + np.array([WEST, NORTH])).T
HOLES = [f"H{number}" for number in range(len(X))]
GRADES = 40 + np.linspace(-1, 1, len(X))
PLAIN = {"x": X, "y": Y, "crs": UTM, "TFe_pct": GRADES}


@pytest.fixture
def grade_by(tmp_path, tool):
    """The grade of a square that the map puts at 28, given some columns of assays in it."""
    write_map(tmp_path / "map.tif", np.full((6, 6), 28))
    square = {"wkt": box(WEST, NORTH - 60, WEST + 60, NORTH).wkt, "crs": UTM}
    own = {"zones": write_csv(tmp_path / "z.csv", square)} if tool is Blocks else {"min_width": 60}

    def grade_by(columns, **given):
        given |= {"grade": tmp_path / "map.tif", "rmse": 2, "cutoff": 30, **own}
        points = write_csv(tmp_path / "assays.csv", columns)
        (grade,) = output_of(tool, tmp_path, points=points, **given).numbers("mean_grade")
        return grade

    return grade_by


@proves_for(TOOLS, "points")
def test_assays_overrule_the_map(grade_by):
    assert grade_by(PLAIN) == pytest.approx(40, abs=0.5)


@proves_for(TOOLS, "target")
def test_the_column_is_named_and_converted(grade_by):
    columns = PLAIN | {"TFe_pct": 10, "Checked": GRADES}
    assert grade_by(columns, target="checked") == pytest.approx(40, abs=0.5)


@proves_for(TOOLS, "crs", "x_column", "y_column", "shift")
def test_places_in_unusual_columns_are_shifted(grade_by):
    columns = {"a": X + 5000, "b": Y, "TFe_pct": GRADES}
    found = grade_by(columns, crs=UTM, x_column="a", y_column="b", shift=(-5000, 0))
    assert found == pytest.approx(40, abs=0.5)


@proves_for(TOOLS, "collars", "depth")
def test_holes_count_by_their_composites(grade_by, tmp_path):
    collars = write_csv(tmp_path / "collars.csv", {"hole": HOLES, "x": X, "y": Y, "crs": UTM})
    top = np.repeat([0, 5], len(X))
    intervals = {
        "hole": HOLES * 2,
        "from": top,
        "to": top + 5,
        "TFe_pct": np.r_[GRADES, GRADES + 10],
    }
    assert grade_by(intervals, collars=collars, depth=(0, 10)) == pytest.approx(45, abs=0.5)


@pytest.mark.parametrize("tool", [Blocks])
def test_assays_that_cannot_serve_are_refused(grade_by):
    with pytest.raises(ParameterError, match=r"Name the assay column.*Checked"):
        grade_by({"x": X, "y": Y, "crs": UTM, "Checked": GRADES})
    with pytest.raises(InputError, match="no row with both"):
        grade_by(PLAIN | {"TFe_pct": "n/a"})
