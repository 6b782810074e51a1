"""Bands that hold nothing but fill where the others do not. One would mask every pixel."""

import numpy as np

from ..progress import warn
from ..translation import listing
from .sampling import Sampled, sample
from .scene import Scene

FEWEST_PIXELS_FOR_A_DEAD_BAND = 10
_PATCHES = 8


def without_dead_bands(scene: Scene) -> Scene:
    """The scene less the bands that are dead throughout a wide sample."""
    if not (names := dead_bands(sample(scene, _PATCHES))):
        return scene
    warn("Left out, as they hold nothing but fill: {bands}.", bands=listing(names))
    return scene.without(names)


def dead_bands(samples: Sampled) -> list[str]:
    """The bands that are dead in a sample."""
    counts = {band: _count_measured(each) for band, each in samples.items()}
    is_telling = max(counts.values()) >= FEWEST_PIXELS_FOR_A_DEAD_BAND
    return [band for band, count in counts.items() if is_telling and not count]


def _count_measured(stored: np.ndarray) -> int:
    """One number such as 0 or -0.01 fills a lost band, or one that water vapour blinds."""
    measured = stored[np.isfinite(stored)]
    return 0 if len(measured) and measured.min() == measured.max() <= 0 else len(measured)
