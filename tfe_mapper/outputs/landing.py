"""Moving files into place, all of them or none."""

import os
import stat
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from ..errors import OutputError


def refuse_held(path: Path) -> None:
    """Refuse a place whose present file cannot be moved away."""
    if path.is_dir():
        raise OutputError("{path} is a folder. Give a file name.", path=path)
    with suppress(FileNotFoundError):
        if not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
            raise OutputError(
                "{path} is read-only. Make it writable, or choose another name for the output.",
                path=path,
            )
        try:
            path.rename(path)  # changes nothing, but Windows denies it while the file is open
        except PermissionError as error:
            raise in_use(path) from error


def in_use(path: Path) -> OutputError:
    """The refusal of a file that another program holds."""
    return OutputError(
        "{path} is open in a program. Close it there (in QGIS, remove its layer), or choose "
        "another name for the output.",
        path=path,
    )


def land(staged: Mapping[Path, Path], leaving: Iterable[Path] = ()) -> None:
    """Move staged files to their destinations and remove those ``leaving``, or undo it all.

    Every earlier file steps aside before the first new one lands, under a name that is in sight.
    So even a power cut neither loses a file nor mixes two runs.
    """
    ending = f".earlier-{os.urandom(4).hex()}"
    aside = {path: path.with_name(path.name + ending) for path in (*staged, *leaving)}
    with ExitStack() as undo:
        for path, place in aside.items():
            refuse_held(path)
            with suppress(FileNotFoundError):
                _move(path, place, path, undo)
        for path, source in staged.items():
            for folder in reversed([each for each in path.parents if not each.exists()]):
                folder.mkdir()
                undo.callback(folder.rmdir)
            _move(source, path, path, undo)
        undo.pop_all()
    for place in aside.values():
        with suppress(OSError):
            place.unlink()


def _move(source: Path, target: Path, known_as: Path, undo: ExitStack) -> None:
    @undo.callback  # first, since Ctrl-C may come just after the move
    def move_back() -> None:
        with suppress(OSError):
            target.replace(source)

    try:
        source.replace(target)
    except PermissionError as error:
        raise in_use(known_as) from error
