"""A simulated open pit, seen by Sentinel-2 on two dates, by Landsat 8 and as a cube."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

import numpy as np
from rasterio.transform import Affine

from ..bands.sensors import LANDSAT, SENTINEL_2
from ..progress import checkpoint, track
from ..tables.files import write_table
from ..tables.table import Table
from .acquisition import Acquisition, Overpass, acquire
from .geotiff import write_dem, write_grade, write_silica, write_true_colour
from .grid import CRS, coarsened, grid_transform
from .ground import Ground, expose_ground, mine_deeper
from .hyperspectral import ENMAP_PIXEL_M, write_enmap
from .landforms import plan_site
from .landsat_product import write_landsat
from .lighting import Sun
from .ore_body import ore_grades_pct
from .sentinel2_product import write_sentinel2
from .survey import dig_blocks, pit_outline, take_assays

_FIRST = Overpass(SENTINEL_2, date(2023, 9, 28), Sun(48.0, 159.0), (-930, -300))
_LANDSAT = Overpass(LANDSAT, date(2023, 9, 30), Sun(46.0, 153.0), (1180, 820))
_SECOND = Overpass(SENTINEL_2, date(2024, 3, 18), Sun(48.0, 151.0), (330, -620))
_CUBE_STREAM, _LATER_STREAM = 1, 7  # random streams of their own, which change nothing else
_LATER_ASSAYS = 60


@dataclass(frozen=True, eq=False)
class Mine:
    """A simulated mine in memory. Its arrays share one 10 m grid, given by ``transform``.

    Attributes
    ----------
    first, second
        Sentinel-2 at the time of the assays, and some months later.
    landsat
        Landsat 8, two days after ``first``.
    ground, ground_later
        The surface under ``first`` and ``landsat``, and that under ``second``.
    mined
        The pixels whose grade differs between the dates, because they were mined deeper.
    assays
        82 rows: ``id``, ``x``, ``y``, ``crs``, ``TFe_pct``, ``SiO2_pct``, ``date``, ``simulated``.
    pit, blocks
        Polygons: the pit's outline, and dig blocks.
    """

    seed: int
    first: Acquisition
    second: Acquisition
    landsat: Acquisition
    ground: Ground
    ground_later: Ground
    mined: np.ndarray
    assays: Table
    pit: Table
    blocks: Table
    crs: str
    transform: Affine


@dataclass(frozen=True)
class MineFiles:
    """Where a mine was written. The multispectral scenes are product folders."""

    sentinel2: Path
    sentinel2_later: Path
    landsat: Path
    hyperspectral: Path
    assays: Path
    assays_later: Path
    true_grade: Path
    true_grade_later: Path
    true_silica: Path
    true_colour: Path
    dem: Path
    dem_later: Path


def simulate_mine(seed: int) -> Mine:
    """Build the mine of this seed."""
    rng = np.random.default_rng(seed)
    site = plan_site(rng)
    checkpoint()
    surface_pct, lower_pct = ore_grades_pct(rng, site)
    ground = expose_ground(rng, site, surface_pct)
    deeper = mine_deeper(ground, site, lower_pct)
    visits = ((ground, _FIRST), (deeper, _SECOND), (ground, _LANDSAT))
    first, second, landsat = (acquire(rng, *visit) for visit in track(visits))
    return Mine(
        seed=seed,
        first=first,
        second=second,
        landsat=landsat,
        ground=ground,
        ground_later=deeper,
        mined=coarsened(site.cut) > 0,
        assays=take_assays(rng, first),
        pit=pit_outline(site),
        blocks=dig_blocks(site),
        crs=CRS,
        transform=grid_transform(),
    )


def write_mine(mine: Mine, folder: Path) -> MineFiles:
    """Write the scenes as products, the assays as CSV, and the truth as GeoTIFFs."""
    folder.mkdir(parents=True, exist_ok=True)
    files = MineFiles(
        sentinel2=write_sentinel2(mine.first, folder),
        sentinel2_later=write_sentinel2(mine.second, folder),
        landsat=write_landsat(mine.landsat, folder),
        hyperspectral=write_hyperspectral(mine, folder),
        assays=folder / "SIMULATED_assays.csv",
        assays_later=folder / "SIMULATED_assays_later.csv",
        true_grade=folder / "SIMULATED_true_grade.tif",
        true_grade_later=folder / "SIMULATED_true_grade_later.tif",
        true_silica=folder / "SIMULATED_true_SiO2.tif",
        true_colour=folder / "SIMULATED_true_colour.tif",
        dem=folder / "SIMULATED_dem.tif",
        dem_later=folder / "SIMULATED_dem_later.tif",
    )
    write_table(mine.assays, files.assays)
    write_table(assays_of_both_dates(mine), files.assays_later)
    write_grade(mine.first, files.true_grade)
    write_grade(mine.second, files.true_grade_later)
    write_silica(mine.first, files.true_silica)
    write_true_colour(mine.first, files.true_colour)
    write_dem(mine.ground.elevation_m, files.dem)
    write_dem(mine.ground_later.elevation_m, files.dem_later)
    return files


def assays_of_both_dates(mine: Mine) -> Table:
    """The mine's table of assays, once the second date's have been added to it."""
    rng = np.random.default_rng(np.random.SeedSequence(mine.seed, spawn_key=[_LATER_STREAM]))
    old, new = mine.assays, take_assays(rng, mine.second, _LATER_ASSAYS, len(mine.assays) + 1)
    columns = {name: np.r_[cells, new.columns[name]] for name, cells in old.columns.items()}
    return Table(columns, name=old.name)


def write_hyperspectral(mine: Mine, folder: Path, pixel_m: int = ENMAP_PIXEL_M) -> Path:
    """Write the first date as an EnMAP-like cube inside ``folder``, and return its path."""
    rng = np.random.default_rng(np.random.SeedSequence(mine.seed, spawn_key=[_CUBE_STREAM]))
    return write_enmap(rng, mine.ground, mine.first, folder, pixel_m)
