"""``--exclude``, against each pixel's own distance from what was drawn."""

import numpy as np
import pytest
from drawn_files import label, polyline, write_dxf
from rasterio.warp import transform
from shapely.geometry import LineString, box
from terrain_samples import CRS, Site

from tfe_mapper.errors import InputError
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import Extract

ROAD = np.array([[-170, -93], [12, -41], [133, 152]])
SUMP = np.array([[-150, 50], [-100, 50], [-100, 120], [-150, 120]])


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path, size=40)


def wkt(kind, xy):
    listed = ", ".join(f"{x} {y}" for x, y in xy)
    return (
        f"POLYGON (({listed}, {xy[0][0]} {xy[0][1]}))"
        if kind == "area"
        else f"LINESTRING ({listed})"
    )


def layer(site, *rows, crs=CRS, header="width", name="exclude.csv"):
    """Rows of WKT and a width."""
    lines = [f"wkt;crs;{header}", *(f"{shape};{crs};{width}" for shape, width in rows)]
    (site.folder / name).write_text("\n".join(lines), encoding="utf-8")
    return site.folder / name


def assert_strip(site, masked, width_m, line=ROAD):
    pixels = zip(site.east.ravel(), site.north.ravel(), strict=True)
    away_m = np.array(
        [LineString(line).distance(box(x - 5, y - 5, x + 5, y + 5)) for x, y in pixels]
    )
    decided = np.abs(away_m - width_m / 2) > 0.15
    assert (masked.ravel() == (away_m < width_m / 2))[decided].all()


def in_sump(site):
    return (abs(site.east + 125) < 25) & (abs(site.north - 85) < 35)


def test_a_polygon_on_the_pixels_edges_takes_no_neighbour(site):
    masked = site.masked(exclude=layer(site, (wkt("area", SUMP + site.middle), "")))
    assert (masked == in_sump(site)).all()


@pytest.mark.parametrize(
    ("header", "cell", "given", "width_m"),
    [
        ("width", "", 3, 3),
        ("WIDTH", "24", 3, 24),
        ("Width (m)", "12,5", None, 12.5),
        ("width", "30 m", None, 30),
        ("width_ft", "100", None, 30.48),
        ("lanes", "2", 16, 16),
    ],
)
def test_a_line_takes_every_pixel_within_half_its_width(site, header, cell, given, width_m):
    road = layer(site, (wkt("line", ROAD + site.middle), cell), header=header)
    assert_strip(site, site.masked(exclude=road, exclude_width=given), width_m)


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857", "EPSG:32652"])
def test_a_width_is_in_metres_on_the_ground_in_any_crs(site, crs):
    road = np.transpose(transform(CRS, crs, *(ROAD + site.middle).T))
    assert_strip(site, site.masked(exclude=layer(site, (wkt("line", road), 40), crs=crs)), 40)


def test_layers_of_lines_and_of_polygons_are_given_together(site):
    road = layer(site, (wkt("line", ROAD + site.middle), 20))
    sump = layer(site, (wkt("area", SUMP + site.middle), ""), name="sump.csv")
    masked = site.masked(exclude=f"{road},{sump}")
    assert masked[in_sump(site)].all()
    assert_strip(site, masked & ~in_sump(site), 20)


def test_a_ring_road_does_not_exclude_what_it_encloses(site):
    ring = np.vstack([SUMP, SUMP[:1]]) + 3
    masked = site.masked(exclude=layer(site, (wkt("line", ring + site.middle), 8)))
    assert_strip(site, masked, 8, ring)


@pytest.mark.parametrize("in_mine_grid", [False, True])
def test_a_drawings_closed_lines_are_areas_and_its_open_ones_roads(site, recorder, in_mine_grid):
    pytest.importorskip("pyogrio")

    def drawn(xy):
        """The mine's grid is in feet, and turned a quarter."""
        return 5000 + xy[:, ::-1] * (1, -1) / 0.3048 if in_mine_grid else xy + site.middle

    control = site.folder / "control.csv"
    rows = (f"{u},{v},{x},{y},{CRS}" for u, v, x, y in np.hstack([drawn(ROAD), ROAD + site.middle]))
    control.write_text("\n".join(["local_x,local_y,x,y,crs", *rows]))
    entities = polyline(drawn(ROAD), closed=False), polyline(drawn(SUMP))
    drawing = write_dxf(site.folder / "site.dxf", *entities, label("Sump 1", *drawn(SUMP)[0]))
    grid = control if in_mine_grid else None
    masked = site.masked(recorder, exclude=drawing, exclude_width=18, local_grid=grid)
    assert masked[in_sump(site)].all()
    assert_strip(site, masked & ~in_sump(site), 18)
    assert any("exclude nothing: BLOCKS/Sump 1" in each for each in recorder.warnings)


def test_no_sample_on_a_narrow_road_is_used_and_each_is_reported(site, recorder):
    on_road = [LineString(ROAD + site.middle).interpolate(m).coords[0] for m in range(3, 400, 7)]
    points = site.folder / "points.csv"
    rows = (f"{x},{y},{CRS}" for x, y in [*on_road, site.middle])
    points.write_text("\n".join(["x,y,crs", *rows]))
    road = layer(site, (wkt("line", ROAD + site.middle), 2))
    output = site.folder / "table.csv"
    Extract(scene=site.scene(), points=points, exclude=road, output=output).run(recorder)
    assert read_table(output).texts("status") == ["masked: excluded"] * len(on_road) + ["used"]
    assert any(f"{len(on_road)} masked: excluded" in each for each in recorder.warnings)


@pytest.mark.parametrize(("cell", "given"), [("", None), ("wide", 10), ("-4", 10), ("25000", None)])
def test_a_line_without_a_possible_width_is_refused(site, cell, given):
    with pytest.raises(InputError, match="have no width"):
        site.masked(
            exclude=layer(site, (wkt("line", ROAD + site.middle), cell)), exclude_width=given
        )


def test_a_layer_that_can_exclude_nothing_is_refused(site):
    road = wkt("line", ROAD + site.middle)
    with pytest.raises(InputError, match="lies outside"):
        site.masked(exclude=layer(site, (road, 10), crs="EPSG:32650"))
    with pytest.raises(InputError, match="has no CRS"):
        site.masked(exclude=layer(site, (road, 10), crs=""))
    with pytest.raises(InputError, match="no polygons or lines"):
        site.masked(exclude=layer(site, ("POINT (1 2)", 10)))
    with pytest.raises(InputError, match="no column 'breadth'"):
        site.masked(exclude=layer(site, (road, 10)), exclude_width_column="breadth")
