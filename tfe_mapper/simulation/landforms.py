"""The mine's plan and landforms: what covers the ground, and how high it stands."""

from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise

import numpy as np
from rasterio.features import rasterize
from scipy import ndimage
from scipy.interpolate import make_interp_spline
from shapely.affinity import rotate, translate
from shapely.geometry import LineString, Point, Polygon, box
from shapely.geometry.base import BaseGeometry

from ..geo.environment import gdal_environment
from .grid import CENTRE_M, FINE_M, SIDE_M, grid_transform, offsets_m, random_field

BENCH_HEIGHT_M = 20
_BENCHES = 8
_FACE_SHARE = 0.25  # of a bench's width; the rest is its level berm
_PIT_CENTRE_M = (-230, 60)
_PLANT_M = (960, 130)
# Each building's offset from the plant's centre, then its length and width.
_BUILDINGS_M = ((-30, 70, 130, 44), (70, -5, 50, 70), (-45, 5, 70, 30), (85, 85, 36, 30))
_STOCKPILES_M = ((850, -90), (950, -110), (1050, -125), (900, -200))


class LandCover(IntEnum):
    """What lies on the ground. Those up to ``TAILINGS`` are rock, and have a grade."""

    PIT = 1
    ROAD = 2
    WASTE_DUMP = 3
    STOCKPILE = 4
    TAILINGS = 5
    WATER = 6
    VEGETATION = 7
    SOIL = 8
    ROOF = 9


@dataclass(frozen=True, eq=False)
class Landforms:
    """The plan, with its rasters on the fine grid.

    Attributes
    ----------
    rim
        The pit's outline, in map coordinates.
    strike_rad
        The direction of the pit's long axis and of the ore's bands, anticlockwise from east.
    depth
        Depth in the pit, from 0 at its rim to 1 on its floor.
    rubble
        The strip of blasted rock at the foot of each bench face.
    crops
        The farmland that is not ploughed.
    cut
        The ground that is mined one bench deeper between the two dates.
    """

    rim: Polygon
    strike_rad: float
    cover: np.ndarray
    elevation_m: np.ndarray
    depth: np.ndarray
    rubble: np.ndarray
    crops: np.ndarray
    cut: np.ndarray


def plan_site(rng: np.random.Generator) -> Landforms:
    """Lay out a pit with its roads, dumps, plant and tailings pond, among wooded hills."""
    strike_rad = rng.uniform(0.1, 0.45)
    rim = _blob(rng, _PIT_CENTRE_M, (860, 590), strike_rad)
    dumps = [_blob(rng, (-760, -1020), (520, 270), -0.1), _blob(rng, (-560, 1090), (560, 230), 0.2)]
    pond = _blob(rng, (760, -900), (480, 310), 0.35, corners=7)
    in_pit, in_pond = _drawn(rim), _drawn(pond)
    on_dump = _drawn(*(dump.difference(rim.buffer(50)) for dump in dumps))
    on_pile = _drawn(*(_placed(Point(at).buffer(rng.uniform(36, 48))) for at in _STOCKPILES_M))
    on_road = _drawn(*_roads(rim, dumps, pond))
    yard = _drawn(_blob(rng, (_PLANT_M[0], _PLANT_M[1] - 90), (230, 330), 0, corners=6))
    roofs = _drawn(*_buildings())
    fields = _fields(rng)
    ploughed = fields[: len(fields) // 4]

    ragged = random_field(rng, 110, FINE_M)
    from_works_m = _inside_m(~(in_pit | on_dump | in_pond | yard))
    benches = _benches_down(rng, in_pit)
    into_pond_m = _inside_m(in_pond)
    east_m, north_m = offsets_m(FINE_M)
    sump = (benches >= _BENCHES) & _drawn(_sump(rng, benches))
    pool = (into_pond_m > 45) & (east_m - 0.6 * north_m + 35 * ragged > 1270)

    cover = np.full(in_pit.shape, LandCover.VEGETATION, dtype=np.uint8)
    for where, kind in (
        (
            _drawn(*ploughed) | (from_works_m < 32 + 20 * ragged) | (from_works_m == 0),
            LandCover.SOIL,
        ),
        (on_dump | in_pond | yard, LandCover.WASTE_DUMP),
        (in_pit, LandCover.PIT),
        (on_road, LandCover.ROAD),
        (into_pond_m > 35, LandCover.TAILINGS),
        (on_pile, LandCover.STOCKPILE),
        (sump | pool, LandCover.WATER),
        (roofs, LandCover.ROOF),
    ):
        cover[where] = kind

    ridges = np.abs(random_field(rng, 650, FINE_M, smoothness=1.7))
    farmland = ndimage.uniform_filter(_drawn(*fields).astype(float), 50)
    hills_m = 45 * ridges * np.tanh(from_works_m / 300) * np.maximum(1 - 1.5 * farmland, 0)
    lifts = np.clip(_inside_m(on_dump) / 58 + 0.08 * ragged * on_dump, 0, 3)
    elevation_m = (
        hills_m
        - BENCH_HEIGHT_M * np.where(on_road, benches, _terraced(benches, _FACE_SHARE))
        + 15 * np.where(on_road, lifts, _terraced(lifts, 0.42))
        + 0.5 * np.minimum(into_pond_m, 25)
        + 0.6 * _inside_m(on_pile)
        + 12 * roofs
    )
    cut = _drawn(_blob(rng, (60, 260), (330, 190), strike_rad)) & (cover == LandCover.PIT)
    rubble = benches % 1 // _FACE_SHARE == 1
    crops = _drawn(*fields[len(ploughed) :])
    return Landforms(rim, strike_rad, cover, elevation_m, benches / _BENCHES, rubble, crops, cut)


def _benches_down(rng: np.random.Generator, in_pit: np.ndarray) -> np.ndarray:
    """How many benches lie above each point. The south wall is final, and so the steepest."""
    _, north_m = offsets_m(FINE_M)
    width_m = np.interp(north_m - _PIT_CENTRE_M[1], (-350, 150), (30, 54))
    inside_m = ndimage.gaussian_filter(_inside_m(in_pit), 3) * in_pit
    wander = 0.2 * random_field(rng, 260, FINE_M, smoothness=2) * np.minimum(inside_m / 80, 1)
    return np.clip(inside_m / width_m + wander, 0, _BENCHES)


def _terraced(levels: np.ndarray, face_share: float) -> np.ndarray:
    whole = np.floor(levels)
    return whole + np.minimum((levels - whole) / face_share, 1)


def _sump(rng: np.random.Generator, benches: np.ndarray) -> Polygon:
    """A pool in the widest part of the pit's floor."""
    widest = np.argmax(_inside_m(benches >= _BENCHES))
    east_m, north_m = (offsets.flat[widest] for offsets in offsets_m(FINE_M))
    return _blob(rng, (east_m, north_m), (95, 55), rng.uniform(0, 0.6))


def _roads(rim: Polygon, dumps: list[Polygon], pond: Polygon) -> list[BaseGeometry]:
    """A ramp that winds down from the rim's east end, and the roads that leave the pit."""
    middle = np.add(CENTRE_M, _PIT_CENTRE_M)
    edge = np.array(rim.exterior.coords)[:-1] - middle
    turn = np.linspace(0, 1, len(edge) * 7 // 8)
    ramp = middle + edge[: len(turn)] * (1.03 - 0.72 * turn[:, None])
    plant = np.add(CENTRE_M, _PLANT_M)
    north, south = (middle + 1.04 * edge[len(edge) * eighth // 8] for eighth in (2, 5))
    south_dump, north_dump = (np.array(dump.centroid.coords[0]) for dump in dumps)
    routes = (
        [ramp[0], (ramp[0] + plant) / 2 - (0, 40), plant - (0, 60), plant + np.array([600, 250])],
        [plant - (0, 60), plant + np.array([150, -330]), pond.centroid.coords[0]],
        [north, north_dump + np.array([330, 0]), north_dump - (200, 30)],
        [south, south_dump + np.array([-230, 90]), south_dump + np.array([200, -20])],
    )
    along = np.linspace(0, 1, 60)
    bends = (make_interp_spline(np.linspace(0, 1, len(r)), r, k=2)(along) for r in routes)
    return [LineString(ramp).buffer(12), rim.buffer(22).exterior.buffer(8)] + [
        LineString(line).buffer(10) for line in bends
    ]


def _buildings() -> list[BaseGeometry]:
    outlines = (box(x - a / 2, y - b / 2, x + a / 2, y + b / 2) for x, y, a, b in _BUILDINGS_M)
    return [_placed(translate(rotate(shape, -12, origin=(0, 0)), *_PLANT_M)) for shape in outlines]


def _fields(rng: np.random.Generator) -> list[BaseGeometry]:
    """The farmland to the north-east, as a shuffled patchwork with hedges between the fields."""
    fields = []
    for west in range(480, 1600, 170):
        hedges = 640 + np.cumsum(rng.uniform(45, 150, 10))
        fields += [box(west, south, west + 160, north - 8) for south, north in pairwise(hedges)]
    turned = [rotate(field, -18, origin=(1000, 1100)) for field in fields]
    near = [field for field in turned if field.distance(Point(1400, 1400)) < 760]
    return [_placed(near[index]) for index in rng.permutation(len(near))]


def _blob(
    rng: np.random.Generator,
    centre_m: tuple[float, float],
    radii_m: tuple[float, float],
    tilt_rad: float,
    corners: int = 160,
) -> Polygon:
    """An uneven ellipse, in map coordinates; few corners make it look built."""
    angle = np.linspace(0, 2 * np.pi, corners, endpoint=False)
    lobes = np.arange(3, 9)[:, None]
    waves = np.cos(lobes * angle + rng.uniform(0, 2 * np.pi, lobes.shape)) * 0.42 / lobes**1.9
    points = (1 + waves.sum(axis=0)) * (
        radii_m[0] * np.cos(angle) + 1j * radii_m[1] * np.sin(angle)
    )
    points = points * np.exp(1j * tilt_rad) + complex(*centre_m)
    return _placed(Polygon(np.column_stack([points.real, points.imag])))


def _placed(shape: BaseGeometry) -> BaseGeometry:
    return translate(shape, *CENTRE_M)


def _drawn(*shapes: BaseGeometry) -> np.ndarray:
    size = SIDE_M // FINE_M
    with gdal_environment():
        return rasterize(shapes, (size, size), transform=grid_transform(FINE_M), dtype="uint8") > 0


def _inside_m(mask: np.ndarray) -> np.ndarray:
    """Each pixel's distance to the mask's edge; 0 outside it."""
    return ndimage.distance_transform_edt(mask, FINE_M)
