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
    stacks
        The colours in each kind of stack that comes without names; by default, all of them.
    hallmark
        A spelling that by custom means this sensor, though others have that number too.
    level_1_band
        One of the others that its corrected products leave out.
    """

    colours: dict[str, Band]
    others: tuple[str, ...] = ()
    label: str = ""
    stacks: tuple[str, ...] | None = None
    hallmark: str = ""
    level_1_band: str = ""

    @property
    def bands(self) -> tuple[Band, ...]:
        """Its bands of surface reflectance."""
        return tuple(self.colours.values())

    @property
    def is_numbered(self) -> bool:
        """Whether its bands go by numbers, and not by colours."""
        return bool(band_number(self.bands[0].name)[1])

    def stack_of(self, count: int) -> list[str]:
        """The bands of a stack of so many, in order; none if the sensor has no such stack."""
        stacks = [self.colours] if self.stacks is None else [each.split() for each in self.stacks]
        return next(([self.colours[c].name for c in s] for s in stacks if len(s) == count), [])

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
    return bool(number) and own_number in (number, f"{number}N") and prefix in ("", own_prefix)


def _coloured(**light_nm: tuple[float, float]) -> dict[str, Band]:
    """Bands that are named after their colours, from each one's centre and width."""
    return {name: Band(name, *map(float, light)) for name, light in light_nm.items()}


_THEMATIC_MAPPER = {
    "blue": Band("SR_B1", 485.0, 70.0),
    "green": Band("SR_B2", 560.0, 80.0),
    "red": Band("SR_B3", 660.0, 60.0),
    "nir": Band("SR_B4", 830.0, 140.0),
    "swir1": Band("SR_B5", 1650.0, 200.0),
    "swir2": Band("SR_B7", 2215.0, 270.0),
}
_WORLDVIEW_VNIR = _coloured(
    coastal=(426, 50), blue=(481, 60), green=(545, 70), yellow=(604, 40),
    red=(660, 60), rededge=(723, 40), nir1=(831, 125), nir2=(906, 90),
)  # fmt: skip
_WORLDVIEW_SWIR = _coloured(
    swir1=(1210, 30), swir2=(1572, 40), swir3=(1661, 40), swir4=(1730, 40),
    swir5=(2165, 40), swir6=(2204, 40), swir7=(2260, 50), swir8=(2330, 70),
)  # fmt: skip
_SUPERDOVE = _coloured(
    coastalblue=(444, 21), blue=(491, 50), greeni=(532, 36), green=(566, 36),
    yellow=(612, 20), red=(666, 30), rededge=(707, 16), nir=(866, 40),
)  # fmt: skip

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
        label=r"sentinel[ _-]?2|^S2[A-D]_|^T\d\d[A-Z]{3}_\d{8}T|HLS\.?S30",
        stacks=(),  # users put B8A after B08, or last
        hallmark="B08",
        level_1_band="B10",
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
        label=r"landsat[ _-]?[89](?!\d)|^L[CO]0[89]_|landsat.OLI|HLS\.?L30",
        level_1_band="B8",
    ),
    "landsat-7": Sensor(
        _THEMATIC_MAPPER, ("ST_B6", "B8"), r"landsat[ _-]?7(?!\d)|^LE07_", level_1_band="B8"
    ),
    "landsat-5": Sensor(_THEMATIC_MAPPER, ("ST_B6",), r"landsat[ _-]?(4-)?5(?!\d)|^LT05_"),
    "landsat-4": Sensor(_THEMATIC_MAPPER, ("ST_B6",), r"landsat[ _-]?4(?!\d|-5)|^LT04_"),
    "aster": Sensor(
        {
            "green": Band("B1", 560.0, 80.0),
            "red": Band("B2", 660.0, 60.0),
            "nir": Band("B3N", 820.0, 80.0),
            "swir1": Band("B4", 1650.0, 100.0),
            "b5": Band("B5", 2165.0, 40.0),
            "b6": Band("B6", 2205.0, 40.0),
            "b7": Band("B7", 2260.0, 50.0),
            "b8": Band("B8", 2330.0, 70.0),
            "b9": Band("B9", 2395.0, 70.0),
        },
        label=r"^AST_07",
        stacks=("green red nir", "green red nir swir1 b5 b6 b7 b8 b9"),
    ),
    "worldview-3": Sensor(_WORLDVIEW_VNIR | _WORLDVIEW_SWIR),
    "worldview-3-vnir": Sensor(_WORLDVIEW_VNIR),
    "worldview-3-swir": Sensor(_WORLDVIEW_SWIR),
    "planetscope": Sensor(
        _SUPERDOVE,
        label=r"AnalyticMS_SR_8b|AnalyticMS_8b_SR",
        stacks=("blue green red nir", " ".join(_SUPERDOVE)),
    ),
    "micasense": Sensor(
        _coloured(blue=(475, 32), green=(560, 27), red=(668, 14), rededge=(717, 12), nir=(842, 57))
    ),
    "dji-p4": Sensor(
        _coloured(blue=(450, 32), green=(560, 32), red=(650, 32), rededge=(730, 32), nir=(840, 52))
    ),
    "dji-mavic-3m": Sensor(
        _coloured(green=(560, 32), red=(650, 32), rededge=(730, 32), nir=(860, 52))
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
