"""Which of some names are bands, and whose. Where two sensors fit, neither is chosen."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..errors import InputError
from ..translation import listing
from .band import COLOURS_NM, Band, band_number, is_counted, plain_name, runs_past_any_sensor
from .sensors import SENSORS, SENTINEL_2


def identify(names: Sequence[str], sensor: str | None) -> tuple[str | None, dict[str, Band]]:
    """The sensor, where it is known, and the band behind each name that has one, in order.

    Examples
    --------
    >>> sensor, bands = identify(["id", "B8a", "b2", "SCL"], None)
    >>> sensor, {name: str(band) for name, band in bands.items()}
    ('sentinel-2', {'b2': 'B02 (492.7/64 nm)', 'B8a': 'B8A (864.7/21 nm)'})
    """
    if not sensor and runs_past_any_sensor(names):
        return None, {n: Band(n) for n in names if re.fullmatch(r"b\d+", plain_name(n))}
    numbered = [name for name in names if band_number(name)[1]]
    colours = {*COLOURS_NM, *(SENSORS[sensor].colours if sensor else ())}
    coloured = [name for name in names if plain_name(name) in colours and name not in numbered]
    if len(coloured) <= len(numbered) and numbered:
        fitting = fitting_sensors(numbered, sensor)
        sensor = fitting[0] if len(fitting) == 1 else None
    named = [(name, band_on(name, sensor)) for name in max(numbered, coloured, key=len)]
    found = sorted(
        ((name, band) for name, band in named if band), key=lambda pair: band_order_key(pair[1])
    )
    first: dict[str, str] = {}
    for name, band in found:
        if band.name in first:
            raise InputError(
                "'{first}' and '{second}' both name the band {band}. Remove or rename one.",
                first=first[band.name],
                second=name,
                band=band.name,
            )
        first[band.name] = name
    return sensor, dict(found)


def band_on(name: str, sensor: str | None) -> Band | None:
    """What a number or a colour is on a sensor; None where it is no band of reflectance there.

    A colour keeps its name. Without a sensor, a band is nothing but its name.
    """
    prefix, number = band_number(name)
    own = SENSORS[sensor].band(name) if sensor else None
    if not number:
        return replace(own or Band(name), name=plain_name(name))
    if sensor or prefix == "ST":
        return own
    return Band(f"{prefix}_B{number}".lstrip("_"))


def fitting_sensors(numbered: Sequence[str], given: str | None = None) -> list[str]:
    """The sensors that some numbered bands could belong to; refuse bands that fit none."""
    fitting = [name for name in SENSORS if all(map(SENSORS[name].has, numbered))]
    if not fitting or (given and given not in fitting):
        raise InputError(
            "The bands {bands} are not all {sensor} bands. Check the sensor (--sensor), and "
            "keep one sensor's bands.",
            bands=listing(numbered, most=20),
            sensor=given or SENTINEL_2,
        )
    if given:
        return [given]
    if is_counted(numbered) and not band_number(numbered[0])[0]:
        return list(SENSORS)  # perhaps only their places in the file
    reflective = [name for name in fitting if all(map(SENSORS[name].band, numbered))]
    spellings = set(map(plain_name, numbered))
    customary = [name for name in reflective if SENSORS[name].hallmark.casefold() in spellings]
    return customary or reflective or fitting


def is_ambiguous(band: Band) -> bool:
    """Whether a band is a bare number, which means other light on each sensor."""
    return not band.wavelength_nm and bool(band_number(band.name)[1])


def band_order_key(band: Band) -> float:
    """Bands go by their light, or else by their number; what has neither comes last."""
    return band.nominal_nm or float(
        band_number(band.name)[1].replace("A", ".5").rstrip("N") or "inf"
    )
