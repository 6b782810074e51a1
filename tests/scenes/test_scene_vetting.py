"""Which pixels are extrapolated, against whole-image answers from SciPy and shapely."""

from collections import Counter

import numpy as np
import pytest
import rasterio
from scene_samples import BANDS, NORTH, WEST, soil, write_raster
from scipy.ndimage import convolve, gaussian_filter
from shapely.geometry import box

from tfe_mapper.geo.grid import Region
from tfe_mapper.geo.outlines import Outline
from tfe_mapper.maps.vetting import Vetting
from tfe_mapper.maps.writing import Draft, write_maps
from tfe_mapper.scenes.masks import Masks
from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.scenes.status import EXTRAPOLATIONS, Status
from tfe_mapper.scenes.support import FRINGE_REACH, neighbour_counts

SIDE = 160
WHOLE, AREA, HOLE = np.s_[0:SIDE, 0:SIDE], np.s_[21:131, 33:150], np.s_[60:85, 70:97]
CLOUD = np.s_[40:64, 96:128]
_FIELD = gaussian_filter(np.random.default_rng(0).normal(size=(SIDE, SIDE)), 1.5)
UNLIKE = _FIELD.std() * 0.7 < _FIELD


def square_sums(marked, reach):
    return convolve(marked.astype(int), np.ones((2 * reach + 1,) * 2, int), mode="constant")


def inside(window):
    chosen = np.zeros((SIDE, SIDE), bool)
    chosen[window] = True
    return chosen


def shape_of(window):
    rows, columns = window
    west, east = (WEST + 10 * edge for edge in (columns.start, columns.stop))
    return box(west, NORTH - 10 * rows.stop, east, NORTH - 10 * rows.start)


VALIDATED = inside(AREA) & ~inside(HOLE)
OUTLINE = Outline.of(shape_of(AREA).difference(shape_of(HOLE)))


def expected_status(validated):
    is_fringe = (
        square_sums(UNLIKE | inside(CLOUD), FRINGE_REACH) > 0.35 * (2 * FRINGE_REACH + 1) ** 2
    )
    return np.select(
        [inside(CLOUD), ~validated, UNLIKE, is_fringe],
        [Status.CLOUD, Status.BEYOND_AREA, Status.EXTRAPOLATED, Status.FRINGE],
        Status.MAPPED,
    )


def grade(_, window, positions):
    return np.ones((1, len(positions)), np.float32), ~UNLIKE[window.toslices()].ravel()[positions]


@pytest.fixture
def mapped(tmp_path):
    (tmp_path / "scene").mkdir()
    classes = np.where(inside(CLOUD), 9, 5).astype("uint8")
    for name, band in zip([*BANDS, "SCL"], [*soil(SIDE, SIDE), classes], strict=True):
        tiles = {"tiled": True, "blockxsize": 16, "blockysize": 16}
        write_raster(tmp_path / "scene" / f"{name}.tif", band[None], **tiles)
    scene, paths = open_scene(tmp_path / "scene", "x10000"), [tmp_path / f"{n}.tif" for n in "gs"]

    def run(vetting, window=WHOLE, **options):
        region = Region.within(scene.grid, shape_of(window).bounds)
        draft = Draft(lambda: grade, paths[0], ["grade"], {}, paths[1], vetting=vetting)
        (tally,) = write_maps(scene, ["B02"], Masks(), region, [draft], **options)
        with rasterio.open(paths[0]) as grades, rasterio.open(paths[1]) as statuses:
            return grades.read(1), statuses.read(1), tally

    return run


@pytest.mark.parametrize("reach", [0, 1, 3, 7])
@pytest.mark.parametrize(("shape", "share"), [((23, 40), 0.4), ((20, 20), 1), ((1, 2), 1)])
def test_neighbours_are_counted_as_by_a_convolution(shape, share, reach):
    marked = np.random.default_rng(0).random(shape) < share
    np.testing.assert_array_equal(neighbour_counts(marked, reach), square_sums(marked, reach))


def test_the_codes_of_extrapolated_pixels_are_fixed():
    assert [status.value for status in EXTRAPOLATIONS] == [2, 9, 10]


@pytest.mark.parametrize(("block_size", "threads"), [(None, 1), (16, 3), (37, 2)])
def test_each_pixel_has_its_reason_whatever_the_blocks(mapped, block_size, threads):
    vetting, expected = Vetting(OUTLINE, margin=FRINGE_REACH), expected_status(VALIDATED)
    grades, status, tally = mapped(vetting, block_size=block_size, threads=threads)
    np.testing.assert_array_equal(status, expected)
    np.testing.assert_array_equal(grades, np.where(expected == Status.MAPPED, 1, -9999))
    assert +Counter(tally.pixels) == Counter(expected.ravel().tolist())
    assert +Counter(tally.of_area) == Counter(expected[VALIDATED].tolist())
    assert min(tally.pixels[each] for each in EXTRAPOLATIONS) > 500


def test_the_edge_of_the_validated_area_makes_and_hides_no_fringe(mapped):
    with_area, without = (mapped(Vetting(area, margin=FRINGE_REACH))[1] for area in (OUTLINE, None))
    np.testing.assert_array_equal(without, expected_status(inside(WHOLE)))
    np.testing.assert_array_equal(with_area[VALIDATED], without[VALIDATED])


def test_the_edge_of_an_extent_makes_and_hides_no_fringe(mapped):
    window = np.s_[50:99, 45:113]
    status = mapped(Vetting(OUTLINE, margin=FRINGE_REACH), window)[1]
    np.testing.assert_array_equal(status, expected_status(VALIDATED)[window])


def test_extrapolated_pixels_that_are_kept_are_still_marked(mapped):
    def double(values, columns):
        values[:, columns] *= 2

    grades, status, _ = mapped(Vetting(OUTLINE, double, FRINGE_REACH), block_size=48)
    np.testing.assert_array_equal(status, expected_status(VALIDATED))
    kept = [np.isin(status, EXTRAPOLATIONS), status == Status.MAPPED]
    np.testing.assert_array_equal(grades, np.select(kept, [2, 1], -9999))
