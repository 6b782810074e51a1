"""A model's grades, bounds and applicability.

``map`` and ``predict`` both come through here, so a pixel and its row get the same value, up to
the rounding of float32 and of the map.
"""

import math
from collections.abc import Iterable
from itertools import islice

import numpy as np

from ..errors import InputError
from ..progress import checkpoint
from ..translation import tr
from ..validation.scores import UNUSABLE
from .model import Model, Target

_FINEST_STEP = 1e-20  # below it, a count of steps could overflow float32


class Grader:
    """One thread's buffers and kernels.

    Parameters
    ----------
    width
        The number of pixels in every chunk.
    bounds
        Whether to give the lower and upper bounds after the grade.
    judges
        Whether to say, even without bounds, which pixels resemble the samples.
    added_error
        The RMS of an error that the validation did not meet, such as another date's.
    step
        The values are rounded to multiples of this power of two, if it is given.
    """

    def __init__(
        self,
        model: Model,
        width: int,
        *,
        bounds: bool,
        judges: bool,
        added_error: float = 0.0,
        step: float = 0.0,
    ) -> None:
        self._model, self._has_bounds, self._added_error = model, bounds, added_error
        self._width, self._step = width, step
        spectral, location = model.calibration.predictor, model.location
        self._predict = location.kernel(spectral, width) if location else spectral.kernel(width)
        self._unlikeness = model.applicability.kernel(width) if bounds or judges else None

    def __call__(
        self, chunks: Iterable[np.ndarray], kriged: np.ndarray | None
    ) -> tuple[np.ndarray, np.ndarray | None]:
        """Grade some (inputs, width) chunks: the values, and which pixels resemble the samples.

        ``kriged`` is what the kriging of the model's location, if it has one, gives at each pixel.
        """
        model, target = self._model, self._model.target
        by_place = iter(() if kriged is None else kriged.reshape(-1, self._width))
        grades, unlike = [], []
        for chunk in chunks:
            checkpoint()
            features = np.ascontiguousarray(model.calibration.features(chunk.T).T, np.float32)
            grades.append(self._predict(features, *islice(by_place, 1)))
            if self._unlikeness:
                unlike.append(self._unlikeness(chunk))
        # The rest is many brief steps, at each of which threads queue, so all chunks share them.
        values = [target.clip(np.concatenate(grades))]
        if not unlike:
            return self._finished(values), None
        unlikeness, bounds = np.concatenate(unlike), model.assessment.bounds
        if self._has_bounds:
            values += bounds.around(values[0], unlikeness, target.assayed, self._added_error)
        return self._finished(values), unlikeness <= 1

    def _finished(self, rows: list[np.ndarray]) -> np.ndarray:
        values = np.array(rows)
        if self._step:
            values = np.rint(values / self._step) * self._step
        return self._model.target.clip(values)


def map_step(model: Model) -> float:
    """What a map is rounded to: a thousandth of the model's error or of the unit, at the most.

    The bits that this clears hold only noise, and took a third of the file.
    """
    finest = min(model.assessment.scores.rmse, 1) / 1000
    return 2.0 ** math.floor(math.log2(finest)) if finest > _FINEST_STEP else 0.0


def widen_to_all_assays(target: Target, values: np.ndarray, extrapolated: np.ndarray) -> None:
    """The validated error says nothing of some columns, so their bounds span all the assays."""
    if len(values) > 1:
        values[1, extrapolated] = np.minimum(values[1, extrapolated], target.lowest)
        values[2, extrapolated] = np.maximum(values[2, extrapolated], target.highest)


def why_unusable(model: Model) -> str:
    """The refusal of a model that is hardly better than guessing the mean; else empty."""
    assessment = model.assessment
    if assessment.verdict != UNUSABLE:
        return ""
    return tr(
        "The model is unusable: its error (RMSE {rmse:.3g}) is hardly better than guessing "
        "the mean grade ({mean_rmse:.3g}), if at all. Train it on more or better samples, "
        "or allow an unusable model (--allow-unusable).",
        rmse=assessment.scores.rmse,
        mean_rmse=assessment.mean_scores.rmse,
    )


def refuse_unusable(model: Model) -> None:
    """Refuse a model that is hardly better than guessing the mean."""
    if refusal := why_unusable(model):
        raise InputError(refusal)


def spectra_alone(model: Model, name: str, allow_unusable: bool) -> Model:
    """The model without its location, for ``name``; refused where that use does not hold."""
    alone = model.spectra_alone
    if alone is None:
        raise InputError(
            "The model was validated only with its location, so it belongs to its own site and "
            "date, and {name} is not of those. Train it again: a new model serves both uses.",
            name=name,
        )
    if model.location and not allow_unusable and why_unusable(alone):
        raise InputError(
            "The assays' positions do not serve {name}, and from the spectra alone the model is "
            "unusable (RMSE {rmse:.3g}, against {mean_rmse:.3g} for the mean grade). Train a "
            "model on new assays, or allow an unusable model (--allow-unusable).",
            name=name,
            rmse=alone.assessment.scores.rmse,
            mean_rmse=alone.assessment.mean_scores.rmse,
        )
    return alone
