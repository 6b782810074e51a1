"""The parameter of the tools that apply a model to another date."""

from typing import Any

from ...parameters import Flag, advanced


def match_brightness_parameter() -> Any:
    """Whether another date is matched to the model's."""
    return advanced(
        Flag(),
        "Match the brightness of another date",
        "Take out haze, wetness and dimmer light, as seen at the model's samples. Without it, the "
        "bounds may not hold on another date.",
        default=True,
    )
