"""Sensors, and which band a name stands for.

A band's identity is ``B02`` (Sentinel-2), ``SR_B2`` (Landsat), a common name such as ``blue``,
a bare ``B2`` whose sensor is unknown, or a name of the user's own.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..errors import InputError
from ..translation import listing, tr

SENTINEL_2 = "sentinel-2"
LANDSAT = "landsat"


@dataclass(frozen=True)
class Band:
    """One band of a sensor."""

    name: str
    centre_nm: float
    common_name: str


SENSORS: dict[str, tuple[Band, ...]] = {
    SENTINEL_2: (
        Band("B01", 442.7, "coastal"),
        Band("B02", 492.7, "blue"),
        Band("B03", 559.8, "green"),
        Band("B04", 664.6, "red"),
        Band("B05", 704.1, "rededge1"),
        Band("B06", 740.5, "rededge2"),
        Band("B07", 782.8, "rededge3"),
        Band("B08", 832.8, "nir"),
        Band("B8A", 864.7, "nir08"),
        Band("B09", 945.1, "nir09"),
        Band("B11", 1613.7, "swir1"),
        Band("B12", 2202.4, "swir2"),
    ),
    LANDSAT: (
        Band("SR_B1", 443.0, "coastal"),
        Band("SR_B2", 482.6, "blue"),
        Band("SR_B3", 561.3, "green"),
        Band("SR_B4", 654.6, "red"),
        Band("SR_B5", 864.6, "nir"),
        Band("SR_B6", 1609.1, "swir1"),
        Band("SR_B7", 2201.2, "swir2"),
    ),
}

_COMMON = {band.common_name: band for band in SENSORS[SENTINEL_2]}
_NAMED = {band.name: band for bands in SENSORS.values() for band in bands} | _COMMON
_SYNONYMS = {"swir16": "swir1", "swir22": "swir2", "nearinfrared": "nir"}
_WATER_VAPOUR = ("B09", "B9", "nir09")
_NUMBERED = re.compile(r"(sr)?b0?(8a|1[0-2]|[1-9])")
# What exports append to a name: B02_10m, B2_median, B4 (665 nm), "B4, central wavelength 665 nm".
_REMARK = re.compile(r"(_(\d0m|mean|median)|\s*[,(].*)$")
_MENTION = re.compile(
    r"(?i)(?<![a-z0-9])((?:s[rt]_)?b(?:0?8a|[01]?\d)|scl|qa_pixel|qa_radsat|qa60|fmask|"
    rf"{'|'.join([*_COMMON, *_SYNONYMS])})(?![a-z0-9])"
)
_NOT_REFLECTANCE = re.compile(
    r"(?i)scl|aot|wvp|fmask|datamask|alpha|cl[dmp]|snw|qa\d*|b10|(qa|sr_qa|st|msk|tci)_.*|.*_qa"
)


@dataclass(frozen=True)
class Bands:
    """The bands of a table or a scene.

    Attributes
    ----------
    sensor
        A key of ``SENSORS``, or None where it is unknown.
    columns
        For each band's identity, in order of wavelength, the name that holds it.
    """

    sensor: str | None
    columns: dict[str, str]

    @property
    def need_sensor(self) -> bool:
        """Whether these are bare numbers, which mean other colours on each sensor."""
        return self.sensor is None and any(map(_number, self.columns))


def find_bands(names: Iterable[str], sensor: str | None = None) -> Bands:
    """Pick the bands out of a table's column names or a stack's band names.

    Examples
    --------
    >>> find_bands(["id", "b2", "B8A", "SCL"])
    Bands(sensor='sentinel-2', columns={'B02': 'b2', 'B8A': 'B8A'})
    """
    names = list(names)
    numbered = [name for name in names if _number(name)]
    common = [name for name in names if _plain(name) in _COMMON]
    if len(common) > len(numbered):
        pairs = [(_plain(name), name) for name in common]
    else:
        sensor = _sensor_of(numbered, sensor)
        pairs = [(_identity(name, sensor), name) for name in numbered]
    columns: dict[str, str] = {}
    for identity, name in sorted(filter(all, pairs), key=lambda pair: _order(pair[0])):
        if columns.setdefault(identity, name) != name or names.count(name) > 1:
            raise InputError(
                tr(
                    "'{first}' and '{second}' both name the band {band}. Remove or rename one.",
                    first=columns[identity],
                    second=name,
                    band=identity,
                )
            )
    return Bands(sensor, columns)


def is_band_name(name: str) -> bool:
    """Whether a name stands for a band of a known sensor."""
    return bool(_number(name)) or _plain(name) in _COMMON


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


def identity_on(name: str, sensor: str) -> str:
    """A sensor's own name for a band; empty if it has no such band."""
    plain = "nir" if sensor == LANDSAT and _plain(name) == "nir08" else _plain(name)
    named = (band.name for band in SENSORS[sensor] if band.common_name == plain)
    return _identity(name, sensor) if _number(name) else next(named, "")


def is_auxiliary(name: str) -> bool:
    """Whether a name is that of a quality, thermal or other layer that is not reflectance."""
    return bool(_NOT_REFLECTANCE.fullmatch(name))


def default_bands(identities: Iterable[str]) -> list[str]:
    """The bands that a model uses unless told otherwise: all but water vapour."""
    return [identity for identity in identities if identity not in _WATER_VAPOUR]


def band_of(identity: str) -> Band | None:
    """The wavelength and common name behind an identity, where they are known."""
    return _NAMED.get(identity)


def match_bands(wanted: Sequence[str], sensor: str | None, found: Bands, name: str) -> list[str]:
    """The names in ``found`` that hold a model's bands, in the model's order.

    Parameters
    ----------
    wanted, sensor
        The model's band identities and sensor.
    found, name
        The bands of a scene or table, and what messages call it.
    """
    if sensor and found.sensor and sensor != found.sensor:
        raise InputError(
            tr(
                "The model was trained on {sensor} bands, but {name} is {other}, whose bands see "
                "other wavelengths. Use {sensor} data, or train a model on {other}.",
                sensor=sensor,
                name=name,
                other=found.sensor,
            )
        )
    # A table of bare numbers is taken to be of the model's sensor; a scene always states its own.
    shared = sensor if found.sensor or found.need_sensor else None
    held = _by_identity(found, shared)
    missing = [band for band in wanted if _key(band, shared) not in held]
    if not missing:
        return [held[_key(band, shared)] for band in wanted]
    likely = sensor or found.sensor
    if all(_key(band, likely) in _by_identity(found, likely) for band in wanted):
        raise InputError(
            tr(
                "The model's bands are {wanted} and those of {name} are {found}, but the sensor "
                "of one is unknown. If both are {sensor}, set the sensor (--sensor {sensor}).",
                wanted=listing(wanted),
                name=name,
                found=listing(found.columns),
                sensor=likely,
            )
        )
    raise InputError(
        tr(
            "{name} lacks {missing}, which the model needs. Its bands are: {found}. Supply what "
            "is missing, or train a model on the bands that it has.",
            name=name,
            missing=listing(missing),
            found=listing(found.columns) or "-",
        )
    )


def _by_identity(found: Bands, sensor: str | None) -> dict[str, str]:
    return {_key(identity, sensor): column for identity, column in found.columns.items()}


def _key(identity: str, sensor: str | None) -> str:
    """One spelling for all of a band's names on a sensor."""
    return ((sensor and identity_on(identity, sensor)) or identity).casefold()


def _plain(name: str) -> str:
    plain = re.sub(r"[\s_-]", "", _REMARK.sub("", name.strip().casefold()))
    return _SYNONYMS.get(plain, plain)


def _number(name: str) -> str:
    match = _NUMBERED.fullmatch(_plain(name))
    return match[2].upper() if match else ""


def _identity(name: str, sensor: str | None) -> str:
    """Empty for a number that is no reflectance band of the sensor."""
    number = _number(name)
    if sensor is None:
        return f"B{number}"
    identity = f"B{number:0>2}" if sensor == SENTINEL_2 else f"SR_B{number}"
    return identity if identity in _NAMED else ""


def _order(identity: str) -> float:
    return _NAMED[identity].centre_nm if identity in _NAMED else int(identity[1:])


def _sensor_of(numbered: list[str], given: str | None) -> str | None:
    numbers = set(map(_number, numbered))
    shown = set()
    if any(_plain(name).startswith("sr") for name in numbered):
        shown.add(LANDSAT)
    # Beside a B10, these may be Landsat's panchromatic and thermal bands.
    likely = "10" not in numbers and ("11" in numbers or "b08" in map(_plain, numbered))
    if numbers & {"8A", "12"} or (likely and given != LANDSAT):
        shown.add(SENTINEL_2)
    if len(shown | {given} - {None}) > 1:
        raise InputError(
            tr(
                "The bands {bands} are not all {sensor} bands. Check the sensor (--sensor), and "
                "keep one sensor's bands.",
                bands=listing(numbered, most=20),
                sensor=given or SENTINEL_2,
            )
        )
    return given or next(iter(shown), None)
