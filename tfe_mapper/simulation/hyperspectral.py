"""A simulated scene as an imaging spectrometer sees it: EnMAP Level-2A, exported by EnMAP-Box."""

from pathlib import Path

import numpy as np

from ..progress import checkpoint
from ..scenes.scene import DATE_TAG
from .acquisition import Acquisition, seen_reflectance
from .geotiff import new_geotiff
from .grid import PIXEL_M, SIDE_M, coarsened, random_field
from .ground import Ground
from .minerals import Curve
from .quality import scene_classes

ENMAP_PIXEL_M = 30
_SCALE, _NODATA = 0.0001, -32768
_BANDS_AT_ONCE = 32

# As in EnMAP, the two detectors overlap, so the wavelengths step back once.
_VNIR_NM, _SWIR_NM = np.linspace(420, 993, 91), np.linspace(902, 2450, 133)
_WAVELENGTH_NM = np.r_[_VNIR_NM, _SWIR_NM].round(2)
_IS_SWIR = np.arange(len(_WAVELENGTH_NM)) >= len(_VNIR_NM)
_FWHM_NM = np.where(_IS_SWIR, 12.0, 8.0)
# No light gets through the water vapour here. Real products hold fill or junk, so both occur.
_IS_FILL = (_WAVELENGTH_NM > 1330) & (_WAVELENGTH_NM < 1460)
_IS_JUNK = (_WAVELENGTH_NM > 1790) & (_WAVELENGTH_NM < 1960)
_JUNK_MEAN, _JUNK_SPREAD = 0.2, 0.4

_VAPOUR_DEPTH = Curve(
    0.0,
    peaks=(
        *((725, 12, 0.15), (820, 12, 0.15), (940, 22, 0.8), (1135, 25, 0.9)),
        *((1395, 45, 3.0), (1875, 55, 3.0), (2550, 80, 1.5)),
    ),
)(_WAVELENGTH_NM)
# Noise in reflectance grows where little light arrives: in the blue, the far SWIR and the vapour.
_NOISE = np.exp(_VAPOUR_DEPTH) * np.where(
    _IS_SWIR,
    np.interp(_WAVELENGTH_NM, (1700, 2450), (0.002, 0.0035)),
    np.interp(_WAVELENGTH_NM, (420, 500), (0.002, 0.0012)),
)
_RELATIVE_NOISE = np.where(_IS_SWIR, 0.012, 0.008)
# Standard deviations of what the atmospheric correction and the calibration get wrong.
_HAZE_AT_550_NM, _VAPOUR_SHARE, _BAND_GAIN = 0.002, 0.03, 0.005
_HAZE_PATCH_M, _VAPOUR_PATCH_M = 900, 500


def write_enmap(
    rng: np.random.Generator, ground: Ground, scene: Acquisition, folder: Path, pixel_m: int
) -> Path:
    """Write the ground under this scene's light and cloud as a cube, with SCL as its last band."""
    if pixel_m <= 0 or pixel_m % PIXEL_M or SIDE_M % pixel_m:
        raise ValueError(f"a pixel is a multiple of {PIXEL_M} m dividing {SIDE_M} m, not {pixel_m}")
    path = folder / f"SIMULATED_hyperspectral_{scene.overpass.date:%Y%m%d}_{pixel_m}m.tif"
    classes = scene_classes(scene, pixel_m).astype(np.int16)
    pixels = np.concatenate([_recorded(rng, ground, scene, pixel_m // PIXEL_M), classes[None]])
    is_good = ~(_IS_FILL | _IS_JUNK)
    with new_geotiff(path, pixels, nodata=_NODATA, interleave="band") as file:
        file.update_tags(**{DATE_TAG: scene.overpass.date.isoformat()})
        file.scales = [_SCALE] * len(_WAVELENGTH_NM) + [1]
        for band, wavelength_nm in enumerate(_WAVELENGTH_NM):
            file.set_band_description(band + 1, f"band {band + 1} ({wavelength_nm:g} Nanometers)")
            file.update_tags(
                band + 1,
                wavelength=f"{wavelength_nm:g}",
                wavelength_units="Nanometers",
                fwhm=f"{_FWHM_NM[band]:g}",
                bbl=int(is_good[band]),
            )
        file.set_band_description(file.count, "SCL")
    return path


def _recorded(
    rng: np.random.Generator, ground: Ground, scene: Acquisition, factor: int
) -> np.ndarray:
    """The stored values, as bands by rows by columns."""
    # Drawn first and on the 10 m grid, so that every pixel size has the same atmosphere.
    haze = _HAZE_AT_550_NM * coarsened(random_field(rng, _HAZE_PATCH_M), factor)[..., None]
    vapour = _VAPOUR_SHARE * coarsened(random_field(rng, _VAPOUR_PATCH_M), factor)[..., None]
    gains = 1 + _BAND_GAIN * rng.standard_normal(len(_WAVELENGTH_NM))

    stored = np.full((len(_WAVELENGTH_NM), *haze.shape[:2]), _NODATA, np.int16)
    good = np.flatnonzero(~(_IS_FILL | _IS_JUNK))
    for bands in np.split(good, range(_BANDS_AT_ONCE, len(good), _BANDS_AT_ONCE)):
        checkpoint()
        nm = _WAVELENGTH_NM[bands]
        seen = seen_reflectance(ground, scene.illumination, scene.cloud, scene.cloud_shadow, nm)
        corrected = coarsened(seen, factor) * gains[bands] * (1 - vapour * _VAPOUR_DEPTH[bands])
        corrected += haze * (nm / 550) ** -1.3
        noise = np.hypot(_NOISE[bands], _RELATIVE_NOISE[bands] * corrected)
        corrected += noise * rng.standard_normal(corrected.shape, dtype=np.float32)
        stored[bands] = np.rint(corrected / _SCALE).transpose(2, 0, 1)
    junk = rng.normal(_JUNK_MEAN, _JUNK_SPREAD, stored[_IS_JUNK].shape)
    stored[_IS_JUNK] = np.rint(junk.clip(-3, 3) / _SCALE)
    return stored
