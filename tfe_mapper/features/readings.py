"""What a model reads of each row of a table, before and after its recipe."""

from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from ..scenes.status import NOT_USED
from ..spectra.fusion import LabSamples
from ..spectra.recipes import plan_recipe
from ..spectra.table import Spectra
from ..tables.table import Table
from ..translation import tr
from . import columns
from .features import Features


@dataclass(frozen=True, eq=False)
class Readings:
    """A table, and what a model reads of each row; NaN where there is nothing to read.

    Attributes
    ----------
    values
        A column for each of the features' names.
    matrix
        What a calibration gets: the values, or the spectra after the recipe.
    """

    table: Table
    features: Features
    values: np.ndarray
    matrix: np.ndarray
    visnir: Spectra | None = None
    thermal: Spectra | None = None

    @property
    def faults(self) -> dict[int, str]:
        """The rows that ``extract`` masked or that lack a value, each with its reason."""
        gaps = np.flatnonzero(~np.isfinite(self.matrix).all(axis=1)).tolist()
        faults = dict.fromkeys(gaps, tr("reflectance is missing"))
        covariates = self.values.T[len(self.features.bands) :]
        for each, column in zip(self.features.covariates, covariates, strict=True):
            lacking = np.flatnonzero(np.isnan(column)).tolist()
            faults |= dict.fromkeys(lacking, tr("{name} is missing", name=each.name))
        if self.table.find(columns.STATUS):
            statuses = enumerate(self.table.texts(columns.STATUS))
            faults |= {row: status for row, status in statuses if status in NOT_USED}
        return faults

    def take(self, rows: np.ndarray) -> "Readings":
        """The rows picked by an index or a mask."""
        spectra = (each and each.take(rows) for each in (self.visnir, self.thermal))
        table, values, matrix = self.table.take(rows), self.values[rows], self.matrix[rows]
        return Readings(table, self.features, values, matrix, *spectra)

    def through(self, recipe: str, fusion: str) -> "Readings":
        """The same spectra, through another recipe or fusion."""
        planned = plan_recipe(recipe, fusion, self.visnir, self.thermal)
        bands, covariates = self.features.bands, self.features.covariates
        if not bands:
            matrix = planned.matrix(self.visnir, self.thermal)
            return replace(self, features=replace(self.features, recipe=planned), matrix=matrix)
        # A cube's model does not ask for the bands that its recipe trims off.
        kept = [band.wavelength_nm in planned.grids[0].wavelengths_nm for band in bands]
        features = replace(self.features, bands=tuple(compress(bands, kept)), recipe=planned)
        values = self.values[:, kept + [True] * len(covariates)]
        return replace(self, features=features, values=values, matrix=features.matrix(values))


def spectra_to_learn(given: LabSamples, recipe: str, fusion: str | None) -> Readings:
    """Laboratory spectra, through a recipe."""
    nothing, features = np.empty((len(given.table), 0)), Features(from_laboratory=True)
    raw = Readings(given.table, features, nothing, nothing, given.visnir, given.thermal)
    return raw.through(recipe, fusion or given.default_fusion)


def spectra_to_grade(given: LabSamples, features: Features) -> Readings:
    """Raw spectra on any grid, through a model's recipe."""
    nothing = np.empty((len(given.table), 0))
    matrix = features.recipe.matrix(given.visnir, given.thermal) if features.recipe else nothing
    return Readings(given.table, features, nothing, matrix)
