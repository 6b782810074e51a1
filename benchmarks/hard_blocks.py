"""Whether blocks' calls stay safe on poor samples, other maps and other blocks, and on real iron.

Run ``python -m benchmarks.hard_blocks``; it prints Markdown.
"""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import rasterio
from shapely.affinity import scale

from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.geometries import shapes, with_shapes
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Blocks, Map
from tfe_mapper.validation.bounds import RMSES_TO_BOUND

from .block_scores import Scored, print_shares
from .claims import SAMPLINGS
from .decisions import drilled, score_blocks
from .mines import Site
from .studies import each_site, seeds_of, study_parser
from .windarling import HOLES_GIVEN, WINDARLING, Draw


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
    draw = Draw.of(holes, seed)
    given = {"zones": draw.zones, "points": draw.given, "target": "TFe_pct", "cutoff": 60}
    graded = read_table(Blocks(output=folder / "windarling.csv", **given).run().output)
    mean, lower, upper = graded.matrix(["mean_grade", "lower", "upper"]).T
    reach, own_reach = (upper - lower) / 2, RMSES_TO_BOUND * draw.standard_errors("TFe_pct")
    covered = np.abs(draw.means("TFe_pct") - mean) <= np.hypot(reach, own_reach)
    return len(graded), covered.mean(), np.median(reach)


def main() -> None:
    seeds = seeds_of(study_parser(__doc__, first_seed=500).parse_args())
    found = [dict(cases(site)) for site in each_site(seeds)]
    pooled = [(name, Scored.pooled(each[name] for each in found)) for name in found[0]]
    print_shares(f"Harder blocks, over {len(seeds)} simulated mines", pooled)

    holes = read_table(WINDARLING)
    with tempfile.TemporaryDirectory() as folder:
        counts, shares, reaches = np.transpose([windarling(holes, s, Path(folder)) for s in seeds])
    print(
        f"\nWindarling, {len(seeds)} draws of {HOLES_GIVEN} holes: "
        f"of some {counts.mean():.0f} blocks, "
        f"{shares.mean():.1%} are covered ({shares.min():.1%} to {shares.max():.1%}), by bounds "
        f"that usually lie {reaches.mean():.1f} either side."
    )


if __name__ == "__main__":
    main()
