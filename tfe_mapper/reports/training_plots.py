"""The plots of a training report."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.collections import LineCollection

from ..models.cross_validation import Held
from ..models.diagnostics import importances
from ..models.model import Target
from ..models.samples import Samples
from ..models.training import Training
from ..translation import tr
from .page import COLOURS, Plot, literal, new_plot

_MOST_DRAWN_AS_VECTORS = 300
_MOST_SPECTRA = 200


def usual_bounds(training: Training) -> list[np.ndarray]:
    """Grades across the predictions' range, with the bounds of a pixel of the usual likeness."""
    grades = np.linspace(np.nanmin(training.predicted), np.nanmax(training.predicted), 50)
    return [grades, *training.bounds(grades, np.median(training.unlikeness))]


def measured_against_predicted(
    target: Target,
    measured: np.ndarray,
    predicted: np.ndarray,
    caption: str,
    band: Sequence[np.ndarray] = (),
) -> Plot:
    """Held-out predictions round the line of equality; ``band`` has grades and their bounds."""
    figure, axes = new_plot(
        tr("Assayed {target}", target=target.axis_label),
        tr("Predicted {target}", target=target.axis_label),
    )
    ends = np.array([np.nanmin([measured, predicted]), np.nanmax([measured, predicted])])
    if band:
        axes.fill_betweenx(*band, color="#e8edf2", linewidth=0)
    axes.plot(ends, ends, color="#57606a", linewidth=1)
    axes.scatter(measured, predicted, **_dots(len(measured)))
    return Plot(figure, caption)


def residuals(training: Training) -> Plot:
    """The errors against the prediction."""
    target, (grades, lower, upper) = training.model.target, usual_bounds(training)
    figure, axes = new_plot(
        tr("Predicted {target}", target=target.axis_label), tr("Predicted minus assayed")
    )
    axes.fill_between(grades, grades - upper, grades - lower, color="#e8edf2", linewidth=0)
    axes.axhline(0, color="#57606a", linewidth=1)
    axes.scatter(training.predicted, training.residuals, **_dots(len(training.predicted)))
    return Plot(figure, tr("Residuals, within the usual bounds."))


def fold_map(training: Training, xy_m: np.ndarray) -> Plot:
    """Where each fold's samples lie."""
    figure, axes = new_plot(tr("East (m)"), tr("North (m)"))
    labels, corner, area = training.folds.labels, xy_m.min(axis=0), training.model.validated_area
    from_corner = xy_m - corner
    if area:
        rings = np.insert(area.vertices, area.ends, np.nan, axis=0)  # as one line, with gaps
        axes.plot(*(rings - corner).T, color="#57606a", linewidth=1)
    for fold, marker in zip(training.folds.scored, "os^Dv", strict=False):
        name = tr("Fold {number}", number=fold + 1)
        axes.scatter(*from_corner[labels == fold].T, marker=marker, label=name, **_dots(len(xy_m)))
    axes.scatter(*from_corner[~training.folds.tested].T, color=COLOURS[-1], **_dots(len(xy_m)))
    axes.set_aspect("equal", "datalim")
    figure.subplots_adjust(top=0.9)
    figure.legend(loc="upper center", ncol=5, frameon=False, handletextpad=0, columnspacing=0.4)
    return Plot(
        figure,
        tr("The folds, each predicted from the others, and the outline of the validated area."),
    )


def distance_match(training: Training) -> list[Plot]:
    """How well the folds imitate the map."""
    if training.distances is None:
        return []
    figure, axes = new_plot(tr("Distance to the nearest sample (m)"), tr("Cumulative share"))
    shares = np.linspace(0, 1, 101)
    for distances, label in (
        (training.distances.from_map, tr("From the map")),
        (training.distances.from_held_out, tr("From held-out samples")),
        (training.distances.from_samples, tr("Between samples")),
    ):
        axes.plot(np.quantile(distances, shares), shares, label=label)
    figure.subplots_adjust(top=0.8)
    figure.legend(loc="upper center", frameon=False, borderaxespad=0, labelspacing=0.2)
    return [Plot(figure, tr("Validation imitates the map where the first two curves are close."))]


def band_importance(training: Training) -> Plot:
    """Which bands the model relies on."""
    inputs, (positions, shares) = training.model.inputs, importances(training)
    y_label = tr("Share of the model's skill (%)")
    if inputs.recipe:
        figure, axes = new_plot(tr("Wavelength (nm)"), y_label)
        spectral, others = np.split(100 * shares, [len(positions)])
        axes.vlines(positions, 0, spectral, color=COLOURS[0], rasterized=True)
        named = (
            f"{c.name} {share:.0f} %" for c, share in zip(inputs.covariates, others, strict=True)
        )
        if inputs.covariates:
            axes.set_title(literal(f"{tr('Covariates')}: {', '.join(named)}"), fontsize=9)
    else:
        figure, axes = new_plot("", y_label)
        axes.bar(positions, 100 * shares)
        _name_bands(axes, inputs.names)
    caption = tr(
        "The bands' importance, for the spectra alone: how much the error rises when each is "
        "shuffled. Similar bands stand in for each other."
    )
    return Plot(figure, caption)


def sample_spectra(samples: Samples) -> list[Plot]:
    """The samples' raw spectra, or else their bands, coloured by grade."""
    readings, features = samples.readings, samples.readings.features
    if features.bands and not features.recipe:
        axes = new_plot("", tr("Reflectance") if features.scaling else tr("Value"))[1]
        count = len(features.bands)
        _name_bands(axes, features.names[:count])
        return [_curves(axes, samples, np.arange(count), readings.values[:, :count])]
    plots = []
    for spectra in filter(None, (readings.visnir, readings.thermal)):
        axes = new_plot(tr("Wavelength (nm)"), tr("Reflectance"))[1]
        plots.append(
            _curves(axes, samples, spectra.wavelengths_nm, spectra.as_reflectance().values)
        )
    return plots


def _curves(axes: Any, samples: Samples, x: np.ndarray, values: np.ndarray) -> Plot:
    order = np.argsort(samples.grades)
    rows = order[np.unique(np.linspace(0, len(order) - 1, _MOST_SPECTRA).astype(int))]
    lines = LineCollection(
        [np.c_[x, values[row]] for row in rows],
        array=samples.grades[rows],
        linewidths=0.7,
        rasterized=len(rows) * len(x) > 10 * _MOST_DRAWN_AS_VECTORS,
    )
    axes.add_collection(lines)
    axes.autoscale()
    axes.figure.colorbar(lines, ax=axes, label=literal(samples.target.axis_label), pad=0.02)
    return Plot(axes.figure, tr("The samples' spectra, coloured by grade."))


def convergence(training: Training) -> list[Plot]:
    """The search's progress, if the learner has one."""
    fitness = training.validation.fit(Held()).convergence
    if fitness is None or not len(fitness):
        return []
    figure, axes = new_plot(tr("Iteration"), tr("Best fitness (lower is better)"))
    axes.plot(fitness, marker=".")
    axes.locator_params("x", integer=True)
    return [Plot(figure, tr("The search's convergence, on the training rows: not an accuracy."))]


def _dots(count: int) -> dict[str, object]:
    many = count > _MOST_DRAWN_AS_VECTORS
    return {"s": 6 if many else 20, "alpha": 0.8, "linewidths": 0, "rasterized": many, "zorder": 3}


def _name_bands(axes: Any, bands: Sequence[str]) -> None:
    step = 1 + len(bands) // 16
    axes.set_xticks(range(0, len(bands), step), map(literal, bands[::step]), rotation=45)
