"""``--shift``: what it moves, how it may be typed, and what the extracted table remembers."""

import numpy as np
import pytest
from proving import proves_for
from rasterio.warp import transform
from small_mine import (
    CRS,
    centres,
)

from tfe_mapper.cli import main
from tfe_mapper.errors import ParameterError
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.locations import locate
from tfe_mapper.tools import AssaysToMap, Extract, PlanSamples

SHIFT = (-60, 200)
IN_FEET = "+proj=utm +zone=51 +datum=WGS84 +units=us-ft"


def true_xy(mine):
    return np.transpose(centres(mine.rows, mine.columns))


def misplaced(mine, crs=CRS, names="xy"):
    xy = transform(CRS, crs, *(true_xy(mine) - SHIFT).T)
    return mine.points(**{"x": None, "y": None, "crs": crs} | dict(zip(names, xy, strict=True)))


def assert_well_placed(mine, path):
    table = read_table(path)
    assert locate(table).to(CRS).xy == pytest.approx(true_xy(mine), abs=0.2)
    assert table.matrix(mine.bands) == pytest.approx(mine.sampled.T, abs=1e-6)


@proves_for((Extract, AssaysToMap), "shift")
def test_shift_moves_the_points_onto_their_ground(mine, tool):
    path = mine.path("csv")
    output = {"output" if tool is Extract else "samples": path}
    mine.run(tool, points=misplaced(mine), shift=SHIFT, **output)
    assert_well_placed(mine, path)


@pytest.mark.proves(PlanSamples, "shift")
def test_shift_moves_the_existing_samples(mine):
    plans = (
        mine.run(PlanSamples, count=5, **given).output.read_text()
        for given in ({"points": mine.points()}, {"points": misplaced(mine), "shift": SHIFT})
    )
    assert next(plans) == next(plans)


@pytest.mark.parametrize(
    ("crs", "names"),
    [("EPSG:4326", ("lon", "lat")), ("EPSG:3857", "xy"), (IN_FEET, ("Easting", "Northing"))],
)
def test_a_shift_is_metres_on_the_ground_in_any_crs(mine, crs, names):
    points = misplaced(mine, crs, names)
    output = mine.run(Extract, points=points, shift=SHIFT).output
    assert_well_placed(mine, output)
    kept = read_table(output).matrix(f"given_{name}" for name in names)
    assert kept == pytest.approx(read_table(points).matrix(names), rel=1e-12)


@pytest.mark.parametrize(
    "typed", [["--shift", "-60,200"], ["--shift=-60,200"], ["--shift", "-60", "200"]]
)
def test_a_negative_shift_can_be_typed(mine, typed):
    output = mine.path("csv")
    files = ["--scene", mine.scene(), "--points", misplaced(mine), "--output", output]
    assert main(["extract", *typed, *map(str, files)]) == 0
    assert_well_placed(mine, output)


@pytest.mark.parametrize("text", ["-60, 200", " -60 200", "-60;200", "\N{MINUS SIGN}60,+200.0"])
def test_a_dialogs_text_is_read(text):
    assert Extract(scene="s", points="p", output="o.csv", shift=text).shift == SHIFT


@pytest.mark.parametrize("text", ["60", "60,5,200", "east,200", "nan,0", "500000,4550000"])
def test_anything_but_two_lengths_is_refused(text):
    with pytest.raises(ParameterError, match="metres east and north"):
        Extract(scene="s", points="p", output="o.csv", shift=text)


@pytest.mark.parametrize("extension", ["csv", "gpkg", "shp"])
@pytest.mark.parametrize(("first", "second"), [(SHIFT, None), (SHIFT, SHIFT), ((-30, 190), SHIFT)])
def test_a_second_extract_neither_shifts_twice_nor_forgets(mine, extension, first, second):
    if extension != "csv":
        pytest.importorskip("pyogrio")
    once = mine.run(Extract, points=misplaced(mine), shift=first, output=mine.path(extension))
    twice = mine.run(Extract, points=once.output, shift=second).output
    assert_well_placed(mine, twice)
    record = read_table(twice).matrix(["given_x", "given_y", "shift_e_m", "shift_n_m"])
    assert record[:, :2] == pytest.approx(true_xy(mine) - SHIFT, abs=1e-3)
    assert (record[:, 2:] == SHIFT).all()


def test_a_geometry_is_kept_as_it_was_given(mine):
    texts = [f"POINT ({x} {y})" for x, y in true_xy(mine) - SHIFT]
    output = mine.run(Extract, points=mine.points(wkt=texts, x=None, y=None), shift=SHIFT).output
    assert_well_placed(mine, output)
    assert read_table(output).texts("given_wkt") == texts


def test_training_takes_the_shifted_positions(mine):
    points = misplaced(mine, "EPSG:4326", ("lon", "lat"))
    residuals = mine.path("csv")
    mine.model(table=mine.run(Extract, points=points, shift=SHIFT).output, residuals=residuals)
    assert locate(read_table(residuals)).to(CRS).xy == pytest.approx(true_xy(mine), abs=0.2)
