"""Folds that imitate the map to be made. Rows of one group always share a fold."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..geo.neighbours import linked_groups

FOLD_COUNT = 5
PAPER_TEST_SHARE = 20 / 82


@dataclass(frozen=True, eq=False)
class Folds:
    """Each row's fold, and how the folds were made.

    Attributes
    ----------
    method
        ``spatial`` (kNNDM), ``spread`` (random, as kNNDM found no clustering), ``group``,
        ``random``, or ``holdout``, in which only fold 0 is scored.
    """

    labels: np.ndarray
    method: str

    @property
    def scored(self) -> list[int]:
        """The folds that are held out in turn."""
        return [0] if self.method == "holdout" else np.unique(self.labels).tolist()

    @property
    def tested(self) -> np.ndarray:
        """Which rows get a held-out prediction."""
        return np.isin(self.labels, self.scored)

    def rows_outside(self, held: frozenset[int]) -> np.ndarray:
        """Which rows are in none of some folds."""
        return ~np.isin(self.labels, list(held))

    def held_out(
        self,
        predict: Callable[[frozenset[int], np.ndarray], Any],
        iterate: Callable[[list[int]], Iterable[int]] = iter,
    ) -> np.ndarray:
        """Pool ``predict({fold}, its rows)`` over the scored folds; NaN for the other rows."""
        pooled = np.full(len(self.labels), np.nan)
        for fold in iterate(self.scored):
            pooled[self.labels == fold] = predict(frozenset([fold]), self.labels == fold)
        return pooled


def link_groups(keys: Sequence[Sequence[Hashable]], row_count: int) -> np.ndarray:
    """Number the groups of rows that share a value under any key. Empty values link nothing."""
    links = []
    for values in keys:
        first: dict[Hashable, int] = {}
        links += [(row, first.setdefault(v, row)) for row, v in enumerate(values) if v != ""]
    return linked_groups(np.array(links, dtype=int).reshape(-1, 2), row_count)


def random_labels(groups: np.ndarray, seed: int, fold_count: int = FOLD_COUNT) -> np.ndarray:
    """Deal whole groups at random into folds of nearly equal size."""
    sizes = np.bincount(groups)
    shuffled = np.random.default_rng(seed).permutation(len(sizes))
    filled = np.zeros(fold_count)
    fold_of = np.empty(len(sizes), dtype=int)
    for group in shuffled[np.argsort(-sizes[shuffled], kind="stable")]:
        fold_of[group] = filled.argmin()
        filled[fold_of[group]] += sizes[group]
    return fold_of[groups]


def holdout(groups: np.ndarray, seed: int, test_share: float = PAPER_TEST_SHARE) -> Folds:
    """Hold out one random share of the groups. The rest get folds too, for inner validation."""
    count = groups.max() + 1
    order = np.random.default_rng(seed).permutation(count)
    held = min(max(round(test_share * count), 1), count - 2)
    fold_of = np.where(order < held, 0, 1 + order % (FOLD_COUNT - 1))
    return Folds(fold_of[groups], "holdout")


def repeated_holdouts(
    groups: np.ndarray, seed: int, repeats: int, test_share: float = PAPER_TEST_SHARE
) -> Iterator[Folds]:
    """Independent hold-outs."""
    for each in np.random.SeedSequence(seed).generate_state(repeats):
        yield holdout(groups, int(each), test_share)
