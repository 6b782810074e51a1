"""A model's inputs among those of a scene or a table: by wavelength and width, else by name."""

from ..bands.band import Band
from ..bands.naming import is_ambiguous
from ..errors import InputError
from ..translation import listing
from .features import Features


def match(wanted: Features, found: Features, source: str) -> list[str]:
    """The names in ``found`` that hold the model's inputs, in its order; or refuse, saying why."""
    partners = _partners(wanted, found)
    if missing := [
        band for band, partner in zip(wanted.bands, partners, strict=True) if not partner
    ]:
        raise _mismatch(missing, wanted, found, source)
    return partners


def _partners(wanted: Features, found: Features) -> list[str]:
    """Each band's partner, or an empty name. No band serves twice."""
    free, partners = list(found.bands), []
    for band in wanted.bands:
        fitting = (each for each in free if _fits(band, each))
        partner = min(fitting, key=lambda each: _shift_nm(band, each), default=None)
        partners.append(free.pop(free.index(partner)).name if partner else "")
    return partners


def _fits(band: Band, other: Band) -> bool:
    if band.wavelength_nm:
        return band.is_like(other)
    same_name = band.name.casefold() == other.name.casefold()
    return same_name and is_ambiguous(band) == is_ambiguous(other)


def _shift_nm(band: Band, other: Band) -> float:
    return abs((band.wavelength_nm or 0) - (other.wavelength_nm or 0))


def _mismatch(missing: list[Band], wanted: Features, found: Features, source: str) -> InputError:
    if wanted.sensor and found.sensor and wanted.sensor != found.sensor:
        return InputError(
            "The model was trained on {sensor} bands, but {name} is {other}, whose bands see "
            "other wavelengths. Use {sensor} data, or train a model on {other}.",
            sensor=wanted.sensor,
            name=source,
            other=found.sensor,
        )
    sensor = wanted.sensor or found.sensor
    if all(_partners(wanted.on_sensor(sensor), found.on_sensor(sensor))):
        return InputError(
            "The model's bands are {wanted} and those of {name} are {found}, but the sensor "
            "of one is unknown. If both are {sensor}, set the sensor (--sensor {sensor}).",
            wanted=listing(wanted.names),
            name=source,
            found=listing(found.names),
            sensor=sensor,
        )
    return InputError(
        "{name} lacks {missing}, which the model needs. Its bands are: {found}. Supply what "
        "is missing, or train a model on the bands that it has.",
        name=source,
        missing=listing(missing),
        found=listing(found.bands) or "-",
    )
