"""Columns of any name, a mine's own grid, collars and depths, in every tool that takes them."""

import numpy as np
import pytest
from proving import proves_for
from shapely.geometry import Polygon
from small_lab import QUICK, run
from small_mine import (
    CRS,
    GAP,
    PATCH,
    TARGET,
    bounds,
    centres,
    in_grid,
    inside,
    read_raster,
)

from tfe_mapper.cli import main
from tfe_mapper.errors import InputError, ParameterError
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.geometries import shapes
from tfe_mapper.tables.locations import locate
from tfe_mapper.tools import (
    AssaysToMap,
    Blocks,
    Bootstrap,
    Compare,
    Extract,
    Map,
    PlanSamples,
    Predict,
    Prepare,
    Train,
    Tune,
)

POINT_TOOLS = (Extract, AssaysToMap, PlanSamples)
TABLE_TOOLS = (Train, Predict, Compare, Bootstrap, Tune)
WRITES_SAMPLES = {Extract: "output", AssaysToMap: "samples", Train: "residuals"}


@pytest.fixture(autouse=True)
def _without_plots(monkeypatch):
    """Those of the experiments' reports."""
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *_, **__: None)


def area_in_grid(mine, window):
    west, east, south, north = bounds(window)
    corners = in_grid(np.array([west, east, east, west]), np.array([south, south, north, north]))
    return mine.write_csv({"wkt": [Polygon(np.transpose(corners)).wkt]})


def outcome(mine, tool, **given):
    """Numbers that depend on where the samples lie, and on their grades."""
    if tool is PlanSamples:
        return locate(read_table(mine.run(tool, count=5, **given).output)).xy
    if tool is Predict:
        return mine.predicted(mine.model(), **given)
    if tool in QUICK:
        located = {"learner": "vtelm"} if tool is Tune else {"use_location": True}
        return read_table(mine.run(tool, **QUICK[tool] | located | given).output).numbers("rmse")
    path = mine.path("csv")
    mine.run(tool, **{WRITES_SAMPLES[tool]: path}, **given)
    table = read_table(path)
    return np.c_[locate(table).xy, table.numbers(table.find(TARGET, "measured"))]


def right_outcome(mine, tool):
    if tool in WRITES_SAMPLES:
        return np.c_[(*centres(mine.rows, mine.columns), mine.assays)]
    return outcome(mine, tool, **{"points": mine.points()} if tool is PlanSamples else {})


@proves_for(POINT_TOOLS + TABLE_TOOLS, "x_column", "y_column", "local_grid")
def test_named_columns_in_a_mine_grid_serve_as_map_coordinates_do(mine, tool):
    mine.assays = mine.assays + mine.columns / 4
    name, write = ("points", mine.points) if tool in POINT_TOOLS else ("table", mine.table)
    along, across = in_grid(*centres(mine.rows, mine.columns))
    # GeoJSON, for one, says WGS 84 of any coordinates.
    kept = write(x=None, y=None, crs="EPSG:4326", along=along, across=across)
    told = {"x_column": "Along", "y_column": "across", "local_grid": mine.control()}
    found = outcome(mine, tool, **{name: kept}, **told)
    assert found == pytest.approx(right_outcome(mine, tool), rel=1e-9, abs=1e-3)


@proves_for(POINT_TOOLS, "collars", "depth")
def test_holes_count_by_their_composite_at_their_collar(mine, tool):
    names = [f"H{number}" for number in range(len(mine.assays))]
    grades = np.r_[mine.assays * 0, mine.assays - 2, mine.assays + 4]
    depths = {"FROM": np.repeat([3, 1, 0], len(names)), "TO": np.repeat([9, 3, 1], len(names))}
    holes = {
        "points": mine.write_csv({"hole": names * 3, **depths, TARGET: grades}),
        "collars": mine.points(id=None, BHID=names, **{TARGET: None}),
    }
    report = mine.path("html")
    reported = {"report": report} if tool is PlanSamples else {}
    found = outcome(mine, tool, **holes, **reported, depth="0,3")
    assert found == pytest.approx(right_outcome(mine, tool), rel=1e-9, abs=1e-6)
    assert not reported or "mean from 0 to 3" in report.read_text(encoding="utf-8")


@pytest.mark.parametrize(("change", "samples"), [(0, 40), (0.01, 80)])
def test_training_takes_a_holes_top_unless_each_interval_has_its_spectrum(mine, change, samples):
    x, y = np.tile(centres(mine.rows, mine.columns), 2)
    bands = dict(zip(mine.bands, np.c_[mine.sampled + change, mine.sampled], strict=True))
    depths = {"FROM": np.repeat([3, 0], 40), "TO": np.repeat([6, 3], 40)}
    grades = {TARGET: np.r_[mine.assays - 9, mine.assays]}
    result = mine.run(Train, table=mine.write_csv({"x": x, "y": y} | depths | grades | bands))
    measured = read_table(result.residuals).numbers("measured")
    assert measured == pytest.approx(grades[TARGET][-samples:])


@proves_for((Prepare, Map), "local_grid")
def test_an_area_may_be_in_the_mine_grid(mine, tool):
    output = mine.run(tool, area=area_in_grid(mine, GAP), local_grid=mine.control()).output
    assert np.array_equal(np.isfinite(read_raster(output)[0]), inside(GAP))


def test_validation_imitates_an_area_in_the_mine_grid(mine):
    mine.assays += np.random.default_rng(0).normal(size=40)
    in_map, anywhere = mine.run(Train, area=mine.area(PATCH)), mine.run(Train)
    found = mine.run(Train, area=area_in_grid(mine, PATCH), local_grid=mine.control())
    assert (found.folds, found.rmse) == ("spatial", pytest.approx(in_map.rmse))
    assert anywhere.folds == "spread"


@pytest.mark.proves(Blocks, "local_grid")
def test_blocks_in_the_mine_grid_come_out_on_the_map_with_its_misfit(mine):
    grades = np.where(inside(GAP), 40, 10)
    given = {"zones": area_in_grid(mine, GAP), "local_grid": mine.control(), "cutoff": 30}
    result = run(Blocks, mine.folder, grade=mine.write_stack([grades]), **given)
    block, (west, east, south, north) = read_table(result.output), bounds(GAP)
    assert block.matrix(["mean_grade", "area_m2"]).tolist() == [[40, 1600]]
    assert shapes(block)[0].bounds == pytest.approx((west, south, east, north), abs=1e-6)
    assert "misfit is 0.00 m" in result.report.read_text(encoding="utf-8")


def test_an_extracted_table_keeps_its_place_with_or_without_the_grid(mine):
    xy = centres(mine.rows, mine.columns)
    x, y = in_grid(*xy)
    once = mine.run(Extract, points=mine.points(x=x, y=y, crs=None), local_grid=mine.control())
    for grid in (None, mine.control()):
        twice = read_table(mine.run(Extract, points=once.output, local_grid=grid).output)
        assert locate(twice).xy == pytest.approx(np.transpose(xy), abs=1e-6)
        assert twice.numbers("given_x").tolist() == x.tolist()


def test_where_x_is_north_the_refusal_gives_the_cure(mine):
    east, north = centres(mine.rows, mine.columns)
    points = mine.points(x=north, y=east)
    with pytest.raises(InputError, match=r"swapped.*--x-column"):
        mine.run(Extract, points=points)
    output = mine.run(Extract, points=points, x_column="y", y_column="x").output
    assert locate(read_table(output)).xy.tolist() == np.c_[east, north].tolist()


@pytest.mark.parametrize("typed", ["0,12", "0 12", "0-12", " 0; 12", ["0", "12"], (0, 12.0)])
def test_depths_may_be_typed_in_any_way(typed):
    assert Extract(scene="s", points="p", output="o.csv", depth=typed).depth == (0, 12)


@pytest.mark.parametrize("typed", ["12", "12,0", "0,2,5", "-3,0", "top,3"])
def test_anything_but_two_depths_is_refused(typed):
    with pytest.raises(ParameterError, match="two depths"):
        Extract(scene="s", points="p", output="o.csv", depth=typed)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, "EPSG:32651") for name in ("collar", "mga", "mid", "xp")),
        ("gauss-krueger", "EPSG:4529"),
        ("x-is-north", "EPSG:4529 --x-column Y --y-column X"),
    ],
)
def test_surveys_as_they_are_exported(shared_data, tmp_path, name, options):
    cases, output = shared_data / "cases", tmp_path / "out.csv"
    scene, points = cases / "own-names-no-masks/named.tif", cases / f"coordinate-columns/{name}.csv"
    files = map(str, ["--scene", scene, "--points", points, "--output", output])
    assert main(["extract", *files, "--crs", *options.split()]) == 0
    table = read_table(output)
    assert table.ids[0] == "SIM-001"
    assert locate(table).to(CRS).xy[0] == pytest.approx((511318, 4229197), abs=0.05)
