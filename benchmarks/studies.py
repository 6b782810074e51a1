"""What the studies over many simulated mines share: their seeds, and a table's cells."""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from .mines import Site


def study_parser(description: str | None, first_seed: int) -> argparse.ArgumentParser:
    """A command that takes ``--seeds`` and ``--first-seed``."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seeds", type=int, default=20, help="how many mines")
    parser.add_argument("--first-seed", type=int, default=first_seed)
    return parser


def seeds_of(options: argparse.Namespace) -> range:
    """The seeds that such a command was given."""
    return range(options.first_seed, options.first_seed + options.seeds)


def each_site(seeds: range) -> Iterator[Site]:
    """One mine at a time. Its files go when the next is asked for."""
    for seed in seeds:
        with tempfile.TemporaryDirectory() as folder:
            yield Site(seed, Path(folder))


@contextmanager
def every_site(seeds: range) -> Iterator[list[Site]]:
    """All the mines at once, for a study that comes back to their maps."""
    with tempfile.TemporaryDirectory() as folder:
        yield [Site(seed, Path(folder, str(seed))) for seed in seeds]


def spread_of(values: np.ndarray, style: str) -> str:
    """A table's cell: the mean, and in brackets the range."""
    return f"{values.mean():{style}} ({values.min():{style}} to {values.max():{style}})"


def mean_and_worst(values: np.ndarray, style: str, best: float) -> str:
    """A table's cell: the mean, and in brackets the value farthest from the best."""
    values = values[np.isfinite(values)]
    if not len(values):
        return "-"
    return f"{values.mean():{style}} ({values[np.abs(values - best).argmax()]:{style}})"
