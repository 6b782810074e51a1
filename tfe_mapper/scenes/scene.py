"""A scene: bands in one or many files, seen on one grid."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from ..bands.band import Band, Covariate
from ..bands.scalings import Scaling
from ..geo.grid import Grid
from ..geo.pixel_sizes import pixel_side_m
from ..geo.raster_files import RasterFile
from .dem import Dem
from .ground_masks import GroundMask
from .relighting import Relighting
from .sun import Sun

SENSOR_TAG = "TFE_SENSOR"
NAME_TAG = "TFE_SCENE"
DATE_TAG = "TFE_SCENE_DATE"
MASKED_TAG = "TFE_MASKED"
FILLED_TAG = "TFE_FILLED_FROM"
PREVIEW_TAG = "TFE_PREVIEW"
DEM_CELL_TAG = "TFE_DEM_CELL_M"
_SIMULATED_TAG = "SIMULATED"


def simulated_tags(simulated: bool) -> dict[str, str]:
    """The label of a raster that rests on simulated data; none for any other."""
    return {_SIMULATED_TAG: "yes"} if simulated else {}


def says_simulated(tags: Mapping[str, str]) -> bool:
    """Whether a raster's tags have that label."""
    return tags.get(_SIMULATED_TAG, "").lower() == "yes"


@dataclass(frozen=True, eq=False)
class StoredBand:
    """One band of a file, counted from 1. A quality layer's scaling is to be undone."""

    file: RasterFile
    index: int
    scaling: Scaling
    is_covariate: bool = False

    @property
    def dtype(self) -> str:
        """The type of its stored numbers."""
        return self.file.dtypes[self.index - 1]

    @property
    def nodata(self) -> float | None:
        """The stored number that its file tags as fill."""
        return self.file.nodata[self.index - 1]

    def values(self, stored: np.ndarray, out: np.ndarray | None = None) -> np.ndarray:
        """Stored numbers, scaled, as float32. Tables and maps both get their values here."""
        factor, shift, divisor = map(np.float32, self.scaling.whole_terms)
        out = np.empty(stored.shape, np.float32) if out is None else out
        with np.errstate(over="ignore"):  # fill can be the largest float
            np.copyto(out, stored, casting="unsafe")
            if factor != 1:
                out *= factor
            if shift:
                out += shift
            if divisor != 1:
                out /= divisor
        return out


@dataclass(frozen=True, eq=False)
class Part:
    """A scene of a composite, on its own grid.

    ``light`` has each band's gain and offset to the composite's brightness; None if unknown.
    """

    scene: "Scene"
    light: Mapping[str, tuple[float, float]] | None = field(default_factory=dict)


@dataclass(frozen=True, eq=False, kw_only=True)
class Scene:
    """A product, a stack, or a composite of some. It holds no open file, so threads can share it.

    Attributes
    ----------
    name, date
        The product's name, and its ISO date; the date is empty where it is unknown.
    sensor
        A key of ``SENSORS``, or None where it is unknown.
    grid
        That of the finest band.
    layers, quality
        Where each band and covariate is stored, and each quality layer, by their names.
    empty_quality
        The quality layers in which no flag was seen, so that they cannot be relied on.
    baseline
        Sentinel-2's processing baseline, where it is known.
    sun, dem
        Where the sun stood, and the heights of the ground, if those are known.
    ground_masks
        The terrain's shade and the excluded ground, if they were given.
    relighting
        With a DEM, what corrects its clear slopes to the light of level ground.
    files
        Everything on disk that belongs to it.
    masked
        The masks that were applied before it was saved.
    window, window_m
        The side of the square of pixels whose mean is read for each one, and its length.
    parts
        A composite's scenes: those of its own date, then the others, nearest first. Each fills the
        holes of those before it. Its own layers and masks only describe it, and are not read.
    """

    name: str
    date: str
    sensor: str | None
    grid: Grid
    bands: tuple[Band, ...]
    layers: dict[str, StoredBand]
    quality: dict[str, StoredBand]
    files: tuple[Path, ...]
    covariates: tuple[Covariate, ...] = ()
    masked: tuple[str, ...] = ()
    empty_quality: tuple[str, ...] = ()
    baseline: float | None = None
    sun: Sun | None = None
    dem: Dem | None = None
    ground_masks: tuple[GroundMask, ...] = ()
    relighting: Relighting | None = None
    window: int = 1
    window_m: float | None = None
    parts: tuple[Part, ...] = ()

    @property
    def first_file(self) -> RasterFile:
        """The file of its first band, which for a stack is the stack."""
        return next(iter(self.layers.values())).file

    @property
    def dates(self) -> list[str]:
        """Its own date, then those that fill its holes."""
        return list(dict.fromkeys(part.scene.date for part in self.parts)) or [self.date]

    @property
    def sources(self) -> list["Scene"]:
        """The scenes that are read: a composite's, or else itself."""
        return [part.scene for part in self.parts] or [self]

    def on(self, date: str) -> "Scene":
        """One of its ``dates`` alone, on the same grid and at the same brightness."""
        parts = tuple(part for part in self.parts if part.scene.date == date)
        name = " + ".join(dict.fromkeys(part.scene.name for part in parts))
        return replace(self, name=name or self.name, date=date, parts=parts)

    def without(self, names: Collection[str]) -> "Scene":
        """The scene less some bands."""
        bands = tuple(band for band in self.bands if band.name not in names)
        covariates = tuple(each for each in self.covariates if each.name not in names)
        layers = {name: layer for name, layer in self.layers.items() if name not in names}
        parts = tuple(replace(part, scene=part.scene.without(names)) for part in self.parts)
        return replace(self, bands=bands, covariates=covariates, layers=layers, parts=parts)

    @property
    def simulated(self) -> bool:
        """Whether its rasters are tagged as simulated."""
        tags = (layer.file.tags for layer in self.layers.values())
        return any(map(says_simulated, tags)) or any(part.scene.simulated for part in self.parts)

    @property
    def dem_cell_m(self) -> float | None:
        """The cell of the coarsest DEM that corrects it, or did before it was saved."""
        if self.parts:
            cells_m = [each.dem_cell_m for each in self.sources]
            # A tile that the DEM misses has none.
            is_corrected = all(cells_m) or any(each.relighting for each in self.sources)
            return max(filter(None, cells_m)) if is_corrected else None
        if self.relighting and self.dem:  # a finer one than half a pixel adds little
            return round(max(pixel_side_m(self.dem.shared), pixel_side_m(self.grid) / 2), 2)
        with suppress(KeyError, ValueError):
            return float(self.first_file.tags[DEM_CELL_TAG])
        return None

    def tags(self) -> dict[str, str]:
        """The GeoTIFF tags by which a stack made from this scene remembers it."""
        tags = {NAME_TAG: self.name, DATE_TAG: self.date, SENSOR_TAG: self.sensor}
        tags[FILLED_TAG] = ",".join(self.dates[1:])
        tags |= simulated_tags(self.simulated)
        tags[DEM_CELL_TAG] = str(self.dem_cell_m or "")
        tags |= self.sun.tags() if self.sun else {}
        return {name: value for name, value in tags.items() if value}
