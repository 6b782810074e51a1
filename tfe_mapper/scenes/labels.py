"""What the name of a product, file or layer says: a band, a date, or that it is unfit."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import date, timedelta

from ..bands.band import COLOURS_NM, SYNONYMS, band_number
from ..bands.sensors import SENSORS
from ..errors import InputError
from ..translation import tr

_MENTION = re.compile(
    r"(?i)(?<![a-z0-9])((?:s[rt]_)?b(?:0?8a|0?3n|[01]?\d)|scl|qa_pixel|qa_radsat|qa60|fmask|"
    r"\d{3,4}nm|swir[3-8]|"
    rf"red[ _-]edge|{'|'.join([*COLOURS_NM, *SYNONYMS])})(?![a-z0-9])"
)
_NOT_REFLECTANCE = re.compile(
    r"(?i)scl|aot|wvp|fmask|datamask|alpha|cl[dmp]|snw|qa\d*|b10|(qa|sr_qa|st|msk|tci)_.*|.*_qa"
)
_LEVEL_1 = re.compile(
    r"(?<![A-Z0-9])(?:(?:S2MSI|MSIL|L|LEVEL-?)(1C|1TP|1GT|1GS)"
    r"|LANDSAT_?[\d-]+(?:_(?:MSS|TM|ETM\+?))?_L(1))(?![A-Z0-9])"
)
_TOP_OF_AIR = re.compile(r"(?<![A-Z0-9])TOA(?![A-Z0-9])")
_CORRECTORS = "flaash|atcor|quac|sen2cor|acolite"
_LEVEL_2 = re.compile(
    rf"(?i)L2A|{_CORRECTORS}|atm[a-z]*[ _-]?cor"
    r"|(?<![a-z0-9])(hls|correct|surface[ _-]?refl|(boa|sr|dos1?|siac)(?![a-z]))"
)
_PRODUCT_ID = re.compile(r"HLS\.?[LS]30|S2[A-D]_|L[COTE]0\d_|T\d\d[A-Z]{3}_|ENMAP\d+-")
_RADIANCE = re.compile(
    r"(?i:(?<![a-z])rdn(?![a-z])|radiance|AST_L1|_3[AB]_(Analytic|Visual))|W[ /].{0,20}\bsr\b"
)
_CORRECTED = re.compile(rf"(?i)refl|rfl|correct|{_CORRECTORS}|Analytic.*_SR")
# The scaling of products that have no metadata file to state it.
_SCALINGS = {r"^HLS\.?[LS]30": "x10000", r"_Analytic.*_SR": "x10000"}
_BROWSER_FILE = re.compile(r"(Sentinel|Landsat).*_\(Raw\)")
_BROWSER_SCALINGS = {"uint16": "x65535", "uint8": "x255"}


def band_in_text(text: str) -> tuple[str, str]:
    """The band or quality layer that a file's name mentions last, and the rest of the name.

    Examples
    --------
    >>> band_in_text("T29UNU_20221005_B8A_20m")
    ('B8A', 'T29UNU_20221005')
    """
    text = re.sub(r"(?i)[_-](?:[126]0m|jp2)(?![a-z0-9])|_(VNIR|SWIR)(?=_B)", "", text)
    if not (mentions := list(_MENTION.finditer(text))):
        return "", text
    last = mentions[-1]
    return last[0], (text[: last.start()] + text[last.end() :]).strip("_-. ")


def is_auxiliary(name: str) -> bool:
    """Whether a name is that of a quality, thermal or other layer that is not reflectance."""
    return bool(_NOT_REFLECTANCE.fullmatch(name))


def refuse_unfit(name: str, *labels: str) -> None:
    """Refuse a product that its labels show to be Level-1. Corrected ones often keep its name."""
    for label in (each.upper() for each in labels if not is_level_2(each)):
        if level := _LEVEL_1.search(label):
            raise _level_1(name, f"L{level[1] or level[2]}")
        if _TOP_OF_AIR.search(label) and names_a_satellite(label):
            raise _level_1(name, "TOA")


def _level_1(name: str, level: str) -> InputError:
    return InputError(
        "{name} is a Level-1 product ({level}), not corrected for the atmosphere. "
        "Download its Level-2 product, of surface reflectance.",
        name=name,
        level=level,
    )


def refuse_level_1_bands(name: str, bands: Collection[str], sensor: str | None) -> None:
    """Refuse a scene with a band that its sensor's corrected products leave out."""
    only = SENSORS[sensor].level_1_band if sensor else ""
    found = [band for band in bands if only and band_number(band) == band_number(only)]
    # HLS keeps the cirrus band, and only corrected products have these quality layers.
    if found and not is_level_2(name) and not {"SCL", "FMASK"} & set(map(str.upper, bands)):
        raise InputError(
            "{name} has the band {band}, which only Level-1 products have, so it is not "
            "corrected for the atmosphere. Download the Level-2 product. If you have corrected "
            "it, skip that band with a dash (--band-order), or move its file away.",
            name=name,
            band=found[0],
        )


def is_level_2(label: str) -> bool:
    """Whether a name speaks of a correction for the atmosphere."""
    return bool(_LEVEL_2.search(label))


def is_product_id(label: str) -> bool:
    """Whether a name starts as a provider's does, so that a date in it is the scene's."""
    return bool(_PRODUCT_ID.match(label))


def names_a_satellite(label: str) -> bool:
    """Whether a name is about a satellite, so that ``L1C`` in it is no bench or pit."""
    return is_product_id(label) or bool(re.search(r"(?i)sentinel|landsat|MSIL1C|^S2_", label))


def refuse_radiance(name: str, *labels: str) -> None:
    """Refuse a file whose name, description or unit shows radiance, and not its correction."""
    found = next(filter(None, map(_RADIANCE.search, labels)), None)
    if found and not any(map(_CORRECTED.search, labels)):
        raise not_reflectance(name, tr("'{text}' in its name or header", text=found[0].strip("_")))


def not_reflectance(name: str, evidence: str) -> InputError:
    """The refusal of radiance or counts."""
    return InputError(
        "{name} holds radiance or raw counts, to judge by {evidence}. They change with the sun "
        "and the air. Order the product of surface reflectance, or correct this one first.",
        name=name,
        evidence=evidence,
    )


def scaling_labelled(label: str) -> str | None:
    """The scaling that a product's name implies."""
    return next((name for pattern, name in _SCALINGS.items() if re.search(pattern, label)), None)


def browser_scaling(label: str, dtype: str) -> str | None:
    """Copernicus Browser stretches its raw bands over the whole range of their type."""
    return _BROWSER_SCALINGS.get(dtype) if _BROWSER_FILE.search(label) else None


def baseline_labelled(label: str) -> float | None:
    """The processing baseline in the name of a Sentinel-2 product."""
    return int(match[1]) / 100 if (match := re.search(r"_N(\d{4})_R\d{3}", label)) else None


def iso_date(text: str) -> str:
    """The first date in a text, as 2022-10-05, 20221005 or HLS's day 2022278; empty for none."""
    if day := re.search(r"(?:HLS.*?[._]|doy)(20\d\d)([0-3]\d\d)(?:\d{6})?(?!\d)", text):
        return (date(int(day[1]), 1, 1) + timedelta(int(day[2]) - 1)).isoformat()
    for match in re.finditer(r"(?<!\d)(19[89]\d|20\d\d)-?(\d\d)-?(\d\d)(?!\d)", text):
        with suppress(ValueError):
            return date(*map(int, match.groups())).isoformat()
    return ""
