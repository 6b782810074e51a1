"""What a hyperspectral scene gains over Sentinel-2 on simulated mines, whose truth is known.

The 10 m cube parts the gain of more bands from the loss of a coarser pixel. Run
``python -m benchmarks.sensors``; it prints Markdown.
"""

import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from tfe_mapper.simulation.mine import Mine, simulate_mine, write_hyperspectral
from tfe_mapper.simulation.sentinel2_product import write_sentinel2
from tfe_mapper.tools import AssaysToMap

from .mines import on_mine_grid
from .studies import seeds_of, spread_of, study_parser
from .timing import print_table

SCENES: dict[str, Callable[[Mine, Path], Path]] = {
    "sentinel-2": lambda mine, folder: write_sentinel2(mine.first, folder),
    "cube-30m": lambda mine, folder: write_hyperspectral(mine, folder, pixel_m=30),
    "cube-10m": lambda mine, folder: write_hyperspectral(mine, folder, pixel_m=10),
}
# Each figure's heading and format.
FIGURES = {
    "Claimed RMSE (% TFe)": ".2f",
    "True RMSE on the clear rock that all grade (% TFe)": ".2f",
    "Truth within the bounds, of all the rock graded": ".1%",
    "Clear rock graded": ".1%",
}


def map_from(mine: Mine, scene: str) -> tuple[float, np.ndarray]:
    """Run the whole job on one scene: the RMSE that it claims, and its map."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        result = AssaysToMap(
            scene=SCENES[scene](mine, folder),
            points=mine.assays,
            target="TFe_pct",
            area=mine.pit,
            output=folder / "grade.tif",
            residuals=folder / "residuals.csv",
            allow_unusable=True,
        ).run()
        return result.rmse, on_mine_grid(mine, result.output)


def judge(mine: Mine, scenes: Sequence[str]) -> list[list[float]]:
    """The ``FIGURES`` of each scene."""
    truth, clear = mine.first.tfe_pct, mine.first.clear_rock
    claims, maps = zip(*(map_from(mine, scene) for scene in scenes), strict=True)
    shared = clear & np.isfinite([grade for grade, _, _ in maps]).all(axis=0)
    return [
        [
            claimed,
            np.sqrt(np.mean((grade - truth)[shared] ** 2)),
            ((lower <= truth) & (truth <= upper))[np.isfinite(grade + truth)].mean(),
            np.isfinite(grade[clear]).mean(),
        ]
        for claimed, (grade, lower, upper) in zip(claims, maps, strict=True)
    ]


def main() -> None:
    parser = study_parser(__doc__, first_seed=0)
    parser.add_argument("--scenes", nargs="+", choices=SCENES, default=list(SCENES))
    options = parser.parse_args()
    figures = np.array([judge(simulate_mine(seed), options.scenes) for seed in seeds_of(options)])
    rows = (
        [scene, *map(spread_of, own, FIGURES.values())]
        for scene, own in zip(options.scenes, figures.transpose(1, 2, 0), strict=True)
    )
    title = f"Sensors: the mean and range over {len(figures)} simulated mines"
    print_table(title, ["Scene", *FIGURES], rows)


if __name__ == "__main__":
    main()
