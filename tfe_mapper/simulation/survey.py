"""What the mine's staff bring: assays, the pit's outline and dig blocks."""

import numpy as np
from shapely.affinity import rotate, translate
from shapely.geometry import Polygon, box

from ..tables.cells import as_objects
from ..tables.table import Table
from .acquisition import Acquisition
from .grid import CENTRE_M, CRS, PIXEL_M, offsets_m
from .landforms import Landforms

ASSAYS = 82
_ASSAY_ERROR_PCT = 0.8  # of five-point sampling and the titration together
_SILICA_PER_IRON = -1.4  # a sample that caught more oxide than its pixel has, caught less quartz
_SILICA_ERROR_PCT = 0.5  # apart from that
_CANDIDATES = 6
_BLOCK_M = 80
_BLOCKS = 130


def take_assays(
    rng: np.random.Generator, scene: Acquisition, count: int = ASSAYS, first_id: int = 1
) -> Table:
    """Sample the clear rock loosely evenly: each time, the loneliest of a few random places."""
    places = np.column_stack([offsets[scene.clear_rock] for offsets in offsets_m()]) + CENTRE_M
    gap_m = np.full(len(places), np.inf)
    picks = []
    for _ in range(count):
        candidates = rng.choice(np.flatnonzero(gap_m > 0), _CANDIDATES)
        picks.append(candidates[np.argmax(gap_m[candidates])])
        gap_m = np.minimum(gap_m, np.linalg.norm(places - places[picks[-1]], axis=1))
    picks.sort()
    x, y = (places[picks] + PIXEL_M * rng.uniform(-0.35, 0.35, (count, 2))).round(1).T
    iron_error = rng.normal(0, _ASSAY_ERROR_PCT, count)
    silica_error = rng.normal(_SILICA_PER_IRON * iron_error, _SILICA_ERROR_PCT)
    tfe_pct = scene.tfe_pct[scene.clear_rock][picks] + iron_error
    sio2_pct = scene.sio2_pct[scene.clear_rock][picks] + silica_error
    columns = {
        "id": [f"SIM-{number:03d}" for number in range(first_id, first_id + count)],
        "x": x,
        "y": y,
        "crs": [CRS] * count,
        "TFe_pct": tfe_pct.round(2),
        "SiO2_pct": sio2_pct.round(2),
        "date": [scene.overpass.date.isoformat()] * count,
    }
    return Table.of(columns, name="SIMULATED assays").labelled(True)


def pit_outline(site: Landforms) -> Table:
    """The pit's rim, as one polygon."""
    return _polygons(["SIM-PIT"], [site.rim], "SIMULATED pit")


def dig_blocks(site: Landforms) -> Table:
    """Squares along the strike, as many as ``_BLOCKS``, that lie farthest inside the rim."""
    corners = range(-14 * _BLOCK_M, 14 * _BLOCK_M, _BLOCK_M)
    centre = site.rim.centroid
    squares = (box(x, y, x + _BLOCK_M, y + _BLOCK_M) for y in reversed(corners) for x in corners)
    turned = (rotate(square, site.strike_rad, (0, 0), use_radians=True) for square in squares)
    placed = (translate(square, centre.x, centre.y) for square in turned)
    inside = [square for square in placed if site.rim.contains(square)]
    inmost = np.argsort([-site.rim.exterior.distance(square) for square in inside], kind="stable")
    blocks = [inside[index] for index in sorted(inmost[:_BLOCKS])]
    names = [f"SIM-B{number:03d}" for number in range(1, len(blocks) + 1)]
    return _polygons(names, blocks, "SIMULATED dig blocks")


def _polygons(ids: list[str], shapes: list[Polygon], name: str) -> Table:
    geometries = as_objects([shape.wkb for shape in shapes])
    return Table.of({"id": ids}, geometries=geometries, crs=CRS, name=name).labelled(True)
