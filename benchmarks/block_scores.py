"""Graded blocks, scored against their true grades."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from tfe_mapper.tables.table import Table

from .timing import print_table

WELL_MAPPED = 0.9
_COLUMNS = ("mean_grade", "lower", "upper", "unmapped", "p_ore")


@dataclass(frozen=True, eq=False)
class Scored:
    """For each block: what ``blocks`` says of it, and the truth, which is NaN under water."""

    mean: np.ndarray
    lower: np.ndarray
    upper: np.ndarray
    unmapped: np.ndarray
    p_ore: np.ndarray
    classes: np.ndarray
    truth: np.ndarray
    is_ore: np.ndarray

    @classmethod
    def of(cls, found: Table, truth: np.ndarray, cutoff: float) -> "Scored":
        """From the tool's output."""
        classes = np.array(found.texts("class"))
        return cls(*found.matrix(_COLUMNS).T, classes, truth, truth >= cutoff)

    @classmethod
    def pooled(cls, parts: Iterable["Scored"]) -> "Scored":
        """The blocks of several mines."""
        return cls(*map(np.concatenate, zip(*(vars(each).values() for each in parts), strict=True)))

    def take(self, which: np.ndarray) -> "Scored":
        """Some of the blocks."""
        return Scored(*(each[which] for each in vars(self).values()))

    @property
    def is_uncertain(self) -> np.ndarray:
        """Which have no firm call."""
        return self.classes == "uncertain"

    @property
    def known(self) -> "Scored":
        """Those with both an estimate and a truth."""
        return self.take(np.isfinite(self.mean + self.truth))

    def shares(self) -> dict[str, float]:
        """How well the bounds hold, and how often and how well blocks are called."""
        known, well = self.known, self.unmapped <= 1 - WELL_MAPPED + 1e-9
        firm = known.take(~known.is_uncertain)
        return {
            "Within the bounds": np.mean(
                (known.lower <= known.truth) & (known.truth <= known.upper)
            ),
            "Uncertain": self.is_uncertain.mean(),
            "Uncertain, of nine-tenths mapped": self.is_uncertain[well].mean()
            if well.any()
            else np.nan,
            "Firm calls wrong": np.mean((firm.classes == "ore") != firm.is_ore),
        }

    def fifths(self) -> list[tuple[int, float, float]]:
        """In each fifth of the range of ``p_ore``: the count, its mean, and the share of ore."""
        known = self.known
        parts = (known.take(np.minimum(known.p_ore // 0.2, 4) == fifth) for fifth in range(5))
        return [(len(each.mean), each.p_ore.mean(), each.is_ore.mean()) for each in parts]


def print_shares(title: str, cases: Sequence[tuple[str, Scored]]) -> None:
    """A row for each case, in Markdown."""
    rows = []
    for name, scored in cases:
        rmse = np.sqrt(np.nanmean((scored.mean - scored.truth) ** 2))
        shares = ("" if np.isnan(each) else f"{each:.1%}" for each in scored.shares().values())
        rows.append([name, f"{len(scored.mean):,}", f"{rmse:.1f}", *shares])
    print_table(title, ["Case", "Blocks", "RMSE (% TFe)", *cases[0][1].shares()], rows)
