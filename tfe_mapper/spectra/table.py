"""Spectra in memory, and tables that hold a row a sample and a column a wavelength."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from ..bands.band import wavelength_header
from ..errors import InputError
from ..progress import checkpoint
from ..tables.cells import parse_number
from ..tables.table import Table
from ..translation import listing

REFLECTANCE = "reflectance"
EMISSIVITY = "emissivity"
QUANTITY_COLUMN = "quantity"
THERMAL_FROM_NM = 3000.0

_MICROMETRES = "um|microns?"
_UNIT = rf"nm|{_MICROMETRES}|cm\^?-1|cm\.1|1/cm"
_NUMBER = r"[1-9]\d?([ ,]\d{3}\.\d+|[ .]\d{3},\d+| \d{3})|\d{1,5}([.,]\d*)?(e[+-]?0{0,2}\d)?"
_HEADER = re.compile(
    rf"(?P<prefix>x|r|e|w|wl|wvl|wave|wavelength|λ|spc|ref|refl|reflectance|emissivity|{_UNIT})?"
    rf"[ _.]?(?P<number>{_NUMBER})[ _.]?[(\[]?(?P<unit>{_UNIT})?[)\].]?"
)
_FEWEST_BANDS = 3
# A white panel reads a little over 1; nothing reads this much unless it is in percent.
_BRIGHTEST = 1.5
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
        return _is_thermal(self.wavelengths_nm)

    @property
    def domain(self) -> str:
        """``thermal`` or ``visnir``, as recipes name them."""
        return "thermal" if self.is_thermal else "visnir"

    @property
    def too_dark(self) -> np.ndarray:
        """Which rows reflect less than any rock does, as if divided by 100 twice."""
        return _levels(self.as_reflectance().values, 90) < _DARKEST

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
        unit = " nm" * _may_be_wavenumbers(*self.wavelengths_nm[[0, -1]])
        headers = (wavelength_header(nm) + unit for nm in self.wavelengths_nm)
        bands = zip(headers, self.values.T, strict=True)
        return {QUANTITY_COLUMN: np.full(len(self), self.quantity, dtype=object), **dict(bands)}


def wavelength_columns(table: Table, *, thermal: bool = False) -> dict[str, float]:
    """Each band's column and its wavelength in nm, ascending; empty where there are no spectra.

    Bare numbers are nm or, below 100, micrometres. In a table known to be ``thermal``, those
    that only fit wavenumbers are read so.
    """
    found = {name: match for name in table.columns if (match := _HEADER.fullmatch(_plain(name)))}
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

    ``quantity`` says what thermal spectra are where the table has no ``quantity`` column. Cells
    that no spectrum can hold, such as -9999, become gaps.
    """
    columns = wavelength_columns(table, thermal=thermal)
    if not columns:
        return None
    wavelengths_nm = np.array(list(columns.values()))
    stated = _stated_quantity(table)
    values = _on_unit_scale(table.matrix(columns), table)
    if not _is_thermal(wavelengths_nm):
        return Spectra(wavelengths_nm, values, stated or REFLECTANCE)
    if stated and quantity and stated != quantity:
        raise InputError(
            "{table} says that it holds {stated}, but the thermal quantity "
            "(--thermal-quantity) is {quantity}. Correct one of them.",
            table=table.name,
            stated=stated,
            quantity=quantity,
        )
    quantity = stated or quantity or _evident_quantity(wavelengths_nm, values, table.name)
    return Spectra(wavelengths_nm, values, quantity)


def require_spectra(table: Table, quantity: str | None = None, *, thermal: bool = False) -> Spectra:
    """As ``spectra_of``, but refuse a table that has none."""
    spectra = spectra_of(table, quantity, thermal=thermal)
    if spectra is None:
        raise InputError(
            "{table} holds no spectra. It needs a column a wavelength, headed such as 350 or "
            "'350 nm'; the tool import-spectra makes one. Its columns are: {columns}.",
            table=table.name,
            columns=listing(table.columns),
        )
    return spectra


def _is_thermal(wavelengths_nm: np.ndarray) -> bool:
    """Whether a grid reaches into the thermal infrared and lacks the visible."""
    return bool(wavelengths_nm[0] > 1000 and wavelengths_nm[-1] > THERMAL_FROM_NM)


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
    if _may_be_wavenumbers(low, high):
        raise InputError(
            "In {table}, the columns from {low:g} to {high:g} could be nm or wavenumbers. "
            "Add the unit to a header, such as '{high:g} cm-1' or '{high:g} nm'.",
            table=name,
            low=low,
            high=high,
        )
    return "nm"


def _may_be_wavenumbers(low: float, high: float) -> bool:
    return bool(low < 1000 and 3500 < high < 7600)


def _stated_quantity(table: Table) -> str | None:
    stated = sorted({text.casefold() for text in table.values_of(QUANTITY_COLUMN)})
    if stated not in ([], [REFLECTANCE], [EMISSIVITY]):
        raise InputError(
            "The 'quantity' of {table} is {quantities}. Give raw spectra that are all "
            "reflectance or all emissivity.",
            table=table.name,
            quantities=listing(stated),
        )
    return stated[0] if stated else None


def _levels(values: np.ndarray, percentile: float) -> np.ndarray:
    """A percentile of each row, which noisy bands and gaps do not move; NaN for an empty row."""
    ordered = np.sort(values, axis=1)
    checkpoint()
    place = np.maximum(np.isfinite(values).sum(axis=1) - 1, 0) * percentile // 100
    return ordered[np.arange(len(values)), place.astype(int)]


def _on_unit_scale(values: np.ndarray, table: Table) -> np.ndarray:
    values[values <= -99] = np.nan
    levels = _levels(values, 75)
    if np.isnan(levels).all():
        raise InputError("The wavelength columns of {table} hold no numbers.", table=table.name)
    usual = np.nanmedian(levels)
    if usual > 100 * _BRIGHTEST or np.nanmedian(_levels(values, 25)) < -0.02 * max(usual, 1):
        raise InputError(
            "The spectra of {table} run from {low:.4g} to {high:.4g}, so they are neither "
            "fractions nor percent. Give raw reflectance or emissivity, from 0 to 1.",
            table=table.name,
            low=np.nanmin(values),
            high=np.nanmax(values),
        )
    if usual > _BRIGHTEST:
        values /= 100
    elif (bright := levels > _BRIGHTEST).any():
        raise InputError(
            "{table} seems to mix fractions and percent: the spectra of {ids} lie far above "
            "1. Put all rows on a scale of 0 to 1.",
            table=table.name,
            ids=listing(np.array(table.ids)[bright]),
        )
    values[(values < -0.5) | (values > 2)] = np.nan
    return values


def _evident_quantity(wavelengths_nm: np.ndarray, values: np.ndarray, name: str) -> str:
    """Rock and soil emit far more than they reflect, except in narrow bands such as quartz's."""
    low, high = np.nanpercentile(_levels(values, 50), [10, 90])
    if np.ptp(wavelengths_nm) >= 2500 and (high < 0.4 or low > 0.6):
        return REFLECTANCE if high < 0.4 else EMISSIVITY
    raise InputError(
        "The thermal spectra of {table} could be reflectance or emissivity. Set the thermal "
        "quantity (--thermal-quantity), or add a 'quantity' column.",
        table=name,
    )
