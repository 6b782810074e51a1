"""Outputs land together or not at all."""

import os
import stat
import sys
from pathlib import Path

import pytest

from tfe_mapper.errors import OutputError
from tfe_mapper.outputs import Outputs

EARLIER = {"map.tif": "earlier map", "map.tif.ovr": "pyramids", "status.tif": "earlier status"}


def contents(folder):
    return {path.name: path.is_dir() or path.read_text() for path in folder.iterdir()}


@pytest.fixture
def outputs(tmp_path):
    return Outputs(tmp_path / "map.tif")


@pytest.fixture
def earlier(tmp_path):
    for name, text in EARLIER.items():
        (tmp_path / name).write_text(text)


def announce_and_write(outputs, folder):
    for name in ("map.tif", "status.tif"):
        outputs.reserve(folder / name)
        outputs.stage(folder / name).write_text("new")
    outputs.check()


def test_files_and_sidecars_appear_only_on_success(outputs, tmp_path):
    with outputs:
        outputs.stage(tmp_path / "map.tif").write_text("new")
        outputs.stage(tmp_path / "map.qml").write_text("style")
        assert not (tmp_path / "map.tif").exists()
    assert contents(tmp_path) == {"map.qml": "style", "map.tif": "new"}


def test_a_failure_keeps_the_earlier_output_and_leaves_no_folder(outputs, earlier, tmp_path):
    with pytest.raises(KeyError), outputs:
        announce_and_write(outputs, tmp_path)
        outputs.stage(tmp_path / "new" / "deep" / "status.tif").write_text("half")
        raise KeyError
    assert contents(tmp_path) == EARLIER


@pytest.mark.parametrize(
    ("fault", "raised"), [(PermissionError, OutputError), (KeyboardInterrupt, KeyboardInterrupt)]
)
def test_a_failure_of_any_move_undoes_the_others(earlier, tmp_path, monkeypatch, fault, raised):
    def land(failing):
        moves = []

        def replace(source, target):
            if source.exists():
                moves.append(source)
                if len(moves) == failing:
                    raise fault
            os.replace(source, target)  # noqa: PTH105

        monkeypatch.setattr(Path, "replace", replace)
        with Outputs(tmp_path / "map.tif") as outputs:
            announce_and_write(outputs, tmp_path)
            (outputs.stage_folder(tmp_path) / "deep").mkdir()
            (outputs.stage_folder(tmp_path) / "deep" / "scan.sig").touch()

    for failing in range(1, 8):  # three files leave; three and the receipt land
        with pytest.raises(raised):
            land(failing)
        assert contents(tmp_path) == EARLIER
    land(failing=8)
    assert contents(tmp_path).keys() == {"map.tif", "status.tif", "deep", "map.tfe-run"}


@pytest.fixture(params=["read-only", "open in a program"])
def hold(request):
    """Keep a file from being replaced, and return what the refusal should say."""
    if request.param != "read-only" and sys.platform != "win32":
        pytest.skip("only Windows cannot replace an open file")

    def hold(path):
        if request.param == "read-only":
            path.chmod(stat.S_IREAD)
            request.addfinalizer(lambda: path.chmod(stat.S_IWRITE))
        else:
            request.addfinalizer(path.open("rb").close)
        return f"{path.name} is {request.param}"

    return hold


@pytest.mark.parametrize("name", EARLIER)
def test_a_held_file_is_found_before_the_work(outputs, earlier, tmp_path, hold, name):
    with pytest.raises(OutputError, match=hold(tmp_path / name)), outputs:
        announce_and_write(outputs, tmp_path)
        pytest.fail("the work began")
    assert contents(tmp_path) == EARLIER


@pytest.mark.parametrize("name", EARLIER)
def test_a_file_held_during_the_work_stops_every_output(outputs, earlier, tmp_path, hold, name):
    with pytest.raises(OutputError) as refusal, outputs:
        announce_and_write(outputs, tmp_path)
        cause = hold(tmp_path / name)
    assert cause in str(refusal.value) and contents(tmp_path) == EARLIER


def test_a_folder_in_the_way_is_never_moved(outputs, tmp_path):
    with pytest.raises(OutputError, match="is a folder"), outputs:
        announce_and_write(outputs, tmp_path)
        (tmp_path / "status.tif").mkdir()
    assert contents(tmp_path) == {"status.tif": True}


def test_an_input_is_refused_under_any_name(outputs, tmp_path):
    (tmp_path / "assays.csv").write_text("precious")
    (tmp_path / "link.csv").hardlink_to(tmp_path / "assays.csv")
    with pytest.raises(OutputError, match="also an input"), outputs:
        outputs.reserve(tmp_path / "link.csv")
        outputs.protect([tmp_path / "assays.csv"])


def test_two_outputs_cannot_share_a_name(outputs, tmp_path):
    with pytest.raises(OutputError, match="Two outputs"), outputs:
        outputs.reserve(tmp_path / "a.tif")
        outputs.reserve(tmp_path / "sub" / ".." / "a.tif")


def test_an_unwritable_folder_is_named(outputs, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OutputError, match="Cannot write in"), outputs:
        outputs.reserve(tmp_path / "file" / "a.tif")


def test_the_hidden_folder_is_as_open_to_colleagues_as_any(outputs, tmp_path):
    (tmp_path / "plain").mkdir()
    with outputs:
        assert outputs.stage_folder(tmp_path).stat().st_mode == (tmp_path / "plain").stat().st_mode


def test_only_old_leftovers_of_killed_runs_are_cleared(outputs, tmp_path):
    for name in (".tfe-mapper-killed", ".tfe-mapper-running"):
        (tmp_path / name).mkdir()
    os.utime(tmp_path / ".tfe-mapper-killed", (0, 0))
    with outputs:
        outputs.reserve(tmp_path / "a.tif")
    assert list(contents(tmp_path)) == [".tfe-mapper-running"]
