"""One pass of a satellite over the simulated ground: what it records, and the truth behind it."""

import datetime
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from ..bands.sensors import LANDSAT, SENSORS
from .grid import PIXEL_M, coarsened, refined
from .ground import Ground
from .landforms import LandCover
from .lighting import Sun, cumulus, direct_beam, irradiance

ORE_CUTOFF_PCT = 25.0
_SUNLIT_BEAM, _SHADED_BEAM = 0.85, 0.6
_CLOUD_REFLECTANCE = 0.55
_CLOUD_MARGIN_PIXELS = 6  # the coarsest band smears a cloud this far
_NOISE, _RELATIVE_NOISE = 0.0008, 0.006


@dataclass(frozen=True)
class Overpass:
    """A sensor's visit, with its cloud's place east and north of the site's centre."""

    sensor: str
    date: datetime.date
    sun: Sun
    cloud_at_m: tuple[float, float]


@dataclass(frozen=True, eq=False)
class Acquisition:
    """A scene and its truth. Every array lies on the 10 m grid.

    Attributes
    ----------
    reflectance
        By band, with noise; a coarser band repeats its pixels, as nearest neighbour would.
    tfe_pct, sio2_pct
        The true grades; NaN where the ground is not mostly rock.
    cover
        The :class:`LandCover` of most of each pixel.
    illumination
        The direct sunlight that the relief allows: 0 in full shade, 1 on open, level ground.
    cloud, cloud_shadow
        Opacity, 0-1.
    shaded
        Benches that have lost over 40 % of the direct beam, away from the cloud and its shadow.
    clear_rock
        Sunlit benches, clear of roads, water, the cloud and its shadow: where one can sample.
    """

    overpass: Overpass
    reflectance: dict[str, np.ndarray]
    tfe_pct: np.ndarray
    sio2_pct: np.ndarray
    cover: np.ndarray
    illumination: np.ndarray
    cloud: np.ndarray
    cloud_shadow: np.ndarray
    shaded: np.ndarray
    clear_rock: np.ndarray

    @property
    def clear_ore(self) -> np.ndarray:
        """The clear rock whose true grade reaches ``ORE_CUTOFF_PCT``."""
        return self.clear_rock & (self.tfe_pct >= ORE_CUTOFF_PCT)


def native_pixel_m(band: str) -> int:
    """The size of a band's own pixels."""
    if band in (landsat.name for landsat in SENSORS[LANDSAT].bands):
        return 30
    return {"B01": 60, "B09": 60, "B02": 10, "B03": 10, "B04": 10, "B08": 10}.get(band, 20)


def seen_reflectance(
    ground: Ground,
    beam: np.ndarray,
    cloud: np.ndarray,
    shadow: np.ndarray,
    wavelength_nm: np.ndarray,
) -> np.ndarray:
    """What a perfect sensor would record, as rows by columns by wavelengths."""
    lit = ground.reflectance(wavelength_nm) * irradiance(beam * (1 - shadow), wavelength_nm)
    return lit + cloud[..., None] * (_CLOUD_REFLECTANCE - lit)


def acquire(rng: np.random.Generator, ground: Ground, overpass: Overpass) -> Acquisition:
    """Light the ground, put a cloud over it, and record it band by band."""
    bands = SENSORS[overpass.sensor].bands
    wavelength_nm = np.array([band.wavelength_nm for band in bands])
    beam = direct_beam(ground.elevation_m, overpass.sun)
    cloud, shadow = cumulus(rng, overpass.cloud_at_m, overpass.sun)
    seen = seen_reflectance(ground, beam, cloud, shadow, wavelength_nm)

    cover = ground.cover
    is_rock = cover <= LandCover.TAILINGS
    open_sky = ~ndimage.maximum_filter(cloud + shadow > 0, 2 * _CLOUD_MARGIN_PIXELS + 1)
    benches = open_sky & (ground.shares[LandCover.PIT] == 1)
    # A 20 m band mixes a pixel with its neighbours, so these must be benches too.
    unmixed = ndimage.minimum_filter(benches, 3)
    return Acquisition(
        overpass=overpass,
        reflectance={b.name: _recorded(rng, seen[..., i], b.name) for i, b in enumerate(bands)},
        tfe_pct=np.where(is_rock, ground.rock_tfe_pct, np.nan).astype(np.float32),
        sio2_pct=np.where(is_rock, ground.rock_sio2_pct, np.nan).astype(np.float32),
        cover=cover,
        illumination=beam,
        cloud=cloud,
        cloud_shadow=shadow,
        shaded=benches & (beam < _SHADED_BEAM),
        clear_rock=unmixed
        & (ndimage.minimum_filter(beam, 3) >= _SHADED_BEAM)
        & (beam >= _SUNLIT_BEAM),
    )


def _recorded(rng: np.random.Generator, reflectance: np.ndarray, band: str) -> np.ndarray:
    factor = native_pixel_m(band) // PIXEL_M
    native = coarsened(reflectance, factor)
    noise = np.hypot(_NOISE, _RELATIVE_NOISE * native) * rng.standard_normal(native.shape)
    return refined((native + noise).astype(np.float32), factor)
