"""What a hyperspectral scene gains over Sentinel-2 on simulated mines, whose truth is known.

The 10 m cube parts the gain of more bands from the loss of a coarser pixel. Run
``python -m benchmarks.sensors``; it prints Markdown.
"""

import argparse
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import rasterio

from tfe_mapper.simulation.grid import PIXEL_M, refined
from tfe_mapper.simulation.mine import Mine, simulate_mine, write_hyperspectral
from tfe_mapper.simulation.sentinel2_product import write_sentinel2
from tfe_mapper.tools.assays_to_map import AssaysToMap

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


def on_mine_grid(mine: Mine, path: Path) -> np.ndarray:
    """A map's grade and bounds on the truth's grid, with NaN for no value."""
    with rasterio.open(path) as file:
        factor = round(file.res[0] / PIXEL_M)
        values = file.read(masked=True, out_dtype=float).filled(np.nan)
        corner = file.bounds.left, file.bounds.top
        top, left = map(int, rasterio.transform.rowcol(mine.transform, *corner, op=round))
    whole = np.full((len(values), *mine.mined.shape), np.nan)
    _, height, width = values.shape
    whole[:, top : top + factor * height, left : left + factor * width] = [
        refined(band, factor) for band in values
    ]
    return whole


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


def spread_of(values: np.ndarray, style: str) -> str:
    return f"{values.mean():{style}} ({values.min():{style}} to {values.max():{style}})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--scenes", nargs="+", choices=SCENES, default=list(SCENES))
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    figures = np.array([judge(simulate_mine(seed), options.scenes) for seed in seeds])
    print(f"\n## Sensors: the mean and range over {len(seeds)} simulated mines\n")
    print(f"| Scene | {' | '.join(FIGURES)} |\n|---|{'---|' * len(FIGURES)}")
    for scene, rows in zip(options.scenes, figures.transpose(1, 2, 0), strict=True):
        print(f"| {scene} | {' | '.join(map(spread_of, rows, FIGURES.values()))} |")


if __name__ == "__main__":
    main()
