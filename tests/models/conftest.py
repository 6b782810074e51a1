from types import SimpleNamespace

import numpy as np
import pytest

from tfe_mapper.simulation.mine import simulate_mine, write_mine
from tfe_mapper.tables.files import read_table, write_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Extract, Predict, Train


@pytest.fixture
def train(tmp_path):
    """Runs ``train`` with a quick learner, unless another is named."""

    def run(table, target="TFe_pct", listener=None, **options):
        files = {"output": tmp_path / "model.tfem", "residuals": tmp_path / "residuals.csv"}
        settings = {"learner": "plsr", **files, **options}
        return Train(table=table, target=target, **settings).run(listener)

    return run


@pytest.fixture
def predict(tmp_path):
    """Runs ``predict``, and reads its table."""

    def run(model, table, **options):
        output = tmp_path / "predicted.csv"
        return read_table(Predict(model=model, table=table, output=output, **options).run().output)

    return run


@pytest.fixture
def assays():
    """Sixty simulated samples whose grade follows two of their bands, as editable columns."""
    rng = np.random.default_rng(0)
    blue, red, swir = rng.uniform(0.05, 0.3, (3, 60)).round(4)
    x, y = rng.uniform(0, 1000, (2, 60)).round(1)
    return {
        "id": [f"S{number}" for number in range(60)],
        "x": 512000 + x,
        "y": 4549000 + y,
        "crs": ["EPSG:32651"] * 60,
        "TFe_pct": (40 + 60 * red - 100 * swir + rng.normal(0, 1, 60)).round(2).astype(object),
        "B02": blue,
        "B04": red,
        "B11": swir,
    }


@pytest.fixture
def saved(tmp_path):
    """Writes columns as a CSV file."""

    def save(columns, name="assays.csv"):
        write_table(Table.of(columns), tmp_path / name)
        return tmp_path / name

    return save


@pytest.fixture(scope="session")
def pit(tmp_path_factory):
    """The simulated mine, its files, its extracted assays and the default model."""
    folder = tmp_path_factory.mktemp("pit")
    mine = simulate_mine(0)
    files = write_mine(mine, folder)
    table = Extract(scene=files.sentinel2, points=files.assays, output=folder / "s2.csv").run()
    trained = Train(
        table=table.output,
        target="TFe_pct",
        output=folder / "model.tfem",
        residuals=folder / "residuals.csv",
    ).run()
    return SimpleNamespace(
        mine=mine, files=files, table=table.output, trained=trained, model=trained.output
    )
