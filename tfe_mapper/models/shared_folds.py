"""One set of folds for several targets, of which each may lack some of the assays."""

from collections.abc import Sequence

import numpy as np

from ..tables.table import Table
from ..validation.bounds import FEWEST_RESIDUALS
from ..validation.folds import Folds, link_groups
from ..validation.ground import covered_ground
from .cross_validation import folds_of_groups
from .samples import Samples

_FEWEST_FOLDS = 3
_LARGEST_FOLD_SHARE = 0.6


def shared_folds(
    each_target: Sequence[Samples], validation: str, area: Table | None, seed: int
) -> list[Folds]:
    """Deal the rows that any target uses, and give each target the folds of its own rows."""
    rows = np.unique(np.concatenate([samples.rows for samples in each_target]))
    places = [np.searchsorted(rows, samples.rows) for samples in each_target]
    keys = np.full((len(each_target), len(rows)), "", dtype=object)
    for key, samples, at in zip(keys, each_target, places, strict=True):
        key[at] = samples.groups
    groups = link_groups(keys.tolist(), len(rows))

    first, xy_m, ground_m = each_target[0], np.empty((len(rows), 2)), None
    if first.points_m and all(samples.points_m for samples in each_target):
        crs = first.points_m.crs
        for samples, at in zip(each_target, places, strict=True):
            points = samples.points_m
            xy_m[at] = points.to(crs).xy if points and crs and points.crs != crs else samples.xy_m
        ground_m = covered_ground(xy_m) if area is None else first.ground_m(area)
    folds = folds_of_groups(groups, bool(first.group_column), validation, xy_m, ground_m, seed)[0]
    return [Folds(folds.labels[at], folds.method) for at in places]


def can_validate(folds: Folds) -> bool:
    """Whether a target's rows are spread well enough over folds that were dealt for others."""
    sizes = np.bincount(folds.labels)
    is_spread = np.count_nonzero(sizes) >= _FEWEST_FOLDS
    is_even = sizes.max() <= _LARGEST_FOLD_SHARE * sizes.sum()
    return bool(is_spread and is_even and folds.tested.sum() >= FEWEST_RESIDUALS)
