"""How well ``p_ore`` joins several limits: on simulated mines, and on Windarling's blast holes.

Run ``python -m benchmarks.limits``; it prints Markdown.
"""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tfe_mapper.planning.limits import read_limits
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import AssaysToMap, Blocks

from .mines import Site
from .studies import each_site, seeds_of, study_parser
from .timing import print_table
from .windarling import WINDARLING, Draw

# Both bind at about the same ore, where it matters most how the chances are joined.
_ON_THE_MINE = ("TFe_pct>=30", "SiO2_pct<=57")
_ON_REAL_IRON = ("TFe_pct>=60", "SiO2_pct<=4", "Al2O3_pct<=2", "P_pct<=0.15")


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
    draw = Draw.of(read_table(WINDARLING), seed)
    means = Table.of({each.name: draw.means(each.name) for each in read_limits(_ON_REAL_IRON)})
    return _chances(folder, _ON_REAL_IRON, means, zones=draw.zones, points=draw.given)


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


def _print(title: str, blocks: np.ndarray) -> None:
    (is_ore, *chances), rows = blocks.T, []
    names = ("`p_ore`", "The least chance", "Their product", "Misses added up")
    for name, chance in zip(names, chances, strict=True):
        fifth = np.minimum(5 * chance, 4).astype(int)
        gaps = ", ".join(f"{(is_ore - chance)[fifth == n].mean():+.2f}" for n in np.unique(fifth))
        brier, wrong = np.mean((chance - is_ore) ** 2), np.mean((chance >= 0.5) != is_ore)
        rows.append([name, f"{chance.mean():.1%}", f"{brier:.4f}", f"{wrong:.1%}", gaps])
    header = ["Chance", "Mean", "Brier score", "Wrong calls", "Ore less the chance, in each fifth"]
    print_table(f"{title}: {len(blocks)} blocks, {is_ore.mean():.1%} of them ore", header, rows)


def main() -> None:
    seeds = seeds_of(study_parser(__doc__, first_seed=100).parse_args())
    with tempfile.TemporaryDirectory() as folder:
        _print("Windarling", np.vstack([on_real_iron(seed, Path(folder)) for seed in seeds]))
    _print("Simulated mines", np.vstack([on_a_mine(site) for site in each_site(seeds)]))


if __name__ == "__main__":
    main()
