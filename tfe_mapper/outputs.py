"""Outputs appear whole or not at all.

A run writes into a hidden folder beside each destination, and moves the files into place only
when it has succeeded. Sidecars written there, such as styles, move with them.
"""

import shutil
import tempfile
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from .errors import OutputError
from .translation import listing

_STAGING_PREFIX = ".tfe-mapper-"
_ABANDONED_AFTER_S = 24 * 3600
# These describe the file being replaced; left behind, they would show its old pixels or rows.
_STALE_SIDECARS = (".aux.xml", ".ovr", "-wal", "-shm")


class Outputs:
    """The files of one run. Leaving the ``with`` block without an error commits them."""

    def __init__(self) -> None:
        self._inputs: list[Path] = []
        self._destinations: list[Path] = []
        self._staging: dict[Path, Path] = {}
        self._new_folders: list[Path] = []

    def __enter__(self) -> "Outputs":
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        try:
            if error_type is None:
                self.commit()
        finally:
            self._clean_up()

    def protect(self, inputs: Iterable[str | Path]) -> None:
        """Refuse to overwrite these files."""
        self._inputs += [Path(path) for path in inputs]
        self._refuse_inputs(self._destinations)

    def reserve(self, destination: Path) -> None:
        """Check, before any work is done, that a file can be written."""
        if destination.is_dir():
            raise OutputError("{path} is a folder. Give a file name.", path=destination)
        if destination.resolve() in self._destinations:
            raise OutputError("Two outputs are named {path}. Rename one.", path=destination)
        self._destinations.append(destination.resolve())
        self._refuse_inputs([destination])
        _refuse_shared_geopackage(destination)
        self.stage(destination)

    def stage(self, destination: Path) -> Path:
        """Where to write the file that will become ``destination``."""
        return self.stage_folder(destination.parent) / destination.name

    def stage_folder(self, folder: Path) -> Path:
        """Where to write the files that will appear in ``folder``."""
        folder = folder.resolve()
        if folder not in self._staging:
            try:
                self._new_folders += [p for p in (folder, *folder.parents) if not p.exists()]
                folder.mkdir(parents=True, exist_ok=True)
                _remove_abandoned(folder)
                self._staging[folder] = Path(tempfile.mkdtemp(prefix=_STAGING_PREFIX, dir=folder))
            except OSError as error:
                raise OutputError(
                    "Cannot write in {folder}: {cause}. Choose another folder.",
                    folder=folder,
                    cause=error.strerror,
                ) from error
        return self._staging[folder]

    def _refuse_inputs(self, destinations: Iterable[Path]) -> None:
        for path in filter(Path.is_file, destinations):
            if any(source.is_file() and source.samefile(path) for source in self._inputs):
                raise OutputError(
                    "The output {path} is also an input. Choose another name.", path=path
                )

    def _is_style_of_input(self, path: Path) -> bool:
        styles = (source.resolve().with_suffix(".qml") for source in self._inputs if source.stem)
        return path.exists() and path in styles

    def commit(self) -> None:
        """Move all that is staged into place. Runs call it only to leave a refusal's evidence."""
        moves = {
            folder / staged.relative_to(staging): staged
            for folder, staging in self._staging.items()
            for staged in staging.rglob("*")
            if staged.is_file()
        }
        self._refuse_inputs(moves)
        for destination in moves:
            destination.parent.mkdir(parents=True, exist_ok=True)
            for suffix in _STALE_SIDECARS:
                destination.with_name(destination.name + suffix).unlink(missing_ok=True)
        for destination, staged in moves.items():
            if not self._is_style_of_input(destination):
                staged.replace(destination)

    def _clean_up(self) -> None:
        for staging in self._staging.values():
            shutil.rmtree(staging, ignore_errors=True)
        for folder in sorted(self._new_folders, reverse=True):
            with suppress(OSError):  # a folder that holds outputs stays
                folder.rmdir()


def _refuse_shared_geopackage(path: Path) -> None:
    if path.suffix.lower() != ".gpkg" or not path.is_file():
        return
    import sqlite3

    query = "SELECT table_name FROM gpkg_contents WHERE table_name != 'layer_styles' ORDER BY 1"
    # A file that is no GeoPackage has no layers to lose.
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(path)) as database:
        layers = [name for (name,) in database.execute(query)]
        if len(layers) > 1:
            raise OutputError(
                "{path} holds the layers {layers}, which writing it would destroy. Choose "
                "another file.",
                path=path,
                layers=listing(layers),
            )


def _remove_abandoned(folder: Path) -> None:
    """Clear what killed runs left behind."""
    for staging in folder.glob(f"{_STAGING_PREFIX}*"):
        with suppress(FileNotFoundError):  # another run has just finished with it
            if time.time() - staging.stat().st_mtime > _ABANDONED_AFTER_S:
                shutil.rmtree(staging, ignore_errors=True)
