"""What a report says beyond the scores: which bands matter, and which assays to doubt."""

import datetime
import re
import unicodedata
from contextlib import suppress

import numpy as np
from dateutil import parser as date_parser

from ..features import columns
from ..progress import checkpoint
from ..tables.cells import cell_text
from ..tables.table import Table
from ..translation import tr
from ..validation.suspects import badly_predicted
from .cross_validation import Held
from .training import Training

STALE_AFTER_DAYS = 30
_MOST_PARTS = 24
_ROWS_SHUFFLED = 200
_DATE_NAME = re.compile(r"(?i)(^|[ _])(date|data|datum|fecha)($|[ _(])|date$|sampled|日期")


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


def suspect_assays(training: Training) -> list[tuple[str, str]]:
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
    scene_column = table.find(columns.DATE)
    named = [name for name in table.columns if _DATE_NAME.search(name) and name != scene_column]
    named = [
        name for name in named if re.search(r"\d\d", " ".join(map(cell_text, table.columns[name])))
    ]
    if not scene_column or not named:
        return ""
    pairs = list(zip(table.texts(named[0]), table.texts(scene_column), strict=True))
    days_of = {pair: _days_apart(*pair) for pair in set(pairs)}
    days = [days_of[pair] for pair in pairs if days_of[pair] > STALE_AFTER_DAYS]
    if not days:
        return ""
    return tr(
        "{count} of {total} assays are dated far from the scene, by up to {days} days. The bench "
        "may have been mined in between; a scene nearer their date is safer.",
        count=len(days),
        total=len(table),
        days=max(days),
    )


def _days_apart(assay_date: str, scene_date: str) -> int:
    """01/02/2026 is read both ways and the nearer is taken, so that no alarm rests on a guess."""
    text = re.sub("[年月]", "-", unicodedata.normalize("NFKC", assay_date)).replace("日", "")
    year_first = bool(re.match(r"\d{4}", text))
    gaps = []
    for day_first in {False, not year_first}:
        with suppress(ValueError, OverflowError):
            scene = datetime.datetime.fromisoformat(scene_date)
            dated = date_parser.parse(text, default=scene, dayfirst=day_first, ignoretz=True)
            gaps.append(abs((dated - scene).days))
    return min(gaps, default=0)
