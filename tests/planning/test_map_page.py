"""The map's page, for printing."""

import numpy as np
import pytest
from affine import Affine
from matplotlib.image import imread
from matplotlib.text import Text

from tfe_mapper.geo.coordinates import Points
from tfe_mapper.maps.grade_map import open_grade_map
from tfe_mapper.reports import map_page
from tfe_mapper.reports.legend import Legend
from tfe_mapper.reports.map_context import MapContext

MARKUP = '<b>&"$x^$'


def test_the_page_is_true_to_scale_and_framed_on_the_mapped_ground(make_map, tmp_path, monkeypatch):
    """At 60 degrees north, 0.02 by 0.01 degrees is a square of 1,115 m."""
    monkeypatch.setattr(map_page, "_MOST_PIXELS_ACROSS", 50)
    grade = np.full((600, 600), np.nan)
    grade[300:400, 100:300] = 40
    grade[300:350, 100:200] = 20
    path = make_map(
        grade, grid=Affine(1e-4, 0, 10, 0, -1e-4, 60.035), crs="EPSG:4326", label=MARKUP
    )
    samples = Points(np.array([[10.02, 60.0], [np.nan, np.nan]]), "EPSG:4326").to("EPSG:32632")
    map_page.write_map_page(path, tmp_path / "page.png", Legend((30,)), samples)
    with open_grade_map(path) as grade_map:
        figure = map_page.map_figure(grade_map, Legend(), samples)

    page = np.rint(255 * imread(tmp_path / "page.png")[..., :3])
    frame = page[:, : int(0.76 * page.shape[1])]
    rich, poor = (np.argwhere((frame == rgb).all(axis=2)) for rgb in ((253, 231, 37), (68, 1, 84)))
    (bar,) = figure.artists
    texts = [text.get_text() for text in figure.findobj(Text)]
    assert "200 m" in texts
    metres_a_dot = 200 / (np.ptp(bar.get_xdata()) * page.shape[1])
    assert np.ptp(rich, axis=0) * metres_a_dot == pytest.approx([1115, 1115], rel=0.025)
    assert (poor.mean(axis=0) < rich.mean(axis=0)).all()  # north-west is top left
    (points,) = figure.axes[0].lines
    assert points.get_xydata()[0] == pytest.approx([200, 350])
    assert any("2022-09-20" in text and "RMSE 1.5 %" in text and "usable" in text for text in texts)


def test_the_page_numbers_its_grid_where_the_coordinates_are(make_map):
    outline = [np.array([[500_000, 4_500_000], [500_900, 4_499_400], [500_000, 4_499_400]])]
    with open_grade_map(make_map(np.full((60, 90), 30))) as grade_map:
        figure = map_page.map_figure(grade_map, Legend(), None, MapContext(outline=outline))
    axes = figure.axes[0]
    for axis, centre in ((axes.xaxis, 500_450), (axes.yaxis, 4_499_700)):
        numbers = [float(label.get_text()) for label in axis.get_ticklabels()]
        assert len(numbers) >= 3 and not any(number % 100 for number in numbers)
        assert axis.get_ticklocs() + centre == pytest.approx(numbers, abs=0.01)
    drawn = axes.collections[-1]
    in_metres = (drawn.get_transform() - axes.transData).transform(drawn.get_segments()[0])
    assert in_metres == pytest.approx(np.array([[-450, 300], [450, -300], [-450, -300]]), abs=0.01)
    assert any("UTM zone 51N (EPSG:32651)" in text.get_text() for text in figure.findobj(Text))


def test_the_page_frames_the_validated_ground_and_not_the_whole_scene(make_map):
    grade = np.full((300, 300), np.nan)
    grade[20:30, 20:30] = 30
    ring = np.array([[100, -100], [100, -700], [500, -700]]) + np.array([500_000, 4_500_000])
    context = MapContext(outline=[ring], is_validated=True)
    with open_grade_map(make_map(grade)) as grade_map:
        figure = map_page.map_figure(grade_map, Legend(), None, context)
    axes = figure.axes[0]
    assert 600 < np.ptp(axes.get_ylim()) < 650
    assert np.diff(axes.get_xticks())[0] == pytest.approx(np.diff(axes.get_yticks())[0])
    assert "Area validated" in [text.get_text() for text in figure.findobj(Text)]


def test_the_page_as_pdf(make_map, tmp_path):
    map_page.write_map_page(make_map([[20, 40]]), tmp_path / "page.pdf", Legend())
    content = (tmp_path / "page.pdf").read_bytes()
    assert content.startswith(b"%PDF")
    assert b"/Count 1" in content
