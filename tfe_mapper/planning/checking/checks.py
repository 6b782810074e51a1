"""Assays beside what an earlier map says at them, and why some cannot test it."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree
from scipy.special import bdtrc

from ...errors import InputError
from ...geo.coordinates import Points
from ...geo.grid import described_bounds
from ...maps.assay_file import assays_of
from ...maps.grade_map import GradeMap
from ...maps.map_assays import CELL_M, MapAssays
from ...maps.map_info import MapInfo
from ...models.samples import suspect_assays
from ...progress import caution, warn
from ...tables.assays import read_grades, refuse_unfit_unit
from ...tables.dates import NO_DATE, STALE_AFTER_DAYS, read_dates
from ...tables.locations import locate
from ...tables.table import Table
from ...translation import listing, tr
from ...validation.bounds import RMSES_TO_BOUND
from ..estimating.block_assays import learned_from, to_map_unit
from ..limits import Limit, is_penalty

_ALIKE_BEYOND_CHANCE = 0.7
# Some 31 % of new assays lie so close to a map, and more where it overstates its error.
_CLOSE_ERRORS, _MOST_CLOSE = 0.4, 0.4
_FALSE_ALARMS, _MOST_WEIGHED = 0.01, 60  # thousands of assays would prove any trifle
_ANOTHER_UNIT, _FEWEST_FOR_A_UNIT = 30, 3  # times the map's grade; assays


@dataclass(frozen=True, eq=False)
class Checks:
    """A value for every row of a table of assays, in the map's unit.

    Attributes
    ----------
    assays, limits
        A limit is -1 where the grade lies below its number, +1 above, and 0 where it is exact.
    mapped, lower, upper
        NaN where the map has none.
    pixels
        A number for the pixel under each.
    cutoff
        What ore must meet.
    left_out
        For each row that does not test the map, why.
    """

    ids: list[str]
    unit: str
    assays: np.ndarray
    limits: np.ndarray
    days: np.ndarray
    mapped: np.ndarray
    lower: np.ndarray
    upper: np.ndarray
    pixels: np.ndarray
    xy_m: np.ndarray
    cutoff: Limit | None
    left_out: dict[int, str]

    @property
    def is_used(self) -> np.ndarray:
        """Which rows test the map."""
        return ~np.isin(np.arange(len(self.ids)), list(self.left_out))

    @property
    def errors(self) -> np.ndarray:
        """The map minus the assay."""
        return self.mapped - self.assays

    @property
    def covered(self) -> np.ndarray:
        """1 where the assay lies within the bounds, 0 where not, and NaN without bounds."""
        inside = (self.lower <= self.assays) & (self.assays <= self.upper)
        return np.where(np.isnan(self.lower), np.nan, inside)

    def ore_sides(self, cutoff: Limit) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Which are known to be ore or waste (``<20`` may be either); which are ore; and which
        the map calls ore."""
        is_known = self.limits * (self.assays - cutoff.value) >= 0
        beyond = np.nextafter(self.assays, self.assays + self.limits)
        return is_known, cutoff.margin(beyond) >= 0, cutoff.margin(self.mapped) >= 0


def check_map(
    grade_map: GradeMap,
    table: Table,
    target: str,
    cutoff: float | None,
    since: np.datetime64 | None,
    keep_suspects: bool,
) -> Checks:
    """Pair a layer of points with a map. ``since`` is the first day that counts."""
    assays, laid = read_grades(table, target), locate(table).laid_on(grade_map.grid.crs)
    refuse_unfit_unit(assays, table)
    grades = assays.stated * to_map_unit(assays, grade_map)
    rows, columns, inside = grade_map.grid.pixels(laid.xy)
    if not inside.any():
        raise InputError(
            "No point of {table} lies on {name}. Check their CRS (--crs) or mine grid "
            "(--local-grid). The map covers {bounds}.",
            table=table.name,
            name=grade_map.name,
            bounds=described_bounds(grade_map.grid.bounds, grade_map.grid.crs),
        )
    mapped, lower, upper = grade_map.at(grade_map.grid.in_pixels(laid.xy).T).astype(float)
    xy_m = laid.in_metres().xy
    days, left_out = read_dates(table), suspect_assays(assays, mapped[:, None])
    sound = np.delete(np.arange(len(table)), list(left_out))
    info = grade_map.info
    learned = assays_of(grade_map, (Points(laid.xy[sound], laid.crs), grades[sound]))
    first_day = _first_day(info, learned) if since is None else since
    misses = 2 * RMSES_TO_BOUND * np.abs(mapped - grades) / np.maximum(upper - lower, 1e-12)
    are_doubtful = _seem_learned(info if learned is None and since is None else None, misses, days)
    left_out = {} if keep_suspects else left_out
    # Of several reasons, the last is given.
    for is_unfit, why in (
        (are_doubtful, tr("the model may have learned from it")),
        (np.isnan(mapped), tr("the map has no grade there")),
        (~inside, tr("outside the map")),
        (~laid.placed, tr("no position")),
        (days < first_day, tr("taken before {date}", date=first_day)),
        (_are_copies(xy_m, grades, days), tr("a copy of an earlier row")),
        (_are_learned(info, learned, laid, grades, days), tr("the model learned from it")),
    ):
        left_out |= dict.fromkeys(np.flatnonzero(is_unfit).tolist(), why)
    left_out |= assays.unassayed
    label = grade_map.label or assays.label
    checks = Checks(
        ids=table.ids,
        unit=grade_map.unit or assays.unit,
        assays=grades,
        limits=assays.limits,
        days=days,
        mapped=mapped,
        lower=lower,
        upper=upper,
        pixels=rows.astype(np.int64) * grade_map.grid.width + columns,
        xy_m=xy_m,
        cutoff=None if cutoff is None else Limit(label, is_penalty(label), cutoff),
        left_out=left_out,
    )
    _refuse_another_unit(checks, grade_map)
    _tell(checks)
    if not learned:
        caution(
            "{name} does not say which assays it was made from. Any of those would flatter it, so "
            "give only others, or the first day that counts (--since).",
            name=grade_map.name,
        )
    return checks


def _refuse_another_unit(checks: Checks, grade_map: GradeMap) -> None:
    rows = checks.is_used & (checks.limits == 0) & (checks.assays > 0) & (checks.mapped > 0)
    if rows.sum() < _FEWEST_FOR_A_UNIT:
        return
    mapped, assayed = np.median(checks.mapped[rows]), np.median(checks.assays[rows])
    if max(mapped / assayed, assayed / mapped) > _ANOTHER_UNIT:
        raise InputError(
            "{name} reads about {mapped:.3g} where the assays are about {assayed:.3g}, so their "
            "units differ. Give the assays in the map's unit.",
            name=grade_map.name,
            mapped=mapped,
            assayed=assayed,
        )


def _first_day(info: MapInfo | None, learned: MapAssays | None) -> np.datetime64:
    """The scene's day; or the next, if that day's assays cannot be told from the model's own."""
    if info is None or not info.scene_date:
        return NO_DATE
    calibrated = info.calibration_dates or (info.scene_date,)  # the first release's do not say
    is_doubtful = not learned and info.scene_date in calibrated
    return np.datetime64(info.scene_date, "D") + np.timedelta64(is_doubtful, "D")


def _are_learned(
    info: MapInfo | None,
    learned: MapAssays | None,
    points: Points,
    grades: np.ndarray,
    days: np.ndarray,
) -> np.ndarray:
    """A map's assays are kept coarsely, so some later ones at the same places match by chance."""
    if info is None or learned is None:
        return np.zeros(len(grades), bool)
    are_alike = learned_from(learned, points, grades) >= 0
    are_later = points.placed & (days > _calibration_day(info))
    if not (are_alike & are_later).any():
        return are_alike
    later_m = points.to(str(learned.points.crs)).xy[are_later]
    revisited = np.count_nonzero(KDTree(later_m).query(learned.points.xy)[0] < 0.75 * CELL_M)
    is_chance = np.count_nonzero(are_alike & are_later) < _ALIKE_BEYOND_CHANCE * revisited
    return are_alike & ~(are_later & is_chance)


def _seem_learned(info: MapInfo | None, misses: np.ndarray, days: np.ndarray) -> np.ndarray:
    """A map with location runs close to its own assays. If too many of those that could be its own
    lie so close, none of them can be trusted to be new. ``misses`` are in standard errors."""
    if info is None or not info.with_location:
        return np.zeros(len(days), bool)
    are_later = days > _calibration_day(info) + np.timedelta64(STALE_AFTER_DAYS, "D")
    could_be = np.isfinite(misses) & ~are_later
    if not (count := min(np.count_nonzero(could_be), _MOST_WEIGHED)):
        return could_be
    close = round(count * np.mean(misses[could_be] < _CLOSE_ERRORS))
    return could_be & (bdtrc(close - 1, count, _MOST_CLOSE) < _FALSE_ALARMS)


def _calibration_day(info: MapInfo) -> np.datetime64:
    return np.datetime64(max(info.calibration_dates, default="NaT"), "D")


def _are_copies(xy_m: np.ndarray, grades: np.ndarray, days: np.ndarray) -> np.ndarray:
    """A second copy of a training assay would otherwise pass for a new one."""
    facts = np.column_stack([xy_m, grades, days.astype(np.int64)])
    firsts = np.unique(facts, axis=0, return_index=True)[1]
    return ~np.isin(np.arange(len(grades)), firsts)


def _tell(checks: Checks) -> None:
    if checks.left_out:
        reasons = Counter(checks.left_out.values()).most_common()
        warn(
            "{count} of the {total} assays do not test the map: {reasons}.",
            count=len(checks.left_out),
            total=len(checks.ids),
            reasons=listing((f"{why} ({count})" for why, count in reasons), most=6),
        )
    if (is_limit := checks.is_used & (checks.limits != 0)).any():
        caution(
            "These assays are like <20 or >45. They count in the verdict and at the cut-off, but "
            "not in the bias, RMSE and coverage: {ids}.",
            ids=listing(np.array(checks.ids)[is_limit]),
        )
