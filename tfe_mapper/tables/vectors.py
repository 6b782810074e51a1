"""Vector files. QGIS brings its own reader; elsewhere pyogrio serves."""

import re
import shutil
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from .. import limits
from ..errors import InputError, OutputError
from ..progress import checkpoint
from .cells import as_objects, cell_text
from .table import Table, refuse_large_table
from .vector_layers import read_layers, refuse_large_drawing

_RESERVED_START = re.compile(r"(?i)\W|gpkg|sqlite_|layer_styles$")
# pyogrio takes a path for an address, cuts it at these signs, and so opens another file.
_MISREAD = re.compile(r"[!;\t\r\n]")
_SHAPEFILE_PARTS = (".shx", ".dbf", ".prj", ".cpg")


class VectorFiles(Protocol):
    """Reads and writes vector layers."""

    def read(self, path: Path, layer: str | None) -> Table:
        """Read the named layer, or the only one."""

    def write(self, table: Table, path: Path) -> None:
        """Write one layer, in the format that the extension names."""


def layer_name(path: Path) -> str:
    """The name of a file's only layer: its own, unless GeoPackage refuses how that begins."""
    return f"layer_{path.stem}" if _RESERVED_START.match(path.stem) else path.stem


def field_values(column: np.ndarray) -> np.ndarray:
    """A column in one type: a field cannot hold both numbers and text."""
    return (
        as_objects([cell_text(cell) or None for cell in column])
        if column.dtype == object
        else column
    )


def layer_options(table: Table, path: Path) -> dict[str, str]:
    """GDAL's options, so that GeoPackage takes no column of the user's for one of its own."""
    if path.suffix.lower() != ".gpkg":
        return {}
    own = {"FID": "fid", "GEOMETRY_NAME": "geom"}
    return {option: f"gpkg_{name}" for option, name in own.items() if table.find(name)}


class PyogrioFiles:
    """Vector files outside QGIS."""

    def read(self, path: Path, layer: str | None) -> Table:
        import pyogrio
        from pyogrio.errors import DataLayerError, DataSourceError

        refuse_large_drawing(path)
        try:
            with warnings.catch_warnings(), _plain_input(path) as source:
                warnings.simplefilter("ignore")  # GDAL's remarks on M values and field types
                names = list(pyogrio.list_layers(source)[:, 0])
                return read_layers(path, names, layer, partial(_read_layer, source, path))
        except (DataLayerError, DataSourceError, UnicodeDecodeError) as error:
            raise InputError(
                "{name} is not a readable table ({cause}). Save it as CSV, .xlsx or GeoPackage.",
                name=path.name,
                cause=str(error).partition(".;")[0],  # the rest advises GDAL's programmers
            ) from error

    def write(self, table: Table, path: Path) -> None:
        import pyogrio
        from pyogrio.errors import DataLayerError, DataSourceError

        from .geometries import layer_type

        suffix = path.suffix.lower()
        try:
            with warnings.catch_warnings(), _plain_output(path) as target:
                warnings.simplefilter("ignore")  # GDAL's remarks on shortened shapefile names
                pyogrio.raw.write(
                    str(target),
                    table.geometries,
                    [field_values(column) for column in table.columns.values()],
                    list(table.columns),
                    layer=None if suffix == ".shp" else layer_name(path),
                    crs=table.crs,
                    geometry_type=layer_type(table),
                    layer_options=layer_options(table, path),
                    # GDAL 3.6, in QGIS 3.22, warns of any newer GeoPackage.
                    dataset_options={"VERSION": "1.2"} if suffix == ".gpkg" else None,
                )
                # Only GeoPackage reports every failed write, so the others are read back.
                if suffix != ".gpkg" and len(table) and table.columns:
                    *_, fields = pyogrio.raw.read(target)
                    if not len(fields):
                        raise DataLayerError("no fields")
        except (DataLayerError, DataSourceError) as error:
            raise OutputError(
                "{name} could not be written whole; the disk may be full. ({cause:.150})",
                name=path.name,
                cause=str(error),
            ) from error


def _read_layer(source: Path, path: Path, position: int) -> Table:
    import pyogrio

    checkpoint()
    size = pyogrio.read_info(source, position)
    refuse_large_table(size["features"], len(size["fields"]), path.name)
    most = limits.TABLE_ROWS + 1 if size["features"] < 0 else None  # the format keeps no count
    meta, _, wkb, fields = pyogrio.raw.read(
        source, position, force_2d=True, datetime_as_string=True, max_features=most
    )
    cells = [[_cell(value) for value in field.tolist()] for field in fields]
    names = list(meta["fields"])
    return Table.from_cells(names, cells, wkb, crs=meta["crs"], name=path.name, path=path)


@contextmanager
def _plain_input(path: Path) -> Iterator[Path]:
    """The file, or a copy of it under a name that pyogrio cannot misread."""
    if not _MISREAD.search(str(path)):
        yield path
        return
    with tempfile.TemporaryDirectory() as folder:
        parts = [path.with_suffix(s) for part in _SHAPEFILE_PARTS for s in (part, part.upper())]
        for part in filter(Path.is_file, (path, path.with_name(f"{path.name}-wal"), *parts)):
            shutil.copyfile(part, Path(folder, _MISREAD.sub("_", part.name)))
        yield Path(folder, _MISREAD.sub("_", path.name))


@contextmanager
def _plain_output(path: Path) -> Iterator[Path]:
    """Where pyogrio can write the file; it is in its place afterwards."""
    if not _MISREAD.search(str(path)):
        yield path
        return
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder, f"layer{path.suffix}")
        for part in Path(folder).iterdir():
            shutil.copyfile(part, path.with_suffix(part.suffix))


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        return value.strip() or None
    return value if value is None or isinstance(value, int | float) else str(value)
