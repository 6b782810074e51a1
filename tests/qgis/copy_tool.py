"""A tool that only keeps what it receives."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tfe_mapper_qgis.tfe_mapper import parameters as kinds
from tfe_mapper_qgis.tfe_mapper.tools.tool import Tool


def optional(kind, default=None):
    return kinds.parameter(kind, "Label", "Help.", default=default)


@dataclass(frozen=True)
class Copied:
    rows: int
    score: float | None


@dataclass(frozen=True, kw_only=True)
class Copy(Tool[Copied]):
    """Copies a table."""

    name, label, group = "copy", "Copy", "start"

    table: object = optional(kinds.InputTable())
    column: str = optional(kinds.Column("table"))
    scene: str = optional(kinds.InputScene())
    files: tuple = optional(kinds.InputFiles())
    number: float = optional(kinds.Number(-5, 5))
    choice: str = optional(kinds.Choice(("one", "two")), "one")
    choices: tuple = optional(kinds.Several(kinds.Choice(("a", "b", "c"))), ("a", "c"))
    sizes: tuple = optional(kinds.Several(kinds.Number(whole=True)), (10, 20))
    flag: bool = optional(kinds.Flag(), True)
    crs: str = optional(kinds.Crs())
    extent: str = optional(kinds.Extent())
    output: Path = optional(kinds.OutputTable())

    def execute(self, job) -> Copied:
        table = self.table and job.read_table(self.table)
        if self.output:
            job.write_table(table, self.output)
        received.update(vars(self), source=self.table, table=table)
        return Copied(len(table or ()), np.float32("nan"))


received = {}
