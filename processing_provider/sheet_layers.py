"""Layers of text tables and workbooks, which the core reads better than QGIS does.

QGIS knows nothing of titles, rows of units or cells' formats. So the file is read as on the command
line, and the layer only says which rows count, what was edited and what was added.
"""

import math
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from qgis.core import QgsFeatureRequest, QgsFields, QgsVectorLayer
from qgis.PyQt.QtCore import QUrl, QUrlQuery

from ..tfe_mapper.errors import InputError
from ..tfe_mapper.layer_paths import file_and_layer
from ..tfe_mapper.progress import caution
from ..tfe_mapper.tables.cells import Quantity, Row, cell_number
from ..tfe_mapper.tables.sheets import ParsedSheet, SheetCells, parse_sheet, sheet_cells
from ..tfe_mapper.tables.table import Table
from ..tfe_mapper.translation import listing
from .layers import LayerSnapshot, Record, is_as_saved, plain_cell
from .sheet_rows import text_rows, workbook_rows

_DECODED = QUrl.ComponentFormattingOption.FullyDecoded


class Sheet(NamedTuple):
    """A table, and its column for each field that QGIS offers."""

    table: Table
    columns: dict[str, str]


def unopened_sheet(source: Path) -> Sheet:
    """A file that is no layer. Where QGIS misses its header, a dialog numbers the fields."""
    parsed = parse_sheet(sheet_cells(*file_and_layer(source)))
    places = parsed.columns.items()
    return Sheet(
        parsed.table, {f"{f}{n + 1}": name for n, name in places for f in ("Field", "field_")}
    )


class SheetSnapshot(LayerSnapshot):
    """A snapshot that also knows how the layer differs from its file."""

    path: Path

    def __init__(self, layer: QgsVectorLayer, ids: list[int] | None = None) -> None:
        super().__init__(layer, ids)
        provider, fields = layer.dataProvider(), self.fields
        self._sheet = None
        if provider.storageType() == "XLSX":
            self._sheet = provider.subLayers()[0].split(provider.sublayerSeparator())[1]
        options = QUrlQuery(QUrl(layer.source()))  # those of a delimited text layer
        self._encoding = options.queryItemValue("encoding") or provider.encoding()
        self._has_decimal_comma = options.queryItemValue("decimalPoint", _DECODED) == ","
        self._saved_names = provider.fields().names()
        self._saved = provider.featureSource() if layer.isModified() else None
        # The field that shows each of the file's columns. Joined, virtual and new ones show none.
        self._fields = {
            fields.fieldOriginIndex(index): index
            for index in range(len(fields))
            if fields.fieldOrigin(index) == QgsFields.FieldOrigin.OriginProvider
        }
        self._is_whole = ids is None and is_as_saved(layer)

    def read_sheet(self) -> Sheet:
        """What the layer shows, with the file's own names and units."""
        cells = sheet_cells(self.path, self._sheet, self._encoding)
        if self._has_decimal_comma:
            cells = cells._replace(decimal_mark=",")
        if self._is_whole and not self.is_spatial:
            return self._named_as_shown(parse_sheet(cells))
        records = self.records()
        saved = self._saved_values(records)
        places = (workbook_rows if self._sheet else text_rows)(saved, cells.rows)
        if places is None and self._sheet:
            raise InputError(
                "{name} has changed since QGIS opened it. Remove the layer, and add it again.",
                name=self.path.name,
            )
        if places is None:  # the user has had QGIS split the text in another way
            return Sheet(self.table(records), {})
        if self._saved:
            self._edit(cells, records, saved, places)
        return self._shown_rows(parse_sheet(cells), records, places)

    def _saved_values(self, records: list[Record]) -> dict[int, Row]:
        """The features as QGIS read them from the file; a new one is not among them."""
        if self._saved is None:
            return {each.id: self._own_values(each) for each in records}
        request = QgsFeatureRequest().setFilterFids([each.id for each in records if each.id >= 0])
        features = self._saved.getFeatures(request)
        return {each.id(): list(map(plain_cell, each.attributes())) for each in features}

    def _own_values(self, record: Record) -> Row:
        """A feature's values in the file's columns."""
        fields = map(self._fields.get, range(len(self._saved_names)))
        return [None if index is None else plain_cell(record.values[index]) for index in fields]

    def _edit(
        self,
        cells: SheetCells,
        records: list[Record],
        saved: dict[int, Row],
        places: dict[int, int],
    ) -> None:
        """Write the unsaved edits into the cells, and new features below them."""
        formats = {
            column: (value, cell)
            for feature, place in places.items()
            for column, (value, cell) in enumerate(
                zip(saved[feature], cells.rows[place], strict=False)
            )
            if isinstance(cell, Quantity) and cell
        }
        for record in records:
            values = self._own_values(record)
            before = saved.get(record.id, [None] * len(values))
            edited = [column for column in self._fields if values[column] != before[column]]
            if edited and record.id not in places:
                places[record.id] = len(cells.rows)
                cells.rows.append([])
            for column in edited:
                row = cells.rows[places[record.id]]
                row += [None] * (column + 1 - len(row))
                row[column] = _formatted(values[column], formats.get(column))

    def _shown_rows(
        self, parsed: ParsedSheet, records: list[Record], places: dict[int, int]
    ) -> Sheet:
        rows = {place: row for row, place in enumerate(parsed.rows)}
        top = min(rows, default=0)
        if any(each.wkb and places.get(each.id, top) < top for each in records):
            return Sheet(self.table(records), {})  # no header: the first row is a sample too
        samples = [each for each in records if places.get(each.id) in rows]
        samples.sort(key=lambda each: places[each.id])
        table, columns = self._named_as_shown(parsed)
        kept = np.array([rows[places[each.id]] for each in samples], int)
        if self._is_whole and len(kept) < len(table):
            caution(
                "These rows of {name} are not in its layer, and are left out: {ids}. Check their "
                "coordinates, and add the layer again.",
                name=self.path.name,
                ids=listing(np.delete(table.ids, kept)),
            )
        table = table.take(kept)
        added = sorted(set(range(len(self.fields))) - set(self._fields.values()))
        shown = self.table(samples, added)
        table = replace(table, geometries=shown.geometries, crs=shown.crs)
        return Sheet(table.with_columns(shown.columns), columns)

    def _named_as_shown(self, parsed: ParsedSheet) -> Sheet:
        """The table less the fields that were deleted, and with those that were renamed."""
        columns, offered = {}, {}
        for place, name in parsed.columns.items():
            values = parsed.table.columns[name]
            if place in self._fields:
                field, saved = self.fields[self._fields[place]].name(), self._saved_names[place]
                if field != saved:
                    name = name.replace(saved, field, 1) if saved in name else field
                offered[field] = name
            if place in self._fields or place >= len(self._saved_names):
                columns[name] = values
        return Sheet(replace(parsed.table, columns=columns), offered)


def _formatted(value: Any, example: tuple[Any, Quantity] | None) -> Any:
    """An edit in its column's format: where QGIS shows 32.5% as 0.325, 0.4 is 40%."""
    number = cell_number(value)
    if example is None or math.isnan(number):
        return value
    shown, cell = example
    return Quantity.of(round(number * round(cell / cell_number(shown)), 12), cell.unit)
