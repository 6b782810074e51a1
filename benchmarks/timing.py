"""Whole processes, timed and weighed."""

import os
import statistics
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).resolve().parents[1]
# A child inherits its parent's peak memory, so a small process starts the one that is measured.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)
"""

# Most laptops have AVX2 and no more. NumPy passes over the names that its version does not know.
_HELD_TO_AVX2 = {
    "NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512F AVX512CD AVX512_SKX AVX512_CLX AVX512_CNL "
    "AVX512_ICL AVX512_SPR",
    "OPENBLAS_CORETYPE": "Haswell",
}

Name = TypeVar("Name")
Command = Sequence[object]


@dataclass(frozen=True)
class Cost:
    """Wall time, and peak resident memory."""

    seconds: float
    megabytes: float

    @classmethod
    def median(cls, runs: Sequence["Cost"]) -> "Cost":
        """The median time, and the highest peak."""
        seconds = statistics.median(run.seconds for run in runs)
        return cls(seconds, max(run.megabytes for run in runs))

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def measure(command: Command) -> Cost:
    """Run a command once."""
    finished = subprocess.run(
        [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)],
        env=os.environ | _HELD_TO_AVX2,
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    if finished.returncode:
        raise RuntimeError(f"{command} failed:\n{finished.stderr}")
    seconds, kibibytes = map(float, finished.stdout.split())
    return Cost(seconds, kibibytes * 1.024e-3)


def race(commands: Mapping[Name, Command], rounds: int) -> dict[Name, Cost]:
    """Run commands in turn, so that they share the machine's moods, and keep the median times."""
    runs = [{name: measure(command) for name, command in commands.items()} for _ in range(rounds)]
    return {name: Cost.median([run[name] for run in runs]) for name in commands}


def ours(tool: str, **parameters: object) -> Command:
    """One of our tools on the command line."""
    command: list[object] = [sys.executable, "-m", "tfe_mapper", tool]
    for name, value in parameters.items():
        command += ["--" + name.replace("_", "-"), *([] if value is True else [value])]
    return command


def peer(name: str, *arguments: object) -> Command:
    """One of the functions in ``peers.py``, as a process."""
    return [sys.executable, "-m", "benchmarks.peers", name, *arguments]


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print Markdown, a row as soon as it is measured."""
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n{'|---' * len(header)}|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
