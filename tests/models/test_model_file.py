import io
import json
import zipfile

import numpy as np
import pytest
from read_back import members

from tfe_mapper import limits
from tfe_mapper.errors import InputError, TfeMapperError
from tfe_mapper.models.model_file import load_model, save_model
from tfe_mapper.tools import Predict


def packed(path, contents):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return path


def npy(array):
    buffer = io.BytesIO()
    np.save(buffer, array)
    return buffer.getvalue()


def leaves(value):
    """Every (container, key) of a JSON document."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from leaves(value[key])


def test_the_file_is_readable_data_that_loads_whole(pit, tmp_path):
    document = json.loads(members(pit.model)["model.json"])
    assert (document["version"], document["model"]["inputs"]["sensor"]) == (2, "sentinel-2")
    assert document["model"]["assessment"]["scores"]["rmse"] == pit.trained.rmse
    save_model(load_model(pit.model), tmp_path / "again.tfem")
    assert members(tmp_path / "again.tfem") == members(pit.model)


def test_a_newer_file_asks_for_an_upgrade(pit, tmp_path):
    contents = members(pit.model)
    contents["model.json"] = contents["model.json"].replace(b'"version": 2', b'"version": 3')
    with pytest.raises(InputError, match="newer"):
        load_model(packed(tmp_path / "a.tfem", contents))


@pytest.mark.parametrize(
    "change",
    [
        {"0.npy": npy(np.array([{"pickled": 1}]))},
        {"0.npy": npy(np.zeros(3)).replace(b"(3,), }" + b" " * 11, b"(300000000000,), }")},
        {"0.npy": npy(np.array([np.nan]))},
        {"model.json": "[" * 100_000},
        {"model.json": "[]"},
    ],
    ids=["pickle", "false size", "NaN", "deep", "list"],
)
def test_a_strangers_file_is_refused(pit, tmp_path, change):
    with pytest.raises(InputError, match="damaged"):
        load_model(packed(tmp_path / "a.tfem", members(pit.model) | change))


def test_a_file_that_unpacks_past_the_limit_is_refused(pit, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MODEL_MEGABYTES", 1)
    with pytest.raises(InputError, match="limit"):
        load_model(packed(tmp_path / "a.tfem", members(pit.model) | {"0.npy": bytes(2_000_000)}))


def test_a_cut_or_corrupted_file_is_refused_or_unchanged(pit, tmp_path):
    whole, path, rng = pit.model.read_bytes(), tmp_path / "a.tfem", np.random.default_rng(0)
    expected, refused = load_model(pit.model).assessment, 0
    for position in [*rng.integers(0, len(whole), 50), *(len(whole) - rng.integers(1, 900, 100))]:
        for content in (whole[:position], whole[:position] + b"\xf7" + whole[position + 1 :]):
            path.write_bytes(content)
            try:
                assert load_model(path).assessment == expected
            except InputError:
                refused += 1
    assert refused > 200


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("learner", ["mssa-bnvtelm", "blend", "rbf"])
def test_an_edited_model_predicts_or_is_refused(train, assays, saved, tmp_path, learner):
    table, rng = saved(assays), np.random.default_rng(0)
    valid = members(train(table, learner=learner, use_location=True, validation="holdout").output)
    odd = [None, -1, 0, 1e300, 10**30, "", "x", [], {}, [1], True, {"array": 0}]
    refused = 0
    for _ in range(150):
        contents = dict(valid)
        if rng.random() < 0.5:
            document = json.loads(valid["model.json"])
            places = list(leaves(document))
            container, key = places[rng.integers(len(places))]
            container[key] = odd[rng.integers(len(odd))]
            contents["model.json"] = json.dumps(document)
        else:
            name = f"{rng.integers(len(valid) - 1)}.npy"
            a = np.load(io.BytesIO(valid[name]))
            edits = [a[:0], a[1:], a.T, a.ravel(), a[None], a * 0, a * 1e30, a.astype(int), a > 0]
            contents[name] = npy(edits[rng.integers(len(edits))])
        model = packed(tmp_path / "edited.tfem", contents)
        try:
            assert Predict(model=model, table=table, output=tmp_path / "p.csv").run().rows == 60
        except TfeMapperError:
            refused += 1
    assert refused > 50
