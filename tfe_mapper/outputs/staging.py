"""Hidden folders, each beside its destination, that hold a run's files until it has succeeded."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

from ..errors import OutputError

_PREFIX = ".tfe-mapper-"
_ABANDONED_AFTER_S = 24 * 3600


class Staging:
    """Leaving the ``with`` block removes all that has not been moved out."""

    def __init__(self) -> None:
        self._hidden: dict[Path, Path] = {}
        self._new_folders: list[Path] = []

    def __enter__(self) -> "Staging":
        return self

    def __exit__(self, *_: object) -> None:
        for hidden in self._hidden.values():
            shutil.rmtree(hidden, ignore_errors=True)
        for folder in sorted(self._new_folders, reverse=True):
            with suppress(OSError):  # a folder that holds outputs stays
                folder.rmdir()

    def folder(self, folder: Path) -> Path:
        """Where to write the files that will appear in ``folder``."""
        folder = folder.resolve()
        if folder not in self._hidden:
            # Not mkdtemp: on Windows it spins in an unwritable folder, and makes the files private.
            hidden = folder / f"{_PREFIX}{os.urandom(4).hex()}"
            try:
                self._new_folders += [each for each in hidden.parents if not each.exists()]
                hidden.mkdir(parents=True)
                self._hidden[folder] = hidden
                _remove_abandoned(folder)
            except OSError as error:
                raise OutputError(
                    "Cannot write in {folder}: {cause}. Choose another folder.",
                    folder=folder,
                    cause=error.strerror,
                ) from error
        return self._hidden[folder]

    def files(self) -> dict[Path, Path]:
        """Each destination, with the file that is staged for it."""
        return {
            folder / staged.relative_to(hidden): staged
            for folder, hidden in self._hidden.items()
            for staged in sorted(hidden.rglob("*"))
            if staged.is_file()
        }


def _remove_abandoned(folder: Path) -> None:
    """Clear what killed runs left behind."""
    for hidden in folder.glob(f"{_PREFIX}*"):
        with suppress(FileNotFoundError):  # another run has just finished with it
            if time.time() - hidden.stat().st_mtime > _ABANDONED_AFTER_S:
                shutil.rmtree(hidden, ignore_errors=True)
