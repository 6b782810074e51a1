"""Emissivity from thermal radiance: calibration, downwelling, and the sample's temperature."""

from dataclasses import astuple, dataclass, replace

import numpy as np

from ..errors import InputError
from ..translation import tr
from .quantities import EMISSIVITY
from .readers.scan import FEWEST_BANDS, Scan

ZERO_CELSIUS_K = 273.15
METHOD_COLUMN = "temperature_method"
GIVEN, SMOOTHNESS, MAXIMUM, AUTO = "given", "smoothness", "maximum-emissivity", "auto"

_C1_W_UM4_M2_SR = 1.191042e8
_C2_UM_K = 14387.77
_GOLD_EMISSIVITY = 0.05
_SKY_LINES_NM = (8120.0, 8600.0)
_PEAK_SEARCHED_NM = (7500.0, 13000.0)
# Tried in steps of 0.1 K around the coldest temperature that keeps the emissivity below 1.
_TRIED_K = np.arange(-30, 301) / 10
_STEPS_TO_SHOULDER = 50
_CLEAR_DIP = 0.7
_POSSIBLE = (-0.02, 1.02)
_NOISY_SHARE = 0.02


@dataclass(frozen=True)
class Temperatures:
    """The state of the blackbodies and the gold plate, in degrees Celsius; None is unknown."""

    cold_c: float | None = None
    warm_c: float | None = None
    plate_c: float | None = None
    plate_emissivity: float | None = None

    def over(self, other: "Temperatures") -> "Temperatures":
        """These values, and the other's where these are unknown."""
        pairs = zip(astuple(self), astuple(other), strict=True)
        return Temperatures(*(theirs if own is None else own for own, theirs in pairs))


@dataclass(frozen=True, eq=False)
class ReferenceSignals:
    """The signals of the blackbodies, None where all is radiance already, and of the plate."""

    cold: np.ndarray | None
    warm: np.ndarray | None
    plate: np.ndarray


@dataclass(frozen=True, eq=False)
class Radiance:
    """What leaves a sample (the scan's values) and what falls on it, in W/m2/sr/um."""

    scan: Scan
    downwelling: np.ndarray

    @property
    def wavelengths_nm(self) -> np.ndarray:
        """The bands of both."""
        return self.scan.wavelengths_nm

    def between(self, low_nm: float, high_nm: float) -> "Radiance":
        """The measured bands in a range."""
        kept = (self.wavelengths_nm >= low_nm) & (self.wavelengths_nm <= high_nm)
        kept &= np.isfinite(self.scan.values + self.downwelling)
        return Radiance(self.scan.bands(kept), self.downwelling[kept])

    def emissivity_at(self, kelvin: float | np.ndarray) -> np.ndarray:
        """(sample - downwelling) / (blackbody - downwelling)."""
        blackbody = planck(self.wavelengths_nm, kelvin)
        return (self.scan.values - self.downwelling) / (blackbody - self.downwelling)


@dataclass(frozen=True)
class Retrieval:
    """How an unknown temperature is found, and the range that is checked and kept."""

    method: str = AUTO
    maximum_emissivity: float = 0.97
    from_nm: float = 8000.0
    to_nm: float = 13000.0
    every_band: bool = False


def planck(wavelengths_nm: np.ndarray, kelvin: float | np.ndarray) -> np.ndarray:
    """A blackbody's radiance in W/m2/sr/um."""
    um = wavelengths_nm / 1000
    return _C1_W_UM4_M2_SR / (um**5 * np.expm1(_C2_UM_K / (um * kelvin)))


def calibrated(sample: Scan, calibration: ReferenceSignals, known: Temperatures) -> Radiance:
    """Turn signal into radiance, and take the plate's own emission from what it reflects."""
    wavelengths, values, plate = sample.wavelengths_nm, sample.values, calibration.plate
    if calibration.cold is not None and calibration.warm is not None:
        cold_k = _kelvin(known.cold_c, tr("the cold blackbody"), "--cold-c")
        warm_k = _kelvin(known.warm_c, tr("the warm blackbody"), "--warm-c")
        if warm_k <= cold_k:
            raise InputError("Its warm blackbody is not warmer than its cold one. Check both.")
        cold, warm = planck(wavelengths, cold_k), planck(wavelengths, warm_k)
        gain = (warm - cold) / (calibration.warm - calibration.cold)
        values, plate = (warm + gain * (signal - calibration.warm) for signal in (values, plate))
    own = _GOLD_EMISSIVITY if known.plate_emissivity is None else known.plate_emissivity
    if not 0 <= own < 1:
        raise InputError("The plate's emissivity is impossible. Set it (--plate-emissivity).")
    emitted = own * planck(wavelengths, _kelvin(known.plate_c, tr("the plate"), "--plate-c"))
    return Radiance(replace(sample, values=values), (plate - emitted) / (1 - own))


@np.errstate(all="ignore")
def emissivity_of(radiance: Radiance, retrieval: Retrieval) -> Scan:
    """The sample's emissivity at its own temperature or an estimate; refuse an impossible one."""
    window = radiance.between(retrieval.from_nm, retrieval.to_nm)
    if len(window.downwelling) < FEWEST_BANDS:
        raise InputError(
            "It has no usable bands from {low:g} to {high:g} nm. Check the wavelengths' unit, "
            "and that the two blackbodies differ.",
            low=retrieval.from_nm,
            high=retrieval.to_nm,
        )
    if np.mean(window.scan.values <= window.downwelling) > 0.25:
        raise InputError(
            "The sample is no brighter than the radiance that falls on it, so its emissivity "
            "would be physically impossible. Check that the sample and the plate were not "
            "swapped; indoors, heat the sample."
        )
    kelvin, method = radiance.scan.temperature_k, GIVEN
    if kelvin is None:
        kelvin, method = _estimate(radiance, window, retrieval)
    values = window.emissivity_at(kelvin)
    if not _is_possible(values):
        raise InputError(
            "At {kelvin:.1f} K its emissivity would run from {low:.2f} to {high:.2f}, which "
            "is physically impossible. Check the temperatures and the radiance's unit.",
            kelvin=kelvin,
            low=values.min(),
            high=values.max(),
        )
    kept = radiance if retrieval.every_band else window
    values = kept.emissivity_at(kelvin)
    return replace(
        kept.scan,
        values=np.where(np.isfinite(values), values, np.nan),
        quantity=EMISSIVITY,
        temperature_k=kelvin,
        details={**kept.scan.details, METHOD_COLUMN: method},
    )


def _kelvin(celsius: float | None, what: str, option: str) -> float:
    if celsius is None or not -200 < celsius < 1000:
        raise InputError(
            "The temperature of {what} is not known. Set it ({option}).",
            what=what,
            option=tr(option),
        )
    return celsius + ZERO_CELSIUS_K


def _is_possible(emissivity: np.ndarray) -> bool:
    inside = (emissivity >= _POSSIBLE[0]) & (emissivity <= _POSSIBLE[1])
    return bool(inside.mean() >= 1 - _NOISY_SHARE and 0.05 < np.median(emissivity) < 1.005)


def _estimate(radiance: Radiance, window: Radiance, retrieval: Retrieval) -> tuple[float, str]:
    if retrieval.method != MAXIMUM:
        kelvin = _smoothest(radiance, _kelvin_for_peak(window, 1.0))
        if retrieval.method == SMOOTHNESS and kelvin is None:
            raise InputError(
                "No temperature makes its emissivity clearly smoothest, which takes the sky's "
                "sharp lines. Give the temperature, or use the method maximum-emissivity."
            )
        if kelvin and (
            retrieval.method == SMOOTHNESS or _is_possible(window.emissivity_at(kelvin))
        ):
            return kelvin, SMOOTHNESS
    searched = radiance.between(*_PEAK_SEARCHED_NM)
    searched = searched if len(searched.downwelling) else window
    kelvin = _kelvin_for_peak(searched, retrieval.maximum_emissivity)
    if not 200 < kelvin < 700:
        raise InputError(
            "Its radiance would make the sample {kelvin:.0f} K, which is not physically "
            "plausible. Give the blackbodies, or radiance in W/m2/sr/um.",
            kelvin=kelvin,
        )
    return kelvin, MAXIMUM


def _kelvin_for_peak(radiance: Radiance, peak: float) -> float:
    """The temperature at which the largest emissivity is ``peak``."""
    um = radiance.wavelengths_nm / 1000
    emitted = (radiance.scan.values - (1 - peak) * radiance.downwelling) / peak
    kelvin = _C2_UM_K / (um * np.log1p(_C1_W_UM4_M2_SR / (um**5 * emitted)))
    return float(np.max(kelvin, where=emitted > 0, initial=0.0))


def _smoothest(radiance: Radiance, coldest_k: float) -> float | None:
    """The temperature at which the sky's lines vanish from the emissivity, if one stands out."""
    start, end = (np.abs(radiance.wavelengths_nm - nm).argmin() for nm in _SKY_LINES_NM)
    lines = radiance.between(*radiance.wavelengths_nm[[start, max(end - 1, 0)]])
    if len(lines.downwelling) < 8 or not 200 < coldest_k < 700:
        return None
    tried = round(coldest_k, 1) + _TRIED_K
    slope = np.gradient(lines.emissivity_at(tried[:, None]), axis=1, edge_order=2)
    roughness = np.mean(np.gradient(slope, axis=1, edge_order=2) ** 2, axis=1)
    best = int(roughness.argmin())
    shoulder = best + _STEPS_TO_SHOULDER
    if best and shoulder < len(tried) and roughness[best] < _CLEAR_DIP * roughness[shoulder]:
        return round(float(tried[best]), 1)
    return None
