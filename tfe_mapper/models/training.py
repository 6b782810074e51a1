"""Validate a learner, then fit it on all samples."""

import platform
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import scipy
import sklearn
from shapely.geometry.base import BaseGeometry

from .. import __version__
from ..errors import InputError
from ..features import columns
from ..geo.coordinates import Points
from ..geo.workers import single_threaded_blas
from ..learners.catalogue import DEFAULT_LEARNER, make_learner
from ..progress import stage, track
from ..tables.locations import with_points
from ..tables.table import Table
from ..translation import tr
from ..validation.applicability import fit_applicability
from ..validation.bounds import FEWEST_RESIDUALS, fit_bounds, measured_coverage
from ..validation.correlation import fit_errors
from ..validation.folds import Folds
from ..validation.ground import validatable, validated_part
from ..validation.knndm import Distances, held_out_distances, reach_m
from ..validation.scores import UNUSABLE, WEAK, HeldOut, verdict
from .cross_validation import CrossValidation, FoldedSamples, Held, choose_folds
from .model import Assessment, Model, Site, Target
from .samples import Samples
from .shared_folds import can_validate

_CLEARLY_WORSE = 1.15  # on some tens of samples, two good models differ by less


@dataclass(frozen=True, eq=False)
class Training:
    """A model, and the evidence behind it.

    ``predicted`` holds each sample's held-out prediction, or NaN where it was never held out, and
    ``unlikeness`` how unlike the other folds it was. ``notes`` say what was asked for and not done.
    """

    model: Model
    samples: Samples
    folds: Folds
    distances: Distances | None
    predicted: np.ndarray
    unlikeness: np.ndarray
    validation: CrossValidation
    notes: list[str]

    @property
    def residuals(self) -> np.ndarray:
        """Predicted minus measured. A prediction that keeps to its assay's limit has none."""
        residuals = self.predicted - self.samples.grades
        return np.where(self.samples.limits * residuals > 0, 0, residuals)

    def misplaced(self) -> "Training":
        """The same, for assays that seem misplaced: no verdict is better than weak."""

        def capped(given: Assessment) -> Assessment:
            return given if given.verdict == UNUSABLE else replace(given, verdict=WEAK)

        model, alone = self.model, self.model.spectral_assessment
        model = replace(
            model,
            assessment=capped(model.assessment),
            spectral_assessment=capped(alone) if alone else None,
        )
        return replace(self, model=model)

    def without_location(self) -> "Training":
        """The same from the spectra alone, for ground that was mined since some of the assays."""
        predicted = self.predicted.copy()
        predicted[self.folds.tested] = self.validation.held_out().predicted
        note = tr(
            "The assays' positions are not used, since ground near some of them has been mined "
            "between their date and the map's, or may have been."
        )
        model = self.model.spectra_alone or self.model
        return replace(self, model=model, predicted=predicted, notes=[*self.notes, note])

    def bounds(self, grades: np.ndarray, unlikeness: np.ndarray) -> list[np.ndarray]:
        """The model's lower and upper bounds."""
        target, bounds = self.model.target, self.model.assessment.bounds
        return list(map(target.clip, bounds.around(grades, unlikeness, target.assayed)))

    def residual_table(self) -> Table:
        """Each sample with its fold and held-out prediction, as a point where it has a position."""
        samples = self.samples
        limits = {"limit": np.take(["", ">", "<"], samples.limits).tolist()}
        table = Table.of(
            {
                "id": samples.ids,
                "fold": self.folds.labels + 1,
                "measured": samples.grades,
                "predicted": self.predicted,
                "residual": self.residuals,
                **(limits if samples.limits.any() else {}),
            }
        ).labelled(self.model.simulated)
        return with_points(table, samples.points) if samples.points else table


@single_threaded_blas()  # or the last digits, and so the search, would depend on the cores
def train(
    samples: Samples,
    learner: str = DEFAULT_LEARNER,
    seed: int = 0,
    *,
    validation: str = "auto",
    area: Table | None = None,
    use_location: bool = True,
    shared: Folds | None = None,
    **learner_settings: Any,
) -> Training:
    """Train a model, with the samples' positions if they have any.

    ``area`` is to be mapped. ``shared`` folds are those of the run's other targets.
    """
    ground_m = samples.ground_m(area)
    folds, distances = choose_folds(samples, validation, ground_m, seed)
    notes = []
    if shared and not np.array_equal(shared.labels, folds.labels):
        if can_validate(shared):
            folds, distances = shared, distances and _under(shared, distances, samples)
        else:
            notes.append(
                tr("Its assays lie in too few of the other targets' folds, so it has its own.")
            )
    if area is not None and ground_m:
        near_m = validatable(ground_m, samples.xy_m, _farthest_held_out_m(samples, folds))
        if near_m is not ground_m:
            notes.append(_area_note(near_m.area / ground_m.area))
            ground_m = near_m
    if folds.tested.sum() < FEWEST_RESIDUALS:
        raise InputError(
            "A hold-out of {count} samples is too small to set bounds. Cross-validate instead "
            "(--validation auto).",
            count=folds.tested.sum(),
        )
    folded, features = FoldedSamples(samples, folds), samples.readings.features
    make_estimator = partial(make_learner, learner, seed, **learner_settings)
    checked, is_located = CrossValidation(folded, make_estimator), use_location and bool(ground_m)
    applicability, unlikeness = fit_applicability(
        samples.matrix, folds.labels, bands=0 if features.recipe else len(features.bands)
    )
    with stage(0, 0.8, tr("Validating {learner}", learner=learner)):
        uses = [checked.held_out(each) for each in track([False, True][: 1 + is_located])]
    if is_located and uses[1].scores.rmse > _CLEARLY_WORSE * uses[0].scores.rmse:
        notes.append(_location_note(*(each.scores.rmse for each in uses)))
        uses, is_located = uses[:1], False
    with stage(0.8, 0.85):
        target = _with_all_assays(folded, is_located)
        evidence = folded.baselines(), unlikeness[folds.tested], target, samples.points_m
        assess = partial(_assess, folds, *evidence)
    with stage(0.85, 1, tr("Fitting on all {count} samples", count=len(samples.grades))):
        model = Model(
            target=target,
            inputs=features.ranged(samples.readings.values),
            calibration=checked.fit(Held()).calibration,
            location=checked.location(Held()) if is_located else None,
            site=_site(samples, ground_m, folds, target.coarse_step),
            applicability=applicability,
            assessment=assess(uses[-1]),
            spectral_assessment=assess(uses[0]) if is_located else None,
            settings=_settings(learner, seed, make_estimator(), samples.group_column, area),
            simulated=samples.table.is_simulated,
        )
    predicted = np.full(len(samples.grades), np.nan)
    predicted[folds.tested] = uses[-1].predicted
    return Training(model, samples, folds, distances, predicted, unlikeness, checked, notes)


def _assess(
    folds: Folds,
    baselines: tuple[HeldOut, HeldOut | None],
    unlikeness: np.ndarray,
    target: Target,
    points_m: Points | None,
    held_out: HeldOut,
) -> Assessment:
    """Score held-out predictions, and judge them against the baselines on the same folds."""
    (mean, kriging), evidence = baselines, (held_out.measured, held_out.predicted, unlikeness)
    bounds = fit_bounds(*evidence)
    lower, upper = bounds.around(held_out.predicted, unlikeness, target.assayed)
    errors = (held_out.measured - held_out.predicted) / bounds.scale(held_out.predicted, unlikeness)
    alike = fit_errors(points_m.xy[folds.tested], errors) if points_m else None
    return Assessment(
        verdict=verdict(held_out, mean, kriging),
        scores=held_out.scores,
        mean_scores=mean.scores,
        kriging_scores=kriging.scores if kriging else None,
        half_width=float(np.median(upper - lower) / 2),
        measured_coverage=measured_coverage(*evidence, folds.labels[folds.tested]),
        folds=folds.method,
        sample_count=len(folds.labels),
        bounds=bounds,
        rmse_range=held_out.rmse_range(),
        error_reach=(alike.share, alike.range_m) if alike else None,
    )


def _with_all_assays(folded: FoldedSamples, is_located: bool) -> Target:
    """The target, its range taking in the grades behind limits, and assays without a spectrum."""
    unseen = folded.samples.by_position.grades if is_located else np.empty(0)
    grades = np.r_[folded.samples.grades, folded.lesson(Held()).grades, unseen]
    return replace(folded.samples.target, lowest=float(grades.min()), highest=float(grades.max()))


def _under(folds: Folds, distances: Distances, samples: Samples) -> Distances:
    one_a_group = np.unique(samples.groups, return_index=True)[1]
    apart_m = held_out_distances(samples.xy_m, folds.labels)[one_a_group]
    return replace(distances, from_held_out=apart_m)


def _farthest_held_out_m(samples: Samples, folds: Folds) -> float:
    return held_out_distances(samples.xy_m, folds.labels)[folds.tested].max()


def _area_note(share: float) -> str:
    return tr(
        "Much of the area lies too far from every sample to be validated, so only the {share:.0f} "
        "% of it that the samples cover is graded. Draw it round the sampled ground, or sample "
        "the rest.",
        share=100 * share,
    )


def _location_note(alone: float, located: float) -> str:
    return tr(
        "The assays' positions are not used: with them the held-out error was {located:.3g}, and "
        "without them {alone:.3g}.",
        located=located,
        alone=alone,
    )


def _site(
    samples: Samples, ground_m: BaseGeometry | None, folds: Folds, step: float
) -> Site | None:
    if samples.points_m is None or ground_m is None:
        return None
    xy_m, table = samples.xy_m, samples.table
    scenes, dates = tuple(table.values_of(columns.SCENE)), tuple(table.values_of(columns.DATE))
    bands = samples.readings.values if samples.readings.features.names else None
    area = validated_part(ground_m, xy_m, _farthest_held_out_m(samples, folds))
    unseen, crs = samples.by_position, samples.points_m.crs
    grades = np.round(np.r_[samples.grades, unseen.grades] / step) * step
    assays = np.c_[np.r_[xy_m, unseen.xy_m], grades]
    return Site(xy_m, crs, reach_m(xy_m, ground_m), scenes, dates, bands, area, assays)


def _settings(
    learner: str, seed: int, estimator: Any, group_column: str | None, area: Table | None
) -> dict[str, str]:
    parameters = estimator.get_params(deep=False)
    return {
        "learner": learner,
        "seed": str(seed),
        "learner_parameters": ", ".join(f"{name}={value}" for name, value in parameters.items()),
        "group": group_column or "",
        "area": "" if area is None else area.name,
        "versions": (
            f"TFE Mapper {__version__}, Python {platform.python_version()}, NumPy "
            f"{np.__version__}, SciPy {scipy.__version__}, scikit-learn {sklearn.__version__}"
        ),
    }
