"""The rows of each hole, and sums over them."""

from dataclasses import dataclass

import numpy as np

from ..progress import caution
from ..translation import listing
from .intervals import Intervals


@dataclass(frozen=True, eq=False)
class Holes:
    """The ``number`` of each row's hole, each hole's name, and the rows' depths."""

    number: np.ndarray
    names: np.ndarray
    intervals: Intervals

    def total(self, values: np.ndarray) -> np.ndarray:
        """The sum of each hole's rows."""
        return np.bincount(self.number, values, len(self.names))

    def mean(self, values: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """Each hole's weighted mean; NaN where nothing weighs."""
        with np.errstate(invalid="ignore"):
            return self.total(np.where(weights > 0, values, 0) * weights) / self.total(weights)

    def top_rows(self, among: np.ndarray) -> np.ndarray:
        """Each hole's highest row among some, or else its highest."""
        order = np.lexsort((self.intervals.bottom, self.intervals.top, ~among, self.number))
        return order[np.unique(self.number[order], return_index=True)[1]]

    def middles(self, xy: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """Where the weighed rows lie, which is beside the collar if the hole is inclined."""
        tops = xy[self.top_rows(weights > 0)]
        offsets = [self.mean(axis, weights) for axis in (xy - tops[self.number]).T]
        return tops + np.nan_to_num(np.column_stack(offsets))

    def lengths(self, top: np.ndarray, bottom: np.ndarray, among: np.ndarray) -> np.ndarray:
        """The length that each of some rows stands for. Rows that overlap share it there."""
        rows = np.flatnonzero(among & (bottom > top))
        ends = np.tile(self.number[rows], 2) + 1j * np.r_[top[rows], bottom[rows]]
        cuts, at = np.unique(ends, return_inverse=True)  # by hole, then by depth
        starts, stops = np.split(at, 2)
        sharers = np.cumsum(np.bincount(at, np.repeat([1, -1], len(rows)), len(cuts)))[:-1]
        shares = np.r_[0, np.cumsum(np.diff(cuts.imag) * (sharers > 0) / np.maximum(sharers, 1))]
        lengths = np.zeros(len(top))
        lengths[rows] = shares[stops] - shares[starts]
        return lengths

    def report(self, message: str, which: np.ndarray) -> None:
        """Name some holes, if there are any, in a marked message with ``{ids}``."""
        if which.any():
            caution(message, ids=listing(self.names[which]))
