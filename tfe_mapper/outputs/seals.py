"""A page or a style carries its own checksum, so an edit shows wherever the file is taken."""

import hashlib
import re

_SEAL = re.compile(r"<!-- TFE Mapper ([0-9a-f]{16}) -->\n")


def sealed(markup: str) -> str:
    """HTML or XML with its checksum, in a comment under the first line."""
    first, _, rest = markup.partition("\n")
    return f"{first}\n<!-- TFE Mapper {_checksum(markup)} -->\n{rest}"


def is_intact(markup: str) -> bool | None:
    """Whether sealed text is as it was written; None if it has no seal."""
    markup = _with_plain_line_ends(markup)
    seal = _SEAL.search(markup)
    return seal[1] == _checksum(markup.replace(seal[0], "", 1)) if seal else None


def _checksum(markup: str) -> str:
    return hashlib.sha256(_with_plain_line_ends(markup).encode()).hexdigest()[:16]


def _with_plain_line_ends(text: str) -> str:
    return re.sub(r"\r+\n", "\n", text)  # Windows, git and mail change them
