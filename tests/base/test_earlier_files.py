"""Files without a receipt, and whole folders. Version 0.1.0 wrote `saved/`, of simulated data."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tfe_mapper.errors import OutputError
from tfe_mapper.outputs import Outputs

SAVED = Path(__file__).with_name("saved")
OLD_MODEL = SAVED.parents[1] / "models" / "saved" / "v1-default.tfem"


def replaces(path):
    """Whether a run that was not told to puts its own file there."""
    try:
        with Outputs(path.with_name("main.tif")) as outputs:
            outputs.stage(path).write_bytes(b"new")
    except OutputError as refusal:
        assert "did not name" in str(refusal)
    return path.read_bytes() == b"new"


@pytest.mark.parametrize("saved", [*sorted(SAVED.iterdir()), OLD_MODEL], ids=lambda path: path.name)
def test_files_of_the_first_version_are_ours(saved, tmp_path):
    assert replaces(Path(shutil.copy(saved, tmp_path)))


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("pit.qml", b"#440154", b"#ff0000"),
        ("pit.qml", b'label="40 % TFe"', b'label="rich"'),
        ("pit.qml", b'value="22.5"', b'value="24"'),
        ("pit.qml", b'classificationMax="40.0"', b'classificationMax="60"'),
        ("later.qml", b"#21918c", b"#ff0000"),
        ("later.qml", b"&gt; 30 % TFe", b"ore"),
        ("later.qml", b'opacity="1"', b'opacity="0.5"'),
        ("pit_residuals.qml", b'value="4"', b'value="6"'),
        ("blocks_blocks.html", b"<footer>", b"<p>Checked in the pit.</p>\n<footer>"),
        ("pit_status.tif", b">status<", b">my own<"),
    ],
)
def test_edited_files_of_the_first_version_are_the_users(tmp_path, name, old, new):
    (tmp_path / name).write_bytes((SAVED / name).read_bytes().replace(old, new))
    assert not replaces(tmp_path / name)


@pytest.mark.parametrize(
    ("text", "ours"),
    [
        (b"score,mean,sd,p5,median,p95\nrmse,3,1,2,3,4\n", True),
        (b"id,TFe,PC1,PC2,simulated\nA,30,1,2,yes\n", True),
        (b"id,TFe,PC1,PC2\r\nA,30,1,2\r\n", False),  # as Excel saves it
        (b"id,TFe,PC1,PC2,remark\nA,30,1,2,odd\n", False),
    ],
)
def test_a_table_without_a_receipt_is_known_by_its_header(tmp_path, text, ours):
    (tmp_path / "main_scores.csv").write_bytes(text)
    assert replaces(tmp_path / "main_scores.csv") == ours


@pytest.mark.parametrize(
    ("edit", "ours"),
    [
        ("SELECT 1", True),
        ("UPDATE r SET measured = 41 WHERE id = 'A'", False),
        ("DELETE FROM r WHERE id = 'A'", False),
        ("ALTER TABLE r ADD remark", False),
    ],
)
def test_residuals_without_a_receipt_must_add_up(tmp_path, edit, ours):
    with closing(sqlite3.connect(tmp_path / "r.gpkg")) as database:
        database.executescript(
            "CREATE TABLE gpkg_contents AS SELECT 'r' table_name;"
            "CREATE TABLE r(fid INTEGER PRIMARY KEY, id, fold, measured, predicted, residual);"
            "INSERT INTO r VALUES (1, 'A', 1, 30, 32.5, 2.5), (2, 'B', 0, 28, NULL, NULL);" + edit
        )
    assert replaces(tmp_path / "r.gpkg") == ours


@pytest.mark.parametrize("name", ["pit.qml", "later.qml", "blocks_blocks.html", "pit_scores.csv"])
def test_other_line_ends_are_no_change(tmp_path, name):
    path = tmp_path / name
    if path.suffix == ".csv":
        with Outputs(tmp_path / "main.tif") as outputs:
            outputs.stage(path).write_bytes(b"id,PC1\nA,1")
    else:
        shutil.copy(SAVED / name, path)
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n") + b"\r")
    assert replaces(path)


def run_into(folder, *parts):
    with Outputs(folder / "demo") as outputs:
        staged = outputs.stage_folder(folder)
        for part in parts:
            outputs.reserve_again(folder / part, "SIMULATED_*")
        outputs.check()
        (folder / "began").touch()
        for part in parts:
            (staged / part).mkdir()
            (staged / part / "SIMULATED_a.txt").write_text("made")
    (folder / "began").unlink()


def test_in_a_folder_of_outputs_only_a_changed_file_that_is_written_again_stops_the_run(tmp_path):
    run_into(tmp_path / "demo", "data", "laboratory")
    folder = (tmp_path / "demo").rename(tmp_path / "moved")
    theirs = [folder / "data" / "SIMULATED_notes.txt", folder / "laboratory" / "SIMULATED_a.txt"]
    for path in theirs:
        path.write_text("SIMULATED, but mine")
    run_into(folder, "data")
    with pytest.raises(OutputError, match=r"laboratory.SIMULATED_a\.txt"):
        run_into(folder, "data", "laboratory")
    assert {path.read_text() for path in theirs} == {"SIMULATED, but mine"}
    assert not (folder / "began").exists()
