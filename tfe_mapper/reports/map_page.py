"""A grade map as one A4 page, for those without a GIS."""

import math
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.cm import ScalarMappable
from matplotlib.colors import BoundaryNorm, LinearSegmentedColormap, ListedColormap, Normalize
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.text import Text
from matplotlib.transforms import Affine2D, Transform
from rasterio.windows import Window, union

from .. import __version__
from ..geo.coordinates import Points
from ..geo.pixel_sizes import pixel_steps_m
from ..maps.grade_map import GradeMap, open_grade_map
from ..round_numbers import round_step
from ..translation import tr
from .legend import GRADE_RAMP, Legend, captioned
from .map_context import (
    OUTLINE_LOOK,
    MapContext,
    draw_coordinates,
    draw_imagery,
    draw_lines,
    to_metres_from_crs,
)
from .map_facts import map_title, page_facts
from .page import drawing, literal

_A4_INCHES = (11.69, 8.27)
_PAGE_FRAME = (0.05, 0.2, 0.71, 0.7)
_FACTS_POINTS = 54  # the type sizes of all the lines that fit under the map
_NO_CONTEXT = MapContext()
_MOST_PIXELS_ACROSS = 1600
_ROWS_AT_ONCE = 256
_UNMAPPED = "#ececec"
_SAMPLE_LOOK: dict[str, Any] = {
    "marker": "o",
    "linestyle": "",
    "markersize": 4.5,
    "markerfacecolor": "white",
    "markeredgecolor": "black",
    "markeredgewidth": 0.7,
}
# matplotlib's own font has no Chinese; these come with Linux, Windows and macOS.
_CHINESE_FONTS = ("Noto Sans CJK SC", "Noto Sans CJK JP", "Microsoft YaHei", "PingFang SC")


def write_map_page(
    grade_path: Path,
    destination: Path,
    legend: Legend,
    samples: Points | None = None,
    context: MapContext = _NO_CONTEXT,
) -> None:
    """Draw the mapped ground, north up, as the PNG or PDF that ``destination`` names."""
    with open_grade_map(grade_path) as grade_map:
        figure = map_figure(grade_map, legend, samples, context)
    installed = {font.name for font in fontManager.ttflist}
    for text in figure.findobj(Text):
        text.set_fontfamily(["DejaVu Sans", *(n for n in _CHINESE_FONTS if n in installed)])
    with drawing():
        figure.savefig(destination, dpi=200)


def map_figure(
    grade_map: GradeMap, legend: Legend, samples: Points | None, context: MapContext = _NO_CONTEXT
) -> Figure:
    """The page."""
    figure = _drawn(Figure(figsize=_A4_INCHES), grade_map, legend, samples, _PAGE_FRAME, context)
    _write_texts(figure, grade_map)
    return figure


def map_overview(grade_map: GradeMap, legend: Legend, samples: Points | None) -> Figure:
    """The map and its legend alone, for a report."""
    return _drawn(Figure(figsize=(9.2, 5.6)), grade_map, legend, samples, (0.03, 0.05, 0.73, 0.94))


def _drawn(
    figure: Figure,
    grade_map: GradeMap,
    legend: Legend,
    samples: Points | None,
    frame: tuple[float, float, float, float],
    context: MapContext = _NO_CONTEXT,
) -> Figure:
    """The map is drawn in metres from its centre, so that it is true in any CRS."""
    window = _shown(grade_map, context.outline)
    centre = (window.col_off + window.width / 2, window.row_off + window.height / 2)
    (a, b), (d, e) = pixel_steps_m(grade_map.grid, centre[1], centre[0])
    to_metres = Affine2D().translate(-centre[0], -centre[1]) + Affine2D.from_values(
        a, d, b, e, 0, 0
    )
    axes = figure.add_axes(frame, facecolor=_UNMAPPED, xticks=[], yticks=[])
    colours = _colours(grade_map, legend)
    _frame(axes, window, to_metres)
    _draw_grades(axes, grade_map, to_metres, colours)
    from_crs = to_metres_from_crs(grade_map.grid, to_metres)
    draw_coordinates(axes, from_crs)
    keys: list[Any] = [Patch(facecolor=_UNMAPPED, edgecolor="grey", label=tr("No grade"))]
    if context.scene:
        draw_imagery(axes, context.scene, from_crs)
    if context.outline:
        draw_lines(axes, context.outline, from_crs, OUTLINE_LOOK)
        name = tr("Area validated") if context.is_validated else tr("Area")
        keys.append(Line2D([], [], label=name, **OUTLINE_LOOK))
    if samples is not None:
        pixels = grade_map.grid.in_pixels(samples.to(grade_map.grid.crs).xy)
        axes.plot(*pixels, transform=to_metres + axes.transData, **_SAMPLE_LOOK)
        keys.append(Line2D([], [], label=tr("Sample"), **_SAMPLE_LOOK))
    _draw_legend(figure, grade_map, legend, colours, keys)
    _draw_scale_and_north(figure, axes)
    return figure


def _shown(grade_map: GradeMap, outline: Sequence[np.ndarray]) -> Window:
    """Every grade, and as much of the outline as lies on the map."""
    grid, graded = grade_map.grid, grade_map.survey.window
    if not outline:
        return graded
    pixels = grid.in_pixels(np.vstack(outline)).T.clip(0, (grid.width, grid.height))
    first = pixels.min(axis=0)
    return union(graded, Window(*first, *(pixels.max(axis=0) - first)))


def _colours(grade_map: GradeMap, legend: Legend) -> ScalarMappable:
    if not legend.cutoffs:
        ramp = LinearSegmentedColormap.from_list("grade", GRADE_RAMP)
        return ScalarMappable(Normalize(*legend.span(grade_map.grade_range)), ramp)
    # A class includes its top, as in QGIS, whereas matplotlib's include their bottom.
    tops = np.nextafter(np.array(legend.cutoffs, dtype=np.float32), np.float32(np.inf))
    classes = ListedColormap([colour for _, colour, _ in legend.classes()])
    return ScalarMappable(BoundaryNorm([-1e30, *tops, 1e30], classes.N), classes)


def _draw_grades(axes: Any, grade_map: GradeMap, to_metres: Transform, colours: Any) -> None:
    window = grade_map.survey.window
    step = math.ceil(max(window.width, window.height) / _MOST_PIXELS_ACROSS)
    (top, bottom), (left, right) = window.toranges()
    strips = []
    rows_at_once = step * math.ceil(_ROWS_AT_ONCE / step)
    for row in range(top, bottom, rows_at_once):
        strip = Window(left, row, window.width, min(rows_at_once, bottom - row))
        strips.append(grade_map.grades(strip)[::step, ::step].copy())
    grades = np.ma.masked_invalid(np.vstack(strips))
    axes.imshow(
        colours.to_rgba(grades, bytes=True),
        extent=(left, right, bottom, top),
        interpolation="nearest",
        aspect="auto",
        transform=to_metres + axes.transData,
    )


def _frame(axes: Any, window: Window, to_metres: Transform) -> None:
    """Show a window with a margin, at one scale across and down."""
    (top, bottom), (left, right) = window.toranges()
    corners = to_metres.transform([(x, y) for x in (left, right) for y in (top, bottom)])
    frame_inches = axes.get_position().size * axes.figure.get_size_inches()
    half_m = 1.04 * (np.abs(corners).max(axis=0) / frame_inches).max() * frame_inches
    axes.set(xlim=(-half_m[0], half_m[0]), ylim=(-half_m[1], half_m[1]))


def _draw_legend(
    figure: Figure, grade_map: GradeMap, legend: Legend, colours: ScalarMappable, keys: list[Any]
) -> None:
    unit = f"({grade_map.unit})" if grade_map.unit else ""
    title = captioned(grade_map.label or tr("Grade"), unit, simulated=grade_map.simulated)
    figure.text(0.785, 0.9, literal(textwrap.fill(title, 24)), va="top", weight="bold")
    if legend.cutoffs:
        classes = reversed(legend.classes())
        keys = [*(Patch(color=colour, label=name) for _, colour, name in classes), *keys]
    else:
        figure.colorbar(colours, cax=figure.add_axes((0.79, 0.44, 0.022, 0.4)), extend="both")
    top = 0.85 if legend.cutoffs else 0.42
    figure.legend(handles=keys, loc="upper left", bbox_to_anchor=(0.779, top), frameon=False)


def _draw_scale_and_north(figure: Figure, axes: Any) -> None:
    width_m = float(np.ptp(axes.get_xlim()))
    length_m = round_step(width_m / 5)
    left, right = 0.79, 0.79 + length_m / width_m * axes.get_position().width
    x, y = [left, left, right, right], [0.21, 0.201, 0.201, 0.21]
    figure.add_artist(Line2D(x, y, color="black", linewidth=1.4))
    text = f"{length_m / 1000:g} km" if length_m >= 1000 else f"{length_m:g} m"
    figure.text((left + right) / 2, 0.21, text, ha="center", va="bottom")
    axes.annotate(
        tr("N"),
        xy=(0.96, 0.975),
        xytext=(0.96, 0.87),
        xycoords="axes fraction",
        ha="center",
        weight="bold",
        bbox={"boxstyle": "circle,pad=0.2", "facecolor": "white", "edgecolor": "none"},
        arrowprops={"facecolor": "black", "edgecolor": "white", "width": 3, "headwidth": 11},
    )


def _write_texts(figure: Figure, grade_map: GradeMap) -> None:
    title = map_title(grade_map)
    figure.text(0.05, 0.925, literal(textwrap.shorten(title, 45)), size=18, weight="bold")
    if grade_map.simulated:
        notice = tr("Simulated data: not a real mine")
        figure.text(0.96, 0.925, notice, size=13, weight="bold", color="#b34700", ha="right")
    lines = [textwrap.fill(fact, 140, max_lines=1) for fact in page_facts(grade_map)]
    size_pt = min(9, _FACTS_POINTS / len(lines))
    figure.text(0.05, 0.16, literal("\n".join(lines)), size=size_pt, va="top", linespacing=1.4)
    figure.text(0.96, 0.04, f"TFE Mapper {__version__}", ha="right", size=8, color="grey")
