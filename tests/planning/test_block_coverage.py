"""Exact sums over polygons, against shapely's intersections pixel by pixel."""

import numpy as np
import pytest
from affine import Affine
from shapely.affinity import affine_transform
from shapely.geometry import MultiPolygon, Point, Polygon, box

from tfe_mapper.maps.grade_map import open_grade_map
from tfe_mapper.planning.estimating import blocks, coverage
from tfe_mapper.planning.estimating.blocks import LaidBlocks

HEIGHT, WIDTH = 9, 11
GRIDS = {
    "north up": Affine(10, 0, 500_000, 0, -10, 4_500_000),
    "south up": Affine(10, 0, 500_000, 0, 20, 4_500_000),
    "rotated": Affine(9, 4, 500_000, 4, -9, 4_500_000),
}


def awkward_shapes(random):
    stars = []
    for _ in range(12):
        angles = np.linspace(0, 2 * np.pi, 7, endpoint=False) * random.choice([-1, 1])
        radii = random.uniform(0.2, 1, 7) * random.choice([0.1, 2, 9])
        centre = random.uniform(-1, 11, 2)
        stars.append(Polygon(centre + np.c_[np.cos(angles), np.sin(angles)] * radii[:, None]))
    return [
        *stars,
        box(2, 3, 5, 6),
        box(-1e4, -1e3, 1e4, 1e3),
        box(3.2, 3.2, 3.21, 3.21),
        box(-9, 2, -3, 4),
        box(20, 2, 30, 4),
        box(2, 40, 3, 50),
        Point(5, 4).buffer(3.7, 3).difference(Point(5.5, 4).buffer(1.6, 2)),
        MultiPolygon([box(0.5, 0.5, 2.5, 1.2), box(8.1, 7.3, 14, 12)]),
    ]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("grid", GRIDS.values(), ids=GRIDS)
def test_weights_are_the_intersections_areas(make_map, layer, monkeypatch, grid, seed):
    monkeypatch.setattr(blocks, "_STRIP_ROWS", 4)
    monkeypatch.setattr(coverage, "_PIECES_AT_ONCE", 200)
    random = np.random.default_rng(seed)
    grade = random.uniform(10, 50, (HEIGHT, WIDTH)).astype("float32")
    grade[random.random(grade.shape) < 0.2] = np.nan
    shapes = awkward_shapes(random)
    cells = [box(c, r, c + 1, r + 1) for r in range(HEIGHT) for c in range(WIDTH)]
    weights = np.array([[shape.intersection(cell).area for cell in cells] for shape in shapes])
    weights *= ~np.isnan(grade.ravel()) * abs(grid.determinant)
    values, mapped = np.nan_to_num(grade.ravel()), weights.sum(axis=1)
    placed = [affine_transform(shape, grid.to_shapely()) for shape in shapes]
    areas = np.array([shape.area for shape in placed])
    per_m2 = random.uniform(1, 3, len(shapes))

    with open_grade_map(make_map(grade, grid=grid)) as grade_map:
        laid = LaidBlocks(layer(placed), grade_map, grade_map.grid)
        found = laid.measure([30])
        weighted = laid.sum_over_pixels(np.dot, per_m2)

    means = weights @ values / np.where(mapped > 0, mapped, np.nan)
    np.testing.assert_allclose(found.mean, means, rtol=1e-5)
    np.testing.assert_allclose(found.area_m2, areas, rtol=1e-9, atol=1e-4)
    np.testing.assert_allclose(found.above_m2[30], weights @ (values >= 30), atol=1e-4)
    np.testing.assert_allclose(found.unmapped, 1 - mapped / areas, atol=2e-6)
    assert weighted == pytest.approx(per_m2 @ weights @ values)


def ellipsoid_area_m2(west, south, east, north):
    """The closed form for a quadrangle on WGS 84."""
    e, b = 0.0818191908426215, 6356752.314245179
    sine = np.sin(np.radians([south, north]))
    zone = sine / (1 - (e * sine) ** 2) + np.arctanh(e * sine) / e
    return np.radians(east - west) * b**2 / 2 * (zone[1] - zone[0])


def test_degrees_are_weighted_by_their_true_area(make_map, layer):
    grade = np.repeat([[20.0], [40.0]], 50, axis=0) * np.ones(10)
    path = make_map(grade, grid=Affine(0.1, 0, 120, 0, -0.1, 65), crs="EPSG:4326")
    with open_grade_map(path) as grade_map:
        found = LaidBlocks(
            layer([box(120, 55, 121, 65), box(120.5, 64, 121.5, 65)], "EPSG:4326"),
            grade_map,
            grade_map.grid,
        ).measure([30])
    north, south = ellipsoid_area_m2(120, 60, 121, 65), ellipsoid_area_m2(120, 55, 121, 60)
    assert found.area_m2[0] == pytest.approx(north + south, rel=1e-5)
    assert found.above_m2[30][0] == pytest.approx(south, rel=1e-5)
    assert found.mean[0] == pytest.approx((20 * north + 40 * south) / (north + south), rel=1e-5)
    assert found.unmapped.tolist() == [0, 0.5]


@pytest.mark.parametrize(
    ("crs", "x", "y", "pixel_m2"),
    [
        ("EPSG:2227", 6_500_000, 2_000_000, 100 * (1200 / 3937) ** 2),
        ("EPSG:3857", 0, 8_399_738, 25.08),  # 60 degrees north, where lengths are doubled
        ('LOCAL_CS["mine",UNIT["metre",1]]', 0, 0, 100),
    ],
)
def test_areas_are_square_metres_of_ground(make_map, layer, crs, x, y, pixel_m2):
    path = make_map(np.full((4, 4), 30), grid=Affine(10, 0, x, 0, -10, y), crs=crs)
    with open_grade_map(path) as grade_map:
        found = LaidBlocks(
            layer([box(x, y - 20, x + 20, y)], crs), grade_map, grade_map.grid
        ).measure([30])
    assert found.area_m2[0] == pytest.approx(4 * pixel_m2, rel=1e-3)
