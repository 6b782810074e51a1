"""Why no blend meets its tonnage and limits, and the nearest that can be had."""

import math
from collections.abc import Sequence
from dataclasses import replace

from ..translation import listing, tr
from .limits import Limit
from .takes import Programme

_DIGITS = 5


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
        sentences.append(tr("Up to {tonnes} t can meet every limit.", tonnes=_tonnes(most_t)))
    elif programme.available_t.sum() < total_t and not free.most_tonnes():
        sentences += _of_limits(replace(free, total_t=free.available_t.min()), limits)
    if confidence:
        sentences.append(
            tr(
                "That is with a confidence (--confidence) of {confidence:g}; without one, there "
                "is a blend.",
                confidence=confidence,
            )
        )
    return " ".join(sentences)


def _of_limits(programme: Programme, limits: Sequence[Limit]) -> list[str]:
    free, everything = programme.in_any_amounts(), list(range(len(limits)))
    tonnes = _tonnes(programme.total_t)
    hopeless = [row for row in everything if not free.keeping([row]).is_possible()]
    clashing = hopeless or _clashing(free, everything)
    named = listing(limits[row] for row in clashing)
    sentences = [
        tr("No blend of {tonnes} t can meet {limits}.", tonnes=tonnes, limits=named)
        if hopeless
        else tr(
            "No blend of {tonnes} t can meet {limits} together, though each can be met alone.",
            tonnes=tonnes,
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
    """The strictest value of a limit that can be met with some others, rounded so that it can."""
    limit, margins = limits[row], programme.margins[row]
    take_t = programme.keeping(kept).cheapest(-margins / (abs(margins).mean() or 1))
    if take_t is None:
        return None
    sign = -1 if limit.is_upper else 1
    reached = sign * limit.value + margins @ take_t / take_t.sum()
    return replace(limit, value=sign * _rounded_down(reached))


def _rounded_down(value: float) -> float:
    step = 10.0 ** (math.floor(math.log10(abs(value) or 1)) + 1 - _DIGITS)
    return float(f"{math.floor(round(value / step, 5)) * step:.{_DIGITS}g}")


def _tonnes(tonnes: float) -> str:
    """As it can be typed again: without a thousands mark, and never more than there is."""
    return str(math.floor(round(tonnes, 4))) if tonnes >= 1000 else f"{_rounded_down(tonnes):g}"
