"""How far the choice of sources flatters a blend, though each source's bounds hold."""

import numpy as np

from .sources import Origin, SourceLimit, Sources


def flatteries(sources: Sources, shared: float) -> np.ndarray:
    """For each limit and source, by how much the margin is likely to be overstated.

    ``shared`` is the part of the errors' variance that is the same in every source.
    """
    found = np.array([_flattery(each, sources.origin, shared) for each in sources.limits])
    # Taking a like share of every source is no choice.
    return found - np.average(found, axis=1, weights=sources.tonnes)[:, None]


def _flattery(limit: SourceLimit, origin: Origin, shared: float) -> np.ndarray:
    departures = limit.margins - limit.margins.mean()
    if limit.errors is None or origin is Origin.KRIGED or not departures.any():
        return np.zeros(len(departures))
    # The errors' share of the spread among the sources, after James and Stein.
    variances = (1 - shared) * limit.errors**2
    unreal = np.minimum(max(len(departures) - 3, 0) * variances / (departures @ departures), 1)
    if origin is Origin.ASSAYED:  # those that look best are likely to have erred that way
        return unreal * departures
    # A map is drawn towards its mean against each pixel's noise. In a block that noise averages
    # away and the pull stays, alike in all blocks: poor ones read too rich.
    return -np.median(unreal) * departures
