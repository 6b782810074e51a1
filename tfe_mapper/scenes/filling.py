"""A composite's pixels, each from the first of its parts that shows the ground there.

Dates are never averaged, since the ground may have been mined between them.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from .quality import CLEAR
from .scene import Scene
from .status import Status

# What hides the ground. Vegetation and water are the ground of that date, and stand.
_HOLES = (Status.NO_DATA, Status.CLOUD, Status.SHADOW, Status.SNOW, Status.SATURATED)
_UNREAD, _NOTHING, _HIDDEN, _RIM, _SHOWN = range(5)  # how well a pixel shows the ground
_VIEWS = np.full(256, _SHOWN, np.uint8)
_VIEWS[list(_HOLES)], _VIEWS[Status.NO_DATA] = _HIDDEN, _NOTHING


class Holding(NamedTuple):
    """What a part holds at some of the ``positions`` asked for.

    ``values`` are bands by pixels; where no pixel is clear, they may not have been read.
    """

    positions: np.ndarray
    status: np.ndarray
    values: np.ndarray | None
    is_rim: np.ndarray


PartReader = Callable[[Scene, np.ndarray], Holding | None]


def day_code(date: str) -> int:
    """An ISO date as a raster holds it, such as 20240318; 0 for none."""
    return int(date.replace("-", "") or 0)


def is_hole(status: np.ndarray) -> np.ndarray:
    """Which pixels do not show the ground."""
    return _VIEWS.take(status) < _RIM


def filled(
    scene: Scene,
    bands: Sequence[str],
    count: int,
    read: PartReader,
    passed_over: np.ndarray | None = None,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The status, values and ``day_code`` of some pixels. One part is in memory at a time.

    ``read`` gives what a part has at some positions among the ``count``. ``passed_over`` has a
    ``day_code`` for each that it may not be given.
    """
    status, views = np.zeros(count, np.uint8), np.full(count, _UNREAD, np.uint8)
    values, days = np.full((len(bands), count), np.nan, np.float32), np.zeros(count, np.int32)
    # A date has one say. Cloud that a second tile or processing of it misses is still cloud.
    last_seen = np.full(count, -1, np.int32)
    for part in scene.parts:
        day = day_code(part.scene.date)
        wanted = np.flatnonzero((views < _SHOWN) & (passed_over != day) & (last_seen != day))
        if not len(wanted) or (held := read(part.scene, wanted)) is None:
            continue
        last_seen[held.positions[held.status != Status.NO_DATA.value]] = day
        view, before = _VIEWS.take(held.status), views[held.positions]
        view[held.is_rim & (view == _SHOWN)] = _RIM
        better = np.flatnonzero((view > before) & ((before != _RIM) | (held.status == CLEAR)))
        taken = held.positions[better]
        status[taken], views[taken], days[taken] = held.status[better], view[better], day
        if held.values is None:
            continue
        for band, row, band_values in zip(bands, values, held.values, strict=True):
            gain, offset = (part.light or {}).get(band, (1, 0))
            row[taken] = band_values.take(better) * gain + offset
    return status, values, days
