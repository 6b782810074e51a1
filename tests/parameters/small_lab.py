"""Tiny tables and maps, and a quick way to run a tool on them."""

import csv
from unittest import mock

import numpy as np
import rasterio

from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import Bootstrap, Compare, Tune

UTM, WEST, NORTH = "EPSG:32651", 500_000, 4_500_000
VISNIR_NM = (400, 800, 1200, 1600, 2000, 2400)
THERMAL_NM = (8000, 9000, 10000, 11000, 12000, 13000)


def write_csv(path, columns):
    """A single value stands for a whole column."""
    path.parent.mkdir(exist_ok=True)
    cells = np.broadcast_arrays(*(np.array(each, object, ndmin=1) for each in columns.values()))
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([columns, *zip(*cells, strict=True)])
    return path


def write_map(path, grades):
    """Another program's map, of 10 m pixels. A list of grades is one row."""
    grades = np.array(grades, "float32", ndmin=2)
    grid = rasterio.Affine(10, 0, WEST, 0, -10, NORTH)
    with rasterio.open(path, "w", "GTiff", *grades.shape[::-1], 1, UTM, grid, "float32") as file:
        file.write(grades, 1)
    return path


def ids(count):
    return [f"S{row:02}" for row in range(count)]


def noise(names, count, seed=0):
    """Columns of reflectance that have nothing to do with each other."""
    values = np.random.default_rng(seed).uniform(0.1, 0.3, (len(names), count)).round(4)
    return dict(zip(names, values, strict=True))


def run(tool, folder, **options):
    """Plots are not drawn, since that would take most of the time."""
    with mock.patch("matplotlib.figure.Figure.savefig"):
        return tool(**{"output": folder / "out.csv", **options}).run()


def output_of(tool, folder, **options):
    return read_table(run(tool, folder, **options).output)


def report_of(tool, folder, **options):
    """The page, from a place that the tool would not choose by itself."""
    run(tool, folder, report=folder / "chosen.html", **options)
    return (folder / "chosen.html").read_text(encoding="utf-8")


def assayed(folder, grades, columns):
    """A table of samples, as ``samples.csv``."""
    return write_csv(folder / "samples.csv", {"id": ids(len(grades)), "TFe": grades, **columns})


QUICK = {
    Compare: {"learners": "plsr"},
    Bootstrap: {"learner": "plsr", "resamples": 3},
    Tune: {"experiments": "search", "runs": 1, "validation": "holdout"},
}
EXPERIMENTS = tuple(QUICK)


def scores_of(tool, table, **options):
    """What an experiment writes when it learns TFe as cheaply as it can."""
    return output_of(tool, table.parent, table=table, **{"target": "TFe", **QUICK[tool], **options})


def errors_of(tool, table, **options):
    return scores_of(tool, table, **options).numbers("rmse")


def error_of(tool, table, **options):
    """The learners' mean RMSE, without the baselines that ``compare`` lists after them."""
    errors = errors_of(tool, table, **options)
    return errors[0] if tool is Compare else errors.mean()
