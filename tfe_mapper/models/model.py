"""A trained model. All of it is plain data."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from ..features.features import Features
from ..geo.coordinates import Points
from ..geo.outlines import Outline
from ..learners.layers import require_floats
from ..learners.location import Joint, Location
from ..learners.predictors import Predictor
from ..spectra.projection import Projection
from ..tables.units import in_unit
from ..validation.applicability import Applicability
from ..validation.bounds import Bounds
from ..validation.scores import VERDICTS, Scores

_SPREADS_TO_ZERO = 8


@dataclass(frozen=True)
class Target:
    """What is predicted, the range of its assays, and the ``most`` that its chemistry allows."""

    column: str
    label: str
    unit: str
    lowest: float
    highest: float
    most: float | None = None

    def __post_init__(self) -> None:
        if not self.lowest <= self.highest:
            raise ValueError("the range of the assays is reversed")

    @property
    def axis_label(self) -> str:
        """Its name with its unit."""
        return in_unit(self.label, self.unit)

    @property
    def assayed(self) -> tuple[float, float]:
        """The lowest and highest assay."""
        return self.lowest, self.highest

    @property
    def coarse_step(self) -> float:
        """Files that are passed on hold assays only to this: some 32 to 64 steps span them."""
        return 2.0 ** math.floor(math.log2((self.highest - self.lowest) / 32 or 1))

    @property
    def coarse_range(self) -> tuple[float, float]:
        """The range of the assays, widened to such steps."""
        step = self.coarse_step
        lowest, highest = (round(each / step, 3) for each in self.assayed)
        return math.floor(lowest) * step, math.ceil(highest) * step

    @property
    def possible(self) -> tuple[float, float]:
        """Not negative, and not above its most or 100 %, unless assays were."""
        ceilings = [self.most, 100.0 if self.unit == "%" else None]
        ceiling = next((each for each in ceilings if each and each >= self.highest), math.inf)
        return 0.0 if self.lowest >= 0 else -math.inf, ceiling

    def clip(self, grades: np.ndarray) -> np.ndarray:
        """Keep grades possible."""
        return np.clip(grades, *self.possible)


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
class Site:
    """Where the samples lie, and the scene that gave their reflectance, if that is known.

    ``area`` is the validated ground, and ``reach_m`` how far from a sample it extends. ``bands``
    holds each sample's bands and covariates; None for laboratory spectra. ``assays`` holds the x, y
    and grade, to ``coarse_step``, of each, and of those without a spectrum.
    """

    xy_m: np.ndarray
    crs: str | None
    reach_m: float
    scenes: tuple[str, ...]
    dates: tuple[str, ...]
    bands: np.ndarray | None
    area: Outline | None = None
    assays: np.ndarray | None = None

    def __post_init__(self) -> None:
        if self.assays is not None and self.assays.shape[1:] != (3,):
            raise ValueError("the site's assays are not places with grades")
        if self.xy_m.shape[1:] != (2,) or not len(self.xy_m):
            raise ValueError("the site has no positions")

    def is_near(self, xy_m: np.ndarray) -> np.ndarray:
        """Which positions lie in the rectangle round the samples and their reach."""
        low, high = self.xy_m.min(axis=0) - self.reach_m, self.xy_m.max(axis=0) + self.reach_m
        return ((low <= xy_m) & (xy_m <= high)).all(axis=1)


@dataclass(frozen=True)
class Assessment:
    """How the model did on held-out samples, beside the mean grade and kriging.

    ``half_width`` is the usual distance from a grade to its bounds, and ``rmse_range`` the doubt in
    the RMSE itself. ``error_reach`` is the share of the errors' variance that reaches far, and its
    range in metres.
    """

    verdict: str
    scores: Scores
    mean_scores: Scores
    kriging_scores: Scores | None
    half_width: float
    measured_coverage: float | None
    folds: str
    sample_count: int
    bounds: Bounds
    rmse_range: tuple[float, float] | None = None
    error_reach: tuple[float, float] | None = None

    def __post_init__(self) -> None:
        if self.verdict not in VERDICTS or self.half_width < 0:
            raise ValueError("the verdict or the bounds are impossible")


@dataclass(frozen=True, eq=False)
class Model:
    """Everything needed to predict, and to say how far a prediction can be trusted.

    ``calibration`` takes the spectra alone. Where there is a ``location``, ``assessment`` is of
    that, and ``spectral_assessment`` is of the spectra alone, if they were validated.
    ``related_errors`` has, for each column that was learned with it, the range of the correlation
    of their held-out errors.
    """

    target: Target
    inputs: Features
    calibration: Calibration
    location: Location | None
    site: Site | None
    applicability: Applicability
    assessment: Assessment
    settings: dict[str, str]
    simulated: bool
    spectral_assessment: Assessment | None = None
    related_errors: dict[str, tuple[float, float]] = field(default_factory=dict)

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
        joint = self.location.network if isinstance(self.location, Joint) else None
        if joint and joint.n_features != self.calibration.predictor.n_features:
            raise ValueError("the two networks take different inputs")

    @property
    def spectra_alone(self) -> "Model | None":
        """The model as it serves other dates; None if that use was never validated."""
        if self.location is None:
            return self
        if (alone := self.spectral_assessment) is None:
            return None
        return replace(self, location=None, assessment=alone, spectral_assessment=None)

    @property
    def spectral_rmse(self) -> float:
        """Its error from the spectra alone, where that is known."""
        return (self.spectral_assessment or self.assessment).scores.rmse

    @property
    def sample_points(self) -> Points | None:
        """Where the samples lie, if that can be put on a map."""
        return Points(self.site.xy_m, self.site.crs) if self.site and self.site.crs else None

    @property
    def validated_area(self) -> Outline | None:
        """In the site's CRS. A file of format 1 states only how far its location reaches."""
        if self.site and self.location and not self.site.area:
            from ..validation.ground import within_reach  # shapely is slow to load

            return Outline.of(within_reach(self.site.xy_m, self.site.reach_m))
        return self.site.area if self.site else None
