"""What a report says beyond the scores: which bands matter, and which assays to doubt."""

import numpy as np

from ..features import columns
from ..progress import checkpoint
from ..tables.dates import STALE_AFTER_DAYS, date_column, date_readings, days_apart
from ..tables.table import Table
from ..translation import tr
from ..validation.suspects import badly_predicted
from .cross_validation import Held
from .training import Training

_MOST_PARTS = 24
_ROWS_SHUFFLED = 200


def importances(training: Training) -> tuple[np.ndarray, np.ndarray]:
    """Each band's position or wavelength, and its share of the model's skill.

    The covariates' shares come last. Beside a spectrum they have no place on the axis.

    Skill is the rise in squared error when a feature is shuffled among held-out rows.
    """
    samples, rng = training.samples, np.random.default_rng(0)
    recipe = training.model.inputs.recipe
    axis, total = np.arange(samples.matrix.shape[1]), np.zeros(1)
    for fold in training.folds.scored:
        calibration = training.validation.fit(Held([fold])).calibration
        rows = np.resize(np.flatnonzero(training.folds.labels == fold), _ROWS_SHUFFLED)
        features, grades = calibration.features(samples.matrix[rows]), samples.grades[rows]
        error = np.mean((calibration.predictor.predict(features) - grades) ** 2)
        rises = np.zeros(features.shape[1])
        count = len(rises) - calibration.n_covariates
        parts = np.array_split(np.arange(count), max(min(count, _MOST_PARTS), 1))
        for part in filter(len, [*parts, *np.arange(count, len(rises))[:, None]]):
            checkpoint()
            shuffled = features.copy()
            shuffled[:, part] = rng.permutation(features[:, part])
            spoiled = np.mean((calibration.predictor.predict(shuffled) - grades) ** 2)
            rises[part] = (spoiled - error) / len(part)
        if recipe and calibration.projection:
            axis, spectral = recipe.importances(calibration.projection, rises[:count])
            rises = np.append(spectral, rises[count:])
        total = total + rises
    total = np.maximum(total, 0)
    return axis, total / (total.sum() or 1)


def doubted_assays(training: Training) -> list[tuple[str, str]]:
    """Each assay that is far from the rest or from what its spectrum says, with the reason."""
    samples = training.samples
    return samples.suspects + [
        (
            samples.ids[row],
            tr(
                "assayed at {measured:g}, but predicted at {predicted:.3g} from the other samples",
                measured=samples.grades[row],
                predicted=training.predicted[row],
            ),
        )
        for row in np.flatnonzero(badly_predicted(training.residuals))
    ]


def stale_assays(table: Table) -> str:
    """A sentence on assays dated far from the scene; empty where there are none."""
    scene_column, column = table.find(columns.DATE), date_column(table)
    if not scene_column or not column:
        return ""
    scene_days = date_readings(table.texts(scene_column))[0]
    # 01/02/2026 is read both ways and the nearer is taken, so that no alarm rests on a guess.
    gaps = [days_apart(each, scene_days) for each in date_readings(table.texts(column))]
    days = [int(gap) for gap in np.min(gaps, axis=0) if gap > STALE_AFTER_DAYS]
    if not days:
        return ""
    return tr(
        "{count} of {total} assays are dated far from the scene, by up to {days} days. The bench "
        "may have been mined in between; a scene nearer their date is safer.",
        count=len(days),
        total=len(table),
        days=max(days),
    )
