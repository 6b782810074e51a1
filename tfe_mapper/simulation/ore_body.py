"""The grade of a banded iron formation, where the pit cuts it."""

import numpy as np
from scipy.special import expit

from .grid import coarsened, offsets_m, random_field
from .landforms import Landforms

_LEANEST_PCT, _RICHEST_PCT = 8, 62
# The spacing of the major and the minor bands, and their weights.
_BANDS = ((330, 1.0), (125, 0.6))
# The bands dip gently, so one bench lower they crop out this far across the strike.
_SHIFT_PER_BENCH_M = 170


def ore_grades_pct(rng: np.random.Generator, site: Landforms) -> tuple[np.ndarray, np.ndarray]:
    """The TFe at the pit's surface, and one bench lower: folded bands with lenses."""
    east_m, north_m = offsets_m()
    across_m = north_m * np.cos(site.strike_rad) - east_m * np.sin(site.strike_rad)
    across_m += 38 * random_field(rng, 520, smoothness=2.5) + rng.uniform(0, 10_000)
    lenses = 0.4 * random_field(rng, 130) + 0.5 * random_field(rng, 420, smoothness=2)
    depth = coarsened(site.depth)
    core = 2.2 * np.minimum(depth, 0.7)  # the pit was dug where the ore is richest
    levels_m = np.array([across_m, across_m + _SHIFT_PER_BENCH_M])
    bands = sum(weight * np.sin(2 * np.pi * levels_m / period_m) for period_m, weight in _BANDS)
    richness = bands + lenses + core
    exposed = richness[0][depth > 0]
    score = (richness - exposed.mean()) / exposed.std()
    surface, lower = _LEANEST_PCT + (_RICHEST_PCT - _LEANEST_PCT) * expit(0.78 * score - 0.1)
    return surface, lower
