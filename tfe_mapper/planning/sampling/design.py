"""Which pixels to assay: those that stand for the most ground that no sample resembles yet.

Each pixel of ground has a cost: 1 if it lies outside the area of applicability, plus a term that
grows with its distance from the nearest sample. Each pick lowers the total cost the most. So
picks first enlarge the area and then span the spectra evenly, and a freak pixel, which stands
only for itself, is worth almost nothing.
"""

import numpy as np

from ...computing.distances import pairwise_distances
from ...progress import track

_FARTHEST = 4.0  # in thresholds; ground beyond is simply unknown


def choose_samples(
    candidates: np.ndarray,
    ground: np.ndarray,
    nearest: np.ndarray,
    places_m: np.ndarray,
    spacing_m: float,
    count: int,
) -> np.ndarray:
    """The positions of up to ``count`` candidates, best first.

    Parameters
    ----------
    candidates, ground
        The spectra that can be picked, and a fair draw of all, in a space where ground within 1
        of a sample is applicable.
    nearest
        The distance from each of ``ground`` to the nearest existing sample; infinite for none.
    places_m, spacing_m
        Where the candidates lie, and how far apart picks must be.
    """
    costs = _cost(pairwise_distances(candidates.astype(np.float32), ground.astype(np.float32)))
    current = _cost(nearest)
    gains = np.full(len(candidates), np.inf)
    picks: list[int] = []
    for _ in track(range(count)):
        if not (gains >= 0).any():
            break
        pick = _best(gains, costs, current)
        picks.append(pick)
        np.minimum(current, costs[pick], out=current)
        gains[np.hypot(*(places_m - places_m[pick]).T) < spacing_m] = -1
        gains[pick] = -1
    return np.array(picks, dtype=int)


def _cost(distance: np.ndarray) -> np.ndarray:
    return ((distance > 1) + np.minimum(distance, _FARTHEST) ** 2).astype(np.float32)


def _best(gains: np.ndarray, costs: np.ndarray, current: np.ndarray) -> int:
    """A gain can only fall as picks are made, so just the leader's needs bringing up to date."""
    updated = -1
    while (leader := int(gains.argmax())) != updated:
        gains[leader] = np.maximum(current - costs[leader], 0).sum()
        updated = leader
    return leader
