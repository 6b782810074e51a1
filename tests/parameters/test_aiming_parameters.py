"""``plan-samples``, aimed at the blocks whose call is in doubt."""

from collections import Counter

import numpy as np
import pytest
from scipy.spatial.distance import pdist
from shapely.geometry import Point, box
from small_mine import CRS, bounds, centres

from tfe_mapper.errors import InputError
from tfe_mapper.progress import listening
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import PlanSamples, Prepare

WINDOWS = {"A": np.s_[2:9, 2:9], "B": np.s_[2:9, 20:27], "C": np.s_[25:32, 20:27]}
CLOUD, WATER = 9, 6
POND = np.reshape([0.06, 0.05, 0.03, 0.01, 0.005, 0.005], (6, 1, 1))


def outline(window):
    west, east, south, north = bounds(window)
    return box(west, south, east, north)


def graded(mine, p_ore, windows=WINDOWS, reach=3):
    doubt = ["near the cut-off" if 0.05 <= p < 0.95 else "" for p in p_ore]
    outlines = [outline(window).wkt for window in windows.values()]
    columns = {"id": list(windows), "wkt": outlines, "crs": CRS, "p_ore": p_ore, "doubt": doubt}
    return mine.write_csv(columns | {"lower": 30 - np.array(reach), "upper": 30 + np.array(reach)})


def aimed(mine, blocks, count, **parameters):
    return read_table(mine.run(PlanSamples, blocks=blocks, count=count, **parameters).output)


@pytest.mark.proves(PlanSamples, "blocks")
def test_picks_go_to_the_most_doubtful_block_first_and_never_to_a_firm_one(mine):
    picks = aimed(mine, graded(mine, [0.85, 0.99, 0.5]), 12)
    names, places = picks.texts("block"), picks.matrix("xy")
    assert names[0] == "C" and set(names) == {"A", "C"}
    assert all(outline(WINDOWS[n]).contains(Point(p)) for n, p in zip(names, places, strict=True))
    assert places[0].tolist() == list(centres(28, 23))  # the middle speaks most for a block
    assert pdist(places).min() >= 10


def test_wider_bounds_draw_more_picks(mine):
    counts = Counter(aimed(mine, graded(mine, [0.5, 0.5, 1], reach=[2, 9, 2]), 9).texts("block"))
    assert counts["B"] > counts["A"]


def test_picks_go_under_cloud_and_beyond_the_scene_but_not_into_water(mine):
    mine.scl[2:9, 2:5], mine.scl[0:12, 18:29] = CLOUD, WATER
    mine.reflectance[:, 0:12, 18:29] = POND
    windows = WINDOWS | {"C": np.s_[45:52, 20:27]}
    picks = aimed(mine, graded(mine, [0.5] * 3, windows), 6)
    assert set(picks.texts("block")) == {"A", "C"}
    assert picks.numbers("x")[picks.texts("block").index("A")] < centres(0, 5)[0]


def test_picks_keep_out_of_a_prepared_stacks_holes(mine):
    mine.scl[0:12, 18:29] = WATER
    mine.reflectance[:, 0:12, 18:29] = POND
    picks = aimed(mine, graded(mine, [0.5, 0.5, 1]), 6, scene=mine.run(Prepare).output)
    assert set(picks.texts("block")) == {"A"}


def test_picks_keep_to_the_area_and_away_from_each_other_and_old_samples(mine):
    options = {"area": mine.area(np.s_[0:40, 0:23]), "points": mine.points(), "spacing": 20}
    places = aimed(mine, graded(mine, [0.5] * 3), 6, **options).matrix("xy")
    old = np.transpose(centres(mine.rows, mine.columns))
    assert pdist(np.vstack([places, old])).min() >= 20
    assert places[:, 0].max() < centres(0, 23)[0]


def test_picks_keep_off_excluded_ground(mine):
    picks = aimed(mine, graded(mine, [0.5, 1, 0.5]), 5, exclude=[mine.area(np.s_[0:12, 0:12])])
    assert set(picks.texts("block")) == {"C"}


def test_picks_keep_off_a_wall_even_in_its_shade(mine):
    heights = 10.0 * np.indices(mine.scl.shape)[0].clip(max=15)  # 45 degrees, facing north
    terrain = {"dem": mine.write_stack([heights]), "sun": "30,180"}
    assert set(aimed(mine, graded(mine, [0.5, 0.5, 0.9]), 5, **terrain).texts("block")) == {"C"}


def test_a_block_smaller_than_a_pixel_takes_several_picks(mine):
    windows = {"A": np.s_[3.1:3.9, 3.1:3.9]}
    places = aimed(mine, graded(mine, [0.5], windows), 4).matrix("xy")
    assert pdist(places).min() > 1 and all(map(outline(windows["A"]).contains, map(Point, places)))


def test_a_doubted_block_without_ground_is_named_and_the_rest_are_planned(mine, recorder):
    blocks = graded(mine, [0.5] * 3, WINDOWS | {"B": np.s_[2:2, 20:27]})
    with listening(recorder):
        assert set(aimed(mine, blocks, 4).texts("block")) == {"A", "C"}
    assert any("no polygon with any area: B." in each for each in recorder.warnings)


def test_ungraded_or_firm_blocks_and_too_many_picks_are_refused(mine):
    with pytest.raises(InputError, match="no columns p_ore and doubt"):
        aimed(mine, mine.area(WINDOWS["A"]), 5)
    with pytest.raises(InputError, match=r"No block .* is in doubt"):
        aimed(mine, graded(mine, [0, 1, 1]), 5)
    with pytest.raises(InputError, match="Only 49 of the 60"):
        aimed(mine, graded(mine, [0.5, 1, 1]), 60)
