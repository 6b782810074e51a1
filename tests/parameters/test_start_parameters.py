"""``demo`` and ``check``."""

import json
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest

from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import (
    AssaysToMap,
    Blocks,
    Change,
    Check,
    Compare,
    Demo,
    DigLines,
    ImportSpectra,
    Map,
    PlanBlend,
    Reconcile,
    Train,
    check,
)

OF_THE_MINE = {AssaysToMap, Map, Change, Blocks, Reconcile, DigLines, PlanBlend}


@pytest.fixture
def inner_runs(monkeypatch):
    """The tools that the demo starts. They are slow, so they are only noted."""
    pytest.importorskip("pyogrio")
    started = []

    def note(tool, *_, **__):
        started.append(type(tool))
        tool.output.parent.mkdir(exist_ok=True)
        tool.output.with_suffix(".qml").touch()
        return SimpleNamespace(
            **vars(tool) | {"verdict": "usable", "rmse": 1.0, "maps": [tool.output] * 2}
        )

    for tool in (*OF_THE_MINE, ImportSpectra, Train, Compare):
        monkeypatch.setattr(tool, "run", note)
    return started


@pytest.mark.proves(Demo, "laboratory", "output")
def test_without_the_laboratory_only_the_mine_runs(inner_runs, tmp_path):
    Demo(laboratory=False, output=tmp_path / "demo").run()
    assert sorted(path.name for path in (tmp_path / "demo").iterdir() if path.is_dir()) == [
        "data",
        "monthly",
        "results",
    ]
    assert set(inner_runs) == OF_THE_MINE


@pytest.mark.proves(Demo, "seed")
@pytest.mark.statistical
def test_another_seed_gives_another_mine_and_laboratory(inner_runs, tmp_path):
    files = ("*SIMULATED_assays.csv", "*_ore_assays.csv", "*_tailings_visnir.csv")

    def assays(name, seed):
        folder = Demo(seed=seed, output=tmp_path / name).run().output
        return [read_table(next(folder.rglob(file))).texts("TFe_pct") for file in files]

    first = assays("first", 1)
    assert all(one != other for one, other in zip(first, assays("other", 2), strict=True))
    assert first == assays("again", 1)


@pytest.fixture
def pip(monkeypatch):
    """Hide the package 'spectral', and stand in for every program that ``check`` could start."""
    Check().run()  # some packages start a program when first imported

    def start(command, **_):
        following = dict(pairwise(command))
        if "--report" in following:
            chosen = [{"metadata": {"name": "spectral", "version": "0.23"}}]
            Path(following["--report"]).write_text(json.dumps({"install": chosen}))
        if "--target" in following:
            Path(following["--target"], command[-1]).touch()
        process = mock.MagicMock(returncode=0, communicate=lambda **_: ("", None))
        process.__enter__.return_value = process
        return process

    monkeypatch.setitem(sys.modules, "spectral", None)
    monkeypatch.setattr(subprocess, "Popen", start)


@pytest.mark.proves(Check, "install")
def test_install_puts_what_is_missing_into_the_profile(pip, monkeypatch, tmp_path):
    monkeypatch.setattr(check.packages, "profile_folder", lambda: tmp_path / "profile")
    assert "spectral" in Check().run().missing
    assert not (tmp_path / "profile").exists()
    assert Check(install=True).run().installed == "spectral==0.23"
    assert (tmp_path / "profile" / "spectral==0.23").exists()
