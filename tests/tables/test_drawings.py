"""DXF, KML and GPX, and vector files with awkward names."""

from pathlib import Path

import numpy as np
import pytest
import shapely.wkb
from drawn_files import (
    circle,
    hatch,
    insert,
    label,
    mesh,
    placemark,
    polyline,
    square,
    write_dxf,
    write_gpx,
    write_kml,
)

from tfe_mapper.errors import InputError
from tfe_mapper.geo.coordinates import Points, parse_crs
from tfe_mapper.progress import listening
from tfe_mapper.tables.drawings import as_polygon_layer, in_crs_of, with_prj
from tfe_mapper.tables.files import read_table, write_table
from tfe_mapper.tables.geometries import polygons
from tfe_mapper.tables.locations import locate, with_points
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Blocks, Extract, Prepare

pytest.importorskip("pyogrio")

ZONE = "EPSG:32651"
OVERLAY = """<GroundOverlay><name>Plan</name><Icon><href>plan.png</href></Icon><LatLonBox>
<north>1</north><south>0</south><east>1</east><west>0</west></LatLonBox></GroundOverlay>"""


def areas(path, recorder=None):
    with listening(recorder):
        layer = as_polygon_layer(read_table(path))
    return dict(zip(layer.ids, (shape.area for shape in polygons(layer, None)), strict=True))


def test_an_outline_pasted_over_itself_counts_once(tmp_path, recorder):
    ring = square(511000.3, 4229000.7, 10)
    halves = ring[:3], [ring[0], *ring[2:]]
    drawing = write_dxf(tmp_path / "a.dxf", *map(polyline, (ring, ring[::-1], ring, *halves)))
    assert list(areas(drawing, recorder).values()) == pytest.approx([100, 50, 50])
    (warning,) = recorder.warnings
    assert warning.count("(Polygon)") == 2


def test_closed_polylines_count_once_and_all_else_is_named(tmp_path, recorder):
    drawing = write_dxf(
        tmp_path / "a.dxf",
        label("B1", 5, 5),
        polyline(square(0, 0, 10)),
        hatch(square(0, 0, 10)),
        circle(5, 5),
        polyline([*square(20, 0, 20), (20, 0.01)], closed=False),
        polyline(square(50, 0, 10), closed=False, layer="ROAD"),
        [0, "REGION", 8, "BLOCKS"],
    )
    assert areas(drawing, recorder) == {"B1": 100, "#2": 400}
    unread, others = recorder.warnings
    assert "REGION" in unread and "3 features" in others and "ROAD/" in others


def test_an_inserted_plan_gives_each_of_its_outlines(tmp_path):
    plan = polyline(square(0, 0, 10)), polyline(square(10, 0, 20)), label("B2", 15, 5)
    drawing = write_dxf(tmp_path / "a.dxf", insert(100, 100), inserted=plan)
    assert areas(drawing) == {"#1": 100, "B2": 400}


def test_a_mesh_is_named_and_left_out(tmp_path, recorder):
    drawing = write_dxf(tmp_path / "a.dxf", polyline(square(0, 0, 10)), mesh(square(0, 0, 5)))
    assert areas(drawing, recorder) == {"#1": 100}
    assert "TOPO/" in recorder.warnings[0]


def test_rings_and_paths_that_were_left_open_are_closed(tmp_path):
    marks = [
        placemark("A", Polygon=square(0, 0, 1)),
        placemark("B", Point=[(1, 1)], Polygon=square(0, 0, 2)[:3]),
        placemark("C", LineString=[*square(0, 0, 3), (0, 0.1)]),
    ]
    assert areas(write_kml(tmp_path / "a.kml", ore=marks)) == {"A": 1, "B": 2, "C": 9}
    layer = as_polygon_layer(read_table(write_kml(tmp_path / "b.kml", ore=marks[:1])))
    assert shapely.wkb.loads(layer.geometries[0]).area == 1


def test_a_cad_layer_can_be_picked(tmp_path):
    outlines = polyline(square(0, 0, 10)), polyline(square(0, 0, 90), layer="PIT")
    drawing = write_dxf(tmp_path / "a.dxf", *outlines)
    assert areas(Path(f"{drawing}|layername=PIT")) == {"#1": 8100}
    with pytest.raises(InputError, match="BLOCKS, PIT"):
        areas(Path(f"{drawing}|layername=ORE"))


def test_a_drawing_takes_its_prj_or_else_the_crs_of_ground_that_it_lies_on(tmp_path):
    drawing = read_table(write_dxf(tmp_path / "a.dxf", polyline(square(500_000, 4_000_000, 10))))
    ground = Points(np.array([[499_000, 3_999_000], [501_000, 4_001_000.0]]), ZONE)
    assert in_crs_of(drawing, ground).crs == in_crs_of(drawing, ground.to("EPSG:4326")).crs == ZONE
    with pytest.raises(InputError, match="--local-grid"):
        in_crs_of(drawing, ground.shifted((9000, 0)))
    (tmp_path / "a.prj").write_text(parse_crs("EPSG:31983").to_wkt())
    assert with_prj(drawing).crs == "EPSG:31983"


def test_every_folder_and_every_kind_of_outline_in_a_kml(tmp_path, recorder):
    one, two, three = ([*square(0, 0, side), (0, 0)] for side in (1, 2, 3))
    drawing = write_kml(
        tmp_path / "a.kml",
        ore=[placemark("A", Polygon=one), placemark("B", Point=[(1, 1)], Polygon=two)],
        empty=[],
        plans=[OVERLAY],
        waste=[placemark("Gate", Point=[(5, 5)]), placemark("C", LineString=three)],
    )
    assert areas(drawing, recorder) == {"A": 1, "B": 4, "C": 9}
    assert "Plan" in recorder.warnings[0] and "Gate (Point)" in recorder.warnings[1]
    assert list(read_table(drawing).columns) == ["Name", "folder"]


def test_a_receivers_waypoints_are_read_and_its_track_is_named(tmp_path, recorder):
    with listening(recorder):
        table = read_table(write_gpx(tmp_path / "a.gpx", S1=(123, 38), S2=(123.5, 39)))
    assert (table.ids, locate(table).xy.tolist()) == (["S1", "S2"], [[123, 38], [123.5, 39]])
    assert "a.gpx|layername=tracks" in recorder.warnings[0]


@pytest.mark.parametrize("suffix", [".gpkg", ".shp", ".geojson"])
@pytest.mark.parametrize("stem", ["!z", "new!/z", "z{};1", "(z)", "-z", "gpkg_z"])
def test_an_awkward_name_is_its_own_file(tmp_path, monkeypatch, stem, suffix):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "new!").mkdir()
    paths = {"other": Path(f"z{suffix}"), "own": Path(stem.format(suffix) + suffix)}
    for name, path in paths.items():
        write_table(with_points(Table.of({"id": [name]}), Points(np.ones((1, 2)), ZONE)), path)
    assert [read_table(path).ids for path in paths.values()] == [["other"], ["own"]]


@pytest.mark.parametrize("zones", ["dxf-blocks/blocks.dxf", "kml-multigeometry/blocks.kml"])
def test_four_drawn_blocks_hold_their_tonnes(shared_data, tmp_path, monkeypatch, zones):
    monkeypatch.setattr("tfe_mapper.reports.blocks_report.blocks_report", lambda *_: "")
    zones, output = shared_data / "cases" / zones, tmp_path / "a.gpkg"
    sizes = {"cutoff": 25, "rmse": 3, "thickness": 10, "density": 3}
    Blocks(grade=zones.with_name("grade.tif"), zones=zones, output=output, **sizes).run()
    graded = read_table(output)
    assert graded.numbers("tonnes") == pytest.approx([80 * 80 * 10 * 3] * 4, rel=1e-3)
    assert graded.crs and graded.numbers("mean_grade").min() > 0


def test_labelled_placemarks_limit_a_scene(shared_data, tmp_path):
    case = shared_data / "cases/kml-multigeometry"
    done = Prepare(scene=case / "scene.tif", area=case / "blocks.kml", output=tmp_path / "a.tif")
    assert done.run().clear_pixels == 17


def test_waypoints_are_extracted(shared_data, tmp_path):
    scene, points = "cases/own-names-no-masks/named.tif", "cases/gpx-waypoints/points.gpx"
    tool = Extract(
        scene=shared_data / scene, points=shared_data / points, output=tmp_path / "a.csv"
    )
    assert tool.run().points == 12
