"""The papers' experiments, on the user's samples. Every score is of held-out rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from sklearn.linear_model import LinearRegression

from ..errors import InputError
from ..features.from_table import bands_to_learn
from ..features.readings import Readings
from ..learners.catalogue import make_learner
from ..progress import stage, track, warn
from ..spectra.presets import wavelet_recipes
from ..tables.assays import match_ids
from ..tables.table import Table
from ..translation import listing
from ..validation.folds import Folds, link_groups
from ..validation.scores import HeldOut, Scores, verdict
from .cross_validation import CrossValidation, FoldedSamples, Held
from .samples import Samples

SCORE_NAMES = ("rmse", "r2", "mae", "rpiq", "r")
MEAN, KRIGING = "mean grade", "kriging"
FIRST_LAYERS, SECOND_LAYERS = range(5, 45, 5), range(5, 55, 5)


@dataclass(frozen=True, eq=False)
class Trial:
    """One method's scores on each of several splits, and its pooled held-out predictions."""

    method: str
    scores: list[Scores]
    pooled: HeldOut

    @classmethod
    def of(cls, method: str, splits: Sequence[HeldOut]) -> "Trial":
        """Score each split, and pool them."""
        parts = zip(*((each.measured, each.predicted, each.groups) for each in splits), strict=True)
        return cls(method, [each.scores for each in splits], HeldOut(*map(np.concatenate, parts)))

    def values(self, name: str) -> np.ndarray:
        """One score on each split; NaN where it is undefined."""
        return np.array([getattr(each, name) for each in self.scores], dtype=float)

    @property
    def rmse(self) -> float:
        """The mean RMSE over the splits."""
        return float(self.values("rmse").mean())


@dataclass(frozen=True, eq=False)
class Comparison:
    """Learners on several inputs, beside the baselines, for one target."""

    samples: Samples
    splits: Sequence[Folds]
    baselines: list[Trial]
    trials: dict[str, list[Trial]]

    def verdict(self, trial: Trial) -> str:
        """The verdict on one of the trials."""
        mean, *kriging = (each.pooled for each in self.baselines)
        return verdict(trial.pooled, mean, next(iter(kriging), None))

    @property
    def best(self) -> tuple[str, Trial]:
        """The input and the trial with the least error."""
        pairs = ((name, trial) for name, trials in self.trials.items() for trial in trials)
        return min(pairs, key=lambda pair: pair[1].rmse)


def joined_bands(table: Table, other: Table, target: str) -> Readings:
    """Another table's bands, for each row of ``table``; NaN where it has none to read."""
    theirs = bands_to_learn(other, target)
    theirs.matrix[list(theirs.faults)] = np.nan
    rows = np.arange(len(table)) if table.ids == other.ids else match_ids(table.ids, other)
    if absent := np.array(table.ids)[rows < 0].tolist():
        warn("{table} has no row for {ids}.", table=other.name, ids=listing(absent))
    values = np.where(rows[:, None] >= 0, theirs.matrix[rows], np.nan)
    return Readings(table, theirs.features, values, values)


def shared_samples(
    readings: Sequence[Readings], select: Callable[[Readings], Samples]
) -> dict[str, Samples]:
    """The samples that all inputs have, by input, grouped wherever any input cannot part them."""
    whole = np.all([np.isfinite(each.matrix).all(axis=1) for each in readings], axis=0)
    first = readings[0]
    samples = select(replace(first, matrix=np.where(whole[:, None], first.matrix, np.nan)))
    kept = [each.take(samples.rows) for each in readings]
    spectra = ([row.tobytes() for row in each.matrix] for each in kept)
    groups = link_groups([samples.groups.tolist(), *spectra], len(samples.groups))
    shared: dict[str, Samples] = {}
    for each in kept:
        recipe = each.features.recipe
        name = recipe.fusion if recipe else each.features.sensor or "bands"
        name = f"{name} (other table)" if name in shared else name
        shared[name] = replace(samples, readings=each, groups=groups)
    return shared


def compare(
    inputs: dict[str, Samples],
    learners: Sequence[str],
    splits: Sequence[Folds],
    seed: int,
    use_location: bool = False,
) -> Comparison:
    """Score each learner on each input, and the baselines, on the same splits."""
    folded = {name: [FoldedSamples(each, s) for s in splits] for name, each in inputs.items()}
    first = next(iter(folded.values()))
    trials: dict[str, list[Trial]] = {name: [] for name in inputs}
    with stage(0, 0.05):
        means, kriged = zip(*(each.baselines() for each in track(first)), strict=True)
    baselines = [Trial.of(MEAN, means), *([Trial.of(KRIGING, kriged)] if kriged[0] else [])]
    with stage(0.05, 1):
        for name, learner in track(list(product(inputs, learners))):
            with stage(0, 1, f"{name}: {learner}"):
                trials[name].append(learner_trial(folded[name], learner, seed, use_location))
    return Comparison(first[0].samples, splits, baselines, trials)


def learner_trial(
    splits: Sequence[FoldedSamples],
    learner: str,
    seed: int,
    use_location: bool = False,
    **settings: Any,
) -> Trial:
    """Score a learner on each split, seeded anew each time as in the paper's repeated runs."""

    def held_out(run: int) -> HeldOut:
        make_estimator = partial(make_learner, learner, seed + run, **settings)
        return CrossValidation(splits[run], make_estimator).held_out(use_location)

    return Trial.of(learner, [held_out(run) for run in track(range(len(splits)))])


def layer_grid(
    folded: FoldedSamples, learner: str, seed: int, runs: int
) -> dict[tuple[int, int], float]:
    """The RMSE for each size of the two hidden layers: Xu et al. (2023), figure 13."""
    return {
        sizes: learner_trial([folded] * runs, learner, seed, hidden_sizes=sizes).rmse
        for sizes in track(list(product(FIRST_LAYERS, SECOND_LAYERS)))
    }


def search_race(folded: FoldedSamples, seed: int, runs: int) -> list[tuple[Trial, np.ndarray]]:
    """SSA-ELM and MSSA-ELM: their scores and mean convergence: Xu et al. (2023), figure 12."""
    race = []
    for learner in track(("ssa-elm", "mssa-elm")):
        fits = (
            CrossValidation(folded, partial(make_learner, learner, seed + run)).fit(Held())
            for run in range(runs)
        )
        curves = [fit.convergence for fit in fits if fit.convergence is not None]
        longest = max(map(len, curves))  # a search may stop early
        padded = [np.pad(curve, (0, longest - len(curve)), "edge") for curve in curves]
        race.append((learner_trial([folded] * runs, learner, seed), np.mean(padded, axis=0)))
    return race


def wavelet_search(folded: FoldedSamples, fusion: str) -> dict[tuple[str, int], float]:
    """A linear regression's RMSE after each wavelet and level: Xu et al. (2023), figure 9."""
    samples, errors = folded.samples, {}
    for key, text in track(wavelet_recipes().items()):
        readings = samples.readings.through(text, fusion)
        if np.isnan(readings.matrix).any():
            raise InputError("Some spectra have gaps, so the wavelets cannot be compared.")
        denoised = FoldedSamples(replace(samples, readings=readings), folded.folds)
        errors[key] = _linear_regression(denoised).scores.rmse
    return errors


def _linear_regression(folded: FoldedSamples) -> HeldOut:
    def predict(held: Held, rows: np.ndarray) -> np.ndarray:
        lesson = folded.lesson(held)
        inputs = lesson.inputs(folded.samples.matrix)
        return LinearRegression().fit(inputs[lesson.rows], lesson.grades).predict(inputs[rows])

    return folded.held_out(predict)
