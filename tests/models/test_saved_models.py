"""Files of every released format, trained on the simulated tables beside them. Never remake one."""

import json
import zipfile
from pathlib import Path

import numpy as np
import pytest
import rasterio
from read_back import members

from tfe_mapper.errors import InputError
from tfe_mapper.models.format import TAGS, VERSION
from tfe_mapper.models.model_file import load_model, save_model
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import Map, Predict

SAVED = Path(__file__).with_name("saved")
MODELS = sorted(SAVED.glob("*.tfem"))
TABLES = {"spectra": "visnir.csv", "fused": "visnir.csv", "cube": "cube.csv"}
each_model = pytest.mark.parametrize("model", MODELS, ids=lambda path: path.stem)


def objects(value):
    """Every JSON object of a document, but the settings, whose keys are free."""
    if isinstance(value, dict):
        yield value
        value = [item for key, item in value.items() if key != "settings"]
    for item in value if isinstance(value, list) else ():
        yield from objects(item)


def assert_as_it_was(model, grades, lower, upper):
    expected = read_table(SAVED / "grades.csv").numbers(model.stem)
    above = read_table(SAVED / "upper_bounds.csv").numbers(model.stem)
    assert [*grades, *upper] == pytest.approx([*expected, *above], abs=2e-3)
    if model.stem.startswith("v1"):  # its bounds lie evenly
        width = load_model(model).assessment.half_width
        assert np.median(grades - lower) == pytest.approx(width, abs=2e-3)
    else:
        below = read_table(SAVED / "lower_bounds.csv").numbers(model.stem)
        assert lower == pytest.approx(below, abs=2e-3)


def test_every_format_has_files_and_they_hold_every_tag():
    assert {path.name.split("-")[0] for path in MODELS} == {f"v{n + 1}" for n in range(VERSION)}
    newest = (json.loads(members(path)["model.json"]) for path in SAVED.glob(f"v{VERSION}-*"))
    used = {each.get("type") for document in newest for each in objects(document)}
    assert used - {None} == set(TAGS.values())


@each_model
def test_a_saved_model_predicts_as_it_did(model, tmp_path):
    kind = model.stem.split("-")[1]
    save_model(load_model(model), tmp_path / "again.tfem")
    for path in (model, tmp_path / "again.tfem"):
        result = Predict(
            model=path,
            table=SAVED / TABLES.get(kind, "bands.csv"),
            thermal=SAVED / "thermal.csv" if kind == "fused" else None,
            allow_unusable=True,
            output=tmp_path / "predicted.csv",
        ).run()
        assert_as_it_was(
            model, *read_table(result.output).matrix(["predicted", "lower", "upper"]).T
        )


@pytest.mark.parametrize("name", ["v1-default", "v1-vtelm", "v1-random-forest", "v2-rbf"])
def test_a_saved_model_maps_as_it_predicted(name, tmp_path):
    model, bands = SAVED / f"{name}.tfem", ("B02", "B04", "B11")
    placed = rasterio.Affine(1, 0, 512_500, 0, -1, 4_549_500)  # among the samples, on none
    with rasterio.open(
        tmp_path / "s.tif", "w", "GTiff", 16, 1, 3, "EPSG:32651", placed, "float32"
    ) as stack:
        stack.write(read_table(SAVED / "bands.csv").matrix(bands).T[:, None].astype("float32"))
        stack.descriptions = bands
    anyway = {"allow_unusable": True, "keep_extrapolated": True}
    result = Map(model=model, scene=tmp_path / "s.tif", output=tmp_path / "m.tif", **anyway).run()
    with rasterio.open(result.output) as raster:
        assert_as_it_was(model, *raster.read()[:, 0])


@each_model
def test_an_unknown_field_is_refused_wherever_it_stands(model, tmp_path):
    contents = members(model)
    document = json.loads(contents.pop("model.json"))
    places = {each.get("type", tuple(each)): each for each in objects(document)}
    for place in places.values():
        place["colour"] = "red"
        with zipfile.ZipFile(tmp_path / "a.tfem", "w") as archive:
            for name, content in {"model.json": json.dumps(document), **contents}.items():
                archive.writestr(name, content)
        with pytest.raises(InputError, match="unknown field 'colour'"):
            load_model(tmp_path / "a.tfem")
        del place["colour"]
