"""The error of a grade map that another program made."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..parameters import Number, parameter
from ..progress import warn
from ..translation import tr
from .tool import Job

if TYPE_CHECKING:
    from ..maps.grade_map import GradeMap


@dataclass(frozen=True, kw_only=True)
class MapErrorOptions:
    """A mixin for the tools that decide by a map's bounds."""

    rmse: float | None = parameter(
        Number(0, 1e12),
        "Error of a map from elsewhere (RMSE)",
        "The validated RMSE of a map that another program made, in its unit. TFE Mapper's "
        "maps carry their own error, and do not use this.",
        default=None,
        advanced=True,
    )

    @contextmanager
    def open_map(self, job: Job, source: str) -> Iterator["GradeMap"]:
        """Open a map, saying what the user should know before relying on it."""
        from ..maps.grade_map import open_grade_map

        with open_grade_map(source, self.rmse) as grade_map:
            job.outputs.protect(grade_map.files)
            info, name = grade_map.info, grade_map.name
            if not grade_map.has_bounds:
                warn(
                    tr(
                        "{name} does not state its error, so nothing can be called certain. Give "
                        "its RMSE (--rmse).",
                        name=name,
                    )
                )
            if info and self.rmse is not None:
                warn(tr("{name} states its own error, which is used.", name=name))
            if info and info.verdict == "unusable":
                warn(tr("{name} comes from an unusable model. Base no decision on it.", name=name))
            yield grade_map
