"""``demo``: a simulated mine and laboratory, and every workflow run on them."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..install.packages import PYWAVELETS
from ..parameters import Flag, Number, OutputFolder, advanced, parameter
from ..progress import stage, track
from ..translation import mark, tr
from ..workflow.job import Job
from .assays_to_map import AssaysToMap, AssaysToMapResult
from .blocks import Blocks
from .change import Change
from .compare import Compare
from .dig_lines import DigLines
from .import_spectra import ImportSpectra
from .map import Map
from .plan_blend import PlanBlend
from .reconcile import Reconcile
from .tool import ProjectLayer, Tool
from .train import Train

if TYPE_CHECKING:
    from ..simulation.mine import MineFiles

_TARGET, _SILICA = "TFe_pct", "SiO2_pct"
_CUTOFF_PCT, _SHOVEL_M = 30, 30
_BENCH: dict[str, Any] = {"thickness": 12, "density": 3.3}
_ORE_LIMITS = ("TFe_pct>=30", "SiO2_pct<=55")
_FEED_T, _FEED_LIMITS = 2_000_000, ("TFe_pct>=36", "SiO2_pct<=50")


@dataclass(frozen=True)
class DemoResult:
    """The folder, the simulated mine's map and verdict, and the layers of its project."""

    output: Path
    map: Path
    report: Path
    verdict: str
    rmse: float
    simulated: bool
    layers: tuple[ProjectLayer, ...]


@dataclass(frozen=True, kw_only=True)
class Demo(Tool[DemoResult]):
    """Try everything on a simulated open pit. It needs no data of yours.

    It makes Sentinel-2, Landsat and hyperspectral scenes, 82 assays and the true grade from a
    model of mixed minerals. It then maps the grade, classes dig blocks, and maps the change to a
    second date, on which it runs the monthly routine: reconcile, train, map iron and silica, grade
    the blocks, draw dig lines and plan a blend. It also runs the laboratory workflows of Xu et al.
    (2023) and Bao et al. (2022) on simulated spectra.

    All of it is simulated: its figures say nothing about a real mine.
    """

    name = "demo"
    label = mark("Demo: a simulated mine")
    group = "start"

    laboratory: bool = parameter(
        Flag(),
        "Run the laboratory workflows too",
        "Simulate 200 ores and 75 tailings, and calibrate TFe and SiO2 on their spectra.",
        default=True,
    )
    seed: int = advanced(
        Number(0, 2**31 - 1000, whole=True), "Seed", "Another seed gives another mine.", default=0
    )
    output: Path = parameter(OutputFolder(), "Folder", "Where the data and the results go.")

    def execute(self, job: Job) -> DemoResult:
        for part in ("data", "results", "monthly", *["laboratory"] * self.laboratory):
            job.outputs.reserve_again(self.output / part, "SIMULATED_*")
        job.outputs.check()
        staged = job.outputs.stage_folder(self.output)
        with stage(0, 0.5 if self.laboratory else 1):
            mapped, layers = self._mine(job, staged)
        if self.laboratory:
            with stage(0.5, 1):
                self._laboratory(job, staged / "laboratory")

        def final(path: Path) -> Path:
            return self.output / path.relative_to(staged)

        placed = tuple(layer._replace(path=final(layer.path)) for layer in layers)
        files = (self.output, final(mapped.output), final(mapped.report))
        return DemoResult(*files, mapped.verdict, mapped.rmse, True, placed)

    def _mine(self, job: Job, folder: Path) -> tuple[AssaysToMapResult, list[ProjectLayer]]:
        from ..reports.styles import outline_style
        from ..simulation.mine import simulate_mine, write_mine
        from ..tables.files import write_table

        data, results = folder / "data", folder / "results"
        pit, zones = data / "SIMULATED_pit.gpkg", data / "SIMULATED_dig_blocks.gpkg"
        with stage(0, 0.15, tr("Simulating a mine")):
            mine = simulate_mine(self.seed)
            files = write_mine(mine, data)
            write_table(mine.pit, pit, job.vector_files)
            write_table(mine.blocks, zones, job.vector_files)
            pit.with_suffix(".qml").write_text(outline_style(tr("Pit"), simulated=True), "utf-8")
        with stage(0.15, 0.4):
            mapped = AssaysToMap(
                scene=(str(files.sentinel2),),
                points=files.assays,
                target=(_TARGET,),
                area=pit,
                output=results / "SIMULATED_tfe.tif",
                page=results / "SIMULATED_tfe.png",
            ).run(vector_files=job.vector_files)
        later, change = results / "SIMULATED_tfe_later.tif", results / "SIMULATED_change.tif"
        blocks = results / "SIMULATED_blocks.gpkg"
        with stage(0.4, 0.5):
            _run(
                job,
                Map(
                    model=mapped.model, scene=(str(files.sentinel2_later),), area=pit, output=later
                ),
                Change(before=str(mapped.output), after=str(later), output=change),
                Blocks(
                    grade=(str(mapped.output),),
                    zones=zones,
                    cutoff=(_CUTOFF_PCT,),
                    output=blocks,
                    report=blocks.with_suffix(".html"),
                    **_BENCH,
                ),
            )
        with stage(0.5, 1, tr("Monthly routine")):
            monthly = _monthly_routine(job, files, mapped.output, pit, zones, folder / "monthly")
        for truth in (files.true_grade, files.true_grade_later):
            shutil.copyfile(mapped.output.with_suffix(".qml"), truth.with_suffix(".qml"))
        decisions, grades, inputs = tr("Decisions"), tr("Grade"), tr("Simulated data")
        layers = [
            *((tr("Monthly routine"), name, path, False) for name, path in monthly.items()),
            (decisions, tr("Dig blocks"), blocks, False),
            (decisions, tr("Change to the second date"), change, False),
            (grades, tr("Residuals"), mapped.residuals, True),
            (grades, tr("Status"), mapped.status, False),
            (grades, "TFe", mapped.output, True),
            (grades, tr("TFe, second date"), later, False),
            (inputs, tr("Pit"), pit, True),
            (inputs, tr("True TFe"), files.true_grade, False),
            (inputs, tr("Sentinel-2, true colour"), files.true_colour, True),
        ]
        return mapped, [
            ProjectLayer(group, tr("{name} (simulated)", name=name), path, visible)
            for group, name, path, visible in layers
            if path
        ]

    def _laboratory(self, job: Job, folder: Path) -> None:
        from ..simulation.laboratory import write_ores, write_tailings

        with stage(0, 0.1, tr("Simulating laboratory spectra")):
            ores, tailings = write_ores(self.seed, folder), write_tailings(self.seed, folder)
        spectra, model = folder / "SIMULATED_ore_spectra.csv", folder / "SIMULATED_ore_model.tfem"
        recipe = "paper-1" if PYWAVELETS.loads else "default"
        with stage(0.1, 1):
            _run(
                job,
                ImportSpectra(spectra=(ores.scans,), assays=ores.assays, output=spectra),
                Train(table=spectra, target=(_TARGET,), recipe=recipe, output=model),
                Compare(
                    table=tailings.visnir,
                    thermal=tailings.thermal,
                    target=(_TARGET, _SILICA),
                    recipe="paper-2",
                    validation="holdout",
                    output=folder / "SIMULATED_tailings_fusion.csv",
                ),
            )


def _monthly_routine(
    job: Job, files: "MineFiles", last_map: Path, pit: Path, zones: Path, folder: Path
) -> dict[str, Path]:
    """Reconcile, train, map and plan on the second date. It gives its layers, by their names."""
    assays = files.assays_later
    scored, blocks, lines, blend = (
        folder / f"SIMULATED_{name}.gpkg" for name in ("assays", "blocks", "lines", "feed")
    )
    with stage(0, 0.1):
        Reconcile(
            grade=str(last_map), points=assays, target=_TARGET, cutoff=_CUTOFF_PCT, output=scored
        ).run(vector_files=job.vector_files)
    with stage(0.1, 0.8):
        maps = (
            AssaysToMap(
                scene=(str(files.sentinel2), str(files.sentinel2_later)),
                points=assays,
                target=(_TARGET, _SILICA),
                area=pit,
                use_location=False,  # quicker, and positions cannot serve once ground is mined
                output=folder / "SIMULATED_map.tif",
            )
            .run(vector_files=job.vector_files)
            .maps
        )
    grades = tuple(map(str, maps))
    with stage(0.8, 1):
        _run(
            job,
            Blocks(grade=grades, zones=zones, limits=_ORE_LIMITS, output=blocks, **_BENCH),
            DigLines(
                grade=grades[0], cutoff=(_CUTOFF_PCT,), min_width=_SHOVEL_M, output=lines, **_BENCH
            ),
            PlanBlend(
                sources=blocks, tonnes=_FEED_T, limits=_FEED_LIMITS, confidence=0.9, output=blend
            ),
        )
    return {
        tr("Reconciled assays"): scored,
        tr("Blend"): blend,
        tr("Dig lines"): lines,
        tr("Blocks by iron and silica"): blocks,
        tr("TFe, trained again"): maps[0],
        "SiO2": maps[1],
    }


def _run(job: Job, *tools: Tool[Any]) -> None:
    for tool in track(tools):
        tool.run(vector_files=job.vector_files)
