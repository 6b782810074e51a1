"""Whether reconcile's verdicts and plan-blend's chances come true on simulated mines.

Run ``python -m benchmarks.grade_control``; it prints Markdown.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path

import numpy as np

from tfe_mapper.errors import InputError
from tfe_mapper.maps.grade_map import open_grade_map
from tfe_mapper.planning.checking.checks import check_map
from tfe_mapper.planning.checking.drift import RETRAIN, TOO_FEW
from tfe_mapper.planning.checking.reconciling import reconcile
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Blocks, PlanBlend

from .mines import ASSAY_ERROR_PCT, Site, assays_at
from .studies import every_site, seeds_of, study_parser
from .timing import print_table

UNCHANGED, ONE_BLAST = "Nothing has changed", "The same, all assays within 150 m"
SHIFTED, DOUBLED, MINED = "Grades are one RMSE higher", "The error doubles", "A fifth is mined"
NUDGED = "Grades are half an RMSE higher"
CASES = (UNCHANGED, ONE_BLAST, NUDGED, SHIFTED, DOUBLED, MINED)
_COUNTS = (5, 10, 20, 40, 100, 300)
_CONFIDENCES = (0, 0.7, 0.9, 0.95)  # 0 for none, as by default
_BLAST_PIXELS = 15


def verdicts(site: Site, case: str, count: int, draws: int) -> Iterator[str]:
    """The verdict on each of some campaigns of new assays, anywhere on the graded ground."""
    mine, rng = site.mine, np.random.default_rng([site.seed, count])
    mapped, first = site.band(site.mapped.output), site.band(site.files.true_grade)
    truth = site.band(site.files.true_grade_later) if case == MINED else first
    truth = 2 * truth - mapped if case == DOUBLED else truth
    truth = truth + {NUDGED: 0.5, SHIFTED: 1}.get(case, 0) * site.mapped.rmse
    graded = np.argwhere(np.isfinite(mapped + truth))
    with open_grade_map(site.mapped.output) as grade_map:
        for _ in range(draws):
            is_near = np.abs(graded - rng.choice(graded)).max(axis=1) <= _BLAST_PIXELS // 2
            rows, columns = rng.choice(graded[is_near] if case == ONE_BLAST else graded, count).T
            assays = rng.normal(truth[rows, columns], ASSAY_ERROR_PCT).clip(0.1)
            table = assays_at(mine, rows, columns, assays)
            checks = check_map(grade_map, table, "TFe_pct", None, None, keep_suspects=False)
            yield reconcile(checks, grade_map).verdict.key


def blends(site: Site) -> Iterator[tuple[float, float, bool, float]]:
    """For blends of several sizes and grades: the confidence, the chance given, whether the true
    grade met the limit, and the planned grade minus the true one."""

    def graded(grade: Path) -> Table:
        options = {"zones": site.mine.blocks, "cutoff": 30, "thickness": 12, "density": 3.3}
        return read_table(Blocks(grade=grade, output=site.folder / "b.csv", **options).run().output)

    truth = graded(site.files.true_grade).numbers("mean_grade")
    sources = graded(site.mapped.output).take(np.isfinite(truth))
    truth, block_t = truth[np.isfinite(truth)], sources.numbers("tonnes")[0]
    for blocks, least, confidence in product((2, 5, 15, 40), (26, 30, 34, 38, 42), _CONFIDENCES):
        wanted = {"tonnes": blocks * block_t, "limits": f"TFe_pct>={least}"}
        wanted["output"] = site.folder / "p.csv"
        with suppress(InputError):
            plan = PlanBlend(sources=sources, confidence=confidence or None, **wanted).run()
            true = np.average(truth, weights=read_table(plan.output).numbers("take_t"))
            yield confidence, plan.chance or 0, true >= least, plan.grades[0] - true


def _print_verdicts(sites: list[Site], draws: int) -> None:
    def cell(case: str, count: int) -> str:
        found = Counter(key for site in sites for key in verdicts(site, case, count, draws))
        retrain, too_few = (100 * found[key] / found.total() for key in (RETRAIN, TOO_FEW))
        return f"{retrain:.0f} %" + f" ({too_few:.0f} %)" * (too_few >= 0.5)

    rows = ([case, *(cell(case, count) for count in _COUNTS)] for case in CASES)
    title = f"Told to train again (too few to tell), over {len(sites)} simulated mines"
    print_table(title, ["New assays", *map(str, _COUNTS)], rows)


def _print_blends(sites: list[Site]) -> None:
    found, rows = np.array([each for site in sites for each in blends(site)]), []
    for confidence in _CONFIDENCES:
        own = found[found[:, 0] == confidence]
        _, chance, met, bias = own.mean(axis=0)
        cells = [f"{chance:.0%}", f"{met:.0%}", f"{bias:+.2f}"]
        rows.append([confidence or "None", len(own), *cells])
    header = ["Confidence", "Blends", "Mean chance given", "Truly met", "Bias"]
    print_table(f"Blends, over {len(sites)} simulated mines", header, rows)


def main() -> None:
    parser = study_parser(__doc__, first_seed=120)
    parser.add_argument("--draws", type=int, default=10, help="campaigns on each mine")
    options = parser.parse_args()
    with every_site(seeds_of(options)) as sites:
        _print_verdicts(sites, options.draws)
        _print_blends(sites)


if __name__ == "__main__":
    main()
