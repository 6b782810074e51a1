"""The report of ``correlate``: figures 6 to 8 of Bao et al. (2022), on the user's samples."""

from typing import Any

import numpy as np

from ..spectra.correlograms import Correlogram
from ..spectra.fusion import LabSamples
from ..tables.assays import Grades
from ..translation import tr
from .page import COLOURS, Paragraph, Plot, Rows, Section, new_plot, render_page
from .spectra_plots import DOMAINS, QUANTITIES, RASTER_DPI


def correlation_report(
    samples: LabSamples, grades: Grades, found: list[Correlogram], threshold: float
) -> str:
    """The page's HTML."""
    advice = tr(
        "Among many bands, some correlate by chance, and one extreme sample can make a "
        "correlation. Only 'train' shows how well the spectra predict. Choosing ranges here and "
        "testing on the same samples flatters the test."
    )
    cautions = [Paragraph(note, "caution") for note in samples.notes]
    sections = [Section("", [_summary(found, grades, threshold), *cautions, Paragraph(advice)])]
    for each in found:
        plots = [_line(each, grades, threshold)] if len(each.views) == 1 else _maps(each, grades)
        sections.append(Section(tr(DOMAINS[each.domain]), [*plots, *_ranges(each, threshold)]))
    if left_out := _left_out(samples, grades, found):
        header = [tr("Sample"), tr("Why")]
        sections.append(Section(tr("Samples left out"), [Rows(header, left_out)]))
    title = tr("Correlation of {target} with the spectra", target=grades.label)
    return render_page(title, sections, simulated=samples.table.is_simulated)


def _summary(found: list[Correlogram], grades: Grades, threshold: float) -> Paragraph:
    regions = [region for each in found for region in each.regions]
    if not regions:
        return Paragraph(tr("All samples have the same spectrum, so nothing correlates."), "bad")
    best = max(regions, key=lambda region: abs(region.r))
    text = tr(
        "The strongest correlation with {target} is r = {r:.2f}, at {peak} nm.",
        target=grades.label,
        r=best.r,
        peak=_peak(best.peak_nm),
    )
    return Paragraph(text, "good" if abs(best.r) >= threshold else "caution")


def _peak(peak_nm: tuple[float, ...]) -> str:
    return " \u00d7 ".join(f"{nm:.0f}" for nm in peak_nm)


def _line(found: Correlogram, grades: Grades, threshold: float) -> Plot:
    (view,) = found.views
    figure, axes = new_plot(tr("Wavelength (nm)"), tr("Correlation (r)"), wide=True)
    for region in found.regions:
        axes.axvspan(*region.ranges_nm[0], color=COLOURS[4], alpha=0.25)
    axes.axhline(0, color="black", linewidth=0.6)
    for level in (-threshold, threshold):
        axes.axhline(level, color=COLOURS[-1], linestyle="--", linewidth=0.8)
    axes.plot(view.wavelengths_nm, found.r)
    axes.set_ylim(-1.02, 1.02)
    axes.margins(x=0.01)
    caption = tr(
        "{quantity} against {target}, over {count} samples. The best ranges are shaded, and the "
        "threshold is dashed.",
        quantity=tr(QUANTITIES[view.quantity]),
        target=grades.label,
        count=found.rows.sum(),
    )
    return Plot(figure, caption)


def _maps(found: Correlogram, grades: Grades) -> list[Plot]:
    reach = max(np.abs(found.r).max(), 0.01)
    scale: dict[str, Any] = {"cmap": "RdBu_r", "vmin": -reach, "vmax": reach}
    if found.r.min() > 0 or found.r.max() < 0:  # one sign: spend all the colours on its range
        scale = {"cmap": "Reds" if found.r.min() > 0 else "Blues_r"}
    mean = _map(found, found.mean, tr("Mean product"), cmap="viridis")
    r = _map(found, found.r, tr("Correlation (r)"), **scale)
    peaks = np.reshape([region.peak_nm for region in found.regions], (-1, 2))
    r.axes[0].scatter(*peaks.T, s=22, color="white", edgecolors="black", clip_on=False)
    caption = tr(
        "Each product of two bands against {target}, over {count} samples. Dots mark the peaks "
        "of the best ranges.",
        target=grades.label,
        count=found.rows.sum(),
    )
    return [Plot(mean, tr("The mean of the samples' outer products.")), Plot(r, caption)]


def _map(found: Correlogram, values: np.ndarray, label: str, **colours: Any) -> Any:
    figure, axes = new_plot(tr("VIS-NIR wavelength (nm)"), tr("Thermal wavelength (nm)"))
    figure.set_dpi(RASTER_DPI)
    axes_nm = (view.wavelengths_nm for view in found.views)
    mesh = axes.pcolormesh(*axes_nm, values.T, shading="nearest", rasterized=True, **colours)
    figure.colorbar(mesh, ax=axes, label=label)
    figure.subplots_adjust(right=0.91)
    return figure


def _ranges(found: Correlogram, threshold: float) -> list[Paragraph | Rows]:
    if np.abs(found.r).max() >= threshold:
        text = tr("The best ranges in which |r| is at least {threshold:g}:", threshold=threshold)
    else:
        text = tr(
            "Nowhere does |r| reach {threshold:g}. These ranges come within a tenth of the best:",
            threshold=threshold,
        )
    rows = [
        (
            " \u00d7 ".join(f"{low:.0f}\u2013{high:.0f}" for low, high in region.ranges_nm),
            _peak(region.peak_nm),
            f"{region.r:.3f}",
        )
        for region in found.regions
    ]
    return [Paragraph(text), Rows([tr("Range (nm)"), tr("Peak (nm)"), "r"], rows)]


def _left_out(
    samples: LabSamples, grades: Grades, found: list[Correlogram]
) -> list[tuple[str, str]]:
    ids, left_out = samples.table.ids, []
    for row in np.flatnonzero(~found[-1].rows).tolist():
        domain = next(each.domain for each in found if not each.rows[row])
        lacking = tr("{domain}: no spectrum, or too wide a gap", domain=tr(DOMAINS[domain]))
        left_out.append((ids[row], grades.faults.get(row, lacking)))
    return left_out
