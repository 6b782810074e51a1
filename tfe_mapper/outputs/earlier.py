"""What already lies where a run writes: which of it may go, and which is the user's."""

import os
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..errors import OutputError
from . import geopackages, sidecars
from .landing import refuse_held
from .likeness import looks_ours
from .receipts import SUFFIX, Entry, checksum, has_companions, read_receipt
from .seals import is_intact

_MARKUP = (".html", ".htm", ".qml")
_MODEL = ".tfem"


@dataclass(frozen=True)
class Earlier:
    """One look at the files in a run's way.

    Attributes
    ----------
    main
        The run's main output.
    named
        The outputs that the user named, and so allows to be replaced.
    usual
        Where this tool's runs put their companions.
    """

    main: Path
    named: Collection[Path]
    usual: Collection[Path]
    inputs: Collection[Path]

    @property
    def receipt(self) -> Path:
        """Where the receipt of the main output lies."""
        return self.main.with_suffix(SUFFIX)

    @cached_property
    def entries(self) -> dict[Path, Entry]:
        """What that receipt holds."""
        return read_receipt(self.receipt)

    @cached_property
    def _input_ids(self) -> set[tuple[int, int] | Path]:
        return {_identity(path) for path in self.inputs if path.is_file()}

    def is_input(self, path: Path) -> bool:
        """Whether the run reads this file, under any name."""
        return path.is_file() and _identity(path) in self._input_ids

    def named_as(self, path: Path) -> Path | None:
        """The output that the user named, if this file is that or a part of it."""
        return next((each for each in self.named if path in (each, *sidecars.parts(each))), None)

    def is_ours(self, path: Path) -> bool:
        """Whether a run wrote this file, and nobody has changed it since."""
        if not path.is_file():
            return False
        if path.suffix.lower() in _MARKUP:
            intact = is_intact(path.read_bytes())
            if intact is not None:
                return intact
        if entry := self.entries.get(path):
            return entry.sha256 == checksum(path)
        if path in self.usual and has_companions(path):  # the user named it in another run
            return False
        return looks_ours(path, self.main.parent)

    def refuse_input(self, path: Path) -> None:
        """Refuse to write over what the run reads."""
        if self.is_input(path):
            raise OutputError("The output {path} is also an input. Choose another name.", path=path)

    def refuse_replacing(self, path: Path) -> None:
        """Refuse a destination unless what lies there may go, and can."""
        if not os.path.lexists(path):
            return
        self.refuse_input(path)
        refuse_held(path)
        named = self.named_as(path)
        if not ((named and os.path.lexists(named)) or self.is_ours(path)):
            raise OutputError(
                "This run would also replace {path}, which you did not name, and which is yours "
                "or was changed. Rename, move or delete it, or choose another name for the output.",
                path=path,
            )
        if geopackages.is_geopackage(path):
            geopackages.refuse_other_layers(path)

    def style_may_go(self, style: Path, going: Collection[Path]) -> bool:
        """Whether a style is ours, and serves no layer but those that are ``going``."""
        if not self.is_ours(style):
            return False
        layers = sidecars.layers_of(style)
        is_free = any(each in going for each in layers) or not any(map(Path.exists, layers))
        return is_free and not any(map(self.is_input, layers))

    def companions(self, written: Collection[Path]) -> list[Path]:
        """What came with the main output that is being replaced, and is not written again."""
        if self.main not in written:
            return []
        main = self.main.name.casefold()
        recorded = [path for path, entry in self.entries.items() if entry.main.casefold() == main]
        # Only a receipt's absence leaves us to guess: a page of such a name may be another map's.
        unrecorded = (path for path in self.usual if path not in self.entries)
        guessed = filter(self.is_ours, unrecorded) if self.main.exists() else ()
        return [path for path in recorded or guessed if path not in written]

    def stale(self, companions: Collection[Path]) -> list[Path]:
        """The companions that are ours to remove."""
        # A run that reads one of them, such as the model, builds on the earlier run's evidence.
        builds_on = any(map(self.is_input, self.entries))
        return [
            path
            for path in companions
            if path.suffix.lower() != _MODEL  # other maps may need it
            if path in self.usual or not (builds_on or self.entries[path].named)
            if path not in self.entries or self.entries[path].sha256 == checksum(path)
            if not self.is_input(path) and not _has_additions(path)
        ]

    def sidecars_of(self, going: Collection[Path]) -> Iterator[Path]:
        """The sidecars that would misdescribe whatever takes these files' places."""
        for layer in going:
            found: Iterable[Path] = (
                *sidecars.parts(layer),
                *sidecars.caches(layer),
                *(style for style in sidecars.styles(layer) if self.style_may_go(style, going)),
            )
            yield from (path for path in found if path.is_file() and not self.is_input(path))


def _identity(path: Path) -> tuple[int, int] | Path:
    """The same for all names of a file. Some network and cloud drives number no files."""
    status = path.stat()
    return (status.st_dev, status.st_ino) if status.st_ino else path.resolve()


def _has_additions(path: Path) -> bool:
    return geopackages.is_geopackage(path) and bool(geopackages.additions(path))
