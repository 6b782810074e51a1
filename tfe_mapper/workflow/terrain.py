"""Giving each date of a scene the terrain's shade, under its own sun."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..errors import InputError, ParameterError
from ..geo.coordinates import Points
from ..geo.grid import Grid, Region
from ..geo.outlines import Outline
from ..progress import caution, info, uncounted, warn
from ..scenes.dem import Dem, open_dem
from ..scenes.direct_shares import direct_shares, misfits
from ..scenes.ground_masks import TiledMask
from ..scenes.relighting import Relighting
from ..scenes.scene import FILLED_TAG, Scene
from ..scenes.shade import shade_mask
from ..scenes.sun import Sun
from ..scenes.tiles import tile_store
from ..tables.locations import locate
from ..tables.table import Table
from ..translation import listing, tr
from .parameters.scenes import SceneParameters

Worked = Callable[[Scene], Iterable[Region]]

_NOTABLE_GAP = 0.005
_CONTRARY_SHARE = -0.2
_SAME_SUN_DEG = 1
_DAYS_OF_ONE_SUN = 10  # in which its noon height changes by 4 degrees at most


class _Shade(NamedTuple):
    dem: Dem
    sun: Sun
    mask: TiledMask


def with_shade(
    given: SceneParameters, scenes: Sequence[Scene], worked: Worked, *, for_picks: bool = False
) -> list[Scene]:
    """The scenes, each with the DEM that lies under it and the shade that it casts.

    If it misfits any ground that is ``worked`` on, no date gets its shade, so all stay alike.
    """
    grids = {scene.grid for scene in scenes}
    dems = {grid: open_dem(str(given.dem), given.dem_unit, grid) for grid in grids}
    if not any(dems.values()):
        raise InputError(
            "The DEM (--dem) {name} has no heights under {scene}. Check its CRS.",
            name=Path(str(given.dem)).name,
            scene=listing(scene.name for scene in scenes),
        )
    scenes = [_with_dem(scene, dems[scene.grid]) for scene in scenes]
    given_sun = Sun(*given.sun) if given.sun else None
    _check_sun(given_sun, [scene for scene in scenes if scene.dem], slopes_suffice=for_picks)
    store = tile_store()  # one for all dates, so that memory does not grow with them
    shades = {}
    for scene in scenes:
        if scene.dem and scene.dem_cell_m:
            info("{name} was prepared with a DEM, and is not corrected again.", name=scene.name)
        elif scene.dem and (sun := scene.sun or given_sun):
            shades[scene] = _Shade(scene.dem, sun, shade_mask(scene.dem, sun, store))
    with uncounted():
        if misfit := _first_misfit(shades, worked):
            caution(
                "The light and shade of the DEM (--dem) are not those of {name}, so no shade is "
                "masked and no slope is corrected. The DEM may be older than the benches, or "
                "misplaced, or the sun (--sun) may be wrong. Give a survey of about the scene's "
                "date.",
                name=misfit.name,
            )
            if for_picks:
                caution("Its slopes may be wrong too: check that each pick is on safe ground.")
            return scenes
        return [_shaded(scene, *shades[scene]) if scene in shades else scene for scene in scenes]


def _first_misfit(shades: dict[Scene, _Shade], worked: Worked) -> Scene | None:
    regions: dict[Grid, list[Region]] = {}
    for scene, (dem, _, mask) in shades.items():
        if scene.grid not in regions:
            regions[scene.grid] = []
            with suppress(InputError):  # the area may miss one tile of several
                regions[scene.grid] += worked(scene)
        if any(misfits(scene, dem, mask.tiles, region) for region in regions[scene.grid]):
            return scene
    return None


def warn_of_gaps(scene: Scene, work: Region | Table) -> None:
    """Say how much of an area, or of some points, the DEM has no heights for, if there is one."""
    if not (dems := {each.dem for each in scene.sources if each.dem}):
        return
    grid = scene.grid
    xy = _lattice(work) if isinstance(work, Region) else locate(work).to(grid.crs).xy
    places = Points(xy[grid.pixels(xy)[2]], grid.crs)
    lacking = ~np.any([dem.has_heights(places) for dem in dems], axis=0)
    if lacking.sum() > _NOTABLE_GAP * len(lacking):
        caution(
            "The DEM (--dem) has no heights for {share:.0f} % of {what}. There, no shade is "
            "masked, no slope is corrected and no sample is planned.",
            share=100 * lacking.mean(),
            what=tr("the area") if isinstance(work, Region) else tr("the points"),
        )


def _lattice(region: Region) -> np.ndarray:
    """Rows of x and y, spread evenly over a region."""
    height, width = region.window.height, region.window.width
    steps = np.meshgrid(*(np.linspace(0, size - 1, min(size, 200)) for size in (height, width)))
    xy = region.grid.centres(*np.reshape(steps, (2, -1))).T
    return xy if region.polygon is None else xy[Outline.of(region.polygon).holds(xy)]


def _with_dem(scene: Scene, dem: Dem | None) -> Scene:
    if dem is None:
        return scene
    return replace(scene, dem=dem, files=(*scene.files, *map(Path, dem.file.parts)))


def _shaded(scene: Scene, dem: Dem, sun: Sun, mask: TiledMask) -> Scene:
    scene = replace(scene, sun=sun, ground_masks=(*scene.ground_masks, mask))
    shares = direct_shares(scene, dem, mask.tiles)
    if (typical := np.median([*shares.values()] or [0])) < _CONTRARY_SHARE:
        caution(
            "In {name}, the slopes that should face the sun are the darker ones. Check the sun's "
            "azimuth (--sun), and that the DEM (--dem) holds heights, not depths.",
            name=scene.name,
        )
    shares = {band: share for band, share in shares.items() if share > 0}
    info(
        "In {name}, shade is masked for a sun {elevation:.1f}° high at an azimuth of "
        "{azimuth:.1f}°. About {share:.0f} % of the brightness follows the slopes' light, and is "
        "corrected for it.",
        name=scene.name,
        elevation=sun.elevation_deg,
        azimuth=sun.azimuth_deg,
        share=100 * max(typical, 0),
    )
    return replace(scene, relighting=Relighting(mask.tiles, shares))


def _check_sun(sun: Sun | None, scenes: list[Scene], slopes_suffice: bool) -> None:
    sunless = [each for each in scenes if not (each.sun or each.dem_cell_m)]
    names = listing(each.name for each in sunless)
    if filled := [each.name for each in sunless if FILLED_TAG in each.first_file.tags]:
        raise InputError(
            "{name} is a composite of dates with different suns. Prepare it again, with the DEM "
            "(--dem).",
            name=listing(filled),
        )
    if sun is None:
        if sunless and slopes_suffice:
            warn("{name} states no sun (--sun), so the DEM gives only the slopes.", name=names)
        elif sunless:
            raise ParameterError(
                "{name} does not state where the sun stood, which the DEM (--dem) needs. Give its "
                "elevation and azimuth (--sun) from the scene's metadata, such as 48 159.",
                name=names,
            )
        return
    from ..scenes.composite import named_date  # a map without a sun need not wait for it

    dates = filter(None, (each.date or named_date(each, sunless) for each in sunless))
    days = [date.fromisoformat(each).toordinal() for each in dates]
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
