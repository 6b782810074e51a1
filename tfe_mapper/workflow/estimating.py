"""Gathering the maps and assays that blocks are graded from."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from ..errors import ParameterError
from ..maps.grade_map import GradeMap, open_grade_map
from ..planning.estimating.block_assays import read_assays
from ..planning.estimating.evidence import Evidence
from ..planning.estimating.map_evidence import MapEvidence
from ..planning.estimating.targets import told_name
from ..planning.limits import best_matches
from ..progress import warn
from ..tables.headings import worded_columns
from ..tables.table import Table
from ..tables.units import is_total_iron, stated_unit
from ..translation import listing
from .job import Job
from .parameters.evidence import EvidenceParameters
from .placing import read_samples


@contextmanager
def open_evidence(
    job: Job, given: EvidenceParameters, maps: Sequence[str], columns: Sequence[str] = ()
) -> Iterator[list[Evidence]]:
    """The evidence of each map, or else of ``--target``; then of any ``columns`` without a map."""
    if not maps and given.points is None:
        raise ParameterError("Give a grade map (--grade), assays (--points), or both.")
    table = None if given.points is None else read_samples(job, given, given.points)
    with ExitStack() as stack:
        shown = {}
        for source in maps:
            grade_map = stack.enter_context(_opened(job, given, source))
            shown[grade_map] = told_name(grade_map, columns)
        # The assay column is that of the map that shows it, or else of the first.
        named = [
            each for each in shown if given.target and best_matches(given.target, [shown[each]])
        ]
        main = next(iter(named or shown), None)
        found: list[Evidence] = [
            _of_map(each, shown[each], table, given.target, each is main) for each in shown
        ]
        if table is not None:
            if not maps:
                column = given.target or _likely_column(table, "", columns)
                found.append(Evidence(None, read_assays(table, column, None)))
            for name in columns:
                served = [each.column or each.label or each.name for each in found]
                matches = best_matches(name, worded_columns(table))
                if matches and not best_matches(name, served):
                    found.append(Evidence(None, read_assays(table, matches[0], None)))
        yield found


@contextmanager
def open_map_evidence(job: Job, given: EvidenceParameters, source: str) -> Iterator[MapEvidence]:
    """The evidence of one map."""
    table = None if given.points is None else read_samples(job, given, given.points)
    with _opened(job, given, source) as grade_map:
        yield _of_map(grade_map, told_name(grade_map, ()), table, given.target, is_main=True)


@contextmanager
def _opened(job: Job, given: EvidenceParameters, source: str) -> Iterator[GradeMap]:
    """A map whose error may be unknown, kept from being overwritten."""
    with open_grade_map(source, given.rmse, given.keep_zeros, needs_error=False) as grade_map:
        job.outputs.protect(grade_map.files)
        yield grade_map


def _of_map(
    grade_map: GradeMap, shown: str, table: Table | None, target: str | None, is_main: bool
) -> MapEvidence:
    if table is None:
        return MapEvidence(grade_map)
    if is_main:
        column = target or _likely_column(table, shown)
    elif shown and best_matches(shown, worded_columns(table)):
        column = _likely_column(table, shown)
    else:
        warn("{table} has no column for {name}.", table=table.name, name=grade_map.name)
        return MapEvidence(grade_map)
    return MapEvidence(grade_map, read_assays(table, column, grade_map))


def _likely_column(table: Table, shown: str, limited: Sequence[str] = ()) -> str:
    """The one column of what a map shows; else of total iron, or else of the first limit."""
    names = worded_columns(table)
    iron = [name for name in names if is_total_iron(stated_unit(name)[0])]
    found = best_matches(shown, names) if shown else iron
    if not found and limited:
        found = best_matches(limited[0], names)
    if len(found) != 1:
        raise ParameterError(
            "Name the assay column (--target). The columns of {table} are: {columns}.",
            table=table.name,
            columns=listing(table.columns, most=25),
        )
    return found[0]
