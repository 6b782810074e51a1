"""The kinds of parameter that a tool declares.

The command line, the Processing algorithms and the reference page are all built from these. A
kind's ``parse`` takes text or a Python value, and raises ValueError with what it expected.
"""

import dataclasses
import math
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import MISSING, dataclass
from pathlib import Path
from typing import Any

from .layer_paths import file_and_layer
from .translation import listing, tr

_GDAL_NAME = re.compile(r"(?:^|[,;])\s*(?:[/\\]vsi|\w\w+:)")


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


@dataclass(frozen=True)
class Input(Kind):
    """Something that a tool reads, and so never overwrites."""

    def files(self, value: Any) -> list[Path]:
        """The files behind a parsed value."""
        return [Path(value)]


@dataclass(frozen=True)
class InputFile(Input):
    """A file that is no map layer, such as a model."""

    extensions: tuple[str, ...] = ()

    def parse(self, value: Any) -> Path:
        return Path(value)


@dataclass(frozen=True)
class InputFiles(Input):
    """Files or folders."""

    def parse(self, value: Any) -> tuple[Path, ...]:
        return tuple(map(Path, [value] if isinstance(value, str | os.PathLike) else value))

    def files(self, value: Any) -> list[Path]:
        folders = (path for path in value if path.is_dir())
        return [*value, *(file for folder in folders for file in folder.rglob("*"))]


@dataclass(frozen=True)
class InputRaster(Input):
    """A raster layer. It stays text, since ``Path`` would damage GDAL's ``/vsi`` names."""


@dataclass(frozen=True)
class InputRasters(Input):
    """Raster layers: a sequence, or text with commas."""

    def parse(self, value: Any) -> tuple[str, ...]:
        given = map(str, [value] if isinstance(value, str | os.PathLike) else value)
        listed = ([text] if _is_one_raster(text) else re.split("[,;]", text) for text in given)
        return tuple(part.strip() for parts in listed for part in parts if part.strip())

    def files(self, value: Any) -> list[Path]:
        return list(map(Path, value))


def _is_one_raster(text: str) -> bool:
    """Whether a text is one path, or one of GDAL's names, whatever commas are in it."""
    is_gdals = len(_GDAL_NAME.findall(text)) == 1 and bool(_GDAL_NAME.match(text))
    return is_gdals or os.path.exists(text)  # noqa: PTH110 (Path raises for a long list)


@dataclass(frozen=True)
class InputScene(InputRasters):
    """Raster layers, satellite products (a folder, archive or metadata file), or their folder."""

    def parse(self, value: Any) -> tuple[str, ...]:
        if sources := super().parse(value):
            return sources
        raise ValueError(tr("at least one file or folder"))


@dataclass(frozen=True)
class InputTable(Input):
    """A table or vector layer: its path, or a ``Table`` that is already in memory."""

    geometry: str | None = None  # "point" or "polygon", where the tool needs one

    def parse(self, value: Any) -> Any:
        return Path(value) if isinstance(value, str | os.PathLike) else value

    def files(self, value: Any) -> list[Path]:
        path = value if isinstance(value, Path) else value.path
        return [file_and_layer(path)[0]] if path else []


@dataclass(frozen=True)
class InputLayers(Input):
    """Vector layers of any geometry: one as for ``InputTable``, several, or text with commas."""

    def parse(self, value: Any) -> tuple[Any, ...]:
        given = value if isinstance(value, list | tuple) else [value]
        listed = (InputRasters().parse(each) if isinstance(each, str) else [each] for each in given)
        return tuple(InputTable().parse(each) for layers in listed for each in layers)

    def files(self, value: Any) -> list[Path]:
        return [file for each in value for file in InputTable().files(each)]


@dataclass(frozen=True, kw_only=True)
class Output(Kind):
    """A file to write.

    One that is not given is named after ``output``, ending in ``beside``. ``{tool}`` there stands
    for the tool's name, so that two tools' files do not collide. ``usual`` are the endings that
    users give one that has no ``beside``, and ``unless`` says of a tool that it will not write it.
    """

    extensions: tuple[str, ...]
    beside: str | None = None
    usual: tuple[str, ...] = ()
    unless: Callable[[Any], bool] | None = None

    def parse(self, value: Any) -> Path:
        path = Path(value)
        if self.extensions and path.suffix[1:].lower() not in self.extensions:
            endings = listing(f".{extension}" for extension in self.extensions)
            raise ValueError(tr("a file name that ends in {endings}", endings=endings))
        return path


@dataclass(frozen=True, kw_only=True)
class OutputRaster(Output):
    """A GeoTIFF, which QGIS loads with its style."""

    extensions: tuple[str, ...] = ("tif", "tiff")


@dataclass(frozen=True, kw_only=True)
class OutputTable(Output):
    """A table or vector layer, which QGIS loads with its style."""

    extensions: tuple[str, ...] = ("gpkg", "csv", "geojson", "shp")


@dataclass(frozen=True, kw_only=True)
class OutputReport(Output):
    """An HTML page, which QGIS lists in its results viewer."""

    extensions: tuple[str, ...] = ("html", "htm")
    beside: str | None = "_{tool}.html"


@dataclass(frozen=True, kw_only=True)
class OutputFolder(Output):
    """A folder of outputs."""

    extensions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Parameter:
    """One parameter of a tool. The label and help are English; pass them through ``tr``.

    Dialogs fold an ``advanced`` one away, and leave out a ``hidden`` one, which is still accepted.
    """

    name: str
    kind: Kind
    label: str
    help: str
    advanced: bool
    default: Any
    hidden: bool = False

    @property
    def required(self) -> bool:
        """Whether the user must give a value."""
        return self.default is MISSING

    @property
    def option(self) -> str:
        """Its spelling on the command line."""
        return "--" + self.name.replace("_", "-")

    @property
    def item_kind(self) -> Kind:
        """The kind of its value, or of each of several."""
        return self.kind.item if isinstance(self.kind, Several) else self.kind

    @property
    def choices(self) -> tuple[str, ...]:
        """The keys that it takes one or several of; empty for any other kind."""
        return self.item_kind.options if isinstance(self.item_kind, Choice) else ()

    @property
    def default_text(self) -> str:
        """Its default as a user would type it."""
        if isinstance(self.default, bool):
            return "on" if self.default else "off"
        values = self.default if isinstance(self.default, tuple) else (self.default,)
        return ",".join(
            f"{value:g}" if isinstance(value, float) else str(value) for value in values
        )


def parameter(
    kind: Kind, label: str, help: str, *, default: Any = MISSING, advanced: bool = False
) -> Any:
    """Declare a field of a tool. It is required unless it has a default or a usual place."""
    if isinstance(kind, Output) and kind.beside:
        default, advanced = None, True
    declared = {"kind": kind, "label": label, "help": help, "advanced": advanced}
    return dataclasses.field(default=default, metadata=declared)


def advanced(kind: Kind, label: str, help: str, default: Any = None) -> Any:
    """Declare an optional field that dialogs keep out of sight."""
    return parameter(kind, label, help, default=default, advanced=True)
