"""Moving files into place, all of them or none."""

import os
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ..errors import OutputError

_SHARING_VIOLATION = 32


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
        with _moving(path):
            path.rename(path)  # changes nothing, but Windows denies it while the file is open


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
            with suppress(FileNotFoundError), _moving(path):
                _move(path, place, undo)
        for path, source in staged.items():
            for folder in reversed([each for each in path.parents if not each.exists()]):
                folder.mkdir()
                undo.callback(folder.rmdir)
            with _moving(path):
                _move(source, path, undo)
        undo.pop_all()
    for place in aside.values():
        with suppress(OSError):
            place.unlink()


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    @undo.callback  # first, since Ctrl-C may come just after the move
    def move_back() -> None:
        with suppress(OSError):
            target.replace(source)

    source.replace(target)


@contextmanager
def _moving(path: Path) -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        if getattr(error, "winerror", None) == _SHARING_VIOLATION:
            raise in_use(path) from error
        raise OutputError("Cannot use {path}: {cause}.", path=path, cause=error.strerror) from error
