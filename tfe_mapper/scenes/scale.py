"""Deciding what a scene's stored numbers mean. What cannot be known is asked for."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ..bands.band import is_spectrum
from ..bands.fill import could_be_reflectance
from ..bands.plausibility import impossible_reflectance, objection
from ..bands.scalings import REFLECTANCE, SCALINGS, Scaling
from ..errors import InputError
from ..progress import warn
from ..translation import listing, tr
from .dead_bands import dead_bands, without_dead_bands
from .labels import browser_scaling, not_reflectance, scaling_labelled
from .metadata import Metadata
from .sampling import Sampled, sample
from .scene import Scene, StoredBand

# In nm, a shoulder, the dip's ends and the other shoulder; then the least depth in radiance.
_ATMOSPHERIC_DIPS = ((745, 755, 770, 780, 0.12), (875, 925, 960, 1000, 0.2))
OFFSET_WITNESSES = frozenset(("B02", "B04", "B12"))  # Sentinel-2's darkest bands

Scalings = Mapping[str, Scaling]


def calibrated(scene: Scene, metadata: Metadata, given: str | None) -> Scene:
    """The scene with its scaling: the product's, the user's, the file's, or that of floats.

    Where the pixels have to be sampled for that, bands that are all fill are left out.
    """
    layers = {band.name: scene.layers[band.name] for band in scene.bands}
    name = metadata.name
    is_float = any("float" in each.dtype for each in layers.values())
    # A band that has become floats was processed since the metadata was written.
    if layers.keys() <= metadata.scalings.keys() and not is_float:
        stated = {band: metadata.scalings[band] for band in layers}
        # Earth Search's files that keep the offset say so in their own tags.
        if not metadata.offset_may_be_gone or _tagged(layers) == stated:
            if given and set(stated.values()) != {SCALINGS[given]}:
                warn(
                    "{name} states its own scaling, so {given} is not used.", name=name, given=given
                )
            return _scaled(scene, stated)
        if not given:
            return _scaled(scene, _with_offset_checked(scene, stated, metadata))
    given = _agreed_with_browser(scene, given)
    tagged = {} if given else _tagged(layers)
    given = given or (None if tagged or is_float else scaling_labelled(name))
    scalings = tagged or dict.fromkeys(layers, SCALINGS[given or REFLECTANCE])
    scene, samples = _sampled_alive(_scaled(scene, scalings))
    _refuse_uncorrected(scene, samples)
    values = _reflectance(samples, scalings)
    if np.isnan(values).all():
        return scene
    if not (given or tagged or (is_float and could_be_reflectance(values, 0.99))):
        raise _unknown(scene, samples)
    if cause := objection(scene.bands, values):
        scaling = given or (tr("in the file") if tagged else REFLECTANCE)
        raise impossible_reflectance(name, scaling, cause)
    return scene


def _agreed_with_browser(scene: Scene, given: str | None) -> str | None:
    """The user's scaling, or that of Copernicus Browser's files and of stacks named after them."""
    first = scene.layers[scene.bands[0].name]
    own = browser_scaling(f"{first.file.name} {first.file.names[0]}", first.dtype)
    if own and given not in (None, own):
        raise InputError(
            "{name} comes from Copernicus Browser, whose scaling is {own} and not {given}. "
            "Leave the scaling (--scaling) unset.",
            name=scene.name,
            own=own,
            given=given,
        )
    return own or given


def _scaled(scene: Scene, scalings: Scalings) -> Scene:
    scaled = {band: replace(scene.layers[band], scaling=each) for band, each in scalings.items()}
    return replace(scene, layers=scene.layers | scaled)


def _tagged(layers: Mapping[str, StoredBand]) -> dict[str, Scaling]:
    """GDAL's scale and offset where every band has them, or else ENVI's scale factor."""
    pairs = {band: layer.file.scales[layer.index - 1] for band, layer in layers.items()}
    try:
        if (1, 0) in pairs.values():
            pairs = {band: _envi_scale(layer) for band, layer in layers.items()}
        return {band: Scaling(*pair).checked() for band, pair in pairs.items()}
    except (LookupError, ValueError, ZeroDivisionError):
        return {}


def _envi_scale(layer: StoredBand) -> tuple[float, float]:
    header = layer.file.header
    if "data_reflectance_gain_values" not in header:
        return 1 / float(header["reflectance_scale_factor"]), 0
    lists = (header.get(f"data_reflectance_{term}_values") for term in ("gain", "offset"))
    gain, offset = (
        float(text.strip("{}").split(",")[layer.index - 1]) if text else 0 for text in lists
    )
    return gain, offset


def _sampled_alive(scene: Scene) -> tuple[Scene, Sampled]:
    """The scene less its dead bands, and a sample of the others."""
    is_slow = is_spectrum(scene.bands) or scene.layers[scene.bands[0].name].file.is_jpeg_2000
    samples = sample(scene, 1 if is_slow else 3)
    if not dead_bands(samples):
        return scene, samples
    scene = without_dead_bands(scene)
    return scene, {band.name: samples[band.name] for band in scene.bands}


def _refuse_uncorrected(scene: Scene, samples: Sampled) -> None:
    """Oxygen and water vapour cut dips into radiance that no ground has."""
    if not is_spectrum(scene.bands):
        return
    levels = {
        band.wavelength_nm: np.median(measured)
        for band in scene.bands
        if band.wavelength_nm and len(measured := _measured(samples[band.name]))
    }
    if not levels:
        return
    nm, level = np.array(list(levels.items())).T
    deep = []
    for before, start, end, after, depth in _ATMOSPHERIC_DIPS:
        dip, shoulder = level[(nm >= start) & (nm <= end)], np.interp([before, after], nm, level)
        deep.append(
            len(dip) > 0 and dip.min() < (1 - depth) * shoulder.min() and shoulder.min() > 0
        )
    if all(deep):
        raise not_reflectance(scene.name, tr("the air's absorptions in its spectra"))


def offset_is_gone(stored: np.ndarray) -> bool:
    """Whether Sentinel-2's numbers prove it: with the +1000 in, next to none is below 700."""
    return bool(np.count_nonzero(stored < 700) > 0.002 * len(stored))


def _with_offset_checked(scene: Scene, stated: Scalings, metadata: Metadata) -> Scalings:
    others = stated.keys() - OFFSET_WITNESSES
    telling = scene.without(others) if len(others) < len(stated) else scene
    if offset_is_gone(_measured(np.concatenate(list(sample(telling, 6).values())))):
        warn(
            "The metadata of {name} lists an offset, but the pixels show that it has been "
            "removed, so it is not applied.",
            name=scene.name,
        )
        return {band: Scaling(each.gain) for band, each in stated.items()}
    if not metadata.offset_in_doubt:
        return stated
    raise InputError(
        "The metadata of {name} says that the +1000 offset is still in, which is often wrong of "
        "Earth Search's GeoTIFFs, and the pixels cannot settle it. Set the scaling (--scaling) to "
        "x10000+1000 if it is in, or to x10000 if it is not.",
        name=scene.name,
    )


def _is_measured(stored: np.ndarray) -> np.ndarray:
    """Not fill. Where that was scaled along with a band, it lands on the offset."""
    return np.isfinite(stored) & ~np.isin(stored.round(6), (0, -0.1, -0.2))


def _measured(stored: np.ndarray) -> np.ndarray:
    return stored[_is_measured(stored)]


def _reflectance(samples: Sampled, scalings: Scalings) -> np.ndarray:
    """Pixels by bands, with NaN for fill."""
    values = np.column_stack([scalings[band].to_reflectance(samples[band]) for band in samples])
    return np.where(_is_measured(np.column_stack(list(samples.values()))), values, np.nan)


def _unknown(scene: Scene, samples: Sampled) -> InputError:
    """Offers only the scalings that would be accepted."""
    stored = _measured(np.concatenate(list(samples.values())))
    fitting = [
        name
        for name, each in SCALINGS.items()
        if not objection(scene.bands, _reflectance(samples, dict.fromkeys(samples, each)))
    ]
    advice = tr(
        "Sentinel-2 is x10000+1000 as ESA has stored it since 2022, and x10000 before that or "
        "from Earth Engine's harmonized collection."
    )
    return InputError(
        "{name} holds numbers from {low:.6g} to {high:.6g}, and does not say how they become "
        "reflectance. Set the scaling (--scaling) to one of: {choices}. {advice}Radiance and raw "
        "counts cannot be used.",
        name=scene.name,
        low=stored.min(),
        high=stored.max(),
        choices=listing(fitting or SCALINGS),
        advice=f"{advice} " if {"x10000", "x10000+1000"} <= set(fitting) else "",
    )
