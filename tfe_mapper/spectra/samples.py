"""From scans to the table of samples: replicates averaged, assays joined, nothing unreported."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..errors import InputError
from ..progress import checkpoint, warn
from ..tables.assays import match_ids
from ..tables.cells import cell_text
from ..tables.repeats import one_row_a_sample
from ..tables.table import SIMULATED_COLUMN, Table, refuse_large_table
from ..translation import listing, tr
from .readers.files import Found
from .readers.scan import SATURATED, Scan
from .replicates import AUTO, disagreeing, distances, group_scans, is_counted_alike
from .screening import WHITE, label, on_one_grid, screen
from .table import QUANTITY_COLUMN, Spectra, wavelength_columns

_DECIMALS = 7
_NOISE_BEYOND = (-0.01, 1.05)
_DARKEST, _TOO_DARK = 0.01, "darker than 1 %"


@dataclass(frozen=True)
class Averaging:
    """How scans become samples; see ``group_scans``."""

    rule: str = AUTO
    scans_per_sample: int | None = None
    keep_odd_scans: bool = False


@dataclass(frozen=True, eq=False)
class Sample:
    """The mean of some scans.

    Attributes
    ----------
    scans
        Those that were averaged.
    odd
        Each scan that disagrees, with its distance from the median as a share of its level.
    """

    name: str
    values: np.ndarray
    scans: list[Scan]
    odd: dict[str, float]
    flags: list[str]


@dataclass(frozen=True, eq=False)
class ScannedSamples:
    """The result of an import, and its account of what was not used.

    Attributes
    ----------
    presumed
        The samples whose scans were averaged without the word of the user or the assays.
    may_be_replicates
        Whether scans that differ only in a counter were kept apart for want of that word.
    """

    table: Table
    spectra: Spectra
    samples: list[Sample]
    refused: list[tuple[str, str]]
    unrelated: list[tuple[str, str]]
    white_references: list[str]
    without_assay: list[str]
    without_spectrum: list[str]
    presumed: list[Sample]
    may_be_replicates: bool

    def cautions(self) -> list[str]:
        """What the user should check, a sentence each."""
        lists = {
            tr("Scans that disagree with their replicates"): [
                n for s in self.samples for n in s.odd
            ],
            tr("Averaged as replicates by their names and spectra, with no assay to confirm it"): [
                f"{sample.name} ({len(sample.scans)})" for sample in self.presumed
            ],
            tr("Darker than any ore, so check their scale"): [
                sample.name for sample in self.samples if _TOO_DARK in sample.flags
            ],
            tr("The instrument reported saturation, which is often harmless"): [
                sample.name for sample in self.samples if SATURATED in sample.flags
            ],
            tr("White references, which were left out"): self.white_references,
            tr("Samples without an assay"): self.without_assay,
            tr("Assays without a spectrum"): self.without_spectrum,
        }
        cautions = [f"{what}: {listing(names)}." for what, names in lists.items() if names]
        scans = [scan for sample in self.samples for scan in sample.scans]
        if {True, False} <= {scan.matched for scan in scans}:
            cautions.append(
                tr(
                    "Some SVC scans have matched detectors and some do not, which shifts the iron "
                    "band at 900 nm. Do not mix them in one calibration."
                )
            )
        if len({scan.wavelengths_nm.tobytes() for scan in scans}) > 1:
            cautions.append(
                tr(
                    "The scans have different wavelengths. They were interpolated onto the "
                    "commonest grid, and each is blank outside its own range."
                )
            )
        return cautions


def make_samples(found: Found[Scan], assays: Table | None, averaging: Averaging) -> ScannedSamples:
    """Average, join and tabulate; warn of all that was left out, and refuse if that is all."""
    assays = assays and one_row_a_sample(assays)
    scans, unfit = screen(found.items)
    refused = found.refused + unfit
    if not scans:
        causes = [f"{name}: {cause}" for name, cause in refused or found.unrelated]
        raise InputError("No spectrum could be used. {causes}", causes=listing(causes, most=3))
    grid, values, moved = on_one_grid(scans)
    scans = [s.flagged("interpolated") if own else s for s, own in zip(scans, moved, strict=True)]
    is_white = np.array([WHITE in scan.flags for scan in scans])
    is_white &= not is_white.all()
    groups = group_scans(scans, values, assays, averaging.rule, averaging.scans_per_sample)
    samples = [
        _averaged(name, [scans[row] for row in kept], values[kept], averaging.keep_odd_scans)
        for name, members in groups.items()
        if (kept := [row for row in members if not is_white[row]])
    ]
    refuse_large_table(len(samples), len(grid), tr("The selection"))
    spectra = Spectra(grid, np.round([s.values for s in samples], _DECIMALS), scans[0].quantity)
    names = [sample.name for sample in samples]
    rows = match_ids(names, assays) if assays else np.zeros(len(names), dtype=int)
    unsettled = [
        sample
        for sample, row in zip(samples, rows, strict=True)
        if averaging.rule == AUTO and not averaging.scans_per_sample and (row < 0 or not assays)
    ]
    result = ScannedSamples(
        table=_table(samples, spectra, assays, rows),
        spectra=spectra,
        samples=samples,
        refused=refused,
        unrelated=found.unrelated,
        white_references=[label(scans[row]) for row in np.flatnonzero(is_white)],
        without_assay=[name for name, row in zip(names, rows, strict=True) if row < 0],
        without_spectrum=np.delete(np.array(assays.ids), rows[rows >= 0]).tolist()
        if assays
        else [],
        presumed=[sample for sample in unsettled if len(sample.scans) > 1],
        may_be_replicates=is_counted_alike(
            [s.name for s in unsettled if len(s.scans) == 1 and s.scans[0].counted]
        ),
    )
    for name, cause in refused:
        warn("{name} was left out. {cause}", name=name, cause=cause)
    for caution in result.cautions():
        warn(caution)
    return result


def _averaged(name: str, scans: list[Scan], spectra: np.ndarray, keep_odd: bool) -> Sample:
    checkpoint()
    apart = distances(spectra)
    is_odd = disagreeing(apart)
    odd = {label(scans[row]): float(apart[row]) for row in np.flatnonzero(is_odd)}
    flags = []
    if odd and 2 * is_odd.sum() < len(scans) and not keep_odd:
        flags.append(f"left out for disagreeing: {', '.join(odd)}")
        scans, spectra = [scans[row] for row in np.flatnonzero(~is_odd)], spectra[~is_odd]
    elif odd:
        flags.append(f"averaged though disagreeing: {', '.join(odd)}")
    with np.errstate(invalid="ignore"):  # a band that no scan measured stays a gap
        values = np.nansum(spectra, axis=0) / np.isfinite(spectra).sum(axis=0)
    flags += dict.fromkeys(flag for scan in scans for flag in scan.flags)
    if noisy := np.sum((values < _NOISE_BEYOND[0]) | (values > _NOISE_BEYOND[1])):
        flags.append(f"{noisy} bands outside 0-1")
    if not np.any(values > _DARKEST):
        flags.append(_TOO_DARK)
    return Sample(name, values, scans, odd, flags)


def _table(
    samples: list[Sample], spectra: Spectra, assays: Table | None, rows: np.ndarray
) -> Table:
    scans = [scan for sample in samples for scan in sample.scans]
    table = _joined(assays, rows) if assays else Table({})
    details = dict.fromkeys(column for scan in scans for column in scan.details)
    earlier = ("scans", "flags")  # a table that was imported before has its own
    shared = {
        name: [_shared(s.scans, name) for s in samples] for name in details if name not in earlier
    }
    names = Table.of({"id": [sample.name for sample in samples]})
    # The assay table is the authority, so its columns keep their names.
    own = Table.of(shared).with_columns(table.columns).with_columns(names.columns)
    own = replace(own, columns={**names.columns, **table.columns, **own.columns})
    simulated = any(scan.simulated for scan in scans) or bool(assays and assays.is_simulated)
    bands = spectra.columns()
    added: dict[str, Any] = {
        QUANTITY_COLUMN: bands.pop(QUANTITY_COLUMN),
        "scans": [len(sample.scans) for sample in samples],
        "flags": ["; ".join(sample.flags) for sample in samples],
    }
    if any(scan.temperature_k for scan in scans):
        kelvin = [np.mean([scan.temperature_k or np.nan for scan in s.scans]) for s in samples]
        added["temperature_k"] = np.round(kelvin, 2)
    if any(scan.position for scan in scans):
        prefix = "gps_" if own.find("longitude", "latitude", "lon", "lat") else ""
        positions = np.round([_position(sample.scans) for sample in samples], 7)
        added |= {f"{prefix}longitude": positions[:, 0], f"{prefix}latitude": positions[:, 1]}
    return own.labelled(simulated).with_columns(added).with_columns(bands)


def _joined(assays: Table, rows: np.ndarray) -> Table:
    """The assay's columns for each sample, blank where it has none."""
    if assays.geometries is not None:
        from ..tables.geometries import with_geometry_columns

        assays = with_geometry_columns(assays)
    kept = assays.without([str(assays.id_column), SIMULATED_COLUMN, *wavelength_columns(assays)])
    columns = kept.columns.items()
    return Table({name: np.array([*cells, None], dtype=object)[rows] for name, cells in columns})


def _shared(scans: Sequence[Scan], column: str) -> Any:
    """The cell of some replicates; where they differ, all of them."""
    cells = {cell_text(cell := scan.details.get(column)): cell for scan in scans}
    cells.pop("", None)
    return "; ".join(cells) if len(cells) > 1 else next(iter(cells.values()), None)


def _position(scans: Sequence[Scan]) -> np.ndarray:
    fixes = [scan.position for scan in scans if scan.position]
    return np.median(fixes, axis=0) if fixes else np.full(2, np.nan)
