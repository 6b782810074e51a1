"""Other rasters, such as a magnetic survey, seen on a scene's grid."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePath

import numpy as np

from ..bands.band import Covariate, is_band_name
from ..bands.scalings import Scaling
from ..errors import InputError
from ..geo.coordinates import Points
from ..geo.grid import Grid
from ..geo.pixel_sizes import pixel_side_m
from ..geo.raster_files import RasterFile, describe
from .scene import Scene, StoredBand

_FINER = (
    0.7  # of the scene's pixel; a finer raster is averaged, any other read by its nearest pixel
)


def with_covariates(scene: Scene, sources: Sequence[str]) -> Scene:
    """The scene with each band of these rasters, named after its file."""
    for file in map(describe, sources):
        seen, stem = _on_grid(file, scene), PurePath(file.name).stem
        indexes = [index for index, name in enumerate(file.names, start=1) if name != "alpha"]
        for index in indexes:
            name = stem if len(indexes) == 1 else f"{stem}_{file.names[index - 1] or index}"
            if is_band_name(name) or name.casefold() in map(str.casefold, scene.layers):
                raise InputError(
                    "The covariate '{name}' is named like a band or another covariate. Rename "
                    "its file.",
                    name=name,
                )
            layer = StoredBand(seen, index, Scaling(*file.scales[index - 1]), is_covariate=True)
            covariates = (*scene.covariates, Covariate(name, file.units[index - 1]))
            scene = replace(scene, covariates=covariates, layers=scene.layers | {name: layer})
        scene = replace(scene, files=(*scene.files, *map(Path, file.parts)))
    return scene


def _on_grid(file: RasterFile, scene: Scene) -> RasterFile:
    own, grid = file.require_grid(), scene.grid
    if own == grid:
        return file
    if not (_touches(own, grid) or _touches(grid, own)):
        raise InputError(
            "The covariate {name} lies outside {scene}. Check its CRS.",
            name=file.name,
            scene=scene.name,
        )
    is_finer = pixel_side_m(own) < _FINER * pixel_side_m(grid)
    return file.warped(grid, "average" if is_finer else "nearest")


def _touches(grid: Grid, other: Grid) -> bool:
    """Whether any of a lattice of one grid's pixels lies on the other."""
    lattice = np.meshgrid(np.linspace(0, grid.height - 1, 20), np.linspace(0, grid.width - 1, 20))
    places = Points(grid.centres(*np.reshape(lattice, (2, -1))).T, grid.crs)
    return bool(other.pixels(places.to(other.crs).xy)[2].any())
