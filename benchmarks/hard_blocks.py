"""Whether blocks' calls stay safe on poor samples, other maps and other blocks, and on real iron.

Run ``python -m benchmarks.hard_blocks``; it prints Markdown.
"""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import rasterio
from shapely.affinity import scale
from shapely.geometry import box

from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.geometries import shapes, with_shapes
from tfe_mapper.tables.table import Table
from tfe_mapper.tools.blocks import Blocks
from tfe_mapper.tools.map import Map
from tfe_mapper.validation.bounds import RMSES_TO_BOUND

from .block_scores import Scored, print_shares
from .claims import SAMPLINGS
from .decisions import Site, drilled, score_blocks
from .inputs import SHARED_DATA

_HOLES, _SIDE_M, _FEWEST_OTHERS = 400, 20, 5
_CRS, _ORIGIN_M = "EPSG:32750", (720_000, 6_670_000)  # the table's own grid is a local one


def cases(site: Site) -> Iterator[tuple[str, Scored]]:
    """Each differs in one thing from the default map of 80 m blocks at a cut-off of 30."""
    mine, usual = site.mine, site.mapped
    for cutoff in (25, 35, 40):
        yield f"A cut-off of {cutoff}", score_blocks(site, usual.output, cutoff=cutoff)
    for side_m in (20, 160):
        resized = [scale(each, side_m / 80, side_m / 80) for each in shapes(mine.blocks)]
        zones = with_shapes(mine.blocks, resized, mine.crs)
        yield f"Blocks of {side_m} m", score_blocks(site, usual.output, zones=zones)
    others = {
        "Samples in four clusters": {"points": SAMPLINGS["Four clusters"](mine)},
        "Samples of ore alone": {"points": SAMPLINGS["Ore alone"](mine)},
        "Spectra alone": {"use_location": False},
        "Landsat": {"scene": site.files.landsat},
    }
    for name, options in others.items():
        other = site.map_from(mine.assays, "other", **options).output
        yield name, score_blocks(site, other)
        if "ore" in name:
            yield "The same, cut off below them all, at 25", score_blocks(site, other, cutoff=25)
    later = Map(
        model=usual.model,
        scene=site.files.sentinel2_later,
        area=mine.pit,
        output=site.folder / "later.tif",
        allow_unusable=True,
    ).run()
    truth = site.files.true_grade_later
    yield "Another date", score_blocks(site, later.output, true_grade=truth, points=mine.assays)
    foreign = _without_tags(usual.output)
    fresh = drilled(site, np.ones(len(mine.blocks), bool), 1)
    yield "Another program's map, `--rmse`", score_blocks(site, foreign, rmse=usual.rmse)
    yield (
        "The same, with its own assays",
        score_blocks(site, foreign, rmse=usual.rmse, points=mine.assays),
    )
    yield "No `--rmse`, with its own assays", score_blocks(site, foreign, points=mine.assays)
    yield "No `--rmse`, with a new assay a block", score_blocks(site, foreign, points=fresh)
    yield "The 82 assays alone", score_blocks(site, None, points=mine.assays)


def _without_tags(path: Path) -> Path:
    bare = path.with_name("bare.tif")
    with rasterio.open(path) as own, rasterio.open(bare, "w", **own.profile | {"count": 1}) as file:
        file.write(own.read(1), 1)
    return bare


def windarling(holes: Table, seed: int, folder: Path) -> tuple[int, float, float]:
    """Blocks from some holes: their count, the share that the other holes bear out, their reach."""
    xy, grades = holes.matrix(["x", "y"]) + _ORIGIN_M, holes.numbers("TFe_pct")
    given, others = np.split(np.random.default_rng(seed).permutation(len(holes)), [_HOLES])
    cells, cell = np.unique(xy[others] // _SIDE_M @ [1, 1j], return_inverse=True)
    squares = [box(z.real, z.imag, z.real + _SIDE_M, z.imag + _SIDE_M) for z in _SIDE_M * cells]
    result = Blocks(
        zones=with_shapes(Table.of({"n": range(len(cells))}), squares, _CRS),
        points=Table.of({"x": xy[given, 0], "y": xy[given, 1], "TFe_pct": grades[given]}),
        crs=_CRS,
        cutoff=60,
        output=folder / "windarling.csv",
    ).run()
    mean, lower, upper = read_table(result.output).matrix(["mean_grade", "lower", "upper"]).T
    counts = np.bincount(cell)
    means = np.bincount(cell, grades[others]) / counts
    own = np.bincount(cell, (grades[others] - means[cell]) ** 2) / (counts * (counts - 1)).clip(1)
    reach, judged = (upper - lower) / 2, counts >= _FEWEST_OTHERS
    covered = np.abs(means - mean) <= np.hypot(reach, RMSES_TO_BOUND * np.sqrt(own))
    return judged.sum(), covered[judged].mean(), np.median(reach[judged])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=500)
    options = parser.parse_args()
    seeds, found = range(options.first_seed, options.first_seed + options.seeds), []
    for seed in seeds:
        with tempfile.TemporaryDirectory() as folder:
            found.append(dict(cases(Site(seed, Path(folder)))))
    print(f"\n## Harder blocks, over {len(found)} simulated mines\n")
    print_shares([(name, Scored.pooled(each[name] for each in found)) for name in found[0]])
    holes = read_table(SHARED_DATA / "assays" / "windarling.csv")
    with tempfile.TemporaryDirectory() as folder:
        counts, shares, reaches = np.transpose([windarling(holes, s, Path(folder)) for s in seeds])
    print(
        f"\nWindarling, {len(seeds)} draws of {_HOLES} holes: of some {counts.mean():.0f} blocks, "
        f"{shares.mean():.1%} are covered ({shares.min():.1%} to {shares.max():.1%}), by bounds "
        f"that usually lie {reaches.mean():.1f} either side."
    )


if __name__ == "__main__":
    main()
