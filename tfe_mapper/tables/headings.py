"""The headings of a survey's columns, in a form that patterns can match."""

import re
import unicodedata

from .cells import cell_text
from .table import Table

_ACCENT = re.compile("[\u0300-\u036f]")
_WAVELENGTH = re.compile(r"[\d.,]+ ?(nm)?")
_BRACKETED = re.compile(r"[(\[](.*?)[)\]]")
_UNIT = re.compile(r"(?:(?<= )|(?<=[^\x00-\x7f]))(?:m|cm|ft|metres|meters|metros|米)$")


def split_heading(heading: str) -> tuple[str, str]:
    """A heading's words, less a unit of length, and those that it has in brackets.

    >>> split_heading("Até_m"), split_heading("Easting (MGA-94)")
    (('ate', ''), ('easting', 'mga 94'))
    """
    text = _ACCENT.sub("", unicodedata.normalize("NFKD", heading.casefold()))
    name, remark = _BRACKETED.sub(" ", text), " ".join(_BRACKETED.findall(text))
    return _UNIT.sub("", _words(name)).strip(), _words(remark)


def worded_columns(table: Table) -> list[str]:
    """The columns, less the thousands that a wavelength may head."""
    return [name for name in table.columns if not _WAVELENGTH.fullmatch(name)]


def is_filled(table: Table, name: str) -> bool:
    """Whether a column holds anything."""
    return any(map(cell_text, table.columns[name]))


def _words(text: str) -> str:
    return " ".join(re.findall(r"(?:[^\W_]|%)+", text))
