"""A table in memory, with or without geometries."""

import re
import struct
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from .. import limits
from ..errors import InputError
from ..progress import checkpoint
from ..translation import listing, tr
from .cells import (
    as_objects,
    cell_number,
    cell_text,
    decimal_mark_of,
    is_ambiguous,
    plain_column,
    typed_column,
)
from .units import bare_name, may_hold_units, stated_unit, with_unit, without_units

PLAIN_POINT = struct.pack("<BI", 1, 1)  # how WKB begins a little-endian x and y
SIMULATED_COLUMN = "simulated"
_ID_NAMES = (  # folded
    *("id", "sampleid", "sample", "samplename", "sampleno", "samplenumber", "pointid"),
    *("amostra", "样品编号", "样品号", "编号", "name", "point"),
    *("sampleno.", "sample#", "samplecode", "sampid", "ident", "sampledescription", "muestra"),
    *("idamostra", "idmuestra", "samplenumbers"),
    *("样号", "试样编号", "送样编号", "样品名称", "原样号", "原编号", "野外编号"),
    *("holeid", "bhid", "dhid", "hole", "furo", "孔号", "钻孔编号"),
)


def folded(name: str) -> str:
    """A name without its letter case, spaces and punctuation, for matching what users type."""
    return re.sub(r"[\s_\-:]", "", unicodedata.normalize("NFKC", name).casefold())


def is_id_name(name: str) -> bool:
    """Whether a column of this name holds the samples' names."""
    return folded(name) in _ID_NAMES


@dataclass(frozen=True, eq=False)
class Table:
    """Named columns of equal length.

    Attributes
    ----------
    columns
        Arrays of numbers (NaN is blank) or of objects (None is blank).
    geometries
        WKB, or None, for each row; None for a table without geometry.
    crs
        The CRS of the geometries, as an authority code or WKT.
    name
        What messages call the table.
    path
        The file that it came from.
    title
        The text above its columns' names, after a line with the name of a workbook's sheet.
    """

    columns: dict[str, np.ndarray]
    geometries: np.ndarray | None = None
    crs: str | None = None
    name: str = "table"
    path: Path | None = None
    title: str = ""

    @classmethod
    def of(cls, columns: Mapping[str, Any], **details: Any) -> "Table":
        """A table of computed columns, which are taken as they are."""
        return cls({name: _as_column(cells) for name, cells in columns.items()}, **details)

    @classmethod
    def from_cells(
        cls,
        header: Sequence[str],
        columns: Sequence[Sequence[Any]],
        geometries: Sequence[bytes | None] | None = None,
        units: Sequence[str] = (),
        decimal_mark: str | None = None,
        **details: Any,
    ) -> "Table":
        """A table of a user's cells (None is blank), with the numbers among them read.

        A unit that ``units`` or the cells give goes into the column's name. ``decimal_mark``
        counts where the cells show none.
        """
        refuse_large_table(len(columns[0]) if columns else 0, len(header), details.get("name"))
        mark = decimal_mark_of(cell for cells in columns[:60] for cell in cells[:40])
        mark = mark or decimal_mark
        each_column = zip(header, columns, units or [""] * len(header), strict=True)
        read = [_read_column(name, cells, unit, mark) for name, cells, unit in each_column]
        names = _distinct([name for name, _ in read])
        typed = {name: column for name, (_, column) in zip(names, read, strict=True)}
        return cls(typed, None if geometries is None else as_objects(geometries), **details)

    def __len__(self) -> int:
        if self.geometries is not None:
            return len(self.geometries)
        return len(next(iter(self.columns.values()), ()))

    def find(self, *names: str) -> str | None:
        """The column that goes by the first of these names, in any letter case, or with a unit."""
        if names and names[0] in self.columns:
            return names[0]
        known = _by_folded_name(tuple(self.columns))
        return next((known[folded(name)] for name in names if folded(name) in known), None)

    def require(self, name: str) -> str:
        """The column of this name, in any letter case; refuse a table without one, or with two."""
        found = self.find(name)
        if found is None:
            raise InputError(
                "{table} has no column '{name}'. Its columns are: {columns}.",
                table=self.name,
                name=name,
                columns=listing(self.columns, most=25),
            )
        if _repeated(found, 2) in self.columns or (
            found != name and self.without([found]).find(name) and folded(found) != folded(name)
        ):
            raise InputError(
                "{table} has two columns named '{name}'. Rename one.", table=self.name, name=name
            )
        return found

    def numbers(self, name: str) -> np.ndarray:
        """A column as floats, with NaN wherever a cell is not a finite number."""
        column = self.columns[self.require(name)]
        if column.dtype != object:
            values = column.astype(float)
        else:
            mark = decimal_mark_of(column)
            values = np.array([cell_number(cell, mark) for cell in column], dtype=float)
            for row in np.flatnonzero(np.isnan(values)):
                if is_ambiguous(cell_text(column[row])):
                    raise InputError(
                        "In {table}, '{value}' (column {name}, row {row}) could have a decimal "
                        "comma or a thousands comma. Write it with a decimal point, or "
                        "without the comma.",
                        table=self.name,
                        value=column[row],
                        name=name,
                        row=row + 1,
                    )
        return np.where(np.isfinite(values), values, np.nan)

    def matrix(self, names: Iterable[str]) -> np.ndarray:
        """Several columns as floats, rows by columns."""
        return np.column_stack([self.numbers(name) for name in names])

    def texts(self, name: str) -> list[str]:
        """A column as text, with blanks empty."""
        return [cell_text(cell) for cell in self.columns[self.require(name)]]

    def values_of(self, name: str) -> list[str]:
        """The distinct, filled values of a column that may be absent."""
        return sorted(set(self.texts(name)) - {""}) if self.find(name) else []

    @property
    def id_column(self) -> str | None:
        """The column that names the samples. One that varies beats a shapefile's Id of zeros."""
        known = {folded(column): column for column in reversed(self.columns)}
        found = [known[name] for name in _ID_NAMES if name in known]
        varying = (name for name in found if len(found) == 1 or len(self.values_of(name)) > 1)
        return next(varying, found[0] if found else None)

    @property
    def crs_column(self) -> str | None:
        """The column that gives each row's CRS."""
        return self.find("crs", "epsg")

    @property
    def ids(self) -> list[str]:
        """Each row's sample name, or else its row number."""
        texts = self.texts(self.id_column) if self.id_column else [""] * len(self)
        return [text or f"#{row}" for row, text in enumerate(texts, start=1)]

    @property
    def duplicate_ids(self) -> list[str]:
        """The sample names that stand on more than one row."""
        return [name for name, count in Counter(self.ids).items() if count > 1]

    @property
    def is_simulated(self) -> bool:
        """Whether the table is labelled as simulated data."""
        return "yes" in self.values_of(SIMULATED_COLUMN)

    def labelled(self, simulated: bool) -> "Table":
        """The table, saying so on every row if it is simulated."""
        if not simulated or self.is_simulated:
            return self
        return self.with_columns({SIMULATED_COLUMN: ["yes"] * len(self)})

    def take(self, rows: np.ndarray) -> "Table":
        """The rows picked by an index or a mask."""
        columns = {name: column[rows] for name, column in self.columns.items()}
        geometries = None if self.geometries is None else self.geometries[rows]
        return replace(self, columns=columns, geometries=geometries)

    def without(self, names: Iterable[str]) -> "Table":
        """The table less some columns."""
        dropped = set(names)
        return replace(self, columns={n: c for n, c in self.columns.items() if n not in dropped})

    def only(self, name: str) -> "Table":
        """The table with one column, which can then be read though its name was repeated."""
        return replace(self, columns={name: self.columns[name]})

    def with_columns(self, added: Mapping[str, Any]) -> "Table":
        """Append columns. One of the user's with the same name is kept as ``input_<name>``."""
        taken = {name.casefold() for name in added}
        names = [f"input_{name}" if name.casefold() in taken else name for name in self.columns]
        columns = [*self.columns.values(), *map(_as_column, added.values())]
        return replace(self, columns=dict(zip(_distinct([*names, *added]), columns, strict=True)))


def refuse_large_table(rows: int, columns: int, name: object) -> None:
    """Refuse a table past the limits; readers call this before they hold it all."""
    limits.refuse_above(limits.TABLE_ROWS, rows, tr("rows"), name)
    limits.refuse_above(limits.TABLE_COLUMNS, columns, tr("columns"), name)
    limits.refuse_above(limits.TABLE_CELLS, rows * columns, tr("cells"), name)


def _read_column(
    name: str, cells: Sequence[Any], unit: str, mark: str | None
) -> tuple[str, np.ndarray]:
    checkpoint()
    if is_id_name(name) and any(isinstance(cell, str) for cell in cells):
        return name, as_objects(cells)
    column = plain_column(cells, mark)
    if column is None:
        if may_hold_units(cells):
            cells, unit = without_units(cells, unit or stated_unit(name)[1], mark)
        column = typed_column(cells, mark)
    if unit and name:
        name = with_unit(name, unit, np.array([cell_number(cell) for cell in column.tolist()]))
    return name, column


def _as_column(cells: Any) -> np.ndarray:
    array = np.asarray(cells)
    return array if array.dtype.kind in "fiub" else as_objects(array.tolist())


def _repeated(name: str, count: int) -> str:
    return f"{name} ({count})"


def _distinct(names: Sequence[str]) -> list[str]:
    """Number the repeats, in any letter case, since GeoPackage refuses them."""
    seen: Counter[str] = Counter()
    first: dict[str, str] = {}
    distinct = []
    for position, name in enumerate(names, start=1):
        name = name or f"column_{position}"
        key = name.casefold()
        seen[key] += 1
        first.setdefault(key, name)
        distinct.append(name if seen[key] == 1 else _repeated(first[key], seen[key]))
    return distinct


@lru_cache(maxsize=8)
def _by_folded_name(columns: tuple[str, ...]) -> Mapping[str, str]:
    """Kept, since a table of spectra is searched once for each of its thousands of columns."""
    bare = {bare_name(column): column for column in reversed(columns)}
    known = {folded(name): column for name, column in bare.items() if name != column}
    return known | {folded(column): column for column in reversed(columns)}
