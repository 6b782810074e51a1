"""Picks that settle the calls of blocks: where an assay should save the most loss.

Within a block, each pick is the spot that most narrows the block's mean, given the samples so far.
Between blocks, it goes to the one where a better call is worth most for each assay.
"""

import heapq
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from ...computing.distances import pairwise_distances
from ...geo.coordinates import Points
from ...geo.grid import Grid
from ...geo.pixel_sizes import pixel_side_m
from ...progress import caution, checkpoint, track
from ...tables.table import Table
from ...translation import listing
from ...validation.correlation import PIXEL_RANGE_M, Correlation
from .campaign import picks_table, places_in, too_few_fit
from .doubts import Doubt
from .spots import Sight, spots_in

# The graded blocks do not say how their errors go together, so a usual pit stands in.
_CORRELATION = Correlation(share=0.5, range_m=100, near_range_m=PIXEL_RANGE_M)
_UNSEEN_ERROR, _ASSAY_ERROR = 3.0, 0.3  # in errors of a mapped pixel
_LOOK_AHEAD = 6  # one assay seldom turns a call that several would
_SPARE_BLOCKS = 200


@dataclass(frozen=True, eq=False)
class AimedCampaign:
    """The picks, best first, at fractional rows and columns, and the block of each."""

    grid: Grid
    rows: np.ndarray
    columns: np.ndarray
    blocks: list[Doubt]
    spacing_m: float

    def table(self, five_point: bool) -> Table:
        """The points, each with its block's name and its chance of being ore."""
        added = {
            "block": np.array([block.name for block in self.blocks]),
            "p_ore": np.array([block.p_ore for block in self.blocks]),
        }
        return picks_table(self.grid, self.rows, self.columns, added, five_point)


class _Prospect:
    """A block's spots, and the covariance of their errors once the samples so far are assayed."""

    def __init__(
        self, xy_m: np.ndarray, is_seen: np.ndarray, is_free: np.ndarray, taken_m: np.ndarray
    ) -> None:
        self.xy_m, self.is_free = xy_m, is_free
        errors = np.where(is_seen, 1, _UNSEEN_ERROR)
        self._covariance = np.outer(errors, errors) * _CORRELATION.at(
            pairwise_distances(xy_m, xy_m)
        )
        inside = ((xy_m.min(axis=0) <= taken_m) & (taken_m <= xy_m.max(axis=0))).all(axis=1)
        for spot in np.unique(KDTree(xy_m).query(taken_m[inside])[1]):
            self.assay(spot)
        self._variance = self._covariance.mean()

    def assay(self, spot: int) -> None:
        """Count a sample at a spot."""
        self._covariance, self.is_free[spot] = _given(self._covariance, spot), False

    def best(self, doubt: Doubt, most: int) -> tuple[float, int]:
        """The best worth per assay of up to ``most`` more, and the first one's spot."""
        covariance, is_free = self._covariance, self.is_free.copy()
        variances, spots = [covariance.mean()], []
        for _ in range(min(most, _LOOK_AHEAD, is_free.sum())):
            gains = covariance.mean(axis=0) ** 2 / (covariance.diagonal() + _ASSAY_ERROR**2)
            spots.append(int(np.where(is_free, gains, -1).argmax()))
            covariance, is_free[spots[-1]] = _given(covariance, spots[-1]), False
            variances.append(covariance.mean())
        now, *later = doubt.worth((1 - np.array(variances) / self._variance).clip(0))
        return max((worth - now) / count for count, worth in enumerate(later, 1)), spots[0]


def aim_campaign(
    doubts: Sequence[Doubt],
    sight: Sight,
    existing: Sequence[Points],
    count: int,
    spacing_m: float | None,
) -> AimedCampaign:
    """Pick ``count`` spots, or refuse if fewer fit. Without a spacing, they keep one spot apart."""
    grid = sight.scene.grid
    doubts = sorted(doubts, key=lambda each: -each.worth(np.array(0.5)))[: count + _SPARE_BLOCKS]
    spots, steps = zip(*(spots_in(doubt.polygon, grid) for doubt in doubts), strict=True)
    rows, columns = np.hstack(spots)
    is_seen, is_free = sight.of(rows, columns)
    places = Points(grid.centres(rows, columns).T, grid.crs).in_metres()
    taken_m = places_in(existing, str(places.crs))
    if spacing_m is None:
        spacing_m = float(f"{0.9 * min(1, *steps) * pixel_side_m(grid):.2g}")
    is_free &= KDTree(taken_m).query(places.xy)[0] >= spacing_m
    parts = np.split(np.arange(len(rows)), np.cumsum([each.shape[1] for each in spots])[:-1])
    prospects = [_Prospect(places.xy[at], is_seen[at], is_free[at], taken_m) for at in parts]
    if shut := [d.name for d, at in zip(doubts, parts, strict=True) if not is_free[at].any()]:
        caution(
            "These blocks are in doubt, but have no ground left to sample: {ids}.",
            ids=listing(shut),
        )
    chosen = _chosen(doubts, prospects, count, spacing_m)
    if len(chosen) < count:
        raise too_few_fit(len(chosen), count, spacing_m)
    picks = [parts[block][spot] for block, spot in chosen]
    blocks = [doubts[block] for block, _ in chosen]
    return AimedCampaign(grid, rows[picks], columns[picks], blocks, spacing_m)


def _chosen(
    doubts: Sequence[Doubt], prospects: list[_Prospect], count: int, spacing_m: float
) -> list[tuple[int, int]]:
    """Each pick's block and spot. A block's offer is made anew only when it leads."""
    offers = [(-math.inf, block, -1) for block in range(len(doubts))]
    chosen: list[tuple[int, int]] = []
    picked_m = np.full((count, 2), np.inf)

    def keep_apart(prospect: _Prospect) -> None:
        gaps_m = np.linalg.norm(prospect.xy_m[:, None] - picked_m[: len(chosen)], axis=2)
        prospect.is_free &= (gaps_m >= spacing_m).all(axis=1)

    for _ in track(range(count)):
        wanted = len(chosen) + 1
        while offers and len(chosen) < wanted:
            checkpoint()
            _, block, spot = heapq.heappop(offers)
            prospect = prospects[block]
            keep_apart(prospect)
            if spot >= 0 and prospect.is_free[spot]:
                picked_m[len(chosen)] = prospect.xy_m[spot]
                chosen.append((block, spot))
                prospect.assay(spot)
            if prospect.is_free.any() and len(chosen) < count:
                worth, spot = prospect.best(doubts[block], count - len(chosen))
                heapq.heappush(offers, (-worth, block, spot))
    return chosen


def _given(covariance: np.ndarray, spot: int) -> np.ndarray:
    shared = covariance[spot]
    return covariance - np.outer(shared, shared / (shared[spot] + _ASSAY_ERROR**2))
