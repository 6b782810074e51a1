"""GeoPackage, shapefile and GeoJSON. QGIS brings its own reader; elsewhere pyogrio serves."""

import warnings
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from ..errors import InputError, OutputError
from ..translation import listing
from .cells import as_objects, cell_text
from .table import Table, refuse_large_table


class VectorFiles(Protocol):
    """Reads and writes vector layers."""

    def read(self, path: Path, layer: str | None) -> Table:
        """Read the named layer, or the only one."""

    def write(self, table: Table, path: Path) -> None:
        """Write one layer, in the format that the extension names."""


def choose_layer(path: Path, layers: list[str], wanted: str | None) -> str:
    """The layer to read; refuse to guess among several."""
    layers = [name for name in layers if name != "layer_styles"]
    if wanted in layers or (wanted is None and len(layers) == 1):
        return wanted or layers[0]
    raise InputError(
        "{name} holds the layers {layers}. Name one, as in '{name}|layername=NAME'.",
        name=path.name,
        layers=listing(layers),
    )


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

        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # GDAL's remarks on M values and field types
                layer = choose_layer(path, list(pyogrio.list_layers(path)[:, 0]), layer)
                size = pyogrio.read_info(path, layer)
                refuse_large_table(size["features"], len(size["fields"]), path.name)
                meta, _, wkb, fields = pyogrio.raw.read(
                    path, layer, force_2d=True, datetime_as_string=True
                )
        except (DataLayerError, DataSourceError, UnicodeDecodeError) as error:
            raise InputError(
                "{name} is not a readable table ({cause}). Save it as CSV, .xlsx or GeoPackage.",
                name=path.name,
                cause=str(error).partition(".;")[0],  # the rest advises GDAL's programmers
            ) from error
        cells = [[_cell(value) for value in field.tolist()] for field in fields]
        names = list(meta["fields"])
        return Table.from_cells(names, cells, wkb, crs=meta["crs"], name=path.name, path=path)

    def write(self, table: Table, path: Path) -> None:
        import pyogrio
        from pyogrio.errors import DataLayerError, DataSourceError

        from .geometries import layer_type

        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # GDAL's remarks on shortened shapefile names
                pyogrio.raw.write(
                    str(path),
                    table.geometries,
                    [field_values(column) for column in table.columns.values()],
                    list(table.columns),
                    crs=table.crs,
                    geometry_type=layer_type(table),
                    layer_options=layer_options(table, path),
                    # GDAL 3.6, in QGIS 3.22, warns of any newer GeoPackage.
                    dataset_options={"VERSION": "1.2"} if path.suffix == ".gpkg" else None,
                )
                # Only GeoPackage reports every failed write, so the others are read back.
                if path.suffix.lower() != ".gpkg" and len(table) and table.columns:
                    *_, fields = pyogrio.raw.read(path)
                    if not len(fields):
                        raise DataLayerError("no fields")
        except (DataLayerError, DataSourceError) as error:
            raise OutputError(
                "{name} could not be written whole; the disk may be full. ({cause:.150})",
                name=path.name,
                cause=str(error),
            ) from error


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        return value.strip() or None
    return value if value is None or isinstance(value, int | float) else str(value)
