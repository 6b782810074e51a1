"""A composite's dates, brought to the brightness of its own by the bare ground that they share."""

from dataclasses import replace
from itertools import combinations, repeat

import numpy as np
from rasterio.windows import Window, intersect, intersection

from ..geo.grid import Region
from ..geo.laying import footprint
from ..progress import caution, info, track, warn
from ..scenes.composite import as_of
from ..scenes.dead_bands import dead_bands
from ..scenes.filling import is_hole
from ..scenes.masks import Masks
from ..scenes.places import read_pixels
from ..scenes.quality import CLEAR
from ..scenes.scene import Part, Scene
from ..translation import listing
from .brightness import FEWEST_PLACES, LARGEST_GAIN, match_brightness

_FEWEST_SHARED, _MOST_SHARED = 3 * FEWEST_PLACES, 1500
_PLACES, _LEAST_SIDE = 20_000, 256  # pixels; a small area is matched by its surroundings too
_PATCHES, _PATCH_SIDE = 12, 256
_LEAST_SHOWN = 0.05


def as_of_latest_seen(scene: Scene, masks: Masks, region: Region) -> Scene:
    """The composite as of the latest date that shows some of the region."""
    rows, columns = _places(scene, region.window)
    bands = [band.name for band in scene.bands[:1]]
    for date in track(sorted(scene.dates, reverse=True)):
        status = read_pixels(scene.on(date), bands, masks, rows, columns).status
        if np.mean(~is_hole(status)) >= _LEAST_SHOWN:
            if date != scene.date:
                caution(
                    "The scenes after {date} show next to nothing of the area, so that is the date "
                    "used.",
                    date=date,
                )
            return as_of(scene, date)
    return scene


def in_one_light(scene: Scene, masks: Masks, region: Region) -> Scene:
    """Match each part, round the region, to those before it; leave out one that will not match."""
    margin = max(_LEAST_SIDE - min(region.window.width, region.window.height), 0) // 2
    rows, columns = _places(scene, scene.grid.widened(region.window, margin))
    bands = [band.name for band in scene.bands]
    known = np.full((len(rows), len(bands)), np.nan, np.float32)
    parts: list[Part] = []
    for part in track(scene.parts):
        pixels = read_pixels(replace(scene, parts=(part,)), bands, masks, rows, columns)
        clear = np.flatnonzero(pixels.status == CLEAR)
        if not len(clear) and (
            dead := dead_bands(dict(zip(bands, pixels.measured(), strict=True)))
        ):
            warn("Left out, as they hold nothing but fill: {bands}.", bands=listing(dead))
            return in_one_light(scene.without(dead), masks, region)
        now, is_known = pixels.reflectance(clear).T, np.isfinite(known[:, 0])
        if is_known.sum() < _FEWEST_SHARED:  # too little to be the measure of any other
            known[:], is_known[:] = np.nan, False
            matched: Part | None = part
        else:
            matched = _matched(part, known[clear], now, bands, parts)
        if matched:
            parts.append(matched)
        if matched and matched.light is not None:
            gains, offsets = np.transpose([matched.light.get(band, (1, 0)) for band in bands])
            known[clear[~is_known[clear]]] = now[~is_known[clear]] * gains + offsets
    return replace(scene, parts=tuple(parts))


def _matched(
    part: Part, then: np.ndarray, now: np.ndarray, bands: list[str], earlier: list[Part]
) -> Part | None:
    """``then`` has the known reflectance, or NaN, of the places that the part shows as ``now``."""
    own, shared = part.scene, np.flatnonzero(np.isfinite(then[:, 0]))
    if len(shared) < _FEWEST_SHARED:
        # The tiles of one date share their light, as do the dates of one prepared stack.
        for each in earlier:
            if each.scene.date == own.date or each.scene.files == own.files:
                return replace(part, light=each.light)
        if len(now) >= _FEWEST_SHARED:
            caution(
                "{name} shares too little clear ground with the other scenes for its brightness "
                "to be matched, so it is taken as it stands.",
                name=own.name,
            )
        return replace(part, light=None)
    shared = shared[:: 1 + len(shared) // _MOST_SHARED]
    match = match_brightness(then[shared].astype(float), now[shared].astype(float))[0]
    gain = float(np.median(match.gains))
    if max(gain, 1 / gain) > LARGEST_GAIN:
        caution(
            "{name} is left out: it has {contrast:.2g} times the contrast of {other}, which is "
            "more than light and weather explain. One of them is hazy, or on another scale.",
            name=own.name,
            contrast=1 / gain,
            other=earlier[0].scene.name,
        )
        return None
    info(
        "Matched the brightness of {name}. The bands' gains are {low:.2f} to {high:.2f}.",
        name=own.name,
        low=match.gains.min(),
        high=match.gains.max(),
    )
    terms = zip(match.gains.tolist(), match.offsets.tolist(), strict=True)
    return replace(part, light=dict(zip(bands, terms, strict=True)))


def _places(scene: Scene, window: Window) -> tuple[np.ndarray, np.ndarray]:
    """The rows and columns of a lattice over a window, or over patches of one that is large."""
    patches = [window]
    if window.width * window.height > _PATCHES * _PATCH_SIDE**2:
        patches = list(Region(scene.grid, window).windows(_PATCH_SIDE, _PATCH_SIDE))
        spread = np.argsort(np.arange(len(patches)) * 0.618034 % 1)[:_PATCHES]
        patches = [*map(patches.__getitem__, spread), *_overlaps(scene, window)]
    step = 1 + int((sum(each.width * each.height for each in patches) / _PLACES) ** 0.5)
    lattices = (np.mgrid[each.toslices()][:, ::step, ::step].reshape(2, -1) for each in patches)
    rows, columns = np.hstack(list(lattices))
    return rows, columns


def _overlaps(scene: Scene, window: Window) -> list[Window]:
    """A patch amid the ground that each other tile shares with the first."""
    first, *others = map(
        footprint, dict.fromkeys(p.scene.grid for p in scene.parts), repeat(scene.grid)
    )
    shared = [intersection(window, first, each) for each in others if _meet(window, first, each)]
    middles = [Window(w.col_off + w.width // 2, w.row_off + w.height // 2, 1, 1) for w in shared]
    return [scene.grid.widened(each, _PATCH_SIDE // 2) for each in middles[:_PATCHES]]


def _meet(*windows: Window) -> bool:
    return all(intersect(*pair) for pair in combinations(windows, 2))
