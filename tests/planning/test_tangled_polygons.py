import numpy as np
import pytest
from matplotlib.path import Path
from shapely.geometry import MultiPolygon, Polygon, box
from shapely.validation import make_valid

from tfe_mapper.errors import Cancelled, InputError
from tfe_mapper.geo.mending import mended
from tfe_mapper.progress import listening

SQUARE = [(0, 0), (10, 0), (10, 10), (0, 10)]


def scribble(vertices):
    return Polygon(np.random.default_rng(0).uniform(0, 1000, (vertices, 2)))


@pytest.mark.parametrize(
    ("shape", "area"),
    [
        pytest.param(Polygon([(0, 0), (10, 10), (10, 0), (0, 10)]), 50, id="bow tie"),
        pytest.param(Polygon([*SQUARE, (-5, 15), (0, 10)]), 100, id="spike"),
        pytest.param(Polygon(SQUARE * 2), 100, id="traced twice"),
        pytest.param(
            Polygon([*SQUARE, (0, 0), (2, 2), (2, 4), (4, 4), (4, 2), (2, 2)]), 96, id="keyhole"
        ),
        pytest.param(MultiPolygon([box(0, 0, 10, 10), box(5, 0, 15, 10)]), 150, id="overlap"),
        pytest.param(MultiPolygon([box(0, 0, 10, 10), box(10, 0, 15, 10)]), 150, id="shared side"),
    ],
)
def test_a_slip_in_drawing_keeps_its_ground(shape, area):
    assert not shape.is_valid
    result = mended(shape, "blocks")
    assert result.is_valid and result.area == pytest.approx(area)


@pytest.mark.parametrize("vertices", [[(0, 0), (1, 1), (2, 2)], [(1, 1)] * 4])
def test_an_outline_without_area_is_none(vertices):
    assert mended(Polygon(vertices), "blocks") is None


def test_a_tangle_is_mended_as_geos_does_it():
    difference = mended(scribble(40), "blocks").symmetric_difference(make_valid(scribble(40)))
    assert difference.area < 1e-6


def test_a_scribble_of_600_vertices_has_the_area_that_is_drawn():
    places = np.random.default_rng(1).uniform(0, 1000, (40_000, 2))
    drawn = Path(np.array(scribble(600).exterior.coords)).contains_points(places).mean()
    assert mended(scribble(600), "blocks").area == pytest.approx(drawn * 1e6, rel=0.02)


def test_too_many_crossings_are_refused_before_they_are_all_found():
    with pytest.raises(InputError, match=r"of blocks crosses itself more than 50,000 times"):
        mended(scribble(20_000), "blocks")  # about 46 million


def test_mending_can_be_cancelled(recorder):
    recorder.cancel_after = 1
    with listening(recorder), pytest.raises(Cancelled):
        mended(scribble(600), "blocks")
