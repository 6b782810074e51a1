"""Held-out predictions of a learner, and of the baselines that it has to beat."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from scipy.spatial import KDTree
from shapely.geometry.base import BaseGeometry

from ..learners.kriging import Kriging, fit_kriging
from ..learners.location import Location, PlacedGrades, Weighed, stacking_weights
from ..progress import checkpoint, track, uncounted
from ..spectra.projection import Projection
from ..validation.folds import Folds, holdout, random_labels
from ..validation.knndm import Distances, knndm
from ..validation.scores import HeldOut
from .censoring import filled, plausible
from .model import Calibration, Rescaling, learner_inputs
from .samples import Samples

Held = frozenset[int]


def choose_folds(
    samples: Samples, validation: str, ground_m: BaseGeometry | None, seed: int
) -> tuple[Folds, Distances | None]:
    """The folds for a ``validation`` of ``auto``, ``random`` or ``holdout``."""
    xy_m = samples.points_m.xy if samples.points_m else None
    are_users = bool(samples.group_column)
    return folds_of_groups(samples.groups, are_users, validation, xy_m, ground_m, seed)


def folds_of_groups(
    groups: np.ndarray,
    are_users: bool,
    validation: str,
    xy_m: np.ndarray | None,
    ground_m: BaseGeometry | None,
    seed: int,
) -> tuple[Folds, Distances | None]:
    """As ``choose_folds``, for any rows. Groups that the user has set are dealt at random."""
    if validation == "holdout":
        return holdout(groups, seed), None
    if are_users:
        return Folds(random_labels(groups, seed), "group"), None
    if validation == "random" or xy_m is None or ground_m is None:
        return Folds(random_labels(groups, seed), "random"), None
    return knndm(xy_m, groups, ground_m, seed)


@dataclass(frozen=True, eq=False)
class Lesson:
    """The rows outside some folds, as a learner gets them: a limit has become a likely grade."""

    rows: np.ndarray
    projection: Projection | None
    rescaling: Rescaling | None
    grades: np.ndarray

    def inputs(self, matrix: np.ndarray) -> np.ndarray:
        """What the learner sees of any rows."""
        return learner_inputs(matrix, self.projection, self.rescaling)


@dataclass(frozen=True, eq=False)
class FoldedSamples:
    """Samples in folds, with all that is learned from them before a learner is chosen."""

    samples: Samples
    folds: Folds
    _lessons: dict[Held, Lesson] = field(default_factory=dict)
    _krigings: dict[Held, Kriging] = field(default_factory=dict)

    def lesson(self, held: Held) -> Lesson:
        """What the recipe, the covariates and the limits learn without some folds."""
        if held not in self._lessons:
            samples, rows = self.samples, self.folds.rows_outside(held)
            features, matrix = samples.readings.features, samples.matrix[rows]
            recipe, count, grades = features.recipe, len(features.covariates), samples.grades[rows]
            projection = recipe.fit(matrix[:, : recipe.n_columns], grades) if recipe else None
            rescaling = Rescaling.of(matrix[:, -count:]) if count else None
            if samples.limits[rows].any():
                inputs = learner_inputs(matrix, projection, rescaling)
                grades = filled(inputs, grades, samples.limits[rows], *samples.target.possible)
            self._lessons[held] = Lesson(rows, projection, rescaling, grades)
        return self._lessons[held]

    def unseen(self, held: Held) -> PlacedGrades:
        """The assays without a spectrum, less those whose nearest sample is held out."""
        placed, rows = self.samples.by_position, self.folds.rows_outside(held)[self._nearest]
        return PlacedGrades(placed.xy_m[rows], placed.grades[rows])

    def kriging(self, held: Held) -> Kriging:
        """Kriging of all assays without some folds."""
        if held not in self._krigings:
            lesson, unseen = self.lesson(held), self.unseen(held)
            xy_m = np.vstack([self.samples.xy_m[lesson.rows], unseen.xy_m])
            self._krigings[held] = fit_kriging(xy_m, np.r_[lesson.grades, unseen.grades])
        return self._krigings[held]

    def held_out(self, predict: Callable[[Held, np.ndarray], Any]) -> HeldOut:
        """Pool ``predict({fold}, its rows)`` over the scored folds, beside the assays."""
        samples, tested = self.samples, self.folds.tested
        predicted = self.folds.held_out(predict, track)
        measured = plausible(predicted, samples.grades, samples.limits, *samples.target.possible, 0)
        return HeldOut(measured[tested], predicted[tested], samples.groups[tested])

    def baselines(self) -> tuple[HeldOut, HeldOut | None]:
        """The other folds' mean grade and, given positions, their kriged grade."""
        samples = self.samples

        def mean(held: Held, _: np.ndarray) -> float:
            return self.lesson(held).grades.mean()

        def kriged(held: Held, rows: np.ndarray) -> np.ndarray:
            return self.kriging(held).predict(samples.xy_m[rows])

        with uncounted():
            means = self.held_out(mean)
        return means, self.held_out(kriged) if samples.points_m else None

    @cached_property
    def _nearest(self) -> np.ndarray:
        return KDTree(self.samples.xy_m).query(self.samples.by_position.xy_m)[1]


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
    _fits: dict[Held, Fit] = field(default_factory=dict)

    def fit(self, held: Held) -> Fit:
        """The recipe's learned steps and the learner, on the spectra alone, without some folds."""
        if held not in self._fits:
            checkpoint()
            lesson, estimator = self.folded.lesson(held), self.make_estimator()
            estimator.fit(lesson.inputs(self.folded.samples.matrix[lesson.rows]), lesson.grades)
            calibration = Calibration(lesson.projection, estimator.predictor_, lesson.rescaling)
            self._fits[held] = Fit(calibration, getattr(estimator, "convergence_", None))
        return self._fits[held]

    def location(self, held: Held) -> Location:
        """Spectra and position without some folds: in one fit, where the learner can."""
        samples, lesson = self.folded.samples, self.folded.lesson(held)
        estimator, xy_m = self.make_estimator(), samples.xy_m[lesson.rows]
        if not hasattr(estimator, "fit_with_places"):
            return self._weighed(held)
        inputs = lesson.inputs(samples.matrix[lesson.rows])
        return estimator.fit_with_places(inputs, lesson.grades, xy_m, self.folded.unseen(held))

    def held_out(self, use_location: bool = False) -> HeldOut:
        """Each tested row's grade, as predicted without its fold."""
        samples = self.folded.samples

        def predict(held: Held, rows: np.ndarray) -> np.ndarray:
            calibration = self.fit(held).calibration
            inputs, spectral = calibration.features(samples.matrix[rows]), calibration.predictor
            return samples.target.clip(
                self.location(held).predict(spectral, inputs, samples.xy_m[rows])
                if use_location
                else spectral.predict(inputs)
            )

        return self.folded.held_out(predict)

    def _weighed(self, held: Held) -> Weighed:
        """Kriging, weighted by an inner cross-validation on the folds that are not held."""
        folded, lesson = self.folded, self.folded.lesson(held)
        samples, labels = folded.samples, folded.folds.labels
        inner = np.empty((len(labels), 3))
        inner[lesson.rows, 0] = lesson.grades
        for fold in set(labels.tolist()) - held:
            rows, without = labels == fold, held | {fold}
            inner[rows, 1] = self.fit(without).calibration.predict(samples.matrix[rows])
            inner[rows, 2] = folded.kriging(without).predict(samples.xy_m[rows])
            inner[rows] -= folded.lesson(without).grades.mean()
        weights = stacking_weights(inner[lesson.rows, 1:], inner[lesson.rows, 0]).tolist()
        return Weighed(folded.kriging(held), float(lesson.grades.mean()), *weights)
