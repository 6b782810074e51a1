"""A band is the light that it sees. Its name is only a hint of that."""

import re
from collections.abc import Collection
from dataclasses import dataclass

# Where the light of a common name lies, near enough to order bands and to mask by them.
COLOURS_NM = {
    **{"coastal": 443, "blue": 490, "green": 560, "yellow": 605, "red": 665},
    **{"rededge1": 704, "rededge": 717, "rededge2": 740, "rededge3": 783},
    **{"nir1": 831, "nir": 842, "nir08": 865, "nir2": 906, "nir09": 945},
    **{"swir1": 1610, "swir2": 2200},
}
SYNONYMS = {"swir16": "swir1", "swir22": "swir2", "nearinfrared": "nir"}
# What exports append to a name: B02_10m, B2_median, B4 (665 nm), "B4, central wavelength 665 nm".
_REMARK = re.compile(r"(_(\d0m|mean|median)|\s*[,(].*)$")
_NUMBERED = re.compile(r"(s[rt])?b(?:(?<=srb)and)?0?(8a|3n|1[0-2]|[1-9])")
_COLOUR_AT_END = re.compile(r"(?i)(?<![a-z])(green|red|nir)([ _]?[12])?$")
_LIGHT = re.compile(
    r"(?i)(?:(\d+\.?\d*) ?[-\u2013] ?)?(\d+\.?\d*)[ _]?(?:nm|nanomet|[u\u00b5\u03bc]m\b|micro)"
    r"|^(\d{3,4}(?:\.\d+)?)$"
)
FEWEST_IN_A_SPECTRUM = 25  # WorldView-3 has 16 bands
# Two satellites of one mission differ by up to a fifth of a band's width.
_SHIFT_IN_WIDTHS = 0.25
WIDTH_RATIO = 1.35
_SHIFT_WITHOUT_WIDTH_NM = 5.0


@dataclass(frozen=True)
class Band:
    """A band's name and, where they are known, its centre and its width at half height."""

    name: str
    wavelength_nm: float | None = None
    width_nm: float | None = None

    def __post_init__(self) -> None:
        if not all(nm is None or 0 < nm < 1e6 for nm in (self.wavelength_nm, self.width_nm)):
            raise ValueError("a band's wavelength or width is impossible")

    def __str__(self) -> str:
        light = "/".join(f"{nm:.5g}" for nm in (self.wavelength_nm, self.width_nm) if nm)
        if self.wavelength_nm and self.name in ("", wavelength_header(self.wavelength_nm)):
            return f"{light} nm"
        return f"{self.name} ({light} nm)" if light else self.name

    @property
    def nominal_nm(self) -> float | None:
        """Its wavelength, or else that of the colour which it is named after."""
        ending = _COLOUR_AT_END.search(self.name)
        return self.wavelength_nm or COLOURS_NM.get(
            ending[1].lower() if ending else plain_name(self.name)
        )

    def shift_nm(self, other: "Band") -> float:
        """How far apart their centres lie."""
        return abs((self.wavelength_nm or 0) - (other.wavelength_nm or 0))

    def is_like(self, other: "Band") -> bool:
        """Whether both are known to see the same light.

        Examples
        --------
        >>> red = Band("B04", 664.6, 31)
        >>> red.is_like(Band("red", 665)), red.is_like(Band("narrow", 665, 10))
        (True, False)
        """
        if not (self.wavelength_nm and other.wavelength_nm):
            return False
        widths = [band.width_nm for band in (self, other) if band.width_nm]
        shift = self.shift_nm(other)
        if not widths:
            return shift <= _SHIFT_WITHOUT_WIDTH_NM
        return shift <= _SHIFT_IN_WIDTHS * min(widths) and max(widths) <= WIDTH_RATIO * min(widths)


@dataclass(frozen=True)
class Covariate:
    """An input that is no reflectance, such as a magnetic survey. Its unit may be unknown."""

    name: str
    unit: str = ""


def in_nanometres(name: str, centre: float, width: float = 0) -> Band:
    """A band from its centre and width, each in nm or, where it is too small, in micrometres."""
    light = (centre * (1000 if centre < 100 else 1), width * (1000 if width < 0.5 else 1))
    return Band(name, *(round(nm, 6) if 0 < nm < 1e6 else None for nm in light))


def named_band(name: str) -> Band:
    """A band with the light that its name states, if it states any.

    Examples
    --------
    >>> for name in ("B4 (665 nm)", "0.45-0.51 um", "B4"):
    ...     print(named_band(name).wavelength_nm, named_band(name).width_nm)
    665.0 None
    480.0 60.0
    None None
    """
    if not (match := _LIGHT.search(name)):
        return Band(name)
    high = float(match[2] or match[3])
    # In "B2-490nm", the 2 starts no range.
    low = float(match[1]) if match[1] and high / 2 < float(match[1]) < high else high
    return in_nanometres(name, (low + high) / 2, high - low)


def wavelength_header(wavelength_nm: float) -> str:
    """How a column is headed: ``350`` or ``350.5``."""
    return f"{wavelength_nm:.4f}".rstrip("0").rstrip(".")


def is_spectrum(bands: Collection[Band]) -> bool:
    """Whether bands are a hyperspectral cube's, and so go through a recipe."""
    return len(bands) >= FEWEST_IN_A_SPECTRUM and all(band.wavelength_nm for band in bands)


def plain_name(name: str) -> str:
    """One spelling for the many that people and programs give a band."""
    plain = re.sub(r"[\s_-]", "", _REMARK.sub("", name.strip().casefold()))
    return SYNONYMS.get(plain, plain)


def band_number(name: str) -> tuple[str, str]:
    """The prefix and number of a name such as ``SR_B2``; both are empty for any other name."""
    match = _NUMBERED.fullmatch(plain_name(name))
    return ((match[1] or "").upper(), match[2].upper()) if match else ("", "")


def is_counted(names: Collection[str]) -> bool:
    """Whether names only count, as B1, B2, B3 or stack_1, stack_2 do."""
    parts = [re.fullmatch(r"(.*?)(\d+)", plain_name(name)) for name in names]
    counts = {(match[1], int(match[2])) for match in parts if match}
    return len(names) > 2 and counts == {
        (min(counts, default=("",))[0], n + 1) for n in range(len(names))
    }


def runs_past_any_sensor(names: Collection[str]) -> bool:
    """Whether names such as B13 and B14 show that B4 or B8 is only a place in a longer file."""
    return {"b13", "b14"} <= set(map(plain_name, names))


def is_band_name(name: str) -> bool:
    """Whether a name is a band's number or a colour."""
    return bool(band_number(name)[1]) or plain_name(name) in COLOURS_NM
