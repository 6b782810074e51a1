"""The spectra under some points, at many shifts of them."""

from collections.abc import Iterator

import numpy as np

from ..geo.coordinates import Points
from ..progress import checkpoint, uncounted
from ..scenes.masks import Masks
from ..scenes.places import read_pixels
from ..scenes.scene import Scene

_MOST_BANDS = 12
_SHIFTS_AT_ONCE = 200
_DARKEST = 0.005
_USUAL_CONTRAST = 0.1  # between the logs of two rocks' reflectance
_OUTSIDE = -1


class ShiftedSpectra:
    """Scaled logs of a few bands, or NaN off clear ground. No pixel is read twice."""

    def __init__(self, scene: Scene, masks: Masks, points: Points) -> None:
        self._scene, self._masks = scene, masks
        count = len(scene.bands)
        spread = np.linspace(0, count - 1, min(count, _MOST_BANDS)).round().astype(int)
        self._bands = [scene.bands[index].name for index in spread]
        self._xy, east, north = (
            points.shifted(metres).to(scene.grid.crs).xy.ravel()
            for metres in ((0, 0), (1, 0), (0, 1))
        )
        self._metre_steps = np.array([east, north]) - self._xy
        self._pixels = np.array([_OUTSIDE])  # the flat positions of those read, in order
        self._spectra = np.full((1, len(self._bands)), np.nan, np.float32)

    def at(self, shifts_m: np.ndarray) -> Iterator[np.ndarray]:
        """Shifts by points by bands, a few shifts at a time."""
        grid, xy = self._scene.grid, self._xy + shifts_m @ self._metre_steps
        rows, columns, inside = grid.pixels(xy.reshape(-1, 2))
        flat = np.where(inside, rows * grid.width + columns, _OUTSIDE)
        pixels, which = np.unique(flat, return_inverse=True)
        if len(unread := np.setdiff1d(pixels, self._pixels, assume_unique=True)):
            self._read(unread)
        places = np.searchsorted(self._pixels, pixels)[which].reshape(len(shifts_m), -1)
        for start in range(0, len(places), _SHIFTS_AT_ONCE):
            checkpoint()
            yield self._spectra.take(places[start : start + _SHIFTS_AT_ONCE], axis=0)

    def _read(self, flat: np.ndarray) -> None:
        rows, columns = np.divmod(flat, self._scene.grid.width)
        with uncounted():
            pixels = read_pixels(self._scene, self._bands, self._masks, rows, columns)
        spectra, clear = np.full((len(flat), len(self._bands)), np.nan, np.float32), pixels.clear
        spectra[clear] = np.log(pixels.reflectance(clear).clip(_DARKEST)).T / _USUAL_CONTRAST
        before = np.searchsorted(self._pixels, flat)
        self._pixels = np.insert(self._pixels, before, flat)
        self._spectra = np.insert(self._spectra, before, spectra, axis=0)
