"""``NAME.tfe-run``: which files runs have written beside ``NAME.*``, with their checksums.

Names are relative and times play no part, so it holds when a folder is copied, moved or shared.
The main output is not in it: users name that one, so a large map is never read again.
"""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .geopackages import is_geopackage, layer_content
from .seals import without_returns

SUFFIX = ".tfe-run"
_ABOUT = "By this list TFE Mapper tells the files that it wrote from yours. Keep it with them."


class Entry(NamedTuple):
    """A file as it was written, the main output that it came with, and whether users named it."""

    sha256: str
    main: str
    named: bool


def read_receipt(path: Path) -> dict[Path, Entry]:
    """The files in a receipt that still exist; none, where it is missing or damaged."""
    with suppress(OSError, ValueError, TypeError, LookupError, AttributeError):
        listed = json.loads(path.read_bytes())["files"].items()
        files = {path.parent / name: Entry(**entry) for name, entry in listed}
        return {
            file: entry
            for file, entry in files.items()
            if path.parent in file.parents and ".." not in file.parts and file.is_file()
        }
    return {}


def has_companions(path: Path) -> bool:
    """Whether a file is the main output of a run whose other files still stand."""
    return any(entry.main == path.name for entry in read_receipt(path.with_suffix(SUFFIX)).values())


def receipt_text(path: Path, entries: dict[Path, Entry]) -> str:
    """What to write at ``path``."""
    files = {
        file.relative_to(path.parent).as_posix(): entry._asdict()
        for file, entry in sorted(entries.items())
    }
    return json.dumps({"about": _ABOUT, "files": files}, indent=1) + "\n"


def is_receipt(content: bytes) -> bool:
    """Whether a file is a receipt."""
    return _ABOUT.encode() in content


def checksum(path: Path) -> str:
    """Of a file's bytes, or of a GeoPackage's layers."""
    digest = hashlib.sha256()
    if is_geopackage(path):
        for rows in layer_content(path):
            digest.update(ascii(rows).encode())
    else:
        with path.open("rb") as file:
            while chunk := file.read(1 << 20):
                digest.update(without_returns(chunk))
    return digest.hexdigest()
