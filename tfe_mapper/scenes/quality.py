"""What the providers' quality layers say of a pixel."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from itertools import islice

import numpy as np

from ..bands.scalings import SCALINGS, UNSCALED, Scaling
from ..geo.raster_files import Readers
from .sampling import patches
from .scene import Scene, StoredBand
from .status import Status

# Plain bytes: numpy would widen a whole block to compare it with an enum.
CLEAR = np.uint8(Status.MAPPED)
_FINAL = np.array([Status.NO_DATA, Status.CLOUD, Status.SNOW, Status.SATURATED], np.uint8)
DARK = len(Status)  # SCL's class 2; the spectrum decides whether it is ore or shade

_SCL_CLASSES = {
    0: Status.NO_DATA,
    1: Status.SATURATED,
    2: DARK,
    3: Status.SHADOW,
    6: Status.WATER,
    8: Status.CLOUD,
    9: Status.CLOUD,
    10: Status.CLOUD,
    11: Status.SNOW,
}
# For each layer, the bits that set a status; a later entry wins.
_QUALITY_BITS = {
    "QA_PIXEL": {
        Status.WATER: [7],
        Status.SHADOW: [4],
        Status.SNOW: [5],
        Status.CLOUD: [1, 2, 3],
        Status.NO_DATA: [0],
    },
    "QA_RADSAT": {Status.SATURATED: list(range(7)), Status.NO_DATA: [11]},
    "QA60": {Status.CLOUD: [10, 11]},
    "FMASK": {Status.WATER: [5], Status.SHADOW: [3], Status.SNOW: [4], Status.CLOUD: [1, 2]},
    "UDM2_SNOW": {Status.SNOW: [0]},
    "UDM2_SHADOW": {Status.SHADOW: [0]},
    "UDM2_HAZE": {Status.CLOUD: [0]},
    "UDM2_CLOUD": {Status.CLOUD: [0]},
}
UDM2_BANDS = {"UDM2_SNOW": 2, "UDM2_SHADOW": 3, "UDM2_HAZE": 5, "UDM2_CLOUD": 6}
QUALITY_LAYERS = ("SCL", *_QUALITY_BITS, "DATAMASK", "ALPHA")
_FMASK_FILL = 255
_CODE_COUNT = 2**16
_LARGEST_CODES = {"SCL": max(_SCL_CLASSES), "FMASK": _FMASK_FILL}
_USUAL_SCALING = SCALINGS["x10000"]
_SCALED_ALONG = (UNSCALED, _USUAL_SCALING, SCALINGS["x10000+1000"], SCALINGS["landsat"])
_MOST_PATCHES = 16


def with_quality_checked(scene: Scene) -> Scene:
    """The scene, knowing how each quality layer is stored, and whether QA60 is in use."""
    floats = [name for name, layer in scene.quality.items() if "float" in layer.dtype]
    # QA60 is empty from February 2022 to February 2024.
    needs_qa60 = "QA60" in scene.quality and "SCL" not in scene.quality
    if not (floats or needs_qa60):
        return scene
    sample = _flagged_patch(scene)
    quality = scene.quality | {
        name: replace(scene.quality[name], scaling=_scaling(name, sample[name])) for name in floats
    }
    is_empty = needs_qa60 and not _codes(quality["QA60"], sample["QA60"]).any()
    return replace(scene, quality=quality, empty_quality=("QA60",) if is_empty else ())


def _flagged_patch(scene: Scene) -> dict[str, np.ndarray]:
    """Each quality layer in the first of a few patches where any holds more than zeros."""
    with Readers() as readers:
        for stored in islice(
            patches(readers, scene.grid, [*scene.quality.values()]), _MOST_PATCHES
        ):
            if (stored > 0).any():
                break
    return dict(zip(scene.quality, stored.T, strict=True))


def _scaling(name: str, stored: np.ndarray) -> Scaling:
    """Scripts scale a whole image, its codes too. Undone, that scaling gives codes again."""
    stored = stored[np.isfinite(stored) & (stored != 0) & (stored > -1)]
    for scaling in _SCALED_ALONG if len(stored) else ():
        codes = (stored - scaling.offset) / scaling.gain
        is_code = (np.abs(codes - codes.round()) < 0.05) & (
            codes > (-0.5 if scaling.offset else 0.5)
        )
        if np.mean(is_code & (codes < _LARGEST_CODES.get(name, _CODE_COUNT) + 0.5)) > 0.5:
            return scaling
    # Codes that were resampled are seldom whole, but neither are they all below 1.
    return UNSCALED if np.any(stored >= 1) else _USUAL_SCALING


def _codes(layer: StoredBand, stored: np.ndarray) -> np.ndarray:
    if stored.dtype in (np.uint8, np.uint16):
        return stored
    numbers = np.nan_to_num(stored.astype(np.float32)).clip(-1, _CODE_COUNT - 1)
    if layer.scaling != UNSCALED:  # whole numbers are fill, or were not scaled after all
        undone = np.rint((numbers - layer.scaling.offset) / layer.scaling.gain)
        numbers = np.where(numbers == np.rint(numbers), numbers, undone)
    return numbers.clip(0, _CODE_COUNT - 1).astype(np.uint16)


def flagged_by(names: Iterable[str]) -> set[int]:
    """The statuses that some quality layers can give."""
    each = (_SCL_CLASSES.values() if n == "SCL" else _QUALITY_BITS.get(n, ()) for n in names)
    return {status for statuses in each for status in statuses}


def flags(
    quality: Mapping[str, StoredBand], stored: Mapping[StoredBand, np.ndarray], count: int
) -> np.ndarray:
    """What the quality layers say of ``count`` pixels, before the spectra are heard."""
    status = np.full(count, CLEAR, np.uint8)
    for position, (name, layer) in enumerate(quality.items()):
        said = meanings(name).take(_codes(layer, stored[layer]))
        status = np.where(is_final(status) | (said == CLEAR), status, said) if position else said
    return status


def is_final(status: np.ndarray) -> np.ndarray:
    """Which flags no spectrum and no switch can lift."""
    return np.logical_or.reduce([status == code for code in _FINAL])


@cache
def meanings(name: str) -> np.ndarray:
    """The status for each number that a quality layer can hold."""
    said = np.full(_CODE_COUNT, CLEAR, np.uint8)
    if name in _QUALITY_BITS:
        for status, bits in _QUALITY_BITS[name].items():
            said[np.arange(_CODE_COUNT) & sum(1 << bit for bit in bits) > 0] = status
        if name == "FMASK":
            said[_FMASK_FILL] = Status.NO_DATA
    elif name == "SCL":
        said[list(_SCL_CLASSES)] = list(_SCL_CLASSES.values())
    else:
        said[0] = Status.NO_DATA
    return said
