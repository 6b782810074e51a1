"""A model's grades, bounds and applicability.

``map`` and ``predict`` both come through here, so a pixel and its row get the same value, up to
the rounding of float32.
"""

from collections.abc import Callable

import numpy as np

from ..errors import InputError
from ..validation.scores import UNUSABLE
from .model import Model


class Grader:
    """One thread's buffers and kernels.

    Parameters
    ----------
    width
        The number of pixels in every chunk.
    bounds
        Whether to give the lower and upper bounds after the grade.
    keep_extrapolated
        Whether pixels unlike the samples get a grade. The validated error says nothing of them,
        so their bounds widen to the whole range of the assays.
    """

    def __init__(self, model: Model, width: int, *, bounds: bool, keep_extrapolated: bool) -> None:
        self._model, self._keeps = model, keep_extrapolated
        self._predict = model.calibration.predictor.kernel(width)
        self._inside = model.applicability.kernel(width) if bounds or not self._keeps else None
        offsets = np.array([0, -1, 1] if bounds else [0]) * model.assessment.half_width
        self._offsets = offsets.astype(np.float32)[:, None]
        self._near_samples = _near_samples(model) if model.location else None

    def __call__(
        self, chunk: np.ndarray, xy_m: Callable[[], np.ndarray]
    ) -> tuple[np.ndarray, np.ndarray | None]:
        """Grade an (inputs, width) chunk: the values, and which pixels are applicable."""
        model = self._model
        inside = self._inside(chunk) if self._inside else None
        features = model.calibration.features(chunk.T).T
        grades = self._predict(np.ascontiguousarray(features, dtype=np.float32))
        if model.location and self._near_samples:
            places = xy_m()
            near = self._near_samples(places)
            grades = model.location.combine(grades, places).astype(np.float32)
            inside = near if inside is None else inside & near
        values = model.target.clip(grades)[None]
        if len(self._offsets) > 1:
            values = model.target.clip(values + self._offsets)
        if inside is not None and not inside.all():
            self._doubt(values, np.flatnonzero(~inside))
        return values, inside

    def _doubt(self, values: np.ndarray, outside: np.ndarray) -> None:
        if not self._keeps:
            values[:, outside] = np.nan
        elif len(values) > 1:
            values[1, outside] = np.minimum(values[1, outside], self._model.target.lowest)
            values[2, outside] = np.maximum(values[2, outside], self._model.target.highest)


def refuse_unusable(model: Model) -> None:
    """Refuse a model that is hardly better than guessing the mean."""
    assessment = model.assessment
    if assessment.verdict == UNUSABLE:
        raise InputError(
            "The model is unusable: its error (RMSE {rmse:.3g}) is hardly better than guessing "
            "the mean grade ({mean_rmse:.3g}), if at all. Train it on more or better samples, "
            "or allow an unusable model (--allow-unusable).",
            rmse=assessment.scores.rmse,
            mean_rmse=assessment.mean_scores.rmse,
        )


def _near_samples(model: Model) -> Callable[[np.ndarray], np.ndarray] | None:
    from scipy.spatial import KDTree

    if model.site is None:
        return None
    tree, reach_m = KDTree(model.site.xy_m), model.site.reach_m
    return lambda xy_m: np.isfinite(tree.query(xy_m, distance_upper_bound=reach_m)[0])
