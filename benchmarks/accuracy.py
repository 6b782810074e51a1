"""Our learners beside their peers, on twelve real tasks with 62 training rows each.

Run ``python -m benchmarks.accuracy``; it prints Markdown. A task's score is its mean test RMSE
over the target's standard deviation, and a group's is the geometric mean over its tasks.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from sklearn.cross_decomposition import PLSRegression
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import GridSearchCV
from threadpoolctl import threadpool_limits

from tfe_mapper.learners.catalogue import DEFAULT_LEARNER, LEARNERS, make_learner
from tfe_mapper.models.prediction import predict_rows
from tfe_mapper.models.samples import select_samples
from tfe_mapper.models.training import train
from tfe_mapper.tables.locations import locate
from tfe_mapper.tables.table import Table
from tfe_mapper.validation.kriging import fit_kriging

from .accuracy_tasks import Split, Task, load_tasks

Method = Callable[[Split], np.ndarray]

FOREST = "Peer: scikit-learn's default forest"
PLSR = "Peer: PLSR, components by cross-validation"
KRIGING = "Peer: kriging of the assays alone"
WITH_LOCATION = "`blend` with location"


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
    xy_m, grades = locate(split.task.table).in_metres().xy, split.task.grades
    return fit_kriging(xy_m[split.training], grades[split.training]).predict(xy_m[split.test])


def learner(name: str, split: Split, **settings: Any) -> np.ndarray:
    """One of ours, on the bands or through the recipe that ``train`` takes by default."""
    recipe, matrix = split.task.readings.features.recipe, split.task.readings.matrix
    if recipe:
        rows = split.training
        matrix = recipe.fit(matrix[rows], split.task.grades[rows]).transform(matrix)
    return _fit_and_predict(make_learner(name, split.seed, **settings), matrix, split)


def trained(name: str, split: Split, *, use_location: bool = False) -> Table:
    """The test rows as ``predict`` gives them, after the whole of ``train``."""
    readings = split.task.readings
    samples = select_samples(readings.take(split.training), split.task.target)
    model = train(samples, name, split.seed, use_location=use_location).model
    return predict_rows(model, readings.take(split.test), None)


def blend_with_location(split: Split) -> np.ndarray:
    return trained("blend", split, use_location=True).numbers("predicted")


def coverage(splits: Sequence[Split]) -> float:
    """The share of all test rows whose assay lies within the default model's 90 % bounds."""
    covered = []
    for split in splits:
        table, grades = trained(DEFAULT_LEARNER, split), split.task.grades[split.test]
        covered.append((table.numbers("lower") <= grades) & (grades <= table.numbers("upper")))
    return float(np.concatenate(covered).mean())


def methods(learners: Sequence[str]) -> dict[str, Method]:
    """The rows of the table."""
    rows: dict[str, Method] = {FOREST: forest, PLSR: plsr, KRIGING: kriging}
    for name in learners:
        rows[f"`{name}`"] = partial(learner, name)
        if name == DEFAULT_LEARNER:
            rows[f"`{name}`, search off"] = partial(learner, name, search=None)
        if name == "blend":
            rows[WITH_LOCATION] = blend_with_location
    return rows


def task_scores(method: Method, tasks: Sequence[Task], seeds: Sequence[int]) -> np.ndarray:
    """Each task's score; NaN where a method that needs positions meets laboratory spectra."""
    scores = np.full(len(tasks), np.nan)
    for place, task in enumerate(tasks):
        if not (task.is_laboratory and method in (kriging, blend_with_location)):
            splits = [Split.of(task, seed) for seed in seeds]
            scores[place] = np.mean([split.score(method(split)) for split in splits])
    return scores


def _print_table(header: Sequence[str], rows: dict[str, np.ndarray]) -> None:
    print(f"\n| {' | '.join(header)} |\n|---|{'---:|' * (len(header) - 1)}")
    for name, values in rows.items():
        cells = ("" if np.isnan(value) else f"{value:.3f}" for value in values)
        print(f"| {name} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(5))
    parser.add_argument("--learners", nargs="+", choices=LEARNERS, default=LEARNERS)
    parser.add_argument("--by-task", action="store_true", help="also print each task's score")
    options = parser.parse_args()
    tasks, seeds = load_tasks(), options.seeds
    laboratory = np.array([task.is_laboratory for task in tasks])
    groups = (~laboratory, laboratory, slice(None))

    print(f"## Accuracy on seeds {', '.join(map(str, seeds))}")
    scores = {name: task_scores(m, tasks, seeds) for name, m in methods(options.learners).items()}
    means = {name: np.exp([np.log(s[g]).mean() for g in groups]) for name, s in scores.items()}
    columns = ("Satellite", "Lab", "All")
    _print_table(
        ["Method", *columns, *(f"{column} / forest" for column in columns)],
        {name: np.append(row, row / means[FOREST]) for name, row in means.items()},
    )
    if options.by_task:
        _print_table(["Method", *(task.name for task in tasks)], scores)
    if DEFAULT_LEARNER in options.learners:
        share = coverage([Split.of(task, seed) for task in tasks for seed in seeds])
        print(f"\nThe 90 % bounds of `{DEFAULT_LEARNER}` cover {share:.1%} of all test rows.")


if __name__ == "__main__":
    with threadpool_limits(1):  # the matrices are small, and threads only get in each other's way
        main()
