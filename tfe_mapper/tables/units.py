"""Units as people write them. A column carries its unit in its name, and so into any file."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from ..bands.band import is_band_name
from .cells import Quantity, cell_number, cell_text, decimal_mark_of, plain_signs

PERCENT, FRACTION = "%", "fraction"
_BY_MASS = r"(?:wt|weight|mass)[ ._]{0,2}"
# Each unit's share of the whole mass, and its spellings. Chinese reports write powers of ten.
_OF_MASS = {
    PERCENT: (
        1e-2,
        rf"(?:{_BY_MASS})?(?:%|pct|perc|per ?cent)(?: ?(?:wt|w/w|m/m))?|dag/kg|10\^?-2",
    ),
    "g/kg": (1e-3, r"g[/_]kg|g[ .]?kg-1|mg/g|‰"),
    "ppm": (1e-6, r"ppm|[uμ]g[/_]g|10\^?-6"),
    "mg/kg": (1e-6, r"mg[/_]?kg|mg[ .]?kg-1"),
    "g/t": (1e-6, r"g[/_]t|gpt|g/tonne"),
    "ppb": (1e-9, r"ppb|[uμ]g[/_]kg|ng/g|10\^?-9"),
    FRACTION: (1.0, rf"(?:{_BY_MASS})?(?:fraction|frac|fração|fracción)|g/g|kg/kg"),
}
_MASS_UNIT = "|".join(spellings for _, spellings in _OF_MASS.values())
_WAVELENGTH_UNIT = r"nm|[uμ]m|microns?|cm\^?-1|1/cm"
_ASSUMED_UNIT = r"m|met(?:er|re|ro)s?|米|°|deg(?:rees?)?|度"
_OTHER_UNIT = re.compile(
    rf"(?i){_WAVELENGTH_UNIT}|{_ASSUMED_UNIT}|[kcm]m|ft|feet|[km]?g|t|°[cf]|"
    r"s|sec|cps|abs|si|[a-zμ]{1,4}/(?:[kcm]?m\^?[23]?|m?l|cc|t|kg)"
)
_UNIT_IN_NAME = re.compile(
    rf"(?i)(?:(?<![^\W_])|(?<=[a-z\d])(?=%|pct|pp[mb])|(?<=[^\x00-\x7f]))[\u00d7]?(?:{_MASS_UNIT})"
    r"(?:(?<=%)|(?![^\W_]))"
)
_BRACKETED = re.compile(r"(.+?) ?[(\[] ?([^()\[\]]+?) ?[)\]]")
_NUMBER_AND_UNIT = re.compile(rf"(?i)('?[<>≤≥]?=? ?)([-+\d.,][\d.,' ]*?) ?({_MASS_UNIT})?")

_ELEMENT = (
    "A[glsu]|B[aeir]?|C[adelorsu]?|Dy|E[ru]|Fe?|G[ade]|H[fgo]|I[nr]?|K|L[aiu]|M[gno]|N[abdi]?|"
    "P[bdrt]?|R[behu]|S[bceimnr]?|T[abehilm]|U|V|W|Yb?|Z[nr]"
)
_IRON = (
    r"(?:t|tot|total|teor(?: de)?|ley(?: de)?)?[\W_]*(?:fe|iron|ferro|hierro|全铁)[\W_]*"
    r"(?:t|tot|total|grade|xrf|icp|conc(?:entration)?|品位)?\W*"
)
_TOTAL_IRON = re.compile(rf"(?i){_IRON}")
_PERCENT_BY_CUSTOM = re.compile(rf"(?i){_IRON}|t?(?:feo|fe2o3|sio2|al2o3|cao|mgo)(?: ?\(?t\)?)?")
_ANALYTE = re.compile(
    rf"(?:(?:{_ELEMENT})(?:\d?O\d?)?|LOI|mFe)(?i:[ _]conc\w*| ?\([^()]*\))?",
)
_STRAY_SHARE = 0.1


@lru_cache(maxsize=256)
def unit_named(text: str) -> str | None:
    """The unit that some text is, if it is one; units of mass in one spelling each.

    Examples
    --------
    >>> [unit_named(text) for text in ("Wt. %", "(PPM)", "10⁻²", "kg", "Rock")]
    ['%', 'ppm', '%', 'kg', None]
    """
    text = _plain(text).strip("()[] \u00d7")
    for unit, (_, spellings) in _OF_MASS.items():
        if re.fullmatch(spellings, text, re.IGNORECASE):
            return unit
    return text if _OTHER_UNIT.fullmatch(text) else None


def mass_fraction(unit: str) -> float | None:
    """The share of the whole mass that 1 stands for; None for a unit of anything else."""
    known = _OF_MASS.get(unit_named(unit) or "")
    return known[0] if known else None


def stated_unit(column: str) -> tuple[str, str]:
    """A name's label, and the unit that it states, if any.

    Examples
    --------
    >>> [stated_unit(name) for name in ("TFe/%", "Cu_ppm_ICP", "EC (dS/m)", "Fe2O3(T)")]
    [('TFe', '%'), ('Cu_ICP', 'ppm'), ('EC', 'dS/m'), ('Fe2O3(T)', '')]
    """
    name = _plain(column)
    bracketed = _BRACKETED.fullmatch(name)
    if bracketed and (unit := unit_named(bracketed[2])) and mass_fraction(unit):
        return bracketed[1], unit
    for found in reversed(list(_UNIT_IN_NAME.finditer(name))):
        label = name[: found.start()].rstrip(" _-/,.") + name[found.end() :]
        label, unit = label.strip(" _") or name, unit_named(found[0])
        if unit and (unit != FRACTION or is_analyte(label)):  # a "clay fraction" is in percent
            return label, unit
    if bracketed and (not is_analyte(bracketed[1]) or "/" in bracketed[2]):
        return bracketed[1], bracketed[2]
    return column, ""


def label_and_unit(column: str) -> tuple[str, str]:
    """As ``stated_unit``, but iron and the major oxides are taken to be in percent."""
    label, unit = stated_unit(column)
    return label, unit or PERCENT * is_percent_by_custom(label)


def bare_name(column: str) -> str:
    """A name less a unit in brackets, and less what an XRF analyser appends to an element."""
    bracketed = _BRACKETED.fullmatch(_plain(column)) if column.endswith((")", "\uff09")) else None
    name = bracketed[1] if bracketed and unit_named(bracketed[2]) else column
    return name.removesuffix(" Concentration")


def with_unit(name: str, unit: str, values: np.ndarray) -> str:
    """A name that gives this unit. Metres, degrees and a band's percent go without saying."""
    if re.fullmatch(_ASSUMED_UNIT, unit, re.IGNORECASE):
        return name
    is_light = is_band_name(name) or re.fullmatch(r"\D{0,10}\d{3}.*|[\d.,]+ ?\D{0,2}", name)
    if is_light and not re.fullmatch(_WAVELENGTH_UNIT, unit):
        return name
    is_evident = label_and_unit(name)[1] == unit and is_like_percent(values)
    return name if is_evident or stated_unit(name)[1] == unit else in_unit(name, unit)


def in_unit(name: str, unit: str) -> str:
    """A heading with its unit, if it has one."""
    return f"{name} ({unit})" if unit else name


def is_analyte(label: str) -> bool:
    """Whether a name is that of an element or an oxide."""
    return bool(_ANALYTE.fullmatch(_plain(label))) or is_percent_by_custom(label)


def is_percent_by_custom(label: str) -> bool:
    """Whether laboratories report it in percent as a matter of course."""
    return bool(_PERCENT_BY_CUSTOM.fullmatch(_plain(label)))


def is_total_iron(label: str) -> bool:
    """Whether a name is one of total iron."""
    return bool(_TOTAL_IRON.fullmatch(_plain(label)))


def mostly_within(values: np.ndarray, most: float) -> bool:
    """Whether no more than a few slips lie above a value."""
    return bool(np.count_nonzero(values > most) <= _STRAY_SHARE * np.count_nonzero(values > 0))


def is_like_percent(values: np.ndarray) -> bool:
    """Whether values are too large for fractions, and too small for ppm."""
    return mostly_within(values, 100) and not mostly_within(values, 1)


def may_hold_units(cells: Sequence[Any]) -> bool:
    """A quick look, which spares most columns ``without_units``."""
    texts = {cell for cell in cells if isinstance(cell, str)}
    endings = {text.lstrip("'<>≤≥= +-0123456789.,") for text in texts} - texts
    return Quantity in map(type, cells) or any(map(mass_fraction, endings))


def without_units(cells: Sequence[Any], unit: str, mark: str | None) -> tuple[Sequence[Any], str]:
    """Cells such as ``45 %`` as bare numbers, in the header's ``unit`` or else their commonest."""
    parts = [_parts(cell) for cell in cells]
    counts = Counter(part[2] for part in parts if part)
    if 2 * counts.total() < len(cells) - cells.count(None):  # remarks, and no measurements
        return cells, unit
    bare = counts.pop("", 0)
    if not counts or (bare and len(counts) > 1 and not unit):
        return cells, unit
    unit = unit or counts.most_common(1)[0][0]
    if (whole := mass_fraction(unit)) is None:
        return cells, unit
    mark = decimal_mark_of({part[1] for part in parts if part}) or mark

    def converted(cell: Any, limit: str, number: Any, own: str) -> Any:
        factor = _OF_MASS[own][0] / whole if own else 1
        if factor == 1:
            return cell if limit else number
        number = float(f"{cell_number(number, mark) * factor:.12g}")
        if np.isnan(number):
            return cell
        return limit + cell_text(number) if limit else number

    pairs = zip(cells, parts, strict=True)
    return [converted(cell, *part) if part else cell for cell, part in pairs], unit


def _parts(cell: Any) -> tuple[str, Any, str] | None:
    """A cell's sign of a limit, its number and its unit."""
    if isinstance(cell, Quantity):
        return "", float(cell), cell.unit
    if not isinstance(cell, str):
        return None if cell is None else ("", cell, "")
    match = _NUMBER_AND_UNIT.fullmatch(_plain(cell))
    return (match[1], match[2], unit_named(match[3] or "") or "") if match else None


def _plain(text: str) -> str:
    return plain_signs(text).strip()
