"""The report of resampling: where the bands lie on the spectra, and how each follows the grade."""

from collections.abc import Sequence

import numpy as np

from ..spectra.correlation import pearson
from ..spectra.satellite_bands import Response
from ..spectra.table import Spectra
from ..tables.assays import Grades
from ..tables.table import Table
from ..translation import tr
from .page import COLOURS, Paragraph, Plot, Rows, Section, literal, render_page
from .spectra_plots import draw_spectra, plotted_grades, spectra_axes

_MOST_LABELLED = 20


def resampling_report(
    table: Table,
    spectra: Spectra,
    responses: dict[str, Response],
    bands: dict[str, np.ndarray],
    target: str | None,
    cautions: Sequence[str],
) -> str:
    """The page; ``bands`` are the responses that the spectra cover, with their values."""
    grades = plotted_grades(table, target)
    header = [tr("Band"), tr("From (nm)"), tr("To (nm)"), tr("Samples"), tr("Mean reflectance")]
    header += [tr("Correlation with {grade}", grade=grades.label)] if grades else []
    rows = [
        [
            name,
            *(round(edge) for edge in responses[name].edges_nm),
            int(np.isfinite(values).sum()),
            f"{np.nanmean(values):.3f}",
            *([_correlation(values, grades)] if grades else []),
        ]
        for name, values in bands.items()
    ]
    summary = tr("Samples: {samples}. Bands: {bands}.", samples=len(table), bands=len(bands))
    advice = tr(
        "Train on this table to see whether these bands carry the grade. That is the best case: "
        "a satellite also sees moisture, shade, dust and mixed pixels, so a map needs assays at "
        "pixels of the scene."
    )
    opening = [Paragraph(summary, "good"), *(Paragraph(text, "caution") for text in cautions)]
    sections = [
        Section("", [*opening, Paragraph(advice)]),
        Section(tr("Bands"), [_bands_plot(spectra, responses, bands), Rows(header, rows)]),
    ]
    return render_page(tr("Spectra as satellite bands"), sections, simulated=table.is_simulated)


def _correlation(values: np.ndarray, grades: Grades) -> str:
    known = np.isfinite(values + grades.values)
    if known.sum() < 3:
        return ""
    return f"{pearson(values[known, None], grades.values[known])[0]:+.2f}"


def _bands_plot(
    spectra: Spectra, responses: dict[str, Response], bands: dict[str, np.ndarray]
) -> Plot:
    figure, axes = spectra_axes(spectra)
    figure.subplots_adjust(top=0.87)
    draw_spectra(axes, spectra, COLOURS[-1])
    centres = []
    for name in bands:
        low, high = responses[name].edges_nm
        centres.append((low + high) / 2)
        axes.axvspan(low, high, color=COLOURS[5], alpha=0.25, linewidth=0, zorder=0)
        if len(bands) <= _MOST_LABELLED:
            style = {"rotation": 90, "fontsize": 7, "ha": "center", "va": "bottom"}
            axes.text(
                centres[-1], 1.01, literal(name[:8]), transform=axes.get_xaxis_transform(), **style
            )
    axes.plot(centres, [np.nanmean(values) for values in bands.values()], "o", color=COLOURS[1])
    return Plot(figure, tr("The spectra, the bands at half height, and each band's mean."))
