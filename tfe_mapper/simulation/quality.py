"""A scene classifier's view of a simulated scene, from which the quality layers are made."""

from dataclasses import dataclass

import numpy as np

from .acquisition import Acquisition
from .grid import PIXEL_M, coarsened
from .landforms import LandCover


@dataclass(frozen=True, eq=False)
class Flags:
    """A quality layer's masks. Like real ones, they miss all but the deepest shade."""

    vegetation: np.ndarray
    water: np.ndarray
    deep_shade: np.ndarray
    cloud_shadow: np.ndarray
    thin_cloud: np.ndarray
    cloud: np.ndarray


def flag_pixels(scene: Acquisition, pixel_m: int) -> Flags:
    """Classify the scene at this pixel size."""
    factor = pixel_m // PIXEL_M
    cloud = coarsened(scene.cloud, factor)
    return Flags(
        vegetation=coarsened(scene.cover == LandCover.VEGETATION, factor) > 0.5,
        water=coarsened(scene.cover == LandCover.WATER, factor) > 0.5,
        deep_shade=coarsened(scene.illumination, factor) < 0.15,
        cloud_shadow=coarsened(scene.cloud_shadow, factor) > 0.15,
        thin_cloud=cloud > 0.01,
        cloud=cloud > 0.3,
    )


def scene_classes(scene: Acquisition, pixel_m: int) -> np.ndarray:
    """The flags as the classes of Sentinel-2's SCL."""
    flags = flag_pixels(scene, pixel_m)
    classes = {
        9: flags.cloud,
        8: flags.thin_cloud,
        3: flags.cloud_shadow,
        6: flags.water,
        2: flags.deep_shade,
        4: flags.vegetation,
    }
    not_vegetated = 5
    return np.select(list(classes.values()), list(classes), not_vegetated).astype(np.uint8)
