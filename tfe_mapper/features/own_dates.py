"""Each assay's reflectance, read from the nearest date on which its ground is clear."""

from collections.abc import Sequence

import numpy as np

from ..progress import caution, track, uncounted
from ..scenes.masks import Masks
from ..scenes.places import read_pixels, read_windows
from ..scenes.quality import CLEAR
from ..scenes.scene import Scene
from ..scenes.status import Status
from ..scenes.support import FRINGE_REACH, is_rim
from ..tables.dates import NO_DATE, STALE_AFTER_DAYS, days_apart, read_dates
from ..tables.table import Table

# Added to a gap in days, so that any clear date comes before a masked one, and that before none.
_MASKED, _MISSING = 1e6, 2e6


def assay_days(scene: Scene, table: Table) -> np.ndarray:
    """Each row's day, where the scene has several to choose from; else ``NO_DATE``."""
    if len(scene.dates) == 1:
        return np.full(len(table), NO_DATE)
    days = read_dates(table, scene.dates)
    if (count := np.isnat(days).sum()) and days_apart(
        scene.dates[-1], scene.date
    ) > STALE_AFTER_DAYS:
        caution(
            "{count} rows of {table} have no date, so they are taken to be of {date}. If they are "
            "older or newer, give them a column named date.",
            count=count,
            table=table.name,
            date=scene.date,
        )
    return days


def read_on_days(
    scene: Scene,
    bands: Sequence[str],
    masks: Masks,
    pixels: tuple[np.ndarray, np.ndarray],
    days: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Some pixels' statuses and values, as ``read_windows`` gives them, and the dates read.

    Of two dates as near, the earlier is read, since a bench is assayed before it is mined. In a rim
    of cloud or shade, a date counts as a month farther. A row without a day is of the scene's
    own date, and is read only from dates close to that.
    """
    rows, columns = pixels
    status, values = np.zeros(len(rows), np.uint8), np.empty((len(bands), len(rows)), np.float32)
    dates, best = np.full(len(rows), scene.date, object), np.full(len(rows), np.inf)
    is_undated = np.isnat(days)
    days = np.where(is_undated, np.datetime64(scene.date, "D"), days)
    for date in track(sorted(scene.dates)):
        gaps = np.nan_to_num(days_apart(days, date))
        asked = np.flatnonzero((gaps < best) & ~(is_undated & (gaps > STALE_AFTER_DAYS)))
        if len(asked):
            codes, read = read_windows(scene.on(date), bands, masks, rows[asked], columns[asked])
            ranks = gaps[asked] + _MASKED * (codes != CLEAR) + _MISSING * (codes == Status.NO_DATA)
            if len(scene.dates) > 1:
                rims = _in_rims(scene.on(date), bands[0], masks, rows[asked], columns[asked])
                ranks += STALE_AFTER_DAYS * rims
            is_better = ranks < best[asked]
            taken = asked[is_better]
            status[taken], values[:, taken] = codes[is_better], read[:, is_better]
            dates[taken], best[taken] = date, ranks[is_better]
    return status, values, dates


def _in_rims(
    scene: Scene, band: str, masks: Masks, rows: np.ndarray, columns: np.ndarray
) -> np.ndarray:
    """Which pixels fringe cloud or shade. The squares round them are stacked as one image."""
    side = 2 * FRINGE_REACH + 1
    down, across = np.indices((side, side)).reshape(2, 1, -1) - FRINGE_REACH
    near_rows = (rows[:, None] + down).clip(0, scene.grid.height - 1).ravel()
    near_columns = (columns[:, None] + across).clip(0, scene.grid.width - 1).ravel()
    with uncounted():
        status = read_pixels(scene, [band], masks, near_rows, near_columns).status
    return is_rim(scene, status.reshape(-1, side))[FRINGE_REACH::side, FRINGE_REACH]
