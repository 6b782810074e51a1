"""The report of ``preprocess``: the spectra before and after, and their principal components."""

from typing import Any

import numpy as np

from ..spectra.preprocessing import Preprocessed
from ..spectra.recipes import View
from ..spectra.table import Spectra
from ..tables.assays import Grades
from ..translation import tr
from .page import COLOURS, Paragraph, Plot, Rows, Section, literal, new_plot, render_page
from .spectra_plots import DOMAINS, QUANTITIES, RASTER_DPI, draw_spectra, drawn_rows

_COMPONENTS_LISTED = 12


def preprocessing_report(done: Preprocessed, grades: Grades | None) -> str:
    """The page's HTML."""
    recipe, samples = done.recipe, done.samples
    summary = tr(
        "{count} samples went through the recipe '{recipe}', with the fusion '{fusion}'. The "
        "result has {columns} columns, and {components} principal components.",
        count=done.whole.sum(),
        recipe=recipe.text or "none",
        fusion=recipe.fusion,
        columns=done.projection.kept.sum(),
        components=done.projection.n_features,
    )
    cautions = [Paragraph(text, "caution") for text in (*samples.notes, *done.cautions)]
    sections = [Section("", [Paragraph(summary), *cautions])]
    rows = np.flatnonzero(done.whole)
    drawn = rows[drawn_rows(len(rows))]
    raw = recipe.reflectance(samples.visnir, samples.thermal)
    for views, values in zip(recipe.views, raw, strict=True):
        heading = tr("{domain}: before and after", domain=tr(DOMAINS[views[0].grid.domain]))
        sections.append(Section(heading, _before_and_after(views, values[drawn])))
    sections.append(Section(tr("Principal components"), _components(done, grades)))
    title = tr("Pre-processed spectra of {table}", table=samples.table.name)
    return render_page(title, sections, simulated=samples.table.is_simulated)


def _before_and_after(views: list[View], values: np.ndarray) -> list[Plot]:
    grid_nm = views[0].grid.wavelengths_nm
    caption = tr("Before: {count} spectra of {bands} bands.", count=len(values), bands=len(grid_nm))
    plots = [Plot(_figure(Spectra(grid_nm, values), COLOURS[0]), caption)]
    for view in views:
        after = Spectra(view.wavelengths_nm, view.transform(values), view.quantity)
        caption = tr(
            "After {steps}: {bands} bands.",
            steps=" ".join(map(str, view.steps)) or tr("no step"),
            bands=len(view.wavelengths_nm),
        )
        plots.append(Plot(_figure(after, COLOURS[1]), caption))
    return plots


def _figure(spectra: Spectra, colour: str) -> Any:
    figure, axes = new_plot(tr("Wavelength (nm)"), tr(QUANTITIES[spectra.quantity]))
    figure.set_dpi(RASTER_DPI)
    figure.subplots_adjust(left=0.19)
    draw_spectra(axes, spectra, colour)
    axes.ticklabel_format(axis="y", scilimits=(-2, 4))
    axes.autoscale_view()
    return figure


def _components(done: Preprocessed, grades: Grades | None) -> list[Plot | Rows]:
    components = done.projection.components
    shares = 100 * components.shares if components else np.zeros(1)
    numbers = np.arange(1, len(shares) + 1)
    figure, axes = new_plot(tr("Components"), tr("Variance held (%)"))
    axes.plot(numbers, shares.cumsum(), marker="o", markersize=3)
    axes.locator_params(axis="x", integer=True)
    axes.ticklabel_format(useOffset=False)
    rows = zip(numbers.tolist(), shares.tolist(), shares.cumsum().tolist(), strict=True)
    header = [tr("Component"), tr("Variance (%)"), tr("Cumulative (%)")]
    return [
        _scores_plot(done.scores, grades),
        Plot(figure, tr("The share of the spectra's variance that the first components hold.")),
        Rows(header, list(rows)[:_COMPONENTS_LISTED]),
    ]


def _scores_plot(scores: np.ndarray, grades: Grades | None) -> Plot:
    has_second = scores.shape[1] > 1
    figure, axes = new_plot("PC1", "PC2" if has_second else tr("Row"))
    x, y = scores[:, 0], scores[:, 1] if has_second else np.arange(1, len(scores) + 1)
    graded = np.isfinite(grades.values) if grades else np.zeros(len(x), dtype=bool)
    look = {"s": 14, "rasterized": len(x) > 1000}
    axes.scatter(x[~graded], y[~graded], color=COLOURS[-1] if grades else COLOURS[0], **look)
    if grades and graded.any():
        points = axes.scatter(x[graded], y[graded], c=grades.values[graded], **look)
        figure.colorbar(points, ax=axes, label=literal(f"{grades.label[:30]} {grades.unit}"))
        figure.subplots_adjust(right=0.93)
    return Plot(figure, tr("The samples' scores. One that lies far from the rest is worth a look."))
