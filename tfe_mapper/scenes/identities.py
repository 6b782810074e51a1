"""Which of a scene's layers are bands of reflectance, and what light each one sees.

A stated wavelength outranks a name, and a name outranks a place in the file.
"""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from statistics import median

from ..bands.band import (
    Band,
    band_number,
    is_band_name,
    is_counted,
    is_spectrum,
    plain_name,
    runs_past_any_sensor,
    wavelength_header,
)
from ..bands.naming import fitting_sensors, identify, is_ambiguous
from ..bands.sensors import SENSORS, Sensor
from ..errors import InputError
from ..progress import warn
from ..translation import listing
from .labels import is_auxiliary
from .scene import StoredBand

Stated = dict[StoredBand, Band]

_NO_NAME = re.compile(r"(?i)((band|layer)[ _]?\d*)?")
_REFLECTIVE_NM = (250, 3000)


def identified(stated: Stated, sensor: str | None, scene: str) -> tuple[str | None, Stated]:
    """The sensor, where it is known, and the bands. What is not read is named."""
    if any(band.wavelength_nm for band in stated.values()):
        sensor, bands = _by_wavelength(stated, sensor, scene)
    else:
        sensor, bands = _by_name(_named(stated, sensor, scene), sensor, scene)
    if not bands:
        raise InputError("{name} holds no bands of reflectance.", name=scene)
    if others := [band.name or layer.index for layer, band in stated.items() if layer not in bands]:
        warn("Not read, as they are no known bands of reflectance: {names}.", names=listing(others))
    return sensor, bands


def _by_wavelength(stated: Stated, given: str | None, scene: str) -> tuple[str | None, Stated]:
    """A sensor's bands only where the wavelengths bear their names, or the user, out."""
    with_nm = {layer: band for layer, band in stated.items() if band.wavelength_nm}
    if given:
        names = {layer: _name_by_light(band, given, scene) for layer, band in with_nm.items()}
        return _by_name(stated | {layer: Band(names[layer]) for layer in with_nm}, given, scene)
    counts = {
        name: sum(bool(each.band(band.name)) for band in with_nm.values())
        for name, each in SENSORS.items()
        if all(_bears_out(each, band) for band in with_nm.values())
    }
    best = [name for name, count in counts.items() if count == max(counts.values())]
    if len(best) == 1:
        return _by_name(stated, best[0], scene)
    others = [b.name for b in stated.values() if not (b.wavelength_nm or is_auxiliary(b.name))]
    if len(others) >= len(with_nm) and not any(
        is_band_name(n) or _NO_NAME.fullmatch(n) for n in others
    ):
        return _by_name(stated, None, scene)  # a few names of the stack's own mention their light
    return None, _own_light(with_nm)


def _bears_out(sensor: Sensor, band: Band) -> bool:
    own = sensor.band(band.name)
    is_known = bool(band_number(band.name)[1]) and sensor.has(band.name)
    return is_known and (own is None or own.shift_nm(band) <= (own.width_nm or 0) / 2)


def _name_by_light(band: Band, sensor: str, scene: str) -> str:
    centre = replace(band, width_nm=None)
    like = [own for own in SENSORS[sensor].bands if own.is_like(centre)]
    if like:
        return min(like, key=centre.shift_nm).name
    if _bears_out(SENSORS[sensor], band):
        return band.name
    raise InputError(
        "{name} states the band {band}, which {sensor} does not have. Leave the sensor (--sensor) "
        "unset, so that the wavelengths are used.",
        name=scene,
        band=band,
        sensor=sensor,
    )


def _own_light(with_nm: Stated) -> Stated:
    """Bands in order of wavelength, named by it unless they are few and have names that serve."""
    by_nm: dict[str, tuple[StoredBand, float]] = {}
    for layer, band in with_nm.items():
        if _REFLECTIVE_NM[0] <= (nm := band.wavelength_nm or 0) <= _REFLECTIVE_NM[1]:
            by_nm.setdefault(wavelength_header(nm), (layer, nm))
    ordered = sorted(by_nm.items(), key=lambda item: item[1][1])
    bands = {layer: replace(with_nm[layer], name=header) for header, (layer, _) in ordered}
    if is_spectrum(bands.values()):
        spacing = round(median(b - a for a, b in pairwise(nm for _, (_, nm) in ordered)), 3)
        return {layer: replace(b, width_nm=b.width_nm or spacing) for layer, b in bands.items()}
    names = {layer: with_nm[layer].name for layer in bands}
    names |= {layer: plain_name(name) for layer, name in names.items() if is_band_name(name)}
    if _repeats(names) or any(_NO_NAME.fullmatch(n) or band_number(n)[1] for n in names.values()):
        return bands
    return {layer: replace(band, name=names[layer]) for layer, band in bands.items()}


def _named(stated: Stated, sensor: str | None, scene: str) -> Stated:
    """Names for bands that have none, or only their place, from the order of the sensor's stack."""
    names = {layer: band.name for layer, band in stated.items()}
    if not is_counted(names.values()):
        names = {layer: name for layer, name in names.items() if not is_auxiliary(name)}
    is_blank = [bool(_NO_NAME.fullmatch(name)) for name in names.values()]
    if sensor and not any(map(SENSORS[sensor].has, names.values())):
        # OpenDroneMap alone does not stack its bands by wavelength.
        order = [] if scene.startswith("odm_") else SENSORS[sensor].stack_of(len(names))
        if order and (all(is_blank) or is_counted(names.values())):
            warn(
                "The bands of {name} are taken to be {bands}.", name=scene, bands=listing(order, 20)
            )
            return stated | dict(zip(names, map(Band, order), strict=True))
    if any(is_blank) or runs_past_any_sensor(names.values()):
        raise InputError(
            "{name} does not name its {count} bands. List them in order (--band-order), such as "
            "B02,B03,B04,B08 or blue,green,red,nir; or give their wavelengths (--wavelengths), "
            "a sensor (--sensor) that delivers just so many in one file, or the whole product.",
            name=scene,
            count=len(names),
        )
    return stated


def _by_name(stated: Stated, sensor: str | None, scene: str) -> tuple[str | None, Stated]:
    """Known bands or, where few names are known, the stack's own."""
    layers = {band.name: layer for layer, band in stated.items()}
    own = {layer: band.name for layer, band in stated.items() if not is_auxiliary(band.name)}
    sensor, bands = identify([band.name for band in stated.values()], sensor)
    if len(bands) < min(4, len(own) / 2) and not all(map(is_band_name, own.values())):
        if _repeats(own):
            raise InputError(
                "Bands of {name} share a name. List their names (--band-order).", name=scene
            )
        return sensor, {layer: stated[layer] for layer in own}
    if any(map(is_ambiguous, bands.values())):
        raise InputError(
            "The bands of {name} ({bands}) could be those of {sensors}, which number their "
            "colours differently. Set the sensor (--sensor), or the wavelengths (--wavelengths).",
            name=scene,
            bands=listing(bands),
            sensors=listing(fitting_sensors(list(bands)), most=5),
        )
    return sensor, {layers[name]: band for name, band in bands.items()}


def _repeats(names: dict[StoredBand, str]) -> bool:
    return max(Counter(map(str.casefold, names.values())).values(), default=0) > 1
