"""A GeoPackage is a database: beside our layer, users keep styles, projects and more in it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ..errors import OutputError
from ..translation import listing
from .landing import in_use

_STYLES = "layer_styles"
# The format's own lists, which have a row for each table.
_REGISTERS = ("gpkg_contents", "gpkg_ogr_contents", "gpkg_extensions")
_BOOKKEEPING = (
    *(*_REGISTERS, "gpkg_spatial_ref_sys", "gpkg_geometry_columns"),
    *("gpkg_tile_matrix", "gpkg_tile_matrix_set"),
)


def is_geopackage(path: Path) -> bool:
    """Whether a GeoPackage lies there. Any other file of such a name has no tables to lose."""
    if path.suffix.lower() != ".gpkg" or not path.is_file():
        return False
    with _opened(path) as database:
        try:
            return "gpkg_contents" in _tables(database)
        except sqlite3.OperationalError:  # it may well be one, but cannot be read now
            raise
        except sqlite3.DatabaseError:
            return False


def refuse_other_layers(path: Path) -> None:
    """Refuse a GeoPackage with any layer but the one that is named after it."""
    with _opened(path) as database:
        layers = _layers(database)
    own = (path.stem.lower(), f"layer_{path.stem.lower()}")  # GDAL refuses some names bare
    if len(layers) > 1 or any(name.lower() not in own for name in layers):
        raise OutputError(
            "{path} holds the layers {layers}, which writing it would destroy. Choose "
            "another file.",
            path=path,
            layers=listing(layers),
        )


def layer_content(path: Path) -> Iterator[list[tuple[object, ...]]]:
    """Each layer's columns, then its rows. The file's bytes change whenever QGIS opens it."""
    with _opened(path) as database:
        for layer in _layers(database):
            rows = database.execute(f"SELECT * FROM {_quoted(layer)}")  # nosec B608
            yield [tuple(column[0] for column in rows.description), *rows]


def additions(path: Path) -> list[str]:
    """The tables and views that are neither a layer, its index nor the format's bookkeeping."""
    with _opened(path) as database:
        layers = _layers(database)
        internal = ("sqlite_", *(f"rtree_{layer}_" for layer in layers))
        tables = (name for name in _tables(database) if not name.startswith(internal))
        return [name for name in tables if name not in (*layers, *_BOOKKEEPING)]


def carry_additions(earlier: Path, new: Path) -> list[str]:
    """Copy an earlier file's additions into the one that will replace it, and name them."""
    added = additions(earlier)
    if not added:
        return []
    with _opened(new, known_as=earlier) as database, database:
        database.execute("ATTACH ? AS earlier", [str(earlier)])
        for table in added:
            _copy_table(database, table)
        for register in set(_REGISTERS).intersection(_tables(database, "earlier")):
            _copy_table(database, register, about=[None, *added])
    return added


def _copy_table(
    database: sqlite3.Connection, table: str, about: list[str | None] | None = None
) -> None:
    """Copy a table's rows, or those ``about`` some tables, making it first where it is missing."""
    query = "SELECT type, sql FROM earlier.sqlite_master WHERE tbl_name = ? AND sql NOT NULL"
    (kind, creation), *indexes_and_triggers = database.execute(query, [table])
    is_new, name = table not in _tables(database), _quoted(table)
    if is_new:
        database.execute(creation)
    if kind == "table":
        copy = f"INSERT INTO main.{name} SELECT * FROM earlier.{name}"  # nosec B608
        if about is None:
            database.execute(copy)
        else:
            database.executemany(f"{copy} WHERE table_name IS ?", zip(about))
    for _, statement in indexes_and_triggers if is_new else ():
        database.execute(statement)


@contextmanager
def _opened(path: Path, known_as: Path | None = None) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(path, timeout=0.5)) as database:
            database.text_factory = lambda text: text.decode(errors="replace")
            yield database
    except sqlite3.DatabaseError as error:
        if "locked" in str(error):
            raise in_use(known_as or path) from error
        raise OutputError(
            "What {path} holds cannot be kept ({cause}). Choose another name for the output.",
            path=known_as or path,
            cause=error,
        ) from error


def _tables(database: sqlite3.Connection, schema: str = "main") -> list[str]:
    query = f"SELECT name FROM {schema}.sqlite_master WHERE type IN ('table', 'view')"  # nosec B608
    return [name for (name,) in database.execute(query)]


def _layers(database: sqlite3.Connection) -> list[str]:
    query = "SELECT table_name FROM gpkg_contents WHERE table_name != ? ORDER BY 1"
    return [name for (name,) in database.execute(query, [_STYLES])]


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
