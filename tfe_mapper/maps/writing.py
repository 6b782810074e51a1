"""A scene streamed into a grade map, or into a masked stack."""

import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from rasterio.windows import Window

from ..bands.band import Band
from ..features.from_scene import scene_features
from ..geo.geotiff import NODATA, create_geotiff
from ..geo.grid import Region
from ..geo.workers import single_threaded_blas
from ..scenes.carried_exclusions import exclusion_tags
from ..scenes.filling import day_code, is_hole
from ..scenes.masks import Masks
from ..scenes.pixels import Block, count_statuses, require_clear
from ..scenes.scene import MASKED_TAG, Scene, says_simulated, simulated_tags
from ..scenes.stated import COVARIATE_TAG, band_tags
from ..scenes.status import Status
from ..scenes.streaming import map_blocks
from .block_grading import ChunkGrader, graded_block
from .vetting import Vetting


@dataclass(frozen=True)
class Tally:
    """A map's pixels by status: all of them, and those of the area given, or else validated."""

    pixels: dict[Status, int]
    of_area: dict[Status, int]


@dataclass(frozen=True, eq=False)
class Draft:
    """A map to be written: how its pixels are graded, and its files.

    Attributes
    ----------
    make_grader
        Called once a thread, it gives ``grade(reflectance, window, positions)``. ``reflectance``
        is C-contiguous float32, chunks by bands by ``chunk_size``, and the grader may overwrite it;
        ``positions`` count the window's pixels row after row. It returns float32 ``band_names`` by
        positions, with NaN for no value, and which pixels are inside the model's range, or None.
    widen
        Changes the bounds among a block's values, in place.
    """

    make_grader: Callable[[], ChunkGrader]
    grade_path: Path
    band_names: Sequence[str]
    tags: Mapping[str, str]
    status_path: Path | None = None
    dates_path: Path | None = None
    widen: Callable[[Block, np.ndarray], None] | None = None
    vetting: Vetting = field(default_factory=Vetting)
    band_tags: Sequence[Mapping[str, str]] = ()


def write_maps(
    scene: Scene,
    bands: Sequence[str],
    masks: Masks,
    region: Region,
    drafts: Sequence[Draft],
    *,
    block_size: int | None = None,
    threads: int | None = None,
) -> list[Tally]:
    """Read a region once, on all cores. Grade its clear pixels for each map, and count them all.

    ``bands`` are in the order that the graders take. A region with no clear pixel is refused.
    """
    local = threading.local()

    def work(block: Block) -> tuple[Window, list[np.ndarray], np.ndarray]:
        if not hasattr(local, "graders"):
            local.graders = [draft.make_grader() for draft in drafts]
        blocks = [block, *(block.copy() for _ in drafts[1:])]
        drawn = [
            _drawn(scene, region, *each) for each in zip(drafts, local.graders, blocks, strict=True)
        ]
        images = [image for own, _ in drawn for image in own]
        return region.relative(block.core), images, np.array([own for _, own in drawn])

    counts = np.zeros((len(drafts), 2, len(Status)), np.int64)
    with ExitStack() as stack:
        stack.enter_context(single_threaded_blas())
        files = [
            stack.enter_context(create_geotiff(path, region.grid, *details))
            for draft in drafts
            for path, *details in _rasters(scene, region, draft)
            if path
        ]
        done = map_blocks(
            scene,
            bands,
            masks,
            region,
            work,
            margin=max(draft.vetting.margin for draft in drafts),
            block_size=block_size,
            threads=threads,
        )
        for window, images, block_counts in stack.enter_context(closing(done)):
            for file, image in zip(files, images, strict=True):
                file.write(image, window)
            counts += block_counts
        return [
            Tally(require_clear(scene, everywhere), dict(zip(Status, within.tolist(), strict=True)))
            for everywhere, within in counts
        ]


def _rasters(scene: Scene, region: Region, draft: Draft) -> list[tuple[Any, ...]]:
    """The path, bands' names, tags, type and bands' tags of each file that a map may have."""
    label = simulated_tags(scene.simulated or says_simulated(draft.tags))
    meanings = {f"STATUS_{status.value}": status.label for status in Status}
    tags = {**label, **exclusion_tags(scene, region.grid), **draft.tags}
    return [
        (draft.grade_path, draft.band_names, tags, "float32", draft.band_tags),
        (draft.status_path, ["status"], label | meanings, "uint8", ()),
        (draft.dates_path, ["date"], label | scene.tags(), "int32", ()),
    ]


def _drawn(
    scene: Scene, region: Region, draft: Draft, grade: ChunkGrader, block: Block
) -> tuple[list[np.ndarray], list[np.ndarray]]:
    """A block's core for each of a map's files, and its counts for a ``Tally``."""
    validated = draft.vetting.validated(scene.grid.cut(block.window))
    values = graded_block(block, grade, len(draft.band_names), draft.vetting, validated)
    if draft.widen:
        draft.widen(block, values)
    values, status = (block.cropped(each).copy() for each in (values, block.status))
    if (outside := region.outside(block.core)) is not None:
        status[outside], values[:, outside] = Status.NO_DATA, NODATA
    elif validated is not None:
        outside = ~block.cropped(validated.ravel())
    everywhere = count_statuses(status)
    within = everywhere if outside is None else everywhere - count_statuses(status[outside])
    images = [values, status[None]] if draft.status_path else [values]
    images += [_days(scene, block, status)[None]] if draft.dates_path else []
    return images, [everywhere, within]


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
    masked = [each.label for each in masks.applied(scene)]
    masked += ["terrain"] if scene.dem_cell_m else []
    tags = scene.tags() | {MASKED_TAG: ",".join(masked) or "-"}

    def unchanged(reflectance: np.ndarray, *_: object) -> tuple[np.ndarray, None]:
        return np.concatenate(reflectance, axis=1), None

    draft = Draft(lambda: unchanged, path, bands, tags, dates_path=dates_path, band_tags=own)
    return write_maps(scene, bands, masks, region, [draft])[0].pixels
