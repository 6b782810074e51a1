"""A scene streamed into a grade map, or into a masked stack."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence, Sized
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import numpy as np

from ..bands.band import Band
from ..features.from_scene import scene_features
from ..geo.geotiff import NODATA, create_geotiff
from ..geo.grid import Grid, Region
from ..geo.workers import single_threaded_blas
from ..progress import checkpoint
from ..scenes.masks import Masks
from ..scenes.pixels import Block, count_statuses, map_blocks, require_clear
from ..scenes.scene import MASKED_TAG, SIMULATED_TAG, Scene
from ..scenes.stated import COVARIATE_TAG, band_tags
from ..scenes.status import Status

_CHUNK_PIXELS, _CUBE_CHUNK_PIXELS = 8192, 1024
_PIXELS_CONVERTED = 32_768  # in one go: few calls, yet still in the cache

ChunkGrader = Callable[[np.ndarray, Callable[[], np.ndarray]], tuple[np.ndarray, np.ndarray | None]]


def chunk_size(bands: Sized) -> int:
    """How many pixels a grader always sees. They fit the processor's cache in reused buffers."""
    return _CHUNK_PIXELS if len(bands) <= 32 else _CUBE_CHUNK_PIXELS


def write_map(
    scene: Scene,
    bands: Sequence[str],
    masks: Masks,
    region: Region,
    make_grader: Callable[[], ChunkGrader],
    grade_path: Path,
    band_names: Sequence[str],
    tags: Mapping[str, str],
    status_path: Path | None,
    *,
    band_tags: Sequence[Mapping[str, str]] = (),
    block_size: int | None = None,
    threads: int | None = None,
) -> dict[Status, int]:
    """Grade a region's clear pixels on all cores, and count its pixels by status.

    A region with no clear pixel is refused.

    Parameters
    ----------
    bands
        The scene's bands, in the order that the grader takes them.
    make_grader
        Called once a thread, it gives ``grade(reflectance, xy)``. ``reflectance`` is C-contiguous
        float32, bands by ``chunk_size``, and the grader may overwrite it; ``xy()`` gives the
        pixels' centres as two rows. It returns float32 ``band_names`` by as many, with NaN for no
        value, and which pixels are inside the model's range, or None for all.
    """
    local = threading.local()

    def work(block: Block) -> tuple[Block, np.ndarray, np.ndarray]:
        if not hasattr(local, "grade"):
            local.grade = make_grader()
        values = _graded(block, local.grade, scene.grid, len(band_names))
        return Block(block.status, [], {}, block.window), values, count_statuses(block.status)

    counts = np.zeros(len(Status), np.int64)
    label = {SIMULATED_TAG: "yes"} if scene.simulated else {}
    with ExitStack() as stack:
        stack.enter_context(single_threaded_blas())
        grades = stack.enter_context(
            create_geotiff(
                grade_path, region.grid, band_names, {**label, **tags}, band_tags=band_tags
            )
        )
        if status_path:
            label |= {name: tags[name] for name in tags.keys() & {SIMULATED_TAG}}
            label |= {f"STATUS_{status.value}": status.label for status in Status}
            statuses = stack.enter_context(
                create_geotiff(status_path, region.grid, ["status"], label, "uint8")
            )
        done = map_blocks(scene, bands, masks, region, work, block_size=block_size, threads=threads)
        for block, values, block_counts in stack.enter_context(closing(done)):
            window = region.relative(block.window)
            grades.write(values.reshape(-1, window.height, window.width), window)
            if status_path:
                statuses.write(block.status.reshape(1, window.height, window.width), window)
            counts += block_counts
        return require_clear(scene, counts)


def write_stack(scene: Scene, masks: Masks, region: Region, path: Path) -> dict[Status, int]:
    """Write the clear pixels' reflectance as a stack that reopens with no parameter."""
    bands = scene_features(scene).names
    own = [band_tags(Band(band.name) if scene.sensor else band) for band in scene.bands]
    own += [{COVARIATE_TAG: "yes", "unit": each.unit} for each in scene.covariates]
    tags = scene.tags() | {MASKED_TAG: ",".join(each.label for each in masks.applied(scene)) or "-"}

    def unchanged(reflectance: np.ndarray, _: object) -> tuple[np.ndarray, None]:
        return reflectance, None

    return write_map(
        scene, bands, masks, region, lambda: unchanged, path, bands, tags, None, band_tags=own
    )


def _graded(block: Block, grade: ChunkGrader, grid: Grid, band_count: int) -> np.ndarray:
    """The block's output bands; pixels that the grader doubts become extrapolated."""
    clear, size = block.clear, len(block.status)
    if not len(clear):
        return np.full((band_count, size), NODATA, np.float32)
    width = chunk_size(block.layers)
    spare = -len(clear) % width
    padded = np.append(clear, np.full(spare, clear[-1])) if spare else clear
    whole = len(clear) == size and not spare

    def centres(part: slice) -> np.ndarray:
        return grid.centres(*block.indices(padded[part]))

    values = np.empty((band_count, len(padded)), np.float32)
    inside = np.ones(len(padded), bool)
    for number, chunk in enumerate(_chunks(block, None if whole else padded, width)):
        checkpoint()
        part = slice(number * width, (number + 1) * width)
        values[:, part], within = grade(chunk, partial(centres, part))
        if within is not None:
            inside[part] = within
    finite = np.isfinite(values)
    if not (finite.all() and inside.all()):
        np.putmask(values, ~finite, NODATA)
        block.status[padded[~(inside & finite[0])]] = Status.EXTRAPOLATED
    if whole:
        return values
    spread = np.full((band_count, size), NODATA, np.float32)
    for band, graded in zip(spread, values, strict=True):
        band[clear] = graded[: len(clear)]
    return spread


def _chunks(block: Block, positions: np.ndarray | None, width: int) -> Iterator[np.ndarray]:
    """Reflectance at whole chunks of positions, or everywhere, in a buffer that is reused."""
    bands = [block.stored[layer] for layer in block.layers]
    if positions is not None:
        bands = [band.take(positions) for band in bands]
    buffer = np.empty((_PIXELS_CONVERTED // width, len(bands), width), np.float32)
    for start in range(0, len(bands[0]), _PIXELS_CONVERTED):
        for row, (layer, band) in enumerate(zip(block.layers, bands, strict=True)):
            stored = band[start : start + _PIXELS_CONVERTED].reshape(-1, width)
            layer.values(stored, buffer[: len(stored), row])
        yield from buffer[: len(stored)]
