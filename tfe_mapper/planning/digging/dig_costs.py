"""What it should cost to dig each cell as waste or as a class of ore, or to leave it out.

Ore that goes to the dump loses its grade above the cut-off, and waste that goes to the mill its
grade below. Both are averaged over the pixel's error, and weighed by their costs.
"""

from dataclasses import dataclass

import numpy as np
from rasterio.windows import Window
from scipy import ndimage, special

from ..estimating.map_evidence import MapEvidence

_TIE_BREAK = 1e-4  # of the mean stake; a grade at the cut-off loses nothing either way, yet is ore


@dataclass(frozen=True)
class Stakes:
    """The cut-offs, whether less is better, and what each mistake costs."""

    cutoffs: tuple[float, ...]
    is_penalty: bool
    ore_loss_cost: float
    dilution_cost: float

    @property
    def rank_count(self) -> int:
        """Waste, and each class of ore."""
        return len(self.cutoffs) + 1

    def due_ranks(self, ranks: np.ndarray, means: np.ndarray) -> np.ndarray:
        """Polygons' ranks by their own means, but for those that unequal costs have shifted."""
        margins = means - np.array(self.cutoffs)[:, None]
        own = np.sum(margins <= 0 if self.is_penalty else margins >= 0, axis=0)
        leaning = np.sign(self.ore_loss_cost - self.dilution_cost)
        return np.where(np.isnan(means) | (np.sign(ranks - own) == leaning), ranks, own)


def pixel_layers(evidence: MapEvidence, stakes: Stakes, window: Window) -> list[np.ndarray]:
    """Whether a pixel is graded; and, for each cut-off, three things that are 0 where it is not.

    They are its chance of meeting the cut-off, and by how much it should pass and miss it.
    """
    grade, error = evidence.pixels(window)
    graded = ~np.isnan(grade)
    cutoffs = np.array(sorted(stakes.cutoffs, reverse=stakes.is_penalty), np.float32)[:, None]
    margin = (cutoffs - grade[graded]) if stakes.is_penalty else (grade[graded] - cutoffs)
    error = np.nan_to_num(error[graded])
    errors = np.divide(margin, error, out=np.where(margin < 0, -np.inf, np.inf), where=error > 0)
    chance = special.ndtr(errors)
    above = margin * chance + error * np.exp(-(errors**2) / 2) / np.sqrt(2 * np.pi)
    layers = np.zeros((3 * len(cutoffs), *grade.shape), np.float32)
    layers[:, graded] = np.vstack([chance, above, above - margin])
    return [graded.astype(np.float32), *layers]


def rank_losses(
    graded: np.ndarray, chances: np.ndarray, above: np.ndarray, below: np.ndarray, stakes: Stakes
) -> np.ndarray:
    """What each rank should lose in each cell, where a usual mistake loses about 1.

    Ungraded ground is taken to be like the nearest graded ground.
    """
    usual_stake = float((above + below).sum() / graded.sum()) or 1.0
    lost = stakes.ore_loss_cost * (above / usual_stake + _TIE_BREAK * chances)
    milled = stakes.dilution_cost * (below / usual_stake + _TIE_BREAK * (graded - chances))
    ranks = range(len(chances) + 1)
    losses = np.array([lost[at:].sum(axis=0) + milled[:at].sum(axis=0) for at in ranks], float)
    rows, columns = ndimage.distance_transform_edt(
        graded == 0, return_distances=False, return_indices=True
    )
    dearest = max(stakes.ore_loss_cost, stakes.dilution_cost)
    return losses[:, rows, columns] / (dearest * graded[rows, columns])


def cell_costs(losses: np.ndarray, graded: np.ndarray, side: int) -> np.ndarray:
    """Each cell's cost if it is left out, and then if it has each rank.

    A hole that is narrower than the width, amid graded ground, counts as graded. To leave out
    graded ground is worse than any class for it, and to take in ungraded ground is as bad. So a
    polygon reaches over a ragged edge only where that gains it more graded ground than unknown.
    """
    is_blank = np.pad(graded < 0.5, side, constant_values=True)
    in_wide_hole = ndimage.grey_opening(is_blank, side)[side:-side, side:-side]
    is_amid_grades = ndimage.uniform_filter(graded, 2 * side + 1) > 0.5
    known, worst = np.where(is_amid_grades & ~in_wide_hole, 1, graded), losses.max(axis=0) + 1
    return np.array([known * worst, *(losses + (1 - known) * worst)])
