"""What every reader returns: one measured spectrum, and what its file says about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from ... import limits
from ...errors import InputError
from ...translation import tr
from ..quantities import REFLECTANCE, TO_REFLECTANCE
from ..values import Labels, convert, interpret

SATURATED = "instrument reported saturation"
FEWEST_BANDS = 3
MOST_VALUES = 50_000_000
_POSSIBLE_NM = (100.0, 1e6)
_REPEAT_SHIFT_NM = 0.001
_DAMAGED_ABOVE = 1e15


class NotSpectra(InputError):
    """A file that is sound but holds something else, such as notes or assays."""


@dataclass(frozen=True)
class Reading:
    """How files are to be read.

    Attributes
    ----------
    corrections
        Whether to remove detector overlaps and close the steps between detectors.
    wavelength_unit, full_scale, thermal_quantity, quantity
        For tables and libraries that do not say: ``nm``, ``um`` or ``cm-1``; the value that means
        100 %; whether thermal spectra are reflectance or emissivity; and whether any are
        reflectance or absorbance.
    """

    corrections: bool = True
    wavelength_unit: str | None = None
    full_scale: float | None = None
    thermal_quantity: str | None = None
    quantity: str | None = None


@dataclass(frozen=True, eq=False)
class Scan:
    """One spectrum.

    Attributes
    ----------
    wavelengths_nm, values
        Ascending, and on a scale of 0 to 1 with NaN for a gap.
    position
        Longitude and latitude, where there was a GPS fix.
    flags
        What a user should know about it; these are data values, and stay English.
    details
        Its other cells, where it came from a table.
    counted
        Whether an instrument named it, so that its name may end in a scan counter.
    matched
        For SVC files, whether the detectors have been matched.
    """

    name: str
    path: Path
    wavelengths_nm: np.ndarray
    values: np.ndarray
    quantity: str = REFLECTANCE
    position: tuple[float, float] | None = None
    flags: tuple[str, ...] = ()
    details: Mapping[str, Any] = field(default_factory=dict)
    counted: bool = True
    matched: bool | None = None
    simulated: bool = False
    temperature_k: float | None = None

    def flagged(self, flag: str) -> "Scan":
        """The scan with one more flag."""
        return replace(self, flags=(*self.flags, flag))

    def converted(self) -> "Scan":
        """The scan as reflectance, if it is a function of that such as absorbance."""
        values = np.array([self.values])
        if not convert(values, np.array([self.quantity]), self.path.name).any():
            return self
        return replace(self, values=values[0], quantity=REFLECTANCE).converted_from(self.quantity)

    def converted_from(self, stored: str) -> "Scan":
        """The scan, flagged if the quantity in its file had to be converted."""
        return self.flagged(f"converted from {stored}") if stored in TO_REFLECTANCE else self

    def bands(self, kept: np.ndarray) -> "Scan":
        """The bands picked by an index or a mask."""
        return replace(self, wavelengths_nm=self.wavelengths_nm[kept], values=self.values[kept])

    def without_repeats(self) -> "Scan":
        """The scan with one band for each wavelength that two detectors measured."""
        return self.bands(np.diff(self.wavelengths_nm, prepend=0) > 2 * _REPEAT_SHIFT_NM)


def interpreted(scans: list[Scan], labels: Labels, reading: Reading) -> list[Scan]:
    """Scans of stored numbers on one grid, as reflectance or emissivity from 0 to 1."""
    labels = replace(labels, stated=[each or reading.quantity or "" for each in labels.stated])
    values = np.array([scan.values for scan in scans]) / (reading.full_scale or 1)
    quantity = interpret(scans[0].wavelengths_nm, values, labels, reading.thermal_quantity)
    return [
        replace(scan, values=own, quantity=quantity).converted_from(stored)
        for scan, own, stored in zip(scans, values, labels.quantities, strict=True)
    ]


def ascending(wavelengths_nm: np.ndarray, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Check the wavelengths and sort by them, along the last axis of ``values``.

    A wavelength that two detectors share is moved by 0.001 nm, so that both bands head a column.
    """
    limits.refuse_above(limits.TABLE_COLUMNS, len(wavelengths_nm), tr("bands"), tr("The file"))
    low, high = _POSSIBLE_NM
    possible = (wavelengths_nm >= low) & (wavelengths_nm <= high)
    order = np.argsort(wavelengths_nm, kind="stable")
    ordered = wavelengths_nm[order].round(3)
    ordered[1:] += _REPEAT_SHIFT_NM * (np.diff(ordered) == 0)
    ordered = ordered.round(3)
    if len(ordered) < FEWEST_BANDS or not possible.all() or (np.diff(ordered) <= 0).any():
        raise InputError("Its wavelengths are missing, repeated or impossible.")
    return ordered, np.where(np.abs(values) < _DAMAGED_ABOVE, values, np.nan)[..., order]


def gps_position(longitude: float, latitude: float) -> tuple[float, float] | None:
    """A position in degrees, or None for what instruments write without a fix."""
    is_fix = abs(longitude) <= 180 and abs(latitude) <= 90 and (longitude, latitude) != (0, 0)
    return (longitude, latitude) if is_fix else None


def decimal_degrees(degrees_and_minutes: float) -> float:
    """Read a GPS receiver's ``5225.97``, which is 52 degrees and 25.97 minutes."""
    degrees, minutes = divmod(abs(degrees_and_minutes), 100)
    return float(np.copysign(degrees + minutes / 60, degrees_and_minutes))


def not_reflectance(what: str) -> InputError:
    """The refusal of counts, radiance and the like."""
    return InputError(
        "It holds {what}, not reflectance. Export reflectance, measured against a white reference.",
        what=what,
    )


def cut_short() -> InputError:
    """The refusal of a file that ends before its data does."""
    return InputError("It is cut short. Copy it again from its source.")
