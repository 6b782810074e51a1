"""What haze, wet ground and dimmer light do to a map of another date, with and without matching.

Run ``python -m benchmarks.dates``; it prints Markdown.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
from scipy.special import expit

from tfe_mapper.bands.sensors import SENSORS
from tfe_mapper.errors import InputError
from tfe_mapper.features.brightness import match_brightness
from tfe_mapper.scenes.masks import Masks
from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.scenes.places import read_windows
from tfe_mapper.scenes.quality import CLEAR
from tfe_mapper.simulation.acquisition import Acquisition, acquire
from tfe_mapper.simulation.grid import random_field
from tfe_mapper.simulation.mine import Mine
from tfe_mapper.simulation.sentinel2_product import write_sentinel2
from tfe_mapper.tools import AssaysToMap, Change, Map
from tfe_mapper.tools.change import ChangeResult

from .inputs import SHARED_DATA
from .mines import on_mine_grid
from .studies import each_site, mean_and_worst, seeds_of, study_parser
from .timing import print_table

WEATHERS = ("as before", "haze", "wet", "wet in patches", "20 % less light")
GROUNDS = ("unchanged", "partly mined")
# Each figure's heading and format, and the value from which the worst mine's lies farthest.
FIGURES = {
    "Bias (% TFe)": ("+.1f", 0),
    "Truth within the bounds": (".0%", 1),
    "Unchanged ground marked": (".1%", 0),
    "Mined ground marked": (".0%", 1),
    "Clear rock graded": (".0%", 1),
}
_MINED_BY_PCT = 10  # ground counts as mined where its grade moved by this much
_PLACES, _DRAWS = 80, 50
_BRUMADINHO = SHARED_DATA / "imagery" / "l8-l2sp-brumadinho" / "georeferenced"


def disturbed(scene: Acquisition, weather: str, patches: np.ndarray) -> Acquisition:
    """The scene in other weather. ``patches`` is how wet each pixel is, from 0 to 1."""
    reflectance = {}
    for band in SENSORS[scene.overpass.sensor].bands:
        nm = band.wavelength_nm or 0
        path = 0.04 * (nm / 490) ** -1.5
        soaked = np.interp(nm, [450, 900, 1600, 2200], [0.1, 0.12, 0.22, 0.28])
        gain, offset = {
            "as before": (1, 0),
            "haze": (1 - 2.5 * path, path),
            "wet": (1 - soaked, 0),
            "wet in patches": (1 - soaked * patches, 0),
            "20 % less light": (0.8, 0),
        }[weather]
        reflectance[band.name] = scene.reflectance[band.name] * gain + offset
    return replace(scene, reflectance=reflectance)


def judge(mine: Mine, folder: Path) -> Iterator[list[float]]:
    """The ``FIGURES`` of each weather and ground, unmatched and then matched; NaN if refused."""
    first = AssaysToMap(
        scene=write_sentinel2(mine.first, folder),
        points=mine.assays,
        target="TFe_pct",
        area=mine.pit,
        output=folder / "first.tif",
        residuals=folder / "residuals.csv",
    ).run()
    rng = np.random.default_rng([mine.seed, 1])
    again = acquire(rng, mine.ground, replace(mine.first.overpass, date=mine.second.overpass.date))
    patches = expit(2 * random_field(rng, 150))
    for weather, truth in product(WEATHERS, (again, mine.second)):
        scene = write_sentinel2(disturbed(truth, weather, patches), folder)
        for is_matched in (False, True):
            try:
                later = Map(
                    model=first.model,
                    scene=scene,
                    area=mine.pit,
                    match_brightness=is_matched,
                    output=folder / "later.tif",
                ).run()
            except InputError:
                yield [np.nan] * len(FIGURES)
                continue
            change = Change(before=first.output, after=later.output, output=folder / "change.tif")
            yield _figures(mine, truth, later.output, change.run())


def _figures(mine: Mine, truth: Acquisition, path: Path, change: ChangeResult) -> list[float]:
    grade, lower, upper = on_mine_grid(mine, path)
    moved, marks = (on_mine_grid(mine, each)[0] for each in (change.output, change.marks))
    true_move = np.abs(truth.tfe_pct - mine.first.tfe_pct)
    compared = np.isfinite(moved + true_move)
    unchanged, mined = compared & (true_move == 0), compared & (true_move >= _MINED_BY_PCT)
    held = (lower <= truth.tfe_pct) & (truth.tfe_pct <= upper)
    return [
        moved[unchanged].mean(),
        held[np.isfinite(grade + truth.tfe_pct)].mean(),
        (marks[unchanged] != 0).mean(),
        (marks[mined] != 0).mean() if mined.any() else np.nan,
        np.isfinite(grade[truth.clear_rock]).mean(),
    ]


def real_differences(folder: Path) -> dict[str, np.ndarray]:
    """How two real dates differ on bare ground that the fit did not use, as shares of its level.

    Each row is a draw of places: the typical band's bias, then its median absolute difference,
    unmatched and then matched.
    """
    first, second = (open_scene(str(path), None, None, (), ()) for path in sorted(folder.iterdir()))
    names = [band.name for band in first.bands]
    pixels = np.indices((first.grid.height, first.grid.width)).reshape(2, -1)
    *others, inside = second.grid.pixels(first.grid.centres(*pixels).T)
    rng, found = np.random.default_rng(0), {}
    for ground, masks in {"bare": Masks(), "all": Masks(vegetation=False)}.items():
        status, then = read_windows(first, names, masks, *pixels[:, inside])
        later, now = read_windows(second, names, masks, *np.array(others)[:, inside])
        then, now = (each.T[(status == CLEAR) & (later == CLEAR)] for each in (then, now))
        rows = []
        for _ in range(_DRAWS):
            used, rest = np.split(rng.permutation(len(then)), [_PLACES])
            match = match_brightness(then[used], now[used])[0]
            gaps = [each - then[rest] for each in (now[rest], match.apply(now[rest]))]
            sizes = [[np.abs(np.median(g, axis=0)), np.median(np.abs(g), axis=0)] for g in gaps]
            rows.append((sizes / np.median(then, axis=0)).mean(axis=2).ravel())
        found[ground] = np.array(rows)
    return found


def main() -> None:
    seeds = seeds_of(study_parser(__doc__, first_seed=0).parse_args())
    figures = [list(judge(site.mine, site.folder)) for site in each_site(seeds)]
    cases, rows = product(WEATHERS, GROUNDS, ("no", "yes")), []
    for case, own in zip(cases, np.transpose(figures, (1, 2, 0)), strict=True):
        cells = (mean_and_worst(row, *how) for row, how in zip(own, FIGURES.values(), strict=True))
        rows.append([*case, *cells, np.isnan(own[0]).sum()])
    title = f"Another date: the mean and the worst of {len(seeds)} simulated mines"
    print_table(title, ["Weather", "Ground", "Matched", *FIGURES, "Refused"], rows)

    if _BRUMADINHO.is_dir():
        rows = [
            [ground, *(mean_and_worst(each, ".1%", 0) for each in draws.T)]
            for ground, draws in real_differences(_BRUMADINHO).items()
        ]
        title = f"Brumadinho, 16 days apart: the mean and the worst of {_DRAWS} draws"
        plain = ["Bias", "Median difference"]
        print_table(title, ["Ground", *plain, *(f"{name}, matched" for name in plain)], rows)


if __name__ == "__main__":
    main()
