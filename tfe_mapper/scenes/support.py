"""A model's support: the window of clear pixels whose mean stands for the one in its middle."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce

import numpy as np

from ..errors import InputError
from ..geo.pixel_sizes import pixel_side_m
from ..progress import info, warn
from .scene import Scene
from .status import Status

MOST_PIXELS_A_SIDE = 501
_MOST_VALUES = 5_000_000
_MISFIT = 1.25
DIM = (Status.SHADOW, Status.CLOUD)
FRINGE_REACH = 3  # pixels
_MOST_STRANGE = int(0.35 * (2 * FRINGE_REACH + 1) ** 2)


def through_window(scene: Scene, pixels: int = 1, metres: float | None = None) -> Scene:
    """The scene, read in windows of so many pixels a side, or of the odd count nearest a length."""
    if pixels == 1 and not metres:
        return scene
    pixel_m = pixel_side_m(scene.grid)
    side = 2 * int(metres / pixel_m / 2) + 1 if metres else pixels
    most = min(MOST_PIXELS_A_SIDE, int((_MOST_VALUES / len(scene.layers)) ** 0.5))
    if side > most:
        raise InputError(
            "The window is {side} pixels a side on {name}, where the limit is {most}. Take a "
            "smaller window, or resample the scene to coarser pixels.",
            side=side,
            name=scene.name,
            most=most,
        )
    side_m = float(f"{side * pixel_m:.5g}")
    info("The window is {side} pixels a side, or {metres:.4g} m.", side=side, metres=side_m)
    if metres and max(side_m, metres) > _MISFIT * min(side_m, metres):
        warn(
            "A window of {metres:g} m does not fit the pixels of {name}, so {side:.4g} m is used.",
            metres=metres,
            name=scene.name,
            side=side_m,
        )
    return replace(scene, window=side, window_m=side_m)


def window_means(
    images: Iterable[np.ndarray], clear: np.ndarray, side: int
) -> Iterator[np.ndarray]:
    """For each image, the mean of the clear pixels round each clear pixel."""
    from scipy.ndimage import uniform_filter  # slow to load

    shares = np.where(clear, uniform_filter(clear.astype(np.float32), side, mode="constant"), 1)
    for image in images:
        yield uniform_filter(np.where(clear, image, 0), side, mode="constant") / shares


def is_fringe(is_strange: np.ndarray) -> np.ndarray:
    """Which pixels of an image lie among so much strange ground that they may be tainted by it."""
    return neighbour_counts(is_strange, FRINGE_REACH) > _MOST_STRANGE


def dim_statuses(scene: Scene) -> tuple[Status, ...]:
    """Those that fade out into a rim. A prepared stack keeps its own shade and cloud as holes."""
    return (*DIM, Status.NO_DATA) if scene.masked else DIM


def is_rim(scene: Scene, status: np.ndarray) -> np.ndarray:
    """Which pixels of an image fringe its cloud and shade."""
    return is_fringe(reduce(np.logical_or, (status == s.value for s in dim_statuses(scene))))


def neighbour_counts(marked: np.ndarray, reach: int) -> np.ndarray:
    """How many pixels are marked in the square that reaches so far, up to 7, from each."""
    counts = np.pad(marked.view(np.uint8), reach)
    for length in marked.shape:
        counts = reduce(np.add, (counts[at : at + length] for at in range(2 * reach + 1))).T
    return counts
