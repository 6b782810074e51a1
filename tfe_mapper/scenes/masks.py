"""Which pixels show clear, bare ground.

Quality layers call dark ore water or shadow, so those flags hold only where the spectrum does not
look like sunlit ore. Magnetite is dark but flat; water and shade fade into the infrared.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np

from ..bands.band import COLOURS_NM, Band
from ..bands.fill import POSSIBLE_REFLECTANCE, is_covariate_fill
from ..translation import listing, tr
from .quality import CLEAR, DARK, flagged_by, is_final
from .scene import Scene, StoredBand
from .status import Status

Colours = Mapping[str, np.ndarray]

_SHADOW, _WATER = np.uint8(Status.SHADOW), np.uint8(Status.WATER)
_CAST_SHADOW_BASELINE = 4  # until then, SCL's class 2 was any dark feature

# The light, in nm, that each colour may be.
_COLOURS = {
    "blue": (440, 515),
    "green": (520, 600),
    "red": (630, 690),
    "nir": (760, 910),
    "swir1": (1550, 1750),
    "swir2": (2080, 2350),
}
_LOWEST, _HIGHEST = POSSIBLE_REFLECTANCE
_SATURATED_DN = {"uint8": 255, "int16": 32767}


@dataclass(frozen=True, kw_only=True)
class Masks:
    """The masks that can be switched. Fill, saturation, cloud and snow are always masked."""

    shadow: bool = True
    vegetation: bool = True
    water: bool = True
    ndvi: float = 0.3

    def applied(self, scene: Scene) -> list[Status]:
        """The masks that are on and that the scene has the layers for, or has had applied."""
        if scene.parts:
            each_date = list(map(self.applied, scene.sources))
            return [mask for mask in self._switches() if all(mask in own for own in each_date)]
        colours = mask_bands(scene.bands).keys()
        able = flagged_by(scene.quality.keys() - scene.empty_quality)
        if colours >= {"red", "nir"}:
            able.add(Status.VEGETATION)
        if "green" in colours and colours & {"nir", "swir1", "swir2"}:
            able.add(Status.WATER)
        on = self._switches()
        return [each for each in on if (on[each] and each in able) or each.label in scene.masked]

    def lacking(self, scene: Scene) -> tuple[str, ...]:
        """The English names of the masks that are on, but cannot be applied."""
        applied = self.applied(scene)
        return tuple(s.label for s, on in self._switches().items() if on and s not in applied)

    def _switches(self) -> dict[Status, bool]:
        return {
            Status.CLOUD: True,
            Status.SHADOW: self.shadow,
            Status.VEGETATION: self.vegetation,
            Status.WATER: self.water,
        }

    def settle(self, status: np.ndarray, colours: Colours, baseline: float | None) -> None:
        """Turn the quality layers' flags into final statuses, given reflectance by colour."""
        if status.max() > Status.CLOUD:
            self._review_flags(status, colours, baseline)
        infrared = _infrared(colours)
        if infrared is not None and "green" in colours:
            green = colours["green"]
            faded = infrared < 0.7 * green
            if faded.any():
                faded &= status == CLEAR
                status[faded & (green > 0.4) & (infrared < 0.3 * green)] = Status.SNOW
                if self.water:
                    status[faded & (green <= 0.4) & (infrared < 0.1)] = Status.WATER
        if self.vegetation and {"red", "nir"} <= colours.keys():
            leafy = colours["nir"] * (1 - self.ndvi) > colours["red"] * (1 + self.ndvi)
            if leafy.any():
                leafy &= colours["red"] != 0  # a dead band, which would make all ground green
                status[leafy & (status == CLEAR)] = Status.VEGETATION

    def _review_flags(self, status: np.ndarray, colours: Colours, baseline: float | None) -> None:
        pixels = np.flatnonzero((status == DARK) | (status == _SHADOW) | (status == _WATER))
        flag = status[pixels]
        is_cast = baseline is None or baseline >= _CAST_SHADOW_BASELINE
        lifted = _is_ore(flag, {name: each[pixels] for name, each in colours.items()}, is_cast)
        lifted |= np.where(flag == _WATER, not self.water, not self.shadow)
        status[pixels] = np.where(lifted, CLEAR, np.where(flag == _WATER, _WATER, _SHADOW))


def lacking_sentences(lacking: Collection[str]) -> list[str]:
    """What the log and the reports say of the masks that could not be applied."""
    flagged = [tr(each.label) for each in (Status.CLOUD, Status.SHADOW) if each.label in lacking]
    spectral = [
        tr(each.label) for each in (Status.VEGETATION, Status.WATER) if each.label in lacking
    ]
    no_layer = tr(
        "Not masked: {masks}. The scene has no quality layer for that (SCL, QA_PIXEL, Fmask or "
        "UDM2). Check that the area is clear.",
        masks=listing(flagged),
    )
    no_bands = tr(
        "Not masked: {masks}. The scene's green, red or near-infrared band is missing or unknown. "
        "If it has them, name the bands (--band-order), or give --sensor or --wavelengths.",
        masks=listing(spectral),
    )
    return [no_layer] * bool(flagged) + [no_bands] * bool(spectral)


def _is_ore(flag: np.ndarray, colours: Colours, is_cast: bool) -> np.ndarray:
    """Which flagged pixels look like sunlit ore. Without the bands to tell, the flags stand."""
    if not {"green", "red", "nir"} <= colours.keys():
        return np.zeros(len(flag), bool)
    green, red, nir = colours["green"], colours["red"], colours["nir"]
    infrared = _infrared(colours)
    rock = (green >= 0.038) & (infrared >= 0.8 * green)
    if infrared is not nir:
        # Shade, and sun glint on water, can be as dark and flat as magnetite, but neither rises
        # into the short-wave infrared.
        rising = (infrared >= 0.045) & (infrared > 1.3 * nir) & (infrared > 1.15 * green)
        rock &= rising | ((infrared >= 0.075) & (np.maximum(infrared, red) >= green))
    dark_rock = rock & (green < 0.13) & (nir < 1.4 * red)
    # A cloud's shadow is placed by geometry, so it yields only to the iron oxides' own marks: the
    # dip near 1 um, or a rise that goes on past 2 um.
    oxide = unlike_soil = nir < 0.96 * red
    if {"swir1", "swir2"} <= colours.keys():
        oxide = oxide | ((nir < 1.05 * red) & (colours["swir2"] > 1.1 * colours["swir1"]))
        # The terrain's shadow comes from a DEM that is older than the pit, so it yields sooner.
        unlike_soil = oxide | (colours["swir2"] > 1.02 * colours["swir1"])
    dark = dark_rock & unlike_soil if is_cast else rock
    return np.select([flag == DARK, flag == _WATER], [dark, dark_rock], dark_rock & oxide)


def _infrared(colours: Colours) -> Any:
    """The brighter short-wave band; failing those the near infrared; failing that None."""
    swir = [colours[name] for name in ("swir1", "swir2") if name in colours]
    return reduce(np.maximum, swir) if swir else colours.get("nir")


def mask_bands(bands: Collection[Band]) -> dict[str, str]:
    """The names of the bands that the spectral tests read, by colour."""
    return bands_of_colours(bands, _COLOURS.keys() - {"blue"})


def bands_of_colours(bands: Collection[Band], colours: Collection[str]) -> dict[str, str]:
    """The name of the band that is nearest to each of some colours, where there is one."""
    light = {band.name: band.nominal_nm for band in bands if band.nominal_nm}
    # Providers number their two short-wave bands from 1 or from 2.
    swir = sorted(b.name for b in bands if not b.wavelength_nm and "swir" in b.name.casefold())
    if len(swir) == 2:
        light |= {swir[0]: COLOURS_NM["swir1"], swir[1]: COLOURS_NM["swir2"]}
    near = {
        colour: [
            (abs(nm - COLOURS_NM[colour]), name) for name, nm in light.items() if low <= nm <= high
        ]
        for colour, (low, high) in _COLOURS.items()
        if colour in colours
    }
    return {colour: min(found)[1] for colour, found in near.items() if found}


def unusable(layer: StoredBand, stored: np.ndarray) -> np.ndarray:
    """Which of a band's numbers are fill or saturated."""
    if layer.is_covariate:
        return is_covariate_fill(stored) | (stored == layer.nodata)
    values = layer.values(stored)
    bad = ~((values > _LOWEST) & (values < _HIGHEST))
    for code in _codes(layer):
        bad |= stored == code
    return bad


def mark_fill(status: np.ndarray, bands: Mapping[StoredBand, np.ndarray]) -> None:
    """Mark fill, tagged or not, and saturation. A band's extremes show if it can hold any."""
    dark_in_all = True
    saturated = []
    for layer, stored in bands.items():
        extremes = np.array([stored.min(), stored.max()])
        if (extremes == layer.nodata).all():
            status[:] = Status.NO_DATA
            return
        low, high = layer.values(extremes)
        dark_in_all &= not low > 0
        coded = any(extremes[0] <= code <= extremes[1] for code in _codes(layer))
        if coded or not _LOWEST < low <= high < _HIGHEST:
            full = stored == _saturated_dn(layer)
            status[unusable(layer, stored) & ~full] = Status.NO_DATA
            saturated.append(full)
    if dark_in_all:
        dark = [layer.values(stored) <= 0 for layer, stored in bands.items()]
        status[np.logical_and.reduce(dark)] = Status.NO_DATA
    if saturated:
        status[np.logical_or.reduce(saturated) & ~is_final(status)] = Status.SATURATED
    if len(saturated) == len(bands):
        status[np.logical_and.reduce(saturated)] = Status.NO_DATA


def _saturated_dn(layer: StoredBand) -> int:
    return _SATURATED_DN.get(layer.dtype, 65535)


def _codes(layer: StoredBand) -> list[float]:
    """The stored numbers that are no measurement. An offset exists so that 0 can mean fill."""
    codes = [_saturated_dn(layer), layer.nodata, 0 if layer.scaling.offset < 0 else None]
    return [code for code in codes if code is not None]
