"""The difference between two dates' maps, and where it exceeds their error."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from rasterio.enums import Resampling
from rasterio.warp import reproject
from rasterio.windows import Window

from ..errors import InputError
from ..geo.geotiff import NODATA, create_geotiff
from ..geo.grid import WARNING_FILTERS, Grid, Region
from ..geo.laying import corners, footprint, window_under
from ..geo.pixel_sizes import pixel_area_m2
from ..geo.warping import warp_transform
from ..maps.grade_map import GradeMap, on_threads
from ..progress import warn
from ..scenes.scene import simulated_tags

# A resampled pixel has a grade only if this much of it had: eight of nine, not three of four.
_LEAST_MAPPED_SHARE = 0.8
_BLOCK_SIDE = 512
_LARGEST_SOURCE_SIDE = 1600


@dataclass(frozen=True)
class ChangeTotals:
    """Areas, and area-weighted figures of the compared ground; the error is NaN if unknown."""

    compared_m2: float
    rose_m2: float
    fell_m2: float
    mean_change: float
    rms_change: float
    mean_error: float


def write_change(before: GradeMap, after: GradeMap, path: Path, marks_path: Path) -> ChangeTotals:
    """Write the change and its error, and marks of -1, 0 and 1, on the coarser map's grid."""
    _check_comparable(before, after)
    sizes = [pixel_area_m2(m.grid, np.array([m.grid.height / 2]))[0] for m in (before, after)]
    coarse, fine = (before, after) if sizes[0] > 1.05 * sizes[1] else (after, before)
    region = _overlap(coarse, fine)
    ratio = math.sqrt(max(sizes) / min(sizes))
    side = min(_BLOCK_SIDE, 2 ** max(int(math.log2(_LARGEST_SOURCE_SIDE / ratio)), 0))
    row_m2 = pixel_area_m2(coarse.grid, np.arange(coarse.grid.height))

    def compare(window: Window) -> tuple[Window, np.ndarray, np.ndarray]:
        own, other = coarse.bounded_grades(window), _resampled(fine, coarse.grid.cut(window))
        values = _difference(*((own, other) if coarse is before else (other, own)))
        totals = _totals(values, row_m2[window.toslices()[0]])
        np.copyto(values, NODATA, where=np.isnan(values))
        return region.relative(window), values, totals

    tags = simulated_tags(before.simulated or after.simulated)
    sums = np.zeros(6)
    with (
        create_geotiff(path, region.grid, ["change", "error"], tags) as change,
        create_geotiff(marks_path, region.grid, ["beyond the error"], tags) as marks,
        on_threads(compare, list(region.windows(side, side))) as results,
    ):
        for window, values, totals in results:
            change.write(values[:2], window)
            marks.write(values[2:], window)
            sums += totals
    compared, rose, fell, total, squares, error = sums.tolist()
    if not compared:
        raise _nothing_in_common(before, after)
    return ChangeTotals(
        compared, rose, fell, total / compared, math.sqrt(squares / compared), error / compared
    )


def _check_comparable(before: GradeMap, after: GradeMap) -> None:
    if before.info is None or after.info is None:
        warn("Not both maps say what they show. Check that their target and unit are the same.")
        return
    first, second = (f"{each.label} {each.unit}".strip() for each in (before, after))
    if first.casefold() != second.casefold():
        raise InputError(
            "{before} shows {first}, but {after} shows {second}. Compare two maps of one "
            "target, in one unit.",
            before=before.name,
            after=after.name,
            first=first,
            second=second,
        )
    if "" < after.info.scene_date < before.info.scene_date:
        warn(
            "The later map is of {after}, which is before {before}. Swap the maps, or read "
            "rises as falls.",
            after=after.info.scene_date,
            before=before.info.scene_date,
        )


def _overlap(coarse: GradeMap, fine: GradeMap) -> Region:
    # Corners are taken from the smaller map where possible: far away, a projection may fail.
    within_fine = window_under(fine.grid, coarse.grid)
    part = fine.grid.cut(within_fine) if within_fine else fine.grid
    window = window_under(coarse.grid, part)
    if window is None:
        raise _nothing_in_common(coarse, fine)
    corners(coarse.grid.cut(window)).laid_on(fine.grid.crs)  # cautions, as the threads cannot
    return Region(coarse.grid, window)


def _resampled(source: GradeMap, grid: Grid) -> list[np.ndarray]:
    """A map's grades and bounds on another grid, as area-weighted means of mapped ground."""
    reach = footprint(grid, source.grid)
    if (window := source.grid.clipped(reach)) is None:
        return list(np.full((3, grid.height, grid.width), np.nan, np.float32))
    values = source.bounded_grades(window)
    if source.grid.cut(window) == grid:
        return values
    # Ground beyond the map's edge counts as unmapped, so the layers span the whole reach.
    layers = np.zeros((4, reach.height, reach.width), np.float32)
    inside = Region(source.grid, reach).relative(window).toslices()
    mapped = ~np.isnan(values[0])
    for layer, each in zip(layers, [mapped, *values], strict=True):
        np.copyto(layer[inside], each, where=mapped)
    means = np.zeros((4, grid.height, grid.width), np.float32)
    with WARNING_FILTERS:
        reproject(
            layers,
            means,
            src_transform=source.grid.cut(reach).transform,
            src_crs=source.grid.crs,
            dst_transform=warp_transform(grid, source.grid.crs),
            dst_crs=grid.crs,
            resampling=Resampling.average,
        )
    return list(means[1:] / np.where(means[0] >= _LEAST_MAPPED_SHARE, means[0], np.nan))


def _difference(before: list[np.ndarray], after: list[np.ndarray]) -> np.ndarray:
    """The change, its error and its mark. The dates' errors are taken to be independent."""
    (old, old_lower, old_upper), (new, new_lower, new_upper) = before, after
    change = new - old
    # A rise is false if the old grade was too low or the new one too high, and the reverse.
    rose = change > 0
    error = np.sqrt(
        np.where(rose, old_upper - old, old - old_lower) ** 2
        + np.where(rose, new - new_lower, new_upper - new) ** 2
    )
    marks = np.where(np.abs(change) > error, np.sign(change), 0 * error)
    return np.array([change, error, marks], dtype=np.float32)


def _totals(values: np.ndarray, row_m2: np.ndarray) -> np.ndarray:
    change, error, marks = values
    compared = ~np.isnan(change)
    layers = (compared, marks > 0, marks < 0, change, change**2, error)
    return np.array([np.where(compared, layer, 0).sum(axis=1) @ row_m2 for layer in layers])


def _nothing_in_common(first: GradeMap, second: GradeMap) -> InputError:
    return InputError(
        "{first} and {second} have no ground on which both have a grade. Check that they are "
        "maps of one site.",
        first=first.name,
        second=second.name,
    )
