"""Correcting sunlit slopes to the light of level ground: the C-correction.

A band's brightness is taken to be ``1 + share * (beam - 1)`` times that of the same ground lying
level. Its share, which is 1 / (1 + C), is measured in the scene.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from rasterio.windows import Window

from .shade import LEVEL
from .status import Status
from .tiles import Tiles

if TYPE_CHECKING:
    from .scene import Scene, StoredBand


@dataclass(frozen=True, eq=False)
class Relighting:
    """The beam on each pixel, times ``LEVEL``, and each band's share by its name."""

    beams: Tiles
    shares: Mapping[str, float]

    def correct(
        self,
        scene: "Scene",
        stored: dict["StoredBand", np.ndarray],
        status: np.ndarray,
        place: Window | tuple[np.ndarray, np.ndarray],
    ) -> None:
        """Replace the numbers of the clear pixels in a window, or at some rows and columns."""
        is_clear = status == Status.MAPPED.value
        if isinstance(place, Window):
            beam = self.beams.within(scene.grid, place, is_clear)
        else:
            beam = self.beams.at(scene.grid, *place)
        excess = np.where(is_clear, beam / np.float32(LEVEL) - 1, 0).astype(np.float32)
        for name, layer in scene.layers.items():
            if layer in stored and (share := self.shares.get(name)):
                black = np.float32(-layer.scaling.offset / layer.scaling.gain)
                with np.errstate(over="ignore"):  # fill can be the largest float
                    numbers = stored[layer].astype(np.float32)
                np.putmask(numbers, is_clear, (numbers - black) / (1 + share * excess) + black)
                stored[layer] = numbers
