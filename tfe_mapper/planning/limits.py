"""Limits on grades as users type them, and the analytes of which less is better."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..errors import ParameterError
from ..tables.cells import parse_number, plain_signs
from ..tables.table import folded
from ..tables.units import is_total_iron, mass_fraction, stated_unit, unit_named

_SIGN = r"\s*(>\s?=|=>|<\s?=|=<|[<>≤≥≦≧⩽⩾])\s*"
_NUMBER = r"([-+]?(?:\d+(?:[.,]\d+)*|\.\d+)(?:e[-+]?\d{1,2})?)"
_UNIT = r"(?:\s?((?:wt\.? ?)?%|(?:pct|pp[mb]|g/t|m?g/kg)\b))?"
_NAME = r"([^<>≤≥≦≧⩽⩾=,;\s][^<>≤≥≦≧⩽⩾=;]{0,80}?)"
_BETWEEN = r"(?:[\s,;&、'\"]|\band\b)*"
_NAME_FIRST = re.compile(rf"(?i){_NAME}{_SIGN}{_NUMBER}{_UNIT}(?![^\s,;&、'\"])")
_VALUE_FIRST = re.compile(rf"(?i){_NUMBER}{_UNIT}{_SIGN}(?=\D)")
_GREATER = re.compile("[>≥≧⩾]")

_PENALTIES = {
    "SiO2": "sio2|si02|silica|silice|二氧化硅",
    "Si": "si|silicon|硅",
    "Al2O3": "al2o3|al203|alumina|三氧化二铝|氧化铝",
    "Al": "al|alumin(?:i?um|io)|铝",
    "P": "p|phos|phosphorou?s|fosforo|磷",
    "P2O5": "p2o5|p205|五氧化二磷",
    "S": "st?|sul(?:ph|f)ur|enxofre|azufre|硫",
    "SO3": "so3|三氧化硫",
    "LOI": r"(?:loi|lossonignition|igloss|ppc|pf|perdaaofogo|烧失量?|烧损)(?:\d+°?c?)?",
}
_BEFORE = "(?:t|tot|total|teor(?:de)?|ley(?:de)?|head|全)?"
_AFTER = "(?:tot|total|grade|xrf|icp|leco|tga|conc(?:entration)?|含量|品位)*"


@dataclass(frozen=True)
class Limit:
    """The least or the most of a grade. The value itself meets the limit.

    ``name`` is as it was typed. ``unit`` is empty unless the name or the value states one.
    """

    name: str
    is_upper: bool
    value: float
    unit: str = ""

    def __str__(self) -> str:
        return f"{self.name}{'<=' if self.is_upper else '>='}{self.value:.10g}"

    def margin(self, grades: np.ndarray) -> np.ndarray:
        """How far grades lie on the right side of the limit; negative where they miss it."""
        return self.value - grades if self.is_upper else grades - self.value

    def on(self, name: str, unit: str) -> "Limit":
        """The same limit, on a column or map of this name and unit."""
        own, other = mass_fraction(self.unit), mass_fraction(unit)
        value = float(f"{self.value * own / other:.12g}") if own and other else self.value
        return replace(self, name=name, value=value, unit=unit)


def read_limits(texts: Sequence[str]) -> tuple[Limit, ...]:
    """The limits in some texts, however they are parted. ``>`` is read as ``>=``.

    Examples
    --------
    >>> [str(each) for each in read_limits(["Fe ≥ 58,5 %, P<0.08", "2 <= LOI <= 6"])]
    ['Fe>=58.5', 'P<=0.08', 'LOI>=2', 'LOI<=6']
    """
    rest = plain_signs(" ".join(texts))
    limits = []
    while rest := re.sub(f"(?i)^{_BETWEEN}", "", rest):
        opening = _VALUE_FIRST.match(rest)
        found = _NAME_FIRST.match(rest, opening.end() if opening else 0)
        if not found or math.isfinite(parse_number(found[1], ".")):
            raise ParameterError(
                "'{text:.60}' is no limit (--limits). Write each as 'TFe_pct>=30' or "
                "'SiO2_pct<=55', in quotes on a command line.",
                text=rest,
            )
        name, sign, number, unit = found.groups()
        if opening:
            limits.append(_limit(name, bool(_GREATER.search(opening[3])), opening[1], opening[2]))
        limits.append(_limit(name, not _GREATER.search(sign), number, unit))
        rest = rest[found.end() :]
    _refuse_contradictions(limits)
    return tuple(dict.fromkeys(limits))


def analyte(name: str) -> str:
    """What a column measures, in one spelling and without its unit, for matching names.

    Examples
    --------
    >>> [analyte(name) for name in ("TFe_pct", "Fe (%)", "Silica", "SIO2_XRF", "Cu_ppm")]
    ['TFe', 'TFe', 'SiO2', 'SiO2', 'cu']
    """
    label = stated_unit(name)[0]
    if is_total_iron(label):
        return "TFe"
    letters = re.sub(r"[\u0300-\u036f.()]", "", unicodedata.normalize("NFKD", folded(label)))
    for penalty, spellings in _PENALTIES.items():
        if re.fullmatch(f"{_BEFORE}(?:{spellings}){_AFTER}", letters):
            return penalty
    return folded(label)


def is_penalty(name: str) -> bool:
    """Whether a column or label is silica, alumina, phosphorus, sulphur or loss on ignition."""
    return analyte(name) in _PENALTIES


def best_matches(name: str, candidates: Sequence[str]) -> list[str]:
    """The candidates that are spelt as ``name``; or else have its label; or else its analyte."""
    for key in (str, folded, lambda each: folded(stated_unit(each)[0]), analyte):
        if found := [each for each in candidates if key(each) == key(name)]:
            return found
    return []


def _limit(name: str, is_upper: bool, number: str, unit: str | None) -> Limit:
    value = parse_number(number)
    if math.isnan(value):
        raise ParameterError(
            "In the limits (--limits), '{value}' could be read in two ways. Write it with a "
            "decimal point, or without the comma.",
            value=number,
        )
    named = stated_unit(name)[1]
    limit = Limit(name, is_upper, value, unit_named(unit or "") or named)
    return limit.on(name, named) if named else limit


def _refuse_contradictions(limits: Sequence[Limit]) -> None:
    for most in (each for each in limits if each.is_upper):
        for least in (each for each in limits if not each.is_upper):
            is_same = folded(least.name) == folded(most.name)
            if is_same and least.on(most.name, most.unit).value > most.value:
                raise ParameterError(
                    "No grade can meet both {least} and {most} (--limits).", least=least, most=most
                )
