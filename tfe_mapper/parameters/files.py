"""The kinds of parameter that name an input or an output."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..layer_paths import file_and_layer
from ..translation import listing, tr
from .values import Kind

_GDAL_NAME = re.compile(r"(?:^|[,;])\s*(?:[/\\]vsi|\w\w+:)")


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
