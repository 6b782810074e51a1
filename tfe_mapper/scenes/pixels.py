"""A scene's pixels once they are read: their numbers, their masks and their counts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from rasterio.windows import Window

from ..bands.scalings import UNSCALED
from ..errors import InputError
from ..geo.grid import Region
from ..geo.raster_files import RasterFile, Readers
from ..translation import listing, tr
from .decoding import FileSweep, by_file
from .masks import Masks, mark_fill, mask_bands, unusable
from .quality import CLEAR, flags
from .scene import Scene, StoredBand
from .status import EXTRAPOLATIONS, Status

Stored = Mapping[StoredBand, np.ndarray]
Sweeps = dict[RasterFile, FileSweep]


@dataclass(frozen=True, eq=False)
class Pixels:
    """Some pixels, in a flat row.

    Attributes
    ----------
    status
        A ``Status`` for each; ``Status.MAPPED`` stands for clear ground.
    layers, stored
        The chosen bands and their stored numbers. Where all is masked, none may have been read.
    days
        In a composite, the ``day_code`` of the date that each was read from.
    """

    status: np.ndarray
    layers: list[StoredBand]
    stored: Stored
    days: np.ndarray | None = field(default=None, kw_only=True)

    @property
    def clear(self) -> np.ndarray:
        """The positions of the clear pixels."""
        return np.flatnonzero(self.status == CLEAR)

    def reflectance(self, positions: np.ndarray) -> np.ndarray:
        """Float32 bands by pixels, at the positions of some clear pixels."""
        values = np.empty((len(self.layers), len(positions)), np.float32)
        for layer, row in zip(self.layers, values, strict=True):
            if len(positions):
                layer.values(self.stored[layer].take(positions), row)
        return values

    def measured(self) -> np.ndarray:
        """Float32 bands by pixels, masked or not, with NaN for fill and saturation."""
        values = self.reflectance(np.arange(len(self.status)))
        for layer, row in zip(self.layers, values, strict=True):
            row[unusable(layer, self.stored[layer])] = np.nan
        bands = [not layer.is_covariate for layer in self.layers]
        is_dark = ~(values[bands] > 0).any(axis=0) & (self.status == Status.NO_DATA)
        values[np.ix_(bands, is_dark)] = np.nan
        return values


@dataclass(frozen=True, eq=False)
class Block(Pixels):
    """The pixels of a window of the scene's grid, row after row.

    ``core`` is the window less its margin, whose pixels are there only as neighbours.
    ``second_choice`` reads a composite's pixels again, each from its next best recent date.
    """

    window: Window
    core: Window
    second_choice: Callable[[], "Block"] | None = field(default=None, kw_only=True)

    def copy(self) -> "Block":
        """The same pixels, with statuses and days that may be changed apart."""
        days = None if self.days is None else self.days.copy()
        return replace(self, status=self.status.copy(), days=days)

    def cropped(self, values: np.ndarray) -> np.ndarray:
        """The core of some values, whose last axis has one for each pixel, as images."""
        images = values.reshape(*values.shape[:-1], self.window.height, self.window.width)
        top, left = self.core.row_off - self.window.row_off, self.core.col_off - self.window.col_off
        return images[..., top : top + self.core.height, left : left + self.core.width]

    def indices(self, positions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The scene's rows and columns at some positions; ``Grid.centres`` takes them."""
        rows, columns = np.divmod(positions, self.window.width)
        return rows + self.window.row_off, columns + self.window.col_off


class Screen:
    """The layers that some bands and their masks need, and the masking itself."""

    def __init__(self, scene: Scene, bands: Sequence[str], masks: Masks) -> None:
        self._quality, self._baseline, self._masks = scene.quality, scene.baseline, masks
        self._colours = {name: scene.layers[band] for name, band in mask_bands(scene.bands).items()}
        self.chosen = [scene.layers[band] for band in bands]
        needed = [*scene.quality.values(), *self.chosen, *self._colours.values()]
        self.files = by_file(dict.fromkeys(needed))
        self.quality_files = {layer.file for layer in scene.quality.values()}

    def sweeps(self, readers: Readers, span: Region, windows: Sequence[Window]) -> Sweeps:
        return {file: FileSweep(readers, own, span, windows) for file, own in self.files.items()}

    def flags(self, stored: Stored, count: int) -> np.ndarray:
        return flags(self._quality, stored, count)

    def settle(self, status: np.ndarray, stored: Stored) -> None:
        if bands := {layer: stored[layer] for layer in self.chosen if not layer.is_covariate}:
            mark_fill(status, bands)
        if not status.any():  # all is fill
            return
        colours = {name: each.values(stored[each]) for name, each in self._colours.items()}
        with np.errstate(over="ignore", invalid="ignore"):  # fill can be any float
            self._masks.settle(status, colours, self._baseline)
        for layer in self.chosen:
            if layer.is_covariate:
                status[unusable(layer, stored[layer]) & (status == CLEAR)] = Status.NO_DATA


def as_pixels(
    scene: Scene, bands: Sequence[str], status: np.ndarray, values: np.ndarray, days: np.ndarray
) -> Pixels:
    """A composite's reflectance and days, in the form of stored numbers."""
    layers = [replace(scene.layers[band], scaling=UNSCALED) for band in bands]
    return Pixels(status, layers, dict(zip(layers, values, strict=True)), days=days)


def count_statuses(status: np.ndarray) -> np.ndarray:
    """How many pixels have each status, by its code."""
    return np.array([np.count_nonzero(status == code.value) for code in Status])


def require_clear(scene: Scene, counts: np.ndarray) -> dict[Status, int]:
    """Name the counts of ``count_statuses``; refuse a region with no clear ground."""
    named = dict(zip(Status, counts.tolist(), strict=True))
    if not any(named[status] for status in (Status.MAPPED, *EXTRAPOLATIONS)):
        shares = (f"{tr(s.label)} {n / counts.sum():.0%}" for s, n in named.items() if n)
        raise InputError(
            "{name} shows no clear ground here: {shares}. Choose another date or area, or "
            "switch off a mask.",
            name=scene.name,
            shares=listing(shares),
        )
    return named
