"""Where ``plan-samples`` puts its picks. How it reads a scene is tested with the other tools."""

import numpy as np
import pytest
from rasterio.warp import transform
from small_mine import (
    CRS,
    PATCH,
    PIXEL_M,
    centres,
    extent,
    inside,
    read_pixels,
)

from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import PlanSamples

UNSAMPLED = np.s_[28:40, 0:40]


def picks(mine, **parameters):
    """A row and a column for each planned point."""
    return np.transpose(read_pixels(mine.run(PlanSamples, **parameters).output))


def distances_m(pixels, others):
    return PIXEL_M * np.linalg.norm(pixels[:, None] - others, axis=2)


def assert_goes_to_unsampled_rock(mine, **existing):
    """Plant another rock where no sample lies."""
    mine.reflectance[0][UNSAMPLED] += 0.15
    result = mine.run(PlanSamples, count=1, **existing)
    assert inside(UNSAMPLED)[tuple(np.array(read_pixels(result.output), int))].all()
    assert result.applicable_before == pytest.approx(1 - inside(UNSAMPLED).mean(), abs=0.07)


@pytest.mark.proves(PlanSamples, "count")
def test_count_pixels_are_picked_and_ranked(mine):
    plan = mine.run(PlanSamples, count=7).output
    assert read_table(plan).numbers("rank").tolist() == [1, 2, 3, 4, 5, 6, 7]
    assert len(set(zip(*read_pixels(plan), strict=True))) == 7


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=pytest.mark.proves(PlanSamples, name))
        for name in ("area", "extent")
    ],
)
def test_picks_keep_inside_the_region_and_off_its_edge(mine, name):
    region = mine.area(PATCH) if name == "area" else extent(PATCH)
    pixels = picks(mine, count=3, **{name: region})
    assert (pixels > [each.start for each in PATCH]).all()
    assert (pixels < [each.stop - 1 for each in PATCH]).all()


@pytest.mark.proves(PlanSamples, "points")
def test_picks_add_to_the_existing_samples(mine):
    assert_goes_to_unsampled_rock(mine, points=mine.points(TFe_pct=None))


@pytest.mark.proves(PlanSamples, "model")
def test_picks_enlarge_the_models_area_of_applicability(mine):
    assert_goes_to_unsampled_rock(mine, model=mine.model())


@pytest.mark.proves(PlanSamples, "crs")
def test_crs_places_existing_samples_that_state_none(mine):
    x, y = transform(CRS, "EPSG:3857", *centres(mine.rows, mine.columns))
    assert_goes_to_unsampled_rock(mine, points=mine.points(x=x, y=y, crs=None), crs="EPSG:3857")


@pytest.mark.proves(PlanSamples, "mask_shadow")
def test_the_masks_also_decide_which_existing_samples_count(mine):
    mine.scl[mine.rows, mine.columns] = 3
    assert_goes_to_unsampled_rock(mine, points=mine.points(), mask_shadow=False)


@pytest.mark.proves(PlanSamples, "five_point")
def test_five_points_lie_at_the_centre_and_halfway_to_each_corner(mine):
    result = mine.run(PlanSamples, count=1, five_point=True)
    offsets = np.transpose(read_pixels(result.output)) - picks(mine, count=1)
    positions = read_table(result.output).texts("position")
    assert dict(zip(positions, offsets.tolist(), strict=True)) == {
        "centre": [0, 0],
        "NW": [-0.25, -0.25],
        "NE": [-0.25, 0.25],
        "SE": [0.25, 0.25],
        "SW": [0.25, -0.25],
    }


@pytest.mark.proves(PlanSamples, "spacing")
def test_picks_keep_the_spacing_from_each_other_and_from_old_samples(mine):
    pixels = picks(mine, count=3, spacing=100, points=mine.points())
    assert distances_m(pixels, pixels)[np.triu_indices(3, 1)].min() >= 100
    assert distances_m(pixels, np.c_[mine.rows, mine.columns]).min() >= 100


@pytest.mark.proves(PlanSamples, "seed")
def test_the_seed_decides_the_plan(mine):
    first, other, again = (picks(mine, count=5, seed=seed).tolist() for seed in (1, 2, 1))
    assert first == again != other


@pytest.mark.proves(PlanSamples, "report")
def test_the_report_goes_where_it_is_told_and_gives_the_gain(mine):
    path = mine.path("html")
    result = mine.run(PlanSamples, count=10, report=path)
    assert f"{result.applicable_after:.0%}" in path.read_text(encoding="utf-8")
