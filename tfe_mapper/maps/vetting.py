"""Which of a block's clear pixels the validation speaks for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce

import numpy as np

from ..geo.grid import Grid
from ..geo.outlines import Outline
from ..scenes.quality import CLEAR
from ..scenes.status import Status
from ..scenes.support import DIM, is_fringe, neighbour_counts


@dataclass(frozen=True, eq=False)
class Vetting:
    """What decides that a pixel is extrapolated, and what then becomes of it.

    Attributes
    ----------
    area
        The validated ground in the scene's CRS, if it is known.
    keep
        Changes the values of some extrapolated columns in place. Without it they get none.
    margin
        How far a pixel's neighbours count; 0 leaves fringes unmarked.
    dim
        The statuses whose rims count as fringes, beside ground that is unlike the samples.
    agreed_within
        A composite's pixel that is unlike the samples is taken from another date, if its grades on
        the two lie as close as this. None leaves it be.
    """

    area: Outline | None = None
    keep: Callable[[np.ndarray, np.ndarray], None] | None = None
    margin: int = 0
    dim: tuple[Status, ...] = DIM
    agreed_within: float | None = None

    def validated(self, grid: Grid) -> np.ndarray | None:
        """Which pixels of a block's grid lie in the area; None without one."""
        return self.area.pixels_within(grid) if self.area else None

    def worth_grading(self, status: np.ndarray, validated: np.ndarray | None) -> np.ndarray:
        """The positions of the clear pixels that may get a grade, or are neighbours to one."""
        wanted = status == CLEAR
        if validated is not None and not (self.keep or validated.all()):
            wanted &= neighbour_counts(validated, self.margin) > 0
        return np.flatnonzero(wanted)

    def mark(self, status: np.ndarray, is_unlike: np.ndarray, validated: np.ndarray | None) -> None:
        """Give each extrapolated pixel of a block's image its reason, in place.

        Shade and other strange ground fade out, and their rims and specks can pass for ore.
        """
        is_clear = status == CLEAR
        if self.margin:
            is_strange = reduce(np.logical_or, (status == s.value for s in self.dim), is_unlike)
            np.putmask(status, is_clear & is_fringe(is_strange), Status.FRINGE)
        np.putmask(status, is_unlike, Status.EXTRAPOLATED)
        if validated is not None:
            np.putmask(status, is_clear & ~validated, Status.BEYOND_AREA)
