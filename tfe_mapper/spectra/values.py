"""From stored numbers to reflectance or emissivity, by what their labels say and how they look."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..errors import InputError
from ..progress import checkpoint
from ..translation import listing
from .quantities import EMISSIVITY, IN_DOUBT, REFLECTANCE, TO_REFLECTANCE, USABLE

_THERMAL_FROM_NM = 3000.0
# A white panel reads a little over 1; nothing reads this much unless it is in percent.
_BRIGHTEST = 1.5
# Absorbance in this range is too bright for a fraction, and very dark for a percentage.
DARK_ORE_ABSORBANCE = (1.1, 3.0)
# The level in the blue, and its ratio to the red, of coloured rock and of grey rock.
_BLUE_PEAKS = ((0.25, 1.15), (0.55, 1.02))
_WHITE_FROM = 0.65
_CODES_UP_TO = -99
_CONVERTED_LEVEL = (1e-4, _BRIGHTEST)


@dataclass(frozen=True)
class Labels:
    """What travels with some spectra.

    Attributes
    ----------
    source, ids
        What messages call the file, and each spectrum.
    stated
        Each one's quantity by a field meant for it, or by the user's word. It is trusted.
    hinted
        Each one's quantity by a name or a title. The values have to bear it out.
    """

    source: str
    ids: Sequence[str]
    stated: Sequence[str]
    hinted: Sequence[str]

    @property
    def quantities(self) -> np.ndarray:
        """Each spectrum's quantity; empty where nothing names it."""
        pairs = zip(self.stated, self.hinted, strict=True)
        return np.array([stated or hinted for stated, hinted in pairs], dtype=str)


def is_thermal(wavelengths_nm: np.ndarray) -> bool:
    """Whether a grid reaches into the thermal infrared and lacks the visible."""
    return bool(wavelengths_nm[0] > 1000 and wavelengths_nm[-1] > _THERMAL_FROM_NM)


def levels(values: np.ndarray, percentile: float) -> np.ndarray:
    """A percentile of each row, which noisy bands and gaps do not move; NaN for an empty row."""
    ordered = np.sort(values, axis=1)
    checkpoint()
    place = np.maximum(np.isfinite(values).sum(axis=1) - 1, 0) * percentile // 100
    return ordered[np.arange(len(values)), place.astype(int)]


def interpret(
    wavelengths_nm: np.ndarray, values: np.ndarray, labels: Labels, thermal_quantity: str | None
) -> str:
    """Bring rows of values to a scale of 0 to 1, in place, and tell what they then are."""
    quantities = labels.quantities
    if others := sorted(set(quantities) - {"", IN_DOUBT, *USABLE}):
        raise InputError(
            "By its name or its titles, {table} holds {what}, not reflectance. Export "
            "reflectance. If the titles mislead, add a column 'quantity' that reads reflectance, "
            "or import it with the quantity set (--quantity).",
            table=labels.source,
            what=listing(others),
        )
    values[values <= _CODES_UP_TO] = np.nan
    if not np.isfinite(values).any():
        raise InputError("The wavelength columns of {table} hold no numbers.", table=labels.source)
    is_converted = convert(values, quantities, labels.source)
    is_unsure = np.array([not stated for stated in labels.stated])
    is_unsure &= not (thermal_quantity and is_thermal(wavelengths_nm))
    if (
        IN_DOUBT in quantities
        or _look_like_absorbance(wavelengths_nm, values, is_unsure)
        or _came_out_white(values[is_unsure & is_converted])
    ):
        raise InputError(
            "The spectra of {table} could be reflectance or absorbance, log10(1/R): their labels "
            "and their values do not settle it. Add a column 'quantity' that says which, or "
            "import them with the quantity set (--quantity).",
            table=labels.source,
        )
    _to_unit_scale(values, ~is_converted, labels)
    stated = {REFLECTANCE if row else q for q, row in zip(labels.stated, is_converted, strict=True)}
    return _quantity(wavelengths_nm, values, stated - {""}, labels, thermal_quantity)


def without_impossible(values: np.ndarray) -> np.ndarray:
    """A table's values, with gaps for the cells that no spectrum can hold."""
    return np.where((values < -0.5) | (values > 2), np.nan, values)


def convert(values: np.ndarray, quantities: np.ndarray, source: str) -> np.ndarray:
    """Turn the rows of absorbance and the like into reflectance, in place; tell which they are."""
    for quantity, to_reflectance in TO_REFLECTANCE.items():
        rows = quantities == quantity
        if not np.isfinite(stored := values[rows]).any():
            continue
        with np.errstate(all="ignore"):
            values[rows] = np.where(stored > _CODES_UP_TO, to_reflectance(stored), np.nan)
        level = levels(values[rows].reshape(1, -1), 50)[0]
        if not _CONVERTED_LEVEL[0] < level < _CONVERTED_LEVEL[1]:
            raise InputError(
                "{table} is labelled {quantity}, but values around {level:.3g} do not fit that. "
                "Correct the label, or export reflectance.",
                table=source,
                quantity=quantity,
                level=np.nanmedian(stored),
            )
    return np.isin(quantities, list(TO_REFLECTANCE))


def _look_like_absorbance(wavelengths_nm: np.ndarray, values: np.ndarray, rows: np.ndarray) -> bool:
    """Whether most of some rows are too bright for rock, or are its spectrum upside down."""
    if not rows.any():
        return False

    def level(low_nm: float, high_nm: float) -> np.ndarray:
        bands = (wavelengths_nm >= low_nm) & (wavelengths_nm <= high_nm)
        return levels(values[:, bands], 50) if bands.any() else np.full(len(values), np.nan)

    overall, blue, red = levels(values, 75), level(400, 480), level(700, 800)
    # Iron darkens the blue, and water the band at 1930 nm. Outdoors that band is noise, so it
    # counts only where the visible is lacking.
    peaks_in_blue = np.any([(blue > least) & (blue > rise * red) for least, rise in _BLUE_PEAKS], 0)
    peaks_in_water = level(1910, 1960) > 1.03 * np.maximum(level(1750, 1850), level(2080, 2140))
    too_bright, darkest = DARK_ORE_ABSORBANCE
    unfit = peaks_in_blue | (np.isnan(blue) & peaks_in_water) | (overall > too_bright)
    return bool(2 * (unfit & (overall < darkest))[rows].sum() > np.isfinite(overall[rows]).sum())


def _came_out_white(converted: np.ndarray) -> bool:
    """Whether most rows are as bright as a dark ore's reflectance is, if taken for absorbance."""
    return bool(2 * np.sum(levels(converted, 25) > _WHITE_FROM) > len(converted))


def _to_unit_scale(values: np.ndarray, rows: np.ndarray, labels: Labels) -> None:
    high = np.where(rows, levels(values, 75), np.nan)
    usual = np.nanmedian(high) if np.isfinite(high).any() else 0
    if usual > 100 * _BRIGHTEST or np.nanmedian(levels(values, 25)) < -0.02 * max(usual, 1):
        raise InputError(
            "The spectra of {table} run from {low:.4g} to {high:.4g}, so they are neither "
            "fractions nor percent. Give raw reflectance or emissivity, from 0 to 1.",
            table=labels.source,
            low=np.nanmin(values),
            high=np.nanmax(values),
        )
    if usual > _BRIGHTEST:
        values[rows] /= 100
    elif (bright := high > _BRIGHTEST).any():
        raise InputError(
            "{table} seems to mix fractions and percent: the spectra of {ids} lie far above "
            "1. Put all rows on a scale of 0 to 1.",
            table=labels.source,
            ids=listing(np.array(labels.ids)[bright]),
        )


def _quantity(
    wavelengths_nm: np.ndarray,
    values: np.ndarray,
    stated: set[str],
    labels: Labels,
    given: str | None,
) -> str:
    if len(stated) > 1:
        raise unfit_quantities(labels.source, stated)
    own = next(iter(stated), None)
    if not is_thermal(wavelengths_nm):
        return own or REFLECTANCE
    if own and given and own != given:
        raise InputError(
            "{table} says that it holds {stated}, but the thermal quantity "
            "(--thermal-quantity) is {quantity}. Correct one of them.",
            table=labels.source,
            stated=own,
            quantity=given,
        )
    return own or given or _evident_quantity(wavelengths_nm, values, labels)


def _evident_quantity(wavelengths_nm: np.ndarray, values: np.ndarray, labels: Labels) -> str:
    """Rock and soil emit far more than they reflect, except in narrow bands such as quartz's."""
    low, high = np.nanpercentile(levels(values, 50), [10, 90])
    signs = set(labels.hinted) - {""}
    if np.ptp(wavelengths_nm) >= 2500 and (high < 0.4 or low > 0.6):
        signs.add(REFLECTANCE if high < 0.4 else EMISSIVITY)
    if len(signs) == 1:
        return signs.pop()
    raise InputError(
        "The thermal spectra of {table} could be reflectance or emissivity. Set the thermal "
        "quantity (--thermal-quantity), or add a 'quantity' column.",
        table=labels.source,
    )


def unfit_quantities(source: str, quantities: set[str]) -> InputError:
    """The refusal of a ``quantity`` column that names no raw spectra, or two kinds."""
    return InputError(
        "The 'quantity' of {table} is {quantities}. Give raw spectra that are all "
        "reflectance or all emissivity.",
        table=source,
        quantities=listing(sorted(quantities)),
    )
