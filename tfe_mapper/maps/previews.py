"""What a scene shows before there are any assays: its true colour, and an iron-oxide index."""

from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from rasterio.windows import Window

from ..geo.geotiff import NODATA, create_geotiff
from ..geo.grid import Region
from ..scenes.masks import Masks, bands_of_colours
from ..scenes.pixels import Block
from ..scenes.quality import CLEAR
from ..scenes.scene import PREVIEW_TAG, Scene, simulated_tags
from ..scenes.status import Status
from ..scenes.streaming import map_blocks

_DARKEST_BLUE = 0.005  # below this, a ratio is the atmospheric correction's noise
_SAMPLED = 200_000
_STRETCH_PCT = (2, 98)


@dataclass(frozen=True)
class Preview:
    """A picture of a scene, made of these colours."""

    colours: tuple[str, ...]
    band_names: tuple[str, ...]

    def suits(self, scene: Scene) -> bool:
        """Whether the scene has a band of each colour."""
        return len(bands_of_colours(scene.bands, self.colours)) == len(self.colours)


TRUE_COLOUR = Preview(("red", "green", "blue"), ("red", "green", "blue"))
IRON_OXIDE = Preview(("red", "blue"), ("iron-oxide index, red / blue (uncalibrated)",))


def write_previews(
    scene: Scene, masks: Masks, region: Region, paths: dict[Preview, Path]
) -> dict[Preview, tuple[float, float]]:
    """Write some previews in one pass, and give the span that holds most values of each."""
    bands = bands_of_colours(scene.bands, {each for preview in paths for each in preview.colours})
    every = 1 + region.window.width * region.window.height // _SAMPLED

    def draw(block: Block) -> tuple[Window, dict[Preview, np.ndarray]]:
        light = dict(zip(bands, _visible(block), strict=True))
        images = {each: block.cropped(_values(each, light, block.status)) for each in paths}
        return region.relative(block.core), images

    tags = {PREVIEW_TAG: "uncalibrated: it shows no grade"}
    tags |= simulated_tags(scene.simulated)
    sampled: dict[Preview, list[np.ndarray]] = {each: [] for each in paths}
    with ExitStack() as stack:
        files = {
            each: stack.enter_context(create_geotiff(path, region.grid, each.band_names, tags))
            for each, path in paths.items()
        }
        blocks = map_blocks(scene, list(bands.values()), masks, region, draw)
        for window, images in stack.enter_context(closing(blocks)):
            for each, image in images.items():
                files[each].write(image, window)
                sampled[each].append(image[image != NODATA][::every].copy())
    return {each: _span(np.concatenate(parts)) for each, parts in sampled.items()}


def _visible(block: Block) -> np.ndarray:
    """Bands by pixels, with NaN where the ground cannot be seen."""
    is_hidden = (block.status == Status.NO_DATA.value) | (block.status == Status.CLOUD.value)
    if not all(layer in block.stored for layer in block.layers):  # none was worth reading
        return np.full((len(block.layers), len(is_hidden)), np.nan, np.float32)
    return np.where(is_hidden, np.nan, block.measured())


def _values(preview: Preview, light: dict[str, np.ndarray], status: np.ndarray) -> np.ndarray:
    if preview is IRON_OXIDE:
        is_bare = (status == CLEAR) & (light["blue"] > _DARKEST_BLUE)
        values = light["red"][None] / np.where(is_bare, light["blue"], np.nan)
    else:
        values = np.array([light[colour] for colour in preview.colours])
    return np.where(np.isnan(values).any(axis=0), np.float32(NODATA), values)


def _span(values: np.ndarray) -> tuple[float, float]:
    low, high = np.percentile(values, _STRETCH_PCT).tolist() if len(values) else (0, 1)
    return low, max(high, low + 0.01)
