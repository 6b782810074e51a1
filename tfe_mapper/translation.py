"""User-visible text. It stays English unless a host, such as QGIS, installs a translator."""

from __future__ import annotations  # the plugin must be able to tell Python 3.8 that it is too old

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_translate: Callable[[str], str] = str
_respell: ContextVar[Callable[[str], str]] = ContextVar("respell", default=str)


def install_translator(translate: Callable[[str], str]) -> None:
    """Pass all later text through ``translate``."""
    global _translate
    _translate = translate


@contextmanager
def spelling(respell: Callable[[str], str]) -> Iterator[None]:
    """Text names parameters and tools as the command line does; here ``respell`` renames them.

    It sees a text before its placeholders are filled, and so leaves the user's own words alone.
    """
    token = _respell.set(respell)
    try:
        yield
    finally:
        _respell.reset(token)


def tr(text: str, /, **values: object) -> str:
    """Translate a literal and fill its ``{placeholders}``."""
    translated = _respell.get()(_translate(text))
    return translated.format(**values) if values else translated


def mark(text: str) -> str:
    """Mark a constant for the catalogues; ``tr`` translates it when it is shown."""
    return text


def listing(items: Iterable[object], most: int = 12) -> str:
    """Join items for a message, cut short where there are many."""
    names = [str(item) for item in items]
    shown = ", ".join(names[:most])
    if len(names) <= most:
        return shown
    return tr("{items} and {count} more", items=shown, count=len(names) - most)
