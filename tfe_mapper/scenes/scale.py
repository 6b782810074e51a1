"""Deciding what a scene's stored numbers mean. What cannot be known is asked for."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ..bands.fill import could_be_reflectance, without_fill
from ..bands.scalings import REFLECTANCE, SCALINGS, Scaling
from ..errors import InputError
from ..geo.grid import Region
from ..geo.raster_files import Readers
from ..progress import warn
from ..translation import listing, tr
from .decoding import by_file
from .metadata import Metadata
from .scene import StoredBand

_PATCH_SIDE = 256
_ENOUGH_VALUES = 2000


def calibrated(
    layers: Mapping[str, StoredBand], metadata: Metadata, given: str | None
) -> dict[str, StoredBand]:
    """The bands with their scaling: the product's, the user's, the file's, or that of floats."""
    name = metadata.name
    is_float = any("float" in each.dtype for each in layers.values())
    # A band that has become floats was processed since the metadata was written.
    if layers.keys() <= metadata.scalings.keys() and not is_float:
        stated = _scaled(layers, metadata.scalings)
        if not metadata.offset_in_doubt:
            if given and {each.scaling for each in stated.values()} != {SCALINGS[given]}:
                warn(
                    "{name} states its own scaling, so {given} is not used.", name=name, given=given
                )
            return stated
        if not given:
            return _with_offset_checked(stated, name)
    tagged = {} if given else _tagged(layers)
    scalings = tagged or dict.fromkeys(layers, SCALINGS[given or REFLECTANCE])
    stored = _sample(list(layers.values()), patches=1 if given or tagged else 3)
    if len(stored):
        values = next(iter(scalings.values())).to_reflectance(stored)
        if not (given or tagged or (is_float and could_be_reflectance(values, 0.99))):
            raise _unknown(name, stored)
        if not could_be_reflectance(values):
            raise _implausible(name, given or tr("in the file"), stored, values)
    return _scaled(layers, scalings)


def _scaled(
    layers: Mapping[str, StoredBand], scalings: Mapping[str, Scaling]
) -> dict[str, StoredBand]:
    return {band: replace(layer, scaling=scalings[band]) for band, layer in layers.items()}


def _tagged(layers: Mapping[str, StoredBand]) -> dict[str, Scaling]:
    """GDAL's own scale and offset, where every band has them."""
    pairs = {band: layer.file.scales[layer.index - 1] for band, layer in layers.items()}
    try:
        return {} if (1, 0) in pairs.values() else {b: Scaling(*pair) for b, pair in pairs.items()}
    except ValueError:
        return {}


def _with_offset_checked(layers: dict[str, StoredBand], name: str) -> dict[str, StoredBand]:
    """With the +1000 in, next to nothing is stored below 700."""
    visible = [layers[band] for band in ("B02", "B04", "B12") if band in layers]
    stored = _sample(visible or list(layers.values()), patches=6)
    if np.count_nonzero(stored < 700) > 0.002 * len(stored):
        warn(
            "The STAC item of {name} lists an offset, but the pixels show that it has been "
            "removed, so it is not applied.",
            name=name,
        )
        return _scaled(layers, {band: Scaling(each.scaling.gain) for band, each in layers.items()})
    raise InputError(
        "The STAC item of {name} says that the +1000 offset is still in, which such items "
        "often say wrongly, and the pixels cannot settle it. Set the scaling (--scaling) to "
        "x10000+1000 if it is in, or to x10000 if it is not.",
        name=name,
    )


def _sample(layers: list[StoredBand], patches: int) -> np.ndarray:
    """Stored numbers other than fill, from the first few patches that have any."""
    found: list[np.ndarray] = []
    with Readers() as readers:
        for file, own in list(by_file(layers).items())[:4]:
            shape = (16, file.shape[1]) if file.is_striped else (_PATCH_SIDE, _PATCH_SIDE)
            windows = list(Region.of(file.pixel_grid).windows(*shape))
            # Steps of the golden ratio, from the middle, spread the patches over the raster.
            order = np.argsort((np.arange(len(windows)) - len(windows) // 2) * 0.618034 % 1)
            filled = 0.0
            for position in order:
                parts = readers.read(file, [layer.index for layer in own], windows[position])
                values = [_measured(*each) for each in zip(own, parts, strict=True)]
                found += values
                filled += min(sum(map(len, values)) / _ENOUGH_VALUES, 1)
                if filled >= patches:
                    break
    return np.concatenate(found)


def _measured(layer: StoredBand, stored: np.ndarray) -> np.ndarray:
    values = without_fill(stored[::3, ::3].reshape(-1, 1).astype(float))
    # Fill that was scaled along with the bands lands on their offset.
    fill = np.isclose(values, [0, -0.1, -0.2, layer.file.nodata[layer.index - 1] or 0])
    return values[np.isfinite(values) & ~fill.any(axis=1, keepdims=True)]


def _unknown(name: str, stored: np.ndarray) -> InputError:
    return InputError(
        "{name} holds numbers from {low:.6g} to {high:.6g}, and does not say how they become "
        "reflectance. Set the scaling (--scaling) to one of: {choices}. Sentinel-2 is "
        "x10000+1000 as ESA has stored it since 2022, and x10000 before that or from Earth "
        "Engine's harmonized collection.",
        name=name,
        low=stored.min(),
        high=stored.max(),
        choices=listing(SCALINGS),
    )


def _implausible(name: str, scaling: str, stored: np.ndarray, values: np.ndarray) -> InputError:
    return InputError(
        "With the scaling {scaling}, a typical number of {name}, {stored:.6g}, becomes a "
        "reflectance of {value:.3g}, which no ground has. Set the right scaling (--scaling).",
        scaling=scaling,
        name=name,
        stored=np.median(stored),
        value=np.median(values),
    )
