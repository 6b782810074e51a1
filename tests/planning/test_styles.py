"""The layers' styles and legends."""

from xml.etree import ElementTree

import numpy as np
import pytest

from tfe_mapper.errors import ParameterError
from tfe_mapper.maps.grade_map import open_grade_map
from tfe_mapper.planning.limits import Limit
from tfe_mapper.reports import styles
from tfe_mapper.reports.class_looks import class_looks
from tfe_mapper.reports.legend import GRADE_RAMP, legend_of, rounded_outward, spread
from tfe_mapper.scenes.status import Status

MARKUP = '<b>&"$x^$'


def found(style, tag, attribute):
    return [element.get(attribute) for element in ElementTree.fromstring(style).iter(tag)]


@pytest.fixture
def info(make_map):
    with open_grade_map(make_map([[30]], label=MARKUP, simulated=True)) as grade_map:
        return grade_map.info


@pytest.mark.parametrize(
    ("cutoffs", "span", "ends"),
    [((), (), [10, 50]), ((), (0, 65), [0, 65]), ((30, 20, 30), (), [20, np.inf])],
)
def test_a_grade_style_keeps_text_as_text(info, cutoffs, span, ends):
    style = styles.grade_style(info, legend_of(cutoffs, span))
    values = list(map(float, found(style, "item", "value")))
    assert [values[0], values[-1]] == ends
    assert values == sorted(set(values))
    assert all(label.endswith(f"% {MARKUP} (simulated)") for label in found(style, "item", "label"))


@pytest.mark.parametrize(
    ("cutoffs", "span"), [((), (5,)), ((), (9, 5)), ((7,), (5, 9)), (tuple(range(50)), ())]
)
def test_an_unclear_legend_is_refused(cutoffs, span):
    with pytest.raises(ParameterError, match="--legend"):
        legend_of(cutoffs, span)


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
        styles.predicted_style((10, 50), MARKUP, "%"),
        styles.outline_style(MARKUP),
        styles.blocks_style(class_looks([], [Limit("TFe", False, 30, MARKUP)])),
    ):
        assert MARKUP in found(style, "rule", "label")[0]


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
