"""The tables and reports of the experiments."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..models.experiments import SCORE_NAMES, Comparison, Trial
from ..models.samples import Samples
from ..tables.table import Table
from ..translation import tr
from .findings import amount, folds_sentence
from .page import Paragraph, Plot, Rows, Section, literal, new_plot, render_page
from .training_plots import measured_against_predicted
from .training_report import left_out_section

Row = dict[str, Any]
_HEADINGS = {"rmse": "RMSE", "r2": "R²", "mae": "MAE", "rpiq": "RPIQ", "r": "r"}


def as_table(rows: Sequence[Row], samples: Samples) -> Table:
    """Rows of results as a table, labelled simulated if the samples are."""
    names = dict.fromkeys(name for row in rows for name in row)
    columns = [[row.get(name) for row in rows] for name in names]
    return Table.from_cells(list(names), columns).labelled(samples.table.is_simulated)


def experiment_report(title: str, sections: list[Section], used: Sequence[Samples]) -> str:
    """The HTML: the sections, then the samples left out for each target."""
    sections = [*sections, *map(left_out_section, used)]
    return render_page(title, sections, simulated=used[0].table.is_simulated)


def comparison_rows(comparison: Comparison) -> list[Row]:
    """A row for each learner on each input, then the baselines."""
    trials = [(name, each) for name, trials in comparison.trials.items() for each in trials]
    return [
        {
            "target": comparison.samples.target.column,
            "input": name,
            "learner": trial.method,
            **{score: float(trial.values(score).mean()) for score in SCORE_NAMES},
            "rmse_sd": _deviation(trial.values("rmse")),
            "verdict": name and comparison.verdict(trial),
            "samples": len(comparison.samples.grades),
        }
        for name, trial in [*trials, *((None, each) for each in comparison.baselines)]
    ]


def comparison_section(comparison: Comparison) -> Section:
    """One target's table and plots."""
    target, rows = comparison.samples.target, comparison_rows(comparison)
    (best_input, best), splits = comparison.best, comparison.splits
    winner = tr(
        "The least error is that of {learner} on {input}: {error}. The best of many tries flatters "
        "itself a little, and small differences may be chance.",
        learner=best.method,
        input=best_input,
        error=amount(best.rmse, target.unit),
    )
    shown = ("input", "learner", *SCORE_NAMES, "verdict")
    header = [tr("Input"), tr("Learner"), *_HEADINGS.values(), tr("Verdict")]
    caption = tr(
        "Held-out predictions of {learner} on {input}.", learner=best.method, input=best_input
    )
    return Section(
        target.axis_label,
        [
            Paragraph(winner),
            Paragraph(folds_sentence(splits[0].method, comparison.samples, len(splits))),
            Rows(header, [[row[name] for name in shown] for row in rows]),
            _error_bars(comparison),
            measured_against_predicted(
                target, best.pooled.measured, best.pooled.predicted, caption
            ),
        ],
    )


def resample_rows(trial: Trial) -> list[Row]:
    """Each resample's scores."""
    return [
        {"resample": number, **{name: getattr(scores, name) for name in SCORE_NAMES}}
        for number, scores in enumerate(trial.scores, start=1)
    ]


def spread_rows(trial: Trial) -> list[Row]:
    """Each score's mean and spread over the resamples."""
    rows = []
    for name in SCORE_NAMES:
        values = trial.values(name)
        if (defined := values[np.isfinite(values)]).size:
            low, median, high = np.percentile(defined, [5, 50, 95]).tolist()
            spread = {"sd": _deviation(defined), "p5": low, "median": median, "p95": high}
            rows.append({"score": name, "mean": float(defined.mean()), **spread})
    return rows


def spread_section(trial: Trial, samples: Samples) -> Section:
    """The spread of the scores: table 4 of Xu et al. (2023)."""
    rows = spread_rows(trial)
    summary = tr(
        "Over {count} resamples, {learner} misses {target} by {mean} on average, and by {low} to "
        "{high} in nine of ten. Resamples are random, so where samples are clustered the error of "
        "'train' is the one to quote.",
        count=len(trial.scores),
        learner=trial.method,
        target=samples.target.label,
        **{
            key: amount(rows[0][name], samples.target.unit)
            for key, name in (("mean", "mean"), ("low", "p5"), ("high", "p95"))
        },
    )
    header = [tr("Score"), tr("Mean"), tr("Standard deviation"), "5 %", tr("Median"), "95 %"]
    grid = Rows(header, [[_HEADINGS[row["score"]], *list(row.values())[1:]] for row in rows])
    plots = []
    for name in ("rmse", "r2"):
        figure, axes = new_plot(_HEADINGS[name], tr("Resamples"))
        axes.hist(trial.values(name)[np.isfinite(trial.values(name))], bins=12, rwidth=0.9)
        plots.append(Plot(figure, tr("The spread of {score}.", score=_HEADINGS[name])))
    return Section("", [Paragraph(summary), grid, *plots])


def _error_bars(comparison: Comparison) -> Plot:
    figure, axes = new_plot("RMSE", "")
    figure.subplots_adjust(left=0.42, top=0.82)
    height = 0.8 / len(comparison.trials)
    for position, (name, trials) in enumerate(comparison.trials.items()):
        rows = np.arange(len(trials)) + (position + 0.5) * height - 0.4
        axes.barh(rows, [trial.rmse for trial in trials], height, label=literal(name))
        axes.set_yticks(range(len(trials)), [trial.method for trial in trials])
    for trial, dashes in zip(comparison.baselines, ("-", "--"), strict=False):
        axes.axvline(trial.rmse, color="#1f2328", linestyle=dashes, linewidth=1, label=trial.method)
    axes.set_xlim(0, min(axes.get_xlim()[1], 2 * comparison.baselines[0].rmse))
    axes.invert_yaxis()
    figure.legend(loc="upper center", ncol=3, frameon=False, fontsize="small")
    return Plot(figure, tr("Held-out error; shorter is better. Very long bars are cut off."))


def _deviation(values: np.ndarray) -> float | None:
    return float(values.std(ddof=1)) if len(values) > 1 else None
