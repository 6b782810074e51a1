"""Deciding what a scene's stored numbers mean. What cannot be known is asked for."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ..bands.band import is_spectrum
from ..bands.fill import could_be_reflectance, without_fill
from ..bands.scalings import REFLECTANCE, SCALINGS, Scaling
from ..errors import InputError
from ..geo.grid import Region
from ..geo.raster_files import Readers
from ..progress import warn
from ..translation import listing, tr
from .decoding import by_file
from .labels import not_reflectance, scaling_labelled
from .metadata import Metadata
from .scene import Scene, StoredBand

_PATCH_SIDE = 256
_PIXELS_A_PATCH, _ENOUGH_PIXELS = 2000, 200
_PATCHES_FOR_A_DEAD_BAND = 8
FEWEST_PIXELS_FOR_A_DEAD_BAND = 10
# In nm, a shoulder, the dip's ends and the other shoulder; then the least depth in radiance.
_ATMOSPHERIC_DIPS = ((745, 755, 770, 780, 0.12), (875, 925, 960, 1000, 0.2))

Sampled = dict[str, np.ndarray]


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
        if not metadata.offset_in_doubt:
            if given and set(stated.values()) != {SCALINGS[given]}:
                warn(
                    "{name} states its own scaling, so {given} is not used.", name=name, given=given
                )
            return _scaled(scene, stated)
        if not given:
            return _scaled(scene, _with_offset_checked(layers, stated, name))
    tagged = {} if given else _tagged(layers)
    given = given or (None if tagged or is_float else scaling_labelled(name))
    scalings = tagged or dict.fromkeys(layers, SCALINGS[given or REFLECTANCE])
    scene, samples = _without_dead_bands(scene, _sample(layers, 1 if given or tagged else 3))
    _refuse_uncorrected(scene, samples)
    stored = {band: _measured(sample) for band, sample in samples.items()}
    values = np.concatenate([scalings[band].to_reflectance(each) for band, each in stored.items()])
    if len(values) and not (given or tagged or (is_float and could_be_reflectance(values, 0.99))):
        raise _unknown(name, values)
    if len(values) and not could_be_reflectance(values):
        numbers = np.concatenate(list(stored.values()))
        raise _implausible(name, given or tr("in the file"), numbers, values)
    return _scaled(scene, {band.name: scalings[band.name] for band in scene.bands})


def _scaled(scene: Scene, scalings: Mapping[str, Scaling]) -> Scene:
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


def _without_dead_bands(scene: Scene, samples: Sampled) -> tuple[Scene, Sampled]:
    """A band that is fill where the others are not would mask every pixel."""

    in_a_cube = is_spectrum(scene.bands)

    def dead(among: Sampled) -> list[str]:
        counts = {band: _count_measured(each, in_a_cube) for band, each in among.items()}
        is_telling = max(counts.values()) >= FEWEST_PIXELS_FOR_A_DEAD_BAND
        return [band for band, count in counts.items() if is_telling and not count]

    if not dead(samples):
        return scene, samples
    samples = _sample({band: scene.layers[band] for band in samples}, _PATCHES_FOR_A_DEAD_BAND)
    if names := dead(samples):
        warn("Left out, as they hold nothing but fill: {bands}.", bands=listing(names))
    return scene.without(names), {band: samples[band] for band in samples if band not in names}


def _count_measured(sample: np.ndarray, in_a_cube: bool) -> int:
    """Cubes also fill the bands that water vapour blinds with one number, such as 0 or -0.01."""
    measured = sample[np.isfinite(sample)]
    is_blinded = in_a_cube and len(measured) and measured.min() == measured.max() <= 0
    return 0 if is_blinded else len(measured)


def _refuse_uncorrected(scene: Scene, samples: Sampled) -> None:
    """Oxygen and water vapour cut dips into radiance that no ground has."""
    if not is_spectrum(scene.bands):
        return
    levels = {
        band.wavelength_nm: np.median(measured)
        for band in scene.bands
        if band.wavelength_nm and len(measured := _measured(samples.get(band.name, np.empty(0))))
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


def _with_offset_checked(
    layers: dict[str, StoredBand], stated: dict[str, Scaling], name: str
) -> dict[str, Scaling]:
    """With the +1000 in, next to nothing is stored below 700."""
    visible = {band: each for band, each in layers.items() if band in ("B02", "B04", "B12")}
    stored = _measured(np.concatenate(list(_sample(visible or layers, patches=6).values())))
    if np.count_nonzero(stored < 700) > 0.002 * len(stored):
        warn(
            "The STAC item of {name} lists an offset, but the pixels show that it has been "
            "removed, so it is not applied.",
            name=name,
        )
        return {band: Scaling(each.gain) for band, each in stated.items()}
    raise InputError(
        "The STAC item of {name} says that the +1000 offset is still in, which such items "
        "often say wrongly, and the pixels cannot settle it. Set the scaling (--scaling) to "
        "x10000+1000 if it is in, or to x10000 if it is not.",
        name=name,
    )


def _sample(layers: Mapping[str, StoredBand], patches: int) -> Sampled:
    """Stored numbers, with NaN for fill, from the first few patches of the first few files."""
    found: dict[StoredBand, np.ndarray] = {}
    with Readers() as readers:
        for file, own in list(by_file(layers.values()).items())[:4]:
            shape = (16, file.shape[1]) if file.is_striped else (_PATCH_SIDE, _PATCH_SIDE)
            windows = list(Region.of(file.pixel_grid).windows(*shape))
            # Steps of the golden ratio, from the middle, spread the patches over the raster.
            order = np.argsort((np.arange(len(windows)) - len(windows) // 2) * 0.618034 % 1)
            parts, filled = [], 0.0
            for position in order:
                bands = readers.read(file, [layer.index for layer in own], windows[position])
                step = bands[0].size // _PIXELS_A_PATCH | 1
                stored = np.array([band.ravel()[::step] for band in bands], float).T
                stored[stored == np.array([layer.nodata for layer in own], float)] = np.nan
                parts.append(without_fill(stored))
                filled += min(np.count_nonzero((parts[-1] > 0).any(axis=1)) / _ENOUGH_PIXELS, 1)
                if filled >= patches:
                    break
            found |= zip(own, np.vstack(parts).T, strict=True)
    return {band: found[layer] for band, layer in layers.items() if layer in found}


def _measured(sample: np.ndarray) -> np.ndarray:
    """Less the fill. Where that was scaled along with a band, it lands on the offset."""
    return sample[np.isfinite(sample) & ~np.isin(sample.round(6), (0, -0.1, -0.2))]


def _unknown(name: str, stored: np.ndarray) -> InputError:
    return InputError(
        "{name} holds numbers from {low:.6g} to {high:.6g}, and does not say how they become "
        "reflectance. Set the scaling (--scaling) to one of: {choices}. Sentinel-2 is "
        "x10000+1000 as ESA has stored it since 2022, and x10000 before that or from Earth "
        "Engine's harmonized collection. Radiance and raw counts cannot be used.",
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
