"""How far errors, or grades, go together with distance."""

from dataclasses import dataclass

import numpy as np

from ..computing.distances import cell_means, pairwise_distances
from ..progress import checkpoint

# Samples are seldom near enough to show this range. A scene's pixels err alike over about as much.
PIXEL_RANGE_M = 15.0
FEWEST_PLACES = 10

_MOST_PLACES, _COMPANIONS = 400, 3
_MOST_COMPARED = 300
_SAME_PLACE_M = 1.0
_SHARES = np.array([0.05, 0.12, 0.2, 0.3, 0.42, 0.56, 0.7, 0.82, 0.92, 0.98])
_RANGES = 7


@dataclass(frozen=True)
class Correlation:
    """A ``share`` of the variance fades over ``range_m``, and the rest over ``near_range_m``."""

    share: float
    range_m: float
    near_range_m: float

    def at(self, distances_m: np.ndarray) -> np.ndarray:
        """The correlation of places so far apart."""
        far, near = (np.exp(distances_m * (-1 / x)) for x in (self.range_m, self.near_range_m))
        far *= self.share
        near *= 1 - self.share
        return np.add(far, near, out=far)

    def among(self, xy_m: np.ndarray) -> float:
        """The mean correlation of two of some places."""
        some_m = xy_m[:: 1 + len(xy_m) // _MOST_COMPARED]
        apart_m = pairwise_distances(some_m, some_m)[np.triu_indices(len(some_m), 1)]
        return float(self.at(apart_m).mean()) if len(apart_m) else 0.0


@dataclass(frozen=True)
class Variation:
    """What some values show of the field that they sample.

    ``noise`` is a value's own variance over the field's, and ``spacing_m`` the usual distance from
    one of the places fitted to the next.
    """

    mean: float
    deviation: float
    correlation: Correlation
    noise: float
    spacing_m: float


def fit_variation(
    xy_m: np.ndarray, values: np.ndarray, near_range_m: float | None, noisy_share: float
) -> Variation | None:
    """Weigh shares and ranges by their restricted likelihood; None with too few places.

    Of the variance that does not reach far, ``noisy_share`` is taken for each value's own. The rest
    fades over ``near_range_m``, or else well within the places' spacing.
    """
    places = cell_means(xy_m, np.c_[xy_m, values], _SAME_PLACE_M)[0]
    if len(places) < FEWEST_PLACES:
        return None
    places = places[_some_with_companions(places[:, :2], places[:, 2])]
    distances, values = pairwise_distances(places[:, :2], places[:, :2]), places[:, 2]
    np.fill_diagonal(distances, 0)
    spacing_m = float(np.median(np.partition(distances, 1)[:, 1]))
    near_range_m = near_range_m or spacing_m / 4
    shortest_m = max(2 * near_range_m, spacing_m / 2)
    longest_m = max(float(np.quantile(distances, 0.6)), 2 * shortest_m)  # a stray place aside
    ranges_m = np.geomspace(shortest_m, longest_m, _RANGES)
    near = (1 - noisy_share) * np.exp(-distances / near_range_m) + noisy_share * np.eye(len(values))

    def fit(share: float, far: np.ndarray) -> tuple[float, float, float]:
        return _restricted_fit(share * far + (1 - share) * near, values)

    fars = (np.exp(-distances / each) for each in ranges_m)
    deviances = np.array([[fit(share, far)[0] for share in _SHARES] for far in fars])
    # The likelihood is flat along a ridge, so its centre of mass is steadier than its peak.
    likelihood = np.exp((deviances.min() - deviances) / 2)
    likelihood /= likelihood.sum()
    share = float(likelihood.sum(axis=0) @ _SHARES)
    range_m = float(np.exp(likelihood.sum(axis=1) @ np.log(ranges_m)))
    _, mean, variance = fit(share, np.exp(-distances / range_m))
    field = 1 - noisy_share * (1 - share)
    correlation = Correlation(share / field, range_m, near_range_m)
    return Variation(mean, (variance * field) ** 0.5, correlation, 1 / field - 1, spacing_m)


def fit_errors(xy_m: np.ndarray, errors: np.ndarray) -> Correlation | None:
    """The correlation of a map's errors, from those at samples that it did not learn from."""
    found = fit_variation(xy_m, errors, PIXEL_RANGE_M, noisy_share=0.2)
    return found.correlation if found else None


def _some_with_companions(xy_m: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Rows across the range of values, with their nearest, so that short distances are met."""
    if len(xy_m) <= _MOST_PLACES:
        return np.arange(len(xy_m))
    step = len(values) * _COMPANIONS / _MOST_PLACES
    drawn = np.argsort(values, kind="stable")[np.arange(step / 2, len(values), step).astype(int)]
    distances = (np.square(xy_m - xy_m[row]).sum(axis=1) for row in drawn)
    return np.unique([each.argpartition(_COMPANIONS)[:_COMPANIONS] for each in distances])


def _restricted_fit(correlations: np.ndarray, values: np.ndarray) -> tuple[float, float, float]:
    """Minus twice the restricted log-likelihood, with the mean and variance that suit best."""
    checkpoint()
    count, centre, size = len(values), values.mean(), values.std() or 1.0
    border = np.c_[np.ones(count), (values - centre) / size]
    # The factor of the bordered matrix holds the whitened border, so nothing is solved.
    bordered = np.block([[correlations, border], [border.T, 1e9 * np.eye(2)]])
    factor = np.linalg.cholesky(bordered)
    ones, whitened = factor[count:, :count]
    mean = ones @ whitened / (ones @ ones)
    variance = max(np.square(whitened - mean * ones).sum() / (count - 1), 1e-18)
    deviance = (count - 1) * np.log(variance) + 2 * np.log(factor.diagonal()[:count]).sum()
    return deviance + np.log(ones @ ones), float(centre + size * mean), float(variance * size**2)
