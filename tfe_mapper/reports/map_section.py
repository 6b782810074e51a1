"""A finished map in a report: its picture, and how much of the area it grades."""

from pathlib import Path

from ..maps.grade_map import open_grade_map
from ..maps.writing import Tally
from ..models.model import Model
from ..scenes.status import Status
from ..translation import tr
from .legend import legend_of
from .map_page import map_overview
from .page import Paragraph, Plot, Rows, Section


def map_section(
    path: Path, model: Model, tally: Tally, cutoffs: tuple[float, ...], span: tuple[float, ...]
) -> Section:
    """The map with the legend that it was given, and each status's share of the area."""
    with open_grade_map(path) as grade_map:
        figure = map_overview(grade_map, legend_of(cutoffs, span), model.sample_points)
    total = sum(tally.of_area.values()) or 1
    reasons = [
        (tr(status.label), f"{100 * count / total:.1f} %")
        for status, count in sorted(tally.of_area.items(), key=lambda item: -item[1])
        if 2000 * count >= total and status != Status.MAPPED
    ]
    graded = tr(
        "{share:.0f} % of the area is graded, with bounds that the validation speaks for.",
        share=100 * tally.of_area[Status.MAPPED] / total,
    )
    why_not = (
        [Rows([tr("Why the rest is not"), tr("Share of the area")], reasons)] if reasons else []
    )
    return Section(
        tr("The map"),
        [Plot(figure, tr("The grade, and the samples.")), Paragraph(graded), *why_not],
    )
