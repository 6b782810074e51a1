"""A band is the light that it sees. Its name is only a hint of that."""

import re
from dataclasses import dataclass

# Where the light of a common name lies, near enough to order bands and to mask by them.
COLOURS_NM = {
    **{"coastal": 443, "blue": 490, "green": 560, "red": 665},
    **{"rededge1": 704, "rededge2": 740, "rededge3": 783},
    **{"nir": 842, "nir08": 865, "nir09": 945, "swir1": 1610, "swir2": 2200},
}
SYNONYMS = {"swir16": "swir1", "swir22": "swir2", "nearinfrared": "nir"}
# What exports append to a name: B02_10m, B2_median, B4 (665 nm), "B4, central wavelength 665 nm".
_REMARK = re.compile(r"(_(\d0m|mean|median)|\s*[,(].*)$")
_NUMBERED = re.compile(r"(s[rt])?b0?(8a|1[0-2]|[1-9])")
# Two satellites of one mission differ by up to a fifth of a band's width.
_SHIFT_IN_WIDTHS = 0.25
_WIDTH_RATIO = 1.35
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
        return f"{self.name} ({light} nm)" if light else self.name

    @property
    def nominal_nm(self) -> float | None:
        """Its wavelength, or else that of the colour which it is named after."""
        return self.wavelength_nm or COLOURS_NM.get(plain_name(self.name))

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
        shift = abs(self.wavelength_nm - other.wavelength_nm)
        if not widths:
            return shift <= _SHIFT_WITHOUT_WIDTH_NM
        return shift <= _SHIFT_IN_WIDTHS * min(widths) and max(widths) <= _WIDTH_RATIO * min(widths)


def plain_name(name: str) -> str:
    """One spelling for the many that people and programs give a band."""
    plain = re.sub(r"[\s_-]", "", _REMARK.sub("", name.strip().casefold()))
    return SYNONYMS.get(plain, plain)


def band_number(name: str) -> tuple[str, str]:
    """The prefix and number of a name such as ``SR_B2``; both are empty for any other name."""
    match = _NUMBERED.fullmatch(plain_name(name))
    return ((match[1] or "").upper(), match[2].upper()) if match else ("", "")


def is_band_name(name: str) -> bool:
    """Whether a name is a band's number or a colour."""
    return bool(band_number(name)[1]) or plain_name(name) in COLOURS_NM
