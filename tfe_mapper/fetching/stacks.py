"""A site's stacks on disk: writing one, and knowing those of earlier runs."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import numpy as np

from ..errors import InputError, NetworkError
from ..geo.geotiff import NODATA, TILE_SIZE, create_geotiff
from ..geo.grid import Grid, Region
from ..geo.raster_files import RasterFile, Readers, describe
from ..progress import checkpoint
from ..scenes.opening import open_scene
from ..scenes.scene import (
    DATE_TAG,
    MASKED_TAG,
    NAME_TAG,
    SENSOR_TAG,
    says_simulated,
    simulated_tags,
)
from ..scenes.stacks import BASELINE_TAG, UNMASKED
from .finding import Offer, Pass
from .mosaics import Cover, Mosaic, telling_layer
from .tiles import fill_of

_ITEMS_TAG = "TFE_ITEMS"
_NAME = re.compile(r"\d{4}-\d\d-\d\d_(sentinel-2|landsat(-\d)?)\.tif")


def stack_name(day: date, sensor: str) -> str:
    """The name of a date's file."""
    return f"{day}_{sensor}.tif"


def write_stack(mosaic: Mosaic, one: Pass, path: Path) -> None:
    """Write reflectance and quality layers, unmasked, with all that a product would state."""
    metadata = mosaic.main_tile.metadata
    tags = {
        NAME_TAG: metadata.name,
        DATE_TAG: str(one.date),
        SENSOR_TAG: metadata.sensor,
        BASELINE_TAG: metadata.baseline,
        MASKED_TAG: UNMASKED,
        **simulated_tags(mosaic.simulated),
        _ITEMS_TAG: one.key,
        **(metadata.sun.tags() if metadata.sun else {}),
    }
    stated = {name: str(value) for name, value in tags.items() if value}
    with create_geotiff(path, mosaic.grid, mosaic.layers, stated) as file:
        for window in Region.of(mosaic.grid).windows(TILE_SIZE, mosaic.grid.width):
            checkpoint()
            file.write(mosaic.values(window.toslices()[0]), window)
    try:
        open_scene(path)
    except InputError as error:
        raise NetworkError(
            "Scaled as the catalogue states, {name} has a reflectance that no ground has. Try "
            "another collection (--collection) or catalogue (--catalogue).",
            name=metadata.name,
        ) from error


@dataclass(frozen=True)
class Stack:
    """A stack that an earlier run wrote."""

    file: RasterFile
    grid: Grid

    @property
    def simulated(self) -> bool:
        """Whether its scene was simulated."""
        return says_simulated(self.file.tags)

    def cover(self, offer: Offer, passes: list[Pass], pit: np.ndarray) -> Cover | None:
        """How it shows the pit; None if it is damaged, or the catalogue now has more of it."""
        layer, names = telling_layer(offer.layers), self.file.names
        if not set(names) >= set(offer.layers):
            return None
        indexes = [names.index(layer) + 1, len(names)]  # a cut file lacks its last
        try:
            with Readers() as readers:
                values = readers.read(self.file, indexes, self.grid.window)[0][pit]
        except InputError:
            return None
        is_unseen = values == NODATA
        own = [each for each in passes if each.key == self.file.tags[_ITEMS_TAG]]
        if is_unseen.any() and not own:
            return None
        return Cover.of((own or passes)[0], layer, np.where(is_unseen, fill_of(layer), values))


def earlier_stacks(folder: Path) -> dict[Path, Stack]:
    """The stacks in a folder that were fetched, in order of date."""
    stacks = {}
    for path in sorted(each for each in folder.glob("*.tif") if _NAME.fullmatch(each.name)):
        with suppress(InputError):
            file = describe(str(path), ["GTiff"])
            if file.grid and _ITEMS_TAG in file.tags:
                stacks[path] = Stack(file, file.grid)
    return stacks
