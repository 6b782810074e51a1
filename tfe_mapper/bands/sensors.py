"""The sensors, as data. To add one, add an entry."""

import re
from dataclasses import dataclass

from .band import Band, band_number, plain_name

SENTINEL_2 = "sentinel-2"
LANDSAT = "landsat"


@dataclass(frozen=True, eq=False)
class Sensor:
    """What is known of a sensor.

    Attributes
    ----------
    colours
        Its bands of surface reflectance, by their common names, in order of wavelength.
    others
        Its other numbered bands: thermal, panchromatic or cirrus.
    label
        A pattern that its products' and platforms' names hold.
    hallmark
        A spelling that by custom means this sensor, though others have that number too.
    """

    colours: dict[str, Band]
    others: tuple[str, ...] = ()
    label: str = ""
    hallmark: str = ""

    @property
    def bands(self) -> tuple[Band, ...]:
        """Its bands of surface reflectance."""
        return tuple(self.colours.values())

    def band(self, name: str) -> Band | None:
        """The band that a name, number or colour stands for."""
        colour = plain_name(name)
        by_colour = self.colours.get(colour) or self.colours.get(colour.replace("nir08", "nir"))
        return by_colour or next((each for each in self.bands if _same(name, each.name)), None)

    def has(self, name: str) -> bool:
        """Whether it has such a band, of reflectance or not."""
        return bool(self.band(name)) or any(_same(name, other) for other in self.others)


def _same(name: str, own: str) -> bool:
    (prefix, number), (own_prefix, own_number) = band_number(name), band_number(own)
    return bool(number) and number == own_number and prefix in ("", own_prefix)


SENSORS = {
    SENTINEL_2: Sensor(
        {
            "coastal": Band("B01", 442.7, 19.0),
            "blue": Band("B02", 492.7, 64.0),
            "green": Band("B03", 559.8, 35.0),
            "red": Band("B04", 664.6, 31.0),
            "rededge1": Band("B05", 704.1, 14.0),
            "rededge2": Band("B06", 740.5, 14.0),
            "rededge3": Band("B07", 782.8, 19.0),
            "nir": Band("B08", 832.8, 105.0),
            "nir08": Band("B8A", 864.7, 21.0),
            "nir09": Band("B09", 945.1, 20.0),
            "swir1": Band("B11", 1613.7, 90.0),
            "swir2": Band("B12", 2202.4, 174.0),
        },
        others=("B10",),
        label=r"sentinel[ _-]?2|^S2[A-D]_|^T\d\d[A-Z]{3}_\d{8}T|HLS\.S30",
        hallmark="B08",
    ),
    LANDSAT: Sensor(
        {
            "coastal": Band("SR_B1", 443.0, 16.0),
            "blue": Band("SR_B2", 482.6, 60.0),
            "green": Band("SR_B3", 561.3, 57.0),
            "red": Band("SR_B4", 654.6, 37.0),
            "nir": Band("SR_B5", 864.6, 28.0),
            "swir1": Band("SR_B6", 1609.1, 85.0),
            "swir2": Band("SR_B7", 2201.2, 187.0),
        },
        others=("B8", "B9", "ST_B10", "B11"),
        label=r"landsat[ _-]?[89](?!\d)|^L[CO]0[89]_|HLS\.L30",
    ),
}


def sensor_labelled(label: str) -> str | None:
    """The sensor that a product's or a platform's name states.

    Examples
    --------
    >>> sensor_labelled("LC09_L2SP_112081"), sensor_labelled("Sentinel-2B"), sensor_labelled("pit")
    ('landsat', 'sentinel-2', None)
    """
    stated = [
        name for name, each in SENSORS.items() if each.label and re.search(each.label, label, re.I)
    ]
    return stated[0] if len(stated) == 1 else None
