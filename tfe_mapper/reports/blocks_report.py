"""The report of ``blocks``: the classes' totals, and the grade-tonnage curve."""

import numpy as np

from ..maps.grade_map import GradeMap
from ..planning.blocks import ORE, UNCERTAIN, WASTE, BlockGrades
from ..planning.tonnage import Tonnage
from ..translation import tr
from .map_facts import map_facts
from .page import COLOURS, Paragraph, Plot, Rows, Section, new_plot, render_page


def blocks_report(grade_map: GradeMap, grades: BlockGrades, tonnage: Tonnage | None) -> str:
    """The HTML page."""
    classes = grades.classes
    summary = tr(
        "At a cut-off of {cutoff}, of {count} blocks: {ore} ore, {waste} waste, {uncertain} "
        "uncertain.",
        cutoff=f"{grades.cutoff:g} {grade_map.unit}".strip(),
        count=len(classes),
        **{name: np.count_nonzero(classes == name) for name in (ORE, WASTE, UNCERTAIN)},
    )
    caveat = tr(
        "This is a surface estimate, not a resource. The satellite sees only the top "
        "millimetres; any tonnes carry that grade down through the thickness that you gave. "
        "Blocks that overlap count in full."
    )
    method = tr(
        "A block is ore if its lower bound reaches the cut-off, and waste if its upper bound is "
        "below it. Any other is uncertain, as is one that is mostly unmapped. Neighbouring pixels "
        "err alike, so the bounds do not narrow with a block's size. Its unmapped part widens them."
    )
    sections = [
        Section("", [Paragraph(summary), Paragraph(caveat, "caution")]),
        Section(tr("Totals"), [_totals(grade_map, grades, tonnage), Paragraph(method)]),
        *([_curve_section(grade_map, grades.cutoff, tonnage)] if tonnage else []),
        Section(tr("The map"), [Paragraph(fact) for fact in map_facts(grade_map)]),
    ]
    return render_page(tr("Dig blocks"), sections, simulated=grade_map.simulated)


def _totals(grade_map: GradeMap, grades: BlockGrades, tonnage: Tonnage | None) -> Rows:
    classes = grades.classes
    groups = {tr(name): classes == name for name in (ORE, UNCERTAIN, WASTE)}
    groups[tr("all")] = np.full(len(classes), True)
    weights = tonnage.tonnes if tonnage else grades.area_m2
    header = [tr("Class"), tr("Blocks"), tr("Area (ha)"), tr("Unmapped (ha)")]
    header += [_with_unit(name, grade_map) for name in (tr("Mean"), tr("Lower"), tr("Upper"))]
    amounts = [grades.area_m2 / 1e4, grades.area_m2 * grades.unmapped / 1e4]
    masses = []
    if tonnage:
        label = grade_map.label or tr("metal")
        header += [tr("Tonnes"), tr("Contained {label} (t)", label=label)]
        masses = [tonnage.tonnes, tonnage.metal_t(grades.mean)]
    rows = [
        [
            name,
            int(members.sum()),
            *(_sum(each[members]) for each in amounts),
            *(
                _mean(each[members], weights[members])
                for each in (grades.mean, grades.lower, grades.upper)
            ),
            *(_sum(each[members]) for each in masses),
        ]
        for name, members in groups.items()
    ]
    return Rows(header, rows)


def _curve_section(grade_map: GradeMap, cutoff: float, tonnage: Tonnage) -> Section:
    cutoff_label, grade_label = (_with_unit(n, grade_map) for n in (tr("Cut-off"), tr("Mean")))
    curves = {tr("Whole blocks"): tonnage.by_block, tr("Single pixels"): tonnage.by_pixel}
    plots = []
    for y_label, caption, lines in (
        (
            tr("Thousand tonnes"),
            tr("Tonnes at or above each cut-off. A surface estimate, not a resource."),
            [curve.tonnes / 1e3 for curve in curves.values()],
        ),
        (grade_label, tr("Their mean grade."), [curve.grade for curve in curves.values()]),
    ):
        figure, axes = new_plot(cutoff_label, y_label)
        for name, values, dashes in zip(curves, lines, ("-", "--"), strict=True):
            axes.plot(tonnage.cutoffs, values, dashes, label=name)
        axes.axvline(cutoff, color=COLOURS[-1], linewidth=1)
        axes.legend(frameon=False)
        plots.append(Plot(figure, caption))
    note = tr(
        "Whole blocks are dug by their mean grade; those without any grade are left out. Single "
        "pixels count mapped ground only, and suppose that each could be dug on its own. A model "
        "draws grades towards the mean, so both curves are least sure at their ends."
    )
    header = [
        cutoff_label,
        *(f"{name}: {what}" for name in curves for what in (tr("Tonnes"), grade_label)),
    ]
    columns = [values for curve in curves.values() for values in (curve.tonnes, curve.grade)]
    rows = np.column_stack([tonnage.cutoffs, *columns]).tolist()
    return Section(tr("Grade-tonnage curve"), [*plots, Paragraph(note), Rows(header, rows)])


def _with_unit(name: str, grade_map: GradeMap) -> str:
    return f"{name} ({grade_map.unit})" if grade_map.unit else name


def _sum(values: np.ndarray) -> float:
    return np.nan if len(values) and np.isnan(values).all() else float(np.nansum(values))


def _mean(values: np.ndarray, weights: np.ndarray) -> float:
    known = ~np.isnan(values) & (weights > 0)
    return float(np.average(values[known], weights=weights[known])) if known.any() else np.nan
