import io
import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tfe_mapper.cli import build_parser, main
from tfe_mapper.tools import TOOLS

ROOT = Path(__file__).parents[2]


@pytest.fixture
def table(tmp_path):
    rows = "".join(f"{20 + n % 7 + n / 2},{0.1 + n / 200},{0.1 + n % 7 / 50}\n" for n in range(40))
    (tmp_path / "assays.csv").write_text("TFe,B04,B11\n" + rows)
    return ["--table", str(tmp_path / "assays.csv"), "--target", "TFe"]


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.name)
def test_every_tool_has_help_for_every_parameter(tool, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([tool.name, "--help"])
    shown = capsys.readouterr().out
    assert all(declared.option in shown and declared.help for declared in tool.parameters())


def test_json_is_one_object(table, tmp_path, capsys):
    outputs = ["--output", str(tmp_path / "m.tfem"), "--residuals", str(tmp_path / "r.csv")]
    assert main(["train", *table, *outputs, "--learner", "PLSR", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["verdict"], result["kriging_rmse"]) == ("usable", None)
    assert Path(result["report"]) == tmp_path / "m_report.html"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "--output"),
        (["--output", "m.pkl"], ".tfem"),
        (["--output", "m.tfem", "--seed", "1.5"], "whole number"),
        (["--output", "m.tfem", "--learner", "svm"], "mssa-bnvtelm"),
        (["--output", "m.tfem", "--table", "absent.csv"], "does not exist"),
    ],
)
def test_a_refusal_is_one_line(table, tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    assert main(["train", *table, *arguments]) == 2
    printed = capsys.readouterr()
    assert not printed.out and printed.err.count("\n") == 1 and cause in printed.err


def test_a_wildcard_that_the_shell_left_is_expanded(tmp_path):
    folder = tmp_path / "scans [2024]"
    folder.mkdir()
    for name in ("b.sig", "a.sig", "notes.txt"):
        (folder / name).touch()
    given = ["--spectra", str(folder / "*.sig"), "--spectra", "absent*.asd", "--output", "o.csv"]
    options = build_parser().parse_args(["import-spectra", *given])
    assert options.spectra == [str(folder / "a.sig"), str(folder / "b.sig"), "absent*.asd"]


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGKILL"])
def test_a_stopped_run_leaves_the_earlier_output_whole(table, tmp_path, stop):
    (tmp_path / "scores.csv").write_text("earlier")
    arguments = ["bootstrap", *table, "--resamples", "1000", "--output", tmp_path / "scores.csv"]
    with subprocess.Popen([sys.executable, "-m", "tfe_mapper", *arguments], cwd=ROOT) as run:
        while not list(tmp_path.glob(".tfe-mapper-*")) and run.poll() is None:
            time.sleep(0.2)
        run.send_signal(getattr(signal, stop))
    assert (tmp_path / "scores.csv").read_text() == "earlier"
    # Python itself exits by SIGINT where the interrupt landed in code run by exec().
    assert run.returncode in {"SIGTERM": (130, -2), "SIGKILL": (-9,)}[stop]
    assert len(list(tmp_path.iterdir())) == {"SIGTERM": 2, "SIGKILL": 3}[stop]


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX resource limits")
def test_a_full_disk_is_one_message_and_no_file(table, tmp_path):
    import resource

    outputs = ["--output", tmp_path / "m.tfem", "--residuals", tmp_path / "r.csv"]
    run = subprocess.run(
        [sys.executable, "-B", "-m", "tfe_mapper", "train", *table, *outputs, "--learner", "plsr"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert (run.returncode, "disk is full" in run.stderr) == (2, True)
    assert [path.name for path in tmp_path.iterdir()] == ["assays.csv"]


def test_a_path_that_the_console_cannot_show_is_escaped(table, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True))
    options = ["--learners", "plsr", "--output", str(tmp_path / "铁.csv")]
    assert main(["compare", *table, *options]) == 0
    assert rb"\u94c1.csv" in sys.stdout.buffer.getvalue()
