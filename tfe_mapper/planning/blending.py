"""A blend that meets its limits, and the chance that its true grades do."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import ndtr, ndtri

from ..errors import InputError, ParameterError
from ..progress import caution
from ..translation import listing
from .alike_errors import Likeness
from .clashes import why_impossible
from .limits import Limit
from .sources import SourceLimit, Sources
from .takes import Programme

_TIE_BREAK = 1e-3
_MOST_ROUNDS = 30
_HEADROOM = 1.002  # on each round's guard, so that the rounds end
_ROUNDING = 1e-7


@dataclass(frozen=True)
class BlendGrade:
    """A blend's expected grade against one limit; its ``error`` is None without bounds."""

    limit: Limit
    grade: float
    error: float | None

    @property
    def chance(self) -> float | None:
        """How likely the true grade is to meet the limit."""
        if self.error is None:
            return None
        margin = self.limit.margin(np.array(self.grade))
        return float(ndtr(margin / self.error)) if self.error else 1.0


@dataclass(frozen=True, eq=False)
class Blend:
    """The tonnes from each source, and what they make."""

    sources: Sources
    take_t: np.ndarray
    grades: list[BlendGrade]

    @property
    def cost(self) -> float | None:
        """Of the whole blend."""
        costs = self.sources.costs
        return None if costs is None else float(costs @ self.take_t)

    @property
    def least_sure(self) -> BlendGrade | None:
        """The limit that is likeliest to be missed, of those that have a chance."""
        known = (each for each in self.grades if each.error is not None)
        return min(known, key=lambda each: each.chance or 0, default=None)


def plan_blend(
    sources: Sources, total_t: float, likeness: Likeness, confidence: float | None = None
) -> Blend:
    """The cheapest blend or, without costs, the one that spares the richest ore.

    With a ``confidence``, each source's grade is first moved towards the limit by some of its
    errors: as few as leave the blend that sure, since the errors of several sources partly cancel.
    """
    wanted = float(ndtri(confidence)) if confidence else 0.0
    if wanted:
        _check_bounds(sources)
    margins = np.array([each.margins for each in sources.limits])
    errors = np.array([0 * s.grades if s.errors is None else s.errors for s in sources.limits])
    prices, guards = _prices(sources), np.zeros(len(margins))
    rounds = 0
    while True:
        guarded = margins - guards[:, None] * errors
        programme = Programme(total_t, sources.tonnes, sources.smallest_t, guarded)
        take_t = programme.cheapest(prices)
        if take_t is None:
            if rounds:  # name values that can be had whichever sources are taken
                programme = replace(programme, margins=margins - wanted * errors)
            limits = [each.limit for each in sources.limits]
            raise InputError(why_impossible(programme, limits, confidence if rounds else None))
        shares = take_t / take_t.sum()
        grades = [_blended(each, shares, sources.xy_m, likeness) for each in sources.limits]
        needed = wanted * np.array([each.error or 0 for each in grades])
        is_unsure = (needed > 0) & (margins @ shares < needed * (1 - _ROUNDING))
        if rounds == _MOST_ROUNDS or not is_unsure.any():
            return Blend(sources, take_t.round(6), grades)
        enough = _HEADROOM * needed[is_unsure] / (errors @ shares)[is_unsure]
        guards[is_unsure] = np.minimum(enough, wanted)
        if (rounds := rounds + 1) == _MOST_ROUNDS:
            guards[:] = wanted  # as if all sources erred as one, which is always enough


def _check_bounds(sources: Sources) -> None:
    unbounded = [each.limit for each in sources.limits if each.errors is None]
    if len(unbounded) == len(sources.limits):
        raise ParameterError(
            "A confidence (--confidence) needs the sources' 90 % bounds, in columns such as "
            "TFe_low and TFe_high."
        )
    if unbounded:
        caution(
            "The sources have no bounds for {limits}, so the confidence does not apply there.",
            limits=listing(unbounded),
        )


def _prices(sources: Sources) -> np.ndarray:
    """Many blends hold the same metal. Its expected square prefers middling ore to rich ore with
    poor, and sources that are well known to those that are not."""
    richness = sources.richness - sources.richness.min()
    richness = richness / (richness.max() or 1)
    squares = richness**2 + sum(
        (each.errors / (np.ptp(each.grades) + each.errors.max() or 1)) ** 2
        for each in sources.limits
        if each.errors is not None
    )
    if sources.costs is None:
        return (richness + _TIE_BREAK * squares) / _TIE_BREAK
    costs = sources.costs - sources.costs.min()
    usual = np.median(costs[costs > 0]) if costs.any() else 1
    return costs / usual / _TIE_BREAK + _TIE_BREAK * (richness + squares)


def _blended(
    limit: SourceLimit, shares: np.ndarray, xy_m: np.ndarray, likeness: Likeness
) -> BlendGrade:
    grade = float(f"{shares @ limit.grades:.9g}")
    if limit.errors is None:
        return BlendGrade(limit.limit, grade, None)
    return BlendGrade(limit.limit, grade, likeness.error_of_sum(shares * limit.errors, xy_m))
