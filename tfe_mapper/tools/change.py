"""The ``change`` tool."""

import math
from dataclasses import dataclass
from pathlib import Path

from ..parameters import InputRaster, OutputRaster, parameter
from ..translation import mark
from ..workflow.job import Job
from ..workflow.parameters.maps import MapErrorParameters
from .tool import Tool


@dataclass(frozen=True)
class ChangeResult:
    """The ground compared, and how much of it changed by more than the error, if that is known."""

    output: Path
    marks: Path
    mean_change: float
    compared_m2: float
    rose_m2: float | None
    fell_m2: float | None


@dataclass(frozen=True, kw_only=True)
class Change(MapErrorParameters, Tool[ChangeResult]):
    """Map how the grade changed between two dates, and mark where that exceeds the error.

    Band 1 is the later grade minus the earlier, only where both maps have one. Band 2 is the
    error of that difference, from the maps' 90 % bounds. A second raster holds 1 where the grade
    rose by more than the error, -1 where it fell by more, and 0 elsewhere.

    The maps may lie on different grids and CRSs; the result is on the coarser one.
    """

    name = "change"
    label = mark("Change between two dates")
    group = "planning"

    before: str = parameter(InputRaster(), "Earlier grade map", "A map with the grade in band 1.")
    after: str = parameter(
        InputRaster(), "Later grade map", "A map of the same target, in the same unit."
    )
    output: Path = parameter(
        OutputRaster(), "Change", "The later grade minus the earlier, then its error."
    )
    marks: Path = parameter(
        OutputRaster(beside="_marks.tif"),
        "Change beyond the error",
        "1 for a rise beyond the error, -1 for such a fall, and 0 within the error.",
    )

    def execute(self, job: Job) -> ChangeResult:
        from ..maps.grade_map import open_grade_map
        from ..planning.change import write_change
        from ..reports.styles import change_marks_style, change_style

        with (
            open_grade_map(self.before, self.rmse, self.keep_zeros) as before,
            open_grade_map(self.after, self.rmse, self.keep_zeros) as after,
        ):
            job.outputs.protect([*before.files, *after.files])
            paths = map(job.outputs.stage, (self.output, self.marks))
            totals = write_change(before, after, *paths)
        known, simulated = math.isfinite(totals.mean_error), before.simulated or after.simulated
        # Noise must stay pale, also where nothing has changed.
        reach = max(3 * totals.rms_change, 2 * totals.mean_error if known else 0)
        named = after if after.info else before
        job.write_style(
            change_style(reach, named.label, named.unit, simulated=simulated), self.output
        )
        job.write_style(change_marks_style(simulated=simulated), self.marks)
        return ChangeResult(
            output=self.output,
            marks=self.marks,
            mean_change=totals.mean_change,
            compared_m2=totals.compared_m2,
            rose_m2=totals.rose_m2 if known else None,
            fell_m2=totals.fell_m2 if known else None,
        )
