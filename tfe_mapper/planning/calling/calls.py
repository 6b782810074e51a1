"""Ore or waste: each block's firm class, its likelier call, and why it is in doubt."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ...translation import mark
from ..estimating.estimates import BlockEstimates
from ..limits import Limit
from .joint_chance import chance_of_all

ORE, WASTE, UNCERTAIN = mark("ore"), mark("waste"), mark("uncertain")
LOW_GRADE, MEDIUM_GRADE, HIGH_GRADE = mark("low grade"), mark("medium grade"), mark("high grade")
_CHANCE_DECIMALS = 3


@dataclass(frozen=True, eq=False)
class Hurdle:
    """A limit, put to the blocks' estimates of its grade."""

    limit: Limit
    estimates: BlockEstimates

    @property
    def _threshold(self) -> float:
        """Estimates count a tie as above it, and a tie meets an upper limit too."""
        value = self.limit.value
        return math.nextafter(value, math.inf) if self.limit.is_upper else value

    @property
    def chance(self) -> np.ndarray:
        """Of meeting the limit; NaN without bounds."""
        above = self.estimates.chance_at_least(self._threshold)
        return 1 - above if self.limit.is_upper else above

    @property
    def margin(self) -> np.ndarray:
        """How far the mean lies on the right side; NaN without one."""
        return self.limit.margin(self.estimates.mean)

    @property
    def is_firm(self) -> np.ndarray:
        """Whether both bounds lie on one side."""
        return self.estimates.is_clear_of(self._threshold)


@dataclass(frozen=True, eq=False)
class Calls:
    """One value for each block; empty or NaN where there is none.

    Attributes
    ----------
    classes
        Waste or a class of ore, where the bounds agree on it. Else ore, if they agree on that
        much, or uncertain.
    call, grade_call
        Ore or waste, whichever is likelier; and the same with ore parted into its classes.
    """

    classes: np.ndarray
    call: np.ndarray
    grade_call: np.ndarray
    p_ore: np.ndarray
    doubt: np.ndarray

    @property
    def is_firm_ore(self) -> np.ndarray:
        """Which blocks are ore by both bounds, of whichever class."""
        return ~np.isin(self.classes, [WASTE, UNCERTAIN])


def grade_classes(cutoff_count: int) -> list[str]:
    """The classes of ore that so many cut-offs make, from the poorest."""
    if cutoff_count < 2:
        return [ORE]
    between = cutoff_count - 2
    middle = [f"{MEDIUM_GRADE} {number + 1}" for number in range(between)]
    return [LOW_GRADE, *([MEDIUM_GRADE] if between == 1 else middle), HIGH_GRADE]


def make_calls(
    of_ore: Sequence[Hurdle],
    of_richer: Sequence[Hurdle],
    correlation: Callable[[int, int], float],
    *,
    names_limits: bool,
) -> Calls:
    """Ore passes all hurdles ``of_ore``, and rises a class with each one ``of_richer``.

    ``correlation`` is that of the margins of two hurdles of ore.
    """
    p_ore = chance_of_all([each.chance for each in of_ore], correlation)
    margins = np.array([each.margin for each in of_ore])
    misses = margins < 0
    are_firm = np.array([each.is_firm for each in of_ore])
    is_waste, is_ore = (misses & are_firm).any(axis=0), (~misses & are_firm).all(axis=0)
    by_means = np.isnan(p_ore) | are_firm.all(axis=0)
    seems_ore = np.where(by_means, (margins >= 0).all(axis=0), p_ore >= 0.5)
    has_call = misses.any(axis=0) | ~np.isnan(margins).any(axis=0)

    names = np.array(grade_classes(1 + len(of_richer)))
    rank = sum((each.margin >= 0 for each in of_richer), np.zeros(len(p_ore), int))
    grade_call = np.select([seems_ore, has_call], [names[rank], WASTE], "")
    hurdles = [*of_ore, *of_richer]
    is_firm = is_waste | np.all([each.is_firm for each in hurdles], axis=0)
    return Calls(
        classes=np.select([is_waste, is_firm, is_ore], [WASTE, names[rank], ORE], UNCERTAIN),
        call=np.select([seems_ore, has_call], [ORE, WASTE], ""),
        grade_call=grade_call,
        p_ore=np.floor(p_ore * 10**_CHANCE_DECIMALS + 1e-6) / 10**_CHANCE_DECIMALS,
        doubt=np.where(is_firm, "", _doubts(hurdles, names_limits)),
    )


def _doubts(hurdles: Sequence[Hurdle], names_limits: bool) -> list[str]:
    reasons = [
        [
            "" if is_firm else f"{hurdle.limit}: {why}" if names_limits else why
            for is_firm, why in zip(hurdle.is_firm, hurdle.estimates.weakness.tolist(), strict=True)
        ]
        for hurdle in hurdles
    ]
    return ["; ".join(filter(None, block)) for block in zip(*reasons, strict=True)]
