"""The ``prepare`` tool."""

from dataclasses import dataclass
from pathlib import Path

from ..errors import InputError
from ..parameters import OutputRaster, parameter
from ..progress import stage
from ..scenes.status import Status
from ..translation import mark, tr
from ..workflow.job import Job
from ..workflow.parameters.dates import dates_parameter
from ..workflow.parameters.scenes import RegionParameters, SceneParameters
from .tool import Tool


@dataclass(frozen=True)
class PrepareResult:
    """The stack, its band names, and how many of its pixels hold values."""

    output: Path
    bands: str
    clear_pixels: int
    masked_pixels: int
    dates: Path | None
    true_colour: Path | None
    iron_oxide: Path | None


@dataclass(frozen=True, kw_only=True)
class Prepare(SceneParameters, RegionParameters, Tool[PrepareResult]):
    """Turn a scene into one masked reflectance stack.

    The GeoTIFF holds reflectance from 0 to 1 on the finest band's grid, with named bands, and no
    value under cloud, shadow, vegetation or water. It remembers its sensor or wavelengths, its
    date and its covariates, so the other tools open it with no further parameter. Give an area to
    keep only the mine.

    Several scenes give their composite, and beside it a raster of each pixel's date.

    For a first look, before there are any assays, it also writes the scene in true colour, and an
    iron-oxide index: red over blue. The index is uncalibrated and is no grade. It rises with red
    oxides, in soil too, and misses magnetite.
    """

    name = "prepare"
    label = mark("Prepare a reflectance stack")
    group = "imagery"

    output: Path = parameter(OutputRaster(), "Reflectance stack", "The GeoTIFF to write.")
    dates: Path = dates_parameter()
    true_colour: Path = parameter(
        OutputRaster(beside="_true_colour.tif"),
        "True colour, uncalibrated",
        "Written where the scene has red, green and blue bands.",
    )
    iron_oxide: Path = parameter(
        OutputRaster(beside="_iron_oxide_uncalibrated.tif"),
        "Iron-oxide index, uncalibrated",
        "Red over blue, on clear ground. Written where the scene has those bands.",
    )

    def execute(self, job: Job) -> PrepareResult:
        from ..maps.writing import write_stack
        from ..scenes.dead_bands import without_dead_bands
        from ..workflow.date_output import dates_output, finish_dates
        from ..workflow.opening import masks_of, scene_of
        from ..workflow.previewing import preview_scene
        from ..workflow.regions import area_of, region_of

        scene = scene_of(job, self)
        region = region_of(scene, area_of(job, self, scene), self.extent)
        masks, path = masks_of(self), job.outputs.stage(self.output)
        dates = dates_output(job, self.dates, scene)
        staged_dates = job.outputs.stage(dates) if dates else None
        with stage(0, 0.75, tr("Reading {name}", name=scene.name)):
            try:
                counts = write_stack(scene, masks, region, path, staged_dates)
            except InputError:
                # A product is opened without sampling it, so a dead band shows only now.
                if (alive := without_dead_bands(scene)) is scene:
                    raise
                scene, counts = alive, write_stack(alive, masks, region, path, staged_dates)
        finish_dates(job, dates, scene, simulated=scene.simulated)
        with stage(0.75, 1):
            previews = preview_scene(
                job, scene, masks, region, self.output, self.true_colour, self.iron_oxide
            )
        clear = counts[Status.MAPPED]
        masked = sum(counts.values()) - clear
        return PrepareResult(self.output, ",".join(scene.layers), clear, masked, dates, *previews)
