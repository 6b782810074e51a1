"""Plots of many spectra, also by grade class."""

from typing import Any

import numpy as np

from ..spectra.quantities import ABSORBANCE, EMISSIVITY, PROCESSED, REFLECTANCE, TRANSMITTANCE
from ..spectra.screening import gaps_before
from ..spectra.table import Spectra, wavelength_columns
from ..tables.assays import Grades, read_grades
from ..tables.table import Table
from ..tables.units import PERCENT, label_and_unit
from ..translation import mark, tr
from .page import COLOURS, Plot, literal, new_plot

DOMAINS = {
    "visnir": mark("VIS-NIR"),
    "thermal": mark("Thermal"),
    "outer-product": mark("Outer product"),
}
QUANTITIES = {
    REFLECTANCE: mark("Reflectance"),
    EMISSIVITY: mark("Emissivity"),
    TRANSMITTANCE: mark("Transmittance"),
    ABSORBANCE: mark("Absorbance"),
    PROCESSED: mark("Processed value"),
}
RASTER_DPI = 150
_MOST_NAMED = 8
_MOST_DRAWN = 300
_MOST_POINTS = 1100
_MOST_CLASSES = 5


def plotted_grades(table: Table, target: str | None) -> Grades | None:
    """The grades of ``target``, or else of the first column in percent that has some."""
    if target:
        return read_grades(table, target)
    for column in table.without(wavelength_columns(table)).columns:
        if label_and_unit(column)[1] == PERCENT:
            grades = read_grades(table, column)
            if np.isfinite(grades.values).any():
                return grades
    return None


def spectra_axes(spectra: Spectra) -> tuple[Any, Any]:
    """A wide figure whose axes fit the spectra, however wild their noisy bands are."""
    figure, axes = new_plot(tr("Wavelength (nm)"), tr(QUANTITIES[spectra.quantity]), wide=True)
    figure.set_dpi(RASTER_DPI)
    values = spectra.values[drawn_rows(len(spectra))]
    low, high = np.nanpercentile(values.clip(0, 1.1), [0.1, 99.9])
    margin = 0.08 * (high - low) + 0.005
    first, last = spectra.wavelengths_nm[np.isfinite(values).any(axis=0)][[0, -1]]
    axes.set_ylim(max(low - margin, 0), high + margin)
    if last > 20 * first:
        axes.set_xscale("log")
    axes.margins(x=0.01)
    return figure, axes


def draw_spectra(axes: Any, spectra: Spectra, colour: str) -> None:
    """Draw spectra as one picture, since hundreds of lines would make a page slow to open."""
    from matplotlib.collections import LineCollection

    step = -(-len(spectra.wavelengths_nm) // _MOST_POINTS)
    wavelengths, values = _broken_at_gaps(spectra.take(drawn_rows(len(spectra))), step)
    lines = [np.column_stack([wavelengths, row]) for row in values]
    opacity = float(np.clip(3 / np.sqrt(len(lines)), 0.2, 0.9))
    drawn = LineCollection(lines, colors=colour, linewidths=0.6, alpha=opacity, rasterized=True)
    axes.add_collection(drawn)
    axes.autoscale_view(scaley=False)


def spectra_plot(spectra: Spectra, names: list[str]) -> Plot:
    """Every sample's spectrum; a few get a legend, and very many are thinned."""
    figure, axes = spectra_axes(spectra)
    if len(spectra) <= _MOST_NAMED:
        wavelengths, values = _broken_at_gaps(spectra)
        lines = axes.plot(wavelengths, values.T, linewidth=1.1)
        axes.legend(lines, [literal(f" {name[:50]}") for name in names], fontsize=8, loc="best")
    else:
        draw_spectra(axes, spectra, COLOURS[0])
    drawn = len(drawn_rows(len(spectra)))
    return Plot(figure, tr("Spectra: {drawn} of {count} samples.", drawn=drawn, count=len(spectra)))


def grade_class_plot(spectra: Spectra, grades: Grades) -> Plot:
    """The mean spectrum of each of up to five classes with about as many samples each."""
    from matplotlib import colormaps

    figure, axes = spectra_axes(spectra)
    known = grades.values[np.isfinite(grades.values)]
    edges = np.quantile(known, np.linspace(0, 1, _MOST_CLASSES + 1)[1:-1])
    classes = np.where(np.isfinite(grades.values), np.searchsorted(edges, grades.values), -1)
    present = np.unique(classes[classes >= 0])
    colours = colormaps["viridis"](np.linspace(0, 0.85, len(present)))
    for number, colour in zip(present, colours, strict=True):
        members, values = spectra.values[classes == number], grades.values[classes == number]
        mean = np.ma.masked_invalid(members).mean(axis=0).filled(np.nan)
        wavelengths, (line,) = _broken_at_gaps(Spectra(spectra.wavelengths_nm, mean[None]))
        span = "\u2013".join(dict.fromkeys(f"{end:.3g}" for end in (values.min(), values.max())))
        axes.plot(wavelengths, line, color=colour, label=f"{span} (n = {len(values)})")
    figure.subplots_adjust(right=0.79)
    title = literal(f"{grades.label[:20]} {grades.unit}")
    axes.legend(title=title, fontsize=9, frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    return Plot(figure, tr("The mean spectrum of each class of {grade}.", grade=grades.label))


def drawn_rows(count: int) -> np.ndarray:
    """Which of so many spectra are drawn: all, or an even choice."""
    return np.linspace(0, count - 1, min(count, _MOST_DRAWN)).astype(int)


def _broken_at_gaps(spectra: Spectra, step: int = 1) -> tuple[np.ndarray, np.ndarray]:
    """Put a blank band in each gap, so that no line is drawn where nothing was measured."""
    gaps = np.flatnonzero(gaps_before(spectra.wavelengths_nm[::step]))
    wavelengths = np.insert(spectra.wavelengths_nm[::step], gaps, np.nan)
    return wavelengths, np.insert(spectra.values[:, ::step], gaps, np.nan, axis=1)
