"""Plain pictures as SVG, for tools that take less time to run than matplotlib takes to load."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

import numpy as np
from rasterio.transform import Affine

from ..geo.grid import Grid
from ..geo.pixel_sizes import pixel_steps_m
from ..planning.estimating.rings import Rings
from ..round_numbers import round_step, round_steps
from .page import COLOURS, Sketch, number
from .templating import render

_PAGE_PX, _MAP_PX, _LEAST_HEIGHT_PX = 940, 640, 400
_STEPS_A_PIXEL = 10
_LETTER_PX = 6
_FRAME_PX = {"left": 76, "right": 425, "top": 32, "bottom": 300}


def outline_map(
    rings: Rings,
    crs: str,
    kinds: np.ndarray,
    legend: Mapping[str, tuple[str, str]],
    labels: Sequence[str],
    caption: str,
) -> Sketch:
    """Polygons by their ``kinds``, each of which has a colour and a name in the ``legend``.

    A label is drawn where it fits in its polygon.
    """
    xy_m = _in_metres(rings.vertices, crs) * [1, -1]
    xy_m -= xy_m.min(axis=0)
    px_per_m = (_MAP_PX - 4) / xy_m.max()
    xy_px = 2 + xy_m * px_per_m
    starts = np.cumsum(rings.sizes) - rings.sizes
    paths = [""] * len(kinds)
    for owner, path in zip(rings.owner.tolist(), _ring_paths(xy_px, starts), strict=True):
        paths[owner] += path
    low, high = np.minimum.reduceat(xy_px, starts), np.maximum.reduceat(xy_px, starts)
    room_px = (high - low).min(axis=1) * rings.sign
    fitting = [
        (*((low[ring] + high[ring]) / 2).round(1), text)
        for ring in np.flatnonzero(room_px > 3 * _LETTER_PX)
        if _LETTER_PX * len(text := labels[rings.owner[ring]]) < 0.8 * room_px[ring]
    ]
    bar_m = round_step(200 / px_per_m)
    shown = {kind: look for kind, look in legend.items() if kind in kinds}
    svg = render(
        "outlines.svg",
        width=_PAGE_PX,
        height=max(math.ceil(xy_px[:, 1].max()) + 2, _LEAST_HEIGHT_PX),
        steps=_STEPS_A_PIXEL,
        line=round(min(0.6, np.median(np.abs(room_px)) / 25), 2),
        shapes=[
            (colour, [paths[row] for row in np.flatnonzero(kinds == kind)])
            for kind, (colour, _) in shown.items()
        ],
        labels=fitting,
        legend=list(shown.values()),
        legend_x=math.ceil(xy_px[:, 0].max()) + 20,
        bar=round(bar_m * px_per_m, 1),
        bar_label=f"{number(float(bar_m))} m",
    )
    return Sketch(svg, caption, is_wide=True)


def line_chart(
    x: np.ndarray,
    lines: Mapping[str, np.ndarray],
    marks: Sequence[float],
    axis_labels: tuple[str, str],
    caption: str,
) -> Sketch:
    """One or two named lines, with an upright line at each of the ``marks``."""
    x_ticks, to_x = _axis(x, _FRAME_PX["left"], _FRAME_PX["right"])
    y_ticks, to_y = _axis(
        np.concatenate(list(lines.values())), _FRAME_PX["bottom"], _FRAME_PX["top"]
    )
    drawn = [
        (name, colour, " ".join(map(str, np.c_[to_x(x), to_y(y)][np.isfinite(y)].ravel())))
        for (name, y), colour in zip(lines.items(), COLOURS, strict=False)
    ]
    names = dict(zip(("x_label", "y_label"), axis_labels, strict=True))
    ticks = {"x_ticks": x_ticks, "y_ticks": y_ticks, "marks": to_x(np.array(marks))}
    return Sketch(render("lines.svg", lines=drawn, **ticks, **names, **_FRAME_PX), caption)


def _axis(
    values: np.ndarray, start_px: float, end_px: float
) -> tuple[list[tuple[float, str]], Callable[[np.ndarray], np.ndarray]]:
    """Round ticks that span some values, and the function that places a value."""
    known = values[np.isfinite(values)] if np.isfinite(values).any() else np.zeros(1)
    ticks = round_steps(known.min(), known.max() + (not np.ptp(known)), 3)

    def place(each: np.ndarray) -> np.ndarray:
        return np.interp(each, ticks[[0, -1]], [start_px, end_px]).round(1)

    return list(zip(place(ticks), map(number, ticks.tolist()), strict=True)), place


def _in_metres(xy: np.ndarray, crs: str) -> np.ndarray:
    """East and north of the middle. The steps there serve all vertices, as a sketch allows."""
    middle, step = (xy.min(axis=0) + xy.max(axis=0)) / 2, np.ptp(xy, axis=0).max() / 100
    grid = Grid(crs, Affine(step, 0, middle[0], 0, step, middle[1]), 1, 1)
    return (xy - middle) / step @ pixel_steps_m(grid, 0, 0).T


def _ring_paths(xy_px: np.ndarray, starts: np.ndarray) -> list[str]:
    """Each ring in SVG's notation, without the vertices that fall on the one before."""
    steps = np.rint(xy_px * _STEPS_A_PIXEL).astype(int)
    moves = np.r_[True, np.diff(steps, axis=0).any(axis=1)]
    moves[starts] = True
    words = list(map(str, steps[moves].ravel().tolist()))
    edges = 2 * np.r_[np.cumsum(moves)[starts] - 1, moves.sum()]
    return [f"M{' '.join(words[a:b])}z" for a, b in pairwise(edges.tolist())]
