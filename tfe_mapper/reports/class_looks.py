"""The colours and names of blocks' classes, for a layer's style and a report's map alike."""

from collections.abc import Sequence

from ..planning.calling.calls import MEDIUM_GRADE, ORE, UNCERTAIN, WASTE, grade_classes
from ..planning.limits import Limit
from ..tables.units import stated_unit
from ..translation import mark, tr
from .legend import spread

_POOR_ORE, _RICH_ORE, _ORE, _WASTE = "#e69f00", "#a33000", "#d55e00", "#0072b2"
_ORE_IN_DOUBT = "#cc79a7"
_DOUBTS = {
    ORE: ("#f6dcc4", mark("Uncertain, likelier ore")),
    WASTE: ("#c9dfee", mark("Uncertain, likelier waste")),
    "": ("#e0e0e0", mark("Uncertain, with no grade")),
}


def class_name(name: str) -> str:
    """A class in the user's language."""
    if name.startswith(MEDIUM_GRADE):
        return tr(MEDIUM_GRADE) + name.removeprefix(MEDIUM_GRADE)
    return tr(name)


def class_looks(
    cutoffs: Sequence[Limit], limits: Sequence[Limit]
) -> dict[tuple[str, str], tuple[str, str]]:
    """A colour and a label for each ``class`` and ``call``, from the richest to waste."""
    names, looks = grade_classes(len(cutoffs)), {}
    shades = spread((_POOR_ORE, _RICH_ORE), len(names))
    for rank, name in reversed(list(enumerate(names))):
        met = [cutoffs[rank], *limits[1:]] if cutoffs else limits
        colour = _ORE if name == ORE else shades[rank]
        looks[name, ORE] = colour, f"{class_name(name).capitalize()}: {spelt_out(met)}"
    if len(cutoffs) > 1:
        looks[ORE, ORE] = _ORE_IN_DOUBT, f"{tr('Ore, low or high grade')}: {spelt_out(limits)}"
    for call, (colour, label) in _DOUBTS.items():
        looks[UNCERTAIN, call] = colour, tr(label)
    return looks | {(WASTE, WASTE): (_WASTE, tr(WASTE).capitalize())}


def spelt_out(limits: Sequence[Limit]) -> str:
    """Limits as a reader would write them.

    >>> spelt_out([Limit("TFe_pct", False, 30, "%"), Limit("P_ppm", True, 700, "ppm")])
    'TFe ≥ 30 %, P ≤ 700 ppm'
    """
    words = (
        (stated_unit(each.name)[0], "≤" if each.is_upper else "≥", f"{each.value:g}", each.unit)
        for each in limits
    )
    return ", ".join(" ".join(filter(None, each)) for each in words)
