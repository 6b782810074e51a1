"""The grade-tonnage curve in a report."""

from ..planning.calling.called_blocks import CalledBlocks
from ..planning.calling.tonnage import Tonnage
from ..tables.units import in_unit
from ..translation import tr
from .block_wording import rounded_tonnes
from .page import Paragraph, Rows, Section
from .sketches import line_chart


def curve_section(called: CalledBlocks, tonnage: Tonnage) -> Section:
    """The curves of the main target, drawn and listed."""
    main = called.main
    cutoff_label, grade_label = (in_unit(name, main.unit) for name in (tr("Cut-off"), tr("Mean")))
    curves = {tr("Whole blocks"): tonnage.by_block}
    if tonnage.by_pixel:
        curves[tr("Single pixels")] = tonnage.by_pixel
    marks = [each.value for each in (*called.cutoffs, *main.limits)]
    is_large = tonnage.tonnes.sum() >= 1e7
    step_t, tonnes_label = (1e6, tr("Million tonnes")) if is_large else (1e3, tr("Thousand tonnes"))
    plots = [
        line_chart(
            tonnage.cutoffs,
            {name: curve.tonnes / step_t for name, curve in curves.items()},
            marks,
            (cutoff_label, tonnes_label),
            tr(
                "Tonnes that meet each cut-off on {name}, whatever the other limits.",
                name=main.name,
            ),
        ),
        line_chart(
            tonnage.cutoffs,
            {name: curve.grade for name, curve in curves.items()},
            marks,
            (cutoff_label, grade_label),
            tr("Their mean grade."),
        ),
    ]
    note = tr(
        "Whole blocks are dug by their mean grade; those without any grade are left out. Single "
        "pixels count mapped ground only, and suppose that each could be dug on its own. A model "
        "draws grades towards the mean, so both curves are least sure at their ends."
    )
    columns: dict[str, list[object]] = {cutoff_label: tonnage.cutoffs.tolist()}
    for name, curve in curves.items():
        columns[f"{name}: {tr('Tonnes')}"] = list(map(rounded_tonnes, curve.tonnes))
        columns[f"{name}: {grade_label}"] = curve.grade.tolist()
    table = Rows(list(columns), list(zip(*columns.values(), strict=True)))
    return Section(tr("Grade-tonnage curve"), [*plots, Paragraph(note), table])
