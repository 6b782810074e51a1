import csv
from pathlib import Path

import pytest


def first_position(path):
    with Path(path).open() as file:
        row = next(csv.DictReader(file))
    return float(row["x"]), float(row["y"])


def test_a_negative_shift_is_typed_as_text(run, shared_data, tmp_path):
    points, output = shared_data / "assays/salinity-points.csv", tmp_path / "shifted.csv"
    scene = shared_data / "assays/salinity-landsat.tif"
    run("extract", SCENE=str(scene), POINTS=str(points), SHIFT="-60, 200", OUTPUT=str(output))
    x, y = first_position(points)
    assert first_position(output) == pytest.approx((x - 60, y + 200), abs=1e-3)
