"""The tasks of the accuracy benchmark: real reflectance with measured chemistry."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from tfe_mapper.bands.naming import identify
from tfe_mapper.features.from_table import bands_to_learn
from tfe_mapper.features.readings import Readings, spectra_to_learn
from tfe_mapper.spectra.fusion import lab_samples
from tfe_mapper.spectra.table import wavelength_columns
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.locations import has_locations, locate
from tfe_mapper.tables.table import Table

from .inputs import SHARED_DATA

REAL_ASSAYS = SHARED_DATA / "assays"
TRAINING_ROWS = 62  # as in the published holdout

_TARGETS = {
    "limesoda-bb250": ("SOC_pct", "clay_pct"),
    "limesoda-g150": ("SOC_pct", "clay_pct"),
    "limesoda-mg112": ("SOC_pct", "clay_pct"),
    "salinity-table": ("EC",),
    "limesoda-ssp460": ("SOC_pct", "clay_pct"),
    "limesoda-sp231": ("SOM_pct", "clay_pct"),
    "rocks-visnir": ("TFe_pct",),
    "hidsag-geochem": ("TFe_pct", "Cu_pct"),
    "hidsag-mineral1": ("FeOxides_pct", "Quartz_pct"),
}


@dataclass(frozen=True, eq=False)
class Task:
    """One target of one table."""

    name: str
    table: Table
    target: str

    @cached_property
    def grades(self) -> np.ndarray:
        return self.table.numbers(self.target)

    @cached_property
    def is_laboratory(self) -> bool:
        return bool(wavelength_columns(self.table))

    @property
    def is_ore(self) -> bool:
        """Whether it is of HIDSAG, which has several images of each sample."""
        return self.name.startswith("hidsag")

    @cached_property
    def xy_m(self) -> np.ndarray | None:
        return locate(self.table).in_metres().xy if has_locations(self.table) else None

    @cached_property
    def raw(self) -> np.ndarray:
        """Every band or wavelength as the file has it: what the peers get."""
        columns = wavelength_columns(self.table)
        return self.table.matrix(columns or identify(list(self.table.columns), None)[1])

    @cached_property
    def readings(self) -> Readings:
        """What ``train`` makes of the table by default: its bands, or its processed spectra."""
        if self.is_laboratory:
            return spectra_to_learn(lab_samples(self.table), "default", None)
        return bands_to_learn(self.table, self.target)


@dataclass(frozen=True, eq=False)
class Split:
    """A task's training and test rows for one seed."""

    task: Task
    seed: int
    training: np.ndarray
    test: np.ndarray

    @classmethod
    def of(cls, task: Task, seed: int) -> "Split":
        rows = np.random.default_rng(seed).permutation(len(task.table))
        if task.is_ore:  # whole samples, as many as fit
            groups = np.unique(task.table.texts("assay_group"), return_inverse=True)[1]
            turns = np.random.default_rng(seed).permutation(groups.max() + 1)[groups]
            is_training = turns < np.sort(turns)[TRAINING_ROWS]
            return cls(task, seed, np.flatnonzero(is_training), np.flatnonzero(~is_training))
        return cls(task, seed, rows[:TRAINING_ROWS], rows[TRAINING_ROWS:])

    def score(self, predicted: np.ndarray) -> float:
        """The test RMSE over the target's standard deviation: 1 is as good as the mean."""
        grades = self.task.grades
        return float(np.sqrt(np.mean((predicted - grades[self.test]) ** 2)) / grades.std())


def load_tasks(folder: Path = REAL_ASSAYS) -> list[Task]:
    """The seven satellite tasks, the five of the laboratory, then the four of ores."""
    tables = {name: read_table(folder / f"{name}.csv") for name in _TARGETS}
    return [
        Task(f"{name} {target}", tables[name], target)
        for name, targets in _TARGETS.items()
        for target in targets
    ]
