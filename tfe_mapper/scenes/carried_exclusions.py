"""The excluded ground that a map or a prepared stack carries in a tag, for the tools after it.

A hole alone does not say whether it is a road or unseen rock, and the status raster may be gone.
"""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, cast

from ..errors import InputError
from ..geo.grid import Grid
from .scene import Scene
from .status import Status

if TYPE_CHECKING:
    from .excluded import Excluded

_TAG = "TFE_EXCLUDED"


def exclusions_of(scene: Scene) -> list["Excluded"]:
    """Those of all its dates, each once."""
    masks = dict.fromkeys(mask for each in scene.sources for mask in each.ground_masks)
    return [cast("Excluded", mask) for mask in masks if mask.status == Status.EXCLUDED]


def exclusion_tags(scene: Scene, grid: Grid) -> dict[str, str]:
    """The scene's excluded polygons that reach a grid: hexadecimal WKB, by CRS."""
    by_crs: dict[str, list[str]] = {}
    for mask in exclusions_of(scene):
        for polygon in mask.drawn_near(grid):
            by_crs.setdefault(mask.crs, []).append(polygon.wkb_hex)
    return {_TAG: json.dumps(by_crs)} if by_crs else {}


def carried_exclusions(tags: Mapping[str, str], name: str) -> tuple["Excluded", ...]:
    """What ``exclusion_tags`` wrote in the file of that name, if anything."""
    if _TAG not in tags:
        return ()
    from shapely.errors import ShapelyError  # shapely is slow to load
    from shapely.wkb import loads

    from .excluded import Excluded

    try:
        by_crs = json.loads(tags[_TAG]).items()
        return tuple(Excluded([loads(wkb, hex=True) for wkb in own], crs) for crs, own in by_crs)
    except (AttributeError, ShapelyError, TypeError, ValueError) as error:
        raise InputError(
            "{name} is damaged: its excluded ground cannot be read. Make it again.", name=name
        ) from error
