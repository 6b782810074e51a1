"""What the name of a product, file or layer says: a band, a date, or that it is unfit."""

import re
from contextlib import suppress
from datetime import date

from ..bands.band import COLOURS_NM, SYNONYMS
from ..errors import InputError

_MENTION = re.compile(
    r"(?i)(?<![a-z0-9])((?:s[rt]_)?b(?:0?8a|[01]?\d)|scl|qa_pixel|qa_radsat|qa60|fmask|"
    rf"{'|'.join([*COLOURS_NM, *SYNONYMS])})(?![a-z0-9])"
)
_NOT_REFLECTANCE = re.compile(
    r"(?i)scl|aot|wvp|fmask|datamask|alpha|cl[dmp]|snw|qa\d*|b10|(qa|sr_qa|st|msk|tci)_.*|.*_qa"
)
_LEVEL_1 = re.compile(r"(?<![A-Z0-9])(?:S2MSI|MSIL|L)(1C|1TP|1GT|1GS)(?![A-Z0-9])")
_OLD_LANDSAT = re.compile(r"^(L[TEM]0[1-7]_|LANDSAT[_-][1-7]$)")


def band_in_text(text: str) -> tuple[str, str]:
    """The band or quality layer that a file's name mentions last, and the rest of the name.

    Examples
    --------
    >>> band_in_text("T29UNU_20221005_B8A_20m")
    ('B8A', 'T29UNU_20221005')
    """
    text = re.sub(r"(?i)[_-][126]0m(?![a-z0-9])", "", text)
    for match in reversed(list(_MENTION.finditer(text))):
        return match[0], (text[: match.start()] + text[match.end() :]).strip("_-. ")
    return "", text


def is_auxiliary(name: str) -> bool:
    """Whether a name is that of a quality, thermal or other layer that is not reflectance."""
    return bool(_NOT_REFLECTANCE.fullmatch(name))


def refuse_unfit(name: str, *labels: str) -> None:
    """Refuse a product that its labels show to be Level-1, or of an earlier Landsat."""
    for label in map(str.upper, labels):
        if level := _LEVEL_1.search(label):
            raise InputError(
                "{name} is a Level-1 product ({level}), not corrected for the atmosphere. "
                "Download Sentinel-2 Level-2A or Landsat Collection 2 Level-2.",
                name=name,
                level=f"L{level[1]}",
            )
        if _OLD_LANDSAT.search(label):
            raise InputError(
                "{name} is from Landsat 7 or earlier, whose bands differ. Use Landsat 8 or 9.",
                name=name,
            )


def iso_date(text: str) -> str:
    """The first date in a text, such as 2022-10-05 or 20221005; empty where there is none."""
    for match in re.finditer(r"(?<!\d)(20\d\d)-?(\d\d)-?(\d\d)(?!\d)", text):
        with suppress(ValueError):
            return date(*map(int, match.groups())).isoformat()
    return ""
