"""The ``extract`` tool."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from ..parameters import OutputTable, parameter
from ..progress import info, stage, warn
from ..scenes.status import NO_POSITION, OUTSIDE, USED
from ..translation import listing, mark, tr
from ..workflow.job import Job
from ..workflow.parameters.scenes import PointParameters
from .tool import Tool


@dataclass(frozen=True)
class ExtractResult:
    """The table, and its points counted by status; ``statuses`` also names each mask."""

    output: Path
    points: int
    used: int
    masked: int
    outside: int
    no_position: int
    statuses: str


@dataclass(frozen=True, kw_only=True)
class Extract(PointParameters, Tool[ExtractResult]):
    """Read a scene's reflectance under each sample point.

    Every point comes out, in order, with its own columns, a status (used, outside the scene, no
    position, or masked and why) and reflectance from 0 to 1. Train a model on the result.

    Of several scenes, a point with a date is read from the nearest on which it is clear. The column
    'scene_date' says which.

    Points that share a pixel are all kept. They get the same key in the column 'pixel', so that
    validation never splits them between training and test.
    """

    name = "extract"
    label = mark("Extract reflectance at points")
    group = "imagery"

    output: Path = parameter(
        OutputTable(), "Points with reflectance", "The table or point layer to write."
    )

    def execute(self, job: Job) -> ExtractResult:
        from ..features.columns import STATUS
        from ..reports.styles import extracted_style
        from ..workflow.extracting import extract_points
        from ..workflow.opening import scene_of

        with stage(0, 0.9):
            table = extract_points(job, self, scene_of(job, self))
        job.write_table(table, self.output, extracted_style(simulated=table.is_simulated))
        counts = Counter(table.columns[STATUS].tolist())
        statuses = listing(f"{count} {status}" for status, count in counts.most_common())
        report = info if counts[USED] == len(table) else warn
        report(tr("Of {count} points: {statuses}.", count=len(table), statuses=statuses))
        used, outside, no_position = counts[USED], counts[OUTSIDE], counts[NO_POSITION]
        masked = len(table) - used - outside - no_position
        return ExtractResult(self.output, len(table), used, masked, outside, no_position, statuses)
