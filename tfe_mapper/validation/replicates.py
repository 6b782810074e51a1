"""Rows that show by their assays or their names that they are one sample.

Split between folds, they would let a model pass by recognising samples, whatever their grades.
"""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree
from scipy.special import fdtr

from ..geo.neighbours import linked_groups
from ..progress import checkpoint
from ..tables.cells import cell_number
from ..tables.table import Table
from ..tables.units import label_and_unit
from ..translation import tr
from .folds import link_groups
from .smoothing import principal_scores
from .ties import TieCounts, Ties

_MARKED = re.compile(
    r"(?i)(.+?)(?: ?\(\d{1,5}\)|(?:[ _.-]|(?<=\d))(?:rep(?:eat|licate)?|dup(?:licate)?)[ _.-]?\d*)"
)
_WORDS = re.compile(r"\d+(?=\d{5}\b)|\d+|[^\W\d_]+")  # ASD appends five digits to any name
_STEMS = (*(slice(end) for end in (-1, -2, 1, 2, 3, 4)), slice(1, None), slice(2, None))
_WAVELENGTH = re.compile(r"\D{0,4}(\d{3}|\d+[.,]\d)")
_MOST_COLUMNS = 60
_MOST_SCANS = 20
_FEWEST_SAMPLES = 10  # fewer labels, or fewer assays that tie, may be classes
_UNEXPLAINED = 0.05  # of the assays' variance
_CHANCE = 1e-3
_CLUMP_GAP = 2
_CLUMP_AXES = 6


class _Clue(NamedTuple):
    """Rows with one label are one sample; chance could have made ``doubt`` of these links."""

    reason: str
    labels: np.ndarray
    doubt: int = 0


def link_replicates(
    groups: np.ndarray,
    table: Table,
    target: str,
    grades: np.ndarray,
    limits: np.ndarray,
    inputs: np.ndarray,
) -> tuple[np.ndarray, list[str]]:
    """Merge the groups that hold one sample, and give the reasons."""
    clues = list(_marked(table))
    telling = (limits == 0) & (grades != 0)  # limits and zeros tie by their nature
    if len(np.unique(grades[telling])) > 2:
        others = _other_columns(table, target)
        clues += _evident(others, grades, limits, telling, inputs)
    reasons = []
    for clue in sorted(clues, key=lambda each: each.labels.max() + each.doubt):
        merged = link_groups([groups.tolist(), clue.labels.tolist()], len(groups))
        if groups.max() - merged.max() > clue.doubt:
            groups = merged
            reasons.append(clue.reason)
    return groups, list(dict.fromkeys(reasons))


def _marked(table: Table) -> Iterator[_Clue]:
    """Names that say so, whatever their assays; ``import-spectra`` numbers namesakes so."""
    stems = _numbered(match[1] if (match := _MARKED.fullmatch(n)) else n for n in table.ids)
    if len(set(table.ids)) > stems.max() + 1 >= _FEWEST_SAMPLES:
        yield _Clue(tr("their names mark them as repeats"), _without_heaps(stems))


def _evident(
    table: Table, grades: np.ndarray, limits: np.ndarray, telling: np.ndarray, inputs: np.ndarray
) -> Iterator[_Clue]:
    """The clues that the assays bear out."""
    ties, assays = Ties(grades, telling), _numbered(zip(grades, limits, strict=True))
    texts = [name for name in table.columns if _is_text(table.columns[name])]
    for name in texts:
        for labels in _readings(table.texts(name)):
            checkpoint()
            if _agree(labels[telling], grades[telling]):
                reason = tr("their assays agree, and '{column}' names them alike", column=name)
                yield _Clue(reason, _without_heaps(labels))
            reason = tr("their assays are equal, and '{column}' names them alike", column=name)
            yield from _tied(reason, labels, assays, ties.within(labels))
    for labels in _other_numbers(table.without(texts), grades):
        reason = tr("they are equal in the assay and in other columns")
        yield from _tied(reason, labels, assays, ties.within(labels))
    yield from _by_spectra(inputs, assays, ties)
    runs = np.cumsum(np.diff(assays, prepend=0) != 0)
    reason = tr("their assays are equal, and they follow each other")
    yield from _tied(reason, runs, assays, ties.in_sequence())
    if (tally := ties.anywhere()).ties >= _FEWEST_SAMPLES:
        reason = tr("their assays are equal more often than rounding explains")
        yield from _tied(reason, assays, assays, tally)


def _tied(reason: str, labels: np.ndarray, assays: np.ndarray, tally: TieCounts) -> Iterator[_Clue]:
    if tally.shows_repeats:
        sets = _numbered(zip(labels.tolist(), assays.tolist(), strict=True))
        yield _Clue(reason, _without_heaps(sets), tally.misses)


def _by_spectra(inputs: np.ndarray, assays: np.ndarray, ties: Ties) -> Iterator[_Clue]:
    reason = tr("their assays are equal, and their spectra nearly so")
    scores = principal_scores(inputs, _CLUMP_AXES)
    distances, neighbours = KDTree(scores).query(scores, min(_MOST_SCANS + 1, len(scores)))
    clumps = _clumps(distances, neighbours)
    yield from _tied(reason, clumps, assays, ties.within(clumps))
    tally = ties.with_neighbours(neighbours[:, 1:])
    for clue in _tied(reason, _tied_neighbours(neighbours, assays), assays, tally):
        # So many neighbours join some samples by chance, and a surer clue should come first.
        yield clue._replace(doubt=tally.misses + tally.ties // 2)


def _other_columns(table: Table, target: str) -> Table:
    columns = table.without([target]).columns
    names = [n for n in columns if columns[n].dtype == object or not _WAVELENGTH.match(n)]
    return Table({name: columns[name] for name in names[:_MOST_COLUMNS]})


def _is_text(column: np.ndarray) -> bool:
    """Whether it holds names, and not numbers among which are limits or remarks."""
    cells = [cell for cell in column[:: 1 + len(column) // 200] if cell is not None]
    named = sum(isinstance(c, str) and np.isnan(cell_number(c.lstrip("<>=≤≥"))) for c in cells)
    return 2 * named > len(cells)


def _readings(names: Sequence[str]) -> Iterator[np.ndarray]:
    """Labels from the whole names, and from each part that may be a name less its counter."""
    codes = _numbered(names)
    words = [tuple(_WORDS.findall(name.casefold())) for name in dict.fromkeys(names)]
    whole, seen = set(words), set()
    for part in (slice(None), *_STEMS):
        stems = [each[part] or each for each in words]
        originals = whole.intersection(stems)  # K01 is its own stem beside K01b
        labels = _numbered(w if w in originals else s for w, s in zip(words, stems, strict=True))
        if 0 < labels.max() < len(names) - 1 and labels.tobytes() not in seen:
            seen.add(labels.tobytes())
            yield _apart(labels[codes], np.array([not name for name in names]))


def _agree(labels: np.ndarray, grades: np.ndarray) -> bool:
    """Whether rows of one label differ no more than repeated assays do, and not by chance."""
    _, labels, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    repeats = len(labels) - len(sizes)
    if len(sizes) < 3 or repeats < 2:
        return False
    # Ranks, lest a few rich samples make all the others look alike.
    ranks = np.searchsorted(np.sort(grades), grades)
    within = np.sum((ranks - (np.bincount(labels, ranks) / sizes)[labels]) ** 2) / repeats
    share = within / ranks.var()
    may_be_classes = len(sizes) < _FEWEST_SAMPLES or np.median(sizes) > _MOST_SCANS
    allowed = 0 if may_be_classes else _UNEXPLAINED
    return share <= allowed and fdtr(repeats, len(sizes) - 1, share) < _CHANCE


def _other_numbers(table: Table, grades: np.ndarray) -> Iterator[np.ndarray]:
    """Labels from each column, and from all assays together, unless they restate the grades."""
    numbers = {
        name: np.array([cell_number(cell, ".") for cell in cells.tolist()])
        for name, cells in table.columns.items()
    }
    assays = [name for name in numbers if label_and_unit(name)[1]]
    for names in filter(None, [assays, *([name] for name in numbers)]):
        values = np.column_stack([numbers[name] for name in names])
        blank = ~np.isfinite(values).any(axis=1)
        values = np.where(np.isfinite(values), values, 0)
        if not blank.all() and not _restate(values[~blank], grades[~blank]):
            yield _apart(_numbered(map(tuple, values.tolist())), blank)


def _restate(values: np.ndarray, grades: np.ndarray) -> bool:
    """Whether they give the grades away, as Fe2O3 gives iron, or sand and silt give clay."""
    terms = np.column_stack([np.ones(len(values)), values])
    errors = grades - terms @ np.linalg.lstsq(terms, grades, rcond=None)[0]
    in_order = np.diff(grades[np.argsort(values[:, 0])])
    is_monotonic = np.all(in_order >= 0) or np.all(in_order <= 0)
    return bool(is_monotonic or errors.var() < _UNEXPLAINED * grades.var())


def _clumps(distances: np.ndarray, neighbours: np.ndarray) -> np.ndarray:
    """Label the rows whose spectra lie much nearer to each other than to any other."""
    gaps = distances[:, 2:] / np.maximum(distances[:, 1:-1], 1e-12)
    sizes = np.where(gaps.max(axis=1) > _CLUMP_GAP, gaps.argmax(axis=1) + 2, 1)
    return _numbered(frozenset(row[:n]) for row, n in zip(neighbours.tolist(), sizes, strict=True))


def _tied_neighbours(neighbours: np.ndarray, assays: np.ndarray) -> np.ndarray:
    """Label the rows that are joined through near spectra with equal assays."""
    rows, places = np.nonzero(assays[neighbours] == assays[:, None])
    return linked_groups(np.column_stack([rows, neighbours[rows, places]]), len(assays))


def _without_heaps(labels: np.ndarray) -> np.ndarray:
    """A set far larger than the others is a detection limit or a default, and not a sample."""
    sizes = np.bincount(labels)
    usual = np.median(sizes[sizes > 1]) if np.sum(sizes > 1) > 2 else 1
    return _apart(labels, sizes[labels] > max(_MOST_SCANS, 4 * usual))


def _apart(labels: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """Give each of some rows a label of its own."""
    return np.unique(np.where(rows, -1 - np.arange(len(labels)), labels), return_inverse=True)[1]


def _numbered(keys: Iterable[Hashable]) -> np.ndarray:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.int64)
