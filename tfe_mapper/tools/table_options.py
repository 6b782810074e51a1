"""The parameters of tools that read a table of bands or spectra."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..bands.scalings import SCALINGS
from ..bands.sensors import SENSORS
from ..parameters import Choice, Crs, InputTable, parameter
from .recipe_options import RecipeOptions
from .tool import Job, TableSource
from .training_options import SelectionOptions

if TYPE_CHECKING:
    from ..models.samples import Readings, Samples
    from ..spectra.fusion import LabSamples
    from ..tables.table import Table


@dataclass(frozen=True, kw_only=True)
class TableOptions:
    """A table, and what its numbers are."""

    table: TableSource = parameter(
        InputTable(),
        "Table of samples",
        "A row a sample, with band columns (as from 'extract') or a column a wavelength.",
    )
    sensor: str | None = parameter(
        Choice(tuple(SENSORS)),
        "Sensor",
        "Whose bands these are, where their names do not say.",
        default=None,
        advanced=True,
    )
    scaling: str | None = parameter(
        Choice(tuple(SCALINGS)),
        "Scaling",
        "How the band columns store reflectance, where that is not from 0 to 1.",
        default=None,
        advanced=True,
    )
    crs: str | None = parameter(
        Crs(),
        "CRS of the coordinates",
        "Needed only where the table does not state it.",
        default=None,
        advanced=True,
    )


@dataclass(frozen=True, kw_only=True)
class AssayTableOptions(RecipeOptions, SelectionOptions, TableOptions):
    """A table with assays to learn from."""

    def readings(self, given: "LabSamples", target: str, fusion: str | None) -> "Readings":
        """The table's spectra through the recipe, or else its bands."""
        from ..features.from_table import read_bands
        from ..spectra.recipes import plan_recipe

        visnir, thermal = given.visnir, given.thermal
        if self.bands or (visnir is None and thermal is None):
            target = given.table.require(target)
            return read_bands(given.table, target, self.bands, self.sensor, self.scaling)
        recipe = plan_recipe(self.recipe, fusion or given.default_fusion, visnir, thermal)
        return recipe, recipe.matrix(visnir, thermal)

    def select(self, table: "Table", readings: "Readings", target: str) -> "Samples":
        """The rows that can be learned from."""
        from ..models.samples import select_samples

        return select_samples(
            table, readings, target, self.crs, self.group_by, keep_suspects=self.keep_suspects
        )

    def read_samples(self, job: Job, target: str) -> "tuple[LabSamples, Samples]":
        """All that was given, and the part of it that can be learned from."""
        given = self.read_spectra(job, job.read_table(self.table), [target])
        return given, self.select(given.table, self.readings(given, target, self.fusion), target)


@dataclass(frozen=True, kw_only=True)
class AreaOptions:
    """The ground that validation should imitate."""

    area: TableSource | None = parameter(
        InputTable("polygon"),
        "Area to be mapped",
        "The folds imitate a map of these polygons. If not set: of the samples' convex hull.",
        default=None,
        advanced=True,
    )

    def read_area(self, job: Job) -> "Table | None":
        """The polygons, if any were given."""
        return None if self.area is None else job.read_table(self.area)
