"""What lets a reader find the ground on a printed map: imagery, an outline and coordinates."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Affine2D, Transform

from ..bands.band import COLOURS_NM
from ..geo.grid import Grid, Region
from ..scenes.masks import Masks
from ..scenes.places import read_pixels
from ..scenes.scene import Scene

OUTLINE_LOOK: dict[str, Any] = {
    "color": "#d55e00",
    "linewidth": 1.2,
    "path_effects": [withStroke(linewidth=2.4, foreground="white")],
}
_GRID_LOOK = {"color": "black", "linewidth": 0.35, "alpha": 0.5}
_MOST_PIXELS_ACROSS = 800
_GREYS = (0.5, 0.97)  # light, so that the darkest grades stand out


@dataclass(frozen=True)
class MapContext:
    """The scene to show beneath a map, and the rings of its area. Both are in the map's CRS.

    Without an area of the user's, the rings are those of the ground that ``is_validated``.
    """

    scene: Scene | None = None
    outline: Sequence[np.ndarray] = ()
    is_validated: bool = False


def to_metres_from_crs(grid: Grid, pixels_to_metres: Transform) -> Transform:
    """From a grid's coordinates to the metres in which its map is drawn."""
    return _affine(grid).inverted() + pixels_to_metres


def draw_imagery(axes: Any, scene: Scene, to_metres: Transform) -> None:
    """Fill the frame with the scene's red band, in greys, which no grade has."""
    corners = _corners(axes, to_metres)
    window = Region.within(scene.grid, (*corners.min(axis=0), *corners.max(axis=0))).window
    step = math.ceil(max(window.width, window.height) / _MOST_PIXELS_ACROSS)
    (top, bottom), (left, right) = window.toranges()
    rows, columns = np.mgrid[top:bottom:step, left:right:step]
    red = min(scene.bands, key=lambda band: abs((band.nominal_nm or 0) - COLOURS_NM["red"]))
    light = read_pixels(scene, [red.name], Masks(), rows.ravel(), columns.ravel()).measured()
    if np.isnan(light).all():
        return
    grey = np.interp(light, np.nanpercentile(light, [2, 90]), _GREYS).reshape(rows.shape)
    axes.imshow(
        np.dstack([np.nan_to_num(grey)] * 3 + [np.isfinite(grey)]),
        extent=(left, right, bottom, top),
        interpolation="nearest",
        aspect="auto",
        zorder=-1,
        transform=_affine(scene.grid) + to_metres + axes.transData,
    )


def draw_lines(
    axes: Any, lines: Sequence[np.ndarray], to_metres: Transform, look: dict[str, Any]
) -> None:
    """Lines in the CRS, which leave the frame as it is."""
    drawn = LineCollection(lines, transform=to_metres + axes.transData, **look)
    axes.add_collection(drawn, autolim=False)


def draw_coordinates(axes: Any, to_metres: Transform) -> None:
    """Lines of round x and y, numbered where they cross the frame's bottom and left edges."""
    corners = _corners(axes, to_metres)
    low, high = corners.min(axis=0), corners.max(axis=0)
    edges = (
        (axes.xaxis, axes.get_xlim(), corners[[0, 1], 0]),
        (axes.yaxis, axes.get_ylim(), corners[[0, 2], 1]),
    )
    step = np.diff(MaxNLocator(6, steps=[1, 2, 5]).tick_values(0, (high - low).max()))[0]
    for which, (axis, edge_m, along_edge) in enumerate(edges):
        values = step * np.arange(low[which] // step, high[which] // step + 1)
        lines = np.tile([low, high], (len(values), 1, 1))
        lines[:, :, which] = values[:, None]
        draw_lines(axes, list(lines), to_metres, _GRID_LOOK)
        crossing = values[(along_edge.min() < values) & (values < along_edge.max())]
        order = np.argsort(along_edge)
        places_m = np.interp(crossing, along_edge[order], np.array(edge_m)[order])
        axis.set_ticks(places_m, [f"{round(value, 9):.12g}" for value in crossing], size=8)
    for label in axes.get_yticklabels():
        label.set(rotation=90, va="center")


def _corners(axes: Any, to_metres: Transform) -> np.ndarray:
    """The frame's corners in the CRS: bottom left, bottom right, top left, top right."""
    corners_m = [(x, y) for y in axes.get_ylim() for x in axes.get_xlim()]
    return to_metres.inverted().transform(corners_m)


def _affine(grid: Grid) -> Affine2D:
    return Affine2D(np.reshape(grid.transform[:9], (3, 3)))
