"""Our learners beside their peers, on sixteen real tasks with 62 training rows each.

Run ``python -m benchmarks.accuracy``; it prints Markdown. A task's score is its mean test RMSE
over the target's standard deviation, and a group's is the geometric mean over its tasks.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import product
from typing import Any

import numpy as np
from sklearn.cross_decomposition import PLSRegression
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import GridSearchCV
from threadpoolctl import threadpool_limits

from tfe_mapper.learners.catalogue import DEFAULT_LEARNER, LEARNERS, make_learner
from tfe_mapper.learners.kriging import fit_kriging
from tfe_mapper.learners.location import PlacedGrades
from tfe_mapper.models.prediction import predict_rows
from tfe_mapper.models.samples import select_samples
from tfe_mapper.models.training import train
from tfe_mapper.tables.table import Table

from .accuracy_tasks import Split, Task, load_tasks
from .timing import print_table

Method = Callable[[Split], np.ndarray]

FOREST = "Peer: scikit-learn's default forest"
PLSR = "Peer: PLSR, components by cross-validation"
KRIGING = "Peer: kriging of the assays alone"
DEFAULT = "**The default:** `mssa-bnvtelm`, with any positions"
SEARCH_OFF = "The default, search off"
BLEND = "`blend`, with any positions"


def _fit_and_predict(estimator: Any, X: np.ndarray, split: Split) -> np.ndarray:
    estimator.fit(X[split.training], split.task.grades[split.training])
    return estimator.predict(X[split.test]).ravel()


def forest(split: Split) -> np.ndarray:
    return _fit_and_predict(RandomForestRegressor(random_state=split.seed), split.task.raw, split)


def plsr(split: Split) -> np.ndarray:
    grid = {"n_components": range(1, 1 + (15 if split.task.is_laboratory else 6))}
    search = GridSearchCV(PLSRegression(), grid, scoring="neg_mean_squared_error")
    return _fit_and_predict(search, split.task.raw, split)


def kriging(split: Split) -> np.ndarray:
    xy_m, grades = split.task.xy_m, split.task.grades
    if split.task.is_laboratory:
        return np.full(len(split.test), np.nan)
    return fit_kriging(xy_m[split.training], grades[split.training]).predict(xy_m[split.test])


def _inputs(split: Split) -> np.ndarray:
    """The bands, or the spectra through the recipe that ``train`` takes by default."""
    recipe, matrix, rows = (
        split.task.readings.features.recipe,
        split.task.readings.matrix,
        split.training,
    )
    return recipe.fit(matrix[rows], split.task.grades[rows]).transform(matrix) if recipe else matrix


def learner(name: str, split: Split, **settings: Any) -> np.ndarray:
    """One of ours, on the spectra alone."""
    return _fit_and_predict(make_learner(name, split.seed, **settings), _inputs(split), split)


def search_off(split: Split) -> np.ndarray:
    """The default network with every setting at the centre of its prior."""
    xy_m, X, rows = split.task.xy_m, _inputs(split), split.training
    if xy_m is None:
        return learner(DEFAULT_LEARNER, split, search=None)
    joint = make_learner(DEFAULT_LEARNER, split.seed, search=None).fit_with_places(
        X[rows], split.task.grades[rows], xy_m[rows], PlacedGrades(xy_m[:0], np.empty(0))
    )
    return joint.predict(None, X[split.test], xy_m[split.test])


@cache
def _trained(name: str, task: Task, seed: int) -> Table:
    """The test rows as ``predict`` gives them, after the whole of ``train``."""
    split, readings = Split.of(task, seed), task.readings
    samples = select_samples(readings.take(split.training), task.target, keep_suspects=True)
    return predict_rows(train(samples, name, seed).model, readings.take(split.test), None)


def trained(name: str, split: Split) -> np.ndarray:
    return _trained(name, split.task, split.seed).numbers("predicted")


def coverage(tasks: Sequence[Task], seeds: Sequence[int]) -> np.ndarray:
    """Of the applicable test rows, the share within the default's bounds in each third of their
    split's predictions, and in all; then the share of rows that are applicable."""
    rows = []
    for task, seed in product(tasks, seeds):
        table = _trained(DEFAULT_LEARNER, task, seed)
        grades = task.grades[Split.of(task, seed).test]
        predicted, lower, upper = table.matrix(["predicted", "lower", "upper"]).T
        thirds = 3 * predicted.argsort().argsort() // len(grades)
        rows.append([(lower <= grades) & (grades <= upper), thirds, table.columns["applicable"]])
    covered, thirds, applicable = np.hstack(rows)
    kept = applicable == 1
    by_third = [covered[kept & (thirds == third)].mean() for third in range(3)]
    return np.array([*by_third, covered[kept].mean(), kept.mean()])


def methods(learners: Sequence[str]) -> dict[str, Method]:
    """The rows of the table."""
    rows: dict[str, Method] = {FOREST: forest, PLSR: plsr, KRIGING: kriging}
    if DEFAULT_LEARNER in learners:
        rows |= {DEFAULT: partial(trained, DEFAULT_LEARNER), SEARCH_OFF: search_off}
    if "blend" in learners:
        rows[BLEND] = partial(trained, "blend")
    for name in learners:
        rows[f"`{name}`"] = partial(learner, name)
        if name == DEFAULT_LEARNER:
            rows[f"`{name}`, search off"] = partial(learner, name, search=None)
    return rows


def task_scores(method: Method, tasks: Sequence[Task], seeds: Sequence[int]) -> np.ndarray:
    """Each task's score; NaN where kriging meets laboratory spectra."""
    splits = ([Split.of(task, seed) for seed in seeds] for task in tasks)
    return np.array([np.mean([split.score(method(split)) for split in each]) for each in splits])


def _print_scores(title: str, header: Sequence[str], scores: dict[str, np.ndarray]) -> None:
    rows = (
        [name, *("" if np.isnan(value) else f"{value:.3f}" for value in values)]
        for name, values in scores.items()
    )
    print_table(title, header, rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(5))
    parser.add_argument("--learners", nargs="+", choices=LEARNERS, default=LEARNERS)
    parser.add_argument("--by-task", action="store_true", help="also print each task's score")
    options = parser.parse_args()
    tasks, seeds = load_tasks(), options.seeds
    laboratory = np.array([task.is_laboratory for task in tasks])
    ores = np.array([task.is_ore for task in tasks])
    groups = (~laboratory, laboratory & ~ores, ores)

    scores = {name: task_scores(m, tasks, seeds) for name, m in methods(options.learners).items()}
    means = {name: np.exp([np.log(s[g]).mean() for g in groups]) for name, s in scores.items()}
    columns = ("Satellite", "Lab", "Ores")
    _print_scores(
        f"Accuracy on seeds {', '.join(map(str, seeds))}",
        ["Method", *columns, *(f"{column} / forest" for column in columns)],
        {name: np.append(row, row / means[FOREST]) for name, row in means.items()},
    )
    if options.by_task:
        _print_scores("By task", ["Method", *(task.name for task in tasks)], scores)
    if DEFAULT_LEARNER in options.learners:
        header = ["Method", "Poorest third", "Middle", "Richest", "All", "Applicable"]
        _print_scores("Within the 90 % bounds", header, {DEFAULT: coverage(tasks, seeds)})


if __name__ == "__main__":
    with threadpool_limits(1):  # the matrices are small, and threads only get in each other's way
        main()
