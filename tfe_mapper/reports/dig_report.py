"""The report of ``dig-lines``: a map, the expected loss and dilution, and the polygons."""

import numpy as np

from ..planning.calling.called_blocks import CalledBlocks
from ..planning.calling.calls import WASTE, grade_classes
from ..planning.digging.dig_lines import DigPlan
from ..planning.digging.setting_out import SetOut
from ..tables.units import in_unit
from ..translation import tr
from .block_wording import bench_sentence, rounded_tonnes, source_section, with_bounds
from .class_looks import class_looks, class_name, spelt_out
from .page import Paragraph, Rows, Section, render_page
from .sketches import outline_map

_MOST_LISTED = 100


def dig_looks(called: CalledBlocks) -> dict[str, tuple[str, str]]:
    """The colour and label of each class that a dig polygon can have."""
    looks = class_looks(called.cutoffs, called.limits)
    names = [WASTE, *grade_classes(len(called.cutoffs))]
    return {name: look for (name, _), look in looks.items() if name in names}


def dig_report(plan: DigPlan, called: CalledBlocks, set_out: SetOut) -> str:
    """The HTML page."""
    table = set_out.table
    summary = tr(
        "Ore is {limits}. There are {ore} polygons of ore and {waste} of waste, none narrower than "
        "{width:g} m.",
        limits=spelt_out(called.limits),
        ore=np.count_nonzero(plan.ranks),
        waste=np.count_nonzero(plan.ranks == 0),
        width=plan.width_m,
    )
    caveat = tr(
        "The satellite sees only the surface on the scene's date. The lines allow for no dip and "
        "no movement by blasting."
    )
    caption = tr(
        "Blank ground is excluded, or has too few grades for a call. It holds {share:.1f} % of the "
        "graded ground.",
        share=100 * plan.left_out,
    )
    classes = np.array(table.texts("class"))
    # The map sets a label amid its polygon's rectangle, where another polygon may lie.
    labels = [
        name if polygon.contains(polygon.envelope.centroid.buffer(plan.width_m / 2)) else ""
        for name, polygon in zip(table.ids, set_out.polygons, strict=True)
    ]
    sketch = outline_map(called.rings, str(table.crs), classes, dig_looks(called), labels, caption)
    totals = {class_name(name): classes == name for name in dict.fromkeys(classes.tolist())}
    bench = [Paragraph(bench_sentence(called.tonnage.bench))] if called.tonnage else []
    sections = [
        Section("", [Paragraph(summary), _loss(plan), Paragraph(caveat, "caution"), sketch]),
        Section(tr("Totals"), [_totals(called, totals), *bench, _coordinates(set_out)]),
        source_section(called.main),
        _list_section(called, table.ids, classes),
    ]
    return render_page(tr("Dig lines"), sections, simulated=called.simulated)


def _loss(plan: DigPlan) -> Paragraph:
    if plan.ore_loss is None or plan.dilution is None:
        return Paragraph(tr("Ore loss and dilution need the map's error (--rmse)."))
    text = tr(
        "Expected ore loss: {loss:.1f} % of the ore lies in waste polygons. Expected dilution: "
        "{dilution:.1f} % of the ore polygons is waste. Both are of the graded ground. The lines "
        "weigh lost ore against milled waste as {lost:g} to {milled:g}.",
        loss=100 * plan.ore_loss,
        dilution=100 * plan.dilution,
        lost=plan.stakes.ore_loss_cost,
        milled=plan.stakes.dilution_cost,
    )
    return Paragraph(text)


def _totals(called: CalledBlocks, groups: dict[str, np.ndarray]) -> Rows:
    found, tonnage = called.estimates[called.main], called.tonnage
    rows = [
        [
            name,
            int(members.sum()),
            float(found.area_m2[members].sum() / 1e4),
            float((found.area_m2 * found.unmapped)[members].sum() / 1e4),
            float(np.average(found.mean[members], weights=found.area_m2[members])),
            *([rounded_tonnes(tonnage.tonnes[members].sum())] if tonnage else []),
        ]
        for name, members in groups.items()
    ]
    mean = in_unit(tr("Mean"), called.main.unit)
    header = [tr("Class"), tr("Polygons"), tr("Area (ha)"), tr("Unmapped (ha)"), mean]
    return Rows(header + [tr("Tonnes")] * bool(tonnage), rows)


def _coordinates(set_out: SetOut) -> Paragraph:
    text = tr(
        "The drawing and the centroids are in {crs:.80}, at an elevation (--elevation) of {z:g}.",
        crs=set_out.crs or tr("the mine grid"),
        z=set_out.elevation,
    )
    return Paragraph(text)


def _list_section(called: CalledBlocks, ids: list[str], classes: np.ndarray) -> Section:
    found, tonnage = called.estimates[called.main], called.tonnage
    rows = [
        [
            ids[row],
            class_name(classes[row]),
            float(found.area_m2[row] / 1e4),
            with_bounds(found.mean[row], found.lower[row], found.upper[row]),
            float(called.calls.p_ore[row].round(2)),
            *([rounded_tonnes(tonnage.tonnes[row])] if tonnage else []),
        ]
        for row in np.sort(np.argsort(-found.area_m2, kind="stable")[:_MOST_LISTED])
    ]
    mean = in_unit(tr("Mean"), called.main.unit)
    header = ["id", tr("Class"), tr("Area (ha)"), mean, tr("Chance of ore")]
    cut = tr("These are the {listed} largest of {count}.", listed=len(rows), count=len(ids))
    notes = [Paragraph(cut)] * (len(rows) < len(ids))
    return Section(tr("Polygons"), [*notes, Rows(header + [tr("Tonnes")] * bool(tonnage), rows)])
