"""Validate a learner, then fit it on all samples."""

import platform
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import scipy
import sklearn

from .. import __version__
from ..errors import InputError
from ..features import columns
from ..geo.workers import single_threaded_blas
from ..learners.catalogue import DEFAULT_LEARNER, make_learner
from ..progress import stage
from ..tables.locations import with_points
from ..tables.table import Table
from ..translation import tr
from ..validation.applicability import fit_applicability
from ..validation.folds import Folds
from ..validation.knndm import Distances, reach_m
from ..validation.scores import FEWEST_RESIDUALS, half_width, measured_coverage, score, verdict
from .cross_validation import CrossValidation, FoldedSamples, Held, choose_folds
from .model import Assessment, Model, Site
from .samples import Samples


@dataclass(frozen=True, eq=False)
class Training:
    """A model, and the evidence behind it.

    ``predicted`` holds each sample's held-out prediction, or NaN where it was never held out.
    """

    model: Model
    samples: Samples
    folds: Folds
    distances: Distances | None
    predicted: np.ndarray
    validation: CrossValidation

    @property
    def residuals(self) -> np.ndarray:
        """Predicted minus measured."""
        return self.predicted - self.samples.grades

    def residual_table(self) -> Table:
        """Each sample with its fold and held-out prediction, as a point where it has a position."""
        samples = self.samples
        table = Table.of(
            {
                "id": samples.ids,
                "fold": self.folds.labels + 1,
                "measured": samples.grades,
                "predicted": self.predicted,
                "residual": self.residuals,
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
    use_location: bool = False,
    **learner_settings: Any,
) -> Training:
    """Train a model. ``area`` holds the polygons to be mapped."""
    folds, distances = choose_folds(samples, validation, area, seed)
    if folds.tested.sum() < FEWEST_RESIDUALS:
        raise InputError(
            "A hold-out of {count} samples is too small to set bounds. Cross-validate instead "
            "(--validation auto).",
            count=folds.tested.sum(),
        )
    folded, features = FoldedSamples(samples, folds), samples.readings.features
    make_estimator = partial(make_learner, learner, seed, **learner_settings)
    checked = CrossValidation(folded, make_estimator, use_location)
    with stage(0, 0.8, tr("Validating {learner}", learner=learner)):
        predicted = checked.held_out()
        assessment = assess(folded, predicted)
    with stage(0.8, 1, tr("Fitting on all {count} samples", count=len(samples.grades))):
        model = Model(
            target=samples.target,
            inputs=features.ranged(samples.readings.values),
            calibration=checked.fit(Held()).calibration,
            location=checked.location(Held()) if use_location else None,
            site=_site(samples, area),
            applicability=fit_applicability(
                samples.matrix, folds.labels, bands=0 if features.recipe else len(features.bands)
            ),
            assessment=assessment,
            settings=_settings(learner, seed, make_estimator(), samples.group_column, area),
            simulated=samples.table.is_simulated,
        )
    return Training(model, samples, folds, distances, predicted, checked)


def assess(folded: FoldedSamples, predicted: np.ndarray) -> Assessment:
    """Score held-out predictions, and judge them against the baselines on the same folds."""
    folds = folded.folds
    tested, grades = folds.tested, folded.samples.grades[folds.tested]
    kriged = folded.held_out_kriging()
    scores = score(grades, predicted[tested])
    mean_scores = score(grades, folded.held_out_means()[tested])
    kriging_scores = None if kriged is None else score(grades, kriged[tested])
    residuals = predicted[tested] - grades
    return Assessment(
        verdict=verdict(
            scores.rmse,
            scores.r2,
            mean_scores.rmse,
            kriging_scores.rmse if kriging_scores else None,
        ),
        scores=scores,
        mean_scores=mean_scores,
        kriging_scores=kriging_scores,
        half_width=half_width(residuals),
        measured_coverage=measured_coverage(residuals, folds.labels[tested]),
        folds=folds.method,
        sample_count=len(predicted),
    )


def _site(samples: Samples, area: Table | None) -> Site | None:
    if samples.points_m is None:
        return None
    xy_m, table = samples.points_m.xy, samples.table
    scenes, dates = tuple(table.values_of(columns.SCENE)), tuple(table.values_of(columns.DATE))
    bands = samples.readings.values if samples.readings.features.names else None
    reach = reach_m(xy_m, samples.outline_m(area))
    return Site(xy_m, samples.points_m.crs, reach, scenes, dates, bands)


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
