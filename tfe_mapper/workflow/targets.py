"""Several assay columns in one run: their names, and their folds."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import TypeVar

import numpy as np

from ..errors import ParameterError
from ..models.related_errors import correlation_range
from ..models.samples import Samples
from ..models.shared_folds import shared_folds
from ..models.training import Training
from ..progress import about, track
from ..tables.table import Table
from .parameters.models import TrainingParameters
from .training import train_model

Item = TypeVar("Item")


def target_columns(typed: Sequence[str], table: Table, other: Table | None = None) -> list[str]:
    """The columns that were typed. Commas and spaces part only what names no column whole."""

    def holder(name: str) -> Table:
        return other if other is not None and other.find(name) and not table.find(name) else table

    def is_column(name: str) -> bool:
        return bool(holder(name).find(name))

    names: list[str] = []
    for text in typed:
        for part in [text] if is_column(text) else filter(None, re.split(r"\s*[,;]\s*", text)):
            is_list = not is_column(part) and all(map(is_column, part.split()))
            names += part.split() if is_list else [part]
    return list(dict.fromkeys(holder(name).require(name) for name in names or typed))


def file_endings(targets: Sequence[str]) -> dict[str, str]:
    """What each target adds to the names of its files."""
    words = (re.findall(r"[^\W_]+", target.replace("%", " pct ")) for target in targets)
    endings = {target: "_".join(each) for target, each in zip(targets, words, strict=True)}
    if len({ending.casefold() for ending in endings.values()}) < len(endings):
        raise ParameterError(
            "Two of the assay columns (--target) would give their files the same name. Rename one."
        )
    return endings


def for_each(targets: Collection[str], step: Callable[[str], Item]) -> dict[str, Item]:
    """Take a step for each target. Where there are several, messages name the one they are of."""
    done = {}
    for target in track(targets):
        with about(target) if len(targets) > 1 else nullcontext():
            done[target] = step(target)
    return done


def train_on_same_folds(
    given: TrainingParameters, samples: Mapping[str, Samples], area: Table | None
) -> dict[str, Training]:
    """A model for each target. A sample is held out in the same fold for all."""
    folds = {}
    if len(samples) > 1:
        dealt = shared_folds(list(samples.values()), given.validation, area, given.seed)
        folds = dict(zip(samples, dealt, strict=True))
    trainings = for_each(
        samples, lambda target: train_model(given, samples[target], area, folds.get(target))
    )
    return {target: _related(each, trainings.values()) for target, each in trainings.items()}


def _related(training: Training, together: Iterable[Training]) -> Training:
    """The same, its model knowing how its errors go with the others'."""
    related = {}
    for other in (each for each in together if each is not training):
        _, own, theirs = np.intersect1d(
            training.samples.rows, other.samples.rows, return_indices=True
        )
        errors = training.residuals[own], other.residuals[theirs]
        related[other.model.target.column] = correlation_range(*errors)
    return replace(training, model=replace(training.model, related_errors=related))
