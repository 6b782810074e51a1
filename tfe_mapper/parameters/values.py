"""The kinds of parameter that hold a setting."""

import dataclasses
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ..translation import listing, tr


@dataclass(frozen=True)
class Kind:
    """What a parameter holds."""

    def parse(self, value: Any) -> Any:
        """Check a given value, and return it in the type that the tool declares."""
        return str(value)


@dataclass(frozen=True)
class Text(Kind):
    """Free text."""


@dataclass(frozen=True)
class Column(Kind):
    """The name of a column of the table parameter ``of``."""

    of: str


@dataclass(frozen=True)
class Crs(Kind):
    """A coordinate reference system, as ``EPSG:32651`` or WKT."""


@dataclass(frozen=True)
class Extent(Kind):
    """A rectangle as QGIS writes it: ``xmin,xmax,ymin,ymax [EPSG:32651]``; the CRS is optional."""


@dataclass(frozen=True)
class Flag(Kind):
    """On or off."""

    def parse(self, value: Any) -> bool:
        if value not in (True, False):
            raise ValueError(tr("true or false"))
        return bool(value)


@dataclass(frozen=True)
class Number(Kind):
    """A number between two bounds, both included."""

    minimum: float = -math.inf
    maximum: float = math.inf
    whole: bool = False

    def parse(self, value: Any) -> float:
        try:
            number = float(value)
        except (TypeError, ValueError):
            number = math.nan
        fits = math.isfinite(number) and self.minimum <= number <= self.maximum
        if fits and (number.is_integer() or not self.whole):
            return int(number) if self.whole else number
        what = tr("a whole number") if self.whole else tr("a number")
        low, high = f"{self.minimum:.12g}", f"{self.maximum:.12g}"
        raise ValueError(tr("{what} from {low} to {high}", what=what, low=low, high=high))


@dataclass(frozen=True)
class Side(Kind):
    """The side of a window round a pixel: an odd count of pixels, or a length such as ``30 m``."""

    def parse(self, value: Any) -> int | str:
        number, unit = re.findall(
            r"(?i)^\s*(.*?)\s*(m|metres?|meters?|)\s*$", str(value) + " ", re.S
        )[0]
        with suppress(ValueError):
            size = Number(1e-3, 1e5, whole=not unit).parse(number.replace(",", "."))
            if unit or size % 2:
                return f"{size:g} m" if unit else int(size)
        raise ValueError(tr("odd, to centre on the point, or a length such as 30m"))


@dataclass(frozen=True)
class Choice(Kind):
    """One of some fixed keys. With ``labels``, a dialog offers only those keys, in those words."""

    options: tuple[str, ...]
    labels: Mapping[str, str] = dataclasses.field(default_factory=dict, compare=False)

    def parse(self, value: Any) -> str:
        for option in self.options:
            if option.casefold() == str(value).casefold():
                return option
        raise ValueError(tr("one of {options}", options=listing(self.options, most=30)))


@dataclass(frozen=True)
class Several(Kind):
    """A tuple of numbers, choices, columns or text: a sequence, or text with commas."""

    item: Kind

    def parse(self, value: Any) -> tuple[Any, ...]:
        given = value if isinstance(value, list | tuple | range) else [value]
        parts = (part.strip() for text in given for part in re.split("[,;]", str(text)))
        return tuple(self.item.parse(part) for part in parts if part)


@dataclass(frozen=True)
class Depths(Several):
    """From and to: two numbers, or text with a comma, a space or a dash between them."""

    item: Kind = dataclasses.field(default=Number(0, 1e5))

    def parse(self, value: Any) -> tuple[float, ...]:
        with suppress(ValueError):
            parts = Several(Text()).parse(value)
            depths = super().parse([re.sub(r"(?<=\d)[ -]+", ",", part) for part in parts])
            if not depths or (len(depths) == 2 and depths[0] < depths[1]):
                return depths
        raise ValueError(tr("two depths, the lesser first, such as 0,12"))


@dataclass(frozen=True)
class Verbatim(Several):
    """Texts that the tool parts itself, since a comma may be decimal, or in a column's name."""

    def parse(self, value: Any) -> tuple[str, ...]:
        given = value if isinstance(value, list | tuple) else [value]
        return tuple(text for each in given if (text := str(each).strip()))


@dataclass(frozen=True)
class Limits(Verbatim):
    """Texts such as ``TFe_pct>=30``."""

    item: Kind = dataclasses.field(default=Text())


@dataclass(frozen=True)
class Cutoffs(Several):
    """Grades, in rising order. ``25,35`` is two, and ``30,5`` or ``0,08`` is one."""

    item: Kind = dataclasses.field(default=Number())

    def parse(self, value: Any) -> tuple[float, ...]:
        text = " ".join(Verbatim(Text()).parse(value)).replace("%", " ")
        words = re.split(r",?[;\s]+", text.strip(", "))
        with suppress(ValueError):
            grades = super().parse([self._without_decimal_comma(word) for word in words])
            if len(grades) <= 9:
                return tuple(sorted(set(grades)))
        raise ValueError(tr("a grade such as 30.5, or up to nine with spaces, such as 25 35"))

    @staticmethod
    def _without_decimal_comma(word: str) -> str:
        if re.fullmatch(r"0,\d+|\d+,0\d?|\d\d+,\d", word):
            return word.replace(",", ".")
        pair = re.fullmatch(r"(\d+),(\d+)", word)
        could_be_one = pair and not 1 < len(pair[1]) == len(pair[2])
        listed = Several(Number()).parse(word)
        if could_be_one or list(listed) != sorted(listed):
            raise ValueError(word)
        return word


@dataclass(frozen=True)
class Offset(Kind):
    """Metres east and north: two numbers, or text with a comma or a space between them."""

    def parse(self, value: Any) -> tuple[float, ...]:
        text = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        parts = re.findall(r"[^,;\s]+", text.replace("\N{MINUS SIGN}", "-"))
        with suppress(ValueError):
            if len(parts) == 2:
                return tuple(map(Number(-1e5, 1e5).parse, parts))
        raise ValueError(tr("metres east and north, such as -60,200, each within 100 km"))


@dataclass(frozen=True)
class SunAngles(Offset):
    """Degrees of elevation and of azimuth, written as an offset is."""

    def parse(self, value: Any) -> tuple[float, ...]:
        with suppress(ValueError):
            elevation, azimuth = super().parse(
                value.replace("°", " ") if isinstance(value, str) else value
            )
            if 0 < elevation <= 90 and -180 <= azimuth <= 360:
                return elevation, azimuth % 360
        raise ValueError(
            tr("degrees above the horizon, then clockwise from true north, such as 48 159")
        )
