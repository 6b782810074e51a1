"""What spectra measure: the words that labels have for it, and the way to reflectance."""

import re

import numpy as np

REFLECTANCE = "reflectance"
EMISSIVITY = "emissivity"
ABSORBANCE = "absorbance"
KUBELKA_MUNK = "Kubelka-Munk"
TRANSMITTANCE = "transmittance"
RADIANCE = "radiance"
COUNTS = "counts"
PROCESSED = "processed"
# What a label says that names reflectance and a function of it.
IN_DOUBT = "in doubt"

TO_REFLECTANCE = {
    ABSORBANCE: lambda absorbance: 10.0**-absorbance,
    KUBELKA_MUNK: lambda f: 1 + f - np.sqrt(f * (f + 2)),
}
USABLE = (REFLECTANCE, EMISSIVITY, *TO_REFLECTANCE)

_R = r"r(efl[a-z]*\.?)?(?![a-z])\)?"
# Short words count only on their own, since ABS-12 is a sample.
_WORDS = {
    PROCESSED: r"derivativ[a-z]*|hull.?(quot|corr|remov)[a-z]*|continuum.?remov[a-z]*"
    rf"|\bln ?\(?1 ?/ ?{_R}",
    ABSORBANCE: rf"absor[bv][aâ]n[a-z]+|吸光度|\blo?g ?(10)? ?\(?1 ?[/ ]? ?{_R}"
    rf"|(?<!\w)- ?log(10)? ?\(?{_R}|\babs\b(?!\W*\w)\.?|\babs(?= *[(\[])",
    KUBELKA_MUNK: r"kubelka.?munk|\bf\(r\)|\bk[-/][ms]\b(?!\W*\w)",
    REFLECTANCE: r"reflec?t([aâe]n|iv)[a-z]+|\brefl(ect(ion)?)?\b\.?|反射率|% ?r\b|\br ?%",
    EMISSIVITY: r"emissiv[a-z]*|发射率",
    TRANSMITTANCE: r"transmi(t+[aâ]n[a-z]+|ssion)|透射率|% ?t$|^t ?%",
    RADIANCE: r"(ir)?radi[aâ]n(ce|cia)|\.(rad|irr)(\.txt)?$|辐亮度",
    COUNTS: r"\bcounts\b|digital number|^dn$",
}
_ANY_WORD = re.compile("|".join(f"(?P<q{i}>{w})" for i, w in enumerate(_WORDS.values())), re.I)
_UNIT_OR_FILLER = re.compile(r"(?i)percent(age)?|units?|factor|value|\ba\.? ?u\b|\W|_")
_FIELD_OF_VALUES = re.compile(
    r"(?im)^\W{0,3}(y.?(units?|axis)|ordinate|[\w ]{0,20}mode|units?)\b.*"
)


def quantity_in(*labels: str) -> str:
    """The quantity in the first label that names one, or an empty text.

    Examples
    --------
    >>> [quantity_in(label) for label in ("log(1/R)", "ore_abs", "ABS-12", "Reflectance [%]")]
    ['absorbance', 'absorbance', '', 'reflectance']
    """
    for label in labels:
        named = {_quantity_of(word) for word in _ANY_WORD.finditer(label.replace("_", " "))}
        usable = named.intersection(USABLE)
        if PROCESSED in named:
            return PROCESSED
        if len(usable) > 1:
            return IN_DOUBT if usable & TO_REFLECTANCE.keys() else ""
        if named:  # a ratio is often described with the signals that it was made of
            return min(usable or named)
    return ""


def quantity_in_title(title: str) -> str:
    """The quantity in the lines above some data; a field such as ``YUNITS`` outranks prose."""
    return quantity_in(*(field[0] for field in _FIELD_OF_VALUES.finditer(title)), title)


def is_quantity(label: str) -> bool:
    """Whether a label is a quantity and at most its unit, and so names no sample."""
    rest, words = _ANY_WORD.subn("", label.replace("_", " "))
    return bool(words) and not _UNIT_OR_FILLER.sub("", rest)


def without_quantity(label: str) -> str:
    """A sample's name less the quantity that follows it, as in ``S1 (%R)`` or ``S1_abs``."""
    if is_quantity(label):
        return ""
    for gap in re.finditer(r"[ _.]+[(\[]?|[(\[]", label[:200]):
        rest = label[gap.end() :]
        if is_quantity(rest) and (gap[0][-1] in "([" or quantity_in(rest) in TO_REFLECTANCE):
            return label[: gap.start()]
    return label


def _quantity_of(word: re.Match[str]) -> str:
    return list(_WORDS)[int(str(word.lastgroup)[1:])]
