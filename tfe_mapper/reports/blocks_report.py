"""The report of ``blocks``: a map, the classes' totals, the blocks, and the grade-tonnage curve."""

import math
from collections.abc import Sequence

import numpy as np

from ..planning.calling.called_blocks import CalledBlocks
from ..planning.calling.calls import UNCERTAIN, WASTE
from ..tables.units import in_unit
from ..translation import tr
from .block_wording import bench_sentence, rounded_tonnes, source_section, with_bounds
from .class_looks import class_looks, class_name, spelt_out
from .curve_section import curve_section
from .page import Paragraph, Rows, Section, Sketch, render_page
from .sketches import outline_map

_MOST_LISTED = 300


def blocks_report(called: CalledBlocks, ids: Sequence[str]) -> str:
    """The HTML page."""
    calls, tonnage = called.calls, called.tonnage
    summary = tr(
        "Ore is {limits}. Of {count} blocks: {ore} ore, {waste} waste, {uncertain} uncertain.",
        limits=spelt_out(called.limits),
        count=len(ids),
        ore=np.count_nonzero(calls.is_firm_ore),
        **{name: np.count_nonzero(calls.classes == name) for name in (WASTE, UNCERTAIN)},
    )
    caveat = tr(
        "This is a surface estimate, not a resource. The satellite sees only the top "
        "millimetres; any tonnes carry that grade down through the thickness that you gave. "
        "Blocks that overlap count in full."
    )
    if not called.main.evidence.grade_map:
        caveat = tr(
            "This is an estimate from the assays alone, not a resource. Blocks that overlap count "
            "in full."
        )
    method = tr(
        "A block is ore if its 90 % bounds meet every limit, and waste if both bounds miss one. "
        "Any other is uncertain, and its call is whichever is likelier. A class's bounds are the "
        "means of its blocks' bounds."
    )
    notes = [bench_sentence(tonnage.bench), method] if tonnage else [method]
    if len(called.cutoffs) > 1:
        richest_first = list(class_looks(called.cutoffs, called.limits).values())
        notes += ["; ".join(text for _, text in richest_first[: len(called.cutoffs)])]
    sections = [
        Section("", [Paragraph(summary), Paragraph(caveat, "caution"), _map(called)]),
        Section(tr("Totals"), [_totals(called), *map(Paragraph, notes)]),
        *([curve_section(called, tonnage)] if tonnage else []),
        *map(source_section, called.estimates),
        _list_section(called, ids),
    ]
    return render_page(tr("Dig blocks"), sections, simulated=called.simulated)


def _map(called: CalledBlocks) -> Sketch:
    calls, crs = called.calls, str(called.main.evidence.ground.crs)
    kinds = np.char.add(calls.classes, calls.call)
    looks = class_looks(called.cutoffs, called.limits)
    legend = {
        "".join(kind): (colour, text.partition(":")[0]) for kind, (colour, text) in looks.items()
    }
    means = called.estimates[called.main].mean.tolist()
    labels = ["" if math.isnan(mean) else f"{mean:.3g}" for mean in means]
    caption = tr("The blocks by class, with their mean grade where it fits.")
    return outline_map(called.rings, crs, kinds, legend, labels, caption)


def _totals(called: CalledBlocks) -> Rows:
    calls, tonnage, main = called.calls, called.tonnage, called.estimates[called.main]
    groups = {
        text.partition(":")[0]: members
        for (name, call), (_, text) in class_looks(called.cutoffs, called.limits).items()
        if (members := (calls.classes == name) & (calls.call == call)).any() or name != UNCERTAIN
    }
    groups[tr("all").capitalize()] = np.full(len(calls.classes), True)
    weights = tonnage.tonnes if tonnage else main.area_m2
    areas_ha = {tr("Area (ha)"): main.area_m2 / 1e4}
    if called.main.evidence.grade_map:
        areas_ha[tr("Unmapped (ha)")] = main.area_m2 * main.unmapped / 1e4
    grades, masses = _grades(called), {}
    if tonnage:
        masses[tr("Tonnes")] = tonnage.tonnes
    if tonnage and not called.main.is_penalty:
        name = tr("Contained {label} (t)", label=called.main.label or tr("metal"))
        masses[name] = tonnage.metal_t(main.mean)
    rows = [
        [
            name,
            int(members.sum()),
            *(_sum(each[members]) for each in areas_ha.values()),
            *(
                with_bounds(*(_mean(each[members], weights[members]) for each in three))
                for three in grades.values()
            ),
            *(rounded_tonnes(_sum(each[members])) for each in masses.values()),
        ]
        for name, members in groups.items()
    ]
    return Rows([tr("Class"), tr("Blocks"), *areas_ha, *grades, *masses], rows)


def _list_section(called: CalledBlocks, ids: Sequence[str]) -> Section:
    calls, tonnage, grades = called.calls, called.tonnage, _grades(called)
    listed, notes = np.arange(len(ids)), []
    if len(ids) > _MOST_LISTED:
        sureness = np.nan_to_num(np.abs(calls.p_ore - 0.5), nan=1) + (calls.classes != UNCERTAIN)
        listed = np.argsort(sureness, kind="stable")[:_MOST_LISTED]
        text = tr(
            "These are the {listed} blocks whose call is most in doubt. The layer has all {count}.",
            listed=_MOST_LISTED,
            count=len(ids),
        )
        notes.append(Paragraph(text))
    rows = [
        [
            ids[row],
            *(with_bounds(*(each[row] for each in three)) for three in grades.values()),
            class_name(calls.classes[row]),
            class_name(calls.grade_call[row]),
            float(calls.p_ore[row].round(2)),
            *([rounded_tonnes(tonnage.tonnes[row])] if tonnage else []),
            "; ".join(
                ": ".join(map(tr, each.split(": "))) for each in calls.doubt[row].split("; ")
            ),
        ]
        for row in listed.tolist()
    ]
    header = [tr("Block"), *grades, tr("Class"), tr("Call"), tr("Chance of ore")]
    header += [tr("Tonnes")] * bool(tonnage) + [tr("Doubt")]
    return Section(tr("Blocks"), [*notes, Rows(header, rows)])


def _grades(called: CalledBlocks) -> dict[str, tuple[np.ndarray, ...]]:
    """Each target's heading, with its means and bounds."""
    return {
        in_unit(target.label or tr("Mean"), target.unit): (each.mean, each.lower, each.upper)
        for target, each in called.estimates.items()
    }


def _sum(values: np.ndarray) -> float:
    return np.nan if len(values) and np.isnan(values).all() else float(np.nansum(values))


def _mean(values: np.ndarray, weights: np.ndarray) -> float:
    known = ~np.isnan(values) & (weights > 0)
    return float(np.average(values[known], weights=weights[known])) if known.any() else np.nan
