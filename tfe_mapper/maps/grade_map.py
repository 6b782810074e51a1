"""A finished grade map, this product's or another's, as the planning tools read it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import numpy as np
from rasterio.windows import Window, union

from ..bands.fill import FILL_CODES
from ..errors import InputError
from ..geo.geotiff import NODATA, TILE_SIZE
from ..geo.grid import Region
from ..geo.laying import grouped, spanned
from ..geo.raster_files import RasterFile, Readers, describe, glimpse
from ..geo.workers import core_count, in_order
from ..progress import caution, uncounted, warn
from ..scenes.scene import PREVIEW_TAG, says_simulated
from ..validation.bounds import RMSES_TO_BOUND
from ..validation.scores import UNUSABLE, WEAK
from .map_info import INFO_TAG, MapInfo
from .zeros import are_grades

Item = TypeVar("Item")
Result = TypeVar("Result")

_LARGEST_GRADE = 1e30  # programs fill with about float32's limit, and do not always say so
_MOST_THREADS = 4  # each holds a strip as wide as the map


@dataclass(frozen=True)
class Survey:
    """The window that holds every grade, and the lowest and highest of them."""

    window: Window
    lowest: float
    highest: float


class GradeMap:
    """An open map, which threads can share. ``rmse`` serves one that does not state its error."""

    def __init__(
        self, file: RasterFile, readers: Readers, rmse: float | None, keep_zeros: bool
    ) -> None:
        self._file, self._readers = file, readers
        self.name, self.grid, self.files = file.name, file.require_grid(), file.parts
        self.info = info = MapInfo.from_tags(file.tags)
        self.label, self.unit = (info.label, info.unit) if info else ("", "")
        self.simulated = info.simulated if info else says_simulated(file.tags)
        self.rmse = info.rmse if info else rmse
        names = [name.lower() for name in file.names]
        self.tags = file.tags
        self.band_name = file.names[0]
        self._has_bound_bands = len(names) - bool(file.alpha) >= 3 and (
            info is not None or ("lower" in names[1] and "upper" in names[2])
        )
        if not (info or self._has_bound_bands) and _is_a_picture(file):
            raise InputError(
                "{name} is a picture or a status raster, and holds no grades. Give the grade map.",
                name=self.name,
            )
        self.has_bounds = self._has_bound_bands or self.rmse is not None
        self._marks_gaps = file.nodata[0] is not None or file.mask_bands is not None
        self._keeps_zeros = keep_zeros or file.nodata[0] == 0 or bool(info and self._marks_gaps)
        self.has_zero_fill = False  # as far as it has been read

    def grades(self, window: Window) -> np.ndarray:
        """The grades in a window, as float32 with NaN for none."""
        return self._read([1], window)[0]

    def bounded_grades(self, window: Window) -> list[np.ndarray]:
        """The grades, and their lower and upper bounds, which are NaN if the error is unknown."""
        if self._has_bound_bands:
            return self._read([1, 2, 3], window)
        grade = self.grades(window)
        reach = np.float32(np.nan if self.rmse is None else RMSES_TO_BOUND * self.rmse)
        return [grade, np.maximum(grade - reach, np.minimum(grade, 0)), grade + reach]

    def at(self, pixels: np.ndarray) -> np.ndarray:
        """The grade and its bounds, as three rows, at places given by their column and row."""
        return self._picked(pixels, self.bounded_grades, 3)

    def are_mapped(self, pixels: np.ndarray) -> np.ndarray:
        """Whether each of such places has a grade."""
        return ~np.isnan(self._picked(pixels, lambda window: [self.grades(window)], 1)[0])

    def _picked(
        self, pixels: np.ndarray, layers: Callable[[Window], list[np.ndarray]], count: int
    ) -> np.ndarray:
        found = np.full((count, len(pixels)), np.nan, np.float32)
        on_map = np.flatnonzero(
            ((pixels >= 0) & (pixels < (self.grid.width, self.grid.height))).all(1)
        )
        columns, rows = pixels[on_map].T.astype(int)
        strips = grouped(rows // TILE_SIZE)

        def read(which: np.ndarray) -> list[np.ndarray]:
            window = spanned(rows[which], columns[which])
            row, column = rows[which] - window.row_off, columns[which] - window.col_off
            return [layer[row, column] for layer in layers(window)]

        with uncounted(), on_threads(read, strips) as results:
            for which, values in zip(strips, results, strict=True):
                found[:, on_map[which]] = values
        return found

    @property
    def grade_range(self) -> tuple[float, float]:
        """The range of the model's assays or, failing that, of the map itself."""
        return self.info.grade_range if self.info else (self.survey.lowest, self.survey.highest)

    @property
    def unmapped_range(self) -> tuple[float, float]:
        """What ground without a grade may hold."""
        return (self.info.unmapped_range if self.info else None) or self.grade_range

    @cached_property
    def survey(self) -> Survey:
        """Read the whole map once; refuse one that has no grade at all."""
        strips = list(Region.of(self.grid).windows(TILE_SIZE, self.grid.width))
        with uncounted(), on_threads(self._surveyed, strips) as results:
            found = list(filter(None, results))
        if not found:
            raise InputError("{name} has no pixel with a grade.", name=self.name)
        return Survey(
            union([part.window for part in found]),
            min(part.lowest for part in found),
            max(part.highest for part in found),
        )

    def _surveyed(self, strip: Window) -> Survey | None:
        grade = self.grades(strip)
        mapped = ~np.isnan(grade)
        rows, columns = (np.flatnonzero(mapped.any(axis=axis)) for axis in (1, 0))
        if not len(rows):
            return None
        window = spanned(rows + strip.row_off, columns)
        return Survey(window, float(np.nanmin(grade)), float(np.nanmax(grade)))

    @cached_property
    def _has_zero_grades(self) -> bool:
        if not self._marks_gaps:
            return False
        stored = glimpse(self._file, self.grid.window)
        return are_grades(np.where(self._is_fill(stored, 1), np.nan, stored))

    def _is_fill(self, numbers: np.ndarray, band: int) -> np.ndarray:
        missing = numbers <= NODATA
        missing |= numbers > _LARGEST_GRADE
        nodata = self._file.nodata[band - 1]
        if nodata is not None and NODATA < nodata < _LARGEST_GRADE:
            missing |= numbers == nodata
        for code in FILL_CODES if nodata is None else ():
            missing |= numbers == float(code)
        return missing

    def _zero_fill(self, grade: np.ndarray) -> np.ndarray | None:
        """Which stored grades are zeros that stand for no grade, if any are."""
        if self._keeps_zeros:
            return None
        zeros = grade == 0
        if not zeros.any() or self._has_zero_grades:
            return None
        self.has_zero_fill = True
        return zeros

    def _read(self, bands: list[int], window: Window) -> list[np.ndarray]:
        stored = self._readers.read(self._file, bands, window)
        zero_fill = self._zero_fill(stored[0])
        layers = []
        for band, numbers in zip(bands, stored, strict=True):
            missing = self._is_fill(numbers, band)
            if zero_fill is not None:
                missing |= zero_fill
            with np.errstate(over="ignore"):  # fill can be the largest float64
                values = numbers.astype(np.float32, copy=False)
            np.copyto(values, np.nan, where=missing)
            scale, offset = self._file.scales[band - 1]
            layers.append(values if (scale, offset) == (1, 0) else values * scale + offset)
        return layers


@contextmanager
def open_grade_map(
    source: str | Path,
    rmse: float | None = None,
    keep_zeros: bool = False,
    needs_error: bool = True,
) -> Iterator[GradeMap]:
    """Open a map for a ``with`` block, saying what the user should know before relying on it."""
    with Readers() as readers:
        opened = GradeMap(describe(str(source)), readers, rmse, keep_zeros)
        info, name = opened.info, opened.name
        if not info and INFO_TAG in opened.tags:
            caution(
                "{name} describes itself in a way that this version cannot read, so it is taken "
                "for another program's map, with no verdict. Make it again with this version.",
                name=name,
            )
        if needs_error and not opened.has_bounds:
            warn_of_unknown_error(name)
        if info and rmse is not None:
            warn("{name} states its own error, which is used.", name=name)
        if info and info.verdict == UNUSABLE:
            warn("{name} comes from an unusable model. Base no decision on it.", name=name)
        if info and info.verdict == WEAK:
            warn("{name} comes from a weak model. Check any decision by assays.", name=name)
        yield opened
        if opened.has_zero_fill:
            warn(
                "The zeros in {name} are taken for ground without a grade. If they are true "
                "grades, keep them (--keep-zeros).",
                name=name,
            )


def _is_a_picture(file: RasterFile) -> bool:
    """Whether it has colours, or is one of the rasters that we write beside a map or a stack."""
    has_colours = file.dtypes[:3] == ("uint8",) * 3
    return has_colours or PREVIEW_TAG in file.tags or file.names in (("status",), ("date",))


def warn_of_unknown_error(name: str) -> None:
    """Say what a map without bounds cannot do."""
    warn(
        "{name} does not state its error, so nothing can be called certain. Give "
        "its RMSE (--rmse).",
        name=name,
    )


@contextmanager
def on_threads(work: Callable[[Item], Result], parts: Sequence[Item]) -> Iterator[Iterator[Result]]:
    """The results for a map's parts, in order. The threads stop with the ``with`` block."""
    with closing(in_order(work, parts, min(core_count(), _MOST_THREADS))) as results:
        yield results
