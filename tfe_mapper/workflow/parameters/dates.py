"""The parameters of the tools that work across dates."""

from typing import Any

from ...parameters import Flag, OutputRaster, advanced, parameter


def dates_parameter() -> Any:
    """The raster of each pixel's date."""
    return parameter(
        OutputRaster(beside="_dates.tif"),
        "Date of each pixel",
        "As a number such as 20240318, or 0 where no date shows the ground. For one scene it is "
        "written only if you name it.",
    )


def match_brightness_parameter() -> Any:
    """Whether another date is matched to the model's."""
    return advanced(
        Flag(),
        "Match the brightness of another date",
        "Take out haze, wetness and dimmer light, as seen at the model's samples. Without it, the "
        "bounds may not hold on another date.",
        default=True,
    )
