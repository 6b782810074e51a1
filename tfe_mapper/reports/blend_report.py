"""The report of ``plan-blend``: the blend against its limits, and what to take."""

import numpy as np

from ..planning.blends.blending import Blend
from ..translation import tr
from .page import Paragraph, Rows, Section, render_page

_MOST_LISTED = 200


def blend_report(blend: Blend, *, simulated: bool) -> str:
    """The HTML page."""
    sources = blend.sources
    summary = tr(
        "Take {tonnes:,.0f} t from {taken} of the {count} sources.",
        tonnes=blend.take_t.sum(),
        taken=np.count_nonzero(blend.take_t),
        count=len(sources.rows) + len(sources.left_out),
    )
    aim = (
        tr("Of the blends that meet the limits, this one spares the richest ore.")
        if blend.cost is None
        else tr(
            "Of the blends that meet the limits, this one costs least by the column {column}: "
            "{cost:,.0f} in all.",
            column=sources.cost_column,
            cost=blend.cost,
        )
    )
    method = (
        tr(
            "The chance is that of the true grade meeting the limit. It follows from the sources' "
            "90 % bounds, and allows for their erring alike, most of all where they lie close. "
            "It also allows for flattery: a blend is chosen by estimates, and may take those that "
            "err on the good side."
        )
        if blend.least_sure
        else tr("The sources have no bounds, so the chance of meeting a limit is unknown.")
    )
    sections = [
        Section("", [Paragraph(f"{summary} {aim}")]),
        Section(tr("Limits"), [_limits(blend), Paragraph(method)]),
        Section(tr("What to take"), _takes(blend)),
    ]
    return render_page(tr("Blend"), sections, simulated=simulated)


def _limits(blend: Blend) -> Rows:
    header = [
        tr("Limit"),
        tr("Blend"),
        tr("Standard error"),
        tr("Flattery"),
        tr("Chance of meeting it"),
    ]
    rows = [
        [
            str(each.limit),
            each.grade,
            each.error,
            each.error and each.flattery,
            _chance(each.chance),
        ]
        for each in blend.grades
    ]
    return Rows(header, rows)


def _chance(chance: float | None) -> str:
    if chance is None:
        return tr("unknown")
    return "> 99 %" if chance > 0.99 else f"{100 * chance:.0f} %"


def _takes(blend: Blend) -> list[Paragraph | Rows]:
    sources, take_t = blend.sources, blend.take_t
    taken = np.argsort(-take_t.round(), kind="stable")
    taken = taken[take_t[taken] > 0]
    columns = {
        tr("Take (t)"): take_t,
        tr("Available (t)"): sources.tonnes,
        **{each.limit.name: each.grades for each in sources.limits},
    }
    if sources.costs is not None:
        columns[str(sources.cost_column)] = sources.costs
    rows = [
        [sources.names[row], *(float(values[row]) for values in columns.values())]
        for row in taken[:_MOST_LISTED]
    ]
    parts: list[Paragraph | Rows] = [Rows([tr("Source"), *columns], rows)]
    if rest := len(taken) - len(rows):
        parts.append(Paragraph(tr("The output has the other {count}.", count=rest)))
    return parts
