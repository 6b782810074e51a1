"""Small trees evaluated without branches, after QuickScorer (Lucchese et al., 2015).

Each leaf is a box of feature values, and has one bit in a 64-bit word. For each feature, a table
gives the leaves whose boxes span a value. ANDing one row of each table leaves exactly one bit
standing in each tree: that of the leaf that the pixel falls in.
"""

from dataclasses import dataclass

import numpy as np

from .network import Kernel

_LEAVES_PER_WORD = 63  # bit 0 stays clear, so that a word without a leaf hashes to a slot of zero
_DE_BRUIJN = np.uint64(0x03F79D71B4CB0A89)  # times each single bit, its top six bits differ
_TOP_SIX = np.uint64(58)
_WORDS_PER_BLOCK = 32
_PIXELS_AT_ONCE = 2048  # fewer would have threads queue for the GIL
_CELLS_PER_CUT = 8
_MOST_LOOKUPS_PER_TREE = 52
_MOST_WORDS = 2400  # about 100 MB of tables at worst
_MOST_FEATURES = 64


def masks_pay_off(n_trees: int, n_leaves: int, n_features: int) -> bool:
    """Whether the tables are both quicker than walking the trees, and small."""
    words = n_leaves / _LEAVES_PER_WORD + n_trees / 2
    is_small = words <= _MOST_WORDS and n_features <= _MOST_FEATURES
    return is_small and words * n_features <= _MOST_LOOKUPS_PER_TREE * n_trees


@dataclass(frozen=True, eq=False)
class Leaves:
    """Leaves in the order of their ``trees``; one adds its value where ``lows < x <= highs``."""

    trees: np.ndarray
    lows: np.ndarray
    highs: np.ndarray
    values: np.ndarray


class Bins:
    """Counts the ascending ``cuts`` below each value, as ``searchsorted`` does but sooner.

    A value's cell on an even grid settles all but the few cuts that share the cell.
    """

    def __init__(self, cuts: np.ndarray) -> None:
        self.low, self.high = (float(cuts[0]), float(cuts[-1])) if len(cuts) else (0.0, 0.0)
        span = self.high - self.low
        self.scale = _CELLS_PER_CUT * len(cuts) / span if span else 0.0
        crowds = np.bincount(self._cells(cuts), minlength=1)
        self.firsts = crowds.cumsum() - crowds
        self.strides = [1 << power for power in reversed(range(int(crowds.max()).bit_length()))]
        self.cuts = np.append(cuts, np.full(2 * crowds.max(), np.inf, np.float32))

    def _cells(self, values: np.ndarray) -> np.ndarray:
        inside = np.fmin(np.fmax(values, self.low), self.high).astype(float)
        return ((inside - self.low) * self.scale).astype(np.intp)

    def find(self, values: np.ndarray) -> np.ndarray:
        """The bin of each value."""
        bins = self.firsts.take(self._cells(values), mode="clip")
        for stride in self.strides:
            bins += stride * (self.cuts[stride - 1 :].take(bins, mode="clip") < values)
        return bins


class WordTables:
    """The tables of a few words. Only their own cuts get rows, so that they fit in the cache."""

    def __init__(
        self, leaves: Leaves, slots: np.ndarray, own: slice, cuts: list[np.ndarray], words: int
    ) -> None:
        word, bit = np.divmod(slots[own], _LEAVES_PER_WORD)
        word, bits = word % words, np.uint64(2) << bit.astype(np.uint64)
        self.values = np.zeros(64 * words, np.float32)
        self.values[64 * word + (bits * _DE_BRUIJN >> _TOP_SIX).astype(int)] = leaves.values[own]
        self.rows, self.tables = [], []
        for lows, highs, all_cuts in zip(
            leaves.lows[own].T, leaves.highs[own].T, cuts, strict=True
        ):
            own_cuts = _cuts(lows, highs)
            flips = np.zeros((len(own_cuts) + 2, words), np.uint64)
            np.bitwise_xor.at(flips, (own_cuts.searchsorted(lows, "right"), word), bits)
            np.bitwise_xor.at(flips, (own_cuts.searchsorted(highs) + 1, word), bits)
            self.tables.append(np.bitwise_xor.accumulate(flips))
            self.rows.append(own_cuts.searchsorted(np.append(all_cuts, np.inf)))


class LeafMasks:
    """An ensemble's tables. They are only read, so threads share them."""

    def __init__(self, leaves: Leaves) -> None:
        counts = np.bincount(leaves.trees)
        padding = -counts % _LEAVES_PER_WORD  # no word serves two trees
        slots = np.arange(len(leaves.trees)) + (padding.cumsum() - padding)[leaves.trees]
        all_words = slots[-1] // _LEAVES_PER_WORD + 1
        blocks = -(-all_words // _WORDS_PER_BLOCK)
        self.words = -(-all_words // blocks)
        cuts = [_cuts(*ends) for ends in zip(leaves.lows.T, leaves.highs.T, strict=True)]
        self.bins = [Bins(each) for each in cuts]
        starts = slots.searchsorted(np.arange(blocks + 1) * self.words * _LEAVES_PER_WORD)
        self.blocks = [
            WordTables(leaves, slots, slice(*starts[at : at + 2]), cuts, self.words)
            for at in range(blocks)
        ]

    def kernel(self, width: int) -> Kernel:
        """Make one thread's function from float32 (features, width) to float32 (width,)."""
        parts = [slice(at, at + _PIXELS_AT_ONCE) for at in range(0, width, _PIXELS_AT_ONCE)]
        shape = (min(width, _PIXELS_AT_ONCE), self.words)
        buffers = np.empty((3, *shape), np.uint64)
        buffers[2] = 64 * np.arange(self.words)
        found = np.empty(shape, np.float32)
        sums = np.empty((width, self.words), np.float32)

        def run(bands: np.ndarray) -> np.ndarray:
            bins = [each.find(band) for each, band in zip(self.bins, bands, strict=True)]
            sums.fill(0)
            for block in self.blocks:
                rows = [
                    own.take(each, mode="clip") for own, each in zip(block.rows, bins, strict=True)
                ]
                for part in parts:
                    total = sums[part]
                    alive, spanned, offsets = buffers[:, : len(total)]
                    block.tables[0].take(rows[0][part], 0, alive, "clip")
                    for table, row in zip(block.tables[1:], rows[1:], strict=True):
                        alive &= table.take(row[part], 0, spanned, "clip")
                    alive *= _DE_BRUIJN
                    alive >>= _TOP_SIX
                    alive |= offsets
                    total += block.values.take(
                        alive.view(np.int64), None, found[: len(total)], "clip"
                    )
            return sums.sum(axis=1)

        return run


def _cuts(lows: np.ndarray, highs: np.ndarray) -> np.ndarray:
    ends = np.unique(np.append(lows, highs))
    return ends[np.isfinite(ends)]
