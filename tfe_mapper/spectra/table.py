"""Spectra in memory, and tables that hold a row a sample and a column a wavelength."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ..bands.band import wavelength_header
from ..errors import InputError
from ..progress import info
from ..tables.cells import cell_text, parse_number
from ..tables.table import Table
from ..translation import listing
from .quantities import (
    EMISSIVITY,
    IN_DOUBT,
    REFLECTANCE,
    TO_REFLECTANCE,
    USABLE,
    is_quantity,
    quantity_in,
    quantity_in_title,
)
from .values import (
    Labels,
    convert,
    interpret,
    is_thermal,
    levels,
    unfit_quantities,
    without_impossible,
)

QUANTITY_COLUMN = "quantity"

_MICROMETRES = "um|microns?"
_UNIT = rf"nm|{_MICROMETRES}|cm\^?-1|cm\.1|1/cm"
_NUMBER = r"[1-9]\d?([ ,]\d{3}\.\d+|[ .]\d{3},\d+| \d{3})|\d{1,5}([.,]\d*)?(e[+-]?0{0,2}\d)?"
_QUANTITY_PREFIX = r"r|refl|reflectance|a(?=[ _.]?\d{3})|abs|absorbance|emissivity"
_SPELLED_OUT = {"r": "reflectance", "a": "absorbance"}
_HEADER = re.compile(
    rf"(?P<prefix>x|e|w|wl|wvl|wave|wavelength|λ|spc|ref|{_QUANTITY_PREFIX}|{_UNIT})?"
    rf"[ _.]?(?P<number>{_NUMBER})[ _.]?[(\[]?(?P<unit>{_UNIT})?[)\].]?"
)
_FEWEST_BANDS = 3
_MOST_SIEVES, _FINEST_SIEVE_UM = 20, 20
_DARKEST = 0.008


@dataclass(frozen=True, eq=False)
class Spectra:
    """Spectra on one grid.

    Attributes
    ----------
    wavelengths_nm
        Ascending.
    values
        Rows by bands, on a scale of 0 to 1. NaN is a gap.
    quantity
        ``reflectance`` or ``emissivity``.
    """

    wavelengths_nm: np.ndarray
    values: np.ndarray
    quantity: str = REFLECTANCE

    def __len__(self) -> int:
        return len(self.values)

    @property
    def is_thermal(self) -> bool:
        """Whether these are thermal-infrared spectra."""
        return is_thermal(self.wavelengths_nm)

    @property
    def domain(self) -> str:
        """``thermal`` or ``visnir``, as recipes name them."""
        return "thermal" if self.is_thermal else "visnir"

    @property
    def too_dark(self) -> np.ndarray:
        """Which rows reflect less than any rock does, as if divided by 100 twice."""
        return levels(self.as_reflectance().values, 90) < _DARKEST

    def take(self, rows: np.ndarray) -> "Spectra":
        """The rows picked by an index or a mask."""
        return replace(self, values=self.values[rows])

    def as_reflectance(self) -> "Spectra":
        """The spectra as reflectance, which for an opaque sample is 1 - emissivity."""
        if self.quantity != EMISSIVITY:
            return self
        return Spectra(self.wavelengths_nm, 1 - self.values)

    def columns(self) -> dict[str, np.ndarray]:
        """Table columns: the quantity, then a column a band, headed by its nm."""
        unit = " nm" * may_be_wavenumbers(*self.wavelengths_nm[[0, -1]])
        headers = (wavelength_header(nm) + unit for nm in self.wavelengths_nm)
        bands = zip(headers, self.values.T, strict=True)
        return {QUANTITY_COLUMN: np.full(len(self), self.quantity, dtype=object), **dict(bands)}


def wavelength_columns(table: Table, *, thermal: bool = False) -> dict[str, float]:
    """Each band's column and its wavelength in nm, ascending; empty where there are no spectra.

    Bare numbers are nm or, below 100, micrometres. In a table known to be ``thermal``, those
    that only fit wavenumbers are read so.
    """
    found = {name: match for name in table.columns if (match := _HEADER.fullmatch(_plain(name)))}
    found = _without_sieves(found)
    prefixes = Counter(match["prefix"] for match in found.values())
    usual = max(prefixes, key=prefixes.__getitem__, default=None)
    found = {name: match for name, match in found.items() if match["prefix"] == usual}
    if len(found) < _FEWEST_BANDS:
        return {}
    stated = [match["unit"] or "" for match in found.values()]
    unit = next(filter(None, stated), usual if re.fullmatch(_UNIT, usual or "") else None)
    numbers = _header_numbers([match["number"] for match in found.values()], unit)
    if numbers.min() == 0:
        return {}
    unit = unit or _evident_unit(numbers, thermal, table.name)
    if unit is None:
        return {}
    wavelengths = [_in_nm(n, own or unit) for n, own in zip(numbers.tolist(), stated, strict=True)]
    if repeated := [f"{nm:g}" for nm, count in Counter(wavelengths).items() if count > 1]:
        raise InputError(
            "{table} has two columns for {wavelengths} nm. Keep one of each.",
            table=table.name,
            wavelengths=listing(repeated),
        )
    return dict(sorted(zip(found, wavelengths, strict=True), key=lambda band: band[1]))


def spectra_of(
    table: Table, quantity: str | None = None, *, thermal: bool = False
) -> Spectra | None:
    """A table's spectra, in percent or fractions; None if it has no wavelength columns.

    Absorbance becomes reflectance. ``quantity`` says what thermal spectra are where the table
    does not. Cells that no spectrum can hold, such as -9999, become gaps.
    """
    columns = wavelength_columns(table, thermal=thermal)
    if not columns:
        return None
    wavelengths_nm = np.array(list(columns.values()))
    values, labels = table.matrix(columns), labels_of(table, columns)
    quantity = interpret(wavelengths_nm, values, labels, quantity)
    for stored in sorted(TO_REFLECTANCE.keys() & set(labels.quantities)):
        info(
            "{table} holds {quantity}, which was converted to reflectance.",
            table=table.name,
            quantity=stored,
        )
    return Spectra(wavelengths_nm, without_impossible(values), quantity)


def require_spectra(table: Table, quantity: str | None = None, *, thermal: bool = False) -> Spectra:
    """As ``spectra_of``, but refuse a table that has none."""
    spectra = spectra_of(table, quantity, thermal=thermal)
    if spectra is None:
        raise InputError(
            "{table} holds no spectra. It needs a column a wavelength, headed such as 350 or "
            "'350 nm'; 'import-spectra' makes one. Its columns are: {columns}.",
            table=table.name,
            columns=listing(table.columns),
        )
    return spectra


def labels_of(table: Table, bands: Iterable[str]) -> Labels:
    """What a table says of its spectra's quantity. The label nearest to the numbers counts."""
    header = _HEADER.fullmatch(_plain(next(iter(bands))))
    prefix = (header["prefix"] if header else None) or ""
    around = (
        quantity_in(_SPELLED_OUT.get(prefix, prefix), next(iter(table.columns)))
        or quantity_in_title(table.title)
        or quantity_in(Path(table.name).stem, table.path.stem if table.path else "")
    )
    ids = table.ids
    hinted = [quantity_in(name) or around for name in ids]
    if "" in hinted:  # among plain names, one such as ABS may be just a name
        hinted = [IN_DOUBT if each in TO_REFLECTANCE else each for each in hinted]
    return Labels(table.name, ids, _stated_quantities(table), hinted)


def band_numbers(table: Table, names: list[str]) -> np.ndarray:
    """Some columns as floats, with those of a spectrum in absorbance as reflectance."""
    numbers = table.matrix(names)
    spectral = [place for place, name in enumerate(names) if _HEADER.fullmatch(_plain(name))]
    stated = {quantity_in(text) for text in table.values_of(QUANTITY_COLUMN)}
    if spectral and stated <= set(USABLE):  # derivatives and the like are taken as they are
        values = numbers[:, spectral]
        if convert(values, labels_of(table, [names[spectral[0]]]).quantities, table.name).any():
            spectra_of(table)  # the whole spectrum has to bear the label out
        numbers[:, spectral] = values
    return numbers


def _without_sieves(found: dict[str, re.Match[str]]) -> dict[str, re.Match[str]]:
    """Less a few columns such as ``45um`` and ``150um``, which are grain sizes."""
    sizes = {
        name: parse_number(match["number"], ".")
        for name, match in found.items()
        if re.fullmatch(_MICROMETRES, match["unit"] or "")
    }
    are_sieves = len(sizes) <= _MOST_SIEVES and max(sizes.values(), default=0) >= _FINEST_SIEVE_UM
    return {name: match for name, match in found.items() if not (are_sieves and name in sizes)}


def _plain(name: str) -> str:
    text = unicodedata.normalize("NFKC", name).casefold().strip("' ")
    return text.replace("\u03bc", "u").replace("\u2212", "-")


def _header_numbers(texts: list[str], unit: str | None) -> np.ndarray:
    """``1,000`` and ``1.000`` are a thousand, except among micrometres."""
    readings = np.array([[parse_number(text, mark) for text in texts] for mark in ".,"])
    small, large = readings.min(axis=0), readings.max(axis=0)
    in_um = re.fullmatch(_MICROMETRES, unit) if unit else small.max() < 100
    return small if in_um else np.where(small < 100, large, small)


def _in_nm(number: float, unit: str) -> float:
    if "cm" in unit:
        return round(1e7 / number, 4)
    return round(number if unit == "nm" else 1000 * number, 4)


def _evident_unit(numbers: np.ndarray, thermal: bool, name: str) -> str | None:
    low, high = numbers.min(), numbers.max()
    counts_up = (np.diff(np.sort(numbers)) == 1).all() and low.is_integer()
    if counts_up and (low == 1 or (low > 1950 and high < 2100 and len(numbers) < 40)):
        return None  # band numbers, or years
    if high < 100:
        return "um"
    if low < 100:
        return None
    if thermal and low > 600 and high < 1500:
        return "cm-1"
    if may_be_wavenumbers(low, high) and not (thermal and low > 1000):
        raise InputError(
            "In {table}, the columns from {low:g} to {high:g} could be nm or wavenumbers. "
            "Add the unit to a header, such as '{high:g} cm-1' or '{high:g} nm'.",
            table=name,
            low=low,
            high=high,
        )
    return "nm"


def may_be_wavenumbers(low: float, high: float) -> bool:
    """Whether a range of bare numbers is that of a mid-infrared or near-infrared FT instrument."""
    return bool((low < 1000 and 3500 < high < 7600) or (3500 <= low <= 4600 and high > 7000))


def _stated_quantities(table: Table) -> list[str]:
    """Each row's, from the column ``quantity`` or any other that holds nothing but quantities."""
    column = table.find(QUANTITY_COLUMN) or next(
        (name for name in table.columns if _holds_quantities(table, name)), None
    )
    if column is None:
        return [""] * len(table)
    meanings = {text: quantity_in(text) for text in table.values_of(column)}
    if not set(meanings.values()) <= set(USABLE):
        raise unfit_quantities(table.name, {text.casefold() for text in meanings})
    kinds = set(meanings.values())
    for_blanks = kinds.pop() if len(kinds) == 1 else ""
    return [meanings.get(text, for_blanks) for text in table.texts(column)]


def _holds_quantities(table: Table, name: str) -> bool:
    cells = table.columns[name]
    if not (len(cells) and isinstance(cells[0], str) and is_quantity(cells[0])):
        return False
    texts = set(map(cell_text, cells)) - {""}
    return all(is_quantity(text) and quantity_in(text) in USABLE for text in texts)
