"""A stack of reflectance in true colour."""

from collections.abc import Sequence

from ..bands.sensors import SENSORS
from .templating import render

_WHITE = 0.35  # one stretch for all dates, so that haze and wet ground show


def scene_style(sensor: str, layers: Sequence[str]) -> str | None:
    """The style of a stack with these bands; None if it lacks a colour."""
    names = [SENSORS[sensor].colours[colour].name for colour in ("red", "green", "blue")]
    if not set(names) <= set(layers):
        return None
    return render(
        "colours.qml", bands=[layers.index(name) + 1 for name in names], low=0, high=_WHITE
    )
