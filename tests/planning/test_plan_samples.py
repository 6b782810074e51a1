import numpy as np
import pytest
import rasterio
from affine import Affine
from scipy.spatial.distance import cdist, pdist
from shapely.geometry import Point, box

from tfe_mapper.errors import Cancelled, InputError
from tfe_mapper.geo.grid import Grid
from tfe_mapper.planning.sampling.campaign import picks_table
from tfe_mapper.planning.sampling.design import choose_samples
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.locations import locate
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import PlanSamples

GRID = Affine(10, 0, 500_000, 0, -10, 4_500_000)
BANDS = ("B02", "B03", "B04", "B08", "B11", "B12")
ROCKS = np.array(
    [
        [0.10, 0.12, 0.18, 0.20, 0.30, 0.28],
        [0.16, 0.17, 0.18, 0.19, 0.22, 0.18],
        [0.08, 0.14, 0.24, 0.22, 0.40, 0.26],
    ]
)
FREAKS = (np.array([10, 20, 30, 50]), np.array([10, 25, 8, 20]))
PIT = box(500_030, 4_499_430, 500_570, 4_499_970)


@pytest.fixture
def scene(tmp_path):
    """Three rocks side by side, the last a narrow one, with a belt of trees and some glints."""
    random = np.random.default_rng(0)
    values = ROCKS[np.repeat([0, 1, 2], [30, 20, 10])] + random.normal(0, 0.002, (60, 60, 6))
    values[38:44] = [0.03, 0.06, 0.04, 0.4, 0.2, 0.1]
    values[FREAKS] = random.uniform(0.5, 0.6, (4, 6))
    shape = {"width": 60, "height": 60, "count": 6, "dtype": "float32"}
    with rasterio.open(tmp_path / "s.tif", "w", crs="EPSG:32651", transform=GRID, **shape) as file:
        file.write(values.transpose(2, 0, 1))
        file.descriptions = BANDS
    return tmp_path / "s.tif"


@pytest.fixture
def plan(scene, layer, tmp_path, recorder):
    def plan(area=PIT, **options):
        tool = PlanSamples(scene=scene, area=layer([area]), output=tmp_path / "p.csv", **options)
        result = tool.run(recorder)
        table = read_table(result.output)
        return result, table, table.matrix(["x", "y"])

    return plan


def pixels(xy):
    return np.array(rasterio.transform.rowcol(GRID, *xy.T))


def test_picks_are_reachable_apart_and_no_freaks(plan):
    _, table, xy = plan(count=40, spacing=45)
    rows, columns = pixels(xy)
    assert table.numbers("rank").tolist() == list(range(1, 41))
    assert pdist(xy).min() >= 45
    assert all(PIT.buffer(-14).contains(Point(place)) for place in xy)
    assert not ((rows >= 37) & (rows <= 44)).any()
    assert not set(zip(rows, columns, strict=True)) & set(zip(*FREAKS, strict=True))


def test_a_first_campaign_starts_with_every_rock(plan):
    result, _, xy = plan(count=3)
    assert sorted(np.digitize(pixels(xy)[1], [30, 50])) == [0, 1, 2]
    assert result.applicable_before == 0 < result.applicable_after


def test_the_next_picks_go_to_the_rock_that_has_no_sample(plan):
    x, y = np.meshgrid(500_055 + 70 * np.arange(7), 4_499_945 - 90 * np.arange(4))
    points = Table.of({"x": x.ravel(), "y": y.ravel()})
    result, table, xy = plan(count=6, points=points, crs="EPSG:32651", spacing=40)
    assert pixels(xy)[1][0] >= 50
    assert cdist(xy, points.matrix(["x", "y"])).min() >= 40
    assert result.applicable_before < 0.9 < result.applicable_after
    assert (np.diff(table.numbers("covered")) >= 0).all()


def test_five_points_round_a_pick_off_centre_stay_in_its_pixel():
    grid = Grid("EPSG:32651", rasterio.Affine(10, 0, 500_000, 0, -10, 4_000_000), 9, 9)
    table = picks_table(grid, np.array([4 + 1 / 3]), np.array([2 - 2 / 5]), {}, five_point=True)
    xy = locate(table).xy
    assert len(np.unique(xy, axis=0)) == 5
    assert ((xy > (500_020, 3_999_950)) & (xy < (500_030, 3_999_960))).all()


def test_five_points_share_a_pixel(plan):
    _, table, xy = plan(count=2, five_point=True)
    assert table.ids[:6] == ["P001", "P001-NW", "P001-NE", "P001-SE", "P001-SW", "P002"]
    assert (xy[:5] - xy[0]).tolist() == [[0, 0], [-2.5, 2.5], [2.5, 2.5], [2.5, -2.5], [-2.5, -2.5]]
    np.testing.assert_array_equal(xy[::5], plan(count=2)[2])


def test_what_cannot_be_sampled_is_refused(plan, recorder):
    with pytest.raises(InputError, match=r"Only \d of the 10 samples fit"):
        plan(count=10, spacing=400)
    with pytest.raises(InputError, match="on all sides"):
        plan(box(500_030, 4_499_900, 500_570, 4_499_920))
    with pytest.raises(InputError, match="no clear ground"):
        plan(box(500_030, 4_499_565, 500_570, 4_499_615))
    recorder.cancel_after = 12
    with pytest.raises(Cancelled):
        plan()


def test_a_crowd_outweighs_a_far_freak():
    ground = np.r_[np.zeros((50, 2)), np.full((30, 2), 3.0), [[900, 900]]]
    places = np.c_[np.arange(81.0), np.zeros(81)]
    picks = choose_samples(ground, ground, np.full(81, np.inf), places, 0, 3)
    assert ground[picks, 0].tolist() == [0, 3, 900]
