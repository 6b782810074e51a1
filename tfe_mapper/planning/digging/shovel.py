"""The classes of a lattice's cells that cost least, with no part narrower than ``side`` cells.

Every cell lies in a square of its own class, ``side`` cells wide, and no class narrows to a neck
between two corners. The exact optimum is out of reach for a pit, so the search starts from whole
squares, which obey both rules, and takes only steps that keep them. It does so from several
starts, and keeps the best of each neighbourhood.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import product, repeat
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import ndimage

from ...progress import checkpoint, track

UNDUG = 0  # the class of ground that gets no polygon. It may have necks
_CELLS_AT_ONCE = 2_000_000
_MOST_STARTS = 9
_EFFORT = 40_000_000  # large maps get fewer starts, which adds a few percent to their loss
_LEAST_GAIN = 1e-8  # above rounding, for costs of about 1
_FORBIDDEN = 1e30  # infinity times zero is no number


class _Step(NamedTuple):
    """A change of cost, if the ``taken`` cells amid a window go over to the class ``stamp``."""

    change: float
    top: int
    left: int
    stamp: int
    taken: np.ndarray


def cheapest_classes(costs: np.ndarray, side: int) -> np.ndarray:
    """Each cell's class, from costs by class, row and column. Infinity forbids one."""
    if side == 1:
        return costs.argmin(axis=0).astype(np.int8)
    rim = _window_size(side)
    padded = np.pad(costs, ((0, 0), (rim, rim), (rim, rim)), constant_values=np.inf)
    padded[UNDUG] = np.pad(costs[UNDUG], rim)
    count = min(side**2, _MOST_STARTS, max(_EFFORT // (costs[0].size * side**3), 2))
    starts = [(start % side, (start + start // side) % side) for start in range(count)]
    found = (_improved(_whole_squares(padded, side, *at), padded, side) for at in track(starts))
    best = reduce(lambda one, other: _best_of_both(one, other, padded, side), found)
    return best[rim:-rim, rim:-rim]


def has_neck(mask: np.ndarray, side: int) -> bool:
    """Whether some ground narrows to less than ``side`` cells between two corners."""
    return bool(_have_necks(np.pad(mask, side)[:, :, None, None], side).any())


def _whole_squares(costs: np.ndarray, side: int, top: int, left: int) -> np.ndarray:
    """The best classes of squares that are laid edge to edge from a cell."""
    count, height, width = costs.shape
    rows, columns = (height - top) // side, (width - left) // side
    laid = np.s_[top : top + rows * side, left : left + columns * side]
    totals = costs[:, laid[0], laid[1]].reshape(count, rows, side, columns, side).sum(axis=(2, 4))
    classes = np.full((height, width), UNDUG, np.int8)
    classes[laid] = totals.argmin(axis=0).repeat(side, axis=0).repeat(side, axis=1)
    return classes


def _window_size(side: int) -> int:
    """A stamp, the cells that it can leave too narrow, and those that tell whether they are."""
    return side + 2 * (2 * side - 1)


def _improved(classes: np.ndarray, costs: np.ndarray, side: int) -> np.ndarray:
    """Stamp squares of one class over the others, the most gainful first, while any gains."""
    size = _window_size(side)
    changed = np.ones(classes.shape, bool)
    while changed.any():
        unsettled = _over_squares(np.bitwise_or, changed, size)
        steps = sorted(_gainful_steps(classes, costs, side, unsettled), key=lambda at: at.change)
        changed[:] = False
        for _, top, left, stamp, taken in steps:
            if not changed[top : top + size, left : left + size].any():
                inner = np.s_[top + side : top + size - side, left + side : left + size - side]
                classes[inner][taken] = stamp
                changed[inner] |= taken
    return classes


def _gainful_steps(
    classes: np.ndarray, costs: np.ndarray, side: int, unsettled: np.ndarray
) -> Iterator[_Step]:
    """Try the windows that are ``unsettled``, and whose stamp would suit any cell under it."""
    size, now = _window_size(side), _cost_of(classes, costs)
    at_once, margin = _CELLS_AT_ONCE // size**2, (size - side) // 2
    for stamp, cost in enumerate(costs):
        extra = np.minimum(cost - now, _FORBIDDEN)
        suits = _over_squares(np.bitwise_or, extra[margin:-margin, margin:-margin] < 0, side)
        corners = np.argwhere(suits & unsettled)
        for start in range(0, len(corners), at_once):
            checkpoint()
            top, left = corners[start : start + at_once].T
            windows = sliding_window_view(classes, (size, size))[top, left]
            taken, is_sound = _stamped(windows, stamp, len(costs), side)
            top, left, taken = top[is_sound], left[is_sound], taken[is_sound]
            extras = sliding_window_view(extra, taken.shape[1:])[top + side, left + side]
            change = np.einsum("nij,nij->n", extras, taken)
            gains = change < -_LEAST_GAIN
            places = (each[gains].tolist() for each in (change, top, left))
            yield from map(_Step, *places, repeat(stamp), taken[gains])


def _stamped(
    windows: np.ndarray, stamp: int, class_count: int, side: int
) -> tuple[np.ndarray, np.ndarray]:
    """The cells that each stamp takes, with all it leaves too narrow; and whether the rules hold.

    Masks go by row, column, class and window, with eight windows to a byte.
    """
    stacked = np.ascontiguousarray(np.moveaxis(windows, 0, -1))
    masks = np.stack([np.packbits(stacked == each, axis=-1) for each in range(class_count)], 2)
    framed, inner = masks[1:-1, 1:-1], masks[side:-side, side:-side]
    before = inner[:, :, stamp].copy()
    inner[side - 1 : 2 * side - 1, side - 1 : 2 * side - 1] = 0
    inner[:] = _opened(framed, side)
    inner[:, :, stamp] = 0
    inner[:, :, stamp] = after = ~np.bitwise_or.reduce(inner, axis=2)
    is_narrow = np.bitwise_or.reduce(after & ~_opened(framed[:, :, stamp], side), axis=(0, 1))
    is_sound = ~(is_narrow | _have_necks(masks[:, :, UNDUG + 1 :], side))
    taken, is_sound = (
        np.unpackbits(bits, axis=-1, count=len(windows)).view(bool)
        for bits in (after & ~before, is_sound)
    )
    return np.moveaxis(taken, -1, 0), is_sound


def _opened(mask: np.ndarray, side: int) -> np.ndarray:
    """The cells that lie in a whole square, less a rim of ``side - 1``."""
    return _over_squares(np.bitwise_or, _over_squares(np.bitwise_and, mask, side), side)


def _have_necks(masks: np.ndarray, side: int) -> np.ndarray:
    """Whether two inward corners face each other, less than ``side`` apart."""
    found = np.zeros(masks.shape[-1], np.uint8)
    for mask in (masks, masks[::-1]):
        nw, ne, sw, se = mask[:-1, :-1], mask[:-1, 1:], mask[1:, :-1], mask[1:, 1:]
        upper, lower = ~nw & ne & sw & se, nw & ne & sw & ~se
        height, width = nw.shape[:2]
        for down, across in product(range(side), repeat=2):
            if 0 < down**2 + across**2 < side**2:
                facing = upper[: height - down, : width - across] & lower[down:, across:]
                found |= np.bitwise_or.reduce(facing, axis=(0, 1, 2))
    return found


def _over_squares(join: np.ufunc, mask: np.ndarray, side: int) -> np.ndarray:
    """Join the cells of every square that fits on the first two axes."""
    for _ in range(2):
        shifted = [mask[at : len(mask) - side + 1 + at] for at in range(side)]
        mask = reduce(join, shifted).swapaxes(0, 1)
    return mask


def _cost_of(classes: np.ndarray, costs: np.ndarray) -> np.ndarray:
    return np.take_along_axis(costs, classes[None], axis=0)[0]


def _best_of_both(one: np.ndarray, other: np.ndarray, costs: np.ndarray, side: int) -> np.ndarray:
    """Differences that share no cell's squares do not bear on each other: each is settled alone."""
    near = ndimage.maximum_filter(one != other, 2 * side - 2)
    patches, _ = ndimage.label(near, np.ones((3, 3)))
    extra = np.bincount(patches.ravel(), (_cost_of(other, costs) - _cost_of(one, costs)).ravel())
    return np.where((extra < 0)[patches], other, one)
