"""What a DEM gains on simulated mines, whose true shade and grade are known.

Run ``python -m benchmarks.terrain``; it prints Markdown.
"""

from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import rasterio
from scipy import ndimage

from tfe_mapper.scenes.status import Status
from tfe_mapper.simulation.geotiff import write_dem
from tfe_mapper.simulation.grid import FINE_M, coarsened, random_field
from tfe_mapper.simulation.mine import Mine
from tfe_mapper.simulation.sentinel2_product import write_sentinel2
from tfe_mapper.tools import AssaysToMap, Map

from .mines import on_mine_grid
from .studies import each_site, seeds_of, study_parser
from .timing import print_table

# Each DEM's cell, and its shift east and north, in metres.
DEMS = {
    "5 m": (5, 0, 0),
    "10 m": (10, 0, 0),
    "30 m": (30, 0, 0),
    "5 m, 5 m too far north": (5, 0, 5),
    "5 m, 5 m too far south": (5, 0, -5),
    "5 m, 14 m too far north-east": (5, 10, 10),
}
# Each figure's heading and format.
FIGURES = (
    ("Shaded benches marked", ".1%"),
    ("Worst mine", ".1%"),
    ("Sunlit rock marked", ".1%"),
    ("Worst mine", ".1%"),
    ("Sunlit rock graded", ".1%"),
    ("True RMSE", ".2f"),
    ("Claimed RMSE", ".2f"),
    ("Truth within the bounds", ".1%"),
)


def dem_of(mine: Mine, path: Path, cell_m: int, east_m: float, north_m: float) -> str:
    """The mine's heights, averaged and misplaced."""
    write_dem(coarsened(mine.ground.elevation_m, cell_m // FINE_M), path)
    with rasterio.open(path, "r+") as file:
        a, b, c, d, e, f = file.transform[:6]
        file.transform = rasterio.Affine(a, b, c + east_m, d, e, f + north_m)
    return str(path)


def older_heights(mine: Mine) -> dict[str, np.ndarray]:
    """The heights that surveys from before some or all of the digging would give."""
    now_m = mine.ground.elevation_m
    in_pit = ndimage.binary_fill_holes(now_m < 0)
    inside_m = ndimage.distance_transform_edt(in_pit, FINE_M)
    ridges = np.abs(random_field(np.random.default_rng(mine.seed), 500, FINE_M, smoothness=1.7))
    hill_m = np.where(in_pit, np.tanh(inside_m / 250) * (60 + 70 * ridges), now_m)
    middle, zoom = np.array(ndimage.center_of_mass(in_pit)), 1 / 0.92
    shrunk_m = ndimage.affine_transform(now_m, [zoom, zoom], middle * (1 - zoom), order=1)
    smaller_m = np.where(in_pit, np.minimum(shrunk_m, 0), now_m)
    is_west = np.indices(now_m.shape)[1] < middle[1]
    return {
        "30 m, of a hill where the pit is": coarsened(hill_m, 30 // FINE_M),
        "5 m, of a pit 8 % smaller": smaller_m,
        "5 m, of that pit's west half": np.where(is_west, smaller_m, now_m),
    }


def scored(mine: Mine, result: Any, claimed: float, is_later: bool = False) -> list[float]:
    """The figures of one map, over all that it grades."""
    truth = mine.second if is_later else mine.first
    grade, lower, upper = on_mine_grid(mine, result.output)
    is_shadow = on_mine_grid(mine, result.status)[0] == Status.SHADOW
    graded = np.isfinite(grade + truth.tfe_pct)
    return [
        is_shadow[truth.shaded].mean(),
        is_shadow[truth.clear_rock].mean(),
        graded[truth.clear_rock].mean(),
        np.sqrt(np.mean((grade - truth.tfe_pct)[graded] ** 2)),
        claimed,
        ((lower <= truth.tfe_pct) & (truth.tfe_pct <= upper))[graded].mean(),
    ]


def judge(mine: Mine, folder: Path) -> dict[str, list[float]]:
    """The figures of each way to map one mine."""
    scene, later = (str(write_sentinel2(each, folder)) for each in (mine.first, mine.second))
    figures, trained = {}, {}

    def train(name: str, dem: str | None) -> None:
        output = folder / f"{len(figures)}.tif"
        given = {"points": mine.assays, "target": "TFe_pct", "area": mine.pit, "output": output}
        trained[name] = result = AssaysToMap(scene=scene, dem=dem, **given).run()
        figures[name] = scored(mine, result, result.rmse)

    def remap(name: str, of: str, source: str, dem: str | Path | None) -> None:
        model, output = trained[of], folder / "again.tif"
        result = Map(scene=source, dem=dem, model=model.model, area=mine.pit, output=output).run()
        figures[name] = scored(mine, result, model.rmse, source == later)

    train("No DEM", None)
    for name, how in DEMS.items():
        dem = dem_of(mine, folder / f"dem{len(figures)}.tif", *how)
        train(name, dem)
        if name in ("5 m", "30 m"):
            with patch("tfe_mapper.workflow.terrain.direct_shares", return_value={}):
                train(f"{name}, masked but not corrected", dem)
    for name, heights_m in older_heights(mine).items():
        write_dem(heights_m, older := folder / f"dem{len(figures)}.tif")
        train(name, str(older))
        if name.startswith("30 m"):
            with patch("tfe_mapper.workflow.terrain.misfits", return_value=False):
                train(f"{name}, unchecked", str(older))
        if name.endswith("half"):
            remap("Trained with 5 m, mapped with the last", "5 m", scene, older)
    old, new = dem_of(mine, folder / "old.tif", *DEMS["5 m"]), folder / "new.tif"
    write_dem(mine.ground_later.elevation_m, new)
    remap("Trained without, mapped with 5 m", "No DEM", scene, old)
    with patch("tfe_mapper.features.matching._check_light"):
        remap("Trained with 5 m, mapped without (refused)", "5 m", scene, None)
        coarse = dem_of(mine, folder / "coarse.tif", *DEMS["30 m"])
        remap("Trained with 5 m, mapped with 30 m (refused)", "5 m", scene, coarse)
    remap("Later date, no DEM", "No DEM", later, None)
    remap("Later date, its own 5 m", "5 m", later, new)
    remap("Later date, the first date's 5 m", "5 m", later, old)
    return figures


def main() -> None:
    seeds = seeds_of(study_parser(__doc__, first_seed=100).parse_args())
    figures, rows = [judge(site.mine, site.folder) for site in each_site(seeds)], []
    headings, styles = zip(*FIGURES, strict=True)
    for name in figures[0]:
        shade, sunlit, *others = np.transpose([each[name] for each in figures])
        means = shade.mean(), shade.min(), sunlit.mean(), sunlit.max(), *np.mean(others, axis=1)
        rows.append([name, *map(format, means, styles)])
    print_table(f"A DEM: the means over {len(seeds)} simulated mines", ["DEM", *headings], rows)


if __name__ == "__main__":
    main()
