"""The raster of each pixel's date, by which a prepared composite opens as its dates again."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from rasterio.windows import Window

from ..geo.grid import Grid, Region
from ..geo.laying import spanned
from ..geo.raster_files import RasterFile, Readers
from ..progress import caution
from ..translation import listing
from .filling import day_code
from .labels import iso_date
from .products import describe_band
from .scene import FILLED_TAG, NAME_TAG, Scene
from .status import Status

_USUAL_ENDING = "_dates.tif"
_COUNTED_SHAPE = (1024, 1024)


@dataclass(frozen=True, eq=False)
class _OtherDates:
    """Masks the pixels of a stack that are not of one day."""

    days: RasterFile
    day: int
    status: Status = Status.NO_DATA

    def mark_block(self, status: np.ndarray, grid: Grid, window: Window) -> None:
        status[self._read(window).ravel() != self.day] = self.status

    def mark_pixels(
        self, status: np.ndarray, grid: Grid, rows: np.ndarray, columns: np.ndarray
    ) -> None:
        days = self._read(span := spanned(rows, columns))
        status[days[rows - span.row_off, columns - span.col_off] != self.day] = self.status

    def _read(self, window: Window) -> np.ndarray:
        with Readers() as readers:
            return readers.read(self.days, [1], window)[0]


def count_days(path: Path) -> Counter[int]:
    """How many pixels of a raster of dates have each ``day_code``."""
    file, counts = describe_band(str(path)), Counter[int]()
    with Readers() as readers:
        for window in Region.of(file.require_grid()).windows(*_COUNTED_SHAPE):
            days = readers.read(file, [1], window)[0]
            counts.update(dict(np.transpose(np.unique(days, return_counts=True)).tolist()))
    return counts


def by_date(scene: Scene) -> list[Scene]:
    """A prepared composite as a scene for each of its dates, its own first; any other as it is."""
    stack = scene.first_file
    others = list(filter(None, map(iso_date, stack.tags.get(FILLED_TAG, "").split(","))))
    if not others:
        return [scene]
    if (days := _date_raster(stack)) is None:
        caution(
            "The holes of {name} were filled from {dates}, but its date raster does not lie beside "
            "it. All is taken to be of {date}, so the bounds may not hold on filled ground.",
            name=stack.name,
            dates=listing(others),
            date=scene.date,
        )
        return [scene]
    scene = replace(scene, files=(*scene.files, Path(days.path)))
    return [
        replace(
            scene, date=date, ground_masks=(*scene.ground_masks, _OtherDates(days, day_code(date)))
        )
        for date in (scene.date, *others)
    ]


def _date_raster(stack: RasterFile) -> RasterFile | None:
    """It has the stack's grid and tags, and its usual name or any other with 'date' in it."""
    path = Path(stack.path)
    usual = path.with_name(path.stem + _USUAL_ENDING)
    for each in filter(Path.is_file, [usual, *sorted(path.parent.glob("*[dD][aA][tT][eE]*.tif"))]):
        file = describe_band(str(each))
        tags_agree = all(
            file.tags.get(tag) == stack.tags.get(tag) for tag in (NAME_TAG, FILLED_TAG)
        )
        if file.names == ("date",) and file.grid == stack.grid and tags_agree:
            return file
    return None
