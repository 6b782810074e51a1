"""The code of each cell of a dig plan, and polygons that move to another rank after the search.

Codes after ``UNDUG`` run through the ranks again and again. So two neighbours of one rank can have
different codes, and then stay two polygons.
"""

from collections.abc import Sequence
from itertools import count
from typing import Any

import numpy as np

from .lattice import Lattice
from .shovel import UNDUG, has_neck


def rank_of(codes: np.ndarray, rank_count: int) -> np.ndarray:
    """How many cut-offs the ground of each code meets."""
    return (codes - UNDUG - 1) % rank_count


def move_polygons(
    codes: np.ndarray, lattice: Lattice, polygons: Sequence[Any], ranks: np.ndarray, rank_count: int
) -> None:
    """Give polygons new ranks, in place. Each joins its like, unless that would be by a neck."""
    patches = [lattice.cells_of(polygon) for polygon in polygons]
    for window, patch in patches:
        codes[window][patch] = UNDUG
    for (window, patch), rank in zip(patches, ranks.tolist(), strict=True):
        around = codes[window]
        offered = count(UNDUG + 1 + rank, rank_count)
        around[patch] = next(
            c for c in offered if not has_neck(patch | (around == c), lattice.side)
        )
