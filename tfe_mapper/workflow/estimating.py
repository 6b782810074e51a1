"""Gathering the maps and assays that blocks are graded from."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from ..maps.grade_map import open_grade_map
from ..planning.evidence import Evidence
from .job import Job
from .parameters.evidence import EvidenceParameters
from .placing import corners


@contextmanager
def open_evidence(
    job: Job, given: EvidenceParameters, maps: Sequence[str], columns: Sequence[str] = ()
) -> Iterator[list[Evidence]]:
    """The evidence of each map, or else of ``--target``; then of any ``columns`` without a map."""
    with ExitStack() as stack:
        found = []
        for source in maps:
            each = stack.enter_context(open_grade_map(source, given.rmse, given.keep_zeros))
            job.outputs.protect(each.files)
            column = each.info.column if each.info else ""
            facts = column, each.label, each.unit, each.simulated, corners(each.grid)
            found.append(Evidence(each, each.name, *facts))
        yield found
