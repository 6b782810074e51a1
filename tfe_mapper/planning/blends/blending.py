"""A blend that meets its limits, and the chance that its true grades do."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import ndtr, ndtri

from ...errors import InputError, ParameterError
from ...progress import caution
from ...translation import listing
from ..alike_errors import AssumedCorrelation
from ..limits import Limit
from .clashes import why_impossible, why_unsure
from .flattery import flatteries
from .sources import SourceLimit, Sources
from .takes import Programme

_TIE_BREAK = 1e-3
_MOST_ROUNDS = 30
_WIDEST_SPREAD = 32  # sources
_HEADROOM = 1.002  # on each round's guard, so that the rounds end
_ROUNDING = 1e-7


@dataclass(frozen=True)
class BlendGrade:
    """A blend's expected grade against one limit; its ``error`` is None without bounds.

    ``flattery`` is how far the choice of sources may have put that grade on the good side.
    """

    limit: Limit
    grade: float
    error: float | None
    flattery: float = 0.0

    @property
    def chance(self) -> float | None:
        """How likely the true grade is to meet the limit."""
        if self.error is None:
            return None
        margin = self.limit.margin(np.array(self.grade)) - self.flattery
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
    sources: Sources,
    total_t: float,
    correlation: AssumedCorrelation,
    confidence: float | None = None,
) -> Blend:
    """The cheapest blend or, without costs, the one that spares the richest ore.

    With a ``confidence``, it meets each limit that has bounds with at least that chance.
    """
    wanted = float(ndtri(confidence)) if confidence else None
    if wanted:
        _check_bounds(sources)
    limits, programme = [each.limit for each in sources.limits], _programme(sources, total_t)
    if blend := _sure_blend(sources, total_t, correlation, wanted):
        return blend
    if not (confidence and wanted is not None and programme.is_possible()):
        raise InputError(why_impossible(programme, limits, confidence))

    def can_meet(eased: list[Limit], tonnes: float) -> bool:
        applied = [
            replace(each, limit=own) for each, own in zip(sources.limits, eased, strict=True)
        ]
        return bool(_sure_blend(replace(sources, limits=applied), tonnes, correlation, wanted))

    leeways = _fullest_guards(sources, flatteries(sources, correlation.shared), wanted).max(axis=1)
    raise InputError(why_unsure(can_meet, limits, leeways.tolist(), total_t, confidence))


def _programme(sources: Sources, total_t: float) -> Programme:
    margins = np.array([each.margins for each in sources.limits])
    return Programme(total_t, sources.tonnes, sources.smallest_t, margins)


def _fullest_guards(sources: Sources, flattered: np.ndarray, wanted: float) -> np.ndarray:
    """As if all sources erred as one, and none were understated, which is always enough."""
    errors = np.array([0 * s.grades if s.errors is None else s.errors for s in sources.limits])
    return wanted * errors + flattered.clip(0)


def _sure_blend(
    sources: Sources, total_t: float, correlation: AssumedCorrelation, wanted: float | None
) -> Blend | None:
    """One that lies ``wanted`` standard errors inside its limits. Where the best few sources are
    too unsure for that, it is spread over more, whose errors partly cancel."""
    programme = _programme(sources, total_t)
    blend, most_t = _guarded_blend(sources, programme, correlation, wanted), total_t
    while wanted and not blend and (most_t := most_t / 2) >= total_t / _WIDEST_SPREAD:
        if most_t < sources.tonnes.max():
            spread = replace(programme, available_t=np.minimum(sources.tonnes, most_t))
            blend = _guarded_blend(sources, spread, correlation, wanted)
    return blend


def _guarded_blend(
    sources: Sources, programme: Programme, correlation: AssumedCorrelation, wanted: float | None
) -> Blend | None:
    """Each source's grade is moved towards the limit by a share of its fullest guard: as little as
    the last round's blend needed."""
    margins, prices = programme.margins, _prices(sources)
    flattered = flatteries(sources, correlation.shared)
    fullest, guards = _fullest_guards(sources, flattered, wanted or 0), np.zeros(len(margins))
    for rounds_left in reversed(range(_MOST_ROUNDS)):
        if not rounds_left:
            guards[:] = 1
        take_t = replace(programme, margins=margins - guards[:, None] * fullest).cheapest(prices)
        if take_t is None:
            return None
        shares = take_t / take_t.sum()
        grades = [
            _blended(limit, shares, sources.xy_m, correlation, flattery)
            for limit, flattery in zip(sources.limits, flattered, strict=True)
        ]
        blend = Blend(sources, take_t.round(6), grades)
        if wanted is None:
            break
        needed = np.array([wanted * (each.error or 0) + each.flattery for each in grades])
        is_unsure = (needed > 0) & (margins @ shares < needed * (1 - _ROUNDING))
        if not is_unsure.any():
            break
        enough = _HEADROOM * needed[is_unsure] / (fullest @ shares)[is_unsure]
        guards[is_unsure] = np.minimum(enough, 1)
    return blend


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
    """Many blends hold the same metal. Of those, the grades' squares prefer middling ore to rich
    ore with poor, and the errors prefer sources that are well known."""
    richness = sources.richness - sources.richness.min()
    richness = richness / (richness.max() or 1)
    ties = richness**2 + sum(
        each.errors / (np.ptp(each.grades) + each.errors.max() or 1)
        for each in sources.limits
        if each.errors is not None
    )
    if sources.costs is None:
        return (richness + _TIE_BREAK * ties) / _TIE_BREAK
    costs = sources.costs - sources.costs.min()
    usual = np.median(costs[costs > 0]) if costs.any() else 1
    return costs / usual / _TIE_BREAK + _TIE_BREAK * (richness + ties)


def _blended(
    limit: SourceLimit,
    shares: np.ndarray,
    xy_m: np.ndarray,
    correlation: AssumedCorrelation,
    flattery: np.ndarray,
) -> BlendGrade:
    grade = float(f"{shares @ limit.grades:.9g}")
    if limit.errors is None:
        return BlendGrade(limit.limit, grade, None)
    error = correlation.error_of_sum(shares * limit.errors, xy_m)
    return BlendGrade(limit.limit, grade, error, max(float(shares @ flattery), 0))
