"""Held-out predictions of a learner, and of the baselines that it has to beat."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..errors import InputError
from ..progress import checkpoint, track
from ..spectra.projection import Projection
from ..tables.table import Table
from ..validation.folds import Folds, holdout, random_labels
from ..validation.knndm import Distances, knndm
from ..validation.kriging import Kriging, fit_kriging, joint_weights
from .model import Calibration, Location, Rescaling, learner_inputs
from .samples import Samples

Held = frozenset[int]


def choose_folds(
    samples: Samples, validation: str, area: Table | None, seed: int
) -> tuple[Folds, Distances | None]:
    """The folds for a ``validation`` of ``auto``, ``random`` or ``holdout``."""
    if validation == "holdout":
        return holdout(samples.groups, seed), None
    if samples.group_column:
        return Folds(random_labels(samples.groups, seed), "group"), None
    if validation == "random" or samples.points_m is None:
        return Folds(random_labels(samples.groups, seed), "random"), None
    return knndm(samples.points_m.xy, samples.groups, samples.outline_m(area), seed)


@dataclass(frozen=True, eq=False)
class FoldedSamples:
    """Samples in folds, with all that is learned from them before a learner is chosen."""

    samples: Samples
    folds: Folds
    _projections: dict[Held, Projection] = field(default_factory=dict)
    _krigings: dict[Held, Kriging] = field(default_factory=dict)

    @property
    def xy_m(self) -> np.ndarray:
        """The samples' positions."""
        if self.samples.points_m is None:
            raise InputError(
                "Using the location needs the samples' coordinates, and {table} has none.",
                table=self.samples.table.name,
            )
        return self.samples.points_m.xy

    def projection(self, held: Held) -> Projection | None:
        """What the recipe, if there is one, learns without some folds."""
        samples, recipe = self.samples, self.samples.readings.features.recipe
        if recipe and held not in self._projections:
            rows = self.folds.rows_outside(held)
            self._projections[held] = recipe.fit(
                samples.matrix[rows, : recipe.n_columns], samples.grades[rows]
            )
        return self._projections.get(held)

    def rescaling(self, held: Held) -> Rescaling | None:
        """The scale of the covariates, if there are any, without some folds."""
        count = len(self.samples.readings.features.covariates)
        return (
            Rescaling.of(self.samples.matrix[self.folds.rows_outside(held), -count:])
            if count
            else None
        )

    def kriging(self, held: Held) -> Kriging:
        """Kriging without some folds."""
        if held not in self._krigings:
            rows = self.folds.rows_outside(held)
            self._krigings[held] = fit_kriging(self.xy_m[rows], self.samples.grades[rows])
        return self._krigings[held]

    def held_out_means(self) -> np.ndarray:
        """The other folds' mean grade, for each tested row."""
        return self.folds.held_out(lambda _, rows: self.samples.grades[~rows].mean())

    def held_out_kriging(self) -> np.ndarray | None:
        """The other folds' kriged grade, for each tested row; None without positions."""
        if self.samples.points_m is None:
            return None
        return self.folds.held_out(lambda held, rows: self.kriging(held).predict(self.xy_m[rows]))


@dataclass(frozen=True, eq=False)
class Fit:
    """A calibration, and the best fitness at each iteration of its search, if it had one."""

    calibration: Calibration
    convergence: np.ndarray | None


@dataclass(frozen=True, eq=False)
class CrossValidation:
    """One learner on one set of folds. Whatever is learned is learned without the held folds."""

    folded: FoldedSamples
    make_estimator: Callable[[], Any]
    use_location: bool = False
    _fits: dict[Held, Fit] = field(default_factory=dict)

    def fit(self, held: Held) -> Fit:
        """The recipe's learned steps and the learner, without some folds."""
        if held not in self._fits:
            checkpoint()
            samples, rows = self.folded.samples, self.folded.folds.rows_outside(held)
            matrix, grades = samples.matrix[rows], samples.grades[rows]
            projection, estimator = self.folded.projection(held), self.make_estimator()
            rescaling = self.folded.rescaling(held)
            estimator.fit(learner_inputs(matrix, projection, rescaling), grades)
            calibration = Calibration(projection, estimator.predictor_, rescaling)
            self._fits[held] = Fit(calibration, getattr(estimator, "convergence_", None))
        return self._fits[held]

    def location(self, held: Held) -> Location:
        """Kriging without some folds, weighted by an inner cross-validation on the others."""
        samples, folds = self.folded.samples, self.folded.folds
        xy_m, inner = self.folded.xy_m, np.empty((len(samples.grades), 3))
        for fold in set(folds.labels.tolist()) - held:
            rows, without = folds.labels == fold, held | {fold}
            inner[rows, 0] = samples.grades[rows]
            inner[rows, 1] = self.fit(without).calibration.predict(samples.matrix[rows])
            inner[rows, 2] = self.folded.kriging(without).predict(xy_m[rows])
            inner[rows] -= samples.grades[folds.rows_outside(without)].mean()
        rows = folds.rows_outside(held)
        weights = joint_weights(inner[rows, 1:], inner[rows, 0]).tolist()
        return Location(self.folded.kriging(held), samples.grades[rows].mean(), *weights)

    def held_out(self) -> np.ndarray:
        """Each tested row's grade, as predicted without its fold; NaN for the other rows."""
        samples = self.folded.samples

        def predict(held: Held, rows: np.ndarray) -> np.ndarray:
            grades = self.fit(held).calibration.predict(samples.matrix[rows])
            if self.use_location:
                grades = self.location(held).combine(grades, self.folded.xy_m[rows])
            return samples.target.clip(grades)

        return self.folded.folds.held_out(predict, track)
