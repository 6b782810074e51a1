"""Every tool through Processing, the command line and Python, at its usual size and ten times."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from shapely.geometry import box

from tfe_mapper.simulation.laboratory import write_ores, write_tailings
from tfe_mapper.tables.files import read_table, write_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import TOOLS, Map

from .fetching import fetching_jobs
from .inputs import CRS, NORTH, SHARED_DATA, WEST, Inputs
from .processing import Qgis, qgis
from .timing import Cost, measure, ours, print_table

_ZONAL = "native:zonalstatisticsfb"
_TARGET = {"target": "TFe_pct"}
_IN_PYTHON = """
import sys, tfe_mapper.tools
tool = next(tool for tool in tfe_mapper.tools.TOOLS if tool.name == sys.argv[1])
tool(**dict(argument.split("=", 1) for argument in sys.argv[2:])).run()
"""


def interfaces(inputs: Inputs, rounds: int) -> None:
    """Every tool at its usual size and ten times that."""
    sizes = [_jobs(inputs, times) for times in (1, 10)]
    jobs = [(tool.name, *size[tool.name]) for tool in TOOLS for size in sizes if tool.name in size]
    with fetching_jobs() as fetching:
        through_each_interface("Every tool", jobs + fetching)


def through_each_interface(title: str, jobs: list[tuple[str, str, dict[str, object]]]) -> None:
    """One run of each tool, size and parameters; Processing's includes starting QGIS."""

    def rows(in_qgis: Qgis) -> Iterator[list[object]]:
        for tool, size, parameters in jobs:
            settings = [f"{name}={value}" for name, value in parameters.items()]
            python = measure([sys.executable, "-c", _IN_PYTHON, tool, *settings])
            command_line = measure(ours(tool, **parameters))
            processing = in_qgis(f"tfemapper:{tool.replace('-', '')}", parameters)
            yield [f"`{tool}`", size, python, command_line, processing]

    with qgis() as in_qgis:
        header = ["Tool", "Size", "Python", "Command line", "`qgis_process`"]
        print_table(title, header, rows(in_qgis))


def blocks(inputs: Inputs, rounds: int) -> None:
    """5,000 blocks beside QGIS's zonal statistics."""
    folder, scene = inputs.folder, {"scene": inputs.stack(1000), "scaling": "x10000"}
    grade = Map(model=inputs.model(size=1000), output=folder / "grade.tif", **scene).run()
    zones, output = _zones(5000, folder), folder / "blocks.gpkg"
    graded = {"grade": grade.output, "zones": zones, "cutoff": 35, "output": output}
    zonal = {"input": zones, "input_raster": grade.output, "raster_band": 1, "output": output}
    with qgis() as in_qgis:
        runs = {
            "QGIS's zonal statistics, `qgis_process`": lambda: in_qgis(_ZONAL, zonal),
            "`blocks`, `qgis_process`": lambda: in_qgis("tfemapper:blocks", graded),
            "`blocks`, command line": lambda: measure(ours("blocks", **graded)),
        }
        turns = [[run() for run in runs.values()] for _ in range(3 * rounds)]
    costs = zip(runs, map(Cost.median, zip(*turns, strict=True)), strict=True)
    print_table("5,000 blocks", ["Program", "Cost"], costs)


def _jobs(inputs: Inputs, times: int) -> dict[str, tuple[str, dict[str, object]]]:
    """Each tool's size in words, and its parameters."""
    folder, side, count = inputs.folder / f"times_{times}", round(1000 * times**0.5), 82 * times
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    scene = {"scene": inputs.stack(side), "scaling": "x10000"}
    points, samples = {"points": inputs.points(count, side)}, {"table": inputs.samples(count, side)}
    models = [inputs.model(learner, side) for learner in ("mssa-bnvtelm", "plsr")]
    before, after = (
        Map(model=m, output=folder / f"{m.stem}.tif", **scene).run().output for m in models
    )
    spectra = {"table": _more_rows(write_tailings(0, folder).visnir, times)}
    scans = _copied(sorted(write_ores(0, folder).scans.iterdir()), times, folder / "scans")
    sets = SHARED_DATA / "spectra" / "dp_ftir" / "2013_06_04_1435"
    for number in range(15 * times):
        _copied(sorted(sets.iterdir()), 1, folder / "thermal" / str(number), f"s{number}_")
    area = {"area": inputs.whole(side)}
    pixels, rows, wide = f"{side} px a side", f"{count} rows", f"{75 * times} spectra"
    zones = {"grade": before, "zones": _zones(500 * times, folder), "cutoff": 35}
    later = {"grade": before, "points": inputs.points(2 * count, side)}
    jobs = {
        "assays-to-map": (f"{rows}, {pixels}", "tif", scene | points | _TARGET | area),
        "extract": (f"{rows}, {pixels}", "csv", scene | points),
        "prepare": (pixels, "tif", scene),
        "map": (pixels, "tif", scene | {"model": models[0]}),
        "train": (rows, "tfem", samples | _TARGET),
        "predict": (rows, "csv", samples | {"model": models[0]}),
        "compare": (rows, "csv", samples | _TARGET),
        "bootstrap": (rows, "csv", samples | _TARGET),
        "tune": (rows, "csv", samples | _TARGET),
        "import-spectra": (f"{1000 * times} files", "csv", {"spectra": scans}),
        "emissivity": (f"{15 * times} samples", "csv", {"spectra": folder / "thermal"}),
        "preprocess": (wide, "csv", spectra),
        "correlate": (wide, "csv", spectra | _TARGET),
        "resample": (wide, "csv", spectra),
        "blocks": (f"{500 * times} blocks", "gpkg", zones),
        "plan-blend": (f"{500 * times} sources", "csv", _blend(500 * times, folder)),
        "reconcile": (f"{2 * count} rows, {pixels}", "gpkg", later | _TARGET | {"cutoff": 35}),
        "dig-lines": (pixels, "gpkg", {"grade": before, "cutoff": 35, "min_width": 30}),
        "change": (pixels, "tif", {"before": before, "after": after}),
        "plan-samples": (f"{rows}, {pixels}", "gpkg", scene | {"count": count}),
    }
    named = {
        name: (size, {**parameters, "output": folder / f"output.{extension}"})
        for name, (size, extension, parameters) in jobs.items()
    }
    one_size = {"demo": ("", {"output": folder / "demo"}), "check": ("", {})}
    return named | one_size if times == 1 else named


def _more_rows(path: Path, times: int) -> Path:
    """The table's rows repeated, each copy a little brighter or darker."""
    table = read_table(path)
    table = table.take(np.tile(np.arange(len(table)), times))
    gains = np.random.default_rng(0).normal(1, 0.01, len(table))
    columns = {n: (c * gains).round(5) if n[0].isdigit() else c for n, c in table.columns.items()}
    write_table(Table.of(columns | {"id": np.arange(len(table))}), path)
    return path


def _copied(files: list[Path], times: int, folder: Path, prefix: str = "") -> Path:
    folder.mkdir(parents=True)
    for copy in range(times):
        for file in files:
            shutil.copyfile(file, folder / f"{prefix}{'ABCDEFGHIJ'[copy]}{file.name}")
    return folder


def _blend(count: int, folder: Path) -> dict[str, object]:
    """A fifth of some sources, with a smallest take and a confidence."""
    iron, tonnes = np.random.default_rng(0).uniform((20, 500), (60, 3000), (count, 2)).T
    columns = {"tonnes": tonnes, "Fe": iron, "Fe_low": iron - 3, "Fe_high": iron + 3}
    write_table(Table.of(columns), folder / "sources.csv")
    wanted = {"tonnes": 350 * count, "limits": "Fe>=45", "min_take": 1000, "confidence": 0.9}
    return {"sources": folder / "sources.csv"} | wanted


def _zones(count: int, folder: Path) -> Path:
    corners = ((WEST + 83 * (n % 100), NORTH - 83 * (1 + n // 100)) for n in range(count))
    squares = [box(x, y, x + 83, y + 83).wkb for x, y in corners]
    write_table(Table.from_cells(["id"], [range(count)], squares, crs=CRS), folder / "zones.gpkg")
    return folder / "zones.gpkg"
