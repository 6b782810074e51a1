"""The ``prepare`` tool."""

from dataclasses import dataclass
from pathlib import Path

from ..errors import InputError
from ..parameters import OutputRaster, parameter
from ..progress import stage
from ..scenes.status import Status
from ..translation import mark, tr
from ..workflow.job import Job
from ..workflow.parameters.scenes import RegionParameters, SceneParameters
from .tool import Tool


@dataclass(frozen=True)
class PrepareResult:
    """The stack, its band names, and how many of its pixels hold values."""

    output: Path
    bands: str
    clear_pixels: int
    masked_pixels: int


@dataclass(frozen=True, kw_only=True)
class Prepare(SceneParameters, RegionParameters, Tool[PrepareResult]):
    """Turn a scene into one masked reflectance stack.

    The GeoTIFF holds reflectance from 0 to 1 on the finest band's grid, with named bands, and no
    value under cloud, shadow, vegetation or water. It remembers its sensor or wavelengths, its
    date and its covariates, so the other tools open it with no further parameter. Give an area to
    keep only the mine.
    """

    name = "prepare"
    label = mark("Prepare a reflectance stack")
    group = "imagery"

    output: Path = parameter(OutputRaster(), "Reflectance stack", "The GeoTIFF to write.")

    def execute(self, job: Job) -> PrepareResult:
        from ..maps.writing import write_stack
        from ..scenes.dead_bands import without_dead_bands
        from ..workflow.extracting import area_of, masks_of, region_of, scene_of

        scene = scene_of(job, self)
        region = region_of(scene, area_of(job, self, scene), self.extent)
        masks, path = masks_of(self), job.outputs.stage(self.output)
        with stage(0, 1, tr("Reading {name}", name=scene.name)):
            try:
                counts = write_stack(scene, masks, region, path)
            except InputError:
                # A product is opened without sampling it, so a dead band shows only now.
                if (alive := without_dead_bands(scene)) is scene:
                    raise
                scene, counts = alive, write_stack(alive, masks, region, path)
        clear = counts[Status.MAPPED]
        return PrepareResult(
            self.output, ",".join(scene.layers), clear, sum(counts.values()) - clear
        )
