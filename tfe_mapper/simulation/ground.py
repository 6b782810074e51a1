"""The ground on one date: its grade, all else that changes its colour, and its reflectance."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage
from scipy.special import expit

from .grid import coarsened, random_field
from .landforms import BENCH_HEIGHT_M, LandCover, Landforms
from .minerals import Curve, composition, mixture_reflectance, silica_pct

_ROCKS = tuple(kind for kind in LandCover if kind <= LandCover.TAILINGS)
_STOCKPILE_GRADES_PCT = (56.0, 44.0, 33.0, 50.0)
_ROUGHNESS = 0.72  # broken rock shades itself, so it is darker than its powder

_FOREST = Curve(
    0.02, edges=((718, 13, 0.27), (1400, 90, -0.15), (1900, 90, -0.08)), peaks=((552, 32, 0.03),)
)
_GRASS = Curve(
    0.045, edges=((716, 15, 0.31), (1400, 90, -0.12), (1900, 90, -0.11)), peaks=((562, 45, 0.045),)
)
_SOIL = Curve(0.045, edges=((545, 60, 0.09), (950, 220, 0.2)), bands=((2205, 45, 0.28),))
_WATER = Curve(0.05, edges=((700, 40, -0.046),), peaks=((550, 70, 0.035),))
_ROOF = Curve(0.5, edges=((560, 50, -0.2), (850, 80, 0.2), (1700, 300, -0.1)))
_DUST = Curve(0.08, edges=((560, 60, 0.13), (1000, 250, 0.09)))


@dataclass(frozen=True, eq=False)
class Ground:
    """The surface. Heights are on the fine grid, and all else on the 10 m grid.

    Attributes
    ----------
    shares
        The part of each pixel that each cover takes.
    rock_tfe_pct
        The grade of whatever rock shows in the pixel.
    oxidation, hydration, chlorite, coarseness, moisture
        As in the mineral model. None of them follows the grade.
    dust
        The part of the rock that wind-blown dust hides.
    grassiness
        0 for forest and 1 for grass.
    texture
        A factor on the brightness of vegetation and soil.
    """

    elevation_m: np.ndarray
    shares: dict[LandCover, np.ndarray]
    rock_tfe_pct: np.ndarray
    oxidation: np.ndarray
    hydration: np.ndarray
    chlorite: np.ndarray
    coarseness: np.ndarray
    moisture: np.ndarray
    dust: np.ndarray
    grassiness: np.ndarray
    texture: np.ndarray

    @property
    def cover(self) -> np.ndarray:
        """The :class:`LandCover` that takes most of each pixel."""
        kinds = np.array(list(self.shares), dtype=np.uint8)
        return kinds[np.argmax(list(self.shares.values()), axis=0)]

    @property
    def rock_sio2_pct(self) -> np.ndarray:
        """The silica in the minerals of whatever rock shows in each pixel."""
        rock = self.rock_tfe_pct, self.oxidation, self.hydration, self.chlorite
        return silica_pct(composition(*rock))

    def reflectance(self, wavelength_nm: np.ndarray) -> np.ndarray:
        """Rows by columns by wavelengths. Covers lie side by side, so they mix by area."""
        rock_share = np.sum([self.shares[kind] for kind in _ROCKS], axis=0)
        plants = self.shares[LandCover.VEGETATION] * self.texture
        areas = {
            _FOREST: plants * (1 - self.grassiness),
            _GRASS: plants * self.grassiness,
            _SOIL: self.shares[LandCover.SOIL] * self.texture,
            _WATER: self.shares[LandCover.WATER],
            _ROOF: self.shares[LandCover.ROOF],
            _DUST: rock_share * self.dust,
        }
        spectra = np.array([curve(wavelength_nm) for curve in areas])
        reflectance = np.stack(list(areas.values()), axis=-1) @ spectra
        rocky = rock_share > 0
        fractions = composition(
            self.rock_tfe_pct[rocky],
            self.oxidation[rocky],
            self.hydration[rocky],
            self.chlorite[rocky],
        )
        rock = mixture_reflectance(
            fractions, wavelength_nm, self.coarseness[rocky], self.moisture[rocky]
        )
        reflectance[rocky] += _ROUGHNESS * (rock_share * (1 - self.dust))[rocky, None] * rock
        return reflectance


def expose_ground(rng: np.random.Generator, site: Landforms, ore_pct: np.ndarray) -> Ground:
    """The ground on the first date, when the pit shows these grades."""
    shares = {kind: coarsened(site.cover == kind) for kind in LandCover}
    waste_pct = np.clip(14 + 2.5 * random_field(rng, 70), 7, 22)
    piles, _ = ndimage.label(shares[LandCover.STOCKPILE] > 0)
    grades_pct = {
        LandCover.PIT: ore_pct,
        LandCover.ROAD: 0.9 * waste_pct,
        LandCover.WASTE_DUMP: waste_pct,
        LandCover.STOCKPILE: np.take(_STOCKPILE_GRADES_PCT, piles, mode="wrap"),
        LandCover.TAILINGS: 10 + 1.2 * random_field(rng, 150),
    }
    weights = np.array([shares[kind] for kind in grades_pct])
    iron = np.sum(weights * list(grades_pct.values()), axis=0)
    tailings, roads = shares[LandCover.TAILINGS], shares[LandCover.ROAD]
    dumps = shares[LandCover.WASTE_DUMP]
    grain = 0.05 * random_field(rng, 120) + 0.03 * random_field(rng, 10)
    by_water = ndimage.gaussian_filter(shares[LandCover.WATER], 4)
    return Ground(
        elevation_m=site.elevation_m,
        shares=shares,
        rock_tfe_pct=iron / np.maximum(weights.sum(axis=0), 1e-9),
        oxidation=expit(
            0.5 + 0.55 * random_field(rng, 300) - 0.5 * coarsened(site.depth) - 1.5 * tailings
        ),
        hydration=expit(-1.1 + 0.55 * random_field(rng, 220)),
        chlorite=expit(random_field(rng, 90)) * (0.8 * dumps + 0.5 * tailings),
        coarseness=np.exp(grain + 0.17 * coarsened(site.rubble) + 0.5 * dumps),
        moisture=np.minimum(
            0.2 * expit(random_field(rng, 160) - 1) + by_water * (0.3 + tailings), 1
        ),
        dust=0.11 * expit(random_field(rng, 200) - 1) + 0.25 * ndimage.gaussian_filter(roads, 1),
        grassiness=np.maximum(
            expit(2 * random_field(rng, 350, smoothness=0.7) - 1.5), coarsened(site.crops)
        ),
        texture=np.exp(0.11 * random_field(rng, 25, smoothness=0.3)),
    )


def mine_deeper(ground: Ground, site: Landforms, ore_pct: np.ndarray) -> Ground:
    """The ground once the cut is a bench deeper, where it shows these grades."""
    cut_share = coarsened(site.cut)
    return replace(
        ground,
        elevation_m=ground.elevation_m - BENCH_HEIGHT_M * site.cut,
        rock_tfe_pct=ground.rock_tfe_pct + cut_share * (ore_pct - ground.rock_tfe_pct),
    )
