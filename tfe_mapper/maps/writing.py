"""A scene streamed into a grade map, or into a masked stack."""

import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from rasterio.windows import Window

from ..bands.band import Band
from ..features.from_scene import scene_features
from ..geo.geotiff import NODATA, create_geotiff
from ..geo.grid import Region
from ..geo.workers import single_threaded_blas
from ..scenes.filling import day_code, is_hole
from ..scenes.masks import Masks
from ..scenes.pixels import Block, count_statuses, map_blocks, require_clear
from ..scenes.scene import MASKED_TAG, SIMULATED_TAG, TERRAIN, Scene
from ..scenes.stated import COVARIATE_TAG, band_tags
from ..scenes.status import Status
from .block_grading import ChunkGrader, graded_block
from .vetting import Vetting


@dataclass(frozen=True)
class Tally:
    """A map's pixels by status: all of them, and those of the area given, or else validated."""

    pixels: dict[Status, int]
    of_area: dict[Status, int]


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
    dates_path: Path | None = None,
    widen: Callable[[Block, np.ndarray], None] | None = None,
    vetting: Vetting | None = None,
    band_tags: Sequence[Mapping[str, str]] = (),
    block_size: int | None = None,
    threads: int | None = None,
) -> Tally:
    """Grade a region's clear pixels on all cores, and count its pixels by status.

    A region with no clear pixel is refused.

    Parameters
    ----------
    bands
        The scene's bands, in the order that the grader takes them.
    make_grader
        Called once a thread, it gives ``grade(reflectance, window, positions)``. ``reflectance``
        is C-contiguous float32, bands by ``chunk_size``, and the grader may overwrite it;
        ``positions`` count the window's pixels row after row. It returns float32 ``band_names`` by
        as many, with NaN for no value, and which pixels are inside the model's range, or None.
    widen
        Changes the bounds among a block's values, in place.
    """
    local, vetting = threading.local(), vetting or Vetting()

    def work(block: Block) -> tuple[Window, list[np.ndarray], np.ndarray]:
        if not hasattr(local, "grade"):
            local.grade = make_grader()
        validated = vetting.validated(scene.grid.cut(block.window))
        values = graded_block(block, local.grade, len(band_names), vetting, validated)
        if widen:
            widen(block, values)
        values, status = (block.cropped(each).copy() for each in (values, block.status))
        if (outside := region.outside(block.core)) is not None:
            status[outside], values[:, outside] = Status.NO_DATA, NODATA
        elif validated is not None:
            outside = ~block.cropped(validated.ravel())
        everywhere = count_statuses(status)
        within = everywhere if outside is None else everywhere - count_statuses(status[outside])
        images = [values, status[None]] if status_path else [values]
        images += [_days(scene, block, status)[None]] if dates_path else []
        return region.relative(block.core), images, np.array([everywhere, within])

    counts = np.zeros((2, len(Status)), np.int64)
    label = {SIMULATED_TAG: "yes"} if scene.simulated or SIMULATED_TAG in tags else {}
    meanings = {f"STATUS_{status.value}": status.label for status in Status}
    rasters = [
        (grade_path, band_names, {**label, **tags}, "float32", band_tags),
        (status_path, ["status"], label | meanings, "uint8", ()),
        (dates_path, ["date"], label | scene.tags(), "int32", ()),
    ]
    with ExitStack() as stack:
        stack.enter_context(single_threaded_blas())
        files = [
            stack.enter_context(create_geotiff(path, region.grid, names, own, dtype, by_band))
            for path, names, own, dtype, by_band in rasters
            if path
        ]
        done = map_blocks(
            scene,
            bands,
            masks,
            region,
            work,
            margin=vetting.margin,
            block_size=block_size,
            threads=threads,
        )
        for window, images, block_counts in stack.enter_context(closing(done)):
            for file, image in zip(files, images, strict=True):
                file.write(image, window)
            counts += block_counts
        of_area = dict(zip(Status, counts[1].tolist(), strict=True))
        return Tally(require_clear(scene, counts[0]), of_area)


def _days(scene: Scene, block: Block, status: np.ndarray) -> np.ndarray:
    """The core of a block as the raster of dates holds it."""
    days = day_code(scene.date) if block.days is None else block.cropped(block.days)
    return np.where(is_hole(status), 0, days).astype(np.int32)


def write_stack(
    scene: Scene, masks: Masks, region: Region, path: Path, dates_path: Path | None = None
) -> dict[Status, int]:
    """Write the clear pixels' reflectance as a stack that reopens with no parameter."""
    bands = scene_features(scene).names
    own = [band_tags(Band(band.name) if scene.sensor else band) for band in scene.bands]
    own += [{COVARIATE_TAG: "yes", "unit": each.unit} for each in scene.covariates]
    masked = [each.label for each in masks.applied(scene)] + [TERRAIN] * scene.terrain_corrected
    tags = scene.tags() | {MASKED_TAG: ",".join(masked) or "-"}

    def unchanged(reflectance: np.ndarray, *_: object) -> tuple[np.ndarray, None]:
        return reflectance, None

    return write_map(
        scene,
        bands,
        masks,
        region,
        lambda: unchanged,
        path,
        bands,
        tags,
        None,
        band_tags=own,
        dates_path=dates_path,
    ).pixels
