"""How often the search finds misplaced assays, and how often it accuses well-placed ones.

Run ``python -m benchmarks.shifts``; it prints Markdown.
"""

import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import rasterio
from scipy.interpolate import griddata

from tfe_mapper.features.misplacement import find_shift
from tfe_mapper.geo.coordinates import Points
from tfe_mapper.scenes.masks import Masks
from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.scenes.scene import Scene
from tfe_mapper.simulation.landsat_product import write_landsat
from tfe_mapper.simulation.mine import Mine, write_hyperspectral
from tfe_mapper.simulation.sentinel2_product import write_sentinel2
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.locations import locate
from tfe_mapper.tables.table import Table

from .accuracy_tasks import REAL_ASSAYS, TRAINING_ROWS
from .mines import ASSAY_ERROR_PCT
from .studies import each_site, seeds_of, study_parser
from .timing import print_table

_FIELDS = ("limesoda-bb250", "limesoda-g150", "limesoda-mg112")
_FIELD_PIXEL_M = 10


@dataclass(frozen=True, eq=False)
class Case:
    """Well-placed assays. Where the scene shows their grades, they are also tried misplaced."""

    name: str
    scene: Scene
    xy: np.ndarray
    grades: np.ndarray
    is_shown: bool = True


def smooth_field(rng: np.random.Generator, xy: np.ndarray, range_m: float) -> np.ndarray:
    """Random values that vary smoothly with position."""
    waves = xy @ rng.normal(0, 1 / range_m, (2, 200)) + rng.uniform(0, 2 * np.pi, 200)
    return 30 + 0.8 * np.cos(waves).sum(axis=1)


def mine_cases(mine: Mine, folder: Path) -> Iterator[Case]:
    """A mine's assays, poorer campaigns, grades that mean nothing, and other sensors."""
    rng = np.random.default_rng(mine.seed)
    scene = open_scene(write_sentinel2(mine.first, folder))
    xy, grades = locate(mine.assays).xy, mine.assays.numbers("TFe_pct")
    yield Case("82 assays", scene, xy, grades)
    for count in (30, 15):
        rows = rng.choice(len(xy), count, replace=False)
        yield Case(f"{count} assays", scene, xy[rows], grades[rows])
    yield Case("Noisy assays (5 points)", scene, xy, grades + rng.normal(0, 5, len(xy)))

    rows, columns = np.nonzero(mine.first.clear_rock)
    rock = np.transpose(mine.transform * (columns + 0.5, rows + 0.5))
    assayed = mine.first.tfe_pct[rows, columns] + rng.normal(0, ASSAY_ERROR_PCT, len(rock))
    nearest = (np.argsort(np.hypot(*(rock - each).T))[:200] for each in rng.choice(rock, 4))
    clusters = np.concatenate([rng.choice(each, 20, replace=False) for each in nearest])
    ore = rng.choice(np.flatnonzero(mine.first.clear_ore[rows, columns]), len(xy), replace=False)
    yield Case("Four clusters", scene, rock[clusters], assayed[clusters])
    yield Case("Ore alone", scene, rock[ore], assayed[ore])

    yield Case("Landsat", open_scene(write_landsat(mine.landsat, folder)), xy, grades)
    yield Case("Cube, 30 m", open_scene(write_hyperspectral(mine, folder)), xy, grades)
    for places in (xy, rock[clusters]):
        for noise in (rng.normal(30, 8, len(places)), rng.lognormal(0, 1.5, len(places))):
            yield Case("Random grades", scene, places, noise, False)
        for range_m in (100, 300, 1000):
            smooth = smooth_field(rng, places, range_m)
            yield Case("Smooth, unrelated grades", scene, places, smooth, False)


def gridded(table: Table, path: Path) -> Scene:
    """A scene in which each pixel has the reflectance of a table's nearest row."""
    points, bands = locate(table), [name for name in table.columns if name.startswith("B")]
    west, south, east, north = np.add(points.bounds, (-100, -100, 100, 100))
    x, y = np.arange(west, east, _FIELD_PIXEL_M), np.arange(north, south, -_FIELD_PIXEL_M)
    values = griddata(points.xy, table.matrix(bands) / 1e4, tuple(np.meshgrid(x, y)), "nearest")
    half = _FIELD_PIXEL_M / 2
    transform = rasterio.Affine(_FIELD_PIXEL_M, 0, west - half, 0, -_FIELD_PIXEL_M, north + half)
    with rasterio.open(
        path, "w", "GTiff", len(x), len(y), len(bands), points.crs, transform, "float32"
    ) as file:
        file.write(values.transpose(2, 0, 1).astype("float32"))
        file.descriptions = bands
    return open_scene(path)


def real_cases(seeds: Iterable[int], folder: Path) -> Iterator[Case]:
    """Each real table whole, and a subset of it for each seed."""
    salinity = read_table(REAL_ASSAYS / "salinity-points.csv")
    sets = [("Salinity, 90 m", salinity, open_scene(REAL_ASSAYS / "salinity-landsat.tif"), "EC")]
    for name in _FIELDS:
        table = read_table(REAL_ASSAYS / f"{name}.csv")
        scene = gridded(table, folder / f"{name}.tif")
        sets += [(name, table, scene, target) for target in ("SOC_pct", "clay_pct")]
    for name, table, scene, target in sets:
        xy, grades = locate(table).xy, table.numbers(target)
        yield Case(name, scene, xy, grades)
        for seed in seeds:
            rows = np.random.default_rng(seed).permutation(len(xy))[:TRAINING_ROWS]
            yield Case(name, scene, xy[rows], grades[rows])


def judge(case: Case, rng: np.random.Generator, tally: dict[str, list[float]]) -> None:
    """Search as given, misplaced in a random direction, and again with the named shift."""

    def search(xy: np.ndarray) -> np.ndarray | None:
        found = find_shift(case.scene, Masks(), Points(xy, case.scene.grid.crs), case.grades)
        return None if found is None else np.array([found.east_m, found.north_m])

    start = time.perf_counter()
    tally["false"].append(search(case.xy) is not None)
    tally["seconds"].append(time.perf_counter() - start)
    for metres in (60, 200) if case.is_shown else ():
        angle = rng.uniform(0, 2 * np.pi)
        error = metres * np.array([np.cos(angle), np.sin(angle)])
        shift = search(case.xy + error)
        tally[f"found {metres}"].append(shift is not None)
        if shift is not None:
            tally["miss"].append(np.hypot(*(shift + error)))
            tally["again"].append(search(case.xy + error + shift) is not None)


def _row(name: str, tally: dict[str, list[float]]) -> list[str]:
    counted = (tally[key] for key in ("false", "found 60", "found 200", "again"))
    cells = [f"{sum(each)} of {len(each)}" if each else "" for each in counted]
    miss = f"{np.median(tally['miss']):.0f}, {max(tally['miss']):.0f}" if tally["miss"] else ""
    return [name, *cells, miss, f"{np.median(tally['seconds']):.2f}"]


def main() -> None:
    seeds = seeds_of(study_parser(__doc__, first_seed=0).parse_args())
    rng = np.random.default_rng(seeds.start)
    tallies: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for site in each_site(seeds):
        for case in mine_cases(site.mine, site.folder):
            judge(case, rng, tallies[case.name])
    with tempfile.TemporaryDirectory() as folder:
        for case in real_cases(seeds, Path(folder)) if REAL_ASSAYS.is_dir() else ():
            judge(case, rng, tallies[case.name])

    title = f"Misplaced assays: {len(seeds)} simulated mines, and subsets of real tables"
    counts = ["False alarms", "60 m found", "200 m found", "Alarms after the shift"]
    header = ["Assays", *counts, "Miss: median, worst (m)", "Seconds"]
    print_table(title, header, (_row(*each) for each in tallies.items()))


if __name__ == "__main__":
    main()
