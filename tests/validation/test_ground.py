"""The ground that a validation speaks for, and its outline as plain arrays."""

import numpy as np
import pytest
from rasterio import Affine
from rasterio.transform import xy as centres
from rasterio.warp import transform
from scipy.spatial import KDTree
from shapely.geometry import GeometryCollection, LineString, MultiPoint, Point, Polygon, box

from tfe_mapper.geo.coordinates import Points, quick_transform
from tfe_mapper.geo.grid import Grid
from tfe_mapper.geo.outlines import Outline
from tfe_mapper.validation.ground import covered_ground, validated_part

UTM, SITE = "EPSG:32651", np.array([512_000, 4_549_000])
RING = Point(50, 50).buffer(40).difference(Point(45, 55).buffer(20))
SHAPES = {
    "concave": Polygon([(3, 3), (97, 8), (90, 96), (52, 21), (8, 88)]),
    "a hole": RING,
    "an island in a hole": RING.union(Point(45, 55).buffer(8)),
    "several parts, one far off": box(2, 2, 31, 31)
    .union(box(61, 42, 140, 93))
    .union(box(500, 0, 600, 90)),
    "all round the grid": box(-50, -50, 150, 150),
    "a hole all round the grid": box(-90, -90, 190, 190).difference(box(-50, -50, 150, 150)),
    "with a stray line": GeometryCollection([box(11, 11, 41, 41), LineString([(0, 99), (99, 99)])]),
    "empty": Polygon(),
}
SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)], float)


def contains(shape, xy):
    parts = getattr(shape, "geoms", [shape])
    return [any(part.contains(Point(*place)) for part in parts) for place in xy]


def scattered(count, size=1000, seed=0):
    return np.random.default_rng(seed).uniform(0, size, (count, 2))


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_an_outline_holds_what_shapely_does(shape):
    places = scattered(500, 120) - 10
    assert Outline.of(shape).holds(places).tolist() == contains(shape, places)


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
@pytest.mark.parametrize("turn", [0, 1.3])
def test_an_outline_holds_the_pixels_whose_centres_shapely_does(shape, turn):
    placing = Affine(4, turn, 0.13, turn, -5, 100.07)
    grid = Grid(crs=UTM, transform=placing, width=25, height=20)
    places = np.transpose(centres(placing, *np.indices((20, 25)).reshape(2, -1)))
    assert Outline.of(shape).pixels_within(grid).ravel().tolist() == contains(shape, places)


def test_a_place_level_with_a_corner_is_judged_rightly_and_no_place_is_never_inside():
    diamond = Outline.of(Polygon([(0, -1), (1, 0), (0, 1), (-1, 0)]))
    places = [(0, 0), (-2, 0), (2, 0), (-2, 1), (-2, -1), (np.nan, 0), (0, np.nan)]
    assert diamond.holds(np.array(places)).tolist() == [True] + [False] * 6


@pytest.mark.parametrize(
    ("vertices", "ends"),
    [
        (SQUARE, [4]),
        (SQUARE, [6]),
        (SQUARE, [2, 5]),
        (SQUARE, [9, 5]),
        (SQUARE, [5.0]),
        (SQUARE, [[5]]),
        (SQUARE[:, 0], [5]),
        (np.c_[SQUARE, SQUARE], [5]),
        (np.zeros((200_001, 2)), [200_001]),
    ],
)
def test_a_damaged_outline_cannot_be_built(vertices, ends):
    with pytest.raises(ValueError, match="rings"):
        Outline(vertices, np.array(ends))


def test_an_outline_holds_the_same_ground_in_another_crs_or_else_none():
    outline, places = Outline.of(RING), scattered(300, 100)
    outline = Outline(outline.vertices + SITE, outline.ends)
    degrees = np.transpose(transform(UTM, "EPSG:4326", *(places + SITE).T))
    assert outline.moved(UTM, "EPSG:4326").holds(degrees).tolist() == contains(RING, places)
    assert outline.moved(UTM, "+proj=ortho +lon_0=-57 +lat_0=-41 +datum=WGS84").rings == []


@pytest.mark.parametrize("source", [UTM, "EPSG:32650", "EPSG:4326", "EPSG:3857"])
def test_the_quick_transform_is_out_by_less_than_centimetres_across_ten_kilometres(source):
    samples, places = (SITE + scattered(200, 10_000, seed) for seed in (0, 1))
    there = np.transpose(transform(UTM, source, *places.T))
    assert np.abs(quick_transform(Points(samples, UTM), source)(there) - places).max() < 0.02


def test_the_quick_transform_serves_beside_samples_in_a_line():
    samples = SITE + np.c_[np.arange(0, 2000, 100), np.zeros(20)]
    there = np.transpose(transform(UTM, "EPSG:4326", *(samples + 300).T))
    moved = quick_transform(Points(samples, UTM), "EPSG:4326")(there)
    assert np.abs(moved - samples - 300).max() < 0.02


@pytest.mark.parametrize("count", [80, 3000])
def test_spread_samples_cover_their_hull_and_little_more(count):
    samples = scattered(count)
    ground, hull = covered_ground(samples), MultiPoint(samples.tolist()).convex_hull
    assert ground.intersection(hull).area > 0.99 * hull.area
    assert hull.buffer(1000 / np.sqrt(count)).contains(ground)
    assert Outline.of(ground).holds(samples).all()


def test_a_line_of_samples_covers_a_strip():
    samples = np.arange(20)[:, None] * [30.0, 40.0]
    ground, line = covered_ground(samples), LineString(samples)
    assert ground.contains(line.buffer(10)) and line.buffer(50).contains(ground)


def test_two_far_groups_do_not_cover_the_ground_between():
    samples = np.vstack([scattered(40, 300), scattered(40, 300, 1) + np.array([5000, 0])])
    ground = covered_ground(samples)
    assert Outline.of(ground).holds(samples).all()
    assert not ground.intersects(box(1000, -500, 4300, 800))


def test_repeated_samples_cover_no_other_ground():
    samples = scattered(30)
    once, often = covered_ground(samples), covered_ground(np.tile(samples, (5, 1)))
    assert once.symmetric_difference(often).area < 1e-6 * once.area


@pytest.mark.parametrize("count", [80, 1000])
def test_an_area_is_validated_about_as_far_from_the_samples_as_they_were_held_out(count):
    samples, places = scattered(count), scattered(3000, 5000, 1) - 2000
    held = validated_part(box(0, -2000, 3000, 3000), samples, 600).holds(places)
    apart, in_area = KDTree(samples).query(places)[0], places[:, 0] > 0
    assert held[in_area & (apart < 600)].all()
    assert not held[~in_area | (apart > 800)].any()


def test_an_area_among_the_samples_is_validated_whole_and_one_far_from_them_not_at_all():
    samples, places = scattered(80, 100), scattered(300, 100, 1)
    held = validated_part(RING, samples, 10).holds(places).tolist()
    assert held == contains(RING.buffer(0.01), places)
    assert validated_part(box(900, 0, 1000, 100), samples, 10).rings == []
