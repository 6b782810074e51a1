"""How well blocks, change and plan-samples decide on simulated mines, whose truth is known.

Run ``python -m benchmarks.decisions``; it prints Markdown.
"""

from itertools import compress
from pathlib import Path

import numpy as np
import rasterio
from rasterio.features import geometry_mask
from scipy.ndimage import binary_erosion

from tfe_mapper.scenes.status import EXTRAPOLATIONS, Status
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.geometries import shapes
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Blocks, Change, Map, PlanSamples

from .block_scores import Scored, print_shares
from .mines import ASSAY_ERROR_PCT, CUTOFF_PCT, Figures, Site, assays_at
from .studies import every_site, seeds_of, study_parser
from .timing import print_table


def score_blocks(
    site: Site,
    grade: Path | None,
    *,
    cutoff: float = CUTOFF_PCT,
    zones: Table | None = None,
    true_grade: Path | None = None,
    **options: object,
) -> Scored:
    """Blocks, against the mean true grade of the rock in each."""

    def graded(**evidence: object) -> Table:
        blocks, output = zones or site.mine.blocks, site.folder / "b.csv"
        return read_table(
            Blocks(zones=blocks, cutoff=cutoff, output=output, **evidence).run().output
        )

    truth = graded(grade=true_grade or site.files.true_grade).numbers("mean_grade")
    return Scored.of(graded(grade=grade, **options), truth, cutoff)


def drilled(site: Site, chosen: np.ndarray, count: int) -> Table:
    """Assays at some random pixels of the rock in each chosen block."""
    mine, random, picks = site.mine, np.random.default_rng([site.seed, count]), []
    truth = mine.first.tfe_pct
    for block in compress(shapes(mine.blocks), chosen):
        inside = geometry_mask([block], truth.shape, mine.transform, invert=True)
        picks += random.permutation(np.argwhere(inside & np.isfinite(truth)))[:count].tolist()
    rows, columns = np.transpose(picks)
    assays = truth[rows, columns] + random.normal(0, ASSAY_ERROR_PCT, len(picks))
    return assays_at(mine, rows, columns, assays.round(2))


def judge_blocks(site: Site) -> tuple[Scored, Scored]:
    """All blocks; then the uncertain ones again, with ten assays in each."""
    first = score_blocks(site, site.mapped.output)
    second = score_blocks(site, site.mapped.output, points=drilled(site, first.is_uncertain, 10))
    return first, second.take(first.is_uncertain)


def judge_change(site: Site) -> Figures:
    """Counts of pixels, against the true change. One model maps both dates."""
    later = Map(
        model=site.mapped.model,
        scene=site.files.sentinel2_later,
        area=site.mine.pit,
        output=site.folder / "later.tif",
        allow_unusable=True,
    ).run()
    result = Change(
        before=site.mapped.output, after=later.output, output=site.folder / "c.tif"
    ).run()
    marks, truth = site.band(result.marks), site.mine.second.tfe_pct - site.mine.first.tfe_pct
    compared = np.isfinite(marks + truth)
    figures = {
        "Unchanged pixels": (compared & (truth == 0)).sum(),
        "of them, false alarms": (compared & (truth == 0) & (marks != 0)).sum(),
    }
    for least in (5, 10):
        changed = compared & (abs(truth) >= least)
        figures[f"Changed by {least} % or more"] = changed.sum()
        figures[f"of those {least}, found"] = (changed & (marks == np.sign(truth))).sum()
    return figures


def judge_plan(site: Site, earlier: int, count: int) -> dict[str, tuple[float, float]]:
    """Each figure after planned picks and after random ones, added to some of the mine's assays."""
    mine, random = site.mine, np.random.default_rng(site.seed)
    kept = mine.assays.take(random.permutation(len(mine.assays))[:earlier])
    plan = PlanSamples(
        scene=site.files.sentinel2,
        area=mine.pit,
        points=kept if earlier else None,
        count=count,
        seed=site.seed,
        output=site.folder / "plan.csv",
    ).run()
    planned = read_table(plan.output).matrix(["x", "y"])
    first = _campaign(site, kept, planned, random)
    # Random picks get the same ground: clear, in the pit, and a pixel away from any edge.
    reachable = np.argwhere(binary_erosion(first["clear"], np.ones((3, 3))))
    rows, columns = random.choice(reachable, count, replace=False).T
    drawn = np.transpose(rasterio.transform.xy(mine.transform, rows, columns))
    second = _campaign(site, kept, drawn, random)
    rock = first["clear"] & np.isfinite(mine.first.tfe_pct)

    def scored(campaign: dict[str, np.ndarray]) -> list[float]:
        error, mapped = campaign["grade"] - mine.first.tfe_pct, campaign["mapped"]
        return [
            100 * mapped[first["clear"]].mean(),
            100 * mapped[rock].mean(),
            np.sqrt(np.mean(error[rock] ** 2)),
            np.sqrt(np.mean(error[rock & first["mapped"] & second["mapped"]] ** 2)),
        ]

    names = (
        "Graded share of the clear pit (%)",
        "Graded share of its rock (%)",
        "RMSE on all that rock (% TFe)",
        "RMSE where both map (% TFe)",
    )
    return dict(zip(names, zip(scored(first), scored(second), strict=True), strict=True))


def _campaign(
    site: Site, kept: Table, xy: np.ndarray, random: np.random.Generator
) -> dict[str, np.ndarray]:
    """Assay some places, and map. A place that is not rock gives no assay."""
    rows, columns = rasterio.transform.rowcol(site.mine.transform, *xy.T)
    assays = site.mine.first.tfe_pct[rows, columns] + random.normal(0, ASSAY_ERROR_PCT, len(xy))
    new = {"x": xy[:, 0], "y": xy[:, 1], "TFe_pct": assays}
    table = Table.of({name: np.r_[kept.numbers(name), values] for name, values in new.items()})
    result = site.map_from(table, "campaign", crs=site.mine.crs, keep_extrapolated=True)
    status = site.band(result.status)
    return {
        "grade": site.band(result.output),
        "mapped": status == Status.MAPPED,
        "clear": np.isin(status, (Status.MAPPED, *EXTRAPOLATIONS)),
    }


def _blocks(sites: list[Site]) -> None:
    first, second = map(Scored.pooled, zip(*map(judge_blocks, sites), strict=True))
    cases = [("All", first), ("The uncertain, with ten assays in each", second)]
    print_shares(f"Dig blocks, over {len(sites)} simulated mines", cases)
    rows = (
        [f"{fifth / 5:g} to {(fifth + 1) / 5:g}", f"{count:,}", f"{claimed:.2f}", f"{true:.2f}"]
        for fifth, (count, claimed, true) in enumerate(first.fifths())
    )
    print_table("Their chances", ["`p_ore`", "Blocks", "Its mean", "Truly ore"], rows)


def _change(sites: list[Site]) -> None:
    figures = [judge_change(site) for site in sites]
    whole, rows = np.ones(len(sites)), []
    for name in figures[0]:
        counts = np.array([each[name] for each in figures])
        if name.startswith("of "):
            shares = counts[whole > 0] / whole[whole > 0]
            spread = f"{shares.min():.1%} to {shares.max():.1%}"
            rows.append([name, counts.sum(), f"{counts.sum() / whole.sum():.1%}", spread])
        else:
            whole = counts
            rows.append([name, counts.sum(), "", ""])
    title = f"Change, over {len(sites)} simulated mines"
    print_table(title, ["", "Count", "Share", "Range of the mines"], rows)


def _plans(earlier: int, count: int, sites: list[Site]) -> None:
    figures, rows = [judge_plan(site, earlier, count) for site in sites], []
    for name in figures[0]:
        planned, random = np.transpose([each[name] for each in figures])
        wins = (planned < random if name.startswith("RMSE") else planned > random).sum()
        rows.append([name, f"{planned.mean():.2f}", f"{random.mean():.2f}", wins])
    title = f"{count} picks after {earlier} assays, over {len(sites)} simulated mines"
    print_table(title, ["Mean", "Planned", "Random", "Mines where planned is better"], rows)


def main() -> None:
    parser = study_parser(__doc__, first_seed=0)
    parser.add_argument("--blocks-only", action="store_true")
    options = parser.parse_args()
    with every_site(seeds_of(options)) as sites:
        _blocks(sites)
        if options.blocks_only:
            return
        _change(sites)
        _plans(0, 40, sites)
        _plans(30, 15, sites)
        _plans(82, 15, sites)


if __name__ == "__main__":
    main()
