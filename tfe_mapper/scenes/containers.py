"""The files of a product, in a folder or inside an archive, which is read in place."""

import os
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from .. import limits
from ..errors import InputError
from ..progress import checkpoint, warn
from ..translation import tr

ARCHIVE_SUFFIXES = (".zip", ".tar", ".tar.gz", ".tgz")
MOST_FILES = 20_000
METADATA_MEGABYTES = 10
_SLOW_GZIP_BYTES = 100 * limits.MEGABYTE
# The last two are zipfile's words for a password and for an unknown compression.
_DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, EOFError, ValueError, RuntimeError)


@dataclass(frozen=True)
class Member:
    """One file of a product.

    Attributes
    ----------
    place, gdal_path
        Its path within the folder or archive, and the name by which GDAL opens it.
    on_disk
        Itself, or its archive.
    """

    place: PurePosixPath
    gdal_path: str
    on_disk: Path
    _open: Callable[[], Any]

    @property
    def name(self) -> str:
        """Its file name."""
        return self.place.name

    def start(self) -> bytes:
        """Its content, up to just past the limit for metadata."""
        with self._open() as file:
            return file.read(METADATA_MEGABYTES * limits.MEGABYTE + 1)

    def read(self) -> bytes:
        """The content of a metadata file."""
        content = self.start()
        limits.refuse_large(len(content), METADATA_MEGABYTES, self.name)
        return content


def is_archive(path: Path) -> bool:
    """Whether a file's name is that of an archive."""
    return path.name.lower().endswith(ARCHIVE_SUFFIXES)


@contextmanager
def opened(path: Path, depth: int) -> Iterator[list[Member]]:
    """The members of an archive, or of a folder down to a depth. Read them inside the block."""
    if path.is_dir():
        yield _kept(_walk(path, path, depth), path)
        return
    try:
        if path.suffix.lower() == ".zip":
            with zipfile.ZipFile(path) as zipped:
                files = (entry for entry in zipped.infolist() if not entry.is_dir())
                openers = ((entry.filename, partial(zipped.open, entry)) for entry in files)
                yield _kept((_packed("zip", path, *each) for each in openers), path)
        else:
            with tarfile.open(path) as tarred:
                yield _kept(_tar_members(tarred, path), path)
    except (*_DAMAGE, OSError) as error:
        raise InputError(
            "The archive {name} is truncated or damaged ({cause:.80}). Download it again.",
            name=path.name,
            cause=str(error).partition("\n")[0].rstrip(":"),
        ) from error


def _walk(root: Path, folder: Path, depth: int) -> Iterator[Member]:
    with os.scandir(folder) as found:
        entries = sorted(found, key=lambda entry: entry.name)
    for entry in entries:
        path = Path(entry)
        if entry.is_file():
            place = PurePosixPath(path.relative_to(root).as_posix())
            yield Member(place, str(path), path, partial(path.open, "rb"))
        elif depth and entry.is_dir() and not entry.name.startswith("."):
            yield from _walk(root, path, depth - 1)


def _tar_members(tarred: tarfile.TarFile, path: Path) -> Iterator[Member]:
    is_plain = path.suffix.lower() == ".tar"
    if not is_plain and path.stat().st_size > _SLOW_GZIP_BYTES:
        warn("{name} is slow to read in place. Unpack it to save time.", name=path.name)
    for entry in tarred:
        if entry.isfile():
            yield _packed("tar", path, entry.name, partial(tarred.extractfile, entry))
    # Cut between two members, a tar looks whole but for the zeros that should end it.
    if is_plain and path.stat().st_size < tarred.offset + tarfile.BLOCKSIZE:
        raise EOFError("unexpected end of data")


def _packed(kind: str, archive: Path, name: str, opener: Callable[[], Any]) -> Member:
    place = PurePosixPath(name.replace("\\", "/"))
    return Member(place, f"/vsi{kind}/{archive.as_posix()}/{place}", archive, opener)


def _kept(members: Iterator[Member], path: Path) -> list[Member]:
    kept = []
    for count, member in enumerate(members, start=1):
        checkpoint()
        limits.refuse_above(MOST_FILES, count, tr("files"), path.name)
        # macOS packs a hidden twin of each file.
        if not member.name.startswith(".") and ".." not in member.place.parts:
            kept.append(member)
    return kept
