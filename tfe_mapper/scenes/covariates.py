"""Other rasters, such as a magnetic survey, seen on a scene's grid."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePath

import numpy as np

from ..bands.band import Covariate, is_band_name
from ..bands.fill import without_covariate_fill
from ..bands.scalings import Scaling
from ..errors import InputError
from ..geo.laying import window_under
from ..geo.pixel_sizes import pixel_side_m
from ..geo.raster_files import RasterFile, describe, glimpse
from .scene import Scene, StoredBand

# A share of the scene's pixel. A finer raster is averaged, and any other read by its nearest pixel.
_FINER = 0.7


def with_covariates(scene: Scene, sources: Sequence[str]) -> Scene:
    """The scene with each band of these rasters, named after its file."""
    for file in map(describe, sources):
        seen, stem = _on_grid(file, scene), PurePath(file.name).stem
        indexes = [index for index in range(1, len(file.names) + 1) if index != file.alpha]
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
    if (under := window_under(own, grid)) is None:
        raise InputError(
            "The covariate {name} lies outside {scene}. Check its CRS.",
            name=file.name,
            scene=scene.name,
        )
    if file.nodata[0] is None:  # untagged fill must be known before it is averaged with values
        stored = np.unique(glimpse(file, under))[:, None]
        codes = stored[np.isnan(without_covariate_fill(stored)) & np.isfinite(stored)].tolist()
        file = replace(file, nodata=(codes[0] if codes else None,) * len(file.nodata))
    if own == grid:
        return file
    is_finer = pixel_side_m(own) < _FINER * pixel_side_m(grid)
    return file.warped(grid, "average" if is_finer else "nearest")
