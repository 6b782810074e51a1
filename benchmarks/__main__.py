"""``python -m benchmarks [PART ...]`` prints the tables that docs/figures.md draws on."""

import argparse
import compileall
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

from .features import features
from .inputs import Inputs
from .interfaces import blocks, interfaces
from .mapping import scene, tile
from .speed import speed
from .timing import ROOT
from .training import training

_TIMED = (speed, scene, tile, features, training, blocks, interfaces)
_SPEED = {part.__name__: part for part in _TIMED}
_OWN_COMMANDS = (
    "accuracy",
    "claims",
    "composites",
    "dates",
    "decisions",
    "digging",
    "grade_control",
    "hard_blocks",
    "limits",
    "sensors",
    "shifts",
    "terrain",
)


def main() -> None:
    """Run the parts that are named, or all of them."""
    known = [*_OWN_COMMANDS, *_SPEED]
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("parts", nargs="*", default=known, help=", ".join(known))
    parser.add_argument(
        "--rounds", type=int, default=3, help="runs behind a median, where there is one"
    )
    parser.add_argument("--folder", type=Path, help="keep the inputs (about 9 GB) here")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(known):
        parser.error(f"unknown parts: {', '.join(unknown)}")
    compileall.compile_dir(ROOT / "tfe_mapper", quiet=1)  # as pip has compiled the peers
    warnings.simplefilter("ignore")  # the peers' remarks would break up the tables
    with tempfile.TemporaryDirectory() as scratch:
        inputs = Inputs((options.folder or Path(scratch)).resolve())
        inputs.folder.mkdir(parents=True, exist_ok=True)
        for part in options.parts:
            if part in _SPEED:
                _SPEED[part](inputs, options.rounds)
            else:
                subprocess.run([sys.executable, "-m", f"benchmarks.{part}"], cwd=ROOT, check=True)


main()
