"""A page or a style carries its own checksum, so an edit shows wherever the file is taken."""

import hashlib
import re

_SEAL = re.compile(rb"<!-- TFE Mapper ([0-9a-f]{16}) -->\n")


def sealed(markup: str) -> str:
    """HTML or XML with its checksum, in a comment under the first line."""
    first, _, rest = markup.partition("\n")
    return f"{first}\n<!-- TFE Mapper {_checksum(markup.encode())} -->\n{rest}"


def is_intact(content: bytes) -> bool | None:
    """Whether a sealed file is as it was written; None if it has no seal."""
    content = without_returns(content)
    seal = _SEAL.search(content)
    return seal[1].decode() == _checksum(content.replace(seal[0], b"", 1)) if seal else None


def without_returns(content: bytes) -> bytes:
    """What counts of a file. Windows, git, zip and mail change how its lines end."""
    return content.replace(b"\r", b"")


def _checksum(content: bytes) -> str:
    return hashlib.sha256(without_returns(content)).hexdigest()[:16]
