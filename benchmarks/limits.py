"""How well ``p_ore`` joins several limits: on simulated mines, and on Windarling's blast holes.

Run ``python -m benchmarks.limits``; it prints Markdown.
"""

import argparse
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from shapely.geometry import box

from tfe_mapper.planning.limits import read_limits
from tfe_mapper.tables.cells import as_objects
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import AssaysToMap, Blocks

from .decisions import Site
from .inputs import CRS, NORTH, SHARED_DATA, WEST

# Both bind at about the same ore, where it matters most how the chances are joined.
_ON_THE_MINE = ("TFe_pct>=30", "SiO2_pct<=57")
_ON_REAL_IRON = ("TFe_pct>=60", "SiO2_pct<=4", "Al2O3_pct<=2", "P_pct<=0.15")
_HOLES_GIVEN, _BLOCK_M, _FEWEST_OTHER_HOLES = 400, 20, 5


def on_a_mine(site: Site) -> np.ndarray:
    """Blocks graded from the maps of one run."""
    files, zones = site.files, site.mine.blocks
    maps = AssaysToMap(
        scene=files.sentinel2,
        points=files.assays,
        target=("TFe_pct", "SiO2_pct"),
        area=site.mine.pit,
        output=site.folder / "pit.tif",
        allow_unusable=True,
    ).run()
    truth = _graded(
        site.folder, _ON_THE_MINE, grade=(files.true_grade, files.true_silica), zones=zones
    )
    return _chances(site.folder, _ON_THE_MINE, truth, grade=maps.maps, zones=zones)


def on_real_iron(seed: int, folder: Path) -> np.ndarray:
    """Blocks graded from some holes, against the means of their other holes."""
    holes = read_table(SHARED_DATA / "assays" / "windarling.csv")
    xy = holes.matrix(["x", "y"]) + np.array([WEST, NORTH])
    holes = Table.of(holes.columns | {"x": xy[:, 0], "y": xy[:, 1]})
    given, others = np.split(np.random.default_rng(seed).permutation(len(holes)), [_HOLES_GIVEN])
    cells, cell_of, counts = np.unique(
        xy[others] // _BLOCK_M, axis=0, return_inverse=True, return_counts=True
    )
    kept = counts >= _FEWEST_OTHER_HOLES
    means = {
        each.name: (np.bincount(cell_of.ravel(), holes.numbers(each.name)[others]) / counts)[kept]
        for each in read_limits(_ON_REAL_IRON)
    }
    squares = [box(*corner, *corner + _BLOCK_M).wkb for corner in cells[kept] * _BLOCK_M]
    zones = Table.of({}, geometries=as_objects(squares), crs=CRS)
    given_holes = {"points": holes.take(given), "crs": CRS}
    return _chances(folder, _ON_REAL_IRON, Table.of(means), zones=zones, **given_holes)


def _graded(folder: Path, limits: Sequence[str], **given: object) -> Table:
    return read_table(Blocks(limits=limits, output=folder / "blocks.csv", **given).run().output)


def _chances(folder: Path, limits: Sequence[str], truth: Table, **given: object) -> np.ndarray:
    """A row for each block: whether it is ore, then the chance of that in four ways."""
    margins = np.array([each.margin(truth.numbers(each.name)) for each in read_limits(limits)])
    each = np.array([_graded(folder, [limit], **given).numbers("p_ore") for limit in limits])
    joined = [
        _graded(folder, limits, **given).numbers("p_ore"),
        each.min(axis=0),
        each.prod(axis=0),
        np.maximum(1 - (1 - each).sum(axis=0), 0),
    ]
    rows = np.column_stack([(margins >= 0).all(axis=0), *joined])
    return rows[np.isfinite(rows.sum(axis=1) + margins.sum(axis=0))]


def _print(title: str, rows: np.ndarray) -> None:
    is_ore, *chances = rows.T
    print(f"\n## {title}: {len(rows)} blocks, {is_ore.mean():.1%} of them ore\n")
    print("| Chance | Mean | Brier score | Wrong calls | Ore less the chance, in each fifth |")
    print("|---|---|---|---|---|")
    names = ("`p_ore`", "The least chance", "Their product", "Misses added up")
    for name, chance in zip(names, chances, strict=True):
        fifth = np.minimum(5 * chance, 4).astype(int)
        gaps = ", ".join(f"{(is_ore - chance)[fifth == n].mean():+.2f}" for n in np.unique(fifth))
        brier, wrong = np.mean((chance - is_ore) ** 2), np.mean((chance >= 0.5) != is_ore)
        print(f"| {name} | {chance.mean():.1%} | {brier:.4f} | {wrong:.1%} | {gaps} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=100)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _print("Windarling", np.vstack([on_real_iron(seed, folder) for seed in seeds]))
        mines = [on_a_mine(Site(seed, folder / str(seed))) for seed in seeds]
        _print("Simulated mines", np.vstack(mines))


if __name__ == "__main__":
    main()
