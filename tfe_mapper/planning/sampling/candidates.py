"""A fair draw of a region's clear pixels, and those of them that can be sampled."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np

from ...errors import InputError
from ...geo.grid import Region
from ...progress import stage
from ...scenes.masks import Masks
from ...scenes.pixels import Block, count_statuses, require_clear
from ...scenes.places import read_pixels
from ...scenes.quality import CLEAR
from ...scenes.scene import Scene
from ...scenes.slopes import is_accessible
from ...scenes.status import Status
from ...scenes.streaming import map_blocks

_DRAWN = 20_000
_EDGE_PIXELS = 1.5  # from the polygon's edge: just beyond a diagonal neighbour's centre


@dataclass(frozen=True, eq=False)
class DrawnPixels:
    """Clear pixels in random order, with spectra as rows.

    Attributes
    ----------
    reachable
        Whether a pixel's eight neighbours are clear and in the region too, so that a sample that
        misses by a pixel still counts; and whether it is level enough, where there is a DEM.
    surroundings
        The mean spectrum of those neighbours.
    clear_count
        How many clear pixels the whole region has.
    """

    rows: np.ndarray
    columns: np.ndarray
    spectra: np.ndarray
    reachable: np.ndarray
    surroundings: np.ndarray
    clear_count: int


def draw_ground(
    scene: Scene,
    bands: Sequence[str],
    masks: Masks,
    region: Region,
    seed: int,
    steepest_deg: float | None = None,
) -> DrawnPixels:
    """Stream a region, keeping a bounded number of its pixels; refuse one with none clear."""
    with stage(0, 0.7):
        rows, columns, inner, clear_count = _drawn(scene, bands, masks, region, seed)
    (top, bottom), (left, right) = region.window.toranges()
    down, across = np.indices((3, 3)).reshape(2, 1, 9) - 1
    near_rows = (rows[:, None] + down).clip(top, bottom - 1)
    near_columns = (columns[:, None] + across).clip(left, right - 1)
    with stage(0.7, 1):
        pixels = read_pixels(scene, bands, masks, near_rows.ravel(), near_columns.ravel())
    patches = pixels.measured().T.reshape(len(rows), 9, len(bands))
    all_clear = (pixels.status.reshape(-1, 9) == CLEAR).all(axis=1)
    framed = (top < rows) & (rows < bottom - 1) & (left < columns) & (columns < right - 1)
    spectra = patches[:, 4].astype(float)
    surroundings = (patches.sum(axis=1) - spectra) / 8
    reachable = inner & framed & all_clear
    if reachable.any():
        reachable &= is_accessible(scene, rows, columns, steepest_deg)
        if not reachable.any():
            raise InputError(
                "By the DEM (--dem), all the clear ground is too steep to sample, or has no "
                "heights. Check its unit (--dem-unit), or allow a steeper slope (--max-slope)."
            )
    return DrawnPixels(rows, columns, spectra, reachable, surroundings, clear_count)


def _drawn(
    scene: Scene, bands: Sequence[str], masks: Masks, region: Region, seed: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray, int]:
    """Rows and columns, whether each is well inside the polygon, and the count of all clear."""
    inner = _shrunk(region)

    def draw(block: Block) -> tuple[np.ndarray, np.ndarray]:
        window, clear = block.window, block.clear
        lots = np.random.default_rng([seed, window.row_off, window.col_off]).random(len(clear))
        best = _lowest(lots)
        outside = inner.outside(window) if len(clear) else None
        is_inner = np.ones(len(best)) if outside is None else ~outside.ravel()[clear[best]]
        drawn = np.array([lots[best], *block.indices(clear[best]), is_inner])
        return drawn, count_statuses(block.status)

    kept, counts = np.empty((4, 0)), np.zeros(len(Status), dtype=int)
    with closing(map_blocks(scene, bands, masks, region, draw)) as blocks:
        for drawn, block_counts in blocks:
            kept = np.hstack([kept, drawn])
            kept = kept[:, _lowest(kept[0])]
            counts += block_counts
    clear_count = require_clear(scene, counts)[Status.MAPPED]
    rows, columns, is_inner = kept[1:, np.argsort(kept[0])].astype(int)
    return rows, columns, is_inner > 0, clear_count


def _lowest(lots: np.ndarray) -> np.ndarray:
    return np.argpartition(lots, _DRAWN)[:_DRAWN] if len(lots) > _DRAWN else np.arange(len(lots))


def _shrunk(region: Region) -> Region:
    if region.polygon is None:
        return region
    a, b, _, d, e, _ = region.scene_grid.transform[:6]
    polygon = region.polygon.buffer(-_EDGE_PIXELS * max(np.hypot(a, d), np.hypot(b, e)))
    if polygon.is_empty:
        raise nothing_reachable()
    return replace(region, polygon=polygon)


def nothing_reachable() -> InputError:
    """The refusal of an area that is all edge."""
    return InputError(
        "No pixel of the area has clear ground, inside the area, on all sides. Give a wider "
        "area, or switch off a mask."
    )
