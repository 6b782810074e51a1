"""Bounds that follow a pixel's grade and its likeness to the samples, set by held-out errors."""

import math
from dataclasses import dataclass, replace
from statistics import NormalDist

import numpy as np

COVERAGE = 0.9
RMSES_TO_BOUND = NormalDist().inv_cdf((1 + COVERAGE) / 2)
FEWEST_RESIDUALS = 9  # with fewer, no finite bound reaches the coverage

# Some tens of errors cannot show these three, so they are set from real and simulated ground.
_NOVELTY = 1.2
_BEYOND_THE_ASSAYS = 1.0
_INSET = 0.25
_SPAN = 2.0  # standard deviations of the predictions, beyond which the width levels off
_GROWTHS, _GROWTH_DOUBT = np.linspace(-1, 1, 41), 0.35
_EVEN_ROWS = 10  # as much as this many errors a side that show no lopsidedness
_NARROWEST_SHARE = 0.1  # of the held-out samples


@dataclass(frozen=True)
class Bounds:
    """How far the truth may lie ``below`` and ``above`` a grade, and what widens that.

    Attributes
    ----------
    growth, centre, span
        The width is multiplied by ``exp(growth * (grade - centre))``, level beyond ``span``.
    novelty
        The share by which it has grown at the edge of the area of applicability.
    beyond, inset
        The share by which a bound's part outside the range of the assays is lengthened. A model
        draws unlike ground towards its samples, so there that range is inset by up to this share.
    least_unlikeness
        Ground that is liker than this to a sample gets no narrower bounds. Else the narrowest
        pixels of a map would give away where the samples lie.
    """

    below: float
    above: float
    growth: float = 0.0
    centre: float = 0.0
    span: float = 0.0
    novelty: float = 0.0
    beyond: float = 0.0
    inset: float = 0.0
    least_unlikeness: float = 0.0

    def __post_init__(self) -> None:
        if min(self.below, self.above, self.span, self.novelty, self.beyond, self.inset) < 0:
            raise ValueError("the bounds are impossible")

    def scale(self, grades: np.ndarray, unlikeness: np.ndarray) -> np.ndarray:
        """Each grade's factor on the width. ``unlikeness`` is 0 at a sample and 1 at the edge."""
        by_grade = np.exp(self.growth * np.clip(grades - self.centre, -self.span, self.span))
        return by_grade * (1 + self.novelty * np.clip(unlikeness, self.least_unlikeness, 1))

    def around(
        self,
        grades: np.ndarray,
        unlikeness: np.ndarray,
        assayed: tuple[float, float],
        added_error: float = 0.0,
    ) -> tuple[np.ndarray, np.ndarray]:
        """The lower and upper bounds, which also hold an independent error of some RMS."""
        scale = self.scale(grades, unlikeness)
        down, up = self.below * scale, self.above * scale
        if added_error:
            down, up = (np.sqrt(x * x + (RMSES_TO_BOUND * added_error) ** 2) for x in (down, up))
        inset = (
            self.inset * (assayed[1] - assayed[0]) * np.clip(unlikeness, self.least_unlikeness, 1)
        )
        down += self.beyond * np.minimum(np.maximum(down + inset - (grades - assayed[0]), 0), down)
        up += self.beyond * np.minimum(np.maximum(up + inset - (assayed[1] - grades), 0), up)
        return grades - down, grades + up


def standard_error(lower: np.ndarray, upper: np.ndarray) -> np.ndarray:
    """That of a normal error with these bounds."""
    return (upper - lower) / (2 * RMSES_TO_BOUND)


def fit_bounds(measured: np.ndarray, predicted: np.ndarray, unlikeness: np.ndarray) -> Bounds:
    """Shape the bounds by held-out errors, then size them by an order statistic (conformal)."""
    if not (measured != predicted).any():
        return Bounds(0.0, 0.0)
    spread = float(predicted.std()) or 1.0
    least = float(np.quantile(unlikeness, _NARROWEST_SHARE))
    shape = Bounds(
        1, 1, 0, float(predicted.mean()), _SPAN * spread, _NOVELTY, least_unlikeness=least
    )
    errors = (measured - predicted) / shape.scale(predicted, unlikeness)
    shape = replace(shape, growth=_growth(errors, (predicted - shape.centre) / spread) / spread)
    errors = (measured - predicted) / shape.scale(predicted, unlikeness)
    below, above = (
        math.sqrt((side @ side + _EVEN_ROWS * np.mean(errors**2)) / (len(side) + _EVEN_ROWS))
        for side in (errors[errors < 0], errors[errors > 0])
    )
    rank = min(math.ceil(round(COVERAGE * (len(errors) + 1), 9)), len(errors))
    size = float(np.sort(np.maximum(-errors / below, errors / above))[rank - 1])
    return replace(
        shape, below=size * below, above=size * above, beyond=_BEYOND_THE_ASSAYS, inset=_INSET
    )


def measured_coverage(
    measured: np.ndarray, predicted: np.ndarray, unlikeness: np.ndarray, folds: np.ndarray
) -> float | None:
    """The share of each fold that lies within bounds set by the other folds alone."""
    if len(labels := np.unique(folds)) < 2:
        return None
    covered = 0
    for held in (folds == label for label in labels):
        bounds = fit_bounds(measured[~held], predicted[~held], unlikeness[~held])
        assayed = measured[~held].min(), measured[~held].max()
        lower, upper = bounds.around(predicted[held], unlikeness[held], assayed)
        covered += int(np.sum((lower <= measured[held]) & (measured[held] <= upper)))
    return covered / len(folds)


def _growth(errors: np.ndarray, standard: np.ndarray) -> float:
    """The likely rise of the errors' logarithm with the standardised grade, for Laplace errors."""
    logs = _GROWTHS[:, None] * np.clip(standard, -_SPAN, _SPAN)
    likelihood = -len(errors) * np.log((np.abs(errors) / np.exp(logs)).mean(axis=1))
    likelihood -= logs.sum(axis=1) + (_GROWTHS / _GROWTH_DOUBT) ** 2 / 2
    return float(np.average(_GROWTHS, weights=np.exp(likelihood - likelihood.max())))
