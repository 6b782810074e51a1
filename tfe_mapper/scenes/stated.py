"""What a file, or the user in its place, states of each band: its name and its light."""

import math
import re
from collections.abc import Sequence

from ..bands.band import Band, in_nanometres, named_band
from ..errors import InputError, ParameterError
from ..geo.raster_files import RasterFile
from .labels import band_in_text, is_auxiliary

SKIPPED = "-"
COVARIATE_TAG = "tfe_covariate"
_GIVEN = re.compile(r"(?i)(\d+\.?\d*)(?:/(\d+\.?\d*))?(?:nm|um)?")


def stated_bands(file: RasterFile, band_order: Sequence[str] = ()) -> list[Band]:
    """Each band of a file. A tag's wavelength outranks one in the band's name."""
    names = _ordered(file, band_order) if band_order else _own_names(file)
    centres, widths = _numbers(file, "wavelength"), _numbers(file, "fwhm")
    if file.header.get("wavelength_units", "").casefold() in ("index", "wavenumber", "ghz", "mhz"):
        centres = [math.nan] * len(names)
    return [
        in_nanometres(name, centre, width) if centre > 0 else named_band(name)
        for name, centre, width in zip(names, centres, widths, strict=True)
    ]


def bad_bands(file: RasterFile) -> list[bool]:
    """Which bands the bad-band list rules out."""
    return [flag == 0 for flag in _numbers(file, "bbl")]


def band_tags(band: Band) -> dict[str, str]:
    """The tags that state a band's light, as ENVI and EnMAP-Box spell them."""
    light = {"wavelength": band.wavelength_nm, "fwhm": band.width_nm}
    tags = {name: repr(nm) for name, nm in light.items() if nm}
    return {**tags, "wavelength_units": "Nanometers"} if tags else {}


def with_wavelengths(bands: list[Band], wavelengths: Sequence[str], name: str) -> list[Band]:
    """The bands with the user's wavelengths: one for each, or for each that is no quality layer."""
    items = [item for text in wavelengths for item in text.split() if item not in ("nm", "um")]
    places = range(len(bands))
    unskipped = [at for at in places if bands[at].name != SKIPPED]
    of_light = [at for at in unskipped if not is_auxiliary(bands[at].name)]
    meant = next((each for each in (places, unskipped, of_light) if len(each) == len(items)), None)
    if meant is None:
        raise InputError(
            "There are {given} wavelengths (--wavelengths), but {name} has {count} bands. Give "
            "one for each, in order; a dash skips a band.",
            given=len(items),
            name=name,
            count=len(of_light),
        )
    given = dict(zip(meant, items, strict=True))
    return [_with_light(band, given[at]) if at in given else band for at, band in enumerate(bands)]


def _with_light(band: Band, text: str) -> Band:
    if text == SKIPPED:
        return band if is_auxiliary(band.name) else Band(SKIPPED)
    match = _GIVEN.fullmatch(text)
    stated = in_nanometres(band.name, float(match[1]), float(match[2] or 0)) if match else band
    if not (match and stated.wavelength_nm):
        raise ParameterError(
            "The wavelength '{value}' (--wavelengths) must be a band's centre in nm, such as 668, "
            "or its centre and width, such as 668/14.",
            value=text,
        )
    return stated


def _numbers(file: RasterFile, key: str) -> list[float]:
    """A number for each band, from its own tag or from the header's list; NaN for none."""
    listed = [item for item in file.header.get(key, "").strip("{} ").split(",") if item.strip()]
    own = [tags.get(key) for tags in file.band_tags]
    if listed and len(listed) != len(own) and not any(own[len(listed) :]):
        raise InputError(
            "The header of {name} lists {given} values of '{key}' for {count} bands. Mend it, or "
            "export the file again.",
            name=file.name,
            given=len(listed),
            key=key,
            count=len(own),
        )
    texts = listed if len(listed) == len(own) else own
    return [_number(text or "") for text in texts]


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


def _ordered(file: RasterFile, band_order: Sequence[str]) -> list[str]:
    rest = file.names[len(band_order) :]
    if len(band_order) != len(file.names) - (rest == ("alpha",)):
        raise InputError(
            "The band order (--band-order) names {given} bands, but {name} has {count}. "
            "Name each one; a dash skips a band.",
            given=len(band_order),
            name=file.name,
            count=len(file.names),
        )
    return [*band_order, *rest]


def _own_names(file: RasterFile) -> list[str]:
    """Stacking tools name each band after its file, so that only the band differs."""
    mentions = [band_in_text(name) for name in file.names]
    if all(band for band, _ in mentions) and len({rest for _, rest in mentions}) == 1:
        return [band for band, _ in mentions]
    return list(file.names)
