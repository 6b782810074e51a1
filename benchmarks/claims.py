"""Whether a map's claims hold over all that it grades, on simulated mines whose truth is known.

Run ``python -m benchmarks.claims``; it prints Markdown.
"""

from collections.abc import Callable
from itertools import product
from pathlib import Path

import numpy as np

from tfe_mapper.simulation.geotiff import write_grade
from tfe_mapper.simulation.mine import Mine
from tfe_mapper.simulation.sentinel2_product import write_sentinel2
from tfe_mapper.simulation.survey import ASSAYS
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import AssaysToMap, Blocks

from .mines import ASSAY_ERROR_PCT, CUTOFF_PCT, assays_at, on_mine_grid
from .studies import each_site, seeds_of, spread_of, study_parser
from .timing import print_table

_CLUSTERS, _PIXELS_A_CLUSTER = 4, 200
FIGURES = {
    "Claimed RMSE (% TFe)": ".2f",
    "True RMSE / claimed": ".2f",
    "Truth within the bounds": ".1%",
    "The pit's clear rock graded": ".1%",
}


def assayed(mine: Mine, choose: Callable[..., np.ndarray]) -> Table:
    """Assays at the clear rock's pixels that ``choose(random, pixels, grades)`` picks."""
    random, pixels = np.random.default_rng(mine.seed), np.argwhere(mine.first.clear_rock)
    grades = mine.first.tfe_pct[mine.first.clear_rock]
    picks = choose(random, pixels, grades)
    assays = (grades[picks] + random.normal(0, ASSAY_ERROR_PCT, len(picks))).round(2)
    return assays_at(mine, *pixels[picks].T, assays)


def clusters(random: np.random.Generator, pixels: np.ndarray, _: np.ndarray) -> np.ndarray:
    apart = np.linalg.norm(random.choice(pixels, _CLUSTERS)[:, None] - pixels, axis=2)
    near = np.argsort(apart, kind="stable")[:, :_PIXELS_A_CLUSTER]
    return np.unique([random.choice(each, 1 + ASSAYS // _CLUSTERS, False) for each in near])


def ore_alone(random: np.random.Generator, _: np.ndarray, grades: np.ndarray) -> np.ndarray:
    return random.choice(np.flatnonzero(grades >= CUTOFF_PCT), ASSAYS, False)


SAMPLINGS: dict[str, Callable[[Mine], Table]] = {
    "Spread over the pit": lambda mine: mine.assays,
    "Four clusters": lambda mine: assayed(mine, clusters),
    "Ore alone": lambda mine: assayed(mine, ore_alone),
}
AREAS = {"the pit": True, "none": False}


def judge(mine: Mine, folder: Path) -> list[list[float]]:
    """For each sampling and area: the ``FIGURES``, the waste blocks called ore, and all of them."""
    scene, truth = write_sentinel2(mine.first, folder), mine.first.tfe_pct
    write_grade(mine.first, folder / "truth.tif")

    def blocks(grade: Path) -> Table:
        options = {"zones": mine.blocks, "cutoff": CUTOFF_PCT, "output": folder / "blocks.csv"}
        return read_table(Blocks(grade=grade, **options).run().output)

    is_waste, figures = blocks(folder / "truth.tif").numbers("mean_grade") < CUTOFF_PCT, []
    for sampling, has_area in product(SAMPLINGS.values(), AREAS.values()):
        result = AssaysToMap(
            scene=scene,
            points=sampling(mine),
            target="TFe_pct",
            area=mine.pit if has_area else None,
            output=folder / "grade.tif",
            residuals=folder / "residuals.csv",
            allow_unusable=True,
        ).run()
        grade, lower, upper = on_mine_grid(mine, result.output)
        graded = np.isfinite(grade + truth)
        called_ore = np.array(blocks(result.output).texts("class")) == "ore"
        figures.append(
            [
                result.rmse,
                np.sqrt(np.mean((grade - truth)[graded] ** 2)) / result.rmse,
                ((lower <= truth) & (truth <= upper))[graded].mean(),
                graded[mine.first.clear_rock].mean(),
                (called_ore & is_waste).sum(),
                is_waste.sum(),
            ]
        )
    return figures


def main() -> None:
    seeds = seeds_of(study_parser(__doc__, first_seed=300).parse_args())
    figures, rows = [judge(site.mine, site.folder) for site in each_site(seeds)], []
    for case, own in zip(product(SAMPLINGS, AREAS), np.transpose(figures, (1, 2, 0)), strict=True):
        called_ore, waste = own[-2:].sum(axis=1)
        cells = map(spread_of, own, FIGURES.values())
        rows.append([*case, *cells, f"{called_ore:.0f} of {waste:.0f}"])
    title = f"Claims: the mean and range over {len(seeds)} simulated mines"
    print_table(title, ["Samples", "Area", *FIGURES, "Waste blocks called ore"], rows)


if __name__ == "__main__":
    main()
