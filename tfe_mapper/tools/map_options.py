"""The parameters and outputs of the tools that write a grade map."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import InputError
from ..parameters import Flag, Output, OutputRaster, parameter
from ..progress import info, stage, warn
from ..scenes.status import Status
from ..translation import listing, tr
from .legend_options import LegendOptions
from .scene_options import RegionOptions, SceneOptions
from .tool import Job

if TYPE_CHECKING:
    from ..geo.grid import Region
    from ..maps.scene_grading import SceneGrading


@dataclass(frozen=True)
class MapResult:
    """The map's files, and its pixels by status."""

    output: Path
    status: Path | None
    page: Path | None
    mapped_pixels: int
    extrapolated_pixels: int
    masked_pixels: int


@dataclass(frozen=True, kw_only=True)
class MapOptions(LegendOptions, RegionOptions, SceneOptions):
    """A scene, and the map to be made of it."""

    keep_extrapolated: bool = parameter(
        Flag(),
        "Keep extrapolated grades",
        "Also give a grade to ground that is unlike every sample. Its bounds span all the assays.",
        default=False,
        advanced=True,
    )
    grade_only: bool = parameter(
        Flag(),
        "Write the grade alone",
        "Leave out the bounds and the status raster.",
        default=False,
        advanced=True,
    )
    output: Path = parameter(
        OutputRaster(), "Grade map", "Band 1 is the grade; bands 2 and 3 are its 90 % bounds."
    )
    status: Path = parameter(
        OutputRaster(beside="_status.tif"),
        "Status of each pixel",
        "Mapped, extrapolated, cloud, shadow, vegetation, water, snow, saturated or no data.",
        default=None,
    )
    page: Path | None = parameter(
        Output(extensions=("png", "pdf")),
        "One-page map",
        "A PNG or PDF with the legend, scale bar, scene date, samples and the model's error.",
        default=None,
    )

    def write_map(self, job: Job, grading: "SceneGrading", region: "Region") -> MapResult:
        """Write the map, its status raster, their styles and the page."""
        from ..maps.writing import write_map
        from ..reports.styles import grade_style, status_style
        from ..scenes.scene import SIMULATED_TAG

        about, legend, staged = grading.info(), self.legend(), job.outputs.stage(self.output)
        name, whole = grading.model.target.axis_label, not self.grade_only
        with stage(0, 0.9 if self.page else 1, tr("Mapping {name}", name=grading.scene.name)):
            counts = write_map(
                grading.scene,
                grading.bands,
                self.masks(),
                region,
                partial(grading.grader, bounds=whole, keep_extrapolated=self.keep_extrapolated),
                staged,
                [name, "lower", "upper"] if whole else [name],
                about.tags() | ({SIMULATED_TAG: "yes"} if about.simulated else {}),
                job.outputs.stage(self.status) if whole else None,
            )
        self._report(counts)
        job.write_style(grade_style(about, legend), self.output)
        if whole:
            job.write_style(status_style(simulated=about.simulated), self.status)
        if self.page:
            from ..geo.coordinates import Points
            from ..reports.map_page import write_map_page

            site = grading.model.site
            samples = Points(site.xy_m, site.crs) if site and site.crs else None
            write_map_page(staged, job.outputs.stage(self.page), legend, samples)
        mapped, extrapolated = counts.get(Status.MAPPED, 0), counts.get(Status.EXTRAPOLATED, 0)
        masked = sum(counts.values()) - mapped - extrapolated - counts.get(Status.NO_DATA, 0)
        status = self.status if whole else None
        return MapResult(self.output, status, self.page, mapped, extrapolated, masked)

    def _report(self, counts: dict[Status, int]) -> None:
        shares = (f"{count:,} {tr(status.label)}" for status, count in counts.items() if count)
        info(tr("Pixels: {counts}.", counts=listing(shares)))
        if counts.get(Status.MAPPED):
            return
        message = tr(
            "No clear pixel resembles the model's samples, so every grade would be extrapolated. "
            "The scene may show other ground, or be on another scale or offset (--scaling)."
        )
        if not self.keep_extrapolated:
            raise InputError(f"{message} {tr('To map it anyway, set --keep-extrapolated.')}")
        warn(message)
