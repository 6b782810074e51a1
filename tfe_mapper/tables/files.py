"""The one reader and the one writer of tables, for every tool and interface."""

from dataclasses import replace
from pathlib import Path

from .. import limits
from ..errors import InputError, OutputError
from ..layer_paths import file_and_layer
from ..translation import listing
from .sheets import WORKBOOK_SUFFIXES, read_sheet, write_csv
from .table import Table
from .units import PERCENT, mass_fraction, stated_unit
from .vectors import PyogrioFiles, VectorFiles

SHEET_SUFFIXES = (".csv", ".tsv", ".txt", ".dat", *WORKBOOK_SUFFIXES)
_SHAPEFILE_NAME_BYTES, _SHAPEFILE_TEXT_BYTES = 10, 254


def read_table(source: Path, vector_files: VectorFiles | None = None) -> Table:
    """Read a text table, workbook or vector layer (``file.gpkg|layername=NAME`` picks one)."""
    path, layer = file_and_layer(source)
    if not path.exists():
        raise InputError("{path} does not exist.", path=path)
    if path.suffix.lower() in SHEET_SUFFIXES:
        return read_sheet(path, layer)
    return (vector_files or PyogrioFiles()).read(path, layer)


def write_table(table: Table, path: Path, vector_files: VectorFiles | None = None) -> None:
    """Write a table in the format that its extension names. CSV gets geometries as columns."""
    if path.suffix.lower() == ".shp" and table.geometries is None:
        raise OutputError(
            "A shapefile needs geometries, and these rows have none. Save {name} as CSV or "
            "GeoPackage.",
            name=path.name,
        )
    if path.suffix.lower() != ".csv":
        if len(table.columns) > limits.LAYER_COLUMNS:
            raise OutputError(
                "{name} would have too many columns for a layer. Save it as CSV.", name=path.name
            )
        _refuse_cut_columns(table, path)
        (vector_files or PyogrioFiles()).write(table, path)
    elif table.geometries is None:
        write_csv(table, path)
    else:
        from .geometries import with_geometry_columns

        write_csv(replace(with_geometry_columns(table), geometries=None), path)


def _refuse_cut_columns(table: Table, path: Path) -> None:
    """A shapefile cuts text short, and names by bytes, where half a character is unreadable."""
    if path.suffix.lower() != ".shp":
        return
    long = [name for name in table.columns if len(name.encode()) > _SHAPEFILE_NAME_BYTES]
    cut = [name for name in long if not name.isascii() or _loses_unit(name)]
    texts = (name for name, column in table.columns.items() if column.dtype == object)
    cut += [
        n for n in texts if any(len(t.encode()) > _SHAPEFILE_TEXT_BYTES for t in table.texts(n))
    ]
    if cut:
        raise OutputError(
            "A shapefile cannot hold the columns {names} whole. Save {name} as GeoPackage.",
            names=listing(cut),
            name=path.name,
        )


def _loses_unit(name: str) -> bool:
    """Percent, if it is cut off, is what a grade is taken for anyway."""
    unit, kept = stated_unit(name)[1], stated_unit(name[:_SHAPEFILE_NAME_BYTES])[1]
    return bool(mass_fraction(unit)) and unit not in (PERCENT, kept)
