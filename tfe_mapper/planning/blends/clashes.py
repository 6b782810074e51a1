"""Why no blend meets its tonnage and limits, and the nearest that can be had."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from ...translation import listing, tr
from ..limits import Limit
from .takes import Programme

_DIGITS = 5
_HALVINGS = 10


def why_impossible(programme: Programme, limits: Sequence[Limit], confidence: float | None) -> str:
    """A few sentences, each of which names a change that would help."""
    total_t, free = programme.total_t, programme.in_any_amounts()
    if free.is_possible():
        sentences = [
            tr(
                "No blend of {tonnes} t was found that honours the smallest take (--min-take); "
                "without it, there is one.",
                tonnes=_tonnes(total_t),
            )
        ]
    elif (available_t := programme.available_t.sum()) < total_t:
        sentences = [
            tr(
                "The tonnage (--tonnes) binds: {tonnes} t is wanted, and the sources hold "
                "{available} t.",
                tonnes=_tonnes(total_t),
                available=_tonnes(available_t),
            )
        ]
    else:
        sentences = _of_limits(programme, limits)
    if most_t := programme.most_tonnes():
        sentences.append(_up_to(most_t))
    elif programme.available_t.sum() < total_t and not free.most_tonnes():
        sentences += _of_limits(replace(free, total_t=free.available_t.min()), limits)
    if confidence:
        sentences.append(tr("That is even without the confidence (--confidence)."))
    return " ".join(sentences)


def why_unsure(
    can_meet: Callable[[list[Limit], float], bool],
    limits: Sequence[Limit],
    leeways: Sequence[float],
    total_t: float,
    confidence: float,
) -> str:
    """The same where only the confidence stands in the way, which no linear programme describes:
    values are tried instead. Easing each limit by its leeway must give a blend."""

    def eased(rows: Sequence[int], share: float) -> list[Limit]:
        return [
            _eased(limit, share * leeways[row]) if row in rows else limit
            for row, limit in enumerate(limits)
        ]

    binding = [row for row, leeway in enumerate(leeways) if leeway]
    for row in binding[::-1]:
        if can_meet(eased([other for other in binding if other != row], 1), total_t):
            binding.remove(row)
    spared = _largest_share(lambda share: can_meet(eased(binding, 1 - share), total_t))
    nearest = listing(eased(binding, 1 - spared)[row] for row in binding)
    sentences = [
        _no_blend(total_t, listing(limits)),
        tr("The nearest that can be had is {limit}.", limit=nearest)
        if len(binding) == len(limits)
        else tr("With the other limits kept, the nearest is {limit}.", limit=nearest),
    ]
    if part := _largest_share(lambda share: can_meet([*limits], float(_tonnes(share * total_t)))):
        sentences.append(_up_to(part * total_t))
    cause = tr(
        "That is with a confidence (--confidence) of {confidence:g}; without one, there "
        "is a blend.",
        confidence=confidence,
    )
    return " ".join([*sentences, cause])


def _largest_share(holds: Callable[[float], bool]) -> float:
    """Found by halving; 0 if none holds."""
    share = 0.0
    for halving in range(1, _HALVINGS + 1):
        if holds(tried := share + 0.5**halving):
            share = tried
    return share


def _no_blend(total_t: float, limits: str) -> str:
    return tr("No blend of {tonnes} t can meet {limits}.", tonnes=_tonnes(total_t), limits=limits)


def _up_to(most_t: float) -> str:
    return tr("Up to {tonnes} t can meet every limit.", tonnes=_tonnes(most_t))


def _of_limits(programme: Programme, limits: Sequence[Limit]) -> list[str]:
    free, everything = programme.in_any_amounts(), list(range(len(limits)))
    hopeless = [row for row in everything if not free.keeping([row]).is_possible()]
    clashing = hopeless or _clashing(free, everything)
    named = listing(limits[row] for row in clashing)
    sentences = [
        _no_blend(programme.total_t, named)
        if hopeless
        else tr(
            "No blend of {tonnes} t can meet {limits} together, though each can be met alone.",
            tonnes=_tonnes(programme.total_t),
            limits=named,
        )
    ]
    for row in clashing:
        others = [other for other in everything if other != row]
        with_others = _nearest(programme, limits, row, others)
        alone = _nearest(programme, limits, row, []) or _nearest(free, limits, row, [])
        if row in hopeless:
            sentences.append(tr("The nearest that can be had is {limit}.", limit=alone))
        if with_others and not (row in hopeless and with_others == alone):
            sentences.append(
                tr("With the other limits kept, the nearest is {limit}.", limit=with_others)
            )
        elif not hopeless:  # other limits clash too, apart from these
            rivals = [other for other in clashing if other != row]
            sentences.append(
                tr(
                    "With {others} kept, the nearest is {limit}.",
                    others=listing(limits[other] for other in rivals),
                    limit=_nearest(free, limits, row, rivals),
                )
            )
    return sentences


def _clashing(programme: Programme, rows: list[int]) -> list[int]:
    """Limits that cannot be met together, and of which none is to spare."""
    for row in reversed(rows):
        if not programme.keeping(fewer := [each for each in rows if each != row]).is_possible():
            rows = fewer
    return rows


def _nearest(
    programme: Programme, limits: Sequence[Limit], row: int, kept: list[int]
) -> Limit | None:
    """The strictest value of a limit that can be met with some others."""
    limit, margins = limits[row], programme.margins[row]
    take_t = programme.keeping(kept).cheapest(-margins / (abs(margins).mean() or 1))
    return None if take_t is None else _eased(limit, -margins @ take_t / take_t.sum())


def _eased(limit: Limit, by: float) -> Limit:
    """Rounded to the easy side, so that it can be typed again and met."""
    sign = -1 if limit.is_upper else 1
    return replace(limit, value=sign * _rounded_down(sign * limit.value - by))


def _rounded_down(value: float) -> float:
    step = 10.0 ** (math.floor(math.log10(abs(value) or 1)) + 1 - _DIGITS)
    return float(f"{math.floor(round(value / step, 5)) * step:.{_DIGITS}g}")


def _tonnes(tonnes: float) -> str:
    """As it can be typed again: without a thousands mark, and never more than there is."""
    return str(math.floor(round(tonnes, 4))) if tonnes >= 1000 else f"{_rounded_down(tonnes):g}"
