import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from affine import Affine
from matplotlib.image import imread
from matplotlib.text import Text

from tfe_mapper.errors import ParameterError
from tfe_mapper.geo.coordinates import Points
from tfe_mapper.maps.grade_map import open_grade_map
from tfe_mapper.planning.limits import Limit
from tfe_mapper.reports import map_page, styles
from tfe_mapper.reports.class_looks import class_looks
from tfe_mapper.reports.legend import GRADE_RAMP, Legend, legend_of, rounded_outward, spread
from tfe_mapper.reports.map_context import MapContext
from tfe_mapper.scenes.status import Status

MARKUP = '<b>&"$x^$'


def found(style, tag, attribute):
    return [element.get(attribute) for element in ElementTree.fromstring(style).iter(tag)]


@pytest.fixture
def info(make_map):
    with open_grade_map(make_map([[30]], label=MARKUP, simulated=True)) as grade_map:
        return grade_map.info


@pytest.mark.parametrize(
    ("options", "ends"),
    [
        ({}, [10, 50]),
        ({"legend_range": (0, 65)}, [0, 65]),
        ({"legend_cutoffs": (30, 20, 30)}, [20, np.inf]),
    ],
)
def test_a_grade_style_keeps_text_as_text(info, options, ends):
    style = styles.grade_style(
        info, legend_of(options.get("legend_cutoffs", ()), options.get("legend_range", ()))
    )
    values = list(map(float, found(style, "item", "value")))
    assert [values[0], values[-1]] == ends
    assert values == sorted(set(values))
    assert all(label.endswith(f"% {MARKUP} (simulated)") for label in found(style, "item", "label"))


@pytest.mark.parametrize(
    "options",
    [
        {"legend_range": (5,)},
        {"legend_range": (9, 5)},
        {"legend_range": (5, 9), "legend_cutoffs": (7,)},
        {"legend_cutoffs": tuple(range(50))},
    ],
)
def test_an_unclear_legend_is_refused(options):
    with pytest.raises(ParameterError, match="--legend"):
        legend_of(options.get("legend_cutoffs", ()), options.get("legend_range", ()))


@pytest.mark.parametrize(
    ("given", "rounded"),
    [((17.3, 43.2), (17, 44)), ((0.012, 0.157), (0.01, 0.16)), ((0, 0), (0, 0.1))],
)
def test_ranges_are_rounded_outward(given, rounded):
    assert rounded_outward(*given) == pytest.approx(rounded)


def test_every_status_has_its_own_colour():
    style = styles.status_style()
    assert sorted(map(int, found(style, "paletteEntry", "value"))) == list(Status)
    colours, alphas = (found(style, "paletteEntry", name) for name in ("color", "alpha"))
    visible = {colour for colour, alpha in zip(colours, alphas, strict=True) if int(alpha)}
    assert len(visible) == len(Status) - 2  # what is graded or has no data is clear


def test_vector_styles_keep_text_as_text():
    for style in (
        styles.residual_style(2, MARKUP),
        styles.point_style(MARKUP),
        styles.outline_style(MARKUP),
        styles.blocks_style(class_looks([], [Limit("TFe", False, 30, MARKUP)])),
    ):
        assert MARKUP in found(style, "rule", "label")[0]


def test_styles_do_not_load_matplotlib():
    code = "import sys, tfe_mapper.reports.styles; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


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


def cielab(colours):
    rgb = np.array([list(bytes.fromhex(colour[1:])) for colour in colours]) / 255
    linear = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    to_xyz = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]]
    x, y, z = np.cbrt(to_xyz @ linear.T)
    return np.column_stack([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def test_no_status_can_be_taken_for_a_grade_and_no_data_is_clear():
    style = styles.status_style()
    values, colours, alphas = (found(style, "paletteEntry", n) for n in ("value", "color", "alpha"))
    clear = {int(value) for value, alpha in zip(values, alphas, strict=True) if alpha == "0"}
    assert clear == {Status.NO_DATA, Status.MAPPED}
    apart = cielab(colours)[:, None] - cielab(spread(GRADE_RAMP, 100))
    assert np.linalg.norm(apart, axis=2).min() > 25


def test_the_page_as_pdf(make_map, tmp_path):
    map_page.write_map_page(make_map([[20, 40]]), tmp_path / "page.pdf", Legend())
    content = (tmp_path / "page.pdf").read_bytes()
    assert content.startswith(b"%PDF")
    assert b"/Count 1" in content
