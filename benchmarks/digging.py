"""Dig lines, and samples aimed at doubt, against the truth of simulated mines.

Run ``python -m benchmarks.digging``; it prints Markdown.
"""

import numpy as np
import rasterio
from rasterio.features import rasterize
from scipy import ndimage

from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.geometries import shapes
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Blocks, DigLines, PlanSamples

from .mines import ASSAY_ERROR_PCT, CUTOFF_PCT, Figures, Site, assays_at
from .studies import every_site, seeds_of, study_parser
from .timing import print_table

WIDTH_M, PICKS = 30, 60
_FINER = 9  # each pixel is judged in 81 parts, so that bevelled corners count


def judge_lines(site: Site) -> Figures:
    """Shares of the graded rock, in percent. Ground in no polygon counts as wrongly classed."""
    result = DigLines(
        grade=site.mapped.output,
        cutoff=CUTOFF_PCT,
        min_width=WIDTH_M,
        output=site.folder / "lines.gpkg",
    ).run()
    table, grade = read_table(result.output), site.band(site.mapped.output)
    polygons, codes = shapes(table), [1 + (name == "ore") for name in table.texts("class")]
    truth, (a, b, c, d, e, f) = site.mine.first.tfe_pct, site.mine.transform[:6]
    dug = rasterize(
        zip(polygons, codes, strict=True),
        np.multiply(truth.shape, _FINER).tolist(),
        transform=rasterio.Affine(a / _FINER, b, c, d, e / _FINER, f),
        dtype="uint8",
    ).reshape(len(truth), _FINER, -1, _FINER)
    known = np.isfinite(grade + truth)
    as_waste, as_ore = ((dug == code).mean(axis=(1, 3))[known] for code in (1, 2))
    is_ore, contoured = (
        truth[known] >= CUTOFF_PCT,
        (grade >= CUTOFF_PCT, grade < CUTOFF_PCT),
    )
    pieces = np.concatenate([np.bincount(ndimage.label(m)[0].ravel())[1:] for m in contoured])

    def lost_to_opening(join_style: int) -> float:
        reach = 0.499 * WIDTH_M
        cores = (each.buffer(-reach, join_style=join_style) for each in polygons)
        opened = (each.buffer(reach, join_style=join_style) for each in cores)
        lost = sum(each.difference(kept).area for each, kept in zip(polygons, opened, strict=True))
        return 100 * lost / sum(each.area for each in polygons)

    return {
        "Graded ground in its true class (%)": 100 * np.where(is_ore, as_ore, as_waste).mean(),
        "The same by contouring (%)": 100 * (contoured[0][known] == is_ore).mean(),
        "Graded ground in no polygon (%)": 100 * result.left_out,
        "Polygons": len(polygons),
        "Pieces by contouring": len(pieces),
        "Of those, under 400 m2": (pieces * abs(a * e) < 400).sum(),
        "Smallest polygon (m2)": min(each.area for each in polygons),
        "Area lost to a mitred opening (%)": lost_to_opening(2),
        "Area lost to a round opening (%)": lost_to_opening(1),
        "Ore loss, expected (%)": 100 * result.ore_loss,
        "Ore loss, true (%)": 100 * as_waste[is_ore].sum() / (as_waste + as_ore)[is_ore].sum(),
        "Dilution, expected (%)": 100 * result.dilution,
        "Dilution, true (%)": 100 * as_ore[~is_ore].sum() / as_ore.sum(),
    }


def judge_aim(site: Site) -> dict[str, list[float]]:
    """For each way to pick: the uncertain blocks made firm, the wrong calls left, their loss."""
    mine, random = site.mine, np.random.default_rng(site.seed)
    rock = np.isfinite(mine.first.tfe_pct)

    def graded(points: Table | None = None) -> Table:
        options = {"zones": mine.blocks, "cutoff": CUTOFF_PCT, "output": site.folder / "a.gpkg"}
        return read_table(Blocks(grade=site.mapped.output, points=points, **options).run().output)

    def planned(**options: object) -> tuple[np.ndarray, np.ndarray]:
        usual = {"scene": site.files.sentinel2, "model": site.mapped.model, "count": PICKS}
        plan = PlanSamples(output=site.folder / "plan.csv", **usual, **options).run()
        return rasterio.transform.rowcol(mine.transform, *read_table(plan.output).matrix("xy").T)

    def drawn(ground: np.ndarray) -> np.ndarray:
        return random.choice(np.argwhere(ground), PICKS, replace=False).T

    before = graded()
    numbered = zip(shapes(before), range(1, len(before) + 1), strict=True)
    owner = rock * rasterize(numbered, rock.shape, transform=mine.transform, dtype="int32")
    counts = np.bincount(owner.ravel(), minlength=len(before) + 1)[1:]
    totals = np.bincount(owner[rock], mine.first.tfe_pct[rock], len(before) + 1)[1:]
    margin = np.where(counts, totals / counts.clip(1) - CUTOFF_PCT, 0)
    in_doubt = np.array(before.texts("class")) == "uncertain"

    def scored(after: Table) -> list[float]:
        is_wrong = np.where(np.array(after.texts("call")) == "ore", margin < 0, margin > 0)
        is_firm = np.array(after.texts("class")) != "uncertain"
        return [(in_doubt & is_firm).sum(), is_wrong.sum(), abs(margin[is_wrong]).sum()]

    def assayed(rows: np.ndarray, columns: np.ndarray) -> Table:
        grades = mine.first.tfe_pct[rows, columns] + random.normal(0, ASSAY_ERROR_PCT, PICKS)
        points = assays_at(mine, rows, columns, grades)
        return graded(points.take(np.isfinite(grades)))  # a place that is not rock gives no assay

    picks = {
        "Aimed": planned(blocks=before),
        "Spread, as without `--blocks`": planned(area=mine.pit),
        "Random, in all blocks": drawn(owner > 0),
        "Random, in the uncertain blocks": drawn(np.r_[False, in_doubt][owner]),
    }
    return {"None": scored(before)} | {name: scored(assayed(*at)) for name, at in picks.items()}


def _print_lines(sites: list[Site]) -> None:
    lines, rows = [judge_lines(site) for site in sites], []
    for name in lines[0]:
        values = [each[name] for each in lines]
        rows.append([name, f"{np.mean(values):.1f}", f"{min(values):.1f} to {max(values):.1f}"])
    title = f"Dig lines at {WIDTH_M} m, over {len(sites)} simulated mines"
    print_table(title, ["", "Mean", "Range of the mines"], rows)


def _print_aims(sites: list[Site]) -> None:
    aims, rows = [judge_aim(site) for site in sites], []
    for name in aims[0]:
        means = np.mean([each[name] for each in aims], axis=0)
        wins = sum(each["Aimed"][0] > each[name][0] for each in aims)
        rows.append([name, *(f"{mean:.1f}" for mean in means), wins])
    header = [
        "Picks",
        "Blocks settled",
        "Wrong calls",
        "Their loss",
        "Mines where aimed settle more",
    ]
    print_table(f"{PICKS} more assays, over {len(sites)} simulated mines", header, rows)


def main() -> None:
    with every_site(seeds_of(study_parser(__doc__, first_seed=100).parse_args())) as sites:
        _print_lines(sites)
        _print_aims(sites)


if __name__ == "__main__":
    main()
