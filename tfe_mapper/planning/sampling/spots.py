"""The spots of a block at which a sample could be taken, whether or not the scene sees them."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...features.from_scene import scene_features
from ...geo.grid import Grid, Region
from ...geo.outlines import Outline
from ...scenes.masks import Masks
from ...scenes.places import read_pixels
from ...scenes.scene import Scene
from ...scenes.slopes import is_accessible
from ...scenes.status import Status

_FEWEST_SPOTS, _MOST_SPOTS = 16, 150
_MOST_LINES = 1000  # of the net over a long, thin block
_MAY_BE_ROCK = (Status.MAPPED, Status.CLOUD, Status.SHADOW, Status.SATURATED, Status.NO_DATA)


@dataclass(frozen=True)
class Sight:
    """A scene, and any region of it to which picks must keep."""

    scene: Scene
    masks: Masks
    region: Region | None
    steepest_deg: float | None

    def of(self, rows: np.ndarray, columns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Which spots the scene sees clearly, and which can be sampled."""
        scene, xy = self.scene, self.scene.grid.centres(rows, columns).T
        rows, columns, is_on = scene.grid.pixels(xy)
        status = np.full(len(xy), Status.NO_DATA)
        if is_on.any():
            bands = scene_features(scene).usual().names
            status[is_on] = read_pixels(
                scene, bands, self.masks, rows[is_on], columns[is_on]
            ).status
        is_free = np.isin(status, _MAY_BE_ROCK)
        if any(each.masked for each in scene.sources):  # a prepared stack's hole may be a pond
            is_free &= ~is_on | (status != Status.NO_DATA)
        is_free[is_on] &= is_accessible(scene, rows[is_on], columns[is_on], self.steepest_deg)
        if any(each.dem or each.ground_masks for each in scene.sources):
            is_free &= is_on  # beyond the scene, slopes and exclusions are not worked out
        if self.region:
            is_free &= self.region.grid.pixels(xy)[2]
            if self.region.polygon is not None:
                is_free &= Outline.of(self.region.polygon).holds(xy)
        return status == Status.MAPPED, is_free


def spots_in(polygon: Any, grid: Grid) -> tuple[np.ndarray, float]:
    """Rows and columns of an even net in a block, through pixels' centres; and its step."""
    pixels = polygon.area / abs(grid.transform.determinant)
    step: float = math.ceil(math.sqrt(pixels / _MOST_SPOTS))
    if pixels < _FEWEST_SPOTS:
        step = 1 / (math.ceil(math.sqrt(_FEWEST_SPOTS / pixels)) | 1)
    outline = Outline.of(polygon)
    corners = (grid.in_pixels(outline.vertices)[::-1] - 0.5) / step
    stride = 1 + np.ptp(corners, axis=1).max() // _MOST_LINES
    axes = (np.arange(np.ceil(each.min()), each.max(), stride) for each in corners)
    net = np.reshape(np.meshgrid(*axes), (2, -1)) * step
    net = net[:, outline.holds(grid.centres(*net).T)]
    if not net.size:  # a sliver between the net's lines
        net = grid.in_pixels(np.array(polygon.representative_point().coords))[::-1] - 0.5
    return net, step
