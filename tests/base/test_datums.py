"""Datums: a host's transformation is used, and a ballpark one is owned up to."""

import numpy as np
import pytest
from rasterio.transform import Affine

from tfe_mapper.geo.coordinates import WGS84, Points, datum_of, moved_by_gdal
from tfe_mapper.geo.grid import Grid
from tfe_mapper.geo.transformer import transforming
from tfe_mapper.geo.warping import warp_transform
from tfe_mapper.progress import listening
from tfe_mapper.reports.page import render_page

XIAN, UTM = "EPSG:2386", "EPSG:32651"
KRASSOWSKY = "+proj=tmerc +lon_0=123 +x_0=500000 +ellps=krass"


@pytest.mark.parametrize(
    ("crs", "xy", "is_ballpark"),
    [
        (XIAN, (511_000, 4_230_000), True),
        ("EPSG:4610", (123.1, 38.2), True),
        (KRASSOWSKY, (511_000, 4_230_000), True),
        (f"{KRASSOWSKY} +towgs84=15.8,-154.4,-82.3", (511_000, 4_230_000), False),
        ("EPSG:29193", (600_000, 7_780_000), False),  # SAD69, with a published shift
        ("EPSG:31983", (600_000, 7_780_000), False),  # SIRGAS 2000, published as no shift
        ("EPSG:4529", (41_511_000, 4_230_000), False),  # CGCS2000
        ("+proj=sinu +R=6371007.181", (10_000_000, 4_230_000), False),
        ("EPSG:3857", (13_700_000, 4_600_000), False),
    ],
)
def test_a_ballpark_transformation_is_in_the_log_and_the_report(recorder, crs, xy, is_ballpark):
    with listening(recorder):
        Points(np.array([xy, (np.nan, np.nan)]), crs).laid_on(WGS84)
        report = render_page("Title", [])
    assert ["ballpark" in text for text in recorder.warnings] == [True] * is_ballpark
    assert report.count("ballpark") == is_ballpark
    assert "ballpark" not in render_page("Of a later run", [])


def test_data_on_one_old_datum_needs_no_transformation(recorder):
    with listening(recorder):
        points = Points(np.array([[123.1, 38.2]]), "EPSG:4610")
        points.laid_on(XIAN).in_metres()
    assert not recorder.warnings


def test_a_mines_own_grid_has_no_datum():
    assert datum_of('LOCAL_CS["Mine",UNIT["metre",1]]') is None


def shifted_host(xy, source, target):
    """Xian 1980's grid lies 120 m west and 30 m north of where GDAL puts it."""
    if (source, target) == (UTM, XIAN):
        return moved_by_gdal(xy, source, target) + np.array([120, -30])
    return None


def test_points_and_rasters_move_as_the_host_moves_them(recorder):
    grid = Grid(UTM, Affine(10, 0, 511_000, 0, -10, 4_230_000), 300, 200)
    corner = Points(np.array([[511_000.0, 4_230_000]]), UTM)
    unchosen = corner.to(XIAN).xy
    assert warp_transform(grid, XIAN) == grid.transform
    with transforming(shifted_host), listening(recorder):
        assert (corner.laid_on(XIAN).xy - unchosen)[0] == pytest.approx([120, -30])
        moved = warp_transform(grid, XIAN)
    assert moved[:6] == pytest.approx([10, 0, 511_120, 0, -10, 4_229_970], abs=0.1)
    assert not recorder.warnings
