"""The speeds that the project holds to, each for the worst of several models."""

import compileall
import subprocess
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sklearn.ensemble import RandomForestRegressor

from tfe_mapper.models.model_file import load_model
from tfe_mapper.simulation.mine import simulate_mine
from tfe_mapper.simulation.sentinel2_product import write_sentinel2
from tfe_mapper.tables.files import write_table

from .inputs import Inputs
from .mapping import GRADE_ALONE, peer_model
from .processing import Qgis, qgis
from .timing import ROOT, Cost, measure, ours, peer, print_table, race

_RELEASE = "c8a82fa"
# The assays' noise sets R2, from about 0.5 to 0.95. A grade that is a straight line in the bands'
# logarithms gives the broadest nodes and the largest weights, which are the slowest to sum.
_POOR, _FAIR, _GOOD = {"noise_pct": 5.5}, {"noise_pct": 3.5}, {"noise_pct": 0.7, "straight": True}
_SCENE_MODELS = ((82, _POOR), (82, _GOOD), (820, _GOOD | {"noise_pct": 1.4}), (8200, _FAIR))
_CUBE_MODELS = (_POOR, _GOOD)


@dataclass(frozen=True)
class _Run:
    """One of our runs with some model, and what it is set beside."""

    model: str
    cost: Cost
    beside: Cost

    @property
    def time_ratio(self) -> float:
        return self.cost.seconds / self.beside.seconds


@dataclass(frozen=True)
class _Work:
    """A row of the table. Its goal is a speed beside a peer, or else a limit on the time."""

    name: str
    beside: str
    least_speed: float | None = None
    most_time: float | None = None

    def ratio(self, run: _Run) -> str:
        if self.least_speed:
            return f"{1 / run.time_ratio:.1f}x as fast"
        return f"{run.time_ratio:.2f}x its time"

    @property
    def goal(self) -> str:
        return f"{self.least_speed}x" if self.least_speed else f"at most {self.most_time}x"


_FOREST = "sklearn-raster's forest"
_WHOLE = _Work("`map`, 3000 x 3000 x 11, bounds and status", _FOREST, 6)
_ALONE = _Work("The same, grade alone", _FOREST, 8)
_PLACED = _Work("The same, bounds and status, with position", _FOREST, 4)
_CUBE = _Work("`map`, a cube of 1000 x 1000 x 200, with position", _FOREST, 4)
_PIT = _Work("`assays-to-map`, 82 assays and a 3 km pit", f"the same at {_RELEASE}", most_time=1.5)

Runs = dict[_Work, list[_Run]]


def speed(inputs: Inputs, rounds: int) -> None:
    """Each work beside its rival. The forest is trained on the same rows, and is run once."""
    runs: Runs = defaultdict(list)
    with qgis("system") as installed, qgis("conda") as fetched:
        trainings = [
            _scene(runs, replace(inputs, **assays), count, [installed, fetched], rounds)
            for count, assays in _SCENE_MODELS
        ]
    for assays in _CUBE_MODELS:
        _cube(runs, replace(inputs, **assays), rounds)
    _pit(runs, inputs.folder, rounds)

    def row(work: _Work, run: _Run) -> list[object]:
        return [work.name, run.model, run.cost, f"{work.beside}: {run.beside}", work.ratio(run)]

    header = ["Work", "Model", "Cost", "Beside", "Ratio"]
    every = (row(work, run) for work in runs for run in runs[work])
    print_table("Every model", header, every)
    worst = {work: max(runs[work], key=lambda run: run.time_ratio) for work in runs}
    rows = ([*row(work, run), work.goal] for work, run in worst.items())
    print_table("The worst of the models", [*header, "Goal"], rows)
    print_table("`train` with position", ["Model", "Cost"], trainings)


def _scene(
    runs: Runs, inputs: Inputs, count: int, hosts: Sequence[Qgis], rounds: int
) -> tuple[str, Cost]:
    """Map the 11 bands in every way. The result is the model's name, and its training's cost."""
    stack, output = inputs.stack(3000), inputs.folder / "map.tif"
    table, placed = inputs.samples(count), inputs.folder / "placed.tfem"
    training = measure(
        ours("train", table=table, target="TFe_pct", area=inputs.whole(3000), output=placed)
    )
    spectral = inputs.model(count=count, use_location=False)
    forest = peer_model(table, inputs.folder / "forest.joblib", RandomForestRegressor())
    rival = measure(peer("sklearn_raster", forest, stack, output))
    scene = {"scene": stack, "scaling": "x10000", "output": output}
    commands = {
        _WHOLE: ours("map", model=spectral, **scene),
        _ALONE: ours("map", model=spectral, **scene, **GRADE_ALONE),
        _PLACED: ours("map", model=placed, **scene),
    }
    rounds = rounds if count < 100 else 1
    costs = race(commands, rounds)
    for work, cost in costs.items():
        runs[work].append(_Run(_named(placed if work is _PLACED else spectral), cost, rival))
    for host in hosts:
        commands = {
            "start": host.command("help", "tfemapper:map"),
            "map": host.running("tfemapper:map", {"model": placed, **scene}),
        }
        start, whole = race(commands, rounds).values()
        name = f"The same in `qgis_process` {host.version}, less its start"
        cost = replace(whole, seconds=whole.seconds - start.seconds)
        work = _Work(name, "the command line", most_time=1.3)
        runs[work].append(_Run(_named(placed), cost, costs[_PLACED]))
    return _named(placed), training


def _cube(runs: Runs, inputs: Inputs, rounds: int) -> None:
    cube, output = inputs.cube(1000), inputs.folder / "map.tif"
    table, model = inputs.samples(82, 1000, scene=cube), inputs.model(size=1000, scene=cube)
    forest = peer_model(table, inputs.folder / "forest.joblib", RandomForestRegressor())
    rival = measure(peer("sklearn_raster", forest, cube, output))
    command = ours("map", model=model, scene=cube, output=output)
    cost = Cost.median([measure(command) for _ in range(rounds)])
    runs[_CUBE].append(_Run(_named(model), cost, rival))


def _pit(runs: Runs, folder: Path, rounds: int) -> None:
    release, pit = folder / "release", folder / "pit"
    for each in (release, pit):
        each.mkdir(exist_ok=True)
    source = subprocess.check_output(["git", "archive", _RELEASE, "tfe_mapper"], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=source, cwd=release, check=True)
    compileall.compile_dir(release, quiet=1)
    mine = simulate_mine(0)
    write_table(mine.assays, pit / "assays.csv")
    write_table(mine.pit, pit / "pit.gpkg")
    given = {"points": pit / "assays.csv", "target": "TFe_pct", "area": pit / "pit.gpkg"}
    given["scene"] = write_sentinel2(mine.first, pit)
    commands = {
        "now": ours("assays-to-map", output=pit / "now.tif", **given),
        "then": ["env", "-C", release, *ours("assays-to-map", output=pit / "then.tif", **given)],
    }
    now, then = race(commands, rounds).values()
    runs[_PIT].append(_Run(_named(pit / "now_model.tfem"), now, then))


def _named(model: Path) -> str:
    assessment = load_model(model).assessment
    return f"{assessment.sample_count:,} rows, R2 {assessment.scores.r2:.2f}"
