"""What several dates add to a map: the ground that they fill, its error, and their cost.

Run ``python -m benchmarks.composites``; it prints Markdown.
"""

import tempfile
from collections.abc import Iterator, Sequence
from datetime import timedelta
from pathlib import Path

import numpy as np

from tfe_mapper.simulation.acquisition import Acquisition
from tfe_mapper.simulation.grid import offsets_m
from tfe_mapper.simulation.mine import Mine, assays_of_both_dates, simulate_mine
from tfe_mapper.simulation.passes import CLEAR_SKY, another_pass
from tfe_mapper.simulation.sentinel2_product import write_sentinel2
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import AssaysToMap, Map

from .dates import disturbed
from .mines import on_mine_grid
from .studies import each_site, mean_and_worst, seeds_of, study_parser
from .timing import measure, ours, print_table

CASES = (
    "One scene",
    "Three dates, on the assays' date",
    "Its model, on that date with no cloud",
    "Three dates, ten days on, in haze and dimmer light",
    "Half a year on, cloud centred off the cut",
    "Half a year on, cloud centred on the cut",
    "Two campaigns, on the later scene alone",
    "Two campaigns, on both scenes",
)
# Each figure's heading and format, and the value from which the worst mine's lies farthest.
FIGURES = {
    "Hidden rock graded": (".0%", 1),
    "Of that which another date shows": (".0%", 1),
    "RMSE there": (".2f", 0),
    "Within the bounds there": (".0%", 1),
    "Half-width there": (".1f", 0),
    "RMSE, all": (".2f", 0),
    "Within the bounds, all": (".0%", 1),
    "RMSE claimed": (".2f", 0),
}
_REVISIT = timedelta(5)


def judge(mine: Mine, folder: Path) -> Iterator[list[float]]:
    """The ``FIGURES`` of each of the ``CASES``."""
    first, later = (each.overpass.date for each in (mine.first, mine.second))
    rng, places = np.random.default_rng([mine.seed, 2]), np.stack(offsets_m(), axis=-1)
    cloudless = [another_pass(mine, date, CLEAR_SKY) for date in (first, later)]
    sunlit, model = [each.clear_rock for each in cloudless], folder / "model.tfem"

    def cloudy(date: object, ground: np.ndarray = sunlit[0]) -> Acquisition:
        return another_pass(mine, date, tuple(rng.choice(places[ground])))

    def case(*scenes: Acquisition, assays: Table = mine.assays) -> list[float]:
        """The last scene is the latest."""
        result = AssaysToMap(
            scene=[write_sentinel2(scene, folder) for scene in scenes],
            points=assays,
            target="TFe_pct",
            area=mine.pit,
            output=folder / "map.tif",
            model=model,
            residuals=folder / "residuals.csv",
        ).run()
        rock = sunlit[scenes[-1].overpass.date >= later]
        return [*_figures(on_mine_grid(mine, result.output), scenes, rock), result.rmse]

    assayed = cloudy(first)
    yield case(assayed)
    three = cloudy(first - 2 * _REVISIT), cloudy(first - _REVISIT), assayed
    yield case(*three)
    scene = write_sentinel2(cloudless[0], folder / "cloudless")
    best = Map(scene=scene, model=model, area=mine.pit, output=folder / "cloudless.tif").run()
    yield [*_figures(on_mine_grid(mine, best.output), three, sunlit[0]), np.nan]
    hazy, dim = cloudy(first + _REVISIT), cloudy(first + 2 * _REVISIT)
    yield case(assayed, disturbed(hazy, "haze", 0), disturbed(dim, "20 % less light", 0))
    before = cloudy(first - _REVISIT), assayed
    yield case(*before, cloudy(later, sunlit[1] & ~mine.mined))
    yield case(*before, cloudy(later, mine.mined))
    yield case(mine.second, assays=assays_of_both_dates(mine))
    yield case(mine.first, mine.second, assays=assays_of_both_dates(mine))


def _figures(values: np.ndarray, scenes: Sequence[Acquisition], sunlit: np.ndarray) -> list[float]:
    (grade, lower, upper), truth = values, scenes[-1]
    shown = np.any([each.cloud + each.cloud_shadow == 0 for each in scenes], axis=0)
    hidden, graded = (
        sunlit & (truth.cloud + truth.cloud_shadow > 0),
        np.isfinite(grade + truth.tfe_pct),
    )
    squares, held = (
        (grade - truth.tfe_pct) ** 2,
        (lower <= truth.tfe_pct) & (truth.tfe_pct <= upper),
    )

    def mean(of: np.ndarray, where: np.ndarray) -> float:
        return of[where].mean() if where.any() else np.nan

    there = hidden & graded
    return [
        mean(graded, hidden),
        mean(graded, hidden & shown),
        mean(squares, there) ** 0.5,
        mean(held, there),
        mean(upper - lower, there) / 2,
        mean(squares, graded) ** 0.5,
        mean(held, graded),
    ]


def costs(mine: Mine, folder: Path) -> Iterator[list[object]]:
    """The time and memory of a map of the whole scene, by the count of its dates."""
    date, rng = mine.first.overpass.date, np.random.default_rng(0)
    passes = (
        another_pass(mine, date - number * timedelta(1), tuple(rng.uniform(-600, 600, 2)))
        for number in range(30)
    )
    scenes = [write_sentinel2(each, folder) for each in passes]
    model = (
        AssaysToMap(
            scene=scenes[0], points=mine.assays, target="TFe_pct", output=folder / "first.tif"
        )
        .run()
        .model
    )
    for count in (1, 3, 30):
        command = ours("map", model=model, output=folder / "map.tif")
        yield [count, measure([*command, "--scene", *map(str, scenes[:count])])]


def main() -> None:
    seeds = seeds_of(study_parser(__doc__, first_seed=100).parse_args())
    figures = [list(judge(site.mine, site.folder)) for site in each_site(seeds)]
    rows = [
        [case, *(mean_and_worst(row, *how) for row, how in zip(own, FIGURES.values(), strict=True))]
        for case, own in zip(CASES, np.transpose(figures, (1, 2, 0)), strict=True)
    ]
    title = f"Several dates: the mean and the worst of {len(seeds)} simulated mines"
    print_table(title, ["Scenes", *FIGURES], rows)
    with tempfile.TemporaryDirectory() as name:
        print_table("map, by its dates", ["Dates", "Cost"], costs(simulate_mine(0), Path(name)))


if __name__ == "__main__":
    main()
