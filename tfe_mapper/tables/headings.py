"""The headings of a survey's columns, in a form that patterns can match."""

import re
import unicodedata

_BRACKETED = re.compile(r"[(\[](.*?)[)\]]")
_UNIT = re.compile(r"(?:(?<= )|(?<=[^\x00-\x7f]))(?:m|cm|ft|metres|meters|metros|米)$")


def split_heading(heading: str) -> tuple[str, str]:
    """A heading's words, less a unit of length, and those that it has in brackets.

    >>> split_heading("Até_m"), split_heading("Easting (MGA-94)")
    (('ate', ''), ('easting', 'mga 94'))
    """
    letters = unicodedata.normalize("NFKD", heading.casefold())
    text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    name, remark = _BRACKETED.sub(" ", text), " ".join(_BRACKETED.findall(text))
    return _UNIT.sub("", _words(name)).strip(), _words(remark)


def _words(text: str) -> str:
    return " ".join(re.findall(r"(?:[^\W_]|%)+", text))
