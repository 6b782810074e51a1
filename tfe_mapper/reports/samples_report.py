"""The report of an import: the spectra, what was averaged, and all that was left out."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..spectra.emissivity import METHOD_COLUMN, ZERO_CELSIUS_K, Radiance
from ..spectra.readers.scan import Scan
from ..spectra.samples import ScannedSamples
from ..spectra.screening import label
from ..translation import listing, tr
from .page import COLOURS, Paragraph, Plot, Rows, Section, new_plot, render_page
from .spectra_plots import grade_class_plot, plotted_grades, spectra_plot

_MOST_RADIANCES = 40


def samples_report(
    title: str, samples: ScannedSamples, target: str | None, more: Sequence[Section] = ()
) -> str:
    """The page; ``target`` names the grade whose classes are plotted."""
    plots = [spectra_plot(samples.spectra, samples.table.ids)]
    grades = plotted_grades(samples.table, target)
    if grades and np.isfinite(grades.values).any():
        plots.append(grade_class_plot(samples.spectra, grades))
    white = [(name, tr("It is a white reference.")) for name in samples.white_references]
    odd = [(s.name, scan, f"{apart:.0%}") for s in samples.samples for scan, apart in s.odd.items()]
    unmatched = [(name, tr("a spectrum but no assay")) for name in samples.without_assay]
    unmatched += [(name, tr("an assay but no spectrum")) for name in samples.without_spectrum]
    rows = [
        (s.name, len(s.scans), listing(map(label, s.scans), most=100), "; ".join(s.flags))
        for s in samples.samples
    ]
    sections = [
        Section("", _summary(samples)),
        Section(tr("Spectra"), plots),
        *more,
        *_listed(tr("Left out"), [tr("File"), tr("Why")], samples.refused + white),
        *_listed(tr("Scans that disagree"), [tr("Sample"), tr("Scan"), tr("Off by")], odd),
        *_listed(tr("Ids that did not match"), [tr("Sample"), tr("It has")], unmatched),
        *_listed(tr("Samples"), [tr("Sample"), tr("Scans"), tr("Averaged"), tr("Flags")], rows),
        *_listed(tr("Files without spectra"), [tr("File"), tr("Why")], samples.unrelated),
    ]
    return render_page(title, sections, simulated=samples.table.is_simulated)


def temperature_section(scans: Sequence[Scan], radiances: Sequence[Radiance]) -> Section:
    """The calibrated radiance, and each scan's temperature with how it was found."""
    figure, axes = new_plot(tr("Wavelength (nm)"), tr("Radiance (W/m²/sr/µm)"), wide=True)
    for each in radiances[:: -(-len(radiances) // _MOST_RADIANCES)]:
        lines = axes.plot(each.wavelengths_nm, each.scan.values, color=COLOURS[1], linewidth=0.9)
        lines += axes.plot(each.wavelengths_nm, each.downwelling, color=COLOURS[0], linewidth=0.9)
    axes.legend(lines, [tr("Sample"), tr("Downwelling")], fontsize=9, loc="best")
    rows = [
        (
            label(scan),
            f"{kelvin:.1f}",
            f"{kelvin - ZERO_CELSIUS_K:.1f}",
            scan.details[METHOD_COLUMN],
        )
        for scan in scans
        if (kelvin := scan.temperature_k)
    ]
    note = tr(
        "One kelvin more lowers the emissivity by about 0.02 outdoors, and by more indoors. An "
        "estimate can be a kelvin or two off, so trust the shape of a spectrum more than its level."
    )
    caption = tr("Calibrated radiance. The nearer a sample lies to the downwelling, the noisier.")
    grid = Rows([tr("Scan"), "K", "°C", tr("Method")], rows)
    return Section(tr("Temperatures"), [Plot(figure, caption), Paragraph(note), grid])


def _summary(samples: ScannedSamples) -> list[Paragraph]:
    wavelengths_nm = samples.spectra.wavelengths_nm
    headline = tr(
        "Samples: {samples}. Scans used: {scans}. Bands: {bands}, from {low:.0f} to {high:.0f} nm.",
        samples=len(samples.samples),
        scans=sum(len(sample.scans) for sample in samples.samples),
        bands=len(wavelengths_nm),
        low=wavelengths_nm[0],
        high=wavelengths_nm[-1],
    )
    cautions = samples.cautions()
    if samples.refused:
        names = listing(name for name, _ in samples.refused)
        cautions.insert(0, tr("Left out, for the reasons below: {names}.", names=names))
    if samples.may_be_replicates:
        cautions.append(
            tr(
                "Some names differ only in a counter, but nothing showed them to be one sample, so "
                "they were kept apart. If they are replicates, give the assays, or set the "
                "replicates to 'counter' (--replicates) or the scans per sample."
            )
        )
    return [Paragraph(headline, "good"), *(Paragraph(text, "caution") for text in cautions)]


def _listed(heading: str, header: list[str], rows: Sequence[Sequence[Any]]) -> list[Section]:
    return [Section(heading, [Rows(header, rows)])] if rows else []
