"""The ``tfe-mapper`` command, generated from the tools."""

import argparse
import dataclasses
import gc
import glob
import json
import math
import re
import signal
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from . import __version__
from .errors import Cancelled, ParameterError, TfeMapperError
from .memory import economise
from .parameters import Flag, InputFiles, InputLayers, InputRasters, Offset, Parameter, Several
from .progress import Listener
from .tools import TOOLS
from .tools.tool import Tool

EXIT_REFUSED = 2
EXIT_CANCELLED = 130


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        # Before Python 3.14, argparse takes a value such as -60,200 for an option.
        self._negative_number_matcher = re.compile(r"-\.?\d")

    def error(self, message: str) -> NoReturn:
        raise ParameterError(f"{message}. See '{self.prog} --help'.")


class _Files(argparse.Action):
    """Collects paths, and expands ``*.sig``, which Windows' shells leave to the program."""

    def __call__(self, _: Any, options: Any, names: Any, option: str | None = None) -> None:
        paths = vars(options).setdefault(self.dest, [])
        for name in names:
            matches = glob.glob(name.replace("[", "[[]")) if "*" in name else []  # noqa: PTH207
            paths += sorted(matches) or [name]


class _Console(Listener):
    """Shows warnings always, and progress where someone is watching."""

    def __init__(self) -> None:
        self._bar: Any = None
        if sys.stderr and sys.stderr.isatty():
            from tqdm import tqdm

            self._bar = tqdm(total=1, leave=False, bar_format="{percentage:3.0f}% {bar} {elapsed}")

    def advance(self, fraction: float) -> None:
        if self._bar is not None:
            self._bar.update(max(fraction - self._bar.n, 0))

    def info(self, message: str) -> None:
        if self._bar is not None:
            self.write(message)

    def warn(self, message: str) -> None:
        self.write(f"warning: {message}")

    def write(self, line: str) -> None:
        if self._bar is not None:
            self._bar.write(line, file=sys.stderr)
        elif sys.stderr:
            sys.stderr.write(line + "\n")

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()


def build_parser(tools: Sequence[type[Tool[Any]]] = TOOLS) -> argparse.ArgumentParser:
    """The parser of the whole command, with a sub-command for each tool."""
    parser = _Parser(prog="tfe-mapper", description="Iron grades from reflectance, with error.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(title="tools", metavar="TOOL", required=True)
    for tool in tools:
        summary = tool.help()[0].replace("%", "%%")
        command = commands.add_parser(tool.name, help=summary, description=" ".join(tool.help()))
        command.set_defaults(tool=tool)
        advanced = command.add_argument_group("advanced")
        for declared in tool.parameters():
            group = advanced if declared.advanced else command
            group.add_argument(declared.option, **_argument(declared))
        command.add_argument("--json", action="store_true", help="Print one JSON object.")
    return parser


def _argument(declared: Parameter) -> dict[str, Any]:
    kind, text = declared.kind, declared.help
    if declared.choices:
        text += f" Choices: {', '.join(declared.choices)}."
    if not declared.required and declared.default not in (None, ()):
        text += f" Default: {declared.default_text}."
    settings: dict[str, Any] = {"required": declared.required, "default": argparse.SUPPRESS}
    if isinstance(kind, Flag):
        settings["action"] = argparse.BooleanOptionalAction if declared.default else "store_true"
    elif isinstance(kind, InputFiles | InputLayers | InputRasters):
        settings.update(nargs="+", action=_Files)
    elif isinstance(kind, Several):
        settings.update(nargs="+", action="extend")
    elif isinstance(kind, Offset):
        settings.update(nargs="+")
    return {**settings, "help": text.replace("%", "%%")}


def _shown(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {
        name: None if isinstance(value, float) and not math.isfinite(value) else value
        for name, value in fields
        if value != {}
    }


def _printed(result: Any, as_json: bool) -> str:
    values = dataclasses.asdict(result, dict_factory=_shown)
    if as_json:
        return json.dumps(values, default=str)
    if by_target := values.get("by_target"):
        values = {f"{t}.{name}": v for t, own in by_target.items() for name, v in own.items()}
    return "\n".join(
        f"{name}: {value:.6g}" if isinstance(value, float) else f"{name}: {value}"
        for name, value in values.items()
        if value is not None and not isinstance(value, tuple)  # lists are for --json
    )


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one tool, and return the exit status."""
    console, arguments = None, sys.argv[1:] if arguments is None else arguments
    named = [each for each in TOOLS if each.name in arguments[:1]]  # the others cost time
    try:
        options = vars(build_parser(named or TOOLS).parse_args(arguments))
        tool, as_json = options.pop("tool"), options.pop("json")
        console = _Console()
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up, as for Ctrl-C
        text, stream, status = _printed(tool(**options).run(console), as_json), sys.stdout, 0
    except (KeyboardInterrupt, Cancelled) as stop:
        text = str(stop) or "Cancelled. Nothing was written."
        stream, status = sys.stderr, EXIT_CANCELLED
    except TfeMapperError as error:
        text, stream, status = f"error: {error}", sys.stderr, EXIT_REFUSED
    if console:
        console.close()
    if stream:
        encoding = stream.encoding or "utf-8"  # a Windows pipe cannot carry a Chinese path
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding) + "\n")
    return status


def command() -> NoReturn:
    """The process's entry point."""
    economise()
    gc.set_threshold(50_000)  # loading the libraries makes many objects, and no garbage
    status = main()
    gc.freeze()  # or Python would search the libraries for cycles on its way out
    raise SystemExit(status)
