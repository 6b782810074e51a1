"""The report of ``reconcile``: the verdict, the scores by month, and the assays left out."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from ..maps.grade_map import GradeMap
from ..planning.checking import drift
from ..planning.checking.checks import Checks
from ..planning.checking.reconciling import Reconciliation, Score
from ..tables.units import in_unit
from ..translation import listing, mark, tr
from .class_looks import spelt_out
from .map_facts import map_facts
from .page import COLOURS, Paragraph, Plot, Rows, Section, new_plot, render_page

_TONES = {drift.HOLDS: "good", drift.RETRAIN: "bad"}
_SENTENCES = {
    drift.HOLDS: mark(
        "The model still holds: at {count} new assays the map errs no more than its stated error "
        "and chance allow ({figures})."
    ),
    drift.TOO_HIGH: mark(
        "The model should be trained again: at {count} new assays the map reads too high, beyond "
        "chance ({figures})."
    ),
    drift.TOO_LOW: mark(
        "The model should be trained again: at {count} new assays the map reads too low, beyond "
        "chance ({figures})."
    ),
    drift.SCATTERED: mark(
        "The model should be trained again: at {count} new assays the map errs more than it "
        "claims, beyond chance ({figures})."
    ),
    drift.TOO_FEW: mark(
        "There are too few new assays to tell whether the model still holds: {count}, where "
        "{fewest} or more, well apart on mapped ground, are needed."
    ),
    drift.ERROR_UNKNOWN: mark(
        "The map shows no bias at {count} new assays ({figures}), but whether it still holds "
        "cannot be told without its stated error (--rmse)."
    ),
}
_MOST_PLOTTED, _MOST_REASONS = 2000, 30


def verdict_sentence(found: Reconciliation, unit: str) -> str:
    """Whether the model still holds, with the figures of the period that says so."""
    verdict = found.verdict
    score = found.by_month[verdict.month] if verdict.month else found.overall
    figures = [verdict.month] if verdict.month else []
    if score.count:
        bias, rmse = (f"{x} {unit}".strip() for x in (f"{score.bias:+.2g}", f"{score.rmse:.3g}"))
        figures.append(tr("bias {bias}, RMSE {rmse}", bias=bias, rmse=rmse))
    if score.coverage is not None:
        figures.append(tr("{share} within the bounds", share=_percent(score.coverage)))
    sentence = _SENTENCES[verdict.fault or verdict.key]
    return tr(sentence, count=score.count, figures=listing(figures), fewest=drift.FEWEST_TO_CLEAR)


def reconcile_report(
    found: Reconciliation, checks: Checks, grade_map: GradeMap, *, simulated: bool
) -> str:
    """The HTML page."""
    tone = _TONES.get(found.verdict.key, "caution")
    sections = [Section("", [Paragraph(verdict_sentence(found, checks.unit), tone)])]
    if checks.is_used.any():
        scores = _scores(found, checks)
        sections.append(Section(tr("Scores"), [scores, *_notes(checks), *_plots(checks)]))
    if checks.left_out:
        sections.append(Section(tr("Left out"), [_left_out(checks)]))
    sections.append(Section(tr("The map"), [Paragraph(fact) for fact in map_facts(grade_map)]))
    return render_page(tr("Reconciliation"), sections, simulated=simulated)


def _scores(found: Reconciliation, checks: Checks) -> Rows:
    header = [tr("Month"), tr("Assays"), *(in_unit(n, checks.unit) for n in (tr("Bias"), "RMSE"))]
    header.append(tr("Within the bounds"))
    if checks.cutoff:
        header += [tr("Ore loss"), tr("Dilution")]
    periods = {month or tr("No date"): score for month, score in found.by_month.items()}
    return Rows(header, [_row(*each) for each in (periods | {tr("all"): found.overall}).items()])


def _row(period: str, score: Score) -> list[object]:
    row: list[object] = [period, score.count, score.bias, score.rmse, _percent(score.coverage)]
    if calls := score.calls:
        row.append(f"{_percent(calls.ore_loss)} ({calls.lost}/{calls.ore})")
        row.append(f"{_percent(calls.dilution)} ({calls.diluting}/{calls.called_ore})")
    return row


def _notes(checks: Checks) -> list[Paragraph]:
    notes = [
        tr(
            "Bias is the map minus the assay. The bounds should hold about 90 % of the assays. "
            "Where the ground has been mined since the scene, the map shows rock that is gone."
        )
    ]
    if checks.cutoff is not None:
        notes.append(
            tr(
                "Ore is {limit}. Ore loss is the share of the ore assays that the map calls waste, "
                "and dilution the share of waste among those that it calls ore.",
                limit=spelt_out([replace(checks.cutoff, unit=checks.unit)]),
            )
        )
    return [Paragraph(note) for note in notes]


def _plots(checks: Checks) -> list[Plot]:
    rows = np.flatnonzero(checks.is_used & (checks.limits == 0))
    rows = rows[:: 1 + len(rows) // _MOST_PLOTTED]
    if not len(rows):
        return []
    figure, axes = new_plot(in_unit(tr("Assay"), checks.unit), in_unit(tr("Map"), checks.unit))
    assays, mapped, is_missed = checks.assays[rows], checks.mapped[rows], checks.covered[rows] == 0
    axes.plot(assays[~is_missed], mapped[~is_missed], "o", markersize=4)
    axes.plot(assays[is_missed], mapped[is_missed], "x")
    axes.axline((assays[0], assays[0]), slope=1, color=COLOURS[-2], linewidth=0.8)
    if checks.cutoff:
        for line in (axes.axvline, axes.axhline):
            line(checks.cutoff.value, color=COLOURS[-1], linewidth=1, linestyle="--")
    return [Plot(figure, tr("The map against the new assays. A cross lies outside the bounds."))]


def _left_out(checks: Checks) -> Rows:
    by_reason = defaultdict(list)
    for row, why in sorted(checks.left_out.items()):
        by_reason[why].append(checks.ids[row])
    commonest = sorted(by_reason.items(), key=lambda each: -len(each[1]))[:_MOST_REASONS]
    rows = [[why, len(ids), listing(ids)] for why, ids in commonest]
    return Rows([tr("Reason"), tr("Assays"), tr("Samples")], rows)


def _percent(share: float | None) -> str:
    return "\u2013" if share is None else f"{100 * share:.0f} %"
