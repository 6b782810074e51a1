"""What each of ``tune``'s experiments found."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..models.experiments import FIRST_LAYERS, SECOND_LAYERS, Trial
from ..translation import tr
from .page import COLOURS, Paragraph, Plot, Rows, Section, new_plot


@dataclass(frozen=True)
class Finding:
    """An experiment's rows of the table, its part of the report, and its best settings."""

    rows: list[dict[str, Any]]
    section: Section
    best: dict[str, Any]


def layers(errors: dict[tuple[int, int], float], learner: str) -> Finding:
    """The grid of hidden-layer sizes: figure 13 of Xu et al. (2023)."""
    first, second = min(errors, key=errors.__getitem__)
    grid = np.array([[errors[one, two] for two in SECOND_LAYERS] for one in FIRST_LAYERS])
    figure, axes = new_plot(tr("Nodes in the second layer"), tr("Nodes in the first layer"))
    ceiling = min(grid.max(), 2 * grid.min())  # a few wild cells would hide the valley
    cells = axes.pcolormesh(SECOND_LAYERS, FIRST_LAYERS, grid, vmax=ceiling, cmap="viridis_r")
    axes.plot(second, first, marker="*", markersize=14, color=COLOURS[1])
    figure.colorbar(cells, ax=axes, label="RMSE", extend="max", pad=0.02)
    text = tr(
        "{learner} did best with {first} and {second} nodes (RMSE {rmse:.3g}). Give them to "
        "'train' as the hidden layers (--hidden-sizes), with that learner. The best of many tries "
        "flatters itself a little.",
        learner=learner,
        first=first,
        second=second,
        rmse=grid.min(),
    )
    plot = Plot(figure, tr("The held-out error for each size of network."))
    rows = [
        _row("layers", rmse, learner=learner, first_layer=one, second_layer=two)
        for (one, two), rmse in errors.items()
    ]
    section = Section(tr("Hidden layers"), [Paragraph(text), plot])
    return Finding(rows, section, {"hidden_sizes": f"{first},{second}"})


def searches(race: Sequence[tuple[Trial, np.ndarray]]) -> Finding:
    """SSA against MSSA: figure 12 of Xu et al. (2023)."""
    figure, axes = new_plot(tr("Iteration"), tr("Training RMSE"))
    for trial, curve in race:
        axes.plot(curve, marker=".", label=trial.method)
    axes.legend(frameon=False)
    caption = tr("The searches lower the training error, which need not lower the held-out one.")
    scores = [(trial.method, float(curve[-1]), trial.rmse) for trial, curve in race]
    grid = Rows([tr("Learner"), tr("Training RMSE"), tr("Held-out RMSE")], scores)
    rows = [_row("search", rmse, learner=name, training_rmse=fit) for name, fit, rmse in scores]
    section = Section(tr("SSA against MSSA"), [grid, Plot(figure, caption)])
    return Finding(rows, section, {"search": min(scores, key=lambda each: each[2])[0]})


def wavelets(errors: dict[tuple[str, int], float]) -> Finding:
    """The wavelet and level search: figure 9 of Xu et al. (2023)."""
    best, best_level = min(errors, key=errors.__getitem__)
    figure, axes = new_plot(tr("Level"), "RMSE")
    for wavelet in dict.fromkeys(name for name, _ in errors):
        curve = [(level, rmse) for (name, level), rmse in errors.items() if name == wavelet]
        axes.plot(*zip(*curve, strict=True), marker=".", label=wavelet)
    axes.legend(frameon=False)
    text = tr(
        "{wavelet} at level {level} did best (RMSE {rmse:.3g}). In a recipe it is the step "
        "'wavelet({wavelet}, {level})'.",
        wavelet=best,
        level=best_level,
        rmse=errors[best, best_level],
    )
    plot = Plot(figure, tr("The held-out error of a linear regression after each denoising."))
    rows = [_row("wavelet", rmse, wavelet=name, level=at) for (name, at), rmse in errors.items()]
    section = Section(tr("Wavelet denoising"), [Paragraph(text), plot])
    return Finding(rows, section, {"wavelet": best, "wavelet_level": best_level})


def _row(experiment: str, rmse: float, **settings: object) -> dict[str, Any]:
    return {"experiment": experiment, "rmse": rmse, **settings}
