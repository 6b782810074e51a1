import numpy as np
import pytest
from full_disk import room_for
from shapely.geometry import MultiPoint, Point, Polygon, box

from tfe_mapper.errors import InputError, OutputError
from tfe_mapper.geo.coordinates import Points, parse_crs
from tfe_mapper.tables.files import read_table, write_table
from tfe_mapper.tables.geometries import polygons
from tfe_mapper.tables.locations import locate, with_points
from tfe_mapper.tables.table import Table

# On a UTM zone's central meridian at the equator, the coordinates are known by definition.
ORIGIN_M, ORIGIN_DEGREES, ZONE = [500000, 0], [123, 0], "EPSG:32651"


def table(**columns):
    return Table.from_cells(list(columns), [[cell] for cell in columns.values()])


@pytest.mark.parametrize(
    ("columns", "crs"),
    [
        ({"x": "500000", "y": "0", "crs": "epsg: 32651"}, None),
        ({"Easting (m)": "500000", "NORTHING": "0"}, "32651"),
        ({"UTM_Easting": "500000", "UTM Northing": "0"}, ZONE),
        ({"Latitude": "0", "Longitude": "123"}, None),
        ({"lat": "0", "lon": "123"}, ZONE),
        ({"lat": "0°0'0\"N", "lon": "122°59′60″E"}, None),
        ({"x": "500000", "y": "0", "lon": "123", "lat": "0"}, None),
        ({"WKT": "POINT Z (500000 0 250)"}, ZONE),
    ],
)
def test_coordinates_as_people_head_them(columns, crs):
    assert locate(table(**columns), crs).to(ZONE).xy[0] == pytest.approx(ORIGIN_M, abs=1e-3)


def test_south_and_west_are_negative():
    assert locate(table(lon="44°30'W", lat="20°15'S")).xy.tolist() == [[-44.5, -20.25]]


def test_rows_may_each_have_their_crs():
    mixed = Table.of({"x": [500000, 123], "y": [0, 0], "crs": [ZONE, "EPSG:4326"]})
    assert locate(mixed).xy == pytest.approx(np.array([ORIGIN_M] * 2), abs=1e-3)


def test_z_and_multipoints_have_one_position():
    shapes = [Point(1, 2, 3).wkb, MultiPoint([(0, 2), (2, 2)]).wkb, None]
    points = locate(Table.from_cells(["id"], [[1, 2, 3]], shapes, crs=ZONE))
    assert points.xy[:2].tolist() == [[1, 2], [1, 2]]
    assert points.placed.tolist() == [True, True, False]


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ({"x": "500000", "y": "0"}, "which CRS"),
        ({"lon": "41.1", "lat": "123.1"}, "swapped"),
        ({"lon": "500000", "lat": "4549870"}, "not degrees"),
        ({"x": "1", "y": "2", "crs": "mine grid"}, "not a known CRS"),
        ({"TFe": "30"}, "no coordinates"),
    ],
)
def test_doubtful_coordinates_name_the_cause(columns, cause):
    with pytest.raises(InputError, match=cause):
        locate(table(**columns))


def test_a_crs_is_never_read_from_a_file(tmp_path):
    (tmp_path / "crs.wkt").write_text(parse_crs(ZONE).to_wkt())
    with pytest.raises(InputError):
        parse_crs(str(tmp_path / "crs.wkt"))


def test_one_impossible_point_spoils_no_other():
    moved = Points(np.array([ORIGIN_DEGREES, [123, 95.0]]), "EPSG:4326").in_metres()
    assert moved.placed.tolist() == [True, False]


@pytest.mark.parametrize("suffix", ["csv", "gpkg", "shp", "geojson"])
def test_points_come_back_from_every_format(tmp_path, suffix):
    if suffix != "csv":
        pytest.importorskip("pyogrio")
    cells = {"id": ["007", "铁"], "fid": [1, 1], "TFe": np.array([32.5, "<0.5"], dtype=object)}
    xy = np.array([[500000.5, 10], [500010, 20]])
    write_table(with_points(Table.of(cells), Points(xy, ZONE)), tmp_path / f"a.{suffix}")
    back = read_table(tmp_path / f"a.{suffix}")
    assert (back.ids, back.texts("TFe")) == (["007", "铁"], ["32.5", "<0.5"])
    assert locate(back).to(ZONE).xy == pytest.approx(xy)


def test_polygons_are_moved_and_mended():
    bow_tie = Polygon([(0, 0), (2, 2), (2, 0), (0, 2)])
    ring = box(500000, 0, 500100, 100).difference(box(500010, 10, 500020, 20))
    zones = Table.from_cells(["id"], [[1, 2, 3]], [bow_tie.wkb, None, ring.wkb], crs=ZONE)
    assert [shape and shape.area for shape in polygons(zones, ZONE)] == [2, None, 9900]
    moved = polygons(zones, "EPSG:4326")[2]
    assert moved.bounds[:2] == pytest.approx(ORIGIN_DEGREES)
    assert len(moved.interiors) == 1


@pytest.mark.parametrize("extension", ["shp", "geojson"])
def test_a_layer_cut_short_by_a_full_disk_is_noticed(tmp_path, extension):
    pytest.importorskip("pyogrio")
    rows = Table.of({"note": ["ore" * 60] * 500})
    layer, path = with_points(rows, Points(np.ones((500, 2)), ZONE)), tmp_path / f"a.{extension}"
    write_table(layer, path)
    room = max(each.stat().st_size for each in tmp_path.iterdir()) - 50
    with pytest.raises(OutputError, match="disk may be full"), room_for(room):
        write_table(layer, path.with_stem("b"))


def test_a_shapefile_is_refused_where_it_would_cut_a_character_in_half(tmp_path):
    layer = with_points(Table.of({"全铁品位": [32.5]}), Points(np.ones((1, 2)), ZONE))
    with pytest.raises(OutputError, match=r"全铁品位.*GeoPackage"):
        write_table(layer, tmp_path / "a.shp")


def test_polygons_in_text_take_their_crs_from_a_column_or_are_refused_if_it_varies():
    square = box(123, 0, 123.001, 0.001).wkt
    table = Table.of({"WKT": [square, square], "EPSG": ["4326", "EPSG:4326"]})
    assert polygons(table, ZONE)[1].bounds[:2] == pytest.approx(ORIGIN_M, abs=0.01)
    with pytest.raises(InputError, match="several CRSs"):
        polygons(table.with_columns({"EPSG": ["4326", "32651"]}), ZONE)
