"""What each map measures, and which of them a cut-off or a limit is on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from ...errors import ParameterError
from ...maps.grade_map import GradeMap
from ...tables.units import label_and_unit, mass_fraction, stated_unit
from ...translation import listing
from ..grade_columns import GradeColumns
from ..limits import Limit, analyte, best_matches, is_penalty
from .evidence import Evidence

_SHORTEST_TELLING_WORD = 3  # in a file's name, S may be the south pit


@dataclass(frozen=True, eq=False)
class BlockTarget:
    """A grade that blocks are called on. ``label`` is empty where nothing says what it is."""

    evidence: Evidence
    label: str
    unit: str
    limits: tuple[Limit, ...] = ()

    @property
    def name(self) -> str:
        """Its column among graded blocks, or else its map's name."""
        return GradeColumns.of(self.label, self.unit).mean if self.label else self.evidence.name

    @property
    def is_penalty(self) -> bool:
        """Whether less is better, so that a cut-off is the most that ore may have."""
        return is_penalty(self.label)


def named_targets(found: Sequence[Evidence], limits: Sequence[Limit] = ()) -> list[BlockTarget]:
    """Each one with its limits. The main one leads: the first map that is of no penalty, if any."""
    targets = [_named(each, limits) for each in found]
    unmatched = [each.name for each in limits if not _meant(each, targets)]
    if len(targets) == 1 and not targets[0].label and unmatched:
        targets = [BlockTarget(found[0], *label_and_unit(unmatched[0]))]
    _refuse_twins(targets)
    for limit in limits:
        meant = _meant(limit, targets)
        if len(meant) != 1:
            raise ParameterError(
                "The limit {limit} (--limits) must name one of these grades: {names}. Give its map "
                "(--grade); one from elsewhere needs the grade in its file's name.",
                limit=limit,
                names=listing(each.name for each in targets),
            )
        target = targets[meant[0]]
        own = limit.on(target.name, target.unit)
        targets[meant[0]] = replace(target, limits=(*target.limits, own))
    mapped = (each for each in targets if each.evidence.grade_map)
    main = next((each for each in mapped if not each.is_penalty), targets[0])
    return [main, *(each for each in targets if each is not main)]


def told_name(grade_map: GradeMap, expected: Sequence[str] = ()) -> str:
    """What a map says that it measures, if anything.

    One from elsewhere may name iron, a penalty or an ``expected`` grade in its band or its file.
    """
    if grade_map.info:
        return grade_map.info.column or grade_map.label
    known = {"TFe", *map(analyte, expected)}

    def is_grade(name: str, shortest: int = 1) -> bool:
        return analyte(name) in known or (is_penalty(name) and len(name) >= shortest)

    stem = PurePath(grade_map.name).stem
    if whole := next(filter(is_grade, (grade_map.band_name, stem)), ""):
        return whole
    words = re.findall(r"[^\W_]+", stem)
    told = {analyte(word): word for word in words if is_grade(word, _SHORTEST_TELLING_WORD)}
    if len(told) != 1:
        return ""
    (word,), unit = told.values(), stated_unit(stem)[1]
    return f"{word} ({unit})" if mass_fraction(unit) else word


def _named(evidence: Evidence, limits: Sequence[Limit]) -> BlockTarget:
    if evidence.label or evidence.grade_map is None:
        return BlockTarget(evidence, evidence.label, evidence.unit)
    told = told_name(evidence.grade_map, [each.name for each in limits])
    return BlockTarget(evidence, *label_and_unit(evidence.column or told))


def _meant(limit: Limit, targets: Sequence[BlockTarget]) -> list[int]:
    names = [each.name for each in targets]
    return [names.index(name) for name in best_matches(limit.name, names)]


def _refuse_twins(targets: Sequence[BlockTarget]) -> None:
    """Each needs columns of its own."""
    seen: dict[str, BlockTarget] = {}
    for target in targets:
        if not target.label and len(targets) > 1 and target is not targets[0]:
            raise ParameterError(
                "{name} does not say what it measures. Put the grade in the file's name, as in "
                "pit_SiO2.tif, and set a limit on it (--limits).",
                name=target.name,
            )
        twin = seen.setdefault(target.label.casefold(), target)
        if twin is not target:
            raise ParameterError(
                "{first} and {second} are both of {label}. Give one map of each grade (--grade).",
                first=twin.evidence.name,
                second=target.evidence.name,
                label=target.label,
            )
