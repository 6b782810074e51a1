"""What a model reads. It is made once, travels with the table, and is stored in the model."""

from dataclasses import dataclass, replace

import numpy as np

from .. import limits
from ..bands.band import Band, Covariate
from ..bands.naming import band_on
from ..bands.scalings import REFLECTANCE, SCALINGS
from ..bands.sensors import SENSORS
from ..spectra.recipes import Recipe
from ..spectra.table import Spectra

_WATER_VAPOUR = ("B09", "B9", "nir09")


@dataclass(frozen=True, kw_only=True)
class Features:
    """A model's inputs, or those that a scene or a table offers.

    Attributes
    ----------
    bands
        Empty for laboratory spectra, whose wavelengths the recipe holds.
    scaling
        How the table stored the bands, which are read as reflectance. None where that is unknown;
        they are then read as they stand.
    window_m
        The side of the square whose mean each value is; None for a single pixel.
    dem_cell_m
        The cell of the DEM that kept the terrain's shade out, and corrected the slopes for their
        light; None without one.
    recipe
        What spectra go through before the learner.
    lowest, typical, highest
        Each input's least, median and greatest value among a model's samples.
    """

    bands: tuple[Band, ...] = ()
    covariates: tuple[Covariate, ...] = ()
    sensor: str | None = None
    scaling: str | None = REFLECTANCE
    window_m: float | None = None
    dem_cell_m: float | None = None
    recipe: Recipe | None = None
    from_laboratory: bool = False
    lowest: tuple[float, ...] = ()
    typical: tuple[float, ...] = ()
    highest: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        count = len(self.names)
        ranges = set(map(len, (self.lowest, self.typical, self.highest)))
        if len(set(self.names)) != count or count > limits.BANDS or ranges not in ({0}, {count}):
            raise ValueError("the inputs do not fit their ranges")
        if self.sensor not in (None, *SENSORS) or self.scaling not in (None, *SCALINGS):
            raise ValueError("the sensor or the scaling is unknown")
        if not (self.window_m is None or 0 < self.window_m < 1e7):
            raise ValueError("the window is impossible")
        stated_nm = [band.wavelength_nm for band in self.bands]
        if self.recipe and self.names and stated_nm != self.spectrum_nm.tolist():
            raise ValueError("the bands do not fit the recipe")

    @property
    def names(self) -> list[str]:
        """The inputs' names, in the order of their values."""
        return [each.name for each in self.bands] + [each.name for each in self.covariates]

    @property
    def n_columns(self) -> int:
        """The number of columns that a calibration gets."""
        return (self.recipe.n_columns if self.recipe else len(self.bands)) + len(self.covariates)

    @property
    def spectrum_nm(self) -> np.ndarray:
        """The wavelengths that the recipe takes from one table or cube."""
        grids = self.recipe.grids if self.recipe else ()
        return np.concatenate([np.empty(0), *(grid.wavelengths_nm for grid in grids)])

    def matrix(self, values: np.ndarray) -> np.ndarray:
        """What a calibration gets, from rows of bands and covariates; NaN for a row with a gap."""
        if not self.recipe:
            return values
        bands, covariates = np.hsplit(values, [len(self.bands)])
        bands = np.where(np.isnan(bands).any(axis=1, keepdims=True), np.nan, bands)
        return np.hstack([self.recipe.matrix(Spectra(self.spectrum_nm, bands), None), covariates])

    def usual(self) -> "Features":
        """Those that a model takes unless told otherwise: all but water vapour."""
        vapour = [
            b for b in self.bands if b.name in _WATER_VAPOUR and (b.wavelength_nm or 0) < 1000
        ]
        return replace(self, bands=tuple(band for band in self.bands if band not in vapour))

    def on_sensor(self, sensor: str | None) -> "Features":
        """The same, taken to be of ``sensor`` if their own is unknown."""
        if self.sensor or not sensor:
            return self
        own = SENSORS[sensor].band
        bands = (
            b if b.wavelength_nm else (own(b.name) and band_on(b.name, sensor)) or b
            for b in self.bands
        )
        return replace(self, bands=tuple(bands), sensor=sensor)

    def ranged(self, values: np.ndarray) -> "Features":
        """The same, with the ranges of these rows."""
        if not self.names:
            return self
        low, middle, high = map(tuple, np.percentile(values, [0, 50, 100], axis=0).tolist())
        return replace(self, lowest=low, typical=middle, highest=high)
