"""One run's way to its files."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, Union

from ..outputs import Outputs

if TYPE_CHECKING:
    from ..tables.table import Table
    from ..tables.vectors import VectorFiles

TableSource: TypeAlias = Union[Path, "Table"]


@dataclass(frozen=True)
class Job:
    """Reads a run's tables, and stages what it writes."""

    outputs: Outputs
    vector_files: "VectorFiles | None" = None

    def read_table(self, source: TableSource) -> "Table":
        """Read a table parameter."""
        from ..tables.files import read_table

        return read_table(source, self.vector_files) if isinstance(source, Path) else source

    def read_if_given(self, source: TableSource | None) -> "Table | None":
        """Read an optional table parameter."""
        return None if source is None else self.read_table(source)

    def write_table(self, table: "Table", destination: Path, style: str | None = None) -> None:
        """Write a table in the format that its extension names; a map layer gets the style."""
        from ..tables.files import write_table

        write_table(table, self.outputs.stage(destination), self.vector_files)
        if style and table.geometries is not None and destination.suffix.lower() != ".csv":
            self.write_style(style, destination)

    def write_text(self, text: str, destination: Path) -> None:
        """Write a report or any other text."""
        self.outputs.stage(destination).write_text(text, encoding="utf-8")

    def write_style(self, style: str, layer: Path) -> None:
        """Put a QML style where QGIS looks for it whenever the layer is opened."""
        self.write_text(style, layer.with_suffix(".qml"))
