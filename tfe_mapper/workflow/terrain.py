"""Giving each date of a scene the terrain's shade, under its own sun."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

import numpy as np

from ..errors import InputError, ParameterError
from ..geo.coordinates import Points
from ..progress import caution, info, warn
from ..scenes.dem import Dem, open_dem
from ..scenes.scene import TERRAIN, Scene
from ..scenes.shade import Shade
from ..scenes.sun import Sun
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
    return [_shaded(scene, dems[scene.grid], scene.sun or sun) for scene in scenes]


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


def _shaded(scene: Scene, dem: Dem | None, sun: Sun | None) -> Scene:
    if dem is None:
        return scene
    scene = replace(scene, dem=dem, files=(*scene.files, *map(Path, dem.file.parts)))
    if sun is None or (TERRAIN in scene.masked and not scene.sun):
        return scene
    info(
        "The terrain's shade in {name} is masked, for a sun {elevation:.1f}° high at an azimuth of "
        "{azimuth:.1f}°.",
        name=scene.name,
        elevation=sun.elevation_deg,
        azimuth=sun.azimuth_deg,
    )
    return replace(scene, sun=sun, ground_masks=(*scene.ground_masks, Shade(dem, sun)))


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
