"""The report of ``fetch-scenes``: each date, by how clear the pit was."""

from collections.abc import Sequence

from ..fetching.outcomes import Outcome
from ..translation import tr
from .page import Paragraph, Rows, Section, render_page


def fetch_report(outcomes: Sequence[Outcome], sensor: str, max_cloud_pct: float) -> str:
    """The HTML page."""
    summary = tr(
        "{count} of {total} dates of {sensor} have a stack. A date is fetched if at most "
        "{limit:g} % of the pit is hidden: under cloud or snow, or not seen. The clearest come "
        "first. Give this folder to the other tools as the scene.",
        count=sum(bool(each.stack) for each in outcomes),
        total=len(outcomes),
        sensor=sensor.title(),
        limit=max_cloud_pct,
    )
    header = (tr("Date"), tr("Hidden (%)"), tr("Shadow (%)"), tr("Outcome"), tr("File"))
    rows = [
        (
            str(each.date),
            *((round(100 * share) for share in each.cover[:2]) if each.cover else (None, None)),
            tr(each.state),
            each.stack and each.stack.name,
        )
        for each in outcomes
    ]
    causes = [Paragraph(f"{each.date}: {each.cause}") for each in outcomes if each.cause]
    sections = [Section("", (Paragraph(summary), Rows(header, rows), *causes))]
    simulated = any(each.simulated for each in outcomes)
    return render_page(tr("Fetched scenes"), sections, simulated=simulated)
