"""Joining a table of thermal spectra to the main table, by sample name."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from ..errors import InputError
from ..progress import warn
from ..tables.assays import match_ids
from ..tables.table import Table
from ..translation import listing, tr
from .table import Spectra, require_spectra, spectra_of


@dataclass(frozen=True, eq=False)
class LabSamples:
    """A table with its spectra, row for row.

    Attributes
    ----------
    table
        The main table, every row in order, with the columns taken from the thermal one. It is
        labelled simulated if either is.
    visnir
        The main table's own spectra; None if it has none.
    thermal
        The thermal table's, NaN in a row without a match; None without such a table.
    without_thermal, only_thermal
        The ids that did not match: of the main table, and of the thermal one.
    """

    table: Table
    visnir: Spectra | None
    thermal: Spectra | None = None
    without_thermal: tuple[str, ...] = ()
    only_thermal: tuple[str, ...] = ()

    @property
    def default_fusion(self) -> str:
        """The fusion that uses all the spectra there are."""
        if self.thermal is None:
            return "visnir"
        return "thermal" if self.visnir is None else "concatenate"

    def require_spectra(self) -> None:
        """Refuse tables that hold no spectra at all."""
        if self.visnir is None and self.thermal is None:
            require_spectra(self.table)

    @property
    def notes(self) -> list[str]:
        """Sentences that name the samples that did not match, or whose scale looks wrong."""
        notes = []
        if self.without_thermal:
            ids = listing(self.without_thermal)
            notes.append(tr("These samples have no thermal spectrum: {ids}.", ids=ids))
        if self.only_thermal:
            ids = listing(self.only_thermal)
            notes.append(tr("These thermal spectra match no sample: {ids}.", ids=ids))
        dark = np.any([each.too_dark for each in (self.visnir, self.thermal) if each], axis=0)
        if dark.any():
            notes.append(
                tr(
                    "These samples reflect under 1 % throughout, which is darker than any rock: "
                    "{ids}. They were used as they are. Check whether percent and fractions were "
                    "mixed.",
                    ids=listing(np.array(self.table.ids)[dark]),
                )
            )
        return notes


def lab_samples(
    table: Table,
    thermal_table: Table | None = None,
    quantity: str | None = None,
    targets: Iterable[str] = (),
) -> LabSamples:
    """Read a table's spectra, and join to it the thermal ones and any ``targets`` that it lacks."""
    samples = LabSamples(table, spectra_of(table, quantity))
    if thermal_table is not None:
        samples = _joined(samples, thermal_table, quantity, targets)
    for note in samples.notes:
        warn(note)
    return samples


def _joined(
    main: LabSamples, thermal_table: Table, quantity: str | None, targets: Iterable[str]
) -> LabSamples:
    table = main.table
    spectra = require_spectra(thermal_table, quantity, thermal=True)
    if not spectra.is_thermal:
        raise InputError(
            "The spectra of {table} run from {first:g} to {last:g} nm, so they are not "
            "thermal. Give VIS-NIR spectra as the main table, and those of about 8000-13000 nm "
            "as the thermal one.",
            table=thermal_table.name,
            first=spectra.wavelengths_nm[0],
            last=spectra.wavelengths_nm[-1],
        )
    rows = _matches(table, thermal_table)
    matched = rows >= 0
    values = np.where(matched[:, None], spectra.values[rows], np.nan)
    taken = {}
    for target in targets:
        if not table.find(target) and thermal_table.find(target):
            name = thermal_table.require(target)
            taken[name] = np.where(matched, thermal_table.columns[name][rows].astype(object), None)
    return LabSamples(
        table.with_columns(taken).labelled(thermal_table.is_simulated),
        main.visnir,
        replace(spectra, values=values),
        tuple(np.array(table.ids)[~matched].tolist()),
        tuple(np.delete(thermal_table.ids, rows[matched]).tolist()),
    )


def _matches(table: Table, thermal_table: Table) -> np.ndarray:
    # Not ``table.ids``: its row numbers for nameless rows would pair unrelated samples.
    names = table.texts(table.id_column) if table.id_column else [""] * len(table)
    rows = match_ids(names, thermal_table)
    if (rows < 0).all():
        raise InputError(
            "No sample name of {table} ({ids}) occurs in {thermal} ({thermal_ids}). Give both "
            "tables an 'id' column with the same names.",
            table=table.name,
            ids=listing(table.ids, most=3),
            thermal=thermal_table.name,
            thermal_ids=listing(thermal_table.ids, most=3),
        )
    return rows
