"""The report of ``plan-samples``: what each further sample is expected to gain."""

from collections import Counter

from ..planning.sampling.aiming import AimedCampaign
from ..planning.sampling.campaign import Campaign
from ..translation import tr
from .page import Paragraph, Plot, Rows, Section, new_plot, render_page


def campaign_report(campaign: Campaign, *, simulated: bool) -> str:
    """The HTML page."""
    summary = tr(
        "{count} samples, at least {spacing:g} m apart, should raise the share of the clear ground "
        "that resembles a sample from {before:.0%} to about {after:.0%}.",
        count=len(campaign.rows),
        spacing=campaign.spacing_m,
        before=campaign.applicable[0],
        after=campaign.applicable[-1],
    )
    figure, axes = new_plot(tr("Samples taken, by rank"), tr("Applicable ground (%)"), wide=True)
    axes.plot(100 * campaign.applicable, marker=".")
    axes.locator_params(axis="x", integer=True)
    caption = tr(
        "Take the samples by rank. The shares are estimates, since training sets the area of "
        "applicability anew. A map grades less, since it also leaves out the fringes of unlike "
        "ground."
    )
    blocks = (Paragraph(summary), _safety(), Plot(figure, caption))
    return render_page(tr("Sampling plan"), [Section("", blocks)], simulated=simulated)


def aimed_report(campaign: AimedCampaign, doubt_count: int, *, simulated: bool) -> str:
    """The HTML page of picks that aim at blocks."""
    counts = Counter(campaign.blocks)
    summary = tr(
        "{count} samples aim at {aimed} of the {doubted} blocks that are in doubt. Once they are "
        "assayed, give them to 'blocks' with the map.",
        count=len(campaign.rows),
        aimed=len(counts),
        doubted=doubt_count,
    )
    header = [tr("Block"), tr("Samples"), tr("Chance of ore"), tr("Unmapped (%)")]
    rows = [
        [block.name, count, round(block.p_ore, 2), round(100 * block.unmapped)]
        for block, count in counts.items()
    ]
    blocks = (Paragraph(summary), _safety(), Rows(header, rows))
    return render_page(tr("Sampling plan"), [Section("", blocks)], simulated=simulated)


def _safety() -> Paragraph:
    safety = tr(
        "The picks know nothing of berms or blasting, nor of slopes without a DEM. Check that "
        "each is safe to reach."
    )
    return Paragraph(safety, "caution")
