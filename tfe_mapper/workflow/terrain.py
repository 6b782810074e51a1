"""Giving each date of a scene the terrain's shade, under its own sun."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import InputError, ParameterError
from ..geo.coordinates import Points
from ..progress import caution, info, stage, warn
from ..scenes.dem import Dem, open_dem
from ..scenes.direct_shares import direct_shares
from ..scenes.relighting import Relighting
from ..scenes.scene import TERRAIN, Scene
from ..scenes.shade import shade_mask
from ..scenes.sun import Sun
from ..scenes.tiles import tile_store
from ..translation import listing
from .parameters.scenes import SceneParameters

_NOTABLE_GAP = 0.005
_SAME_SUN_DEG = 1
_DAYS_OF_ONE_SUN = 10  # in which its noon height changes by 4 degrees at most


def with_shade(given: SceneParameters, scenes: Sequence[Scene]) -> list[Scene]:
    """The scenes, each with the DEM that lies under it and the shade that it casts."""
    grids = {scene.grid for scene in scenes}
    dems = {grid: open_dem(str(given.dem), given.dem_unit, grid) for grid in grids}
    if not any(dems.values()):
        raise InputError(
            "The DEM (--dem) {name} has no heights under {scene}. Check its CRS.",
            name=Path(str(given.dem)).name,
            scene=listing(scene.name for scene in scenes),
        )
    sun = Sun(*given.sun) if given.sun else None
    _check_sun(sun, [scene for scene in scenes if dems[scene.grid]], "max_slope" in vars(given))
    store = tile_store()  # one for all dates, so that memory does not grow with them
    return [_shaded(scene, dems[scene.grid], scene.sun or sun, store) for scene in scenes]


def warn_of_gaps(scene: Scene, places: Points) -> None:
    """Say how much of the ground that is worked on has no heights, if there is a DEM."""
    dems = {each.dem for each in scene.sources if each.dem}
    xy = places.to(scene.grid.crs).xy if dems else places.xy[:0]
    places = Points(xy[scene.grid.pixels(xy)[2]], scene.grid.crs)
    if not len(places.xy):
        return
    lacking = ~np.any([dem.has_heights(places) for dem in dems], axis=0)
    if lacking.mean() > _NOTABLE_GAP:
        caution(
            "The DEM (--dem) has no heights for {share:.0f} % of the area or points. No shade is "
            "masked there, and no sample is planned there.",
            share=100 * lacking.mean(),
        )


def _shaded(scene: Scene, dem: Dem | None, sun: Sun | None, store: Callable[..., Any]) -> Scene:
    if dem is None:
        return scene
    scene = replace(scene, dem=dem, files=(*scene.files, *map(Path, dem.file.parts)))
    if sun is None or TERRAIN in scene.masked:  # a stack is not corrected twice
        return scene
    mask = shade_mask(dem, sun, store)
    scene = replace(scene, sun=sun, ground_masks=(*scene.ground_masks, mask))
    with stage(0, 0):
        shares = direct_shares(scene, dem, mask.tiles)
    info(
        "In {name}, shade is masked for a sun {elevation:.1f}° high at an azimuth of "
        "{azimuth:.1f}°. About {share:.0f} % of the brightness follows the slopes' light, and is "
        "corrected for it.",
        name=scene.name,
        elevation=sun.elevation_deg,
        azimuth=sun.azimuth_deg,
        share=100 * np.median([*shares.values()] or [0]),
    )
    return replace(scene, relighting=Relighting(mask.tiles, shares))


def _check_sun(sun: Sun | None, scenes: list[Scene], slopes_suffice: bool) -> None:
    sunless = [each for each in scenes if not (each.sun or TERRAIN in each.masked)]
    names = listing(each.name for each in sunless)
    if sun is None:
        if sunless and slopes_suffice:
            warn("{name} states no sun (--sun), so the DEM gives only the slopes.", name=names)
        elif sunless:
            raise ParameterError(
                "{name} does not state where the sun stood, which the DEM (--dem) needs. Give its "
                "elevation and azimuth (--sun) from the scene's metadata, such as 48,159.",
                name=names,
            )
        return
    days = [date.fromisoformat(each.date).toordinal() for each in sunless if each.date]
    if days and np.ptp(days) > _DAYS_OF_ONE_SUN:
        raise ParameterError(
            "One sun (--sun) cannot serve the dates of {names}. Run 'prepare' on each with its own "
            "sun, and give the stacks.",
            names=names,
        )
    for scene in [] if sunless else scenes:
        if not scene.sun or np.abs(_angles(scene.sun) - _angles(sun)).max() > _SAME_SUN_DEG:
            warn("The sun (--sun) is not used, as {name} has its own.", name=scene.name)


def _angles(sun: Sun) -> np.ndarray:
    return np.array([sun.elevation_deg, sun.azimuth_deg])
