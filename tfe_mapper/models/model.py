"""A trained model. All of it is plain data."""

import math
from dataclasses import dataclass

import numpy as np

from ..errors import InputError
from ..features.features import Features
from ..learners.network import require_floats
from ..learners.predictors import Predictor
from ..spectra.projection import Projection
from ..translation import listing
from ..validation.applicability import Applicability
from ..validation.kriging import Kriging
from ..validation.scores import VERDICTS, Scores

_SPREADS_TO_ZERO = 8


@dataclass(frozen=True)
class Target:
    """What is predicted, and the range of its assays."""

    column: str
    label: str
    unit: str
    lowest: float
    highest: float

    @property
    def axis_label(self) -> str:
        """Its name with its unit."""
        return f"{self.label} ({self.unit})" if self.unit else self.label

    def clip(self, grades: np.ndarray) -> np.ndarray:
        """Keep grades possible: not negative unless assays were, and no percentage above 100."""
        floor = 0.0 if self.lowest >= 0 else -math.inf
        ceiling = 100.0 if self.unit == "%" and self.highest <= 100 else math.inf
        return np.clip(grades, floor, ceiling)


@dataclass(frozen=True, eq=False)
class Rescaling:
    """Covariates as numbers round 1 that vary as much as bands do, whatever their unit and sign."""

    centre: np.ndarray
    spread: np.ndarray

    def __post_init__(self) -> None:
        require_floats(self.centre, self.centre.size)
        require_floats(self.spread, self.centre.size)

    @classmethod
    def of(cls, covariates: np.ndarray) -> "Rescaling":
        """Learn it from rows of covariates."""
        spread = covariates.std(axis=0)
        return cls(covariates.mean(axis=0), _SPREADS_TO_ZERO * np.where(spread > 0, spread, 1))

    def apply(self, covariates: np.ndarray) -> np.ndarray:
        """Rescale rows of covariates."""
        return np.maximum(1 + (covariates - self.centre) / self.spread, 0).astype(covariates.dtype)


def learner_inputs(
    matrix: np.ndarray, projection: Projection | None, rescaling: Rescaling | None
) -> np.ndarray:
    """What a learner sees of each row: the projected spectrum or the bands, then the covariates."""
    if rescaling is None:
        return projection.transform(matrix) if projection else matrix
    bands, covariates = np.hsplit(matrix, [-len(rescaling.centre)])
    return np.hstack([learner_inputs(bands, projection, None), rescaling.apply(covariates)])


@dataclass(frozen=True, eq=False)
class Calibration:
    """From inputs to a grade: what the recipe learned, if there is one, then the learner."""

    projection: Projection | None
    predictor: Predictor
    rescaling: Rescaling | None = None

    def __post_init__(self) -> None:
        if (
            self.projection
            and self.projection.n_features + self.n_covariates != self.predictor.n_features
        ):
            raise ValueError("the learner does not fit the recipe")

    @property
    def n_covariates(self) -> int:
        """How many of its last inputs are covariates."""
        return len(self.rescaling.centre) if self.rescaling else 0

    @property
    def n_columns(self) -> int:
        """The number of inputs that it takes."""
        return (
            self.projection.n_columns + self.n_covariates
            if self.projection
            else self.predictor.n_features
        )

    def features(self, matrix: np.ndarray) -> np.ndarray:
        """What the learner sees of each row."""
        return learner_inputs(matrix, self.projection, self.rescaling)

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        """Each row's grade."""
        return self.predictor.predict(self.features(matrix))


@dataclass(frozen=True, eq=False)
class Location:
    """Kriging, and how its grade is weighed with that of the spectra."""

    kriging: Kriging
    mean: float
    spectral_weight: float
    kriging_weight: float

    def combine(self, spectral: np.ndarray, xy_m: np.ndarray) -> np.ndarray:
        """The grade from both."""
        kriged = self.kriging.predict(xy_m)
        return (
            self.mean
            + self.spectral_weight * (spectral - self.mean)
            + self.kriging_weight * (kriged - self.mean)
        )


@dataclass(frozen=True, eq=False)
class Site:
    """Where the samples lie, and the scene that gave their reflectance, if that is known.

    ``reach_m`` is how far from a sample the validated area extends. ``bands`` holds each
    sample's bands and covariates; None for laboratory spectra.
    """

    xy_m: np.ndarray
    crs: str | None
    reach_m: float
    scenes: tuple[str, ...]
    dates: tuple[str, ...]
    bands: np.ndarray | None

    def __post_init__(self) -> None:
        if self.xy_m.shape[1:] != (2,) or not len(self.xy_m):
            raise ValueError("the site has no positions")

    def refuse_other(
        self, xy_m: np.ndarray, scenes: list[str], dates: list[str], name: str
    ) -> None:
        """A model that uses location belongs to its site and date, or else to its scene's name."""
        ours, theirs = (self.dates, dates) if self.dates and dates else (self.scenes, scenes)
        if ours and theirs and not set(theirs) <= set(ours):
            raise InputError(
                "The model uses location, so it belongs to its site and date ({ours}), and "
                "this is {theirs}. The ground may have been mined since. Train a model without "
                "location (--use-location), or on this scene.",
                ours=listing(ours),
                theirs=listing(theirs),
            )
        low, high = self.xy_m.min(axis=0) - self.reach_m, self.xy_m.max(axis=0) + self.reach_m
        if not len(xy_m) or (xy_m.min(axis=0) > high).any() or (xy_m.max(axis=0) < low).any():
            raise InputError(
                "The model uses location, so it belongs to its own site, and {name} lies "
                "elsewhere. Train a model without location (--use-location).",
                name=name,
            )


@dataclass(frozen=True)
class Assessment:
    """How the model did on held-out samples, beside the mean grade and kriging.

    ``half_width`` is the distance from a grade to its bounds.
    """

    verdict: str
    scores: Scores
    mean_scores: Scores
    kriging_scores: Scores | None
    half_width: float
    measured_coverage: float | None
    folds: str
    sample_count: int

    def __post_init__(self) -> None:
        if self.verdict not in VERDICTS or self.half_width < 0:
            raise ValueError("the verdict or the bounds are impossible")


@dataclass(frozen=True, eq=False)
class Model:
    """Everything needed to predict, and to say how far a prediction can be trusted."""

    target: Target
    inputs: Features
    calibration: Calibration
    location: Location | None
    site: Site | None
    applicability: Applicability
    assessment: Assessment
    settings: dict[str, str]
    simulated: bool

    def __post_init__(self) -> None:
        widths = {self.calibration.n_columns, len(self.applicability.space.centre)}
        if widths != {self.inputs.n_columns} or (self.location and not self.site):
            raise ValueError("the model's parts do not fit together")
        site, count = self.site, len(self.inputs.names)
        if (len(self.inputs.typical), len(self.inputs.covariates)) != (
            count,
            self.calibration.n_covariates,
        ):
            raise ValueError("the inputs do not fit their ranges or their rescaling")
        if site and site.bands is not None and site.bands.shape != (len(site.xy_m), count):
            raise ValueError("the site's values do not fit its samples")
