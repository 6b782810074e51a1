"""A look at the samples' own pixels in a scene that is about to be mapped.

Sentinel-2's offset, left in or taken out twice, shifts every band by 0.1. Ore then passes for
waste that the model knows well, so nothing but the samples' own values can reveal it.
"""

import numpy as np

from ..errors import InputError
from ..features.matching import Match
from ..geo.coordinates import Points
from ..geo.grid import Region
from ..models.model import Site
from ..progress import stage
from ..scenes.masks import CLEAR, Masks
from ..scenes.pixels import read_windows
from ..scenes.scene import Scene

_SAMPLES, _FEWEST_CLEAR = 9, 3
_OFFSET, _TOLERANCE = 0.1, 0.035  # haze and wet ground shift some bands, but not all alike
_OTHER_SCALE = 4


def refuse_shifted_values(
    site: Site, expected: np.ndarray, scene: Scene, matched: Match, region: Region
) -> None:
    """Refuse a scene whose reflectance at the samples is offset from, or a multiple of, theirs."""
    xy = Points(site.xy_m, site.crs).to(scene.grid.crs).xy
    within = np.flatnonzero(region.grid.pixels(xy)[2])
    if len(within) < _FEWEST_CLEAR:
        return
    # Neighbouring samples and three bands, so that few blocks are decoded for this.
    nearby = within[np.argsort(np.hypot(*(xy[within] - xy[within[0]]).T))[:_SAMPLES]]
    some = sorted({0, expected.shape[1] // 2, expected.shape[1] - 1})
    weights = matched.weights
    names = [matched.names[at if weights is None else weights[at].argmax()] for at in some]
    rows, columns, _ = scene.grid.pixels(xy[nearby])
    unmasked = Masks(shadow=False, vegetation=False, water=False)
    with stage(0, 0):  # too brief to count as progress
        status, values = read_windows(scene, names, unmasked, rows, columns)
    if np.count_nonzero(clear := status == CLEAR) < _FEWEST_CLEAR:
        return
    now, then = values.T[clear], expected[nearby[clear]][:, some]
    shifts, levels = np.median(now - then, axis=0), (np.median(now), np.median(then))
    is_offset = any(np.allclose(shifts, each, atol=_TOLERANCE) for each in (_OFFSET, -_OFFSET))
    if is_offset or max(levels) > _OTHER_SCALE * min(levels):
        raise InputError(
            "At the model's own samples, {name} reads about {now:.3g} where they read "
            "{then:.3g}: its values are on another scale or offset than the model's. Check "
            "the scaling (--scaling) of both; Sentinel-2 stacks often keep an offset of 1000.",
            name=scene.name,
            now=levels[0],
            then=levels[1],
        )
