"""A grade map: making one, and reading one."""

from dataclasses import dataclass
from pathlib import Path

from ...parameters import Flag, Number, Output, OutputRaster, Several, advanced, parameter
from .dates import dates_parameter
from .models import allow_unusable_parameter
from .scenes import RegionParameters, SceneParameters


@dataclass(frozen=True)
class MapResult:
    """The map's files, and its pixels by status."""

    output: Path
    status: Path | None
    page: Path | None
    mapped_pixels: int
    extrapolated_pixels: int
    masked_pixels: int
    dates: Path | None


@dataclass(frozen=True, kw_only=True)
class MapParameters(RegionParameters, SceneParameters):
    """A scene, and the map to be made of it."""

    legend_cutoffs: tuple[float, ...] = advanced(
        Several(Number()),
        "Grade classes at these cut-offs",
        "Colour the map in classes, such as 20,25,30.5. Without them it is continuous.",
        default=(),
    )
    legend_range: tuple[float, ...] = advanced(
        Several(Number()),
        "Fixed range of the legend",
        "The grades at the ends of the continuous legend, such as 15,45, so that maps of "
        "several dates and models share it. Without them it spans the model's assays.",
        default=(),
    )
    allow_unusable: bool = allow_unusable_parameter()
    keep_extrapolated: bool = advanced(
        Flag(),
        "Keep extrapolated grades",
        "Also give a grade to ground that is unlike the samples, or beyond the validated area. Its "
        "bounds span all the assays.",
        default=False,
    )
    grade_only: bool = advanced(
        Flag(),
        "Write the grade alone",
        "Leave out the bounds, the status raster, and the file of assays that blocks are graded "
        "with.",
        default=False,
    )
    page_samples: bool = advanced(
        Flag(),
        "Mark the samples on the one-page map",
        "Whoever gets the page then sees where you sampled.",
        default=False,
    )
    output: Path = parameter(
        OutputRaster(), "Grade map", "Band 1 is the grade; bands 2 and 3 are its 90 % bounds."
    )
    status: Path = parameter(
        OutputRaster(beside="_status.tif", unless=lambda tool: tool.grade_only),
        "Status of each pixel",
        "Mapped; extrapolated, and why; cloud, shadow, vegetation, water, snow, saturated, "
        "excluded or no data.",
    )
    dates: Path = dates_parameter()
    page: Path | None = parameter(
        Output(extensions=("png", "pdf"), usual=(".png", ".pdf", "_page.png", "_page.pdf")),
        "One-page map",
        "A PNG or PDF with the legend, scale bar, scene date and the model's error.",
        default=None,
    )


@dataclass(frozen=True, kw_only=True)
class MapErrorParameters:
    """What a grade map that another program made does not say of itself."""

    rmse: float | None = advanced(
        Number(0, 1e12),
        "Error of a map from elsewhere (RMSE)",
        "The validated RMSE of a map that another program made, in its unit. TFE Mapper's "
        "maps carry their own error, and do not use this.",
    )
    keep_zeros: bool = advanced(
        Flag(),
        "Zeros are grades",
        "Clipping and raster calculators fill with zeros, so in a map from elsewhere they may be "
        "taken for ground without a grade. Turn this on if they are true grades.",
        default=False,
    )
