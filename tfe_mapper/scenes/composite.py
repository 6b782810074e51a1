"""Several scenes as one: on one grid, with the bands that they share, in order of date."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import PurePath

from rasterio.windows import Window, intersect, intersection

from ..bands.band import Band
from ..errors import InputError
from ..geo.grid import Grid
from ..geo.laying import footprint, spanning
from ..geo.pixel_sizes import pixel_side_m
from ..progress import warn
from ..tables.dates import date_readings, days_apart
from ..translation import listing, tr
from .labels import iso_date
from .scene import Part, Scene

_MOST_EMPTY = 10  # times the scenes' own area, that the grid round them may take
_TILES_OVERLAP = 0.5


def composite(scenes: Sequence[Scene], date: str | None = None) -> Scene:
    """The scenes as one of a date, the latest unless it is given. Their brightness is their own."""
    scenes = _alike(sorted(_dated(scenes), key=_precedence))
    date = date_among([scene.date for scene in scenes], date)
    own = next(scene for scene in scenes if scene.date == date)
    files = tuple(dict.fromkeys(file for scene in scenes for file in scene.files))
    grid, parts = _grid([own, *scenes]), tuple(map(Part, scenes))
    return as_of(replace(own, grid=grid, files=files, parts=parts, sun=None), date)


def as_of(scene: Scene, date: str) -> Scene:
    """A composite as of one of its dates. Of two as near, the earlier fills first."""
    parts = sorted(scene.parts, key=lambda part: part.scene.date)
    parts.sort(key=lambda part: float(days_apart(part.scene.date, date)) if date else 0)
    return replace(scene.on(date), parts=tuple(parts))


def on_fullest_grid(scene: Scene, window: Window) -> Scene:
    """A composite led by, and on the grid of, its date's tile that holds most of a window."""

    def held(part: Part) -> int:
        own = footprint(part.scene.grid, scene.grid)
        return _area(intersection(own, window)) if intersect(own, window) else 0

    lead = max(scene.on(scene.date).parts, key=held)
    parts = (lead, *(part for part in scene.parts if part is not lead))
    return replace(scene, parts=parts, grid=spanning([part.scene.grid for part in parts]))


def date_among(dates: Sequence[str], typed: str | None) -> str:
    """The one of some ISO dates that a user typed, or else the latest."""
    if typed is None:
        return max(dates)
    if len(meant := {str(each[0]) for each in date_readings([typed])} & set(dates)) == 1:
        return meant.pop()
    raise InputError(
        "The date (--date) is '{date}', but must be that of a scene, with the year first: {dates}.",
        date=typed,
        dates=listing(sorted(set(dates) - {""}, reverse=True)) or tr("unknown"),
    )


def _precedence(scene: Scene) -> tuple[object, ...]:
    """Within a date: the finest first, a product before its stack, and the latest processing."""
    return round(pixel_side_m(scene.grid), 2), scene.masked, -(scene.baseline or 0), scene.name


def _dated(scenes: Sequence[Scene]) -> list[Scene]:
    """A stack that states no date may have one in its name. Only tiles can do without."""
    scenes = [replace(scene, date=scene.date or named_date(scene, scenes)) for scene in scenes]
    undated = [scene for scene in scenes if not scene.date]
    are_tiles = len(undated) == len(scenes) and not any(
        _share_ground(one.grid, other.grid) for one, other in combinations(undated, 2)
    )
    if undated and not are_tiles:
        raise InputError(
            "Several scenes are put in order by their dates, and these state none: {names}. Put "
            "the date in each file's name, as in pit_2024-03-18.tif, or give one scene.",
            names=listing(scene.name for scene in undated),
        )
    return scenes


def named_date(scene: Scene, among: Sequence[Scene]) -> str:
    """The date in the name of a scene, its file, or a folder that it has to itself; or empty."""
    path = PurePath(scene.first_file.path)
    in_folder = sum(PurePath(each.first_file.path).parent == path.parent for each in among)
    names = (scene.name, path.stem, path.parent.name if in_folder == 1 else "")
    return next(filter(None, (iso_date(name.replace("_", "-")) for name in names)), "")


def _share_ground(one: Grid, other: Grid) -> bool:
    windows = one.window, footprint(other, one)
    return intersect(*windows) and _area(intersection(*windows)) > _TILES_OVERLAP * min(
        map(_area, windows)
    )


def _area(window: Window) -> int:
    return int(window.width * window.height)


def _alike(scenes: list[Scene]) -> list[Scene]:
    """Each scene with only the layers that all have; refuse those of different sensors."""
    first = scenes[0]
    shared = {band.name for band in first.bands}
    for scene in scenes[1:]:
        shared &= {band.name for band in scene.bands if any(_is_same(band, b) for b in first.bands)}
        is_of_few = 2 * len(shared) < min(len(scene.bands), len(first.bands))
        if scene.sensor != first.sensor or is_of_few:
            raise InputError(
                "{one} ({sensor}) and {other} ({other_sensor}) have different bands, so they "
                "cannot fill each other's holes. Give the scenes of one sensor.",
                one=first.name,
                sensor=first.sensor or listing(first.bands, most=4),
                other=scene.name,
                other_sensor=scene.sensor or listing(scene.bands, most=4),
            )
    shared |= set.intersection(*({each.name for each in scene.covariates} for scene in scenes))
    lacking = dict.fromkeys(name for scene in scenes for name in scene.layers if name not in shared)
    if lacking:
        warn(
            "Left out, as they are missing from {names}: {bands}.",
            names=listing(s.name for s in scenes if not s.layers.keys() >= lacking.keys()),
            bands=listing(lacking),
        )
    return [scene.without(lacking) for scene in scenes]


def _is_same(band: Band, other: Band) -> bool:
    return band.name == other.name and (not band.wavelength_nm or band.is_like(other))


def _grid(scenes: Sequence[Scene]) -> Grid:
    """The first scene's, extended over the rest; refuse scenes of different places."""
    first, grid = scenes[0].grid, spanning([scene.grid for scene in scenes])
    windows = [footprint(scene.grid, first) for scene in scenes]
    areas = list(map(_area, windows))
    if not all(areas) or grid.width * grid.height > _MOST_EMPTY * sum(areas):
        gaps = [abs(w.col_off) + abs(w.row_off) if _area(w) else float("inf") for w in windows]
        raise InputError(
            "{one} and {other} lie far apart. Give the scenes of one site, and check their CRSs.",
            one=scenes[0].name,
            other=scenes[gaps.index(max(gaps))].name,
        )
    return grid
