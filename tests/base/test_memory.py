import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from rasterio._err import CPLE_OutOfMemoryError

from tfe_mapper.errors import InputError, TfeMapperError
from tfe_mapper.memory import enough_memory
from tfe_mapper.tools import Check

ROOT = Path(__file__).parents[2]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces ulimit -v")


def limited(limit, *arguments):
    command = ["bash", "-c", f'ulimit {limit} && exec "$@"', "-", sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)


@on_linux
@pytest.mark.parametrize(("limit", "said"), [("-v 400000", "409 MB"), ("-d 100000", "102 MB")])
def test_a_limit_without_room_for_the_libraries_is_one_message(limit, said, tmp_path):
    run = limited(limit, "-m", "tfe_mapper", "demo", "--output", tmp_path / "demo")
    assert run.returncode == 2 and run.stderr.count("\n") == 1
    assert f"Memory is limited to {said}" in run.stderr and not list(tmp_path.iterdir())


@on_linux
def test_the_least_limit_is_enough_to_train(tmp_path):
    rows = "".join(f"{20 + n % 7 + n / 2},{0.1 + n / 200},{0.1 + n % 7 / 50}\n" for n in range(40))
    (tmp_path / "assays.csv").write_text("TFe,B04,B11\n" + rows)
    job = ["--table", tmp_path / "assays.csv", "--target", "TFe", "--learner", "plsr"]
    outputs = ["--output", tmp_path / "m.tfem", "--residuals", tmp_path / "r.csv"]
    run = limited("-v 733000", "-m", "tfe_mapper", "train", *job, *outputs)
    assert run.returncode == 0, run.stderr


@on_linux
def test_any_failure_at_the_limit_is_named_for_what_it_is():
    code = """
import threading
from tfe_mapper.memory import enough_memory
with enough_memory():
    while True:
        threading.Thread(target=threading.Event().wait, daemon=True).start()
"""
    assert "not enough memory" in limited("-v 800000", "-c", code).stderr.splitlines()[-1]


def test_an_array_that_does_not_fit_is_one_message(monkeypatch):
    monkeypatch.setattr("tfe_mapper.tools.check._survey", lambda: np.empty(2**60, np.uint8))
    with pytest.raises(TfeMapperError, match="not enough memory"):
        Check().run()


def test_a_sound_file_is_not_blamed():
    with pytest.raises(TfeMapperError, match="not enough memory"), enough_memory():
        raise InputError("The file is damaged.") from CPLE_OutOfMemoryError(3, 2, "cannot allocate")


def test_other_refusals_pass():
    with pytest.raises(InputError, match="damaged"), enough_memory():
        raise InputError("The file is damaged.") from ValueError()
