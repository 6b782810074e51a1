"""Whether equal assays are repeats of one sample, or only the work of rounding.

Rounding makes assays that tie, but makes as many or more that miss by one step. Repeats make ties
alone. So a clue, such as a shared name, is trusted where the rows that it pairs tie far more often
than they just miss.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import bdtrc

_TIES_PER_MISS = 2  # rounding gives from 0.5, where ties are rare, to 1, where they abound
_CHANCE = 1e-3
_OVER_ANY_PAIR = 2  # times; a value that many rows have ties under any clue
_NEAR_RANKS = 3  # more than 1, as the steps of several laboratories interleave
_SAME_STEP = 0.1  # a change of unit, rounded again, leaves the steps a little uneven


class TieCounts(NamedTuple):
    """How many sets of rows tie, and how many pairs of assays just miss."""

    ties: int
    misses: int

    @property
    def shows_repeats(self) -> bool:
        """Whether neither rounding nor chance explains the ties."""
        chance = bdtrc(self.ties - 1, self.ties + self.misses, 1 / 3)
        return self.ties >= _TIES_PER_MISS * self.misses and chance < _CHANCE


class Ties:
    """Counts ties and near misses among the assays that are ``telling``."""

    def __init__(self, grades: np.ndarray, telling: np.ndarray) -> None:
        self._telling = telling
        self._values, self._ranks, self._counts = np.unique(
            grades[telling], return_inverse=True, return_counts=True
        )
        self._chance = _pairs(self._counts) / _pairs(self._counts.sum())

    def anywhere(self) -> TieCounts:
        """Among all rows. A miss is by one step of the rounding."""
        misses = np.sum(np.diff(self._values) < 1.5 * _step(np.diff(self._values)))
        return TieCounts(
            int(np.sum(self._counts > 1)), int(misses) + _misses_by_own_digit(self._values)
        )

    def within(self, labels: np.ndarray) -> TieCounts:
        """Among the rows that share a label, which is a whole number."""
        stride = len(self._values) + _NEAR_RANKS
        cells, sizes = np.unique(labels[self._telling] * stride + self._ranks, return_counts=True)
        tied_share = _pairs(sizes) / max(_pairs(np.bincount(labels[self._telling])), 1)
        return self._tally(cells, sizes, tied_share)

    def in_sequence(self) -> TieCounts:
        """Among rows that follow each other."""
        starts = np.flatnonzero(np.diff(self._ranks, prepend=-1))
        sizes = np.diff(starts, append=len(self._ranks))
        return self._tally(self._ranks[starts], sizes, np.mean(np.diff(self._ranks) == 0))

    def with_neighbours(self, neighbours: np.ndarray) -> TieCounts:
        """Between each row and the rows nearest to it, which are listed in order.

        Where nearness merely follows the grade, the first that does not tie just misses.
        """
        ranks = np.full(len(neighbours), np.nan)
        ranks[self._telling] = self._ranks
        apart = np.abs(ranks[neighbours] - ranks[:, None])[self._telling]
        tied = apart[apart[:, 0] == 0]
        if len(tied) <= max(_OVER_ANY_PAIR * self._chance, 0.25) * len(apart):
            return TieCounts(0, 0)
        first = (tied != 0).argmax(axis=1)
        misses = ~(tied[np.arange(len(tied)), first] > _NEAR_RANKS)
        return TieCounts(round(np.sum(1 / (first + 1))), round(np.sum(misses / (first + 1))))

    def _tally(self, cells: np.ndarray, sizes: np.ndarray, tied_share: float) -> TieCounts:
        ties = np.sum(sizes > 1) if tied_share > _OVER_ANY_PAIR * self._chance else 0
        return TieCounts(int(ties), int(np.sum(np.abs(np.diff(cells)) <= _NEAR_RANKS)))


def _pairs(sizes: np.ndarray) -> float:
    return np.sum(sizes * (sizes - 1) / 2)


def _misses_by_own_digit(values: np.ndarray) -> int:
    """How many values miss by their last digit, where others have more decimals between them."""
    digit = np.zeros(len(values))
    for unit in 10.0 ** np.arange(-6, 7):
        digit[np.abs(values / unit - np.round(values / unit)) < 1e-7] = unit
    above = np.searchsorted(values, values + 0.999 * digit).clip(max=len(values) - 1)
    is_there = np.abs(values[above] - values - digit) < 0.001 * digit
    return int(np.sum(is_there & (digit > 1.5 * _step(np.diff(values)))))


def _step(gaps: np.ndarray) -> float:
    """The gap between many of the neighbouring values, or else the least."""
    gaps = np.sort(gaps)
    alike = np.searchsorted(gaps, gaps * (1 + _SAME_STEP)) - np.arange(len(gaps))
    return gaps[alike.argmax() if alike.max() >= max(len(gaps) / 4, 3) else 0]
