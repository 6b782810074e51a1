"""Which scans are of one sample, and which of them disagree with the rest.

Averaging two samples cannot be seen afterwards, so scans stay apart unless something shows that
they belong together.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..errors import InputError
from ..progress import checkpoint
from ..tables.assays import match_ids
from ..tables.table import Table
from .readers.scan import Scan

AUTO, COUNTER, FOLDER, NONE = "auto", "counter", "folder", "none"

# What SVC's software appends to a file that it has reprocessed.
_PROCESSED = re.compile(r"(?i)(_moc|_resamp|_reflectance)+$")
_COUNTED = re.compile(
    r"(?i)(.+?)(?:[ _.-](?:r|rep|scan|t)?(\d{1,5})| ?\((\d{1,2})\)|(\d{5})|[_-][a-h])"
)
# Instruments left to themselves name every scan of a day by the date or their serial number.
_DEFAULT_NAME = re.compile(r"(?i)(hr\.|gr)\d{6}|\d{6}_\d{4}_r\d{3}|\d{6}[0-9a-z]|spectrum")
_MOST_REPLICATES = 20
# Distances from the median spectrum, as shares of its level.
_AGREEING, _AGREEING_IN_MANY_SERIES = 0.06, 0.10
_ODD, _ODD_AMONG_CLOSE_SCANS = 0.20, 0.05


class _Key(NamedTuple):
    """What the scans of one sample share: a file or folder, a name, and a number to part twins."""

    place: Path
    name: str
    number: int = 0


def group_scans(
    scans: Sequence[Scan],
    spectra: np.ndarray,
    assays: Table | None,
    rule: str = AUTO,
    scans_per_sample: int | None = None,
) -> dict[str, list[int]]:
    """Each sample's name and scans, in order; ``spectra`` are the scans on one grid."""
    if scans_per_sample:
        keys = _in_runs(scans, scans_per_sample)
    elif rule == FOLDER:
        keys = [_Key(scan.path.parent, scan.path.absolute().parent.name) for scan in scans]
    elif rule == COUNTER:
        keys = list(map(_series_key, scans))
    elif rule == NONE:
        keys = [_Key(scan.path, scan.name, index) for index, scan in enumerate(scans)]
    else:
        keys = _evident_keys(scans, spectra, assays)
    groups = _indices_by(keys)
    return dict(zip(_distinct(list(groups)), groups.values(), strict=True))


def assay_rows(scans: Sequence[Scan], assays: Table) -> np.ndarray:
    """Each scan's assay, or -1: by its name, its name less the counter, or its folder's name."""
    names = [_PROCESSED.sub("", scan.name) for scan in scans]
    stems = [_split(name)[0] for name in names]
    rows = match_ids([scan.name for scan in scans], assays)
    rows = np.where(rows >= 0, rows, match_ids(names, assays))
    # Where ore_001 has an assay, ore_002 is a sample too, and no scan of "ore".
    numbered = {
        stem
        for stem, name, row in zip(stems, names, rows, strict=True)
        if row >= 0 and stem != name
    }
    by_stem = np.where([stem in numbered for stem in stems], -1, match_ids(stems, assays))
    rows = np.where(rows >= 0, rows, by_stem)
    named = {scan.path.parent for scan, row in zip(scans, rows, strict=True) if row >= 0}
    by_folder = match_ids([scan.path.absolute().parent.name for scan in scans], assays)
    return np.where(
        [scan.counted and scan.path.parent not in named for scan in scans], by_folder, rows
    )


def distances(spectra: np.ndarray) -> np.ndarray:
    """How far each spectrum lies from the median one, as a share of that one's level."""
    shared = spectra[:, np.isfinite(spectra).all(axis=0)].clip(0, 1)
    if not shared.size:
        return np.zeros(len(spectra))
    median = np.median(shared, axis=0)
    return np.abs(shared - median).mean(axis=1) / max(median.mean(), 0.01)


def disagreeing(apart: np.ndarray) -> np.ndarray:
    """Which replicates lie far from the rest, given their ``distances``."""
    if len(apart) < 3:
        return 2 * apart > _ODD  # two scans lie on either side of their median
    runner_up = np.sort(apart)[-2]
    return apart > min(_ODD, max(_ODD_AMONG_CLOSE_SCANS, 3 * runner_up))


def is_counted_alike(names: Sequence[str]) -> bool:
    """Whether some names differ only in a counter, and so might be replicates."""
    return len({_split(name)[0] for name in names}) < len(names)


def _split(name: str) -> tuple[str, int | None]:
    """A name's stem and its counter; a letter counts as 1."""
    match = _COUNTED.fullmatch(_PROCESSED.sub("", name))
    if match is None:
        return name, None
    return match[1], int(match[2] or match[3] or match[4] or 1)


def _series_key(scan: Scan) -> _Key:
    return _Key(scan.path.parent, _split(scan.name)[0])


def _indices_by(keys: Iterable[_Key]) -> dict[_Key, list[int]]:
    groups = defaultdict(list)
    for index, key in enumerate(keys):
        groups[key].append(index)
    return groups


def _evident_keys(scans: Sequence[Scan], spectra: np.ndarray, assays: Table | None) -> list[_Key]:
    keys = [_Key(scan.path, scan.name) for scan in scans]
    for namesakes in _indices_by(keys).values():  # an id that a table repeats
        if len(namesakes) > 1 and _spread(spectra[namesakes]) > _AGREEING:
            for index in namesakes:
                keys[index] = keys[index]._replace(number=index)
    ids = assays.ids if assays else []
    rows = assay_rows(scans, assays) if assays else np.full(len(scans), -1)
    for family in _families(scans):
        checkpoint()
        if all(len(set(rows[series])) == 1 for series in family):  # else the assays part them
            for index in chain(*_replicate_series(family, scans, spectra)):
                keys[index] = _series_key(scans[index])
    return [
        _Key(Path(), ids[row]) if row >= 0 else key for key, row in zip(keys, rows, strict=True)
    ]


def _families(scans: Sequence[Scan]) -> Iterable[list[list[int]]]:
    """Series of counted scans. Those named alike (ORE-001, ORE-002) are judged together."""
    families = defaultdict(list)
    for (_, stem, _), members in _indices_by(map(_series_key, scans)).items():
        series = [i for i in members if scans[i].counted and _split(scans[i].name)[1] is not None]
        if 0 < len(series) <= _MOST_REPLICATES and not _DEFAULT_NAME.fullmatch(stem):
            families[re.sub(r"\d+", "#", stem) if re.search(r"\d", stem) else ""].append(series)
    return families.values()


def _replicate_series(
    family: list[list[int]], scans: Sequence[Scan], spectra: np.ndarray
) -> list[list[int]]:
    """The series of a family that both their names and their spectra show to be replicates."""
    # People number samples from 1; an instrument counts scans from 0.
    from_zero = [each for each in family if any(_split(scans[i].name)[1] == 0 for i in each)]
    is_numbered = bool(re.search(r"\d", _split(scans[family[0][0]].name)[0]))
    family = family if is_numbered else from_zero
    several = [each for each in family if len(each) > 1]
    if not several:
        return []
    within = np.median([_spread(spectra[each]) for each in several])
    if 2 * len(from_zero) > len(family):
        is_pattern = len(several) > 1 or (is_numbered and len(several[0]) > 2)
        allowed = _AGREEING_IN_MANY_SERIES if len(several) > 2 else _AGREEING
        return family if is_pattern and within <= allowed else []
    between = _spread(spectra[[each[0] for each in family]])
    return family if len(several) > 1 and within <= min(_AGREEING / 2, between / 3) else []


def _spread(spectra: np.ndarray) -> float:
    return float(np.median(distances(spectra)))


def _in_runs(scans: Sequence[Scan], size: int) -> list[_Key]:
    """Name each run of so many consecutive counters by its first scan."""
    series = defaultdict(list)
    for index, scan in enumerate(scans):
        stem, counter = _split(scan.name)
        series[scan.path.parent, stem].append((counter or 0, index))
    keys = {}
    for (folder, stem), members in series.items():
        counters, indices = zip(*sorted(members), strict=True)
        runs = [counters[start : start + size] for start in range(0, len(counters), size)]
        if any(len(run) < size or run[-1] - run[0] != size - 1 for run in runs):
            raise InputError(
                "The {count} usable scans of {name} are not in unbroken runs of {size}, so "
                "different samples could be averaged. Restore the missing scans, or remove "
                "the rest of their run.",
                count=len(counters),
                name=stem,
                size=size,
            )
        for place, index in enumerate(indices):
            keys[index] = _Key(folder, scans[indices[place - place % size]].name)
    return [keys[index] for index in range(len(scans))]


def _distinct(keys: list[_Key]) -> list[str]:
    """Tell namesakes apart by where they came from, and failing that by a number."""
    places = defaultdict(set)
    for place, name, _ in keys:
        places[name].add(place)
    names: dict[str, None] = {}
    for place, name, _ in keys:
        if len(places[name]) > 1 and place.name:
            is_own_file = place.name.startswith(name)
            name = f"{place.parent.name}/{place.name}" if is_own_file else f"{place.name}/{name}"
        names[f"{name} ({len(names) + 1})" if name in names else name] = None
    return list(names)
