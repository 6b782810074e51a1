"""One block's clear pixels, fed to a grader in chunks that fit the cache."""

from collections.abc import Callable, Iterator, Sized

import numpy as np
from rasterio.windows import Window

from ..geo.geotiff import NODATA
from ..progress import checkpoint
from ..scenes.pixels import Block
from ..scenes.quality import CLEAR
from .vetting import Vetting

# Rows whose length is a power of two would compete for the same lines of the cache.
_CHUNK_PIXELS, _CUBE_CHUNK_PIXELS = 8400, 1050
_BATCH_PIXELS = 4 * _CHUNK_PIXELS  # in one go: few calls, yet still in the cache

ChunkGrader = Callable[[np.ndarray, Window, np.ndarray], tuple[np.ndarray, np.ndarray | None]]


def chunk_size(bands: Sized) -> int:
    """How many pixels a grader always sees. They fit the processor's cache in reused buffers."""
    return _CHUNK_PIXELS if len(bands) <= 32 else _CUBE_CHUNK_PIXELS


def graded_block(
    block: Block,
    grade: ChunkGrader,
    band_count: int,
    vetting: Vetting,
    validated: np.ndarray | None,
) -> np.ndarray:
    """The block's output bands. Its status gains the reason of each pixel that is extrapolated."""
    status = block.status.reshape(block.window.height, block.window.width)
    values, is_unlike = _graded(block, vetting.worth_grading(status, validated), grade, band_count)
    if vetting.agreed_within and is_unlike.any():
        is_unlike[_regraded(block, values, is_unlike, grade, vetting.agreed_within)] = False
    vetting.mark(status, is_unlike.reshape(status.shape), validated)
    if len(doubted := np.flatnonzero(block.status != CLEAR)):
        if vetting.keep:
            vetting.keep(values, doubted)
        else:
            for band in values:
                band[doubted] = NODATA
    values[~np.isfinite(values)] = NODATA
    return values


def _regraded(
    block: Block, values: np.ndarray, is_unlike: np.ndarray, grade: ChunkGrader, within: float
) -> np.ndarray:
    """Give unlike pixels the values and day of their second choice, in place; say which took it.

    Noise or a wisp of cloud can put a pixel out on one date. But where its grade has moved too, the
    ground may have changed, and the other date would mislead.
    """
    second = block.second_choice() if block.second_choice else None
    if second is None or second.days is None or block.days is None:
        return np.empty(0, int)
    asked = np.flatnonzero(is_unlike & (second.status == CLEAR))
    offered, is_also_unlike = _graded(second, asked, grade, len(values))
    taken = np.flatnonzero(~is_also_unlike & (np.abs(offered[0] - values[0]) <= within))
    values[:, taken], block.days[taken] = offered[:, taken], second.days[taken]
    return taken


def _graded(
    block: Block, positions: np.ndarray, grade: ChunkGrader, band_count: int
) -> tuple[np.ndarray, np.ndarray]:
    """Values for all the block's pixels, NaN except at some positions, and which are doubted."""
    size, count, width = len(block.status), len(positions), chunk_size(block.layers)
    padded = np.append(positions, positions[-1:].repeat(-count % width))
    values, inside = np.empty((band_count, len(padded)), np.float32), np.ones(len(padded), bool)
    for part, chunks in _batches(block, padded, count == size, width):
        checkpoint()
        values[:, part], within = grade(chunks, block.window, padded[part])
        if within is not None:
            inside[part] = within
    values, is_unlike = values[:, :count], ~(inside & np.isfinite(values[0]))[:count]
    if count == size:
        return values, is_unlike
    spread, spread_unlike = np.full((band_count, size), np.nan, np.float32), np.zeros(size, bool)
    for whole, graded in zip([*spread, spread_unlike], [*values, is_unlike], strict=True):
        whole[positions] = graded
    return spread, spread_unlike


def _batches(
    block: Block, positions: np.ndarray, is_all: bool, width: int
) -> Iterator[tuple[slice, np.ndarray]]:
    """Slices of the positions, each with its chunks of reflectance in a buffer that is reused."""
    buffer = np.empty((_BATCH_PIXELS // width, len(block.layers), width), np.float32)
    for start in range(0, len(positions), _BATCH_PIXELS):
        part = slice(start, start + _BATCH_PIXELS)
        is_run = is_all and part.stop <= len(block.status)
        for row, layer in enumerate(block.layers):
            band = block.stored[layer]
            stored = (band[part] if is_run else band.take(positions[part])).reshape(-1, width)
            layer.values(stored, buffer[: len(stored), row])
        yield part, buffer[: len(stored)]
